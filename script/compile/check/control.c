// The commands that become bytecode of their own, not a call of a handler: their rows, and the
// simpler of their checks.
#include "script/compile/check/checker.h"

#include "engine/text/tr.h"
#include "script/commands/message.h"
#include "script/commands/runtime.h"

#include <string.h>

#define THEN \
    { "then", IS_SCRIPT, NULL, "What to do if it holds." }
#define ELSE \
    { "else", IS_SCRIPT, OPTIONAL, "What to do otherwise." }
#define DO \
    { "do", IS_SCRIPT, NULL, "The commands of one turn." }

static const Builtin rows[] = {
    {"set", BUILTIN_COMMAND, "Changes a variable.",
     TAKES({"set", IS_SPECIAL, NULL,
            "`a = b`, or with `+=` `-=` `*=` `/=` `%=`; or a list of those."}),
     .variant = CONTROL_SET},
    {"let", BUILTIN_COMMAND, "Declares a local, which lasts to the end of its list of commands.",
     TAKES({"let", IS_SPECIAL, NULL, "`a = b`, a list of those, or a mapping of declarations."}),
     .variant = CONTROL_LET},
    {"if", BUILTIN_COMMAND, "Runs commands only if a condition holds.",
     TAKES({"if", IS_BOOL, NULL, "The condition."}, THEN, ELSE), .variant = CONTROL_IF},
    {"elif", BUILTIN_COMMAND, "Tries another condition, if those of the items before it failed.",
     TAKES({"elif", IS_BOOL, NULL, "The condition."}, THEN, ELSE), .variant = CONTROL_ELIF},
    {"else", BUILTIN_COMMAND, "Runs commands if the `if` and any `elif` before it failed.",
     TAKES({"else", IS_SCRIPT, NULL, "The commands."}), .variant = CONTROL_ELSE},
    {"match", BUILTIN_COMMAND, "Picks one of many scripts by an int, a text or a row.",
     TAKES({"match", IS_ANY, NULL, "The int, text or row."},
           {"cases", IS_CASES, NULL, "A mapping from values, or constants, to scripts."}, ELSE),
     .variant = CONTROL_MATCH},
    {"loop", BUILTIN_COMMAND, "Repeats commands until `break`.",
     TAKES({"loop", IS_SCRIPT, NULL, "The commands of one turn."}), .variant = CONTROL_LOOP},
    {"while", BUILTIN_COMMAND, "Repeats commands while a condition holds.",
     TAKES({"while", IS_BOOL, NULL, "Tested before each turn."}, DO), .variant = CONTROL_WHILE},
    {"repeat", BUILTIN_COMMAND, "Repeats commands a number of times.",
     TAKES({"repeat", IS_INT, NULL, "How many; worked out once."}, DO), .variant = CONTROL_REPEAT},
    {"for", BUILTIN_COMMAND, "Counts from one int to another, or goes through a list or table.",
     TAKES({"for", IS_SPECIAL, NULL, "The name of the local that holds each value."}, DO,
           {"from", IS_INT, OPTIONAL, "The first value."},
           {"to", IS_INT, OPTIONAL, "The last value, which is included."},
           {"step", IS_INT, "1", "What is added after each turn; below 0 it counts down."},
           {"in", IS_LIST, OPTIONAL,
            "A list, of which a copy is walked; a table; or a dictionary, for its keys."}),
     .variant = CONTROL_FOR},
    {"break", BUILTIN_COMMAND, "Leaves the innermost loop.", .variant = CONTROL_BREAK},
    {"continue", BUILTIN_COMMAND, "Goes on with the innermost loop's next turn.",
     .variant = CONTROL_CONTINUE},
    {"label", BUILTIN_COMMAND, "Marks a place for `goto`.",
     TAKES({"label", IS_SPECIAL, NULL, "Its name."}), .variant = CONTROL_LABEL},
    {"goto", BUILTIN_COMMAND, "Goes on at a label of the same script.",
     TAKES({"goto", IS_SPECIAL, NULL, "The label's name."}), .variant = CONTROL_GOTO},
    {"call", BUILTIN_COMMAND,
     "Runs a common, and waits if it waits; or a function, for its effect.",
     TAKES({"call", IS_ANY, NULL, "The call, as in `pickup(5, width = 32)`."}),
     .variant = CONTROL_CALL},
    {"start", BUILTIN_COMMAND, "Runs a common as a new background script.",
     TAKES({"start", IS_ANY, NULL, "The call. It runs at once, up to its first wait."},
           {"on", IS_ACTOR, OPTIONAL,
            "Whose script it is, if not this event's. Its `other` is then this event."}),
     .variant = CONTROL_START},
    {"emit", BUILTIN_COMMAND,
     "Starts the `on_signal` script of the player and of each event that has one.",
     TAKES({"emit", IS_SPECIAL, NULL,
            "The signal, as in `alarm(2)`. Each script runs at once, up to its first wait."}),
     .variant = CONTROL_EMIT},
    {"return", BUILTIN_COMMAND, "Ends a common, or an event's script.",
     TAKES({"return", IS_ANY, OPTIONAL, "The result, in a common that has `returns`."}),
     .variant = CONTROL_RETURN},
    {"wait", BUILTIN_COMMAND, "Goes on some frames later.",
     TAKES({"wait", IS_INT, NULL, "How many; with 0 or less it goes on at once."}),
     .variant = CONTROL_WAIT},
    {"wait_until", BUILTIN_COMMAND, "Waits until a condition holds.",
     TAKES({"wait_until", IS_BOOL, NULL, "Tested now, and then once a frame."}),
     .variant = CONTROL_WAIT_UNTIL},
    {"foreground", BUILTIN_COMMAND, "Runs commands as the foreground script, when its turn comes.",
     TAKES({"foreground", IS_SCRIPT, NULL, "The commands. The player has no control meanwhile."},
           {"pause", IS_SPECIAL, "false", "With `true`, all else stands still meanwhile."}),
     .variant = CONTROL_FOREGROUND},
    {"assert", BUILTIN_COMMAND,
     "Is a run-time error, which shows the values in it, if it is false.",
     TAKES({"assert", IS_BOOL, NULL, "The condition."}), .variant = CONTROL_ASSERT},
    {"choice", BUILTIN_COMMAND, "Lets the player pick an option, and runs its commands.",
     TAKES({"choice", IS_OPTIONS, NULL, "The options, each with `option` and its own fields."}),
     .variant = CONTROL_CHOICE},
};

