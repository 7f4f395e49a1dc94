// Checks one script: resolves its names, works out its types, and builds its tree. After a mistake
// the parts here go on with an expression of TYPE_ERROR, which draws no further messages.
#pragma once

#include "script/compile/check/parser.h"
#include "script/compile/module.h"

typedef struct {
    const Node *name;
    Statement *statement;
} Goto;

typedef struct {
    Compiler *compiler;
    Diagnostics *diag;
    Script *script;

    Declared *scope;
    const Declared *block_start; // What was in scope before the current list.
    Statement **tail;            // Where the next statement goes.
    Statement **opener;          // Where the current command's first statement went.
    int32_t command;
    Span command_span;
    Statement *open_if; // The `if` or `elif` that the next item may continue.
    int32_t loop_depth;
    ARRAY(uint64_t) command_hashes;
    ARRAY(bool) command_can_repeat;
    ARRAY(Branch) branches;
    Aliases aliases; // They last as long as the content.
    NameTable label_names;
    ARRAY(Statement *) labels;
    ARRAY(Goto) gotos;

    const Syntax *whole; // The one call that may wait, while it is being checked.
    Expr *whole_call;    // What came of it.
    bool labels_values;  // In an `assert`.

    // The last value of a key whose type is known, for the cure of a text that lacks its quotes.
    const Node *typed_node;
    bool wants_text;
} Checker;

// checker.c: the pieces of trees.

// Returns a copy of the script that has its tree, among the compiler's `trees`.
const Script *check_script(Compiler *compiler, const Script *written);

// `operands` is copied.
Expr *expr_new(Checker *checker, ExprKind kind, Type type, Span span, Expr *const *operands,
               int32_t operand_count);
Expr *expr_error(Checker *checker, Span span);
Expr *expr_scalar(Checker *checker, Type type, Value value, Span span);
Expr *expr_int(Checker *checker, int64_t value, Span span);
Expr *expr_type(Checker *checker, Type type, Span span); // For a native to be told.
Expr *expr_text(Checker *checker, const char *text, Span span);
Expr *expr_literal(Checker *checker, int32_t literal, Span span);
Expr *expr_local(Checker *checker, Declared *declared, Span span);
Expr *expr_operation(Checker *checker, Opcode opcode, Type type, Span span, Expr *left,
                     Expr *right);

// A call of one of the natives in commands/runtime.h, with as many operands as it takes.
Expr *expr_runtime(Checker *checker, const Native *native, Type type, Span span,
                   Expr *const *operands);

static inline bool is_error(const Expr *expr) {
    return expr->type.kind == TYPE_ERROR;
}

// Adds a statement to the current list, as part of the current command.
Statement *statement_add(Checker *checker, StatementKind kind, Expr *value);

// Adds a statement at which the script may wait.
Statement *statement_add_wait(Checker *checker, StatementKind kind, Expr *value);

Declared *declared_add(Checker *checker, LocalKind kind, const char *name, Type type, Span span);
Declared *declared_find(const Checker *checker, const char *name);

// Reports `what` if this script is one that may only read, such as a `when`.
void check_may_change(Checker *checker, const char *what, Span span);

// expressions.c

// The result may be of TYPE_VOID; check_value() reports that.
Expr *check_expression(Checker *checker, const Syntax *syntax);
Expr *check_value(Checker *checker, const Syntax *syntax);
Expr *check_arithmetic(Checker *checker, LexKind sign, Expr *left, Expr *right, Span span);

// A native that adds `piece`, of any type, to the text at `address`.
Expr *expr_append(Checker *checker, Expr *address, Expr *piece, bool escape);
Expr *expr_join(Checker *checker, Expr *const *appends, int32_t count, Span span);

// conversions.c

bool converts_to(const Checker *checker, const Expr *expr, Type type);

// Converts, or reports "`what` needs ...".
Expr *convert(Checker *checker, Expr *expr, Type type, const char *what);

// For a value that has nothing to take a type from: `none` becomes an actor, and `[]` is reported.
Expr *settle(Checker *checker, Expr *expr);

// A list of these items, of the type that they all convert to.
Expr *check_list(Checker *checker, Expr **items, int32_t count, Span span);

// Turns a text into what a parameter of IS_NAME, IS_LOOK or IS_EVENT hands to its handler.
Expr *convert_name(Checker *checker, Expr *text, Form form, const Domain *domain);

// If `named` is a text such as `facing` and `literal` is a literal, checks that it can be that.
void check_possible_text(Checker *checker, const Expr *named, const char *literal, Span span);

// The cure for a text that stands where a row is wanted.
void note_row_for_text(Checker *checker, Type row, const Expr *text);

// Reports what is not a list, and gives an error for it.
Expr *convert_to_list(Checker *checker, Expr *expr, const char *what);

// containers.c

