#include "tools/debug/core/tree.h"

#include "script/game/descriptors.h"
#include "script/game/placed.h"
#include "script/game/values.h"
#include "tools/debug/core/show.h"
#include "tools/debug/core/tree_events.h"

#include <string.h>

static const Step spawned_step = {TREE_SPAWNED, TR_LATER("Spawned events")};
static const Step stand_ins_step = {TREE_STAND_INS, TR_LATER("Commons")};

TreeNode tree_variable(const TreeNode *parent, TreeKind kind, const Variables *variables,
                       Value *values, int32_t index) {
    const Variable *variable = &variables->items[index];
    return (TreeNode){
        .step = {kind, variable->is.name},
        .title = variable->is.title,
        .event = parent->event,
        .call = parent->call,
        .type = variable->type,
        .address = &values[index],
        .declared = variable->first,
        .can_edit = kind != TREE_FIELD || variable->is_writable,
        .is_fixed = !tree_has_value(parent),
    };
}

const char *step_label(Step step) {
    bool is_ours = step.kind == TREE_TABLES || step.kind == TREE_SPAWNED ||
                   step.kind == TREE_STAND_INS || step.kind == TREE_PROPERTIES ||
                   (step.kind == TREE_EVENT && step.name[0] == '(');
    return is_ours ? tr(step.name) : step.name;
}

TreeNode tree_event(const Debuggee *debuggee, ActorId event) {
    const Game *game = debuggee->game;
    if (!world_actor(&game->world, event)) {
        return (TreeNode){{TREE_EVENT, TR_LATER("(gone)")}};
    }
    const Event *found = game_event(game, event);
    const char *name = event == game->events.outsider ? TR_LATER("(console)") : event_name(found);
    Step step = {TREE_EVENT, name, event_spawn_number(game, event)};
    return (TreeNode){step, found->blueprint->is.title, .event = event};
}

Step tree_home_of(const Game *game, ActorId event) {
    const Event *found = game_event(game, event);
    switch ((EventKind)found->kind) {
    case EVENT_PLACED:
        return (Step){TREE_MAP, game->content->maps.items[found->placement->map].is.name};
    case EVENT_SPAWNED:
        return spawned_step;
    case EVENT_STAND_IN:
        return stand_ins_step;
    default:
        return (Step){TREE_ROOT, ""};
    }
}

void tree_tidy(const Debuggee *debuggee) {
    events_forget_destroyed(debuggee->game, &debuggee->game->events.spawned);
}

static TreeNode map_node(const Content *content, int32_t map) {
    const Definition *is = &content->maps.items[map].is;
    return (TreeNode){{TREE_MAP, is->name}, is->title, map};
}

static bool has_stand_ins(const Game *game) {
    return game->events.stand_ins.count > 0 || game_event(game, game->events.outsider)->holders > 0;
}

// The game's own group is left out if it is empty.
static int32_t first_group(const Build *build) {
    return build->groups.items[0].globals.count == 0;
}

static int32_t count_in_root(const Debuggee *debuggee) {
    const Content *content = debuggee->game->content;
    return debuggee->build->groups.count - first_group(debuggee->build) +
           (content->tables.count > 0) + 1 + (content->templates.count > 0) +
           has_stand_ins(debuggee->game) + content->maps.count;
}

static TreeNode child_of_root(const Debuggee *debuggee, int32_t index) {
    const Game *game = debuggee->game;
    const Content *content = game->content;
    index += first_group(debuggee->build);
    if (index < debuggee->build->groups.count) {
        const char *library = debuggee->build->groups.items[index].library;
        return (TreeNode){{TREE_GLOBALS, library}, index > 0 ? tr("library") : NULL, index};
    }
    index -= debuggee->build->groups.count;
    if (content->tables.count > 0 && index-- == 0) {
        return (TreeNode){TABLES_STEP};
    }
    if (index-- == 0) {
        return tree_event(debuggee, PLAYER_ID);
    }
    if (game->map != NOT_FOUND && index-- == 0) {
        return map_node(content, game->map);
    }
    if (content->templates.count > 0 && index-- == 0) {
        return (TreeNode){spawned_step};
    }
    if (has_stand_ins(game) && index-- == 0) {
        return (TreeNode){stand_ins_step};
    }
    return map_node(content, index + (game->map != NOT_FOUND && index >= game->map));
}

