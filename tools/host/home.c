#include "tools/host/home.h"

#include "engine/system/disk.h"

#include <SDL.h>

void home_add_folder(Buffer *path) {
    char *folder = SDL_GetBasePath();
    if (folder) {
        disk_tidy_path(folder);
    }
    buffer_add_text(path, folder ? folder : "./");
    SDL_free(folder);
}

void home_add_player(Buffer *path) {
    home_add_folder(path);
    buffer_format(path, "wolfling-player%s", program_suffix);
}
