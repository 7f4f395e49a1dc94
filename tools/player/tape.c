#include "tools/player/tape.h"

#include <errno.h>

static void write_lines(Tape *tape) {
    Buffer *text = &tape->recorder.text;
    if (text->length > 0 && tape->error == DISK_OK &&
        (fputs(text->bytes, tape->file) == EOF || fflush(tape->file) != 0)) {
        tape->error = errno;
    }
    buffer_truncate(text, 0);
}

DiskError tape_open(Tape *tape, const char *path, uint64_t seed) {
    *tape = (Tape){0};
    DiskError error = disk_create_stream(path, &tape->file);
    if (error == DISK_OK) {
        recorder_begin(&tape->recorder, seed);
    }
    return error;
}

void tape_add_frame(Tape *tape, Input input, const NameTable *buttons) {
    if (tape->file) {
        recorder_add_frame(&tape->recorder, input, buttons);
        write_lines(tape);
    }
}

DiskError tape_close(Tape *tape, const NameTable *buttons) {
    if (!tape->file) {
        return DISK_OK;
    }
    recorder_flush(&tape->recorder, buttons);
    write_lines(tape);
    DiskError error = fclose(tape->file) == 0 ? DISK_OK : errno;
    error = tape->error == DISK_OK ? error : tape->error;
    recorder_free(&tape->recorder);
    *tape = (Tape){0};
    return error;
}
