// `match` and `choice`, which both end in a jump table.
#include "script/compile/check/checker.h"

#include "engine/text/tr.h"
#include "script/commands/message.h"
#include "script/commands/runtime.h"
#include "script/compile/grammar.h"
#include "script/compile/read/declarations.h"
#include "script/compile/symbols.h"

#include <string.h>

// A jump table may have this many empty places for each case before a lookup is used instead.
enum { MOST_GAPS_PER_CASE = 8 };

static bool keys_lie_close(const Case *cases, int32_t count) {
    int64_t lowest = INT32_MAX;
    int64_t highest = INT32_MIN;
    for (int32_t i = 0; i < count; i++) {
        lowest = int_min(lowest, cases[i].key);
        highest = int_max(highest, cases[i].key);
    }
    return lowest >= INT32_MIN && highest <= INT32_MAX &&
           highest - lowest <= (int64_t)count * MOST_GAPS_PER_CASE;
}

// Adds the key to `table`, and returns false after a mistake.
static bool read_case(Checker *checker, Statement *match, MatchTable *table, const Node *key,
                      const PairList cases) {
    Compiler *compiler = checker->compiler;
    Type type = match->value->type;
    if (node_is_word(key, "else")) {
        if (type.kind == TYPE_TEXT) {
            diag_warning(checker->diag, "else-among-cases", key->span,
                         "among the `cases`, this `else` is taken only for the text \"else\"");
        } else {
            diag_error(checker->diag, "misplaced-else", key->span,
                       "this `else` stands among the `cases`");
        }
        diag_note(checker->diag, "line it up with `cases`");
        if (type.kind != TYPE_TEXT) {
            return false;
        }
    }
    int32_t index = read_literal(compiler, key, type);
    const Literal *literal = &compiler->content->literals.items[index];
    if (literal->type.kind == TYPE_ERROR) {
        return false;
    }
    Arena *arena = compiler->target.kept;
    int32_t count = table->names.count;
    int32_t number = type.kind == TYPE_TEXT ? match_add_text(table, arena, literal->text)
                                            : match_add_int(table, arena, literal->scalar.integer);
    if (number < count) {
        diag_error(checker->diag, "repeated-case", key->span,
                   "this case is the same as the one at %s",
                   place_text(compiler, cases.items[number].key->span));
        return false;
    }
    if (type.kind == TYPE_TEXT) {
        check_possible_text(checker, match->value, literal->text, key->span);
    }
    match->cases[number].key = literal->scalar.integer;
    return true;
}

void check_match(Checker *checker, const Command *command) {
    static const Key cases_key = {"cases", KEY_NAMED};
    Compiler *compiler = checker->compiler;
    Expr *value = check_node(checker, command->fields[0], "match");
    bool is_row = type_is(value->type, TYPE_ROW);
    if (!type_is(value->type, TYPE_INT) && !type_is(value->type, TYPE_TEXT) && !is_row &&
        !is_error(value)) {
        diag_error(checker->diag, "wrong-type", value->span,
                   "`match` needs an int, a text or a row, but this is %s",
                   type_text(compiler, value->type));
        diag_note(checker->diag, "use `if` and `elif`");
        value = expr_error(checker, value->span);
    }
    PairList cases =
        entry_pairs(&compiler->reader, (Entry){&cases_key, command->fields[1], command->fields[1]});
    Statement *match = statement_add(checker, STATEMENT_MATCH, value);
    MatchTable table = {0};
    match->cases = ARENA_NEW(&compiler->trees, Case, (size_t)cases.count);
    match->case_count = cases.count;
    for (int32_t i = 0; i < cases.count; i++) {
        bool is_read = read_case(checker, match, &table, cases.items[i].key, cases);
        const char *key = is_read ? ARRAY_LAST(&table.names) : "";
        Branch branch = {hash_bytes(HASH_START, key, strlen(key)), .is_case = true};
        if (is_row) {
            branch.guard = fingerprint_node(checker, cases.items[i].key); // By name, not by index.
        }
        match->cases[i].span = cases.items[i].key->span;
        match->cases[i].body =
            check_branch(checker, cases.items[i].value, cases.items[i].key->text, branch);
    }
    match->otherwise = check_branch(checker, command->fields[2], "else", (Branch){GUARD_OF_ELSE});
    if (is_row) {
        value = expr_runtime(checker, &runtime_match_row, TYPE(TYPE_INT), value->span, &value);
        match->value = value;
    }
    if (is_error(value) ||
        (value->type.kind == TYPE_INT && keys_lie_close(match->cases, cases.count))) {
        return;
    }

    Expr *operands[] = {value, expr_int(checker, compiler->content->matches.count, value->span)};
    const Native *find = value->type.kind == TYPE_TEXT ? &runtime_match_text : &runtime_match_int;
    match->value = expr_runtime(checker, find, TYPE(TYPE_INT), value->span, operands);
    CONTENT_PUSH(compiler, &compiler->content->matches, table);
    for (int32_t i = 0; i < cases.count; i++) {
        match->cases[i].key = i;
    }
}

