// Which commons can wait. A save knows only a waiting script's locals and the target of its `set`,
// so such a common may be called only where no half-finished expression would have to be kept.
#include "script/compile/check/checker.h"

typedef ARRAY(int32_t) Callers;

void spread_waits(Compiler *compiler) {
    Function *functions = compiler->content->program.functions.items;
    int32_t count = compiler->content->commons.count;
    Arena arena = {0};
    Callers *callers = ARENA_NEW(&arena, Callers, (size_t)count);
    Callers unspread = {0};
    for (int32_t i = 0; i < count; i++) {
        const Facts *facts = compiler->scripts.items[i]->facts;
        functions[i].can_wait = facts->waits;
        for (int32_t j = 0; j < facts->callee_count; j++) {
            if (facts->callees[j] == NOT_FOUND) {
                functions[i].can_wait = true;
            } else {
                ARRAY_PUSH_IN(&arena, &callers[facts->callees[j]], i);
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
        diag_error(compiler->diag, "misplaced-wait", call->span,
                   "a common that is held in a value may wait, so it cannot be called here");
    } else {
        diag_error(compiler->diag, "misplaced-wait", call->span,
                   "`%s` can wait, so it cannot be called here",
                   compiler->content->commons.items[call->callee].is.name);
    }
    diag_note(compiler->diag,
              "call it first, as all of `let: result = ...`, and use `result` here");
}

static int64_t can_common_wait(Compiler *compiler, const Request *request) {
    return compiler->content->program.functions.items[request->numbers[0]].can_wait;
}

void check_waits(Compiler *compiler, const Script *script) {
    Function *function = &compiler->content->program.functions.items[script->function];
    function->can_wait |= script->waits;
    for (int32_t i = 0; i < script->calls.count; i++) {
        const CallUse *call = &script->calls.items[i];
        bool waits =
            call->callee == NOT_FOUND ||
            module_request(compiler, (Request){REQUEST_CALLEE, can_common_wait, {call->callee}});
        function->can_wait |= waits;
        if (waits && (!call->may_wait || script->kind == SCRIPT_EXPRESSION) &&
            script->kind != SCRIPT_CONDITION && script->kind != SCRIPT_RULE) {
            report_misplaced(compiler, call);
        }
    }
}
