// Sprites: named animations, each with its cels for each way that it can face.
#pragma once

#include "engine/art/cel.h"

// The limit is on sprites, and on names of animations: a Look holds each in 16 bits.
enum { NO_SPRITE = -1, NO_ANIMATION = -1, SPRITE_MAX_COUNT = INT16_MAX };

// What an actor is doing. These are also the numbers of the first animation names of every Art.
typedef enum {
    POSE_IDLE,
    POSE_WALK,
    POSE_JUMP,
    POSE_FALL,
    POSE_CLIMB,
    POSE_WALL_SLIDE,
    POSE_DASH,
    POSE_COUNT,
} Pose;

// Ends with NULL.
extern const char *const pose_names[];

// The way that a picture faces: a Direction, or one of these diagonals.
typedef enum {
    FACING_DOWN_LEFT = DIRECTION_COUNT,
    FACING_DOWN_RIGHT,
    FACING_UP_LEFT,
    FACING_UP_RIGHT,
    FACING_COUNT,
} Diagonal;

// The directions and then the diagonals, as authors write them; ends with NULL.
extern const char *const facing_names[];

typedef struct {
    const Cel *items;
    int32_t count;
    const int64_t *ends_ticks; // When each cel ends; NULL if all last for `frames_per_cel`.
} CelList;

typedef struct {
    int32_t name; // Among the Art's `animation_names`, which all sprites share.
    int32_t frames_per_cel;
    bool loops;                   // Otherwise it stays on its last cel.
    CelList facing[FACING_COUNT]; // Only a diagonal's may be empty.
} Animation;

// An image cut into cells, which count from 0 along each row.
typedef struct {
    int32_t image;
    Point cell_px;
    int32_t margin_px;
    int32_t spacing_px;
    int32_t columns;
    int32_t rows;
} Sheet;

typedef struct {
    const Animation *animations; // At least one, unless the sprite had an error.
    int32_t animation_count;
    CelList cells; // Those drawn in YAML, if there is no sheet.
    Sheet sheet;   // Has no cells if the sprite was drawn in YAML.
    Point size_px; // Of its largest cel.
    Point
        offset_px; // From the actor's feet to the middle of a cel's bottom edge; mirrored with it.
    int32_t scale; // An actor shows it this many times as large; 0 counts as 1.
} Sprite;

Sheet sheet_cut(int32_t image, Point image_px, Point cell_px, int32_t margin_px,
                int32_t spacing_px);

// Needs `0 <= cell < columns * rows`.
Cel sheet_cel(const Sheet *sheet, int32_t cell);

int32_t sprite_cell_count(const Sprite *sprite);

// A cell that the sprite lacks gives an empty cel.
Cel sprite_cell(const Sprite *sprite, int32_t cell);

// NULL if the sprite has none of that name.
const Animation *sprite_find_animation(const Sprite *sprite, int32_t name);

// The animation for a pose, or for the nearest pose that the sprite has. NULL if it has none.
const Animation *sprite_pose_animation(const Sprite *sprite, Pose pose);

// The cel of that animation, `frame` frames after its start.
Cel sprite_pose_cel(const Sprite *sprite, Pose pose, Direction facing, int64_t frame);

// The cel of the pose's animation for a diagonal, or NULL if it has none.
const Cel *sprite_diagonal_cel(const Sprite *sprite, Pose pose, Diagonal diagonal, int64_t frame);

// How long it takes to play once.
int64_t animation_frames(const Animation *animation, Direction facing);

// The cel that shows `elapsed_frames` (0 or more) after the start.
Cel animation_cel(const Animation *animation, Direction facing, int64_t elapsed_frames);
