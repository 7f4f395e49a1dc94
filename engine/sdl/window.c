#include "engine/sdl/window.h"

#include "engine/containers/memory.h"
#include "engine/sdl/painter.h"
#include "engine/text/tr.h"

#include <string.h>

struct Window {
    SDL_Window *sdl;
    Painter painter;
    Point size_px;
    int32_t fill_scale; // 0 unless the picture fills the window.
    bool is_fixed;

    // The picture is drawn here at its own size first, so that nothing falls between its pixels.
    SDL_Texture *canvas;
    Point canvas_px;
};

static bool is_unseen_by_accident(void) {
    static const char *const unseen[] = {"offscreen", "dummy", "evdev", NULL};
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    return word_find(unseen, driver) != NOT_FOUND && !(asked && strstr(asked, driver));
}

static int32_t roomy_scale(Point size_px) {
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0) {
        return 1;
    }
    return (int32_t)int_max(int_min(desktop.w * 7 / 8 / size_px.x, desktop.h * 7 / 8 / size_px.y),
                            1);
}

// In the units of mouse positions. On Wayland, each may be 1.25 or more pixels of the output.
static Point frame_size(const Window *window) {
    Point size;
    SDL_GetWindowSize(window->sdl, &size.x, &size.y);
    return (Point){(int32_t)int_max(size.x, 1), (int32_t)int_max(size.y, 1)};
}

static Point output_size_px(const Window *window) {
    Point size = {1, 1};
    SDL_GetRendererOutputSize(window->painter.renderer, &size.x, &size.y);
    return (Point){(int32_t)int_max(size.x, 1), (int32_t)int_max(size.y, 1)};
}

// The largest whole scale in pixels of the output that is within `scale` in the frame's units.
static int32_t output_scale(const Window *window, int32_t scale) {
    // The output's size has been rounded, perhaps down.
    int64_t output_px = output_size_px(window).x + 1;
    return (int32_t)int_max((scale * output_px - 1) / frame_size(window).x, 1);
}

// Sizes the window so that the picture fills it at a whole scale, with no black border.
static void fit_frame(Window *window, int32_t scale) {
    Point frame = frame_size(window);
    Point output = output_size_px(window);
    int64_t whole = output_scale(window, scale);
    SDL_SetWindowSize(window->sdl,
                      (int)((window->size_px.x * whole * frame.x + output.x - 1) / output.x),
                      (int)((window->size_px.y * whole * frame.y + output.y - 1) / output.y));
}

static bool create(Window *window, const WindowOptions *options) {
    enum { MAX_PX = 16384 };
    Point size = options->size_px;
    int32_t scale = options->scale > 0 ? options->scale : roomy_scale(size);
    scale = (int32_t)int_max(int_min(scale, MAX_PX / int_max(size.x, size.y)), 1);
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                   (options->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (options->is_fixed) {
        scale = 1;
        flags = 0;
    }
    window->painter.assets = options->assets;
    window->is_fixed = options->is_fixed;
    window->size_px = size;
    window->fill_scale = options->fills ? scale : 0;
    window->sdl = SDL_CreateWindow(options->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   size.x * scale, size.y * scale, flags);
    if (!window->sdl) {
        return false;
    }
    // No flag for acceleration: SDL prefers it anyway, and some drivers have none.
    flags = SDL_RENDERER_TARGETTEXTURE | (options->vsync ? SDL_RENDERER_PRESENTVSYNC : 0);
    window->painter.renderer = SDL_CreateRenderer(window->sdl, -1, flags);
    if (!window->painter.renderer) {
        return false;
    }
    if (!options->fills && !options->fullscreen &&
        output_size_px(window).x != frame_size(window).x) {
        fit_frame(window, scale);
    }
    return true;
}

Window *window_open(const WindowOptions *options, Buffer *why) {
#ifdef SDL_HINT_WINDOWS_DPI_AWARENESS
    // Sizes are then in the screen's real pixels, even where Windows is set to 125%, so a window
    // is a whole multiple of its picture and is not blurred.
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
#endif
    // By default SDL asks X11 to stop compositing, which some desktops do for every window.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        buffer_format(why, tr("there is no display to open a window on (%s)"), SDL_GetError());
        return NULL;
    }
    Window *window = memory_new(1, sizeof *window);
    if (is_unseen_by_accident()) {
        buffer_add_text(why, tr("there is no display to open a window on"));
    } else if (!create(window, options)) {
        buffer_format(why, tr("a window cannot be opened (%s)"), SDL_GetError());
    } else {
        return window;
    }
    window_close(window);
    return NULL;
}

