// Single values, given the type of the key that holds them.
#include "engine/text/tr.h"
#include "script/source/shape.h"

#include "engine/containers/name_table.h"
#include "engine/text/utf8.h"
#include "script/source/cures.h"

#include <math.h>
#include <string.h>

enum { MAX_CONSTANT_HOPS = 16 };

// A scalar to be read, and where to report it: for a constant, that is where it was named.
typedef struct {
    const Key *key;
    const char *text;
    Span span;
} Written;

static const Node *follow_constants(const Reader *reader, const Node *node) {
    for (int hop = 0; hop < MAX_CONSTANT_HOPS && reader->find_constant; hop++) {
        bool is_word = node->kind == NODE_SCALAR && node->style == STYLE_PLAIN && node->count > 0;
        const Node *constant =
            is_word ? reader->find_constant(reader, node->text, node->span) : NULL;
        if (!constant) {
            break;
        }
        node = constant;
    }
    return node;
}

// False if `value` was left out or, with a report, is not a scalar.
static bool take_scalar(const Reader *reader, const Key *key, const Node *value, Written *written) {
    if (value && value->kind == NODE_LIST && (key->type == KEY_INT || key->type == KEY_REAL)) {
        diag_error(reader->diag, "wrong-form", value->span, "`%s` takes one number, not a list",
                   key->name);
        if (key->doc) {
            diag_note(reader->diag, "`%s`: %s", key->name, tr(key->doc));
        }
        return false;
    }
    if (!value || !expect_scalar(reader, value, key->name)) {
        return false;
    }
    const Node *meant = follow_constants(reader, value);
    *written = (Written){key, meant->kind == NODE_SCALAR ? meant->text : value->text, value->span};
    return true;
}

// Likewise, with a formula worked out.
static bool take_number(const Reader *reader, const Key *key, const Node *value, Written *written) {
    if (!take_scalar(reader, key, value, written)) {
        return false;
    }
    double number;
    if (reader->work_out && !parse_real(written->text, &number)) {
        const char *result = reader->work_out(reader, value, key->type == KEY_REAL);
        written->text = result ? result : written->text;
    }
    return true;
}

static void report_value(const Reader *reader, Written written, const char *wanted) {
    if (written.text[0] == '\0') {
        diag_error(reader->diag, "missing-value", written.span, "`%s` takes %s, but has no value",
                   written.key->name, wanted);
    } else {
        diag_unknown(reader->diag, written.text, written.span, "`%s` takes %s, not `%s`",
                     written.key->name, wanted, written.text);
    }
}

static bool report_not_number(const Reader *reader, Written written, const char *wanted) {
    report_value(reader, written, wanted);
    Buffer narrow = {0};
    for (const char *at = written.text; *at != '\0';) {
        utf8_add(&narrow, unicode_narrow(utf8_next(&at)));
    }
    double number;
    if (narrow.length < strlen(written.text) && parse_real(buffer_text(&narrow), &number)) {
        diag_note(reader->diag, "that is in full-width characters; write `%s`", narrow.bytes);
        diag_fix_word(reader->diag, written.text, "%s", narrow.bytes);
    } else if (written.text[0] != '\0' && !parse_real(written.text, &number)) {
        diag_note(reader->diag,
                  "it is fixed before the game starts, so write a number, a constant, "
                  "or a formula of those");
    }
    buffer_free(&narrow);
    return false;
}

static bool has_range(const Key *key) {
    return key->low != 0 || key->high != 0;
}

static bool check_range(const Reader *reader, Written written, double value, double low,
                        double high) {
    return (value >= low && value <= high) ||
           diag_error(reader->diag, "out-of-range", written.span,
                      "`%s` must be from %.15g to %.15g, not %s", written.key->name, low, high,
                      written.text);
}

static bool check_key_range(const Reader *reader, Written written, double value) {
    return !has_range(written.key) ||
           check_range(reader, written, value, written.key->low, written.key->high);
}

static double harmless_number(const Key *key) {
    return has_range(key) ? fmin(fmax(0, key->low), key->high) : 0;
}

static bool read_int(const Reader *reader, Written written, int64_t *value) {
    if (parse_int(written.text, value)) {
        return check_key_range(reader, written, (double)*value);
    }
    double real;
    if (parse_real(written.text, &real) && !strpbrk(written.text, ".eE")) {
        return diag_error(reader->diag, "out-of-range", written.span, "%s is too large for `%s`",
                          written.text, written.key->name);
    }
    return report_not_number(reader, written, tr("a whole number"));
}

int64_t entry_int(const Reader *reader, Entry entry) {
    Written written;
    int64_t value;
    if (take_number(reader, entry.key, entry.value, &written) &&
        read_int(reader, written, &value)) {
        return value;
    }
    if (entry.key->fallback && parse_int(entry.key->fallback, &value)) {
        return value;
    }
    return (int64_t)harmless_number(entry.key);
}

double entry_real(const Reader *reader, Entry entry) {
    Written written;
    double value;
    if (take_number(reader, entry.key, entry.value, &written)) {
        if (!parse_real(written.text, &value)) {
            report_not_number(reader, written, tr("a number"));
        } else if (check_key_range(reader, written, value)) {
            return value;
        }
    }
    if (entry.key->fallback && parse_real(entry.key->fallback, &value)) {
        return value;
    }
    return harmless_number(entry.key);
}

// What a word that is not a bool would mean as one.
static const char *bool_meant_by(const char *text) {
    static const char *const yes[] = {"true", "yes", "on", "1", NULL};
    static const char *const no[] = {"false", "no", "off", "0", NULL};
    Suggestion suggestion = {.wrong = text};
    suggest_offer_words(&suggestion, yes);
    suggest_offer_words(&suggestion, no);
    const char *candidates[] = {text, suggestion.best ? suggestion.best : ""};
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        if (word_find(yes, candidates[i]) != NOT_FOUND) {
            return "true";
        }
        if (word_find(no, candidates[i]) != NOT_FOUND) {
            return "false";
        }
    }
    return NULL;
}

