// From a place in a scalar's text back to the place in its file. Quotes, escapes, indentation and
// folded lines come between the two, but every character that is not blank is in both, in order.
#include "script/source/node.h"

#include "engine/math/geometry.h"
#include "engine/text/utf8.h"

#include <string.h>

enum { WAYPOINT_EVERY_BYTES = 128 };

// A place on the walk, as offsets into the text and into the file.
struct Waypoint {
    uint32_t text;
    uint32_t source;
};

// Walks a scalar's text and its source in step.
typedef struct {
    const char *text;
    const char *source;
    const char *source_end;
    char quote; // Or 0.
} Walk;

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\n';
}

static bool is_at_escape(const Walk *walk) {
    return walk->quote == '"' && walk->source < walk->source_end && walk->source[0] == '\\';
}

static int escape_bytes(char letter) {
    switch (letter) {
    case 'x':
        return 4;
    case 'u':
        return 6;
    case 'U':
        return 10;
    default:
        return 2;
    }
}

// Passes what the source has and the text has not, up to the text's next character.
static void align(Walk *walk) {
    while (walk->source < walk->source_end) {
        if (is_at_escape(walk) && walk->source[1] == '\n') {
            walk->source += 2;
        } else if (is_blank(walk->source[0]) && !is_blank(walk->text[0])) {
            walk->source++;
        } else {
            return;
        }
    }
}

static void step_blank(Walk *walk) {
    if (walk->text[0] == '\n') {
        const char *line_end = walk->source + strspn(walk->source, " \t");
        walk->source = *line_end == '\n' ? line_end + 1 : walk->source;
    } else if (walk->source[0] == '\n') {
        // A folded line break: the next line's indentation goes with it.
        walk->source += 1 + strspn(walk->source + 1, " \t");
    } else if (is_blank(walk->source[0])) {
        walk->source++;
    }
    walk->text++;
}

static void step(Walk *walk) {
    align(walk);
    const char *start = walk->text;
    if (is_at_escape(walk)) {
        utf8_next(&walk->text);
        walk->source += int_min(escape_bytes(walk->source[1]), walk->source_end - walk->source);
    } else if (is_blank(*start)) {
        step_blank(walk);
    } else {
        bool is_doubled = walk->quote == '\'' && *start == '\'';
        utf8_next(&walk->text);
        walk->source += int_min(walk->text - start + is_doubled, walk->source_end - walk->source);
    }
}

static Walk start_walk(const Node *scalar) {
    const char *source = scalar->span.file->text + scalar->span.offset;
    Walk walk = {scalar->text, source, source + scalar->span.length};
    if (scalar->style == STYLE_QUOTED) {
        walk.quote = *walk.source++;
        walk.source_end--;
    } else if (scalar->style == STYLE_BLOCK) {
        walk.source += int_min((int64_t)strcspn(source, "\n") + 1, scalar->span.length);
    }
    return walk;
}

// Where the text's next character is. Spaces that start a row of a block are told from indentation
// by counting back from what follows them.
static const char *next_place(Walk walk) {
    align(&walk);
    size_t in_text = strspn(walk.text, " ");
    size_t in_source = strspn(walk.source, " ");
    return in_text > 0 && in_source > in_text ? walk.source + (in_source - in_text) : walk.source;
}

static void walk_to(Walk *walk, const char *goal) {
    while (walk->text < goal && walk->source < walk->source_end) {
        step(walk);
    }
}

static void skip_to(Walk *walk, const Node *scalar, uint32_t offset) {
    if (scalar->waypoints) {
        Waypoint near = scalar->waypoints[offset / WAYPOINT_EVERY_BYTES];
        if (scalar->text + near.text > walk->text) {
            walk->text = scalar->text + near.text;
            walk->source = scalar->span.file->text + near.source;
        }
    }
    walk_to(walk, scalar->text + offset);
}

// Whether the text stands in the file as it is, but for any quotes round it.
static bool is_verbatim(const Node *scalar) {
    uint32_t quotes = scalar->style == STYLE_QUOTED ? 2 : 0;
    return scalar->style != STYLE_BLOCK && scalar->span.length == (uint32_t)scalar->count + quotes;
}

void node_add_waypoints(Node *scalar, Arena *arena) {
    if (scalar->count < 2 * WAYPOINT_EVERY_BYTES || is_verbatim(scalar)) {
        return;
    }
    size_t count = (size_t)scalar->count / WAYPOINT_EVERY_BYTES + 1;
    Waypoint *waypoints = ARENA_NEW(arena, Waypoint, count);
    Walk walk = start_walk(scalar);
    for (size_t i = 0; i < count; i++) {
        walk_to(&walk, scalar->text + i * WAYPOINT_EVERY_BYTES);
        waypoints[i] = (Waypoint){(uint32_t)(walk.text - scalar->text),
                                  (uint32_t)(walk.source - scalar->span.file->text)};
    }
    scalar->waypoints = waypoints;
}

Span node_span_within(const Node *scalar, uint32_t offset, uint32_t length) {
    Span whole = scalar->span;
    if (!whole.file || scalar->kind != NODE_SCALAR || whole.length == 0) {
        return whole;
    }
    offset = (uint32_t)int_min(offset, scalar->count);
    length = (uint32_t)int_min(length, scalar->count - (int64_t)offset);

    if (is_verbatim(scalar)) {
        return (Span){whole.file, whole.offset + (scalar->style == STYLE_QUOTED) + offset, length};
    }

    Walk walk = start_walk(scalar);
    skip_to(&walk, scalar, offset);
    const char *start = next_place(walk);
    walk.source = start;
    skip_to(&walk, scalar, offset + length);

    int64_t limit = walk.source_end - whole.file->text;
    int64_t from = int_min(start - whole.file->text, limit);
    int64_t to = int_min(walk.source - whole.file->text, limit);
    return (Span){whole.file, (uint32_t)from, (uint32_t)(to - from)};
}
