// Random worlds with every kind of movement and random meddling, played twice: straight through,
// and restored from a snapshot in every frame into a world whose slots are in another order.
#include "tests/unit/world/test_world.h"

#include "engine/world/transfer.h"
#include "tests/unit/archive_dump.h"

#include <string.h>

enum { SIZE = 10, COUNT = 12, ROUNDS = 60, FRAMES = 150 };

static const char *const movements[] = {
    "{kind: grid, diagonals: true}",
    "{kind: free, speed: 1.7, accel: 0.3}",
    "{kind: platformer, air_jumps: 1, speed: 3}",
    "{kind: platformer, jump_frames: 6, behavior: pace}",
    "{kind: platformer, pushable: true}",
    "{kind: grid, pushable: true}",
    "{kind: grid, behavior: wander, rest: 4}",
    "{kind: grid, behavior: chase, speed: 3}",
    "{behavior: chase, pushes: true}",
    "{behavior: flee, range: 3}",
    "{one_way: true, route: [right 2, up, left 2, down]}",
    "platformer",
    "free",
    "none",
};

static const char *const routes[] = {
    "[left, wait 3, random 2, jump 2 0]",
    "[go_to 5 5, face target]",
    "[reach, away 2, up_left]",
};

static const Traits feels_nothing;
static const Traits zone = {.feels_hits = true, .feels_leave = true};
static const Traits *const traits[] = {&feels_hits, &feels_touch, &feels_nothing, &zone};

// A world in which each actor is known by its order, whatever its slot.
typedef struct {
    World world;
    ActorId ids[COUNT];
    Random random;
    Buffer news;
} Copy;

typedef struct {
    TestWorld *fixture;
    Actor pages[COUNT];
    RouteSteps routes[COUNT_OF(routes)];
} Game;

static int32_t roll(Random *random, int64_t count) {
    return (int32_t)random_between(random, 0, count - 1);
}

static Actor *actor_at(const Copy *copy, int32_t order) {
    return world_actor(&copy->world, copy->ids[order]);
}

static void name_actor(void *copy, LinkKind kind, int64_t number, Buffer *name) {
    if (kind == LINK_ACTOR && number != NO_ACTOR) {
        buffer_add_byte(name, (char)('a' + world_actor(&((Copy *)copy)->world, number)->order));
    }
}

static int64_t find_actor(void *copy, LinkKind kind, const char *name) {
    if (kind != LINK_ACTOR) {
        return -1;
    }
    return name[0] >= 'a' && name[0] < 'a' + COUNT ? ((Copy *)copy)->ids[name[0] - 'a'] : NO_ACTOR;
}

static void open_copy(Copy *copy, const Game *game, int32_t first_order) {
    world_init(&copy->world, (Point){64, 48});
    world_enter_map(&copy->world, &game->fixture->map);
    for (int32_t i = 0; i < COUNT; i++) {
        int32_t order = (first_order + i * 5) % COUNT;
        copy->ids[order] = world_create_actor(&copy->world, order, &game->pages[order]);
    }
    world_set_player(&copy->world, copy->ids[0]);
}

static void transfer(Archive *archive, Copy *copy, const Game *game) {
    for (int32_t order = 0; order < COUNT; order++) {
        if (archive_enter(archive, (char[]){(char)('a' + order), '\0'})) {
            actor_transfer(archive, &copy->world, actor_at(copy, order), &game->pages[order]);
            archive_leave(archive);
        }
    }
    world_transfer(archive, &copy->world);
}

static Buffer snapshot(Copy *copy, const Game *game) {
    Buffer bytes = {0};
    Archive *archive = archive_new_writer((Links){copy, name_actor, find_actor});
    transfer(archive, copy, game);
    assert_null(archive_damage(archive));
    archive_finish(archive, &bytes);
    archive_free(archive);
    return bytes;
}

// Returns whether the snapshot was whole.
static bool restore(Copy *copy, const Game *game, Buffer bytes, int32_t first_order) {
    world_free(&copy->world);
    open_copy(copy, game, first_order);
    Archive *archive =
        archive_new_reader((Links){copy, name_actor, find_actor}, bytes.bytes, bytes.length);
    transfer(archive, copy, game);
    bool is_whole = archive_damage(archive) == NULL;
    archive_free(archive);
    return is_whole;
}

