#include "tests/unit/world/yard.h"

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

const Node *yard_parse(Yard *yard, const char *yaml) {
    const SourceFile *file = source_file_new(&yard->arena, "g", yaml, strlen(yaml));
    return yaml_read(file, &yard->arena, &yard->diag);
}

const Movement *yard_movement(Yard *yard, const char *yaml, MovementKind kind) {
    int32_t tile_px = yard->map.cell_px.x;
    Movement movement = assets_read_movement(&yard->reader, yard_parse(yard, yaml),
                                             movement_default(kind, tile_px), tile_px);
    assert_int_equal(yard->diag.error_count, 0);
    return arena_copy(&yard->arena, &movement, 1, sizeof movement);
}

static void read_map(Yard *yard, const char *rows, int32_t size) {
    MapContext context = {&yard->art, &yard->tags, size};
    const char *tileset =
        arena_format(&yard->arena, tileset_format, size, size, size / 2, size / 2, size);
    yard->tileset = assets_read_tileset(&yard->reader, &context, "all", yard_parse(yard, tileset));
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
    const Node *node = yard_parse(yard, buffer_text(&layers));
    buffer_free(&layers);
    static const Key key = {"layers", KEY_LIST};
    yard->map = assets_read_layers(&yard->reader, &context, &yard->tileset,
                                   (Entry){&key, node, node}, (Span){0});
}

static Actor *create(Yard *yard, const Movement *movement) {
    Actor page = actor_blank(yard->map.cell_px, movement);
    assert_true(yard->world.actors.count < YARD_MAX_ACTORS);
    return world_actor(&yard->world,
                       world_create_actor(&yard->world, yard->world.actors.count, &page));
}

Yard *yard_new_sized(const char *rows, const char *movement, int32_t x, int32_t y,
                     int32_t tile_px) {
    const Point screen_px = {64, 32};
    Yard *yard = memory_new(1, sizeof(Yard));
    yard->reader = (Reader){&yard->diag, &yard->arena};
    yard->has_control = true;
    art_init(&yard->art, screen_px, NULL);
    read_map(yard, rows, tile_px);
    world_init(&yard->world, screen_px);
    ARRAY_RESERVE(&yard->world.actors, YARD_MAX_ACTORS);
    yard->player = create(yard, yard_movement(yard, movement, MOVEMENT_GRID));
    world_set_player(&yard->world, world_id_of(&yard->world, yard->player));
    world_enter_map(&yard->world, &yard->map);
    world_arrive(&yard->world, map_feet_position(&yard->map, x, y));
    return yard;
}

Yard *yard_new(const char *rows, const char *movement, int32_t x, int32_t y) {
    return yard_new_sized(rows, movement, x, y, YARD_TILE_PX);
}

void yard_free(Yard *yard) {
    world_free(&yard->world);
    art_free(&yard->art);
    diag_free(&yard->diag);
    buffer_free(&yard->news);
    arena_free(&yard->arena);
    free(yard);
}

Actor *yard_event(Yard *yard, const char *movement, int32_t x, int32_t y) {
    Actor *event = create(yard, yard_movement(yard, movement, MOVEMENT_FREE));
    Point at = map_feet_position(&yard->map, x, y);
    actor_set_position(&yard->world, event, at.x, at.y);
    world_put_on_map(&yard->world, event);
    return event;
}

Actor *yard_solid(Yard *yard, const char *movement, int32_t x, int32_t y) {
    Actor *event = yard_event(yard, movement, x, y);
    actor_set_solid(&yard->world, event, true);
    return event;
}

static int order_of(const Yard *yard, ActorId id) {
    const Actor *actor = world_actor(&yard->world, id);
    return actor != NULL ? (int)actor->order : -1;
}

static void write_news(Yard *yard, const ContactNews *news) {
    for (int32_t i = 0; i < news->left.count; i++) {
        Hit hit = news->left.items[i];
        buffer_format(&yard->news, "%d: %d left by %d\n", yard->frame, order_of(yard, hit.actor),
                      order_of(yard, hit.other));
    }
    for (int32_t i = 0; i < news->hit.count; i++) {
        Hit hit = news->hit.items[i];
        buffer_format(&yard->news, "%d: %d %s %d %s\n", yard->frame, order_of(yard, hit.actor),
                      hit.actor_moved ? "hit" : "met", order_of(yard, hit.other),
                      direction_names[hit.side]);
    }
    for (int32_t i = 0; i < news->touches.count; i++) {
        Touch touch = news->touches.items[i];
        buffer_format(&yard->news, "%d: %s touch %d\n", yard->frame,
                      touch.by_player ? "player" : "event", order_of(yard, touch.event));
    }
}

void yard_play(Yard *yard, int32_t frames, const char *buttons) {
    Steering steering = {.jump_held = strchr(buttons, 'j') != NULL};
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        steering.held[direction] = strchr(buttons, direction_names[direction][0]) != NULL;
    }
    steering.has_control = yard->has_control;
    for (int32_t i = 0; i < frames; i++) {
        yard->frame++;
        steering.jump_pressed = steering.jump_held && !yard->jump_was_held;
        yard->jump_was_held = steering.jump_held;
        world_move(&yard->world, &steering, &yard->random);
        write_news(yard, world_find_contacts(&yard->world, yard->has_control));
        camera_advance(&yard->world);
        camera_follow(&yard->world);
    }
}

void yard_set_traits(Yard *yard, Actor *actor, const Traits *traits) {
    Actor page = *actor;
    page.traits = traits;
    actor_take_page(&yard->world, actor, &page);
}

RouteStart yard_route(Yard *yard, Actor *actor, const char *steps, Route options) {
    options.steps = assets_read_route(&yard->reader, yard_parse(yard, steps));
    assert_int_equal(yard->diag.error_count, 0);
    return route_start(&yard->world, actor, &options);
}

int32_t yard_finish_route(Yard *yard, const Actor *actor) {
    int32_t frames = 0;
    for (; route_is_running(actor); frames++) {
        assert_true(frames < 5000);
        yard_play(yard, 1, "");
    }
    return frames;
}
