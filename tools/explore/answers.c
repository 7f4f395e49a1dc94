#include "tools/explore/pilot.h"

#include "engine/text/utf8.h"

#include <string.h>

// One that is not disabled, unless all are.
static int32_t pick_row(const Pilot *pilot, const Choice *choice) {
    uint64_t pick = random_next(pilot->random);
    if (pilot->habit % 2 == 0 && chance(pilot, 90)) {
        const char *first = choice->rows[0].text ? choice->rows[0].text : "";
        pick = key_with(pilot->habit, hash_bytes(HASH_START, first, strlen(first)));
    }
    int32_t row = pick % 4 == 0 ? 0 : (int32_t)(pick / 4 % (uint64_t)choice->row_count);
    for (int32_t i = 0; i < choice->row_count && choice->rows[row].disabled; i++) {
        row = (row + 1) % choice->row_count;
    }
    return row;
}

static void choose(const Pilot *pilot) {
    Tester *tester = pilot->tester;
    const Choice *choice = &tester->game->stage.dialog.choice.asked;
    if (choice->can_cancel && roll(pilot, 0, choice->row_count + 8) == 0) {
        tester_tap(tester, BUTTON_BIT(BUTTON_CANCEL));
        return;
    }
    int64_t wanted = pick_row(pilot, choice);
    int32_t columns = (int32_t)int_max(choice->columns, 1);
    for (int32_t i = 0; i < 100 && choice->cursor != wanted; i++) {
        bool is_level = choice->cursor / columns == wanted / columns;
        Direction way = direction_along(is_level ? AXIS_X : AXIS_Y, wanted - choice->cursor);
        if (!tester_tap(tester, arrow(way)) || tester->game->stage.dialog.open != DIALOG_CHOICE) {
            return;
        }
    }
    bool adjusts = choice->rows[choice->cursor].adjusts && chance(pilot, 30);
    tester_tap(tester, BUTTON_BIT(adjusts ? BUTTON_LEFT : BUTTON_OK));
}

static const Guess *pick_guess(const Pilot *pilot, bool is_text) {
    const Hints *hints = pilot->hints;
    for (int i = 0; i < 3 && hints->guesses.count > 0; i++) {
        const Guess *guess =
            &hints->guesses.items[hints->guesses.count - roll_short(pilot, hints->guesses.count)];
        if ((guess->text[0] != '\0') == is_text) {
            return guess;
        }
    }
    return NULL;
}

static void enter_number(const Pilot *pilot) {
    Tester *tester = pilot->tester;
    const NumberState *number = &tester->game->stage.dialog.number;
    const NumberEntry *entry = &number->asked;
    const Guess *guess = chance(pilot, 70) ? pick_guess(pilot, false) : NULL;
    int64_t limits[] = {entry->low, entry->high, entry->value,
                        roll(pilot, entry->low, entry->high)};
    int64_t wanted = guess ? guess->number : limits[int_min(roll(pilot, 0, 6), 3)];
    wanted = int_clamp(wanted, entry->low, entry->high);
    for (int32_t i = 0; i < 20 * NUMBER_MAX_DIGITS && entry->value != wanted; i++) {
        int32_t digit = 0; // The highest that is wrong.
        for (int64_t unit = 10; wanted / unit != entry->value / unit; unit *= 10) {
            digit++;
        }
        Direction way = digit != number->digit ? direction_along(AXIS_X, number->digit - digit)
                                               : direction_along(AXIS_Y, entry->value - wanted);
        if (!tester_tap(tester, arrow(way)) || tester->game->stage.dialog.open != DIALOG_NUMBER) {
            return;
        }
    }
    tester_tap(tester,
               BUTTON_BIT(entry->can_cancel && chance(pilot, 10) ? BUTTON_CANCEL : BUTTON_OK));
}

static bool type(Tester *tester, uint32_t letter) {
    return tester_step(tester,
                       (Input){.mouse_px = tester->game->buttons.mouse_px, .typed = letter}) &&
           tester->game->stage.dialog.open == DIALOG_NAME;
}

static void enter_name(const Pilot *pilot) {
    Tester *tester = pilot->tester;
    const NameEntry *entry = &tester->game->stage.dialog.name.asked;
    const Guess *guess = chance(pilot, 70) ? pick_guess(pilot, true) : NULL;
    const char *text = guess ? guess->text : "Qz";
    bool is_open = true;
    for (int i = 0; is_open && i < NAME_MAX_LETTERS && entry->text && *entry->text; i++) {
        is_open = type(tester, TYPED_ERASE);
    }
    while (is_open && *text != '\0') {
        is_open = type(tester, utf8_next(&text));
    }
    if (is_open) {
        type(tester, TYPED_ENTER);
    }
}

void answer(const Pilot *pilot) {
    Tester *tester = pilot->tester;
    DialogKind open = tester->game->stage.dialog.open;
    if (tester->game->preferences.controls.is_listening) {
        tester->has_stopped = true; // Another key for a button leads nowhere new.
    } else if (tester->game->stage.dialog.is_hidden) {
        tester_tap(tester, BUTTON_BIT(BUTTON_OK) | one_of(pilot, pilot->hints->menu_buttons));
    } else if (open == DIALOG_CHOICE) {
        choose(pilot);
    } else if (open == DIALOG_NUMBER) {
        enter_number(pilot);
    } else {
        enter_name(pilot);
    }
}
