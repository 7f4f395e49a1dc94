// Collects diagnostics. diagnostic_format.c shows them.
#include "engine/diagnostics/diagnostic.h"

#include "engine/diagnostics/allow_comment.h"
#include "engine/math/geometry.h"
#include "engine/text/tr.h"
#include "engine/text/utf8.h"

#include <string.h>

// A message may quote a text of many megabytes. Its two ends say what is wrong; the middle goes.
enum { MESSAGE_END_BYTES = 400 };

enum { MAX_SEARCHED_NAMES = 2000000 };

PRINTF_LIKE(2, 0)
static void format_line(Buffer *line, const char *format, va_list arguments) {
    buffer_format_list(line, tr(format), arguments);
    if (line->length <= (size_t)MESSAGE_END_BYTES * 3) {
        return;
    }
    size_t head_end = MESSAGE_END_BYTES;
    size_t tail_start = line->length - MESSAGE_END_BYTES;
    for (int i = 0; i < 3; i++) {
        head_end += utf8_is_continuation(line->bytes[head_end]);
        tail_start += utf8_is_continuation(line->bytes[tail_start]);
    }
    Buffer shortened = {0};
    buffer_format(&shortened, "%.*s...%s", (int)head_end, line->bytes, line->bytes + tail_start);
    buffer_free(line);
    *line = shortened;
}

static bool is_listed(const Diagnostics *diag, Span span, const char *message) {
    for (int32_t i = diag->list.count - 1; i >= 0; i--) {
        const Diagnostic *listed = &diag->list.items[i];
        if (listed->span.offset == span.offset && listed->span.file == span.file &&
            strcmp(listed->message, message) == 0) {
            return true;
        }
    }
    return false;
}

static bool note_if_unseen(Diagnostics *diag, uint32_t code_point) {
    if (code_point == U'\u3000') {
        diag_note(diag, "there is a full-width space in it, which is easy to miss");
    } else if (code_point == U'\u00a0') {
        diag_note(diag, "there is a no-break space in it, which is easy to miss");
    } else if (code_point == U'\u200b' || code_point == U'\u2060' || code_point == 0xfeff) {
        diag_note(diag, "there is a space of no width in it, which is easy to miss");
    } else {
        return false;
    }
    return true;
}

// Without this, "no sprite is named `hero`" could be said of a game that plainly has one.
static void note_unseen_letter(Diagnostics *diag, const char *message) {
    bool is_quoted = false;
    while (*message != '\0') {
        uint32_t letter = utf8_next(&message);
        is_quoted ^= letter == '`';
        if (is_quoted && note_if_unseen(diag, letter)) {
            return;
        }
    }
}

PRINTF_LIKE(3, 0)
static void report(Diagnostics *diag, Diagnostic diagnostic, const char *format,
                   va_list arguments) {
    int32_t *count =
        diagnostic.severity == SEVERITY_ERROR ? &diag->error_count : &diag->warning_count;
    *count += *count < INT32_MAX;
    diag->last_was_dropped = true;
    if (diag->listed[diagnostic.severity] >= DIAG_MAX_LISTED) {
        return;
    }

    Buffer message = {0};
    format_line(&message, format, arguments);
    if (!is_listed(diag, diagnostic.span, buffer_text(&message))) {
        diagnostic.message = arena_text(&diag->arena, buffer_text(&message));
        ARRAY_PUSH_IN(&diag->arena, &diag->list, diagnostic);
        diag->listed[diagnostic.severity]++;
        diag->last_was_dropped = false;
        note_unseen_letter(diag, diagnostic.message);
    }
    buffer_free(&message);
}

bool diag_error(Diagnostics *diag, const char *code, Span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(diag, (Diagnostic){.severity = SEVERITY_ERROR, .span = span, .code = code}, format,
           arguments);
    va_end(arguments);
    return false;
}

// Moves past the next word that could be a name, and puts it in `word`. Returns false at the end.
static bool take_word(const char **at, Buffer *word) {
    buffer_truncate(word, 0);
    while (**at != '\0') {
        uint32_t letter = utf8_next(at);
        bool is_digit = letter >= '0' && letter <= '9';
        if (unicode_is_name_part(letter) && (word->length > 0 || !is_digit)) {
            utf8_add(word, letter);
        } else if (word->length > 0) {
            break;
        }
    }
    return word->length > 0;
}

