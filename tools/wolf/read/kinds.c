#include "tools/wolf/read/kinds.h"

#include "engine/containers/memory.h"
#include "engine/text/tr.h"
#include "tools/wolf/read/source.h"

#include <string.h>

// A `?` stands for any byte.
#define OPENING(kind, text) \
    { kind, text, sizeof(text) - 1 }

static const struct {
    FileKind kind;
    const char *opening;
    size_t length;
} kinds[] = {
    OPENING(KIND_MAP, "\0\0\0\0\0\0\0\0\0\0WOLFM\0"), OPENING(KIND_COMMON_EVENTS, "\0W\0\0OL?FC\0"),
    OPENING(KIND_SETTINGS, "\0W\0\0OL\0FM?"),         OPENING(KIND_DATA, "\0W\0\0OL?FM\0"),
    OPENING(KIND_EXPORTED_COMMONS, "?\x38\x0c\x03"),  OPENING(KIND_ARCHIVE, "DX?\0"),
};

static bool opens_with(Bytes bytes, const char *opening, size_t length) {
    for (size_t i = 0; i < length && i < bytes.length; i++) {
        if (opening[i] != '?' && opening[i] != bytes.bytes[i]) {
            return false;
        }
    }
    return bytes.length >= 2;
}

FileKind kind_of_file(Bytes bytes) {
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (opens_with(bytes, kinds[i].opening, kinds[i].length)) {
            return kinds[i].kind;
        }
    }
    return KIND_UNKNOWN;
}

const char *refuse_protected(Arena *arena, const char *path, Bytes bytes) {
    if (bytes.length < 2) {
        return arena_format(arena, tr("`%s` is cut or damaged at offset %lu: it ends too soon"),
                            path, (unsigned long)bytes.length);
    }
    return arena_format(
        arena,
        tr("`%s` is protected, or is damaged at offset 0; only the plain files that "
           "the editor saves can be imported"),
        path);
}

const char *refuse_archive(Arena *arena, const char *path) {
    return arena_format(
        arena,
        tr("`%s` is a `.wolf` archive, which is not opened; import the project's own "
           "`Data` folder, as the editor saves it"),
        path);
}

bool has_archive_name(const char *path) {
    return path_has_extension(path, ".wolf") || path_has_extension(path, ".wolfx");
}
