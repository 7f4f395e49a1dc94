// All of a game's variables as a tree. Nothing is stored: a node is worked out from its parent when
// it is asked for, and lasts only until the game next runs.
#pragma once

#include "engine/text/tr.h"
#include "tools/debug/core/build.h"

// The game that is being debugged, with the build that it runs in.
typedef struct {
    Game *game;
    Build *build;
    const Thread
        *running; // Inside a tracer: the running thread, of which the fiber's copy is out of date.
} Debuggee;

// Remembered pins and breakpoints hold these numbers in their keys, so keep their order.
typedef enum {
    TREE_ROOT,
    TREE_GLOBALS, // Of the game or of a library.
    TREE_TABLES,
    TREE_TABLE,
    TREE_TABLE_ROW,
    TREE_MAP,
    TREE_SPAWNED,
    TREE_STAND_INS,
    TREE_EVENT,
    TREE_COMMON_SELF, // One event's copy of a common's self variables.
    TREE_PROPERTIES,
    TREE_SCRIPT,
    TREE_CALL,

    // Those from here on have a value.
    TREE_GLOBAL,
    TREE_FIELD,
    TREE_ITEM,
    TREE_ENTRY, // Its name is its key, as a script would write it.
    TREE_SELF,
    TREE_PROPERTY,
    TREE_LOCAL,
} TreeKind;

// One step of a path. It tells a node from its siblings, in any version of the game.
typedef struct {
    TreeKind kind;
    const char *name;

    // An item's index, a spawned event's number, a call's depth, or how many older scripts of the
    // event run the same function.
    int64_t number;
} Step;

// The step's name as it is shown. Names that are not the author's are English in a step, and so in
// a key, and are translated only here.
const char *step_label(Step step);

#define TABLES_STEP ((Step){TREE_TABLES, TR_LATER("Tables")})

typedef struct {
    Step step;
    const char *title; // Or NULL.
    int32_t index;     // Of its group, table, map, common or property.
    ActorId event;     // The event that the node is or belongs to.
    const Fiber *fiber;
    CallFrame call;       // The call that the node is or belongs to.
    const int32_t *cells; // Of a table's row: a literal for each field.

    Type type;
    Value *address;   // Where the value is, or a group's first variable; unused for a property.
    int32_t declared; // The literal that a global, a self variable or a table's cell starts as.
    bool can_edit;
    bool is_fixed; // `address` stays valid until the frame ends.
} TreeNode;

static inline bool tree_has_value(const TreeNode *node) {
    return node->step.kind >= TREE_GLOBAL;
}

int32_t tree_child_count(const Debuggee *debuggee, const TreeNode *parent);
TreeNode tree_child_at(const Debuggee *debuggee, const TreeNode *parent, int32_t index);

// Finds the child that `step` names. `*index` is a guess at its position, and receives the real
// one: NOT_FOUND for a child that can be reached by name but is not listed.
bool tree_find(const Debuggee *debuggee, const TreeNode *parent, Step step, int32_t *index,
               TreeNode *child);

// Reads the node's value, for the caller to release. On failure the VM's fault says why.
bool tree_read(const Debuggee *debuggee, const TreeNode *node, Value *value);

TreeNode tree_event(const Debuggee *debuggee, ActorId event);
TreeNode tree_script(const Debuggee *debuggee, const TreeNode *event, const Fiber *fiber);

// The group that an event is listed in; the root, for the player.
Step tree_home_of(const Game *game, ActorId event);

// Removes the spawned events that no longer exist. Do not call it while a script is running.
void tree_tidy(const Debuggee *debuggee);
