// Working on texts. Positions and lengths are in code points.
#include "engine/text/utf8.h"
#include "script/commands/handler.h"
#include "script/commands/ranges.h"
#include "script/game/values.h"
#include "script/source/shape.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

enum { LAST_CODE_POINT = 0x10ffff, IDEOGRAPHIC_SPACE = 0x3000, NO_BREAK_SPACE = 0xa0 };

static bool spend_bytes(Game *game, size_t bytes) {
    game->vm.heap.copied_bytes += bytes;
    return vm_spend_copies(&game->vm);
}

static Buffer *begin_text(Game *game) {
    buffer_truncate(&game->scratch.text, 0);
    return &game->scratch.text;
}

// A loop that builds a text stops once this is false, and give_built() then reports the limit.
static bool has_room(const Buffer *built) {
    return built->length <= TEXT_MAX_BYTES;
}

static bool give_built(Game *game, Value *result) {
    return spend_bytes(game, game->scratch.text.length) &&
           give_bytes(game, buffer_text(&game->scratch.text), game->scratch.text.length, result);
}

// Stops at the end of the text. What it could not skip is left in `*count`.
static const char *skip_letters(const char *at, int64_t *count) {
    for (; *count > 0 && *at; (*count)--) {
        do {
            at++;
        } while (utf8_is_continuation(*at));
    }
    return at;
}

// NULL, with the VM's fault set, unless the position is in the text or just past its end.
static const char *seek(Game *game, const Text *text, int64_t position) {
    int64_t left = position;
    const char *at = skip_letters(text->bytes, &left);
    if (left != 0) {
        require_int(game, "start", position, 0, (int64_t)utf8_count(text->bytes, text->length));
        return NULL;
    }
    return spend_bytes(game, (size_t)(at - text->bytes)) ? at : NULL;
}

static HANDLER(slice) {
    int64_t count = GIVEN(arguments[3], 2) ? arguments[2].integer : INT64_MAX;
    const char *start = seek(game, arguments[0].text, arguments[1].integer);
    if (!start) {
        return false;
    }
    if (count < 0) {
        return require_int(game, "count", count, 0, TEXT_MAX_BYTES);
    }
    return give_bytes(game, start, (size_t)(skip_letters(start, &count) - start), result);
}

static HANDLER(find) {
    const Text *text = arguments[0].text;
    const Text *part = arguments[1].text;
    const char *start = seek(game, text, arguments[2].integer);
    if (!start) {
        return false;
    }
    const char *found = strstr(start, part->bytes);
    const char *end = found ? found : text->bytes + text->length;
    result->integer =
        found ? arguments[2].integer + (int64_t)utf8_count(start, (size_t)(found - start)) : -1;
    return spend_bytes(game, (size_t)(end - start) + part->length);
}

static HANDLER(replace) {
    const char *at = arguments[0].text->bytes;
    const Text *old = arguments[1].text;
    const Text *with = arguments[2].text;
    if (old->length == 0) {
        vm_fail(&game->vm, "bad-argument", "`replace` was given an empty text to look for");
        return vm_cure(&game->vm, "to put something between all letters, `split` and `join`");
    }
    Buffer *built = begin_text(game);
    int64_t count = 0;
    const char *found = strstr(at, old->bytes);
    for (; found && has_room(built); found = strstr(at, old->bytes)) {
        buffer_add(built, at, (size_t)(found - at));
        buffer_add(built, with->bytes, with->length);
        at = found + old->length;
        count++;
    }
    buffer_add_text(built, at);
    return spend_work(game, count) && spend_bytes(game, arguments[0].text->length + old->length) &&
           give_built(game, result);
}

static bool push_piece(Game *game, Value *list, const char *start, const char *end) {
    Heap *heap = &game->vm.heap;
    Value piece;
    if (!spend_work(game, 1) || !give_bytes(game, start, (size_t)(end - start), &piece)) {
        return false;
    }
    bool pushed = list_push(heap, list, piece);
    heap_release(heap, piece.object);
    return pushed || vm_fail_heap(&game->vm);
}

static bool push_letters(Game *game, Value *list, const char *at) {
    while (*at) {
        const char *start = at;
        utf8_next(&at);
        if (!push_piece(game, list, start, at)) {
            return false;
        }
    }
    return true;
}

static bool push_pieces(Game *game, Value *list, const Text *text, const Text *separator) {
    const char *at = text->bytes;
    const char *found = strstr(at, separator->bytes);
    for (; found; found = strstr(at, separator->bytes)) {
        if (!push_piece(game, list, at, found)) {
            return false;
        }
        at = found + separator->length;
    }
    return push_piece(game, list, at, text->bytes + text->length);
}

static HANDLER(split) {
    const Text *text = arguments[0].text;
    const Text *separator = arguments[1].text;
    if (!spend_bytes(game, text->length + separator->length)) {
        return false;
    }
    result->list = list_new(&game->vm.heap, true, 0);
    if (!result->list) {
        return vm_fail_heap(&game->vm);
    }
    bool succeeded = separator->length == 0 ? push_letters(game, result, text->bytes)
                                            : push_pieces(game, result, text, separator);
    if (!succeeded) {
        heap_release(&game->vm.heap, result->object);
    }
    return succeeded && pay_for_result(game, result);
}

