// Commands for the game as a whole.
#include "script/commands/builtin.h"

// Lines pile up until the frame ends, so each counts as this much work besides its length.
enum { WORK_PER_LOG_LINE = 9 };

static HANDLER(log_line) {
    const Text *text = arguments[0].text;
    game->vm.work_left -= WORK_PER_LOG_LINE + text->length / 4;
    if (!vm_spend_copies(&game->vm)) {
        return false;
    }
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

static const Builtin rows[] = {
    {"log", BUILTIN_COMMAND, "Writes one line to standard output and to the watch window.",
     TAKES({"log", IS_TEXT, NULL, "The text."}), .run = log_line},
    {"restart", BUILTIN_COMMAND, "Starts a new game when the frame ends.", .run = restart},
    {"quit", BUILTIN_COMMAND, "Ends the game when the frame ends.", .run = quit},
};

const Family game_family = FAMILY("The game", rows);
