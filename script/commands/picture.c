// Showing, changing and hiding pictures.
#include "script/commands/picture.h"

#include "engine/text/tr.h"
#include "script/commands/handler.h"
#include "script/commands/ranges.h"
#include "script/game/live.h"

#include <string.h>

const Domain anchor_domain = {TR_LATER("anchor"), .words = anchor_names};
static const Domain align_domain = {TR_LATER("alignment"), .words = align_names};

enum { LAYER_MAX = 1000000, ROTATION_MAX_DEGREES = 1000000000 };

// From SHOW_TEXT to SHOW_LIVE_BAR is what a picture can show, one at a time.
typedef enum {
    SHOW_NAME,
    SHOW_TEXT,
    SHOW_LIVE,
    SHOW_IMAGE,
    SHOW_SPRITE,
    SHOW_LINE,
    SHOW_CIRCLE,
    SHOW_PARTICLES,
    SHOW_MINIMAP,
    SHOW_BAR,
    SHOW_LIVE_BAR,
    SHOW_MAX,
    SHOW_LIVE_MAX,
    SHOW_ANIMATION,
    SHOW_CELL,
    SHOW_GRID,
    SHOW_CORNER,
    SHOW_FACING,
    SHOW_THICKNESS,
    SHOW_MARKS,
    SHOW_BOX,
    SHOW_GRADIENT,
    SHOW_TOWARD,
    SHOW_MASK,
    SHOW_WINDOW,
    SHOW_FONT,
    SHOW_SIZE,
    SHOW_COLOR,
    SHOW_OUTLINE,
    SHOW_ALIGN,
    SHOW_AT,
    SHOW_ANCHOR,
    SHOW_ON,
    SHOW_ON_MAP,
    SHOW_LAYER,
    SHOW_WIDTH,
    SHOW_HEIGHT,
    SHOW_SCALE,
    SHOW_SCALE_X,
    SHOW_SCALE_Y,
    SHOW_ROTATION,
    SHOW_OPACITY,
    SHOW_TINT,
    SHOW_BLEND,
    SHOW_FRAMES,
    SHOW_EASE,
    SHOW_WAIT,
    SHOW_GIVEN,
} ShowField;

