// The keys `movement`, `route` and `camera`.
#pragma once

#include "engine/world/camera.h"
#include "engine/world/movement.h"
#include "script/source/shape.h"

extern const Shape movement_shape;
extern const Shape camera_shape;

// Lays what `node` gives onto `base`, name by name. The node may be NULL, a mapping, or the name of
// a kind, such as `none`. Start from movement_default(); see also movement_merge().
Movement assets_read_movement(const Reader *reader, const Node *node, Movement base,
                              int32_t tile_px);

// Reads one step or a list of them, such as `[left 3, face up, wait 30]`, into the reader's arena.
RouteSteps assets_read_route(const Reader *reader, const Node *node);

// Lays what `node` gives onto `base`. The node may be NULL, a mapping, or the name of a mode.
CameraRule assets_read_camera(const Reader *reader, const Node *node, CameraRule base);
