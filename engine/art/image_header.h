// The size of an image, read from its first bytes so that a huge one is never decoded.
#pragma once

#include "engine/base/files.h"
#include "engine/base/geometry.h"

// Returns false if the file is not a PNG, JPEG, GIF or BMP. A side is cut to INT32_MAX.
bool image_header_size(Bytes file, Point *size_px);
