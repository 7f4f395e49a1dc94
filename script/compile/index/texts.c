// The index's entries for texts that the game takes for names as it runs.
#include "script/compile/index/record.h"

#include "script/commands/runtime.h"
#include "script/compile/module.h"
#include "script/compile/symbols.h"

#include <string.h>

// The variable or field that gives an expression its text, as `cries` does in `pick(cries)`.
static const Mention *giver_of(Compiler *compiler, const Expr *expr) {
    const Mention *giver = mention_of_expr(compiler, expr);
    for (int32_t i = 0; !giver && i < expr->operand_count; i++) {
        giver = giver_of(compiler, expr->operands[i]);
    }
    return giver;
}

static Mention *mention_giver(Compiler *compiler, NameKind kind, const Expr *expr) {
    const Mention *giver = compiler->options.keeps_index ? giver_of(compiler, expr) : NULL;
    return giver ? mention(compiler, kind, NULL, mention_word(giver), giver->span, MENTION_USE)
                 : NULL;
}

// The kind of name that a built-in value such as `map.name` gives; or NAME_TEXT.
static NameKind kind_given_by(const Content *content, const Expr *expr) {
    const Domain *domain =
        expr->kind == EXPR_NATIVE && expr->builtin ? expr->builtin->result_domain : NULL;
    return domain && domain->table ? kind_of_names(content, domain->table(content)) : NAME_TEXT;
}

static void set_sought(Mention *made, NameKind sought) {
    if (made) {
        made->sought = sought;
    }
}

static const Expr *piece_of(const Expr *join, int32_t index) {
    return join->operands[index]->operands[1];
}

void mention_lookup(Compiler *compiler, NameKind sought, const Expr *text) {
    if (text->kind != EXPR_JOIN || text->operand_count < 2) {
        set_sought(mention_giver(compiler, NAME_LOOKUP, text), sought);
        return;
    }
    const char *start = piece_of(text, 0)->kind == EXPR_TEXT ? piece_of(text, 0)->text : "";
    set_sought(mention(compiler, NAME_PATTERN, NULL, start, text->span, MENTION_USE), sought);
    for (int32_t i = 0; i < text->operand_count; i++) {
        NameKind held = kind_given_by(compiler->content, piece_of(text, i));
        if (held != NAME_TEXT) {
            set_sought(mention(compiler, NAME_PATTERN, NULL, "", text->span, MENTION_USE), held);
        }
    }
}

void mention_flow(Compiler *compiler, const Expr *expr, const char *holder) {
    if (expr->kind == EXPR_TEXT) {
        mention_text(compiler, expr->text, expr->span, holder);
    }
    for (int32_t i = 0; expr->kind == EXPR_LIST && i < expr->operand_count; i++) {
        mention_flow(compiler, expr->operands[i], holder);
    }
    if (expr->kind >= EXPR_LOCAL && expr->kind <= EXPR_FIELD && expr->type.kind == TYPE_TEXT) {
        mention_set_holder(compiler, mention_giver(compiler, NAME_FLOW, expr), holder);
    }
}

void mention_compared(Compiler *compiler, const Expr *other, const char *text, Span span) {
    const Content *content = compiler->content;
    if (!compiler->options.keeps_index || !is_spelt_as_name(text)) {
        return;
    }
    bool is_native = other->kind == EXPR_NATIVE;
    const Builtin *row = is_native ? other->builtin : NULL;
    if (kind_given_by(content, other) != NAME_TEXT) {
        mention(compiler, kind_given_by(content, other), NULL, text, span, MENTION_USE);
    } else if (row && row->kind == BUILTIN_PROPERTY && strcmp(row->name, "name") == 0) {
        if (name_table_find(&content->template_names, text) != NOT_FOUND) {
            mention(compiler, NAME_TEMPLATE, NULL, text, span, MENTION_USE);
        }
        mention_event(compiler, text, span);
    } else if (row && row->result == IS_LOOK) {
        mention(compiler, NAME_SPRITE, NULL, text, span, MENTION_USE);
    } else if (is_native &&
               content->program.natives.items[other->index].handler == runtime_row_id.handler) {
        const char *table = content->tables.items[other->operands[0]->type.of].is.name;
        mention(compiler, NAME_ROW, table, text, span, MENTION_READ);
    } else if (other->mention) {
        mention_text(compiler, text, span, mention_of_expr(compiler, other)->name);
    }
}
