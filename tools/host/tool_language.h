// The language of Wolfling's own messages, from the catalogues that are built in.
#pragma once

// Takes the first language that has a catalogue, or is English, of those that LANGUAGE, LC_ALL,
// LC_MESSAGES and LANG name; failing those, of the user's own. Call it first in main().
void tool_language_choose(void);

// Speaks that language from now on; English if it has no catalogue.
void tool_language_set(const char *code);

// "en", "ja" and so on.
const char *tool_language(void);
