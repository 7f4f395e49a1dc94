// Markup, wrapping and the built-in font.
#include "engine/stage/text_layout.h"
#include "engine/math/random.h"
#include "engine/stage/markup.h"
#include "engine/text/shaping.h"
#include "engine/text/utf8.h"
#include "tests/unit/test_screen.h"
#include "tests/unit/unit.h"

#include <string.h>

enum { KANJI_PX = 12 };

static TextOptions options_for(const TestScreen *screen, int32_t width_px) {
    return (TextOptions){&screen->art, *font_builtin(FONT_DEFAULT), width_px};
}

// Lines end in `/`, and pages in `|`.
static const char *wrapped(TestScreen *screen, const char *text, int32_t width_px,
                           int32_t hang_px) {
    TextOptions options = options_for(screen, width_px);
    options.hang_px = hang_px;
    TextLayout layout = text_layout(text, options);
    buffer_truncate(&screen->text, 0);
    for (int32_t i = 0; i < layout.lines.count; i++) {
        const TextLine *line = &layout.lines.items[i];
        for (int32_t j = line->first_letter; j < line->end_letter; j++) {
            utf8_add(&screen->text, layout.letters.items[j].code_point);
        }
        buffer_add_byte(&screen->text, line->ends_page ? '|' : '/');
    }
    text_layout_free(&layout);
    return buffer_text(&screen->text);
}

TEST(the_built_in_fonts_have_latin_japanese_and_the_aliases) {
    for (int32_t number = 0; number < FONT_BUILTIN_COUNT; number++) {
        const Font *font = font_builtin(number);
        for (const char *text = "Aé€œあヴ漢鬱ｱ〜～—−－’♥"; *text != '\0';) {
            assert_true(font_has(font, utf8_next(&text)));
        }
        assert_true(draw_text_width(font, "i") < draw_text_width(font, "W"));
        assert_int_equal(draw_text_width(font, "it’s"), draw_text_width(font, "it's"));
        assert_int_equal(font_glyph(font, U'한').glyph->code_point, UTF8_REPLACEMENT);
    }
}

TEST(latin_breaks_at_spaces_and_hyphens) {
    TestScreen *screen = test_screen_new(320, 240);
    int32_t width = draw_text_width(font_builtin(FONT_DEFAULT), "one two-");
    assert_string_equal(wrapped(screen, "one two three", width, 0), "one two /three/");
    assert_string_equal(wrapped(screen, "one two-three", width, 0), "one two-/three/");
    assert_string_equal(wrapped(screen, "one two ?!?!", width, 0), "one /two ?!?!/");
    assert_string_equal(wrapped(screen, "abc", 1, 0), "a/b/c/");
    assert_string_equal(wrapped(screen, "a\n\nb<br>c\n<page>\nd\n\n", 0, 0), "a//b/c|d/");
    assert_string_equal(wrapped(screen, NULL, 10, 0), "/");
    test_screen_free(screen);
}

TEST(japanese_keeps_the_kinsoku_rules) {
    TestScreen *screen = test_screen_new(320, 240);
    int32_t four = 4 * KANJI_PX;
    assert_string_equal(wrapped(screen, "あいうえ、お", four, 6), "あいうえ、/お/");
    assert_string_equal(wrapped(screen, "あいうえ、お", four, 0), "あいう/え、お/");
    assert_string_equal(wrapped(screen, "あいうえ。」", four, 6), "あいう/え。」/");
    assert_string_equal(wrapped(screen, "あいうチョコ", four, 6), "あいう/チョコ/");
    assert_string_equal(wrapped(screen, "あいう「え」", four, 6), "あいう/「え」/");
    assert_string_equal(wrapped(screen, "ーーーーーー", four, 6), "ーーーー/ーー/");
    assert_string_equal(wrapped(screen, "あいう<ruby=やま>山道</ruby>", four, 6), "あいう/山道/");
    test_screen_free(screen);
}

TEST(two_hundred_spaced_dots_are_broken_at_their_spaces) {
    TestScreen *screen = test_screen_new(320, 240);
    Buffer dots = {0};
    for (int32_t i = 0; i < 200; i++) {
        buffer_add_text(&dots, ". ");
    }
    const char *lines = wrapped(screen, dots.bytes, 100, 0);
    assert_non_null(strstr(lines, ". /. "));
    assert_null(strstr(lines, "/ "));
    buffer_free(&dots);
    test_screen_free(screen);
}

