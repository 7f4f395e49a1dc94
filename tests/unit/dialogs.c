// Messages, choices and entry, played by their buttons.
#include "engine/stage/dialog_layout.h"
#include "tests/unit/test_screen.h"
#include "tests/unit/unit.h"

static void say(TestScreen *screen, const char *text) {
    assert_null(stage_say(&screen->stage, &(Message){text, "Ann", NO_SPRITE, NO_ANIMATION}));
}

// Only its numbers may be read.
static MessageLayout seen_message(const TestScreen *screen) {
    MessageLayout layout = message_layout(&screen->stage);
    message_layout_free(&layout);
    return layout;
}

static ChoiceLayout seen_choice(const TestScreen *screen) {
    MessageLayout message = seen_message(screen);
    return choice_layout(&screen->stage, &message);
}

TEST(ok_completes_then_turns_the_page_then_closes) {
    TestScreen *screen = test_screen_new(320, 240);
    say(screen, "The first page\nb\nc\nThe second page");
    test_screen_press(screen, ".");
    assert_int_equal(seen_message(screen).end_letter, 4);
    test_screen_press(screen, "o");
    assert_true(seen_message(screen).complete);
    assert_int_equal(seen_message(screen).end_line, 3);
    test_screen_press(screen, "o");
    assert_int_equal(seen_message(screen).first_line, 3);
    assert_false(seen_message(screen).complete);
    test_screen_press(screen, "c.......");
    assert_int_equal(test_screen_press(screen, "o"), CUE_ACCEPTED);
    assert_false(stage_is_open(&screen->stage));
    assert_null(seen_message(screen).skin);
    test_screen_free(screen);
}

TEST(wait_and_speed_pace_the_typewriter) {
    static const int32_t typed[] = {3, 3, 3, 4, 4, 5};
    TestScreen *screen = test_screen_new(320, 240);
    say(screen, "<speed=0>abc<wait=4>d</speed><speed=30>e");
    for (size_t i = 0; i < COUNT_OF(typed); i++) {
        assert_int_equal(seen_message(screen).end_letter, typed[i]);
        test_screen_press(screen, ".");
    }
    test_screen_free(screen);
}

TEST(a_tools_marks_leave_a_message_readable) {
    TestScreen *screen = test_screen_new(320, 240);
    DrawList marks = {0};
    draw_box(&marks, (Rect){0, 0, 320, 240}, 0xff0000ff);
    say(screen, "Hello");
    view_shot(&screen->list, (Shot){&screen->world, &screen->stage, .marks = &marks});
    test_screen_paint(screen);
    assert_int_equal(test_screen_pixel(screen, 160, 20), 0xff0000ff);
    assert_int_not_equal(test_screen_pixel(screen, 160, 220), 0xff0000ff);
    ARRAY_FREE(&marks);
    test_screen_free(screen);
}

static const ChoiceRow shop[] = {
    {"Potion", "50", NULL, false, .answer = 10}, {"Ether", "120", NULL, true, .answer = 11},
    {"Tent", "9", NULL, false, .answer = 12},    {"Bomb", NULL, NULL, false, .answer = 13},
    {"Leave", NULL, NULL, false, .answer = 14},
};

TEST(a_choice_wraps_scrolls_refuses_and_cancels) {
    TestScreen *screen = test_screen_new(320, 240);
    Choice choice = {shop, COUNT_OF(shop), .visible_rows = 2};
    stage_choose(&screen->stage, &choice);
    assert_int_equal(test_screen_press(screen, "c"), CUE_NONE);
    assert_int_equal(test_screen_press(screen, "do"), CUE_REFUSED);
    assert_int_equal(test_screen_press(screen, "uu"), CUE_MOVED);
    assert_int_equal(seen_choice(screen).first_line, 3);
    test_screen_press(screen, "u");
    assert_int_equal(seen_choice(screen).first_line, 3);
    test_screen_press(screen, "ldo");
    assert_false(stage_is_open(&screen->stage));
    assert_int_equal(stage_answer(&screen->stage), 12);

    choice.can_cancel = true;
    choice.cancel_answer = 99;
    stage_choose(&screen->stage, &choice);
    assert_int_equal(test_screen_press(screen, "c"), CUE_CANCELLED);
    assert_int_equal(stage_answer(&screen->stage), 99);
    test_screen_free(screen);
}

