#include "tools/watch/placing.h"

// The margin leaves room for the frames that the desktop draws round windows.
enum { MARGIN_PX = 12, TITLE_BAR_PX = 32, LINES_PER_SCALE = 800 };

static SDL_Rect desktop_of(SDL_Window *window) {
    SDL_Rect desktop = {0};
    SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &desktop);
    return desktop;
}

int32_t placing_scale(SDL_Window *game) {
    return (int32_t)int_max(desktop_of(game).h / LINES_PER_SCALE, 1);
}

static void put(SDL_Window *window, SDL_Rect desktop, int32_t x, Point size) {
    int32_t spare_px = (int32_t)int_max(desktop.h - size.y, 0);
    SDL_SetWindowSize(window, size.x, size.y);
    SDL_SetWindowPosition(window, desktop.x + x, desktop.y + spare_px / 2);
}

void place_side_by_side(SDL_Window *game, Point picture_px, SDL_Window *tool, Point wanted_px) {
    SDL_Rect desktop = desktop_of(game);
    if (wanted_px.x > 0 && desktop.w > 0) {
        int32_t scale = placing_scale(game);
        SDL_SetWindowSize(tool, (int32_t)int_min((int64_t)wanted_px.x * scale, desktop.w),
                          (int32_t)int_min((int64_t)wanted_px.y * scale, desktop.h));
    }
    if (desktop.w == 0 ||
        SDL_GetWindowFlags(game) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) {
        return;
    }
    Point game_px;
    Point tool_px;
    SDL_GetWindowSize(game, &game_px.x, &game_px.y);
    SDL_GetWindowSize(tool, &tool_px.x, &tool_px.y);
    int32_t room_px = desktop.w - 3 * MARGIN_PX;
    int32_t tool_min_px = tool_px.x * 3 / 4;
    if (picture_px.x > 0 && game_px.x > room_px - tool_min_px) {
        int32_t scale = (int32_t)int_max((room_px - tool_min_px) / picture_px.x, 1);
        game_px = (Point){picture_px.x * scale, picture_px.y * scale};
    }
    if (wanted_px.x == 0) {
        tool_px.x = (int32_t)int_clamp(room_px - game_px.x, tool_min_px, tool_px.x);
    }
    tool_px.y = (int32_t)int_min(tool_px.y, desktop.h - 2 * TITLE_BAR_PX);

    int32_t margin_px = MARGIN_PX + (int32_t)int_max(room_px - game_px.x - tool_px.x, 0) / 2;
    put(game, desktop, margin_px, game_px);
    put(tool, desktop, (int32_t)int_max(desktop.w - margin_px - tool_px.x, 0), tool_px);
}
