#include "tests/unit/world/test_world.h"

#include "script/source/yaml.h"

#include <string.h>

const Traits feels_hits = {.feels_hits = true};
const Traits feels_touch = {.feels_touch = true};

static const char tileset_format[] =
    "tiles: {'.': {}, '#': {pass: solid}, '/': {pass: slant_up}, '\\': {pass: slant_down},"
    " '-': {pass: one_way}, H: {ladder: true}, '<': {slope: [0, %d]}, '>': {slope: [%d, 0]},"
    " a: {slope: [0, %d]}, b: {slope: [%d, %d]}, '=': {counter: true},"
    " '~': {pass: solid, tags: water, name: water}, ']': {closed: right}, o: {box: [2, 3, 4, 2]},"
    " B: {pass: bridge}, O: {pass: overpass, closed: [up, down]}, R: {pass: ramp}}";

const Node *test_world_parse(TestWorld *fixture, const char *yaml) {
    const SourceFile *file = source_file_new(&fixture->arena, "g", yaml, strlen(yaml));
    return yaml_read(file, &fixture->arena, &fixture->diag);
}

const Movement *test_world_movement(TestWorld *fixture, const char *yaml, MovementKind kind) {
    int32_t tile_px = fixture->map.cell_px.x;
    Movement movement = assets_read_movement(&fixture->reader, test_world_parse(fixture, yaml),
                                             movement_default(kind, tile_px), tile_px);
    assert_int_equal(fixture->diag.error_count, 0);
    return arena_copy(&fixture->arena, &movement, 1, sizeof movement);
}

static void read_map(TestWorld *fixture, const char *rows, int32_t size) {
    MapContext context = {&fixture->art, &fixture->tags, size};
    const char *tileset =
        arena_format(&fixture->arena, tileset_format, size, size, size / 2, size / 2, size);
    fixture->tileset =
        assets_read_tileset(&fixture->reader, &context, "all", test_world_parse(fixture, tileset));
    Buffer layers = {0};
    buffer_add_text(&layers, "- rows: |\n");
    while (*rows != '\0') {
        size_t length = strcspn(rows, "\n");
        if (*rows == '+') {
            buffer_add_text(&layers, "- rows: |\n");
        } else {
            buffer_format(&layers, "    %.*s\n", (int)length, rows);
        }
        rows += length + (rows[length] == '\n');
    }
    const Node *node = test_world_parse(fixture, buffer_text(&layers));
    buffer_free(&layers);
    static const Key key = {"layers", KEY_LIST};
    fixture->map = assets_read_layers(&fixture->reader, &context, &fixture->tileset,
                                      (MapEntries){{&key, node, node}}, (Span){0});
}

static Actor *create(TestWorld *fixture, const Movement *movement) {
    Actor page = actor_blank(fixture->map.cell_px, movement);
    assert_true(fixture->world.actors.count < TEST_WORLD_MAX_ACTORS);
    return world_actor(&fixture->world,
                       world_create_actor(&fixture->world, fixture->world.actors.count, &page));
}

TestWorld *test_world_new_sized(const char *rows, const char *movement, int32_t x, int32_t y,
                                int32_t tile_px) {
    const Point screen_px = {64, 32};
    TestWorld *fixture = memory_new(1, sizeof(TestWorld));
    fixture->reader = (Reader){&fixture->diag, &fixture->arena};
    fixture->has_control = true;
    art_init(&fixture->art, screen_px, NULL);
    read_map(fixture, rows, tile_px);
    world_init(&fixture->world, screen_px);
    ARRAY_RESERVE(&fixture->world.actors, TEST_WORLD_MAX_ACTORS);
    fixture->player = create(fixture, test_world_movement(fixture, movement, MOVEMENT_GRID));
    world_set_player(&fixture->world, world_id_of(&fixture->world, fixture->player));
    world_enter_map(&fixture->world, &fixture->map);
    world_arrive(&fixture->world, map_feet_position(&fixture->map, x, y));
    return fixture;
}

