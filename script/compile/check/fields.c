// The values of a command's keys: expressions, texts, names and pairs.
#include "script/compile/check/checker.h"

#include "script/assets/movement.h"
#include "script/commands/picture.h"
#include "script/commands/runtime.h"
#include "script/compile/index/record.h"
#include "script/compile/symbols.h"
#include "script/source/cures.h"
#include "script/source/outline.h"

#include <string.h>

static Expr *check_item(Checker *checker, const Node *item, const char *what) {
    // `["a", "b"]` is to mean the same whether YAML or the expression parser reads it.
    if (item->kind == NODE_SCALAR && item->style == STYLE_QUOTED) {
        mention_text(checker->compiler, item->text, item->span, NULL);
        return expr_text(checker, item->text, item->span);
    }
    return check_node(checker, item, what);
}

static Syntax *parse_node(Checker *checker, const Node *node, const char *what) {
    if (node_is_empty(node)) {
        diag_error(checker->diag, "missing-value", node->span, "`%s` needs a value after it", what);
        return NULL;
    }
    if (!expect_scalar(&checker->compiler->reader, node, what)) {
        return NULL;
    }
    Syntax *syntax = note_parsed(
        checker, parse_expression(node, &checker->compiler->syntax, checker->diag), node, 0);
    if (!syntax && node == checker->typed_node && checker->wants_text &&
        !strpbrk(node->text, "\"'\n")) {
        diag_note(checker->diag, "YAML takes the outer quotes off: for a text, write \"'%s'\"",
                  node->text);
    }
    return syntax;
}

// A query is not read by YAML, so one pair of quotes does for it.
static void expect_type(Checker *checker, const Node *node, Type type) {
    checker->typed_node = checker->script->kind == SCRIPT_EXPRESSION ? NULL : node;
    checker->wants_text = type_is(type, TYPE_TEXT);
}

Expr *check_node(Checker *checker, const Node *node, const char *what) {
    if (node->kind == NODE_LIST) {
        Expr **items = ARENA_NEW(&checker->compiler->trees, Expr *, (size_t)node->count);
        for (int32_t i = 0; i < node->count; i++) {
            items[i] = check_item(checker, node->items[i], what);
        }
        return check_list(checker, items, node->count, node->span);
    }
    if (node->kind == NODE_SCALAR && node->style == STYLE_QUOTED && node->count == 0) {
        return expr_text(checker, "", node->span);
    }
    const Syntax *syntax = parse_node(checker, node, what);
    return syntax ? check_value(checker, syntax) : expr_error(checker, node->span);
}

Expr *check_node_as(Checker *checker, const Node *node, Type type, const char *what) {
    expect_type(checker, node, type);
    return convert(checker, check_node(checker, node, what), type, what);
}

Expr *check_whole(Checker *checker, const Syntax *syntax) {
    checker->whole = syntax;
    return check_value(checker, syntax);
}

Expr *check_whole_node(Checker *checker, const Node *node, Type type, const char *what) {
    expect_type(checker, node, type);
    if (node->kind != NODE_SCALAR || node->count == 0) {
        return check_node(checker, node, what);
    }
    const Syntax *syntax = parse_node(checker, node, what);
    return syntax ? check_whole(checker, syntax) : expr_error(checker, node->span);
}

// A field that takes a name holds the name itself, though a variable's name is often put there.
static void note_if_variable(Checker *checker, const Node *node, Form form) {
    const char *name = node->text;
    const Declared *local = declared_find(checker, name);
    const Symbol *symbol = symbol_find(checker->compiler, checker->script->unit, name);
    Type type = local ? local->type : TYPE(TYPE_VOID);
    if (!local && symbol && symbol->kind == SYMBOL_GLOBAL) {
        type = checker->compiler->content->globals.items[symbol->index].type;
    }
    if (type_is_list(type) && form == IS_EVENT) {
        diag_note(checker->diag, "for the cell that `%s` holds, write `[\"%s[0]\", \"%s[1]\"]`",
                  name, name, name);
    } else if (type_is(type, TYPE_TEXT) || (symbol && symbol->kind == SYMBOL_CONSTANT) ||
               strncmp(name, "self.", strlen("self.")) == 0) {
        diag_note(checker->diag, "for the name that `%s` holds, write `${%s}`", name, name);
        diag_fix(checker->diag, node->span, "\"${%s}\"", name);
    }
}