static HANDLER(join) {
    const List *texts = arguments[0].list;
    const Text *separator = arguments[1].text;
    Buffer *built = begin_text(game);
    for (int32_t i = 0; i < texts->count && has_room(built); i++) {
        buffer_add(built, separator->bytes, i > 0 ? separator->length : 0);
        buffer_add(built, texts->items[i].text->bytes, texts->items[i].text->length);
    }
    return spend_bytes(game, (size_t)texts->count * sizeof(Value)) && give_built(game, result);
}

typedef enum { PAD_START, PAD_END } PadSide;

// Adds what `plain` lacks of `width`. `fill` is NULL for a space.
static bool add_filling(Game *game, const char *plain, int64_t width, const Text *fill) {
    if (fill && utf8_count(fill->bytes, fill->length) != 1) {
        vm_fail(&game->vm, "bad-argument", "a text is padded with one character, not `%.80s`",
                fill->bytes);
        return vm_cure(&game->vm, "give one such as \"0\", or leave it out for a space");
    }
    if (!require_int(game, "width", width, 0, TEXT_MAX_BYTES)) {
        return false;
    }
    int64_t lacking = width - (int64_t)utf8_count(plain, strlen(plain));
    for (int64_t i = 0; i < lacking && has_room(&game->scratch.text); i++) {
        buffer_add_text(&game->scratch.text, fill ? fill->bytes : " ");
    }
    return spend_work(game, int_max(lacking, 0) / 8);
}

static HANDLER(pad_text) {
    const char *plain = arguments[0].text->bytes;
    bool at_end = arguments[3].integer == PAD_END;
    Buffer *built = begin_text(game);
    buffer_add_text(built, at_end ? plain : "");
    if (!add_filling(game, plain, arguments[1].integer, arguments[2].text)) {
        return false;
    }
    buffer_add_text(built, at_end ? "" : plain);
    return give_built(game, result);
}

static HANDLER(pad_int) {
    char digits[sizeof "-9223372036854775808"];
    snprintf(digits, sizeof digits, "%" PRId64, arguments[0].integer);
    const Text *fill = arguments[2].text;
    size_t sign_bytes = digits[0] == '-' && fill && fill->bytes[0] == '0';
    Buffer *built = begin_text(game);
    buffer_add(built, digits, sign_bytes);
    if (!add_filling(game, digits, arguments[1].integer, fill)) {
        return false;
    }
    buffer_add_text(built, digits + sign_bytes);
    return give_built(game, result);
}

static bool is_space(uint32_t letter) {
    return letter == ' ' || (letter >= '\t' && letter <= '\r') || letter == NO_BREAK_SPACE ||
           letter == IDEOGRAPHIC_SPACE;
}

// Gives the first letter that is not a space, and sets `*end` past the last.
static const char *find_trimmed(const char *text, const char **end) {
    const char *start = NULL;
    *end = text;
    for (const char *at = text; *at;) {
        const char *letter = at;
        if (!is_space(utf8_next(&at))) {
            start = start ? start : letter;
            *end = at;
        }
    }
    return start ? start : text;
}

// For what looks at every letter, which is slower than a copy.
static bool spend_letters(Game *game, const Text *text) {
    return spend_work(game, text->length / 8);
}

static HANDLER(trim) {
    const char *end = NULL;
    const char *start = find_trimmed(arguments[0].text->bytes, &end);
    return spend_letters(game, arguments[0].text) &&
           give_bytes(game, start, (size_t)(end - start), result);
}

typedef enum { CASE_UPPER, CASE_LOWER } LetterCase;

static HANDLER(change_case) {
    Buffer *built = begin_text(game);
    for (const char *at = arguments[0].text->bytes; *at;) {
        utf8proc_int32_t letter = (utf8proc_int32_t)utf8_next(&at);
        utf8_add(built, (uint32_t)(arguments[1].integer == CASE_UPPER ? utf8proc_toupper(letter)
                                                                      : utf8proc_tolower(letter)));
    }
    return spend_letters(game, arguments[0].text) && give_built(game, result);
}

// The text without its outer spaces, and with full-width digits and signs made plain.
static const char *as_numeral(Game *game, const Text *text) {
    const char *end = NULL;
    Buffer *built = begin_text(game);
    for (const char *at = find_trimmed(text->bytes, &end); at < end;) {
        utf8_add(built, unicode_narrow(utf8_next(&at)));
    }
    return buffer_text(built);
}

static HANDLER(to_int) {
    if (!parse_int(as_numeral(game, arguments[0].text), &result->integer)) {
        *result = arguments[1];
    }
    return spend_letters(game, arguments[0].text);
}

static HANDLER(to_real) {
    if (!parse_real(as_numeral(game, arguments[0].text), &result->real)) {
        *result = arguments[1];
    }
    return spend_letters(game, arguments[0].text);
}

