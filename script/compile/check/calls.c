// Calls of commons and of built-in functions.
#include "script/compile/check/checker.h"

#include "engine/text/tr.h"
#include "script/commands/runtime.h"
#include "script/compile/index/record.h"
#include "script/compile/symbols.h"
#include "script/content/types.h"

#include <assert.h>
#include <string.h>

// One call's arguments, as they were written.
typedef struct {
    const char *callee;
    Span span;
    Expr **values;
    const Syntax **names; // NULL for one that goes by position.
    int32_t *positions;   // Which parameter each is for.
    int32_t count;
    bool are_fields; // Of a record that is being made.
} Arguments;

static Arguments check_arguments(Checker *checker, const Syntax *call, const char *callee) {
    Arena *arena = &checker->compiler->syntax;
    size_t count = (size_t)call->item_count;
    Arguments arguments = {
        .callee = callee,
        .span = syntax_span(call),
        .values = ARENA_NEW(arena, Expr *, count),
        .names = ARENA_NEW(arena, const Syntax *, count),
        .positions = ARENA_NEW(arena, int32_t, count),
    };
    for (const Syntax *item = call->right; item; item = item->next) {
        arguments.names[arguments.count] = item->argument_name;
        arguments.values[arguments.count++] = check_value(checker, item);
    }
    return arguments;
}

static int32_t argument_for(const Arguments *arguments, int32_t position, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        if (arguments->positions[i] == position) {
            return i;
        }
    }
    return NOT_FOUND;
}

// Works out `positions`. `parameters` ends with NULL. `diag` may be NULL, to try without a report.
static bool place_arguments(Arguments *arguments, const char *const *parameters, int32_t count,
                            Diagnostics *diag) {
    for (int32_t i = 0; i < arguments->count; i++) {
        const Syntax *name = arguments->names[i];
        int32_t position = name ? word_find(parameters, name->text) : i;
        arguments->positions[i] = position;
        bool follows_named = !name && i > 0 && arguments->names[i - 1];
        bool is_repeated = name && argument_for(arguments, position, i) != NOT_FOUND;
        if (position != NOT_FOUND && position < count && !follows_named && !is_repeated) {
            continue;
        }
        if (!diag) {
            return false;
        }
        Span span = name ? syntax_span(name) : arguments->values[i]->span;
        if (follows_named) {
            diag_error(diag, "argument-order", span,
                       "an argument without a name cannot follow one with a name");
        } else if (!name) {
            diag_error(diag, "too-many-arguments", span,
                       count == 1 ? TR_LATER("`%s` takes %d argument, but is given %d")
                                  : TR_LATER("`%s` takes %d arguments, but is given %d"),
                       arguments->callee, count, arguments->count);
        } else if (position == NOT_FOUND) {
            Suggestion suggestion = {.wrong = name->text};
            suggest_offer_words(&suggestion, parameters);
            diag_error(diag, "unknown-parameter", span, "`%s` has no parameter `%s`",
                       arguments->callee, name->text);
            diag_suggest(diag, &suggestion);
        } else {
            diag_error(diag, "repeated-argument", span, "`%s` is given twice", name->text);
        }
        return false;
    }
    return true;
}

static Expr *report_missing(Checker *checker, const Arguments *arguments, const char *parameter) {
    diag_error(checker->diag, "missing-argument", arguments->span, "`%s` needs its argument `%s`",
               arguments->callee, parameter);
    return expr_error(checker, arguments->span);
}

// Puts a call's operands, which are by position, in the order in which they were written.
static void order_as_written(Checker *checker, Expr *call, int32_t first,
                             const Arguments *arguments) {
    size_t count = (size_t)(call->operand_count - first);
    if (count == 0) {
        return;
    }
    Expr **by_position =
        arena_copy(&checker->compiler->syntax, call->operands + first, count, sizeof(Expr *));
    int32_t next = first;
    for (int32_t i = 0; i < arguments->count; i++) {
        call->operands[next++] = by_position[arguments->positions[i]];
        by_position[arguments->positions[i]] = NULL;
    }
    for (size_t i = 0; i < count; i++) {
        if (by_position[i]) {
            call->operands[next++] = by_position[i];
        }
    }
}

static int64_t hash_default(Compiler *compiler, const Request *request) {
    const Common *common = &compiler->content->commons.items[request->numbers[0]];
    return (int64_t)literal_hash(compiler, common->parameters.items[request->numbers[1]].first);
}

