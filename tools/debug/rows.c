// The tree of variables as a list of rows. Only the unfolded nodes are visited to lay it out.
#include "tools/debug/parts.h"

#include "engine/text/tr.h"
#include "script/content/types.h"
#include "script/game/travellers.h"
#include "script/game/values.h"
#include "tools/debug/core/show.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_SEEN_ROWS = 4096, SEEN_ROW_LASTS_TICKS = 120, LONGEST_HASHED_LIST = 100000 };

// An unfolded node. While there is a filter, the root's children are its matches.
typedef struct Subtree Subtree;
struct Subtree {
    TreeNode node;
    const char *key;
    const NameTable *matches;
    int32_t index; // Among its parent's children.
    int32_t child_count;
    int64_t row_count; // Below it.
    ARRAY(Subtree) open;
};

static int32_t find_unfolded(const Outline *outline, const char *key) {
    for (int32_t i = 0; i < outline->unfolded.count; i++) {
        if (strcmp(outline->unfolded.items[i], key) == 0) {
            return i;
        }
    }
    return NOT_FOUND;
}

void debugger_unfold(Debugger *debugger, const char *key, bool is_unfolded) {
    Outline *outline = &debugger->outline;
    int32_t found = find_unfolded(outline, key);
    if (is_unfolded && found == NOT_FOUND) {
        ARRAY_PUSH(&outline->unfolded, memory_copy_text(key));
    } else if (!is_unfolded && found != NOT_FOUND) {
        free(outline->unfolded.items[found]);
        ARRAY_REMOVE(&outline->unfolded, found);
    }
}

void outline_free(Outline *outline) {
    for (int32_t i = 0; i < outline->unfolded.count; i++) {
        free(outline->unfolded.items[i]);
    }
    ARRAY_FREE(&outline->unfolded);
    ARRAY_FREE(&outline->seen_rows);
    buffer_free(&outline->filter);
    arena_free(&outline->match_arena);
    arena_free(&outline->seen_row_arena);
}

// Returns the child's position in its parent, or NOT_FOUND.
static int32_t find_child(const Debuggee *debuggee, const Subtree *branch, const char *key,
                          TreeNode *child, Arena *arena) {
    int32_t index = branch->matches ? name_table_find(branch->matches, key) : NOT_FOUND;
    const char *step = branch->matches ? NULL : key_step_below(key, branch->key);
    bool is_found = false;
    if (step) {
        KeyPath key_path = key_path_of(step, arena);
        is_found = key_path.way.count > 0 &&
                   tree_find(debuggee, &branch->node, key_path.way.items[0].step, &index, child);
    } else if (index != NOT_FOUND) {
        KeyPath key_path = key_path_of(key, arena);
        is_found = key_path_follow(&key_path, debuggee, false, child);
    }
    return is_found ? index : NOT_FOUND;
}

static int compare_branches(const void *a, const void *b) {
    return ((const Subtree *)a)->index - ((const Subtree *)b)->index;
}

static void lay_out(Debugger *debugger, Subtree *branch, Arena *arena) {
    const Debuggee *debuggee = debuggee_of(debugger);
    branch->child_count =
        branch->matches ? branch->matches->names.count : tree_child_count(debuggee, &branch->node);
    branch->row_count = branch->child_count;
    for (int32_t i = 0; i < debugger->outline.unfolded.count; i++) {
        Subtree inner = {.key = debugger->outline.unfolded.items[i]};
        inner.index = find_child(debuggee, branch, inner.key, &inner.node, arena);
        if (inner.index != NOT_FOUND) {
            lay_out(debugger, &inner, arena);
            branch->row_count += inner.row_count;
            ARRAY_PUSH_IN(arena, &branch->open, inner);
        }
    }
    if (branch->open.count > 1) {
        qsort(branch->open.items, (size_t)branch->open.count, sizeof(Subtree), compare_branches);
    }
}

static Subtree root_branch(Debugger *debugger, Arena *arena) {
    tree_tidy(debuggee_of(debugger));
    Subtree root = {{{TREE_ROOT, ""}}, ""};
    root.matches = debugger->outline.filter.length > 0 ? filter_matches(debugger) : NULL;
    lay_out(debugger, &root, arena);
    return root;
}

