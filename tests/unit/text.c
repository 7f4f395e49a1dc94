#include "tests/unit/assert_diagnostics.h"

#include "engine/containers/memory.h"
#include "engine/files/encoding.h"
#include "engine/math/color.h"
#include "engine/text/utf8.h"

#define BYTES(literal) literal, sizeof(literal) - 1

TEST(every_code_point_survives_a_round_trip) {
    Buffer text = {0};
    for (uint32_t code_point = 1; code_point <= 0x10ffff; code_point++) {
        buffer_truncate(&text, 0);
        utf8_add(&text, code_point);
        const char *at = text.bytes;
        bool is_surrogate = code_point >= 0xd800 && code_point <= 0xdfff;
        assert_int_equal(utf8_next(&at), is_surrogate ? UTF8_REPLACEMENT : code_point);
        assert_int_equal(utf8_next(&at), 0);
        assert_ptr_equal(at, text.bytes + text.length);
    }
    buffer_free(&text);
}

TEST(what_is_not_utf8_is_refused) {
    assert_true(utf8_is_valid(BYTES("aé得😀")));
    assert_false(utf8_is_valid(BYTES("a\0b")));
    assert_false(utf8_is_valid(BYTES("\xc0\x80")));
    assert_false(utf8_is_valid(BYTES("\xed\xa0\x80")));
    assert_false(utf8_is_valid(BYTES("\xf4\x90\x80\x80")));
    assert_false(utf8_is_valid("得", 2));
    const char *cut = "\xe5\xbe";
    assert_int_equal(utf8_next(&cut), UTF8_REPLACEMENT);
    assert_int_equal(utf8_count(BYTES("aé得😀 and 得点 more")), 16);
}

TEST(characters_are_told_apart) {
    for (const char *at = "aZ9_é得あー々я"; *at;) {
        assert_true(unicode_is_name_part(utf8_next(&at)));
    }
    for (const char *at = " -+：（、　😀"; *at;) {
        assert_false(unicode_is_name_part(utf8_next(&at)));
    }
    assert_int_equal(unicode_width(U'得'), 2);
    assert_int_equal(unicode_width(U'ｱ'), 1);
    assert_int_equal(unicode_width(0x301), 0);
    assert_int_equal(unicode_narrow(U'（'), '(');
    assert_int_equal(unicode_narrow(0x3000), ' ');
}

TEST(colours_are_read_in_every_form) {
    static const struct {
        const char *text;
        Color color;
    } good[] = {{"#f80", 0xff8800ff},      {"#f804", 0xff880044}, {"#12aB56", 0x12ab56ff},
                {"#12345678", 0x12345678}, {"clear", 0},          {"white", COLOR_WHITE}};
    static const char *const bad[] = {"", "#", "#12", "#12345", "#12g", "#0x1", "fff", "#-12"};
    Color color;
    for (size_t i = 0; i < COUNT_OF(good); i++) {
        assert_true(color_parse(good[i].text, &color));
        assert_int_equal(color, good[i].color);
    }
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(color_parse(bad[i], &color));
    }
}

static const char *guess(const char *wrong) {
    static const char *const known[] = {"x", "wait", "score", "store", "得点", "max_hp", NULL};
    Suggestion suggestion = {.wrong = wrong};
    suggest_offer_words(&suggestion, known);
    return suggestion.best ? suggestion.best : "";
}

TEST(only_near_names_are_suggested) {
    assert_string_equal(guess("wiat"), "wait");
    assert_string_equal(guess("scroe"), "score");
    assert_string_equal(guess("STORE"), "store");
    assert_string_equal(guess("ｓｃｏｒｅ"), "score");
    assert_string_equal(guess("特点"), "得点");
    assert_string_equal(guess("maxHP"), "max_hp");
    assert_string_equal(guess("X"), "x");
    assert_string_equal(guess("y"), "");
    assert_string_equal(guess(""), "");
    assert_string_equal(guess("teleport"), "");
}

static void assert_decodes(const char *bytes, size_t length, Encoding wanted) {
    Buffer text = {0};
    Encoding encoding;
    assert_true(encoding_decode(bytes, length, &text, &encoding));
    assert_int_equal(encoding, wanted);
    assert_string_equal(buffer_text(&text), "表\\\n①\n");
    buffer_free(&text);
}

