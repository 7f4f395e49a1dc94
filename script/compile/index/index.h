// The symbol index: every place where a name is defined or used. The compiler records each name as
// it resolves it, mistakes elsewhere notwithstanding. It needs CompileOptions' `keeps_index`. With
// `lints` alone it has only the kinds that is_linted().
#pragma once

#include "script/compile/compile.h"

// The first are the sections of a file, in the order of SectionId.
typedef enum {
    NAME_VARIABLE,
    NAME_CONSTANT,
    NAME_COMMON,
    NAME_RECORD,
    NAME_TABLE,
    NAME_SIGNAL,
    NAME_TEMPLATE,
    NAME_MAP,
    NAME_TILESET,
    NAME_SPRITE,
    NAME_PALETTE,
    NAME_FONT,
    NAME_SKIN,
    NAME_LIGHT,
    NAME_PARTICLES,
    NAME_SOUND,
    NAME_CAST,
    NAME_TEST,
    NAME_ROW,         // `items.potion`
    NAME_FIELD,       // `items.price`, of a table or a record.
    NAME_PARAMETER,   // `shop.buy.count`, of a common or a signal.
    NAME_SELF,        // `berry.self.points`, after the template or event that declares it.
    NAME_COMMON_SELF, // `flame.self.heat`
    NAME_EVENT,       // `town.guard`
    NAME_LOCAL,       // After the place where it is declared.

    // The rest are no symbols.
    NAME_EXPRESSION, // The whole of one.
    NAME_BUILTIN,    // One of Wolfling's own values, properties and functions, for its `type`.
    NAME_TEXT,       // A plain text that is spelt as a name, and so may be looked up as one.
    NAME_PATTERN,    // A text that is put together and looked up. Its `name` is its fixed start.
    NAME_LOOKUP,     // The last word of what gives such a text, as in `sound: ${self.cry}`.
    NAME_FLOW,       // The last word of what gives a text, or a list of them, to a `holder`.
    NAME_KIND_COUNT,
} NameKind;

static inline bool is_linted(NameKind kind) {
    return kind == NAME_VARIABLE || kind == NAME_SELF || kind == NAME_COMMON_SELF ||
           kind == NAME_TEMPLATE;
}

typedef enum {
    MENTION_DEFINITION,
    MENTION_WRITE,
    MENTION_CALL,
    MENTION_READ,
    MENTION_USE, // Of what is not a value: a map, a template, a sprite, a sound or a type.
} MentionRole;

// Two are of one symbol if their kinds and names are the same.
typedef struct {
    Span span;        // The name's last word. It is empty if the name is not spelt out there.
    const char *name; // In full.
    union {
        const char *title;  // Of a definition; or NULL.
        const char *holder; // Of a text: what it is given to; "" if it is no name; NULL if unknown.
        NameKind sought;    // Of a lookup or a pattern.
    };
    Type type;    // Likewise; TYPE_VOID if it has none.
    uint8_t kind; // A NameKind.
    uint8_t role; // A MentionRole.

    // It is looked up as the game runs, as in `other.self.hp` or `event("guard")`. Its `name` is
    // only the last word, and it may mean any symbol of its kind that ends so.
    bool is_loose;
} Mention;

typedef ARRAY(Mention) Mentions;

// In no order. They last as long as the compiler.
const Mentions *index_all(Compiler *compiler);

// The same in parts, which costs no copy. Part 0 is what stands outside scripts; NULL follows the
// last.
const Mentions *index_part(const Compiler *compiler, int32_t number);

const char *mention_word(const Mention *mention);

// Whether the two may be of one symbol.
bool mentions_meet(const Mention *a, const Mention *b);

// The name that stands at an offset of that file, or just before it; or NULL.
const Mention *index_at(Compiler *compiler, const SourceFile *file, uint32_t offset);

// The first that the mention meets; or NULL, as for a built-in font.
const Mention *index_definition(Compiler *compiler, const Mention *mention);

// Adds all that meet `mention` and are spelt out.
void index_gather(Compiler *compiler, const Mention *mention, Mentions *found);

// Puts definitions first and the rest in order of place, and drops repeats.
void mentions_sort(Mentions *mentions);

// As in "a variable", translated.
const char *name_kind_noun(NameKind kind);
