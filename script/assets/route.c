// A route's steps, as authors write them: a word, and then its numbers or its direction.
#include "engine/text/tr.h"
#include "script/assets/movement.h"

#include "engine/containers/name_table.h"
#include "engine/world/box.h"

#include <string.h>

typedef enum {
    TAKES_NOTHING,
    TAKES_TIMES,
    TAKES_FRAMES,
    TAKES_CELL,
    TAKES_OFFSET,
    TAKES_WAY
} Takes;

typedef struct {
    const char *word;
    Takes takes;
    RouteStepKind kind;
    Point cells;
} StepForm;

static const StepForm forms[] = {
    {"down", TAKES_TIMES, ROUTE_WALK, {0, 1}},
    {"left", TAKES_TIMES, ROUTE_WALK, {-1, 0}},
    {"right", TAKES_TIMES, ROUTE_WALK, {1, 0}},
    {"up", TAKES_TIMES, ROUTE_WALK, {0, -1}},
    {"down_left", TAKES_TIMES, ROUTE_WALK, {-1, 1}},
    {"down_right", TAKES_TIMES, ROUTE_WALK, {1, 1}},
    {"up_left", TAKES_TIMES, ROUTE_WALK, {-1, -1}},
    {"up_right", TAKES_TIMES, ROUTE_WALK, {1, -1}},
    {"forward", TAKES_TIMES, ROUTE_FORWARD},
    {"back", TAKES_TIMES, ROUTE_BACK},
    {"random", TAKES_TIMES, ROUTE_RANDOM},
    {"toward", TAKES_TIMES, ROUTE_TOWARD},
    {"away", TAKES_TIMES, ROUTE_AWAY},
    {"reach", TAKES_NOTHING, ROUTE_REACH},
    {"go_to", TAKES_CELL, ROUTE_GO_TO},
    {"face", TAKES_WAY, ROUTE_FACE},
    {"wait", TAKES_FRAMES, ROUTE_WAIT},
    {"jump", TAKES_OFFSET, ROUTE_JUMP},
};

static const char *const cures[] = {
    [TAKES_NOTHING] = TR_LATER("write `%s` alone; the route's `target` says whom"),
    [TAKES_TIMES] = TR_LATER("write `%s` alone, or with the number of steps after it"),
    [TAKES_FRAMES] = TR_LATER("write `%s` with the number of frames, as in `wait 30`"),
    [TAKES_CELL] = TR_LATER("write `%s` with a cell and no comma, as in `go_to 4 7`"),
    [TAKES_OFFSET] = TR_LATER(
        "write `%s` alone, or with the cells across and down and no comma, as in `jump 2 0`"),
    [TAKES_WAY] = TR_LATER("write `%s` with `down`, `left`, `right`, `up` or `target`"),
};

enum { STEP_MAX_WORDS = 4 };

typedef struct {
    const char *items[STEP_MAX_WORDS];
    int32_t count;
} Words;

static Words split_words(Arena *arena, const char *text) {
    Words words = {.items = {""}};
    for (text += strspn(text, " "); *text != '\0' && words.count < STEP_MAX_WORDS;) {
        size_t length = strcspn(text, " ");
        words.items[words.count++] = arena_slice(arena, text, length);
        text += length + strspn(text + length, " ");
    }
    return words;
}

static bool read_number(const Reader *reader, const char *word, Span span, int32_t low,
                        int32_t *number) {
    const Node *constant = reader->find_constant ? reader->find_constant(reader, word, span) : NULL;
    int64_t value = 0;
    if (!parse_int(constant != NULL && constant->kind == NODE_SCALAR ? constant->text : word,
                   &value) ||
        value < low || value > ROUTE_MAX_COUNT) {
        return false;
    }
    *number = (int32_t)value;
    return true;
}

static bool read_way(const char *word, RouteStep *step) {
    int32_t direction = word_find(direction_names, word);
    if (direction == NOT_FOUND) {
        step->kind = ROUTE_FACE_TARGET;
        return strcmp(word, "target") == 0;
    }
    step->cells = direction_step((Direction)direction);
    return true;
}

static bool read_rest(const Reader *reader, Takes takes, const Words *words, Span span,
                      RouteStep *step) {
    if (words->count == 1) {
        return takes == TAKES_NOTHING || takes == TAKES_TIMES || takes == TAKES_OFFSET;
    }
    if (words->count == 2 && takes == TAKES_WAY) {
        return read_way(words->items[1], step);
    }
    if (words->count == 2 && (takes == TAKES_TIMES || takes == TAKES_FRAMES)) {
        return read_number(reader, words->items[1], span, 1, &step->count);
    }
    return words->count == 3 && (takes == TAKES_CELL || takes == TAKES_OFFSET) &&
           read_number(reader, words->items[1], span, -ROUTE_MAX_COUNT, &step->cells.x) &&
           read_number(reader, words->items[2], span, -ROUTE_MAX_COUNT, &step->cells.y);
}

static bool report_unknown_step(const Reader *reader, const Node *node, const char *word) {
    Suggestion suggestion = {.wrong = word};
    Buffer all = {0};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        suggest_offer(&suggestion, forms[i].word);
        buffer_format(&all, "%s`%s`", i == 0 ? "" : ", ", forms[i].word);
    }
    diag_error(reader->diag, "bad-route-step", node->span, "`%s` is not a step of a route", word);
    if (!diag_suggest(reader->diag, &suggestion)) {
        diag_note(reader->diag, "the steps are %s", buffer_text(&all));
    }
    buffer_free(&all);
    return false;
}

static bool read_step(const Reader *reader, Arena *scratch, const Node *node, RouteStep *step) {
    if (node->kind != NODE_SCALAR) {
        diag_error(reader->diag, "wrong-form", node->span,
                   "a step of a route is a few words, but this is %s", node_describe(node));
        diag_note(reader->diag, "write it with no colon, as in `left 3` or `wait 30`");
        return false;
    }
    Words words = split_words(scratch, node->text);
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        if (strcmp(forms[i].word, words.items[0]) != 0) {
            continue;
        }
        *step = (RouteStep){forms[i].kind, 1, forms[i].cells};
        if (read_rest(reader, forms[i].takes, &words, node->span, step)) {
            return true;
        }
        diag_unknown(reader->diag, node->text + strcspn(node->text, " "), node->span,
                     "the step `%s` cannot be read", node->text);
        diag_note(reader->diag, cures[forms[i].takes], forms[i].word);
        return false;
    }
    return report_unknown_step(reader, node, words.items[0]);
}

RouteSteps assets_read_route(const Reader *reader, const Node *node) {
    if (node_is_empty(node)) {
        return (RouteSteps){0};
    }
    NodeList list =
        node->kind == NODE_LIST ? (NodeList){node->items, node->count} : (NodeList){&node, 1};
    if (list.count > ROUTE_MAX_STEPS) {
        diag_error(reader->diag, "route-too-long", node->span, "a route can have at most %d steps",
                   ROUTE_MAX_STEPS);
        return (RouteSteps){0};
    }
    RouteStep *steps = ARENA_NEW(reader->arena, RouteStep, (size_t)list.count);
    int32_t count = 0;
    Arena scratch = {0};
    for (int32_t i = 0; i < list.count; i++) {
        count += read_step(reader, &scratch, list.items[i], &steps[count]);
    }
    arena_free(&scratch);
    return (RouteSteps){steps, count};
}
