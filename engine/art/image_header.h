// What an image file says of itself. No pixel is decoded, so it is quick even for a huge image.
#pragma once

#include "engine/files/files.h"
#include "engine/math/geometry.h"

typedef enum { IMAGE_UNKNOWN, IMAGE_PNG, IMAGE_JPEG, IMAGE_GIF, IMAGE_BMP } ImageFormat;

// Sizes are cut to INT32_MAX, and may be 0 in a damaged file.
typedef struct {
    ImageFormat format;
    Point size_px;  // As the image is shown, after `flips`.
    Rect stored_px; // Where the stored pixels lie, before `flips`. A GIF may leave the rest clear.
    uint8_t flips;  // The Flip bits that stand it upright, from its EXIF orientation.
    uint8_t jpeg_frame; // The marker that tells how a JPEG is coded, from 0xc0 to 0xcf; else 0.
    bool is_cmyk;
    bool is_cut; // The bytes ended before the header did.
} ImageHeader;

// `file` may be just the start of one.
ImageHeader image_header_read(Bytes file);
