#include "tools/debug/core/key.h"

#include <inttypes.h>
#include <string.h>

// The separators in a key. Neither can be in a name.
#define STEP_MARK "\x1f"
#define EXPRESSION_MARK "\x1e"

void key_add_step(Buffer *key, Step step) {
    buffer_format(key, STEP_MARK "%c%" PRId64 " %s", 'A' + (int)step.kind, step.number, step.name);
}

void key_add_event(Buffer *key, const Debuggee *debuggee, ActorId event) {
    Step home = tree_home_of(debuggee->game, event);
    if (home.kind != TREE_ROOT) {
        key_add_step(key, home);
    }
    key_add_step(key, tree_event(debuggee, event).step);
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

KeyPath key_path_of(const char *key, Arena *arena) {
    KeyPath key_path = {0};
    while (key[0] == STEP_MARK[0] && key[1] != '\0') {
        const char *end = key + key_next_length(key, 0);
        char *name = NULL;
        Step step = {(TreeKind)(key[1] - 'A'), .number = strtoll(key + 2, &name, 10)};
        step.name = name < end ? arena_slice(arena, name + 1, (size_t)(end - name - 1)) : "";
        ARRAY_PUSH_IN(arena, &key_path.way, (KeyStep){step, NOT_FOUND});
        key = end;
    }
    if (key[0] == EXPRESSION_MARK[0]) {
        key_path.expression = arena_text(arena, key + 1);
    }
    return key_path;
}

bool key_path_follow(KeyPath *key_path, const Debuggee *debuggee, bool is_for_writing,
                     TreeNode *node) {
    *node = (TreeNode){{TREE_ROOT, ""}};
    for (int32_t i = 0; i < key_path->way.count; i++) {
        KeyStep *point = &key_path->way.items[i];
        TreeNode child;
        bool is_shared = is_for_writing && node->can_edit && node->address &&
                         type_is_container(node->type) && node->address->object->references > 1;
        if ((is_shared && !object_unshare(&debuggee->game->vm.heap, node->address)) ||
            !tree_find(debuggee, node, point->step, &point->index, &child)) {
            return false;
        }
        *node = child;
    }
    return true;
}

// Adds a step that is written in a script just as the window shows it.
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
    case TREE_ENTRY:
        buffer_format(out, "[%s]", step.name);
        break;
    case TREE_ITEM:
        buffer_format(out, "[%" PRId64 "]", step.number);
        break;
    default:
        break;
    }
}

void key_path_format(const KeyPath *key_path, Buffer *out) {
    const char *event = "";
    for (int32_t i = 0; i < key_path->way.count && !key_path->expression; i++) {
        Step step = key_path->way.items[i].step;
        if (step.kind == TREE_EVENT) {
            event = step.name;
            buffer_format(out, step.number > 0 ? "%s #%" PRId64 : "%s", step_label(step),
                          step.number);
        } else if (step.kind == TREE_LOCAL ||
                   (step.kind == TREE_COMMON_SELF && strcmp(step.name, event) != 0)) {
            buffer_format(out, ": %s", step.name);
        } else {
            add_member(step, out);
        }
    }
    if (key_path->expression && key_path->way.count > 0) {
        buffer_format(out, "%s: ", step_label(ARRAY_LAST(&key_path->way).step));
    }
    buffer_add_text(out, key_path->expression ? key_path->expression : "");
}

bool key_path_write_source(const KeyPath *key_path, Buffer *out) {
    if (key_path->expression) {
        buffer_add_text(out, key_path->expression);
        return key_path->way.count == 0;
    }
    for (int32_t i = 0; i < key_path->way.count; i++) {
        Step step = key_path->way.items[i].step;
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
