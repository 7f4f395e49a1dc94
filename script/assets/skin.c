#include "script/assets/skin.h"

#include "engine/art/paint.h"
#include "script/assets/image.h"

enum {
    SKIN_IMAGE,
    SKIN_PIXELS,
    SKIN_PALETTE,
    SKIN_CORNER,
    SKIN_BACKGROUND,
    SKIN_BORDER,
    SKIN_COLOR,
    SKIN_OUTLINE,
    SKIN_SHADOW,
    SKIN_ACCENT,
    SKIN_FONT,
    SKIN_SIZE,
    SKIN_PADDING,
    SKIN_LINES,
    SKIN_LINE_GAP,
    SKIN_SPEED,
    SKIN_TITLE,
    SKIN_WAS,
    SKIN_KEY_COUNT,
};

static const Key skin_keys[SKIN_KEY_COUNT] = {
    [SKIN_IMAGE] = {"image", KEY_PATH, NULL,
                    "A nine-slice: its corners stay as they are, and the rest is stretched."},
    [SKIN_PIXELS] = {"pixels", KEY_ANY, NULL, "A nine-slice drawn as rows of characters."},
    [SKIN_PALETTE] = {"palette", KEY_ANY, NULL,
                      "The colour of each character, or the name of a palette."},
    [SKIN_CORNER] = {"corner", KEY_INT, NULL,
                     "The size of the nine-slice's corners; by default a third of it.",
                     .high = IMAGE_MAX_PX},
    [SKIN_BACKGROUND] = {"background", KEY_COLOR, NULL, "Fills a window that has no nine-slice."},
    [SKIN_BORDER] = {"border", KEY_COLOR, NULL, "Frames a window that has no nine-slice."},
    [SKIN_COLOR] = {"color", KEY_COLOR, NULL, "Of text."},
    [SKIN_OUTLINE] = {"outline", KEY_COLOR, NULL, "A line round each letter."},
    [SKIN_SHADOW] = {"shadow", KEY_COLOR, NULL, "Under each letter; none if `color` is given."},
    [SKIN_ACCENT] = {"accent", KEY_COLOR, NULL, "Of the speaker's name and the cursor."},
    [SKIN_FONT] = {"font", KEY_TEXT, NULL, "`default`, `small`, or one of the game's fonts."},
    [SKIN_SIZE] = {"size", KEY_INT, NULL, "Of text, in pixels; by default the font's own.",
                   .low = FONT_MIN_PX, .high = FONT_MAX_PX},
    [SKIN_PADDING] = {"padding", KEY_PAIR, NULL, "Pixels beside the text, and above and below it.",
                      .high = 256},
    [SKIN_LINES] = {"lines", KEY_INT, NULL, "How many lines a page of a message has.", .low = 1,
                    .high = 100},
    [SKIN_LINE_GAP] = {"line_gap", KEY_INT, NULL, "Pixels between lines.", .high = 256},
    [SKIN_SPEED] = {"speed", KEY_INT, "120",
                    "Letters typed in 60 frames; 0 shows each page at once.", .high = 6000},
    [SKIN_TITLE] = TITLE_KEY,
    [SKIN_WAS] = WAS_KEY,
};

const Shape skin_shape = SHAPE("a skin", skin_keys);

static void read_color(const Reader *reader, Entry entry, Color *color) {
    if (entry.value) {
        *color = entry_color(reader, entry);
    }
}

static void read_int(const Reader *reader, Entry entry, int32_t *value) {
    if (entry.value) {
        *value = (int32_t)entry_int(reader, entry);
    }
}

static void read_font(const Reader *reader, const Art *art, Entry entry, Skin *skin) {
    const char *name = entry_text(reader, entry);
    if (!name) {
        return;
    }
    int32_t font = reader_find_name(reader, &art->font_names, name,
                                    entry.value ? entry.value->span : (Span){0});
    if (font == NOT_FOUND) {
        font = name_table_find(&art->font_names, name); // Every library has the built-in fonts.
    }
    if (font != NOT_FOUND) {
        skin->font = font;
        return;
    }
    assets_report_unknown(reader, entry.value, "no font is named `%s`", &art->font_names);
}

