// Messages, and the entry of a name or a number. See choice.c for choices.
#include "script/commands/message.h"

#include "engine/stage/markup.h"
#include "engine/text/tr.h"
#include "script/commands/handler.h"
#include "script/commands/picture.h"
#include "script/commands/ranges.h"
#include "script/content/language_codes.h"
#include "script/game/values.h"

#include <string.h>

#define NUMBER_ENTRY_MAX INT64_C(999999999999999) // NUMBER_MAX_DIGITS nines.

static const Domain position_domain = {TR_LATER("position"), .words = message_position_names};
static const Domain window_domain = {TR_LATER("kind of window"), .words = dialog_names};
static const Domain letters_domain = {TR_LATER("set of letters"), .words = letters_names};

bool await_window(Game *game, const char *error) {
    if (error) {
        return vm_fail(&game->vm, "window-refused", "%s", error);
    }
    script_wait_for(game, WAIT_ANSWER, 0);
    return true;
}

enum { SAY_TEXT, SAY_SPEAKER, SAY_FACE, SAY_MOOD, SAY_POSITION, SAY_AT, SAY_SKIN, SAY_GIVEN };

static HANDLER(say) {
    Value given = arguments[SAY_GIVEN];
    Message message = {
        .text = arguments[SAY_TEXT].text->bytes,
        .speaker = GIVEN(given, SAY_SPEAKER) ? arguments[SAY_SPEAKER].text->bytes : NULL,
        .face = GIVEN(given, SAY_FACE) ? (int32_t)arguments[SAY_FACE].integer : NO_SPRITE,
        .face_animation =
            GIVEN(given, SAY_MOOD) ? (int32_t)arguments[SAY_MOOD].integer : NO_ANIMATION,
        .position = (MessagePosition)arguments[SAY_POSITION].integer,
        .placed = GIVEN(given, SAY_AT),
        .at_px = arguments[SAY_AT].pair,
        .skin = (int32_t)arguments[SAY_SKIN].integer,
    };
    if (!require_position(game, "at", message.at_px.x) ||
        !require_position(game, "at", message.at_px.y) ||
        !require_sprite_animation(game, message.face, message.face_animation) ||
        !await_window(game, stage_say(&game->stage, &message))) {
        return false;
    }
    buffer_truncate(&game->scratch.text, 0);
    markup_strip(message.text, &game->scratch.text);
    game_notice(game, NOTICE_SAY, buffer_text(&game->scratch.text));
    return true;
}

enum { NAME_TEXT, NAME_LENGTH, NAME_LETTERS, NAME_SKIN, NAME_GIVEN };

static Letters letters_of_language(const Game *game) {
    const NameTable *languages = &game->content->translations.languages;
    return language_is(languages->names.items[game->preferences.language], "ja") ? LETTERS_HIRAGANA
                                                                                 : LETTERS_LATIN;
}

static HANDLER(ask_name) {
    const Text *text = arguments[NAME_TEXT].text;
    NameEntry entry = {
        .text = text ? text->bytes : "",
        .max_letters = (int32_t)arguments[NAME_LENGTH].integer,
        .letters = GIVEN(arguments[NAME_GIVEN], NAME_LETTERS)
                       ? (Letters)arguments[NAME_LETTERS].integer
                       : letters_of_language(game),
        .skin = (int32_t)arguments[NAME_SKIN].integer,
    };
    return await_window(game, stage_ask_name(&game->stage, &entry));
}

enum { NUMBER_VALUE, NUMBER_MIN, NUMBER_MAX, NUMBER_CANCEL, NUMBER_SKIN, NUMBER_GIVEN };

static HANDLER(ask_number) {
    NumberEntry entry = {
        .value = arguments[NUMBER_VALUE].integer,
        .low = arguments[NUMBER_MIN].integer,
        .high = arguments[NUMBER_MAX].integer,
        .skin = (int32_t)arguments[NUMBER_SKIN].integer,
        .can_cancel = GIVEN(arguments[NUMBER_GIVEN], NUMBER_CANCEL),
        .cancel_answer = arguments[NUMBER_CANCEL].integer,
    };
    if (!GIVEN(arguments[NUMBER_GIVEN], NUMBER_VALUE)) {
        entry.value = entry.low;
    }
    return require_int(game, "max", entry.high, entry.low, NUMBER_ENTRY_MAX) &&
           require_int(game, "ask_number", entry.value, entry.low, entry.high) &&
           await_window(game, stage_ask_number(&game->stage, &entry));
}

static HANDLER(get_answer_text) {
    return give_text(game, stage_answer_text(&game->stage), result);
}