static TreeNode table_row_node(const Game *game, int32_t number, int32_t index) {
    const Table *table = &game->content->tables.items[number];
    const Definition *is = &table->rows.items[index].is;
    Row *row = game_constant(game, table->all_rows).list->items[index].row;
    return (TreeNode){
        .step = {TREE_TABLE_ROW, is->name},
        .title = is->title,
        .index = number,
        .cells = table->rows.items[index].cells,
        .address = row->fields,
    };
}

static TreeNode cell_node(const Table *table, const TreeNode *row, int32_t field) {
    TreeNode cell = tree_variable(row, TREE_FIELD, &table->fields, row->address, field);
    cell.declared = row->cells[field];
    return cell;
}

static int32_t count_in_value(const Debuggee *debuggee, const TreeNode *node) {
    if (node->address && type_is_container(node->type)) {
        return value_part_count(node->type, *node->address);
    }
    if (node->address && node->type.kind == TYPE_ROW && node->address->row) {
        return debuggee->game->content->tables.items[node->type.of].fields.count;
    }
    return 0;
}

// An entry goes by its key, so that a pin follows it when others are removed.
static Step step_to_part(const Debuggee *debuggee, Part part, int32_t index) {
    if (!part.key) {
        return part.field ? (Step){TREE_FIELD, part.field->is.name} : (Step){TREE_ITEM, "", index};
    }
    Build *build = debuggee->build;
    Buffer key = {0};
    value_write_source(debuggee->game, part.key_type, *part.key, &key);
    int32_t number = match_add_text(&build->entry_keys, &build->arena, key.bytes);
    buffer_free(&key);
    bool is_copy = part.key_type.kind == TYPE_ROW && part.key->row->is_copy;
    return (Step){TREE_ENTRY, build->entry_keys.names.items[number], is_copy ? index : 0};
}

static TreeNode child_of_value(const Debuggee *debuggee, const TreeNode *parent, int32_t index) {
    if (!type_is_container(parent->type)) {
        return tree_variable(parent, TREE_FIELD,
                             &debuggee->game->content->tables.items[parent->type.of].fields,
                             parent->address->row->fields, index);
    }
    Part part = value_part(debuggee->game->content, parent->type, *parent->address, index);
    TreeNode item = *parent;
    item.step = step_to_part(debuggee, part, index);
    item.title = part.field ? part.field->is.title : NULL;
    item.type = part.type;
    item.address = part.place;
    item.is_fixed = false;
    return item;
}

int32_t tree_child_count(const Debuggee *debuggee, const TreeNode *parent) {
    const Game *game = debuggee->game;
    const Content *content = game->content;
    switch (parent->step.kind) {
    case TREE_ROOT:
        return count_in_root(debuggee);
    case TREE_GLOBALS:
        return debuggee->build->groups.items[parent->index].globals.count;
    case TREE_TABLES:
        return content->tables.count;
    case TREE_TABLE:
        return content->tables.items[parent->index].rows.count;
    case TREE_TABLE_ROW:
        return content->tables.items[parent->index].fields.count;
    case TREE_MAP:
        return content->maps.items[parent->index].events.count;
    case TREE_SPAWNED:
        return game->events.spawned.count;
    case TREE_STAND_INS:
        return game->events.stand_ins.count +
               (game_event(game, game->events.outsider)->holders > 0);
    default:
        return tree_has_value(parent) ? count_in_value(debuggee, parent)
                                      : event_child_count(debuggee, parent);
    }
}

