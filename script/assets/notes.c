// The notation of the keys `notes` and `phrases`, which docs/sound.md describes.
#include "engine/text/tr.h"
#include "script/assets/score.h"

#include "engine/containers/name_table.h"
#include "engine/text/utf8.h"
#include "script/assets/note_names.h"

#include <math.h>
#include <string.h>

enum { FIRST_OCTAVE = 4, MAX_DEPTH = 32, MAX_CHORD = 8, MAX_WORD_BYTES = 128 };

// A place in the text of a voice or a phrase.
typedef struct Cursor Cursor;
struct Cursor {
    Score *score;
    const Node *text;
    const char *at;
    const Cursor *user; // Of a phrase: where it is named.
    int32_t depth;
    int32_t octave;
    double now; // In steps from the start of the voice.
};

// What has just been read: the notes from `first` on, and the time from `start` until now.
typedef struct {
    const char *from;
    int32_t first;
    double start;
} Item;

typedef struct {
    const char *from;
    char text[MAX_WORD_BYTES];
} Word;

static bool read_sequence(Cursor *cursor, const char *opening);

static Span span_since(const Cursor *cursor, const char *from) {
    return node_span_within(cursor->text, (uint32_t)(from - cursor->text->text),
                            (uint32_t)int_max(cursor->at - from, 1));
}

#define FAIL_SINCE(cursor, from, ...) \
    diag_error((cursor)->score->reader->diag, "bad-notes", span_since(cursor, from), __VA_ARGS__)

static bool fail_with_cure(const Cursor *cursor, const char *text) {
    diag_note(cursor->score->reader->diag, "%s", tr(text));
    return false;
}

// Full-width signs and spaces count as their ASCII twins.
static uint32_t peek(const Cursor *cursor) {
    const char *at = cursor->at;
    uint32_t character = unicode_narrow(utf8_next(&at));
    return character == '\n' || character == '\t' ? ' ' : character;
}

static bool take(Cursor *cursor, uint32_t character) {
    bool is_next = peek(cursor) == character;
    if (is_next) {
        utf8_next(&cursor->at);
    }
    return is_next;
}

static bool fail_unexpected(Cursor *cursor) {
    const char *from = cursor->at;
    if (peek(cursor) == ' ' || peek(cursor) == '\0') {
        return FAIL_SINCE(cursor, from - 1, "a note must follow this");
    }
    utf8_next(&cursor->at);
    FAIL_SINCE(cursor, from, "`%.*s` cannot stand here among notes", (int)(cursor->at - from),
               from);
    return fail_with_cure(cursor, "notes stand apart by spaces, as in `c4 e - g:2 . c5+e (d e)*2`");
}

static bool read_word(Cursor *cursor, Word *word) {
    *word = (Word){cursor->at};
    while (unicode_is_name_part(peek(cursor)) || peek(cursor) == '#') {
        utf8_next(&cursor->at);
    }
    size_t length = (size_t)(cursor->at - word->from);
    if (length >= sizeof word->text) {
        return FAIL_SINCE(cursor, word->from,
                          "this is too long for a note or the name of a phrase");
    }
    memcpy(word->text, word->from, length);
    return length > 0 || fail_unexpected(cursor);
}

static const Node *find_phrase(Score *score, const char *name) {
    score->work += score->phrases.count;
    for (int32_t i = 0; i < score->phrases.count; i++) {
        if (strcmp(score->phrases.items[i].key->text, name) == 0) {
            return score->phrases.items[i].value;
        }
    }
    return NULL;
}

static bool fail_unknown(Cursor *cursor, const Word *word) {
    Score *score = cursor->score;
    if (find_phrase(score, word->text) || word_find(drum_names, word->text) != NOT_FOUND) {
        return FAIL_SINCE(cursor, word->from, "only a note can stand here, not `%s`", word->text);
    }
    FAIL_SINCE(cursor, word->from, "`%s` is not a note, a drum or a phrase", word->text);
    if (strcmp(word->text, "r") == 0 || strcmp(word->text, "rest") == 0) {
        return fail_with_cure(cursor, "a rest is written `.`");
    }
    Suggestion suggestion = {.wrong = word->text};
    for (int32_t i = 0; i < score->phrases.count; i++) {
        suggest_offer(&suggestion, score->phrases.items[i].key->text);
    }
    suggest_offer_words(&suggestion, drum_names);
    if (!diag_suggest(score->reader->diag, &suggestion)) {
        fail_with_cure(
            cursor, "a note is a letter from `a` to `g`, maybe `#` or `b`, and an octave: `f#4`");
    }
    return false;
}

