// Random maps, boxes and speeds against a model that moves one unit at a time and tests every pair.
#include "tests/unit/world/test_world.h"

#include <string.h>

enum { SIZE = 9, TILE = 8, COUNT = 10, UNIT = SUBPIXELS / 4, ROUNDS = 150, FRAMES = 12 };

typedef struct {
    TestWorld *fixture;
    Actor *actors[COUNT];
    char tiles[SIZE][SIZE + 1];
    Box boxes[COUNT];
    bool meets[COUNT][COUNT];
} Model;

static int32_t roll(Random *random, int32_t low, int32_t high) {
    return (int32_t)random_between(random, low, high);
}

static bool tile_overlaps(char tile, Box cell, Box box) {
    if (tile == 'o') {
        return box_overlaps(box, box_moved((Box){512, 768, 1536, 1280}, cell.left, cell.top));
    }
    if (tile == ']') {
        return box_overlaps(box, (Box){cell.right, cell.top, cell.right, cell.bottom});
    }
    if (tile == '.' || !box_overlaps(box, cell)) {
        return false;
    }
    int64_t above = cell.bottom - box.bottom;
    return tile == '#' || (tile == '<' && box.right - cell.left > above) ||
           (tile == '>' && cell.right - box.left > above);
}

static bool hits_tiles(const Model *model, Box box) {
    int64_t end = to_subpixels(SIZE * TILE);
    if (box.left < 0 || box.top < 0 || box.right > end || box.bottom > end) {
        return true;
    }
    for (int32_t y = 0; y < SIZE; y++) {
        for (int32_t x = 0; x < SIZE; x++) {
            if (tile_overlaps(model->tiles[y][x], map_cell_box(&model->fixture->map, x, y), box)) {
                return true;
            }
        }
    }
    return false;
}

static bool stops(const Model *model, int32_t other, int32_t mover) {
    return other != mover &&
           (model->actors[other]->solid || (other == 0 && model->actors[mover]->solid));
}

static void note_overlaps(Model *model, int32_t mover, Box box, bool only_if_stopped) {
    for (int32_t other = 0; other < COUNT; other++) {
        if (other != mover && box_overlaps(box, model->boxes[other]) &&
            (!only_if_stopped || stops(model, other, mover))) {
            model->meets[mover][other] = model->meets[other][mover] = true;
        }
    }
}

// A solid may have moved onto the mover, which can then go only away from the solid's centre.
static bool goes_into(Box box, Point way, Box solid) {
    if (!box_overlaps(box, solid)) {
        return box_overlaps(box_moved(box, way.x, way.y), solid);
    }
    Point to_centre = box_offset(box, solid);
    return to_centre.x * way.x + to_centre.y * way.y > 0;
}

// Returns false, and notes who stopped it, if it cannot go one unit further.
static bool creep(Model *model, int32_t mover, Point way) {
    Box next = box_moved(model->boxes[mover], way.x * UNIT, way.y * UNIT);
    bool is_blocked = hits_tiles(model, next);
    for (int32_t other = 0; other < COUNT; other++) {
        is_blocked |=
            stops(model, other, mover) && goes_into(model->boxes[mover], way, model->boxes[other]);
    }
    note_overlaps(model, mover, next, is_blocked);
    if (!is_blocked) {
        model->boxes[mover] = next;
    }
    return !is_blocked;
}

static void play_model(Model *model) {
    memset(model->meets, 0, sizeof model->meets);
    for (int32_t mover = 0; mover < COUNT; mover++) {
        note_overlaps(model, mover, model->boxes[mover], false);
    }
    for (int32_t mover = 0; mover < COUNT; mover++) {
        Point velocity = model->actors[mover]->velocity;
        int32_t left = abs(velocity.x);
        while (left > 0 && creep(model, mover, (Point){sign_of(velocity.x), 0})) {
            left -= UNIT;
        }
        left = abs(velocity.y);
        while (left > 0 && creep(model, mover, (Point){0, sign_of(velocity.y)})) {
            left -= UNIT;
        }
    }
}

// Puts the actor somewhere free, with nobody that it stops or that stops it.
static void place(Model *model, int32_t number, Random *random) {
    World *world = &model->fixture->world;
    Actor *actor = model->actors[number];
    for (int32_t largest = 40;; largest = (int32_t)int_max(largest - 1, 2)) {
        world_take_off_map(world, actor);
        actor_set_size(world, actor, roll(random, 1, largest), roll(random, 1, largest / 2));
        int32_t x = roll(random, 0, SIZE * TILE * 4) * UNIT;
        actor_set_position(world, actor, x, roll(random, 0, SIZE * TILE * 4) * UNIT);
        world_put_on_map(world, actor);
        Box box = model->boxes[number] = actor_box(actor);
        bool is_free = !hits_tiles(model, box);
        for (int32_t other = 0; other < number; other++) {
            is_free &= !box_overlaps(box, model->boxes[other]);
        }
        if (is_free) {
            return;
        }
    }
}

