// The escapes that put a variable into a text, such as `\v[3]`. Those that style it stay as they
// are.
#include "tools/wolf/convert/parts.h"

#include <string.h>

enum { MOST_NESTING = 8, MOST_JOINED = 64 };

typedef struct {
    const char *opening;
    int32_t first_address; // Or 0 for a database.
    int32_t count;
    bool is_text;
    WolfDb db;
} Escape;

static const Escape escapes[] = {
    {"\\cself[", ADDRESS_CSELF, CSELF_COUNT},
    {"\\self[", ADDRESS_OWN_SELF, 10},
    {"\\v[", ADDRESS_VARIABLE, ADDRESS_FIRST},
    {"\\s[", ADDRESS_STRING, ADDRESS_FIRST, true},
    {"\\sys[", ADDRESS_SYSTEM, BANK_SIZE},
    {"\\sysS[", ADDRESS_SYSTEM_STRING, BANK_SIZE, true},
    {"\\udb[", .db = DB_USER},
    {"\\cdb[", .db = DB_CHANGEABLE},
    {"\\sdb[", .db = DB_SYSTEM},
};

static Pieces split_nested(Translator *t, const char *text, int32_t depth);

// Returns the length of its opening; or 0.
static size_t find_escape(const char *at, Escape *escape) {
    if (at[1] == 'v' && at[2] >= '1' && at[2] <= '9' && at[3] == '[') {
        *escape = (Escape){NULL, ADDRESS_VARIABLE + (at[2] - '0') * BANK_SIZE, BANK_SIZE};
        return strlen("\\v1[");
    }
    for (size_t i = 0; i < COUNT_OF(escapes); i++) {
        if (strncmp(at, escapes[i].opening, strlen(escapes[i].opening)) == 0) {
            *escape = escapes[i];
            return strlen(escapes[i].opening);
        }
    }
    return 0;
}

// The first of `enders` that is in no brackets; or NULL.
static const char *find_outside_brackets(const char *at, const char *enders) {
    enum { FARTHEST_BYTES = 400 };
    const char *start = at;
    for (int32_t depth = 0; *at && at - start < FARTHEST_BYTES; at++) {
        if (depth == 0 && strchr(enders, *at)) {
            return at;
        }
        depth += (*at == '[') - (*at == ']');
    }
    return NULL;
}

static const char *piece_text(Translator *t, Piece piece) {
    if (piece.letters) {
        return text_literal(t->arena, piece.letters);
    }
    return piece.is_text ? piece.value : FORMAT(t, "text(%s)", piece.value);
}

// In halves, so that a long run does not nest too deep for the compiler.
static const char *joined(Translator *t, const Piece *pieces, int32_t count) {
    if (count <= 1) {
        return count == 0 ? "\"\"" : piece_text(t, pieces[0]);
    }
    const char *left = joined(t, pieces, count / 2);
    const char *right = joined(t, pieces + count / 2, count - count / 2);
    return FORMAT(t, count > MOST_JOINED ? "(%s) + (%s)" : "%s + %s", left, right);
}

static CellPart read_index(Translator *t, const char *text, int32_t depth) {
    size_t digits = strspn(text, "0123456789");
    if (digits > 0 && digits < 9 && text[digits] == '\0') {
        return (CellPart){.literal = (int32_t)strtol(text, NULL, 10)};
    }
    if (!has_substitution(text)) {
        return (CellPart){.name = text};
    }
    Pieces pieces = split_nested(t, text, depth + 1);
    bool is_number = pieces.count == 1 && !pieces.items[0].letters && !pieces.items[0].is_text;
    return (CellPart){
        NULL, is_number ? pieces.items[0].value
                        : FORMAT(t, "wolf.number(%s)", joined(t, pieces.items, pieces.count))};
}

// The place has no value if `inside` is not what the escape takes.
static Place escape_place(Translator *t, Escape escape, const char *inside, int32_t depth) {
    if (escape.first_address != 0) {
        CellPart index = read_index(t, inside, depth);
        if (index.number) {
            return place_through(t, FORMAT(t, "%d + %s", escape.first_address, index.number), true);
        }
        bool fits = !index.name && index.literal < escape.count;
        return fits ? place_at(t, escape.first_address + index.literal) : (Place){0};
    }
    CellPart parts[3] = {0};
    int32_t count = 0;
    for (const char *at = inside; at && count < 3; count++) {
        const char *colon = find_outside_brackets(at, ":");
        parts[count] =
            read_index(t, colon ? arena_slice(t->arena, at, (size_t)(colon - at)) : at, depth);
        at = colon ? colon + 1 : NULL;
    }
    if (count == 2) {
        return (Place){row_name_of(t, escape.db, parts), .is_text = true};
    }
    return count == 3 ? cell_place(t, escape.db, parts, true) : (Place){0};
}

