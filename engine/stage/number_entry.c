#include "engine/stage/dialog_layout.h"
#include "engine/stage/parts.h"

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
        return "the lowest number to enter is above the highest";
    }
    dialog_open(stage, DIALOG_NUMBER);
    stage->dialog.number = (NumberState){*entry};
    number_settle(&stage->dialog.number);
    return NULL;
}

Cue number_step(Stage *stage, Presses presses) {
    NumberState *number = &stage->dialog.number;
    NumberEntry *entry = &number->asked;
    NumberState before = *number;
    int32_t digits = number_digits(entry);
    number->digit = (number->digit + presses.left - presses.right + digits) % digits;
    entry->value += (presses.up - presses.down) * power_of_ten(number->digit);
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