static const Parameter show_parameters[SHOW_GIVEN] = {
    [SHOW_NAME] = {"show", IS_TEXT, NULL, "The picture's name; `self.life` is this event's own."},
    [SHOW_TEXT] = {"text", IS_MARKUP, OPTIONAL, "Text to show."},
    [SHOW_LIVE] = {"live", IS_LIVE, OPTIONAL, "Text that follows the variables in it."},
    [SHOW_IMAGE] = {"image", IS_NAME, OPTIONAL, "An image file to show.", &image_domain},
    [SHOW_SPRITE] = {"sprite", IS_NAME, OPTIONAL, "A sprite to show.", &sprite_domain},
    [SHOW_LINE] = {"line", IS_PAIR, OPTIONAL,
                   "Shows a line, from `at` to this many pixels right and down."},
    [SHOW_CIRCLE] = {"circle", IS_INT, OPTIONAL, "Shows a circle of this radius, round `at`.",
                     FROM_TO(0, PICTURE_MAX_PX / 2)},
    [SHOW_PARTICLES] = {"particles", IS_NAME, OPTIONAL, "Shows a steady stream of these.",
                        &particles_domain},
    [SHOW_MINIMAP] = {"minimap", IS_INT, OPTIONAL,
                      "Shows the map's walls and the player, with this many pixels to a cell.",
                      FROM_TO(1, MINIMAP_MAX_CELL_PX)},
    [SHOW_THICKNESS] = {"thickness", IS_INT, OPTIONAL,
                        "Of the line, or of the circle's rim; 0 fills the circle.",
                        FROM_TO(0, PICTURE_MAX_PX)},
    [SHOW_MARKS] = {"marks", IS_NAME, OPTIONAL, "The minimap shows the actors with this tag too.",
                    &tag_domain},
    [SHOW_GRADIENT] = {"gradient", IS_NAME, OPTIONAL,
                       "A colour that the line or the circle, or else the box, shades into.",
                       &color_domain},
    [SHOW_TOWARD] = {"toward", IS_NAME, OPTIONAL, "The side that has that colour; `down` at first.",
                     &direction_domain},
    [SHOW_MASK] = {"mask", IS_NAME, OPTIONAL,
                   "An image, stretched over it: it shows only where that is bright.",
                   &image_domain},
    [SHOW_BAR] = {"bar", IS_REAL, OPTIONAL, "Shows a bar, filled this far toward `max`.",
                  EITHER_WAY(TWEEN_MAX)},
    [SHOW_MAX] = {"max", IS_REAL, OPTIONAL, "The value at which the bar is full; 1 at first.",
                  FROM_TO(0, TWEEN_MAX)},
    [SHOW_LIVE_BAR] = {"live_bar", IS_LIVE_REAL, OPTIONAL, "A `bar` that follows its variables."},
    [SHOW_LIVE_MAX] = {"live_max", IS_LIVE_REAL, OPTIONAL, "A `max` that follows its variables."},
    [SHOW_ANIMATION] = {"animation", IS_NAME, OPTIONAL, "Of the sprite.", &animation_domain},
    [SHOW_CELL] = {"cell", IS_INT, OPTIONAL, "One cell of the sprite or the `grid`, from 0."},
    [SHOW_GRID] = {"grid", IS_PAIR, OPTIONAL, "Cuts the image into so many columns and rows."},
    [SHOW_CORNER] = {"corner", IS_INT, OPTIONAL,
                     "Corners of this many pixels keep their size when it is stretched.",
                     FROM_TO(0, IMAGE_MAX_PX)},
    [SHOW_FACING] = {"facing", IS_NAME, OPTIONAL, "Of the sprite.", &direction_domain},
    [SHOW_BOX] = {"box", IS_NAME, OPTIONAL, "A colour to fill it with.", &color_domain},
    [SHOW_WINDOW] = {"window", IS_NAME, OPTIONAL, "A skin, for a window round it.", &skin_domain},
    [SHOW_FONT] = {"font", IS_NAME, OPTIONAL, "Of the text.", &font_domain},
    [SHOW_SIZE] = {"size", IS_INT, OPTIONAL, "Of the text, in pixels; 0 is the font's own.",
                   FROM_TO(0, FONT_MAX_PX)},
    [SHOW_COLOR] = {"color", IS_NAME, OPTIONAL, "Of the text, bar, line, circle or minimap.",
                    &color_domain},
    [SHOW_OUTLINE] = {"outline", IS_NAME, OPTIONAL, "Round the text, bar or box.", &color_domain},
    [SHOW_ALIGN] = {"align", IS_NAME, OPTIONAL, "Of the lines of text.", &align_domain},
    [SHOW_AT] = {"at", IS_PAIR, OPTIONAL, "Where its anchor is, in pixels."},
    [SHOW_ANCHOR] = {"anchor", IS_NAME, OPTIONAL, "The point of it that is at `at`.",
                     &anchor_domain},
    [SHOW_ON] = {"on", IS_ACTOR, OPTIONAL, "It goes with this actor; `at` counts from the feet."},
    [SHOW_ON_MAP] = {"on_map", IS_BOOL, OPTIONAL, "Whether `at` is on the map or on the screen."},
    [SHOW_LAYER] = {"layer", IS_INT, OPTIONAL,
                    "Higher is nearer. Below 0 is behind the map; from 100, over a fade.",
                    EITHER_WAY(LAYER_MAX)},
    [SHOW_WIDTH] = {"width", IS_INT, OPTIONAL, "In pixels; 0 fits what it shows.",
                    FROM_TO(0, PICTURE_MAX_PX)},
    [SHOW_HEIGHT] = {"height", IS_INT, OPTIONAL, "In pixels; 0 fits what it shows.",
                     FROM_TO(0, PICTURE_MAX_PX)},
    [SHOW_SCALE] = {"scale", IS_REAL, OPTIONAL, "Its size, about its anchor; 1 at first.",
                    EITHER_WAY(PICTURE_MAX_SCALE)},
    [SHOW_SCALE_X] = {"scale_x", IS_REAL, OPTIONAL, "Across only. Below 0 it is mirrored.",
                      EITHER_WAY(PICTURE_MAX_SCALE)},
    [SHOW_SCALE_Y] = {"scale_y", IS_REAL, OPTIONAL, "Up and down only.",
                      EITHER_WAY(PICTURE_MAX_SCALE)},
    [SHOW_ROTATION] = {"rotation", IS_REAL, OPTIONAL, "Degrees clockwise, about its anchor.",
                       EITHER_WAY(ROTATION_MAX_DEGREES)},
    [SHOW_OPACITY] = {"opacity", IS_INT, OPTIONAL, "In percent; 0 is unseen.",
                      FROM_TO(0, LOOK_OPAQUE)},
    [SHOW_TINT] = {"tint", IS_NAME, OPTIONAL, "A colour that multiplies it.", &color_domain},
    [SHOW_BLEND] = {"blend", IS_NAME, OPTIONAL, "How it mixes with what is behind.", &blend_domain},
    [SHOW_FRAMES] = FRAMES_PARAMETER("0", TIMED_MAX_FRAMES),
    [SHOW_EASE] = EASE_PARAMETER,
    [SHOW_WAIT] = WAIT_PARAMETER,
};