// Reads a drum, or a note and those that it slides through.
static bool read_note(Cursor *cursor, Word word, Note *note) {
    *note = (Note){.gain = 1, .drum = (int8_t)word_find(drum_names, word.text), .pitch_count = 1};
    if (note->drum != DRUM_NONE) {
        return true;
    }
    for (note->pitch_count = 0; note->pitch_count < NOTE_MAX_PITCHES;) {
        int32_t pitch = 0;
        if (!note_name_parse(word.text, &cursor->octave, &pitch)) {
            return fail_unknown(cursor, &word);
        }
        note->pitches[note->pitch_count++] = (float)pitch;
        if (!take(cursor, '>')) {
            return true;
        }
        if (!read_word(cursor, &word)) {
            return false;
        }
    }
    return FAIL_SINCE(cursor, word.from, "a slide can go through at most %d notes",
                      NOTE_MAX_PITCHES);
}

static bool read_chord(Cursor *cursor, Word word) {
    Score *score = cursor->score;
    Note notes[MAX_CHORD];
    int32_t count = 0;
    int32_t pitched = 0;
    do {
        if (count == MAX_CHORD) {
            return FAIL_SINCE(cursor, word.from, "a chord can have at most %d notes", MAX_CHORD);
        }
        if ((count > 0 && !read_word(cursor, &word)) || !read_note(cursor, word, &notes[count])) {
            return false;
        }
        pitched += notes[count++].drum == DRUM_NONE;
    } while (take(cursor, '+'));

    for (int32_t i = 0; i < count; i++) {
        // A chord is as loud as one note.
        notes[i].gain = notes[i].drum == DRUM_NONE ? 1 / sqrtf((float)pitched) : 1;
        ARRAY_PUSH(&score->notes, (ScoreNote){cursor->now, 1, notes[i]});
    }
    cursor->now++;
    return score_has_room(score, 0, cursor->text->span);
}

static bool is_within(const Cursor *cursor, const Node *phrase) {
    return cursor->text == phrase || (cursor->user && is_within(cursor->user, phrase));
}

static bool read_phrase(Cursor *cursor, const Word *name, const Node *phrase) {
    if (is_within(cursor, phrase)) {
        return FAIL_SINCE(cursor, name->from, "the phrase `%s` cannot be a part of itself",
                          name->text);
    }
    if (!expect_scalar(cursor->score->reader, phrase, name->text)) {
        return false;
    }
    Cursor inner = {cursor->score, phrase,       phrase->text, cursor,
                    cursor->depth, FIRST_OCTAVE, cursor->now};
    bool is_good = read_sequence(&inner, NULL);
    cursor->now = inner.now;
    return is_good;
}

static bool read_atom(Cursor *cursor) {
    const char *from = cursor->at;
    if (take(cursor, '.') || take(cursor, '-')) {
        cursor->now++;
        return true;
    }
    if (take(cursor, '(')) {
        return read_sequence(cursor, from);
    }
    Word word;
    if (!read_word(cursor, &word)) {
        return false;
    }
    const Node *phrase = find_phrase(cursor->score, word.text);
    return phrase ? read_phrase(cursor, &word, phrase) : read_chord(cursor, word);
}

static bool read_number(Cursor *cursor, double *value) {
    char digits[24] = {0};
    size_t length = strspn(cursor->at, "+-");
    length += strspn(cursor->at + length, "0123456789.");
    memcpy(digits, cursor->at, length < sizeof digits ? length : 0);
    cursor->at += length;
    return parse_real(digits, value);
}

typedef struct {
    char sign;
    double low;
    double high;
    const char *fault; // Of a value that is missing or out of range.
} Suffix;

static const Suffix suffixes[] = {
    {':', 0.001, 100000, TR_LATER("`:` takes a length in steps, as in `c:2`, `c:0.5` or `c:2/3`")},
    {'*', 1, SCORE_MAX_NOTES, TR_LATER("`*` takes how many times, as in `c*4`")},
    {'^', -96, 96, TR_LATER("`^` takes semitones from -96 to 96, as in `c^12`")},
    {'@', 0, 400, TR_LATER("`@` takes a volume from 0 to 400, as in `c@50`")},
};

static void change_note(ScoreNote *written, char sign, double value, Item item, double length) {
    if (sign == ':') {
        written->start = item.start + (written->start - item.start) * value / length;
        written->length *= value / length;
    } else if (sign == '@') {
        written->note.gain = fminf(written->note.gain * (float)value / 100, 16);
    } else {
        for (int32_t i = 0; i < written->note.pitch_count; i++) {
            written->note.pitches[i] += (float)value;
        }
    }
}

static bool read_suffix(Cursor *cursor, const Suffix *suffix, Item item) {
    Score *score = cursor->score;
    double value = 0;
    double divisor = 1;
    bool is_number =
        read_number(cursor, &value) && (!take(cursor, '/') || read_number(cursor, &divisor));
    value = divisor > 0 ? value / divisor : -INFINITY;
    if (!is_number || value < suffix->low || value > suffix->high ||
        (suffix->sign == '*' && value != floor(value))) {
        return FAIL_SINCE(cursor, item.from, "%s", tr(suffix->fault));
    }
    double length = cursor->now - item.start;
    if (length < STEP_TOLERANCE || length > 1 / STEP_TOLERANCE) {
        return length < 1 ? FAIL_SINCE(cursor, item.from, "this is empty")
                          : FAIL_SINCE(cursor, item.from, "this is too long");
    }
    score->work += score->notes.count - item.first;
    if (suffix->sign == '*') {
        cursor->now = item.start + length * value;
        return score_repeat(score, item.first, length, value, cursor->text->span);
    }
    for (int32_t i = item.first; i < score->notes.count; i++) {
        change_note(&score->notes.items[i], suffix->sign, value, item, length);
    }
    cursor->now = suffix->sign == ':' ? item.start + value : cursor->now;
    return true;
}

