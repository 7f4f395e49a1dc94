// Expressions and commands that are only half typed. Their names are resolved all the same, for the
// index and for completion.
#include "script/compile/check/checker.h"

#include "script/compile/index/record.h"

static bool wants_names(const Checker *checker) {
    return checker->compiler->options.keeps_index || checker->compiler->options.cursor_path;
}

// A mistake has been reported, and what is checked on the side must add no other.
typedef struct {
    Checker checker;
    Diagnostics unheard;
    Target target;
    int32_t call_count;
} Aside;

static void begin_aside(Checker *checker, Aside *aside) {
    *aside = (Aside){*checker, .call_count = checker->script->calls.count};
    Target target = checker->compiler->target;
    target.diag = checker->diag = &aside->unheard;
    aside->target = compiler_set_target(checker->compiler, target);
}

static void end_aside(Checker *checker, Aside *aside) {
    compiler_set_target(checker->compiler, aside->target);
    checker->diag = aside->checker.diag;
    checker->whole_call = aside->checker.whole_call;
    checker->script->calls.count = aside->call_count;
    diag_free(&aside->unheard);
}

Syntax *note_parsed(Checker *checker, Syntax *syntax, const Node *scalar, uint32_t offset) {
    Compiler *compiler = checker->compiler;
    if (syntax && compiler->options.keeps_index) {
        mention(compiler, NAME_EXPRESSION, NULL, "", syntax_span(syntax), MENTION_USE);
    }
    if (syntax || !wants_names(checker)) {
        return syntax;
    }
    Aside aside;
    begin_aside(checker, &aside);
    for (const Syntax *side = parse_partly(scalar, offset, &compiler->syntax); side;
         side = side->next) {
        mention(compiler, NAME_EXPRESSION, NULL, "", syntax_span(side), MENTION_USE);
        check_expression(checker, side);
    }
    end_aside(checker, &aside);
    return NULL;
}

void check_given_fields(Checker *checker, const Command *command) {
    if (!wants_names(checker)) {
        return;
    }
    Aside aside;
    begin_aside(checker, &aside);
    for (int32_t i = 0; i < command->row->parameter_count; i++) {
        const Parameter *parameter = &command->row->parameters[i];
        const Node *field = command->fields[i];
        if (!field || field->kind != NODE_SCALAR) {
            continue;
        }
        if (parameter->form >= IS_ACTORS) {
            note_parsed(checker, NULL, field, 0);
        } else if (parameter->form != IS_LIVE && parameter->form != IS_LIVE_REAL) {
            check_field(checker, parameter, field, command->span);
        }
    }
    end_aside(checker, &aside);
}
