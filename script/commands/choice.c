// The steps of a `choice`. Its options are gathered one by one, and then the window opens.
#include "engine/stage/markup.h"
#include "script/commands/handler.h"
#include "script/commands/message.h"
#include "script/commands/picture.h"
#include "script/commands/ranges.h"

enum { NO_ANSWER = -1 };

static HANDLER(begin_choice) {
    game_forget_gathered(game);
    return true;
}

enum {
    OPTION_TEXT,
    OPTION_DETAIL,
    OPTION_HELP,
    OPTION_ENABLED,
    OPTION_CANCEL,
    OPTION_ADJUST,
    OPTION_HIDDEN,
    OPTION_ANSWER
};

static const char *keep_text(GatheredOptions *options, const Text *text) {
    return text ? arena_slice(&options->arena, text->bytes, text->length) : NULL;
}

static HANDLER(add_option) {
    GatheredOptions *options = &game->scratch.options;
    if (options->rows.count == CHOICE_MAX_ROWS) {
        return vm_fail(&game->vm, "too-many-options", "a choice may have at most 10,000 options");
    }

    // Each letter will be laid out, so each is work.
    for (int i = OPTION_TEXT; i <= OPTION_HELP; i++) {
        if (arguments[i].text && !spend_work(game, arguments[i].text->length)) {
            return false;
        }
    }
    ChoiceRow row = {
        .text = keep_text(options, arguments[OPTION_TEXT].text),
        .detail = keep_text(options, arguments[OPTION_DETAIL].text),
        .help = keep_text(options, arguments[OPTION_HELP].text),
        .disabled = !arguments[OPTION_ENABLED].integer,
        .adjusts = arguments[OPTION_ADJUST].integer != 0,
        .answer = arguments[OPTION_ANSWER].integer,
    };
    if (!arguments[OPTION_HIDDEN].integer) {
        ARRAY_PUSH_IN(&options->arena, &options->rows, row);
    }
    if (arguments[OPTION_CANCEL].integer && !row.disabled && !options->can_cancel) {
        options->can_cancel = true;
        options->cancel_answer = row.answer;
    }
    return true;
}

static void notice_choice(Game *game, const Choice *choice) {
    buffer_truncate(&game->scratch.text, 0);
    for (int32_t i = 0; i < choice->row_count; i++) {
        buffer_add_text(&game->scratch.text, i > 0 ? " | " : "");
        markup_strip(choice->rows[i].text, &game->scratch.text);
    }
    game_notice(game, NOTICE_CHOICE, buffer_text(&game->scratch.text));
}

// A choice from which nothing can be taken would hold the player for ever.
static bool has_way_out(const GatheredOptions *options) {
    for (int32_t i = 0; i < options->rows.count; i++) {
        if (!options->rows.items[i].disabled) {
            return true;
        }
    }
    return false;
}

static HANDLER(open_choice) {
    const GatheredOptions *options = &game->scratch.options;
    if (options->rows.count == 0) {
        game->stage.dialog.answer_cursor = 0;
        script_wait_for(game, WAIT_NOTHING, NO_ANSWER);
        return true;
    }
    Value given = arguments[OPEN_GIVEN];
    if (!has_way_out(options) && !GIVEN(given, OPEN_ON_CANCEL)) {
        vm_fail(&game->vm, "no-enabled-option",
                "no option of this choice is enabled, so it could never be closed");
        return vm_cure(&game->vm, "add one that always is, such as `option: Back`");
    }
    Point at = arguments[OPEN_AT].pair;
    // Not in the row, since `columns: len(bag)` is no fault when the bag is empty.
    if (!require_position(game, "at", at.x) || !require_position(game, "at", at.y) ||
        !require_int(game, "columns", arguments[OPEN_COLUMNS].integer, 1, CHOICE_MAX_COLUMNS) ||
        !require_int(game, "cursor", arguments[OPEN_CURSOR].integer, 0, CHOICE_MAX_ROWS)) {
        return false;
    }
    Anchor anchor = (Anchor)arguments[OPEN_ANCHOR].integer;
    Choice choice = {
        .rows = options->rows.items,
        .row_count = options->rows.count,
        .cursor = (int32_t)arguments[OPEN_CURSOR].integer,
        .can_cancel = options->can_cancel || GIVEN(given, OPEN_ON_CANCEL),
        .cancel_answer = options->can_cancel ? options->cancel_answer : NO_ANSWER,
        .columns = (int32_t)arguments[OPEN_COLUMNS].integer,
        .visible_rows = (int32_t)arguments[OPEN_ROWS].integer,
        .width_px = (int32_t)arguments[OPEN_WIDTH].integer,
        .placed = GIVEN(given, OPEN_AT) || GIVEN(given, OPEN_ANCHOR),
        .at_px =
            GIVEN(given, OPEN_AT) ? at : anchor_point(anchor, game->content->settings.screen_px),
        .anchor = anchor,
        .skin = (int32_t)arguments[OPEN_SKIN].integer,
    };
    if (!await_window(game, stage_choose(&game->stage, &choice))) {
        return false;
    }
    notice_choice(game, &choice);
    game_forget_gathered(game);
    return true;
}

