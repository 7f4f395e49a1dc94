// Reads an input file into an input log.
#include "engine/input/input_log.h"

#include "engine/text/utf8.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOUSE_MAX_PX = 1000 * 1000, LONGEST_WORD_SHOWN = 60, INPUT_MAX_ERRORS = 20 };

typedef struct {
    InputLog *log;
    const SourceFile *file;
    const NameTable *buttons;
    Diagnostics *diag;
    const char *at;
    Buffer word; // The last one read, with full-width letters made narrow.
    Span span;   // Of that word.
    Point mouse_px;
    bool has_seed;
    ARRAY(uint32_t) typed; // By the current line.
} Parser;

bool parse_count(const char *text, uint64_t *count) {
    *count = 0;
    for (const char *at = text; *at != '\0'; at++) {
        uint64_t digit = (uint64_t)(*at - '0');
        if (digit > 9 || *count > (UINT64_MAX - digit) / 10) {
            return false;
        }
        *count = *count * 10 + digit;
    }
    return *text != '\0';
}

// Parsing stops after INPUT_MAX_ERRORS, since the file is probably not an input file at all.
static bool has_had_enough(const Parser *parser) {
    return parser->diag->error_count >= INPUT_MAX_ERRORS;
}

static uint32_t peek(const Parser *parser) {
    const char *at = parser->at;
    return unicode_narrow(utf8_next(&at));
}

static bool is_space(uint32_t letter) {
    return letter == ' ' || letter == '\t';
}

static bool ends_word(uint32_t letter) {
    return is_space(letter) || letter == '#' || letter == '\n' || letter == '\0';
}

// Returns false at the end of the line, and leaves the span on the word before.
static bool next_word(Parser *parser) {
    while (is_space(peek(parser))) {
        utf8_next(&parser->at);
    }
    const char *start = parser->at;
    buffer_truncate(&parser->word, 0);
    while (!ends_word(peek(parser))) {
        utf8_add(&parser->word, unicode_narrow(utf8_next(&parser->at)));
    }
    if (parser->at == start) {
        return false;
    }
    parser->span = (Span){parser->file, (uint32_t)(start - parser->file->text),
                          (uint32_t)(parser->at - start)};
    return true;
}

// Whether two names differ at most in letter case and width.
static bool names_match(const char *a, const char *b) {
    while (*a != '\0' && *b != '\0') {
        if (unicode_fold(utf8_next(&a)) != unicode_fold(utf8_next(&b))) {
            return false;
        }
    }
    return *a == *b;
}

static int32_t find_loosely(const char *const *names, int32_t count, const char *name) {
    for (int32_t i = 0; i < count && names[i]; i++) {
        if (names_match(names[i], name)) {
            return i;
        }
    }
    return NOT_FOUND;
}

static int shown_bytes(const char *word) {
    return (int)utf8_valid_length(word, (size_t)int_min((int64_t)strlen(word), LONGEST_WORD_SHOWN));
}

static void note_buttons(Parser *parser, const char *wrong) {
    Suggestion suggestion = {.wrong = wrong};
    Buffer all = {0};
    for (int32_t i = 0; i < parser->buttons->names.count; i++) {
        suggest_offer(&suggestion, parser->buttons->names.items[i]);
        buffer_format(&all, " %s", parser->buttons->names.items[i]);
    }
    if (strchr(wrong, ',')) {
        diag_note(parser->diag, "put spaces between buttons, and no commas");
    } else if (!diag_suggest(parser->diag, &suggestion)) {
        diag_note(parser->diag, "this game's buttons are:%s", buffer_text(&all));
    }
    buffer_free(&all);
}

static void read_button(Parser *parser, Input *input) {
    const NameTable *buttons = parser->buttons;
    Buffer written = {0};
    buffer_add(&written, parser->file->text + parser->span.offset, parser->span.length);
    const char *name = written.bytes;
    int32_t button = name_table_find(buttons, name);
    if (button == NOT_FOUND) {
        button = find_loosely(buttons->names.items, buttons->names.count, name);
    }
    if (button == NOT_FOUND) {
        diag_error(parser->diag, "unknown-button", parser->span, "no button is named `%.*s`",
                   shown_bytes(name), name);
        note_buttons(parser, name);
    } else {
        input->held |= BUTTON_BIT(button);
    }
    buffer_free(&written);
}

