#include "tools/player/tape.h"

#include <errno.h>

// Hours of play with the mouse always moving, and small enough to send.
enum { KEPT_MAX_BYTES = 16 * 1024 * 1024 };

static void take_lines(Tape *tape) {
    Buffer *text = &tape->recorder.text;
    if (tape->file && text->length > tape->written_bytes && tape->error == DISK_OK &&
        (fputs(text->bytes + tape->written_bytes, tape->file) == EOF || fflush(tape->file) != 0)) {
        tape->error = errno;
    }
    tape->is_spoilt |= text->length > KEPT_MAX_BYTES || tape->recorder.lacks_stored;
    if (tape->is_spoilt) {
        buffer_free(text);
    }
    tape->written_bytes = text->length;
}

DiskError tape_open(Tape *tape, const char *path, uint64_t seed) {
    *tape = (Tape){.recorder.stored_max_bytes = path ? 0 : KEPT_MAX_BYTES / 2};
    DiskError error = path ? disk_create_stream(path, &tape->file) : DISK_OK;
    if (error == DISK_OK) {
        recorder_begin(&tape->recorder, seed);
    }
    return error;
}

void tape_add_frame(Tape *tape, Input input, const NameTable *buttons) {
    recorder_add_frame(&tape->recorder, input, buttons);
    take_lines(tape);
}

void tape_copy(Tape *tape, const NameTable *buttons, Buffer *out) {
    take_lines(tape);
    if (!tape->is_spoilt) {
        // A copy of the recorder ends the line in progress, which the file must not do yet.
        Recorder copy = tape->recorder;
        copy.text = *out;
        buffer_truncate(&copy.text, 0);
        buffer_add(&copy.text, tape->recorder.text.bytes, tape->recorder.text.length);
        recorder_flush(&copy, buttons);
        *out = copy.text;
    }
}

DiskError tape_close(Tape *tape, const NameTable *buttons) {
    recorder_flush(&tape->recorder, buttons);
    take_lines(tape);
    DiskError error = !tape->file || fclose(tape->file) == 0 ? DISK_OK : errno;
    error = tape->error == DISK_OK ? error : tape->error;
    recorder_free(&tape->recorder);
    *tape = (Tape){0};
    return error;
}
