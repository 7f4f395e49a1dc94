#include "engine/art/image_header.h"

#include <stdlib.h>
#include <string.h>

// Both read what is past the end as 0.
static uint32_t big_endian(Bytes file, size_t offset, size_t count) {
    uint32_t value = 0;
    for (size_t i = offset; i < offset + count; i++) {
        value = value << 8 | (i < file.length ? (uint8_t)file.bytes[i] : 0);
    }
    return value;
}

static uint32_t little_endian(Bytes file, size_t offset, size_t count) {
    uint32_t value = 0;
    for (size_t i = 0; i < count; i++) {
        value |= big_endian(file, offset + i, 1) << (8 * i);
    }
    return value;
}

static bool starts_with(Bytes file, const char *magic) {
    return file.length >= strlen(magic) && memcmp(file.bytes, magic, strlen(magic)) == 0;
}

static Point size_of(int64_t width, int64_t height) {
    return (Point){(int32_t)int_min(width, INT32_MAX), (int32_t)int_min(height, INT32_MAX)};
}

// Where the segment that starts the frame is; past the end if there is none.
static size_t jpeg_frame_offset(Bytes file) {
    size_t at = 2;
    while (big_endian(file, at, 1) == 0xff) {
        uint32_t marker = big_endian(file, at + 1, 1);
        bool is_table = marker == 0xc4 || marker == 0xc8 || marker == 0xcc;
        if (marker >> 4 == 0xc && !is_table) {
            return at;
        }
        at += marker == 0xff ? 1 : 2 + big_endian(file, at + 2, 2);
    }
    return file.length;
}

static Point jpeg_size(Bytes file) {
    size_t at = jpeg_frame_offset(file);
    return size_of(big_endian(file, at + 7, 2), big_endian(file, at + 5, 2));
}

uint32_t image_header_jpeg_frame(Bytes file) {
    return starts_with(file, "\xff\xd8") ? big_endian(file, jpeg_frame_offset(file) + 1, 1) : 0;
}

// Returns where the chain of blocks at `at` ends.
static size_t skip_gif_blocks(Bytes file, size_t at) {
    while (big_endian(file, at, 1) > 0) {
        at += 1 + big_endian(file, at, 1);
    }
    return at + 1;
}

// The first frame has a size of its own, and is decoded at that size even if it is the larger.
static Point gif_size(Bytes file) {
    enum { HAS_PALETTE = 0x80, PALETTE_BITS = 7, HEADER_BYTES = 13 };
    uint32_t flags = big_endian(file, 10, 1);
    size_t at = HEADER_BYTES + (flags & HAS_PALETTE ? (size_t)6 << (flags & PALETTE_BITS) : 0);
    while (at < file.length && file.bytes[at] != ',') {
        at = file.bytes[at] == '!' ? skip_gif_blocks(file, at + 2) : at + 1;
    }
    return size_of(int_max(little_endian(file, 6, 2), little_endian(file, at + 5, 2)),
                   int_max(little_endian(file, 8, 2), little_endian(file, at + 7, 2)));
}

static Point bmp_size(Bytes file) {
    enum { OLDEST_HEADER_BYTES = 12 };
    if (little_endian(file, 14, 4) == OLDEST_HEADER_BYTES) {
        return size_of(little_endian(file, 18, 2), little_endian(file, 20, 2));
    }
    // A negative height means that the top row comes first.
    return size_of(little_endian(file, 18, 4), llabs((int32_t)little_endian(file, 22, 4)));
}

bool image_header_size(Bytes file, Point *size_px) {
    if (starts_with(file, "\x89PNG\r\n\x1a\n")) {
        *size_px = size_of(big_endian(file, 16, 4), big_endian(file, 20, 4));
    } else if (starts_with(file, "\xff\xd8")) {
        *size_px = jpeg_size(file);
    } else if (starts_with(file, "GIF8")) {
        *size_px = gif_size(file);
    } else if (starts_with(file, "BM")) {
        *size_px = bmp_size(file);
    } else {
        return false;
    }
    return true;
}
