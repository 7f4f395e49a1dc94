// wolfling play and wolfling edit. Each hands over to the player's own program: loading the sound
// libraries would otherwise double the time that every other command takes to start.
#include "engine/system/disk.h"
#include "tools/cli/commands.h"
#include "tools/host/console.h"
#include "tools/host/home.h"
#include "tools/player/options.h"

static Status hand_over(const Call *call, const char *mode) {
    Buffer player = {0};
    home_add_player(&player);

    ARRAY(const char *) words = {0};
    ARRAY_PUSH(&words, player.bytes);
    ARRAY_PUSH(&words, mode);
    if (call->operands.count > 1) {
        ARRAY_PUSH(&words, "--map");
        ARRAY_PUSH(&words, call->operands.items[1]);
    }
    for (int32_t i = 0; i < call->arguments.count; i++) {
        const Argument *argument = &call->arguments.items[i];
        ARRAY_PUSH(&words, argument->option->name);
        if (argument->option->kind != OPTION_FLAG) {
            ARRAY_PUSH(&words, argument->text);
        }
    }
    ARRAY_PUSH(&words, "--");
    ARRAY_PUSH(&words, call->operands.items[0]);
    ARRAY_PUSH(&words, NULL);

    DiskError error = process_become(words.items);
    Status status = console_error("cannot start `%s`: %s", player.bytes, disk_error_text(error));
    ARRAY_FREE(&words);
    buffer_free(&player);
    return status;
}

static Status play(const Call *call) {
    return hand_over(call, "--debug");
}

static Status edit(const Call *call) {
    return hand_over(call, "--edit");
}

const Command edit_command = {
    .name = "edit",
    .operands = "GAME [MAP]",
    .summary = "Draw a game's maps and place its events with the mouse, while it runs.",
    .least_operands = 1,
    .most_operands = 2,
    .options = player_options + PLAYER_MODE_COUNT,
    .run = edit,
};

const Command play_command = {
    .name = "play",
    .operands = "GAME",
    .summary = "Play a game in a window, as `wolfling-player --debug` does.",
    .least_operands = 1,
    .most_operands = 1,
    .options = player_options + PLAYER_MODE_COUNT,
    .run = play,
};
