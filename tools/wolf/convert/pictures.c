// Pictures. WOLF numbers them, delays their changes and works on ranges of them; the library keeps
// that, and draws with `show`. A value that is the library's default is left out.
#include "tools/wolf/convert/parts.h"
#include "tools/wolf/picture_arguments.h"

#include <string.h>

typedef struct {
    Translator *t;
    const WolfCommand *command;
    int32_t flags;
    bool is_move;
    Buffer call;
} PictureCall;

static void add_value(PictureCall *picture, const char *name, int32_t value, int32_t usual) {
    if (value != usual) {
        buffer_format(&picture->call, ", %s = %s", name,
                      value == PICTURE_KEPT ? "wolf.same" : number_of(picture->t, value));
    }
}

static void add(PictureCall *picture, const char *name, int32_t place, int32_t usual) {
    add_value(picture, name, argument(picture->command, place), usual);
}

// A move leaves out what it keeps.
static void add_look(PictureCall *picture, const char *name, int32_t value, int32_t usual) {
    add_value(picture, name, value, picture->is_move ? PICTURE_KEPT : usual);
}

static void add_range(PictureCall *picture, int32_t place) {
    if (wolf_bit(picture->flags, PICTURE_RANGE_BIT)) {
        buffer_format(&picture->call, ", last = %s",
                      number_of(picture->t, argument(picture->command, place)));
    }
}

static void add_flag(PictureCall *picture, const char *name, int bit) {
    if (wolf_bit(picture->flags, bit)) {
        buffer_format(&picture->call, ", %s = true", name);
    }
}

static const char *file_of(Translator *t, const char *file) {
    static const char *const shapes[] = {"<SQUARE>", "<GRAD", "<LINE", "<TRI-", "<CIRCLE>"};
    bool is_shape = false;
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        is_shape |= strncmp(file, shapes[i], strlen(shapes[i])) == 0;
    }
    if (*file == '<' && !is_shape) {
        fall_short(t, "a picture cannot copy the screen or the map");
    } else if (*file && !is_shape && !has_substitution(file)) {
        plan_image(t->plan, file);
    }
    return text_expression(t, file);
}

static void add_source(PictureCall *picture) {
    Translator *t = picture->t;
    const char *text = wolf_text(picture->command->texts, 0);
    int32_t source = wolf_bits(picture->flags, 4, 3);
    if (source == SOURCE_TEXT) {
        const char *expression = text_expression(t, text);
        buffer_format(&picture->call, ", words = %s",
                      has_substitution(text) ? expanded(t, expression) : expression);
        return;
    }
    bool is_window = source >= SOURCE_WINDOW;
    bool is_literal = source == SOURCE_FILE || source == SOURCE_WINDOW;
    buffer_format(&picture->call, ", %s = %s", is_window ? "window" : "image",
                  is_literal ? file_of(t, text)
                             : text_of(t, argument(picture->command, PICTURE_VARIABLE)));
    add(picture, is_window ? "width" : "columns", PICTURE_COLUMNS, 1);
    add(picture, is_window ? "height" : "rows", PICTURE_ROWS, 1);
}

static void add_anchor(PictureCall *picture) {
    static const char *const anchors[] = {"top_left",     "center", "bottom_left", "top_right",
                                          "bottom_right", "top",    "bottom"};
    int32_t anchor = wolf_bits(picture->flags, 12, 4);
    if (anchor >= (int32_t)COUNT_OF(anchors)) {
        fall_short(picture->t, "this anchor is unknown");
    } else if (anchor > 0) {
        buffer_format(&picture->call, ", anchor = \"%s\"", anchors[anchor]);
    }
}

static void add_blend(PictureCall *picture) {
    static const char *const blends[] = {"normal", "add", "subtract", "multiply"};
    enum { SUBTRACT = 2 };
    int32_t blend = wolf_bits(picture->flags, 8, 4);
    if (blend == SUBTRACT || (blend >= (int32_t)COUNT_OF(blends) && blend != PICTURE_BLEND_KEPT)) {
        fall_short(picture->t, "pictures here have no such blend");
    }
    if (blend < (int32_t)COUNT_OF(blends) && (blend > 0 || picture->is_move)) {
        buffer_format(&picture->call, ", blend = \"%s\"", blends[blend]);
    }
}

static void add_colors(PictureCall *picture) {
    static const char *const names[] = {"red", "green", "blue"};
    int32_t coloring = wolf_bits(argument(picture->command, PICTURE_COLORING), 24, 8);
    for (int32_t i = 0; i < 3; i++) {
        int32_t value = coloring == PICTURE_COLORS_KEPT ? PICTURE_KEPT : 100;
        value =
            coloring == PICTURE_COLORS_GIVEN ? argument(picture->command, PICTURE_RED + i) : value;
        add_look(picture, names[i], value, 100);
    }
}

static void add_placing(PictureCall *picture) {
    const WolfCommand *command = picture->command;
    int32_t zooms = wolf_bits(picture->flags, 20, 4);
    add(picture, "x", PICTURE_X, 0);
    add(picture, "y", PICTURE_Y, 0);
    add_flag(picture, "relative", PICTURE_RELATIVE_BIT);
    add_look(picture, "pattern", argument(command, PICTURE_PATTERN), 1);
    add_look(picture, "opacity", argument(command, PICTURE_OPACITY), 255);
    add_look(picture, "zoom",
             zooms == PICTURE_ZOOM_KEPT ? PICTURE_KEPT : argument(command, PICTURE_ZOOM), 100);
    if (zooms == PICTURE_TWO_ZOOMS) {
        add(picture, "zoom_y", PICTURE_ZOOM_Y, argument(command, PICTURE_ZOOM));
    }
    add_look(picture, "angle", argument(command, PICTURE_ANGLE), 0);
    add_colors(picture);
    add_blend(picture);
    add(picture, "frames", PICTURE_FRAMES, 0);
    add(picture, "delay", PICTURE_DELAY, 0);
    add_range(picture, PICTURE_LAST);
    if (wolf_bit(picture->flags, PICTURE_FREE_CORNERS_BIT)) {
        fall_short(picture->t, "a picture's corners cannot be placed one by one");
    }
}

void translate_picture(Translator *t, const WolfCommand *command) {
    static const char *const functions[] = {"show_picture", "move_picture", "erase_picture",
                                            "cancel_delays"};
    int32_t operation = wolf_bits(argument(command, PICTURE_FLAGS), 0, 4);
    if (operation > PICTURE_CANCEL_DELAYS) {
        fall_short(t, "this operation is unknown");
        return;
    }
    PictureCall picture = {t, command, argument(command, PICTURE_FLAGS), operation == PICTURE_MOVE};
    buffer_add_text(&picture.call, number_of(t, argument(command, PICTURE_NUMBER)));
    if (operation == PICTURE_SHOW) {
        add_source(&picture);
        add_anchor(&picture);
        add_flag(&picture, "on_map", PICTURE_ON_MAP_BIT);
    }
    if (operation <= PICTURE_MOVE) {
        add_placing(&picture);
    } else if (operation == PICTURE_ERASE) {
        add(&picture, "frames", PICTURE_FRAMES, 0);
        add(&picture, "delay", ERASE_DELAY, 0);
        add_range(&picture, ERASE_LAST);
    } else {
        add_range(&picture, CANCEL_LAST);
    }
    emit_item(t, "call", "wolf.%s(%s)", functions[operation], buffer_text(&picture.call));
    buffer_free(&picture.call);
}
