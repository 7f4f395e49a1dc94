// Finds variables and events by a part of their name.
#include "tools/debug/parts.h"

#include "engine/text/utf8.h"

// The search visits every event, so its result is reused for MATCHES_LAST_TICKS.
enum { MATCHES_LAST_TICKS = 30, MOST_MATCHES = 100000 };

static bool starts_loosely_with(const char *text, const char *start) {
    while (*start) {
        if (unicode_fold(utf8_next(&text)) != unicode_fold(utf8_next(&start))) {
            return false;
        }
    }
    return true;
}

static bool holds_loosely(const char *text, const char *part) {
    for (; text && *text; utf8_next(&text)) {
        if (starts_loosely_with(text, part)) {
            return true;
        }
    }
    return false;
}

// The path to the node that is being searched. A key is built only for a match.
typedef struct Descent Descent;
struct Descent {
    const Descent *outer;
    TreeNode node;
};

static void add_key(const Descent *descent, Buffer *key) {
    if (descent->outer) {
        add_key(descent->outer, key);
        key_add_step(key, descent->node.step);
    }
}

// Whether the filter is in the node's full name, such as "player.self.hp".
static bool matches_in_full(const Descent *descent, const char *filter) {
    enum { MOST_STEPS = 8 }; // No value is searched into, so no path is as long.
    KeyStep steps[MOST_STEPS];
    int32_t first = MOST_STEPS;
    for (; descent->outer && first > 0; descent = descent->outer) {
        steps[--first] = (KeyStep){descent->node.step};
    }
    Buffer name = {0};
    key_path_format(&(KeyPath){{steps + first, MOST_STEPS - first}}, &name);
    bool holds = holds_loosely(name.bytes, filter);
    buffer_free(&name);
    return holds;
}

static bool is_match(const Descent *descent, const char *filter) {
    const TreeNode *node = &descent->node;
    TreeKind kind = node->step.kind;
    bool has_own_name = tree_has_value(node) || kind == TREE_EVENT || kind == TREE_TABLE ||
                        kind == TREE_TABLE_ROW || kind == TREE_COMMON_SELF;
    return has_own_name &&
           (holds_loosely(node->step.name, filter) || holds_loosely(node->title, filter) ||
            (holds_loosely(filter, ".") && matches_in_full(descent, filter)));
}

// Every event has every property, so only the player's properties are searched, and those of an
// event that the filter starts with.
static bool is_worth_searching(const Descent *descent, const char *filter) {
    const TreeNode *node = &descent->node;
    return !tree_has_value(node) &&
           (node->step.kind != TREE_PROPERTIES || node->event == PLAYER_ID ||
            starts_loosely_with(filter, descent->outer->node.step.name));
}

static void search(Debugger *debugger, const Descent *descent) {
    Outline *outline = &debugger->outline;
    int32_t count = tree_child_count(debuggee_of(debugger), &descent->node);
    for (int32_t i = 0; i < count && outline->matches.names.count < MOST_MATCHES; i++) {
        Descent inner = {descent, tree_child_at(debuggee_of(debugger), &descent->node, i)};
        if (is_match(&inner, outline->filter.bytes)) {
            Buffer key = {0};
            add_key(&inner, &key);
            name_table_add(&outline->matches, &outline->match_arena,
                           arena_take(&outline->match_arena, &key));
        } else if (is_worth_searching(&inner, outline->filter.bytes)) {
            search(debugger, &inner);
        }
    }
}

const NameTable *filter_matches(Debugger *debugger) {
    Outline *outline = &debugger->outline;
    int64_t age = llabs(debugger->shown.tick - outline->match_tick);
    if (!outline->has_matches || age >= (debugger_is_paused(debugger) ? 1 : MATCHES_LAST_TICKS)) {
        arena_free(&outline->match_arena);
        outline->matches = (NameTable){0};
        outline->has_matches = true;
        outline->match_tick = debugger->shown.tick;
        search(debugger, &(Descent){NULL, {{TREE_ROOT, ""}}});
    }
    return &outline->matches;
}

void debugger_set_filter(Debugger *debugger, const char *text) {
    buffer_truncate(&debugger->outline.filter, 0);
    buffer_add_text(&debugger->outline.filter, text);
    debugger->outline.has_matches = false;
}
