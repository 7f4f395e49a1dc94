// One line of the readable listing. Words are matched whatever their spaces and widths, which web
// pages change; the author's own texts are taken from the line as it was written.
#pragma once

#include "tools/wolf/model.h"

typedef struct {
    uint32_t code_point; // Narrowed, and with any voicing mark as a letter of its own.
    uint32_t start;      // The bytes of the source that it came from.
    uint32_t end;
} LineLetter;

typedef struct {
    WolfProject *project;
    WolfCommon *common; // Takes the names of CSelf as they are met.
    Arena *arena;
    const char *source;
    ARRAY(LineLetter) letters; // All but spaces.
    int32_t at;
    bool was_number; // The last value was written as a number, and so is no variable.
} Line;

// Starts on `source`, which must outlive the reading.
void line_open(Line *line, const char *source);
void line_free(Line *line);

// The letter that is `ahead` of the next one; 0 past the end.
uint32_t line_peek(const Line *line, int32_t ahead);

bool line_has_space_before(const Line *line, int32_t index);

// Each of the following moves on only if it succeeds.
bool line_take(Line *line, const char *word);

// Takes the longest of `words` that is next, and returns its place; or NOT_FOUND. The list has
// `|` between its places, and `,` between two spellings of one.
int32_t line_take_one_of(Line *line, const char *words);

// Goes just past the next `word`.
bool line_skip_past(Line *line, const char *word);

bool line_has(const Line *line, const char *word);

bool line_take_number(Line *line, int32_t *number);

// Takes `[...]`, which may hold brackets of its own, and gives what is inside.
bool line_take_brackets(Line *line, const char **inside);

// A number, or a variable as its address. `同値`, which keeps a picture's value, is -1000000.
bool line_take_value(Line *line, int32_t *value);

// Likewise, or `V[value]`, whose value is an address.
bool line_take_operand(Line *line, int32_t *value, bool *is_indirect);

// Takes a pattern of words and holes, each of which fills in the next pointer: `%v` a value, `%n` a
// number, `%t` a text up to the words that follow, `%T` a text up to their last appearance or to
// the end, and `%_` a `%t` that is not wanted.
bool line_match(Line *line, const char *pattern, ...);

// The source between the letter before `first` and the letter `end`, with `\n` as a line break.
const char *line_text(const Line *line, int32_t first, int32_t end);

// Without the spaces round it.
const char *line_trimmed_text(const Line *line, int32_t first, int32_t end);
