#include "engine/audio/ogg_pages.h"

#include "engine/text/tr.h"

#include <ogg/ogg.h>

enum { PAGE_MAX_BYTES = 64 * 1024 };

typedef struct {
    FileReader *file;
    uint64_t offset;
    ogg_sync_state sync;
} Pages;

// Returns 1 for a page, -1 for bytes that are no page, and 0 at the end of the file.
static int next_page(Pages *pages, ogg_page *page) {
    int found = 0;
    while ((found = ogg_sync_pageout(&pages->sync, page)) == 0) {
        char *room = ogg_sync_buffer(&pages->sync, PAGE_MAX_BYTES);
        if (!room) {
            abort();
        }
        size_t count = file_read(pages->file, pages->offset, room, PAGE_MAX_BYTES);
        if (count == 0) {
            break;
        }
        pages->offset += count;
        ogg_sync_wrote(&pages->sync, (long)count);
    }
    return found;
}

typedef ARRAY(int) Serials;

// Returns false if it was there already.
static bool add_serial(Serials *serials, int serial) {
    for (int32_t i = 0; i < serials->count; i++) {
        if (serials->items[i] == serial) {
            return false;
        }
    }
    ARRAY_PUSH(serials, serial);
    return true;
}

// Other bytes, such as a music player's tag, may stand between links and after the last.
static const char *find_fault(Pages *pages, Serials *serials) {
    ogg_page page;
    bool has_ended = false;
    bool is_after_gap = false;
    for (int found = 0; (found = next_page(pages, &page)) != 0;) {
        if (found < 0 ? !has_ended : is_after_gap && !ogg_page_bos(&page)) {
            return tr("it is damaged");
        }
        // The format forbids this, and libvorbisfile would take the two links for one.
        if (found > 0 && ogg_page_bos(&page) && !add_serial(serials, ogg_page_serialno(&page))) {
            return tr("it joins two parts that have the same serial number; join them in a sound "
                      "editor instead");
        }
        is_after_gap = found < 0;
        has_ended = is_after_gap || ogg_page_eos(&page);
    }
    // Some encoders do not mark the last page.
    return has_ended || pages->sync.returned == pages->sync.fill ? NULL : tr("it is cut short");
}

const char *ogg_pages_find_fault(FileReader *file, uint64_t start_offset) {
    Pages pages = {file, start_offset};
    ogg_sync_init(&pages.sync);
    Serials serials = {0};
    const char *fault = find_fault(&pages, &serials);
    ARRAY_FREE(&serials);
    ogg_sync_clear(&pages.sync);
    return fault;
}

bool ogg_pages_have_end(FileReader *file) {
    uint64_t length = file_length(file);
    Pages pages = {file, length > PAGE_MAX_BYTES ? length - PAGE_MAX_BYTES : 0};
    ogg_sync_init(&pages.sync);
    ogg_page page;
    bool has_end = false;
    for (int found = 0; (found = next_page(&pages, &page)) != 0;) {
        has_end = found > 0 ? ogg_page_eos(&page) != 0 : has_end;
    }
    ogg_sync_clear(&pages.sync);
    return has_end;
}