static bool has(const Value *arguments, ShowField field) {
    return GIVEN(arguments[SHOW_GIVEN], field);
}

bool is_own_picture_name(const char *name) {
    return strcmp(name, "self") == 0 || strncmp(name, "self.", strlen("self.")) == 0;
}

static bool take_name(Game *game, Value text, PictureName *name) {
    bool is_own = is_own_picture_name(text.text->bytes);
    *name = (PictureName){text.text->bytes, is_own ? game->vm.this_actor : NO_OWNER};
    if (is_own && name->owner == NO_ACTOR) {
        vm_fail(&game->vm, "no-event",
                "`%.80s` names an event's own picture, but no event is behind this script",
                name->text);
        return vm_cure(&game->vm, "give the picture a name that does not start with `self`");
    }
    return true;
}

// In this order, so that `scale_x` wins over `scale`.
static const struct {
    ShowField field;
    Track track;
} tracks[] = {
    {SHOW_WIDTH, TRACK_WIDTH},       {SHOW_HEIGHT, TRACK_HEIGHT},   {SHOW_SCALE, TRACK_SCALE_X},
    {SHOW_SCALE, TRACK_SCALE_Y},     {SHOW_SCALE_X, TRACK_SCALE_X}, {SHOW_SCALE_Y, TRACK_SCALE_Y},
    {SHOW_ROTATION, TRACK_ROTATION}, {SHOW_OPACITY, TRACK_OPACITY}, {SHOW_BAR, TRACK_BAR},
    {SHOW_TINT, TRACK_TINT},         {SHOW_COLOR, TRACK_COLOR},     {SHOW_BOX, TRACK_BOX},
    {SHOW_GRADIENT, TRACK_GRADIENT},
};

static void read_tracks(const Value *arguments, PictureChange *change) {
    if (has(arguments, SHOW_LINE)) {
        picture_change_track(change, TRACK_LINE_X, arguments[SHOW_LINE].pair.x);
        picture_change_track(change, TRACK_LINE_Y, arguments[SHOW_LINE].pair.y);
    }
    if (has(arguments, SHOW_CIRCLE)) {
        picture_change_track(change, TRACK_WIDTH, 2.0 * (double)arguments[SHOW_CIRCLE].integer);
        picture_change_track(change, TRACK_HEIGHT, change->tracks[TRACK_WIDTH]);
    }
    for (size_t i = 0; i < COUNT_OF(tracks); i++) {
        if (has(arguments, tracks[i].field)) {
            Value value = arguments[tracks[i].field];
            bool is_real = show_parameters[tracks[i].field].form == IS_REAL;
            picture_change_track(change, tracks[i].track,
                                 is_real ? value.real : (double)value.integer);
        }
    }
    change->tracks[TRACK_OPACITY] /= LOOK_OPAQUE; // The stage counts it from 0 to 1.
}

static bool fail_for_both(Game *game, ShowField first, ShowField second) {
    vm_fail(&game->vm, "conflicting-keys", "a picture cannot have both `%s` and `%s`",
            show_parameters[first].name, show_parameters[second].name);
    return vm_cure(&game->vm, "leave one out, or show two pictures");
}

