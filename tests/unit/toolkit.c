// The watch window's toolkit, driven pass by pass with no window.
#include "engine/containers/name_table.h"
#include "engine/text/utf8.h"
#include "tests/unit/unit.h"
#include "tools/watch/ui/field.h"
#include "tools/watch/ui/list.h"
#include "tools/watch/ui/widgets.h"

static const Point screen_px = {400, 300};
static const Rect field_area = {0, 0, 200, CONTROL_PX};
static const Rect list_area = {0, 30, 200, 10 * ROW_PX};
static const Rect timeline_area = {0, 240, 108, ROW_PX};
static const Rect button_area = {300, 0, 60, CONTROL_PX};

// One of each widget, and what the last pass said of them.
typedef struct {
    Ui ui;
    UiField field;
    UiList list;
    int32_t row_count;
    UiTimeline timeline;
    FieldNews news;
    UiRows rows;
    bool is_chosen;
    int32_t presses;
} Form;

static void pass(Form *form, UiEvent event) {
    Ui *ui = &form->ui;
    ui_begin(ui, screen_px, event);
    form->presses += ui_button(ui, button_area, (UiButton){.label = "Go", .key = UI_F(5)});
    form->news = ui_field(ui, &form->field, field_area, "");
    form->rows = ui_list_begin(ui, &form->list, list_area, form->row_count);
    for (int32_t i = 0; i < form->rows.count; i++) {
        ui_text(ui, ui_list_row(ui, &form->rows, i), INK_PLAIN, "row");
    }
    form->is_chosen = ui_list_end(ui, &form->rows);
    ui_timeline(ui, &form->timeline, timeline_area, &form->timeline);
    ui_end(ui);
}

static void press(Form *form, int32_t key) {
    pass(form, (UiEvent){UI_KEY, .key = key});
}

static void type(Form *form, const char *text) {
    pass(form, (UiEvent){UI_TEXT, .text = text});
}

static void mouse(Form *form, UiEventKind kind, int32_t x, int32_t y) {
    form->ui.mouse = (Point){x, y};
    pass(form, (UiEvent){kind, .clicks = 1});
}

static void finish(Form *form) {
    ui_field_free(&form->field);
    ui_free(&form->ui);
}

static const char *drawn_text(Ui *ui) {
    Buffer text = {0};
    for (int32_t i = 0; i < ui->draws.count; i++) {
        if (ui->draws.items[i].kind == DRAW_GLYPH) {
            utf8_add(&text, ui->draws.items[i].glyph.glyph->code_point);
        }
    }
    const char *copy = arena_text(&ui->arena, buffer_text(&text));
    buffer_free(&text);
    return copy;
}

TEST(a_button_answers_its_key_and_a_click_on_it) {
    Form form = {0};
    press(&form, UI_F(5));
    press(&form, UI_SHIFT | UI_F(5));
    mouse(&form, UI_PRESS, 310, 10);
    mouse(&form, UI_PRESS, 299, 10);
    assert_int_equal(form.presses, 2);
    finish(&form);
}

TEST(tab_goes_round_the_widgets_and_past_an_empty_list) {
    Form form = {.row_count = 3};
    const void *order[] = {&form.field, &form.list, &form.timeline, &form.field};
    for (int i = 0; i < 4; i++) {
        press(&form, UI_TAB);
        assert_ptr_equal(form.ui.focus, order[i]);
    }
    form.row_count = 0;
    press(&form, UI_SHIFT | UI_TAB);
    assert_ptr_equal(form.ui.focus, &form.timeline);
    press(&form, UI_SHIFT | UI_TAB);
    assert_ptr_equal(form.ui.focus, &form.field);
    finish(&form);
}

TEST(a_field_edits_by_whole_characters) {
    Form form = {0};
    type(&form, "lost");
    press(&form, UI_TAB);
    type(&form, "所持金\n= 5");
    press(&form, UI_HOME);
    press(&form, UI_BACKSPACE);
    press(&form, UI_RIGHT);
    press(&form, UI_DELETE);
    assert_string_equal(form.field.text.bytes, "所金 = 5");
    mouse(&form, UI_PRESS, 6 + 25, 10);
    press(&form, UI_BACKSPACE);
    assert_string_equal(form.field.text.bytes, "所 = 5");
    press(&form, UI_CTRL | 'a');
    type(&form, "7");
    assert_string_equal(form.field.text.bytes, "7");
    finish(&form);
}

TEST(keys_belong_to_the_input_method_while_it_composes) {
    Form form = {0};
    press(&form, UI_TAB);
    pass(&form, (UiEvent){UI_COMPOSE, .text = "ゆうしゃ"});
    press(&form, UI_ENTER);
    assert_int_equal(form.news, FIELD_IDLE);
    assert_string_equal(drawn_text(&form.ui), "Goゆうしゃ");
    assert_int_equal(form.field.text.length, 0);
    type(&form, "勇者");
    press(&form, UI_ENTER);
    assert_int_equal(form.news, FIELD_ENTERED);
    assert_string_equal(drawn_text(&form.ui), "Go勇者");
    finish(&form);
}

TEST(a_problem_shows_until_the_text_changes_and_the_caret_stays_in_view) {
    Form form = {0};
    press(&form, UI_TAB);
    buffer_add_text(&form.field.problem, "no `x`");
    press(&form, UI_LEFT);
    assert_string_equal(drawn_text(&form.ui), "Gonox");
    for (int i = 0; i < 100; i++) {
        type(&form, "あ");
        assert_in_range(form.ui.caret.x, field_area.x, field_area.width - 1);
    }
    assert_null(form.ui.callout);
    finish(&form);
}