// A choice's answer holds the option's number in its low bits, and above them the item's index.
enum { ANSWERS_PER_ITEM = 1 << 16 };

typedef struct {
    const Node *variable; // Of `for`; or NULL.
    const Node *script;
    const Node *text;
    Declared *list; // What `in` gave, kept until the player has chosen.
} Option;

static Expr *expr_int_operation(Checker *checker, Opcode opcode, Expr *left, int64_t right) {
    return expr_operation(checker, opcode, TYPE(TYPE_INT), left->span, left,
                          expr_int(checker, right, left->span));
}

static Expr *expr_answer(Checker *checker) {
    return expr_builtin(checker, &choice_answer_row, NULL, 0, checker->command_span);
}

static const Key option_keys[] = {
    {"do", KEY_SCRIPT, NULL, "What to do if it is taken."},
    {"when", KEY_EXPRESSION, NULL, "It is shown only if this holds."},
    {"for", KEY_TEXT, NULL,
     "With `in`, it is shown once for each item, and this local holds that."},
    {"in", KEY_ANY, NULL, "A list or a table."},
};

const Shape option_shape = SHAPE("an option", option_keys);

static void add_option_row(Checker *checker, const Node *node, Expr *answer) {
    const char *extra[COUNT_OF(option_keys) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(option_keys); i++) {
        extra[i] = option_keys[i].name;
    }

    // The row's last parameter is the answer, which is not the author's to write.
    Builtin row = choice_option_row;
    row.name = "option";
    row.parameter_count--;
    Command command = {&row, node, node->span};
    if (!command_read_fields(checker, &command, extra)) {
        return;
    }
    command.row = &choice_option_row;

    const Node *when = node_get(node, "when");
    Statement **first = checker->tail;
    if (when) {
        first = &statement_add(checker, STATEMENT_IF,
                               check_node_as(checker, when, TYPE(TYPE_BOOL), "when"))
                     ->body;
    }
    Expr *call = command_call(checker, &command);
    if (!is_error(call)) {
        call->operands[row.parameter_count] = answer;
        answer->position = row.parameter_count;
    }
    Block block = block_open(checker, first);
    statement_add(checker, STATEMENT_EVALUATE, call);
    if (when) {
        block_close(checker, block);
    } else {
        checker->block_start = block.block_start;
    }
}

static Option add_option(Checker *checker, const Node *node, int32_t number) {
    Compiler *compiler = checker->compiler;
    Option option = {node_get(node, "for"), node_get(node, "do"), node_get(node, "option")};
    const Node *list = node_get(node, "in");
    if (!node_get(node, "option")) {
        diag_error(checker->diag, "bad-option", node->span,
                   "each item of a `choice` needs `option` and its text");
        diag_note(checker->diag, "write `- option: %s`",
                  node->kind == NODE_SCALAR ? node->text : "...");
        if (node->kind == NODE_MAPPING && node->count > 0) {
            suggest_offer_with(&(Suggestion){node->pairs[0].key->text}, "option",
                               option_shape.keys[0].doc);
        }
        return (Option){0};
    }
    if (!list != !option.variable) {
        diag_error(checker->diag, "missing-key", node->span,
                   "an option needs both `for` and `in`, or neither");
        return (Option){0};
    }
    if (!list) {
        add_option_row(checker, node, expr_int(checker, number, node->span));
        return option;
    }

    Expr *items = check_walked_list(checker, list);
    const char *name = arena_format(&compiler->trees, "options %d", number);
    option.list = declared_add(checker, LOCAL_LOOP, name, items->type, list->span);
    statement_add(checker, STATEMENT_LET, items)->declared = option.list;

    Statement *loop =
        add_list_loop(checker, expr_local(checker, option.list, list->span), option.variable);
    Expr *index = expr_local(checker, loop->declared->outer->outer, list->span);
    Block block = block_open(checker, &loop->body);
    add_option_row(checker, node,
                   expr_int_operation(
                       checker, OP_ADD,
                       expr_int_operation(checker, OP_MULTIPLY, index, ANSWERS_PER_ITEM), number));
    block_close(checker, block);
    checker->scope = option.list;
    return option;
}

