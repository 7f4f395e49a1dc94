// Commands for the game as a whole.
#include "engine/text/tr.h"
#include "script/commands/handler.h"
#include "script/game/values.h"

// Lines pile up until the frame ends, so a loop that lacks its `wait` must be stopped sooner.
enum { FRAME_MAX_LOG_LINES = 100000, FRAME_MAX_LOG_BYTES = 64 * 1024 * 1024 };

static HANDLER(log_line) {
    const Text *text = arguments[0].text;
    Output *output = &game->output;
    if (output->notices.count >= FRAME_MAX_LOG_LINES ||
        output->log_bytes + text->length > FRAME_MAX_LOG_BYTES) {
        vm_fail(&game->vm, "log-too-long",
                "the log passed its limit of 100,000 lines or 64 MiB in one frame");
        return vm_cure(&game->vm, "if this is in a loop, a `wait` may be missing");
    }
    output->log_bytes += text->length;
    game_notice(game, NOTICE_LOG, text->bytes);
    return true;
}

static HANDLER(restart) {
    game->requests.restart = true;
    return true;
}

static HANDLER(quit) {
    game->requests.quit = true;
    return true;
}

static HANDLER(get_title) {
    return give_text(game, game_translated(game, game->content->settings.title), result);
}

static HANDLER(end_script) {
    script_wait_for(game, WAIT_FOREVER, 0);
    return true;
}

static const Domain outlasts_domain = {TR_LATER("thing to outlast"), .words = outlasts_names};

static HANDLER(outlast) {
    game_fiber(game)->outlasts = (uint8_t)arguments[0].integer;
    game->scheduler.needs_sweep = true;
    return true;
}

static const Builtin rows[] = {
    {"game.title", BUILTIN_VALUE, "The game's `title`, in the player's language.",
     .result = IS_TEXT, .run = get_title},
    {"log", BUILTIN_COMMAND, "Writes one line to standard output and to the watch window.",
     TAKES({"log", IS_TEXT, NULL, "The text."}), .run = log_line},
    {"end_script", BUILTIN_COMMAND, "Ends this script at once, from however deep in its calls.",
     .run = end_script, .flags = CHANGES | WAITS},
    {"outlast", BUILTIN_COMMAND, "Lets this background script go on when it would be ended.",
     TAKES({"outlast", IS_NAME, NULL,
            "`page` for a change of page; `event` also for an event that is erased or has no page.",
            &outlasts_domain}),
     .run = outlast, .flags = CHANGES},
    {"restart", BUILTIN_COMMAND, "Starts a new game when the frame ends.", .run = restart},
    {"quit", BUILTIN_COMMAND, "Ends the game when the frame ends.", .run = quit},
};

const Family game_family = FAMILY("The game", rows);
