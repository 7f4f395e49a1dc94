#include "script/assets/sprite_cells.h"

#include "script/assets/image.h"

#include <string.h>

typedef struct {
    int32_t first;
    int32_t last;
} Run;

bool cells_are_pixels(const Node *node) {
    if (node && node->kind == NODE_LIST && node->count > 0) {
        node = node->items[0];
    }
    return node && node->kind == NODE_SCALAR && node->style == STYLE_BLOCK;
}

static int32_t cell_count(const CellSource *source, int32_t lane) {
    const Sheet *sheet = &source->cells.sheet;
    if (lane == NOT_FOUND) {
        return sprite_cell_count(&source->cells);
    }
    if (source->lane_length > 0) {
        return source->lane_length;
    }
    return source->lanes == LANES_ROWS ? sheet->columns - source->corner.x
                                       : sheet->rows - source->corner.y;
}

static Cel cell_at(const CellSource *source, int32_t lane, int32_t cell) {
    if (lane != NOT_FOUND && source->lane_length > 0) {
        cell += lane / DIRECTION_COUNT * source->lane_length;
        lane %= DIRECTION_COUNT;
    }
    if (lane != NOT_FOUND) {
        Point at = source->lanes == LANES_ROWS ? (Point){cell, lane} : (Point){lane, cell};
        cell = (source->corner.y + at.y) * source->cells.sheet.columns + source->corner.x + at.x;
    }
    return sprite_cell(&source->cells, cell);
}

CelList cells_pick(Art *art, const CellSource *source, int32_t lane, const int32_t *cells,
                   int32_t count) {
    const int64_t *own_ends = source->cells.cells.ends_ticks;
    Cel *cels = ARENA_NEW(&art->arena, Cel, (size_t)count);
    int64_t *ends = own_ends ? ARENA_NEW(&art->arena, int64_t, (size_t)count) : NULL;
    int64_t ticks = 0;
    for (int32_t i = 0; i < count; i++) {
        cels[i] = cell_at(source, lane, cells[i]);
        if (ends) {
            ticks += own_ends[cells[i]] - (cells[i] > 0 ? own_ends[cells[i] - 1] : 0);
            ends[i] = ticks;
        }
    }
    return (CelList){cels, count, ends};
}

const int64_t *cells_read_times(const Reader *reader, Arena *arena, Entry frames, int32_t count) {
    const Node *list = frames.value && frames.value->kind == NODE_LIST ? frames.value : NULL;
    Key key = *frames.key;
    key.type = KEY_INT;
    if (list && list->count != count) {
        diag_error(reader->diag, "wrong-form", list->span,
                   "this list of times is %d long, but the list of pictures is %d long",
                   list->count, count);
        diag_note(reader->diag, "give one time for each picture, or one number for them all");
        return cells_read_times(reader, arena, (Entry){frames.key}, count);
    }
    int64_t each = list ? 0 : entry_int(reader, (Entry){&key, frames.name, frames.value});
    int64_t *ends = ARENA_NEW(arena, int64_t, (size_t)count);
    for (int32_t i = 0; i < count; i++) {
        int64_t own = list ? entry_int(reader, (Entry){&key, frames.name, list->items[i]}) : each;
        ends[i] = int_max(own, 1) * ART_TICKS_PER_FRAME + (i > 0 ? ends[i - 1] : 0);
    }
    return ends;
}

static bool parse_cell(const char **text, int32_t *cell) {
    *text += strspn(*text, " ");
    size_t digits = strspn(*text, "0123456789");
    *cell = 0;
    for (size_t i = 0; i < digits; i++) {
        *cell = (int32_t)int_min(*cell * INT64_C(10) + (*text)[i] - '0', INT32_MAX);
    }
    *text += digits;
    *text += strspn(*text, " ");
    return digits > 0;
}

static bool parse_run(const char *text, Run *run) {
    if (!parse_cell(&text, &run->first)) {
        return false;
    }
    run->last = run->first;
    if (*text == '-') {
        text++;
        return parse_cell(&text, &run->last) && *text == '\0';
    }
    return *text == '\0';
}

static bool read_run(const Reader *reader, const Node *node, int32_t count, Run *run) {
    if (node->kind != NODE_SCALAR || !parse_run(node->text, run)) {
        diag_error(reader->diag, "bad-cell", node->span,
                   "expected a cell's number, or a run such as `2-5`");
        diag_note(reader->diag, "for rows of pixels, start them with a bar: `cells: |`");
        return false;
    }
    int32_t highest = (int32_t)int_max(run->first, run->last);
    if (highest >= count) {
        diag_error(reader->diag, "unknown-cell", node->span, "there is no cell %d", highest);
        diag_note(reader->diag, "cells count from 0, and the last is %d", count - 1);
        return false;
    }
    return true;
}

CelList cells_read(const Reader *reader, Art *art, const CellSource *source, int32_t lane,
                   const Node *node) {
    if (cells_are_pixels(node)) {
        return assets_read_pixels(reader, art, node, source->palette);
    }
    int32_t count = cell_count(source, lane);
    if (source->faulty || (count == 0 && !node)) {
        return (CelList){0};
    }
    if (count == 0) {
        diag_error(reader->diag, "missing-key", node->span,
                   "the sprite has no `image` or `pixels` to take from");
        return (CelList){0};
    }

    bool is_list = node && node->kind == NODE_LIST;
    if (is_list && node->count == 0) {
        diag_error(reader->diag, "empty-animation", node->span,
                   "an animation needs at least one cell");
    }
    int32_t cells[ANIMATION_MAX_CELS];
    int32_t picked = 0;
    for (int32_t i = 0; i < (is_list ? node->count : 1); i++) {
        Run run = {0, (int32_t)int_min(count, ANIMATION_MAX_CELS) - 1};
        if (node && !read_run(reader, is_list ? node->items[i] : node, count, &run)) {
            return (CelList){0};
        }
        int32_t step = run.last < run.first ? -1 : 1;
        if (node && picked + (run.last - run.first) * step >= ANIMATION_MAX_CELS) {
            diag_error(reader->diag, "too-many-cells", node->span,
                       "an animation may have at most %d cells", ANIMATION_MAX_CELS);
            return (CelList){0};
        }
        for (int32_t cell = run.first; cell != run.last + step; cell += step) {
            cells[picked++] = cell;
        }
    }
    return cells_pick(art, source, lane, cells, picked);
}
