// The stored form is text: a line `fullscreen`, and a line `bind BUTTON KEY...` for each button
// that the player has changed, so that the others follow an update of the game.
#include "script/game/controls.h"

#include "script/game/game.h"

#include <string.h>

static const char stored_name[] = "controls.txt";

// Cuts the next word out of `*line`. Gives "" at the end.
static const char *take_word(char **line) {
    static const char spaces[] = " \t\r";
    char *word = *line + strspn(*line, spaces);
    *line = word + strcspn(word, spaces);
    if (**line != '\0') {
        *(*line)++ = '\0';
    }
    return word;
}

// What names no button or key of this version is passed over.
static void read_line(Game *game, char *line) {
    const char *verb = take_word(&line);
    if (strcmp(verb, "fullscreen") == 0) {
        game->preferences.controls.is_fullscreen = true;
    }
    int32_t button = name_table_find(&game->content->buttons, take_word(&line));
    if (strcmp(verb, "bind") == 0 && button != NOT_FOUND) {
        Binding keys = {0};
        while (*line != '\0') {
            binding_add(&keys, key_code_find(take_word(&line)));
        }
        game->preferences.controls.bindings.of[button] = keys;
    }
}

static KeyLayout load_layout(const Storage *storage) {
    Buffer text = {0};
    Buffer why = {0};
    bool is_given = storage && storage->read(storage->context, KEY_LAYOUT_STORED_NAME, &text, &why);
    KeyLayout layout = key_layout_parse(is_given ? buffer_text(&text) : "");
    buffer_free(&text);
    buffer_free(&why);
    return layout;
}

void controls_load(Game *game) {
    const Storage *storage = game->options.storage;
    game->preferences.controls =
        (Controls){.bindings = game->content->bindings, .layout = load_layout(storage)};
    Buffer text = {0};
    Buffer why = {0};
    if (storage && storage->read(storage->context, stored_name, &text, &why)) {
        for (size_t start = 0; start < text.length;) {
            char *line = text.bytes + start;
            size_t length = strcspn(line, "\n");
            line[length] = '\0';
            read_line(game, line);
            start += length + 1;
        }
    }
    buffer_free(&text);
    buffer_free(&why);
}

static bool store_binding(const Game *game, int32_t button, Buffer *why) {
    const Binding *binding = &game->preferences.controls.bindings.of[button];
    Buffer key = {0};
    Buffer line = {0};
    buffer_format(&key, "bind %s", game->content->buttons.names.items[button]);
    buffer_add_text(&line, key.bytes);
    for (int32_t i = 0; i < binding->count; i++) {
        buffer_format(&line, " %s", key_code_names[binding->keys[i]]);
    }
    bool is_usual = bindings_match(binding, &game->content->bindings.of[button]);
    bool succeeded = storage_replace_line(game->options.storage, stored_name, key.bytes,
                                          is_usual ? NULL : line.bytes, why);
    buffer_free(&key);
    buffer_free(&line);
    return succeeded;
}

void controls_store(Game *game) {
    Controls *controls = &game->preferences.controls;
    const Storage *storage = game->options.storage;
    if ((controls->changed_buttons == 0 && !controls->has_changed_window) || !storage) {
        return;
    }
    Buffer why = {0};
    bool succeeded = !controls->has_changed_window ||
                     storage_replace_line(storage, stored_name, "fullscreen",
                                          controls->is_fullscreen ? "fullscreen" : NULL, &why);
    for (int32_t button = 0; succeeded && button < game->content->buttons.names.count; button++) {
        succeeded =
            !(controls->changed_buttons & BUTTON_BIT(button)) || store_binding(game, button, &why);
    }
    if (!succeeded) {
        diag_warning(&game->output.problems, "controls-not-kept", (Span){0},
                     "the player's controls will last only until the game is closed: %s",
                     buffer_text(&why));
    }
    controls->changed_buttons = 0;
    controls->has_changed_window = false;
    buffer_free(&why);
}

void controls_bind(Game *game, int32_t button, Binding keys) {
    Binding *binding = &game->preferences.controls.bindings.of[button];
    game->preferences.controls.changed_buttons |=
        bindings_match(binding, &keys) ? 0 : BUTTON_BIT(button);
    *binding = keys;
}

void controls_set_fullscreen(Game *game, bool is_fullscreen) {
    game->preferences.controls.has_changed_window |=
        game->preferences.controls.is_fullscreen != is_fullscreen;
    game->preferences.controls.is_fullscreen = is_fullscreen;
}

void controls_reset(Game *game) {
    for (int32_t button = 0; button < game->content->buttons.names.count; button++) {
        controls_bind(game, button, game->content->bindings.of[button]);
    }
}

void controls_listen(Game *game, Rebinding rebinding) {
    game->preferences.controls.is_listening = true;
    game->preferences.controls.rebinding = rebinding;
    script_wait_for(game, WAIT_ANSWER, 0);
}

static void bind_heard_key(Game *game, KeyCode key) {
    const Rebinding *rebinding = &game->preferences.controls.rebinding;
    Binding keys = game->preferences.controls.bindings.of[rebinding->button];
    if (rebinding->adds) {
        binding_add(&keys, key);
    } else {
        binding_replace(&keys, &(Binding){1, {key}});
    }
    controls_bind(game, rebinding->button, keys);
}

static void listen_for_key(Game *game, KeyCode key) {
    Controls *controls = &game->preferences.controls;
    const Fiber *speaker = game->scheduler.speaker;
    if (!speaker || speaker->wait != WAIT_ANSWER || stage_is_open(&game->stage)) {
        controls->is_listening = false; // The script that asked has been ended.
        return;
    }
    buttons_take_presses(&game->buttons);
    if (key != NO_KEY) {
        bind_heard_key(game, key);
    }
    int64_t *frames_left = &controls->rebinding.frames_left;
    bool has_timed_out = *frames_left > 0 && --*frames_left == 0;
    controls->is_listening = key == NO_KEY && !has_timed_out;
}

void controls_read(Game *game, Input input) {
    if (input.window != WINDOW_UNCHANGED) {
        controls_set_fullscreen(game, input.window == WINDOW_FULL);
    }
    if (game->preferences.controls.is_listening) {
        listen_for_key(game, input.key);
    }
}

bool controls_dash_is_pressed(const Game *game) {
    ButtonSet pressed = game->buttons.pressed;
    int32_t dash = pressed ? name_table_find(&game->content->buttons, DASH_BUTTON_NAME) : NOT_FOUND;
    return dash != NOT_FOUND && (pressed & BUTTON_BIT(dash)) != 0;
}