void doubts_add_words(Doubts *doubts, Arena *arena, const char *text) {
    Buffer word = {0};
    while (take_word(&text, &word)) {
        if (name_table_find(&doubts->words, word.bytes) == NOT_FOUND) {
            name_table_add(&doubts->words, arena, arena_text(arena, word.bytes));
        }
    }
    buffer_free(&word);
}

bool doubts_cover(const Doubts *doubts, const char *text) {
    bool covers = doubts && doubts->covers_all;
    Buffer word = {0};
    while (doubts && !covers && take_word(&text, &word)) {
        covers = name_table_find(&doubts->words, word.bytes) != NOT_FOUND;
    }
    buffer_free(&word);
    return covers;
}

bool diag_unknown(Diagnostics *diag, const char *name, Span span, const char *format, ...) {
    if (doubts_cover(diag->doubts, name)) {
        diag->error_count += diag->error_count < INT32_MAX;
        diag->last_was_dropped = true;
        return false;
    }
    va_list arguments;
    va_start(arguments, format);
    report(diag, (Diagnostic){.severity = SEVERITY_ERROR, .span = span, .code = "unknown-name"},
           format, arguments);
    va_end(arguments);
    return false;
}

static bool is_allowed(const Diagnostics *diag, const char *name) {
    return name && name_table_find(&diag->allowed, name) != NOT_FOUND;
}

