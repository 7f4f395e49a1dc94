#include "engine/stage/dialog_layout.h"
#include "engine/stage/parts.h"
#include "engine/text/tr.h"

enum { ARROW_ROOM_PX = ARROW_PX + 2 };

static int64_t power_of_ten(int32_t exponent) {
    int64_t power = 1;
    for (int32_t i = 0; i < exponent; i++) {
        power *= 10;
    }
    return power;
}

int32_t number_digits(const NumberEntry *entry) {
    int32_t digits = 1;
    for (int64_t rest = int_max(entry->high, -entry->low); rest >= 10; rest /= 10) {
        digits++;
    }
    return digits;
}

EntryLayout number_layout(const Stage *stage, const MessageLayout *message) {
    const NumberEntry *entry = &stage->dialog.number.asked;
    const Skin *skin = stage_skin(stage, entry->skin);
    Font font = skin_font(stage->art, skin);
    Point cell = {font_glyph(&font, '0').advance_px + ARROW_PX, font.height_px + 2};
    Point size = {cell.x * (number_digits(entry) + (entry->low < 0)), cell.y + 2 * ARROW_ROOM_PX};
    EntryLayout layout = entry_layout(stage, message, skin, size);
    layout.cell_px = cell;
    return layout;
}

Rect number_digit_area(const EntryLayout *layout, int32_t digit) {
    Point cell = layout->cell_px;
    return (Rect){layout->inside.x + layout->inside.width - (digit + 1) * cell.x,
                  layout->inside.y + ARROW_ROOM_PX, cell.x, cell.y};
}

void number_settle(NumberState *number) {
    NumberEntry *entry = &number->asked;
    int64_t limit = power_of_ten(NUMBER_MAX_DIGITS) - 1;
    entry->low = int_clamp(entry->low, -limit, limit);
    entry->high = int_clamp(entry->high, entry->low, limit);
    entry->value = int_clamp(entry->value, entry->low, entry->high);
    number->digit = (int32_t)int_min(number->digit, number_digits(entry) - 1);
}

const char *stage_ask_number(Stage *stage, const NumberEntry *entry) {
    if (entry->low > entry->high) {
        return tr("the lowest number to enter is above the highest");
    }
    dialog_open(stage, DIALOG_NUMBER);
    stage->dialog.number = (NumberState){*entry, entry->is_lock ? NUMBER_MAX_DIGITS : 0};
    number_settle(&stage->dialog.number);
    return NULL;
}

// Puts the cursor on the digit that the mouse is over. A click above it stands for `up`, one below
// it for `down`, and one on it for `ok`.
static void point_at_digit(Stage *stage, Presses *presses) {
    NumberState *number = &stage->dialog.number;
    MessageLayout message = message_layout(stage);
    EntryLayout layout = number_layout(stage, &message);
    message_layout_free(&message);
    presses->ok &= !presses->click;
    for (int32_t digit = 0; digit < number_digits(&number->asked); digit++) {
        Rect area = number_digit_area(&layout, digit);
        Rect column = {area.x, layout.window.y, area.width, layout.window.height};
        if (rect_contains(column, presses->mouse_px)) {
            number->digit = digit;
            presses->up |= presses->click && presses->mouse_px.y < area.y;
            presses->down |= presses->click && presses->mouse_px.y >= area.y + area.height;
            presses->ok |= presses->click && rect_contains(area, presses->mouse_px);
        }
    }
}

Cue number_step(Stage *stage, Presses presses) {
    NumberState *number = &stage->dialog.number;
    NumberEntry *entry = &number->asked;
    NumberState before = *number;
    int32_t digits = number_digits(entry);
    if (presses.points) {
        point_at_digit(stage, &presses);
    }
    number->digit = (number->digit + presses.left - presses.right + digits) % digits;
    int64_t unit = power_of_ten(number->digit);
    int64_t turn = presses.up - presses.down;
    if (entry->is_lock) {
        int64_t wheel = entry->value / unit % 10;
        turn = (wheel + turn + 10) % 10 - wheel;
    }
    entry->value += turn * unit;
    number_settle(number);

    if (presses.ok) {
        return dialog_close(stage, entry->value, CUE_ACCEPTED);
    }
    if (presses.cancel && entry->can_cancel) {
        return dialog_close(stage, entry->cancel_answer, CUE_CANCELLED);
    }
    bool moved = number->digit != before.digit || entry->value != before.asked.value;
    return moved ? CUE_MOVED : CUE_NONE;
}
