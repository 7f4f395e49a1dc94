// Any text, written so that YAML reads it back as that text.
#pragma once

#include "engine/containers/buffer.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    QUOTING_ANYWHERE,  // Plain if it can be so as a key, an item or a value, in flow style too.
    QUOTING_AFTER_KEY, // Plain if it can be so after a key in block style.
    QUOTING_ALWAYS,    // In whichever quotes need fewer escapes.
    QUOTING_SINGLE,    // Unless it needs an escape.
    QUOTING_DOUBLE,
} Quoting;

// Adds the text on one line.
void yaml_add_quoted(Buffer *out, const char *text, Quoting quoting);

// Adds the text as it may stand anywhere.
void yaml_add_scalar(Buffer *out, const char *text);

// What libyaml would refuse or take for a line break, or a reader could not see.
bool yaml_needs_escape(uint32_t letter);

// Whether the text has such a letter, other than those in `allowed`.
bool yaml_has_escapes(const char *text, const char *allowed);

// A space, a full-width one or a no-break one.
bool yaml_is_space(uint32_t letter);
