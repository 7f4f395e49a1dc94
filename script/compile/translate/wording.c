#include "script/compile/translate/wording.h"

#include "engine/stage/markup.h"
#include "script/compile/check/lexer.h"

#include <string.h>

// Reads from after a `${`, and returns where its `}` ends; or 0 if it has none.
static uint32_t read_expression(const char *text, uint32_t offset, Buffer *tokens) {
    for (Lexeme next = lex(text, offset); next.kind != LEX_END; next = lex(text, next.end)) {
        if (next.kind == LEX_CLOSE_BRACE) {
            return next.end;
        }
        buffer_add(tokens, text + next.start, next.end - next.start);
        buffer_add_byte(tokens, ' ');
    }
    return 0;
}

// Whether a tag is open after `text`, given whether one was before it.
static bool ends_in_tag(const char *text, bool is_in_tag) {
    for (const char *at = text; *at; at++) {
        if (at[0] == '<' && at[1] == '<') {
            is_in_tag = false;
            at++;
        } else if (*at == '<') {
            is_in_tag = at[1] == '/' || (at[1] >= 'a' && at[1] <= 'z');
        } else if (*at == '>' || *at == '\n') {
            is_in_tag = false;
        }
    }
    return is_in_tag;
}

// Adds the text from `offset` up to the next insertion, and returns where that is.
static uint32_t read_plain(const char *text, uint32_t offset, Buffer *plain) {
    while (text[offset] && strncmp(text + offset, "${", 2) != 0) {
        bool is_escape = strncmp(text + offset, "$${", 3) == 0;
        uint32_t length = is_escape ? 3 : 1 + (uint32_t)strcspn(text + offset + 1, "$");
        buffer_add(plain, text + offset + is_escape, length - is_escape);
        offset += length;
    }
    return offset;
}

bool wording_read(const char *text, Arena *arena, Wording *wording) {
    char *outline = arena_text(arena, text);
    Buffer plain = {0};
    Buffer tokens = {0};
    bool is_in_tag = false;
    bool is_whole = true;
    *wording = (Wording){.outline = outline};
    for (uint32_t start = read_plain(text, 0, &plain); is_whole && text[start];) {
        uint32_t end = read_expression(text, start + 2, &tokens);
        is_whole = end > 0;
        end = is_whole ? end : start + 2;
        is_in_tag = ends_in_tag(buffer_text(&plain), is_in_tag);
        Insertion insertion = {
            .before = arena_text(arena, buffer_text(&plain)),
            .written = arena_slice(arena, text + start, end - start),
            .expression = arena_text(arena, buffer_text(&tokens)),
            .offset = start,
            .is_in_tag = is_in_tag,
        };
        ARRAY_PUSH_IN(arena, &wording->insertions, insertion);
        memset(outline + start, MARKUP_HOLE, end - start);
        buffer_truncate(&plain, 0);
        buffer_truncate(&tokens, 0);
        start = read_plain(text, end, &plain);
    }
    wording->ending = arena_text(arena, buffer_text(&plain));
    buffer_free(&plain);
    buffer_free(&tokens);
    return is_whole;
}

int32_t wording_match(const Wording *original, const Wording *translation, int32_t index) {
    const char *expression = translation->insertions.items[index].expression;
    int32_t earlier = 0;
    for (int32_t i = 0; i < index; i++) {
        earlier += strcmp(translation->insertions.items[i].expression, expression) == 0;
    }
    int32_t match = NOT_FOUND;
    for (int32_t i = 0; i < original->insertions.count && earlier >= 0; i++) {
        if (strcmp(original->insertions.items[i].expression, expression) == 0) {
            match = i;
            earlier--;
        }
    }
    return match;
}