TEST(a_list_costs_only_the_rows_in_view) {
    Form form = {.row_count = 1000000};
    mouse(&form, UI_PRESS, 50, list_area.y + 2 * ROW_PX);
    assert_int_equal(form.list.selected, 2);
    pass(&form, (UiEvent){UI_WHEEL, .wheel_px = 3 * ROW_PX + 1});
    assert_int_equal(form.rows.first, 3);
    assert_int_equal(form.rows.count, 11);
    press(&form, UI_ENTER);
    assert_false(form.is_chosen); // It is out of sight.
    press(&form, UI_END);
    assert_int_equal(form.rows.first, 999990);
    assert_int_equal(form.rows.count, 10);
    press(&form, UI_ENTER);
    assert_true(form.is_chosen);

    form.row_count = 4;
    press(&form, UI_UP);
    assert_int_equal(form.rows.first, 0);
    assert_int_equal(form.list.selected, 2);
    finish(&form);
}

TEST(the_scrollbar_is_dragged_even_outside_the_list) {
    Form form = {.row_count = 10000};
    mouse(&form, UI_PRESS, 195, list_area.y + 5);
    assert_int_equal(form.rows.first, 0);
    mouse(&form, UI_NOTHING, 390, list_area.y + 5 + 90);
    assert_int_equal(form.rows.first, 4995);
    mouse(&form, UI_RELEASE, 390, 299);
    mouse(&form, UI_NOTHING, 195, list_area.y);
    assert_int_equal(form.rows.first, 9990);
    finish(&form);
}

TEST(a_log_follows_its_end_until_it_is_scrolled_back) {
    Form form = {.row_count = 50, .list = {.selected = NOT_FOUND, .follows_end = true}};
    mouse(&form, UI_NOTHING, 50, 100);
    assert_int_equal(form.rows.first, 40);
    pass(&form, (UiEvent){UI_WHEEL, .wheel_px = -ROW_PX});
    form.row_count = 60;
    pass(&form, (UiEvent){UI_NOTHING});
    assert_int_equal(form.rows.first, 39);
    finish(&form);
}

TEST(the_timeline_is_dragged_and_stepped_within_its_ends) {
    Form form = {.timeline = {1000, 2000, 2000, 60}};
    mouse(&form, UI_PRESS, 4 + 25, 250);
    assert_int_equal(form.timeline.at, 1250);
    mouse(&form, UI_RELEASE, -50, 0);
    assert_int_equal(form.timeline.at, 1000);
    press(&form, UI_LEFT);
    press(&form, UI_SHIFT | UI_RIGHT);
    press(&form, UI_RIGHT);
    assert_int_equal(form.timeline.at, 1061);
    finish(&form);
}

TEST(text_is_cut_or_wrapped_to_its_room) {
    Ui ui = {0};
    ui_begin(&ui, screen_px, (UiEvent){UI_NOTHING});
    ui_text(&ui, (Rect){0, 0, 48, ROW_PX}, INK_PLAIN, "宝箱を開けた");
    assert_string_equal(drawn_text(&ui), "宝箱...");
    UiLines lines = ui_wrap(&ui, "no `a + b` it\n長い長い長い", 44);
    const char *wanted[] = {"no `a +", "`b` it", "長い長", "い長い"};
    assert_int_equal(lines.count, 4);
    for (int i = 0; i < 4; i++) {
        assert_string_equal(lines.items[i], wanted[i]);
    }
    ui.mouse = (Point){5, 5};
    assert_string_equal(ui_tip(&ui), "宝箱を開けた");

    // A space does not pull the break back, no line starts with a full stop, and a hint's items
    // stay whole.
    assert_string_equal(ui_wrap(&ui, "`F5` で再開します", 56).items[0], "`F5` で再開");
    assert_string_equal(ui_wrap(&ui, "止めます。次", 50).items[1], "す。次");
    assert_string_equal(ui_wrap(&ui, "`Up` go   `Esc` go back", 96).items[1], "`Esc` go back");
    ui_free(&ui);
}

TEST(a_sparkline_keeps_a_peak_of_one_frame) {
    double values[600] = {[333] = 9};
    Ui ui = {0};
    ui_sparkline(&ui, (Rect){0, 100, 50, 10}, values, 600);
    int peaks = 0;
    for (int32_t i = 0; i < ui.draws.count; i++) {
        Rect box = ui.draws.items[i].target;
        assert_in_range(box.y + box.height, 101, 110);
        peaks += box.y == 100;
    }
    assert_int_equal(peaks, 1);
    ui_free(&ui);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_button_answers_its_key_and_a_click_on_it),
        cmocka_unit_test(tab_goes_round_the_widgets_and_past_an_empty_list),
        cmocka_unit_test(a_field_edits_by_whole_characters),
        cmocka_unit_test(keys_belong_to_the_input_method_while_it_composes),
        cmocka_unit_test(a_problem_shows_until_the_text_changes_and_the_caret_stays_in_view),
        cmocka_unit_test(a_list_costs_only_the_rows_in_view),
        cmocka_unit_test(the_scrollbar_is_dragged_even_outside_the_list),
        cmocka_unit_test(a_log_follows_its_end_until_it_is_scrolled_back),
        cmocka_unit_test(the_timeline_is_dragged_and_stepped_within_its_ends),
        cmocka_unit_test(text_is_cut_or_wrapped_to_its_room),
        cmocka_unit_test(a_sparkline_keeps_a_peak_of_one_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
