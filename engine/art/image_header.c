#include "engine/art/image_header.h"

#include "engine/art/image.h"
#include "engine/containers/memory.h"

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

static bool has_text(Bytes file, size_t offset, const char *text) {
    return offset <= file.length && strlen(text) <= file.length - offset &&
           memcmp(file.bytes + offset, text, strlen(text)) == 0;
}

// As much of those bytes as the file has.
static Bytes slice(Bytes file, size_t offset, size_t count) {
    size_t start = offset < file.length ? offset : file.length;
    size_t rest = file.length - start;
    return (Bytes){file.bytes + start, count < rest ? count : rest};
}

static ImageHeader plain_header(ImageFormat format, int64_t width, int64_t height) {
    Point size = {(int32_t)int_min(width, INT32_MAX), (int32_t)int_min(height, INT32_MAX)};
    return (ImageHeader){format, size, .frame_count = 1};
}

// EXIF data is a TIFF file, whose first directory may hold an orientation from 1 to 8.
static uint8_t exif_flips(Bytes tiff) {
    enum { ENTRY_BYTES = 12, ORIENTATION_TAG = 0x112 };
    static const uint8_t by_orientation[] = {
        [2] = FLIP_X,
        [3] = FLIP_X | FLIP_Y,
        [4] = FLIP_Y,
        [5] = FLIP_DIAGONAL,
        [6] = FLIP_DIAGONAL | FLIP_X,
        [7] = FLIP_DIAGONAL | FLIP_X | FLIP_Y,
        [8] = FLIP_DIAGONAL | FLIP_Y,
    };
    uint32_t (*number)(Bytes, size_t, size_t) =
        has_text(tiff, 0, "II") ? little_endian : big_endian;
    Bytes directory = slice(tiff, number(tiff, 4, 4), SIZE_MAX);
    Bytes entries = slice(directory, 2, (size_t)number(directory, 0, 2) * ENTRY_BYTES);
    for (size_t at = 0; at < entries.length; at += ENTRY_BYTES) {
        if (number(entries, at, 2) == ORIENTATION_TAG) {
            uint32_t orientation = number(entries, at + 8, 2);
            return orientation < COUNT_OF(by_orientation) ? by_orientation[orientation] : 0;
        }
    }
    return 0;
}

// Walks the chunks that come before the pixels. Each is a length, a type, data and a checksum.
static ImageHeader png_header(Bytes file) {
    ImageHeader header = plain_header(IMAGE_PNG, big_endian(file, 16, 4), big_endian(file, 20, 4));
    Bytes rest = slice(file, 8, SIZE_MAX);
    while (rest.length > 0 && !has_text(rest, 4, "IDAT")) {
        Bytes data = slice(rest, 8, big_endian(rest, 0, 4));
        if (has_text(rest, 4, "eXIf")) {
            header.flips = exif_flips(data);
        }
        rest = slice(rest, data.length + 12, SIZE_MAX);
    }
    header.is_cut = rest.length == 0;
    return header;
}

// Walks the segments that come before the pixels. Each is 0xff, a marker, a length and data.
static ImageHeader jpeg_header(Bytes file) {
    enum { APP1 = 0xe1, START_OF_SCAN = 0xda };
    ImageHeader header = {IMAGE_JPEG};
    uint8_t flips = 0;
    size_t at = 2;
    while (big_endian(file, at, 1) == 0xff && big_endian(file, at + 1, 1) != START_OF_SCAN) {
        uint32_t marker = big_endian(file, at + 1, 1);
        Bytes segment = slice(file, at + 2, big_endian(file, at + 2, 2));
        bool is_table = marker == 0xc4 || marker == 0xc8 || marker == 0xcc;
        bool starts_frame = marker >> 4 == 0xc && !is_table;
        if (starts_frame && header.jpeg_frame == 0) {
            header = plain_header(IMAGE_JPEG, big_endian(segment, 5, 2), big_endian(segment, 3, 2));
            header.jpeg_frame = (uint8_t)marker;
            header.is_cmyk = big_endian(segment, 7, 1) == 4;
        } else if (marker == APP1 && has_text(segment, 2, "Exif") && flips == 0) {
            flips = exif_flips(slice(segment, 8, SIZE_MAX));
        }
        at += marker == 0xff ? 1 : 2 + segment.length;
    }
    header.flips = flips;
    header.is_cut = at + 1 >= file.length;
    return header;
}

