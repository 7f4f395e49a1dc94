#include "engine/containers/buffer.h"

#include "engine/containers/memory.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY_BYTES = 64 };

static void reserve(Buffer *buffer, size_t extra_bytes) {
    size_t wanted = buffer->length + extra_bytes + 1;
    if (wanted > buffer->capacity) {
        size_t doubled = buffer->capacity > 0 ? buffer->capacity * 2 : FIRST_CAPACITY_BYTES;
        buffer->capacity = wanted > doubled ? wanted : doubled;
        buffer->bytes = memory_resize(buffer->bytes, buffer->capacity, 1);
    }
}

void buffer_add(Buffer *buffer, const void *bytes, size_t length) {
    reserve(buffer, length);
    if (length > 0) {
        memcpy(buffer->bytes + buffer->length, bytes, length);
    }
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
}

void buffer_add_byte(Buffer *buffer, char byte) {
    buffer_add(buffer, &byte, 1);
}

void buffer_add_text(Buffer *buffer, const char *text) {
    buffer_add(buffer, text, strlen(text));
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(buffer, format, arguments);
    va_end(arguments);
}

void buffer_format_list(Buffer *buffer, const char *format, va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    assert(length >= 0);

    reserve(buffer, (size_t)length);
    (void)vsnprintf(buffer->bytes + buffer->length, (size_t)length + 1, format, arguments);
    buffer->length += (size_t)length;
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->bytes ? buffer->bytes : "";
}

void buffer_truncate(Buffer *buffer, size_t length) {
    if (length < buffer->length) {
        buffer->length = length;
        buffer->bytes[length] = '\0';
    }
}

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
