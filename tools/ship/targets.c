#include "tools/ship/targets.h"

#include "engine/base/disk.h"
#include "engine/base/memory.h"
#include "tools/host/console.h"
#include "tools/ship/embedded.h"
#include "tools/ship/slug.h"

#include <SDL.h>

enum { PLAYER_MAX_BYTES = 512 * 1024 * 1024 };

const char *const target_names[] = {"linux", NULL};

static void add_licences(Parcel *parcel) {
    static const char *const subjects[] = {"Wolfling, which plays this game", "The built-in font"};
    Buffer text = {0};
    buffer_add_text(&text, "These licences are for the program. The game is its author's.\n");
    for (size_t i = 0; i < COUNT_OF(subjects) && licence_files[i].text; i++) {
        buffer_format(&text, "\n==== %s ====\n\n%s", subjects[i], licence_files[i].text);
    }
    parcel_add(parcel, "LICENSES.txt", (Bytes){text.bytes, text.length}, false);
    buffer_free(&text);
}

static Status add_player(Parcel *parcel, const Settings *settings) {
    char *folder = SDL_GetBasePath();
    Buffer path = {0};
    buffer_format(&path, "%swolfling-player", folder ? folder : "");
    SDL_free(folder);

    Buffer player = {0};
    Buffer name = {0};
    Status status = STATUS_OK;
    DiskError error = disk_read(path.bytes, PLAYER_MAX_BYTES, &player);
    if (error == DISK_OK) {
        slug_add(&name, settings->title, "play");
        parcel_add(parcel, name.bytes, (Bytes){player.bytes, player.length}, true);
    } else {
        status =
            console_error("cannot read the player `%s`: %s", path.bytes, disk_error_text(error));
    }
    buffer_free(&name);
    buffer_free(&player);
    buffer_free(&path);
    return status;
}

Status target_fill(Parcel *parcel, const char *target, const Settings *settings, Bytes game_zip) {
    (void)target;
    Status status = add_player(parcel, settings);
    parcel_add(parcel, "game.zip", game_zip, false);
    add_licences(parcel);
    return status;
}
