// What is laid over the screen, the map or one actor: colours, darkness and particles.
#include "script/commands/handler.h"
#include "script/commands/ranges.h"

enum { WASH_COLOR, WASH_FRAMES, WASH_EASE, WASH_WAIT, FADE_RULE, FADE_SOFTNESS, FADE_GIVEN };

static Pace begin_wash(Game *game, const Value *arguments) {
    wait_if_asked(game, arguments[WASH_FRAMES], arguments[WASH_WAIT]);
    return (Pace){(int32_t)arguments[WASH_FRAMES].integer, (Ease)arguments[WASH_EASE].integer};
}

static HANDLER(fade) {
    bool has_rule = GIVEN(arguments[FADE_GIVEN], FADE_RULE);
    FadeRule rule = {has_rule ? (int32_t)arguments[FADE_RULE].integer : NO_IMAGE,
                     (int32_t)arguments[FADE_SOFTNESS].integer};
    stage_fade(&game->stage, (Color)arguments[WASH_COLOR].integer, begin_wash(game, arguments),
               rule);
    return true;
}

static HANDLER(tint) {
    stage_tint(&game->stage, (Color)arguments[WASH_COLOR].integer, begin_wash(game, arguments));
    return true;
}

static HANDLER(darken) {
    stage_darken(&game->stage, game->world.terrain.map->darkness,
                 (Color)arguments[WASH_COLOR].integer, begin_wash(game, arguments));
    return true;
}

static HANDLER(set_weather) {
    game->stage.effects.has_weather = true;
    game->stage.effects.weather = (int32_t)arguments[0].integer;
    return true;
}

enum { BURST_PARTICLES, BURST_ON, BURST_AT, BURST_GIVEN };

static HANDLER(burst) {
    Point at = arguments[BURST_AT].pair;
    bool has_place = GIVEN(arguments[BURST_GIVEN], BURST_AT);
    bool has_actor = GIVEN(arguments[BURST_GIVEN], BURST_ON);
    if (!require_position(game, "at", at.x) || !require_position(game, "at", at.y)) {
        return false;
    }
    if (has_actor || !has_place) {
        const Actor *actor =
            event_use(game, has_actor ? arguments[BURST_ON].integer : game->vm.this_actor);
        if (!actor) {
            return false;
        }
        at.x += (int32_t)to_pixels(actor->position.x);
        at.y += (int32_t)to_pixels(actor->position.y) - (has_place ? 0 : actor->height_px / 2);
    }
    if (arguments[BURST_PARTICLES].integer != NO_PARTICLES) {
        stage_burst(&game->stage, (int32_t)arguments[BURST_PARTICLES].integer, at);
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
           FRAMES_PARAMETER("30", TIMED_MAX_FRAMES), EASE_PARAMETER, WAIT_PARAMETER,
           {"rule", IS_NAME, OPTIONAL,
            "A grey image: the screen changes first where it is darkest.", &image_domain},
           {"softness", IS_INT, "20", "How blurred the edge of that change is, in percent.",
            FROM_TO(0, 100)}),
     .run = fade, .flags = CHANGES | WAITS | WANTS_GIVEN},
    {"tint", BUILTIN_COMMAND, "Lights the map, and what is on it, with a colour.",
     TAKES({"tint", IS_NAME, NULL, "The colour; `clear` takes it away.", &color_domain},
           FRAMES_PARAMETER("30", TIMED_MAX_FRAMES), EASE_PARAMETER, WAIT_PARAMETER),
     .run = tint, .flags = CHANGES | WAITS},
    {"darkness", BUILTIN_COMMAND, "Changes the map's `darkness`, until the map is left.",
     TAKES({"darkness", IS_NAME, NULL, "The colour; `clear` takes it away.", &color_domain},
           FRAMES_PARAMETER("30", TIMED_MAX_FRAMES), EASE_PARAMETER, WAIT_PARAMETER),
     .run = darken, .flags = CHANGES | WAITS},
    {"weather", BUILTIN_COMMAND, "Changes the map's `weather`, until the map is left.",
     TAKES({"weather", IS_NAME, NULL, "A kind of particles, or `none`.", &particles_domain}),
     .run = set_weather, .flags = CHANGES},
    {"burst", BUILTIN_COMMAND,
     "Throws out particles once, from the middle of this event unless it is told where.",
     TAKES({"burst", IS_NAME, NULL, "A kind of particles, or `none`.", &particles_domain},
           {"on", IS_ACTOR, OPTIONAL, "The actor that they come from."},
           {"at", IS_PAIR, OPTIONAL, "A pixel of the map; or, with `on`, pixels from its feet."}),
     .run = burst, .flags = CHANGES | WANTS_GIVEN},
    {"flash", BUILTIN_COMMAND, "Lays a colour over the screen, or an actor, that dies away.",
     TAKES({"flash", IS_NAME, "white", "The colour.", &color_domain},
           {"on", IS_ACTOR, OPTIONAL, "The actor to flash, in place of the screen."},
           FRAMES_PARAMETER("10", LOOK_MAX_EFFECT_FRAMES), WAIT_PARAMETER),
     .run = flash, .flags = CHANGES | WAITS | WANTS_GIVEN},
};

const Family effect_family = FAMILY("Screen effects", rows);
