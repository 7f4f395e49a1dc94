#include "tests/unit/archive_dump.h"

#include "engine/archive/archive_internal.h"
#include "engine/text/utf8.h"

#include <string.h>

static void add_value(const Item *item, Buffer *out) {
    switch (item->tag) {
    case TAG_FALSE:
    case TAG_TRUE:
        buffer_add_text(out, item->tag == TAG_TRUE ? " true" : " false");
        break;
    case TAG_INT:
        buffer_format(out, " %lld", (long long)item->integer);
        break;
    case TAG_REAL:
        buffer_format(out, " real %.17g", item->real);
        break;
    case TAG_TEXT:
    case TAG_WORD:
        buffer_add_text(out, " \"");
        utf8_add_visible(out, item->text, strlen(item->text));
        buffer_add_byte(out, '"');
        break;
    case TAG_GROUP:
    case TAG_LIST:
        if (item->count == 0) {
            buffer_add_text(out, item->tag == TAG_LIST ? " []" : " {}");
        }
        break;
    }
    buffer_add_byte(out, '\n');
}

static void add_level(Archive *archive, Buffer *out) {
    int indent = 2 * (archive->levels.count - 1);
    int32_t count = ARRAY_LAST(&archive->levels).count;
    for (int32_t i = 0; i < count && !archive->damage; i++) {
        const char *name = archive_name_at(archive, i);
        buffer_format(out, "%*s", indent, "");
        if (name) {
            utf8_add_visible(out, name, strlen(name));
        }
        buffer_add_byte(out, name ? ':' : '-');

        Item item;
        reader_take(archive, name, &item);
        add_value(&item, out);
        if (item.tag == TAG_GROUP || item.tag == TAG_LIST) {
            reader_enter(archive, name, &item);
            add_level(archive, out);
            reader_leave(archive);
        }
    }
}

void archive_dump(const void *bytes, size_t length, Buffer *out) {
    Archive *archive = archive_new_reader((Links){0}, bytes, length);
    add_level(archive, out);
    if (archive->damage) {
        buffer_format(out, "damaged: %s\n", archive->damage);
    }
    archive_free(archive);
}
