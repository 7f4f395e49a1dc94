#include "script/compile/lint/lint.h"

const Expr *enter_condition(Lint *lint, const Page *page) {
    if (page->when == NO_FUNCTION) {
        return NULL;
    }
    lint->script = lint->compiler->scripts.items[page->when];
    return lint->script->body->value;
}

void lint_game(Compiler *compiler) {
    Lint lint = {.compiler = compiler, .content = compiler->content, .diag = compiler->diag};
    summarize_game(&lint);
    for (int32_t i = 0; i < compiler->scripts.count; i++) {
        lint.script = compiler->scripts.items[i];
        if (!lint.script->unit->is_shipped) {
            lint_flow(&lint);
            lint_texts(&lint);
            lint_locals(&lint);
            lint_copies(&lint);
            lint_fractions(&lint);
        }
    }
    lint_variables(&lint);
    lint_pages(&lint);
    lint_autos(&lint);
    lint_cut_short(&lint);
    arena_free(&lint.arena);
}
