// The escapes that style a message, as our markup. What only shows at run time is left to the
// library's `styled`.
#include "engine/stage/markup.h"
#include "engine/text/tr.h"
#include "tools/wolf/convert/parts.h"

#include <string.h>

enum { READING_MAX_BYTES = 200, CODE_MAX_BYTES = 400 };

static const char lost_style[] =
    TR_LATER("a message here has one font, and places its own letters");

typedef struct {
    Translator *t;
    Buffer out;
    bool has_color;
} Styler;

static void add_plain(Styler *styler, const char *letters, size_t length) {
    Buffer escaped = {0};
    markup_escape(arena_slice(styler->t->arena, letters, length), &escaped);
    add_to_field(&styler->out, buffer_text(&escaped), escaped.length);
    buffer_free(&escaped);
}

static void add_color(Styler *styler, int32_t number) {
    buffer_add_text(&styler->out, styler->has_color ? "</color>" : "");
    WolfInts color =
        wolf_row(wolf_system_table(styler->t->plan->project, SYSTEM_COLORS), number).numbers;
    styler->has_color = number != 0;
    if (number != 0 && color.count == 0) {
        buffer_format(&styler->out, "<color=${wolf.color_of(%d)}>", number);
    } else if (number != 0) {
        buffer_format(
            &styler->out, "<color=#%02x%02x%02x>", (int)int_clamp(wolf_int(color, 0), 0, 255),
            (int)int_clamp(wolf_int(color, 1), 0, 255), (int)int_clamp(wolf_int(color, 2), 0, 255));
    }
}

static void add_ruby(Styler *styler, const char *inside) {
    const char *comma = strchr(inside, ',');
    bool has_reading =
        comma && comma[1] && !strpbrk(comma, "<>$\n") && strlen(comma) < READING_MAX_BYTES;
    if (has_reading) {
        buffer_format(&styler->out, "<ruby=%s>", comma + 1);
    }
    add_plain(styler, inside, comma ? (size_t)(comma - inside) : strlen(inside));
    buffer_add_text(&styler->out, has_reading ? "</ruby>" : "");
}

static void add_icon(Styler *styler, const char *path) {
    const Medium *image = plan_image(styler->t->plan, path);
    buffer_format(&styler->out, "<icon=%s>", image->path ? image->name : "wolf.missing_icon");
}

// Returns false if it is no code, and so is shown as it is.
static bool add_bracketed(Styler *styler, const char *code, const char *inside) {
    static const char *const layout_codes[] = {"f",  "f+", "m",  "font",  "-",  "mx",
                                               "my", "ax", "ay", "space", "se", NULL};
    int32_t number = (int32_t)int_clamp(strtoll(inside, NULL, 10), 0, TABLE_MAX_ROWS);
    if (strcmp(code, "c") == 0) {
        add_color(styler, number);
    } else if (strcmp(code, "r") == 0) {
        add_ruby(styler, inside);
    } else if (strcmp(code, "i") == 0) {
        add_icon(styler, FORMAT(styler->t, "BasicData/icon%03d.png", number));
    } else if (strcmp(code, "img") == 0) {
        add_icon(styler, inside);
    } else if (strcmp(code, "sp") == 0) {
        buffer_format(&styler->out, "<speed=%d>", number);
    } else if (word_find(layout_codes, code) != NOT_FOUND) {
        fall_short(styler->t, lost_style);
    } else {
        return false;
    }
    return true;
}

// `at` is at a backslash or a `<`. Returns the length of the code there; or 0.
static size_t add_code(Styler *styler, const char *at) {
    static const char unseen[] =
        TR_LATER("messages here neither pause for a key nor close by themselves");
    static const struct {
        const char *code;
        const char *markup;
        const char *shortfall;
    } short_codes[] = {
        {"\\\\", "\\"},
        {"\\.", "<wait=15>"},
        {"\\>", "<speed=0>"},
        {"\\<", "</speed>"},
        {"\\!", "<wait=30>", unseen},
        {"\\^", "", unseen},
        {"\\E", "", lost_style},
        {"\\N", "", lost_style},
        {"\\A+", "", lost_style},
        {"\\A-", "", lost_style},
        {"<L>", ""},
        {"<C>", "", lost_style},
        {"<R>", "", lost_style},
    };
    for (size_t i = 0; i < COUNT_OF(short_codes); i++) {
        if (strncmp(at, short_codes[i].code, strlen(short_codes[i].code)) == 0) {
            buffer_add_text(&styler->out, short_codes[i].markup);
            fall_short(styler->t, short_codes[i].shortfall);
            return strlen(short_codes[i].code);
        }
    }
    const char *open = at + 1 + strspn(at + 1, "abcdefghijklmnopqrstuvwxyz+-");
    if (*at != '\\' || *open != '[') {
        return 0;
    }
    const char *close = open;
    for (int32_t depth = 1; depth > 0; depth += (*close == '[') - (*close == ']')) {
        if (*++close == '\0' || close - open > CODE_MAX_BYTES) {
            return 0;
        }
    }
    Arena *arena = styler->t->arena;
    bool is_code = add_bracketed(styler, arena_slice(arena, at + 1, (size_t)(open - at - 1)),
                                 arena_slice(arena, open + 1, (size_t)(close - open - 1)));
    return is_code ? (size_t)(close + 1 - at) : 0;
}

static void add_letters(Styler *styler, const char *at) {
    while (*at) {
        size_t length = strcspn(at, "\\<");
        if (length > 0) {
            add_plain(styler, at, length);
        } else if ((length = add_code(styler, at)) == 0) {
            length = 1;
            add_plain(styler, at, length);
        }
        at += length;
    }
}

// Whether a variable stands inside a code's brackets, as in `\c[\v[1]]`.
static bool has_computed_code(Pieces pieces) {
    for (int32_t i = 0; i + 1 < pieces.count; i++) {
        const char *code = pieces.items[i].letters ? strrchr(pieces.items[i].letters, '\\') : NULL;
        if (code && strchr(code, '[') && !strchr(code, ']')) {
            return true;
        }
    }
    return false;
}

const char *markup_field(Translator *t, const char *text) {
    Pieces pieces = split_text(t, text);
    if (has_computed_code(pieces)) {
        return FORMAT(t, "${markup(wolf.styled(%s))}", expanded(t, text_expression(t, text)));
    }
    Styler styler = {t};
    for (int32_t i = 0; i < pieces.count; i++) {
        Piece piece = pieces.items[i];
        if (piece.letters) {
            add_letters(&styler, piece.letters);
        } else if (piece.is_text) {
            buffer_format(&styler.out, "${markup(wolf.styled(%s))}", expanded(t, piece.value));
        } else {
            buffer_format(&styler.out, "${%s}", piece.value);
        }
    }
    buffer_add_text(&styler.out, styler.has_color ? "</color>" : "");
    const char *field = arena_text(t->arena, buffer_text(&styler.out));
    if (styler.out.length > MARKUP_MAX_BYTES) {
        fall_short(t, "its text is too long to show");
        field = "...";
    }
    buffer_free(&styler.out);
    return field;
}
