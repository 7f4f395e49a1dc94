#include "engine/stage/markup.h"

#include "engine/containers/memory.h"
#include "engine/stage/picture.h"
#include "engine/text/shaping.h"
#include "engine/text/tr.h"
#include "engine/text/utf8.h"

#include <stdio.h>
#include <string.h>

enum { TAG_MAX_BYTES = 256, TAG_MAX_NUMBER = 36000 };

typedef enum {
    VALUE_NONE,
    VALUE_COLOR,
    VALUE_NUMBER,
    VALUE_SIZE,
    VALUE_ALIGN,
    VALUE_TEXT
} ValueKind;

typedef struct {
    const char *name;
    MarkupTokenKind kind;
    ValueKind value;
    const char *example;
    MarkupStyle style;
} TagRow;

static const TagRow tag_rows[] = {
    {"br", MARKUP_BREAK, VALUE_NONE, "<br>"},
    {"page", MARKUP_PAGE, VALUE_NONE, "<page>"},
    {"color", MARKUP_STYLE, VALUE_COLOR, "<color=red>", STYLE_COLOR},
    {"/color", MARKUP_STYLE_END, VALUE_NONE, "</color>", STYLE_COLOR},
    {"size", MARKUP_STYLE, VALUE_SIZE, "<size=24>", STYLE_SIZE},
    {"/size", MARKUP_STYLE_END, VALUE_NONE, "</size>", STYLE_SIZE},
    {"font", MARKUP_STYLE, VALUE_TEXT, "<font=small>", STYLE_FONT},
    {"/font", MARKUP_STYLE_END, VALUE_NONE, "</font>", STYLE_FONT},
    {"b", MARKUP_STYLE, VALUE_NONE, "<b>", STYLE_BOLD},
    {"/b", MARKUP_STYLE_END, VALUE_NONE, "</b>", STYLE_BOLD},
    {"align", MARKUP_STYLE, VALUE_ALIGN, "<align=center>", STYLE_ALIGN},
    {"/align", MARKUP_STYLE_END, VALUE_NONE, "</align>", STYLE_ALIGN},
    {"shake", MARKUP_STYLE, VALUE_NONE, "<shake>", STYLE_SHAKE},
    {"/shake", MARKUP_STYLE_END, VALUE_NONE, "</shake>", STYLE_SHAKE},
    {"wave", MARKUP_STYLE, VALUE_NONE, "<wave>", STYLE_WAVE},
    {"/wave", MARKUP_STYLE_END, VALUE_NONE, "</wave>", STYLE_WAVE},
    {"speed", MARKUP_STYLE, VALUE_NUMBER, "<speed=30>", STYLE_SPEED},
    {"/speed", MARKUP_STYLE_END, VALUE_NONE, "</speed>", STYLE_SPEED},
    {"ruby", MARKUP_RUBY, VALUE_TEXT, "<ruby=reading>"},
    {"/ruby", MARKUP_RUBY_END, VALUE_NONE, "</ruby>"},
    {"wait", MARKUP_WAIT, VALUE_NUMBER, "<wait=20>"},
    {"icon", MARKUP_ICON, VALUE_TEXT, "<icon=coin>"},
};

typedef enum { TAG_ABSENT, TAG_SOUND, TAG_UNKNOWN, TAG_UNCLOSED, TAG_WRONG_VALUE } TagVerdict;

typedef struct {
    TagVerdict verdict;
    const TagRow *row;
    uint32_t bytes; // From the `<` to the `>`, or to the end of the name if there is none.
    char name[TAG_MAX_BYTES];
    char value[TAG_MAX_BYTES];
    MarkupToken token;
} Tag;

static bool is_ascii_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

static bool read_value(Tag *tag, bool has_value) {
    const char *value = tag->value;
    switch (tag->row->value) {
    case VALUE_NONE:
        return !has_value;
    case VALUE_COLOR:
        return color_parse(value, &tag->token.number);
    case VALUE_ALIGN:
        tag->token.number = (uint32_t)word_find(align_names, value);
        return tag->token.number <= ALIGN_RIGHT;
    case VALUE_NUMBER:
    case VALUE_SIZE:
        if (value[0] == '\0' || value[strspn(value, "0123456789")] != '\0') {
            return false;
        }
        tag->token.number = (uint32_t)int_min(strtoll(value, NULL, 10), TAG_MAX_NUMBER);
        return tag->row->value != VALUE_SIZE ||
               (tag->token.number >= FONT_MIN_PX && tag->token.number <= FONT_MAX_PX);
    default:
        return value[0] != '\0';
    }
}

