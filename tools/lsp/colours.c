// The colours of names and expressions, which the protocol calls semantic tokens.
#include "script/compile/check/lexer.h"
#include "script/compile/symbols.h"
#include "tools/lsp/parts.h"

#include <string.h>

typedef enum {
    COLOUR_VARIABLE,
    COLOUR_PARAMETER,
    COLOUR_FUNCTION,
    COLOUR_PROPERTY,
    COLOUR_TYPE,
    COLOUR_CONSTANT,
    COLOUR_NUMBER,
    COLOUR_TEXT,
    COLOUR_SIGN,
    COLOUR_WORD,
} Colour;

static const char *const colour_names[] = {"variable", "parameter",  "function", "property",
                                           "type",     "enumMember", "number",   "string",
                                           "operator", "keyword"};

#define LOOK_OF_VARIABLE \
    { 13, 6, COLOUR_VARIABLE }
#define LOOK_OF_FUNCTION \
    { 12, 3, COLOUR_FUNCTION }
#define LOOK_OF_FIELD \
    { 8, 5, COLOUR_PROPERTY }
#define LOOK_OF_TYPE \
    { 23, 22, COLOUR_TYPE }
#define LOOK_OF_THING \
    { 19, 12, COLOUR_CONSTANT }

const NameLook name_looks[NAME_KIND_COUNT] = {
    [NAME_VARIABLE] = LOOK_OF_VARIABLE,
    [NAME_CONSTANT] = {14, 21, COLOUR_CONSTANT},
    [NAME_COMMON] = LOOK_OF_FUNCTION,
    [NAME_RECORD] = LOOK_OF_TYPE,
    [NAME_TABLE] = LOOK_OF_TYPE,
    [NAME_SIGNAL] = {24, 23, COLOUR_FUNCTION},
    [NAME_TEMPLATE] = {5, 7, COLOUR_TYPE},
    [NAME_MAP] = {2, 9, COLOUR_TYPE},
    [NAME_TILESET] = LOOK_OF_THING,
    [NAME_SPRITE] = LOOK_OF_THING,
    [NAME_PALETTE] = LOOK_OF_THING,
    [NAME_FONT] = LOOK_OF_THING,
    [NAME_SKIN] = LOOK_OF_THING,
    [NAME_LIGHT] = LOOK_OF_THING,
    [NAME_PARTICLES] = LOOK_OF_THING,
    [NAME_SOUND] = LOOK_OF_THING,
    [NAME_CAST] = LOOK_OF_THING,
    [NAME_TEST] = LOOK_OF_FUNCTION,
    [NAME_ROW] = {22, 20, COLOUR_CONSTANT},
    [NAME_FIELD] = LOOK_OF_FIELD,
    [NAME_PARAMETER] = {13, 6, COLOUR_PARAMETER},
    [NAME_SELF] = LOOK_OF_FIELD,
    [NAME_COMMON_SELF] = LOOK_OF_FIELD,
    [NAME_EVENT] = LOOK_OF_THING,
    [NAME_LOCAL] = LOOK_OF_VARIABLE,
};

typedef struct {
    uint32_t offset;
    uint32_t length;
    Colour colour;
    bool is_declaration;
    bool is_guessed; // From its spelling, so it gives way to what the index knows.
} Token;

typedef ARRAY(Token) Tokens;

cJSON *colour_legend(void) {
    cJSON *legend = cJSON_CreateObject();
    cJSON_AddItemToObject(legend, "tokenTypes",
                          cJSON_CreateStringArray(colour_names, COUNT_OF(colour_names)));
    cJSON_AddItemToObject(legend, "tokenModifiers",
                          cJSON_CreateStringArray((const char *[]){"declaration"}, 1));
    return legend;
}

static Colour guess_colour(Arena *arena, const char *text, Lexeme lexeme) {
    static const char *const words[] = {"if", "else", "in", "other", NULL};
    const char *word = arena_slice(arena, text + lexeme.start, lexeme.end - lexeme.start);
    if (is_reserved_word(word) || word_find(words, word) != NOT_FOUND) {
        return COLOUR_WORD;
    }
    if (lexeme.kind != LEX_NAME) {
        return lexeme.kind == LEX_NUMBER ? COLOUR_NUMBER
               : lexeme.kind == LEX_TEXT ? COLOUR_TEXT
                                         : COLOUR_SIGN;
    }
    return text[lexeme.end] == '(' ? COLOUR_FUNCTION : COLOUR_PROPERTY;
}

static void add_expression(Arena *arena, Span span, Tokens *tokens) {
    const char *text = span_text(arena, span);
    for (Lexeme at = lex(text, 0); at.kind != LEX_END; at = lex(text, at.end)) {
        if (!memchr(text + at.start, '\n', at.end - at.start)) {
            ARRAY_PUSH(tokens, (Token){span.offset + at.start, at.end - at.start,
                                       guess_colour(arena, text, at), .is_guessed = true});
        }
    }
}

static int compare_tokens(const void *first, const void *second) {
    const Token *a = first;
    const Token *b = second;
    return a->offset != b->offset
               ? (a->offset < b->offset ? -1 : 1)
               : a->is_guessed - a->is_declaration - (b->is_guessed - b->is_declaration);
}

// Each is five numbers, of which the first two count from the token before.
static cJSON *json_tokens(const SourceFile *source, const Tokens *tokens) {
    Buffer data = {0};
    Token last = {0};
    buffer_add_byte(&data, '[');
    for (int32_t i = 0; i < tokens->count; i++) {
        Token token = tokens->items[i];
        if (token.offset < last.offset + last.length) {
            continue;
        }
        int32_t lines = 0;
        uint32_t from = last.offset;
        for (uint32_t at = from; at < token.offset; at++) {
            lines += source->text[at] == '\n';
            from = source->text[at] == '\n' ? at + 1 : from;
        }
        buffer_format(&data, "%s%d,%u,%u,%d,%d", data.length > 1 ? "," : "", lines,
                      count_utf16(source->text + from, token.offset - from),
                      count_utf16(source->text + token.offset, token.length), (int)token.colour,
                      token.is_declaration);
        last = token;
    }
    buffer_add_byte(&data, ']');
    cJSON *result = cJSON_CreateObject();
    cJSON_AddRawToObject(result, "data", data.bytes);
    buffer_free(&data);
    return result;
}

cJSON *answer_colours(Question *question) {
    const Mentions *all = index_all(question->game->compiler);
    Tokens tokens = {0};
    for (int32_t i = 0; i < all->count; i++) {
        Span span = all->items[i].span;
        if (span.file == question->source && all->items[i].kind == NAME_EXPRESSION) {
            add_expression(question->arena, span, &tokens);
        } else if (span.file == question->source && span.length > 0 &&
                   all->items[i].kind < NAME_EXPRESSION) {
            ARRAY_PUSH(&tokens, (Token){span.offset, span.length,
                                        (Colour)name_looks[all->items[i].kind].colour,
                                        all->items[i].role == MENTION_DEFINITION});
        }
    }
    if (tokens.count > 0) {
        qsort(tokens.items, (size_t)tokens.count, sizeof(Token), compare_tokens);
    }
    cJSON *result = json_tokens(question->source, &tokens);
    ARRAY_FREE(&tokens);
    return result;
}
