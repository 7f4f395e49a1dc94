// Reads SDL's events: handles the player's own shortcuts, and passes the rest to the game's
// devices.
#include "engine/text/tr.h"
#include "engine/view/view.h"
#include "tools/host/console.h"
#include "tools/host/data_folder.h"
#include "tools/host/screen.h"
#include "tools/player/parts.h"

#include <string.h>

void player_set_fullscreen(Player *player, bool is_fullscreen) {
    if (is_fullscreen != player->is_fullscreen) {
        player->is_fullscreen = is_fullscreen;
        window_toggle_fullscreen(player->window);
    }
}

static void toggle_fullscreen(Player *player) {
    player_set_fullscreen(player, !player->is_fullscreen);
    player->devices.keys.next.window = player->is_fullscreen ? WINDOW_FULL : WINDOW_NORMAL;
}

static bool save_screenshot_in(const Player *player, const char *folder, Buffer *why) {
    Buffer path = {0};
    int number = 0;
    do {
        buffer_truncate(&path, 0);
        buffer_format(&path, "%s/screenshot-%03d.png", folder, ++number);
    } while (disk_info(path.bytes).kind != DISK_NOTHING);

    buffer_truncate(why, 0);
    bool is_saved = screen_save(player->game, player->assets, path.bytes, why);
    if (is_saved) {
        buffer_format(why, tr("Saved %s"), path.bytes);
        console_line(stderr, why->bytes);
    }
    buffer_free(&path);
    return is_saved;
}

// An installed game may be started in a folder that cannot be written to.
static void save_screenshot(const Player *player) {
    Buffer folder = {0};
    Buffer why = {0};
    if (!save_screenshot_in(player, ".", &why) &&
        !(data_folder_find(&player->project, &folder) &&
          save_screenshot_in(player, folder.bytes, &why))) {
        console_error("%s", buffer_text(&why));
    }
    buffer_free(&folder);
    buffer_free(&why);
}

// Returns whether the key was one of the player's own.
static bool answer_shortcut(Player *player, const SDL_KeyboardEvent *key) {
    SDL_Scancode code = key->keysym.scancode;
    bool is_enter = code == SDL_SCANCODE_RETURN || code == SDL_SCANCODE_KP_ENTER;
    if (code == SDL_SCANCODE_F11 || (is_enter && (key->keysym.mod & KMOD_ALT))) {
        toggle_fullscreen(player);
        return true;
    }
    if (code == SDL_SCANCODE_F12) {
        save_screenshot(player);
        return true;
    }
    return false;
}

// The mouse is clamped to the screen, so that a script can use it as an index without a check.
static void move_mouse(Player *player, Point mouse) {
    Point at = window_to_picture(player->window, mouse);
    Point size = window_size_px(player->window);
    player->devices.keys.next.mouse_px =
        (Point){(int32_t)int_clamp(at.x, 0, size.x - 1), (int32_t)int_clamp(at.y, 0, size.y - 1)};
}

static void answer_event(Player *player, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        player->is_closing = true;
        break;
    case SDL_WINDOWEVENT:
        player->is_closing |= event->window.event == SDL_WINDOWEVENT_CLOSE;
        player->needs_drawing = true;
        break;
    case SDL_RENDER_DEVICE_RESET:
        window_forget_art(player->window);
        break;
    case SDL_MOUSEMOTION:
        move_mouse(player, (Point){event->motion.x, event->motion.y});
        break;
    case SDL_MOUSEBUTTONDOWN:
        move_mouse(player, (Point){event->button.x, event->button.y});
        break;
    case SDL_KEYDOWN:
        if (!event->key.repeat && answer_shortcut(player, &event->key)) {
            return;
        }
        break;
    default:
        break;
    }
    const Controls *controls = &player->game->preferences.controls;
    devices_read(&player->devices, event, (KeyUse){&controls->bindings, controls->is_listening});
}

static bool is_watch_key(const SDL_Event *event) {
    return event->type == SDL_KEYDOWN && !event->key.repeat &&
           event->key.keysym.scancode == SDL_SCANCODE_F9;
}

// The watch window's last events may come after it has gone, and a second click on its close button
// must not end the game.
static bool is_of_closed_window(const Player *player, const SDL_Event *event) {
    return event->type == SDL_WINDOWEVENT && event->window.windowID != window_id(player->window);
}

static bool is_asking_name(const Player *player) {
    return player->game->stage.dialog.open == DIALOG_NAME;
}

static void follow_name_entry(Player *player) {
    Devices *devices = &player->devices;
    bool is_typing = is_asking_name(player) && !player->game->preferences.controls.is_listening;
    typing_set(&devices->typing, &devices->keys, window_id(player->window), is_typing);
    Rect caret_px = is_typing ? view_name_caret(&player->game->stage) : (Rect){0};
    if (is_typing && memcmp(&caret_px, &player->caret_px, sizeof caret_px) != 0) {
        window_place_input_method(player->window, caret_px);
    }
    player->caret_px = caret_px;
}

void player_draw_composing(Player *player) {
    const Buffer *composing = &player->devices.typing.composing;
    if (composing->length > 0 && is_asking_name(player)) {
        view_name_composing(&player->draws, &player->game->stage, composing->bytes);
    }
}

void player_read_events(Player *player) {
    follow_name_entry(player);
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (is_watch_key(&event)) {
            player_toggle_watch(player);
        } else if (player->watch && watch_take_event(player->watch, &event)) {
            player->game = debugger_game(player->debugger);
        } else if (!is_of_closed_window(player, &event)) {
            answer_event(player, &event);
        }
    }
}
