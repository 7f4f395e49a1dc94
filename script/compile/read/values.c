// Globals, constants and commons.
#include "script/compile/read/read.h"

#include "engine/text/tr.h"
#include "script/compile/read/declarations.h"
#include "script/compile/read/records.h"
#include "script/compile/symbols.h"

enum {
    COMMON_DO,
    COMMON_PARAMS,
    COMMON_RETURNS,
    COMMON_SELF,
    COMMON_STATIC,
    COMMON_TRIGGER,
    COMMON_WHEN,
    COMMON_WHILE_PAUSED,
    COMMON_TITLE,
    COMMON_WAS,
    COMMON_KEY_COUNT
};

enum { RUNS_ON_CALL, RUNS_AUTO, RUNS_PARALLEL };

static const char *const trigger_words[] = {"call", "auto", "parallel", NULL};

static const Key common_keys[COMMON_KEY_COUNT] = {
    [COMMON_DO] = {"do", KEY_SCRIPT, NULL, "Its commands.", .required = true},
    [COMMON_PARAMS] = {"params", KEY_DECLARATIONS, NULL, "Its parameters, each with its default."},
    [COMMON_RETURNS] = {"returns", KEY_ANY, NULL, "The type of its result."},
    [COMMON_SELF] = {"self", KEY_DECLARATIONS, NULL,
                     "Variables of which each event that calls it has its own copy."},
    [COMMON_STATIC] = {"static", KEY_DECLARATIONS, NULL, "Variables that all its callers share."},
    [COMMON_TRIGGER] = {"trigger", KEY_WORD, "call", "What runs it, besides a call.",
                        .words = trigger_words},
    [COMMON_WHEN] = {"when", KEY_EXPRESSION, NULL, "Its trigger works only while this holds."},
    [COMMON_WHILE_PAUSED] =
        {"while_paused", KEY_BOOL, "false",
         "Whether its `parallel` goes on while a pause holds other scripts still."},
    [COMMON_TITLE] = TITLE_KEY,
    [COMMON_WAS] = WAS_KEY,
};

const Shape common_shape = SHAPE("a common", common_keys);

static void name_global(Compiler *compiler, const char *name, Span span) {
    Variables *globals = &compiler->content->globals;
    symbol_add(compiler, name, (Symbol){SYMBOL_GLOBAL, globals->count, span});
    CONTENT_PUSH(compiler, globals, (Variable){.is = {.name = name, .span = span}});
}

static void name_section(Compiler *compiler, SectionId id, SymbolKind kind) {
    const Section *section = &compiler->sections[id];
    for (int32_t i = 0; i < section->items.count; i++) {
        symbol_add(compiler, section->items.items[i].name,
                   (Symbol){kind, i, section->items.items[i].key->span});
    }
}

void name_values(Compiler *compiler) {
    Content *content = compiler->content;
    const Section *variables = &compiler->sections[SECTION_VARIABLES];
    for (int32_t i = 0; i < variables->items.count; i++) {
        name_global(compiler, variables->items.items[i].name, variables->items.items[i].key->span);
    }
    name_section(compiler, SECTION_CONSTANTS, SYMBOL_CONSTANT);
    name_section(compiler, SECTION_COMMONS, SYMBOL_COMMON);
    name_section(compiler, SECTION_RECORDS, SYMBOL_RECORD);
    name_records(compiler);
    name_section(compiler, SECTION_TABLES, SYMBOL_TABLE);
    compiler->constants = ARENA_NEW(&compiler->arena, Constant,
                                    (size_t)compiler->sections[SECTION_CONSTANTS].items.count);

    const Section *commons = &compiler->sections[SECTION_COMMONS];
    for (int32_t i = 0; i < commons->items.count; i++) {
        const Written *written = &commons->items.items[i];
        compiler->unit = written->unit;
        CONTENT_PUSH(compiler, &content->commons,
                     (Common){.is = {.name = written->name, .span = written->key->span}});
        compiler_add_script(compiler, SCRIPT_COMMANDS, written->name, written->key->span,
                            node_get(written->node, "do"))
            ->common = i;
    }
    name_rows(compiler);
}

VariableRules global_rules(const char *was_scope) {
    return (VariableRules){TR_LATER("a variable"), .may_last_a_visit = true,
                           .may_last_always = true, .was_scope = was_scope};
}

