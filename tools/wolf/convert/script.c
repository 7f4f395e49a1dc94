// Walks a script, hands each command to its family, and keeps the count.
#include "engine/text/tr.h"
#include "tools/wolf/convert/parts.h"

// Our YAML nests 256 deep, and a choice takes four of those.
enum { MOST_NESTING = 56 };

static void emit_line(Translator *t, const char *lead, const char *key, const char *format,
                      va_list arguments) PRINTF_LIKE(4, 0);

static void emit_line(Translator *t, const char *lead, const char *key, const char *format,
                      va_list arguments) {
    Buffer value = {0};
    buffer_format_list(&value, format, arguments);
    yaml_pair(t->out, FORMAT(t, "%s%s", lead, key), buffer_text(&value));
    buffer_free(&value);
}

void emit_item(Translator *t, const char *key, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    emit_line(t, "- ", key, format, arguments);
    va_end(arguments);
}

void emit_field(Translator *t, const char *key, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    emit_line(t, "  ", key, format, arguments);
    va_end(arguments);
}

void emit_pair(Translator *t, const char *key, const char *x, const char *y) {
    yaml_line(t->out, "  %s: [%s, %s]", key, yaml_item(t->arena, x), yaml_item(t->arena, y));
}

void emit_word(Translator *t, const char *word) {
    yaml_line(t->out, "- %s", word);
}

void fall_short(Translator *t, const char *reason) {
    if (!t->shortfall && reason) {
        t->shortfall = tr(reason);
    }
}

const WolfCommand *take_command(Translator *t) {
    t->command = &t->script.items[t->next++];
    t->start = yaml_mark(t->out);
    t->shortfall = NULL;
    if (t->command->is_garbled) {
        fall_short(t, "its line was not understood");
    } else if (t->command->is_cut) {
        fall_short(t, "a listing shows only a part of it");
    }
    return t->command;
}

void count_command(Translator *t) {
    const WolfCommand *command = t->command;
    t->command = NULL;
    t->report->command_count += command != NULL;
    if (!command || !t->shortfall) {
        return;
    }
    bool wrote_some = t->out->content_count > t->start.content_count;
    Buffer note = {0};
    buffer_format(&note, wrote_some ? tr("NOT FULLY TRANSLATED (%s):") : tr("NOT TRANSLATED (%s):"),
                  t->shortfall);
    buffer_add_text(&note, "\n  ");
    wolf_command_format(command, &note);
    yaml_comment_at(t->out, t->start, buffer_text(&note));
    buffer_free(&note);
    report_miss(t->report, t->arena, command->id, t->shortfall, t->path, t->start.line);
}

static void translate_blank(Translator *t, const WolfCommand *command) {
    (void)t;
    (void)command;
}

static void translate_comment(Translator *t, const WolfCommand *command) {
    yaml_comment(t->out,
                 command->id == WOLF_BOOKMARK ? tr("Bookmark") : wolf_text(command->texts, 0));
}

static const struct {
    int32_t id;
    Translation *translate;
} translations[] = {
    {WOLF_COMMENT, translate_comment},
    {WOLF_SET_NUMBER, translate_set_number},
    {WOLF_BLANK, translate_blank},
    {WOLF_DATABASE, translate_database},
    {WOLF_IF_NUMBER, translate_if},
    {WOLF_IF_TEXT, translate_if},
    {WOLF_PICTURE, translate_picture},
    {WOLF_CALL_BY_NAME, translate_call},
    {WOLF_CALL_BY_ID, translate_call},
    {WOLF_SET_TEXT, translate_set_text},
    {WOLF_GOTO, translate_goto},
    {WOLF_LABEL, translate_label},
    {WOLF_REPEAT, translate_repeat},
    {WOLF_END_EVENT, translate_end_event},
    {WOLF_MESSAGE, translate_message},
    {WOLF_WAIT, translate_wait},
    {WOLF_EFFECT, translate_effect},
    {WOLF_SOUND, translate_sound},
    {WOLF_BREAK, translate_break},
    {WOLF_QUERY, translate_query},
    {WOLF_ROUTE, translate_route},
    {WOLF_CONTINUE, translate_continue},
    {WOLF_KEY_INPUT, translate_key_input},
    {WOLF_LOOP, translate_loop},
    {WOLF_BOOKMARK, translate_comment},
    {WOLF_DEBUG_TEXT, translate_debug_text},
    {WOLF_TRANSFER, translate_transfer},
    {WOLF_CHOICE, translate_choice},
    {WOLF_TINT, translate_tint},
    {WOLF_BAN_INPUT, translate_ban_input},
    {WOLF_READ_SAVE, translate_read_save},
    {WOLF_WRITE_SAVE, translate_write_save},
    {WOLF_SAVE_OR_LOAD, translate_save_or_load},
    {WOLF_SHAKE, translate_shake},
    {WOLF_SCROLL, translate_scroll},
    {WOLF_OVERWRITE_CHIPS, translate_overwrite_chips},
    {WOLF_PARTY, translate_party},
    {WOLF_RESERVE, translate_reserve},
    {WOLF_ERASE_EVENT, translate_erase_event},
    {WOLF_WAIT_FOR_ROUTES, translate_wait_for_routes},
    {WOLF_SET_TRANSITION, translate_set_transition},
    {WOLF_TO_TITLE, translate_leave},
    {WOLF_QUIT, translate_leave},
};

