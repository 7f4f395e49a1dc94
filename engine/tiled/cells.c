// A layer's cells, in each of Tiled's encodings. Nothing is unpacked past the size that is stated.
#include "engine/tiled/parts.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

typedef enum { UNPACKED, DAMAGED, TOO_FEW, TOO_MANY } Outcome;

static const char blanks[] = " \t\r\n";

static Outcome outcome_of_size(size_t found, size_t wanted) {
    if (found == wanted) {
        return UNPACKED;
    }
    return found < wanted ? TOO_FEW : TOO_MANY;
}

static Outcome read_listed(const char *text, uint32_t *gids, size_t count) {
    size_t found = 0;
    for (text += strspn(text, blanks); *text != '\0'; text += strspn(text, blanks)) {
        const char *start = text;
        uint64_t gid = 0;
        for (; *text >= '0' && *text <= '9' && gid <= UINT32_MAX; text++) {
            gid = gid * 10 + (uint64_t)(*text - '0');
        }
        if (text == start || gid > UINT32_MAX) {
            return DAMAGED;
        }
        if (found == count) {
            return TOO_MANY;
        }
        gids[found++] = (uint32_t)gid;
        text += strspn(text, blanks);
        text += *text == ',';
    }
    return outcome_of_size(found, count);
}

bool decode_base64(const char *text, Buffer *out) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = 0;
    int bit_count = 0;
    for (; *text != '\0'; text++) {
        const char *digit = strchr(digits, *text);
        if (digit) {
            bits = bits << 6 | (uint32_t)(digit - digits);
            bit_count += 6;
        } else if (*text != '=' && !strchr(blanks, *text)) {
            return false;
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            buffer_add_byte(out, (char)(bits >> bit_count & 0xff));
        }
    }
    return true;
}

static Outcome unpack_zlib(const Buffer *packed, void *out, size_t size) {
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {
        .next_in = (const Bytef *)buffer_text(packed),
        .avail_in = (uInt)packed->length,
        .next_out = out,
        .avail_out = (uInt)size,
    };
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK) {
        return DAMAGED;
    }
    int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_STREAM_END) {
        return outcome_of_size(stream.total_out, size);
    }
    return status == Z_BUF_ERROR && stream.avail_in > 0 ? TOO_MANY : DAMAGED;
}

static Outcome unpack_zstd(const Buffer *packed, void *out, size_t size) {
    size_t found = ZSTD_decompress(out, size, buffer_text(packed), packed->length);
    if (ZSTD_isError(found)) {
        return ZSTD_getErrorCode(found) == ZSTD_error_dstSize_tooSmall ? TOO_MANY : DAMAGED;
    }
    return outcome_of_size(found, size);
}

static Outcome unpack(const char *compression, const Buffer *packed, void *out, size_t size) {
    if (*compression) {
        return strcmp(compression, "zstd") == 0 ? unpack_zstd(packed, out, size)
                                                : unpack_zlib(packed, out, size);
    }
    memcpy(out, buffer_text(packed), packed->length < size ? packed->length : size);
    return outcome_of_size(packed->length, size);
}

static Outcome read_packed(const char *text, const char *compression, uint32_t *gids,
                           size_t count) {
    Buffer packed = {0};
    Outcome outcome = decode_base64(text, &packed)
                          ? unpack(compression, &packed, gids, count * sizeof *gids)
                          : DAMAGED;
    buffer_free(&packed);
    for (size_t i = 0; outcome == UNPACKED && i < count; i++) {
        const uint8_t *bytes = (const uint8_t *)&gids[i]; // The lowest comes first.
        gids[i] = bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    }
    return outcome;
}

bool read_packing(TiledReader *reader, const Element *layer, Packing *packing) {
    static const char *const encodings[] = {"", "csv", "base64", NULL};
    static const char *const compressions[] = {"", "zlib", "gzip", "zstd", NULL};
    const char *encoding = tree_text(layer, "encoding");
    *packing = (Packing){strcmp(encoding, "base64") == 0, tree_text(layer, "compression")};
    bool knows_encoding = word_find(encodings, encoding) != NOT_FOUND;
    if (knows_encoding && word_find(compressions, packing->compression) != NOT_FOUND) {
        return true;
    }
    if (knows_encoding) {
        diag_error(reader->host.diag, "unsupported-tiled", tree_span(layer, "compression"),
                   "the compression `%.80s` is not known", packing->compression);
    } else {
        diag_error(reader->host.diag, "unsupported-tiled", tree_span(layer, "encoding"),
                   "the encoding `%.80s` is not known", encoding);
    }
    diag_note(reader->host.diag,
              "in Tiled, set Map > Map Properties > Tile Layer Format to CSV, and save");
    return false;
}

bool read_gids(TiledReader *reader, Packing packing, const Element *holder,
               const CellPatch *patch) {
    Diagnostics *diag = reader->host.diag;
    const char *text = tree_text(holder, "data");
    size_t count = (size_t)patch->area.width * (size_t)patch->area.height;
    Outcome outcome = packing.is_base64 ? read_packed(text, packing.compression, patch->gids, count)
                                        : read_listed(text, patch->gids, count);
    if (outcome == UNPACKED) {
        return true;
    }
    if (outcome == DAMAGED) {
        diag_error(diag, "damaged-tiled", patch->span, "the cells of this layer are damaged");
    } else if (outcome == TOO_FEW) {
        diag_error(diag, "damaged-tiled", patch->span,
                   "this holds fewer cells than the %d x %d that are stated", patch->area.width,
                   patch->area.height);
    } else {
        diag_error(diag, "damaged-tiled", patch->span,
                   "this holds more cells than the %d x %d that are stated", patch->area.width,
                   patch->area.height);
    }
    diag_note(diag, "go back to a copy that Tiled can open");
    return false;
}
