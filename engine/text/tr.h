// Wolfling's own messages, in the language that its tools speak. English stays in the source, and
// is the key to the catalogues in po/. A message is a whole sentence or label, never a fragment:
// what varies goes in through holes, which a translation may number and reorder.
//
// Nothing that a script can see may pass through here, or states would differ by language.
// The reasons for which saves fail go through reason.h instead.
#pragma once

#include <stdint.h>

#if defined(__GNUC__)
#define KEEPS_FORMAT(index) __attribute__((format_arg(index)))
#else
#define KEEPS_FORMAT(index)
#endif

// Marks a text in a table for the catalogues. Whoever shows it calls tr(), or tr_in().
#define TR_LATER(english) english
#define TR_LATER_IN(context, english) english

// Each result lasts as long as the program. A text that the catalogue lacks is given back.
const char *tr(const char *english) KEEPS_FORMAT(1);

// For a short label that is translated differently in different places.
const char *tr_in(const char *context, const char *english) KEEPS_FORMAT(2);

// The form that goes with `count`.
const char *tr_count(const char *one, const char *many, int64_t count) KEEPS_FORMAT(1)
    KEEPS_FORMAT(2);

// Gives the translation, or NULL. `context` may be NULL, and `count` is 1 unless `many` is given.
typedef const char *MessageLookup(const char *context, const char *english, const char *many,
                                  int64_t count);

// For a host, before anything else. Until then, and with NULL, everything is in English. Returns
// the lookup that was in use.
MessageLookup *tr_use(MessageLookup *lookup);
