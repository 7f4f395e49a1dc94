// The panel in an SDL window: SDL's events in, the picture out.
#include "tools/watch/watch.h"

#include "engine/containers/memory.h"
#include "engine/system/disk.h"
#include "tools/debug/history.h"
#include "tools/watch/overlay.h"
#include "tools/watch/panel.h"
#include "tools/watch/placing.h"

enum {
    WIDTH_PX = 820,
    HEIGHT_PX = 600,
    EDITOR_WIDTH_PX = 1240,
    EDITOR_HEIGHT_PX = 860,
    MIN_WIDTH_PX = 380,
    MIN_HEIGHT_PX = 320,
    WHEEL_PX = 3 * ROW_PX,

    // Values need not be redrawn as often as the game, but what follows the mouse does.
    IDLE_REDRAW_MS = 50,
    BUSY_REDRAW_MS = 12,

    HISTORY_SEARCH_MS = 4, // The time for searching a history in each turn of the loop.
};

struct Watch {
    Panel panel;
    Window *window;
    Window *game_window;
    AssetCache *assets;
    int32_t scale;
    int64_t drawn_ns;
    bool was_touched; // It has had an event since it was drawn.
    char shortcut;    // The key just pressed with Ctrl, which X11 may also type; or 0.
    bool is_dismissed;
};

static SDL_Window *sdl_window(const Window *window) {
    return SDL_GetWindowFromID(window_id(window));
}

static void give_focus(const Window *window) {
    SDL_RaiseWindow(sdl_window(window));
    SDL_SetWindowInputFocus(sdl_window(window)); // Raising is not enough on a bare X server.
}

static Buffer title_of(const Debugger *debugger) {
    Buffer title = {0};
    buffer_format(&title, tr("Watch: %s"), debugger_game(debugger)->content->settings.title);
    return title;
}

static void transfer_size(Archive *archive, Point *size_px) {
    enum { MOST_PX = 16384 };
    static const Field fields[] = {
        {FIELD("width", Point, x), FIELD_INT, 1, MOST_PX},
        {FIELD("height", Point, y), FIELD_INT, 1, MOST_PX},
    };
    archive_fields(archive, fields, COUNT_OF(fields), size_px, &(Point){0});
}

// Returns the size that the author gave the window, or 0, 0.
static Point recall(Watch *watch, const Buffer *memory) {
    Point size_px = {0};
    if (memory->length > 0) {
        Archive *archive = archive_new_reader((Links){0}, memory->bytes, memory->length);
        transfer_size(archive, &size_px);
        panel_transfer(archive, &watch->panel);
        archive_free(archive);
    }
    return size_px;
}

static void remember(Watch *watch, Buffer *memory) {
    Archive *archive = archive_new_writer((Links){0});
    Point size_px = window_size_px(watch->window);
    transfer_size(archive, &size_px);
    panel_transfer(archive, &watch->panel);
    buffer_truncate(memory, 0);
    archive_finish(archive, memory);
    archive_free(archive);
}

Watch *watch_open(Debugger *debugger, Window *game_window, bool may_shrink_game,
                  const char *edited_map, const Buffer *memory, Buffer *why) {
    SDL_Window *game = sdl_window(game_window);
    const Settings *settings = &debugger_game(debugger)->content->settings;
    Buffer title = title_of(debugger);
    Point size_px =
        edited_map ? (Point){EDITOR_WIDTH_PX, EDITOR_HEIGHT_PX} : (Point){WIDTH_PX, HEIGHT_PX};
    WindowOptions options = {title.bytes, size_px, placing_scale(game), .fills = true,
                             .assets = asset_cache_new()};
    Window *window = window_open(&options, why);
    buffer_free(&title);
    if (!window) {
        asset_cache_free(options.assets);
        return NULL;
    }
    SDL_SetWindowMinimumSize(sdl_window(window), MIN_WIDTH_PX * options.scale,
                             MIN_HEIGHT_PX * options.scale);

    // Authors switch between the two windows all the time, so the click that focuses one must also
    // act.
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");

    Watch *watch = memory_new(1, sizeof *watch);
    *watch = (Watch){.window = window,
                     .game_window = game_window,
                     .assets = options.assets,
                     .scale = options.scale};
    panel_init(&watch->panel, debugger);
    Point recalled_px = recall(watch, memory);
    if (edited_map) {
        editor_open_map(&watch->panel.map.editor, edited_map);
        panel_turn_to(&watch->panel, PAGE_MAP);
        recalled_px = recalled_px.x > WIDTH_PX ? recalled_px : (Point){0}; // A map needs room.
    }
    place_side_by_side(game, may_shrink_game ? settings->screen_px : (Point){0}, sdl_window(window),
                       recalled_px);
    give_focus(edited_map ? window : game_window);
    return watch;
}

void watch_close(Watch *watch, Buffer *memory) {
    if (!watch) {
        return;
    }
    remember(watch, memory);
    SDL_StopTextInput();
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "0");
    window_close(watch->window);
    asset_cache_free(watch->assets);
    panel_free(&watch->panel);
    free(watch);
}

