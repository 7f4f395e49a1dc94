#include "script/compile/check/parser.h"

#include "engine/text/tr.h"
#include "engine/text/utf8.h"
#include "script/source/shape.h"

#include <string.h>

enum {
    MAX_NESTING = 256,
    MAX_HEIGHT = 1024, // `a + b + c` nests no brackets, but the compiler still recurses down it.
    MAX_PARTS = 1000 * 1000,
};

typedef enum {
    BINDS_NOT_AT_ALL,
    BINDS_IF,
    BINDS_OR,
    BINDS_AND,
    BINDS_NOT,
    BINDS_COMPARISON,
    BINDS_SUM,
    BINDS_PRODUCT,
    BINDS_NEGATION,
} Precedence;

typedef struct {
    const Node *scalar;
    Arena *arena;
    Diagnostics *diag;
    Lexeme next;
    uint32_t taken_end; // Of the last token that was taken.
    int32_t nesting;
    int32_t part_count;
    bool has_failed; // From then on it sees the end, and so closes all that is open.
} Parser;

static Syntax *parse_at_least(Parser *parser, Precedence loosest);

Span syntax_span(const Syntax *syntax) {
    return node_span_within(syntax->scalar, syntax->start, syntax->end - syntax->start);
}

static Span span_of(const Parser *parser, Lexeme lexeme) {
    return node_span_within(parser->scalar, lexeme.start, lexeme.end - lexeme.start);
}

static const char *text_of(const Parser *parser, Lexeme lexeme) {
    return arena_slice(parser->arena, parser->scalar->text + lexeme.start,
                       lexeme.end - lexeme.start);
}

static Lexeme take(Parser *parser) {
    Lexeme taken = parser->next;
    parser->taken_end = taken.end;
    parser->next = parser->has_failed ? taken : lex(parser->scalar->text, taken.end);
    return taken;
}

// `in`, `if` and `else` are names too. They are words of the language only after a value.
static bool is_word(const Parser *parser, Lexeme lexeme, const char *word) {
    return lexeme.kind == LEX_NAME && lexeme.end - lexeme.start == strlen(word) &&
           memcmp(parser->scalar->text + lexeme.start, word, strlen(word)) == 0;
}

static bool take_if(Parser *parser, LexKind kind) {
    if (parser->next.kind != kind) {
        return false;
    }
    take(parser);
    return true;
}

static void note_yaml_cause(const Parser *parser) {
    const Node *scalar = parser->scalar;
    if (scalar->style == STYLE_PLAIN && scalar->in_flow) {
        diag_note(parser->diag,
                  "inside `[]` or `{}` a comma ends the value: put the whole expression in quotes");
    } else if (scalar->comment_after) {
        diag_note(parser->diag,
                  "the ` #` after it starts a comment: put the whole expression in quotes");
    }
}

// A word needs spaces round it, which the sign that it replaces may not have had.
static void fix_sign(const Parser *parser, const char *meant) {
    const char *text = parser->scalar->text;
    Lexeme sign = parser->next;
    bool is_letter = unicode_is_name_part((unsigned char)*meant);
    diag_fix(parser->diag, span_of(parser, sign), "%s%s%s",
             is_letter && sign.start > 0 && !strchr(" (", text[sign.start - 1]) ? " " : "", meant,
             is_letter && text[sign.end] != ' ' ? " " : "");
}

static const char *cure_for_word(const Parser *parser) {
    static const char *const cures[][3] = {
        {"AND", "and", TR_LATER("write `and`, in lower case")},
        {"OR", "or", TR_LATER("write `or`, in lower case")},
        {"mod", "%", TR_LATER("write `%` for the remainder")},
        {"is", "==", TR_LATER("write `==` to compare")},
    };
    for (size_t i = 0; i < COUNT_OF(cures); i++) {
        if (is_word(parser, parser->next, cures[i][0])) {
            fix_sign(parser, cures[i][1]);
            return tr(cures[i][2]);
        }
    }
    return tr("if this is meant as text, put it in quotes; a name has no spaces");
}

