// A lone file, or the way into a folder.
#include "tools/wolf/read/source.h"

#include "engine/files/encoding.h"
#include "engine/system/disk.h"
#include "engine/text/tr.h"
#include "tools/wolf/read/formats.h"
#include "tools/wolf/read/kinds.h"

static const char *refuse_text(Arena *arena, const char *path, Bytes bytes) {
    if (path_has_extension(path, ".dat") || path_has_extension(path, ".mps") ||
        path_has_extension(path, ".common")) {
        return refuse_protected(arena, path, bytes);
    }
    return arena_format(arena,
                        tr("`%s` is not WOLF RPG Editor data, or is protected; give a project's "
                           "folder, a `.common`, `CommonEvent.dat` or `.mps` file, or a listing"),
                        path);
}

static const char *read_text_file(WolfProject *project, const char *path, Bytes bytes) {
    Arena *arena = &project->arena;
    Buffer decoded = {0};
    Encoding encoding = ENCODING_UTF8;
    bool is_whole = encoding_decode(bytes.bytes, bytes.length, &decoded, &encoding);
    const char *text = arena_text(arena, buffer_text(&decoded));
    size_t good_bytes = decoded.length;
    buffer_free(&decoded);

    if (!is_clipboard(text) && !is_listing(text)) {
        return refuse_text(arena, path, bytes);
    }
    if (!is_whole) {
        return arena_format(arena,
                            tr("`%s` is cut or damaged at offset %lu of its text: what follows is "
                               "neither UTF-8 nor Shift-JIS"),
                            path, (unsigned long)good_bytes);
    }
    if (is_clipboard(text)) {
        return read_clipboard(project, path, text, path_stem(arena, path));
    }
    read_listing(project, text, path_stem(arena, path));
    return NULL;
}

const char *wolf_read_file(WolfProject *project, const char *path, Bytes bytes) {
    Arena *arena = &project->arena;
    switch (kind_of_file(bytes)) {
    case KIND_ARCHIVE:
        return refuse_archive(arena, path);
    case KIND_COMMON_EVENTS:
        return read_common_events(project, path, bytes);
    case KIND_EXPORTED_COMMONS:
        return read_exported_commons(project, path, bytes);
    case KIND_MAP:
        return read_map(project, path, bytes, -1, path_stem(arena, path));
    case KIND_SETTINGS:
    case KIND_DATA:
        return arena_format(arena, tr("`%s` has no events; import the `Data` folder that it is in"),
                            path);
    default:
        return read_text_file(project, path, bytes);
    }
}

static const char *open_folder(WolfProject *project, const char *path) {
    Diagnostics diag = {0};
    Files *files = files_open(path, &diag);
    const char *fault = NULL;
    for (int32_t i = 0; i < diag.list.count; i++) {
        if (files) {
            wolf_warn(project, "%s", diag.list.items[i].message);
        } else {
            fault = arena_text(&project->arena, diag.list.items[i].message);
        }
    }
    diag_free(&diag);
    return files ? wolf_read_folder(project, path, files) : fault;
}

const char *wolf_read_path(WolfProject *project, const char *path) {
    Arena *arena = &project->arena;
    if (disk_info(path).kind == DISK_FOLDER) {
        return open_folder(project, path);
    }
    if (has_archive_name(path)) {
        return refuse_archive(arena, path);
    }
    Buffer file = {0};
    DiskError error = disk_read(path, FILE_MAX_BYTES, &file);
    Bytes bytes = {arena_slice(arena, buffer_text(&file), file.length), file.length};
    buffer_free(&file);
    if (error != DISK_OK) {
        return arena_format(arena, tr("cannot read `%s`: %s"), path, disk_error_text(error));
    }
    return wolf_read_file(project, path, bytes);
}
