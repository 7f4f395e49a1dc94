// Lists of commands: which command each item is, and its fields.
#include "script/compile/check/checker.h"

#include "engine/text/tr.h"
#include "script/commands/message.h"
#include "script/commands/runtime.h"
#include "script/commands/tween.h"
#include "script/compile/index/record.h"
#include "script/compile/read/declarations.h"
#include "script/compile/read/read.h"
#include "script/compile/symbols.h"
#include "script/source/cures.h"

#include <assert.h>
#include <string.h>

Block block_open(Checker *checker, Statement **first) {
    Block block = {checker->scope, checker->block_start, checker->tail};
    checker->block_start = checker->scope;
    checker->tail = first;
    return block;
}

void block_close(Checker *checker, Block block) {
    checker->scope = block.scope;
    checker->block_start = block.block_start;
    checker->tail = block.tail;
}

// Of two parameters with one name, a list goes to the pair and anything else to the other.
static int32_t parameter_for(const Builtin *row, const char *name, const Node *value) {
    int32_t found = strcmp(name, row->name) == 0 && row->parameter_count > 0 ? 0 : NOT_FOUND;
    for (int32_t i = 1; i < row->parameter_count; i++) {
        bool suits = (row->parameters[i].form == IS_PAIR) == (value->kind == NODE_LIST);
        if (strcmp(row->parameters[i].name, name) == 0 && (found == NOT_FOUND || suits)) {
            found = i;
        }
    }
    return found;
}

// Some commands have names that authors take for fields, as in `loop: true` or `repeat: 3`. Such a
// key is a command only if its value, and the keys beside it, would do for one.
static bool could_be_command(const Builtin *row, const Node *item, const Node *value) {
    Form form = row->parameter_count > 0 ? row->parameters[0].form : IS_NOTHING;
    bool is_switch = node_is_word(value, "true") || node_is_word(value, "false");
    if (is_switch && form != IS_BOOL && form != IS_ANY) {
        return false;
    }
    if ((form == IS_SCRIPT || form == IS_NOTHING) && value->kind == NODE_SCALAR &&
        !node_is_empty(value)) {
        return false;
    }
    for (int32_t i = 1; i < row->parameter_count; i++) {
        if (!row->parameters[i].fallback && !node_get(item, row->parameters[i].name)) {
            return false;
        }
    }
    return true;
}

static void note_fields(Checker *checker, const Builtin *row) {
    Buffer names = {0};
    for (int32_t i = 1; i < row->parameter_count; i++) {
        const char *name = row->parameters[i].name;
        if (strcmp(name, row->parameters[i - 1].name) != 0) {
            buffer_format(&names, "%s`%s`", names.length > 0 ? ", " : "", name);
        }
    }
    if (names.length > 0) {
        diag_note(checker->diag, "its keys are %s", names.bytes);
    }
    buffer_free(&names);
}

static void report_unknown_field(Checker *checker, const Command *command, Pair pair,
                                 const char *const *extra) {
    const Builtin *row = command->row;
    const Builtin *namesake = builtin_find(checker->compiler, BUILTIN_COMMAND, pair.key->text);
    if (namesake && could_be_command(namesake, command->node, pair.value)) {
        diag_error(checker->diag, "two-commands", pair.key->span, "`%s` and `%s` are in one item",
                   row->name, pair.key->text);
        diag_note(checker->diag, "start each command with its own `- `");
        return;
    }
    Suggestion suggestion = {.wrong = pair.key->text};
    for (int32_t i = 1; i < row->parameter_count; i++) {
        suggest_offer_with(&suggestion, row->parameters[i].name, row->parameters[i].doc);
    }
    if (extra) {
        suggest_offer_words(&suggestion, extra);
    }
    const char *owner = arena_format(&checker->compiler->trees, "`%s`", row->name);
    report_unknown_key(&checker->compiler->reader, pair, owner, &suggestion);
    if (row->parameter_count > 0 && row->parameters[0].form == IS_SCRIPT &&
        pair.value->kind == NODE_LIST) {
        diag_note(checker->diag, "its commands go straight under `%s:`", row->name);
    } else if (namesake && diag_lacks_cure(checker->diag)) {
        note_fields(checker, row);
    }
}

