// Text or bytes, built up piece by piece.
#pragma once

#include <stdarg.h>
#include <stddef.h>

#if defined(__MINGW32__) && !defined(__clang__)
// The formats are C's, and not those of Microsoft's old library.
#define PRINTF_LIKE(format_index, first_argument) \
    __attribute__((format(gnu_printf, format_index, first_argument)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(format_index, first_argument) \
    __attribute__((format(printf, format_index, first_argument)))
#else
#define PRINTF_LIKE(format_index, first_argument)
#endif

// A zeroed Buffer is empty. Once anything has been added, a NUL follows the last byte.
typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
} Buffer;

void buffer_add(Buffer *buffer, const void *bytes, size_t length);
void buffer_add_byte(Buffer *buffer, char byte);
void buffer_add_text(Buffer *buffer, const char *text);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_format_list(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

// Never NULL. Valid until the buffer next changes.
const char *buffer_text(const Buffer *buffer);

// Keeps only the first `length` bytes, and all of the memory.
void buffer_truncate(Buffer *buffer, size_t length);

void buffer_free(Buffer *buffer);
