// How one actor looks. Whatever is timed is worked out from the number of the frame when it is
// drawn, so a Look is never stepped.
#pragma once

#include "engine/art/art.h"

enum {
    LOOK_SCALE_ONE = 1000000, // So that a script reads back the decimal that it wrote.
    LOOK_SCALE_MAX = 1000 * LOOK_SCALE_ONE,
    LOOK_THOUSAND = 1000,
    LOOK_MAX_STRETCH = 30,
    LOOK_MAX_DEGREES = 2000000,
    LOOK_OPAQUE = 100,
    LOOK_MAX_EFFECT_FRAMES = INT16_MAX,
    LOOK_FIELD_COUNT = 21,
};

// Actors of one layer are sorted by their feet. The last is over a map's `above` layers too.
typedef enum { LOOK_BELOW, LOOK_WITH, LOOK_ABOVE } LookLayer;

// "below", "with", "above"; ends with NULL.
extern const char *const look_layer_names[];

typedef enum { LOOK_STEADY, LOOK_FLASHING, LOOK_FADING } LookEffect;

// Frame numbers are kept to their low 32 bits.
typedef struct {
    int16_t sprite; // With NO_SPRITE, the actor's box is filled with `color`.
    bool plays_once;
    bool times_poses; // The sprite has a pose that does not loop, so its start must be known.
    Color color;      // COLOR_CLEAR if there is a sprite, or nothing to draw.
    int32_t scale;    // From 0 to LOOK_SCALE_MAX; about the feet.
    uint32_t animation_start;
    uint32_t effect_start;
    Color flash;
    int16_t animation; // With NO_ANIMATION, the actor's pose picks one.
    int16_t effect_frames;
    int8_t opacity; // From 0 to LOOK_OPAQUE.
    uint8_t layer;  // A LookLayer.
    uint8_t effect; // A LookEffect.
    bool visible;
    int32_t rotation; // In thousandths of a degree; clockwise, about the picture's middle.
    int16_t scale_x;  // In thousandths, on top of `scale`. Below 0 it mirrors.
    int16_t scale_y;
    Color tint;
    int16_t light;
    uint8_t light_percent; // Of the light's own size.
    uint8_t blend;         // A Blend.
} Look;

// For archive_fields().
extern const Field look_fields[LOOK_FIELD_COUNT];

// Visible, opaque and of full size, but with nothing to draw.
Look look_default(void);

// The most that its picture is enlarged in any direction, as `scale` counts.
int32_t look_largest_scale(const Look *look);

// Takes a sprite's name, a colour, or "" for nothing. Returns false, and changes nothing, for
// anything else.
bool look_set_sprite(Look *look, const Art *art, const char *name);

// Adds the text that look_set_sprite() would take.
void look_format_sprite(const Look *look, const Art *art, Buffer *out);

// Shows an animation from its start, in place of the pose. With `once`, the pose comes back when it
// has played through; otherwise it stays until NO_ANIMATION is played.
void look_play(Look *look, int32_t animation, bool once, int64_t frame);

// The animation that stands in place of the pose in this frame, or NULL.
const Animation *look_animation(const Look *look, const Art *art, Direction facing, int64_t frame);

// Each replaces the other. `frames` is cut to LOOK_MAX_EFFECT_FRAMES.
void look_flash(Look *look, Color color, int64_t frames, int64_t frame);
void look_fade_out(Look *look, int64_t frames, int64_t frame);

// Whether a fade has begun and is not over: an erased actor is drawn for that long.
bool look_is_fading(const Look *look, int64_t frame);

// What to draw in one frame. The cel's colour includes the tint, the opacity and the fade.
typedef struct {
    Cel cel;
    Point size_px;   // Before the look's scaling.
    Point offset_px; // From the feet to the middle of the cel's bottom edge, before scaling.
    Color flash;     // Laid over the cel's shape.
} Appearance;

// What the actor is doing, which picks an animation unless a script has.
typedef struct {
    Pose pose;
    Direction facing;
    int64_t pose_frames; // Since the pose began.
    uint8_t diagonal;    // The Diagonal along which it walks, or 0.
} Stance;

// Returns false if there is nothing to draw. `box_px` is the size of a plain box.
bool look_appearance(const Look *look, const Art *art, Stance stance, Point box_px, int64_t frame,
                     Appearance *appearance);
