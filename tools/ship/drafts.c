#include "tools/ship/drafts.h"

#include "engine/containers/memory.h"
#include "tools/host/console.h"

#include <SDL.h>
#include <string.h>

static bool is_in_drafts(const char *path) {
    static const char *const folders[] = {"drafts/", "下書き/"};
    for (; strchr(path, '/'); path = strchr(path, '/') + 1) {
        for (size_t i = 0; i < COUNT_OF(folders); i++) {
            if (SDL_strncasecmp(path, folders[i], strlen(folders[i])) == 0) {
                return true;
            }
        }
    }
    return false;
}

static bool is_yaml(const char *path) {
    const char *ending = strrchr(path, '.');
    return ending && (strcmp(ending, ".yaml") == 0 || strcmp(ending, ".yml") == 0);
}

int32_t drafts_leave_out(Files *files) {
    int32_t count_before = files_count(files);
    for (int32_t i = 0; i < files_count(files);) {
        const char *path = files_path(files, i);
        if (is_yaml(path) && is_in_drafts(path)) {
            console_say("Leaving out the draft %s.", path);
            files_leave_out(files, i);
        } else {
            i++;
        }
    }
    return count_before - files_count(files);
}
