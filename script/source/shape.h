// The keys that a mapping may have, each described once in a row. The same rows check a game, give
// defaults, and feed the JSON Schema and the reference.
#pragma once

#include "engine/containers/memory.h"
#include "engine/containers/name_table.h"
#include "engine/files/files.h"
#include "engine/math/color.h"
#include "engine/math/geometry.h"
#include "script/source/node.h"

typedef enum {
    KEY_ANY, // The code that reads it decides.
    KEY_BOOL,
    KEY_INT,
    KEY_REAL,
    KEY_TEXT,
    KEY_WORD, // One of `words`.
    KEY_COLOR,
    KEY_PAIR,         // `[x, y]`, of ints.
    KEY_PATH,         // A file of the game.
    KEY_NAMES,        // One text, or a list of them.
    KEY_MAPPING,      // Of `shape`.
    KEY_LIST,         // Of mappings of `shape`, if there is one.
    KEY_NAMED,        // A mapping from the author's own names; to mappings of `shape`, if given.
    KEY_DECLARATION,  // A variable's type and first value.
    KEY_DECLARATIONS, // A mapping from names to those.
    KEY_EXPRESSION,
    KEY_SCRIPT,
    KEY_SCRIPTS, // One, or a mapping from names to scripts.
} KeyType;

typedef struct Shape Shape;

typedef struct {
    const char *name;
    KeyType type;
    const char *fallback; // The default, as an author would write it; or NULL.
    const char *doc;      // One line, for authors.
    bool required;
    bool or_scalar; // A single word may stand for the mapping or list, or for each named mapping.
    double low;     // The range of a number, or of both in a pair; there is none if both are 0.
    double high;
    const char *const *words; // Ends with NULL.
    const Shape *shape;
} Key;

// A key that authors expect and a shape does not have.
typedef struct {
    const char *wrong;
    const char *meant; // The key that does its job.
    const char *cure;
} FalseKey;

// The context in the catalogues of a shape's name, and of a type's name in the reference.
#define TERM_CONTEXT "term of the reference"

struct Shape {
    const char *name; // As in "a map has no key `x`": "a map".
    const Key *keys;
    int32_t count;
    const FalseKey *false_keys; // Or NULL. Ends with a zeroed one.
};

#define SHAPE(name, keys) \
    { name, keys, (int32_t)COUNT_OF(keys) }

#define SHAPE_WITH_FALSE_KEYS(name, keys, false_keys) \
    { name, keys, (int32_t)COUNT_OF(keys), false_keys }

// The row for a key that any definition may have.
#define TITLE_KEY \
    { "title", KEY_TEXT, NULL, "Free text, which tools show beside the name." }

// The row for a key that anything which is saved by name may have.
#define WAS_KEY \
    { "was", KEY_NAMES, NULL, "Its name, or names, in earlier versions, so that saves carry over." }

// What every reader of a game's YAML needs.
typedef struct Reader Reader;
struct Reader {
    Diagnostics *diag;
    Arena *arena; // The content's. Nodes and their texts are not in it: copy what must last.
    Files *files;

    // The value of the game's constant of that name, or NULL. Lets `speed: walk_speed` work.
    const Node *(*find_constant)(const Reader *reader, const char *name, Span span);
    void *context;

    // The number in `names` of what a name means in the library that is being read, or NOT_FOUND.
    int32_t (*find_name)(const Reader *reader, const NameTable *names, const char *name);

    // If `text`, which is not a colour, is something else that the game defines, notes that with
    // the cure and returns true. May be NULL.
    bool (*note_not_color)(const Reader *reader, const char *text);

    // What a formula of numbers and constants comes to, in digits; or NULL if it is not one.
    const char *(*work_out)(const Reader *reader, const Node *scalar, bool is_for_real);

    // Is told of each name that was found, for the index. May be NULL.
    void (*note_use)(const Reader *reader, const NameTable *names, int32_t number, Span span);
};

// By the reader's `find_name`; or, if it has none, as the name is written at `span`.
int32_t reader_find_name(const Reader *reader, const NameTable *names, const char *name, Span span);

// One key of a mapping as it was written. `name` and `value` are NULL if it was left out.
typedef struct {
    const Key *key;
    const Node *name;
    const Node *value;
} Entry;

// Fills one entry for each of the shape's keys, in their order. Reports unknown keys, with the
// cure, and missing required ones. An empty or NULL node counts as `{}`. If the node is anything
// else but a mapping, that is reported, every entry is left out, and the result is false.
bool shape_read(const Reader *reader, const Node *node, const Shape *shape, Entry *entries);

// Each gives the entry's value, or the row's default if it was left out. A wrong value is reported
// and gives the default too, or else a harmless value in range, so that reading can go on.
bool entry_bool(const Reader *reader, Entry entry);
int64_t entry_int(const Reader *reader, Entry entry);
double entry_real(const Reader *reader, Entry entry);
int32_t entry_word(const Reader *reader, Entry entry); // The position in `words`.
Color entry_color(const Reader *reader, Entry entry);
Point entry_pair(const Reader *reader, Entry entry);
const char *entry_text(const Reader *reader, Entry entry);  // NULL if there is no default either.
const char *entry_prose(const Reader *reader, Entry entry); // Likewise, of words for people.

typedef struct {
    const Node *const *items;
    int32_t count;
} NodeList;

typedef struct {
    const Pair *items;
    int32_t count;
} PairList;

// These give nothing if the entry was left out or empty, or, with a report, is of another kind.
NodeList entry_list(const Reader *reader, Entry entry);
PairList entry_pairs(const Reader *reader, Entry entry);

// The scalars of a KEY_NAMES entry. The result may point into `*entry`.
NodeList entry_names(const Reader *reader, const Entry *entry);

// Reports a value that is not a scalar, with the cure for the likely cause (`say: {name}`,
// `color: #f00`). `what` is the key's name.
bool expect_scalar(const Reader *reader, const Node *value, const char *what);

// Reports a key that its mapping does not take, with the cure for the likely cause: a comma that
// split a text inside `{}`, a missing space after the colon, or else the suggestion. `owner` is
// translated already.
void report_unknown_key(const Reader *reader, Pair pair, const char *owner,
                        const Suggestion *suggestion);

// Numbers as authors write them, whatever the C locale: a sign, decimal digits (`010` is ten), and
// for a real maybe a point or an exponent. False if that is not all of `text`, or it does not fit.
bool parse_int(const char *text, int64_t *value);
bool parse_real(const char *text, double *value);
