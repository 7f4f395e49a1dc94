// Each kind of edit, in the forms of YAML that are hard to get right.
#include "tests/unit/unit.h"
#include "tools/rewrite/document.h"

#include <string.h>

static Document *document;
static Buffer why;

static void given_bytes(const char *bytes, size_t length) {
    document_free(document);
    document = document_new("a.yaml", (Bytes){bytes, length}, &why);
    assert_non_null(document);
}

static void given(const char *text) {
    given_bytes(text, strlen(text));
}

#define GIVES(edit, expected)                                          \
    do {                                                               \
        assert_string_equal((edit) ? "" : buffer_text(&why), "");      \
        assert_string_equal(document_bytes(document).bytes, expected); \
    } while (0)

#define REFUSES(edit, words)                                                                \
    do {                                                                                    \
        const char *before = document_bytes(document).bytes;                                \
        assert_false(edit);                                                                 \
        assert_string_equal(strstr(buffer_text(&why), words) ? (words) : why.bytes, words); \
        assert_ptr_equal(document_bytes(document).bytes, before);                           \
    } while (0)

#define SET(yaml, ...) document_set(document, YAML_PATH(__VA_ARGS__), yaml, &why)
#define SET_TEXT(text, ...) document_set_text(document, YAML_PATH(__VA_ARGS__), text, &why)
#define INSERT(yaml, ...) document_insert(document, YAML_PATH(__VA_ARGS__), yaml, &why)
#define REMOVE(...) document_remove(document, YAML_PATH(__VA_ARGS__), &why)
#define RENAME(key, ...) document_rename(document, YAML_PATH(__VA_ARGS__), key, &why)
#define DUPLICATE(key, ...) document_duplicate(document, YAML_PATH(__VA_ARGS__), key, &why)
#define SWAP(...) document_swap(document, YAML_PATH(__VA_ARGS__), &why)

TEST(a_value_of_the_same_shape_changes_only_what_differs) {
    given("at:  [ 3,4 ] # here\nto:\n- 1 # x\n- 2 # y\nname: 'a'\n");
    GIVES(SET("[3, 9]", "at"), "at:  [ 3,9 ] # here\nto:\n- 1 # x\n- 2 # y\nname: 'a'\n");
    GIVES(SET("[7, 2]", "to"), "at:  [ 3,9 ] # here\nto:\n- 7 # x\n- 2 # y\nname: 'a'\n");
    GIVES(SET("a", "name"), "at:  [ 3,9 ] # here\nto:\n- 7 # x\n- 2 # y\nname: 'a'\n");
}

TEST(a_value_of_another_shape_keeps_the_comment_of_its_key) {
    given("a: 1 # one\nb: # two\n  c: 3\n");
    GIVES(SET("x: 1\ny: 2", "a"), "a: # one\n  x: 1\n  y: 2\nb: # two\n  c: 3\n");
    GIVES(SET("5", "b"), "a: # one\n  x: 1\n  y: 2\nb: 5 # two\n");
}

TEST(new_lines_are_indented_as_the_file_is) {
    given("a:\n    b:\n    -   c: 1\n    # of b\nz: 1\n");
    GIVES(SET("do: # first\n  - say: |\n      hi\n    n: 1\n  # last\n  - quit\n", "a", "e", "f"),
          "a:\n    b:\n    -   c: 1\n    e:\n        f:\n            do: # first\n"
          "            -   say: |\n                    hi\n                n: 1\n"
          "            # last\n            -   quit\n    # of b\nz: 1\n");
}

TEST(empty_places_take_block_style) {
    given("");
    GIVES(SET("[1, 2]", "maps", "a", "at"), "maps:\n  a:\n    at: [1, 2]\n");
    given("# title\n");
    GIVES(INSERT("x", "list", "0"), "# title\nlist:\n  - x\n");
    given("a: {} # none\nb:\nc: []\n");
    GIVES(SET("1", "a", "x") && SET("2", "b", "y") && INSERT("p: 1\nq: 2", "c", "0"),
          "a: # none\n  x: 1\nb:\n  y: 2\nc:\n  - p: 1\n    q: 2\n");
}

