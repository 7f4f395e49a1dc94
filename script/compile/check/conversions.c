// Where a value of one type may stand for another.
#include "script/compile/check/checker.h"

#include "engine/text/tr.h"
#include "script/assets/image.h"
#include "script/commands/runtime.h"
#include "script/compile/index/record.h"
#include "script/compile/read/name_types.h"
#include "script/compile/read/read.h"
#include "script/compile/read/records.h"
#include "script/compile/symbols.h"
#include "script/content/types.h"

#include <string.h>

bool converts_to(const Checker *checker, const Expr *expr, Type type) {
    if (is_error(expr) || type.kind == TYPE_ERROR ||
        types_equal(checker->compiler->content, expr->type, type)) {
        return true;
    }
    if (expr->kind == EXPR_LIST) {
        bool all_convert = type_is_list(type);
        for (int32_t i = 0; all_convert && i < expr->operand_count; i++) {
            all_convert = converts_to(checker, expr->operands[i], type_item_of(type));
        }
        return all_convert;
    }
    if (expr->kind == EXPR_DICT) {
        return dict_converts_to(checker, expr, type);
    }
    if (expr->kind == EXPR_EITHER) {
        return converts_to(checker, expr->operands[1], type) &&
               converts_to(checker, expr->operands[2], type);
    }
    if (type_is(expr->type, TYPE_NONE)) {
        return type_is(type, TYPE_ACTOR) || type_is(type, TYPE_ROW) || type_is(type, TYPE_COMMON);
    }
    return type_is(expr->type, TYPE_INT) && type_is(type, TYPE_REAL);
}

void note_row_for_text(Checker *checker, Type row, const Expr *text) {
    Compiler *compiler = checker->compiler;
    const Table *table = &compiler->content->tables.items[row.of];
    Suggestion suggestion = {.wrong = text->text};
    suggest_in_unit(compiler, compiler->units.items[0], &table->row_names, &suggestion);
    bool is_row = name_table_find(&table->row_names, text->text) != NOT_FOUND;
    const char *name = suggestion.best && !is_row ? suggestion.best : text->text;
    diag_note(checker->diag, "write `%s.%s`", table->is.name, name);
    diag_fix(checker->diag, text->span, "%s.%s", table->is.name, name);
}

static void wrap_in_call(Checker *checker, const Expr *expr, const char *function) {
    if (expr->span.file && !checker->diag->last_was_dropped) {
        diag_fix(checker->diag, expr->span, "%s(%s)", function,
                 span_text(&checker->compiler->trees, expr->span));
    }
}

static void note_conversion(Checker *checker, const Expr *expr, Type wanted, const char *what) {
    Type given = expr->type;
    bool is_time = strcmp(what, "wait") == 0 || strcmp(what, "frames") == 0;
    if (type_is(given, TYPE_REAL) && type_is(wanted, TYPE_INT) && is_time) {
        diag_note(checker->diag, "time is counted in whole frames, and a second is %d of them",
                  (int)checker->compiler->content->settings.frames_per_second);
    } else if (type_is(given, TYPE_REAL) && type_is(wanted, TYPE_INT)) {
        diag_note(
            checker->diag,
            "use `floor`, `ceil` or `round`; or declare the variable as `0.0` to keep fractions");
        wrap_in_call(checker, expr, "floor");
    } else if (type_is_number(given) && type_is(wanted, TYPE_BOOL)) {
        diag_note(checker->diag, expr->kind == EXPR_SCALAR
                                     ? TR_LATER("write `true` or `false`")
                                     : TR_LATER("compare it, as in `x != 0`"));
    } else if (type_is(given, TYPE_ACTOR) && type_is(wanted, TYPE_BOOL)) {
        diag_note(checker->diag, "ask `exists(...)`");
        wrap_in_call(checker, expr, "exists");
    } else if (type_is(wanted, TYPE_TEXT)) {
        diag_note(checker->diag, "turn it into text with `text(...)`");
        wrap_in_call(checker, expr, "text");
    } else if (expr->kind == EXPR_TEXT && type_is(wanted, TYPE_ACTOR)) {
        diag_note(checker->diag, "write `event(\"%s\")`", expr->text);
        wrap_in_call(checker, expr, "event");
    } else if (expr->kind == EXPR_TEXT && type_is(wanted, TYPE_ROW)) {
        note_row_for_text(checker, wanted, expr);
    } else if (type_is(given, TYPE_COMMON) && !type_is(wanted, TYPE_COMMON)) {
        diag_note(checker->diag, "to call a common, put `()` after its name");
    } else if (type_is(given, TYPE_COMMON)) {
        diag_note(checker->diag, "their parameters and results must be of the same types");
    }
}