static HANDLER(code_point) {
    const char *at = arguments[0].text->bytes;
    result->integer = utf8_next(&at);
    return true;
}

static HANDLER(character) {
    int64_t number = arguments[0].integer;
    if (!require_int(game, "code_point", number, 1, LAST_CODE_POINT)) {
        return false;
    }
    if (!utf8proc_codepoint_valid((utf8proc_int32_t)number)) {
        vm_fail(&game->vm, "bad-argument", "no character has the code point %" PRId64, number);
        return vm_cure(&game->vm, "those from 55296 to 57343 are not used");
    }
    utf8_add(begin_text(game), (uint32_t)number);
    return give_built(game, result);
}

#define FILL_PARAMETER \
    { "fill", IS_TEXT, OPTIONAL, "One character; by default, a space." }

static const Parameter a_text[] = {{"text", IS_TEXT}};
static const Parameter padding[] = {{"text", IS_TEXT}, {"width", IS_INT}, FILL_PARAMETER};

static const Builtin rows[] = {
    {"slice", BUILTIN_FUNCTION, "Part of a text, from the position `start`.",
     TAKES({"text", IS_TEXT}, {"start", IS_INT},
           {"count", IS_INT, OPTIONAL, "At most this many characters; by default, all the rest."}),
     .result = IS_TEXT, .run = slice, .flags = STEADY | WANTS_GIVEN},
    {"find", BUILTIN_FUNCTION, "The position at which `part` first stands in a text, or -1.",
     TAKES({"text", IS_TEXT}, {"part", IS_TEXT}, {"start", IS_INT, "0", "Where to begin looking."}),
     .result = IS_INT, .run = find, .flags = STEADY},
    {"replace", BUILTIN_FUNCTION, "The text with every `old` in it made `new`.",
     TAKES({"text", IS_TEXT}, {"old", IS_TEXT}, {"new", IS_TEXT}), .result = IS_TEXT,
     .run = replace, .flags = STEADY},
    {"split", BUILTIN_FUNCTION, "The pieces between separators; with \"\", each character.",
     TAKES({"text", IS_TEXT}, {"separator", IS_TEXT}), .result = IS_TEXTS, .run = split,
     .flags = STEADY},
    {"join", BUILTIN_FUNCTION, "A list of texts as one, with the separator between them.",
     TAKES({"texts", IS_TEXTS}, {"separator", IS_TEXT}), .result = IS_TEXT, .run = join,
     .flags = STEADY},
    {"pad", BUILTIN_FUNCTION, "The text, filled out at its start to `width` characters.",
     TAKES_ALL(padding), .result = IS_TEXT, .run = pad_text, .flags = STEADY | WANTS_VARIANT,
     .variant = PAD_START},
    {"pad", BUILTIN_FUNCTION, "Likewise an int. Zeroes go after a minus sign.",
     TAKES({"number", IS_INT}, {"width", IS_INT}, FILL_PARAMETER), .result = IS_TEXT,
     .run = pad_int, .flags = STEADY},
    {"pad_end", BUILTIN_FUNCTION, "The text, filled out at its end to `width` characters.",
     TAKES_ALL(padding), .result = IS_TEXT, .run = pad_text, .flags = STEADY | WANTS_VARIANT,
     .variant = PAD_END},
    {"trim", BUILTIN_FUNCTION, "The text without the spaces and line breaks at its ends.",
     TAKES_ALL(a_text), .result = IS_TEXT, .run = trim, .flags = STEADY},
    {"upper", BUILTIN_FUNCTION, "The text in capitals.", TAKES_ALL(a_text), .result = IS_TEXT,
     .run = change_case, .flags = STEADY | WANTS_VARIANT, .variant = CASE_UPPER},
    {"lower", BUILTIN_FUNCTION, "The text in small letters.", TAKES_ALL(a_text), .result = IS_TEXT,
     .run = change_case, .flags = STEADY | WANTS_VARIANT, .variant = CASE_LOWER},
    {"to_int", BUILTIN_FUNCTION, "The whole number that a text spells, or else `fallback`.",
     TAKES({"text", IS_TEXT}, {"fallback", IS_INT}), .result = IS_INT, .run = to_int,
     .flags = STEADY},
    {"to_real", BUILTIN_FUNCTION, "The number that a text spells, or else `fallback`.",
     TAKES({"text", IS_TEXT}, {"fallback", IS_REAL}), .result = IS_REAL, .run = to_real,
     .flags = STEADY},
    {"code_point", BUILTIN_FUNCTION, "The Unicode number of its first character; 0 for \"\".",
     TAKES_ALL(a_text), .result = IS_INT, .run = code_point, .flags = STEADY},
    {"character", BUILTIN_FUNCTION, "The character that has a Unicode number.",
     TAKES({"code_point", IS_INT}), .result = IS_TEXT, .run = character, .flags = STEADY},
};

const Family text_family = FAMILY("Text", rows);