TEST(inside_brackets_everything_is_in_flow_style) {
    given("a: {b: 1}\nc: [say: hi]\n");
    GIVES(SET("- say: a, b\n- wait: 3", "a", "do") && SET_TEXT("x\ny", "c", "0", "more"),
          "a: {b: 1, do: [{say: \"a, b\"}, {wait: 3}]}\nc: [{say: hi, more: \"x\\ny\"}]\n");
    given("a: [\n  1, # one\n  2 # two\n]\n");
    GIVES(INSERT("3", "a", "2"), "a: [\n  1, # one\n  2, # two\n  3\n]\n");
    GIVES(REMOVE("a", "0") && REMOVE("a", "1"), "a: [\n  2 # two\n]\n");
    given("a: [1, 2, 3]\n");
    GIVES(REMOVE("a", "2") && INSERT("0", "a", "0") && SWAP("a", "1"), "a: [0, 2, 1]\n");
}

TEST(a_text_keeps_its_style_and_stays_text) {
    given("a: 'x'\nb: \"x\"\nc: x\nd: 1\n");
    GIVES(SET_TEXT("it's", "a") && SET_TEXT("\\", "b") && SET_TEXT("a: #b", "c") &&
              SET_TEXT("2", "d") && SET_TEXT("3", "e") && SET_TEXT("", "f"),
          "a: 'it''s'\nb: \"\\\\\"\nc: \"a: #b\"\nd: 2\ne: \"3\"\nf: \"\"\n");
    given("a: \"3\"\n");
    GIVES(SET("3", "a"), "a: 3\n");
}

TEST(a_block_keeps_its_column_and_states_it_when_it_must) {
    given("m:\n  rows: | # map\n      ##\n      ..\n\n  z: 1\n");
    GIVES(SET_TEXT("##\n.#\n", "m", "rows"), "m:\n  rows: | # map\n      ##\n      .#\n\n  z: 1\n");
    GIVES(SET_TEXT(" #\n", "m", "rows"), "m:\n  rows: |4 # map\n       #\n\n  z: 1\n");
    GIVES(RENAME("cells", "m", "rows") && SET_TEXT("a\nb", "m", "cells"),
          "m:\n  cells: |4- # map\n      a\n      b\n\n  z: 1\n");
    given("a: x\n    # deep\n");
    GIVES(SET_TEXT("1\n2\n", "a"), "a: \"1\\n2\\n\"\n    # deep\n");
}

TEST(a_block_that_ends_in_empty_lines_keeps_just_its_own) {
    given("a: |\n  x\n\nb: 1\n\nc: 2\n");
    GIVES(SET_TEXT("x\n\n\n", "a"), "a: |+\n  x\n\n\nb: 1\n\nc: 2\n");
    GIVES(REMOVE("b") && REMOVE("c") && SET("3", "d"), "a: |+\n  x\n\n\nd: 3\n");
}

TEST(a_removal_takes_its_own_lines) {
    given("e:\n  # above\n  a: 1 # own\n    # under\n  b: 2\nl:\n  - p: 1\n    q: 2\n");
    GIVES(REMOVE("e", "a") && REMOVE("l", "0", "p") && REMOVE("no", "such"),
          "e:\n  # above\n  b: 2\nl:\n  - q: 2\n");
    GIVES(REMOVE("e", "b") && REMOVE("l", "0", "q"), "e: {}\n  # above\nl:\n  - {}\n");
    GIVES(REMOVE("l", "0") && REMOVE("e"), "l: []\n");
    GIVES(REMOVE("l"), "");
}

TEST(entries_that_stand_apart_go_on_doing_so) {
    given("a: 1\n\nb: 2\n");
    GIVES(SET("3", "c"), "a: 1\n\nb: 2\n\nc: 3\n");
    GIVES(REMOVE("b"), "a: 1\n\nc: 3\n");
    GIVES(REMOVE("c"), "a: 1\n");
}

TEST(copies_and_swaps_carry_their_comments) {
    given("'a': &x # one\n  b: 1\nc: *x\n");
    GIVES(DUPLICATE("d", "a"), "'a': &x # one\n  b: 1\n'd': # one\n  b: 1\nc: *x\n");
    REFUSES(DUPLICATE("c", "a"), "a.yaml:1: there is a `c` here already");
    given("l:\n  - a # 1\n  # of b\n  - b: 1\n    c: 2\n");
    GIVES(SWAP("l", "0"), "l:\n  # of b\n  - b: 1\n    c: 2\n  - a # 1\n");
    REFUSES(SWAP("l", "1"), "a.yaml:5: no item");
}