static Game game_new(Random *random) {
    static const char kinds[] = "#####--HH<>ab/]oRO..............................................";
    Buffer rows = {0};
    for (int32_t i = 0; i < SIZE * SIZE; i++) {
        buffer_add_byte(&rows, kinds[roll(random, sizeof kinds - 1)]);
        buffer_add_text(&rows, i % SIZE == SIZE - 1 ? "\n" : "");
    }
    Game game = {test_world_new(buffer_text(&rows), "", 0, 0)};
    TestWorld *fixture = game.fixture;
    buffer_free(&rows);
    fixture->map.camera.mode = (CameraMode)roll(random, 2);
    fixture->map.camera.slide_frames = 3;
    for (int32_t i = 0; i < COUNT; i++) {
        const char *movement = movements[roll(random, i == 0 ? 3 : COUNT_OF(movements))];
        Actor *page = &game.pages[i];
        *page = actor_blank(fixture->map.cell_px,
                            test_world_movement(fixture, movement, MOVEMENT_FREE));
        page->solid = i > 0 && roll(random, 2) == 0;
        page->traits = traits[roll(random, COUNT_OF(traits))];
        int32_t x = roll(random, SIZE);
        page->position = map_feet_position(&fixture->map, x, roll(random, SIZE));
    }
    for (size_t i = 0; i < COUNT_OF(routes); i++) {
        game.routes[i] = assets_read_route(&fixture->reader, test_world_parse(fixture, routes[i]));
    }
    return game;
}

static void start(Copy *copy, const Game *game) {
    open_copy(copy, game, 0);
    for (int32_t i = 1; i < COUNT; i++) {
        Point at = game->pages[i].position;
        actor_set_position(&copy->world, actor_at(copy, i), at.x, at.y);
        world_put_on_map(&copy->world, actor_at(copy, i));
    }
    world_arrive(&copy->world, game->pages[0].position);
}

// Does one of the things that a script can.
static void meddle(Copy *copy, const Game *game) {
    World *world = &copy->world;
    Actor *actor = actor_at(copy, roll(&copy->random, COUNT));
    Actor *other = actor_at(copy, roll(&copy->random, COUNT));
    int32_t a = roll(&copy->random, SIZE);
    int32_t b = roll(&copy->random, SIZE);
    Point speed = {(a - SIZE / 2) * 200, (b - SIZE / 2) * 300};
    switch (roll(&copy->random, 24)) {
    case 0:
        actor_set_position(world, actor, other->position.x + speed.x, actor_box(other).top);
        break;
    case 1:
        actor_set_size(world, actor, 4 + a * 2, 4 + b * 2);
        break;
    case 2:
        actor_set_solid(world, actor, a < 5);
        actor_set_ghost(world, other, b == 0);
        break;
    case 3:
        world_take_off_map(world, actor);
        world_put_on_map(world, other);
        world_put_on_map(world, actor_at(copy, 0));
        break;
    case 4:
        world_set_tile(world, 0, a, b, roll(&copy->random, game->fixture->map.tileset->count));
        break;
    case 5:
        actor_knock_back(world, actor, speed, a);
        break;
    case 6:
        actor_follow(world, actor, a < 3 ? other : NULL, 16);
        break;
    case 7:
        route_start(
            world, actor,
            &(Route){game->routes[a % 3], world_id_of(world, other), (BlockedPolicy)(b % 4), 9});
        break;
    case 8:
        actor_set_movement_field(world, actor,
                                 (MovementFieldId)roll(&copy->random, MOVEMENT_FIELD_COUNT), a % 3);
        break;
    case 9:
        actor_shift(world, actor, speed.x * 4, speed.y * 4);
        actor_jump(world, other);
        break;
    case 10:
        camera_watch(world, world_id_of(world, actor), a);
        camera_shake(&world->camera, a, b);
        break;
    case 11:
        world_arrive(world, map_feet_position(&game->fixture->map, a, b));
        break;
    case 12:
    case 13:
        actor_set_velocity(world, actor, speed.x * (a % 2), speed.y * (b % 2));
        break;
    default:
        break;
    }
}

static void write_hits(Copy *copy, const char *kind, const Hit *hits, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        buffer_format(&copy->news, "%s %d %d ", kind, hits[i].side, hits[i].actor_moved);
        name_actor(copy, LINK_ACTOR, hits[i].actor, &copy->news);
        name_actor(copy, LINK_ACTOR, hits[i].other, &copy->news);
    }
}