TestWorld *test_world_new(const char *rows, const char *movement, int32_t x, int32_t y) {
    return test_world_new_sized(rows, movement, x, y, TEST_WORLD_TILE_PX);
}

void test_world_free(TestWorld *fixture) {
    world_free(&fixture->world);
    art_free(&fixture->art);
    diag_free(&fixture->diag);
    buffer_free(&fixture->news);
    arena_free(&fixture->arena);
    free(fixture);
}

Actor *test_world_event(TestWorld *fixture, const char *movement, int32_t x, int32_t y) {
    Actor *event = create(fixture, test_world_movement(fixture, movement, MOVEMENT_FREE));
    Point at = map_feet_position(&fixture->map, x, y);
    actor_set_position(&fixture->world, event, at.x, at.y);
    world_put_on_map(&fixture->world, event);
    return event;
}

Actor *test_world_solid(TestWorld *fixture, const char *movement, int32_t x, int32_t y) {
    Actor *event = test_world_event(fixture, movement, x, y);
    actor_set_solid(&fixture->world, event, true);
    return event;
}

static int order_of(const TestWorld *fixture, ActorId id) {
    const Actor *actor = world_actor(&fixture->world, id);
    return actor != NULL ? (int)actor->order : -1;
}

static void write_news(TestWorld *fixture, const ContactNews *news) {
    for (int32_t i = 0; i < news->left.count; i++) {
        Hit hit = news->left.items[i];
        buffer_format(&fixture->news, "%d: %d left by %d\n", fixture->frame,
                      order_of(fixture, hit.actor), order_of(fixture, hit.other));
    }
    for (int32_t i = 0; i < news->hit.count; i++) {
        Hit hit = news->hit.items[i];
        buffer_format(&fixture->news, "%d: %d %s %d %s\n", fixture->frame,
                      order_of(fixture, hit.actor), hit.actor_moved ? "hit" : "met",
                      order_of(fixture, hit.other), direction_names[hit.side]);
    }
    for (int32_t i = 0; i < news->touches.count; i++) {
        Touch touch = news->touches.items[i];
        buffer_format(&fixture->news, "%d: %s touch %d\n", fixture->frame,
                      touch.by_player ? "player" : "event", order_of(fixture, touch.event));
    }
}

void test_world_play(TestWorld *fixture, int32_t frames, const char *buttons) {
    Steering steering = {.jump_held = strchr(buttons, 'j') != NULL};
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        steering.held[direction] = strchr(buttons, direction_names[direction][0]) != NULL;
    }
    steering.has_control = fixture->has_control;
    for (int32_t i = 0; i < frames; i++) {
        fixture->frame++;
        steering.jump_pressed = steering.jump_held && !fixture->jump_was_held;
        fixture->jump_was_held = steering.jump_held;
        world_move(&fixture->world, &steering, &fixture->random);
        write_news(fixture, world_find_contacts(&fixture->world, fixture->has_control));
        camera_advance(&fixture->world);
        camera_follow(&fixture->world);
    }
}

void test_world_set_traits(TestWorld *fixture, Actor *actor, const Traits *traits) {
    Actor page = *actor;
    page.traits = traits;
    actor_take_page(&fixture->world, actor, &page);
}

RouteStart test_world_route(TestWorld *fixture, Actor *actor, const char *steps, Route options) {
    options.steps = assets_read_route(&fixture->reader, test_world_parse(fixture, steps));
    assert_int_equal(fixture->diag.error_count, 0);
    return route_start(&fixture->world, actor, &options);
}

int32_t test_world_finish_route(TestWorld *fixture, const Actor *actor) {
    int32_t frames = 0;
    for (; route_is_running(actor); frames++) {
        assert_true(frames < 5000);
        test_world_play(fixture, 1, "");
    }
    return frames;
}
