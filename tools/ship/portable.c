#include "tools/ship/portable.h"

#include "engine/containers/memory.h"

#include <SDL.h>
#include <string.h>

// The ports decode with stb_image: baseline, extended and progressive frames, in Huffman codes.
enum { LAST_PORTABLE_JPEG_FRAME = 0xc2 };

enum { FONT_TAG_BYTES = 4, FONT_HEADER_BYTES = 12, FONT_TABLE_ENTRY_BYTES = 16 };

static bool has_at(Bytes file, size_t offset, const char *magic, size_t length) {
    return offset + length <= file.length && memcmp(file.bytes + offset, magic, length) == 0;
}

// The ports' FreeType has no PNG decoder, which these tables of coloured glyphs need.
static bool has_png_glyphs(Bytes file) {
    size_t count = file.length < FONT_HEADER_BYTES ? 0 : (uint8_t)file.bytes[5];
    for (size_t i = 0; i < count; i++) {
        size_t entry = FONT_HEADER_BYTES + i * FONT_TABLE_ENTRY_BYTES;
        if (has_at(file, entry, "CBDT", FONT_TAG_BYTES) ||
            has_at(file, entry, "sbix", FONT_TAG_BYTES)) {
            return true;
        }
    }
    return false;
}

// Follows tools/ports/config/freetype_modules.h: TrueType, OpenType, their collections, the first
// WOFF, BDF, and PCF, which may be gzipped.
static bool is_portable_font(Bytes file) {
    static const char tags[][FONT_TAG_BYTES + 1] = {"\0\1\0\0", "true", "OTTO", "ttcf",
                                                    "wOFF",     "STAR", "\1fcp"};
    for (size_t i = 0; i < COUNT_OF(tags); i++) {
        if (has_at(file, 0, tags[i], FONT_TAG_BYTES)) {
            return !has_png_glyphs(file);
        }
    }
    return has_at(file, 0, "\x1f\x8b", 2);
}

static const char *path_of_font(const Art *art, Bytes file) {
    int32_t i = 0;
    while (art->font_files.contents.items[i].bytes != file.bytes) {
        i++;
    }
    return art->font_files.paths.names.items[i];
}

bool portable_check_art(const Art *art, Diagnostics *diag) {
    int32_t errors_before = diag->error_count;
    for (int32_t i = 0; i < art->images.count; i++) {
        const Image *image = &art->images.items[i];
        if (image->jpeg_frame > LAST_PORTABLE_JPEG_FRAME) {
            diag_error(
                diag, "unsupported-image", (Span){0},
                "`%s` is a JPEG with arithmetic or lossless coding, which players cannot read",
                image->file.held.bytes ? art->image_names.names.items[i] : image->file.path);
            diag_note(diag, "save it again from your paint program, as a PNG or a usual JPEG");
        }
    }
    for (int32_t i = 0; i < art->fonts.count; i++) {
        Bytes file = art->fonts.items[i].face->file;
        if (file.length > 0 && !is_portable_font(file)) {
            diag_error(diag, "unusable-font", (Span){0},
                       "`%s` is a kind of font that players cannot read", path_of_font(art, file));
            diag_note(diag, "use its `.ttf` or `.otf` version, with no coloured bitmaps in it");
        }
    }
    return diag->error_count == errors_before;
}

// Whatever ending follows them, Windows takes these names for its devices.
static bool is_device_name(const char *name) {
    static const char *const devices[] = {"con", "prn", "aux", "nul", "com", "lpt"};
    enum { LETTERS = 3, FIRST_NUMBERED = 4 };
    size_t length = strcspn(name, "./");
    for (size_t i = 0; i < COUNT_OF(devices); i++) {
        if (SDL_strncasecmp(name, devices[i], LETTERS) == 0) {
            return i < FIRST_NUMBERED ? length == LETTERS
                                      : length == LETTERS + 1 && SDL_isdigit(name[LETTERS]);
        }
    }
    return false;
}

bool portable_is_windows_path(const char *path) {
    for (const char *at = path; *at != '\0'; at++) {
        bool starts_name = at == path || at[-1] == '/';
        bool ends_name = at[1] == '\0' || at[1] == '/';
        if ((unsigned char)*at < ' ' || strchr("<>:\"|?*\\", *at) ||
            (starts_name && is_device_name(at)) || (ends_name && strchr(". ", *at))) {
            return false;
        }
    }
    return true;
}
