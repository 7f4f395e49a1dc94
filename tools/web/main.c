// The player in a browser. It takes the command line of wolfling-player, but the page owns the
// loop.
#include "engine/sdl/typeface.h"
#include "engine/system/disk.h"
#include "tools/host/console.h"
#include "tools/host/tool_language.h"
#include "tools/player/launch.h"
#include "tools/web/page.h"
#include "tools/web/touch.h"

Bytes outline_font_file;

static Player player;
static bool is_playing;
static bool page_is_fullscreen;

static void end_play(void) {
    is_playing = false;
    console_finish(player_close(&player));
    page_end(buffer_text(&player.failure));
}

bool web_tick(void) {
    if (is_playing && !player_tick(&player, clock_nanoseconds())) {
        end_play();
    }
    if (is_playing && player.is_fullscreen != page_is_fullscreen) {
        page_is_fullscreen = player.is_fullscreen;
        page_set_fullscreen(page_is_fullscreen);
    }
    if (is_playing) {
        page_set_caret(player.caret_px.x, player.caret_px.y, player.caret_px.height);
    }
    return is_playing;
}

void web_start_sound(void) {
    if (is_playing && !player.speaker && player.game->content->sounds.sounds.count > 0) {
        Buffer why = {0};
        player.speaker = speaker_open(asset_cache_sound_loader(player.assets), &why);
        buffer_free(&why);
    }
}

void web_set_key(int32_t key, bool is_down) {
    if (!is_playing) {
        return;
    }
    const Controls *controls = &player.game->preferences.controls;
    if (is_down) {
        KeyUse use = {&controls->bindings, controls->is_listening};
        key_state_press(&player.devices.keys, (KeyCode)key, use);
    } else {
        key_state_release(&player.devices.keys, (KeyCode)key);
    }
}

void web_type(const char *text, bool is_composing) {
    if (is_playing && is_composing) {
        typing_compose(&player.devices.typing, text);
    } else if (is_playing) {
        typing_add_text(&player.devices.typing, &player.devices.keys, text);
    }
}

void web_note_fullscreen(bool is_fullscreen) {
    page_is_fullscreen = is_fullscreen;
    if (is_playing && player.is_fullscreen != is_fullscreen) {
        player.is_fullscreen = is_fullscreen;
        player.devices.keys.next.window = is_fullscreen ? WINDOW_FULL : WINDOW_NORMAL;
    }
}

void web_put_away(void) {
    if (is_playing) {
        always_store(player.game);
    }
}

static uint32_t ask_key_character(KeyCode key) {
    return page_key_character(key_code_names[key]);
}

// The page has put the pack's part of the outline font beside the game.
static void load_font(void) {
    static Buffer font;
    if (disk_read("font.ttf", FILE_MAX_BYTES, &font) == DISK_OK) {
        outline_font_file = (Bytes){font.bytes, font.length};
    }
}

static Status start_play(const Call *call) {
    load_font();
    PlayerOptions options = player_options_of(call, call->operands.items[0]);
    options.is_in_page = true;
    options.on_error = page_tell_of_error;
    options.on_stored = page_keep;
    options.key_character = ask_key_character;
    is_playing = player_open(&player, options);
    if (is_playing) {
        const Content *content = player.game->content;
        page_start(content->settings.screen_px.x, content->settings.screen_px.y);
        touch_offer_keys(&player.game->preferences.controls.bindings, &content->buttons);
    } else {
        end_play();
    }
    return player.status;
}

static const Command command = {
    .name = "wolfling-player",
    .operands = "GAME",
    .summary = PLAYER_SUMMARY,
    .least_operands = 1,
    .most_operands = 1,
    .options = player_options,
    .run = start_play,
};

int main(int argc, char **argv) {
    tool_language_choose();
    return (int)command_run(&command, command.name, process_start(argc, argv));
}