static void play_frame(Copy *copy, const Game *game, uint64_t buttons) {
    Steering steering = {{buttons & 1, buttons & 2, buttons & 4, buttons & 8},
                         (buttons & 48) == 0,
                         buttons & 64,
                         buttons & 896};
    world_move(&copy->world, &steering, &copy->random);
    const ContactNews *news = world_find_contacts(&copy->world, steering.has_control);
    buffer_truncate(&copy->news, 0);
    write_hits(copy, "left", news->left.items, news->left.count);
    write_hits(copy, "hit", news->hit.items, news->hit.count);
    for (int32_t i = 0; i < news->touches.count; i++) {
        buffer_format(&copy->news, "touch %d ", news->touches.items[i].by_player);
        name_actor(copy, LINK_ACTOR, news->touches.items[i].event, &copy->news);
    }
    camera_advance(&copy->world);
    meddle(copy, game);
    camera_follow(&copy->world);
}

static void assert_same_snapshot(Buffer a, Buffer b) {
    if (a.length != b.length || memcmp(a.bytes, b.bytes, a.length) != 0) {
        Buffer texts[2] = {{0}, {0}};
        archive_dump(a.bytes, a.length, &texts[0]);
        archive_dump(b.bytes, b.length, &texts[1]);
        size_t at = 0;
        while (texts[0].bytes[at] == texts[1].bytes[at] && at < texts[0].length) {
            at++;
        }
        at -= (size_t)int_min((int64_t)at, 200);
        fail_msg("%.400s\nis restored as\n%.400s", texts[0].bytes + at, texts[1].bytes + at);
    }
}

static void close_copy(Copy *copy) {
    world_free(&copy->world);
    buffer_free(&copy->news);
}

TEST(a_restored_world_plays_on_bit_for_bit) {
    for (uint64_t seed = 1; seed <= ROUNDS; seed++) {
        Random random = {seed};
        Game game = game_new(&random);
        Copy straight = {.random = random};
        Copy restored = straight;
        start(&straight, &game);
        start(&restored, &game);
        uint64_t buttons = 0;
        for (int32_t frame = 0; frame < FRAMES; frame++) {
            buttons = frame % 7 == 0 ? random_next(&random) : buttons;
            play_frame(&straight, &game, buttons);
            play_frame(&restored, &game, buttons);
            Buffer expected = snapshot(&straight, &game);
            Buffer found = snapshot(&restored, &game);
            assert_same_snapshot(expected, found);
            assert_string_equal(buffer_text(&straight.news), buffer_text(&restored.news));
            assert_true(restore(&restored, &game, found, frame));
            buffer_free(&found);
            found = snapshot(&restored, &game);
            assert_same_snapshot(expected, found);
            buffer_free(&expected);
            buffer_free(&found);
        }
        close_copy(&straight);
        close_copy(&restored);
        test_world_free(game.fixture);
    }
}

TEST(a_damaged_snapshot_is_refused_or_can_be_played) {
    Random random = {1};
    Game game = game_new(&random);
    Copy original = {0};
    Copy copy = {0};
    start(&original, &game);
    int32_t refused = 0;
    for (int32_t i = 0; i < 1000; i++) {
        play_frame(&original, &game, random_next(&random));
        Buffer bytes = snapshot(&original, &game);
        int32_t at = roll(&random, (int64_t)bytes.length);
        bytes.bytes[at] = (char)roll(&random, 128);
        bool is_whole = restore(&copy, &game, bytes, 0);
        refused += !is_whole;
        for (int32_t frame = 0; frame < 3 && is_whole; frame++) {
            play_frame(&copy, &game, random_next(&random));
        }
        buffer_free(&bytes);
    }
    assert_in_range(refused, 1, 999);
    close_copy(&original);
    close_copy(&copy);
    test_world_free(game.fixture);
}

TEST(what_a_save_left_unchanged_follows_an_update) {
    Random random = {1};
    Game game = game_new(&random);
    Copy copy = {0};
    start(&copy, &game);
    actor_set_movement_field(&copy.world, actor_at(&copy, 1), MOVEMENT_FIELD_gravity, 77);
    Buffer bytes = snapshot(&copy, &game);
    game.pages[1].movement =
        test_world_movement(game.fixture, "{speed: 9, gravity: 9}", MOVEMENT_FREE);
    game.pages[1].position.x = 1234;
    assert_true(restore(&copy, &game, bytes, 0));
    assert_int_equal(actor_at(&copy, 1)->movement->speed, to_subpixels(9));
    assert_int_equal(actor_at(&copy, 1)->movement->gravity, 77);
    assert_int_equal(actor_at(&copy, 1)->position.x, 1234);
    buffer_free(&bytes);
    close_copy(&copy);
    test_world_free(game.fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_restored_world_plays_on_bit_for_bit),
        cmocka_unit_test(a_damaged_snapshot_is_refused_or_can_be_played),
        cmocka_unit_test(what_a_save_left_unchanged_follows_an_update),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