TreeNode tree_child_at(const Debuggee *debuggee, const TreeNode *parent, int32_t index) {
    const Game *game = debuggee->game;
    const Content *content = game->content;
    switch (parent->step.kind) {
    case TREE_ROOT:
        return child_of_root(debuggee, index);
    case TREE_GLOBALS:
        return tree_variable(parent, TREE_GLOBAL, &content->globals, game->vm.globals,
                             debuggee->build->groups.items[parent->index].globals.items[index]);
    case TREE_TABLES: {
        const Definition *is = &content->tables.items[index].is;
        return (TreeNode){{TREE_TABLE, is->name}, is->title, index};
    }
    case TREE_TABLE:
        return table_row_node(game, parent->index, index);
    case TREE_TABLE_ROW:
        return cell_node(&content->tables.items[parent->index], parent, index);
    case TREE_MAP:
        return tree_event(
            debuggee,
            placed_peek(debuggee->game, &content->maps.items[parent->index].events.items[index]));
    case TREE_SPAWNED:
        return tree_event(debuggee, game->events.spawned.items[index]);
    case TREE_STAND_INS:
        return tree_event(debuggee, index < game->events.stand_ins.count
                                        ? game->events.stand_ins.items[index]
                                        : game->events.outsider);
    default:
        return tree_has_value(parent) ? child_of_value(debuggee, parent, index)
                                      : event_child(debuggee, parent, index);
    }
}

// The list is in order of age, with holes where events have been destroyed.
static int32_t find_spawned(const Game *game, int64_t number) {
    int32_t low = 0;
    int32_t high = game->events.spawned.count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        int32_t whole = middle;
        while (whole < high - 1 && !world_actor(&game->world, game->events.spawned.items[whole])) {
            whole++;
        }
        int64_t found = event_spawn_number(game, game->events.spawned.items[whole]);
        if (found == number) {
            return whole;
        }
        if (found != 0 && found < number) {
            low = whole + 1;
        } else {
            high = middle;
        }
    }
    return NOT_FOUND;
}

// Returns whether this kind of parent knows where a child would be, without a search.
static bool look_up(const Game *game, const TreeNode *parent, Step step, int32_t *index) {
    const Content *content = game->content;
    if (parent->step.kind == TREE_MAP) {
        *index = name_table_find(&content->maps.items[parent->index].event_names, step.name);
    } else if (parent->step.kind == TREE_SPAWNED) {
        *index = find_spawned(game, step.number);
    } else if (step.kind == TREE_ITEM || step.kind == TREE_CALL) {
        *index = (int32_t)step.number;
    } else {
        return false;
    }
    return true;
}

static bool is_child_at(const Debuggee *debuggee, const TreeNode *parent, Step step, int32_t index,
                        TreeNode *child) {
    *child = tree_child_at(debuggee, parent, index);
    return child->step.kind == step.kind && child->step.number == step.number &&
           strcmp(child->step.name, step.name) == 0;
}

bool tree_find(const Debuggee *debuggee, const TreeNode *parent, Step step, int32_t *index,
               TreeNode *child) {
    int32_t count = tree_child_count(debuggee, parent);
    if (*index >= 0 && *index < count && is_child_at(debuggee, parent, step, *index, child)) {
        return true;
    }
    if (look_up(debuggee->game, parent, step, index)) {
        return *index >= 0 && *index < count && is_child_at(debuggee, parent, step, *index, child);
    }
    for (*index = 0; *index < count; ++*index) {
        if (is_child_at(debuggee, parent, step, *index, child)) {
            return true;
        }
    }
    *index = NOT_FOUND;
    return parent->step.kind == TREE_EVENT && event_find_unlisted(debuggee, parent, step, child);
}

bool tree_read(const Debuggee *debuggee, const TreeNode *node, Value *value) {
    if (node->address) {
        *value = *node->address;
        value_retain(node->type, *value);
        return true;
    }
    Vm *vm = &debuggee->game->vm;
    const Builtin *row = debuggee->build->properties.items[node->index];
    Value arguments[] = {{.integer = node->event}, {.integer = row->variant}};
    int64_t work_left = vm->work_left;
    size_t copied_bytes = vm->heap.copied_bytes;
    vm->work_left = SCRIPT_MAX_WORK;
    *value = (Value){0};
    bool is_read = row->run(debuggee->game, arguments, value);
    vm->work_left = work_left;
    vm->heap.copied_bytes = copied_bytes;
    return is_read;
}
