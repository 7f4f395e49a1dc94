// The likeliest reason why a name is unknown, and its cure.
#include "script/compile/check/checker.h"

#include "engine/text/tr.h"
#include "engine/text/utf8.h"
#include "script/compile/symbols.h"

#include "script/content/types.h"
#include <string.h>

static bool note_likely_cause(Checker *checker, const Syntax *name) {
    Compiler *compiler = checker->compiler;
    const Variables *self = self_variables(checker);
    const char *text = name->text;
    if (self && variables_find(self, text) != NOT_FOUND) {
        diag_suggest(checker->diag,
                     &(Suggestion){text, arena_format(&compiler->trees, "self.%s", text)});
    } else if (builtin_find(compiler, BUILTIN_FUNCTION, text)) {
        diag_note(checker->diag, "`%s` is a function: write `%s(...)`", text, text);
    } else if (name_table_find(&compiler->content->event_names, text) != NOT_FOUND) {
        diag_suggest(checker->diag,
                     &(Suggestion){text, arena_format(&compiler->trees, "event(\"%s\")", text)});
    } else if (name->scalar->style == STYLE_QUOTED && strcmp(name->scalar->text, text) == 0) {
        diag_note(checker->diag, "YAML takes the outer quotes off: for a text, write \"'%s'\"",
                  text);
    } else if (word_find(direction_names, text) != NOT_FOUND) {
        diag_note(checker->diag, "a direction or a button is a text: write `\"%s\"`", text);
    } else if (strcmp(text, "map") == 0 || strcmp(text, "camera") == 0) {
        diag_note(checker->diag, "name a part of it, as in `map.name` or `camera.x`");
    } else if (strncmp(text, "ー", strlen("ー")) == 0) {
        diag_note(checker->diag, "`ー` is a letter: for a minus sign, write `-`");
    } else {
        return false;
    }
    return true;
}

static bool is_kana(uint32_t character) {
    return character >= U'ぁ' && character <= U'ヿ';
}

// In most names a `ー` is only the long vowel of the kana before it.
static bool may_hide_minus(Checker *checker, const char *text) {
    uint32_t previous = 0;
    for (const char *at = text; *at;) {
        size_t length = (size_t)(at - text);
        uint32_t character = utf8_next(&at);
        if (character == U'ー') {
            const char *rest = at;
            uint32_t next = unicode_narrow(utf8_next(&rest));
            const char *before = arena_slice(&checker->compiler->syntax, text, length);
            return !is_kana(previous) || (next >= '0' && next <= '9') ||
                   declared_find(checker, before) ||
                   symbol_find(checker->compiler, checker->script->unit, before);
        }
        previous = character;
    }
    return false;
}

static bool note_table_of_row(Checker *checker, const char *text) {
    const Content *content = checker->compiler->content;
    const Unit *unit = checker->script->unit;
    for (int32_t i = 0; i < content->tables.count; i++) {
        const Table *table = &content->tables.items[i];
        const char *name = name_within(unit->name, table->is.name);
        if (name_table_find(&table->row_names, text) != NOT_FOUND &&
            symbol_find(checker->compiler, unit, name)) {
            diag_note(checker->diag, "for the table's row, write `%s.%s`", name, text);
            diag_fix_word(checker->diag, text, "%s.%s", name, text);
            return true;
        }
    }
    return false;
}

static void note_how_to_declare(Checker *checker, const Syntax *name, const char *text) {
    if (builtin_find(checker->compiler, BUILTIN_PROPERTY, text)) {
        diag_note(checker->diag, "for an actor's, write `this.%s` or `player.%s`; or declare it",
                  text, text);
    } else if (name->scalar != checker->typed_node || strcmp(name->scalar->text, text) != 0) {
        diag_note(
            checker->diag,
            "declare it under `variables` or with `let`; or put it in quotes if it is a text");
    } else if (checker->wants_text) {
        diag_note(checker->diag,
                  "declare it under `variables` or with `let`; or, if it is a text, write "
                  "\"'%s'\", with both pairs of quotes",
                  text);
    } else {
        diag_note(checker->diag, "declare it under `variables` or with `let`");
    }
}

void report_unknown_name(Checker *checker, const Syntax *name, bool is_called) {
    static const char *const words[] = {"true", "false", "none", "this", "player", NULL};
    const char *text = name->kind == SYNTAX_NAME ? name->text : dotted_name(checker, name);
    diag_unknown(checker->diag, text, syntax_span(name),
                 is_called ? TR_LATER("no common or function is named `%s`")
                           : TR_LATER("no variable is named `%s`"),
                 text);
    if (name->kind == SYNTAX_NAME && !is_called) {
        diag_lacks_variable(checker->diag, text);
    }
    if (checker->diag->last_was_dropped ||
        (name->kind == SYNTAX_NAME && !is_called && note_likely_cause(checker, name))) {
        return;
    }
    if (is_hidden_from_library(checker->script->unit, &checker->compiler->symbol_names, text)) {
        diag_note(
            checker->diag,
            is_called
                ? TR_LATER("a library cannot see the game's own names: move the common into the "
                           "library's file")
                : TR_LATER("a library cannot see the game's own names: pass it as a parameter"));
        return;
    }
    if (is_called && builtin_find(checker->compiler, BUILTIN_COMMAND, text)) {
        diag_note(checker->diag, "`%s` is a command: write `- %s: ...`", text, text);
        return;
    }
    Suggestion suggestion = {.wrong = text};
    for (const Declared *declared = checker->scope; declared && !is_called;
         declared = declared->outer) {
        if (declared->kind == LOCAL_NAMED) {
            suggest_offer(&suggestion, declared->name);
        }
    }
    suggest_in_unit(checker->compiler, checker->script->unit, &checker->compiler->symbol_names,
                    &suggestion);
    builtin_suggest(is_called ? BUILTIN_FUNCTION : BUILTIN_VALUE, &suggestion);
    if (!is_called) {
        suggest_offer_words(&suggestion, words);
    }
    if (!is_called && is_cursor(text)) {
        builtin_suggest(BUILTIN_FUNCTION, &suggestion);
        suggest_offer(&suggestion, "self");
    }
    if ((!is_called && note_table_of_row(checker, text)) ||
        diag_suggest(checker->diag, &suggestion)) {
        return;
    }
    if (may_hide_minus(checker, text)) {
        diag_note(checker->diag, "if its `ー` is meant to subtract, write a half-width `-`");
    }
    if (is_called) {
        diag_note(checker->diag, "define it in the section `commons`");
    } else {
        note_how_to_declare(checker, name, text);
    }
}
