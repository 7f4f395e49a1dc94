// The size of an image, read from its first bytes so that a huge one is never decoded.
#pragma once

#include "engine/base/files.h"
#include "engine/base/geometry.h"

// Returns false if the file is not a PNG, JPEG, GIF or BMP. A side is cut to INT32_MAX.
bool image_header_size(Bytes file, Point *size_px);

// The marker that starts a JPEG's frame and tells how it is coded, from 0xc0 to 0xcf; otherwise 0.
uint32_t image_header_jpeg_frame(Bytes file);
