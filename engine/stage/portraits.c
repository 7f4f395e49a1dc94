#include "engine/stage/portraits.h"

#include "engine/stage/stage.h"

enum { PORTRAIT_LAYER = 40, SIDE_COUNT = ALIGN_RIGHT + 1 };

static const PictureName names[SIDE_COUNT] = {
    {"portrait.left"}, {"portrait.center"}, {"portrait.right"}};
static const Pace pace = {8};
static const Color dimmed = 0x888898ff;

static void place(const Stage *stage, Align side, const Sprite *sprite, PictureChange *change) {
    static const int32_t tenths_across[SIDE_COUNT] = {2, 5, 8};
    Point screen = stage->art->screen_px;
    int32_t x_px = screen.x * tenths_across[side] / 10;
    change->given |= GIVES(GIVEN_ANCHOR) | GIVES(GIVEN_LAYER);
    change->anchor = ANCHOR_BOTTOM;
    change->layer = PORTRAIT_LAYER;
    picture_change_track(change, TRACK_X, x_px + sprite->offset_px.x);
    picture_change_track(change, TRACK_Y, screen.y + sprite->offset_px.y);
    picture_change_track(change, TRACK_SCALE_X, (double)int_max(sprite->scale, 1));
    picture_change_track(change, TRACK_SCALE_Y, (double)int_max(sprite->scale, 1));
}

const char *portraits_light(Stage *stage, Align side, int32_t sprite, int32_t animation) {
    PictureChange change = {.pace = pace};
    picture_change_track(&change, TRACK_TINT, dimmed);
    for (Align other = 0; stage->has_portraits && other < (Align)SIDE_COUNT; other++) {
        if ((other != side || sprite == NO_SPRITE) && stage_find_picture(stage, names[other])) {
            stage_show(stage, names[other], &change);
        }
    }
    if (sprite == NO_SPRITE) {
        return NULL;
    }
    stage->has_portraits = true;
    picture_change_track(&change, TRACK_TINT, COLOR_WHITE);
    change.given |= GIVES(GIVEN_SPRITE) | GIVES(GIVEN_ANIMATION);
    change.sprite = sprite;
    change.animation = animation;
    const Picture *standing = stage_find_picture(stage, names[side]);
    if (!standing || standing->sprite != sprite) {
        stage_hide(stage, names[side], false, (Pace){0});
        place(stage, side, &stage->art->sprites.items[sprite], &change);
    }
    return stage_show(stage, names[side], &change);
}

void portraits_dismiss(Stage *stage) {
    for (int32_t side = 0; stage->has_portraits && side < SIDE_COUNT; side++) {
        stage_hide(stage, names[side], false, pace);
    }
    stage->has_portraits = false;
}