TEST(a_message_stays_under_a_choice_of_the_same_frame) {
    TestScreen *screen = test_screen_new(320, 240);
    say(screen, "Buy what?");
    test_screen_press(screen, "oo");
    stage_choose(&screen->stage, &(Choice){shop, COUNT_OF(shop)});
    test_screen_press(screen, "...");
    assert_int_equal(seen_message(screen).end_letter, 9);

    say(screen, "Buy what?");
    test_screen_press(screen, "oo.");
    stage_choose(&screen->stage, &(Choice){shop, COUNT_OF(shop)});
    assert_null(seen_message(screen).skin);
    test_screen_free(screen);
}

static void assert_on_screen(Rect area, Point screen) {
    assert_in_range(area.x, 0, screen.x - area.width);
    assert_in_range(area.y, 0, screen.y - area.height);
}

static bool overlap(Rect a, Rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

TEST(windows_fit_every_screen_and_keep_apart) {
    static const Point screens[] = {{128, 128}, {160, 144}, {240, 160}, {320, 180}, {640, 480}};
    ChoiceRow rows[50] = {0};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        rows[i] = (ChoiceRow){i == 3 ? "A rather longer answer" : "Yes", "10 G"};
    }
    for (size_t i = 0; i < 3 * COUNT_OF(screens); i++) {
        Point size_px = screens[i / 3];
        TestScreen *screen = test_screen_new(size_px.x, size_px.y);
        stage_say(&screen->stage, &(Message){"Well then?", "Ann", NO_SPRITE, NO_ANIMATION,
                                             (MessagePosition)(i % 3)});
        test_screen_press(screen, "oo");
        stage_choose(&screen->stage, &(Choice){rows, COUNT_OF(rows)});
        MessageLayout message = seen_message(screen);
        Rect choice = seen_choice(screen).window;
        assert_on_screen(message.window, size_px);
        assert_on_screen(message.plate, size_px);
        assert_on_screen(choice, size_px);
        assert_false(overlap(choice, message.window) || overlap(choice, message.plate));
        test_screen_free(screen);
    }
}

TEST(a_name_is_spelt_by_buttons) {
    TestScreen *screen = test_screen_new(320, 240);
    stage_ask_name(&screen->stage, &(NameEntry){"Wolfling", 3});
    assert_int_equal(test_screen_press(screen, "o"), CUE_REFUSED);
    assert_int_equal(test_screen_press(screen, "ccculo"), CUE_REFUSED);
    test_screen_press(screen, "rdo"
                              "lo");
    assert_string_equal(stage_answer_text(&screen->stage), "Ae");

    stage_ask_name(&screen->stage, &(NameEntry){NULL, 2, LETTERS_HIRAGANA});
    test_screen_press(screen, "do"
                              "uuuurrrrro");
    assert_string_equal(stage_answer_text(&screen->stage), "が");
    assert_int_equal(test_screen_press(screen, "ro"), CUE_REFUSED);
    test_screen_press(screen, "lddo"
                              "do"
                              "uuuro");
    assert_string_equal(stage_answer_text(&screen->stage), "がパ");
    test_screen_press(screen, "ddro");
    assert_false(stage_is_open(&screen->stage));
    assert_string_equal(stage_answer_text(&screen->stage), "がパ");
    test_screen_free(screen);
}

TEST(a_number_is_set_digit_by_digit_within_its_bounds) {
    TestScreen *screen = test_screen_new(320, 240);
    stage_ask_number(&screen->stage, &(NumberEntry){0, 1, 250});
    test_screen_press(screen, "uluuo");
    assert_int_equal(stage_answer(&screen->stage), 22);
    stage_ask_number(&screen->stage, &(NumberEntry){0, 1, 250});
    test_screen_press(screen, "ruuurrdo");
    assert_int_equal(stage_answer(&screen->stage), 249);
    stage_ask_number(&screen->stage, &(NumberEntry){INT64_MIN, INT64_MIN, INT64_MAX});
    test_screen_press(screen, "rdo");
    assert_int_equal(stage_answer(&screen->stage), -999999999999999);
    assert_non_null(stage_ask_number(&screen->stage, &(NumberEntry){0, 2, 1}));
    test_screen_free(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ok_completes_then_turns_the_page_then_closes),
        cmocka_unit_test(wait_and_speed_pace_the_typewriter),
        cmocka_unit_test(a_tools_marks_leave_a_message_readable),
        cmocka_unit_test(a_choice_wraps_scrolls_refuses_and_cancels),
        cmocka_unit_test(a_message_stays_under_a_choice_of_the_same_frame),
        cmocka_unit_test(windows_fit_every_screen_and_keep_apart),
        cmocka_unit_test(a_name_is_spelt_by_buttons),
        cmocka_unit_test(a_number_is_set_digit_by_digit_within_its_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
