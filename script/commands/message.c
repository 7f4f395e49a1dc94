// Messages, and the entry of a name or a number. See choice.c for choices.
#include "script/commands/message.h"

#include "engine/stage/markup.h"
#include "engine/stage/portraits.h"
#include "engine/text/tr.h"
#include "script/commands/handler.h"
#include "script/commands/picture.h"
#include "script/commands/ranges.h"
#include "script/content/language_codes.h"
#include "script/game/values.h"

#include <inttypes.h>

#define NUMBER_ENTRY_MAX INT64_C(999999999999999) // NUMBER_MAX_DIGITS nines.

static const Domain position_domain = {TR_LATER("position"), .words = message_position_names};
static const Domain side_domain = {TR_LATER("side"), .words = align_names};
static const Domain letters_domain = {TR_LATER("set of letters"), .words = letters_names};

bool await_window(Game *game, const char *error) {
    if (error) {
        return vm_fail(&game->vm, "window-refused", "%s", error);
    }
    script_wait_for(game, WAIT_ANSWER, 0);
    return true;
}

enum {
    SAY_TEXT,
    SAY_SPEAKER,
    SAY_COLOR,
    SAY_FACE,
    SAY_PORTRAIT,
    SAY_SIDE,
    SAY_MOOD,
    SAY_BLIP,
    SAY_POSITION,
    SAY_AT,
    SAY_FRAMES,
    SAY_SKIN,
    SAY_GIVEN
};

// An optional sprite, animation or sound.
static int32_t named_in(const Value *arguments, int field) {
    return GIVEN(arguments[SAY_GIVEN], field) ? (int32_t)arguments[field].integer : NOT_FOUND;
}

static bool has_mood(const Game *game, int32_t sprite, int32_t mood) {
    return sprite != NO_SPRITE &&
           sprite_find_animation(&game->content->art.sprites.items[sprite], mood);
}

static const char *speaker_markup(Game *game, const Value *arguments) {
    const Text *speaker = arguments[SAY_SPEAKER].text;
    if (!speaker || speaker->length == 0 || !GIVEN(arguments[SAY_GIVEN], SAY_COLOR)) {
        return speaker ? speaker->bytes : NULL;
    }
    buffer_truncate(&game->scratch.text, 0);
    buffer_format(&game->scratch.text, "<color=#%08" PRIx32 ">%s</color>",
                  (Color)arguments[SAY_COLOR].integer, speaker->bytes);
    return game->scratch.text.bytes;
}

static HANDLER(say) {
    int32_t portrait = named_in(arguments, SAY_PORTRAIT);
    int32_t mood = named_in(arguments, SAY_MOOD);
    Message message = {
        .text = arguments[SAY_TEXT].text->bytes,
        .speaker = speaker_markup(game, arguments),
        .face = named_in(arguments, SAY_FACE),
        .face_animation = mood,
        .position = (MessagePosition)arguments[SAY_POSITION].integer,
        .placed = GIVEN(arguments[SAY_GIVEN], SAY_AT),
        .at_px = arguments[SAY_AT].pair,
        .skin = (int32_t)arguments[SAY_SKIN].integer,
        .stay_frames = (int32_t)arguments[SAY_FRAMES].integer,
        .blips = named_in(arguments, SAY_BLIP) != NO_SOUND,
        .blip = named_in(arguments, SAY_BLIP),
    };
    // It is enough that the face or the portrait has the mood.
    int32_t moody =
        portrait == NO_SPRITE || has_mood(game, message.face, mood) ? message.face : portrait;
    if (!require_position(game, "at", message.at_px.x) ||
        !require_position(game, "at", message.at_px.y) ||
        !require_sprite_animation(game, moody, mood)) {
        return false;
    }
    const char *error =
        portraits_light(&game->stage, (Align)arguments[SAY_SIDE].integer, portrait, mood);
    if (!await_window(game, error ? error : stage_say(&game->stage, &message))) {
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

enum {
    NUMBER_VALUE,
    NUMBER_MIN,
    NUMBER_MAX,
    NUMBER_WHEELS,
    NUMBER_CANCEL,
    NUMBER_SKIN,
    NUMBER_GIVEN
};

static HANDLER(ask_number) {
    NumberEntry entry = {
        .value = arguments[NUMBER_VALUE].integer,
        .low = arguments[NUMBER_MIN].integer,
        .high = arguments[NUMBER_MAX].integer,
        .skin = (int32_t)arguments[NUMBER_SKIN].integer,
        .can_cancel = GIVEN(arguments[NUMBER_GIVEN], NUMBER_CANCEL),
        .cancel_answer = arguments[NUMBER_CANCEL].integer,
    };
    if (GIVEN(arguments[NUMBER_GIVEN], NUMBER_WHEELS)) {
        if (GIVEN(arguments[NUMBER_GIVEN], NUMBER_MIN) ||
            GIVEN(arguments[NUMBER_GIVEN], NUMBER_MAX)) {
            vm_fail(&game->vm, "conflicting-keys", "a lock with `wheels` has no `min` or `max`");
            return vm_cure(&game->vm, "leave them out: each wheel goes round from 0 to 9");
        }
        entry.is_lock = true;
        entry.high = 0;
        for (int64_t i = 0; i < arguments[NUMBER_WHEELS].integer; i++) {
            entry.high = entry.high * 10 + 9;
        }
    }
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

static const Builtin rows[] = {
    {"say", BUILTIN_COMMAND, "Shows a message, and waits until the player has closed it.",
     TAKES(
         {"say", IS_MARKUP, NULL, "The text. It is wrapped and split into pages."},
         {"speaker", IS_MARKUP, OPTIONAL, "A name to show above it."},
         {"color", IS_NAME, OPTIONAL, "Of that name.", &color_domain},
         {"face", IS_NAME, OPTIONAL, "A sprite to show beside it.", &sprite_domain},
         {"portrait", IS_NAME, OPTIONAL, "A sprite that stands behind the window.", &sprite_domain},
         {"side", IS_NAME, "left", "Where the portrait stands.", &side_domain},
         {"mood", IS_NAME, OPTIONAL, "Which animation the face and the portrait show.",
          &animation_domain},
         {"blip", IS_NAME, OPTIONAL, "A sound to play as the letters are typed.", &sound_domain},
         {"position", IS_NAME, "bottom", "Where on the screen.", &position_domain},
         {"at", IS_PAIR, OPTIONAL, "Or the pixel of the window's top left corner."},
         {"frames", IS_INT, "0",
          "Each page turns by itself this long after it is typed; 0 is never.",
          FROM_TO(0, TIMED_MAX_FRAMES)},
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
           {"wheels", IS_INT, OPTIONAL,
            "Makes it a lock of so many digits, which each go round by themselves.",
            FROM_TO(1, NUMBER_MAX_DIGITS)},
           {"cancel", IS_INT, OPTIONAL, "Lets the `cancel` button close it, with this answer."},
           SKIN_PARAMETER),
     .run = ask_number, .flags = CHANGES | SPEAKS | WAITS | WANTS_GIVEN},
    {"answer.text", BUILTIN_VALUE, "What the player gave the last `ask_name`.", .result = IS_TEXT,
     .run = get_answer_text},
    {"answer.number", BUILTIN_VALUE, "What the player gave the last `ask_number`.",
     .result = IS_INT, .run = get_answer_number},
    {"answer.step", BUILTIN_VALUE, "-1 if `left` took the last choice's option, and otherwise 1.",
     .result = IS_INT, .run = get_answer_step},
};

const Family message_family = FAMILY("Messages", rows);