static Cel read_frame(const Reader *reader, Art *art, const Entry *entries) {
    Entry pixels = entries[SKIN_PIXELS];
    if (pixels.value && entries[SKIN_IMAGE].value) {
        diag_error(reader->diag, "conflicting-keys", pixels.name->span,
                   "a skin has an `image` or `pixels`, not both");
    } else if (pixels.value) {
        Palette palette = assets_read_palette(reader, art, entries[SKIN_PALETTE].value);
        CelList cels = assets_read_pixels(reader, art, pixels.value, palette);
        if (cels.count > 1) {
            diag_error(reader->diag, "not-one-picture", pixels.name->span,
                       "a skin is one picture, but this is %d", cels.count);
        }
        if (cels.count > 0) {
            return cels.items[0];
        }
    }
    int32_t image = assets_load_image(reader, art, entries[SKIN_IMAGE].value);
    return image == NO_IMAGE ? (Cel){NO_IMAGE} : art_image_cel(art, image);
}

static void read_corner(const Reader *reader, Entry entry, Skin *skin) {
    Rect area = skin->frame.area_px;
    int32_t side = (int32_t)int_min(area.width, area.height);
    skin->corner_px = side / 3;
    read_int(reader, entry, &skin->corner_px);
    if (skin->frame.image != NO_IMAGE && 2 * skin->corner_px >= side) {
        diag_error(reader->diag, "picture-too-small", entry.value->span,
                   "corners of %d pixels leave no middle in a picture of %d x %d", skin->corner_px,
                   area.width, area.height);
        skin->corner_px = 0;
    }
}

int32_t assets_define_skin(const Reader *reader, Art *art, const char *name, const Node *node) {
    Entry entries[SKIN_KEY_COUNT];
    shape_read(reader, node, &skin_shape, entries);

    Skin skin = skin_default(art);
    skin.frame = read_frame(reader, art, entries);
    read_corner(reader, entries[SKIN_CORNER], &skin);
    read_color(reader, entries[SKIN_BACKGROUND], &skin.background);
    Color ground = skin.frame.image == NO_IMAGE
                       ? skin.background
                       : art_middle_color(art, reader->files, skin.frame, reader->diag);
    Color outline = COLOR_WHITE;
    read_color(reader, entries[SKIN_OUTLINE], &outline);
    // Light letters in a dark outline can be read on any ground.
    if (color_is_light(ground) && (color_is_light(outline) || color_alpha(outline) == 0)) {
        skin_darken_ink(&skin);
    }
    if (entries[SKIN_COLOR].value) {
        skin.shadow = COLOR_CLEAR; // The built-in shadow would smudge dark text.
    }
    read_color(reader, entries[SKIN_BORDER], &skin.border);
    read_color(reader, entries[SKIN_COLOR], &skin.text);
    read_color(reader, entries[SKIN_OUTLINE], &skin.outline);
    read_color(reader, entries[SKIN_SHADOW], &skin.shadow);
    if (!color_is_light(skin.text)) {
        skin.accent = skin.text; // The window must be pale, and gold would be lost on it.
    }
    read_color(reader, entries[SKIN_ACCENT], &skin.accent);
    read_font(reader, art, entries[SKIN_FONT], &skin);
    read_int(reader, entries[SKIN_SIZE], &skin.size_px);
    if (entries[SKIN_PADDING].value) {
        skin.padding_px = entry_pair(reader, entries[SKIN_PADDING]);
    }
    read_int(reader, entries[SKIN_LINES], &skin.lines);
    read_int(reader, entries[SKIN_LINE_GAP], &skin.line_gap_px);
    read_int(reader, entries[SKIN_SPEED], &skin.letters_per_second);
    return art_put_skin(art, name, skin);
}