static bool is_written(const Command *command, const char *name) {
    for (int32_t i = 0; i < command->row->parameter_count; i++) {
        if (command->fields[i] && strcmp(command->row->parameters[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

static int64_t has_event_named(Compiler *compiler, const Request *request) {
    return name_table_find(&compiler->content->event_names, request->texts[0]) != NOT_FOUND;
}

// Where a pair can stand, so can the name of a constant that is one, unless an event has that name.
static const Node *with_constant_pair(Checker *checker, const Builtin *row, Pair pair) {
    Compiler *compiler = checker->compiler;
    const Node *value = pair.value;
    bool takes_pair = false;
    for (int32_t i = 1; i < row->parameter_count; i++) {
        takes_pair |= row->parameters[i].form == IS_PAIR &&
                      strcmp(row->parameters[i].name, pair.key->text) == 0;
    }
    if (!takes_pair || value->kind != NODE_SCALAR || declared_find(checker, value->text) ||
        !symbol_find(compiler, compiler->unit, value->text) ||
        module_request(compiler,
                       (Request){REQUEST_DEFINITION, has_event_named, .texts = {value->text}})) {
        return value;
    }
    const Node *constant = find_constant_node(&compiler->reader, value->text, value->span);
    return constant && constant->kind == NODE_LIST ? constant : value;
}

static bool is_required(const Command *command, int32_t index) {
    const Parameter *parameter = &command->row->parameters[index];
    if (index == 1 && strcmp(command->row->name, "teleport") == 0) {
        return !is_written(command, "pixel");
    }
    return !parameter->fallback && parameter->form != IS_NOTHING;
}

bool command_read_fields(Checker *checker, Command *command, const char *const *extra) {
    const Builtin *row = command->row;
    const Node *node = command->node;
    int32_t errors_before = checker->diag->error_count;
    assert(row->parameter_count <= MOST_PARAMETERS);
    for (int32_t i = 0; node->kind == NODE_MAPPING && i < node->count; i++) {
        Pair pair = node->pairs[i];
        pair.value = with_constant_pair(checker, row, pair);
        int32_t index = parameter_for(row, pair.key->text, pair.value);
        bool is_own_name = strcmp(pair.key->text, row->name) == 0;
        bool takes_value = index != NOT_FOUND && row->parameters[index].form != IS_NOTHING;
        if (takes_value) {
            // `erase:` with nothing after it is the bare word, with room for fields beside it.
            bool is_left_out = is_own_name && row->parameters[index].fallback &&
                               node_is_empty(pair.value) && !pair.value->comment_after;
            command->fields[index] = is_left_out ? NULL : pair.value;
        } else if (is_own_name && !node_is_empty(pair.value)) {
            diag_error(checker->diag, "unwanted-value", pair.value->span,
                       "`%s` takes nothing after it", row->name);
        } else if (!is_own_name && (!extra || word_find(extra, pair.key->text) == NOT_FOUND)) {
            report_unknown_field(checker, command, pair, extra);
        }
    }

    // A key that is missing is most likely one that was just reported as unknown.
    bool has_unknown = checker->diag->error_count > errors_before;
    bool is_whole = true;
    for (int32_t i = 0; i < row->parameter_count; i++) {
        const Parameter *parameter = &row->parameters[i];
        if (!is_required(command, i) || is_written(command, parameter->name)) {
            continue;
        }
        is_whole = false;
        if (i == 0) {
            diag_error(checker->diag, "missing-value", command->span,
                       "`%s` needs a colon and a value after it", row->name);
            if (parameter->doc) {
                diag_note(checker->diag, "`%s`: %s", row->name, tr(parameter->doc));
            }
        } else if (!has_unknown) {
            diag_error(checker->diag, "missing-key", command->span, "`%s` needs `%s` beside it",
                       row->name, parameter->name);
            diag_note(checker->diag, "write `%s:` on the next line, lined up under `%s`",
                      parameter->name, row->name);
        }
    }
    return is_whole;
}

Expr *command_call(Checker *checker, const Command *command) {
    const Builtin *row = command->row;
    Expr *arguments[MOST_PARAMETERS];
    uint64_t given = 0;
    for (int32_t i = 0; i < row->parameter_count; i++) {
        const Parameter *parameter = &row->parameters[i];
        const Node *field = command->fields[i];
        bool is_live = field && (parameter->form == IS_LIVE || parameter->form == IS_LIVE_REAL);
        arguments[i] = is_live ? check_live_field(checker, parameter, field, command->fields[0])
                               : check_field(checker, parameter, field, command->span);
        given |= (uint64_t)(command->fields[i] != NULL) << i;
    }
    return expr_builtin(checker, row, arguments, given, command->span);
}

static int64_t check_arrival_cell(Compiler *compiler, const Request *request) {
    Value cell = {.integer = request->numbers[1]};
    check_arrival(compiler, (int32_t)request->numbers[0], cell.pair, request->span);
    return 0;
}

// An event that no map has is reported as the field is read.
static int64_t check_arrival_event(Compiler *compiler, const Request *request) {
    if (is_cursor(request->texts[0])) {
        offers_forget(); // Those were the events of all maps.
    }
    if (has_event_named(compiler, request) || is_cursor(request->texts[0])) {
        require_placement(compiler, (int32_t)request->numbers[0], request->texts[0], request->span);
    }
    return 0;
}

// A literal place is checked against a literal map. The parameters are the map, a cell, an event
// and a pixel.
static void check_destination(Checker *checker, const Command *command, const Expr *call) {
    const Expr *map = call->operands[0];
    const Expr *cell = call->operands[1];
    const Expr *event = call->operands[2];
    bool has_at = command->fields[1] || command->fields[2];
    if (has_at && command->fields[3]) {
        diag_error(checker->diag, "conflicting-keys", command->fields[3]->span,
                   "`teleport` takes `at` or `pixel`, not both");
    } else if (map->kind == EXPR_SCALAR && command->fields[1] && cell->kind == EXPR_SCALAR) {
        module_request(checker->compiler, (Request){REQUEST_CHANGE,
                                                    check_arrival_cell,
                                                    {map->value.integer, cell->value.integer},
                                                    .span = cell->span});
    } else if (map->kind == EXPR_SCALAR && command->fields[2] && event->kind == EXPR_TEXT) {
        Compiler *compiler = checker->compiler;
        Mention *loose = mention_of_expr(compiler, event);
        if (loose && loose->is_loose) {
            loose->is_loose = false;
            loose->name = arena_format(compiler->target.kept, "%s.%s",
                                       compiler->content->map_names.names.items[map->value.integer],
                                       event->text);
        }
        module_request(checker->compiler, (Request){REQUEST_CHANGE,
                                                    check_arrival_event,
                                                    {map->value.integer},
                                                    {event->text},
                                                    .span = event->span});
    }
}

// `sound`, or `move` with `wait: false`, does not make its common one that can wait.
static bool never_waits(const Builtin *row, const Expr *call) {
    bool has_wait_field = false;
    bool is_instant = false;
    for (int32_t i = 0; i < row->parameter_count; i++) {
        const char *name = row->parameters[i].name;
        const Expr *value = is_error(call) ? call : call->operands[i];
        has_wait_field |= strcmp(name, "wait") == 0;
        is_instant |= is_error(value); // So that the mistake draws no others in the callers.
        if (value->kind != EXPR_SCALAR) {
            continue;
        }
        if (strcmp(name, "wait") == 0 || strcmp(name, "frames") == 0) {
            is_instant |= value->value.integer == 0;
        } else if (strcmp(name, "forever") == 0) {
            is_instant |= value->value.integer != 0;
        }
    }
    return has_wait_field && is_instant;
}

void command_add(Checker *checker, const Command *command) {
    if (command->row->flags & SPEAKS) {
        Expr *turn =
            expr_runtime(checker, &runtime_become_speaker, TYPE(TYPE_VOID), command->span, NULL);
        statement_add(checker, STATEMENT_EVALUATE, turn);
        statement_add_wait(checker, STATEMENT_YIELD, NULL);
    }
    Expr *call = command_call(checker, command);
    if (!is_error(call) && strcmp(command->row->name, "teleport") == 0) {
        check_destination(checker, command, call);
    }
    if (command->row == tween_row) {
        add_tweens(checker, command, call);
    } else {
        statement_add(checker, STATEMENT_EVALUATE, call);
    }
    if (!(command->row->flags & WAITS)) {
        return;
    }
    if (never_waits(command->row, call)) {
        // The script goes straight on, but a warning is placed by where it stopped.
        statement_add(checker, STATEMENT_YIELD, NULL);
        (*checker->opener)->command_waits = true;
    } else {
        statement_add_wait(checker, STATEMENT_YIELD, NULL);
    }
}

// `move` has a field `wait`, so the command is the key whose row takes the most of the others.
static void identify(Checker *checker, Command *command) {
    const Node *node = command->node;
    int32_t most_taken = -1;
    for (int32_t i = 0; i < node->count && most_taken < node->count; i++) {
        const Builtin *row =
            builtin_find(checker->compiler, BUILTIN_COMMAND, node->pairs[i].key->text);
        int32_t taken = 1;
        for (int32_t j = 0; row && j < node->count && j < MOST_PARAMETERS; j++) {
            taken += j != i && parameter_for(row, node->pairs[j].key->text, node->pairs[j].value) !=
                                   NOT_FOUND;
        }
        if (row && (taken > most_taken ||
                    (taken == most_taken &&
                     !could_be_command(command->row, node, node_get(node, command->row->name)) &&
                     could_be_command(row, node, node->pairs[i].value)))) {
            most_taken = taken;
            command->row = row;
            command->span = node->pairs[i].key->span;
        }
    }
}

static bool note_missing_colon(Checker *checker, const char *text) {
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz_");
    const char *word = arena_slice(&checker->compiler->trees, text, length);
    if (!text[length] || !builtin_find(checker->compiler, BUILTIN_COMMAND, word)) {
        return false;
    }
    diag_note(checker->diag, "write `%s: `, with a half-width colon and a half-width space", word);
    if (text[length] == ' ' || text[length] == ':') {
        diag_fix_word(checker->diag, text, "%s: %s", word, text + length + 1);
    }
    return true;
}

static void report_unknown_command(Checker *checker, const Node *name) {
    Diagnostics *diag = checker->diag;
    const char *text = name->text;
    if (doubts_cover(diag->doubts, text)) { // It may be a member of the cast.
        diag_unknown(diag, text, name->span, "no command is named `%s`", text);
        return;
    }
    Suggestion suggestion = {.wrong = text};
    builtin_suggest(BUILTIN_COMMAND, &suggestion);
    suggest_in_unit(checker->compiler, checker->script->unit,
                    &checker->compiler->sections[SECTION_CAST].names, &suggestion);
    diag_error(diag, "unknown-command", name->span, "no command is named `%s`", text);
    if (name->style == STYLE_QUOTED && strstr(text, ": ")) {
        diag_note(diag, "put the quotes round what follows the colon, not round the whole command");
        return;
    }
    if (strcmp(text, "else if") != 0 && note_missing_colon(checker, text)) {
        return;
    }
    if (strcmp(text, "then") == 0 || strcmp(text, "do") == 0) {
        diag_note(diag, "`%s` belongs to the command above: take away its `-`", text);
    } else if (symbol_find(checker->compiler, checker->script->unit, text)) {
        diag_note(diag, "use `call: %s()` for a common, or `set: %s = ...` for a variable", text,
                  text);
    } else if (!diag_suggest(diag, &suggestion) && !note_comma_split(diag, name) &&
               strpbrk(text, "=(")) {
        diag_note(diag, "write `%s: ` before it", strchr(text, '=') ? "set" : "call");
        diag_fix_word(diag, text, "%s: %s", strchr(text, '=') ? "set" : "call", text);
    }
}

// A `choice` always can, since its open window would not fit its edited options.
static bool can_repeat(const Command *command, const Statement *first) {
    if (command->row == &choice_open_row) {
        return true;
    }
    bool only_waits = (command->row->flags & SPEAKS) != 0;
    for (const Statement *part = first; part; part = part->next) {
        only_waits |= part->kind == STATEMENT_WAIT || part->kind == STATEMENT_WAIT_UNTIL;
        const Expr *value = part->value;
        for (int32_t i = 0; value && i < value->operand_count; i++) {
            if (value->operands[i]->changes) {
                return false;
            }
        }
        if (value && value->changes && part->kind != STATEMENT_EVALUATE) {
            return false;
        }
    }
    return only_waits;
}

static void check_item(Checker *checker, const Node *item) {
    Command command = {.node = item, .span = item->span};
    if (item->kind == NODE_LIST || item->count == 0) {
        diag_error(checker->diag, "not-a-command", item->span, "expected a command, but this is %s",
                   node_describe(item));
        diag_note(checker->diag, "write one after each `- `, as in `- wait: 1`");
        return;
    }
    const Written *speaker = item->kind == NODE_MAPPING ? cast_line_read(checker, &command) : NULL;
    if (item->kind == NODE_SCALAR) {
        command.row = builtin_find(checker->compiler, BUILTIN_COMMAND, item->text);
    } else if (!speaker) {
        identify(checker, &command);
    }
    if (!command.row) {
        report_unknown_command(checker, item->kind == NODE_SCALAR ? item : item->pairs[0].key);
        return;
    }

    bool is_control = !command.row->run;
    if (is_control && command.row->variant == CONTROL_CHOICE) {
        command.row = &choice_open_row; // Which knows the fields that stand beside `choice`.
    }
    bool is_whole = command_read_fields(checker, &command, NULL);
    bool continues_if = !command.row->run && (command.row->variant == CONTROL_ELIF ||
                                              command.row->variant == CONTROL_ELSE);
    if (!continues_if) {
        checker->open_if = NULL;
    }
    checker->command = checker->command_hashes.count;
    checker->command_span = command.span;
    checker->opener = checker->tail;
    ARRAY_PUSH(&checker->command_hashes, fingerprint_command(checker, &command));
    ARRAY_PUSH(&checker->command_can_repeat, false);
    if (speaker) {
        cast_line_fill(&command, speaker); // Only now, so that a new face edits no script.
    }
    if (is_whole && is_control) {
        check_control(checker, &command);
    } else if (is_whole) {
        command_add(checker, &command);
    } else {
        check_given_fields(checker, &command);
    }
    checker->command_can_repeat.items[checker->command] = can_repeat(&command, *checker->opener);
}

Statement *check_block(Checker *checker, const Node *node, const char *what) {
    if (node_is_empty(node)) {
        return NULL;
    }
    if (node->kind != NODE_LIST) {
        diag_error(checker->diag, "wrong-form", node->span,
                   "`%s` needs a list of commands, but this is %s", what, node_describe(node));
        diag_note(checker->diag, "start each command on a line of its own, with `- `");
        return NULL;
    }
    Checker outer = *checker;
    Statement *first = NULL;
    Block block = block_open(checker, &first);
    if (node == checker->script->node) {
        checker->block_start = NULL; // The parameters count as part of the outermost list.
    }
    checker->open_if = NULL;
    for (int32_t i = 0; i < node->count; i++) {
        check_item(checker, node->items[i]);
    }
    block_close(checker, block);
    checker->command = outer.command;
    checker->command_span = outer.command_span;
    checker->opener = outer.opener;
    checker->open_if = outer.open_if;
    return first;
}
