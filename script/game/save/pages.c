// Pages have no names. One is known again by what its `when` says or, if that was edited and the
// event has as many pages as before, by its number.
#include "script/game/save/parts.h"

#include "engine/base/memory.h"

typedef struct {
    int32_t number;
    int32_t page_count;
    uint64_t when_hash;
} PageMark;

static const Field mark_fields[] = {
    {FIELD("number", PageMark, number), FIELD_INT, 0, INT32_MAX},
    {FIELD("of", PageMark, page_count), FIELD_INT, 1, INT32_MAX},
    {FIELD("when", PageMark, when_hash), FIELD_UNSIGNED},
};

static const PageMark only_page = {.page_count = 1};

static uint64_t when_hash(const Content *content, const Page *page) {
    if (page->when == NO_FUNCTION) {
        return 0;
    }
    return content->program.functions.items[page->when].command_hashes[0];
}

int64_t conditions_hash(const Content *content, const Blueprint *blueprint) {
    uint64_t hash = 0;
    for (int32_t i = 0; i < blueprint->page_count; i++) {
        hash = hash * 31 + when_hash(content, &blueprint->pages[i]) + (uint64_t)i;
    }
    return (int64_t)hash;
}

void page_write(Snapshot *snapshot, const char *name, const Blueprint *blueprint, int32_t page) {
    if (page == NO_PAGE) {
        return;
    }
    PageMark mark = {page, blueprint->page_count,
                     when_hash(snapshot->content, &blueprint->pages[page])};
    archive_enter(snapshot->archive, name);
    archive_fields(snapshot->archive, mark_fields, COUNT_OF(mark_fields), &mark, &only_page);
    archive_leave(snapshot->archive);
}

static int32_t find_page(const Content *content, const Blueprint *blueprint, PageMark mark) {
    int32_t nearest = NO_PAGE;
    for (int32_t i = 0; i < blueprint->page_count; i++) {
        if (when_hash(content, &blueprint->pages[i]) == mark.when_hash &&
            (nearest == NO_PAGE || abs(i - mark.number) < abs(nearest - mark.number))) {
            nearest = i;
        }
    }
    bool was_edited = nearest == NO_PAGE && mark.page_count == blueprint->page_count &&
                      mark.number < blueprint->page_count;
    return was_edited ? mark.number : nearest;
}

int32_t page_read(Snapshot *snapshot, const char *name, const Blueprint *blueprint) {
    if (!archive_enter(snapshot->archive, name)) {
        return NO_PAGE;
    }
    PageMark mark = only_page;
    archive_fields(snapshot->archive, mark_fields, COUNT_OF(mark_fields), &mark, &only_page);
    archive_leave(snapshot->archive);
    return find_page(snapshot->content, blueprint, mark);
}