static bool read_place(Game *game, const Value *arguments, PictureChange *change) {
    if (has(arguments, SHOW_AT)) {
        Point at = arguments[SHOW_AT].pair;
        if (!require_position(game, "at", at.x) || !require_position(game, "at", at.y)) {
            return false;
        }
        picture_change_track(change, TRACK_X, at.x);
        picture_change_track(change, TRACK_Y, at.y);
    }
    if (has(arguments, SHOW_ON) && has(arguments, SHOW_ON_MAP)) {
        return fail_for_both(game, SHOW_ON, SHOW_ON_MAP);
    }
    if (has(arguments, SHOW_ON)) {
        change->given |= GIVES(GIVEN_ON);
        change->on = ON_ACTOR;
        change->actor = arguments[SHOW_ON].integer;
        return event_use(game, change->actor);
    }
    if (has(arguments, SHOW_ON_MAP)) {
        change->given |= GIVES(GIVEN_ON);
        change->on = arguments[SHOW_ON_MAP].integer ? ON_MAP : ON_SCREEN;
    }
    return true;
}

static bool shows_one_thing(Game *game, const Value *arguments) {
    for (ShowField first = SHOW_TEXT; first < SHOW_LIVE_BAR; first++) {
        for (ShowField second = first + 1; has(arguments, first) && second <= SHOW_LIVE_BAR;
             second++) {
            if (has(arguments, second)) {
                return fail_for_both(game, first, second);
            }
        }
    }
    return !has(arguments, SHOW_MAX) || !has(arguments, SHOW_LIVE_MAX) ||
           fail_for_both(game, SHOW_MAX, SHOW_LIVE_MAX);
}

bool require_sprite_animation(Game *game, int32_t sprite, int32_t animation) {
    const Art *art = &game->content->art;
    if (sprite == NO_SPRITE || animation == NO_ANIMATION ||
        sprite_find_animation(&art->sprites.items[sprite], animation)) {
        return true;
    }
    vm_fail(&game->vm, "unknown-animation", "the sprite `%s` has no animation named `%s`",
            art->sprite_names.names.items[sprite], art->animation_names.names.items[animation]);
    return vm_cure(&game->vm, "add it to the sprite's `animations`");
}

static bool fits_grid(Game *game, const Value *arguments) {
    Point grid = arguments[SHOW_GRID].pair;
    return !has(arguments, SHOW_GRID) || (require_int(game, "grid", grid.x, 1, IMAGE_MAX_PX) &&
                                          require_int(game, "grid", grid.y, 1, IMAGE_MAX_PX));
}

static bool fits_sprite(Game *game, PictureName name, const Value *arguments) {
    if (!has(arguments, SHOW_CELL) && !has(arguments, SHOW_ANIMATION)) {
        return true;
    }
    const Picture *shown = stage_find_picture(&game->stage, name);
    if (!has(arguments, SHOW_SPRITE) && !has(arguments, SHOW_ANIMATION)) {
        Point grid = has(arguments, SHOW_GRID) || !shown ? arguments[SHOW_GRID].pair : shown->grid;
        bool is_image = has(arguments, SHOW_IMAGE) || (shown && shown->shows == SHOWS_IMAGE);
        if (is_image && grid.x > 0) {
            return require_int(game, "cell", arguments[SHOW_CELL].integer, 0, grid.x * grid.y - 1);
        }
    }
    int32_t sprite = shown ? shown->sprite : NO_SPRITE;
    if (has(arguments, SHOW_SPRITE)) {
        sprite = (int32_t)arguments[SHOW_SPRITE].integer;
    } else if (sprite == NO_SPRITE) {
        vm_fail(&game->vm, "no-sprite",
                "this picture has no sprite to take a cell or an animation from");
        return vm_cure(&game->vm, "add `sprite:`");
    }
    if (has(arguments, SHOW_CELL) && sprite != NO_SPRITE) {
        return require_int(game, "cell", arguments[SHOW_CELL].integer, 0,
                           sprite_cell_count(&game->content->art.sprites.items[sprite]) - 1);
    }
    return require_sprite_animation(game, sprite, (int32_t)arguments[SHOW_ANIMATION].integer);
}

static int64_t live_key(const Value *arguments, ShowField field) {
    return has(arguments, field) ? arguments[field].integer : NOT_LIVE;
}

