// What an image file says of itself. No pixel is decoded, so it is quick even for a huge image.
#pragma once

#include "engine/files/files.h"
#include "engine/math/geometry.h"

typedef enum { IMAGE_UNKNOWN, IMAGE_PNG, IMAGE_JPEG, IMAGE_GIF, IMAGE_BMP } ImageFormat;

// Sizes are cut to INT32_MAX, and may be 0 in a damaged file.
typedef struct {
    ImageFormat format;
    Point size_px;       // As the image is shown, after `flips`.
    int32_t frame_count; // Of a GIF, and at most INT32_MAX; else 1.
    uint8_t flips;       // The Flip bits that stand it upright, from its EXIF orientation.
    uint8_t jpeg_frame;  // The marker that tells how a JPEG is coded, from 0xc0 to 0xcf; else 0.
    bool is_cmyk;
    bool is_cut; // The bytes ended before the header did.
} ImageHeader;

// `file` may be just the start of one.
ImageHeader image_header_read(Bytes file);

// Whether it has pixels, and is within the limits on size and frames.
bool image_header_is_usable(ImageHeader header);

// Fills in how long each of a GIF's frames is shown. There must be room for its `frame_count`.
void gif_read_delays(Bytes file, int64_t *delays_ms);