// For a token that means something, but not where it stands. NULL if there is no telling. It gives
// the last diagnostic its fix, if there is one.
static const char *cure_for_misplaced(const Parser *parser) {
    switch (parser->next.kind) {
    case LEX_ASSIGN:
        fix_sign(parser, "==");
        return tr("write `==` to compare; `=` is for `set` and `let`");
    case LEX_PLUS:
        return tr("leave out the `+`; to add to a variable, write `+=`");
    case LEX_DOT:
        return tr("a number needs a digit on each side of its point, as in `0.5`");
    case LEX_NOT:
        return tr("`not` goes before a whole condition, as in `not (a == b)`");
    case LEX_COMMA:
        if (parser->scalar->in_flow && parser->scalar->text[parser->next.start] != ',') {
            return tr("only a half-width `,` separates the items of a YAML list: write `, `");
        }
        return tr("write a number without commas, and give each assignment an item of its own");
    case LEX_NAME:
        return cure_for_word(parser);
    default:
        return NULL;
    }
}

// Reports the next token as being out of place. `wanted` is a sign, or is translated already.
static void report_misplaced(const Parser *parser, const char *wanted) {
    Lexeme next = parser->next;
    Span span = span_of(parser, next);
    if (next.kind == LEX_END) {
        diag_error(parser->diag, "bad-expression", span,
                   "the expression ends where %s should follow", wanted);
        note_yaml_cause(parser);
    } else if (next.kind == LEX_UNCLOSED_TEXT) {
        diag_error(parser->diag, "unclosed-quote", span, "this text has no closing quote");
        note_yaml_cause(parser);
    } else if (next.kind == LEX_STRAY) {
        diag_error(parser->diag, "bad-expression", span, "`%s` has no meaning in an expression",
                   text_of(parser, next));
        diag_note(parser->diag, "%s",
                  next.cure ? tr(next.cure) : tr("if this is meant as text, put it in quotes"));
        if (next.meant) {
            fix_sign(parser, next.meant);
        }
    } else {
        diag_error(parser->diag, "bad-expression", span, "expected %s, but found `%s`", wanted,
                   text_of(parser, next));
        const char *cure = cure_for_misplaced(parser);
        if (cure) {
            diag_note(parser->diag, "%s", cure);
        } else if (next.kind == LEX_CLOSE_PARENTHESIS || next.kind == LEX_CLOSE_BRACKET) {
            note_yaml_cause(parser);
        }
    }
}

static void give_up(Parser *parser) {
    parser->has_failed = true;
    parser->next = (Lexeme){.kind = LEX_END, .start = parser->taken_end, .end = parser->taken_end};
}

// Reports the first mistake. Returns an empty name, to stand for what is missing.
static Syntax *fail(Parser *parser, const char *wanted) {
    if (!parser->has_failed) {
        report_misplaced(parser, wanted);
    }
    give_up(parser);
    Syntax *missing = ARENA_NEW(parser->arena, Syntax, 1);
    *missing = (Syntax){SYNTAX_NAME, .start = parser->taken_end, .end = parser->taken_end,
                        .height = 1, .scalar = parser->scalar,   .text = ""};
    return missing;
}

static bool check_part_count(const Parser *parser) {
    if (parser->part_count <= MAX_PARTS) {
        return true;
    }
    diag_error(parser->diag, "expression-too-large", span_of(parser, parser->next),
               "this expression passes the limit of a million parts");
    diag_note(parser->diag, "declare a long list under `constants`");
    return false;
}

// Makes a node that runs from `start` to the last token taken. Only one with parts can fail.
static Syntax *make(Parser *parser, SyntaxKind kind, uint32_t start, Syntax *left, Syntax *right) {
    Syntax *syntax = ARENA_NEW(parser->arena, Syntax, 1);
    *syntax = (Syntax){.kind = kind,
                       .start = start,
                       .end = parser->taken_end,
                       .scalar = parser->scalar,
                       .left = left,
                       .right = right,
                       .height = left ? left->height + 1 : 1};
    for (const Syntax *item = right; item; item = item->next) {
        syntax->height = (int32_t)int_max(syntax->height, item->height + 1);
        syntax->item_count++;
    }
    if (syntax->height > MAX_HEIGHT) {
        diag_error(parser->diag, "expression-too-large", syntax_span(syntax),
                   "this expression passes the limit of %d steps in a row", MAX_HEIGHT);
        diag_note(parser->diag, "work out a part of it first, with `let`");
        return NULL;
    }
    parser->part_count++;
    return !(left || right) || check_part_count(parser) ? syntax : NULL;
}

