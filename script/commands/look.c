// How an actor is drawn.
#include "engine/art/paint.h"
#include "engine/text/tr.h"
#include "script/commands/handler.h"
#include "script/commands/ranges.h"
#include "script/game/values.h"

static const Domain layer_domain = {TR_LATER("layer"), .words = look_layer_names};
static const Domain pose_domain = {TR_LATER("pose"), .words = pose_names};

typedef enum {
    PART_SPRITE,
    PART_VISIBLE,
    PART_SCALE,
    PART_SCALE_X,
    PART_SCALE_Y,
    PART_ROTATION,
    PART_OPACITY,
    PART_TINT,
    PART_BLEND,
    PART_LIGHT,
    PART_LIGHT_SIZE,
    PART_LAYER,
    PART_ANIMATION,
    PART_POSE,
} Part;

static const char *animation_name(const Game *game, const Animation *animation) {
    return animation ? game->content->art.animation_names.names.items[animation->name] : "";
}

static const Animation *playing_animation(const Game *game, const Actor *actor) {
    return look_animation(&actor->look, &game->content->art, actor->facing, game->frame);
}

static HANDLER(get_part) {
    const Actor *actor = event_use(game, arguments[0].integer);
    if (!actor) {
        return false;
    }
    const Look *look = &actor->look;
    switch ((Part)arguments[1].integer) {
    case PART_SPRITE:
        buffer_truncate(&game->scratch.text, 0);
        look_format_sprite(look, &game->content->art, &game->scratch.text);
        return give_text(game, buffer_text(&game->scratch.text), result);
    case PART_VISIBLE:
        result->integer = look->visible;
        return true;
    case PART_SCALE:
        result->real = (double)look->scale / LOOK_SCALE_ONE;
        return true;
    case PART_OPACITY:
        result->integer = (uint8_t)look->opacity;
        return true;
    case PART_SCALE_X:
        result->real = (double)look->scale_x / LOOK_THOUSAND;
        return true;
    case PART_SCALE_Y:
        result->real = (double)look->scale_y / LOOK_THOUSAND;
        return true;
    case PART_ROTATION:
        result->real = (double)look->rotation / LOOK_THOUSAND;
        return true;
    case PART_TINT:
        buffer_truncate(&game->scratch.text, 0);
        color_format(look->tint, &game->scratch.text);
        return give_text(game, buffer_text(&game->scratch.text), result);
    case PART_BLEND:
        return give_text(game, blend_names[look->blend], result);
    case PART_LIGHT:
        return give_text(
            game,
            look->light == NO_LIGHT ? "" : game->content->art.light_names.names.items[look->light],
            result);
    case PART_LIGHT_SIZE:
        result->integer = look->light_percent;
        return true;
    case PART_LAYER:
        return give_text(game, look_layer_names[look->layer], result);
    case PART_ANIMATION:
        return give_text(game, animation_name(game, playing_animation(game, actor)), result);
    default:
        return give_text(game, pose_names[actor->pose], result);
    }
}

static bool set_sprite(Game *game, Look *look, const char *name) {
    if (look_set_sprite(look, &game->content->art, name)) {
        return true;
    }
    vm_fail(&game->vm, "unknown-name", "no sprite is named `%.80s`", name);
    const char *near = domain_suggest(&sprite_domain, game->content, "", name);
    return near ? vm_cure(&game->vm, "did you mean `%s`?", near)
                : vm_cure(&game->vm, "give a sprite's name, a colour, or \"\" for nothing");
}

static const Animation *find_animation(const Game *game, const Actor *actor, int32_t name) {
    if (actor->look.sprite == NO_SPRITE) {
        return NULL;
    }
    return sprite_find_animation(&game->content->art.sprites.items[actor->look.sprite], name);
}

// NULL, with the VM's fault set, if the actor's sprite lacks it.
static const Animation *require_animation(Game *game, const Actor *actor, int32_t name) {
    const Animation *animation = find_animation(game, actor, name);
    if (!animation) {
        const Event *event = game_event(game, world_id_of(&game->world, actor));
        vm_fail(&game->vm, "unknown-animation", "the sprite of `%s` has no animation named `%s`",
                event_name(event), game->content->art.animation_names.names.items[name]);
        vm_cure(&game->vm, "add it to the sprite's `animations`, or ask `has_animation` first");
    }
    return animation;
}

// Setting the one that is showing does not start it again, so a loop can set it in every frame.
static bool set_animation(Game *game, Actor *actor, int32_t name) {
    if (name != NO_ANIMATION && !require_animation(game, actor, name)) {
        return false;
    }
    if (actor->look.animation != name || actor->look.plays_once) {
        look_play(&actor->look, name, false, game->frame);
    }
    return true;
}

static Look reshaped(Look look, Part part, double value) {
    if (part == PART_SCALE) {
        look.scale = real_round(value * LOOK_SCALE_ONE);
    } else if (part == PART_ROTATION) {
        look.rotation = real_round(value * LOOK_THOUSAND);
    } else {
        *(part == PART_SCALE_X ? &look.scale_x : &look.scale_y) =
            (int16_t)real_round(value * LOOK_THOUSAND);
    }
    return look;
}