Expr *check_record_field(Checker *checker, Expr *record, const Syntax *name, Span span);
Expr *check_entry(Checker *checker, Expr *dict, Expr *key, Span span);
Expr *check_dict(Checker *checker, const Syntax *syntax, Span span);
Expr *check_in(Checker *checker, Expr *sought, Expr *container, Span span);
Expr *check_joined_lists(Checker *checker, Expr *left, Expr *right, Span span);
Expr *check_sorted(Checker *checker, const Syntax *call);
Expr *expr_keys(Checker *checker, Expr *dict);

// If the place is a dictionary's item, a missing key is added. With `reads_it`, it starts empty.
void allow_new_key(Checker *checker, Expr *place, bool reads_it);

// For an EXPR_DICT.
bool dict_converts_to(const Checker *checker, const Expr *dict, Type type);
void convert_dict(Checker *checker, Expr *dict, Type type, const char *what);

// partial.c

// Returns `syntax`, which was parsed from `offset` in `scalar`. If that failed, so that it is NULL,
// the names that were typed are still resolved.
Syntax *note_parsed(Checker *checker, Syntax *syntax, const Node *scalar, uint32_t offset);

// ranges.c

// The number, with a test when the script runs unless it is known to pass. `range` may be NULL.
Expr *check_range(Checker *checker, Expr *number, const char *name, const Range *range);

// names.c

Expr *check_name_use(Checker *checker, const Syntax *name);
Expr *check_member(Checker *checker, const Syntax *member);
Expr *check_index(Checker *checker, const Syntax *index);

// The symbol that `a` or `a.b.c` is, unless a local hides it; or NULL.
const Symbol *symbol_at(Checker *checker, const Syntax *path);

// `a.b.c` as one text, if it is nothing but names and the first is not a local; otherwise NULL.
const char *dotted_name(Checker *checker, const Syntax *syntax);

// Those that `self` has in this script; or NULL.
const Variables *self_variables(const Checker *checker);

// unknown_names.c

void report_unknown_name(Checker *checker, const Syntax *name, bool is_called);

// places.c

// Reports what cannot be assigned to.
bool check_is_place(Checker *checker, const Expr *expr);

// calls.c

Expr *check_call(Checker *checker, const Syntax *call);

// Checks a call's arguments as for a common with those parameters. The result has an operand for
// each, in the order in which they are to be worked out.
Expr *check_arguments_for(Checker *checker, const Syntax *call, const char *callee,
                          const Variables *parameters);

// The call of a common with one argument, which may not wait.
Expr *call_common_with(Checker *checker, Expr *common, Expr *argument);

// The call of a row, given one checked argument for each parameter.
Expr *expr_builtin(Checker *checker, const Builtin *row, Expr *const *arguments, uint64_t given,
                   Span span);

// The type that a form has in expressions.
Type type_of_form(Form form);

// builtins.c

// The first row of that name and kind, or NULL; and the next row of the same, or NULL.
const Builtin *builtin_find(Compiler *compiler, BuiltinKind kind, const char *name);
const Builtin *builtin_next(const Builtin *row);
void builtin_suggest(BuiltinKind kind, Suggestion *suggestion);

// fields.c: the values of a command's keys.

// An expression, or a list of them. `what` is the key.
Expr *check_node(Checker *checker, const Node *node, const char *what);
Expr *check_node_as(Checker *checker, const Node *node, Type type, const char *what);

// The same, where a common that can wait may be all of it; see `whole_call`. The caller converts it
// to `type`.
Expr *check_whole_node(Checker *checker, const Node *node, Type type, const char *what);
Expr *check_whole(Checker *checker, const Syntax *syntax);

// The argument for a parameter. With NULL for `node`, its default.
Expr *check_field(Checker *checker, const Parameter *parameter, const Node *node, Span span);

// For IS_LIVE and IS_LIVE_REAL. `picture` is the name of the picture that it is for, or NULL.
Expr *check_live_field(Checker *checker, const Parameter *parameter, const Node *node,
                       const Node *picture);

// texts.c: text with `${...}` in it.

// Markup is for the screen, so it is translated too.
Expr *check_text(Checker *checker, const Node *scalar, bool is_markup);

// The calls `format(...)` and `translate(...)`.
Expr *check_format(Checker *checker, const Syntax *call);
Expr *check_translate(Checker *checker, const Syntax *call);

// Lists for translators the literals in a value that is given to what has `translate: true`.
void add_given_texts(Checker *checker, const Expr *value);

// commands.c

enum { MOST_PARAMETERS = 64 };

// A command as it was written: the value of each of its row's parameters, or NULL.
typedef struct {
    const Builtin *row;
    const Node *node;
    Span span; // Of its name.
    const Node *fields[MOST_PARAMETERS];
} Command;

