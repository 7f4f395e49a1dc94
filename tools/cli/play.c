// wolfling play
#include "tools/cli/commands.h"
#include "tools/player/launch.h"

static Status play(const Call *call) {
    PlayerOptions options = player_options_of(call, call->operands.items[0]);
    options.debug = true;
    Buffer failure = {0};
    Status status = player_launch(options, &failure);
    buffer_free(&failure); // It is in the terminal already.
    return status;
}

const Command play_command = {
    .name = "play",
    .operands = "GAME",
    .summary = "Play a game in a window, as `wolfling-player --debug` does.",
    .least_operands = 1,
    .most_operands = 1,
    .options = player_options + 1,
    .run = play,
};