TEST(any_text_keeps_its_letters_and_its_width) {
    static const char *const pieces[] = {
        "a",           "word",     " ",         "、",      "。",       "「",      "」",
        "漢",          "っ",       "-",         "<<",      "< ",       "<br>",    "<page>",
        "<color=red>", "</color>", "<ruby=よ>", "</ruby>", "<wait=3>", "<color=", "<i>"};
    TestScreen *screen = test_screen_new(320, 240);
    Random random = {29};
    for (int32_t round = 0; round < 2000; round++) {
        Buffer text = {0};
        Buffer plain = {0};
        for (int64_t count = random_between(&random, 1, 40); count > 0; count--) {
            buffer_add_text(&text, pieces[random_between(&random, 0, COUNT_OF(pieces) - 1)]);
        }
        markup_strip(text.bytes, &plain);
        int32_t width = (int32_t)random_between(&random, KANJI_PX, 120);
        TextLayout layout = text_layout(text.bytes, options_for(screen, width));
        const char *expected = buffer_text(&plain);
        for (int32_t i = 0; i < layout.letters.count; i++) {
            const Letter *letter = &layout.letters.items[i];
            expected += strspn(expected, "\n");
            assert_int_equal(letter->code_point, utf8_next(&expected));
            int32_t ink_px = letter->code_point == U'、' || letter->code_point == U'。'
                                 ? KANJI_PX / 2
                                 : letter->advance_px;
            assert_true(letter->code_point == ' ' || letter->x_px + ink_px <= width);
        }
        assert_string_equal(expected + strspn(expected, "\n"), "");
        assert_int_equal(ARRAY_LAST(&layout.lines).end_letter, layout.letters.count);
        text_layout_free(&layout);
        buffer_free(&text);
        buffer_free(&plain);
    }
    test_screen_free(screen);
}

TEST(unseen_characters_allow_or_forbid_a_break) {
    TestScreen *screen = test_screen_new(320, 240);
    int32_t width = draw_text_width(font_builtin(FONT_DEFAULT), "one two-");
    assert_string_equal(wrapped(screen, "one two\u00adfold", width, 0), "one two\u00ad/fold/");
    assert_int_equal(text_size_px("one two\u00adfold", options_for(screen, width)).x, width);
    assert_string_equal(wrapped(screen, "one two\u00adfold", width - 1, 0), "one /two\u00adfold/");
    assert_string_equal(wrapped(screen, "one two\u200bfold", width, 0), "one two\u200b/fold/");
    assert_string_equal(wrapped(screen, "one two\u2009fold", width, 0), "one two\u2009/fold/");
    assert_string_equal(wrapped(screen, "one 10\u202f000", width, 0), "one /10\u202f000/");
    assert_string_equal(wrapped(screen, "あいう\u2060え", 3 * KANJI_PX, 0), "あい/う\u2060え/");
    assert_string_equal(wrapped(screen, "あいう\u3099え", 3 * KANJI_PX, 0), "あいゔ/え/");
    test_screen_free(screen);
}

TEST(quotation_marks_stay_with_their_words) {
    TestScreen *screen = test_screen_new(320, 240);
    int32_t width = draw_text_width(font_builtin(FONT_DEFAULT), "dit « oui");
    assert_string_equal(wrapped(screen, "dit « oui »", width + 8, 0), "dit /« oui »/");
    assert_string_equal(wrapped(screen, "sagt »Ja« und", width, 0), "sagt /»Ja« /und/");
    assert_string_equal(wrapped(screen, "„Halt“ sagt", width, 0), "„Halt“ /sagt/");
    test_screen_free(screen);
}

// The letters of each line, from left to right.
static const char *as_seen(TestScreen *screen, const char *text, int32_t width_px) {
    TextLayout layout = text_layout(text, options_for(screen, width_px));
    buffer_truncate(&screen->text, 0);
    for (int32_t i = 0; i < layout.lines.count; i++) {
        const TextLine *line = &layout.lines.items[i];
        for (int32_t x_px = 0; x_px < int_max(width_px, layout.size_px.x); x_px++) {
            for (int32_t j = line->first_letter; j < line->end_letter; j++) {
                const Letter *letter = &layout.letters.items[j];
                if (letter->x_px == x_px) {
                    uint32_t drawn = letter->glyph.glyph->code_point;
                    utf8_add(&screen->text, drawn == UTF8_REPLACEMENT ? letter->code_point : drawn);
                }
            }
        }
        buffer_add_byte(&screen->text, '/');
    }
    text_layout_free(&layout);
    return buffer_text(&screen->text);
}

#define ALEF "\u05d0"
#define BET "\u05d1"

TEST(hebrew_runs_right_to_left_round_numbers_and_latin) {
    TestScreen *screen = test_screen_new(320, 240);
    assert_string_equal(as_seen(screen, ALEF BET " 12.5% (ab cd)!", 0),
                        "!(ab cd) 12.5% " BET ALEF "/");
    assert_string_equal(as_seen(screen, "ab " ALEF " " BET ", cd", 0), "ab " BET " " ALEF ", cd/");
    int32_t width = text_size_px(ALEF BET, options_for(screen, 0)).x;
    assert_string_equal(as_seen(screen, ALEF BET " " BET ALEF, width), BET ALEF "/" ALEF BET "/");

    TextLayout layout = text_layout(ALEF, options_for(screen, 100));
    assert_int_equal(layout.letters.items[0].x_px + layout.letters.items[0].advance_px, 100);
    text_layout_free(&layout);
    test_screen_free(screen);
}