static bool parse_pixel(const char *text, int32_t *pixel) {
    bool is_negative = *text == '-';
    uint64_t size = 0;
    if (!parse_count(text + is_negative, &size) || size > MOUSE_MAX_PX) {
        return false;
    }
    *pixel = is_negative ? -(int32_t)size : (int32_t)size;
    return true;
}

static void read_mouse(Parser *parser, char *value) {
    char *comma = strchr(value, ',');
    if (comma) {
        *comma = '\0';
    }
    if (!comma || !parse_pixel(value, &parser->mouse_px.x) ||
        !parse_pixel(comma + 1, &parser->mouse_px.y)) {
        diag_error(parser->diag, "bad-input-line", parser->span,
                   "`mouse=` takes a pixel of the screen");
        diag_note(parser->diag, "write it with no spaces, as in `mouse=160,120`");
    }
}

static void read_key(Parser *parser, const char *value, Input *input) {
    int32_t key = find_loosely(key_code_names, KEY_CODE_LIMIT, value);
    if (key == NOT_FOUND) {
        diag_error(parser->diag, "unknown-keyboard-key", parser->span, "no key is named `%.*s`",
                   shown_bytes(value), value);
        diag_suggest(parser->diag, &(Suggestion){value, key_code_suggest(value)});
    } else {
        input->key = (KeyCode)key;
    }
}

static void read_window(Parser *parser, const char *value, Input *input) {
    if (names_match(value, "full")) {
        input->window = WINDOW_FULL;
    } else if (names_match(value, "normal")) {
        input->window = WINDOW_NORMAL;
    } else {
        diag_error(parser->diag, "bad-input-line", parser->span,
                   "`window=` takes `full` or `normal`");
    }
}

// Reads what follows a backslash. Returns 0 if it is no escape.
static uint32_t read_escape(const char **at) {
    uint32_t letter = utf8_next(at);
    char digits[5] = {0};
    if (letter == 'u' && strspn(*at, "0123456789abcdefABCDEF") >= 4) {
        memcpy(digits, *at, 4);
        *at += 4;
        uint32_t code_point = (uint32_t)strtoul(digits, NULL, 16);
        return code_point >= 0xd800 && code_point <= 0xdfff ? 0 : code_point;
    }
    return letter == 'b' ? TYPED_ERASE : letter == 'n' ? TYPED_ENTER : 0;
}

// It reads the file and not the word, since a name keeps its full-width letters.
static void read_typed(Parser *parser) {
    const char *at = parser->file->text + parser->span.offset;
    while (unicode_narrow(utf8_next(&at)) != '=') {
    }
    while (at < parser->at) {
        uint32_t typed = utf8_next(&at);
        typed = typed == '\\' ? read_escape(&at) : typed;
        if (typed == 0) {
            diag_error(parser->diag, "bad-input-line", parser->span,
                       "this `type=` has a `\\` that stands for nothing");
            diag_note(parser->diag,
                      "write `\\n` for Enter, `\\b` for Backspace, or `\\u0020` for a space");
            return;
        }
        ARRAY_PUSH(&parser->typed, typed);
    }
}

static void read_held_word(Parser *parser, Input *input) {
    char *name = parser->word.bytes;
    char *value = strchr(name, '=');
    if (!value) {
        read_button(parser, input);
        return;
    }
    *value++ = '\0';
    if (names_match(name, "mouse")) {
        read_mouse(parser, value);
    } else if (names_match(name, "key")) {
        read_key(parser, value, input);
    } else if (names_match(name, "window")) {
        read_window(parser, value, input);
    } else if (names_match(name, "type")) {
        read_typed(parser);
    } else {
        diag_error(parser->diag, "bad-input-line", parser->span,
                   "only `mouse`, `key`, `type` and `window` take an `=`");
    }
}