// The sign is read with the digits, since the lowest int has no positive twin.
static Syntax *parse_number(Parser *parser, uint32_t start, bool is_negative) {
    Lexeme lexeme = take(parser);
    char *digits = arena_new(parser->arena, lexeme.end - lexeme.start + 2, 1);
    size_t length = 0;
    if (is_negative) {
        digits[length++] = '-';
    }
    for (const char *at = parser->scalar->text + lexeme.start;
         at < parser->scalar->text + lexeme.end;) {
        uint32_t character = unicode_narrow(utf8_next(&at));
        digits[length++] = (char)(character < 0x80 ? character : '?');
    }

    bool is_whole = strspn(digits, "-0123456789") == length;
    Syntax *number = make(parser, is_whole ? SYNTAX_INT : SYNTAX_REAL, start, NULL, NULL);
    if (is_whole ? parse_int(digits, &number->number.integer)
                 : parse_real(digits, &number->number.real)) {
        return number;
    }
    if (is_whole) {
        diag_error(parser->diag, "int-too-large", syntax_span(number),
                   "`%s` is too large for an int", digits);
        diag_note(parser->diag,
                  "an int holds up to 9223372036854775807; add `.0` to make it a real");
    } else {
        diag_error(parser->diag, "bad-number", syntax_span(number), "`%s` is not a number",
                   text_of(parser, lexeme));
        diag_note(parser->diag, "a name cannot start with a digit, and a product needs `*`");
    }
    return NULL;
}

static Syntax *parse_name(Parser *parser) {
    if (parser->next.kind != LEX_NAME) {
        return fail(parser, tr_in("part of an expression", "a name"));
    }
    Lexeme lexeme = take(parser);
    Syntax *name = make(parser, SYNTAX_NAME, lexeme.start, NULL, NULL);
    name->text = text_of(parser, lexeme);
    return name;
}

static Syntax *parse_text(Parser *parser) {
    Lexeme lexeme = take(parser);
    Syntax *text = make(parser, SYNTAX_TEXT, lexeme.start, NULL, NULL);
    uint32_t quote_bytes = (unsigned char)parser->scalar->text[lexeme.start] < 0x80 ? 1 : 3;
    lexeme.start += quote_bytes;
    lexeme.end -= quote_bytes;
    text->text = text_of(parser, lexeme);
    return text;
}

// Reads items up to and including `close`. Returns false if one cannot be made.
static bool parse_items(Parser *parser, LexKind close, Syntax **first) {
    bool is_call = close == LEX_CLOSE_PARENTHESIS;
    for (Syntax **link = first; !take_if(parser, close); link = &(*link)->next) {
        Syntax *name = NULL;
        if (is_call && parser->next.kind == LEX_NAME &&
            lex(parser->scalar->text, parser->next.end).kind == LEX_ASSIGN) {
            name = parse_name(parser);
            take(parser);
        }
        *link = parse_at_least(parser, BINDS_IF);
        if (!*link || !check_part_count(parser)) {
            return false;
        }
        (*link)->argument_name = name;
        if (!take_if(parser, LEX_COMMA) && parser->next.kind != close) {
            fail(parser, is_call ? tr("`,` or `)`") : tr("`,` or `]`"));
            break;
        }
    }
    return true;
}

static Syntax *parse_enclosed(Parser *parser, LexKind close, const char *wanted) {
    Syntax *inner = parse_at_least(parser, BINDS_IF);
    if (inner && !take_if(parser, close)) {
        fail(parser, wanted);
    }
    return inner;
}

static Syntax *parse_dict(Parser *parser) {
    uint32_t start = take(parser).start;
    Syntax *first = NULL;
    for (Syntax **link = &first; !take_if(parser, LEX_CLOSE_BRACE); link = &(*link)->next->next) {
        *link = parse_enclosed(parser, LEX_COLON, "`:`");
        if (!*link) {
            return NULL;
        }
        (*link)->next = parse_at_least(parser, BINDS_IF);
        if (!(*link)->next || !check_part_count(parser)) {
            return NULL;
        }
        if (!take_if(parser, LEX_COMMA) && parser->next.kind != LEX_CLOSE_BRACE) {
            fail(parser, "`}`");
            break;
        }
    }
    return make(parser, SYNTAX_DICT, start, NULL, first);
}

