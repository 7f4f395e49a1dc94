#include "script/compile/path_pattern.h"

#include "script/compile/lint/walk.h"

#include <string.h>

void path_pattern_add(PathPattern *pattern, Arena *arena, const Expr *expr) {
    if (expr->kind == EXPR_JOIN) {
        for (int32_t i = 0; i < expr->operand_count; i++) {
            path_pattern_add(pattern, arena, expr->operands[i]->operands[1]);
        }
    } else if (is_builtin(expr, "text")) {
        path_pattern_add(pattern, arena, expr->operands[0]);
    } else if (expr->kind == EXPR_TEXT) {
        ARRAY_PUSH_IN(arena, &pattern->parts,
                      (PathPart){PART_LITERAL, arena_text(arena, expr->text)});
        pattern->has_words |= expr->text[strspn(expr->text, "/ ")] != '\0';
    } else {
        PathPartKind kind = type_is(expr->type, TYPE_INT) ? PART_INT : PART_TEXT;
        ARRAY_PUSH_IN(arena, &pattern->parts, (PathPart){kind});
    }
}

// The matcher keeps every offset in the path that the parts so far can reach, as a bool for each,
// so that it never has to go back and try again.
typedef struct {
    const KnownTexts *known;
    char *path; // A copy, which is cut short for a moment to look up a piece of it.
    size_t length;
} Matcher;

static void reach_by_literal(const Matcher *matcher, const char *literal, size_t start, bool *to) {
    size_t length = strlen(literal);
    if (strncmp(matcher->path + start, literal, length) == 0) {
        to[start + length] = true;
    }
}

static void reach_by_int(const Matcher *matcher, size_t start, bool *to) {
    size_t at = start + (matcher->path[start] == '-');
    while (matcher->path[at] >= '0' && matcher->path[at] <= '9') {
        to[++at] = true;
    }
}

static void reach_by_text(const Matcher *matcher, bool may_guess, size_t start, bool *to) {
    char *text = matcher->path + start;
    size_t name_bytes = strcspn(text, "/");
    may_guess = may_guess && (start > 0 || text[name_bytes] == '\0');
    for (size_t length = 0; start + length <= matcher->length; length++) {
        char next = text[length];
        text[length] = '\0';
        to[start + length] |= (may_guess && length <= name_bytes) ||
                              name_table_find(&matcher->known->literals, text) != NOT_FOUND;
        text[length] = next;
    }
}

// Adds to `to` the offsets that `pattern` reaches from those in `from`. A text of the outermost
// pattern may be one of the known patterns, but a text of theirs may not.
static void reach_by_pattern(const Matcher *matcher, const PathPattern *pattern, bool is_outermost,
                             const bool *from, bool *to) {
    size_t count = matcher->length + 1;
    bool *before = memory_new(2 * count, sizeof(bool));
    bool *after = before + count;
    memcpy(before, from, count);
    for (int32_t i = 0; i < pattern->parts.count && memchr(before, true, count); i++) {
        PathPart part = pattern->parts.items[i];
        for (size_t start = 0; start < count; start++) {
            if (!before[start]) {
                continue;
            }
            if (part.kind == PART_LITERAL) {
                reach_by_literal(matcher, part.literal, start, after);
            } else if (part.kind == PART_INT) {
                reach_by_int(matcher, start, after);
            } else {
                reach_by_text(matcher, pattern->has_words, start, after);
            }
        }
        int32_t inner_count =
            is_outermost && part.kind == PART_TEXT ? matcher->known->patterns.count : 0;
        for (int32_t inner = 0; inner < inner_count; inner++) {
            reach_by_pattern(matcher, &matcher->known->patterns.items[inner], false, before, after);
        }
        memcpy(before, after, count);
        memset(after, false, count);
    }
    for (size_t at = 0; at < count; at++) {
        to[at] |= before[at];
    }
    free(before);
}

bool path_pattern_fits(const PathPattern *pattern, const KnownTexts *known, const char *path) {
    Buffer copy = {0};
    buffer_add_text(&copy, path);
    Matcher matcher = {known, copy.bytes, copy.length};
    bool *from = memory_new(2 * (copy.length + 1), sizeof(bool));
    bool *to = from + copy.length + 1;
    from[0] = true;
    reach_by_pattern(&matcher, pattern, true, from, to);
    bool fits = to[copy.length];
    free(from);
    buffer_free(&copy);
    return fits;
}