// Puts an operand for each parameter in `operands`, converted or else its default. `common` is
// whose they are, or NOT_FOUND if their defaults are in the interface hash.
static bool bind_arguments(Checker *checker, Arguments *arguments, const Variables *parameters,
                           int32_t common, Expr **operands) {
    Compiler *compiler = checker->compiler;
    int32_t count = parameters->count;
    const char **names = ARENA_NEW(&compiler->syntax, const char *, (size_t)count + 1);
    for (int32_t i = 0; i < count; i++) {
        names[i] = parameters->items[i].is.name;
    }
    if (!place_arguments(arguments, names, count, checker->diag)) {
        return false;
    }
    for (int32_t i = 0; i < count; i++) {
        const Variable *parameter = &parameters->items[i];
        int32_t given = argument_for(arguments, i, arguments->count);
        if (given != NOT_FOUND && arguments->names[given]) {
            mention(compiler, arguments->are_fields ? NAME_FIELD : NAME_PARAMETER,
                    arguments->callee, names[i], syntax_span(arguments->names[given]),
                    MENTION_WRITE);
        }
        if (given == NOT_FOUND && parameter->first == NOT_FOUND) {
            report_missing(checker, arguments, names[i]);
            return false;
        }
        if (given == NOT_FOUND && common != NOT_FOUND) {
            module_depend(compiler, (Request){REQUEST_DEFINITION, hash_default, {common, i}});
        }
        operands[i] = given == NOT_FOUND
                          ? expr_literal(checker, parameter->first, arguments->span)
                          : convert(checker, arguments->values[given], parameter->type, names[i]);
        if (parameter->is_translated && given != NOT_FOUND) {
            add_given_texts(checker, operands[i]);
        }
    }
    return true;
}

// The parameters are those of the callee's type. If it is known which common it is, so is whether
// that can wait.
static Expr *call_common(Checker *checker, Expr *callee, Arguments arguments, bool is_whole) {
    Compiler *compiler = checker->compiler;
    int32_t model = callee->type.of;
    const Common *common = &compiler->content->commons.items[model];
    int32_t known = callee->kind == EXPR_SCALAR ? (int32_t)callee->value.integer - 1 : NOT_FOUND;
    int32_t first = known == NOT_FOUND ? 1 : 0;
    arguments.callee = common->is.name;
    check_may_change(checker, common->is.name, arguments.span);

    Expr **operands = ARENA_NEW(&compiler->syntax, Expr *, (size_t)common->parameters.count + 1);
    if (known == NOT_FOUND) {
        operands[0] =
            expr_runtime(checker, &runtime_require_common, callee->type, callee->span, &callee);
    }
    if (!bind_arguments(checker, &arguments, &common->parameters, model, operands + first)) {
        return expr_error(checker, arguments.span);
    }
    Expr *expr =
        expr_new(checker, known == NOT_FOUND ? EXPR_CALL_COMMON : EXPR_CALL, common->result,
                 arguments.span, operands, first + common->parameters.count);
    expr->index = known == NOT_FOUND ? model : known;
    expr->changes = true;
    order_as_written(checker, expr, first, &arguments);

    ARRAY_PUSH_IN(&compiler->trees, &checker->script->calls,
                  (CallUse){known, arguments.span, is_whole});
    if (is_whole) {
        checker->whole_call = expr;
    }
    return expr;
}

static Expr *check_common_call(Checker *checker, const Syntax *call, Expr *callee) {
    return call_common(checker, callee, check_arguments(checker, call, ""), call == checker->whole);
}

Expr *call_common_with(Checker *checker, Expr *common, Expr *argument) {
    Arguments arguments = {"", common->span, &argument, &(const Syntax *){NULL}, &(int32_t){0}, 1};
    return call_common(checker, common, arguments, false);
}

Expr *check_arguments_for(Checker *checker, const Syntax *call, const char *callee,
                          const Variables *parameters) {
    Arguments arguments = check_arguments(checker, call, callee);
    Expr **operands = ARENA_NEW(&checker->compiler->syntax, Expr *, (size_t)parameters->count + 1);
    if (!bind_arguments(checker, &arguments, parameters, NOT_FOUND, operands)) {
        return expr_error(checker, arguments.span);
    }
    Expr *expr = expr_new(checker, EXPR_NATIVE, TYPE(TYPE_VOID), arguments.span, operands,
                          parameters->count);
    order_as_written(checker, expr, 0, &arguments);
    return expr;
}

