// Finding, making and erasing actors, and questions about them.
#include "engine/text/tr.h"
#include "engine/world/query.h"
#include "script/commands/handler.h"
#include "script/commands/ranges.h"
#include "script/game/travellers.h"
#include "script/game/values.h"

enum { ANY_TAG = -1 };

// A script that no contact started has no side.
static const Domain side_domain = {TR_LATER("side"), .words = direction_names, .has_none = true};

static HANDLER(get_other) {
    const Fiber *fiber = game_fiber(game);
    result->integer = fiber ? fiber->other : NO_ACTOR;
    return true;
}

static HANDLER(get_side) {
    const Fiber *fiber = game_fiber(game);
    return give_text(game, fiber && fiber->other ? direction_names[fiber->side] : "", result);
}

static HANDLER(find_event) {
    result->integer = event_find(game, arguments[0].text->bytes);
    return true;
}

static bool is_present(const Game *game, ActorId id) {
    return world_actor(&game->world, id) && game_event(game, id)->page != NO_PAGE;
}

static HANDLER(exists) {
    result->integer = is_present(game, arguments[0].integer);
    return true;
}

static bool give_found(Game *game, ActorIds *found, Value *result) {
    bool succeeded = give_actors(game, found, result);
    ARRAY_FREE(found);
    return succeeded;
}

static HANDLER(tagged) {
    enum { ACTORS_PER_WORK = 8 };
    int32_t tag = (int32_t)arguments[0].integer;
    int32_t placed_count = game->events.placed.count;
    if (!spend_work(game, (placed_count + game->events.spawned.count) / ACTORS_PER_WORK)) {
        return false;
    }
    ActorIds found = {0};
    events_list_here(game, &found);
    int32_t kept = 0;
    for (int32_t i = 0; i < found.count; i++) {
        ActorId id = found.items[i];
        if (is_present(game, id) && tags_have(world_actor(&game->world, id)->traits->tags, tag)) {
            found.items[kept++] = id;
        }
    }
    found.count = kept;
    return give_found(game, &found, result);
}

static HANDLER(has_tag) {
    const Actor *actor = event_use(game, arguments[0].integer);
    result->integer = actor && tags_have(actor->traits->tags, (int32_t)arguments[1].integer);
    return actor;
}

static HANDLER(spawn) {
    int64_t x = arguments[1].integer;
    int64_t y = arguments[2].integer;
    if (!require_position(game, "x", x) || !require_position(game, "y", y)) {
        return false;
    }
    result->integer = event_spawn(game, game->content->templates.items[arguments[0].integer],
                                  (Point){(int32_t)to_subpixels(x), (int32_t)to_subpixels(y)});
    return result->integer != NO_ACTOR;
}

static HANDLER(erase) {
    ActorId id = arguments[0].integer;
    int64_t frames = arguments[1].integer;
    if (id == PLAYER_ID) {
        vm_fail(&game->vm, "erased-player", "the player cannot be erased");
        return vm_cure(&game->vm, "to hide it, `set: player.visible = false`");
    }
    if (!event_use(game, id)) {
        return false;
    }
    event_erase(game, id, frames);
    return true;
}

typedef enum { PAIR_DISTANCE, PAIR_OVERLAPS, PAIR_CAN_SEE, PAIR_DIRECTION } PairQuestion;

static Direction direction_between(const World *world, const Actor *from, const Actor *to) {
    Box a = actor_box(from);
    Box b = actor_box_near(world, to, a);
    return direction_toward(b.left + b.right - a.left - a.right,
                            b.top + b.bottom - a.top - a.bottom);
}

static HANDLER(ask_pair) {
    const Actor *a = event_use(game, arguments[0].integer);
    const Actor *b = a ? event_use(game, arguments[1].integer) : NULL;
    if (!b) {
        return false;
    }
    switch ((PairQuestion)arguments[2].integer) {
    case PAIR_DISTANCE:
        result->real = actors_distance(&game->world, a, b);
        return true;
    case PAIR_OVERLAPS:
        result->integer = actors_overlap(&game->world, a, b);
        return true;
    case PAIR_CAN_SEE:
        result->integer = a->on_map && b->on_map && world_can_see(&game->world, a, b);
        return spend_work(game, (int64_t)actors_distance(&game->world, a, b) /
                                    game->content->settings.tile_px);
    default:
        return give_text(game, direction_names[direction_between(&game->world, a, b)], result);
    }
}

static HANDLER(touching) {
    const Actor *actor = event_use(game, arguments[0].integer);
    if (!actor) {
        return false;
    }
    int32_t tag = GIVEN(arguments[2], 1) ? (int32_t)arguments[1].integer : ANY_TAG;
    ActorIds found = {0};
    world_touching(&game->world, actor, tag, &found);
    return give_found(game, &found, result);
}