TEST(every_encoding_and_line_end_gives_the_same_text) {
    assert_decodes(BYTES("表\\\n①\n"), ENCODING_UTF8);
    assert_decodes(BYTES("\xef\xbb\xbf表\\\r\n①\r"), ENCODING_UTF8);
    assert_decodes(BYTES("\xff\xfe\x68\x88\\\0\r\0\n\0\x60\x24\n\0"), ENCODING_UTF16_LITTLE);
    assert_decodes(BYTES("\xfe\xff\x88\x68\0\\\0\n\x24\x60\0\n"), ENCODING_UTF16_BIG);
    assert_decodes(BYTES("\x95\x5c\\\r\n\x87\x40\r\n"), ENCODING_SHIFT_JIS);
}

static void assert_converts(Encoding encoding, const char *bytes, size_t length, bool is_whole,
                            const char *wanted) {
    Buffer text = {0};
    assert_int_equal(encoding_convert(encoding, bytes, length, &text), is_whole);
    assert_string_equal(buffer_text(&text), wanted);
    buffer_free(&text);
}

TEST(shift_jis_is_read_as_windows_writes_it) {
    assert_converts(ENCODING_SHIFT_JIS, BYTES("\\~\x81\x5f\x81\x60\x81\x7c\xfb\xfc\xf0\x40"), true,
                    "\\~＼～－髙\ue000");
    assert_converts(ENCODING_SHIFT_JIS, BYTES("\xb1\xb2\xb3"), true, "ｱｲｳ");
    assert_converts(ENCODING_SHIFT_JIS, BYTES(""), true, "");
}

TEST(a_conversion_keeps_what_comes_before_a_fault) {
    assert_converts(ENCODING_SHIFT_JIS, BYTES("\x95\x5c\x95"), false, "表");
    assert_converts(ENCODING_SHIFT_JIS, BYTES("\x95\x5c\x80z"), false, "表");
    assert_converts(ENCODING_SHIFT_JIS, BYTES("\x95\x5c\0z"), false, "表");
    assert_converts(ENCODING_UTF16_BIG, BYTES("\xd8\x42\xdf\xb7\xdf\xb7"), false, "𠮷");
    assert_converts(ENCODING_UTF16_LITTLE, BYTES("a\0\0\0z\0"), false, "a");
    assert_converts(ENCODING_UTF16_LITTLE, BYTES("a\0z"), false, "a");
}

TEST(a_file_that_is_not_utf8_is_reported_where_it_shows) {
    Arena arena = {0};
    Diagnostics diag = {0};
    assert_non_null(source_file_decode(&arena, "f", BYTES("a\nb: \x95\x5c"), &diag));
    assert_reported(&diag, "f:2:4: warning", "Shift-JIS");
    assert_null(source_file_decode(&arena, "f", BYTES("あい\nう\xff"), &diag));
    assert_reported(&diag, "f:2:2: error", "neither");
    assert_null(source_file_decode(&arena, "f", BYTES("a\0:\0 \0"), &diag));
    assert_reported(&diag, "UTF-16 without", "UTF-8");
    assert_null(source_file_decode(&arena, "f", BYTES("a: 1\n\0\0"), &diag));
    assert_reported(&diag, "f:2:1", "NUL");
    assert_null(source_file_decode(&arena, "f", BYTES("\xff\xfe:\0\0\xd8"), &diag));
    assert_reported(&diag, "f:1:2", "UTF-16");
    assert_int_equal(source_file_decode(&arena, "f", BYTES(""), &diag)->length, 0);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_code_point_survives_a_round_trip),
        cmocka_unit_test(what_is_not_utf8_is_refused),
        cmocka_unit_test(characters_are_told_apart),
        cmocka_unit_test(colours_are_read_in_every_form),
        cmocka_unit_test(only_near_names_are_suggested),
        cmocka_unit_test(every_encoding_and_line_end_gives_the_same_text),
        cmocka_unit_test(shift_jis_is_read_as_windows_writes_it),
        cmocka_unit_test(a_conversion_keeps_what_comes_before_a_fault),
        cmocka_unit_test(a_file_that_is_not_utf8_is_reported_where_it_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
