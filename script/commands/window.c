// The open window, as other scripts see and steer it. A library makes the reader's tools of these.
#include "engine/stage/markup.h"
#include "engine/text/tr.h"
#include "script/commands/handler.h"
#include "script/commands/ranges.h"
#include "script/game/values.h"

#include <string.h>

static const Domain window_domain = {TR_LATER("kind of window"), .words = dialog_names};

static HANDLER(get_kind) {
    return give_text(game, dialog_names[game->stage.dialog.open], result);
}

static HANDLER(get_cursor) {
    result->integer = game->stage.dialog.choice.asked.cursor;
    return true;
}

static HANDLER(get_columns) {
    result->integer = game->stage.dialog.choice.asked.columns;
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

// Games store these, so the hash can never change.
static HANDLER(get_id) {
    const Dialog *dialog = &game->stage.dialog;
    const char *text = dialog->open == DIALOG_MESSAGE ? dialog->message.said.text : NULL;
    result->integer = text ? (int64_t)(hash_bytes(HASH_START, text, strlen(text)) >> 24) + 1 : 0;
    return true;
}

static bool *switch_at(Game *game, Value offset) {
    return (bool *)((char *)&game->stage + offset.integer);
}

static HANDLER(get_switch) {
    result->integer = *switch_at(game, arguments[0]);
    return true;
}

static HANDLER(set_switch) {
    *switch_at(game, arguments[1]) = arguments[0].integer != 0;
    return true;
}

static HANDLER(get_speed) {
    result->integer = game->stage.reading.speed_percent;
    return true;
}

static HANDLER(set_speed) {
    game->stage.reading.speed_percent = (int32_t)arguments[0].integer;
    return true;
}

enum { BACKLOG_TEXTS, BACKLOG_SPEAKERS };

static HANDLER(get_backlog) {
    const Backlog *backlog = &game->stage.backlog;
    result->list = list_new(&game->vm.heap, true, backlog->count);
    size_t offset = 0;
    for (int32_t i = 0; result->list && i < backlog->count; i++) {
        BacklogLine line = backlog_next(backlog, &offset);
        if (!give_text(game, arguments[0].integer == BACKLOG_TEXTS ? line.text : line.speaker,
                       &result->list->items[i])) {
            heap_release(&game->vm.heap, result->object);
            return false;
        }
        result->list->count++;
    }
    return pay_for_result(game, result);
}

#define SWITCH_ROW(name, member, doc)                                                  \
    name, BUILTIN_VALUE, doc, .result = IS_BOOL, .run = get_switch, .set = set_switch, \
                              .flags = WANTS_VARIANT, .variant = offsetof(Stage, member)

static const Builtin rows[] = {
    {"window.kind", BUILTIN_VALUE, "What is open: `message`, `choice`, `name`, `number` or `none`.",
     .result = IS_NAME, .result_domain = &window_domain, .run = get_kind},
    {"window.cursor", BUILTIN_VALUE, "The option that the open choice's cursor is on, from 0.",
     .result = IS_INT, .run = get_cursor},
    {"window.columns", BUILTIN_VALUE, "How many columns the open choice has; 0 if none is open.",
     .result = IS_INT, .run = get_columns},
    {"find_option", BUILTIN_FUNCTION,
     "Which option of the open choice reads so, without its markup; or -1.",
     TAKES({"text", IS_TEXT}), .result = IS_INT, .run = find_option},
    {"window.id", BUILTIN_VALUE,
     "A number that stands for the open message's text, in every play; 0 if none is open.",
     .result = IS_INT, .run = get_id},
    {"window.speed", BUILTIN_VALUE,
     "How fast messages are typed, in percent of the skin's `speed`; 0 shows each page at once.",
     .result = IS_INT, .run = get_speed, .set = set_speed, FROM_TO(0, READING_MAX_PERCENT)},
    {SWITCH_ROW("window.auto", reading.is_automatic,
                "Whether pages turn by themselves, after time enough to read them.")},
    {SWITCH_ROW("window.skip", dialog.message.is_skipped,
                "Whether the open message hurries through its pages. Each starts with false.")},
    {SWITCH_ROW("window.hidden", dialog.is_hidden,
                "Whether the open window is put aside: it is not drawn, and takes no presses.")},
    {SWITCH_ROW("window.pauses", reading.pauses_world,
                "Whether actors and other scripts stand still while a window is open.")},
    {"window.backlog", BUILTIN_VALUE, "The latest messages, oldest first, with their markup.",
     .result = IS_TEXTS, .run = get_backlog, .flags = WANTS_VARIANT, .variant = BACKLOG_TEXTS},
    {"window.speakers", BUILTIN_VALUE, "The speaker of each of `window.backlog`, or \"\".",
     .result = IS_TEXTS, .run = get_backlog, .flags = WANTS_VARIANT, .variant = BACKLOG_SPEAKERS},
};

const Family window_family = FAMILY("The open window", rows);
