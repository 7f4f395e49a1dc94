#include "engine/system/disk.h"

#include <errno.h>
#include <string.h>

const char *disk_error_text(DiskError error) {
    switch (error) {
    case DISK_MISSING:
        return "there is no such file or folder";
    case DISK_TOO_LARGE:
        return "it is too large";
    case DISK_NOT_A_FILE:
        return "it is not a file";
    case DISK_IN_USE:
        return "another program is using it";
    case DISK_BAD_NAME:
        return "on Windows a name cannot have any of < > : \" | ? *";
    case EACCES:
        return "permission is denied";
    case ENOSPC:
        return "the disk is full";
    case ENOTDIR:
        return "a file stands where a folder is needed";
    default:
        return strerror(error);
    }
}

static bool remove_if_temporary(void *context, const char *name) {
    const char *ending = strrchr(name, '.');
    if (strncmp(name, ".wolfling-", strlen(".wolfling-")) == 0 && strcmp(ending, ".tmp") == 0) {
        Buffer path = {0};
        buffer_format(&path, "%s/%s", (const char *)context, name);
        disk_remove(path.bytes);
        buffer_free(&path);
    }
    return true;
}

void disk_remove_temporaries(const char *path) {
    disk_list(path, remove_if_temporary, (void *)path);
}