static int32_t frames_since_change(Debugger *debugger, const char *key, uint64_t hash) {
    Outline *outline = &debugger->outline;
    int64_t tick = debugger->shown.tick;
    if (outline->seen_rows.count == MOST_SEEN_ROWS) {
        arena_free(&outline->seen_row_arena);
        outline->seen_row_keys = (NameTable){0};
        outline->seen_rows.count = 0;
    }
    int32_t number = name_table_find(&outline->seen_row_keys, key);
    if (number == NOT_FOUND) {
        Arena *arena = &outline->seen_row_arena;
        number = name_table_add(&outline->seen_row_keys, arena, arena_text(arena, key));
        ARRAY_PUSH(&outline->seen_rows, (SeenRow){hash, NOT_FOUND, tick});
    }
    SeenRow *seen_row = &outline->seen_rows.items[number];
    if (seen_row->hash != hash) {
        bool was_in_view = llabs(tick - seen_row->seen_tick) < SEEN_ROW_LASTS_TICKS;
        seen_row->changed_tick = was_in_view ? tick : NOT_FOUND;
    }
    seen_row->hash = hash;
    seen_row->seen_tick = tick;
    return seen_row->changed_tick == NOT_FOUND
               ? NOT_FOUND
               : (int32_t)int_min(llabs(tick - seen_row->changed_tick), INT32_MAX);
}

void row_set_value(Debugger *debugger, VariableRow *row, Type type, const Value *value,
                   const char *why, Arena *arena) {
    const Game *game = debugger_game(debugger);
    row->has_value = true;
    row->is_pinned = pins_have_key(debugger, row->key);
    row->has_breakpoint = breakpoints_have_key(debugger, row->key);
    if (!value) {
        row->value = arena_text(arena, why);
        row->is_wrong = true;
        row->can_edit = false;
        return;
    }
    Buffer text = {0};
    value_show(game, type, *value, VALUE_SHOWN_BYTES, &text);

    // A list can change beyond the part that is shown, so a plain one is hashed. Other values are
    // compared as text, since a rewind makes actors and rows anew.
    bool is_long_list =
        type.list_depth == 1 && type.kind <= TYPE_TEXT && value->list->count <= LONGEST_HASHED_LIST;
    uint64_t hash = is_long_list ? value_fingerprint(game->content, type, *value)
                                 : hash_bytes(HASH_START, buffer_text(&text), text.length);
    row->frames_since_change = frames_since_change(debugger, row->key, hash);
    row->value = arena_take(arena, &text);
    type_format(game->content, type, &text);
    row->type = arena_take(arena, &text);
}

static const char *event_summary(const Game *game, ActorId id, Arena *arena) {
    if (id == NO_ACTOR) {
        return "";
    }
    const Event *event = game_event(game, id);
    if (event->kind == EVENT_STAND_IN || !event_is_here(game, id)) {
        return "";
    }
    if (event->is_erased || event->is_gone || event->page == NO_PAGE) {
        return event->is_erased || event->is_gone ? tr("erased") : tr("no page");
    }
    Point at = world_actor(&game->world, id)->position;
    return arena_format(arena, tr("at %" PRId64 ", %" PRId64), to_pixels(at.x), to_pixels(at.y));
}

static const char *group_summary(const Debuggee *debuggee, const TreeNode *node, int32_t count,
                                 Arena *arena) {
    switch (node->step.kind) {
    case TREE_GLOBALS:
    case TREE_COMMON_SELF:
        return arena_format(arena, tr_count("%d variable", "%d variables", count), count);
    case TREE_TABLES:
        return arena_format(arena, tr_count("%d table", "%d tables", count), count);
    case TREE_TABLE:
        return arena_format(arena, tr_count("%d row", "%d rows", count), count);
    case TREE_MAP:
    case TREE_SPAWNED:
        return arena_format(arena, tr_count("%d event", "%d events", count), count);
    case TREE_STAND_INS:
        return arena_format(arena, tr_count("%d common", "%d commons", count), count);
    case TREE_CALL:
        return arena_format(arena, tr_count("%d local", "%d locals", count), count);
    case TREE_SCRIPT:
        return script_waits(debuggee->game, node->fiber, arena);
    case TREE_EVENT:
        return event_summary(debuggee->game, node->event, arena);
    default:
        return "";
    }
}

