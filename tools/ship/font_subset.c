// It reads only the font that was built in, so it trusts what the file says.
#include "tools/ship/font_subset.h"

#include "engine/containers/memory.h"
#include "engine/sdl/typeface.h"

#include <string.h>

enum { HEADER_BYTES = 12, ENTRY_BYTES = 16, TAG_BYTES = 4, GLYPH_HEADER_BYTES = 10 };

// What drawing by index needs, and the names, which hold the copyright. In the order of a file.
static const char *const kept_tables[] = {"OS/2", "cvt ", "fpgm", "glyf", "head", "hhea",
                                          "hmtx", "loca", "maxp", "name", "prep"};

static uint32_t number_at(const char *bytes, int size) {
    uint32_t number = 0;
    for (int i = 0; i < size; i++) {
        number = number << 8 | (uint8_t)bytes[i];
    }
    return number;
}

static void add_number(Buffer *out, size_t number, int size) {
    for (int i = size - 1; i >= 0; i--) {
        buffer_add_byte(out, (char)(number >> 8 * i));
    }
}

static Bytes find_table(const char *tag) {
    const char *file = outline_font_file.bytes;
    for (size_t i = 0; i < number_at(file + 4, 2); i++) {
        const char *entry = file + HEADER_BYTES + i * ENTRY_BYTES;
        if (memcmp(entry, tag, TAG_BYTES) == 0) {
            return (Bytes){file + number_at(entry + 8, 4), number_at(entry + 12, 4)};
        }
    }
    return (Bytes){"", 0};
}

static Bytes find_outline(size_t index) {
    const char *offsets = find_table("loca").bytes + 4 * index;
    uint32_t start = number_at(offsets, 4);
    return (Bytes){find_table("glyf").bytes + start, number_at(offsets + 4, 4) - start};
}

// Keeps the glyphs that it is made of too.
static void keep_glyph(bool *is_kept, uint32_t index) {
    enum { WIDE_OFFSETS = 1, ONE_SCALE = 8, MORE = 0x20, TWO_SCALES = 0x40, MATRIX = 0x80 };
    Bytes outline = find_outline(index);
    is_kept[index] = true;
    bool has_more = outline.length > 0 && (uint8_t)outline.bytes[0] >= 0x80;
    for (const char *part = outline.bytes + GLYPH_HEADER_BYTES; has_more;) {
        uint32_t flags = number_at(part, 2);
        keep_glyph(is_kept, number_at(part + 2, 2));
        part += (flags & WIDE_OFFSETS ? 8 : 6) + (flags & ONE_SCALE ? 2 : 0) +
                (flags & TWO_SCALES ? 4 : 0) + (flags & MATRIX ? 8 : 0);
        has_more = flags & MORE;
    }
}

static void add_file(Bytes outlines, Bytes offsets, Buffer *out) {
    enum { VERSION = 0x10000, SEARCH_POWER = 3 };
    size_t count = COUNT_OF(kept_tables);
    add_number(out, VERSION, 4);
    add_number(out, count, 2);
    add_number(out, ENTRY_BYTES << SEARCH_POWER, 2);
    add_number(out, SEARCH_POWER, 2);
    add_number(out, count * ENTRY_BYTES - (ENTRY_BYTES << SEARCH_POWER), 2);
    Buffer tables = {0};
    for (size_t i = 0; i < count; i++) {
        const char *tag = kept_tables[i];
        Bytes table = strcmp(tag, "glyf") == 0   ? outlines
                      : strcmp(tag, "loca") == 0 ? offsets
                                                 : find_table(tag);
        buffer_add_text(out, tag);
        add_number(out, 0, 4); // A checksum, which FreeType does not read.
        add_number(out, HEADER_BYTES + count * ENTRY_BYTES + tables.length, 4);
        add_number(out, table.length, 4);
        buffer_add(&tables, table.bytes, table.length);
        add_number(&tables, 0, (int)(-table.length % 4));
    }
    buffer_add(out, tables.bytes, tables.length);
    buffer_free(&tables);
}

void font_subset(const bool *is_wanted, Buffer *out) {
    size_t count = number_at(find_table("maxp").bytes + 4, 2);
    bool *is_kept = memory_new(count, sizeof *is_kept);
    for (int32_t i = 0; i < typeface_outline.glyph_count; i++) {
        if (is_wanted[i]) {
            keep_glyph(is_kept, typeface_outline.glyphs[i].place);
        }
    }
    Buffer outlines = {0};
    Buffer offsets = {0};
    add_number(&offsets, 0, 4);
    for (size_t i = 0; i < count; i++) {
        Bytes outline = find_outline(i);
        buffer_add(&outlines, outline.bytes, is_kept[i] ? outline.length : 0);
        add_number(&offsets, outlines.length, 4);
    }
    add_file((Bytes){buffer_text(&outlines), outlines.length},
             (Bytes){offsets.bytes, offsets.length}, out);
    buffer_free(&outlines);
    buffer_free(&offsets);
    free(is_kept);
}
