#include "tests/unit/assert_diagnostics.h"

#include "engine/containers/memory.h"
#include "engine/math/random.h"
#include "engine/text/utf8.h"
#include "script/source/yaml.h"

static const Node *read_text(const char *text, Arena *arena, Diagnostics *diag) {
    return yaml_read(source_file_new(arena, "g", text, strlen(text)), arena, diag);
}

// Also checks that every span is inside the file.
static void add_tree(const Node *node, Buffer *out) {
    assert_true(node->span.offset + node->span.length <= node->span.file->length);
    if (node->kind == NODE_SCALAR) {
        assert_int_equal(strlen(node->text), node->count);
        Span half = node_span_within(node, (uint32_t)node->count / 2, 2);
        assert_in_range(half.offset + half.length, node->span.offset,
                        node->span.offset + node->span.length);
        buffer_format(out, "<%s>", node->text);
        return;
    }
    buffer_add_byte(out, node->kind == NODE_LIST ? '[' : '{');
    for (int32_t i = 0; i < node->count; i++) {
        if (node->kind == NODE_MAPPING) {
            buffer_add_text(out, node->pairs[i].key->text);
        }
        add_tree(node->kind == NODE_LIST ? node->items[i] : node->pairs[i].value, out);
    }
    buffer_add_byte(out, node->kind == NODE_LIST ? ']' : '}');
}

static void assert_tree(const Node *node, const char *wanted) {
    assert_non_null(node);
    Buffer tree = {0};
    add_tree(node, &tree);
    assert_string_equal(tree.bytes, wanted);
    buffer_free(&tree);
}

static const char *const good[][2] = {
    {"", "{}"},
    {"# nothing\n---\n", "{}"},
    {"---\na: 1\n---\n", "{a<1>}"},
    {"No: [yes, 010, ~, '', {a: }]", "{No[<yes><010><~><>{a<>}]}"},
    {"a: &x {p: 1, q: 2}\nb: {o: 0, <<: *x, p: 3}", "{a{p<1>q<2>}b{o<0>q<2>p<3>}}"},
    {"- &x {p: 1}\n- &y {p: 2, q: 2}\n- <<: [*x, *y]", "[{p<1>}{p<2>q<2>}{p<1>q<2>}]"},
    {"- &x 1\n- *x\n- &x 2\n- *x\n- '<<': 3", "[<1><1><2><2>{<<<3>}]"},
    {"- a[1] > max(b, c)\n- hi {name}, [a]\n- \\c[2]hi\n- a#b\n- 太郎：やあ\n- 　あ",
     "[<a[1] > max(b, c)><hi {name}, [a]><\\c[2]hi><a#b><太郎：やあ><　あ>]"},
    {"[12:30, Really?, 、, f(x), hi :(, ok]", "[<12:30><Really?><、><f(x)><hi :(><ok>]"},
    {"a: |\n  ##\n   .\n# a comment\nb: |\n  　段落\n  # more\n",
     "{a<##\n .\n>b<　段落\n# more\n>}"},
    {"＃: a\nー: b\n・: c\nd:\n  - ー あ\n  - ＃＃", "{＃<a>ー<b>・<c>d[<ー あ><＃＃>]}"},
    {"a: |2\n   .\n  ##\n", "{a< .\n##\n>}"},
    {"say: a long\n  line\nif: a\n  and 1", "{say<a long line>if<a and 1>}"},
    {"a: \"1\\n\\t\\\\f\"\nb: #later\nc: {d}", "{a<1\n\t\\f>b<>c{d<>}}"},
};

TEST(good_yaml_is_read_without_a_word) {
    for (size_t i = 0; i < COUNT_OF(good); i++) {
        Arena arena = {0};
        Diagnostics diag = {0};
        const Node *root = read_text(good[i][0], &arena, &diag);
        assert_nothing_reported(&diag);
        assert_tree(root, good[i][1]);
        arena_free(&arena);
    }
}

