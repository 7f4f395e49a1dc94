// The files that Tiled's files name, and the limit on what they may all take.
#include "engine/containers/memory.h"
#include "engine/tiled/parts.h"

#include <string.h>

enum { MAX_SPENT_BYTES = 512 * 1024 * 1024, PATH_MAX_BYTES = 4096 };

TiledReader *tiled_reader_new(TiledHost host) {
    TiledReader *reader = memory_new(1, sizeof *reader);
    reader->host = host;
    return reader;
}

void tiled_reader_free(TiledReader *reader) {
    arena_free(&reader->arena);
    free(reader);
}

bool tiled_spend(TiledReader *reader, int64_t bytes, Span span) {
    if (reader->spent_bytes > MAX_SPENT_BYTES) {
        return false;
    }
    reader->spent_bytes += bytes;
    return reader->spent_bytes <= MAX_SPENT_BYTES ||
           diag_error(reader->host.diag, "tiled-too-large", span,
                      "with this, the game's Tiled maps pass their limit of 512 MiB in memory");
}

static const Element *read_tree(TiledReader *reader, const char *path, Span blame) {
    const TiledHost *host = &reader->host;
    if (!tiled_spend(reader, 0, blame)) {
        return NULL;
    }
    const SourceFile *file = files_read_source(host->files, path, host->arena, host->diag, blame);
    if (!file ||
        !tiled_spend(reader, file->length + file->line_count * (int64_t)sizeof(uint32_t), blame)) {
        return NULL;
    }
    char first = file->text[strspn(file->text, " \t\n")];
    if (first != '<' && first != '{') {
        diag_error(host->diag, "wrong-tiled-file", blame,
                   "`%s` is not a file of Tiled's: it is neither XML nor JSON", path);
        diag_note(host->diag, "name the file that Tiled saves, such as a `.tmx` or `.tmj`");
        return NULL;
    }
    return first == '<' ? tree_read_xml(reader, file) : tree_read_json(reader, file);
}

static void report_wrong_kind(Diagnostics *diag, Span blame, const char *path, const char *wanted) {
    if (strcmp(wanted, "map") == 0) {
        diag_error(diag, "wrong-tiled-file", blame, "`%s` is not a Tiled map", path);
    } else if (strcmp(wanted, "tileset") == 0) {
        diag_error(diag, "wrong-tiled-file", blame, "`%s` is not a Tiled tileset", path);
    } else if (strcmp(wanted, "world") == 0) {
        diag_error(diag, "wrong-tiled-file", blame, "`%s` is not a Tiled world", path);
    } else {
        diag_error(diag, "wrong-tiled-file", blame, "`%s` is not a Tiled template", path);
    }
}

Document *document_open(TiledReader *reader, const char *path, const char *kind, Span blame) {
    int32_t number = name_table_find(&reader->paths, path);
    if (number == NOT_FOUND) {
        number = name_table_add(&reader->paths, &reader->arena, arena_text(&reader->arena, path));
        ARRAY_PUSH_IN(&reader->arena, &reader->documents, ARENA_NEW(&reader->arena, Document, 1));
        int64_t spent_before = reader->spent_bytes;
        reader->documents.items[number]->root = read_tree(reader, path, blame);
        reader->documents.items[number]->cost_bytes = reader->spent_bytes - spent_before;
    }
    Document *document = reader->documents.items[number];
    if (document->root && !tree_is(document->root, kind)) {
        report_wrong_kind(reader->host.diag, blame, path, kind);
        return NULL;
    }
    return document->root ? document : NULL;
}

static void drop_last_name(Buffer *path) {
    size_t kept = path->length;
    while (kept > 0 && path->bytes[--kept] != '/') {
    }
    buffer_truncate(path, kept);
}