bool watch_is_dismissed(const Watch *watch) {
    return watch->is_dismissed;
}

static void feed(Watch *watch, UiEvent event) {
    panel_pass(&watch->panel, window_size_px(watch->window), event);
    watch->was_touched = true;
    if (watch->panel.wants_game_focus) {
        watch->panel.wants_game_focus = false;
        give_focus(watch->game_window);
    }
}

static int32_t key_of(SDL_Keysym key) {
    static const struct {
        SDL_Keycode sdl;
        int32_t key;
    } named[] = {
        {SDLK_UP, UI_UP},
        {SDLK_DOWN, UI_DOWN},
        {SDLK_LEFT, UI_LEFT},
        {SDLK_RIGHT, UI_RIGHT},
        {SDLK_HOME, UI_HOME},
        {SDLK_END, UI_END},
        {SDLK_PAGEUP, UI_PAGE_UP},
        {SDLK_PAGEDOWN, UI_PAGE_DOWN},
        {SDLK_RETURN, UI_ENTER},
        {SDLK_KP_ENTER, UI_ENTER},
        {SDLK_ESCAPE, UI_ESCAPE},
        {SDLK_TAB, UI_TAB},
        {SDLK_BACKSPACE, UI_BACKSPACE},
        {SDLK_DELETE, UI_DELETE},
    };
    int32_t code = key.sym < UI_UP ? key.sym : 0;
    if (key.sym >= SDLK_F1 && key.sym <= SDLK_F12) {
        code = UI_F1 + (key.sym - SDLK_F1);
    }
    for (size_t i = 0; i < COUNT_OF(named); i++) {
        code = named[i].sdl == key.sym ? named[i].key : code;
    }
    if (key.mod & KMOD_ALT) { // Keys with Alt belong to the desktop, or type a character.
        return 0;
    }
    // Windows reports AltGr as Ctrl with Alt.
    bool has_ctrl = (key.mod & (KMOD_CTRL | KMOD_GUI)) && !(key.mod & KMOD_ALT);
    return code | (has_ctrl ? UI_CTRL : 0) | (key.mod & KMOD_SHIFT ? UI_SHIFT : 0);
}

static void answer_key(Watch *watch, const SDL_KeyboardEvent *event) {
    int32_t key = key_of(event->keysym);
    bool is_for_once = key == UI_F(2) || key == UI_F(5) || key == UI_F(10);
    watch->shortcut = key & UI_CTRL ? (char)(key & 0x7f) : '\0';
    if (key == (UI_CTRL | 'v') && watch->panel.ui.caret.height > 0) { // A field has the focus.
        char *text = SDL_GetClipboardText();
        feed(watch, (UiEvent){UI_TEXT, .text = text});
        SDL_free(text);
    } else if (!(event->repeat && is_for_once)) {
        feed(watch, (UiEvent){UI_KEY, .key = key});
    }
}

static void answer_window_event(Watch *watch, SDL_WindowEventID what) {
    Ui *ui = &watch->panel.ui;
    if (what == SDL_WINDOWEVENT_CLOSE) {
        watch->is_dismissed = true;
    } else if (what == SDL_WINDOWEVENT_LEAVE && !ui->dragged) {
        ui->mouse = (Point){-1, -1};
    } else if (what == SDL_WINDOWEVENT_FOCUS_GAINED) {
        ui->has_keyboard = true;
        SDL_StartTextInput();
    } else if (what == SDL_WINDOWEVENT_FOCUS_LOST) {
        ui->has_keyboard = false;
        SDL_StopTextInput(); // Or an input method would swallow the game's keys.
        feed(watch, (UiEvent){UI_COMPOSE, .text = ""});
    }
}

static UiEvent button_event(const SDL_MouseButtonEvent *event) {
    if (event->state != SDL_PRESSED) {
        return (UiEvent){UI_RELEASE};
    }
    return event->button == SDL_BUTTON_LEFT
               ? (UiEvent){UI_PRESS, .clicks = event->clicks}
               : (UiEvent){UI_OTHER_PRESS, event->button == SDL_BUTTON_RIGHT ? UI_RIGHT : 0};
}

static void answer_own_event(Watch *watch, const SDL_Event *event) {
    Ui *ui = &watch->panel.ui;
    watch->was_touched = true;
    switch (event->type) {
    case SDL_WINDOWEVENT:
        answer_window_event(watch, event->window.event);
        break;
    case SDL_MOUSEMOTION:
        ui->mouse = window_to_picture(watch->window, (Point){event->motion.x, event->motion.y});
        if (ui->dragged == &watch->panel.map.drag) { // A stroke must miss no corner.
            feed(watch, (UiEvent){UI_MOVE});
        }
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        ui->mouse = window_to_picture(watch->window, (Point){event->button.x, event->button.y});
        feed(watch, button_event(&event->button));
        break;
    case SDL_MOUSEWHEEL:
        feed(watch, (UiEvent){UI_WHEEL, .wheel_px = (int32_t)(-event->wheel.preciseY * WHEEL_PX)});
        break;
    case SDL_KEYDOWN:
        answer_key(watch, &event->key);
        break;
    case SDL_TEXTINPUT:
        if (event->text.text[0] != watch->shortcut) {
            feed(watch, (UiEvent){UI_TEXT, .text = event->text.text});
        }
        watch->shortcut = '\0';
        break;
    case SDL_TEXTEDITING:
        feed(watch, (UiEvent){UI_COMPOSE, .text = event->edit.text});
        break;
    default:
        break;
    }
}

