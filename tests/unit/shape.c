#include "tests/unit/assert_diagnostics.h"

#include "script/source/shape.h"
#include "script/source/yaml.h"

enum { NAME, SOLID, COUNT, SPEED, FACING, TINT, AT, TAGS, STEPS, SELF, KEY_TOTAL };

static const Key keys[] = {
    [NAME] = {"name", KEY_TEXT, NULL, "What it is called.", .required = true},
    [SOLID] = {"solid", KEY_BOOL, "true"},
    [COUNT] = {"count", KEY_INT, NULL, .low = 1, .high = 99},
    [SPEED] = {"speed", KEY_REAL, "1.5"},
    [FACING] = {"facing", KEY_WORD, "up", .words = direction_names},
    [TINT] = {"tint", KEY_COLOR, "\"#fff\""},
    [AT] = {"at", KEY_PAIR, "[3, -4]"},
    [TAGS] = {"tags", KEY_NAMES},
    [STEPS] = {"steps", KEY_LIST},
    [SELF] = {"self", KEY_NAMED},
};
static const Shape shape = SHAPE("a thing", keys);

static const Node *find_constant(const Reader *reader, const char *name, Span span) {
    (void)span;
    return node_get(reader->context, name);
}

static const Node *parse(const Reader *reader, const char *text) {
    return yaml_read(source_file_new(reader->arena, "g", text, strlen(text)), reader->arena,
                     reader->diag);
}

// Reads every key, and gives the values as one line.
static const char *read_thing(const char *text, Arena *arena, Diagnostics *diag) {
    Reader reader = {diag, arena, .find_constant = find_constant};
    reader.context = (void *)parse(&reader, "{ten: 10, also: ten, left: up, home: [1, ten], o: o}");
    Entry entries[KEY_TOTAL];
    shape_read(&reader, parse(&reader, text), &shape, entries);
    const char *name = entry_text(&reader, entries[NAME]);
    Point at = entry_pair(&reader, entries[AT]);
    return arena_format(
        arena, "%s %d %d %g %d %08x %d,%d %d %d %d", name ? name : "-",
        entry_bool(&reader, entries[SOLID]), (int)entry_int(&reader, entries[COUNT]),
        entry_real(&reader, entries[SPEED]), entry_word(&reader, entries[FACING]),
        entry_color(&reader, entries[TINT]), at.x, at.y, entry_names(&reader, &entries[TAGS]).count,
        entry_list(&reader, entries[STEPS]).count, entry_pairs(&reader, entries[SELF]).count);
}

#define DEFAULTS "1 1 1.5 3 ffffffff 3,-4 0 0 0"

TEST(values_take_the_type_of_their_key) {
    static const char *const rows[][2] = {
        {"name: No", "No " DEFAULTS},
        {"{name: 1, solid: false, count: 010, speed: 2, facing: down, tint: '#123', at: [5, 6],"
         " tags: a, steps: [a, b], self: {a: 1}}",
         "1 0 10 2 0 112233ff 5,6 1 2 1"},
        {"{name: ten, count: also, speed: ten, facing: left, at: home, tags: [a, b], steps: }",
         "ten 1 10 10 1 ffffffff 1,10 2 0 0"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Arena arena = {0};
        Diagnostics diag = {0};
        assert_string_equal(read_thing(rows[i][0], &arena, &diag), rows[i][1]);
        assert_nothing_reported(&diag);
        arena_free(&arena);
    }
}

TEST(a_wrong_value_is_reported_and_gives_the_default) {
    static const char *const rows[][2] = {
        {"sped: 1", "did you mean `speed`?"},
        {"weight: 1", "its keys are `name`, `solid`"},
        {"solid: No", "did you mean `false`?"},
        {"count: 100", "from 1 to 99"},
        {"count: 1.5", "whole number"},
        {"count: １２", "write `12`"},
        {"count: 99999999999999999999", "too large"},
        {"count: o", "not `o`"},
        {"count:", "no value"},
        {"speed: [1]", "one number"},
        {"facing: lfet", "did you mean `left`?"},
        {"tint: # f00", "quotes"},
        {"tint: ff0000", "#rrggbb"},
        {"at: [1]", "[x, y]"},
        {"at: [1, 3000000000]", "2147483647"},
        {"tags: [[a]]", "names"},
        {"steps: a", "a list"},
        {"self: 得点：0", "full-width colon"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Arena arena = {0};
        Diagnostics diag = {0};
        const char *text = arena_format(&arena, "name: x\n%s", rows[i][0]);
        assert_string_equal(read_thing(text, &arena, &diag), "x " DEFAULTS);
        assert_reported(&diag, "g:2:", rows[i][1]);
        arena_free(&arena);
    }
}

TEST(a_missing_key_is_reported_once) {
    static const char *const rows[][2] = {
        {"", "needs the key `name`"},
        {"nmae: x", "did you mean `name`?"},
        {"name: {hero}", "quotes: \"{hero}\""},
        {"[1]", "not as a list"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Arena arena = {0};
        Diagnostics diag = {0};
        assert_string_equal(read_thing(rows[i][0], &arena, &diag), "- " DEFAULTS);
        assert_reported(&diag, "g:1:", rows[i][1]);
        arena_free(&arena);
    }
}

TEST(numbers_are_read_to_their_limits) {
    int64_t whole = 0;
    assert_true(parse_int("-9223372036854775808", &whole) && whole == INT64_MIN);
    assert_true(parse_int("+9223372036854775807", &whole) && whole == INT64_MAX);
    assert_false(parse_int("9223372036854775808", &whole));
    assert_false(parse_int("-9223372036854775809", &whole));

    double real = 0;
    assert_true(parse_real("0.1", &real) && real == 0.1);
    assert_true(parse_real("-.5E+1", &real) && real == -5);
    assert_true(parse_real("1.7976931348623157e308", &real) && real == 1.7976931348623157e308);
    static const char *const bad[] = {"", "-", ".", "1e", "e1", "0x1", " 1", "1,5", "inf", "1e999"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(parse_int(bad[i], &whole) || parse_real(bad[i], &real));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_take_the_type_of_their_key),
        cmocka_unit_test(a_wrong_value_is_reported_and_gives_the_default),
        cmocka_unit_test(a_missing_key_is_reported_once),
        cmocka_unit_test(numbers_are_read_to_their_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
