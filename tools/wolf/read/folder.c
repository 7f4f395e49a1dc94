// A folder: a whole project, or else the lone files in it.
#include "engine/containers/name_table.h"
#include "engine/text/tr.h"
#include "tools/wolf/read/formats.h"
#include "tools/wolf/read/kinds.h"
#include "tools/wolf/read/source.h"

#include <string.h>

typedef struct {
    WolfProject *project;
    Arena *arena;
    const char *path;
    NameTable keys;  // Of the files under the `Data` folder.
    WolfTexts paths; // In the same order.
    const char *fault;
} Folder;

typedef struct {
    const char *path; // As messages show it; NULL if there is no such file, or after a fault.
    Bytes bytes;
} Found;

static Found load(Folder *folder, const char *path) {
    Diagnostics diag = {0};
    bool has_slash = *folder->path && folder->path[strlen(folder->path) - 1] == '/';
    Found found = {arena_format(folder->arena, "%s%s%s", folder->path, has_slash ? "" : "/", path)};
    if (!files_read(folder->project->files, path, folder->arena, &found.bytes, &diag, (Span){0})) {
        folder->fault = arena_text(folder->arena, diag.list.items[0].message);
        found.path = NULL;
    }
    diag_free(&diag);
    return found;
}

static Found find_any(Folder *folder, const char *path) {
    int32_t index = name_table_find(&folder->keys, path_key(folder->arena, path));
    const char *listed = wolf_text(folder->paths, index);
    return *listed && !folder->fault ? load(folder, listed) : (Found){0};
}

static Found find(Folder *folder, const char *path, FileKind wanted) {
    enum { OPENING_BYTES = 10 };
    Found found = find_any(folder, path);
    FileKind kind = found.path ? kind_of_file(found.bytes) : wanted;

    // In Shift-JIS, settings and data open alike. A file that is cut that early is any of them.
    bool is_alike = (kind == KIND_SETTINGS && wanted == KIND_DATA) ||
                    (kind != KIND_UNKNOWN && found.bytes.length < OPENING_BYTES);
    if (kind != wanted && !is_alike) {
        folder->fault = refuse_protected(folder->arena, found.path, found.bytes);
        return (Found){0};
    }
    return found;
}

static void read_part(Folder *folder, const char *path, FileKind kind,
                      const char *(*read)(WolfProject *, const char *, Bytes)) {
    Found found = find(folder, path, kind);
    if (found.path) {
        folder->fault = read(folder->project, found.path, found.bytes);
    } else if (!folder->fault) {
        wolf_warn(folder->project, "the project has no `%s`", path);
    }
}

static void read_databases(Folder *folder) {
    static const char *const stems[DB_COUNT] = {"CDataBase", "SysDatabase", "DataBase"};
    for (WolfDb db = 0; db < DB_COUNT && !folder->fault; db++) {
        const char *path = arena_format(folder->arena, "BasicData/%s.dat", stems[db]);
        Found values = find(folder, path, KIND_DATA);
        Found names =
            find_any(folder, arena_format(folder->arena, "BasicData/%s.project", stems[db]));
        if (folder->fault) {
            return;
        }
        if (!values.path) {
            wolf_warn(folder->project, "the project has no `%s`", path);
            continue;
        }
        if (!names.path) {
            wolf_warn(folder->project, "`%s` has no `.project` file, so no names", path);
        }
        folder->fault =
            read_database(folder->project, db, values.path, values.bytes, names.path, names.bytes);
    }
}

static void read_one_map(Folder *folder, const char *path, int32_t id, const char *name) {
    Found found = find(folder, path, KIND_MAP);
    if (found.path) {
        folder->fault = read_map(folder->project, found.path, found.bytes, id,
                                 *name ? name : path_stem(folder->arena, path));
    } else if (!folder->fault) {
        wolf_warn(folder->project, "map %d is missing: there is no `%s`", id, path);
    }
}