// Returns where the chain of blocks at `at` ends.
static size_t skip_gif_blocks(Bytes file, size_t at) {
    while (big_endian(file, at, 1) > 0) {
        at += 1 + big_endian(file, at, 1);
    }
    return at + 1;
}

static size_t gif_palette_bytes(uint32_t flags) {
    enum { HAS_PALETTE = 0x80, PALETTE_BITS = 7 };
    return flags & HAS_PALETTE ? (size_t)6 << (flags & PALETTE_BITS) : 0;
}

// As in browsers, the image grows to hold its first frame, and a frame with next to no delay lasts
// a tenth of a second. `delays_ms` may be NULL.
static ImageHeader walk_gif(Bytes file, int64_t *delays_ms) {
    enum { HEADER_BYTES = 13, FRAME_BYTES = 10, CONTROL_LABEL = 0xf9 };
    ImageHeader header =
        plain_header(IMAGE_GIF, little_endian(file, 6, 2), little_endian(file, 8, 2));
    header.frame_count = 0;
    int64_t hundredths = 0;
    size_t at = HEADER_BYTES + gif_palette_bytes(big_endian(file, 10, 1));
    while (at < file.length && file.bytes[at] != ';' && header.frame_count < INT32_MAX) {
        if (file.bytes[at] == '!') {
            bool is_control = big_endian(file, at + 1, 1) == CONTROL_LABEL;
            hundredths = is_control ? little_endian(file, at + 4, 2) : hundredths;
            at = skip_gif_blocks(file, at + 2);
        } else if (file.bytes[at] == ',') {
            if (header.frame_count == 0) {
                Point *size = &header.size_px;
                size->x = (int32_t)int_max(size->x, little_endian(file, at + 1, 2) +
                                                        little_endian(file, at + 5, 2));
                size->y = (int32_t)int_max(size->y, little_endian(file, at + 3, 2) +
                                                        little_endian(file, at + 7, 2));
            }
            if (delays_ms) {
                delays_ms[header.frame_count] = hundredths < 2 ? 100 : 10 * hundredths;
            }
            header.frame_count++;
            hundredths = 0;
            at += FRAME_BYTES + gif_palette_bytes(big_endian(file, at + 9, 1));
            at = skip_gif_blocks(file, at + 1);
        } else {
            at++;
        }
    }
    header.is_cut = at >= file.length;
    return header;
}

void gif_read_delays(Bytes file, int64_t *delays_ms) {
    walk_gif(file, delays_ms);
}

static ImageHeader bmp_header(Bytes file) {
    enum { OLDEST_HEADER_BYTES = 12 };
    if (little_endian(file, 14, 4) == OLDEST_HEADER_BYTES) {
        return plain_header(IMAGE_BMP, little_endian(file, 18, 2), little_endian(file, 20, 2));
    }
    // A negative height means that the top row comes first.
    return plain_header(IMAGE_BMP, little_endian(file, 18, 4),
                        llabs((int32_t)little_endian(file, 22, 4)));
}

ImageHeader image_header_read(Bytes file) {
    ImageHeader header = {IMAGE_UNKNOWN};
    if (has_text(file, 0, "\x89PNG\r\n\x1a\n")) {
        header = png_header(file);
    } else if (has_text(file, 0, "\xff\xd8")) {
        header = jpeg_header(file);
    } else if (has_text(file, 0, "GIF8")) {
        header = walk_gif(file, NULL);
    } else if (has_text(file, 0, "BM")) {
        header = bmp_header(file);
    }
    if (header.flips & FLIP_DIAGONAL) {
        header.size_px = (Point){header.size_px.y, header.size_px.x};
    }
    return header;
}

bool image_header_is_usable(ImageHeader header) {
    Point size = header.size_px;
    if (size.x > IMAGE_MAX_PX || size.y > IMAGE_MAX_PX || header.frame_count > IMAGE_MAX_FRAMES) {
        return false;
    }
    int64_t pixels = (int64_t)header.frame_count * size.x * size.y;
    return pixels > 0 && pixels <= (int64_t)IMAGE_MAX_PX * IMAGE_MAX_PX;
}