const Family control_family = FAMILY("Control", rows);

static Expr *check_condition(Checker *checker, const Command *command) {
    return check_node_as(checker, command->fields[0], TYPE(TYPE_BOOL), command->row->name);
}

static void check_if(Checker *checker, const Command *command) {
    Statement *statement = statement_add(checker, STATEMENT_IF, check_condition(checker, command));
    Branch then = {fingerprint_node(checker, command->fields[0])};
    statement->body = check_branch(checker, command->fields[1], "then", then);
    statement->otherwise =
        check_branch(checker, command->fields[2], "else", (Branch){GUARD_OF_ELSE});
    checker->open_if = command->fields[2] ? NULL : statement;
}

static void check_elif_or_else(Checker *checker, const Command *command) {
    Statement *unattached = NULL;
    Statement **otherwise = checker->open_if ? &checker->open_if->otherwise : &unattached;
    if (!checker->open_if) {
        diag_error(checker->diag, "misplaced-else", command->span,
                   "this `%s` has no `if` to follow", command->row->name);
        diag_note(checker->diag,
                  "put it straight after an `if` or `elif` that has no `else`, lined up with it");
    }
    if (command->row->variant == CONTROL_ELSE) {
        *otherwise = check_branch(checker, command->fields[0], "else", (Branch){GUARD_OF_ELSE});
        checker->open_if = NULL;
        return;
    }
    Block block = block_open(checker, otherwise);
    checker->opener = otherwise;
    check_if(checker, command);
    block_close(checker, block);
}

// Gives NULL after a mistake.
static Expr *check_lone_call(Checker *checker, const Command *command) {
    const Node *node = command->fields[0];
    const char *name = command->row->name;
    const Syntax *syntax =
        expect_scalar(&checker->compiler->reader, node, name)
            ? note_parsed(checker,
                          parse_expression(node, &checker->compiler->syntax, checker->diag), node,
                          0)
            : NULL;
    if (syntax && syntax->kind != SYNTAX_CALL) {
        diag_error(checker->diag, "not-a-call", node->span, "`%s` needs a call, with brackets",
                   name);
        if (syntax->kind == SYNTAX_NAME || syntax->kind == SYNTAX_MEMBER) {
            diag_note(checker->diag, "write `%s()`", node->text);
            diag_fix(
                checker->diag,
                (Span){node->span.file, syntax_span(syntax).offset + syntax_span(syntax).length},
                "()");
        }
        note_parsed(checker, NULL, node, 0);
        return NULL;
    }
    checker->whole = syntax;
    Expr *call = syntax ? check_expression(checker, syntax) : NULL;
    return call && !is_error(call) ? call : NULL;
}

static void check_call_command(Checker *checker, const Command *command) {
    Expr *call = check_lone_call(checker, command);
    if (call) {
        statement_add(checker, STATEMENT_EVALUATE, call);
    }
}

