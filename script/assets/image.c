#include "script/assets/image.h"

#include "engine/text/utf8.h"

#include <string.h>

int32_t assets_load_image(const Reader *reader, Art *art, const Node *path) {
    if (!path || !expect_scalar(reader, path, "image")) {
        return NO_IMAGE;
    }
    return art_load_image(art, reader->files, path->text, COLOR_CLEAR, reader->diag, path->span);
}

static int compare_entries(const void *a, const void *b) {
    uint32_t first = ((const PaletteEntry *)a)->character;
    uint32_t second = ((const PaletteEntry *)b)->character;
    return (first > second) - (first < second);
}

void assets_report_unknown(const Reader *reader, const Node *name, const char *format,
                           const NameTable *names) {
    diag_unknown(reader->diag, name->text, name->span, format, name->text);
    if (name_table_find(names, name->text) != NOT_FOUND) {
        diag_note(reader->diag, "a library cannot see the game's own names");
    } else {
        diag_suggest_among(reader->diag, name->text, names);
    }
}

int32_t assets_find_named(const Reader *reader, Entry entry, const char *format,
                          const NameTable *names) {
    const char *name = entry_text(reader, entry);
    int32_t number =
        name ? reader_find_name(reader, names, name, entry.value ? entry.value->span : (Span){0})
             : NOT_FOUND;
    if (entry.value && name && number == NOT_FOUND && strcmp(name, "none") != 0) {
        assets_report_unknown(reader, entry.value, format, names);
    }
    return number;
}

static Palette find_palette(const Reader *reader, const Art *art, const Node *name) {
    int32_t number = reader_find_name(reader, &art->palette_names, name->text, name->span);
    if (number != NOT_FOUND) {
        return art->palettes.items[number];
    }
    assets_report_unknown(reader, name, "no palette is named `%s`", &art->palette_names);
    return (Palette){.faulty = true};
}

Palette assets_read_palette(const Reader *reader, Art *art, const Node *node) {
    if (node_is_empty(node)) {
        return (Palette){0};
    }
    if (node->kind == NODE_SCALAR) {
        return find_palette(reader, art, node);
    }
    if (node->kind != NODE_MAPPING) {
        diag_error(reader->diag, "wrong-form", node->span,
                   "a palette gives each character its colour");
        diag_note(reader->diag, "write it as `{r: red, g: \"#40a040\"}`");
        return (Palette){.faulty = true};
    }

    PaletteEntry *entries = ARENA_NEW(&art->arena, PaletteEntry, node->count);
    Palette palette = {entries};
    for (int32_t i = 0; i < node->count; i++) {
        Pair pair = node->pairs[i];
        const char *rest = pair.key->text;
        uint32_t character = utf8_next(&rest);
        if (character <= ' ' || *rest != '\0') {
            diag_error(reader->diag, "bad-palette-key", pair.key->span,
                       "a palette's key is one character other than a space, not `%s`",
                       pair.key->text);
            palette.faulty = true;
            continue;
        }
        Key key = {pair.key->text, KEY_COLOR};
        Color color = entry_color(reader, (Entry){&key, pair.key, pair.value});
        entries[palette.count++] = (PaletteEntry){character, color};
    }
    qsort(entries, palette.count, sizeof *entries, compare_entries);
    return palette;
}

void assets_define_palette(const Reader *reader, Art *art, const char *name, const Node *node) {
    art_put_palette(art, name, assets_read_palette(reader, art, node));
}

// One of the pictures that stand side by side, as far as it has been read.
typedef struct {
    ARRAY(Color) pixels;
    Point size;
} Sketch;

typedef struct {
    const Reader *reader;
    Art *art;
    Palette palette;
    const Node *block;
    ARRAY(Sketch) band;
    ARRAY(uint32_t) reported; // Characters that the palette lacks.
    ARRAY(Cel) cels;
} PixelReader;

static Span span_of(const PixelReader *in, const char *start, const char *end) {
    return node_span_within(in->block, (uint32_t)(start - in->block->text),
                            (uint32_t)(end - start));
}

static void report_character(PixelReader *in, uint32_t character, const char *start,
                             const char *end) {
    enum { MAX_REPORTS = 16 };
    for (int32_t i = 0; i < in->reported.count; i++) {
        if (in->reported.items[i] == character) {
            return;
        }
    }
    if (in->palette.faulty || in->reported.count == MAX_REPORTS) {
        return;
    }
    ARRAY_PUSH(&in->reported, character);
    int length = (int)(end - start);
    diag_error(in->reader->diag, "unknown-pixel", span_of(in, start, end),
               "the palette has no colour for `%.*s`", length, start);
    diag_note(in->reader->diag, "give it one, as in `palette: {\"%.*s\": red}`; `.` is clear",
              length, start);
}