bool is_arm(int32_t id) {
    return id == WOLF_ARM || id == WOLF_KEY_ARM || id == WOLF_ELSE_ARM || id == WOLF_CANCEL_ARM;
}

static bool ends_body(int32_t id) {
    return is_arm(id) || id == WOLF_LOOP_END || id == WOLF_BRANCH_END;
}

static const char *why_unknown(int32_t id) {
    if (id == WOLF_UNREAD) {
        return TR_LATER("it was not understood");
    }
    if (id == WOLF_CSV || id == WOLF_DOWNLOAD) {
        return TR_LATER("a game reaches no files and no network");
    }
    return ends_body(id) ? TR_LATER("it belongs to no block")
                         : TR_LATER("Wolfling has nothing like it");
}

static void translate_command(Translator *t) {
    const WolfCommand *command = take_command(t);
    size_t row = 0;
    while (row < COUNT_OF(translations) && translations[row].id != command->id) {
        row++;
    }
    if (row < COUNT_OF(translations)) {
        translations[row].translate(t, command);
    } else {
        fall_short(t, why_unknown(command->id));
    }
    count_command(t);
}

int32_t next_id(const Translator *t) {
    return t->next < t->script.count ? t->script.items[t->next].id : WOLF_BRANCH_END;
}

void translate_block(Translator *t, const char *key) {
    YamlMark opened = yaml_open(t->out, key);
    while (!ends_body(next_id(t))) {
        translate_command(t);
    }
    yaml_close(t->out, opened, "[]");
}

void take_block_end(Translator *t, int32_t id) {
    if (t->next < t->script.count && next_id(t) == id) {
        take_command(t);
        count_command(t);
    }
}

// The ends that the open blocks are waiting for. Only the right end closes one here, so a damaged
// script is never deeper than this makes it.
typedef struct {
    int32_t ends[MOST_NESTING + 1];
    int32_t depth;
} Nesting;

static void nest(Nesting *nesting, int32_t id) {
    if (id == WOLF_LOOP || id == WOLF_REPEAT) {
        nesting->ends[nesting->depth++] = WOLF_LOOP_END;
    } else if (id == WOLF_IF_NUMBER || id == WOLF_IF_TEXT || id == WOLF_CHOICE) {
        nesting->ends[nesting->depth++] = WOLF_BRANCH_END;
    } else if (nesting->depth > 0 && nesting->ends[nesting->depth - 1] == id) {
        nesting->depth--;
    }
}

bool block_has(const Translator *t, int32_t id, bool at_any_depth) {
    Nesting nesting = {{WOLF_BRANCH_END}, 1};
    for (int32_t i = t->next; i < t->script.count && nesting.depth > 0; i++) {
        if (t->script.items[i].id == id && (at_any_depth || nesting.depth == 1)) {
            return true;
        }
        nest(&nesting, t->script.items[i].id);
    }
    return false;
}

static bool is_too_deep(WolfScript script) {
    Nesting nesting = {0};
    for (int32_t i = 0; i < script.count && nesting.depth <= MOST_NESTING; i++) {
        nest(&nesting, script.items[i].id);
    }
    return nesting.depth > MOST_NESTING;
}

// Near the limits of 32 bits, even adding 1 needs a guard.
static bool has_huge_numbers(WolfScript script) {
    enum { HUGE_NUMBER = 1900000000 };
    for (int32_t i = 0; i < script.count; i++) {
        const WolfCommand *command = &script.items[i];
        for (int32_t j = 1; command->id == WOLF_SET_NUMBER && j <= 2; j++) {
            if (argument(command, j) >= HUGE_NUMBER || argument(command, j) <= -HUGE_NUMBER) {
                return true;
            }
        }
    }
    return false;
}

void translate_script(Translator *t, WolfScript script) {
    t->script = script;
    t->next = 0;
    t->has_huge_numbers = has_huge_numbers(script);
    find_labels(t);
    bool is_refused = is_too_deep(script);
    while (t->next < script.count) {
        if (is_refused) {
            take_command(t);
            fall_short(t, "its script's blocks are nested too deep");
            count_command(t);
        } else {
            translate_command(t);
        }
    }
}
