// Saving and loading, and what a menu shows of a slot.
#include "script/commands/handler.h"
#include "script/game/values.h"

static bool request(Game *game, SlotAction action, Value slot, const char *summary) {
    slots_request(game, action, (int32_t)slot.integer, summary);
    script_wait_frames(game, 1);
    return true;
}

static HANDLER(save) {
    const Text *summary = arguments[1].text;
    if (summary && summary->length > SUMMARY_MAX_BYTES) {
        vm_fail(&game->vm, "text-too-long", "this `summary` passes the limit of 4,096 bytes");
        return vm_cure(&game->vm, "it is only for a menu to show: the save holds every variable");
    }
    return request(game, SLOT_SAVE, arguments[0], summary ? summary->bytes : "");
}

static HANDLER(load) {
    return request(game, SLOT_LOAD, arguments[0], "");
}

static HANDLER(delete_save) {
    return request(game, SLOT_DELETE, arguments[0], "");
}

static HANDLER(get_just_loaded) {
    result->integer = game->slots.just_loaded;
    return true;
}

static HANDLER(get_save_failed) {
    result->integer = game->slots.error != NULL;
    return true;
}

static HANDLER(get_save_error) {
    return give_text(game, game->slots.error ? game->slots.error : "", result);
}

typedef enum { ASK_WHOLE, ASK_DAMAGED, ASK_PLACE, ASK_SECONDS, ASK_SUMMARY } Question;

static HANDLER(ask_about_slot) {
    const SlotInfo *info = slot_info(game, (int32_t)arguments[0].integer);
    switch ((Question)arguments[1].integer) {
    case ASK_WHOLE:
        result->integer = info->is_whole;
        break;
    case ASK_DAMAGED:
        result->integer = info->is_damaged;
        break;
    case ASK_SECONDS:
        result->integer = info->seconds;
        break;
    case ASK_PLACE:
        return give_text(game, game_translated(game, info->place), result);
    case ASK_SUMMARY:
        return give_text(game, info->summary, result);
    }
    return true;
}

#define A_SLOT(name) \
    { name, IS_INT, NULL, "A slot.", FROM_TO(0, SLOT_COUNT - 1) }

static const Parameter one_slot[] = {A_SLOT("slot")};

#define QUESTION_ROW(name, question, form, doc)                                                    \
    {                                                                                              \
        name, BUILTIN_FUNCTION, doc, TAKES_ALL(one_slot),                                          \
            .result = (form), .run = ask_about_slot, .flags = WANTS_VARIANT, .variant = (question) \
    }

static const Builtin rows[] = {
    {"save", BUILTIN_COMMAND,
     "Saves the whole game when the frame ends. The script goes on in the next frame, and also "
     "from here whenever the slot is loaded.",
     TAKES(A_SLOT("save"),
           {"summary", IS_TEXT, OPTIONAL, "A line for a menu to show: see `save_summary`."}),
     .run = save, .flags = WAITS},
    {"load", BUILTIN_COMMAND,
     "Replaces the whole game with a save when the frame ends. If it cannot, nothing changes and "
     "the script goes on in the next frame.",
     TAKES(A_SLOT("load")), .run = load, .flags = WAITS},
    {"delete_save", BUILTIN_COMMAND,
     "Empties a slot when the frame ends. The script goes on in the next frame.",
     TAKES(A_SLOT("delete_save")), .run = delete_save, .flags = WAITS},

    {"just_loaded", BUILTIN_VALUE, "Whether this is the first frame after a load.",
     .result = IS_BOOL, .run = get_just_loaded},
    {"save_failed", BUILTIN_VALUE, "Whether the last `save`, `load` or `delete_save` failed.",
     .result = IS_BOOL, .run = get_save_failed},
    {"save_error", BUILTIN_VALUE, "Why it failed, in English; otherwise empty.", .result = IS_TEXT,
     .run = get_save_error},

    QUESTION_ROW("has_save", ASK_WHOLE, IS_BOOL, "Whether a slot holds a whole save of this game."),
    QUESTION_ROW("save_damaged", ASK_DAMAGED, IS_BOOL,
                 "Whether a slot holds something else: a damaged, foreign or newer save."),
    QUESTION_ROW("save_place", ASK_PLACE, IS_TEXT,
                 "The `title`, or else the name, of the map on which a slot was saved."),
    QUESTION_ROW("save_seconds", ASK_SECONDS, IS_INT, "How long a slot's game had been played."),
    QUESTION_ROW("save_summary", ASK_SUMMARY, IS_TEXT, "The `summary` that a slot was saved with."),
};

const Family save_family = FAMILY("Saves", rows);
