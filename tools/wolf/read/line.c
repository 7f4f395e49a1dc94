#include "tools/wolf/read/line.h"

#include "engine/containers/name_table.h"
#include "engine/text/utf8.h"

#include <string.h>
#include <utf8proc.h>

enum { MOST_PARTS = 18, WORD_MAX_LETTERS = 96 };

static bool is_space(uint32_t letter) {
    return letter <= ' ' || letter == 0x200b || letter == 0xfeff;
}

// Some signs come out of Shift-JIS in two ways.
static uint32_t plain_sign(uint32_t letter) {
    switch (letter) {
    case 0x301c:
        return '~';
    case 0x2212:
        return '-';
    case 0x201c:
    case 0x201d:
        return '"';
    default:
        return letter;
    }
}

static int32_t fold(uint32_t code_point, uint32_t folded[MOST_PARTS]) {
    utf8proc_int32_t parts[MOST_PARTS];
    utf8proc_ssize_t count =
        utf8proc_decompose_char((utf8proc_int32_t)code_point, parts, MOST_PARTS,
                                UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL);
    int32_t kept = 0;
    for (int32_t i = 0; i < count && i < MOST_PARTS; i++) {
        if (!is_space((uint32_t)parts[i])) {
            folded[kept++] = plain_sign((uint32_t)parts[i]);
        }
    }
    return kept;
}

void line_open(Line *line, const char *source) {
    line->source = source;
    line->letters.count = 0;
    line->at = 0;
    for (const char *at = source; *at;) {
        uint32_t start = (uint32_t)(at - source);
        uint32_t folded[MOST_PARTS];
        int32_t count = fold(utf8_next(&at), folded);
        for (int32_t i = 0; i < count; i++) {
            ARRAY_PUSH(&line->letters, (LineLetter){folded[i], start, (uint32_t)(at - source)});
        }
    }
}

void line_free(Line *line) {
    ARRAY_FREE(&line->letters);
}

uint32_t line_peek(const Line *line, int32_t ahead) {
    int32_t index = line->at + ahead;
    return index >= 0 && index < line->letters.count ? line->letters.items[index].code_point : 0;
}

bool line_has_space_before(const Line *line, int32_t index) {
    return index > 0 && index < line->letters.count &&
           line->letters.items[index].start > line->letters.items[index - 1].end;
}

typedef struct {
    uint32_t letters[WORD_MAX_LETTERS + MOST_PARTS];
    int32_t count;
} Word;

static Word fold_word(const char *text, size_t length) {
    Word word;
    word.count = 0;
    for (const char *at = text; at < text + length && word.count < WORD_MAX_LETTERS;) {
        word.count += fold(utf8_next(&at), word.letters + word.count);
    }
    return word;
}

static bool is_at(const Line *line, int32_t ahead, const Word *word) {
    for (int32_t i = 0; i < word->count; i++) {
        if (line_peek(line, ahead + i) != word->letters[i]) {
            return false;
        }
    }
    return true;
}

static bool take_word(Line *line, const Word *word) {
    bool is_there = is_at(line, 0, word);
    line->at += is_there ? word->count : 0;
    return is_there;
}

// How far ahead it is; or NOT_FOUND. No word at all is at the end.
static int32_t find_word(const Line *line, const Word *word, bool wants_last) {
    int32_t left = line->letters.count - line->at;
    int32_t found = word->count == 0 ? left : NOT_FOUND;
    for (int32_t ahead = 0; word->count > 0 && ahead < left; ahead++) {
        if (is_at(line, ahead, word) && (wants_last || found == NOT_FOUND)) {
            found = ahead;
        }
    }
    return found;
}

bool line_take(Line *line, const char *word) {
    Word folded = fold_word(word, strlen(word));
    return take_word(line, &folded);
}

int32_t line_take_one_of(Line *line, const char *words) {
    int32_t best = NOT_FOUND;
    int32_t best_count = 0;
    for (int32_t place = 0; *words;) {
        size_t length = strcspn(words, "|,");
        Word word = fold_word(words, length);
        if (word.count > best_count && is_at(line, 0, &word)) {
            best = place;
            best_count = word.count;
        }
        place += words[length] == '|';
        words += length + (words[length] != '\0');
    }
    line->at += best_count;
    return best;
}