static Color read_pixel(PixelReader *in, const char **text) {
    const char *start = *text;
    PaletteEntry wanted = {utf8_next(text)};
    const PaletteEntry *entry = NULL;
    if (in->palette.count > 0) {
        entry =
            bsearch(&wanted, in->palette.items, in->palette.count, sizeof wanted, compare_entries);
    }
    if (!entry && wanted.character != '.') {
        report_character(in, wanted.character, start, *text);
    }
    return entry ? entry->color : COLOR_CLEAR;
}

static bool add_row(PixelReader *in, Sketch *sketch, const char *start, const char *end) {
    Diagnostics *diag = in->reader->diag;
    int32_t width = (int32_t)utf8_count(start, (size_t)(end - start));
    if (width > IMAGE_MAX_PX || sketch->size.y == IMAGE_MAX_PX) {
        return diag_error(diag, "image-too-large", span_of(in, start, end),
                          "a picture may be at most %d pixels each way", IMAGE_MAX_PX);
    }
    if (sketch->size.y > 0 && width != sketch->size.x) {
        diag_error(diag, "uneven-rows", span_of(in, start, end),
                   "this row is %d wide, but the first is %d", width, sketch->size.x);
        diag_note(diag, "fill it out with `.`, which is clear; a space starts the next picture");
        return false;
    }
    while (start < end) {
        Color color = read_pixel(in, &start);
        ARRAY_PUSH(&sketch->pixels, color);
    }
    sketch->size = (Point){width, sketch->size.y + 1};
    return true;
}

static int32_t count_words(const char *start, const char *end) {
    int32_t count = 0;
    for (const char *at = start; at < end; at++) {
        count += *at != ' ' && (at == start || at[-1] == ' ');
    }
    return count;
}

static void end_band(PixelReader *in, bool keep) {
    for (int32_t i = 0; i < in->band.count; i++) {
        Sketch *sketch = &in->band.items[i];
        if (keep) {
            Cel cel = art_pack_pixels(in->art, sketch->pixels.items, sketch->size);
            ARRAY_PUSH_IN(&in->art->arena, &in->cels, cel);
        }
        ARRAY_FREE(&sketch->pixels);
    }
    in->band.count = 0;
}

static bool read_line(PixelReader *in, const char *start, const char *end) {
    enum { MAX_CELS = 65536 };
    Diagnostics *diag = in->reader->diag;
    int32_t count = count_words(start, end);
    if (count == 0) {
        end_band(in, true);
        return true;
    }
    if (in->cels.count + count > MAX_CELS) {
        return diag_error(diag, "too-many-cells", span_of(in, start, end),
                          "`pixels` may hold at most %d pictures", MAX_CELS);
    }
    if (in->band.count > 0 && count != in->band.count) {
        diag_error(diag, "uneven-rows", span_of(in, start, end),
                   "spaces part this row into %d, but the row above into %d", count,
                   in->band.count);
        diag_note(diag, "a space starts the next picture; a clear pixel is `.`");
        return false;
    }
    while (in->band.count < count) {
        ARRAY_PUSH(&in->band, (Sketch){0});
    }
    for (int32_t i = 0; i < count; i++) {
        start += strspn(start, " ");
        const char *word_end = start + strcspn(start, " \n");
        if (!add_row(in, &in->band.items[i], start, word_end)) {
            return false;
        }
        start = word_end;
    }
    return true;
}

static void read_block(PixelReader *in, const Node *block) {
    if (!expect_scalar(in->reader, block, "pixels")) {
        return;
    }
    // YAML folds the lines of any other kind of scalar into one.
    if ((block->style != STYLE_BLOCK || node_is_folded(block)) && block->span.file &&
        memchr(block->span.file->text + block->span.offset, '\n', block->span.length)) {
        diag_error(in->reader->diag, "lost-rows", block->span,
                   "these rows would be joined into one line");
        diag_note(in->reader->diag, "start them with a bar: `pixels: |`");
        return;
    }
    in->block = block;
    bool sound = true;
    for (const char *line = block->text; sound && *line != '\0';) {
        const char *end = line + strcspn(line, "\n");
        sound = read_line(in, line, end);
        line = *end == '\0' ? end : end + 1;
    }
    end_band(in, sound);
}

CelList assets_read_pixels(const Reader *reader, Art *art, const Node *pixels, Palette palette) {
    PixelReader in = {reader, art, palette};
    int32_t errors_before = reader->diag->error_count;
    if (pixels->kind == NODE_LIST) {
        for (int32_t i = 0; i < pixels->count; i++) {
            read_block(&in, pixels->items[i]);
        }
    } else {
        read_block(&in, pixels);
    }
    if (in.cels.count == 0 && reader->diag->error_count == errors_before) {
        diag_error(reader->diag, "no-rows", pixels->span, "`pixels` has no rows");
    }
    ARRAY_FREE(&in.band);
    ARRAY_FREE(&in.reported);
    return (CelList){in.cels.items, in.cels.count};
}
