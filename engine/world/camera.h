// The camera: a map's rule for it, and what scripts may do to it.
#pragma once

#include "engine/math/geometry.h"
#include "engine/world/handle.h"

#include <stdbool.h>

enum { CAMERA_MAX_PX = 8000000, CAMERA_MAX_FRAMES = 1000000, CAMERA_MAX_SHAKE_PX = 1024 };

// A zoom is in thousandths.
enum { ZOOM_ONE = 1000, ZOOM_MIN = ZOOM_ONE / 4, ZOOM_MAX = 16 * ZOOM_ONE };

typedef enum { CAMERA_FOLLOW, CAMERA_ROOMS, CAMERA_FIXED } CameraMode;

// Ends with NULL.
extern const char *const camera_mode_names[];

typedef struct {
    CameraMode mode;
    bool clamp;
    int32_t slide_frames; // From one room to the next.
    Point dead_zone_px;   // The size of the area in which the subject moves without the camera.
    Point look_ahead_px;  // How much more is shown on the side that the subject faces.
    int32_t zoom;         // 0 stands for ZOOM_ONE.
    const Rect *rooms_px; // For CAMERA_ROOMS. With none, the map is cut into screens.
    int32_t room_count;
} CameraRule;

CameraRule camera_rule_default(void);

// Draw the map from `position_px + camera_shake_offset()`. The other members are private.
typedef struct {
    Point position_px; // The map pixel at the screen's top left corner.
    ActorId subject;   // Followed in the player's place.
    bool is_held;      // A script is holding the camera at `aim_px`.
    Point aim_px;      // Where it is, or is gliding to.
    Point focus_px;    // The centre of the dead zone.
    Point lead_px;     // The look-ahead so far.
    Point glide_from_px;
    int32_t glide_frames;
    int32_t glide_frames_left;
    int32_t room; // One more than the number of the listed room that it shows; 0 for none.
    bool is_changing_rooms;
    int32_t zoom; // 0 for the rule's.
    int32_t shake_px;
    int32_t shake_frames;
    int32_t shake_frames_left;
} Camera;

int32_t camera_zoom(const World *world);

// The size of the part of the map that the screen shows.
Point camera_view_px(const World *world);

// Where a pixel of the map is in that part; on a map that wraps, its copy nearest to the middle.
Point camera_place_px(const World *world, Point map_px);

// Keeps the middle of the view where it is, or on the subject. It lasts until a map is entered.
void camera_set_zoom(World *world, int64_t zoom);

// Step 5 of the frame: lets a frame of gliding and shaking pass, and follows.
void camera_advance(World *world);

// Step 7 of the frame: follows again, and no time passes.
void camera_follow(World *world);

// Each of these takes `frames` frames to get there; with 0 it is there at once. Numbers are
// clamped.

// Holds the top left corner at a map pixel, whatever the rule, until the camera is released.
void camera_pan(World *world, int64_t x_px, int64_t y_px, int64_t frames);

// Likewise, with that pixel in the middle of the screen, or as near as the rule's `clamp` allows.
void camera_pan_to_centre(World *world, int64_t x_px, int64_t y_px, int64_t frames);

// Follows another actor, even on a map with a fixed camera. If it leaves the map the camera stays.
void camera_watch(World *world, ActorId subject, int64_t frames);

// Goes back to the player and the map's rule. Entering a map does so too.
void camera_release(World *world, int64_t frames);

bool camera_is_gliding(const Camera *camera);

// Shakes the picture, less and less. `position_px` and the random numbers are not touched.
void camera_shake(Camera *camera, int64_t strength_px, int64_t frames);
Point camera_shake_offset(const Camera *camera);