static void add_letters(Translator *t, Pieces *pieces, const char *start, const char *end) {
    if (end > start) {
        ARRAY_PUSH_IN(t->arena, pieces,
                      (Piece){arena_slice(t->arena, start, (size_t)(end - start))});
    }
}

static Pieces split_nested(Translator *t, const char *text, int32_t depth) {
    Pieces pieces = {0};
    const char *rest = text;
    for (const char *at = strchr(text, '\\'); at; at = strchr(at, '\\')) {
        Escape escape;
        size_t opening = find_escape(at, &escape);
        const char *end =
            opening > 0 && depth < MOST_NESTING ? find_outside_brackets(at + opening, "]") : NULL;
        Place place = {0};
        if (end) {
            const char *inside = arena_slice(t->arena, at + opening, (size_t)(end - at) - opening);
            place = escape_place(t, escape, inside, depth);
        }
        if (!place.value) {
            at += at[1] == '\\' ? 2 : 1;
            continue;
        }
        add_letters(t, &pieces, rest, at);
        ARRAY_PUSH_IN(t->arena, &pieces, (Piece){NULL, place.value, place.is_text});
        rest = end + 1;
        at = rest;
    }
    add_letters(t, &pieces, rest, rest + strlen(rest));
    return pieces;
}

Pieces split_text(Translator *t, const char *text) {
    return split_nested(t, text, 0);
}

// Our literals have no escapes, so one with both kinds of quote is put together as it runs.
const char *text_literal(Arena *arena, const char *text) {
    if (!strchr(text, '"') || !strchr(text, '\'')) {
        return arena_format(arena, strchr(text, '"') ? "'%s'" : "\"%s\"", text);
    }
    Buffer list = {0};
    for (const char *quote = strchr(text, '"'); quote; quote = strchr(text, '"')) {
        buffer_format(&list, "\"%.*s\", ", (int)(quote - text), text);
        text = quote + 1;
    }
    const char *literal = arena_format(arena, "join([%s\"%s\"], '\"')", buffer_text(&list), text);
    buffer_free(&list);
    return literal;
}

// A `$` could begin a `${` with what follows it.
void add_to_field(Buffer *field, const char *letters, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (letters[i] == '$' && (i + 1 == length || strchr("${", letters[i + 1]))) {
            buffer_add_text(field, "${'$'}");
        } else {
            buffer_add_byte(field, letters[i]);
        }
    }
}

static const char *field_of(Translator *t, Pieces pieces) {
    Buffer field = {0};
    for (int32_t i = 0; i < pieces.count; i++) {
        if (pieces.items[i].letters) {
            add_to_field(&field, pieces.items[i].letters, strlen(pieces.items[i].letters));
        } else {
            buffer_format(&field, "${%s}", pieces.items[i].value);
        }
    }
    const char *kept = arena_text(t->arena, buffer_text(&field));
    buffer_free(&field);
    return kept;
}

static const char *with_single_backslashes(Translator *t, const char *letters) {
    char *text = arena_text(t->arena, letters);
    char *to = text;
    for (const char *from = letters; *from; from++) {
        from += from[0] == '\\' && from[1] == '\\';
        *to++ = *from;
    }
    *to = '\0';
    return text;
}

const char *text_field(Translator *t, const char *text) {
    Pieces pieces = split_text(t, text);
    for (int32_t i = 0; i < pieces.count; i++) {
        if (pieces.items[i].letters) {
            pieces.items[i].letters = with_single_backslashes(t, pieces.items[i].letters);
        }
    }
    return field_of(t, pieces);
}

const char *text_expression(Translator *t, const char *text) {
    Pieces pieces = split_text(t, text);
    const char *field = pieces.count > 1 ? field_of(t, pieces) : NULL;
    return field && !strchr(field, '"') ? FORMAT(t, "format(\"%s\")", field)
                                        : joined(t, pieces.items, pieces.count);
}

const char *expanded(Translator *t, const char *expression) {
    return t->plan->needs.late_escapes ? FORMAT(t, "expand(%s)", expression) : expression;
}