static HANDLER(get_answer_number) {
    result->integer = game->entered_number;
    return true;
}

static HANDLER(get_answer_step) {
    result->integer = game->stage.dialog.answered_by_left ? -1 : 1;
    return true;
}

static HANDLER(get_window_kind) {
    return give_text(game, dialog_names[game->stage.dialog.open], result);
}

static HANDLER(get_window_cursor) {
    result->integer = game->stage.dialog.choice.asked.cursor;
    return true;
}

static HANDLER(find_option) {
    const Choice *choice = &game->stage.dialog.choice.asked;
    result->integer = NOT_FOUND;
    for (int32_t i = 0; i < choice->row_count && result->integer == NOT_FOUND; i++) {
        buffer_truncate(&game->scratch.text, 0);
        markup_strip(choice->rows[i].text, &game->scratch.text);
        const char *label = buffer_text(&game->scratch.text);
        label += strspn(label, " "); // As is left where an icon stood.
        if (strcmp(label, arguments[0].text->bytes) == 0) {
            result->integer = i;
        }
    }
    return spend_work(game, choice->row_count);
}

static HANDLER(get_window_columns) {
    result->integer = game->stage.dialog.choice.asked.columns;
    return true;
}

static const Builtin rows[] = {
    {"say", BUILTIN_COMMAND, "Shows a message, and waits until the player has closed it.",
     TAKES({"say", IS_MARKUP, NULL, "The text. It is wrapped and split into pages."},
           {"speaker", IS_MARKUP, OPTIONAL, "A name to show above it."},
           {"face", IS_NAME, OPTIONAL, "A sprite to show beside it.", &sprite_domain},
           {"mood", IS_NAME, OPTIONAL, "Which of the face's animations.", &animation_domain},
           {"position", IS_NAME, "bottom", "Where on the screen.", &position_domain},
           {"at", IS_PAIR, OPTIONAL, "Or the pixel of the window's top left corner."},
           SKIN_PARAMETER),
     .run = say, .flags = CHANGES | SPEAKS | WAITS | WANTS_GIVEN},
    {"ask_name", BUILTIN_COMMAND, "Has the player spell a name, which is then `answer.text`.",
     TAKES({"ask_name", IS_TEXT, OPTIONAL, "The name to start from."},
           {"length", IS_INT, "8", "The most letters that it may have.",
            FROM_TO(1, NAME_MAX_LETTERS)},
           {"letters", IS_NAME, OPTIONAL,
            "The page that is shown first; by default, that of the language.", &letters_domain},
           SKIN_PARAMETER),
     .run = ask_name, .flags = CHANGES | SPEAKS | WAITS | WANTS_GIVEN},
    {"ask_number", BUILTIN_COMMAND, "Has the player dial a number, which is then `answer.number`.",
     TAKES({"ask_number", IS_INT, OPTIONAL, "The number to start from; by default, `min`."},
           {"min", IS_INT, "0", "The lowest that can be entered.", EITHER_WAY(NUMBER_ENTRY_MAX)},
           {"max", IS_INT, "99", "The highest that can be entered."},
           {"cancel", IS_INT, OPTIONAL, "Lets the `cancel` button close it, with this answer."},
           SKIN_PARAMETER),
     .run = ask_number, .flags = CHANGES | SPEAKS | WAITS | WANTS_GIVEN},
    {"answer.text", BUILTIN_VALUE, "What the player gave the last `ask_name`.", .result = IS_TEXT,
     .run = get_answer_text},
    {"answer.number", BUILTIN_VALUE, "What the player gave the last `ask_number`.",
     .result = IS_INT, .run = get_answer_number},
    {"answer.step", BUILTIN_VALUE, "-1 if `left` took the last choice's option, and otherwise 1.",
     .result = IS_INT, .run = get_answer_step},
    {"window.kind", BUILTIN_VALUE, "What is open: `message`, `choice`, `name`, `number` or `none`.",
     .result = IS_NAME, .result_domain = &window_domain, .run = get_window_kind},
    {"window.cursor", BUILTIN_VALUE, "The option that the open choice's cursor is on, from 0.",
     .result = IS_INT, .run = get_window_cursor},
    {"window.columns", BUILTIN_VALUE, "How many columns the open choice has; 0 if none is open.",
     .result = IS_INT, .run = get_window_columns},
    {"find_option", BUILTIN_FUNCTION,
     "Which option of the open choice reads so, without its markup; or -1.",
     TAKES({"text", IS_TEXT}), .result = IS_INT, .run = find_option},
};

const Family message_family = FAMILY("Messages", rows);
