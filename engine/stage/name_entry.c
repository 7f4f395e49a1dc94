// Input files record the buttons that were pressed here, so the grids can never change.
#include "engine/containers/memory.h"
#include "engine/input/buttons.h"
#include "engine/stage/dialog_layout.h"
#include "engine/stage/parts.h"
#include "engine/text/tr.h"
#include "engine/text/utf8.h"

#include <string.h>

const char *const letters_names[] = {"latin", "hiragana", "katakana", NULL};

// The first buttons turn to the pages, in the order of Letters.
enum { BUTTON_ERASE = LETTERS_KATAKANA + 1, BUTTON_DONE, BUTTON_COUNT };
static const char *const button_labels[BUTTON_COUNT] = {"Aa", "あ", "ア", "←", "OK"};

static const uint_least32_t latin_keys[NAME_BUTTON_ROW][NAME_COLUMNS + 1] = {
    U"ABCDEabcde", U"FGHIJfghij", U"KLMNOklmno", U"PQRSTpqrst",
    U"UVWXYuvwxy", U"Z.-'&z!?♪ ", U"0123456789",
};

static const uint_least32_t kana_keys[NAME_BUTTON_ROW][NAME_COLUMNS + 1] = {
    U"あいうえおはひふへほ", U"かきくけこまみむめも", U"さしすせそやゆよわを",
    U"たちつてとらりるれろ", U"なにぬねのんっゃゅょ", U"ぁぃぅぇぉ゛゜ー・ ",
    U"０１２３４５６７８９",
};

enum { HIRAGANA_TO_KATAKANA = U'ア' - U'あ', GRID_GUTTER_PX = 6 };

static uint32_t key_character(Letters letters, Point key) {
    uint32_t character = (letters == LETTERS_LATIN ? latin_keys : kana_keys)[key.y][key.x];
    bool is_kana = character >= U'ぁ' && character <= U'ん';
    return letters == LETTERS_KATAKANA && is_kana ? character + HIRAGANA_TO_KATAKANA : character;
}

void name_key_label(Letters letters, Point key, Buffer *out) {
    if (key.y == NAME_BUTTON_ROW) {
        buffer_add_text(out, button_labels[key.x / NAME_BUTTON_COLUMNS]);
    } else {
        utf8_add(out, key_character(letters, key));
    }
}

EntryLayout name_layout(const Stage *stage, const MessageLayout *message) {
    const Skin *skin = stage_skin(stage, stage->dialog.name.asked.skin);
    int32_t letter_px = skin_font(stage->art, skin).height_px;
    Rect room = message_room_beside(stage, message, message->window.width);
    int32_t width_px = room.width - 2 * skin->padding_px.x;
    int32_t height_px = room.height - 2 * skin->padding_px.y - GRID_GUTTER_PX;
    Point cell = {
        (int32_t)int_clamp(width_px / NAME_COLUMNS, letter_px, letter_px * 3 / 2),
        (int32_t)int_clamp(height_px / (NAME_ROWS + 1), letter_px + 1, letter_px * 4 / 3)};

    int32_t aisle_px = (int32_t)int_clamp(width_px - cell.x * NAME_COLUMNS, 0, cell.x / 2);
    Point size = {cell.x * NAME_COLUMNS + aisle_px, cell.y * (NAME_ROWS + 1) + GRID_GUTTER_PX};
    EntryLayout layout = entry_layout(stage, message, skin, size);
    layout.cell_px = cell;
    layout.aisle_px = aisle_px;
    return layout;
}

Rect name_key_area(const EntryLayout *layout, Point key) {
    bool is_button = key.y == NAME_BUTTON_ROW;
    Point cell = layout->cell_px;
    int32_t gutter = is_button ? GRID_GUTTER_PX : GRID_GUTTER_PX * 2 / 3;
    int32_t shift = is_button ? layout->aisle_px / 2 : 2 * key.x / NAME_COLUMNS * layout->aisle_px;
    return (Rect){layout->inside.x + key.x * cell.x + shift,
                  layout->inside.y + (key.y + 1) * cell.y + gutter,
                  cell.x * name_key_columns(key.y), cell.y};
}

// The kana with a voicing mark, or without it if it had that mark; 0 if it cannot take one.
static uint32_t with_mark(uint32_t kana, uint32_t mark) {
    static const uint_least32_t plain[] = U"はひふへほかきくけこさしすせそたちつてとう";
    static const uint_least32_t voiced[] = U"ばびぶべぼがぎぐげござじずぜぞだぢづでどゔ";
    static const uint_least32_t popped[COUNT_OF(plain)] = U"ぱぴぷぺぽ";
    uint32_t shift = kana >= U'ァ' ? HIRAGANA_TO_KATAKANA : 0;
    kana -= shift;
    for (size_t i = 0; plain[i] != 0; i++) {
        uint32_t marked = mark == U'゛' ? voiced[i] : popped[i];
        if (marked != 0 && (kana == plain[i] || kana == voiced[i] || kana == popped[i])) {
            uint32_t result = (kana == marked ? plain[i] : marked) + shift;
            return result == U'ゔ' ? 0 : result; // Few fonts have it as hiragana.
        }
    }
    return 0;
}

