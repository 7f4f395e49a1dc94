// Measuring text and skins, for scripts that lay out screens.
#include "engine/stage/dialog_layout.h"
#include "engine/stage/markup.h"
#include "script/commands/handler.h"
#include "script/commands/ranges.h"

enum { MEASURE_TEXT, MEASURE_SKIN, MEASURE_SIZE, MEASURE_WIDTH };

static const Skin *skin_of(const Game *game, Value skin) {
    return stage_skin(&game->stage, (int32_t)skin.integer);
}

static bool measure(Game *game, const Value *arguments, int64_t width_px, Point *size_px) {
    const Text *text = arguments[MEASURE_TEXT].text;
    if (text->length > MARKUP_MAX_BYTES) {
        return vm_fail(&game->vm, "text-too-long", "a text to measure may be at most %d bytes long",
                       MARKUP_MAX_BYTES);
    }
    TextOptions options =
        skin_text_options(&game->stage, skin_of(game, arguments[MEASURE_SKIN]), (int32_t)width_px);
    options.font = font_sized(&options.font, (int32_t)arguments[MEASURE_SIZE].integer);
    *size_px = text_size_px(text->bytes, options);
    return spend_work(game, text->length);
}

static HANDLER(text_width) {
    Point size = {0};
    bool measured = measure(game, arguments, 0, &size);
    result->integer = size.x;
    return measured;
}

static HANDLER(text_height) {
    Point size = {0};
    bool measured = measure(game, arguments, arguments[MEASURE_WIDTH].integer, &size);
    result->integer = size.y;
    return measured;
}

static HANDLER(text_size) {
    result->integer = skin_font(&game->content->art, skin_of(game, arguments[0])).size_px;
    return true;
}

static HANDLER(line_height) {
    const Skin *skin = skin_of(game, arguments[0]);
    result->integer = skin_font(&game->content->art, skin).height_px + skin->line_gap_px;
    return true;
}

static HANDLER(skin_lines) {
    result->integer = skin_of(game, arguments[0])->lines;
    return true;
}

static HANDLER(skin_padding) {
    Point padding_px = skin_of(game, arguments[0])->padding_px;
    result->integer = arguments[1].integer == AXIS_X ? padding_px.x : padding_px.y;
    return true;
}

#define SKIN_PARAMETER \
    { "skin", IS_NAME, "default", NULL, &skin_domain }
#define SIZE_PARAMETER \
    { "size", IS_INT, "0", FROM_TO(0, FONT_MAX_PX) }

static const Builtin rows[] = {
    {"text_width", BUILTIN_FUNCTION, "In pixels, in a skin's font. A `size` of 0 is the skin's.",
     TAKES({"text", IS_MARKUP}, SKIN_PARAMETER, SIZE_PARAMETER), .result = IS_INT,
     .run = text_width},
    {"text_height", BUILTIN_FUNCTION, "In pixels, when it is wrapped to `width`, unless that is 0.",
     TAKES({"text", IS_MARKUP}, SKIN_PARAMETER, SIZE_PARAMETER,
           {"width", IS_INT, "0", FROM_TO(0, PICTURE_MAX_PX)}),
     .result = IS_INT, .run = text_height},
    {"text_size", BUILTIN_FUNCTION, "The size of a skin's font, in pixels.", TAKES(SKIN_PARAMETER),
     .result = IS_INT, .run = text_size},
    {"line_height", BUILTIN_FUNCTION, "Pixels from one line of a skin's text to the next.",
     TAKES(SKIN_PARAMETER), .result = IS_INT, .run = line_height},
    {"skin_lines", BUILTIN_FUNCTION, "How many lines a page of a message has in a skin.",
     TAKES(SKIN_PARAMETER), .result = IS_INT, .run = skin_lines},
    {"skin_padding_x", BUILTIN_FUNCTION, "Pixels on either side of a skin's text.",
     TAKES(SKIN_PARAMETER), .result = IS_INT, .run = skin_padding, .flags = WANTS_VARIANT,
     .variant = AXIS_X},
    {"skin_padding_y", BUILTIN_FUNCTION, "Pixels above and below a skin's text.",
     TAKES(SKIN_PARAMETER), .result = IS_INT, .run = skin_padding, .flags = WANTS_VARIANT,
     .variant = AXIS_Y},
};

const Family measure_family = FAMILY("Measuring text", rows);