static const char *own_name(const Game *game, const TreeNode *node, Arena *arena) {
    Step step = node->step;
    switch (step.kind) {
    case TREE_GLOBALS:
        return step.name[0] ? arena_text(arena, step.name) : tr("Globals");
    case TREE_ENTRY:
        return arena_format(arena, "[%s]", step.name);
    case TREE_ITEM:
        return arena_format(arena, "[%" PRId64 "]", step.number);
    case TREE_SELF:
        return arena_format(arena, "self.%s", step.name);
    case TREE_SCRIPT:
        return trigger_word(game, node->fiber, arena);
    case TREE_EVENT:
        return arena_format(arena, step.number > 0 ? "%s #%" PRId64 : "%s", step_label(step),
                            step.number);
    default:
        return arena_text(arena, step_label(step));
    }
}

static VariableRow row_of(Debugger *debugger, const TreeNode *node, const char *key, Arena *arena) {
    const Debuggee *debuggee = debuggee_of(debugger);
    int32_t child_count = tree_child_count(debuggee, node);
    VariableRow row = {
        .key = key,
        .name = own_name(debuggee->game, node, arena),
        .title = node->title ? arena_text(arena, node->title) : "",
        .type = "",
        .frames_since_change = NOT_FOUND,
        .is_event = node->step.kind == TREE_EVENT,
        .can_edit = node->can_edit,
        .can_unfold = child_count > 0,
        .is_unfolded = find_unfolded(&debugger->outline, key) != NOT_FOUND,
    };
    Value value;
    if (!tree_has_value(node)) {
        row.value = group_summary(debuggee, node, child_count, arena);
    } else if (tree_read(debuggee, node, &value)) {
        row_set_value(debugger, &row, node->type, &value, NULL, arena);
        value_release(debuggee->game, node->type, value);
    } else {
        row_set_value(debugger, &row, node->type, NULL, buffer_text(&debuggee->game->vm.fault),
                      arena);
    }
    return row;
}

static VariableRow match_row(Debugger *debugger, const char *key, Arena *arena) {
    KeyPath key_path = key_path_of(key, arena);
    TreeNode node;
    VariableRow row = {
        .title = "", .value = tr("gone"), .type = "", .frames_since_change = NOT_FOUND};
    row.key = arena_text(arena, key);
    if (key_path_follow(&key_path, debuggee_of(debugger), false, &node)) {
        row = row_of(debugger, &node, row.key, arena);
    }
    Buffer name = {0};
    key_path_format(&key_path, &name);
    row.name = name.length > 0 ? arena_take(arena, &name)
                               : own_name(debugger_game(debugger), &node, arena);
    buffer_free(&name);
    return row;
}

static VariableRow child_row(Debugger *debugger, const Subtree *branch, int32_t index,
                             Arena *arena) {
    if (branch->matches) {
        return match_row(debugger, branch->matches->names.items[index], arena);
    }
    TreeNode child = tree_child_at(debuggee_of(debugger), &branch->node, index);
    Buffer key = {0};
    buffer_add_text(&key, branch->key);
    key_add_step(&key, child.step);
    return row_of(debugger, &child, arena_take(arena, &key), arena);
}

typedef struct {
    Debugger *debugger;
    Arena *arena;
    int64_t skipped; // Rows that are still to be passed over.
    int32_t wanted;
    VariableRows rows;
} RowCollector;

static void gather(RowCollector *collector, const Subtree *branch, int32_t depth) {
    int32_t next = 0;
    for (int32_t i = 0; i <= branch->open.count; i++) {
        const Subtree *open = i < branch->open.count ? &branch->open.items[i] : NULL;
        int32_t end = open ? open->index + 1 : branch->child_count;
        int32_t passed = (int32_t)int_min(collector->skipped, end - next);
        collector->skipped -= passed;
        for (next += passed; next < end && collector->rows.count < collector->wanted; next++) {
            VariableRow row = child_row(collector->debugger, branch, next, collector->arena);
            row.depth = depth;
            ARRAY_PUSH_IN(collector->arena, &collector->rows, row);
        }
        if (open) {
            gather(collector, open, depth + 1);
        }
    }
}

