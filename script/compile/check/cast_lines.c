// A line of dialogue, `- ann.angry: Go away!`, is a `say` with the fields of a member of the cast.
#include "script/compile/check/checker.h"

#include "script/compile/index/record.h"
#include "script/compile/read/read.h"
#include "script/compile/symbols.h"

#include <string.h>

static const Written *find_member(Checker *checker, const char *name) {
    const Section *cast = &checker->compiler->sections[SECTION_CAST];
    int32_t number = find_in_unit(checker->compiler, checker->script->unit, &cast->names, name);
    return number == NOT_FOUND ? NULL : &cast->items.items[number];
}

static const Node *word_node(Checker *checker, const char *word, Span span) {
    Node *node = TREE_NEW(checker->compiler, Node);
    *node = (Node){NODE_SCALAR, .count = (int32_t)strlen(word), .span = span, .text = word};
    return node;
}

const Written *cast_line_read(Checker *checker, Command *command) {
    Arena *trees = &checker->compiler->trees;
    const Node *line = command->node;
    const Node *key = line->pairs[0].key;
    const char *dot = strrchr(key->text, '.');
    const Written *member = find_member(checker, key->text);
    bool has_mood = !member && dot;
    if (has_mood) {
        member = find_member(checker, arena_slice(trees, key->text, (size_t)(dot - key->text)));
    }
    if (!member) {
        return NULL;
    }
    mention(checker->compiler, NAME_CAST, NULL, member->name,
            node_span_within(key, 0, has_mood ? (uint32_t)(dot - key->text) : (uint32_t)key->count),
            MENTION_USE);
    Pair *pairs = ARENA_NEW(trees, Pair, (size_t)line->count + 1);
    memcpy(pairs, line->pairs, (size_t)line->count * sizeof(Pair));
    pairs[0].key = word_node(checker, "say", key->span);
    if (has_mood) {
        Span span =
            node_span_within(key, (uint32_t)(dot + 1 - key->text), (uint32_t)strlen(dot + 1));
        pairs[line->count] =
            (Pair){word_node(checker, "mood", span), word_node(checker, dot + 1, span)};
    }
    Node *say = TREE_NEW(checker->compiler, Node);
    *say = *line;
    say->pairs = pairs;
    say->count += has_mood;
    *command = (Command){builtin_find(checker->compiler, BUILTIN_COMMAND, "say"), say, key->span};
    return member;
}

void cast_line_fill(Command *command, const Written *member) {
    for (int32_t i = 1; i < command->row->parameter_count; i++) {
        const char *name = command->row->parameters[i].name;
        bool is_name = strcmp(name, "speaker") == 0;
        const Node *field = node_get(member->node, is_name ? "name" : name);
        if (!command->fields[i]) {
            command->fields[i] = is_name && !field ? member->key : field;
        }
    }
}