// What is written, where it is reported, and a part of the message or cure.
static const char *const mistakes[][3] = {
    {"a: 1\nb: 2\na: 3", "3:1: error", "g:1 and again at g:3"},
    {"- say: a\n  say: b", "2:3: error", "put `- `"},
    {"if: ! open", "1:5: error", "`not`"},
    {"if: !open", "1:5: error", "`not`"},
    {"if: !open && x", "1:5: error", "`not`"},
    {"a: !!str 5", "1:4: error", "delete the tag"},
    {"color: #f00", "1:8: error", "\"#f00\""},
    {"t: {color: #f00, pass: solid}\nb: 1", "1:12: error", "\"#f00\""},
    {"rows:\n  - #..#", "2:5: error", "\"#..#\""},
    {"rows: |\n    ..\n  ####\nb: 1", "3:3: error", "lost as a comment"},
    {"rows: |\n  #..#\n####\n", "3:1: error", "lost as a comment"},
    {"rows: |\n  ##\n ..\n", "3:2: error", "first row"},
    {"say: Guard: halt", "1:6: error", "quotes: \"Guard: halt\""},
    {"- say: 衛兵:", "1:8: error", "quotes: \"衛兵:\""},
    {"if: a ? b : c", "1:5: error", "quotes"},
    {"say: {{name}}", "1:6: error", "quotes: \"{{name}}\""},
    {"say: {name} hello", "1:6: error", "quotes: \"{name} hello\""},
    {"say: [b]x[/b]", "1:6: error", "quotes: \"[b]x[/b]\""},
    {"say: \"Hi\" he said", "1:6: error", "quotes: '\"Hi\" he said'"},
    {"say: *sigh*", "1:6: error", "quotes: \"*sigh*\""},
    {"say: *sigh", "1:6: error", "quotes"},
    {"say: &x y", "1:6: warning", "quotes: \"&x y\""},
    {"say: @home", "1:6: error", "quotes"},
    {"say: %d", "1:6: error", "quotes"},
    {"say: - hi", "1:6: error", "quotes"},
    {"say: > hi", "1:6: error", "quotes"},
    {"- {say: Hello, world}", "1:16: error", "quotes: \"Hello, world\""},
    {"- {if: x > max(b, c), then: []}", "1:8: error", "quotes: \"x > max(b, c)\""},
    {"do: [call: f(1, 2)]", "1:12: error", "quotes: \"f(1, 2)\""},
    {"- {if: a[1] > max(b, c)}", "1:8: error", "quotes: \"a[1] > max(b, c)\""},
    {"- {say: hi ${x}}", "1:9: error", "quotes: \"hi ${x}\""},
    {"a: {x:1}", "1:5: error", "space"},
    {"a: {x: 1 y: 2}", "1:8: error", "comma"},
    {"a: {x:}", "1:6: error", "no value"},
    {"a: [1,,2]", "1:7: error", "comma"},
    {"a: [1, 2\nb: 3", "1:4: error", "`[` is never closed"},
    {"a: 'x\nb: 1", "1:4: error", "never closed"},
    {"a: \"x\nb: \"y\"\n", "1:4: error", "never closed"},
    {"a: \"C:\\new\"", "1:7: warning", "single quotes"},
    {"a: \"\\f[2]\"", "1:5: warning", "single quotes"},
    {"a: \"あ\\c[2]\"", "1:6: error", "single quotes"},
    {"a: \"\\uD83D\"", "1:5: error", "character itself"},
    {"a: \"x\\0y\"", "1:4: error", "`\\0`"},
    {"- say: hi\n    wait 3", "2:5: warning", "joins"},
    {"say: あい\n  うえ", "2:3: warning", "half-width space"},
    {"say: >\n  あい\n  うえ", "3:3: warning", "half-width space"},
    {"a:\n\tb: 1", "2:1: error", "indented with a tab"},
    {"a:\n  b: 1\n\tc: 1", "3:1: error", "indented with a tab"},
    {"-\ta", "1:2: error", "a tab"},
    {"a: b\n\t\nc: d", "2:1: error", "a tab"},
    {"a:\n　b: 1", "2:1: error", "indented with a full-width space"},
    {"a:\n  - x\n　- y", "3:1: error", "indented with a full-width space"},
    {"a:\n\u00a0\u00a0b: 1", "2:1: error", "no-break space"},
    {"a:\n  -　say: x", "2:4: error", "full-width space"},
    {"- say:　やあ", "1:6: error", "full-width space"},
    {"- say：やあ", "1:6: error", "full-width colon"},
    {"得点：0\nb: 1", "1:3: error", "full-width colon"},
    {"a: 1\nb:2\nc: 3", "2:2: error", "space"},
    {"commons\n  main: 1", "1:1: error", "no colon"},
    {"- if: x\n    then: y", "2:5: error", "column 3"},
    {"a:\n    b: 1\n  c: 2", "3:3: error", "indentation"},
    {"do:\n  - a\n  b: 1", "3:3: error", "no `- `"},
    {"a: 1\n- b", "2:1: error", "among keys"},
    {"a: 1\n---\nb: 2", "2:1: error", "second document"},
    {"a: &a [*a]", "1:8: error", "never end"},
    {"a: &base {}\nb: {<<: *bsae}", "2:9: error", "`*base`?"},
    {"a: {<<: 1}", "1:5: error", "merges"},
    {"[a]: 1", "1:1: error", "cannot be a key"},
    {"```yaml\na: 1\n", "1:1: error", "code fence"},
    {"a: 1\n```\n", "2:1: error", "code fence"},
    {"＃ note\na: 1", "1:1: error", "half-width `#`"},
    {"a: 1\n// note\nb: 2", "2:1: error", "half-width `#`"},
    {"a: 1\n<<<<<<< HEAD\nb: 2\n=======\nb: 3\n>>>>>>> x\n", "2:1: error", "merge"},
    {"do:\n  － say: a", "2:3: error", "half-width `-`"},
    {"do:\n  - quit\n  ー　say: a", "3:3: error", "half-width `-`"},
    {"do:\n  - quit\n  ・quit\n", "3:3: error", "half-width `-`"},
    {"a: ｛b: 1｝", "1:4: error", "full-width bracket"},
    {"a: {b: 1、c: 2}", "1:8: error", "`、` is full-width"},
    {"a: &名 1", "1:4: error", "anchor's name"},
    {"{\\rtf1\\ansi a: 1}", "1:1: error", "rich text"},
    {"a: \033", "1:4: error", "U+001B"},
    {"a: x\u2028y", "1:5: error", "U+2028"},
    {"a: 1\n\ufeffb: 2", "2:1: error", "byte order mark"},
};

