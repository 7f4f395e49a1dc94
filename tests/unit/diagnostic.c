#include "tests/unit/assert_diagnostics.h"

#include "engine/text/utf8.h"

static Span span_of(Arena *arena, const char *path, const char *text, const char *part) {
    const SourceFile *file = source_file_new(arena, path, text, strlen(text));
    return (Span){file, (uint32_t)(strstr(text, part) - text), (uint32_t)strlen(part)};
}

static const char *shown(Arena *arena, Diagnostics *diag, const char *root) {
    Buffer out = {0};
    diag_format(&diag->list.items[0], root, false, &out);
    const char *text = arena_text(arena, out.bytes);
    buffer_free(&out);
    diag_free(diag);
    return text;
}

TEST(an_error_has_its_place_line_caret_and_cure) {
    Arena arena = {0};
    Diagnostics diag = {0};
    diag_error(&diag, "test", span_of(&arena, "a.yaml", "do:\n  - set: scroe += 1\n", "scroe"),
               "no");
    diag_suggest(&diag, &(Suggestion){"scroe", "score"});
    assert_string_equal(shown(&arena, &diag, "game"), "game/a.yaml:2:10: error: no\n"
                                                      "    2 |   - set: scroe += 1\n"
                                                      "      |          ^~~~~\n"
                                                      "      = did you mean `score`?\n");
    diag_error(&diag, "test", (Span){0}, "nowhere");
    assert_string_equal(shown(&arena, &diag, "game"), "error: nowhere\n");
    arena_free(&arena);
}

TEST(columns_count_letters_and_carets_count_cells) {
    Arena arena = {0};
    Diagnostics diag = {0};
    diag_warning(&diag, "odd", span_of(&arena, "a", "得点:\t特典 x", "特典"), "hm");
    assert_string_equal(shown(&arena, &diag, ""), "a:1:5: warning: hm [odd]\n"
                                                  "    1 | 得点:    特典 x\n"
                                                  "      |          ^~~~\n");
    arena_free(&arena);
}

TEST(control_characters_are_made_visible) {
    Arena arena = {0};
    Diagnostics diag = {0};
    diag_error(&diag, "test", span_of(&arena, "\033a", "\033[2J\xc2\x9b x", "x"), "`%s`",
               "\a\n\xff");
    diag_note(&diag, "\r");
    assert_string_equal(shown(&arena, &diag, ""), "␛a:1:7: error: `␇␊�`\n"
                                                  "    1 | ␛[2J� x\n"
                                                  "      |       ^\n"
                                                  "      = ␍\n");
    arena_free(&arena);
}

TEST(long_lines_and_messages_are_cut_round_what_matters) {
    Arena arena = {0};
    Buffer line = {0};
    for (int i = 0; i < 20000; i++) {
        buffer_add_text(&line, i == 10000 ? "HERE" : "あ");
    }
    Diagnostics diag = {0};
    diag_error(&diag, "test", span_of(&arena, "a", line.bytes, "HERE"), "`%s` is long", line.bytes);
    assert_true(utf8_is_valid(diag.list.items[0].message, strlen(diag.list.items[0].message)));
    const char *text = shown(&arena, &diag, "");
    assert_in_range(strlen(text), 500, 1500);
    assert_non_null(strstr(text, "a:1:10001: "));
    assert_non_null(strstr(text, "あ` is long\n    1 | ...あ"));
    assert_non_null(strstr(text, arena_format(&arena, "あ...\n      | %*s^~~~\n", 3 + 2 * 40, "")));
    buffer_free(&line);
    arena_free(&arena);
}

TEST(repeats_and_floods_are_counted_but_not_kept) {
    Diagnostics diag = {0};
    for (int i = 0; i < 3000; i++) {
        diag_warning(&diag, "w", (Span){0}, "%d", i / 2);
        diag_note(&diag, "once");
    }
    assert_int_equal(diag.list.count, DIAG_MAX_LISTED);
    assert_int_equal(diag.warning_count, 3000);
    assert_int_equal(ARRAY_LAST(&diag.list).notes.count, 1);

    diag_error(&diag, "test", (Span){0}, "not crowded out");
    assert_string_equal(ARRAY_LAST(&diag.list).message, "not crowded out");
    diag_free(&diag);
}

TEST(sorting_goes_by_file_then_place) {
    Arena arena = {0};
    Diagnostics diag = {0};
    diag_error(&diag, "test", span_of(&arena, "a.yaml", "xy", "y"), "4");
    diag_error(&diag, "test", span_of(&arena, "a.yaml", "xy", "x"), "2");
    diag_error(&diag, "test", span_of(&arena, "a.yaml", "xy", "x"), "3");
    diag_error(&diag, "test", span_of(&arena, "game.yaml", "xy", "y"), "1");
    diag_error(&diag, "test", (Span){0}, "0");
    diag_sort(&diag);
    for (int i = 0; i < 5; i++) {
        assert_int_equal(diag.list.items[i].message[0], '0' + i);
    }
    diag_free(&diag);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_error_has_its_place_line_caret_and_cure),
        cmocka_unit_test(columns_count_letters_and_carets_count_cells),
        cmocka_unit_test(control_characters_are_made_visible),
        cmocka_unit_test(long_lines_and_messages_are_cut_round_what_matters),
        cmocka_unit_test(repeats_and_floods_are_counted_but_not_kept),
        cmocka_unit_test(sorting_goes_by_file_then_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
