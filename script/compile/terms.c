#include "script/compile/terms.h"

#include "script/compile/check/parser.h"
#include "script/compile/compiler.h"

#include <string.h>

typedef struct {
    Arena *arena;
    Terms terms;
} Splitter;

// A variable that one comparison reads twice is listed once.
static void add_term(Splitter *splitter, const Syntax *syntax, int32_t depth) {
    Terms *terms = &splitter->terms;
    const char *text = arena_slice(splitter->arena, syntax->scalar->text + syntax->start,
                                   syntax->end - syntax->start);
    for (int32_t i = terms->count - 1; i >= 0 && terms->items[i].depth == depth; i--) {
        if (strcmp(terms->items[i].text, text) == 0) {
            return;
        }
    }
    ARRAY_PUSH_IN(splitter->arena, terms, (Term){text, depth});
}

static bool is_fixed_word(const Syntax *syntax) {
    static const char *const words[] = {"true", "false", "none", "player", "this", NULL};
    return syntax->kind == SYNTAX_NAME && word_find(words, syntax->text) != NOT_FOUND;
}

static void add_reads(Splitter *splitter, const Syntax *syntax, int32_t depth) {
    switch (syntax->kind) {
    case SYNTAX_UNARY:
        add_reads(splitter, syntax->left, depth);
        break;
    case SYNTAX_BINARY:
        add_reads(splitter, syntax->left, depth);
        add_reads(splitter, syntax->right, depth);
        break;
    case SYNTAX_NAME:
    case SYNTAX_MEMBER:
    case SYNTAX_INDEX:
    case SYNTAX_CALL:
        if (!is_fixed_word(syntax)) {
            add_term(splitter, syntax, depth);
        }
        break;
    default:
        break;
    }
}

static bool is_junction(const Syntax *syntax) {
    return syntax->kind == SYNTAX_BINARY && (syntax->sign == LEX_AND || syntax->sign == LEX_OR);
}

static void add_parts(Splitter *splitter, const Syntax *syntax, int32_t depth);

// `a and b and c` has three sides.
static void add_sides(Splitter *splitter, const Syntax *syntax, LexKind sign, int32_t depth) {
    if (is_junction(syntax) && syntax->sign == sign) {
        add_sides(splitter, syntax->left, sign, depth);
        add_sides(splitter, syntax->right, sign, depth);
    } else {
        add_term(splitter, syntax, depth);
        add_parts(splitter, syntax, depth + 1);
    }
}

static void add_parts(Splitter *splitter, const Syntax *syntax, int32_t depth) {
    if (is_junction(syntax)) {
        add_sides(splitter, syntax, syntax->sign, depth);
    } else if (syntax->kind == SYNTAX_UNARY || syntax->kind == SYNTAX_BINARY) {
        add_reads(splitter, syntax, depth);
    }
}

Terms condition_terms(const Compiler *compiler, int32_t when, Arena *arena) {
    const Node *node = compiler->scripts.items[when]->node;
    Splitter splitter = {arena};
    Diagnostics unused = {0};
    const Syntax *syntax =
        node->kind == NODE_SCALAR ? parse_expression(node, arena, &unused) : NULL;
    if (syntax) {
        ARRAY_PUSH_IN(arena, &splitter.terms, (Term){arena_text(arena, node->text), 0});
        add_parts(&splitter, syntax, 1);
    }
    diag_free(&unused);
    return splitter.terms;
}
