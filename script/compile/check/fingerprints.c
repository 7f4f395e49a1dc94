// The hashes by which a save finds a waiting script's place in a later version of the game. Saves
// hold them, so the way in which they are worked out can never change.
//
// A name that has a `was` was spelt another way in older saves. Each such spelling of a command
// gives an alias of its hash, so that a rename does not count as an edit.
#include "script/compile/check/checker.h"

#include "engine/text/utf8.h"

#include <string.h>

// Of one command. Past these, an old spelling counts as an edit.
enum { MOST_RENAMED_WORDS = 8, MOST_SPELLINGS = 64 };

// Which name each renamed word of a command is given while it is hashed.
typedef struct {
    Compiler *compiler;
    int32_t words[MOST_RENAMED_WORDS];   // Numbers in the compiler's `renamed_words`.
    int32_t choices[MOST_RENAMED_WORDS]; // 0 for today's name, else 1 + the number of an old one.
    int32_t count;
} Spelling;

typedef uint64_t Hasher(Spelling *spelling, uint64_t seed, const void *subject);

static const char *spell_word(Spelling *spelling, const char *word) {
    const Compiler *compiler = spelling->compiler;
    int32_t number = name_table_find(&compiler->renamed_words, word);
    if (number == NOT_FOUND) {
        return word;
    }
    int32_t i = 0;
    while (i < spelling->count && spelling->words[i] != number) {
        i++;
    }
    if (i == spelling->count && i < MOST_RENAMED_WORDS) {
        spelling->words[spelling->count++] = number;
    }
    int32_t choice = i < spelling->count ? spelling->choices[i] : 0;
    return choice == 0 ? word : compiler->old_words.items[number].names.items[choice - 1];
}

static uint64_t hash_text(Spelling *spelling, uint64_t hash, const Node *scalar) {
    if (spelling->compiler->old_words.count == 0) {
        return hash_bytes(hash, scalar->text, (size_t)scalar->count);
    }
    Buffer word = {0};
    for (const char *at = scalar->text; at < scalar->text + scalar->count;) {
        const char *start = at;
        bool is_word = unicode_is_name_part(utf8_next(&at));
        for (const char *next = at; is_word && *at && unicode_is_name_part(utf8_next(&next));) {
            at = next;
        }
        buffer_truncate(&word, 0);
        buffer_add(&word, start, (size_t)(at - start));
        const char *spelt = spell_word(spelling, word.bytes);
        hash = hash_bytes(hash, spelt, strlen(spelt));
    }
    buffer_free(&word);
    return hash;
}

static uint64_t hash_node(Spelling *spelling, uint64_t hash, const void *subject) {
    const Node *node = subject;
    if (node->kind == NODE_SCALAR) {
        return hash_bytes(hash_text(spelling, hash, node), "", 1);
    }
    for (int32_t i = 0; i < node->count; i++) {
        if (node->kind == NODE_LIST) {
            hash = hash_node(spelling, hash, node->items[i]);
        } else if (strcmp(node->pairs[i].key->text, "do") != 0) {
            hash = hash_node(spelling, hash, node->pairs[i].key);
            hash = hash_node(spelling, hash, node->pairs[i].value);
        }
    }
    return hash;
}

static uint64_t hash_scalar(Spelling *spelling, uint64_t seed, const void *subject) {
    const Node *node = subject;
    return node->kind == NODE_SCALAR ? hash_text(spelling, seed, node) : seed;
}

// The fields are summed, so that their order does not count.
static uint64_t hash_command(Spelling *spelling, uint64_t seed, const void *subject) {
    const Command *command = subject;
    const Builtin *row = command->row;
    uint64_t sum = seed;
    for (int32_t i = 0; i < row->parameter_count; i++) {
        const char *name = row->parameters[i].name;
        if (command->fields[i] && row->parameters[i].form != IS_SCRIPT &&
            strcmp(name, "cases") != 0) {
            sum +=
                hash_node(spelling, hash_bytes(seed, name, strlen(name) + 1), command->fields[i]);
        }
    }
    return (seed & COMMAND_KIND_BITS) | (sum & ~COMMAND_KIND_BITS);
}

// Counts through the choices as an odometer does, downward, so that the spellings in which most
// words are old come first. Returns false on coming back to today's spelling.
static bool next_spelling(Spelling *spelling) {
    bool is_old = false;
    bool borrows = true;
    for (int32_t i = 0; i < spelling->count; i++) {
        if (borrows) {
            borrows = spelling->choices[i] == 0;
            spelling->choices[i] =
                borrows ? spelling->compiler->old_words.items[spelling->words[i]].names.count
                        : spelling->choices[i] - 1;
        }
        is_old |= spelling->choices[i] != 0;
    }
    return is_old;
}

static uint64_t fingerprint(Checker *checker, Hasher *hasher, uint64_t seed, const void *subject) {
    Spelling spelling = {checker->compiler};
    uint64_t hash = hasher(&spelling, seed, subject);
    for (int i = 0; i < MOST_SPELLINGS && next_spelling(&spelling); i++) {
        ARRAY_PUSH_IN(checker->compiler->target.kept, &checker->aliases,
                      (Alias){hasher(&spelling, seed, subject), hash});
    }
    return hash;
}

uint64_t fingerprint_command(Checker *checker, const Command *command) {
    return fingerprint(checker, hash_command, command_kind_hash(command->row->name), command);
}

uint64_t fingerprint_node(Checker *checker, const Node *node) {
    return fingerprint(checker, hash_node, HASH_START, node);
}

uint64_t fingerprint_scalar(Checker *checker, uint64_t seed, const Node *node) {
    return fingerprint(checker, hash_scalar, seed, node);
}

Statement *check_branch(Checker *checker, const Node *node, const char *what, Branch branch) {
    branch.first = checker->command_hashes.count;
    Statement *first = check_block(checker, node, what);
    branch.end = checker->command_hashes.count;
    if (branch.end > branch.first) {
        ARRAY_PUSH(&checker->branches, branch);
    }
    return first;
}