static HANDLER(set_part) {
    Actor *actor = event_use(game, arguments[0].integer);
    if (!actor) {
        return false;
    }
    Look *look = &actor->look;
    Value value = arguments[1];
    switch ((Part)arguments[2].integer) {
    case PART_SPRITE:
        return set_sprite(game, look, value.text->bytes);
    case PART_VISIBLE:
        look->visible = value.integer;
        return true;
    case PART_SCALE:
    case PART_SCALE_X:
    case PART_SCALE_Y:
    case PART_ROTATION:
        actor_set_look(&game->world, actor,
                       reshaped(*look, (Part)arguments[2].integer, value.real));
        return true;
    case PART_TINT:
        look->tint = value.integer == COLOR_CLEAR ? COLOR_WHITE : (Color)value.integer;
        return true;
    case PART_BLEND:
        look->blend = (uint8_t)value.integer;
        return true;
    case PART_LIGHT:
        look->light = (int16_t)value.integer;
        return true;
    case PART_LIGHT_SIZE:
        look->light_percent = (uint8_t)value.integer;
        return true;
    case PART_OPACITY:
        look->opacity = (int8_t)value.integer;
        return true;
    case PART_LAYER:
        look->layer = (uint8_t)value.integer;
        return true;
    default:
        return set_animation(game, actor, (int32_t)value.integer);
    }
}

static HANDLER(has_animation) {
    const Actor *actor = event_use(game, arguments[0].integer);
    int32_t name = name_table_find(&game->content->art.animation_names, arguments[1].text->bytes);
    result->integer = actor && find_animation(game, actor, name);
    return actor;
}

static HANDLER(animate) {
    int32_t name = (int32_t)arguments[0].integer;
    Actor *actor = event_use(game, arguments[1].integer);
    if (!actor) {
        return false;
    }
    if (name != NO_ANIMATION) {
        const Animation *animation = require_animation(game, actor, name);
        if (!animation) {
            return false;
        }
        if (arguments[2].integer) {
            script_wait_frames(game, animation_frames(animation, actor->facing));
        }
    }
    look_play(&actor->look, name, true, game->frame);
    return true;
}

#define PART_ROW(name, part, doc) \
    name, BUILTIN_PROPERTY, doc, .run = get_part, .flags = WANTS_VARIANT, .variant = (part)

static const Builtin rows[] = {
    {PART_ROW("sprite", PART_SPRITE, "A sprite's name, a colour for a plain box, or \"\"."),
     .result = IS_LOOK, .set = set_part},
    {PART_ROW("visible", PART_VISIBLE, "Whether it is drawn. It blocks and touches all the same."),
     .result = IS_BOOL, .set = set_part},
    {PART_ROW("scale", PART_SCALE, "The size of its picture, about its feet; 1.0 at first."),
     .result = IS_REAL, .set = set_part, FROM_TO(0, LOOK_SCALE_MAX / LOOK_SCALE_ONE)},
    {PART_ROW("scale_x", PART_SCALE_X, "Across only, on top of `scale`. Below 0 it is mirrored."),
     .result = IS_REAL, .set = set_part, EITHER_WAY(LOOK_MAX_STRETCH)},
    {PART_ROW("scale_y", PART_SCALE_Y, "Up and down only."), .result = IS_REAL, .set = set_part,
     EITHER_WAY(LOOK_MAX_STRETCH)},
    {PART_ROW("rotation", PART_ROTATION, "Degrees clockwise, about the middle of its picture."),
     .result = IS_REAL, .set = set_part, EITHER_WAY(LOOK_MAX_DEGREES)},
    {PART_ROW("tint", PART_TINT, "A colour that multiplies it; \"#ffffff\" at first."),
     .result = IS_NAME, .result_domain = &color_domain, .set = set_part},
    {PART_ROW("blend", PART_BLEND, "How it mixes with what is behind."), .result = IS_NAME,
     .result_domain = &blend_domain, .set = set_part},
    {PART_ROW("light", PART_LIGHT, "The light that it carries, or \"\"."), .result = IS_NAME,
     .result_domain = &light_domain, .set = set_part},
    {PART_ROW("light_size", PART_LIGHT_SIZE, "How far that reaches, in percent of its `radius`."),
     .result = IS_INT, .set = set_part, FROM_TO(0, LIGHT_MAX_PERCENT)},
    {PART_ROW("opacity", PART_OPACITY, "In percent; 0 is unseen."), .result = IS_INT,
     .set = set_part, FROM_TO(0, LOOK_OPAQUE)},
    {PART_ROW("layer", PART_LAYER, "Drawn \"below\", \"with\" or \"above\" the other actors."),
     .result = IS_NAME, .result_domain = &layer_domain, .set = set_part},
    {PART_ROW("animation", PART_ANIMATION, "What it shows in place of its pose, or \"\"."),
     .result = IS_NAME, .result_domain = &animation_domain, .set = set_part},
    {PART_ROW("pose", PART_POSE,
              "\"idle\", \"walk\", \"jump\", \"fall\", \"climb\", \"wall_slide\" or \"dash\"."),
     .result = IS_NAME, .result_domain = &pose_domain},
    {"has_animation", BUILTIN_FUNCTION, "Whether the actor's sprite has that animation.",
     TAKES({"actor", IS_ACTOR}, {"name", IS_TEXT}), .result = IS_BOOL, .run = has_animation},
    {"animate", BUILTIN_COMMAND, "Plays an animation once; then the actor's pose comes back.",
     TAKES({"animate", IS_NAME, NULL, "One of its sprite's animations.", &animation_domain},
           {"on", IS_ACTOR, "this", "The actor that plays it."}, WAIT_PARAMETER),
     .run = animate, .flags = CHANGES | WAITS},
};

const Family look_family = FAMILY("An actor's look", rows);