static void check_start(Checker *checker, const Command *command) {
    Expr *call = check_lone_call(checker, command);
    checker->whole_call = NULL;
    if (!call) {
        return;
    }
    if (call->kind != EXPR_CALL && call->kind != EXPR_CALL_COMMON) {
        diag_error(checker->diag, "not-a-call", call->span,
                   "`start` needs a common, but this is a built-in function");
        diag_note(checker->diag, "run it with `call`");
        return;
    }
    checker->script->calls.count--; // The starter does not wait for it.
    const Node *on = command->fields[1];
    Expr *owner = on ? check_node_as(checker, on, TYPE(TYPE_ACTOR), "on") : NULL;
    statement_add(checker, STATEMENT_START, call)->last = owner;
}

static void check_return(Checker *checker, const Command *command) {
    Compiler *compiler = checker->compiler;
    const Node *node = command->fields[0];
    Type result = compiler->content->program.functions.items[checker->script->function].result;
    Expr *value = node ? check_whole_node(checker, node, result, "return") : NULL;
    if (value && result.kind != TYPE_VOID) {
        value = convert(checker, value, result, "return");
    } else if (value) {
        diag_error(checker->diag, "unwanted-value", node->span,
                   "this script gives no value, so it cannot return one");
        diag_note(checker->diag,
                  checker->script->common == NOT_FOUND
                      ? TR_LATER("write a bare `return`")
                      : TR_LATER("declare its type beside `do`, as in `returns: int`"));
    } else if (result.kind != TYPE_VOID && result.kind != TYPE_ERROR) {
        diag_error(checker->diag, "wrong-type", command->span, "`return` needs %s here",
                   type_text(compiler, result));
    }
    statement_add(checker, STATEMENT_RETURN, value);
}

static void check_wait(Checker *checker, const Command *command) {
    statement_add_wait(checker, STATEMENT_WAIT,
                       check_node_as(checker, command->fields[0], TYPE(TYPE_INT), "wait"));
}

static void check_wait_until(Checker *checker, const Command *command) {
    statement_add_wait(checker, STATEMENT_WAIT_UNTIL, check_condition(checker, command));
}

static void check_foreground(Checker *checker, const Command *command) {
    static const Key pause_key = {"pause", KEY_BOOL, "false"};
    bool pauses = entry_bool(&checker->compiler->reader,
                             (Entry){&pause_key, command->fields[1], command->fields[1]});
    Span span = command->span;
    statement_add(checker, STATEMENT_EVALUATE,
                  expr_runtime(checker, &runtime_enter_foreground, TYPE(TYPE_VOID), span, NULL));
    statement_add_wait(checker, STATEMENT_YIELD, NULL);

    Expr *pause =
        pauses ? expr_runtime(checker, &runtime_pause_others, TYPE(TYPE_VOID), span, NULL) : NULL;
    Statement *statement = statement_add(checker, STATEMENT_FOREGROUND, pause);
    statement->declared = declared_add(checker, LOCAL_FOREGROUND, pauses ? "pause" : "foreground",
                                       TYPE(TYPE_VOID), span);
    statement->declared->block = "foreground";
    statement->body = check_block(checker, command->fields[0], "foreground");
    checker->scope = statement->declared->outer;
}

static void check_assert(Checker *checker, const Command *command) {
    const Node *node = command->fields[0];
    checker->labels_values = true;
    Statement *statement =
        statement_add(checker, STATEMENT_ASSERT, check_condition(checker, command));
    checker->labels_values = false;
    Expr *source = expr_text(checker, node->kind == NODE_SCALAR ? node->text : "", node->span);
    statement->last =
        expr_runtime(checker, &runtime_fail_assert, TYPE(TYPE_VOID), node->span, &source);
}

void check_control(Checker *checker, const Command *command) {
    static void (*const checks[])(Checker *, const Command *) = {
        [CONTROL_SET] = check_set,
        [CONTROL_LET] = check_let,
        [CONTROL_IF] = check_if,
        [CONTROL_ELIF] = check_elif_or_else,
        [CONTROL_ELSE] = check_elif_or_else,
        [CONTROL_MATCH] = check_match,
        [CONTROL_LOOP] = check_loop,
        [CONTROL_WHILE] = check_while,
        [CONTROL_REPEAT] = check_repeat,
        [CONTROL_FOR] = check_for,
        [CONTROL_BREAK] = check_loop_exit,
        [CONTROL_CONTINUE] = check_loop_exit,
        [CONTROL_LABEL] = check_label,
        [CONTROL_GOTO] = check_goto,
        [CONTROL_CALL] = check_call_command,
        [CONTROL_START] = check_start,
        [CONTROL_EMIT] = check_emit,
        [CONTROL_RETURN] = check_return,
        [CONTROL_WAIT] = check_wait,
        [CONTROL_WAIT_UNTIL] = check_wait_until,
        [CONTROL_FOREGROUND] = check_foreground,
        [CONTROL_ASSERT] = check_assert,
        [CONTROL_CHOICE] = check_choice,
    };
    checks[command->row == &choice_open_row ? CONTROL_CHOICE : command->row->variant](checker,
                                                                                      command);
}
