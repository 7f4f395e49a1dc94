#include "engine/system/disk.h"

#include "engine/text/reason.h"
#include "engine/text/tr.h"

#include <errno.h>
#include <string.h>

static const char *in_english(DiskError error) {
    switch (error) {
    case DISK_MISSING:
        return TR_LATER("there is no such file or folder");
    case DISK_TOO_LARGE:
        return TR_LATER("it is too large");
    case DISK_NOT_A_FILE:
        return TR_LATER("it is not a file");
    case DISK_IN_USE:
        return TR_LATER("another program is using it");
    case DISK_BAD_NAME:
        return TR_LATER("on Windows a name cannot have any of < > : \" | ? *");
    case EACCES:
        return TR_LATER("permission is denied");
    case ENOSPC:
        return TR_LATER("the disk is full");
    case ENOTDIR:
        return TR_LATER("a file stands where a folder is needed");
    case EEXIST:
        return TR_LATER("File exists");
    case EFBIG:
        return TR_LATER("File too large");
    case EIO:
        return TR_LATER("Input/output error");
    case ELOOP:
        return TR_LATER("Too many levels of symbolic links");
    case EMFILE:
        return TR_LATER("Too many open files");
    case ENAMETOOLONG:
        return TR_LATER("File name too long");
    case ENOEXEC:
        return TR_LATER("Exec format error");
    case ENOMEM:
        return TR_LATER("Cannot allocate memory");
    case ENOTEMPTY:
        return TR_LATER("Directory not empty");
    case EPERM:
        return TR_LATER("Operation not permitted");
    case EROFS:
        return TR_LATER("Read-only file system");
    case EBUSY:
        return TR_LATER("Device or resource busy");
#ifdef EDQUOT
    case EDQUOT:
        return TR_LATER("Disk quota exceeded");
#endif
    default:
        return strerror(error);
    }
}

const char *disk_error_text(DiskError error) {
    return tr(in_english(error));
}

const char *disk_error_reason(DiskError error) {
    return reason_tr(in_english(error));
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
