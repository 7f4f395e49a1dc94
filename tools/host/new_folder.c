#include "tools/host/new_folder.h"

#include "tools/host/console.h"

#include <string.h>

static bool note_any(void *has_any, const char *name) {
    (void)name;
    *(bool *)has_any = true;
    return false;
}

static Status make(const char *folder) {
    DiskError error = disk_make_folders(folder);
    return error == DISK_OK
               ? STATUS_OK
               : console_error("cannot make the folder `%s`: %s", folder, disk_error_text(error));
}

Status new_folder_make(const Call *call, const char *folder) {
    DiskKind kind = disk_info(folder).kind;
    if (kind == DISK_NOTHING && *folder != '\0') {
        return make(folder);
    }
    if (kind != DISK_FOLDER) {
        return refuse_call(call->title, NULL, "`%s` is not a folder: name a new one", folder);
    }
    bool has_any = false;
    DiskError error = disk_list(folder, note_any, &has_any);
    if (error != DISK_OK) {
        return console_error("cannot read `%s`: %s", folder, disk_error_text(error));
    }
    return has_any ? refuse_call(call->title, NULL, "`%s` is not empty: name a new folder", folder)
                   : STATUS_OK;
}

Status new_folder_write(const char *folder, const char *name, const void *bytes, size_t length) {
    const char *slash = strrchr(name, '/');
    Buffer path = {0};
    buffer_format(&path, "%s/%.*s", folder, slash ? (int)(slash - name) : 0, name);
    Status status = make(path.bytes);
    buffer_add_text(&path, slash ? slash : name);
    status = status == STATUS_OK ? console_write_file(path.bytes, bytes, length) : status;
    buffer_free(&path);
    return status;
}
