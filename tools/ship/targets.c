#include "tools/ship/targets.h"

#include "engine/containers/memory.h"
#include "engine/system/disk.h"
#include "tools/host/console.h"
#include "tools/host/home.h"
#include "tools/host/tool_language.h"
#include "tools/ship/embedded.h"
#include "tools/ship/portable.h"
#include "tools/ship/slug.h"
#include "tools/ship/web_font.h"
#include "tools/ship/web_page.h"

#include <SDL.h>
#include <string.h>

enum { PLAYER_MAX_BYTES = 512 * 1024 * 1024 };

// The web player holds the game's whole zip in the browser's memory.
enum { WEB_GAME_MAX_BYTES = 1024 * 1024 * 1024 };

enum { TARGET_LINUX, TARGET_WINDOWS, TARGET_WEB };
const char *const target_names[] = {"linux", "windows", "web", NULL};

// One target's part of a pack, in the making.
typedef struct {
    ZipWriter *package;
    const char *target;
    const Settings *settings;
    Buffer folder; // Where `tools/dev` has put its player. Ends with `/`.
} TargetPack;

static Status read_whole(const char *path, Buffer *bytes) {
    DiskError error = disk_read(path, PLAYER_MAX_BYTES, bytes);
    return error ? console_error("cannot read the player's `%s`: %s", path, disk_error_text(error))
                 : STATUS_OK;
}

static Status read_part(const TargetPack *pack, const char *name, Buffer *bytes) {
    Buffer path = {0};
    buffer_format(&path, "%s%s", pack->folder.bytes, name);
    Status status = read_whole(path.bytes, bytes);
    buffer_free(&path);
    return status;
}

static Status add_part(const TargetPack *pack, const char *name) {
    Buffer bytes = {0};
    Status status = read_part(pack, name, &bytes);
    zip_writer_add(pack->package, name, (Bytes){buffer_text(&bytes), bytes.length}, false);
    buffer_free(&bytes);
    return status;
}

static void add_program(const TargetPack *pack, const Buffer *bytes, const char *suffix) {
    Buffer name = {0};
    slug_add(&name, pack->settings->title, SLUG_ANY_SCRIPT, "play");
    if (!portable_is_windows_path(name.bytes)) {
        buffer_add_text(&name, "-game");
    }
    buffer_add_text(&name, suffix);
    zip_writer_add(pack->package, name.bytes, (Bytes){buffer_text(bytes), bytes->length}, true);
    buffer_free(&name);
}

static void add_licences(ZipWriter *package, const char *of_libraries) {
    static const char *const subjects[] = {TR_LATER("Wolfling, which plays this game"),
                                           TR_LATER("A built-in font"), TR_LATER("A built-in font"),
                                           TR_LATER("The built-in instruments, for MIDI")};
    Buffer text = {0};
    tr_add_in_all(&text, "These licences are for the program. The game is its author's.", "\n");
    buffer_add_byte(&text, '\n');
    for (size_t i = 0; i < COUNT_OF(subjects) && licence_files[i].text; i++) {
        buffer_add_text(&text, "\n==== ");
        tr_add_in_all(&text, subjects[i], " / ");
        buffer_format(&text, " ====\n\n%s", licence_files[i].text);
    }
    buffer_add_text(&text, of_libraries);
    zip_writer_add(package, "LICENSES.txt", (Bytes){text.bytes, text.length}, false);
    buffer_free(&text);
}

// The player beside this program. It takes its libraries from the system, so none is shipped.
static Status add_own_player(const TargetPack *pack) {
    Buffer path = {0};
    Buffer program = {0};
    home_add_player(&path);
    Status status = read_whole(path.bytes, &program);
    add_program(pack, &program, "");
    buffer_free(&program);
    buffer_free(&path);
    return status;
}

static Status add_built_program(const TargetPack *pack, const char *name, const char *suffix) {
    Buffer program = {0};
    Status status = read_part(pack, name, &program);
    add_program(pack, &program, suffix);
    buffer_free(&program);
    return status;
}

static Status add_built_player(const TargetPack *pack, int32_t target) {
    if (target == TARGET_LINUX) {
        return add_built_program(pack, "wolfling-player", "");
    }
    if (target == TARGET_WINDOWS) {
        return add_built_program(pack, "wolfling-player.exe", ".exe");
    }
    Status status = add_part(pack, "player.js");
    return status == STATUS_OK ? add_part(pack, "player.wasm") : status;
}

// Another version's player might not know the game's commands, and only a player would find out.
static Status check_version(const TargetPack *pack) {
    Buffer version = {0};
    Status status = read_part(pack, "version.txt", &version);
    buffer_truncate(&version, strcspn(buffer_text(&version), "\r\n"));
    if (status == STATUS_OK && strcmp(buffer_text(&version), program_version) != 0) {
        status =
            console_error("the player in `%s` is version %s, and this is %s\n"
                          "      = build it again with `tools/dev %s`",
                          pack->folder.bytes, buffer_text(&version), program_version, pack->target);
    }
    buffer_free(&version);
    return status;
}

// Adds the licences of the player's libraries to `licences`.
static Status add_player(const TargetPack *pack, int32_t target, Buffer *licences) {
    if (disk_info(pack->folder.bytes).kind == DISK_FOLDER) {
        Status status = check_version(pack);
        status = status == STATUS_OK ? add_built_player(pack, target) : status;
        return status == STATUS_OK ? read_part(pack, "licences.txt", licences) : status;
    }
    if (target == TARGET_LINUX && strcmp(SDL_GetPlatform(), "Linux") == 0) {
        return add_own_player(pack);
    }
    return console_error("the player for `%s` has not been built: there is no `%s`\n"
                         "      = build it with `tools/dev %s`, in Wolfling's source folder",
                         pack->target, pack->folder.bytes, pack->target);
}

Status target_check_size(const char *target, uint64_t game_bytes) {
    if (word_find(target_names, target) == TARGET_WEB && game_bytes > WEB_GAME_MAX_BYTES) {
        return console_error("the game's files take %d MiB, and the limit in a browser is %d MiB\n"
                             "      = save its images as PNG or JPEG, and its sounds as OGG",
                             (int)(game_bytes >> 20), WEB_GAME_MAX_BYTES >> 20);
    }
    return STATUS_OK;
}

Status target_check_path(const ZipWriter *package, const char *target, const char *path) {
    const char *clash = zip_writer_find_clash(package, path);
    if (clash) {
        return console_error("`%s` is in the zip already: give `%s` another name", clash, path);
    }
    if (word_find(target_names, target) == TARGET_WINDOWS && !portable_is_windows_path(path)) {
        return console_error("Windows cannot unpack a file named `%s`: give it another name", path);
    }
    return STATUS_OK;
}

Status target_fill(ZipWriter *package, const char *target, const Content *content, Files *files,
                   const char *game_zip) {
    TargetPack pack = {package, target, &content->settings};
    home_add_folder(&pack.folder);
    buffer_format(&pack.folder, "players/%s/", target);

    Buffer licences = {0};
    int32_t index = word_find(target_names, target);
    Status status = add_player(&pack, index, &licences);
    DiskInfo game = disk_info(game_zip);
    zip_writer_add_file(package,
                        (FileRef){"game.zip", game.stamp, game.bytes, .disk_path = game_zip});
    if (index == TARGET_WEB) {
        web_font_add(package, content, files);
        web_page_add(package, content);
    }
    add_licences(package, buffer_text(&licences));
    buffer_free(&licences);
    buffer_free(&pack.folder);
    return status;
}
