// Messages, choices and entry, played by their buttons.
#include "engine/stage/dialog_layout.h"
#include "tests/unit/studio.h"
#include "tests/unit/unit.h"

static void say(Studio *studio, const char *text) {
    assert_null(stage_say(&studio->stage, &(Message){text, "Ann", NO_SPRITE, NO_ANIMATION}));
}

// Only its numbers may be read.
static MessageLayout seen_message(const Studio *studio) {
    MessageLayout layout = message_layout(&studio->stage);
    message_layout_free(&layout);
    return layout;
}

static ChoiceLayout seen_choice(const Studio *studio) {
    MessageLayout message = seen_message(studio);
    return choice_layout(&studio->stage, &message);
}

TEST(ok_completes_then_turns_the_page_then_closes) {
    Studio *studio = studio_new(320, 240);
    say(studio, "The first page\nb\nc\nThe second page");
    studio_press(studio, ".");
    assert_int_equal(seen_message(studio).end_letter, 4);
    studio_press(studio, "o");
    assert_true(seen_message(studio).complete);
    assert_int_equal(seen_message(studio).end_line, 3);
    studio_press(studio, "o");
    assert_int_equal(seen_message(studio).first_line, 3);
    assert_false(seen_message(studio).complete);
    studio_press(studio, "c.......");
    assert_int_equal(studio_press(studio, "o"), CUE_ACCEPTED);
    assert_false(stage_is_open(&studio->stage));
    assert_null(seen_message(studio).skin);
    studio_free(studio);
}

TEST(wait_and_speed_pace_the_typewriter) {
    static const int32_t typed[] = {3, 3, 3, 4, 4, 5};
    Studio *studio = studio_new(320, 240);
    say(studio, "<speed=0>abc<wait=4>d</speed><speed=30>e");
    for (size_t i = 0; i < COUNT_OF(typed); i++) {
        assert_int_equal(seen_message(studio).end_letter, typed[i]);
        studio_press(studio, ".");
    }
    studio_free(studio);
}

TEST(a_tools_marks_leave_a_message_readable) {
    Studio *studio = studio_new(320, 240);
    DrawList marks = {0};
    draw_box(&marks, (Rect){0, 0, 320, 240}, 0xff0000ff);
    say(studio, "Hello");
    view_shot(&studio->list, (Shot){&studio->world, &studio->stage, .marks = &marks});
    studio_paint(studio);
    assert_int_equal(studio_pixel(studio, 160, 20), 0xff0000ff);
    assert_int_not_equal(studio_pixel(studio, 160, 220), 0xff0000ff);
    ARRAY_FREE(&marks);
    studio_free(studio);
}

static const ChoiceRow shop[] = {
    {"Potion", "50", NULL, false, .answer = 10}, {"Ether", "120", NULL, true, .answer = 11},
    {"Tent", "9", NULL, false, .answer = 12},    {"Bomb", NULL, NULL, false, .answer = 13},
    {"Leave", NULL, NULL, false, .answer = 14},
};

TEST(a_choice_wraps_scrolls_refuses_and_cancels) {
    Studio *studio = studio_new(320, 240);
    Choice choice = {shop, COUNT_OF(shop), .visible_rows = 2};
    stage_choose(&studio->stage, &choice);
    assert_int_equal(studio_press(studio, "c"), CUE_NONE);
    assert_int_equal(studio_press(studio, "do"), CUE_REFUSED);
    assert_int_equal(studio_press(studio, "uu"), CUE_MOVED);
    assert_int_equal(seen_choice(studio).first_line, 3);
    studio_press(studio, "u");
    assert_int_equal(seen_choice(studio).first_line, 3);
    studio_press(studio, "ldo");
    assert_false(stage_is_open(&studio->stage));
    assert_int_equal(stage_answer(&studio->stage), 12);

    choice.can_cancel = true;
    choice.cancel_answer = 99;
    stage_choose(&studio->stage, &choice);
    assert_int_equal(studio_press(studio, "c"), CUE_CANCELLED);
    assert_int_equal(stage_answer(&studio->stage), 99);
    studio_free(studio);
}

TEST(a_message_stays_under_a_choice_of_the_same_frame) {
    Studio *studio = studio_new(320, 240);
    say(studio, "Buy what?");
    studio_press(studio, "oo");
    stage_choose(&studio->stage, &(Choice){shop, COUNT_OF(shop)});
    studio_press(studio, "...");
    assert_int_equal(seen_message(studio).end_letter, 9);

    say(studio, "Buy what?");
    studio_press(studio, "oo.");
    stage_choose(&studio->stage, &(Choice){shop, COUNT_OF(shop)});
    assert_null(seen_message(studio).skin);
    studio_free(studio);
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
        Point screen = screens[i / 3];
        Studio *studio = studio_new(screen.x, screen.y);
        stage_say(&studio->stage, &(Message){"Well then?", "Ann", NO_SPRITE, NO_ANIMATION,
                                             (MessagePosition)(i % 3)});
        studio_press(studio, "oo");
        stage_choose(&studio->stage, &(Choice){rows, COUNT_OF(rows)});
        MessageLayout message = seen_message(studio);
        Rect choice = seen_choice(studio).window;
        assert_on_screen(message.window, screen);
        assert_on_screen(message.plate, screen);
        assert_on_screen(choice, screen);
        assert_false(overlap(choice, message.window) || overlap(choice, message.plate));
        studio_free(studio);
    }
}

TEST(a_name_is_spelt_by_buttons) {
    Studio *studio = studio_new(320, 240);
    stage_ask_name(&studio->stage, &(NameEntry){"Wolfling", 3});
    assert_int_equal(studio_press(studio, "o"), CUE_REFUSED);
    assert_int_equal(studio_press(studio, "ccculo"), CUE_REFUSED);
    studio_press(studio, "rdo"
                         "lo");
    assert_string_equal(stage_answer_text(&studio->stage), "Ae");

    stage_ask_name(&studio->stage, &(NameEntry){NULL, 2, LETTERS_HIRAGANA});
    studio_press(studio, "do"
                         "uuuurrrrro");
    assert_string_equal(stage_answer_text(&studio->stage), "が");
    assert_int_equal(studio_press(studio, "ro"), CUE_REFUSED);
    studio_press(studio, "lddo"
                         "do"
                         "uuuro");
    assert_string_equal(stage_answer_text(&studio->stage), "がパ");
    studio_press(studio, "ddro");
    assert_false(stage_is_open(&studio->stage));
    assert_string_equal(stage_answer_text(&studio->stage), "がパ");
    studio_free(studio);
}

TEST(a_number_is_set_digit_by_digit_within_its_bounds) {
    Studio *studio = studio_new(320, 240);
    stage_ask_number(&studio->stage, &(NumberEntry){0, 1, 250});
    studio_press(studio, "uluuo");
    assert_int_equal(stage_answer(&studio->stage), 22);
    stage_ask_number(&studio->stage, &(NumberEntry){0, 1, 250});
    studio_press(studio, "ruuurrdo");
    assert_int_equal(stage_answer(&studio->stage), 249);
    stage_ask_number(&studio->stage, &(NumberEntry){INT64_MIN, INT64_MIN, INT64_MAX});
    studio_press(studio, "rdo");
    assert_int_equal(stage_answer(&studio->stage), -999999999999999);
    assert_non_null(stage_ask_number(&studio->stage, &(NumberEntry){0, 2, 1}));
    studio_free(studio);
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
