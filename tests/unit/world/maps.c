// Reading tilesets, layers and movement, and what a map's cells show.
#include "tests/unit/world/test_world.h"

#include <string.h>

static const Key layers_key = {"layers", KEY_LIST};

static Map read_map(TestWorld *fixture, const char *tileset, const char *layers, int32_t tile_px) {
    MapContext context = {&fixture->art, &fixture->tags, tile_px};
    fixture->tileset =
        assets_read_tileset(&fixture->reader, &context, "t", test_world_parse(fixture, tileset));
    const Node *node = test_world_parse(fixture, layers);
    return assets_read_layers(&fixture->reader, &context, &fixture->tileset,
                              (MapEntries){{&layers_key, node, node}}, node->span);
}

// Checks that there is one error, which starts as "line:column message" does.
static void assert_only_error(TestWorld *fixture, const char *expected) {
    assert_true(fixture->diag.list.count > 0);
    const Diagnostic *error = &ARRAY_LAST(&fixture->diag.list);
    LineColumn place = span_line_column(error->span);
    char *found =
        arena_format(&fixture->arena, "%d:%d %s", place.line, place.column, error->message);
    found[int_min((int64_t)strlen(found), (int64_t)strlen(expected))] = 0;
    assert_string_equal(found, expected);
    assert_int_equal(fixture->diag.list.count, 1);
    test_world_free(fixture);
}