static HANDLER(actors_in) {
    int64_t left = arguments[0].integer;
    int64_t top = arguments[1].integer;
    int64_t width = arguments[2].integer;
    int64_t height = arguments[3].integer;
    if (!require_position(game, "left", left) || !require_position(game, "top", top) ||
        !require_int(game, "width", width, 1, 2 * POSITION_MAX_PX) ||
        !require_int(game, "height", height, 1, 2 * POSITION_MAX_PX)) {
        return false;
    }
    Box box = {to_subpixels(left), to_subpixels(top), to_subpixels(left + width),
               to_subpixels(top + height)};
    int32_t tag = GIVEN(arguments[5], 4) ? (int32_t)arguments[4].integer : ANY_TAG;
    ActorIds found = {0};
    world_actors_in(&game->world, box, tag, &found);
    return give_found(game, &found, result);
}

static HANDLER(can_move) {
    const Actor *actor = event_use(game, arguments[0].integer);
    int64_t dx = arguments[1].integer;
    int64_t dy = arguments[2].integer;
    if (!actor || !require_position(game, "dx", dx) || !require_position(game, "dy", dy)) {
        return false;
    }
    result->integer = world_can_move(&game->world, actor, to_subpixels(dx), to_subpixels(dy));
    return spend_work(game, (llabs(dx) + llabs(dy)) / game->content->settings.tile_px);
}

static const Parameter two_actors[] = {{"a", IS_ACTOR}, {"b", IS_ACTOR}};

#define PAIR_ROW(name, form, question, doc)             \
    name, BUILTIN_FUNCTION, doc, TAKES_ALL(two_actors), \
        .result = (form), .run = ask_pair, .flags = WANTS_VARIANT, .variant = (question)

static const Builtin rows[] = {
    {"other", BUILTIN_VALUE, "The actor that set this script off, or `none`.", .result = IS_ACTOR,
     .run = get_other},
    {"side", BUILTIN_VALUE,
     "The side of this event on which `other` met it: \"up\" if it landed on top. It is \"\" if "
     "there is no `other`.",
     .result = IS_NAME, .result_domain = &side_domain, .run = get_side},
    {"event", BUILTIN_FUNCTION, "The event of that name on this map, or else `none`.",
     TAKES({"name", IS_EVENT}), .result = IS_ACTOR, .run = find_event},
    {"tagged", BUILTIN_FUNCTION, "The actors that exist and have the tag, in event order.",
     TAKES({"tag", IS_NAME, .domain = &tag_domain}), .result = IS_ACTORS, .run = tagged},
    {"has_tag", BUILTIN_FUNCTION, "Whether the actor has the tag.",
     TAKES({"actor", IS_ACTOR}, {"tag", IS_NAME, .domain = &tag_domain}), .result = IS_BOOL,
     .run = has_tag},
    {"exists", BUILTIN_FUNCTION, "Whether the actor is on this map, has a page and is not erased.",
     TAKES({"actor", IS_ACTOR}), .result = IS_BOOL, .run = exists},
    {"spawn", BUILTIN_FUNCTION, "Makes an event from a template, with its feet at a map pixel.",
     TAKES({"template", IS_NAME, .domain = &template_domain}, {"x", IS_INT}, {"y", IS_INT}),
     .result = IS_ACTOR, .run = spawn, .flags = CHANGES},
    {"erase", BUILTIN_COMMAND,
     "Takes an event out until its map is next entered; a spawned one, for good.",
     TAKES({"erase", IS_ACTOR, "this", "The event."},
           {"frames", IS_INT, "0", "How long its picture takes to fade. The script goes on.",
            FROM_TO(0, LOOK_MAX_EFFECT_FRAMES)}),
     .run = erase, .flags = CHANGES},
    {PAIR_ROW("distance", IS_REAL, PAIR_DISTANCE, "Pixels between the centres of their boxes.")},
    {PAIR_ROW("overlaps", IS_BOOL, PAIR_OVERLAPS, "Whether both exist and their boxes overlap.")},
    {PAIR_ROW("can_see", IS_BOOL, PAIR_CAN_SEE,
              "Whether both exist and nothing solid is between their centres.")},
    {PAIR_ROW("direction_to", IS_NAME, PAIR_DIRECTION, "The way that `a` must face to see `b`."),
     .result_domain = &direction_domain},
    {"touching", BUILTIN_FUNCTION, "The actors that overlap or abut this one, in event order.",
     TAKES({"actor", IS_ACTOR}, {"tag", IS_NAME, OPTIONAL, "Only those with it.", &tag_domain}),
     .result = IS_ACTORS, .run = touching, .flags = WANTS_GIVEN},
    {"actors_in", BUILTIN_FUNCTION, "The actors that overlap a box of map pixels, in event order.",
     TAKES({"left", IS_INT}, {"top", IS_INT}, {"width", IS_INT}, {"height", IS_INT},
           {"tag", IS_NAME, OPTIONAL, "Only those with it.", &tag_domain}),
     .result = IS_ACTORS, .run = actors_in, .flags = WANTS_GIVEN},
    {"can_move", BUILTIN_FUNCTION, "Whether the actor could go that many pixels, along x, then y.",
     TAKES({"actor", IS_ACTOR}, {"dx", IS_INT}, {"dy", IS_INT}), .result = IS_BOOL,
     .run = can_move},
};

const Family actor_family = FAMILY("Actors", rows);
