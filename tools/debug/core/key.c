#include "tools/debug/core/key.h"

#include <inttypes.h>
#include <string.h>

// Neither can be in a name.
#define STEP_MARK "\x1f"
#define EXPRESSION_MARK "\x1e"

void key_add_step(Buffer *key, Step step) {
    buffer_format(key, STEP_MARK "%c%" PRId64 " %s", 'A' + (int)step.kind, step.number, step.name);
}

void key_add_event(Buffer *key, const Sight *sight, ActorId event) {
    Step home = tree_home_of(sight->game, event);
    if (home.kind != TREE_ROOT) {
        key_add_step(key, home);
    }
    key_add_step(key, tree_event(sight, event).step);
}

void key_add_expression(Buffer *key, const char *expression) {
    buffer_format(key, EXPRESSION_MARK "%s", expression);
}

size_t key_next_length(const char *key, size_t length) {
    return length + 1 + strcspn(key + length + 1, STEP_MARK EXPRESSION_MARK);
}

const char *key_step_below(const char *key, const char *parent) {
    size_t length = strlen(parent);
    bool is_child = strncmp(key, parent, length) == 0 && key[length] == STEP_MARK[0] &&
                    key[key_next_length(key, length)] == '\0';
    return is_child ? key + length : NULL;
}

Trail trail_of(const char *key, Arena *arena) {
    Trail trail = {0};
    while (key[0] == STEP_MARK[0] && key[1] != '\0') {
        const char *end = key + key_next_length(key, 0);
        char *name = NULL;
        Step step = {(TreeKind)(key[1] - 'A'), .number = strtoll(key + 2, &name, 10)};
        step.name = name < end ? arena_slice(arena, name + 1, (size_t)(end - name - 1)) : "";
        ARRAY_PUSH_IN(arena, &trail.way, (Waypoint){step, NOT_FOUND});
        key = end;
    }
    if (key[0] == EXPRESSION_MARK[0]) {
        trail.expression = arena_text(arena, key + 1);
    }
    return trail;
}

bool trail_follow(Trail *trail, const Sight *sight, bool is_for_writing, TreeNode *node) {
    *node = (TreeNode){{TREE_ROOT, ""}};
    for (int32_t i = 0; i < trail->way.count; i++) {
        Waypoint *point = &trail->way.items[i];
        TreeNode child;
        bool is_shared = is_for_writing && node->can_edit && node->address &&
                         type_is_list(node->type) && node->address->object->references > 1;
        if ((is_shared && !list_unshare(&sight->game->vm.heap, node->address)) ||
            !tree_find(sight, node, point->step, &point->index, &child)) {
            return false;
        }
        *node = child;
    }
    return true;
}

// The steps that a script writes as they are shown.
static void add_member(Step step, Buffer *out) {
    bool is_nameless = step.name[0] >= '0' && step.name[0] <= '9';
    switch (step.kind) {
    case TREE_GLOBAL:
    case TREE_TABLE:
        buffer_add_text(out, step.name);
        break;
    case TREE_TABLE_ROW:
    case TREE_FIELD:
    case TREE_PROPERTY:
        buffer_format(out, is_nameless ? "[%s]" : ".%s", step.name);
        break;
    case TREE_SELF:
        buffer_format(out, ".self.%s", step.name);
        break;
    case TREE_ITEM:
        buffer_format(out, "[%" PRId64 "]", step.number);
        break;
    default:
        break;
    }
}

void trail_format(const Trail *trail, Buffer *out) {
    const char *event = "";
    for (int32_t i = 0; i < trail->way.count && !trail->expression; i++) {
        Step step = trail->way.items[i].step;
        if (step.kind == TREE_EVENT) {
            event = step.name;
            buffer_format(out, step.number > 0 ? "%s #%" PRId64 : "%s", step.name, step.number);
        } else if (step.kind == TREE_LOCAL ||
                   (step.kind == TREE_COMMON_SELF && strcmp(step.name, event) != 0)) {
            buffer_format(out, ": %s", step.name);
        } else {
            add_member(step, out);
        }
    }
    if (trail->expression && trail->way.count > 0) {
        buffer_format(out, "%s: ", ARRAY_LAST(&trail->way).step.name);
    }
    buffer_add_text(out, trail->expression ? trail->expression : "");
}

bool trail_write_source(const Trail *trail, Buffer *out) {
    if (trail->expression) {
        buffer_add_text(out, trail->expression);
        return trail->way.count == 0;
    }
    for (int32_t i = 0; i < trail->way.count; i++) {
        Step step = trail->way.items[i].step;
        if (step.kind == TREE_SPAWNED || step.kind == TREE_STAND_INS ||
            step.kind == TREE_COMMON_SELF || step.kind == TREE_SCRIPT) {
            return false;
        }
        if (step.kind == TREE_EVENT) {
            buffer_format(out, i == 0 ? "%s" : "event(\"%s\")", step.name);
        }
        add_member(step, out);
    }
    return true;
}