static bool take_game_key(Watch *watch, const SDL_KeyboardEvent *event) {
    int32_t number = event->keysym.sym - SDLK_F1 + 1;
    if (event->keysym.sym < SDLK_F1 || event->keysym.sym > SDLK_F10) {
        return false;
    }
    const Controls *controls = &debugger_game(watch->panel.debugger)->preferences.controls;
    KeyCode key = key_code_find(ui_format(&watch->panel.ui, "f%d", number));
    if (controls->is_listening || bindings_buttons_of(&controls->bindings, key) != 0) {
        return false;
    }
    answer_key(watch, event);
    return true;
}

static bool take_game_click(Watch *watch, const SDL_MouseButtonEvent *event) {
    Panel *panel = &watch->panel;
    if (!(panel->shows_overlay || panel->is_placing_player) || event->button != SDL_BUTTON_LEFT) {
        return false;
    }
    Point at = window_to_picture(watch->game_window, (Point){event->x, event->y});
    if (panel->is_placing_player) {
        panel_put_player(panel, overlay_cell_at(debugger_game(panel->debugger), at));
        return true;
    }
    ActorId clicked = overlay_event_at(debugger_game(panel->debugger), at);
    if (clicked == NO_ACTOR) {
        return false;
    }
    panel_select_event(panel, clicked);
    if (panel->page != PAGE_WHY) {
        panel_turn_to(panel, PAGE_VARIABLES);
    }
    watch->was_touched = true;
    return true;
}

// The id of the event's window, or 0 if it has none.
static uint32_t window_of(const SDL_Event *event) {
    switch (event->type) {
    case SDL_WINDOWEVENT:
    case SDL_KEYDOWN:
    case SDL_TEXTEDITING:
    case SDL_TEXTINPUT:
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL:
        return event->window.windowID; // These events all keep the id at the same offset.
    default:
        return 0;
    }
}

bool watch_take_event(Watch *watch, const SDL_Event *event) {
    if (event->type == SDL_RENDER_DEVICE_RESET) {
        window_forget_art(watch->window);
    }
    if (event->type == SDL_DROPFILE) { // On either window.
        disk_tidy_path(event->drop.file);
        map_page_take_file(&watch->panel, event->drop.file);
        SDL_free(event->drop.file);
        feed(watch, (UiEvent){UI_MOVE});
        return true;
    }
    if (window_of(event) == window_id(watch->window)) {
        answer_own_event(watch, event);
        return true;
    }
    return (event->type == SDL_KEYDOWN && take_game_key(watch, &event->key)) ||
           (event->type == SDL_MOUSEBUTTONDOWN && take_game_click(watch, &event->button));
}

static void redraw(Watch *watch) {
    Ui *ui = &watch->panel.ui;
    panel_pass(&watch->panel, window_size_px(watch->window), (UiEvent){UI_NOTHING});
    window_show(watch->window, &ui->draws, &editor_content(&watch->panel.map.editor)->art);
    Diagnostics unshown = asset_cache_take_problems(watch->assets); // The game reports its own.
    diag_free(&unshown);
    if (ui->has_keyboard && watch->was_touched) {
        int32_t scale = watch->scale;
        SDL_SetTextInputRect(
            &(SDL_Rect){ui->caret.x * scale, ui->caret.y * scale, scale, ui->caret.height * scale});
    }
}

static void search_for_a_while(Debugger *debugger) {
    int64_t end_ns = clock_nanoseconds() + (int64_t)HISTORY_SEARCH_MS * MILLISECOND_NS;
    while (debugger_search_history(debugger) && clock_nanoseconds() < end_ns) {
    }
}

bool watch_tick(Watch *watch, int64_t now_ns) {
    watch->panel.now_ns = now_ns;
    if (panel_poll_files(&watch->panel)) {
        Buffer title = title_of(watch->panel.debugger);
        window_set_title(watch->window, title.bytes);
        buffer_free(&title);
        asset_cache_forget_failures(watch->assets);
        watch->was_touched = true;
    }
    search_for_a_while(watch->panel.debugger);
    bool was_touched = watch->was_touched;
    int64_t interval_ms = was_touched ? BUSY_REDRAW_MS : IDLE_REDRAW_MS;
    if (now_ns - watch->drawn_ns < interval_ms * MILLISECOND_NS) {
        return false;
    }
    redraw(watch);
    watch->drawn_ns = now_ns;
    watch->was_touched = false;
    return was_touched;
}

void watch_draw_overlay(const Watch *watch, DrawList *list) {
    const Panel *panel = &watch->panel;
    if (panel->shows_overlay) {
        overlay_draw(list, debugger_game(panel->debugger),
                     debugger_event_of(panel->debugger, buffer_text(&panel->event)));
    }
}
