#include "engine/input/keys_layout.h"

#include "engine/containers/memory.h"
#include "engine/text/utf8.h"

#include <string.h>
#include <utf8proc.h>

// The end of the Latin alphabets. A keyboard for another script has US letters on it as well.
enum { LAST_LATIN = 0x24f };

static const struct {
    const char *key;
    char character;
} us_marks[] = {
    {"minus", '-'},      {"equals", '='},    {"left_bracket", '['}, {"right_bracket", ']'},
    {"backslash", '\\'}, {"semicolon", ';'}, {"quote", '\''},       {"backquote", '`'},
    {"comma", ','},      {"period", '.'},    {"slash", '/'},
};

// The character that a key types on a US keyboard; 0 for a key that every layout labels alike.
// Digits are such keys, though French ones need Shift.
static uint32_t us_character(KeyCode key) {
    const char *name = key_code_names[key];
    for (size_t i = 0; i < COUNT_OF(us_marks); i++) {
        if (strcmp(name, us_marks[i].key) == 0) {
            return (uint32_t)us_marks[i].character;
        }
    }
    return name[1] == '\0' && name[0] >= 'a' ? (uint32_t)name[0] : 0;
}

static bool is_other_label(KeyCode key, uint32_t character) {
    return us_character(key) != 0 && character != us_character(key) && character > ' ' &&
           character <= LAST_LATIN && !unicode_is_control(character);
}

void key_layout_describe(KeyCharacterSource *character_of, Buffer *out) {
    for (KeyCode key = 1; key_code_names[key]; key++) {
        uint32_t character = character_of(key);
        if (is_other_label(key, character)) {
            buffer_format(out, "%s ", key_code_names[key]);
            utf8_add(out, character);
            buffer_add_byte(out, '\n');
        }
    }
}

KeyLayout key_layout_parse(const char *text) {
    KeyLayout layout = {0};
    Buffer name = {0};
    while (*text != '\0') {
        size_t length = strcspn(text, " \n");
        buffer_truncate(&name, 0);
        buffer_add(&name, text, length);
        KeyCode key = key_code_find(buffer_text(&name));
        const char *rest = text + length + (text[length] == ' ');
        uint32_t character = utf8_next(&rest);
        if (is_other_label(key, character)) {
            layout.characters[key] = (uint16_t)character;
        }
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    buffer_free(&name);
    return layout;
}

static void add_us_label(KeyCode key, Buffer *out) {
    bool starts_word = true;
    for (const char *at = key_code_names[key]; *at != '\0'; at++) {
        if (*at == '_') {
            buffer_add_byte(out, ' ');
        } else {
            buffer_add_byte(out, starts_word && *at >= 'a' ? (char)(*at - 'a' + 'A') : *at);
        }
        starts_word = *at == '_';
    }
}

void key_layout_label(const KeyLayout *layout, KeyCode key, Buffer *out) {
    uint32_t character = layout->characters[key];
    if (character == 0) {
        add_us_label(key, out);
        return;
    }
    // A mark is spelled out where it can be, since "Z, Comma" reads better than "Z, ,".
    for (size_t i = 0; i < COUNT_OF(us_marks); i++) {
        if (character == (uint32_t)us_marks[i].character) {
            add_us_label(key_code_find(us_marks[i].key), out);
            return;
        }
    }
    // The capitals of ß and µ are not on their keys, and lie outside the Latin alphabets.
    uint32_t capital = (uint32_t)utf8proc_toupper((utf8proc_int32_t)character);
    utf8_add(out, capital <= LAST_LATIN ? capital : character);
}
