#include "script/assets/font.h"

enum { FONT_FILE, FONT_SIZE, FONT_SMOOTH, FONT_TITLE, FONT_WAS, FONT_KEY_COUNT };

static const Key font_keys[FONT_KEY_COUNT] = {
    [FONT_FILE] = {"file", KEY_PATH, NULL, "A TrueType or OpenType file.", .required = true},
    [FONT_SIZE] = {"size", KEY_INT, "16", "In pixels. Give a pixel font the size it was made for.",
                   .low = FONT_MIN_PX, .high = FONT_MAX_PX},
    [FONT_SMOOTH] = {"smooth", KEY_BOOL, "true", "Softens edges. Turn it off for a pixel font."},
    [FONT_TITLE] = TITLE_KEY,
    [FONT_WAS] = WAS_KEY,
};

const Shape font_shape = SHAPE("a font", font_keys);

static bool load_face(const Reader *reader, Art *art, const Node *path, Typeface *face) {
    if (!path || !expect_scalar(reader, path, "file") ||
        !files_read_once(reader->files, path->text, &art->font_files, &art->arena, &face->file,
                         reader->diag, path->span)) {
        return false;
    }
    if (!art->decoders) {
        return diag_error(reader->diag, "unusable-font", path->span,
                          "this program cannot read font files");
    }
    Buffer why = {0};
    bool loaded = art->decoders->measure_font(face, &art->arena, &why);
    if (!loaded) {
        diag_error(reader->diag, "unusable-font", path->span, "`%s` cannot be used as a font: %s",
                   path->text, buffer_text(&why));
    }
    buffer_free(&why);
    return loaded;
}

int32_t assets_define_font(const Reader *reader, Art *art, const char *name, const Node *node) {
    Entry entries[FONT_KEY_COUNT];
    shape_read(reader, node, &font_shape, entries);
    int32_t size_px = (int32_t)entry_int(reader, entries[FONT_SIZE]);
    Typeface *face = ARENA_NEW(&art->arena, Typeface, 1);
    *face = (Typeface){.smooth = entry_bool(reader, entries[FONT_SMOOTH])};
    bool loaded = load_face(reader, art, entries[FONT_FILE].value, face);
    int32_t number = art_put_font(art, name, font_new(loaded ? face : &typeface_outline, size_px));
    if (number == FONT_DEFAULT) {
        // On a small screen the built-in skin would go on using the small font.
        art->skins.items[SKIN_DEFAULT].font = FONT_DEFAULT;
    }
    return number;
}
