// The `rules` of a table or a template: what its rows or its events must be like.
#include "script/compile/read/read.h"

enum { RULE_REQUIRE, RULE_ELSE, RULE_FOR, RULE_IN, RULE_KEY_COUNT };

static const Key rule_keys[RULE_KEY_COUNT] = {
    [RULE_REQUIRE] = {"require", KEY_EXPRESSION, NULL,
                      "What must hold of each `row` of the table, or of each event's `self`.",
                      .required = true},
    [RULE_ELSE] = {"else", KEY_TEXT, NULL, "What to tell the author if it does not.",
                   .required = true},
    [RULE_FOR] = {"for", KEY_TEXT, NULL, "A name for each item of `in`, of which it must hold."},
    [RULE_IN] = {"in", KEY_ANY, NULL, "A list or a table."},
};

const Shape rule_shape = SHAPE("a rule", rule_keys);

const Rule *read_rules(Compiler *compiler, Entry entry, const Rule *earlier, Type row,
                       const Variables *self) {
    NodeList nodes = entry_list(&compiler->reader, entry);
    for (int32_t i = 0; i < nodes.count; i++) {
        Entry entries[RULE_KEY_COUNT];
        shape_read(&compiler->reader, nodes.items[i], &rule_shape, entries);
        const Node *condition = entries[RULE_REQUIRE].value;
        const char *message = entry_prose(&compiler->reader, entries[RULE_ELSE]);
        if (!condition || !message) {
            continue;
        }
        if (!entries[RULE_FOR].value != !entries[RULE_IN].value) {
            diag_error(compiler->diag, "missing-key", nodes.items[i]->span,
                       "a rule needs both `for` and `in`, or neither");
            continue;
        }
        Script *script =
            compiler_add_script(compiler, SCRIPT_RULE, "rule", condition->span, condition);
        script->event_self = self;
        script->row = row;
        script->item_name = entries[RULE_FOR].value;
        script->items = entries[RULE_IN].value;
        compiler->content->program.functions.items[script->function].parameter_count = !self;

        Rule *rule = KEEP(compiler, Rule, 1);
        *rule = (Rule){earlier, script->function, arena_text(&compiler->content->arena, message)};
        earlier = rule;
        compiler->content->has_rules = true;
    }
    return earlier;
}
