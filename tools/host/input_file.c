#include "tools/host/input_file.h"

#include "engine/files/encoding.h"
#include "engine/files/files.h"
#include "engine/system/disk.h"

bool input_file_read(InputLog *recording, const char *path, const Content *content,
                     Diagnostics *diag) {
    Buffer bytes = {0};
    DiskError error = disk_read(path, FILE_MAX_BYTES, &bytes);
    const SourceFile *file = NULL;
    if (error == DISK_OK) {
        file = source_file_decode(&recording->arena, path, buffer_text(&bytes), bytes.length, diag);
    } else {
        diag_error(diag, "unreadable-file", (Span){0}, "cannot read the input file `%s`: %s", path,
                   disk_error_text(error));
    }
    if (error == DISK_TOO_LARGE) {
        diag_note(diag, "an input file can hold at most %d MiB", FILE_MAX_BYTES / 1024 / 1024);
    }
    buffer_free(&bytes);
    return file && input_log_parse(recording, file, &content->buttons, diag);
}
