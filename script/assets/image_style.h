// The setting `images`: colour keys and smooth scaling, by file or by folder.
#pragma once

#include "engine/art/art.h"
#include "script/source/shape.h"

extern const Shape image_style_shape;

// Call it before any image is loaded.
void assets_read_image_styles(const Reader *reader, Art *art, Entry images);
