// Pages have no names. One is known again by what its `when` says or, if that was edited and the
// event has as many pages as before, by its number.
#include "script/game/save/parts.h"

#include <string.h>

#include "engine/containers/memory.h"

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

PageMark page_mark(const Content *content, const Blueprint *blueprint, int32_t page) {
    return (PageMark){page, blueprint->page_count, when_hash(content, &blueprint->pages[page])};
}

void page_write(Snapshot *snapshot, const char *name, const Blueprint *blueprint, int32_t page) {
    if (page == NO_PAGE) {
        return;
    }
    PageMark mark = page_mark(snapshot->content, blueprint, page);
    archive_enter(snapshot->archive, name);
    archive_fields(snapshot->archive, mark_fields, COUNT_OF(mark_fields), &mark, &only_page);
    archive_leave(snapshot->archive);
}

static bool has_when(const Content *content, const Page *page, uint64_t hash) {
    if (page->when != NO_FUNCTION) {
        hash = respelt_hash(&content->program.functions.items[page->when].aliases, hash);
    }
    return when_hash(content, page) == hash;
}

int32_t page_find(const Content *content, const Blueprint *blueprint, PageMark mark) {
    int32_t nearest = NO_PAGE;
    for (int32_t i = 0; i < blueprint->page_count; i++) {
        if (has_when(content, &blueprint->pages[i], mark.when_hash) &&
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
    return page_find(snapshot->content, blueprint, mark);
}

// How many of the stored script's first commands the function has too.
static int32_t count_shared_commands(const ScriptOutline *old, const Function *function) {
    enum { MOST_COMPARED = 64 };
    int32_t count = 0;
    for (int32_t i = 0; i < int_min(old->command_count, MOST_COMPARED); i++) {
        uint64_t hash = respelt_hash(&function->aliases, old->hashes[i]);
        int32_t j = 0;
        while (j < function->command_count && function->command_hashes[j] != hash) {
            j++;
        }
        count += j < function->command_count;
    }
    return count * 2 > int_min(old->command_count, MOST_COMPARED) ? count : 0;
}

int32_t page_find_script(const Content *content, const Page *page, Trigger trigger,
                         const char *name, const StoredScript *stored) {
    const Function *functions = content->program.functions.items;
    const PageScript *namesake = page_scripts_find(&page->scripts, trigger, name);
    int32_t best = namesake ? namesake->function : NO_FUNCTION;
    if (namesake && strcmp(functions[best].name, stored->name) == 0) {
        return best;
    }
    int32_t most_shared = namesake ? count_shared_commands(&stored->outline, &functions[best]) : 0;
    for (int32_t i = 0; i < page->scripts.count; i++) {
        const PageScript *script = &page->scripts.items[i];
        int32_t shared = script->trigger == trigger && script != namesake
                             ? count_shared_commands(&stored->outline, &functions[script->function])
                             : 0;
        if (shared > most_shared) {
            best = script->function;
            most_shared = shared;
        }
    }
    return best;
}