static const TagRow *find_row(const char *name) {
    for (size_t i = 0; i < COUNT_OF(tag_rows); i++) {
        if (strcmp(tag_rows[i].name, name) == 0) {
            return &tag_rows[i];
        }
    }
    return NULL;
}

// `text` is at a `<`.
static Tag read_tag(const char *text) {
    Tag tag = {TAG_ABSENT};
    uint32_t end = text[1] == '/' ? 2 : 1;
    if (!is_ascii_letter(text[end])) {
        return tag;
    }
    while (is_ascii_letter(text[end]) && end < TAG_MAX_BYTES) {
        end++;
    }
    uint32_t name_end = end;
    memcpy(tag.name, text + 1, name_end - 1);
    while (!strchr("<>\n", text[end]) && end < TAG_MAX_BYTES) {
        end++;
    }
    bool closed = text[end] == '>';
    tag.bytes = closed ? end + 1 : name_end;
    tag.row = find_row(tag.name);
    if (!tag.row || !closed) {
        tag.verdict = tag.row ? TAG_UNCLOSED : TAG_UNKNOWN;
        return tag;
    }

    tag.token.kind = tag.row->kind;
    tag.token.style = tag.row->style;
    if (text[name_end] == '=') {
        tag.token.value = text + name_end + 1;
        tag.token.value_bytes = end - name_end - 1;
        memcpy(tag.value, tag.token.value, tag.token.value_bytes);
    }
    tag.verdict = read_value(&tag, end > name_end) ? TAG_SOUND : TAG_WRONG_VALUE;
    return tag;
}

MarkupToken markup_next(const char **text) {
    if (**text == '<' && (*text)[1] == '<') {
        (*text)++;
    } else if (**text == '<') {
        Tag tag = read_tag(*text);
        if (tag.verdict == TAG_SOUND) {
            *text += tag.bytes;
            return tag.token;
        }
    }
    uint32_t code_point = utf8_next(text);
    if (code_point == 0 || code_point == '\n') {
        return (MarkupToken){code_point == 0 ? MARKUP_END : MARKUP_BREAK};
    }
    return (MarkupToken){MARKUP_LETTER, code_point};
}

static int32_t find_value(MarkupToken token, const NameTable *names) {
    char name[TAG_MAX_BYTES] = {0};
    memcpy(name, token.value, token.value_bytes);
    return name_table_find(names, name);
}

int32_t markup_icon(MarkupToken token, const Art *art) {
    return find_value(token, &art->sprite_names);
}

bool markup_names_font(MarkupToken token) {
    return token.kind == MARKUP_STYLE && token.style == STYLE_FONT;
}

int32_t markup_font(MarkupToken token, const Art *art) {
    return find_value(token, &art->font_names);
}

void markup_escape(const char *plain, Buffer *out) {
    while (*plain != '\0') {
        size_t length = strcspn(plain, "<");
        buffer_add(out, plain, length);
        plain += length;
        if (*plain == '<') {
            buffer_add_text(out, "<<");
            plain++;
        }
    }
}

void markup_escape_loose(const char *text, Buffer *out) {
    for (; *text != '\0'; text++) {
        buffer_add_byte(out, *text);
        if (*text == '<' && read_tag(text).verdict == TAG_ABSENT) {
            buffer_add_byte(out, '<');
            text += text[1] == '<';
        }
    }
}

void markup_strip(const char *text, Buffer *out) {
    for (MarkupToken token = markup_next(&text); token.kind != MARKUP_END;
         token = markup_next(&text)) {
        if (token.kind == MARKUP_LETTER) {
            utf8_add(out, token.number);
        } else if (token.kind == MARKUP_BREAK || token.kind == MARKUP_PAGE) {
            buffer_add_byte(out, '\n');
        }
    }
}

// Cuts a long word of the author's between characters, so that a message about it fits.
static int quoted_bytes(const char *word) {
    enum { MAX_BYTES = 48 };
    const char *end = word;
    while (*end != '\0' && end - word < MAX_BYTES) {
        utf8_next(&end);
    }
    return (int)(end - word);
}

static void describe_fault(MarkupFault *fault, const char *format, ...) PRINTF_LIKE(2, 3);

static void describe_fault(MarkupFault *fault, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(fault->message, sizeof fault->message, tr(format), arguments);
    va_end(arguments);
}

