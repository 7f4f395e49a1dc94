// The language of Wolfling's own messages, from the catalogues that are built in.
#pragma once

#include "engine/containers/buffer.h"
#include "engine/containers/name_table.h"
#include "engine/text/tr.h"

// Takes the first language that has a catalogue, or is English, of those that LANGUAGE, LC_ALL,
// LC_MESSAGES and LANG name; failing those, of the user's own. Call it first in main().
void tool_language_choose(void);

// Speaks that language from now on; English if it has no catalogue.
void tool_language_set(const char *code);

// "en", "ja" and so on.
const char *tool_language(void);

// The codes of all that Wolfling speaks, English first.
const NameTable *tool_languages(void);

// As tr(), but into that language, whatever the tools speak. For the main thread only.
const char *tr_to(const char *code, const char *english) KEEPS_FORMAT(2);

// Adds a message in each language in turn, for a file whose reader is not known.
void tr_add_in_all(Buffer *out, const char *english, const char *separator);