Expr *convert(Checker *checker, Expr *expr, Type type, const char *what) {
    Compiler *compiler = checker->compiler;
    if (!converts_to(checker, expr, type)) {
        diag_error(checker->diag, "wrong-type", expr->span, "`%s` needs %s, but this is %s", what,
                   type_text(compiler, type), type_text(compiler, expr->type));
        note_conversion(checker, expr, type, what);
        return expr_error(checker, expr->span);
    }
    if (is_error(expr) || type.kind == TYPE_ERROR) {
        return expr_error(checker, expr->span);
    }
    if (type_is(expr->type, TYPE_INT) && type_is(type, TYPE_REAL)) {
        return expr_operation(checker, OP_TO_REAL, type, expr->span, expr, NULL);
    }
    for (int32_t i = 0; expr->kind == EXPR_LIST && i < expr->operand_count; i++) {
        expr->operands[i] = convert(checker, expr->operands[i], type_item_of(type), what);
    }
    for (int32_t i = 1; expr->kind == EXPR_EITHER && i < expr->operand_count; i++) {
        expr->operands[i] = convert(checker, expr->operands[i], type, what);
    }
    if (expr->kind == EXPR_DICT) {
        convert_dict(checker, expr, type, what);
    }
    if (expr->kind != EXPR_LIST) { // Its items have been converted.
        mention_flow(compiler, expr, what);
    }
    if (expr->kind == EXPR_TEXT && type_is_name(type) && expr->type.of != type.of) {
        expr->text =
            name_type_resolve(compiler, checker->script->unit, type, expr->text, expr->span);
        if (!expr->text) {
            return expr_error(checker, expr->span);
        }
    }
    if (type_is_name(type) || !type_is_name(expr->type)) {
        expr->type = type;
    }
    return expr;
}

Expr *settle(Checker *checker, Expr *expr) {
    if (expr->type.kind == TYPE_NONE) {
        return convert(checker, expr, (Type){TYPE_ACTOR, expr->type.list_depth, 0}, "none");
    }
    if (type_is(expr->type, TYPE_UNKNOWN)) {
        diag_error(checker->diag, "unknown-item-type", expr->span,
                   "there is no telling what this dictionary is to hold");
        diag_note(checker->diag, "declare it with a type, as in `let: {bag: {dict: int}}`");
        return expr_error(checker, expr->span);
    }
    if (expr->type.kind == TYPE_UNKNOWN) {
        diag_error(checker->diag, "unknown-item-type", expr->span,
                   "there is no telling what this empty list is to hold");
        diag_note(checker->diag, "declare it with a type, as in `let: {bag: {list: int}}`");
        return expr_error(checker, expr->span);
    }
    return expr;
}

Expr *convert_to_list(Checker *checker, Expr *expr, const char *what) {
    if (type_is_list(expr->type) || is_error(expr)) {
        return expr;
    }
    diag_error(checker->diag, "wrong-type", expr->span, "`%s` needs a list, but this is %s", what,
               type_text(checker->compiler, expr->type));
    if (expr->type.kind == TYPE_DICT) {
        diag_note(checker->diag, "for the list of its keys, write `keys(...)`");
    }
    return expr_error(checker, expr->span);
}

Expr *check_list(Checker *checker, Expr **items, int32_t count, Span span) {
    Type type = count > 0 ? items[0]->type : TYPE(TYPE_UNKNOWN);
    const Expr *model = count > 0 ? items[0] : NULL;
    for (int32_t i = 1; i < count; i++) {
        if (!converts_to(checker, items[i], type) && converts_to(checker, model, items[i]->type)) {
            model = items[i];
            type = model->type;
        }
    }
    if (list_type(checker->compiler, type, span).kind == TYPE_ERROR) {
        return expr_error(checker, span);
    }
    for (int32_t i = 0; i < count; i++) {
        if (!converts_to(checker, items[i], type)) {
            diag_error(checker->diag, "wrong-type", items[i]->span,
                       "this list needs %s, but this is %s", type_text(checker->compiler, type),
                       type_text(checker->compiler, items[i]->type));
            note_conversion(checker, items[i], type, "[]");
            return expr_error(checker, span);
        }
        items[i] = convert(checker, items[i], type, "[]");
        if (is_error(items[i])) {
            return expr_error(checker, span);
        }
    }
    return expr_new(checker, EXPR_LIST, type_list_of(type), span, items, count);
}

static int64_t number_domain(Compiler *compiler, const Request *request) {
    const Domain *domain = request->subject;
    Content *content = compiler->content;
    for (int32_t i = 0; i < content->domains.count; i++) {
        if (content->domains.items[i] == domain) {
            return i;
        }
    }
    CONTENT_PUSH(compiler, &content->domains, domain);
    return content->domains.count - 1;
}

