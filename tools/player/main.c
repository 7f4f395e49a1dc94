// wolfling-player: what an author gives to players, beside a game.
#include "engine/text/tr.h"
#include "tools/host/console.h"
#include "tools/host/home.h"
#include "tools/host/tool_language.h"
#include "tools/player/launch.h"

static const char program[] = "wolfling-player";

static bool find_game_beside_program(Buffer *path, Buffer *failure) {
    Buffer folder = {0};
    home_add_folder(&folder);
    buffer_format(path, "%sgame/game.yaml", folder.bytes);
    bool is_unpacked = disk_info(path->bytes).kind == DISK_FILE;
    buffer_truncate(path, folder.length);
    buffer_add_text(path, "game.zip");
    // A folder `game` that lacks its game.yaml may hold only what `pack --add` put beside the zip.
    bool is_zip = !is_unpacked && disk_info(path->bytes).kind == DISK_FILE;
    if (!is_zip) {
        buffer_truncate(path, folder.length + SDL_strlen("game"));
    }
    bool is_found = disk_info(path->bytes).kind == (is_zip ? DISK_FILE : DISK_FOLDER);
    if (!is_found) {
        buffer_format(
            failure,
            tr("there is no game to play: put the folder `game` or the file `game.zip` in "
               "%s, or name one, as in `%s my-game`"),
            folder.bytes, program);
    }
    buffer_free(&folder);
    return is_found;
}

// Whether to show a failure in a message box. Nobody would close one in a run that ends by itself,
// and an author who is debugging from a terminal has the message there already.
static bool is_attended(const Call *call) {
    static const char *const unseen[] = {"dummy", "offscreen", NULL};
    const char *driver = SDL_getenv("SDL_VIDEODRIVER");
    bool is_at_terminal = call_find(call, "--debug") && stream_is_terminal(stderr);
    return !is_at_terminal && !call_find(call, "--frames") &&
           !(driver && word_find(unseen, driver) != NOT_FOUND);
}

static Status play(const Call *call) {
    Buffer found = {0};
    Buffer failure = {0};
    Status status = STATUS_OK;
    if (call->operands.count > 0) {
        status = player_launch(player_options_of(call, call->operands.items[0]), &failure);
    } else if (find_game_beside_program(&found, &failure)) {
        status = player_launch(player_options_of(call, found.bytes), &failure);
    } else {
        status = refuse_call(program, NULL, "%s", failure.bytes);
    }
    if (failure.length > 0 && is_attended(call)) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, tr("The game cannot be played"),
                                 failure.bytes, NULL);
    }
    buffer_free(&failure);
    buffer_free(&found);
    return status;
}

static const Command command = {
    .name = program,
    .operands = "[GAME]",
    .summary = PLAYER_SUMMARY,
    .most_operands = 1,
    .options = player_options,
    .run = play,
};

int main(int argc, char **argv) {
    tool_language_choose();
    return console_finish(command_run(&command, program, process_start(argc, argv)));
}
