// Texts that will not show as they were meant to.
#include "script/compile/lint/lint.h"

#include "engine/base/warning.h"
#include "engine/stage/markup.h"
#include "script/commands/runtime.h"

#include <string.h>

// Where these bytes first stand within `span`; with no file, if they do not.
static Span find_in_source(Span span, const char *bytes, uint32_t length) {
    for (uint32_t i = 0; span.file && i + length <= span.length; i++) {
        if (memcmp(span.file->text + span.offset + i, bytes, length) == 0) {
            return (Span){span.file, span.offset + i, length};
        }
    }
    return (Span){0};
}

static bool any_font_has(const Art *art, const char *letter) {
    uint32_t code_point = markup_next(&letter).number;
    for (int32_t i = 0; i < art->fonts.count; i++) {
        if (font_has(&art->fonts.items[i], code_point)) {
            return true;
        }
    }
    return false;
}

// With NOT_FOUND for `font`, any of the game's fonts may be the one. Returns whether it warned.
static bool check_piece(Lint *lint, const Expr *piece, int32_t font) {
    const Art *art = &lint->content->art;
    const Font *tried = &art->fonts.items[font == NOT_FOUND ? FONT_DEFAULT : font];
    MarkupFault fault;
    for (uint32_t from = 0; markup_find_missing(piece->text, from, tried, &fault);
         from = fault.offset + fault.length) {
        const char *letter = piece->text + fault.offset;
        if (font == NOT_FOUND && any_font_has(art, letter)) {
            continue;
        }
        Span span = find_in_source(piece->span, letter, fault.length);
        diag_warning(lint->diag, "missing-character", span.file ? span : piece->span, "%s",
                     fault.message);
        diag_note(lint->diag, "write another character, or add a font that has it under `fonts`");
        return true;
    }
    return false;
}

static void check_characters(Lint *lint, const Expr *text, int32_t font) {
    // A text of several lines has no room for a comment, but the line on which it starts has.
    if (warning_is_allowed_at("missing-character", text->span)) {
        return;
    }
    if (text->kind == EXPR_TEXT) {
        check_piece(lint, text, font);
    }
    for (int32_t i = 0; text->kind == EXPR_JOIN && i < text->operand_count; i++) {
        const Expr *piece = text->operands[i]->operands[1];
        if (piece->kind == EXPR_TEXT && check_piece(lint, piece, font)) {
            return;
        }
    }
}

static void check_shown_texts(Lint *lint, const Expr *command) {
    const Builtin *row = command->builtin;
    const Expr *skin = builtin_argument(command, "skin");
    int32_t font = skin && skin->kind == EXPR_SCALAR
                       ? lint->content->art.skins.items[skin->value.integer].font
                       : NOT_FOUND;
    for (int32_t i = 0; i < row->parameter_count; i++) {
        if (row->parameters[i].form == IS_MARKUP) {
            check_characters(lint, command->operands[i], font);
        }
    }
}

// A text that is searched for, replaced or compared may well be meant as it stands.
static bool takes_patterns(const Lint *lint, const Expr *call) {
    return call && call->kind == EXPR_NATIVE &&
           (is_builtin(call, "find") || is_builtin(call, "replace") || is_builtin(call, "split") ||
            lint->content->program.natives.items[call->index].handler == runtime_compare.handler);
}

// A command's text keeps a `${` only where `$${` was written, and a constant's is written
// elsewhere. So one that is in the source as well comes from a literal of an expression.
static void check_insertions(Lint *lint, const Expr *text) {
    const char *opening = strstr(text->text, "${");
    if (!opening || !strchr(opening, '}') || find_in_source(text->span, "$${", 3).file) {
        return;
    }
    Span span = find_in_source(text->span, opening, (uint32_t)strcspn(opening, "}") + 1);
    if (span.file) {
        diag_warning(lint->diag, "unfilled-text", span,
                     "inside an expression, a text's `${...}` stays as it is written");
        diag_note(lint->diag, "to fill it in, write `format(\"...\")` round the text");
    }
}

static void check_expr(Walker *walker, const Expr *expr, Access access) {
    (void)access;
    Lint *lint = walker->context;
    if (expr->kind == EXPR_TEXT && !takes_patterns(lint, walker->parent)) {
        check_insertions(lint, expr);
    } else if (expr->kind == EXPR_NATIVE && expr->builtin &&
               expr->builtin->kind == BUILTIN_COMMAND) {
        check_shown_texts(lint, expr);
    }
}

void lint_texts(Lint *lint) {
    walk_list(&(Walker){.expr = check_expr, .context = lint}, lint->script->body);
    if (lint->script->kind == SCRIPT_LIVE_TEXT) {
        check_characters(lint, lint->script->body->value, NOT_FOUND);
    }
}
