// Which commons can wait. A save knows only a waiting script's locals and the target of its `set`,
// so such a common may be called only where no half-finished expression would have to be kept.
#include "script/compile/check/checker.h"

typedef ARRAY(int32_t) Callers;

// Passes `can_wait` up from each function to all that call it.
static void spread(Compiler *compiler, int32_t first) {
    Function *functions = compiler->content->program.functions.items;
    int32_t count = compiler->scripts.count;
    Arena arena = {0};
    Callers *callers = ARENA_NEW(&arena, Callers, (size_t)count);
    Callers unspread = {0};
    for (int32_t i = first; i < count; i++) {
        const Script *script = compiler->scripts.items[i];
        for (int32_t j = 0; j < script->calls.count; j++) {
            int32_t callee = script->calls.items[j].callee;
            if (callee == NOT_FOUND || functions[callee].can_wait) {
                functions[i].can_wait = true;
            } else {
                ARRAY_PUSH_IN(&arena, &callers[callee], i);
            }
        }
        if (functions[i].can_wait) {
            ARRAY_PUSH_IN(&arena, &unspread, i);
        }
    }
    while (unspread.count > 0) {
        const Callers *next = &callers[unspread.items[--unspread.count]];
        for (int32_t i = 0; i < next->count; i++) {
            if (!functions[next->items[i]].can_wait) {
                functions[next->items[i]].can_wait = true;
                ARRAY_PUSH_IN(&arena, &unspread, next->items[i]);
            }
        }
    }
    arena_free(&arena);
}

static void report_misplaced(Compiler *compiler, const CallUse *call) {
    if (call->callee == NOT_FOUND) {
        diag_error(compiler->diag, call->span,
                   "a common that is held in a value may wait, so it cannot be called here");
    } else {
        diag_error(compiler->diag, call->span, "`%s` can wait, so it cannot be called here",
                   compiler->content->commons.items[call->callee].is.name);
    }
    diag_note(compiler->diag,
              "call it first, as all of `let: result = ...`, and use `result` here");
}

void check_waits(Compiler *compiler, int32_t first) {
    spread(compiler, first);
    const Function *functions = compiler->content->program.functions.items;
    for (int32_t i = first; i < compiler->scripts.count; i++) {
        const Script *script = compiler->scripts.items[i];
        for (int32_t j = 0; j < script->calls.count; j++) {
            const CallUse *call = &script->calls.items[j];
            bool waits = call->callee == NOT_FOUND || functions[call->callee].can_wait;
            if (waits && (!call->may_wait || script->kind == SCRIPT_EXPRESSION) &&
                script->kind != SCRIPT_CONDITION && script->kind != SCRIPT_RULE) {
                report_misplaced(compiler, call);
            }
        }
    }
}