static void add_option_script(Checker *checker, const Option *option, Statement **first) {
    Block block = block_open(checker, first);
    if (option->list && option->variable->kind == NODE_SCALAR) {
        Span span = option->variable->span;
        Type type = type_is_list(option->list->type) ? type_item_of(option->list->type)
                                                     : option->list->type;
        Expr *operands[] = {
            expr_local(checker, option->list, span),
            expr_int_operation(checker, OP_DIVIDE, expr_answer(checker), ANSWERS_PER_ITEM)};
        Statement *let = statement_add(checker, STATEMENT_LET,
                                       expr_new(checker, EXPR_ITEM, type, span, operands, 2));
        let->declared = declare_local(checker, option->variable->text, type, span);
    }
    Branch branch = {option->text ? fingerprint_node(checker, option->text) : GUARD_OF_ELSE};
    *checker->tail = check_branch(checker, option->script, "do", branch);
    block_close(checker, block);
}

static void add_opening(Checker *checker, Command command) {
    const Node *remember = command.fields[OPEN_REMEMBER];
    Expr *place = remember ? check_node_as(checker, remember, TYPE(TYPE_INT), "remember") : NULL;
    if (remember && command.fields[OPEN_CURSOR]) {
        diag_error(checker->diag, "conflicting-keys", remember->span,
                   "a choice has `cursor` or `remember`, not both");
    }
    bool remembers = place && check_is_place(checker, place);
    if (remembers) {
        command.fields[OPEN_CURSOR] = remember;
    }
    command.fields[OPEN_REMEMBER] = NULL;
    command_add(checker, &command);
    if (remembers) {
        Expr *cursor = expr_builtin(checker, &choice_cursor_row, NULL, 0, remember->span);
        statement_add(checker, STATEMENT_SET, cursor)->target = place;
    }
}

void check_choice(Checker *checker, const Command *command) {
    static const Key choice_key = {"choice", KEY_LIST};
    Compiler *compiler = checker->compiler;
    NodeList nodes =
        entry_list(&compiler->reader, (Entry){&choice_key, command->fields[0], command->fields[0]});
    if (nodes.count > CHOICE_MAX_ROWS) {
        diag_error(checker->diag, "too-many-options", command->span,
                   "this choice passes the limit of %d options", CHOICE_MAX_ROWS);
        return;
    }
    Block block = block_open(checker, &statement_add(checker, STATEMENT_BLOCK, NULL)->body);
    command_add(checker, &(Command){&choice_begin_row, command->node, command->span});

    // A local that holds nothing, but keeps `goto` out.
    Declared *mark = declared_add(checker, LOCAL_LOOP, "choice", TYPE(TYPE_INT), command->span);
    mark->block = "choice";
    statement_add(checker, STATEMENT_LET, expr_int(checker, 0, command->span))->declared = mark;

    Option *options = ARENA_NEW(&compiler->trees, Option, (size_t)nodes.count);
    for (int32_t i = 0; i < nodes.count; i++) {
        options[i] = add_option(checker, nodes.items[i], i);
    }
    add_opening(checker, *command);

    Statement *match = statement_add(
        checker, STATEMENT_MATCH,
        expr_int_operation(checker, OP_REMAINDER, expr_answer(checker), ANSWERS_PER_ITEM));
    match->cases = ARENA_NEW(&compiler->trees, Case, (size_t)nodes.count);
    match->case_count = nodes.count;
    for (int32_t i = 0; i < nodes.count; i++) {
        const Node *needs = node_get(nodes.items[i], "enabled");
        needs = needs ? needs : node_get(nodes.items[i], "when");
        match->cases[i] = (Case){i, NULL, options[i].text ? options[i].text->span : command->span,
                                 needs ? needs->span : (Span){0}, .is_option = true};
        add_option_script(checker, &options[i], &match->cases[i].body);
    }
    match->otherwise = check_branch(checker, command->fields[OPEN_ON_CANCEL], "on_cancel",
                                    (Branch){GUARD_OF_ELSE});
    block_close(checker, block);
}
