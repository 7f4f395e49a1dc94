#include "script/assets/font.h"

enum { FONT_FILE, FONT_SIZE, FONT_SMOOTH, FONT_TITLE, FONT_WAS, FONT_KEY_COUNT };

static const Key font_keys[FONT_KEY_COUNT] = {
    [FONT_FILE] = {"file", KEY_PATH, NULL, "A TrueType or OpenType file.", .required = true},
    [FONT_SIZE] = {"size", KEY_INT, "16", "In pixels. Give a pixel font the size it was made for.",
                   .low = 4, .high = 256},
    [FONT_SMOOTH] = {"smooth", KEY_BOOL, "true", "Softens edges. Turn it off for a pixel font."},
    [FONT_TITLE] = TITLE_KEY,
    [FONT_WAS] = WAS_KEY,
};

const Shape font_shape = SHAPE("a font", font_keys);

static bool load_font(const Reader *reader, Art *art, const Node *path, Font *font) {
    if (!path || !expect_scalar(reader, path, "file") ||
        !files_read_once(reader->files, path->text, &art->font_files, &art->arena, &font->file,
                         reader->diag, path->span)) {
        return false;
    }
    if (!art->decoders) {
        return diag_error(reader->diag, path->span, "this program cannot read font files");
    }
    Buffer why = {0};
    bool loaded = art->decoders->measure_font(font, &art->arena, &why);
    if (!loaded) {
        diag_error(reader->diag, path->span, "`%s` cannot be used as a font: %s", path->text,
                   buffer_text(&why));
    }
    buffer_free(&why);
    return loaded;
}

int32_t assets_define_font(const Reader *reader, Art *art, const char *name, const Node *node) {
    enum { SMALLEST_WITH_DEFAULT_FALLBACK_PX = 12 };
    Entry entries[FONT_KEY_COUNT];
    shape_read(reader, node, &font_shape, entries);
    Font font = {
        .size_px = (int32_t)entry_int(reader, entries[FONT_SIZE]),
        .smooth = entry_bool(reader, entries[FONT_SMOOTH]),
    };
    font.fallback =
        font_builtin(font.size_px < SMALLEST_WITH_DEFAULT_FALLBACK_PX ? FONT_SMALL : FONT_DEFAULT);
    bool loaded = load_font(reader, art, entries[FONT_FILE].value, &font);
    int32_t number = art_put_font(art, name, loaded ? font : *font.fallback);
    if (number == FONT_DEFAULT) {
        // On a small screen the built-in skin would go on using the small font.
        art->skins.items[SKIN_DEFAULT].font = FONT_DEFAULT;
    }
    return number;
}
