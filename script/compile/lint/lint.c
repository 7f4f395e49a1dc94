#include "script/compile/lint/lint.h"

#include "script/compile/module.h"
#include "script/compile/scripts.h"

enum { MOST_TREE_BYTES = 2 * 1024 * 1024 };

Lint *lint_new(Compiler *compiler) {
    const Content *content = compiler->content;
    Lint *lint = memory_new(1, sizeof(Lint));
    *lint = (Lint){.compiler = compiler, .content = content};
    int32_t count = content->globals.count + content->self_names.names.count;
    lint->common_self_starts = ARENA_NEW(&lint->arena, int32_t, (size_t)content->commons.count);
    for (int32_t i = 0; i < content->commons.count; i++) {
        lint->common_self_starts[i] = count;
        count += content->commons.items[i].self.count;
    }
    lint->usages = ARENA_NEW(&lint->arena, Usage, (size_t)count);
    return lint;
}

void lint_free(Lint *lint) {
    if (lint) {
        arena_free(&lint->arena);
        free(lint);
    }
}

void lint_script(Lint *lint, const Script *script, Diagnostics *diag) {
    lint->script = script;
    lint->diag = diag;
    if (!script->unit->is_shipped) {
        lint_flow(lint);
        lint_texts(lint);
        lint_locals(lint);
        lint_copies(lint);
        lint_fractions(lint);
    }
    lint->diag = NULL;
}

const Script *lint_tree(Lint *lint, int32_t function) {
    if (!lint->trees[function]) {
        lint->trees[function] = script_with_tree(lint->compiler, function);
        ARRAY_PUSH_IN(&lint->arena, &lint->tree_functions, function);
    }
    return lint->trees[function];
}

void lint_trim_trees(Lint *lint) {
    if (lint->compiler->trees.held_bytes > MOST_TREE_BYTES) {
        while (lint->tree_functions.count > 0) {
            lint->trees[lint->tree_functions.items[--lint->tree_functions.count]] = NULL;
        }
        drop_trees(lint->compiler);
    }
}

const Expr *enter_condition(Lint *lint, const Page *page) {
    if (page->when == NO_FUNCTION) {
        return NULL;
    }
    lint->script = lint_tree(lint, page->when);
    return lint->script->body->value;
}

static void report_script_warnings(const Lint *lint, const GameFile *file) {
    if (file->module) {
        diag_add_all(lint->diag, &file->module->lint_warnings);
    }
}

void lint_game(Lint *lint) {
    const Compiler *compiler = lint->compiler;
    lint->diag = compiler->diag;
    for (int32_t i = 0; i < compiler->files.count; i++) {
        report_script_warnings(lint, compiler->files.items[i]);
    }
    report_script_warnings(lint, &compiler->loose);

    lint->trees = ARENA_NEW(&lint->arena, const Script *, (size_t)compiler->scripts.count);
    summarize_game(lint);
    lint_variables(lint);
    lint_pages(lint);
    lint_autos(lint);
    lint_cut_short(lint);
    lint_shown_texts(lint);
}