static Expr *check_text_field(Checker *checker, const Parameter *parameter, const Node *node) {
    if (!expect_scalar(&checker->compiler->reader, node, parameter->name)) {
        return expr_error(checker, node->span);
    }
    bool is_prose = parameter->form == IS_TEXT || parameter->form == IS_MARKUP;
    if (is_prose && node->comment_after) {
        diag_warning(
            checker->diag, "comment-after-text", node->span,
            "the ` #` after this text starts a comment, so the rest of the line is left out");
        note_quotes(checker->diag, span_with_comment(node->span));
        diag_note(checker->diag, "or, if that is a comment, end the quotes before it");
    }
    Expr *text = check_text(checker, node, parameter->form == IS_MARKUP);
    if (is_prose) {
        return text;
    }
    int32_t errors_before = checker->diag->error_count;
    Expr *name = convert_name(checker, text, parameter->form, parameter->domain);
    if (checker->diag->error_count > errors_before && parameter->domain != &color_domain) {
        note_if_variable(checker, node, parameter->form);
    }
    return name;
}

static Expr *check_names(Checker *checker, const Parameter *parameter, const Node *node) {
    Parameter one = *parameter;
    one.form = IS_NAME;
    int32_t count = node->kind == NODE_LIST ? node->count : 1;
    Expr **names = ARENA_NEW(&checker->compiler->trees, Expr *, (size_t)count);
    for (int32_t i = 0; i < count; i++) {
        names[i] = check_text_field(checker, &one, node->kind == NODE_LIST ? node->items[i] : node);
    }
    return expr_new(checker, EXPR_LIST, type_list_of(TYPE(TYPE_INT)), node->span, names, count);
}

static Expr *check_pair(Checker *checker, const char *what, const Node *node) {
    if (node->kind != NODE_LIST || node->count != 2) {
        diag_error(checker->diag, "wrong-form", node->span,
                   "`%s` needs two numbers, as in `[3, 4]`", what);
        if (node->kind == NODE_LIST && node->count > 2) {
            diag_note(checker->diag, "put an expression that has a comma of its own in quotes");
        } else {
            note_wide_signs(checker->diag, node->span);
        }
        return expr_error(checker, node->span);
    }
    Expr *x = check_node_as(checker, node->items[0], TYPE(TYPE_INT), what);
    Expr *y = check_node_as(checker, node->items[1], TYPE(TYPE_INT), what);
    if (is_error(x) || is_error(y)) {
        return expr_error(checker, node->span);
    }
    if (x->kind == EXPR_SCALAR && y->kind == EXPR_SCALAR) {
        Point pair = {(int32_t)x->value.integer, (int32_t)y->value.integer};
        if (pair.x == x->value.integer && pair.y == y->value.integer) {
            return expr_scalar(checker, TYPE(TYPE_INT), (Value){.pair = pair}, node->span);
        }
    }
    return expr_runtime(checker, &runtime_pair, TYPE(TYPE_INT), node->span, (Expr *[]){x, y});
}

static Expr *check_route(Checker *checker, const Node *node) {
    RouteSteps steps = assets_read_route(&checker->compiler->reader, node);
    Expr **numbers =
        ARENA_NEW(&checker->compiler->trees, Expr *, (size_t)steps.count * ROUTE_STEP_INTS);
    int32_t count = 0;
    for (int32_t i = 0; i < steps.count; i++) {
        const RouteStep *step = &steps.items[i];
        numbers[count++] = expr_int(checker, step->kind, node->span);
        numbers[count++] = expr_int(checker, step->count, node->span);
        numbers[count++] = expr_int(checker, step->cells.x, node->span);
        numbers[count++] = expr_int(checker, step->cells.y, node->span);
    }
    return expr_new(checker, EXPR_LIST, type_list_of(TYPE(TYPE_INT)), node->span, numbers, count);
}

static int64_t live_key(uint64_t hash, bool is_text, bool has_self) {
    hash = is_text ? hash : hash_bytes(hash, "real", sizeof "real");
    hash = has_self ? hash_bytes(hash, "self", sizeof "self") : hash;
    return (int64_t)(hash >> 1);
}

enum { LIVE_IS_TEXT = 1, LIVE_HAS_SELF = 2 };