// The fields that take effect at once, whatever `frames` is.
static PictureChange read_steady_fields(const Value *arguments) {
    static const Given givens[SHOW_GIVEN] = {
        [SHOW_TEXT] = GIVEN_TEXT,           [SHOW_LIVE] = GIVEN_TEXT,
        [SHOW_IMAGE] = GIVEN_IMAGE,         [SHOW_SPRITE] = GIVEN_SPRITE,
        [SHOW_MAX] = GIVEN_BAR_MAX,         [SHOW_ANIMATION] = GIVEN_ANIMATION,
        [SHOW_CELL] = GIVEN_CELL,           [SHOW_FACING] = GIVEN_FACING,
        [SHOW_WINDOW] = GIVEN_WINDOW,       [SHOW_FONT] = GIVEN_FONT,
        [SHOW_OUTLINE] = GIVEN_OUTLINE,     [SHOW_ALIGN] = GIVEN_ALIGN,
        [SHOW_ANCHOR] = GIVEN_ANCHOR,       [SHOW_LAYER] = GIVEN_LAYER,
        [SHOW_BLEND] = GIVEN_BLEND,         [SHOW_LIVE_MAX] = GIVEN_BAR_MAX,
        [SHOW_GRID] = GIVEN_GRID,           [SHOW_CORNER] = GIVEN_CORNER,
        [SHOW_SIZE] = GIVEN_TEXT_SIZE,      [SHOW_CIRCLE] = GIVEN_CIRCLE,
        [SHOW_PARTICLES] = GIVEN_PARTICLES, [SHOW_MINIMAP] = GIVEN_MINIMAP,
        [SHOW_THICKNESS] = GIVEN_THICKNESS, [SHOW_MARKS] = GIVEN_MARKS,
        [SHOW_TOWARD] = GIVEN_TOWARD,       [SHOW_MASK] = GIVEN_MASK,
    };
    PictureChange change = {
        .pace = {(int32_t)arguments[SHOW_FRAMES].integer, (Ease)arguments[SHOW_EASE].integer},
        .text = has(arguments, SHOW_TEXT) ? arguments[SHOW_TEXT].text->bytes : "",
        .live = {live_key(arguments, SHOW_LIVE), live_key(arguments, SHOW_LIVE_BAR),
                 live_key(arguments, SHOW_LIVE_MAX)},
        .image = (int32_t)arguments[SHOW_IMAGE].integer,
        .sprite = (int32_t)arguments[SHOW_SPRITE].integer,
        .animation = (int32_t)arguments[SHOW_ANIMATION].integer,
        .cell = (int32_t)arguments[SHOW_CELL].integer,
        .facing = (Direction)arguments[SHOW_FACING].integer,
        .bar_max = arguments[SHOW_MAX].real,
        .window = (int32_t)arguments[SHOW_WINDOW].integer,
        .font = (int32_t)arguments[SHOW_FONT].integer,
        .text_size_px = (int32_t)arguments[SHOW_SIZE].integer,
        .outline = (Color)arguments[SHOW_OUTLINE].integer,
        .grid = arguments[SHOW_GRID].pair,
        .corner_px = (int32_t)arguments[SHOW_CORNER].integer,
        .anchor = (Anchor)arguments[SHOW_ANCHOR].integer,
        .align = (Align)arguments[SHOW_ALIGN].integer,
        .blend = (Blend)arguments[SHOW_BLEND].integer,
        .layer = (int32_t)arguments[SHOW_LAYER].integer,
        .figure.mask = (int32_t)arguments[SHOW_MASK].integer,
        .figure.particles = (int32_t)arguments[SHOW_PARTICLES].integer,
        .figure.thickness_px = (int32_t)arguments[SHOW_THICKNESS].integer,
        .figure.toward = (Direction)arguments[SHOW_TOWARD].integer,
        .figure.minimap_cell_px = (int32_t)arguments[SHOW_MINIMAP].integer,
        .figure.marks = (int32_t)arguments[SHOW_MARKS].integer,
    };
    for (ShowField field = 0; field < SHOW_GIVEN; field++) {
        change.given |= has(arguments, field) && givens[field] ? GIVES(givens[field]) : 0;
    }
    return change;
}

