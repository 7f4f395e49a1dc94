// A zip in the making. The same files give the same bytes, whenever and wherever they are packed.
#pragma once

#include "engine/containers/array.h"
#include "engine/files/files.h"

typedef struct {
    const char *path;
    Bytes bytes;
    bool is_program;
} ParcelItem;

// A zeroed Parcel is empty.
typedef struct {
    Arena arena;
    ARRAY(ParcelItem) items;
} Parcel;

// Copies the path and the bytes. The zip lists its files in the order in which they were added.
void parcel_add(Parcel *parcel, const char *path, Bytes bytes, bool is_program);

bool parcel_has(const Parcel *parcel, const char *path);

// A file that could not be unpacked beside `path` on every system, or NULL. Their paths differ only
// in letter case, or one of them needs a folder where the other is.
const char *parcel_find_clash(const Parcel *parcel, const char *path);

// The size of all its files, unpacked.
uint64_t parcel_bytes(const Parcel *parcel);

// Adds the zip to `out`, or on failure the reason to `why`.
bool parcel_zip(const Parcel *parcel, Buffer *out, Buffer *why);

void parcel_free(Parcel *parcel);