// Those that the system database lists come first, and have its numbers.
static void read_maps(Folder *folder) {
    NameTable listed = {0};
    const WolfTable *table = wolf_system_table(folder->project, SYSTEM_MAPS);
    for (int32_t i = 0; i < table->rows.count && i < TABLE_MAX_ROWS; i++) {
        const char *path = wolf_text(table->rows.items[i].texts, 0);
        if (*path) {
            name_table_add(&listed, folder->arena, path_key(folder->arena, path));
            read_one_map(folder, path, i, table->rows.items[i].name);
        }
    }
    for (int32_t i = 0; i < folder->keys.names.count; i++) {
        const char *key = folder->keys.names.items[i];
        if (path_has_extension(key, ".mps") && !strstr(key, "autobackup") &&
            name_table_find(&listed, key) == NOT_FOUND) {
            read_one_map(folder, key, -1, path_stem(folder->arena, folder->paths.items[i]));
        }
    }
}

static void read_project(Folder *folder) {
    const WolfProject *project = folder->project;
    size_t prefix = strlen(project->data_path);
    for (int32_t i = 0; i < files_count(project->files); i++) {
        const char *path = files_path(project->files, i);
        if (strncmp(path, project->data_path, prefix) == 0 &&
            name_table_add(&folder->keys, folder->arena, path_key(folder->arena, path + prefix)) ==
                folder->paths.count) {
            ARRAY_PUSH_IN(folder->arena, &folder->paths, path);
        }
    }
    read_part(folder, "BasicData/Game.dat", KIND_SETTINGS, read_settings_file);
    read_part(folder, "BasicData/CommonEvent.dat", KIND_COMMON_EVENTS, read_common_events);
    read_part(folder, "BasicData/TileSetData.dat", KIND_DATA, read_tilesets);
    read_databases(folder);
    read_maps(folder);
}

// The shortest path that has a `BasicData` folder in it; or NULL.
static const char *find_data_path(Folder *folder) {
    static const char basic[] = "basicdata/";
    const char *best = NULL;
    const Files *files = folder->project->files;
    for (int32_t i = 0; i < files_count(files); i++) {
        const char *path = files_path(files, i);
        const char *slash = strrchr(path, '/');
        const char *parent =
            arena_slice(folder->arena, path, slash ? (size_t)(slash - path) + 1 : 0);
        if (!path_has_extension(path, ".dat") || !path_has_extension(parent, basic)) {
            continue;
        }
        size_t length = strlen(parent) - strlen(basic);
        if ((length == 0 || parent[length - 1] == '/') && (!best || length < strlen(best))) {
            best = arena_slice(folder->arena, parent, length);
        }
    }
    return best;
}

// A `.txt` may be a listing or just a readme, and a `.dat` may have no events.
static void read_lone_file(Folder *folder, const char *path) {
    bool is_data = path_has_extension(path, ".dat");
    bool is_optional = path_has_extension(path, ".txt") ||
                       (is_data && !path_has_extension(path, "commonevent.dat"));
    if (!is_optional && !is_data && !path_has_extension(path, ".common") &&
        !path_has_extension(path, ".mps")) {
        return;
    }
    Found found = load(folder, path);
    const char *fault =
        found.path ? wolf_read_file(folder->project, found.path, found.bytes) : NULL;
    if (!fault) {
        return;
    }
    FileKind kind = kind_of_file(found.bytes);
    bool has_events = kind == KIND_COMMON_EVENTS || kind == KIND_EXPORTED_COMMONS ||
                      kind == KIND_MAP || is_clipboard(found.bytes.bytes);
    if (is_optional && !has_events) {
        wolf_warn(folder->project, "left out: %s", fault);
    } else {
        folder->fault = fault;
    }
}

static void read_lone_files(Folder *folder) {
    WolfProject *project = folder->project;
    const char *archive = NULL;
    for (int32_t i = 0; i < files_count(project->files) && !folder->fault; i++) {
        const char *path = files_path(project->files, i);
        archive = has_archive_name(path) ? path : archive;
        read_lone_file(folder, path);
    }
    if (!folder->fault && project->commons.count == 0 && project->maps.count == 0) {
        folder->fault = archive ? refuse_archive(folder->arena, archive)
                                : arena_format(folder->arena,
                                               tr("`%s` holds no WOLF RPG Editor data; give the "
                                                  "folder that has `Data/BasicData` in it"),
                                               folder->path);
    }
}

const char *wolf_read_folder(WolfProject *project, const char *path, Files *files) {
    Folder folder = {project, &project->arena, path};
    project->files = files;
    const char *data_path = find_data_path(&folder);
    if (data_path) {
        project->data_path = data_path;
        read_project(&folder);
    } else {
        read_lone_files(&folder);
    }
    return folder.fault;
}