void window_close(Window *window) {
    if (!window) {
        return;
    }
    window_forget_art(window);
    if (window->painter.renderer) {
        SDL_DestroyRenderer(window->painter.renderer);
    }
    if (window->sdl) {
        SDL_DestroyWindow(window->sdl);
    }
    free(window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

static void drop_canvas(Window *window) {
    if (window->canvas) {
        SDL_DestroyTexture(window->canvas);
        window->canvas = NULL;
    }
}

void window_forget_fonts(Window *window) {
    glyph_cache_free(&window->painter.glyphs);
}

void window_forget_art(Window *window) {
    painter_forget(&window->painter);
    drop_canvas(window);
}

Point window_size_px(const Window *window) {
    if (window->fill_scale == 0) {
        return window->size_px;
    }
    int32_t scale = output_scale(window, window->fill_scale);
    Point output = output_size_px(window);
    return (Point){(output.x + scale - 1) / scale, (output.y + scale - 1) / scale};
}

void window_set_size_px(Window *window, Point size_px) {
    Point former_px = window->size_px;
    window->size_px = size_px;
    bool is_same = size_px.x == former_px.x && size_px.y == former_px.y;
    bool is_full = SDL_GetWindowFlags(window->sdl) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED);
    if (!is_same && !is_full) {
        Point frame = frame_size(window);
        int64_t scale = int_min(frame.x / former_px.x, frame.y / former_px.y);
        fit_frame(window, (int32_t)int_clamp(scale, 1, roomy_scale(size_px)));
    }
}

// The largest whole scale that fits, in the middle. Only a window that is too small shrinks it.
static Rect fit(Point picture_px, Point output_px) {
    int32_t scale = (int32_t)int_min(output_px.x / picture_px.x, output_px.y / picture_px.y);
    Point size = {picture_px.x * scale, picture_px.y * scale};
    if (scale == 0) {
        size.x =
            (int32_t)int_clamp((int64_t)picture_px.x * output_px.y / picture_px.y, 1, output_px.x);
        size.y =
            (int32_t)int_clamp((int64_t)picture_px.y * output_px.x / picture_px.x, 1, output_px.y);
    }
    return (Rect){(output_px.x - size.x) / 2, (output_px.y - size.y) / 2, size.x, size.y};
}

// Where the picture goes, in pixels of the output.
static Rect picture_area(const Window *window) {
    Point picture = window_size_px(window);
    if (window->fill_scale == 0) {
        return fit(picture, output_size_px(window));
    }
    int32_t scale = output_scale(window, window->fill_scale);
    return (Rect){0, 0, picture.x * scale, picture.y * scale};
}

void window_show(Window *window, const DrawList *list, const Art *art) {
    SDL_Renderer *renderer = window->painter.renderer;
    Point size = window_size_px(window);
    if (!window->canvas || window->canvas_px.x != size.x || window->canvas_px.y != size.y) {
        drop_canvas(window);
        window->canvas = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_XRGB8888,
                                           SDL_TEXTUREACCESS_TARGET, size.x, size.y);
        window->canvas_px = size;
        SDL_SetTextureScaleMode(window->canvas, SDL_ScaleModeNearest);
    }
    SDL_SetRenderTarget(renderer, window->canvas);
    painter_draw(&window->painter, list, art, size);
    if (window->canvas) {
        SDL_SetRenderTarget(renderer, NULL);
        SDL_SetRenderDrawColor(renderer, 0, 0, 0, 0xff);
        SDL_RenderClear(renderer);
        Rect area = picture_area(window);
        SDL_RenderCopy(renderer, window->canvas, NULL,
                       &(SDL_Rect){area.x, area.y, area.width, area.height});
    }
    SDL_RenderPresent(renderer);
}

void window_set_title(Window *window, const char *title) {
    SDL_SetWindowTitle(window->sdl, title);
}

void window_toggle_fullscreen(Window *window) {
    bool is_fullscreen = SDL_GetWindowFlags(window->sdl) & SDL_WINDOW_FULLSCREEN;
    if (!window->is_fixed) {
        SDL_SetWindowFullscreen(window->sdl, is_fullscreen ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    }
}

Point window_to_picture(const Window *window, Point mouse) {
    Point frame = frame_size(window);
    Point output = output_size_px(window);
    Point picture = window_size_px(window);
    Rect area = picture_area(window);
    int64_t x = floor_divide((int64_t)mouse.x * output.x, frame.x) - area.x;
    int64_t y = floor_divide((int64_t)mouse.y * output.y, frame.y) - area.y;
    return (Point){(int32_t)floor_divide(x * picture.x, area.width),
                   (int32_t)floor_divide(y * picture.y, area.height)};
}

void window_place_input_method(const Window *window, Rect caret_px) {
    Rect area = picture_area(window);
    double per_output_px = (double)frame_size(window).x / output_size_px(window).x;
    double scale = per_output_px * area.width / window_size_px(window).x;
    SDL_SetTextInputRect(&(SDL_Rect){(int)(area.x * per_output_px + caret_px.x * scale),
                                     (int)(area.y * per_output_px + caret_px.y * scale),
                                     (int)(caret_px.width * scale),
                                     (int)(caret_px.height * scale)});
}

uint32_t window_id(const Window *window) {
    return SDL_GetWindowID(window->sdl);
}
