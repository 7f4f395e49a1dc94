// Texts that will not show as they were meant to.
#include "script/compile/lint/lint.h"

#include "engine/diagnostics/allow_comment.h"
#include "script/assets/lettering.h"
#include "script/commands/runtime.h"

#include <string.h>

Span find_in_source(Span span, const char *bytes, uint32_t length) {
    for (uint32_t i = 0; span.file && i + length <= span.length; i++) {
        if (memcmp(span.file->text + span.offset + i, bytes, length) == 0) {
            return (Span){span.file, span.offset + i, length};
        }
    }
    return (Span){0};
}

// A character that no font has was reported as the text was read. Returns whether it warned.
static bool check_piece(Lint *lint, const Expr *whole, const Expr *piece, const Font *font) {
    MarkupFault fault;
    if (piece->kind != EXPR_TEXT || !markup_find_missing(piece->text, 0, font, &fault) ||
        find_missing_letter(&lint->content->art, piece->text, &(MarkupFault){0}) ||
        warning_is_allowed_at("missing-character", whole->span)) {
        return false;
    }
    Span span = find_in_source(piece->span, piece->text + fault.offset, fault.length);
    warn_of_missing_letters(lint->diag, span.file ? span : piece->span, &lint->content->art, font,
                            piece->text);
    return true;
}

static bool picks_own_font(const Expr *text) {
    bool picks = text->kind == EXPR_TEXT && strstr(text->text, "<font=");
    for (int32_t i = 0; text->kind == EXPR_JOIN && i < text->operand_count; i++) {
        picks = picks || picks_own_font(text->operands[i]->operands[1]);
    }
    return picks;
}

static void check_characters(Lint *lint, const Expr *text, const Font *font) {
    if (picks_own_font(text) || check_piece(lint, text, text, font)) {
        return;
    }
    for (int32_t i = 0; text->kind == EXPR_JOIN && i < text->operand_count; i++) {
        if (check_piece(lint, text, text->operands[i]->operands[1], font)) {
            return;
        }
    }
}

static void check_message_font(Lint *lint, const Expr *say) {
    const Art *art = &lint->content->art;
    const Expr *skin = builtin_argument(say, "skin");
    if (skin && skin->kind == EXPR_SCALAR && skin->value.integer != NOT_FOUND) {
        int32_t font = art->skins.items[skin->value.integer].font;
        check_characters(lint, builtin_argument(say, "say"), &art->fonts.items[font]);
    }
}

// A text that is searched for, replaced or compared may well be meant as it stands.
static bool takes_patterns(const Lint *lint, const Expr *call) {
    return call && call->kind == EXPR_NATIVE &&
           (is_builtin(call, "find") || is_builtin(call, "replace") || is_builtin(call, "split") ||
            lint->content->program.natives.items[call->index].handler == runtime_compare.handler);
}

static void report_unfilled(Lint *lint, const Expr *literal) {
    const char *opening = strstr(literal->text, "${");

    // YAML's escapes and folded lines can make the source differ from the text.
    size_t length = strcspn(opening, "}");
    Span span = find_in_source(literal->span, opening, (uint32_t)length + (opening[length] == '}'));
    diag_warning(lint->diag, "unfilled-text", span.file ? span : literal->span,
                 "inside an expression, a text's `${...}` stays as it is written");
    diag_note(lint->diag, "to fill it in, write `format(\"...\")` round the text");
}

static void check_expr(Walker *walker, const Expr *expr, Access access) {
    (void)access;
    Lint *lint = walker->context;
    if (expr->kind == EXPR_TEXT && expr->is_unfilled && !takes_patterns(lint, walker->parent)) {
        report_unfilled(lint, expr);
    } else if (is_builtin(expr, "say")) {
        check_message_font(lint, expr);
    }
}

void lint_texts(Lint *lint) {
    walk_list(&(Walker){.expr = check_expr, .context = lint}, lint->script->body);
}
