#include "tools/debug/core/names.h"

#include "engine/text/utf8.h"
#include "script/compile/check/lexer.h"

static bool means_only_event(const Debuggee *debuggee, EvalContext context, const char *name) {
    return event_find(debuggee->game, name) != NO_ACTOR &&
           eval_compile(debuggee, context, QUERY_EXPRESSION, name, TYPE(TYPE_VOID)).problem;
}

const char *names_spell_out(const Debuggee *debuggee, EvalContext context, QueryKind kind,
                            const char *text, Arena *arena) {
    if (!eval_compile(debuggee, context, kind, text, TYPE(TYPE_VOID)).problem) {
        return text;
    }
    Buffer spelt = {0};
    uint32_t copied = 0;
    LexKind before = LEX_END;
    for (Lexeme next = lex(text, 0); next.kind != LEX_END; next = lex(text, next.end)) {
        const char *name = arena_slice(arena, text + next.start, next.end - next.start);
        LexKind after = lex(text, next.end).kind;

        // In a command, a bare word may be a key or a text.
        bool is_value = after == LEX_DOT || (kind == QUERY_EXPRESSION &&
                                             after != LEX_OPEN_PARENTHESIS && after != LEX_COLON);
        if (next.kind == LEX_NAME && before != LEX_DOT && is_value &&
            means_only_event(debuggee, context, name)) {
            buffer_add(&spelt, text + copied, next.start - copied);
            buffer_format(&spelt, "event(\"%s\")", name);
            copied = next.end;
        }
        before = next.kind;
    }
    const char *whole = arena_format(arena, "%s%s", buffer_text(&spelt), text + copied);
    buffer_free(&spelt);
    return whole;
}

NameChain name_chain_at(const char *text, uint32_t offset) {
    NameChain chain = {0};
    LexKind before = LEX_END;
    Lexeme next = lex(text, 0);
    for (; next.kind != LEX_END && next.start <= offset; next = lex(text, next.end)) {
        bool is_joined = chain.end == next.start;
        if (next.kind == LEX_NAME) {
            chain = (NameChain){is_joined && before == LEX_DOT ? chain.start : next.start,
                                next.start, next.end};
        } else if (next.kind == LEX_DOT && is_joined && before == LEX_NAME) {
            chain.last = chain.end = next.end;
        } else {
            chain = (NameChain){0};
        }
        before = next.kind;
        if (next.kind == LEX_TEXT || next.kind == LEX_UNCLOSED_TEXT) {
            const char *inside = text + next.start;
            utf8_next(&inside);
            next.end = (uint32_t)(inside - text);
        }
    }
    return offset < chain.end ? chain : (NameChain){0};
}