static Expr *call_record(Checker *checker, const Syntax *call, const Symbol *symbol) {
    Compiler *compiler = checker->compiler;
    const RecordType *record = &compiler->content->records.items[symbol->index];
    Type type = {TYPE_RECORD, 0, symbol->index};
    Arguments arguments = check_arguments(checker, call, record->is.name);
    arguments.are_fields = true;
    mention_symbol(compiler, symbol, syntax_span(call->left), MENTION_USE);
    Native native = runtime_new_record;
    native.argument_count += record->fields.count;
    Expr **operands = ARENA_NEW(&compiler->syntax, Expr *, (size_t)native.argument_count);
    operands[0] = expr_type(checker, type, arguments.span);
    if (!bind_arguments(checker, &arguments, &record->fields, NOT_FOUND, operands + 1)) {
        return expr_error(checker, arguments.span);
    }
    Expr *expr = expr_runtime(checker, &native, type, arguments.span, operands);
    order_as_written(checker, expr, 1, &arguments);
    return expr;
}

Type type_of_form(Form form) {
    switch (form) {
    case IS_NOTHING:
        return TYPE(TYPE_VOID);
    case IS_INT:
    case IS_INT_PLACE:
        return TYPE(TYPE_INT);
    case IS_REAL:
        return TYPE(TYPE_REAL);
    case IS_BOOL:
        return TYPE(TYPE_BOOL);
    case IS_ACTOR:
        return TYPE(TYPE_ACTOR);
    case IS_ACTORS:
        return type_list_of(TYPE(TYPE_ACTOR));
    case IS_CELLS:
        return type_list_of(type_list_of(TYPE(TYPE_INT)));
    case IS_TEXTS:
        return type_list_of(TYPE(TYPE_TEXT));
    default:
        return TYPE(TYPE_TEXT);
    }
}

// The type that a form stands for beside that first argument.
static Type type_beside(const Checker *checker, Form form, Type first) {
    const Content *content = checker->compiler->content;
    bool is_dict = type_is(first, TYPE_DICT);
    Type key = is_dict ? content->dict_types.items[first.of].key : TYPE(TYPE_ERROR);
    switch (form) {
    case IS_ITEM:
        return is_dict || type_is_list(first) ? type_of_items(content, first) : TYPE(TYPE_ERROR);
    case IS_KEY:
        return key;
    case IS_KEYS:
        return type_list_of(key);
    case IS_SAME:
        return first;
    default:
        return type_of_form(form);
    }
}

Expr *expr_builtin(Checker *checker, const Builtin *row, Expr *const *arguments, uint64_t given,
                   Span span) {
    Expr *operands[MOST_PARAMETERS + 3];
    int32_t count = row->kind == BUILTIN_PROPERTY ? 1 : row->parameter_count;
    for (int32_t i = 0; i < count; i++) {
        operands[i] = arguments[i];
        if (is_error(arguments[i])) {
            return expr_error(checker, span);
        }
    }
    Type first = TYPE(TYPE_VOID);
    if (count > 0) {
        first =
            operands[0]->kind == EXPR_ADDRESS ? operands[0]->operands[0]->type : operands[0]->type;
    }
    if (row->flags & WANTS_GIVEN) {
        operands[count++] = expr_int(checker, (int64_t)given, span);
    }
    if (row->flags & WANTS_TYPE) {
        operands[count++] = expr_type(checker, first, span);
    }
    if (row->flags & WANTS_VARIANT) {
        operands[count++] = expr_int(checker, row->variant, span);
    }

    Expr *expr = expr_new(checker, row->run ? EXPR_NATIVE : EXPR_OPERATION,
                          type_beside(checker, row->result, first), span, operands, count);
    mention_builtin(checker->compiler, expr, row->name);
    if (row->run) {
        expr->index = compiler_native(checker->compiler, (Native){row->run, row->name, count});
        expr->builtin = row;
    } else {
        expr->opcode = row->opcode;
    }
    if ((row->flags & CHANGES) || row->kind == BUILTIN_COMMAND) {
        expr->changes = true;
        check_may_change(checker, row->name, span);
    }
    checker->script->reads.reads_more |= !(row->flags & STEADY);
    return expr;
}

