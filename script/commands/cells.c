// Paths and sight between cells. A cell that is outside the map has neither.
#include "engine/world/cells.h"
#include "script/commands/handler.h"
#include "script/commands/ranges.h"
#include "script/game/values.h"

static bool read_ends(const Game *game, const Value *arguments, Point *ends) {
    for (size_t i = 0; i < 2; i++) {
        int64_t x = arguments[2 * i].integer;
        int64_t y = arguments[2 * i + 1].integer;
        if (!map_holds(game->world.terrain.map, x, y)) {
            return false;
        }
        ends[i] = (Point){(int32_t)x, (int32_t)y};
    }
    return true;
}

// Returns the number of steps, or -1. It takes the search's work from the script.
static int64_t find_way(Game *game, const Value *arguments, CellList *way) {
    enum { CLEARED_CELLS_PER_WORK = 1024 };
    const Terrain *terrain = &game->world.terrain;
    int64_t work = (int64_t)terrain->map->size.x * terrain->map->size.y / CLEARED_CELLS_PER_WORK;
    Point ends[2];
    bool is_found =
        read_ends(game, arguments, ends) && cells_find_way(terrain, ends[0], ends[1], way, &work);
    game->vm.work_left -= work;
    return is_found ? way->count : -1;
}

static HANDLER(path_length) {
    CellList way = {0};
    result->integer = find_way(game, arguments, &way);
    ARRAY_FREE(&way);
    return vm_spend_copies(&game->vm);
}

static List *list_of_cells(Heap *heap, const CellList *cells) {
    List *list = list_new(heap, true, cells->count);
    for (int32_t i = 0; list && i < cells->count; i++) {
        List *pair = list_new(heap, false, 2);
        if (!pair) {
            heap_release(heap, &list->object);
            return NULL;
        }
        list_add(pair, (Value){.integer = cells->items[i].x});
        list_add(pair, (Value){.integer = cells->items[i].y});
        list->items[list->count++].list = pair;
    }
    return list;
}

static HANDLER(path) {
    CellList way = {0};
    find_way(game, arguments, &way);
    result->list = list_of_cells(&game->vm.heap, &way);
    ARRAY_FREE(&way);
    return pay_for_result(game, result);
}

static HANDLER(in_sight) {
    Point ends[2];
    if (!read_ends(game, arguments, ends)) {
        return true;
    }
    result->integer = cells_are_in_sight(&game->world.terrain, ends[0], ends[1]);
    return spend_work(game, int_max(abs(ends[0].x - ends[1].x), abs(ends[0].y - ends[1].y)));
}

static const Parameter two_cells[] = {
    {"from_x", IS_INT}, {"from_y", IS_INT}, {"to_x", IS_INT}, {"to_y", IS_INT}};

static const Builtin rows[] = {
    {"path", BUILTIN_FUNCTION,
     "The cells of a shortest way past the tiles, after the first, each as `[x, y]`; or `[]`.",
     TAKES_ALL(two_cells), .result = IS_CELLS, .run = path},
    {"path_length", BUILTIN_FUNCTION, "How many steps that way has, or -1 if there is none.",
     TAKES_ALL(two_cells), .result = IS_INT, .run = path_length},
    {"in_sight", BUILTIN_FUNCTION, "Whether no cell on the line between two cells is blocked.",
     TAKES_ALL(two_cells), .result = IS_BOOL, .run = in_sight},
};

const Family cell_family = FAMILY("Paths and sight", rows);