static bool find_tag_fault(const Tag *tag, const Art *art, MarkupFault *fault) {
    Suggestion suggestion = {.wrong = tag->value};
    if (tag->verdict == TAG_ABSENT || strchr(tag->value, MARKUP_HOLE)) {
        return false;
    }
    if (tag->verdict == TAG_UNKNOWN) {
        describe_fault(fault, "no tag is named `%.*s`; write `<<` for a plain `<`",
                       quoted_bytes(tag->name), tag->name);
        fault->is_unknown_tag = true;
        suggestion.wrong = tag->name;
        for (size_t i = 0; i < COUNT_OF(tag_rows); i++) {
            suggest_offer(&suggestion, tag_rows[i].name);
        }
    } else if (tag->verdict == TAG_UNCLOSED) {
        describe_fault(fault, "this tag has no `>`; write it like `%s`", tag->row->example);
    } else if (tag->verdict == TAG_WRONG_VALUE && tag->row->value == VALUE_COLOR && *tag->value) {
        describe_fault(fault, "`%.*s` is not a colour", quoted_bytes(tag->value), tag->value);
        suggest_offer_words(&suggestion, color_names);
    } else if (tag->verdict == TAG_WRONG_VALUE && tag->row->value == VALUE_SIZE) {
        describe_fault(fault, "a size is a number from %d to %d, as in `<size=24>`", FONT_MIN_PX,
                       FONT_MAX_PX);
    } else if (tag->verdict == TAG_WRONG_VALUE) {
        describe_fault(fault, "this tag is written like `%s`", tag->row->example);
    } else if (tag->token.kind == MARKUP_ICON && markup_icon(tag->token, art) == NO_SPRITE) {
        describe_fault(fault, "no sprite is named `%.*s`", quoted_bytes(tag->value), tag->value);
        for (int32_t i = 0; i < art->sprites.count; i++) {
            suggest_offer(&suggestion, art->sprite_names.names.items[i]);
        }
    } else if (markup_names_font(tag->token) && markup_font(tag->token, art) == NOT_FOUND) {
        describe_fault(fault, "no font is named `%.*s`", quoted_bytes(tag->value), tag->value);
        for (int32_t i = 0; i < art->fonts.count; i++) {
            suggest_offer(&suggestion, art->font_names.names.items[i]);
        }
    } else if (tag->token.kind == MARKUP_RUBY && !strstr(tag->token.value, "</ruby>")) {
        describe_fault(fault, "`</ruby>` must follow the word that this reading belongs to");
    } else {
        return false;
    }
    fault->suggestion = suggestion.best;
    return true;
}

bool markup_find_fault(const char *text, uint32_t from, const Art *art, MarkupFault *fault) {
    for (const char *at = strchr(text + from, '<'); at; at = strchr(at, '<')) {
        Tag tag = read_tag(at);
        *fault = (MarkupFault){(uint32_t)(at - text), tag.bytes};
        if (find_tag_fault(&tag, art, fault)) {
            return true;
        }
        at += at[1] == '<' ? 2 : 1;
    }
    return false;
}

void markup_list_tags(Buffer *out) {
    const char *separator = "";
    for (size_t i = 0; i < COUNT_OF(tag_rows); i++) {
        if (tag_rows[i].name[0] != '/') {
            buffer_format(out, "%s`%s`", separator, tag_rows[i].example);
            separator = ", ";
        }
    }
}

bool markup_starts_with_tag(const char *text) {
    TagVerdict verdict = *text == '<' ? read_tag(text).verdict : TAG_ABSENT;
    return verdict == TAG_SOUND || verdict == TAG_WRONG_VALUE;
}

bool markup_is_unseen(uint32_t code_point, const Font *font) {
    return shaping_is_unseen(code_point) || shaping_space_width(code_point) > 0 ||
           (shaping_is_mark(code_point) && !font_has(font, code_point));
}

bool markup_find_missing(const char *text, uint32_t from, const Font *font, MarkupFault *fault) {
    for (const char *at = text + from; *at != '\0';) {
        const char *start = at;
        MarkupToken token = markup_next(&at);
        if (token.kind == MARKUP_LETTER && !font_has(font, token.number) &&
            !markup_is_unseen(token.number, font)) {
            *fault = (MarkupFault){(uint32_t)(start - text), (uint32_t)(at - start)};
            describe_fault(fault, "the font has no `%.*s` (U+%04X), so it will show as a box",
                           (int)fault->length, start, (unsigned)token.number);
            return true;
        }
    }
    return false;
}