int32_t debugger_variable_count(Debugger *debugger) {
    Arena arena = {0};
    int64_t count = root_branch(debugger, &arena).row_count;
    arena_free(&arena);
    return (int32_t)int_min(count, TREE_MAX_ROWS);
}

VariableRows debugger_variables(Debugger *debugger, int32_t first, int32_t count, Arena *arena) {
    Subtree root = root_branch(debugger, arena);
    RowCollector collector = {debugger, arena, first, count};
    gather(&collector, &root, 0);
    return collector.rows;
}

VariableRows rows_below(Debugger *debugger, const TreeNode *node, const char *key, Arena *arena) {
    Subtree branch = {*node, key};
    lay_out(debugger, &branch, arena);
    RowCollector collector = {debugger, arena, 0, LOCALS_MAX_ROWS};
    gather(&collector, &branch, 0);
    return collector.rows;
}

void rows_add(Debugger *debugger, VariableRows *rows, const TreeNode *node, const char *key,
              Arena *arena) {
    VariableRow row = row_of(debugger, node, key, arena);
    ARRAY_PUSH_IN(arena, rows, row);
    VariableRows below =
        row.is_unfolded ? rows_below(debugger, node, key, arena) : (VariableRows){0};
    for (int32_t i = 0; i < below.count; i++) {
        below.items[i].depth++;
        ARRAY_PUSH_IN(arena, rows, below.items[i]);
    }
}

// The position of a row in the list. All of its ancestors must be unfolded.
static int64_t position_of(const Debuggee *debuggee, const Subtree *branch, const char *key,
                           Arena *arena) {
    const char *next = arena_slice(arena, key, key_next_length(key, strlen(branch->key)));
    TreeNode child;
    int32_t index = find_child(debuggee, branch, next, &child, arena);
    int64_t position = index;
    for (int32_t i = 0; i < branch->open.count && branch->open.items[i].index <= index; i++) {
        const Subtree *open = &branch->open.items[i];
        if (open->index < index) {
            position += open->row_count;
        } else if (strcmp(next, key) != 0) {
            int64_t inner = position_of(debuggee, open, key, arena);
            return inner == NOT_FOUND ? NOT_FOUND : position + 1 + inner;
        }
    }
    return position;
}

int32_t debugger_reveal(Debugger *debugger, const char *key) {
    Arena arena = {0};
    KeyPath key_path = key_path_of(key, &arena);
    TreeNode node;
    int64_t position = NOT_FOUND;
    debugger_set_filter(debugger, "");
    if (key_path.way.count > 0 && !key_path.expression &&
        key_path_follow(&key_path, debuggee_of(debugger), false, &node)) {
        for (size_t end = key_next_length(key, 0); key[end]; end = key_next_length(key, end)) {
            debugger_unfold(debugger, arena_slice(&arena, key, end), true);
        }
        Subtree root = root_branch(debugger, &arena);
        position = position_of(debuggee_of(debugger), &root, key, &arena);
    }
    arena_free(&arena);
    return position < TREE_MAX_ROWS ? (int32_t)position : NOT_FOUND;
}

const char *debugger_event_key(Debugger *debugger, ActorId event, Arena *arena) {
    Buffer key = {0};
    if (world_actor(&debugger_game(debugger)->world, event)) {
        key_add_event(&key, debuggee_of(debugger), event);
    }
    return arena_take(arena, &key);
}

ActorId debugger_event_of(Debugger *debugger, const char *key) {
    return event_of_key(debuggee_of(debugger), key);
}

const char *debugger_key_name(const char *key, Arena *arena) {
    KeyPath key_path = key_path_of(key, arena);
    Buffer name = {0};
    key_path_format(&key_path, &name);
    return arena_take(arena, &name);
}