void read_values(Compiler *compiler) {
    for (int32_t i = 0; i < compiler->content->records.count; i++) {
        record_type(compiler, i);
    }
    for (int32_t i = 0; i < compiler->sections[SECTION_CONSTANTS].items.count; i++) {
        constant_literal(compiler, i);
    }
    const Section *variables = &compiler->sections[SECTION_VARIABLES];
    for (int32_t i = 0; i < variables->items.count; i++) {
        const Written *written = &variables->items.items[i];
        compiler->unit = written->unit;
        Pair pair = {written->key, written->node};
        compiler->content->globals.items[i] =
            read_variable(compiler, written->name, pair, global_rules(written->unit->name));
    }
    for (int32_t i = 0; i < compiler->content->tables.count; i++) {
        read_table(compiler, i);
    }
}

static void read_statics(Compiler *compiler, const Common *common, Entry entry) {
    Arena *arena = &compiler->content->arena;
    Variables statics = read_variables(compiler, entry, global_rules(common->is.name));
    for (int32_t i = 0; i < statics.count; i++) {
        Variable variable = statics.items[i];
        if (variable.is.was.count == 0) {
            variable.is.was =
                old_names_with_ending(compiler, common->is.was, ".%s", variable.is.name);
        }
        variable.is.name = arena_format(arena, "%s.%s", common->is.name, variable.is.name);
        name_global(compiler, variable.is.name, variable.is.span);
        ARRAY_LAST(&compiler->content->globals) = variable;
    }
}

static void read_trigger(Compiler *compiler, int32_t index, const Entry *entries) {
    const Common *common = &compiler->content->commons.items[index];
    int32_t trigger = entry_word(&compiler->reader, entries[COMMON_TRIGGER]);
    const Node *when = entries[COMMON_WHEN].value;
    if (trigger == RUNS_ON_CALL) {
        if (when && (!entries[COMMON_TRIGGER].value ||
                     node_is_word(entries[COMMON_TRIGGER].value, "call"))) {
            diag_error(compiler->diag, "unused-key", entries[COMMON_WHEN].name->span,
                       "`when` does nothing in a common that has no trigger");
            diag_note(compiler->diag,
                      "add `trigger: auto` or `trigger: parallel`, or test it with an `if`");
        }
        return;
    }
    for (int32_t i = 0; i < common->parameters.count; i++) {
        if (common->parameters.items[i].first == NOT_FOUND) {
            diag_error(compiler->diag, "missing-argument", common->parameters.items[i].is.span,
                       "a trigger gives no arguments, so `%s` needs a `value`",
                       common->parameters.items[i].is.name);
        }
    }
    Page *page = NULL;
    Blueprint *blueprint = stand_in_blueprint(compiler, common->is, &page);
    blueprint->common = index;
    CONTENT_PUSH(
        compiler, &page->scripts,
        (PageScript){trigger == RUNS_AUTO ? TRIGGER_AUTO : TRIGGER_PARALLEL, "", index, NOT_FOUND});
    if (when) {
        const char *name = arena_format(&compiler->content->arena, "%s.when", common->is.name);
        Script *script = compiler_add_script(compiler, SCRIPT_CONDITION, name, when->span, when);
        script->common = index;
        page->when = script->function;
    }
    CONTENT_PUSH(compiler, &compiler->content->stand_ins, blueprint);
}

static void read_common(Compiler *compiler, int32_t index) {
    const Written *written = &compiler->sections[SECTION_COMMONS].items.items[index];
    Common *common = &compiler->content->commons.items[index];
    Entry entries[COMMON_KEY_COUNT];
    compiler->unit = written->unit;
    if (!shape_read(&compiler->reader, written->node, &common_shape, entries) &&
        written->node->kind == NODE_LIST) {
        diag_note(compiler->diag, "put `do:` above its commands");
    }
    common->is =
        definition_read(compiler, written->name, written->key->span, entries[COMMON_TITLE].value,
                        entries[COMMON_WAS].value, written->unit->name);
    common->parameters =
        read_variables(compiler, entries[COMMON_PARAMS],
                       (VariableRules){TR_LATER("a parameter"), .may_be_required = true});
    common->self =
        read_variables(compiler, entries[COMMON_SELF],
                       (VariableRules){TR_LATER("a self variable"), .may_last_a_visit = true});
    name_owner(compiler, &common->self, written->name);
    if (entries[COMMON_RETURNS].value) {
        common->result = read_type(compiler, entries[COMMON_RETURNS].value);
    }
    common->runs_while_paused = entry_bool(&compiler->reader, entries[COMMON_WHILE_PAUSED]);
    Function *function = &compiler->content->program.functions.items[index];
    function->parameter_count = common->parameters.count;
    function->result = common->result;
    read_statics(compiler, common, entries[COMMON_STATIC]);
    read_trigger(compiler, index, entries);
}

void read_commons(Compiler *compiler) {
    for (int32_t i = 0; i < compiler->content->commons.count; i++) {
        read_common(compiler, i);
    }
}
