// What a picture holds in this frame, and where. Scripts read its size from the same layout that is
// drawn.
#pragma once

#include "engine/stage/text_layout.h"

typedef struct {
    const char *name; // In saves.
    double fallback;
    int64_t low;
    int64_t high;
} TrackRow;

extern const TrackRow track_rows[TRACK_COUNT];

// The colours of text.
typedef struct {
    Color color;
    Color outline;
    Color shadow;
} Ink;

Ink skin_ink(const Skin *skin);
Ink picture_ink(const Stage *stage, const Picture *picture);

// The animation that the picture was told to play, if its sprite has it; or NULL.
const Animation *picture_animation(const Stage *stage, const Picture *picture);

typedef struct {
    Point size_px;
    Rect content_px; // Inside the padding of its window or box.
    Cel cel;         // Of an image or sprite.
    TextLayout text; // Give it back with text_layout_free().
} PictureLayout;

PictureLayout picture_layout(const Stage *stage, const Picture *picture);