static int64_t is_event_name(Compiler *compiler, const Request *request) {
    const Content *content = compiler->content;
    return name_table_find(&content->event_names, request->texts[0]) != NOT_FOUND ||
           name_table_find(&content->template_names, request->texts[0]) != NOT_FOUND;
}

static void check_event_name(Checker *checker, Expr *text) {
    Compiler *compiler = checker->compiler;
    expr_mentioned(compiler, text, mention_event(compiler, text->text, text->span));
    if (*checker->script->unit->name ||
        module_request(compiler,
                       (Request){REQUEST_DEFINITION, is_event_name, .texts = {text->text}})) {
        return;
    }
    Suggestion suggestion = {.wrong = text->text};
    diag_unknown(checker->diag, words_that_define_event(compiler, text->text), text->span,
                 "no event is named `%s`", text->text);
    suggest_in_unit(compiler, checker->script->unit, &compiler->content->event_names, &suggestion);
    diag_suggest(checker->diag, &suggestion);
}

static int64_t load_image(Compiler *compiler, const Request *request) {
    Node path = {.kind = NODE_SCALAR,
                 .style = STYLE_QUOTED,
                 .count = (int32_t)strlen(request->texts[0]),
                 .span = request->span,
                 .text = request->texts[0]};
    return assets_load_image(&compiler->reader, &compiler->content->art, &path);
}

static Expr *convert_literal_name(Checker *checker, Expr *text, Form form, const Domain *domain) {
    Compiler *compiler = checker->compiler;
    const Unit *unit = checker->script->unit;
    if (form == IS_EVENT) {
        check_event_name(checker, text);
        return text;
    }
    if (form == IS_LOOK) {
        const char *look = find_look(compiler, unit, text->text, text->span);
        return look ? expr_text(checker, look, text->span) : expr_error(checker, text->span);
    }
    int64_t number = 0;
    if (domain == &image_domain && compiler->reader.files) {
        number = module_request(compiler, (Request){REQUEST_CHANGE, load_image,
                                                    .texts = {text->text}, .span = text->span});
    } else if (!find_in_domain(compiler, unit, domain, text->text, text->span, &number)) {
        return expr_error(checker, text->span);
    }
    return expr_int(checker, number, text->span);
}

// It is a text of a type such as `sound`, alone or as the whole of a `${...}`.
static bool is_full_name(const Expr *text) {
    bool is_insertion = text->kind == EXPR_JOIN && text->operand_count == 1;
    return type_is_name(is_insertion ? text->operands[0]->operands[1]->type : text->type);
}

Expr *convert_name(Checker *checker, Expr *text, Form form, const Domain *domain) {
    if (text->kind == EXPR_TEXT && !is_full_name(text)) {
        return convert_literal_name(checker, text, form, domain);
    }
    if (!is_error(text) && (form != IS_NAME || domain->table)) {
        const Content *content = checker->compiler->content;
        mention_lookup(checker->compiler,
                       form == IS_EVENT  ? NAME_EVENT
                       : form == IS_LOOK ? NAME_SPRITE
                                         : kind_of_names(content, domain->table(content)),
                       text);
    }
    if (is_error(text) || form == IS_EVENT) {
        return text;
    }
    Span span = text->span;
    Expr *library = expr_text(checker, is_full_name(text) ? "" : checker->script->unit->name, span);
    if (form == IS_LOOK) {
        return expr_runtime(checker, &runtime_find_look, TYPE(TYPE_TEXT), span,
                            (Expr *[]){text, library});
    }
    Request request = {REQUEST_CHANGE, number_domain, .texts = {domain->noun}, .subject = domain};
    Expr *number = expr_int(checker, module_request(checker->compiler, request), span);
    return expr_runtime(checker, &runtime_find_name, TYPE(TYPE_INT), span,
                        (Expr *[]){text, library, number});
}

void check_possible_text(Checker *checker, const Expr *named, const char *literal, Span span) {
    if (named->kind != EXPR_NATIVE || !named->builtin || named->builtin->result != IS_NAME ||
        !*literal) {
        mention_compared(checker->compiler, named, literal, span);
        return;
    }
    // A library may ask about a language that this game happens not to have.
    if (named->builtin->result_domain == &language_domain && *checker->script->unit->name) {
        return;
    }
    // The text that is read back is a full name, so that is what the literal must be.
    const Domain *domain = named->builtin->result_domain;
    int64_t number = 0;
    find_in_domain(checker->compiler, checker->compiler->units.items[0], domain, literal, span,
                   &number);
}
