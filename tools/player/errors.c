// Telling a player of run-time errors. It only reads the game, and takes none of its input.
#include "script/content/language_codes.h"
#include "tools/debug/log.h"
#include "tools/host/tool_language.h"
#include "tools/player/banner.h"
#include "tools/player/parts.h"

// A notice cannot be dismissed for NOTICE_LEAST_SECONDS, so that hurried presses do not hide it. A
// repeating error brings it back only every NOTICE_REPEAT_SECONDS.
enum { NOTICE_LEAST_SECONDS = 10, NOTICE_REPEAT_SECONDS = 60 };

// The notice follows the game's language, if Wolfling has a catalogue for it. Otherwise it follows
// the system's, unless the game has that one too and the player has passed it over.
static const char *language_of_notice(const Game *game) {
    const NameTable *languages = &game->content->translations.languages;
    const char *played = languages->names.items[game->preferences.language];
    bool has_catalog = language_nearest(tool_languages(), played) > 0;
    bool is_chosen = language_nearest(languages, tool_language()) != NOT_FOUND;
    return has_catalog || is_chosen ? played : tool_language();
}

static void add_notice_text(const Player *player, Buffer *text) {
    const char *code = language_of_notice(player->game);
    const ErrorLog *log = &player->error_log;
    Buffer folder = {0};
    buffer_format(text, "%s\n", tr_to(code, "An error occurred in the game."));
    if (log->is_on_disk && disk_real_path(player->store.folder, &folder) == DISK_OK) {
        if (log->replay.length > 0) {
            buffer_format(text, tr_to(code, "Please send its author %s and %s, from this folder:"),
                          ERROR_LOG_NAME, ERROR_REPLAY_NAME);
        } else {
            buffer_format(text, tr_to(code, "Please send its author %s, from this folder:"),
                          ERROR_LOG_NAME);
        }
        buffer_format(text, "\n%s\n", folder.bytes);
    }
    buffer_free(&folder);
}

static bool notice_is_older_than(const Player *player, int64_t seconds) {
    return player->frames_run - player->notice_frame >=
           seconds * player->game->content->settings.frames_per_second;
}

// The replay of an earlier error stays if the play so far cannot be repeated, or is too long.
static void update_replay(Player *player) {
    const InputLog *log = &player->input_log;
    if (player->is_unrepeatable || log->lacks_stored || !input_log_has_start(log)) {
        return;
    }
    Buffer text = {0};
    input_log_format(log, &player->game->content->buttons, &text);
    if (text.length > ERROR_REPLAY_MAX_BYTES) {
        buffer_free(&text);
    } else {
        buffer_free(&player->error_log.replay);
        player->error_log.replay = text;
    }
}

// `detail` is added to the notice.
static void tell_of(Player *player, const Diagnostics *problems, const char *detail) {
    const Game *game = player->game;
    ErrorLog *log = &player->error_log;
    if (player->debugger || problems->listed[SEVERITY_ERROR] == 0) {
        return;
    }
    if (error_log_add(log, game, problems, player->store.folder)) {
        update_replay(player);
        error_log_write(log, &player->store, player->options.input);
    } else if (!game->has_ended && !notice_is_older_than(player, NOTICE_REPEAT_SECONDS)) {
        return;
    }
    player->notice_frame = player->frames_run;
    if (player->options.on_error) {
        player->options.on_error(buffer_text(&log->text), buffer_text(&log->replay));
    } else if (game->has_ended) {
        add_notice_text(player, &player->failure);
        buffer_add_byte(&player->failure, '\n');
    } else {
        buffer_truncate(&player->notice, 0);
        add_notice_text(player, &player->notice);
        buffer_add_text(&player->notice, detail);
    }
}

void player_tell_of_errors(Player *player) {
    tell_of(player, &player->game->output.problems, "");
}

// The notice names the file, since a player can often mend this by unpacking the game again.
void player_tell_of_failed_assets(Player *player) {
    Diagnostics problems = asset_cache_take_problems(player->assets);
    if (problems.list.count > 0) {
        Buffer detail = {0};
        span_format(problems.list.items[0].span, &detail);
        buffer_format(&detail, ": %s\n", problems.list.items[0].message);
        project_print_problems(&player->project, &problems);
        tell_of(player, &problems, detail.bytes);
        if (player->debugger) {
            debugger_log_problems(player->debugger, &problems);
        }
        player->has_failed_assets |= !player->debugger; // An author's reload may mend it.
        player->needs_drawing = true;
        buffer_free(&detail);
    }
    diag_free(&problems);
}

void player_dismiss_notice(Player *player, Input input) {
    bool is_pressed = (input.held & ~player->held_before) != 0;
    player->held_before = input.held;
    if (player->debugger || (is_pressed && notice_is_older_than(player, NOTICE_LEAST_SECONDS))) {
        buffer_truncate(&player->notice, 0);
    }
}

void player_draw_notice(Player *player) {
    if (player->notice.length > 0 && !player->debugger) {
        banner_draw(&player->draws, player->game->content->settings.screen_px,
                    player->notice.bytes);
    }
}