static bool fits(const Checker *checker, Form form, const Expr *value, const Expr *first) {
    switch (form) {
    case IS_ANY:
        return true;
    case IS_LIST:
    case IS_LIST_PLACE:
        return type_is_list(value->type) || is_error(value);
    case IS_ROW:
        return type_is(value->type, TYPE_ROW) || is_error(value);
    case IS_NUMBERS:
        return is_error(value) ||
               (type_is_list(value->type) && type_is_number(type_item_of(value->type)));
    case IS_DICT:
    case IS_DICT_PLACE:
        return type_is(value->type, TYPE_DICT) || is_error(value);
    case IS_KEY:
    case IS_ITEM:
        assert(first); // A row that takes one of these requires its container first.
        return converts_to(checker, value, type_beside(checker, form, first->type));
    default:
        return converts_to(checker, value, type_of_form(form));
    }
}

static bool place_in_row(Arguments *arguments, const Builtin *row, Diagnostics *diag) {
    const char *names[MOST_PARAMETERS + 1] = {0};
    for (int32_t i = 0; i < row->parameter_count; i++) {
        names[i] = row->parameters[i].name;
    }
    return place_arguments(arguments, names, row->parameter_count, diag);
}

// How many of the row's parameters, from the first, the arguments will do for.
static int32_t count_fitting(const Checker *checker, Arguments *arguments, const Builtin *row) {
    if (!place_in_row(arguments, row, NULL)) {
        return -1;
    }
    const Expr *first = NULL;
    for (int32_t i = 0; i < row->parameter_count; i++) {
        int32_t given = argument_for(arguments, i, arguments->count);
        const Expr *value = given == NOT_FOUND ? NULL : arguments->values[given];
        first = i == 0 ? value : first;
        if (value ? !fits(checker, row->parameters[i].form, value, first)
                  : !row->parameters[i].fallback) {
            return i;
        }
    }
    return row->parameter_count;
}

// The first row that fits or, for the sake of the message, the one that comes nearest.
static const Builtin *choose_row(const Checker *checker, Arguments *arguments, const Builtin *row) {
    const Builtin *nearest = row;
    int32_t most_fitting = -1;
    for (; row; row = builtin_next(row)) {
        int32_t fitting = count_fitting(checker, arguments, row);
        if (fitting == row->parameter_count) {
            return row;
        }
        if (fitting > most_fitting) {
            nearest = row;
            most_fitting = fitting;
        }
    }
    return nearest;
}

static Expr *report_unfit(Checker *checker, const char *function, Form form, Expr *value) {
    const char *given = type_text(checker->compiler, value->type);
    if (form == IS_ROW) {
        diag_error(checker->diag, "wrong-type", value->span,
                   "`%s` needs a table's row, but this is %s", function, given);
    } else if (form == IS_NUMBERS) {
        diag_error(checker->diag, "wrong-type", value->span,
                   "`%s` needs a list of numbers, but this is %s", function, given);
    } else if (form == IS_DICT || form == IS_DICT_PLACE) {
        diag_error(checker->diag, "wrong-type", value->span,
                   "`%s` needs a dictionary, but this is %s", function, given);
    } else {
        convert_to_list(checker, value, function);
    }
    return expr_error(checker, value->span);
}

static Expr *address_of(Checker *checker, Expr *place) {
    if (place->kind == EXPR_NATIVE) {
        diag_error(checker->diag, "read-only", place->span,
                   "this is not a variable, so it cannot be changed");
        return expr_error(checker, place->span);
    }
    return check_is_place(checker, place)
               ? expr_new(checker, EXPR_ADDRESS, TYPE(TYPE_INT), place->span, &place, 1)
               : expr_error(checker, place->span);
}