void diag_warning(Diagnostics *diag, const char *name, Span span, const char *format, ...) {
    if (!diag->keeps_allowed && (is_allowed(diag, name) || warning_is_allowed_at(name, span))) {
        diag->last_was_dropped = true;
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    report(diag,
           (Diagnostic){.severity = SEVERITY_WARNING,
                        .name = name,
                        .span = span,
                        .code = name ? name : "notice"},
           format, arguments);
    va_end(arguments);
}

Diagnostics diag_branch(const Diagnostics *whole) {
    return (Diagnostics){
        .listed = {[SEVERITY_ERROR] = whole->listed[SEVERITY_ERROR]},
        .allowed = whole->allowed,
        .doubts = whole->doubts,
        .errors_elsewhere = whole->error_count,
    };
}

Diagnostics diag_deaf(void) {
    return (Diagnostics){.listed = {DIAG_MAX_LISTED, DIAG_MAX_LISTED}};
}

static const char *copy_text(Diagnostics *diag, const char *text) {
    return text ? arena_text(&diag->arena, text) : NULL;
}

void diag_add_all(Diagnostics *diag, const Diagnostics *more) {
    diag->error_count = (int32_t)int_min((int64_t)diag->error_count + more->error_count, INT32_MAX);
    for (int32_t i = 0; i < more->list.count; i++) {
        const Diagnostic *given = &more->list.items[i];
        if (is_allowed(diag, given->name)) {
            continue;
        }
        diag->warning_count += given->severity == SEVERITY_WARNING;
        if (diag->listed[given->severity] >= DIAG_MAX_LISTED ||
            is_listed(diag, given->span, given->message)) {
            continue;
        }
        Diagnostic copy = {given->severity, given->name, given->span,
                           arena_text(&diag->arena, given->message), .code = given->code};
        copy.fix = copy_text(diag, given->fix);
        copy.fixed = given->fixed;
        copy.lacking_variable = copy_text(diag, given->lacking_variable);
        for (int32_t j = 0; j < given->notes.count; j++) {
            ARRAY_PUSH_IN(&diag->arena, &copy.notes,
                          arena_text(&diag->arena, given->notes.items[j]));
        }
        ARRAY_PUSH_IN(&diag->arena, &diag->list, copy);
        diag->listed[given->severity]++;
    }
    diag->last_was_dropped = true;
}

void diag_allow(Diagnostics *diag, NameTable allowed) {
    diag->allowed = allowed;
    int32_t kept = 0;
    for (int32_t i = 0; i < diag->list.count; i++) {
        if (is_allowed(diag, diag->list.items[i].name)) {
            diag->listed[SEVERITY_WARNING]--;
            diag->warning_count--;
        } else {
            diag->list.items[kept++] = diag->list.items[i];
        }
    }
    diag->list.count = kept;
    diag->last_was_dropped = true;
}

bool diag_can_search(const Diagnostics *diag, int32_t name_count) {
    return diag->listed[SEVERITY_ERROR] < DIAG_MAX_LISTED &&
           ((int64_t)diag->error_count + diag->errors_elsewhere) * name_count <= MAX_SEARCHED_NAMES;
}

void diag_note(Diagnostics *diag, const char *format, ...) {
    if (diag->last_was_dropped || diag->list.count == 0) {
        return;
    }
    Buffer line = {0};
    va_list arguments;
    va_start(arguments, format);
    format_line(&line, format, arguments);
    va_end(arguments);

    const char *note = arena_text(&diag->arena, buffer_text(&line));
    ARRAY_PUSH_IN(&diag->arena, &ARRAY_LAST(&diag->list).notes, note);
    buffer_free(&line);
}

bool diag_lacks_cure(const Diagnostics *diag) {
    return !diag->last_was_dropped && diag->list.count > 0 &&
           ARRAY_LAST(&diag->list).notes.count == 0;
}

// NULL if it was dropped.
static Diagnostic *last_reported(Diagnostics *diag) {
    return diag->last_was_dropped || diag->list.count == 0 ? NULL : &ARRAY_LAST(&diag->list);
}

static void set_fix(Diagnostics *diag, Span span, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

static void set_fix(Diagnostics *diag, Span span, const char *format, va_list arguments) {
    Diagnostic *last = last_reported(diag);
    if (last && !last->fix && span.file) {
        Buffer text = {0};
        buffer_format_list(&text, format, arguments);
        last->fix = copy_text(diag, buffer_text(&text));
        last->fixed = span;
        buffer_free(&text);
    }
}

void diag_fix(Diagnostics *diag, Span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    set_fix(diag, span, format, arguments);
    va_end(arguments);
}

void diag_fix_word(Diagnostics *diag, const char *word, const char *format, ...) {
    const Diagnostic *last = last_reported(diag);
    Span span = last && last->span.file ? span_find_word(last->span, word) : (Span){0};
    va_list arguments;
    va_start(arguments, format);
    set_fix(diag, span.length > 0 ? span : (Span){0}, format, arguments);
    va_end(arguments);
}

void diag_lacks_variable(Diagnostics *diag, const char *name) {
    Diagnostic *last = last_reported(diag);
    if (last) {
        last->lacking_variable = copy_text(diag, name);
    }
}

bool diag_suggest(Diagnostics *diag, const Suggestion *suggestion) {
    if (!suggestion || !suggestion->best) {
        return false;
    }
    diag_note(diag, "did you mean `%s`?", suggestion->best);
    diag_fix_word(diag, suggestion->wrong, "%s", suggestion->best);
    return true;
}

bool diag_suggest_among(Diagnostics *diag, const char *wrong, const NameTable *names) {
    Suggestion suggestion = {.wrong = wrong};
    int32_t count = diag_can_search(diag, names->names.count) ? names->names.count : 0;
    for (int32_t i = 0; i < count; i++) {
        suggest_offer(&suggestion, names->names.items[i]);
    }
    return diag_suggest(diag, &suggestion);
}

// What belongs to no file comes first, then game.yaml.
static const char *sorting_path(Span span) {
    if (!span.file) {
        return "";
    }
    return strcmp(span.file->path, "game.yaml") == 0 ? "\x01" : span.file->path;
}

static bool comes_before(Span a, Span b) {
    int order = a.file == b.file ? 0 : strcmp(sorting_path(a), sorting_path(b));
    return order != 0 ? order < 0 : a.offset < b.offset;
}

// By insertion, which keeps the order of those at one place. The list is short, and nearly sorted.
void diag_sort(Diagnostics *diag) {
    Diagnostic *items = diag->list.items;
    for (int32_t i = 1; i < diag->list.count; i++) {
        Diagnostic moved = items[i];
        int32_t place = i;
        for (; place > 0 && comes_before(moved.span, items[place - 1].span); place--) {
            items[place] = items[place - 1];
        }
        items[place] = moved;
    }
    diag->last_was_dropped = true;
}

void diag_free(Diagnostics *diag) {
    arena_free(&diag->arena);
    *diag = (Diagnostics){0};
}
