// Standard output and standard error.
#pragma once

#include "tools/host/options.h"

#include <stdio.h>

// Only on a terminal, and never with NO_COLOR set.
bool console_has_color(FILE *stream);

// Prints text that an author or player wrote, and a line end. A terminal is shown any control
// character in it, and is not left to obey it.
void console_line(FILE *stream, const char *text);

// Likewise to standard output, with a format.
void console_say(const char *format, ...) PRINTF_LIKE(1, 2);

// As disk_write(), and prints why it failed.
Status console_write_file(const char *path, const void *bytes, size_t length);

// Prints "error: " and the message to standard error. Returns STATUS_FAULT.
Status console_error(const char *format, ...) PRINTF_LIKE(1, 2);

// Ends a program: output that could not be written turns success into a fault.
int console_finish(Status status);