// Fills `fields` from the keys of `node`, and reports keys that are unknown or missing. `extra`
// lists further keys that the caller reads itself, and ends with NULL; or is NULL. Returns whether
// all that is required is there.
bool command_read_fields(Checker *checker, Command *command, const char *const *extra);

// If the command's first key names a member of the cast, this makes it a `say` and returns that
// member. Once its own fields have been read, cast_line_fill() gives it the member's.
const Written *cast_line_read(Checker *checker, Command *command);
void cast_line_fill(Command *command, const Written *member);

// partial.c: resolves the names in a command that lacks a field.
void check_given_fields(Checker *checker, const Command *command);

// The call of a command's handler.
Expr *command_call(Checker *checker, const Command *command);

// Adds the statements that run a command's handler, and wait before and after it if it does.
void command_add(Checker *checker, const Command *command);

// Checks a list of commands in a scope of its own, and returns its first statement.
Statement *check_block(Checker *checker, const Node *node, const char *what);

// Statements that are added between these two go to `*first`, in a scope of their own.
typedef struct {
    Declared *scope;
    const Declared *block_start;
    Statement **tail;
} Block;

Block block_open(Checker *checker, Statement **first);
void block_close(Checker *checker, Block block);

// The commands that the compiler carries out itself. A row's `variant` finds its function.
typedef enum {
    CONTROL_SET,
    CONTROL_LET,
    CONTROL_IF,
    CONTROL_ELIF,
    CONTROL_ELSE,
    CONTROL_MATCH,
    CONTROL_LOOP,
    CONTROL_WHILE,
    CONTROL_REPEAT,
    CONTROL_FOR,
    CONTROL_BREAK,
    CONTROL_CONTINUE,
    CONTROL_LABEL,
    CONTROL_GOTO,
    CONTROL_CALL,
    CONTROL_START,
    CONTROL_EMIT,
    CONTROL_RETURN,
    CONTROL_WAIT,
    CONTROL_WAIT_UNTIL,
    CONTROL_FOREGROUND,
    CONTROL_ASSERT,
    CONTROL_CHOICE,
} Control;

extern const Family control_family;
void check_control(Checker *checker, const Command *command);

// Each of these checks one of them.
// Checks each of the assignments that are a command's first field, and hands `call` on to it.
typedef void AssignmentCheck(Checker *checker, const Syntax *assignment, const Expr *call);
void check_assignments(Checker *checker, const Command *command, AssignmentCheck *check,
                       const Expr *call);

// Adds the start of each of a `tween`'s assignments, and then its `call`.
void add_tweens(Checker *checker, const Command *command, Expr *call);

// Keeps a value in a local that no script can name.
Declared *hold_value(Checker *checker, Expr *value);

void check_set(Checker *checker, const Command *command);
void check_let(Checker *checker, const Command *command);
void check_match(Checker *checker, const Command *command);
void check_choice(Checker *checker, const Command *command);
void check_emit(Checker *checker, const Command *command);
void check_loop(Checker *checker, const Command *command);
void check_while(Checker *checker, const Command *command);
void check_repeat(Checker *checker, const Command *command);
void check_for(Checker *checker, const Command *command);
void check_loop_exit(Checker *checker, const Command *command);
void check_label(Checker *checker, const Command *command);
void check_goto(Checker *checker, const Command *command);

// Declares a local that the author named, and reports a wrong name.
Declared *declare_local(Checker *checker, const char *name, Type type, Span span);

// Adds a loop over a list, and the locals that it keeps; the caller closes their scope.
Statement *add_list_loop(Checker *checker, Expr *list, const Node *variable);

// The list that `for` ... `in` walks.
Expr *check_walked_list(Checker *checker, const Node *node);

// Joins each `goto` to its label, once the whole script has been read.
void resolve_gotos(Checker *checker);

// fingerprints.c: the hashes by which saves know scripts. Each adds to the checker's `aliases`.

// Of what the command says, less the commands inside it.
uint64_t fingerprint_command(Checker *checker, const Command *command);
uint64_t fingerprint_node(Checker *checker, const Node *node);
uint64_t fingerprint_scalar(Checker *checker, uint64_t seed, const Node *node);

// As check_block(), for commands that run only sometimes. It fills in where `branch` is.
Statement *check_branch(Checker *checker, const Node *node, const char *what, Branch branch);

// flow.c

// The `elif` that continues an `if`, or NULL. Such a chain can be too long to recurse down.
const Statement *next_branch(const Statement *statement);

// Whether the script can go on from one statement to the next, or from a list to what follows it.
bool can_pass(const Statement *statement);
bool can_run_off(const Statement *first);

// Whether it is a label, or holds one.
bool is_way_in(const Statement *statement);

// waits.c

// Works out which commons can wait, from their facts.
void spread_waits(Compiler *compiler);

// Then works out whether a script can, and reports its misplaced calls of those commons.
void check_waits(Compiler *compiler, const Script *script);
