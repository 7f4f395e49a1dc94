// The codes of languages, as games name their files ("pt_BR", "zh-Hant") and as systems name their
// locales ("ja_JP.UTF-8", "sr_RS@latin").
#pragma once

#include "engine/containers/buffer.h"
#include "engine/containers/name_table.h"

#include <stdbool.h>

// Whether `code` has the form of "ja", "pt_BR" or "zh-Hans". If not, it adds a cure to `why`.
bool language_code_is_valid(const char *code, Buffer *why);

// Whether two codes differ at most by region or script, as "pt" does from "pt_BR".
bool language_is(const char *code, const char *other);

// Whether they are also in one script, as "zh_TW" and "zh_Hant" are, but not "zh_CN".
bool language_is_written_alike(const char *code, const char *other);

// The number of the one of `languages` that suits `code` best, by script and then by region. It is
// NOT_FOUND if none language_is() it.
int32_t language_nearest(const NameTable *languages, const char *code);

// What its speakers call the language, such as "日本語"; or else `code` itself.
const char *language_own_name(const char *code);
