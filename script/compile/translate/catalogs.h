// A game's PO files, and the phrases that are made from them.
#pragma once

#include "script/compile/compiler.h"
#include "script/compile/translate/forms.h"
#include "script/source/po.h"

#define LANGUAGES_FOLDER "languages"

// The translations into one language.
typedef struct {
    PoFile own;            // The game's; empty if it has no file for the language.
    ARRAY(PoFile) shipped; // Those that come with the libraries that it uses.
    PluralRule plurals;    // From the header of `own`, or else what Wolfling knows; or none.
    const PoText *first_unshowable; // The only one that is warned of for a missing character.
} Catalog;

// A place where the game has a text that translators are to be given.
typedef struct {
    const char *context; // Or NULL.
    const char *text;
    Span span;
    bool is_shipped;    // It is in one of the engine's libraries.
    const char *plural; // The last of its plural forms, of which `text` is the first; or NULL.
    const char *count;  // The expression that chooses among them.
} Original;

struct Catalogs {
    ARRAY(Catalog) by_language;
    ARRAY(Original) originals; // Only with CompileOptions' `keeps_texts`.
    bool any_entries;
};

// catalogs.c

// Reads the game's languages and their files. The art must have been read.
void read_catalogs(Compiler *compiler);

// The finished entry for a text, from the game's own file or else a library's; or NULL.
const PoEntry *catalog_find(const Catalog *catalog, const Original *original);

// The rule for the forms of an entry that catalog_find() gave.
PluralRule catalog_plurals(const Catalog *catalog, const Original *original);

// plural_rules.c

// There is no rule for a language that Wolfling does not know.
PluralRule language_plurals(const char *code);

// phrases.c: each of these lists a text of the current unit for translators, and checks its
// translations.

// A text of a script, whose `${...}` are known to be well formed.
typedef struct {
    const Node *scalar;
    const Forms *forms;
    const char *context; // Or NULL.
    bool is_markup;
    bool is_translated; // If not, it is not listed, and is the same in every language.
} ScriptText;

// Returns its number among the content's phrases, or NOT_FOUND if it has no plural forms and no
// language has a translation.
int32_t add_script_text(Compiler *compiler, ScriptText text);

// A text that is kept as a value.
void add_data_text(Compiler *compiler, const char *text, Span span);

// Each text in a value that is written at `node` for `variable`, if that has `translate: true`.
void add_data_value(Compiler *compiler, const Variable *variable, int32_t literal,
                    const Node *node);

// update.c

typedef struct {
    int32_t done;
    int32_t fuzzy;
    int32_t untranslated;
    int32_t obsolete;
} Tally;

// Adds the text of the game's file for one of its languages, brought up to date with the game's
// texts.
Tally write_catalog(Compiler *compiler, int32_t language, Buffer *out);