static Syntax *parse_primary(Parser *parser) {
    uint32_t start = parser->next.start;
    Syntax *inner = NULL;
    switch (parser->next.kind) {
    case LEX_NUMBER:
        return parse_number(parser, start, false);
    case LEX_TEXT:
        return parse_text(parser);
    case LEX_NAME:
        return parse_name(parser);
    case LEX_OPEN_PARENTHESIS:
        take(parser);
        return parse_enclosed(parser, LEX_CLOSE_PARENTHESIS, "`)`");
    case LEX_OPEN_BRACKET:
        take(parser);
        return parse_items(parser, LEX_CLOSE_BRACKET, &inner)
                   ? make(parser, SYNTAX_LIST, start, NULL, inner)
                   : NULL;
    case LEX_OPEN_BRACE:
        return parse_dict(parser);
    default:
        return fail(parser, tr_in("part of an expression", "a value"));
    }
}

static Syntax *parse_suffixes(Parser *parser) {
    uint32_t start = parser->next.start;
    Syntax *left = parse_primary(parser);
    while (left) {
        Syntax *right = NULL;
        if (take_if(parser, LEX_DOT)) {
            right = parse_name(parser);
            left = right ? make(parser, SYNTAX_MEMBER, start, left, right) : NULL;
        } else if (take_if(parser, LEX_OPEN_BRACKET)) {
            right = parse_enclosed(parser, LEX_CLOSE_BRACKET, "`]`");
            left = right ? make(parser, SYNTAX_INDEX, start, left, right) : NULL;
        } else if (take_if(parser, LEX_OPEN_PARENTHESIS)) {
            bool is_whole = parse_items(parser, LEX_CLOSE_PARENTHESIS, &right);
            left = is_whole ? make(parser, SYNTAX_CALL, start, left, right) : NULL;
        } else {
            break;
        }
    }
    return left;
}

static Syntax *with_sign(Syntax *syntax, LexKind sign) {
    if (syntax) {
        syntax->sign = sign;
    }
    return syntax;
}

static Syntax *parse_prefixes(Parser *parser, Precedence loosest) {
    LexKind sign = parser->next.kind;
    if (sign != LEX_MINUS && (sign != LEX_NOT || loosest > BINDS_NOT)) {
        return parse_suffixes(parser);
    }
    uint32_t start = take(parser).start;
    if (sign == LEX_MINUS && parser->next.kind == LEX_NUMBER) {
        return parse_number(parser, start, true);
    }
    Syntax *operand = parse_at_least(parser, sign == LEX_NOT ? BINDS_NOT : BINDS_NEGATION);
    return operand ? with_sign(make(parser, SYNTAX_UNARY, start, operand, NULL), sign) : NULL;
}

static Precedence precedence_of(LexKind sign) {
    if (sign == LEX_OR || sign == LEX_AND) {
        return sign == LEX_OR ? BINDS_OR : BINDS_AND;
    }
    if (sign >= LEX_EQUAL && sign <= LEX_AT_LEAST) {
        return BINDS_COMPARISON;
    }
    if (sign == LEX_PLUS || sign == LEX_MINUS) {
        return BINDS_SUM;
    }
    return sign >= LEX_TIMES && sign <= LEX_REMAINDER ? BINDS_PRODUCT : BINDS_NOT_AT_ALL;
}

static bool is_at_in(const Parser *parser) {
    Lexeme next = parser->next;
    return is_word(parser, next.kind == LEX_NOT ? lex(parser->scalar->text, next.end) : next, "in");
}

static Syntax *parse_operator(Parser *parser, uint32_t start, Syntax *left) {
    bool is_in = is_at_in(parser);
    LexKind sign = take(parser).kind;
    if (is_in && sign == LEX_NOT) {
        take(parser);
    }
    Syntax *right = parse_at_least(parser, (is_in ? BINDS_COMPARISON : precedence_of(sign)) + 1);
    return right ? with_sign(make(parser, is_in ? SYNTAX_IN : SYNTAX_BINARY, start, left, right),
                             sign)
                 : NULL;
}