TEST(mistakes_in_maps_are_reported_where_they_are) {
    static const char tiles[] = "tiles: {'.': {}, 木: {}}";
    static const char rows[] = "- rows: '.'";
    static const char *const cases[][3] = {
        {tiles, "- rows: |\n    ...\n    木.x\n    x..", "3:7 the tileset `t` has no tile `x`"},
        {tiles, "- rows: |\n    ..\n    ...\n    ...", "2:5 this row has 2 cells, but the others"},
        {tiles, "- rows: |\n    ...\n    ..", "3:5 this row has 2 cells"},
        {tiles, "- rows: '..'\n- rows: '.'", "2:3 this layer is 1 x 1 cells"},
        {tiles, "- rows:\n    ..\n    ..", "1:3 these rows have run together"},
        {tiles, "- rows: ''", "1:3 this layer has no rows"},
        {tiles, "- above: true", "1:3 a layer needs `rows`"},
        {tiles, "- {rows: '.', drift: 1}", "1:15 `drift` is for a backdrop"},
        {tiles, "[{rows: '.', name: a}, {rows: '.', name: a}]", "1:42 another layer is called"},
        {tiles, "- {rows: '.', parallax: [1]}", "1:25 `parallax` takes one number, or two"},
        {tiles, "[]", "1:1 a map needs a layer"},
        {"tiles: {'.': {}, ab: {}}", rows, "1:18 a tile is listed under one character"},
        {"tiles: {'.': {index: 1}}", rows, "1:15 `index` is a cell of the tileset's `image`"},
        {"tiles: {'.': {slope: [0, 17]}}", rows, "1:22 a slope cannot be higher"},
        {"tiles: {'.': {box: [8, 0, 9, 1]}}", rows, "1:20 this box must have a size"},
        {"tiles: {'.': {autotile: sides, pixels: '.'}}", rows, "1:32 this autotile needs 16"},
        {"tiles: {'.': {name: aa}, x: {name: aa}}", rows, "1:36 another tile is called `aa`"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        TestWorld *fixture = test_world_new(".", "", 0, 0);
        read_map(fixture, cases[i][0], cases[i][1], 16);
        assert_only_error(fixture, cases[i][2]);
    }
}

TEST(mistakes_in_movement_are_reported_where_they_are) {
    static const char *const cases[][2] = {
        {"route: [left, rihgt 2]", "1:15 `rihgt` is not a step"},
        {"route: [wait]", "1:9 the step `wait` cannot be read"},
        {"route: [left 0]", "1:9 the step `left 0` cannot be read"},
        {"route: [wait: 3]", "1:9 a step of a route is a few words"},
        {"speed: 0.001", "1:8 `speed` is so small"},
        {"speed: 4097", "1:8 "},
        {"gird", "1:1 "},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        TestWorld *fixture = test_world_new(".", "", 0, 0);
        assets_read_movement(&fixture->reader, test_world_parse(fixture, cases[i][0]),
                             *fixture->player->movement, 16);
        assert_only_error(fixture, cases[i][1]);
    }
}

TEST(movement_merges_name_by_name_and_defaults_follow) {
    TestWorld *fixture = test_world_new(".", "", 0, 0);
    const Movement *base = test_world_movement(fixture, "{kind: grid, gravity: 3}", MOVEMENT_FREE);
    assert_int_equal(base->speed, 2 * SUBPIXELS);
    Movement merged =
        assets_read_movement(&fixture->reader, test_world_parse(fixture, "free"), *base, 16);
    assert_int_equal(merged.speed, SUBPIXELS);
    assert_int_equal(merged.held_gravity, 3 * SUBPIXELS / 2);
    assert_int_equal(merged.nudge, 4);
    test_world_free(fixture);
}

TEST(each_documented_default_of_movement_is_the_real_one) {
    TestWorld *fixture = test_world_new(".", "", 0, 0);
    Movement plain = movement_default(MOVEMENT_FREE, 16);
    for (MovementFieldId field = 0; field < MOVEMENT_FIELD_COUNT; field++) {
        const Key *key = &movement_shape.keys[field];
        if (key->fallback == NULL) {
            assert_non_null(strstr(key->doc, "default"));
            continue;
        }
        const char *yaml = arena_format(&fixture->arena, "%s: %s", key->name, key->fallback);
        assert_int_equal(movement_get(test_world_movement(fixture, yaml, MOVEMENT_FREE), field),
                         movement_get(&plain, field));
    }
    test_world_free(fixture);
}

TEST(template_cells_come_layer_by_layer_and_row_by_row) {
    TestWorld *fixture = test_world_new(".", "", 0, 0);
    Map map = read_map(fixture, "tiles: {'.': {}, o: {template: berry}}",
                       "[{rows: ['.o', 'o.']}, {rows: ['o ', '  ']}]", 16);
    assert_int_equal(fixture->diag.error_count, 0);
    for (TemplateCell at = {0}; assets_next_template_cell(&map, &fixture->tileset, &at);) {
        buffer_format(&fixture->news, "%s_%d_%d ",
                      fixture->tileset.sources[at.tile].template_name->text, at.cell.x, at.cell.y);
    }
    assert_news(fixture, "berry_1_0 berry_0_1 berry_0_0 ");
    test_world_free(fixture);
}

TEST(an_animated_tile_shows_each_picture_for_its_frames) {
    TestWorld *fixture = test_world_new(".", "", 0, 0);
    Map map = read_map(fixture, "{palette: {x: red}, tiles: {w: {frames: 3, pixels: 'x. .x'}}}",
                       "- rows: w", 2);
    const Tile *tile = &map.tileset->tiles[0];
    for (int32_t frame = 0; frame < 13; frame++) {
        assert_ptr_equal(tile_picture(tile, frame), &tile->cels[frame / 3 % 2]);
    }
    test_world_free(fixture);
}

TEST(an_index_is_a_cell_of_a_sheet_with_margin_and_spacing) {
    // The header of a PNG of 36 x 36 pixels, which is all that is read without decoders.
    static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0$\0\0\0$\b\6\0\0\0....";
    TestWorld *fixture = test_world_new(".", "", 0, 0);
    fixture->reader.files = files_new();
    files_add(fixture->reader.files, "t.png", png, sizeof png);
    Map map = read_map(
        fixture, "{image: t.png, margin: 1, spacing: 2, tiles: {a: {index: 3}, b: {index: 4}}}",
        "- rows: a", 16);
    files_close(fixture->reader.files);
    Rect expected = {19, 19, 16, 16};
    assert_memory_equal(&map.tileset->tiles[0].cels->area_px, &expected, sizeof expected);
    assert_only_error(fixture, "1:73 the image has no cell 4");
}

TEST(a_flipped_cell_flips_its_solid_part) {
    // The post spans from 2 to 6 across its cell, and from 3 to 5 down it.
    static const int lefts[] = {
        [0] = 2, [FLIP_X] = 10, [FLIP_DIAGONAL] = 3, [FLIP_DIAGONAL | FLIP_X] = 11};
    for (unsigned flips = 0; flips < COUNT_OF(lefts); flips++) {
        TestWorld *fixture = test_world_new("..", "{kind: free, speed: 99, nudge: 0}", 0, 0);
        Cell post = cell_make(name_table_find(&fixture->map.tileset->names, "o"), flips);
        terrain_set_cell(&fixture->world.terrain, 0, 1, 0, post);
        test_world_play(fixture, 1, "r");
        assert_feet(fixture->player, 8 + lefts[flips & ~(unsigned)FLIP_Y], 16);
        test_world_free(fixture);
    }
}

TEST(an_autotile_joins_its_neighbours_quarter_by_quarter) {
    // The middle cell has a neighbour to its left, above, and none between those two.
    static const int sources[] = {3, 1, 2, 0};
    TestWorld *fixture = test_world_new(".", "", 0, 0);
    Map map = read_map(fixture,
                       "{palette: {x: red}, tiles: {'.': {}, w: {autotile: quarters,"
                       " pixels: \"x. .x xx .. x.\\nx. .x xx x. ..\"}}}",
                       "- rows: [.w., ww., '...']", 2);
    assert_int_equal(fixture->diag.error_count, 0);
    TilePiece pieces[TILE_MAX_PIECES];
    assert_int_equal(terrain_pieces(&(Terrain){.map = &map}, 0, 1, 1, 0, pieces), 4);
    for (int32_t i = 0; i < 4; i++) {
        Rect whole = map.tileset->tiles[1].cels[sources[i]].area_px;
        Rect expected = {whole.x + i % 2, whole.y + i / 2, 1, 1};
        assert_memory_equal(&pieces[i].cel.area_px, &expected, sizeof expected);
        assert_true(point_equals(pieces[i].offset_px, (Point){i % 2, i / 2}));
    }
    test_world_free(fixture);
}

TEST(a_solid_autotile_joins_a_slope) {
    enum { ALONE = 0, JOINED_ABOVE = 1 };
    TestWorld *fixture = test_world_new(".", "", 0, 0);
    Map map = read_map(fixture,
                       "{palette: {x: red}, tiles: {'.': {}, /: {slope: [0, 2]},"
                       " w: {autotile: sides, pixels: &all 'x x x x x x x x x x x x x x x x'},"
                       " g: {autotile: sides, pixels: *all, pass: solid}}}",
                       "- rows: ['./././', '.g.w..', '......']", 2);
    assert_int_equal(fixture->diag.error_count, 0);
    TilePiece pieces[TILE_MAX_PIECES];
    terrain_pieces(&(Terrain){.map = &map}, 0, 1, 1, 0, pieces);
    assert_memory_equal(&pieces[0].cel.area_px, &map.tileset->tiles[3].cels[JOINED_ABOVE].area_px,
                        sizeof(Rect));
    terrain_pieces(&(Terrain){.map = &map}, 0, 3, 1, 0, pieces);
    assert_memory_equal(&pieces[0].cel.area_px, &map.tileset->tiles[2].cels[ALONE].area_px,
                        sizeof(Rect));
    test_world_free(fixture);
}

TEST(changed_tiles_last_until_the_map_is_entered) {
    TestWorld *fixture = test_world_new("...", "", 0, 0);
    World *world = &fixture->world;
    int32_t water = name_table_find(&fixture->map.tileset->names, "water");
    assert_true(world_set_tile(world, 0, 1, 0, water));
    assert_false(world_set_tile(world, 0, 3, 0, water));
    assert_false(world_set_tile(world, 1, 1, 0, water));
    assert_string_equal(terrain_top_tile(&world->terrain, 1, 0)->name, "water");
    test_world_play(fixture, 8, "r");
    assert_cell(fixture->player, 0, 0);
    world_enter_map(world, &fixture->map);
    assert_false(terrain_is_blocked(&world->terrain, 1, 0));
    assert_true(terrain_is_blocked(&world->terrain, -1, 0));
    test_world_free(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mistakes_in_maps_are_reported_where_they_are),
        cmocka_unit_test(mistakes_in_movement_are_reported_where_they_are),
        cmocka_unit_test(movement_merges_name_by_name_and_defaults_follow),
        cmocka_unit_test(each_documented_default_of_movement_is_the_real_one),
        cmocka_unit_test(template_cells_come_layer_by_layer_and_row_by_row),
        cmocka_unit_test(an_animated_tile_shows_each_picture_for_its_frames),
        cmocka_unit_test(an_index_is_a_cell_of_a_sheet_with_margin_and_spacing),
        cmocka_unit_test(a_flipped_cell_flips_its_solid_part),
        cmocka_unit_test(an_autotile_joins_its_neighbours_quarter_by_quarter),
        cmocka_unit_test(a_solid_autotile_joins_a_slope),
        cmocka_unit_test(changed_tiles_last_until_the_map_is_entered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
