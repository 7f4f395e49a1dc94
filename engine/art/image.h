// A game's images: files, and the atlases that hold what was drawn in YAML.
#pragma once

#include "engine/art/cel.h"
#include "engine/files/file_reader.h"

enum { IMAGE_MAX_PX = 8192, IMAGE_MAX_FRAMES = 4096 };

typedef struct Art Art;

// How a file's pixels are shown. A zeroed one shows them as they are.
typedef struct {
    Color transparent;  // This colour is see-through; COLOR_CLEAR if none is.
    bool clears_corner; // The colour of the top left pixel is see-through.
    bool smooth;        // Pixels are blended when it is scaled or turned.
} ImageStyle;

// The style of one file, or of all in a folder.
typedef struct {
    const char *path; // As the game lists it. A folder's ends with `/`; the game's own is "".
    ImageStyle style;
} ImageRule;

// A part of a file's pixels, and its place in an image that is pieced together.
typedef struct {
    Rect from_px;
    Point to_px;
} Patch;

// Has either `file` or `pixels`. A file is only described here: whoever draws it loads it.
typedef struct {
    Point size_px; // Of one frame.
    FileRef file;
    Color *pixels; // Row by row.
    ImageStyle style;
    int32_t frame_count;       // More than 1 for an animated GIF.
    const int64_t *ends_ticks; // If it is animated: when each frame ends.
    const Patch *patches;      // If there are any, the image is made of these alone.
    int32_t patch_count;
    Point loaded_px;    // The size of the file's pixels, with all of its frames.
    uint8_t jpeg_frame; // As in ImageHeader.
    uint64_t id;        // The same for the same pixels, in the next reload too.
} Image;

// An animated image is loaded as one grid of its frames. These give the size of that grid, and the
// top left corner of a frame in it.
Point frame_grid_px(Point frame_px, int32_t frame_count);
Point frame_corner_px(Point frame_px, int32_t frame);

// Returns the number of the image at `path`, whose header is read only once. A file that is
// missing, broken or too large is reported at `blame`, and gives NO_IMAGE. It has the style of
// the nearest of the Art's rules, unless a `transparent` other than COLOR_CLEAR overrides that.
int32_t art_load_image(Art *art, Files *files, const char *path, Color transparent,
                       Diagnostics *diag, Span blame);

// Likewise for the bytes of an image that is inside the file at `blame`. They are copied.
int32_t art_load_embedded_image(Art *art, Bytes file, Color transparent, Diagnostics *diag,
                                Span blame);

// Returns the number of an image that is pieced together from a file's image. `patches` are copied.
// They must lie inside both, and there must be at least one.
int32_t art_patch_image(Art *art, int32_t source, Point size_px, const Patch *patches,
                        int32_t count);

// Adds a clear image for the caller to draw. Its `id` follows from its name and size.
int32_t art_add_drawn_image(Art *art, const char *name, Point size_px);

// Copies pixels, given row by row, into an atlas. Both sides are from 1 to IMAGE_MAX_PX.
Cel art_pack_pixels(Art *art, const Color *pixels, Point size_px);

// All of an image.
Cel art_image_cel(const Art *art, int32_t image);

// The colour in the middle of a cel that has an image, which it decodes. Gives COLOR_CLEAR if there
// is no decoder, or if the file is damaged, which is reported.
Color art_middle_color(const Art *art, Files *files, Cel cel, Diagnostics *diag);

// Reports that the image's file cannot be decoded. Returns false.
bool image_report_damage(const Image *image, const char *why, Diagnostics *diag);
