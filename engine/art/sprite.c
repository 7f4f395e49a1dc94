#include "engine/art/sprite.h"

#include <stddef.h>

const char *const pose_names[] = {"idle",  "walk",       "jump", "fall",
                                  "climb", "wall_slide", "dash", NULL};

const char *const facing_names[] = {
    "down", "left", "right", "up", "down_left", "down_right", "up_left", "up_right", NULL,
};

static const Cel empty_cel = {.image = NO_IMAGE};

Sheet sheet_cut(int32_t image, Point image_px, Point cell_px, int32_t margin_px,
                int32_t spacing_px) {
    // Some sheets leave the margin off their right and bottom edges.
    int32_t columns = (image_px.x - margin_px + spacing_px) / (cell_px.x + spacing_px);
    int32_t rows = (image_px.y - margin_px + spacing_px) / (cell_px.y + spacing_px);
    if (columns <= 0 || rows <= 0) {
        columns = 0;
        rows = 0;
    }
    return (Sheet){image, cell_px, margin_px, spacing_px, columns, rows};
}

Cel sheet_cel(const Sheet *sheet, int32_t cell) {
    Rect area = {
        sheet->margin_px + cell % sheet->columns * (sheet->cell_px.x + sheet->spacing_px),
        sheet->margin_px + cell / sheet->columns * (sheet->cell_px.y + sheet->spacing_px),
        sheet->cell_px.x,
        sheet->cell_px.y,
    };
    return (Cel){sheet->image, area, COLOR_WHITE};
}

int32_t sprite_cell_count(const Sprite *sprite) {
    return sprite->cells.count + sprite->sheet.columns * sprite->sheet.rows;
}

Cel sprite_cell(const Sprite *sprite, int32_t cell) {
    if (cell < 0 || cell >= sprite_cell_count(sprite)) {
        return empty_cel;
    }
    return sprite->cells.count > 0 ? sprite->cells.items[cell] : sheet_cel(&sprite->sheet, cell);
}

const Animation *sprite_find_animation(const Sprite *sprite, int32_t name) {
    for (int32_t i = 0; i < sprite->animation_count; i++) {
        if (sprite->animations[i].name == name) {
            return &sprite->animations[i];
        }
    }
    return NULL;
}

const Animation *sprite_pose_animation(const Sprite *sprite, Pose pose) {
    enum { CHOICES = 5 };
    static const Pose nearest[POSE_COUNT][CHOICES] = {
        [POSE_IDLE] = {POSE_IDLE, POSE_WALK},
        [POSE_WALK] = {POSE_WALK, POSE_IDLE},
        [POSE_JUMP] = {POSE_JUMP, POSE_FALL, POSE_WALK, POSE_IDLE},
        [POSE_FALL] = {POSE_FALL, POSE_JUMP, POSE_WALK, POSE_IDLE},
        [POSE_CLIMB] = {POSE_CLIMB, POSE_WALK, POSE_IDLE},
        [POSE_WALL_SLIDE] = {POSE_WALL_SLIDE, POSE_FALL, POSE_JUMP, POSE_WALK, POSE_IDLE},
        [POSE_DASH] = {POSE_DASH, POSE_WALK, POSE_IDLE},
    };
    for (int32_t i = 0; i < CHOICES; i++) {
        const Animation *animation = sprite_find_animation(sprite, (int32_t)nearest[pose][i]);
        if (animation) {
            return animation;
        }
    }
    return sprite->animation_count > 0 ? sprite->animations : NULL;
}

Cel sprite_pose_cel(const Sprite *sprite, Pose pose, Direction facing, int64_t frame) {
    const Animation *animation = sprite_pose_animation(sprite, pose);
    if (!animation) {
        return empty_cel;
    }

    // Nobody walks on the spot, or in the air.
    if (animation->name == POSE_WALK && pose != POSE_WALK && pose != POSE_CLIMB &&
        pose != POSE_DASH) {
        frame = 0;
    }

    // One that serves for both halves of a jump does not play again at the top.
    bool comes_down = pose == POSE_FALL || pose == POSE_WALL_SLIDE;
    if (!animation->loops && animation->name == POSE_JUMP && comes_down) {
        frame = animation_frames(animation, facing);
    } else if (!animation->loops && animation->name == POSE_FALL && pose == POSE_JUMP) {
        frame = 0;
    }
    return animation_cel(animation, facing, frame);
}

int64_t animation_frames(const Animation *animation, Direction facing) {
    CelList cels = animation->facing[facing];
    if (cels.ends_ticks) {
        return (cels.ends_ticks[cels.count - 1] + ART_TICKS_PER_FRAME - 1) / ART_TICKS_PER_FRAME;
    }
    return (int64_t)cels.count * animation->frames_per_cel;
}

static const Cel *cel_after(const Animation *animation, const CelList *cels, int64_t frames) {
    if (cels->count == 1) {
        return cels->items;
    }
    if (cels->ends_ticks && animation->loops) {
        return &cels->items[step_in_loop(cels->ends_ticks, cels->count, frames)];
    }
    if (cels->ends_ticks) {
        int64_t tick = int_min(frames, INT64_MAX / ART_TICKS_PER_FRAME) * ART_TICKS_PER_FRAME;
        return &cels->items[step_at_tick(cels->ends_ticks, cels->count, tick)];
    }
    int64_t step = frames / animation->frames_per_cel;
    return &cels->items[animation->loops ? step % cels->count : int_min(step, cels->count - 1)];
}

Cel animation_cel(const Animation *animation, Direction facing, int64_t elapsed_frames) {
    return *cel_after(animation, &animation->facing[facing], elapsed_frames);
}

const Cel *sprite_diagonal_cel(const Sprite *sprite, Pose pose, Diagonal diagonal, int64_t frame) {
    const Animation *animation = sprite_pose_animation(sprite, pose);
    bool has_cels = animation && animation->facing[diagonal].count > 0;
    return has_cels ? cel_after(animation, &animation->facing[diagonal], frame) : NULL;
}