static Syntax *parse_either(Parser *parser, uint32_t start, Syntax *chosen) {
    take(parser);
    Syntax *condition = parse_at_least(parser, BINDS_OR);
    if (!condition) {
        return NULL;
    }
    if (!parser->has_failed && !is_word(parser, parser->next, "else")) {
        diag_error(parser->diag, "bad-expression", span_of(parser, parser->next),
                   "this `if` has no `else`");
        diag_note(parser->diag, "write `a if condition else b`");
        give_up(parser);
    }
    take(parser);
    chosen->next = parse_at_least(parser, BINDS_IF);
    return chosen->next ? make(parser, SYNTAX_EITHER, start, condition, chosen) : NULL;
}

static Syntax *parse_at_least(Parser *parser, Precedence loosest) {
    // An operand of a sign is not nested in the author's eyes, and there are few signs.
    bool nests = loosest == BINDS_IF || loosest == BINDS_NOT || loosest == BINDS_NEGATION;
    if (nests && parser->nesting++ > MAX_NESTING) {
        diag_error(parser->diag, "expression-too-large", span_of(parser, parser->next),
                   "this expression passes the limit of nesting %d deep", MAX_NESTING);
        return NULL;
    }
    uint32_t start = parser->next.start;
    Syntax *left = parse_prefixes(parser, loosest);
    while (left &&
           (is_at_in(parser) ? BINDS_COMPARISON : precedence_of(parser->next.kind)) >= loosest) {
        left = parse_operator(parser, start, left);
    }
    if (left && loosest == BINDS_IF && is_word(parser, parser->next, "if")) {
        left = parse_either(parser, start, left);
    }
    parser->nesting -= nests;
    return left;
}

static Parser parser_at(const Node *scalar, uint32_t offset, Arena *arena, Diagnostics *diag) {
    return (Parser){scalar, arena, diag, lex(scalar->text, offset)};
}

static Syntax *if_whole(const Parser *parser, Syntax *syntax) {
    return parser->has_failed ? NULL : syntax;
}

static bool is_at_assignment(const Parser *parser) {
    return parser->next.kind >= LEX_PLUS_ASSIGN && parser->next.kind <= LEX_ASSIGN;
}

Syntax *parse_expression(const Node *scalar, Arena *arena, Diagnostics *diag) {
    Parser parser = parser_at(scalar, 0, arena, diag);
    return if_whole(
        &parser, parse_enclosed(&parser, LEX_END, tr_in("part of an expression", "an operator")));
}

Syntax *parse_assignment(const Node *scalar, Arena *arena, Diagnostics *diag) {
    Parser parser = parser_at(scalar, 0, arena, diag);
    uint32_t start = parser.next.start;
    Syntax *target = parse_suffixes(&parser);
    if (!if_whole(&parser, target)) {
        return NULL;
    }
    if (!is_at_assignment(&parser)) {
        report_misplaced(&parser, "`=`");
        if (diag_lacks_cure(diag)) {
            diag_note(diag, "write the name, one `=` and the value, as in `score = 0`");
        }
        return NULL;
    }
    LexKind sign = take(&parser).kind;
    Syntax *value = parse_enclosed(&parser, LEX_END, tr_in("part of an expression", "an operator"));
    return if_whole(&parser, value)
               ? with_sign(make(&parser, SYNTAX_BINARY, start, target, value), sign)
               : NULL;
}

Syntax *parse_form_count(const Node *scalar, uint32_t start, uint32_t end, Arena *arena,
                         Diagnostics *diag) {
    Parser parser = parser_at(scalar, start, arena, diag);
    Syntax *count = parse_at_least(&parser, BINDS_IF);
    if (count && parser.next.start != end) {
        fail(&parser, "`|`");
    }
    return if_whole(&parser, count);
}

Syntax *parse_insertion(const Node *scalar, uint32_t *offset, Arena *arena, Diagnostics *diag) {
    Parser parser = parser_at(scalar, *offset, arena, diag);
    Syntax *inserted = parse_at_least(&parser, BINDS_IF);
    if (inserted && parser.next.kind != LEX_CLOSE_BRACE) {
        fail(&parser, "`}`");
    }
    *offset = parser.next.end;
    return if_whole(&parser, inserted);
}

Syntax *parse_partly(const Node *scalar, uint32_t offset, Arena *arena) {
    Diagnostics deaf = diag_deaf();
    Parser parser = parser_at(scalar, offset, arena, &deaf);
    Syntax *first = parse_at_least(&parser, BINDS_IF);
    if (first && is_at_assignment(&parser)) {
        take(&parser);
        first->next = parse_at_least(&parser, BINDS_IF);
    }
    return first;
}
