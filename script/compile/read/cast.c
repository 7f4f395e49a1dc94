// The cast. A member is a set of fields for `say`, which check/cast_lines.c fills in.
#include "script/compile/read/read.h"

#include "engine/stage/picture.h"
#include "script/compile/check/checker.h"

#include <string.h>

static const Key cast_keys[] = {
    {"name", KEY_TEXT, NULL, "What is shown above the text; by default the member's own name."},
    {"color", KEY_TEXT, NULL, "Of that name."},
    {"face", KEY_TEXT, NULL, "A sprite to show beside the text."},
    {"portrait", KEY_TEXT, NULL, "A sprite that stands behind the window."},
    {"side", KEY_WORD, NULL, "Where the portrait stands.", .words = align_names},
    {"blip", KEY_TEXT, NULL, "A sound to play as the letters are typed."},
    {"position", KEY_TEXT, NULL, "Where the window is: `bottom`, `middle` or `top`."},
    {"skin", KEY_TEXT, NULL, "The look of the window."},
};

const Shape cast_shape = SHAPE("a member of the cast", cast_keys);

// `[{NAME: "..."}]`: a script of one line.
static const Node *trial_script(Compiler *compiler, const Node *name) {
    Node *nodes = ARENA_NEW(&compiler->arena, Node, 3);
    Pair *pair = NEW(compiler, Pair);
    const Node **item = NEW(compiler, const Node *);
    *pair = (Pair){name, &nodes[2]};
    *item = &nodes[1];
    nodes[0] = (Node){NODE_LIST, .count = 1, .span = name->span, .items = item};
    nodes[1] = (Node){NODE_MAPPING, .count = 1, .span = name->span, .pairs = pair};
    nodes[2] = (Node){NODE_SCALAR, STYLE_QUOTED, .span = name->span, .text = ""};
    return nodes;
}

// Each speaks once in a script that never runs, so that even one with no lines yet is checked.
void read_cast(Compiler *compiler) {
    const Section *section = &compiler->sections[SECTION_CAST];
    for (int32_t i = 0; i < section->items.count; i++) {
        const Written *member = &section->items.items[i];
        Entry entries[COUNT_OF(cast_keys)];
        compiler->unit = member->unit;
        shape_read(&compiler->reader, member->node, &cast_shape, entries);
        if (builtin_find(compiler, BUILTIN_COMMAND, member->key->text)) {
            diag_error(compiler->diag, "bad-name", member->key->span,
                       "`%s` is a command, so it cannot name a member of the cast",
                       member->key->text);
            diag_note(compiler->diag, "choose another name, and write what is shown under `name`");
        } else {
            Script *trial = compiler_add_script(
                compiler, SCRIPT_COMMANDS,
                arena_format(&compiler->content->arena, "cast.%s", member->name), member->key->span,
                trial_script(compiler, member->key));
            trial->made_from = member->key;
        }
    }
}