static HANDLER(get_answer) {
    result->integer = game_fiber(game)->subject;
    return true;
}

static HANDLER(get_last_cursor) {
    result->integer = game->stage.dialog.answer_cursor;
    return true;
}

const Builtin choice_begin_row = {
    "choice.begin",      BUILTIN_COMMAND,           "Takes the message window for a choice.",
    .run = begin_choice, .flags = CHANGES | SPEAKS,
};

const Builtin choice_option_row = {
    "option",
    BUILTIN_COMMAND,
    "One row of a choice.",
    TAKES(
        {"option", IS_MARKUP, NULL, "Its text."},
        {"detail", IS_MARKUP, OPTIONAL, "Text at its right edge, such as a price."},
        {"help", IS_MARKUP, OPTIONAL, "Text for the message window while the cursor is on it."},
        {"enabled", IS_BOOL, "true", "Whether it can be taken; if not, it is greyed."},
        {"cancel", IS_BOOL, "false", "Whether the `cancel` button takes it."},
        {"adjust", IS_BOOL, "false", "Whether `left` and `right` take it too: see `answer.step`."},
        {"hidden", IS_BOOL, "false", "Whether it has no row, so that only `cancel` can take it."},
        {"answer", IS_INT}),
    .run = add_option,
    .flags = CHANGES,
};

const Builtin choice_open_row = {
    "choice",
    BUILTIN_COMMAND,
    "Has the player take one of a list of options, and runs its `do`.",
    TAKES({"choice", IS_OPTIONS, NULL, "The options."},
          {"at", IS_PAIR, OPTIONAL, "Where the window's anchor is on the screen, in pixels."},
          {"anchor", IS_NAME, OPTIONAL, "The point of the window that is at `at`.", &anchor_domain},
          {"width", IS_INT, "0", "In pixels; 0 fits the options.", FROM_TO(0, PICTURE_MAX_PX)},
          {"rows", IS_INT, "0", "How many lines show at once; 0 is as many as fit.",
           FROM_TO(0, CHOICE_MAX_ROWS)},
          {"columns", IS_INT, "1", "How many options stand side by side."},
          {"cursor", IS_INT, "0", "The row on which the cursor starts, or else the last."},
          {"remember", IS_SPECIAL, OPTIONAL,
           "An int variable: the cursor starts at it, and it is set to where the cursor is left."},
          {"on_cancel", IS_SCRIPT, OPTIONAL,
           "Runs if the `cancel` button closes the window, or if there is no option to show."},
          SKIN_PARAMETER),
    .run = open_choice,
    .flags = CHANGES | WAITS | WANTS_GIVEN,
};

const Builtin choice_cursor_row = {
    "choice.cursor",  BUILTIN_VALUE,          "Where the cursor was left.",
    .result = IS_INT, .run = get_last_cursor,
};

const Builtin choice_answer_row = {
    "choice.answer",  BUILTIN_VALUE,     "The option that was taken.",
    .result = IS_INT, .run = get_answer,
};