bool line_skip_past(Line *line, const char *word) {
    Word folded = fold_word(word, strlen(word));
    int32_t ahead = find_word(line, &folded, false);
    line->at += ahead == NOT_FOUND ? 0 : ahead + folded.count;
    return ahead != NOT_FOUND;
}

bool line_has(const Line *line, const char *word) {
    Word folded = fold_word(word, strlen(word));
    return find_word(line, &folded, false) != NOT_FOUND;
}

bool line_take_number(Line *line, int32_t *number) {
    int32_t first = line_peek(line, 0) == '-' ? 1 : 0;
    int32_t end = first;
    int64_t size = 0;
    for (; line_peek(line, end) >= '0' && line_peek(line, end) <= '9'; end++) {
        size = size * 10 + (line_peek(line, end) - '0');
        if (size > (int64_t)INT32_MAX + first) {
            return false;
        }
    }
    if (end == first) {
        return false;
    }
    *number = (int32_t)(first ? -size : size);
    line->at += end;
    return true;
}

static const char *slice(const Line *line, size_t start, size_t end) {
    char *text = arena_slice(line->arena, line->source + start, end > start ? end - start : 0);
    char *to = text;
    for (const char *from = text; *from; from++) {
        if (from[0] == '\\' && from[1] == '\\') {
            *to++ = *from++;
        } else if (from[0] == '\\' && from[1] == 'n') {
            *to++ = '\n';
            from++;
            continue;
        }
        *to++ = *from;
    }
    *to = '\0';
    return text;
}

const char *line_text(const Line *line, int32_t first, int32_t end) {
    return slice(line, first > 0 ? line->letters.items[first - 1].end : 0,
                 end < line->letters.count ? line->letters.items[end].start : strlen(line->source));
}

const char *line_trimmed_text(const Line *line, int32_t first, int32_t end) {
    return end > first
               ? slice(line, line->letters.items[first].start, line->letters.items[end - 1].end)
               : "";
}

// A name whose own brackets do not pair up ends at the first `]` that a space follows.
static int32_t find_closing_bracket(const Line *line) {
    int32_t depth = 0;
    int32_t before_space = NOT_FOUND;
    for (int32_t i = line->at; i < line->letters.count; i++) {
        const LineLetter *letter = &line->letters.items[i];
        depth += (letter->code_point == '[') - (letter->code_point == ']');
        if (depth == 0) {
            return i;
        }
        bool ends_word = i + 1 == line->letters.count || line_has_space_before(line, i + 1);
        if (letter->code_point == ']' && ends_word && before_space == NOT_FOUND) {
            before_space = i;
        }
    }
    return before_space;
}

bool line_take_brackets(Line *line, const char **inside) {
    int32_t end = line_peek(line, 0) == '[' ? find_closing_bracket(line) : NOT_FOUND;
    if (end == NOT_FOUND) {
        return false;
    }
    *inside = line_trimmed_text(line, line->at + 1, end);
    line->at = end + 1;
    return true;
}

// `next` is the words that follow the hole.
static bool fill_hole(Line *line, char hole, const Word *next, va_list *pointers) {
    if (hole == 'v' || hole == 'n') {
        int32_t *value = va_arg(*pointers, int32_t *);
        return hole == 'v' ? line_take_value(line, value) : line_take_number(line, value);
    }
    int32_t length = find_word(line, next, hole == 'T');
    if (length == NOT_FOUND) {
        return false;
    }
    if (hole != '_') {
        *va_arg(*pointers, const char **) = line_text(line, line->at, line->at + length);
    }
    line->at += length;
    return true;
}

bool line_match(Line *line, const char *pattern, ...) {
    int32_t start = line->at;
    va_list pointers;
    va_start(pointers, pattern);
    bool fits = true;
    while (fits && *pattern) {
        char hole = *pattern == '%' ? pattern[1] : '\0';
        pattern += hole ? 2 : 0;
        size_t length = strcspn(pattern, "%");
        Word word = fold_word(pattern, length);
        fits = (!hole || fill_hole(line, hole, &word, &pointers)) && take_word(line, &word);
        pattern += length;
    }
    va_end(pointers);
    line->at = fits ? line->at : start;
    return fits;
}
