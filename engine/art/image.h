// A game's images: files, and the atlases that hold what was drawn in YAML.
#pragma once

#include "engine/art/cel.h"
#include "engine/files/file_reader.h"

enum { IMAGE_MAX_PX = 8192 };

typedef struct Art Art;

// Has either `file` or `pixels`. A file is only described here: whoever draws it loads it.
typedef struct {
    Point size_px;
    FileRef file;
    Color *pixels;      // Row by row.
    Color transparent;  // This colour of the file is see-through; COLOR_CLEAR if none is.
    uint8_t jpeg_frame; // As in ImageHeader.
    uint64_t id;        // The same for the same pixels, in the next reload too.
} Image;

// Returns the number of the image at `path`, whose header is read only once. A file that is
// missing, broken or too large is reported at `blame`, and gives NO_IMAGE.
int32_t art_load_image(Art *art, Files *files, const char *path, Color transparent,
                       Diagnostics *diag, Span blame);

// Likewise for the bytes of an image that is inside the file at `blame`. They are copied.
int32_t art_load_embedded_image(Art *art, Bytes file, Color transparent, Diagnostics *diag,
                                Span blame);

// Copies pixels, given row by row, into an atlas. Both sides are from 1 to IMAGE_MAX_PX.
Cel art_pack_pixels(Art *art, const Color *pixels, Point size_px);

// All of an image.
Cel art_image_cel(const Art *art, int32_t image);

// The colour in the middle of a cel that has an image, which it decodes. Gives COLOR_CLEAR if there
// is no decoder, or if the file is damaged, which is reported.
Color art_middle_color(const Art *art, Files *files, Cel cel, Diagnostics *diag);

// Reports that the image's file cannot be decoded. Returns false.
bool image_report_damage(const Image *image, const char *why, Diagnostics *diag);