static const Suffix *take_suffix(Cursor *cursor) {
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        if (take(cursor, (uint32_t)suffixes[i].sign)) {
            return &suffixes[i];
        }
    }
    return NULL;
}

// Lengthens the notes that ended where the `-` began. After a rest there are none.
static bool hold(Cursor *cursor, Item item, Item sequence) {
    if (item.start == sequence.start) {
        FAIL_SINCE(cursor, item.from, "`-` holds the note before it, but there is none");
        return fail_with_cure(cursor, "a rest is written `.`");
    }
    for (int32_t i = item.first - 1; i >= sequence.first; i--) {
        ScoreNote *written = &cursor->score->notes.items[i];
        if (fabs(written->start + written->length - item.start) > STEP_TOLERANCE) {
            break;
        }
        written->length = cursor->now - written->start;
    }
    return true;
}

static bool read_item(Cursor *cursor, Item sequence) {
    Score *score = cursor->score;
    Item item = {cursor->at, score->notes.count, cursor->now};
    bool is_hold = peek(cursor) == '-';
    if (!read_atom(cursor)) {
        return false;
    }
    for (const Suffix *suffix = take_suffix(cursor); suffix; suffix = take_suffix(cursor)) {
        if (!read_suffix(cursor, suffix, item)) {
            return false;
        }
    }
    // `c ---` is plain enough, but `c4.` and `c-4` mean other things in other notations.
    uint32_t next = peek(cursor);
    bool runs_on = (is_hold || *item.from == '.') && (next == '-' || next == '.');
    if (!runs_on && next != ' ' && next != '|' && next != ')' && next != '\0') {
        return fail_unexpected(cursor);
    }
    return !is_hold || hold(cursor, item, sequence);
}

// Several bars may stand between two lines.
static bool check_bar(const Cursor *cursor, Item bar) {
    double steps = cursor->score->bar_steps;
    double length = cursor->now - bar.start;
    if (steps == 0 || fabs(length - steps * round(length / steps)) < STEP_TOLERANCE) {
        return true;
    }
    const char *from = bar.from + strspn(bar.from, " \n");
    return FAIL_SINCE(cursor, from, "this bar has %.4g steps, but `bar` is %.4g", length, steps);
}

static bool read_items(Cursor *cursor) {
    Item sequence = {cursor->at, cursor->score->notes.count, cursor->now};
    Item bar = sequence;
    while (peek(cursor) != '\0' && peek(cursor) != ')') {
        if (++cursor->score->work > SCORE_MAX_WORK) {
            return FAIL_SINCE(cursor, cursor->at, "these phrases use each other too many times");
        }
        if (peek(cursor) == '#') {
            size_t comment_bytes = strcspn(cursor->at, "\n");
            cursor->at += comment_bytes;
            cursor->score->work += (int64_t)comment_bytes;
        } else if (peek(cursor) == '|') {
            if (!check_bar(cursor, bar)) {
                return false;
            }
            take(cursor, '|');
            bar = (Item){cursor->at, .start = cursor->now};
        } else if (!take(cursor, ' ') && !read_item(cursor, sequence)) {
            return false;
        }
    }
    return bar.from == sequence.from || check_bar(cursor, bar);
}

// Reads to the `)` that goes with `opening`, or with NULL to the end of the text.
static bool read_sequence(Cursor *cursor, const char *opening) {
    if (++cursor->depth > MAX_DEPTH) {
        return FAIL_SINCE(cursor, cursor->at, "groups and phrases can be at most %d deep",
                          MAX_DEPTH);
    }
    if (!read_items(cursor)) {
        return false;
    }
    cursor->depth--;
    if (opening) {
        return take(cursor, ')') || FAIL_SINCE(cursor, opening, "this `(` has no `)`");
    }
    return peek(cursor) == '\0' || FAIL_SINCE(cursor, cursor->at, "this `)` has no `(`");
}

bool score_read(Score *score, const Node *text, double *length) {
    if (!expect_scalar(score->reader, text, "notes")) {
        return false;
    }
    Cursor cursor = {score, text, text->text, .octave = FIRST_OCTAVE};
    bool is_good = read_sequence(&cursor, NULL);
    *length = cursor.now;
    if (is_good && *length < STEP_TOLERANCE) {
        return diag_error(score->reader->diag, "bad-notes", text->span, "there are no notes here");
    }
    return is_good;
}