TEST(arabic_letters_take_their_joined_forms) {
    // Seen, a vowel, lam, alef, meem; a space; beh, yeh, teh; a space; beh, a non-joiner, beh.
    const uint32_t text[] = {0x633, 0x64e, 0x644, 0x627, 0x645,  ' ',  0x628,
                             0x64a, 0x62a, ' ',   0x628, 0x200c, 0x628};
    const uint32_t joined[] = {0xfeb3, 0x64e,  0xfefc, 0,     0x645,  ' ',  0xfe91,
                               0xfef4, 0xfe96, ' ',    0x628, 0x200c, 0x628};
    uint32_t forms[COUNT_OF(text)];
    shaping_join(text, COUNT_OF(text), forms);
    assert_memory_equal(forms, joined, sizeof joined);
}

TEST(a_reading_makes_room_for_itself) {
    TestScreen *screen = test_screen_new(320, 240);
    Point plain = text_size_px("志", options_for(screen, 0));
    Point read = text_size_px("<ruby=こころざし>志</ruby>", options_for(screen, 0));
    assert_int_equal(read.x, draw_text_width(font_builtin(FONT_SMALL), "こころざし"));
    assert_int_equal(read.y, plain.y + font_builtin(FONT_SMALL)->height_px);
    test_screen_free(screen);
}

TEST(inserted_text_is_never_markup) {
    static const char *const befores[] = {"", "<", "<<", "</", "<3 <color=red>"};
    static const char *const shown[] = {"", "<", "<", "</", "<3 "};
    for (size_t i = 0; i < COUNT_OF(befores); i++) {
        Buffer text = {0};
        Buffer plain = {0};
        markup_escape_loose(befores[i], &text);
        markup_escape("br><page><<", &text);
        markup_strip(text.bytes, &plain);
        assert_memory_equal(plain.bytes, shown[i], strlen(shown[i]));
        assert_string_equal(plain.bytes + strlen(shown[i]), "br><page><<");
        buffer_free(&text);
        buffer_free(&plain);
    }
}

static const char *fault_in(TestScreen *screen, const char *text) {
    MarkupFault fault;
    if (!markup_find_fault(text, 0, &screen->art, &fault) &&
        !markup_find_missing(text, 0, font_builtin(FONT_DEFAULT), &fault)) {
        return "";
    }
    return arena_format(&screen->arena, "%u+%u %s [%s]", fault.offset, fault.length, fault.message,
                        fault.suggestion ? fault.suggestion : "");
}

TEST(faults_in_markup_have_a_place_and_a_cure) {
    static const char *const cases[][2] = {
        {"a < b, <3, <<b>, <color=#f00>x</color><icon=coin>", ""},
        {"<color=\x1a>\x1a</color>", ""},
        {"あ<colour=red>", "3+12 no tag is named `colour`; write `<<` for a plain `<` [color]"},
        {"<color=rde>", "0+11 `rde` is not a colour [red]"},
        {"<wait=soon>", "0+11 this tag is written like `<wait=20>` []"},
        {"<wait=3", "0+5 this tag has no `>`; write it like `<wait=20>` []"},
        {"<icon=coni>", "0+11 no sprite is named `coni` [coin]"},
        {"<ruby=a>b", "0+8 `</ruby>` must follow the word that this reading belongs to []"},
        {"<size=3>", "0+8 a size is a number from 4 to 256, as in `<size=24>` []"},
        {"<font=smal>", "0+11 no font is named `smal` [small]"},
        {"<align=centre>", "0+14 this tag is written like `<align=center>` []"},
        {"a한", "1+3 the font has no `한` (U+D55C), so it will show as a box []"},
    };
    TestScreen *screen = test_screen_new(320, 240);
    test_screen_define(screen, "sprites: {coin: {pixels: ..}}");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(fault_in(screen, cases[i][0]), cases[i][1]);
    }
    test_screen_free(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_fonts_have_latin_japanese_and_the_aliases),
        cmocka_unit_test(latin_breaks_at_spaces_and_hyphens),
        cmocka_unit_test(japanese_keeps_the_kinsoku_rules),
        cmocka_unit_test(two_hundred_spaced_dots_are_broken_at_their_spaces),
        cmocka_unit_test(any_text_keeps_its_letters_and_its_width),
        cmocka_unit_test(unseen_characters_allow_or_forbid_a_break),
        cmocka_unit_test(quotation_marks_stay_with_their_words),
        cmocka_unit_test(hebrew_runs_right_to_left_round_numbers_and_latin),
        cmocka_unit_test(arabic_letters_take_their_joined_forms),
        cmocka_unit_test(a_reading_makes_room_for_itself),
        cmocka_unit_test(inserted_text_is_never_markup),
        cmocka_unit_test(faults_in_markup_have_a_place_and_a_cure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
