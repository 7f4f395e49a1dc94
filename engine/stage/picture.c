#include "engine/stage/picture.h"

#include "engine/containers/memory.h"
#include "engine/stage/parts.h"
#include "engine/stage/picture_layout.h"
#include "engine/text/tr.h"

#include <string.h>

const char *const anchor_names[] = {"top_left",     "top",   "top_right",   "left",
                                    "center",       "right", "bottom_left", "bottom",
                                    "bottom_right", NULL};
const char *const align_names[] = {"left", "center", "right", NULL};

static const Point bar_size_px = {48, 6};
static const LiveKeys none_live = {NOT_LIVE, NOT_LIVE, NOT_LIVE};

Point anchor_point(Anchor anchor, Point size) {
    return (Point){size.x * ((int32_t)anchor % 3) / 2, size.y * ((int32_t)anchor / 3) / 2};
}

static int compare_name(const Picture *picture, PictureName name, size_t most_bytes) {
    if (picture->owner != name.owner) {
        return picture->owner < name.owner ? -1 : 1;
    }
    return strncmp(picture->name, name.text, most_bytes);
}

// The first picture whose name does not come before `name`.
static int32_t find_place(const Pictures *pictures, PictureName name) {
    size_t name_bytes = strlen(name.text) + 1;
    int32_t low = 0;
    int32_t high = pictures->by_name.count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (compare_name(pictures->by_name.items[middle], name, name_bytes) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static Picture *find(const Pictures *pictures, PictureName name) {
    int32_t place = find_place(pictures, name);
    Picture *picture = place < pictures->by_name.count ? pictures->by_name.items[place] : NULL;
    return picture && compare_name(picture, name, strlen(name.text) + 1) == 0 ? picture : NULL;
}

static void make_blank(Picture *picture) {
    free(picture->text);
    *picture = (Picture){
        .name = picture->name,
        .owner = picture->owner,
        .on = picture->owner == NO_OWNER ? ON_SCREEN : ON_ACTOR,
        .actor = picture->owner,
        .live = none_live,
        .image = NO_IMAGE,
        .sprite = NO_SPRITE,
        .animation = NO_ANIMATION,
        .cell = NO_CELL,
        .bar_max = 1,
        .window = NO_SKIN,
        .font = NOT_FOUND,
        .figure = plain_figure,
    };
    for (Track track = 0; track < TRACK_COUNT; track++) {
        picture->tracks[track] = tween_still(track_rows[track].fallback);
    }
}

Picture *pictures_add(Pictures *pictures, PictureName name) {
    Picture *picture = find(pictures, name);
    if (picture) {
        return picture;
    }
    picture = memory_new(1, sizeof *picture);
    picture->name = memory_copy_text(name.text);
    picture->owner = name.owner;
    make_blank(picture);

    int32_t place = find_place(pictures, name);
    ARRAY_PUSH(&pictures->by_name, picture);
    Picture **items = pictures->by_name.items;
    size_t moved = (size_t)(pictures->by_name.count - 1 - place);
    memmove(items + place + 1, items + place, moved * sizeof(Picture *));
    items[place] = picture;
    return picture;
}

static void picture_free(Picture *picture) {
    free(picture->name);
    free(picture->text);
    free(picture);
}

// Removes the pictures from `first` up to `end` that have finished fading out.
static void sweep(Pictures *pictures, int32_t first, int32_t end, int64_t frame) {
    if (first == end) {
        return;
    }
    Picture **items = pictures->by_name.items;
    int32_t kept = first;
    for (int32_t i = first; i < end; i++) {
        int64_t gone_frame = items[i]->gone_frame;
        if (gone_frame != 0 && gone_frame <= frame) {
            picture_free(items[i]);
            continue;
        }
        if (gone_frame != 0 &&
            (!pictures->next_gone_frame || gone_frame < pictures->next_gone_frame)) {
            pictures->next_gone_frame = gone_frame;
        }
        items[kept++] = items[i];
    }
    memmove(items + kept, items + end, (size_t)(pictures->by_name.count - end) * sizeof(Picture *));
    pictures->by_name.count -= end - kept;
}

void pictures_step(Pictures *pictures, int64_t frame) {
    if (pictures->next_gone_frame != 0 && pictures->next_gone_frame <= frame) {
        pictures->next_gone_frame = 0;
        sweep(pictures, 0, pictures->by_name.count, frame);
    }
}

void pictures_free(Pictures *pictures) {
    for (int32_t i = 0; i < pictures->by_name.count; i++) {
        picture_free(pictures->by_name.items[i]);
    }
    ARRAY_FREE(&pictures->by_name);
}

static void begin_going(Picture *picture, Pace pace, int64_t frame) {
    enum { ALREADY = -1 }; // A `gone_frame` in the past; 0 would mean "not going".
    if (pace.frames <= 0) {
        picture->gone_frame = ALREADY;
    } else if (picture->gone_frame == 0) {
        picture->gone_frame = frame + pace.frames;
        picture->live = none_live;
        tween_start(&picture->tracks[TRACK_OPACITY], 0, pace, frame);
    }
}

void stage_hide(Stage *stage, PictureName name, bool as_prefix, Pace pace) {
    Pictures *pictures = &stage->pictures;
    size_t compared_bytes = strlen(name.text) + (as_prefix ? 0 : 1);
    int32_t first = find_place(pictures, name);
    int32_t end = first;
    while (end < pictures->by_name.count &&
           compare_name(pictures->by_name.items[end], name, compared_bytes) == 0) {
        begin_going(pictures->by_name.items[end++], pace, stage->frame);
    }
    sweep(pictures, first, end, stage->frame);
}

void stage_hide_all(Stage *stage, Pace pace) {
    Pictures *pictures = &stage->pictures;
    for (int32_t i = 0; i < pictures->by_name.count; i++) {
        begin_going(pictures->by_name.items[i], pace, stage->frame);
    }
    sweep(pictures, 0, pictures->by_name.count, stage->frame);
}

void pictures_leave_map(Stage *stage, int64_t kept_actor) {
    Pictures *pictures = &stage->pictures;
    for (int32_t i = 0; i < pictures->by_name.count; i++) {
        Picture *picture = pictures->by_name.items[i];
        bool is_on_other = picture->on == ON_ACTOR && picture->actor != kept_actor;
        bool is_of_other = picture->owner != NO_OWNER && picture->owner != kept_actor;
        if (picture->on == ON_MAP || is_on_other || is_of_other) {
            begin_going(picture, (Pace){0}, stage->frame);
        }
    }
    sweep(pictures, 0, pictures->by_name.count, stage->frame);
}

const Picture *stage_find_picture(const Stage *stage, PictureName name) {
    const Picture *picture = find(&stage->pictures, name);
    return picture && picture->gone_frame == 0 ? picture : NULL;
}

const char *picture_set_text(Picture *picture, const char *text) {
    if (picture->text && text && strcmp(picture->text, text) == 0) {
        return NULL;
    }
    const char *error = stage_check_text(text);
    if (!error) {
        free(picture->text);
        picture->text = stage_copy_text(text);
    }
    return error;
}

static void change_sprite(const Stage *stage, Picture *picture, const PictureChange *change) {
    if (change->given & GIVES(GIVEN_SPRITE)) {
        picture->shows = SHOWS_SPRITE;
        picture->sprite = change->sprite;
    }
    if (change->given & GIVES(GIVEN_FACING)) {
        picture->facing = change->facing;
    }
    if (change->given & GIVES(GIVEN_CELL)) {
        picture->cell = (int32_t)int_max(change->cell, 0);
        picture->animation = NO_ANIMATION;
    }
    if (change->given & GIVES(GIVEN_ANIMATION)) {
        const Animation *playing = picture_animation(stage, picture);
        if (!playing || !playing->loops || playing->name != change->animation) {
            picture->animation_start = stage->frame;
        }
        picture->animation = change->animation;
        picture->cell = NO_CELL;
    }
}

static void change_figure(const Stage *stage, Picture *picture, const PictureChange *change) {
    uint64_t given = change->given;
    PictureFigure *figure = &picture->figure;
    if (given & GIVES(TRACK_LINE_X)) {
        picture->shows = SHOWS_LINE;
    }
    if (given & GIVES(GIVEN_CIRCLE)) {
        picture->shows = SHOWS_CIRCLE;
    }
    if (given & GIVES(GIVEN_PARTICLES)) {
        if (picture->shows != SHOWS_PARTICLES || figure->particles != change->figure.particles) {
            picture->animation_start = stage->frame;
        }
        picture->shows = SHOWS_PARTICLES;
        figure->particles = change->figure.particles;
    }
    if (given & GIVES(GIVEN_MINIMAP)) {
        picture->shows = SHOWS_MINIMAP;
        figure->minimap_cell_px = change->figure.minimap_cell_px;
    }
    figure->has_gradient |= (given & GIVES(TRACK_GRADIENT)) != 0;
    figure->mask = given & GIVES(GIVEN_MASK) ? change->figure.mask : figure->mask;
    figure->thickness_px =
        given & GIVES(GIVEN_THICKNESS) ? change->figure.thickness_px : figure->thickness_px;
    figure->toward = given & GIVES(GIVEN_TOWARD) ? change->figure.toward : figure->toward;
    figure->marks = given & GIVES(GIVEN_MARKS) ? change->figure.marks : figure->marks;
}

static void change_content(const Stage *stage, Picture *picture, const PictureChange *change) {
    change_figure(stage, picture, change);
    change_sprite(stage, picture, change);
    if (change->given & GIVES(GIVEN_IMAGE)) {
        if (change->image != picture->image && change->image != NO_IMAGE &&
            stage->art->images.items[change->image].frame_count > 1) {
            picture->animation_start = stage->frame;
        }
        picture->shows = SHOWS_IMAGE;
        picture->image = change->image;
    }
    if (change->given & GIVES(GIVEN_GRID)) {
        picture->grid = change->grid;
    }
    if (change->given & GIVES(TRACK_BAR)) {
        picture->shows = SHOWS_BAR;
        picture->live.bar = change->live.bar;
    }
    if (change->given & GIVES(GIVEN_BAR_MAX)) {
        picture->bar_max = real_clamp(change->bar_max, 0, TWEEN_MAX);
        picture->live.bar_max = change->live.bar_max;
    }
    if (change->given & GIVES(GIVEN_TEXT)) {
        picture->shows = SHOWS_TEXT;
        picture->live.text = change->live.text;
        picture_set_text(picture, change->text);
    }
    if (picture->shows != SHOWS_TEXT) {
        picture->live.text = NOT_LIVE;
        picture_set_text(picture, NULL);
    }
    if (picture->shows != SHOWS_BAR) {
        picture->live.bar = NOT_LIVE;
    }
}

static void change_style(Picture *picture, const PictureChange *change) {
    uint64_t given = change->given;
    picture->window = given & GIVES(GIVEN_WINDOW) ? change->window : picture->window;
    picture->corner_px = given & GIVES(GIVEN_CORNER) ? change->corner_px : picture->corner_px;
    picture->font = given & GIVES(GIVEN_FONT) ? change->font : picture->font;
    picture->text_size_px =
        given & GIVES(GIVEN_TEXT_SIZE) ? change->text_size_px : picture->text_size_px;
    picture->outline = given & GIVES(GIVEN_OUTLINE) ? change->outline : picture->outline;
    picture->anchor = given & GIVES(GIVEN_ANCHOR) ? change->anchor : picture->anchor;
    picture->align = given & GIVES(GIVEN_ALIGN) ? change->align : picture->align;
    picture->blend = given & GIVES(GIVEN_BLEND) ? change->blend : picture->blend;
    picture->layer = given & GIVES(GIVEN_LAYER) ? change->layer : picture->layer;
    if (given & GIVES(GIVEN_ON)) {
        picture->on = change->on;
        picture->actor = change->on == ON_ACTOR ? change->actor : 0;
    }
}

static void set_tracks(Picture *picture, Track x_track, Point value) {
    picture->tracks[x_track] = tween_still(value.x);
    picture->tracks[x_track + 1] = tween_still(value.y);
}

// Gives an automatic size or colour its present value, so that a tween can start from it.
static void pin_track(const Stage *stage, Picture *picture, Track track) {
    Tween *tween = &picture->tracks[track];
    if (track == TRACK_COLOR && !picture->colored) {
        *tween = tween_still(picture_ink(stage, picture).color);
        picture->colored = true;
    } else if ((track == TRACK_WIDTH || track == TRACK_HEIGHT) && tween->to == 0 &&
               tween->from == 0) {
        Point size = picture_size_px(stage, picture);
        *tween = tween_still(track == TRACK_WIDTH ? size.x : size.y);
    }
}

static void change_tracks(const Stage *stage, Picture *picture, const PictureChange *change,
                          Pace pace) {
    for (Track track = 0; track < TRACK_COUNT; track++) {
        if (!(change->given & GIVES(track))) {
            continue;
        }
        const TrackRow *row = &track_rows[track];
        double value = real_clamp(change->tracks[track], (double)row->low, (double)row->high);
        if (track == TRACK_COLOR || (pace.frames > 0 && value != 0)) {
            pin_track(stage, picture, track);
        }
        if (track >= TRACK_TINT) {
            tween_start_color(&picture->tracks[track], (Color)value, pace, stage->frame);
        } else {
            tween_start(&picture->tracks[track], value, pace, stage->frame);
        }
    }
}

static void start_picture(Stage *stage, Picture *picture, const PictureChange *change) {
    Point screen_px = stage->art->screen_px;
    picture->serial = stage->pictures.next_serial++;
    picture->animation_start = stage->frame;
    if (picture->shows == SHOWS_CIRCLE && !(change->given & GIVES(GIVEN_ANCHOR))) {
        picture->anchor = ANCHOR_CENTER;
    }
    if (picture->on == ON_SCREEN) {
        set_tracks(picture, TRACK_X, anchor_point(picture->anchor, screen_px));
    }
    bool has_ground = change->given & (GIVES(TRACK_BOX) | GIVES(GIVEN_WINDOW));
    if (picture->shows == SHOWS_BAR) {
        set_tracks(picture, TRACK_WIDTH, bar_size_px);
    } else if (picture->shows == SHOWS_MINIMAP) {
        set_tracks(picture, TRACK_WIDTH, (Point){screen_px.x / 4, screen_px.y / 4});
    } else if (picture->shows == SHOWS_NOTHING && has_ground) {
        set_tracks(picture, TRACK_WIDTH, screen_px);
    }
    change_tracks(stage, picture, change, (Pace){0});

    Tween *opacity = &picture->tracks[TRACK_OPACITY];
    double full = opacity->to;
    *opacity = tween_still(0);
    tween_start(opacity, full, change->pace, stage->frame);
}

const char *stage_show(Stage *stage, PictureName name, const PictureChange *change) {
    Picture *picture = find(&stage->pictures, name);
    if (!picture && stage->pictures.by_name.count == PICTURE_MAX_COUNT) {
        return tr("at most 10,000 pictures can be shown at once; `hide` those that are done with");
    }
    if (strlen(name.text) > PICTURE_MAX_NAME_BYTES) {
        return tr("a picture's name may be at most 256 bytes long");
    }
    const char *error = change->given & GIVES(GIVEN_TEXT) ? stage_check_text(change->text) : NULL;
    if (error) {
        return error;
    }

    bool is_new = !picture || picture->gone_frame != 0;
    if (is_new) {
        picture = pictures_add(&stage->pictures, name);
        make_blank(picture);
    }
    change_content(stage, picture, change);
    change_style(picture, change);
    if (is_new) {
        start_picture(stage, picture, change);
    } else {
        change_tracks(stage, picture, change, change->pace);
    }
    return NULL;
}