// With `is_split`, a wall runs down the middle of the map.
static void set_up(Model *model, Random *random, bool is_split) {
    static const char kinds[] = "######o]<>..........................................";
    Buffer rows = {0};
    for (int32_t y = 0; y < SIZE; y++) {
        for (int32_t x = 0; x < SIZE; x++) {
            model->tiles[y][x] = kinds[roll(random, 0, sizeof kinds - 2)];
        }
        if (is_split) {
            model->tiles[y][SIZE / 2] = '#';
        }
        buffer_format(&rows, "%s\n", model->tiles[y]);
    }
    model->fixture = test_world_new_sized(buffer_text(&rows), "free", 0, 0, TILE);
    model->fixture->has_control = false;
    buffer_free(&rows);
    for (int32_t i = 0; i < COUNT; i++) {
        Actor *actor = i == 0 ? model->fixture->player : test_world_event(model->fixture, "", 0, 0);
        model->actors[i] = actor;
        actor_set_solid(&model->fixture->world, actor, i > 0 && roll(random, 0, 2) == 0);
        if (roll(random, 0, 1) == 0) {
            test_world_set_traits(model->fixture, actor, &feels_hits);
        }
        place(model, i, random);
    }
}

static int32_t random_speed(Random *random) {
    static const int32_t limits[] = {0, 0, 3, 40, SPEED_MAX / UNIT};
    int32_t limit = limits[roll(random, 0, COUNT_OF(limits) - 1)];
    return roll(random, -limit, limit) * UNIT;
}

// Returns the number of contacts.
static int32_t compare(const Model *model) {
    int32_t count = 0;
    for (int32_t a = 0; a < COUNT; a++) {
        Box box = actor_box(model->actors[a]);
        assert_memory_equal(&box, &model->boxes[a], sizeof box);
        assert_false(hits_tiles(model, box));
        for (int32_t b = 0; b < a; b++) {
            bool is_tracked =
                model->actors[a]->traits->feels_hits || model->actors[b]->traits->feels_hits;
            bool is_found = world_contact_between(&model->fixture->world, model->actors[a],
                                                  model->actors[b], NULL);
            assert_int_equal(is_found, is_tracked && model->meets[a][b]);
            count += is_found;
        }
    }
    return count;
}

TEST(moves_and_contacts_agree_with_brute_force) {
    int32_t contact_count = 0;
    for (uint64_t seed = 1; seed <= ROUNDS; seed++) {
        Random random = {seed};
        Model model = {0};
        set_up(&model, &random, false);
        for (int32_t frame = 0; frame < FRAMES; frame++) {
            for (int32_t i = 0; i < COUNT; i++) {
                int32_t vx = random_speed(&random);
                actor_set_velocity(&model.fixture->world, model.actors[i], vx,
                                   random_speed(&random));
            }
            play_model(&model);
            test_world_play(model.fixture, 1, "");
            contact_count += compare(&model);
        }
        test_world_free(model.fixture);
    }
    assert_true(contact_count > ROUNDS * FRAMES);
}

static bool is_left_of_middle(Box box) {
    return box.left < to_subpixels(SIZE / 2 * TILE);
}

// The model's boxes are where the actors began.
static void assert_kept_out(const Model *model, bool is_split) {
    for (int32_t a = 0; a < COUNT; a++) {
        Box box = actor_box(model->actors[a]);
        assert_false(hits_tiles(model, box));
        assert_true(!is_split || is_left_of_middle(box) == is_left_of_middle(model->boxes[a]));
        for (int32_t b = 0; b < a; b++) {
            bool stop_each_other = stops(model, a, b) && stops(model, b, a);
            assert_false(stop_each_other && box_overlaps(box, actor_box(model->actors[b])));
        }
    }
}

TEST(no_kind_of_movement_ends_inside_a_solid_or_beyond_a_wall) {
    static const char *const movements[] = {
        "{kind: platformer, speed: 2.3, air_jumps: 2}",
        "{kind: platformer, speed: 70, jump_speed: 4096, gravity: 900, max_fall: 4096}",
        "{kind: free, speed: 3.1, nudge: 6}",
        "{kind: grid, speed: 5, diagonals: true, half_steps: true}",
        "{kind: platformer, behavior: pace, speed: 9, turn_at_ledges: false}",
        "{kind: platformer, pushable: true}",
        "{kind: grid, pushable: true}",
        "{behavior: chase, speed: 11, pushes: true}",
        "{behavior: wander, speed: 6, pushes: true, rest: 0}",
    };
    static const char *const buttons[] = {"l", "r", "u", "d", "lj", "rj", "rd", "lu"};
    for (uint64_t seed = 1; seed <= ROUNDS; seed++) {
        Random random = {seed};
        Model model = {0};
        bool is_split = seed % 2 == 0;
        set_up(&model, &random, is_split);
        TestWorld *fixture = model.fixture;
        fixture->has_control = true;
        for (int32_t i = 0; i < COUNT; i++) {
            const char *yaml = movements[roll(&random, 0, i == 0 ? 3 : COUNT_OF(movements) - 1)];
            actor_set_movement(&fixture->world, model.actors[i],
                               test_world_movement(fixture, yaml, MOVEMENT_FREE));
        }
        for (int32_t frame = 0; frame < 5 * FRAMES; frame++) {
            Point blow = {random_speed(&random)};
            blow.y = random_speed(&random);
            actor_knock_back(&fixture->world, model.actors[frame % COUNT], blow, frame % 3);
            test_world_play(fixture, 1, buttons[roll(&random, 0, COUNT_OF(buttons) - 1)]);
            assert_kept_out(&model, is_split);
        }
        test_world_free(fixture);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_and_contacts_agree_with_brute_force),
        cmocka_unit_test(no_kind_of_movement_ends_inside_a_solid_or_beyond_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
