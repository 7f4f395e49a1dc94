#include "tools/debug/core/tree_events.h"

#include "script/compile/check/checker.h"

#include <string.h>

enum { MOST_LISTED_SCRIPTS = 100 };

// Goes through one event's scripts, in the order of their turns.
typedef struct {
    const Game *game;
    ActorId owner;
    int64_t order;
    int32_t next;
    int32_t next_newcomer;
} ScriptWalk;

static int64_t order_at(const Game *game, int32_t turn) {
    return world_actor(&game->world, game->scheduler.all.items[turn]->owner)->order;
}

static ScriptWalk scripts_of(const Game *game, ActorId owner) {
    ScriptWalk walk = {game, owner, world_actor(&game->world, owner)->order};
    int32_t end = game->scheduler.all.count;
    if (game_event(game, owner)->holders == 0) {
        walk.next = end;
        walk.next_newcomer = game->scheduler.newcomers.count;
    }
    while (walk.next < end) {
        int32_t middle = walk.next + (end - walk.next) / 2;
        if (order_at(game, middle) < walk.order) {
            walk.next = middle + 1;
        } else {
            end = middle;
        }
    }
    return walk;
}

static const Fiber *next_script(ScriptWalk *walk) {
    const Scheduler *scheduler = &walk->game->scheduler;
    for (;;) {
        const Fiber *fiber = NULL;
        if (walk->next < scheduler->all.count && order_at(walk->game, walk->next) == walk->order) {
            fiber = scheduler->all.items[walk->next++];
        } else if (walk->next_newcomer < scheduler->newcomers.count) {
            fiber = scheduler->newcomers.items[walk->next_newcomer++];
        }
        if (!fiber || (fiber->owner == walk->owner && fiber->wait != WAIT_FOREVER)) {
            return fiber;
        }
    }
}

static const char *function_name(const Game *game, int32_t function) {
    return game->content->program.functions.items[function].name;
}

static TreeNode script_node(const Debuggee *debuggee, const Fiber *fiber, int64_t number) {
    return (TreeNode){
        .step = {TREE_SCRIPT, function_name(debuggee->game, fiber->function), number},
        .event = fiber->owner,
        .fiber = fiber,
    };
}

TreeNode tree_script(const Debuggee *debuggee, const TreeNode *event, const Fiber *fiber) {
    const char *name = function_name(debuggee->game, fiber->function);
    ScriptWalk walk = scripts_of(debuggee->game, event->event);
    int64_t number = 0;
    for (const Fiber *other = next_script(&walk); other && other != fiber;
         other = next_script(&walk)) {
        number += strcmp(function_name(debuggee->game, other->function), name) == 0;
    }
    return script_node(debuggee, fiber, number);
}

static TreeNode common_self_node(const Debuggee *debuggee, ActorId event, int32_t common,
                                 Value *values) {
    const Definition *is = &debuggee->game->content->commons.items[common].is;
    return (TreeNode){{TREE_COMMON_SELF, is->name}, is->title, common, event, .address = values};
}

bool event_find_unlisted(const Debuggee *debuggee, const TreeNode *parent, Step step,
                         TreeNode *child) {
    Game *game = debuggee->game;
    if (step.kind == TREE_SCRIPT) {
        ScriptWalk walk = scripts_of(game, parent->event);
        int64_t number = 0;
        for (const Fiber *fiber = next_script(&walk); fiber; fiber = next_script(&walk)) {
            if (strcmp(function_name(game, fiber->function), step.name) == 0 &&
                number++ == step.number) {
                *child = script_node(debuggee, fiber, step.number);
                return true;
            }
        }
    }

    // Variables that are all as they were declared are the same as none, so making them is
    // harmless.
    for (int32_t i = 0; step.kind == TREE_COMMON_SELF && i < game->content->commons.count; i++) {
        if (strcmp(game->content->commons.items[i].is.name, step.name) == 0) {
            Value *values = event_common_self(game, game_event(game, parent->event), i);
            *child = common_self_node(debuggee, parent->event, i, values);
            return values != NULL;
        }
    }
    return false;
}

static int32_t count_in_event(const Debuggee *debuggee, ActorId id) {
    if (!world_actor(&debuggee->game->world, id)) {
        return 0;
    }
    const Event *event = game_event(debuggee->game, id);
    int32_t count = event->blueprint->self.count + (event->kind != EVENT_STAND_IN);
    for (const CommonSelf *block = event->common_selves; block; block = block->next) {
        count++;
    }
    ScriptWalk walk = scripts_of(debuggee->game, id);
    for (int32_t i = 0; i < MOST_LISTED_SCRIPTS && next_script(&walk); i++) {
        count++;
    }
    return count;
}

