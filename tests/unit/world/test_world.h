// A world to test in, set up from YAML and played frame by frame.
#pragma once

#include "tests/unit/unit.h"

#include "engine/world/query.h"
#include "script/assets/layers.h"
#include "script/assets/movement.h"

enum { TEST_WORLD_MAX_ACTORS = 64, TEST_WORLD_TILE_PX = 16 };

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
} TestWorld;

// `rows` has a line for each row, of these tiles:
//   . open      # solid     / \ slants   - one-way   H ladder   < > slopes that fall that way
//   a b the low and high halves of a gentle slope up to the right     = counter    ~ water
//   ] closed on its right   o a small post   B bridge   O overpass   R ramp
// A line of `+` starts another layer. The player starts at cell `x`, `y`.
TestWorld *test_world_new(const char *rows, const char *movement, int32_t x, int32_t y);
TestWorld *test_world_new_sized(const char *rows, const char *movement, int32_t x, int32_t y,
                                int32_t tile_px);
void test_world_free(TestWorld *fixture);

const Node *test_world_parse(TestWorld *fixture, const char *yaml);
const Movement *test_world_movement(TestWorld *fixture, const char *yaml, MovementKind kind);

// Events have orders from 1, and pointers to them last.
Actor *test_world_event(TestWorld *fixture, const char *movement, int32_t x, int32_t y);
Actor *test_world_solid(TestWorld *fixture, const char *movement, int32_t x, int32_t y);

// Plays frames with buttons held: any of `l`, `r`, `u`, `d` and `j`.
void test_world_play(TestWorld *fixture, int32_t frames, const char *buttons);

// Gives the actor a page that differs from its own only in `traits`.
void test_world_set_traits(TestWorld *fixture, Actor *actor, const Traits *traits);

RouteStart test_world_route(TestWorld *fixture, Actor *actor, const char *steps, Route options);

// Plays until the route is done, and returns how many frames that took.
int32_t test_world_finish_route(TestWorld *fixture, const Actor *actor);

extern const Traits feels_hits;
extern const Traits feels_touch;

#define assert_news(fixture, text)                                \
    do {                                                          \
        assert_string_equal(buffer_text(&(fixture)->news), text); \
        buffer_truncate(&(fixture)->news, 0);                     \
    } while (0)

#define assert_feet(actor, x_px, y_px)                            \
    do {                                                          \
        assert_int_equal(to_pixels((actor)->position.x), (x_px)); \
        assert_int_equal(to_pixels((actor)->position.y), (y_px)); \
    } while (0)

#define assert_cell(actor, cell_x, cell_y)                                   \
    assert_feet(actor, (cell_x)*TEST_WORLD_TILE_PX + TEST_WORLD_TILE_PX / 2, \
                ((cell_y) + 1) * TEST_WORLD_TILE_PX)