// Keeps the first `bytes` of the name, and adds `character` unless it is 0.
static void edit_name(NameEntry *entry, const char *name, size_t bytes, uint32_t character) {
    Buffer edited = {0};
    buffer_add(&edited, name, bytes);
    if (character != 0) {
        utf8_add(&edited, character);
    }
    free((char *)entry->text);
    entry->text = memory_copy_text(buffer_text(&edited));
    buffer_free(&edited);
}

// Where the last letter starts; NULL if there is none.
static const char *last_letter(const char *name) {
    const char *last = NULL;
    for (; *name != '\0'; utf8_next(&name)) {
        last = name;
    }
    return last;
}

const char *stage_ask_name(Stage *stage, const NameEntry *entry) {
    if (entry->max_letters < 1 || entry->max_letters > NAME_MAX_LETTERS) {
        return tr("a name's length must be from 1 to 32 letters");
    }
    dialog_open(stage, DIALOG_NAME);
    const char *start = entry->text ? entry->text : "";
    const char *end = start;
    for (int32_t i = 0; i < entry->max_letters; i++) {
        utf8_next(&end);
    }
    NameState *name = &stage->dialog.name;
    edit_name(&name->asked, start, (size_t)(end - start), 0);
    *name = (NameState){{name->asked.text, entry->max_letters, entry->letters, entry->skin}};
    return NULL;
}

static Cue erase_letter(NameEntry *entry) {
    const char *last = last_letter(entry->text);
    if (!last) {
        return CUE_REFUSED;
    }
    edit_name(entry, entry->text, (size_t)(last - entry->text), 0);
    return CUE_CANCELLED;
}

static Cue type_character(NameEntry *entry, uint32_t character) {
    size_t bytes = strlen(entry->text);
    if (character == U'゛' || character == U'゜') {
        const char *last = last_letter(entry->text);
        bytes = last ? (size_t)(last - entry->text) : 0;
        character = last ? with_mark(utf8_next(&last), character) : 0;
    } else if (utf8_count(entry->text, bytes) >= (size_t)entry->max_letters) {
        character = 0;
    }
    if (character == 0) {
        return CUE_REFUSED;
    }
    edit_name(entry, entry->text, bytes, character);
    return CUE_ACCEPTED;
}

static bool is_blank(const char *name) {
    while (*name != '\0') {
        if (unicode_narrow(utf8_next(&name)) != ' ') {
            return false;
        }
    }
    return true;
}

static Cue press_button(Stage *stage, NameEntry *entry, int32_t button) {
    if (button == BUTTON_ERASE) {
        return erase_letter(entry);
    }
    if (button == BUTTON_DONE) {
        return is_blank(entry->text) ? CUE_REFUSED : dialog_close(stage, 0, CUE_ACCEPTED);
    }
    entry->letters = (Letters)button;
    return CUE_ACCEPTED;
}

// Puts the cursor on the key that the mouse is on, if there is one.
static bool point_at_key(Stage *stage, Point mouse_px) {
    MessageLayout message = message_layout(stage);
    EntryLayout layout = name_layout(stage, &message);
    message_layout_free(&message);
    for (Point key = {0, 0}; key.y < NAME_ROWS; key.y++) {
        for (key.x = 0; key.x < NAME_COLUMNS; key.x += name_key_columns(key.y)) {
            if (rect_contains(name_key_area(&layout, key), mouse_px)) {
                stage->dialog.name.cursor = key;
                return true;
            }
        }
    }
    return false;
}

// The cursor goes to OK, so that Enter then takes the name.
static Cue take_typed(Stage *stage, uint32_t typed) {
    NameState *name = &stage->dialog.name;
    if (typed == TYPED_ERASE) {
        return erase_letter(&name->asked);
    }
    name->cursor = (Point){BUTTON_DONE * NAME_BUTTON_COLUMNS, NAME_BUTTON_ROW};
    Font font = skin_font(stage->art, stage_skin(stage, name->asked.skin));
    if (unicode_is_control(typed) || !font_has(&font, typed)) {
        return CUE_REFUSED;
    }
    return type_character(&name->asked, typed);
}

Cue name_step(Stage *stage, Presses presses) {
    NameEntry *entry = &stage->dialog.name.asked;
    Point *cursor = &stage->dialog.name.cursor;
    Point before = *cursor;
    Point step = {presses.right - presses.left, presses.down - presses.up};
    cursor->x = (cursor->x + step.x * name_key_columns(cursor->y) + NAME_COLUMNS) % NAME_COLUMNS;
    cursor->y = (cursor->y + step.y + NAME_ROWS) % NAME_ROWS;

    bool is_on_key = presses.points && point_at_key(stage, presses.mouse_px);
    if (presses.typed != 0 && presses.typed != TYPED_ENTER) {
        return take_typed(stage, presses.typed);
    }
    bool takes_key = presses.click ? is_on_key : presses.ok || presses.typed == TYPED_ENTER;
    if (takes_key && cursor->y == NAME_BUTTON_ROW) {
        return press_button(stage, entry, cursor->x / NAME_BUTTON_COLUMNS);
    }
    if (takes_key) {
        return type_character(entry, key_character(entry->letters, *cursor));
    }
    if (presses.cancel) {
        return erase_letter(entry);
    }
    return cursor->x != before.x || cursor->y != before.y ? CUE_MOVED : CUE_NONE;
}
