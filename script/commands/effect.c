// Colours laid over the screen, or over one actor.
#include "script/commands/handler.h"
#include "script/commands/ranges.h"

enum { WASH_COLOR, WASH_FRAMES, WASH_EASE, WASH_WAIT, WASH_VARIANT };
enum { WASH_FADE, WASH_TINT };

static HANDLER(wash) {
    wait_if_asked(game, arguments[WASH_FRAMES], arguments[WASH_WAIT]);
    Color color = (Color)arguments[WASH_COLOR].integer;
    Pace pace = {(int32_t)arguments[WASH_FRAMES].integer, (Ease)arguments[WASH_EASE].integer};
    if (arguments[WASH_VARIANT].integer == WASH_FADE) {
        stage_fade(&game->stage, color, pace);
    } else {
        stage_tint(&game->stage, color, pace);
    }
    return true;
}

enum { FLASH_COLOR, FLASH_ON, FLASH_FRAMES, FLASH_WAIT, FLASH_GIVEN };

static HANDLER(flash) {
    Color color = (Color)arguments[FLASH_COLOR].integer;
    Value frames = arguments[FLASH_FRAMES];
    wait_if_asked(game, frames, arguments[FLASH_WAIT]);
    if (!GIVEN(arguments[FLASH_GIVEN], FLASH_ON)) {
        stage_flash(&game->stage, color, (int32_t)frames.integer);
        return true;
    }
    Actor *actor = event_use(game, arguments[FLASH_ON].integer);

    // A flash would take the place of an erased actor's fade.
    if (actor && actor->on_map) {
        look_flash(&actor->look, color, frames.integer, game->frame);
    }
    return actor;
}

static const Builtin rows[] = {
    {"fade", BUILTIN_COMMAND, "Covers the screen with a colour. Messages show through.",
     TAKES({"fade", IS_NAME, NULL, "The colour; `clear` uncovers it.", &color_domain},
           FRAMES_PARAMETER("30", TIMED_MAX_FRAMES), EASE_PARAMETER, WAIT_PARAMETER),
     .run = wash, .flags = CHANGES | WAITS | WANTS_VARIANT, .variant = WASH_FADE},
    {"tint", BUILTIN_COMMAND, "Lights the map, and what is on it, with a colour.",
     TAKES({"tint", IS_NAME, NULL, "The colour; `clear` takes it away.", &color_domain},
           FRAMES_PARAMETER("30", TIMED_MAX_FRAMES), EASE_PARAMETER, WAIT_PARAMETER),
     .run = wash, .flags = CHANGES | WAITS | WANTS_VARIANT, .variant = WASH_TINT},
    {"flash", BUILTIN_COMMAND, "Lays a colour over the screen, or an actor, that dies away.",
     TAKES({"flash", IS_NAME, "white", "The colour.", &color_domain},
           {"on", IS_ACTOR, OPTIONAL, "The actor to flash, in place of the screen."},
           FRAMES_PARAMETER("10", LOOK_MAX_EFFECT_FRAMES), WAIT_PARAMETER),
     .run = flash, .flags = CHANGES | WAITS | WANTS_GIVEN},
};

const Family effect_family = FAMILY("Screen effects", rows);
