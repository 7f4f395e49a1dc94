#include "tools/player/record_file.h"

#include <errno.h>

DiskError record_file_open(RecordFile *file, const char *path) {
    *file = (RecordFile){.path = path};
    file->error = disk_create_stream(path, &file->stream);
    return file->error;
}

static void write_lines(RecordFile *file, const InputLog *log, int32_t run_count,
                        const NameTable *buttons) {
    if (file->stream && file->cut_count != log->cut_count) {
        fclose(file->stream);
        record_file_open(file, file->path);
        file->cut_count = log->cut_count;
    }
    if (!file->stream || file->error != DISK_OK) {
        return;
    }
    Buffer text = {0};
    input_log_format_from(log, &file->written, run_count, buttons, &text);
    if (text.length > 0 && (fputs(text.bytes, file->stream) == EOF || fflush(file->stream) != 0)) {
        file->error = errno;
    }
    buffer_free(&text);
}

void record_file_update(RecordFile *file, const InputLog *log, const NameTable *buttons) {
    write_lines(file, log, log->runs.count - 1, buttons);
}

DiskError record_file_close(RecordFile *file, const InputLog *log, const NameTable *buttons) {
    write_lines(file, log, log->runs.count, buttons);
    DiskError error = !file->stream || fclose(file->stream) == 0 ? DISK_OK : errno;
    error = file->error == DISK_OK ? error : file->error;
    *file = (RecordFile){0};
    return error;
}
