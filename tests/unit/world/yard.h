// A world to test in, set up from YAML and played frame by frame.
#pragma once

#include "tests/unit/unit.h"

#include "engine/world/query.h"
#include "script/assets/layers.h"
#include "script/assets/movement.h"

enum { YARD_MAX_ACTORS = 64, YARD_TILE_PX = 16 };

typedef struct {
    Arena arena;
    Diagnostics diag;
    Reader reader;
    Art art;
    NameTable tags;
    TilesetSource tileset;
    Map map;
    World world;
    Random random;
    int32_t frame;
    bool has_control;
    bool jump_was_held;
    Actor *player;
    Buffer news; // A line for each piece of contact news, in which actors go by their order.
} Yard;

// `rows` has a line for each row, of these tiles:
//   . open      # solid     / \ slants   - one-way   H ladder   < > slopes that fall that way
//   a b the low and high halves of a gentle slope up to the right     = counter    ~ water
//   ] closed on its right   o a small post   B bridge   O overpass   R ramp
// A line of `+` starts another layer. The player starts at cell `x`, `y`.
Yard *yard_new(const char *rows, const char *movement, int32_t x, int32_t y);
Yard *yard_new_sized(const char *rows, const char *movement, int32_t x, int32_t y, int32_t tile_px);
void yard_free(Yard *yard);

const Node *yard_parse(Yard *yard, const char *yaml);
const Movement *yard_movement(Yard *yard, const char *yaml, MovementKind kind);

// Events have orders from 1, and pointers to them last.
Actor *yard_event(Yard *yard, const char *movement, int32_t x, int32_t y);
Actor *yard_solid(Yard *yard, const char *movement, int32_t x, int32_t y);

// Plays frames with buttons held: any of `l`, `r`, `u`, `d` and `j`.
void yard_play(Yard *yard, int32_t frames, const char *buttons);

// Gives the actor a page that differs from its own only in `traits`.
void yard_set_traits(Yard *yard, Actor *actor, const Traits *traits);

RouteStart yard_route(Yard *yard, Actor *actor, const char *steps, Route options);

// Plays until the route is done, and returns how many frames that took.
int32_t yard_finish_route(Yard *yard, const Actor *actor);

extern const Traits feels_hits;
extern const Traits feels_touch;

#define assert_news(yard, text)                                \
    do {                                                       \
        assert_string_equal(buffer_text(&(yard)->news), text); \
        buffer_truncate(&(yard)->news, 0);                     \
    } while (0)

#define assert_feet(actor, x_px, y_px)                            \
    do {                                                          \
        assert_int_equal(to_pixels((actor)->position.x), (x_px)); \
        assert_int_equal(to_pixels((actor)->position.y), (y_px)); \
    } while (0)

#define assert_cell(actor, cell_x, cell_y) \
    assert_feet(actor, (cell_x)*YARD_TILE_PX + YARD_TILE_PX / 2, ((cell_y) + 1) * YARD_TILE_PX)
