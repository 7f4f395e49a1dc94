// Calls of commons and of built-in functions.
#include "script/compile/check/checker.h"

#include "engine/text/tr.h"
#include "script/commands/runtime.h"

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
            diag_error(diag, span, "an argument without a name cannot follow one with a name");
        } else if (!name) {
            diag_error(diag, span,
                       count == 1 ? TR_LATER("`%s` takes %d argument, but is given %d")
                                  : TR_LATER("`%s` takes %d arguments, but is given %d"),
                       arguments->callee, count, arguments->count);
        } else if (position == NOT_FOUND) {
            Suggestion suggestion = {.wrong = name->text};
            suggest_offer_words(&suggestion, parameters);
            diag_error(diag, span, "`%s` has no parameter `%s`", arguments->callee, name->text);
            diag_suggest(diag, &suggestion);
        } else {
            diag_error(diag, span, "`%s` is given twice", name->text);
        }
        return false;
    }
    return true;
}

static Expr *report_missing(Checker *checker, const Arguments *arguments, const char *parameter) {
    diag_error(checker->diag, arguments->span, "`%s` needs its argument `%s`", arguments->callee,
               parameter);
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

// With a `value`, it calls the common in that, which is like `model`.
static Expr *call_common(Checker *checker, const Syntax *call, int32_t model, Expr *value) {
    Compiler *compiler = checker->compiler;
    const Common *common = &compiler->content->commons.items[model];
    int32_t count = common->parameters.count;
    Arguments arguments = check_arguments(checker, call, common->is.name);
    check_may_change(checker, common->is.name, arguments.span);

    const char **names = ARENA_NEW(&compiler->syntax, const char *, (size_t)count + 1);
    for (int32_t i = 0; i < count; i++) {
        names[i] = common->parameters.items[i].is.name;
    }
    if (!place_arguments(&arguments, names, count, checker->diag)) {
        return expr_error(checker, arguments.span);
    }

    int32_t first = value ? 1 : 0;
    Expr **operands = ARENA_NEW(&compiler->syntax, Expr *, (size_t)count + 1);
    if (value) {
        operands[0] =
            expr_runtime(checker, &runtime_require_common, value->type, value->span, &value);
    }
    for (int32_t i = 0; i < count; i++) {
        const Variable *parameter = &common->parameters.items[i];
        int32_t given = argument_for(&arguments, i, arguments.count);
        if (given == NOT_FOUND && parameter->first == NOT_FOUND) {
            return report_missing(checker, &arguments, names[i]);
        }
        if (given == NOT_FOUND) {
            module_depend(compiler, (Request){REQUEST_DEFINITION, hash_default, {model, i}});
        }
        operands[first + i] =
            given == NOT_FOUND
                ? expr_literal(checker, parameter->first, arguments.span)
                : convert(checker, arguments.values[given], parameter->type, names[i]);
        if (parameter->is_translated && given != NOT_FOUND) {
            add_given_texts(checker, operands[first + i]);
        }
    }
    Expr *expr = expr_new(checker, value ? EXPR_CALL_COMMON : EXPR_CALL, common->result,
                          arguments.span, operands, first + count);
    expr->index = model;
    expr->changes = true;
    order_as_written(checker, expr, first, &arguments);

    bool is_whole = call == checker->whole;
    ARRAY_PUSH_IN(&compiler->trees, &checker->script->calls,
                  (CallUse){value ? NOT_FOUND : model, arguments.span, is_whole});
    if (is_whole) {
        checker->whole_call = expr;
    }
    return expr;
}

Type type_of_form(Form form) {
    switch (form) {
    case IS_NOTHING:
        return TYPE(TYPE_VOID);
    case IS_INT:
        return TYPE(TYPE_INT);
    case IS_REAL:
        return TYPE(TYPE_REAL);
    case IS_BOOL:
        return TYPE(TYPE_BOOL);
    case IS_ACTOR:
        return TYPE(TYPE_ACTOR);
    case IS_ACTORS:
        return type_list_of(TYPE(TYPE_ACTOR));
    case IS_TEXTS:
        return type_list_of(TYPE(TYPE_TEXT));
    default:
        return TYPE(TYPE_TEXT);
    }
}

static Type result_of(const Builtin *row, Type first) {
    if (row->result == IS_ITEM) {
        return type_is_list(first) ? type_item_of(first) : first;
    }
    return row->result == IS_SAME ? first : type_of_form(row->result);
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
        operands[count++] = expr_scalar(checker, TYPE(TYPE_INT), (Value){.type = first}, span);
    }
    if (row->flags & WANTS_VARIANT) {
        operands[count++] = expr_int(checker, row->variant, span);
    }

    Expr *expr = expr_new(checker, row->run ? EXPR_NATIVE : EXPR_OPERATION, result_of(row, first),
                          span, operands, count);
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
    case IS_ITEM:
        assert(first); // A row that takes an item requires its list first.
        return !type_is_list(first->type) || converts_to(checker, value, type_item_of(first->type));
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

static Expr *convert_argument(Checker *checker, const Builtin *row, const Parameter *parameter,
                              Expr *value, Type first) {
    Form form = parameter->form;
    switch (form) {
    case IS_ANY:
        return settle(checker, value);
    case IS_LIST:
    case IS_LIST_PLACE:
    case IS_ROW:
        if (!fits(checker, form, value, NULL)) {
            diag_error(checker->diag, value->span,
                       form == IS_ROW ? TR_LATER("`%s` needs a table's row, but this is %s")
                                      : TR_LATER("`%s` needs a list, but this is %s"),
                       row->name, type_text(checker->compiler, value->type));
            return expr_error(checker, value->span);
        }
        if (form != IS_LIST_PLACE) {
            return settle(checker, value);
        }
        return check_is_place(checker, value)
                   ? expr_new(checker, EXPR_ADDRESS, TYPE(TYPE_INT), value->span, &value, 1)
                   : expr_error(checker, value->span);
    case IS_ITEM:
        return convert(checker, value, type_is_list(first) ? type_item_of(first) : TYPE(TYPE_ERROR),
                       row->name);
    case IS_NAME:
    case IS_LOOK:
    case IS_EVENT:
        return convert_name(checker, convert(checker, value, TYPE(TYPE_TEXT), row->name), form,
                            parameter->domain);
    default:
        return check_range(checker, convert(checker, value, type_of_form(form), row->name),
                           parameter->name, parameter->range);
    }
}

static Expr *call_builtin(Checker *checker, const Syntax *call, const Builtin *row) {
    if (row->parameter_count > 0 && row->parameters[0].form == IS_SPECIAL) {
        return strcmp(row->name, "format") == 0 ? check_format(checker, call)
                                                : check_translate(checker, call);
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
        return call_common(checker, call, symbol->index, NULL);
    }
    bool is_name = callee->kind == SYNTAX_NAME;
    bool is_variable = !is_name || symbol || declared_find(checker, callee->text);
    Expr *value = is_variable ? check_value(checker, callee) : NULL;
    if (value && type_is(value->type, TYPE_COMMON)) {
        return call_common(checker, call, value->type.of, value);
    }

    // A variable that cannot be called leaves the function of its name in sight.
    const Builtin *row =
        is_name ? builtin_find(checker->compiler, BUILTIN_FUNCTION, callee->text) : NULL;
    if (row) {
        return call_builtin(checker, call, row);
    }
    if (!value && builtin_find(checker->compiler, BUILTIN_VALUE, callee->text)) {
        diag_error(checker->diag, syntax_span(call), "`%s` is a value, not a function",
                   callee->text);
        diag_note(checker->diag, "leave out the brackets");
    } else if (!value) {
        report_unknown_name(checker, callee, true);
    } else if (!is_error(value)) {
        diag_error(checker->diag, value->span, "this is %s, so it cannot be called",
                   type_text(checker->compiler, value->type));
    }
    return expr_error(checker, check_arguments(checker, call, "").span);
}