static Expr *convert_argument(Checker *checker, const Builtin *row, const Parameter *parameter,
                              Expr *value, Type first) {
    Form form = parameter->form;
    switch (form) {
    case IS_ANY:
        return settle(checker, value);
    case IS_LIST:
    case IS_LIST_PLACE:
    case IS_NUMBERS:
    case IS_DICT:
    case IS_DICT_PLACE:
    case IS_ROW:
        if (!fits(checker, form, value, NULL)) {
            return report_unfit(checker, row->name, form, value);
        }
        if (form != IS_LIST_PLACE && form != IS_DICT_PLACE) {
            return settle(checker, value);
        }
        if (row->result == IS_NOTHING) {
            allow_new_key(checker, value, true); // It adds to the list.
        }
        return address_of(checker, value);
    case IS_INT_PLACE:
        return address_of(checker, convert(checker, value, TYPE(TYPE_INT), row->name));
    case IS_KEY:
    case IS_ITEM:
        return convert(checker, value, type_beside(checker, form, first), row->name);
    case IS_NAME:
    case IS_LOOK:
    case IS_EVENT:
        return convert_name(checker, convert(checker, value, TYPE(TYPE_TEXT), row->name), form,
                            parameter->domain);
    default:
        if (value->kind == EXPR_TEXT) {
            mention_text(checker->compiler, value->text, value->span, "");
        }
        return check_range(checker, convert(checker, value, type_of_form(form), row->name),
                           parameter->name, parameter->range);
    }
}

static Expr *call_builtin(Checker *checker, const Syntax *call, const Builtin *row) {
    if (row->parameter_count > 0 && row->parameters[0].form == IS_SPECIAL) {
        return strcmp(row->name, "format") == 0 ? check_format(checker, call)
                                                : check_translate(checker, call);
    }
    if (strcmp(row->name, "sorted") == 0) {
        return check_sorted(checker, call);
    }
    Arguments arguments = check_arguments(checker, call, row->name);
    row = choose_row(checker, &arguments, row);
    if (!place_in_row(&arguments, row, checker->diag)) {
        return expr_error(checker, arguments.span);
    }
    assert(row->kind == BUILTIN_FUNCTION);
    Expr *operands[MOST_PARAMETERS];
    uint64_t given_bits = 0;
    Type first = TYPE(TYPE_ERROR);
    for (int32_t i = 0; i < row->parameter_count; i++) {
        const Parameter *parameter = &row->parameters[i];
        int32_t given = argument_for(&arguments, i, arguments.count);
        if (given != NOT_FOUND) {
            given_bits |= UINT64_C(1) << i;
            operands[i] = convert_argument(checker, row, parameter, arguments.values[given], first);
            first = i == 0 && !is_error(operands[0]) ? arguments.values[given]->type : first;
        } else if (parameter->fallback) {
            operands[i] = check_field(checker, parameter, NULL, arguments.span);
        } else {
            return report_missing(checker, &arguments, parameter->name);
        }
    }
    Expr *expr = expr_builtin(checker, row, operands, given_bits, arguments.span);
    if (!is_error(expr)) {
        order_as_written(checker, expr, 0, &arguments);
    }
    return expr;
}

Expr *check_call(Checker *checker, const Syntax *call) {
    const Syntax *callee = call->left;
    const Symbol *symbol = symbol_at(checker, callee);
    if (symbol && symbol->kind == SYMBOL_COMMON) {
        mention_symbol(checker->compiler, symbol, syntax_span(callee), MENTION_CALL);
        return check_common_call(checker, call,
                                 expr_scalar(checker, (Type){TYPE_COMMON, 0, symbol->index},
                                             (Value){.integer = symbol->index + 1},
                                             syntax_span(callee)));
    }
    if (symbol && symbol->kind == SYMBOL_RECORD) {
        return call_record(checker, call, symbol);
    }
    bool is_name = callee->kind == SYNTAX_NAME;
    bool is_variable = !is_name || symbol || declared_find(checker, callee->text);
    Expr *value = is_variable ? check_value(checker, callee) : NULL;
    if (value && type_is(value->type, TYPE_COMMON)) {
        return check_common_call(checker, call, value);
    }

    // A variable that cannot be called leaves the function of its name in sight.
    const Builtin *row =
        is_name ? builtin_find(checker->compiler, BUILTIN_FUNCTION, callee->text) : NULL;
    if (row) {
        return call_builtin(checker, call, row);
    }
    if (!value && builtin_find(checker->compiler, BUILTIN_VALUE, callee->text)) {
        diag_error(checker->diag, "not-callable", syntax_span(call),
                   "`%s` is a value, not a function", callee->text);
        diag_note(checker->diag, "leave out the brackets");
        diag_fix(checker->diag, syntax_span(call), "%s", callee->text);
    } else if (!value) {
        report_unknown_name(checker, callee, true);
    } else if (!is_error(value)) {
        diag_error(checker->diag, "not-callable", value->span, "this is %s, so it cannot be called",
                   type_text(checker->compiler, value->type));
    }
    return expr_error(checker, check_arguments(checker, call, "").span);
}