TEST(each_mistake_gets_one_report_with_its_place_and_cure) {
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        Arena arena = {0};
        Diagnostics diag = {0};
        read_text(mistakes[i][0], &arena, &diag);
        assert_reported(&diag, arena_format(&arena, "g:%s", mistakes[i][1]), mistakes[i][2]);
        arena_free(&arena);
    }
}

TEST(reading_goes_on_after_a_mistake_whose_meaning_is_plain) {
    Arena arena = {0};
    Diagnostics diag = {0};
    const Node *root =
        read_text("- say: 甲: あ\n- if: !x\n- say：い\n- [f(a, b)]\n", &arena, &diag);
    assert_int_equal(diag.list.count, 4);
    assert_tree(root, "[{say<甲: あ>}{if<x>}{say<い>}[<f(a, b)>]]");
    diag_free(&diag);
    arena_free(&arena);
}

TEST(a_comment_after_a_value_is_noted) {
    Arena arena = {0};
    Diagnostics diag = {0};
    const Node *root = read_text("a: 部屋 #3\nb: # c\nc: x\n#\nd: 'x' # c", &arena, &diag);
    assert_true(node_get(root, "a")->comment_after);
    assert_true(node_get(root, "b")->comment_after);
    assert_false(node_get(root, "c")->comment_after);
    assert_false(node_get(root, "d")->comment_after);
    arena_free(&arena);
}

TEST(places_far_into_a_long_scalar_are_found) {
    static const char *const styles[][3] = {
        {"k: |\n", "  あ  HERE\n\n   x\n", ""},
        {"k: >\n", "  a HERE b\n", ""},
        {"k: \"", "\\u3042\\\"HERE \\\n  ", "\""},
        {"k: '", "''あHERE\n  ", "'"},
    };
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        Arena arena = {0};
        Diagnostics diag = {0};
        const char *text = styles[i][0];
        for (int line = 0; line < 300; line++) {
            text = arena_format(&arena, "%s%s", text, styles[i][1]);
        }
        text = arena_format(&arena, "%s%s", text, styles[i][2]);
        const Node *node = read_text(text, &arena, &diag)->pairs[0].value;
        const char *in_value = node->text;
        for (const char *at = strstr(text, "HERE"); at; at = strstr(at + 1, "HERE")) {
            in_value = strstr(in_value + 1, "HERE");
            uint32_t offset = (uint32_t)(in_value - node->text);
            assert_int_equal(node_span_within(node, offset, 4).offset, at - text);
            Span so_far = node_span_within(node, 0, offset + 4);
            assert_int_equal(so_far.offset + so_far.length, at + 4 - text);
        }
        diag_free(&diag);
        arena_free(&arena);
    }
}

TEST(places_inside_scalars_are_found_in_every_style) {
    // Each has `HERE` once.
    static const char *const texts[] = {
        "鍵: あ HERE",
        "- &a x HERE\n- *a",
        "k: 'it''s ''HERE'''",
        "k: \"\\u3042\\t\\\" \\x41HERE\"",
        "k: \"one \\\n   two\n\n   HERE\"",
        "k: one  \n   two\n\n   HERE x",
        "k: | # note\n  あ\n\n    HERE\n",
        "k: >-\n  one\n  two HERE\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Arena arena = {0};
        Diagnostics diag = {0};
        const Node *root = read_text(texts[i], &arena, &diag);
        const Node *node = root->kind == NODE_LIST ? root->items[0] : root->pairs[0].value;
        Span span = node_span_within(node, (uint32_t)(strstr(node->text, "HERE") - node->text), 4);
        assert_int_equal(span.offset, strstr(texts[i], "HERE") - texts[i]);
        assert_int_equal(span.length, 4);
        arena_free(&arena);
    }
}

