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
    lint->becomes_unasked = arena_new(&lint->arena, (size_t)count, sizeof *lint->becomes_unasked);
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

static void add_usage(Lint *lint, const Mention *use, bool is_in_script) {
    int32_t number = name_table_add(&lint->used_names[use->kind], &lint->arena, use->name);
    if (number == lint->usages[use->kind].count) {
        ARRAY_PUSH_IN(&lint->arena, &lint->usages[use->kind], 0);
    }
    Usage written = is_in_script ? SET_IN_SCRIPT : SET_OUTSIDE_SCRIPTS;
    lint->usages[use->kind].items[number] |=
        (is_in_script ? USED_IN_SCRIPT : 0) | (use->role == MENTION_WRITE ? written : 0);
}

static void gather_usages(Lint *lint) {
    for (int32_t i = 0; index_part(lint->compiler, i); i++) {
        const Mentions *part = index_part(lint->compiler, i);
        for (int32_t j = 0; j < part->count; j++) {
            if (is_linted(part->items[j].kind)) {
                add_usage(lint, &part->items[j], i > 0);
            }
        }
    }
}

Usage usage_of(const Lint *lint, NameKind kind, const char *name) {
    int32_t number = name_table_find(&lint->used_names[kind], name);
    return number == NOT_FOUND ? 0 : lint->usages[kind].items[number];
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
    gather_usages(lint);
    lint_variables(lint);
    lint_pages(lint);
    lint_autos(lint);
    lint_cut_short(lint);
    lint_shown_texts(lint);
}
