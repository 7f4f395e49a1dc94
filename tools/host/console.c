#include "tools/host/console.h"

#include "engine/system/disk.h"
#include "engine/text/tr.h"
#include "engine/text/utf8.h"

#include <string.h>

bool console_has_color(FILE *stream) {
    const char *no_color = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return !(no_color && no_color[0] != '\0') && !(terminal && strcmp(terminal, "dumb") == 0) &&
           stream_shows_color(stream);
}

static bool has_control_character(const char *text) {
    while (*text != '\0') {
        uint32_t letter = utf8_next(&text);
        if (letter != '\t' && letter != '\n' && unicode_is_control(letter)) {
            return true;
        }
    }
    return false;
}

static void print_visibly(FILE *stream, const char *text) {
    Buffer shown = {0};
    while (*text != '\0') {
        size_t length = strcspn(text, "\t\n");
        utf8_add_visible(&shown, text, length);
        text += length;
        if (*text != '\0') {
            buffer_add_byte(&shown, *text++);
        }
    }
    stream_write(stream, buffer_text(&shown));
    buffer_free(&shown);
}

void console_line(FILE *stream, const char *text) {
    if (stream == stderr) {
        fflush(stdout); // Keeps the two in order where they go to one place.
    }
    if (has_control_character(text) && stream_is_terminal(stream)) {
        print_visibly(stream, text);
    } else {
        stream_write(stream, text);
    }
    fputc('\n', stream);
}

void console_say(const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&text, tr(format), arguments);
    va_end(arguments);
    console_line(stdout, buffer_text(&text));
    buffer_free(&text);
}

Status console_write_file(const char *path, const void *bytes, size_t length) {
    DiskError error = disk_write(path, bytes, length);
    return error == DISK_OK ? STATUS_OK
                            : console_error("cannot write `%s`: %s", path, disk_error_text(error));
}

Status console_error(const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_add_text(&text, "error: ");
    buffer_format_list(&text, tr(format), arguments);
    va_end(arguments);
    console_line(stderr, text.bytes);
    buffer_free(&text);
    return STATUS_FAULT;
}

int console_finish(Status status) {
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == STATUS_OK) {
        return (int)console_error("not all of the output could be written");
    }
    return (int)status;
}