static int64_t add_live_script(Compiler *compiler, const Request *request) {
    Content *content = compiler->content;
    int32_t number = match_add_int(&content->live_keys, &content->arena, request->numbers[0]);
    if (number == content->live_functions.count) {
        bool is_text = request->numbers[1] & LIVE_IS_TEXT;
        const Node *node = node_copy_scalar(request->scalar, &compiler->arena);
        Script *script =
            compiler_add_script(compiler, is_text ? SCRIPT_LIVE_TEXT : SCRIPT_LIVE_REAL,
                                is_text ? "live text" : "live bar", node->span, node);
        script->event_self =
            request->numbers[1] & LIVE_HAS_SELF ? compiler->script->event_self : NULL;
        script->lacks_template = compiler->script->lacks_template;
        CONTENT_PUSH(compiler, &content->live_functions, script->function);
    }
    return 0;
}

static int64_t add_live_alias(Compiler *compiler, const Request *request) {
    Aliases *aliases = &compiler->content->live_aliases;
    Alias alias = {(uint64_t)request->numbers[0], (uint64_t)request->numbers[1]};
    for (int32_t i = 0; i < aliases->count; i++) {
        if (aliases->items[i].old_hash == alias.old_hash && aliases->items[i].hash == alias.hash) {
            return 0;
        }
    }
    CONTENT_PUSH(compiler, aliases, alias);
    return 0;
}

// A live value becomes a function of its own, which is checked in its turn. Saves find it by a hash
// of its source, so that can never change.
Expr *check_live_field(Checker *checker, const Parameter *parameter, const Node *node,
                       const Node *picture) {
    Compiler *compiler = checker->compiler;
    if (!expect_scalar(&compiler->reader, node, parameter->name)) {
        return expr_error(checker, node->span);
    }
    bool is_text = parameter->form == IS_LIVE;
    if (is_text) {
        warn_of_cut_text(checker->diag, node);
    }
    bool has_self = checker->script->common == NOT_FOUND && picture &&
                    picture->kind == NODE_SCALAR && is_own_picture_name(picture->text);
    const char *library = checker->script->unit->name;
    int32_t first_alias = checker->aliases.count;
    uint64_t seed = hash_bytes(HASH_START, library, strlen(library) + 1);
    int64_t key = live_key(fingerprint_scalar(checker, seed, node), is_text, has_self);
    int64_t flags = (is_text ? LIVE_IS_TEXT : 0) | (has_self ? LIVE_HAS_SELF : 0);
    module_request(compiler,
                   (Request){REQUEST_CHANGE, add_live_script, {key, flags}, .scalar = node});
    while (checker->aliases.count > first_alias) {
        uint64_t old_hash = checker->aliases.items[--checker->aliases.count].old_hash;
        int64_t old_key = live_key(old_hash, is_text, has_self);
        module_request(compiler, (Request){REQUEST_CHANGE, add_live_alias, {old_key, key}});
    }
    return expr_int(checker, key, node->span);
}

// A default is read as if the author had written it, at the command's name.
static const Node *fallback_node(Checker *checker, const char *fallback, Span span) {
    Node *node = TREE_NEW(checker->compiler, Node);
    *node = (Node){
        .kind = NODE_SCALAR, .count = (int32_t)strlen(fallback), .span = span, .text = fallback};
    if (fallback[0] == '[') {
        const char *second = strchr(fallback, ',') + 1;
        const Node **items = ARENA_NEW(&checker->compiler->trees, const Node *, 2);
        items[0] = fallback_node(
            checker,
            arena_slice(&checker->compiler->trees, fallback + 1, (size_t)(second - fallback - 2)),
            span);
        items[1] = fallback_node(
            checker, arena_slice(&checker->compiler->trees, second, strlen(second) - 1), span);
        *node = (Node){.kind = NODE_LIST, .count = 2, .span = span, .items = items};
    }
    return node;
}

Expr *check_field(Checker *checker, const Parameter *parameter, const Node *node, Span span) {
    if (!node && (!parameter->fallback || !*parameter->fallback)) {
        return expr_int(checker, 0, span);
    }
    node = node ? node : fallback_node(checker, parameter->fallback, span);
    switch (parameter->form) {
    case IS_NOTHING:
    case IS_SCRIPT:
    case IS_SPECIAL:
    case IS_OPTIONS:
        return expr_int(checker, 0, span);
    case IS_TEXT:
    case IS_MARKUP:
    case IS_NAME:
    case IS_LOOK:
    case IS_EVENT:
        return check_text_field(checker, parameter, node);
    case IS_NAMES:
        return check_names(checker, parameter, node);
    case IS_PAIR:
        return check_pair(checker, parameter->name, node);
    case IS_ROUTE:
        return check_route(checker, node);
    default:
        break;
    }
    Expr *value = check_node_as(checker, node, type_of_form(parameter->form), parameter->name);
    return check_range(checker, value, parameter->name, parameter->range);
}