// Follows `path` from the folder that `out` holds. False if it leaves the game's.
static bool walk_path(Buffer *out, const char *path) {
    if (path[0] == '/' || path[0] == '\\' || strstr(path, ":/") || strstr(path, ":\\")) {
        return false;
    }
    while (*path != '\0') {
        size_t length = strcspn(path, "/\\");
        if (length == 2 && strncmp(path, "..", 2) == 0) {
            if (out->length == 0) {
                return false;
            }
            drop_last_name(out);
        } else if (length > 1 || (length == 1 && path[0] != '.')) {
            buffer_add_text(out, out->length > 0 ? "/" : "");
            buffer_add(out, path, length);
        }
        path += length + (path[length] != '\0');
    }
    return true;
}

bool path_from_game(const SourceFile *file, const char *path, Buffer *out) {
    buffer_add_text(out, file->path);
    drop_last_name(out);
    return walk_path(out, path);
}

bool resolve_path(TiledReader *reader, const Element *path, Buffer *out) {
    Diagnostics *diag = reader->host.diag;
    if (!path->text || strlen(path->text) > PATH_MAX_BYTES) {
        return diag_error(diag, "damaged-tiled", path->span, "this is not the path of a file");
    }
    if (!path_from_game(path->span.file, path->text, out)) {
        diag_error(diag, "path-leaves-game", path->span, "the path `%s` leaves the game's folder",
                   path->text);
        diag_note(diag, "move that file into the game's folder; then open this one in Tiled, "
                        "show it where the file has gone, and save");
        return false;
    }
    return true;
}

Document *document_follow(TiledReader *reader, const Element *path, const char *kind) {
    Buffer resolved = {0};
    Document *document = resolve_path(reader, path, &resolved)
                             ? document_open(reader, buffer_text(&resolved), kind, path->span)
                             : NULL;
    buffer_free(&resolved);
    return document;
}

static int32_t load_image(TiledReader *reader, const char *path, Color key, Span span) {
    const TiledHost *host = &reader->host;
    int32_t known_count = host->art->images.count;
    int32_t image = art_load_image(host->art, host->files, path, key, host->diag, span);
    if (image >= known_count && key != COLOR_CLEAR) {
        // One file makes a new image for each colour that is taken out of it.
        const Image *made = &host->art->images.items[image];
        tiled_spend(reader, (int64_t)made->size_px.x * made->size_px.y + (int64_t)made->file.length,
                    span);
    }
    return image;
}

static int32_t read_embedded_image(TiledReader *reader, const Element *image) {
    const TiledHost *host = &reader->host;
    Buffer file = {0};
    int32_t number = NO_IMAGE;
    if (!decode_base64(tree_text(image, "data"), &file)) {
        diag_error(host->diag, "damaged-image", image->span, "the data of this image is damaged");
        diag_note(host->diag, "go back to a copy that Tiled can open");
    } else if (tiled_spend(reader, (int64_t)file.length, image->span)) {
        number = art_load_embedded_image(host->art, (Bytes){buffer_text(&file), file.length},
                                         tree_color(image, "trans", COLOR_CLEAR), host->diag,
                                         image->span);
    }
    buffer_free(&file);
    return number;
}

int32_t read_image(TiledReader *reader, const Element *owner) {
    const Element *image = tree_child(owner, "image");
    const Element *path = image && image->text ? image : tree_child(image, "source");
    if (image && tree_child(image, "data")) {
        return read_embedded_image(reader, image);
    }
    if (!path || !path->text || !*path->text || !tiled_spend(reader, 0, path->span)) {
        return NO_IMAGE;
    }
    Color key = path == image ? tree_color(owner, "transparentcolor", COLOR_CLEAR)
                              : tree_color(image, "trans", COLOR_CLEAR);
    Buffer resolved = {0};
    int32_t number = resolve_path(reader, path, &resolved)
                         ? load_image(reader, buffer_text(&resolved), key, path->span)
                         : NO_IMAGE;
    buffer_free(&resolved);
    return number;
}