TEST(aliases_and_merges_say_why_they_cannot_be_edited) {
    given("a: &x {p: 1}\nb: *x\nc:\n  <<: *x\n  q: 2\n");
    REFUSES(SET("2", "b", "p"), "a.yaml:2: this is the alias `*x`");
    REFUSES(SET("2", "c", "p"), "a.yaml:3: `p` comes from a `<<` merge");
    REFUSES(SET("2", "a", "p"), "a.yaml:1: aliases share the value of `&x`");
    REFUSES(REMOVE("a"), "`&x`");
    GIVES(SET("1", "b", "p") && SET("5", "b") && SET("3", "c", "r"),
          "a: &x {p: 1}\nb: 5\nc:\n  <<: *x\n  q: 2\n  r: 3\n");
}

TEST(what_would_break_the_file_is_refused) {
    given("a: hp + 1\n");
    REFUSES(SET("[1", "a"), "`[1` is not a value");
    REFUSES(SET("1", "a", "b"), "a.yaml:1: text stands here, where a mapping is needed");
    REFUSES(document_splice(document, 3, 2, "b: c", &why), "a.yaml:1: ");
    REFUSES(document_splice(document, 30, 2, "b", &why), "a.yaml:");
    GIVES(document_splice(document, 3, 2, "life", &why), "a: life + 1\n");
    assert_null(document_new("a.yaml", (Bytes){"a: 1\nb: [", 9}, &why));
    assert_non_null(strstr(why.bytes, "a.yaml:2: "));
}

TEST(line_ends_stay_as_they_are) {
    given("\xef\xbb\xbf"
          "a: 1\r\nb: |\n  x\r\n  y\n  z\rc: 3");
    GIVES(SET_TEXT("X\ny\nZ\n", "b") && SET("4", "d"), "\xef\xbb\xbf"
                                                       "a: 1\r\nb: |\n  X\r\n  y\n  Z\rc: 3\rd: 4");
    given("a: |\n  x");
    GIVES(SET("1", "b"), "a: |-\n  x\nb: 1");
    given("a: |\n  x\nb: 1");
    GIVES(REMOVE("b"), "a: |\n  x\n");
}

TEST(encodings_stay_as_they_are) {
    // 0x8790 is the second spelling of `≒`, and 0x955c is `表`.
    given("a: \x87\x90x\x87\x90\r\n");
    GIVES(SET_TEXT("≒表≒", "a"), "a: \x87\x90\x95\x5c\x87\x90\r\n");
    REFUSES(SET_TEXT("あ😀", "a"), "cannot hold `😀`");
    REFUSES(SET_TEXT("¥", "a"), "cannot hold `¥`");

    given_bytes("\xfe\xff\0a\0:\0 \0x\0\n", 12);
    assert_true(SET_TEXT("😀", "a"));
    assert_int_equal(document_bytes(document).length, 14);
    assert_memory_equal(document_bytes(document).bytes, "\xfe\xff\0a\0:\0 \xd8\x3d\xde\0\0\n", 14);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_of_the_same_shape_changes_only_what_differs),
        cmocka_unit_test(a_value_of_another_shape_keeps_the_comment_of_its_key),
        cmocka_unit_test(new_lines_are_indented_as_the_file_is),
        cmocka_unit_test(empty_places_take_block_style),
        cmocka_unit_test(inside_brackets_everything_is_in_flow_style),
        cmocka_unit_test(a_text_keeps_its_style_and_stays_text),
        cmocka_unit_test(a_block_keeps_its_column_and_states_it_when_it_must),
        cmocka_unit_test(a_block_that_ends_in_empty_lines_keeps_just_its_own),
        cmocka_unit_test(a_removal_takes_its_own_lines),
        cmocka_unit_test(entries_that_stand_apart_go_on_doing_so),
        cmocka_unit_test(copies_and_swaps_carry_their_comments),
        cmocka_unit_test(aliases_and_merges_say_why_they_cannot_be_edited),
        cmocka_unit_test(what_would_break_the_file_is_refused),
        cmocka_unit_test(line_ends_stay_as_they_are),
        cmocka_unit_test(encodings_stay_as_they_are),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    document_free(document);
    buffer_free(&why);
    return failures;
}