static void add_run(InputLog *log, Input input, int64_t frames) {
    if (frames > 0) {
        ARRAY_PUSH(&log->runs, (InputRun){input, frames, log->frames});
        log->frames += frames;
    }
}

static void read_run(Parser *parser) {
    uint64_t frames = 0;
    if (!parse_count(parser->word.bytes, &frames) || frames > INPUT_RUN_MAX_FRAMES) {
        diag_error(parser->diag, "bad-input-line", parser->span,
                   "a line starts with a number of frames, from 0 to %d", INPUT_RUN_MAX_FRAMES);
        diag_note(parser->diag, "the buttons follow after a space, as in `30 right jump`");
        return;
    }
    Input input = {0};
    parser->typed.count = 0;
    while (!has_had_enough(parser) && next_word(parser)) {
        read_held_word(parser, &input);
    }
    input.mouse_px = parser->mouse_px;
    for (int32_t i = 0; i < parser->typed.count; i++) {
        input.typed = parser->typed.items[i];
        add_run(parser->log, input, 1);
        input = (Input){.held = input.held, .mouse_px = input.mouse_px};
    }
    add_run(parser->log, input, (int64_t)frames - parser->typed.count);
}

static void read_seed(Parser *parser) {
    if (parser->has_seed || parser->log->runs.count > 0) {
        diag_error(parser->diag, "bad-input-line", parser->span,
                   "`seed` can only be the first line");
    } else if (!next_word(parser) || !parse_count(parser->word.bytes, &parser->log->seed) ||
               next_word(parser)) {
        diag_error(parser->diag, "bad-input-line", parser->span,
                   "`seed` takes one whole number, from 0 to %" PRIu64, UINT64_MAX);
    }
    parser->has_seed = true;
}

static int hex_digit(char letter) {
    static const char digits[] = "0123456789abcdef";
    const char *found = letter == '\0' ? NULL : strchr(digits, letter);
    return found ? (int)(found - digits) : NOT_FOUND;
}

static bool decode_hex(const Buffer *hex, char *bytes) {
    for (size_t i = 0; i < hex->length; i += 2) {
        int high = hex_digit(hex->bytes[i]);
        int low = hex_digit(hex->bytes[i + 1]);
        if (high == NOT_FOUND || low == NOT_FOUND) {
            return false;
        }
        bytes[i / 2] = (char)(high * 16 + low);
    }
    return true;
}

static void read_stored(Parser *parser) {
    InputLog *log = parser->log;
    bool has_name = next_word(parser);
    const char *name = arena_text(&log->arena, buffer_text(&parser->word));
    next_word(parser);
    size_t length = parser->word.length / 2;
    char *bytes = ARENA_NEW(&log->arena, char, length + 1);
    if (has_name && decode_hex(&parser->word, bytes) && !next_word(parser)) {
        ARRAY_PUSH(&log->stored, (StoredFile){name, bytes, length});
        log->stored_bytes += length;
    } else {
        diag_error(parser->diag, "bad-input-line", parser->span, "this `stored` line is damaged");
        diag_note(parser->diag, "`--record` writes a name, then its bytes as pairs of hex digits");
    }
}

static void read_line(Parser *parser) {
    if (!next_word(parser)) {
        return;
    }
    if (names_match(parser->word.bytes, "seed")) {
        read_seed(parser);
    } else if (names_match(parser->word.bytes, "stored")) {
        read_stored(parser);
    } else {
        read_run(parser);
    }
}

bool input_log_parse(InputLog *log, const SourceFile *file, const NameTable *buttons,
                     Diagnostics *diag) {
    Parser parser = {.log = log, .file = file, .buttons = buttons, .diag = diag};
    int32_t errors_before = diag->error_count;
    for (int32_t line = 0; line < file->line_count && !has_had_enough(&parser); line++) {
        parser.at = file->text + file->line_starts[line];
        read_line(&parser);
    }
    buffer_free(&parser.word);
    ARRAY_FREE(&parser.typed);
    return diag->error_count == errors_before;
}
