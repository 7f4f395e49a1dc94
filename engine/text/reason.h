// Why a save or a load failed. Such a reason has two readers: a person, in the tools' language, and
// a script, whose `save_error` is always English. It travels as plain text in the first of these,
// and the English of each one that is made here is remembered. For the main thread only.
#pragma once

#include "engine/containers/buffer.h"

// As tr().
const char *reason_tr(const char *english);

// Each adds a reason to `why`, and translates its format.
void reason_add(Buffer *why, const char *format, ...) PRINTF_LIKE(2, 3);
void reason_add_list(Buffer *why, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

// Likewise, followed by a colon and `cause`. This is the only way to put one reason inside another.
void reason_add_caused(Buffer *why, const char *cause, const char *format, ...) PRINTF_LIKE(3, 4);

// A text that was not made here is given back.
const char *reason_in_english(const char *reason);