bool entry_bool(const Reader *reader, Entry entry) {
    Written written;
    if (take_scalar(reader, entry.key, entry.value, &written)) {
        if (strcmp(written.text, "true") == 0 || strcmp(written.text, "false") == 0) {
            return written.text[0] == 't';
        }
        report_value(reader, written, tr("`true` or `false`"));
        diag_suggest(reader->diag, &(Suggestion){written.text, bool_meant_by(written.text)});
    }
    return entry.key->fallback && strcmp(entry.key->fallback, "true") == 0;
}

static void report_word(const Reader *reader, Written written) {
    const char *const *words = written.key->words;
    Buffer choices = {0};
    for (int32_t i = 0; words[i]; i++) {
        if (i == 0) {
            buffer_format(&choices, "`%s`", words[i]);
        } else {
            buffer_format(&choices,
                          words[i + 1] ? ", `%s`" : tr_in("the last of a list", " or `%s`"),
                          words[i]);
        }
    }
    report_value(reader, written, buffer_text(&choices));
    buffer_free(&choices);

    Suggestion suggestion = {.wrong = written.text};
    suggest_offer_words(&suggestion, words);
    diag_suggest(reader->diag, &suggestion);
}

int32_t entry_word(const Reader *reader, Entry entry) {
    const char *const *words = entry.key->words;
    Written written;
    if (take_scalar(reader, entry.key, entry.value, &written)) {
        // A constant named `left` must not change what `facing: left` means.
        int32_t index = word_find(words, entry.value->text);
        index = index != NOT_FOUND ? index : word_find(words, written.text);
        if (index != NOT_FOUND) {
            return index;
        }
        report_word(reader, written);
    }
    return entry.key->fallback ? (int32_t)int_max(word_find(words, entry.key->fallback), 0) : 0;
}

static void report_color(const Reader *reader, Written written) {
    report_value(reader, written, tr("a colour"));
    if (reader->note_not_color && reader->note_not_color(reader, written.text)) {
        return;
    }
    Suggestion suggestion = {.wrong = written.text};
    suggest_offer_words(&suggestion, color_names);
    if (!diag_suggest(reader->diag, &suggestion)) {
        diag_note(reader->diag, "write \"#rrggbb\" in quotes, or a name such as `red`");
    }
}

// A default may be in quotes, as an author would have to write it.
static Color fallback_color(const Key *key) {
    Color color = COLOR_CLEAR;
    if (key->fallback) {
        const char *start = key->fallback + (key->fallback[0] == '"');
        Buffer bare = {0};
        buffer_add(&bare, start, strcspn(start, "\""));
        color_parse(buffer_text(&bare), &color);
        buffer_free(&bare);
    }
    return color;
}

Color entry_color(const Reader *reader, Entry entry) {
    Written written;
    if (take_scalar(reader, entry.key, entry.value, &written)) {
        Color color;
        if (color_parse(written.text, &color)) {
            return color;
        }
        report_color(reader, written);
    }
    return fallback_color(entry.key);
}

static bool read_coordinate(const Reader *reader, const Key *key, const Node *node,
                            int32_t *coordinate) {
    Written written;
    int64_t value = 0;
    bool is_good = take_number(reader, key, node, &written) && read_int(reader, written, &value) &&
                   check_range(reader, written, (double)value, INT32_MIN, INT32_MAX);
    *coordinate = is_good ? (int32_t)value : 0;
    return is_good;
}

static bool read_pair(const Reader *reader, Entry entry, Point *pair) {
    const Node *list = follow_constants(reader, entry.value);
    if (list->kind != NODE_LIST || list->count != 2) {
        diag_error(reader->diag, "wrong-form", entry.value->span,
                   "`%s` takes two whole numbers, written as `[x, y]`", entry.key->name);
        note_wide_signs(reader->diag, entry.value->span);
        return false;
    }
    bool has_x = read_coordinate(reader, entry.key, list->items[0], &pair->x);
    bool has_y = read_coordinate(reader, entry.key, list->items[1], &pair->y);
    return has_x && has_y;
}

Point entry_pair(const Reader *reader, Entry entry) {
    Point pair;
    if (entry.value && read_pair(reader, entry, &pair)) {
        return pair;
    }
    const char *fallback = entry.key->fallback;
    if (fallback && fallback[0] == '[') {
        char *comma;
        pair.x = (int32_t)strtol(fallback + 1, &comma, 10);
        pair.y = (int32_t)strtol(comma + 1, NULL, 10);
        return pair;
    }
    int32_t harmless = (int32_t)harmless_number(entry.key);
    return (Point){harmless, harmless};
}

static const char *read_text(const Reader *reader, Entry entry,
                             void (*warn_if_cut)(Diagnostics *, const Node *)) {
    if (entry.value && expect_scalar(reader, entry.value, entry.key->name)) {
        warn_if_cut(reader->diag, entry.value);
        return entry.value->text;
    }
    return entry.key->fallback;
}

const char *entry_text(const Reader *reader, Entry entry) {
    return read_text(reader, entry, warn_of_cut_name);
}

const char *entry_prose(const Reader *reader, Entry entry) {
    return read_text(reader, entry, warn_of_cut_text);
}

int32_t reader_find_name(const Reader *reader, const NameTable *names, const char *name,
                         Span span) {
    int32_t number =
        reader->find_name ? reader->find_name(reader, names, name) : name_table_find(names, name);
    if (reader->note_use) {
        reader->note_use(reader, names, number, span);
    }
    return number;
}