static HANDLER(show) {
    PictureChange change = read_steady_fields(arguments);
    PictureName name;
    if (!take_name(game, arguments[SHOW_NAME], &name) || !shows_one_thing(game, arguments) ||
        !fits_grid(game, arguments) || !fits_sprite(game, name, arguments) ||
        !read_place(game, arguments, &change) ||
        (has(arguments, SHOW_TEXT) && !spend_work(game, arguments[SHOW_TEXT].text->length / 8))) {
        return false;
    }
    read_tracks(arguments, &change);
    wait_if_asked(game, arguments[SHOW_FRAMES], arguments[SHOW_WAIT]);
    if (has(arguments, SHOW_LIVE_BAR)) {
        picture_change_track(&change, TRACK_BAR,
                             live_real_now(game, change.live.bar, name.owner, 0));
    }
    change.bar_max = live_real_now(game, change.live.bar_max, name.owner, change.bar_max);
    Text *live = live_text_now(game, change.live.text, name.owner);
    if (live) {
        change.text = live->bytes;
    }
    const char *error = stage_show(&game->stage, name, &change);
    if (live) {
        heap_release(&game->vm.heap, &live->object);
    }
    return !error || vm_fail(&game->vm, "picture-refused", "%s", error);
}

enum { HIDE_NAME, HIDE_FRAMES, HIDE_EASE, HIDE_WAIT, HIDE_GIVEN };

static HANDLER(hide) {
    wait_if_asked(game, arguments[HIDE_FRAMES], arguments[HIDE_WAIT]);
    Pace pace = {(int32_t)arguments[HIDE_FRAMES].integer, (Ease)arguments[HIDE_EASE].integer};
    if (!GIVEN(arguments[HIDE_GIVEN], HIDE_NAME)) {
        stage_hide_all(&game->stage, pace);
        return true;
    }
    PictureName name;
    if (!take_name(game, arguments[HIDE_NAME], &name)) {
        return false;
    }
    if (arguments[HIDE_NAME].text->length <= PICTURE_MAX_NAME_BYTES) {
        Buffer *group = &game->scratch.text;
        buffer_truncate(group, 0);
        buffer_format(group, "%s.", name.text);
        stage_hide(&game->stage, name, false, pace);
        stage_hide(&game->stage, (PictureName){group->bytes, name.owner}, true, pace);
    }
    return true;
}

static HANDLER(is_shown) {
    PictureName name;
    if (!take_name(game, arguments[0], &name)) {
        return false;
    }
    result->integer = stage_find_picture(&game->stage, name) != NULL;
    return true;
}

static HANDLER(measure) {
    PictureName name;
    if (!take_name(game, arguments[0], &name)) {
        return false;
    }
    const Picture *picture = stage_find_picture(&game->stage, name);
    if (!picture) {
        vm_fail(&game->vm, "unknown-picture", "no picture named `%.80s` is shown", name.text);
        return vm_cure(&game->vm, "`show` it first, or ask `shown(...)`");
    }
    Point size = picture_size_px(&game->stage, picture);
    result->integer = arguments[1].integer == AXIS_X ? size.x : size.y;
    return spend_work(game, picture->text ? (int64_t)strlen(picture->text) : 0);
}

static const Parameter a_name[] = {{"name", IS_TEXT}};

static const Builtin rows[] = {
    {"show", BUILTIN_COMMAND, "Makes a picture, or changes the fields that are given of one.",
     TAKES_ALL(show_parameters), .run = show, .flags = CHANGES | WAITS | WANTS_GIVEN},
    {"hide", BUILTIN_COMMAND, "Takes pictures away.",
     TAKES({"hide", IS_TEXT, OPTIONAL,
            "A name: `menu` hides `menu.title` too. With none, all are hidden."},
           FRAMES_PARAMETER("0", TIMED_MAX_FRAMES), EASE_PARAMETER, WAIT_PARAMETER),
     .run = hide, .flags = CHANGES | WAITS | WANTS_GIVEN},
    {"shown", BUILTIN_FUNCTION, "Whether a picture of that name is shown.", TAKES_ALL(a_name),
     .result = IS_BOOL, .run = is_shown},
    {"picture_width", BUILTIN_FUNCTION, "In pixels, before `scale`.", TAKES_ALL(a_name),
     .result = IS_INT, .run = measure, .flags = WANTS_VARIANT, .variant = AXIS_X},
    {"picture_height", BUILTIN_FUNCTION, "In pixels, before `scale`.", TAKES_ALL(a_name),
     .result = IS_INT, .run = measure, .flags = WANTS_VARIANT, .variant = AXIS_Y},
};

const Family picture_family = FAMILY("Pictures", rows);
