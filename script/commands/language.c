// The player's language, and texts in it.
#include "script/commands/handler.h"
#include "script/commands/runtime.h"
#include "script/content/language_codes.h"
#include "script/game/values.h"

#include <inttypes.h>
#include <string.h>

static bool fill(Game *game, const Value *arguments, int64_t count, Value *result) {
    Phrase phrase = game->content->translations.phrases.items[arguments[0].integer];
    Translation translation = phrase[game->preferences.language];
    const Piece *piece = translation.forms[plural_rule_choose(translation.rule, count)];
    const List *values = arguments[1].list;
    Buffer *built = &game->scratch.text;
    buffer_truncate(built, 0);
    for (; piece->value != NOT_FOUND && built->length <= TEXT_MAX_BYTES; piece++) {
        buffer_add_text(built, piece->text);
        if (piece->value == (int32_t)values->count) {
            buffer_format(built, "%" PRId64, count);
        } else {
            const Text *value = values->items[piece->value].text;
            buffer_add(built, value->bytes, value->length);
        }
    }
    buffer_add_text(built, piece->text);
    return give_text(game, buffer_text(built), result);
}

static HANDLER(fill_phrase) {
    return fill(game, arguments, 1, result);
}

static HANDLER(fill_plural) {
    return fill(game, arguments, arguments[2].integer, result);
}

static HANDLER(translate_data) {
    return give_text(game, game_translated(game, arguments[0].text->bytes), result);
}

const Native runtime_fill_phrase = {fill_phrase, "fill_phrase", 2};
const Native runtime_fill_plural = {fill_plural, "fill_plural", 3};
const Native runtime_translate = {translate_data, "translate", 1};

static HANDLER(get_language) {
    return give_text(game,
                     game->content->translations.languages.names.items[game->preferences.language],
                     result);
}

static HANDLER(set_language) {
    game->preferences.language = (int32_t)arguments[0].integer;
    return true;
}

static bool push_code(Game *game, Value *list, const char *code) {
    Value text;
    if (!give_text(game, code, &text)) {
        return false;
    }
    bool is_pushed = list_push(&game->vm.heap, list, text);
    heap_release(&game->vm.heap, text.object);
    return is_pushed || vm_fail_heap(&game->vm);
}

static HANDLER(get_languages) {
    const NameTable *languages = &game->content->translations.languages;
    result->list = list_new(&game->vm.heap, true, 0);
    if (!result->list) {
        return vm_fail_heap(&game->vm);
    }
    for (int32_t i = 0; i < languages->names.count; i++) {
        if (!push_code(game, result, languages->names.items[i])) {
            heap_release(&game->vm.heap, result->object);
            return false;
        }
    }
    return true;
}

// A menu must not offer "English" twice, so two of the game's languages that have one name are told
// apart by their codes.
static HANDLER(get_language_name) {
    const NameTable *languages = &game->content->translations.languages;
    const char *code = arguments[0].text->bytes;
    const char *name = language_own_name(code);
    bool is_shared = false;
    for (int32_t i = 0; i < languages->names.count; i++) {
        const char *other = languages->names.items[i];
        is_shared |= strcmp(other, code) != 0 && strcmp(language_own_name(other), name) == 0;
    }
    bool has_region = strpbrk(code, "_-@") != NULL;
    if (!is_shared || !has_region || name_table_find(languages, code) == NOT_FOUND) {
        return give_text(game, name, result);
    }
    buffer_truncate(&game->scratch.text, 0);
    buffer_format(&game->scratch.text, "%s (%s)", name, code);
    return give_text(game, buffer_text(&game->scratch.text), result);
}

static const Builtin rows[] = {
    {"language", BUILTIN_VALUE, "The code of the player's language: one of `languages`.",
     .result = IS_NAME, .result_domain = &language_domain, .run = get_language,
     .set = set_language},
    {"languages", BUILTIN_VALUE,
     "The codes of the game's own language and of each file in its folder `languages`.",
     .result = IS_TEXTS, .run = get_languages, .flags = STEADY},
    {"language_name", BUILTIN_FUNCTION, "What its speakers call a language: 日本語 for `ja`.",
     TAKES({"code", IS_TEXT}), .result = IS_TEXT, .run = get_language_name, .flags = STEADY},
    {"translate", BUILTIN_FUNCTION,
     "A text in the player's language. One that is written in quotes has its `${...}` filled in.",
     TAKES({"text", IS_SPECIAL},
           {"context", IS_TEXT, OPTIONAL, "Sets it apart from texts that have the same words."}),
     .result = IS_TEXT},
};

const Family language_family = FAMILY("Languages", rows);