// An event's children are its self variables, properties, commons and scripts, in that order, so
// that those that come and go most often are last.
static TreeNode child_of_event(const Debuggee *debuggee, const TreeNode *parent, int32_t index) {
    const Event *event = game_event(debuggee->game, parent->event);
    if (index < event->blueprint->self.count) {
        return tree_variable(parent, TREE_SELF, &event->blueprint->self, event->self, index);
    }
    index -= event->blueprint->self.count;
    if (event->kind != EVENT_STAND_IN && index-- == 0) {
        return (TreeNode){{TREE_PROPERTIES, TR_LATER("properties")}, .event = parent->event};
    }
    for (CommonSelf *block = event->common_selves; block; block = block->next) {
        if (index-- == 0) {
            return common_self_node(debuggee, parent->event, block->common, block->values);
        }
    }
    ScriptWalk walk = scripts_of(debuggee->game, parent->event);
    const Fiber *fiber = next_script(&walk);
    while (index-- > 0) {
        fiber = next_script(&walk);
    }
    return tree_script(debuggee, parent, fiber);
}

static const Thread *thread_of(const Debuggee *debuggee, const Fiber *fiber) {
    return debuggee->running && fiber == game_fiber(debuggee->game) ? debuggee->running
                                                                    : &fiber->thread;
}

// Calls are listed outermost first, so that one keeps its position while inner ones come and go.
static TreeNode call_node(const Debuggee *debuggee, const TreeNode *script, int32_t depth) {
    const Program *program = &debuggee->game->content->program;
    const Thread *thread = thread_of(debuggee, script->fiber);
    TreeNode node = {.event = script->event, .fiber = script->fiber};
    node.call = thread_innermost_call(thread, program);
    for (int32_t i = thread->depth; i > depth; i--) {
        node.call = thread_outer_call(thread, program, node.call);
    }
    node.step = (Step){TREE_CALL, function_name(debuggee->game, node.call.site->function), depth};
    return node;
}

static int32_t count_locals(CallFrame call) {
    int32_t count = 0;
    for (const Local *local = call.site->locals; local; local = local->outer) {
        count += local->kind == LOCAL_NAMED;
    }
    return count;
}

static TreeNode local_node(const TreeNode *call, int32_t index) {
    int32_t newer_count = count_locals(call->call) - 1 - index;
    const Local *local = call->call.site->locals;
    while (local->kind != LOCAL_NAMED || newer_count-- > 0) {
        local = local->outer;
    }
    TreeNode node = *call;
    node.step = (Step){TREE_LOCAL, local->name};
    node.type = local->type;
    node.address = call_frame_local(call->call, local);
    node.can_edit = true;
    return node;
}

static TreeNode property_node(const Debuggee *debuggee, ActorId event, int32_t index) {
    const Builtin *row = debuggee->build->properties.items[index];
    return (TreeNode){
        .step = {TREE_PROPERTY, row->name},
        .index = index,
        .event = event,
        .type = type_of_form(row->result),
        .can_edit = row->set != NULL,
    };
}

int32_t event_child_count(const Debuggee *debuggee, const TreeNode *parent) {
    switch (parent->step.kind) {
    case TREE_EVENT:
        return count_in_event(debuggee, parent->event);
    case TREE_COMMON_SELF:
        return debuggee->game->content->commons.items[parent->index].self.count;
    case TREE_PROPERTIES:
        return debuggee->build->properties.count;
    case TREE_SCRIPT: {
        const Thread *thread = thread_of(debuggee, parent->fiber);
        return thread->at ? thread->depth + 1 : 0;
    }
    default:
        return count_locals(parent->call);
    }
}

TreeNode event_child(const Debuggee *debuggee, const TreeNode *parent, int32_t index) {
    switch (parent->step.kind) {
    case TREE_EVENT:
        return child_of_event(debuggee, parent, index);
    case TREE_COMMON_SELF:
        return tree_variable(parent, TREE_SELF,
                             &debuggee->game->content->commons.items[parent->index].self,
                             parent->address, index);
    case TREE_PROPERTIES:
        return property_node(debuggee, parent->event, index);
    case TREE_SCRIPT:
        return call_node(debuggee, parent, index);
    default:
        return local_node(parent, index);
    }
}
