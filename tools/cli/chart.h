// The picture of a whole map, as a new game would find it.
#pragma once

#include "tools/host/project.h"

typedef struct {
    bool is_plain; // It has no marks on the events, and no numbers of the cells.

    // If given, each cell for which this is false is in shade.
    bool (*is_lit)(const void *context, Point cell);
    const void *context;
} ChartStyle;

// Writes a PNG file, and prints why it could not.
Status chart_save(const Content *content, AssetCache *assets, int32_t map, ChartStyle style,
                  const char *path);
