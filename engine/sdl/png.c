#include "engine/sdl/png.h"

#include "engine/base/name_table.h"

#include <string.h>
#include <zlib.h>

// A chunk is its length, its type, its data and a checksum of those two.
enum { SIGNATURE_BYTES = 8, WORD_BYTES = 4, CHUNK_FRAME_BYTES = 3 * WORD_BYTES };

static uint32_t read_word(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

bool png_is(Bytes file) {
    return file.length >= SIGNATURE_BYTES &&
           memcmp(file.bytes, "\x89PNG\r\n\x1a\n", SIGNATURE_BYTES) == 0;
}

const char *png_strip(Bytes file, Buffer *out) {
    static const char *const needed[] = {"IHDR", "PLTE", "tRNS", "IDAT", "IEND", NULL};
    buffer_add(out, file.bytes, SIGNATURE_BYTES);
    char type[WORD_BYTES + 1] = "";
    for (size_t at = SIGNATURE_BYTES; strcmp(type, "IEND") != 0;) {
        const uint8_t *chunk = (const uint8_t *)file.bytes + at;
        size_t rest = file.length - at;
        if (rest < CHUNK_FRAME_BYTES || read_word(chunk) > rest - CHUNK_FRAME_BYTES) {
            return "its end is missing";
        }
        size_t bytes = read_word(chunk) + CHUNK_FRAME_BYTES;
        memcpy(type, chunk + WORD_BYTES, WORD_BYTES);
        if (word_find(needed, type) != NOT_FOUND) {
            uLong sum = crc32(0, chunk + WORD_BYTES, (uInt)(bytes - 2 * WORD_BYTES));
            if (sum != read_word(chunk + bytes - WORD_BYTES)) {
                return "some of its bytes have been changed";
            }
            buffer_add(out, chunk, bytes);
        }
        at += bytes;
    }
    return NULL;
}
