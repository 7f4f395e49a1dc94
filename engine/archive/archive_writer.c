// Values -> bytes.
#include "engine/archive/archive_internal.h"

#include "engine/containers/memory.h"
#include "engine/text/utf8.h"

#include <assert.h>
#include <string.h>

// A body's count and length are known only at its end. Most take a byte each, so that much room is
// left for them, and the values of a larger body are moved up.
enum { SHORT_HEAD_BYTES = 2 };

static uint8_t *put_number(uint8_t *at, uint64_t number) {
    for (; number >= 0x80; number >>= 7) {
        *at++ = (uint8_t)(number | 0x80);
    }
    *at++ = (uint8_t)number;
    return at;
}

// Returns the end of what is written, with room after it for two numbers and `extra_bytes`.
static uint8_t *reserve(Archive *archive, size_t extra_bytes) {
    size_t wanted = archive->written_bytes + extra_bytes + 2 * MAX_NUMBER_BYTES;
    if (wanted > archive->capacity_bytes) {
        archive->capacity_bytes = wanted * 2;
        archive->written = memory_resize(archive->written, archive->capacity_bytes, 1);
    }
    return archive->written + archive->written_bytes;
}

static void open_body(Archive *archive, int32_t name, bool is_list) {
    Level level = {.name = name, .is_list = is_list, .offset = archive->written_bytes};
    ARRAY_PUSH(&archive->levels, level);
    reserve(archive, SHORT_HEAD_BYTES);
    archive->written_bytes += SHORT_HEAD_BYTES;
}

Archive *archive_new_writer(Links links) {
    Archive *archive = archive_new(links, false);
    open_body(archive, NOT_FOUND, false);
    return archive;
}

// Counts a value in, and returns the number of its name.
static int32_t start_value(Archive *archive, const char *name) {
    Level *level = &ARRAY_LAST(&archive->levels);
    level->done++;
    return level->is_list ? 0 : archive_name_number(archive, name);
}

static uint8_t *put_real(uint8_t *at, double real) {
    uint64_t bits;
    memcpy(&bits, &real, sizeof bits);
    for (int shift = 0; shift < 64; shift += 8) {
        *at++ = (uint8_t)(bits >> shift);
    }
    return at;
}

void writer_put(Archive *archive, const char *name, const Item *item) {
    uint64_t name_number = (uint64_t)start_value(archive, name);
    size_t text_bytes = item->tag == TAG_TEXT ? strlen(item->text) : 0;
    uint8_t *at = put_number(reserve(archive, text_bytes + 1), name_number << TAG_BITS | item->tag);
    switch (item->tag) {
    case TAG_INT: {
        uint64_t doubled = (uint64_t)item->integer << 1;
        at = put_number(at, item->integer < 0 ? ~doubled : doubled);
        break;
    }
    case TAG_REAL:
        at = put_real(at, item->real);
        break;
    case TAG_TEXT:
        if (!utf8_is_valid(item->text, text_bytes)) {
            archive_mark_damaged(archive, "`%s` is not UTF-8", archive_path(archive, name));
        }
        at = put_number(at, text_bytes);
        memcpy(at, item->text, text_bytes + 1);
        at += text_bytes + 1;
        break;
    case TAG_WORD:
        at = put_number(at, (uint64_t)archive_name_number(archive, item->text));
        break;
    default:
        break;
    }
    archive->written_bytes = (size_t)(at - archive->written);
}

void writer_enter(Archive *archive, const char *name, Tag tag) {
    int32_t name_number = start_value(archive, name);
    uint8_t *at = put_number(reserve(archive, 0), (uint64_t)name_number << TAG_BITS | tag);
    archive->written_bytes = (size_t)(at - archive->written);
    if (archive->levels.count > ARCHIVE_MAX_DEPTH) {
        archive_mark_damaged(archive, "`%s` is nested too deep", archive_path(archive, name));
    }
    bool is_item = ARRAY_LAST(&archive->levels).is_list;
    open_body(archive, is_item ? NOT_FOUND : name_number, tag == TAG_LIST);
}

void writer_leave(Archive *archive) {
    Level level = archive->levels.items[--archive->levels.count];
    size_t value_bytes = archive->written_bytes - level.offset - SHORT_HEAD_BYTES;
    uint8_t head[2 * MAX_NUMBER_BYTES];
    size_t head_bytes =
        (size_t)(put_number(put_number(head, (uint64_t)level.done), value_bytes) - head);

    reserve(archive, 0);
    uint8_t *body = archive->written + level.offset;
    if (head_bytes > SHORT_HEAD_BYTES) {
        memmove(body + head_bytes, body + SHORT_HEAD_BYTES, value_bytes);
        archive->written_bytes += head_bytes - SHORT_HEAD_BYTES;
    }
    memcpy(body, head, head_bytes);
}

static void add_number(Buffer *out, uint64_t number) {
    uint8_t bytes[MAX_NUMBER_BYTES];
    buffer_add(out, bytes, (size_t)(put_number(bytes, number) - bytes));
}

void archive_finish(Archive *archive, Buffer *out) {
    assert(!archive->is_reading && archive->levels.count == 1);
    writer_leave(archive);

    buffer_add_text(out, ARCHIVE_SIGNATURE);
    buffer_add_byte(out, ARCHIVE_VERSION);
    add_number(out, (uint64_t)archive->names.names.count);
    for (int32_t i = 0; i < archive->names.names.count; i++) {
        const char *name = archive->names.names.items[i];
        add_number(out, strlen(name));
        buffer_add(out, name, strlen(name) + 1);
    }
    buffer_add(out, archive->written, archive->written_bytes);
}