TEST(a_space_that_starts_a_row_is_not_indentation) {
    Arena arena = {0};
    Diagnostics diag = {0};
    const Node *rows = node_get(read_text("k: |\n  ###\n    #\n", &arena, &diag), "k");
    LineColumn place = span_line_column(node_span_within(rows, 5, 1));
    assert_int_equal(place.line, 3);
    assert_int_equal(place.column, 4);
    arena_free(&arena);
}

static void assert_past_limit(Buffer *text, const char *limit) {
    Arena arena = {0};
    Diagnostics diag = {0};
    assert_null(read_text(buffer_text(text), &arena, &diag));
    assert_reported(&diag, "limit", limit);
    arena_free(&arena);
    buffer_free(text);
}

static void add_nested(Buffer *text, int depth, const char *inside) {
    for (int i = 0; i < 2 * depth; i++) {
        buffer_format(text, "%s%c", i == depth ? inside : "", i < depth ? '[' : ']');
    }
}

TEST(depth_is_limited_with_aliases_written_out) {
    Arena arena = {0};
    Diagnostics diag = {0};
    Buffer text = {0};
    add_nested(&text, YAML_MAX_DEPTH, "x");
    assert_non_null(read_text(buffer_text(&text), &arena, &diag));
    arena_free(&arena);
    buffer_free(&text);

    add_nested(&text, YAML_MAX_DEPTH + 1, "x");
    assert_past_limit(&text, "256");

    buffer_add_text(&text, "- &a ");
    add_nested(&text, 200, "x");
    buffer_add_text(&text, "\n- ");
    add_nested(&text, 56, "*a");
    assert_past_limit(&text, "256");
}

static void add_doubling(Buffer *text, int leaf_bytes) {
    buffer_format(text, "- &n0 '%*s'\n", leaf_bytes, "");
    for (int i = 1; i < 40; i++) {
        buffer_format(text, "- &n%d [*n%d, *n%d]\n", i, i - 1, i - 1);
    }
}

TEST(size_is_limited_with_aliases_written_out) {
    Buffer text = {0};
    add_doubling(&text, 1);
    assert_past_limit(&text, "10 million");
    add_doubling(&text, 1000);
    assert_past_limit(&text, "64 MiB");
}

TEST(a_repeat_is_found_in_a_huge_mapping) {
    Arena arena = {0};
    Diagnostics diag = {0};
    Buffer text = {0};
    for (int i = 0; i <= 100000; i++) {
        buffer_format(&text, "k%d: %d\n", i < 100000 ? i : 3, i);
    }
    assert_int_equal(read_text(buffer_text(&text), &arena, &diag)->count, 100000);
    assert_reported(&diag, "g:100001:1", "g:4 and");
    buffer_free(&text);
    arena_free(&arena);
}

TEST(any_jumble_gives_a_tree_or_an_error) {
    static const char *const pieces[] = {
        "\n", "\n  ", "\n- ", " ", ": ", ":", "a",  "あ", "[",  "]", "{", "}",  ",",  "'",  "\"",
        "\\", "#",    " #",   "|", ">",  "!", "&a", "*a", "<<", "(", ")", "\t", "　", "：", "---",
    };
    Random random = {1};
    for (int round = 0; round < 30000; round++) {
        Buffer text = {0};
        for (int64_t left = random_between(&random, 1, 14); left > 0; left--) {
            buffer_add_text(&text, pieces[random_between(&random, 0, COUNT_OF(pieces) - 1)]);
        }
        Arena arena = {0};
        Diagnostics diag = {0};
        Buffer shown = {0};
        const Node *root = read_text(buffer_text(&text), &arena, &diag);
        if (root) {
            add_tree(root, &shown);
        } else if (diag.error_count == 0) {
            fail_msg("no tree and no error for:\n%s", text.bytes);
        }
        for (int32_t i = 0; i < diag.list.count; i++) {
            diag_format(&diag.list.items[i], "", true, &shown);
        }
        assert_true(utf8_is_valid(shown.bytes, shown.length));
        buffer_free(&shown);
        buffer_free(&text);
        diag_free(&diag);
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(good_yaml_is_read_without_a_word),
        cmocka_unit_test(each_mistake_gets_one_report_with_its_place_and_cure),
        cmocka_unit_test(reading_goes_on_after_a_mistake_whose_meaning_is_plain),
        cmocka_unit_test(a_comment_after_a_value_is_noted),
        cmocka_unit_test(places_far_into_a_long_scalar_are_found),
        cmocka_unit_test(places_inside_scalars_are_found_in_every_style),
        cmocka_unit_test(a_space_that_starts_a_row_is_not_indentation),
        cmocka_unit_test(depth_is_limited_with_aliases_written_out),
        cmocka_unit_test(size_is_limited_with_aliases_written_out),
        cmocka_unit_test(a_repeat_is_found_in_a_huge_mapping),
        cmocka_unit_test(any_jumble_gives_a_tree_or_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
