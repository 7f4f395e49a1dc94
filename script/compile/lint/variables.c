// Variables that are never set, never used, or hidden by a local.
#include "script/compile/lint/lint.h"

#include "engine/text/tr.h"
#include "script/compile/symbols.h"

#include <string.h>

// The global or static variable that `name` would mean in the current script, or NULL.
static const Symbol *global_named(Lint *lint, const char *name) {
    Compiler *compiler = lint->compiler;
    const Script *script = lint->script;
    const Symbol *symbol = NULL;
    if (script->common != NOT_FOUND) {
        const char *common = lint->content->commons.items[script->common].is.name;
        symbol = symbol_find(compiler, compiler->units.items[0],
                             arena_format(&compiler->trees, "%s.%s", common, name));
    }
    symbol = symbol ? symbol : symbol_find(compiler, script->unit, name);
    return symbol && symbol->kind == SYMBOL_GLOBAL ? symbol : NULL;
}

static void check_hiding(Lint *lint, const Declared *local, bool is_parameter) {
    const Symbol *global = global_named(lint, local->name);
    if (global) {
        diag_warning(lint->diag, "hidden-variable", local->span,
                     is_parameter
                         ? TR_LATER("the parameter `%s` hides the variable that is declared at %s")
                         : TR_LATER("the local `%s` hides the variable that is declared at %s"),
                     local->name, place_text(lint->compiler, global->span));
        diag_note(
            lint->diag,
            is_parameter
                ? TR_LATER(
                      "give the parameter another name; or, to change that variable, use `set`")
                : TR_LATER("give the local another name; or, to change that variable, use `set`"));
    }
}

static void check_declaration(Walker *walker, const Statement *statement) {
    Lint *lint = walker->context;
    const Declared *local = statement->declared;
    bool declares = statement->kind == STATEMENT_LET || statement->kind == STATEMENT_FOR ||
                    statement->kind == STATEMENT_FOR_IN;
    if (!declares || local->kind != LOCAL_NAMED) {
        return;
    }
    check_hiding(lint, local, false);

    // The `for` of an option gives a `let` too, whose value has no place of its own.
    bool is_written_let =
        statement->kind == STATEMENT_LET && statement->value->span.offset != local->span.offset;
    if (is_written_let && !local->is_used && !global_named(lint, local->name)) {
        diag_warning(lint->diag, "unused-variable", local->span, "the local `%s` is never used",
                     local->name);
        diag_note(lint->diag,
                  statement->value->changes
                      ? TR_LATER("to run a common or function for its effect alone, use `call`")
                      : TR_LATER("a local lasts only to the end of its own list of commands"));
    }
}

void lint_locals(Lint *lint) {
    for (const Declared *local = lint->script->parameters; local; local = local->outer) {
        check_hiding(lint, local, true);
    }
    walk_list(&(Walker){.statement = check_declaration, .context = lint}, lint->script->body);
}

// Whether it is 0, `false`, `none` or empty, or a list of nothing else.
static bool is_blank(const Content *content, int32_t index) {
    const Literal *literal = &content->literals.items[index];
    if (type_is_container(literal->type)) {
        for (int32_t i = 0; i < literal->item_count; i++) {
            if (!is_blank(content, literal->items[i])) {
                return false;
            }
        }
        return literal->type.kind != TYPE_ROW || literal->size == 0;
    }
    if (literal->type.kind == TYPE_TEXT) {
        return literal->text[0] == '\0';
    }
    return literal->scalar.integer == (literal->type.kind == TYPE_ROW ? NOT_FOUND : 0);
}

// With `is_given`, its first value counts as setting it. One with a `was` is set by old saves.
static void check_usage(Lint *lint, const Variable *variable, const char *prefix, Usage usage,
                        bool is_given) {
    const char *name = variable->is.name;
    if (!(usage & USED_IN_SCRIPT)) {
        diag_warning(lint->diag, "unused-variable", variable->is.span, "`%s%s` is never used",
                     prefix, name);
        diag_note(lint->diag, "no script reads or sets it, so it can be taken out");
    } else if (!(usage & (SET_IN_SCRIPT | SET_OUTSIDE_SCRIPTS)) && !is_given &&
               variable->is.was.count == 0) {
        diag_warning(lint->diag, "unset-variable", variable->is.span,
                     "`%s%s` is read, but never set", prefix, name);
        diag_note(lint->diag,
                  "add the `set` that is missing; or, if it is never to change, make it one of the "
                  "`constants`");
    }
}

static bool is_in_library(const Lint *lint, int32_t common) {
    return lint->compiler->scripts.items[common]->unit->name[0] != '\0';
}

static bool global_is_in_library(Lint *lint, int32_t global) {
    const Section *section = &lint->compiler->sections[SECTION_VARIABLES];
    if (global < section->items.count) {
        return section->items.items[global].unit->name[0] != '\0';
    }
    const char *name = lint->content->globals.items[global].is.name;
    const char *common = arena_slice(&lint->arena, name, (size_t)(strrchr(name, '.') - name));
    return is_in_library(lint,
                         name_table_find(&lint->compiler->sections[SECTION_COMMONS].names, common));
}

static void check_globals(Lint *lint) {
    Compiler *compiler = lint->compiler;
    const Variables *globals = &lint->content->globals;
    for (int32_t i = 0; i < globals->count; i++) {
        // A list, text or row that is declared with something in it is most likely plain data.
        const Variable *global = &globals->items[i];
        bool is_state = type_is_number(global->type) || type_is(global->type, TYPE_BOOL);
        bool is_static = i >= compiler->sections[SECTION_VARIABLES].items.count;
        bool is_data = (!is_state || is_static) && !is_blank(lint->content, global->first);
        if (!global_is_in_library(lint, i)) {
            check_usage(lint, global, "", usage_of(lint, NAME_VARIABLE, global->is.name), is_data);
        }
    }
}

// `ACTOR.self.NAME` can reach any event's.
static void check_self(Lint *lint, NameKind kind, const Variable *variable) {
    const char *name = arena_format(&lint->arena, "%s.%s", variable->owner, variable->is.name);
    check_usage(lint, variable, "self.",
                usage_of(lint, kind, name) | usage_of(lint, kind, variable->is.name),
                !is_blank(lint->content, variable->first));
}

static void check_common_selves(Lint *lint) {
    for (int32_t i = 0; i < lint->content->commons.count; i++) {
        const Variables *self = &lint->content->commons.items[i].self;
        for (int32_t j = 0; !is_in_library(lint, i) && j < self->count; j++) {
            check_self(lint, NAME_COMMON_SELF, &self->items[j]);
        }
    }
}

static bool any_library_has_self(const Compiler *compiler, const char *name) {
    for (int32_t i = 1; i < compiler->units.count; i++) {
        if (name_table_find(&compiler->units.items[i]->self_names, name) != NOT_FOUND) {
            return true;
        }
    }
    return false;
}

static void check_event_selves(Lint *lint) {
    const Compiler *compiler = lint->compiler;
    for (int32_t i = 0; i < compiler->blueprints.count; i++) {
        const Blueprint *blueprint = compiler->blueprints.items[i];
        int32_t inherited = blueprint->template ? blueprint->template->self.count : 0;
        for (int32_t j = inherited; j < blueprint->self.count; j++) {
            if (!any_library_has_self(compiler, blueprint->self.items[j].is.name)) {
                check_self(lint, NAME_SELF, &blueprint->self.items[j]);
            }
        }
    }
}

void lint_variables(Lint *lint) {
    check_globals(lint);
    check_common_selves(lint);
    check_event_selves(lint);
}
