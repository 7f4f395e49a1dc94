// Runs libyaml over a file, again after each round of mending.
#include "script/source/yaml_internal.h"

#include "engine/containers/memory.h"
#include "engine/text/utf8.h"

#include <string.h>

// A broken file is parsed again until one of these is spent.
enum { MAX_PASSES = 100, MAX_REPARSED_BYTES = 4 * 1024 * 1024 };

enum { BYTE_ORDER_MARK = 0xfeff };

#define RICH_TEXT_START "{\\rtf"

uint32_t yaml_offset_of(Yaml *yaml, yaml_mark_t mark) {
    uint32_t length = yaml->file->length;
    if (yaml->is_ascii) {
        return mark.index < length ? (uint32_t)mark.index : length;
    }
    size_t index = yaml->cursor_index;
    uint32_t offset = yaml->cursor_offset;
    for (; index < mark.index && offset < length; index++) {
        do {
            offset++;
        } while (utf8_is_continuation(yaml->text[offset]));
    }
    for (; index > mark.index; index--) {
        do {
            offset--;
        } while (utf8_is_continuation(yaml->text[offset]));
    }
    yaml->cursor_index = index;
    yaml->cursor_offset = offset;
    return offset;
}

void yaml_mend(Yaml *yaml, MendKind kind, Span span) {
    ARRAY_PUSH(&yaml->mends, (Mend){kind, span});
    if (span_end(span) > yaml->mended_until) {
        yaml->mended_until = span_end(span);
    }
}

// Returns whether that changed anything.
static bool apply_mend(char *text, Mend mend) {
    bool changed = false;
    char *bytes = text + mend.span.offset;
    for (uint32_t i = 0; i < mend.span.length; i++) {
        char old = bytes[i];
        if (mend.kind != MEND_AS_TEXT) {
            bytes[i] = mend.kind == MEND_AS_COLON && i == 0 ? ':' : ' ';
        } else if (strchr(":#,[]{}\"'\\!&*|>%@`?-", old)) {
            bytes[i] = '_';
        }
        changed |= bytes[i] != old;
    }
    return changed;
}

// Whether libyaml would refuse the character, or take it for a line break.
static bool is_refused(uint32_t code_point, bool starts_line) {
    if (code_point < ' ') {
        return code_point != '\n' && code_point != '\t';
    }
    return (code_point >= 0x7f && code_point <= 0x9f) || code_point == 0x2028 ||
           code_point == 0x2029 || code_point == 0xfffe || code_point == 0xffff ||
           (code_point == BYTE_ORDER_MARK && starts_line);
}

static bool check_characters(const SourceFile *file, Diagnostics *diag, bool *is_ascii) {
    bool is_clean = true;
    *is_ascii = true;
    for (const char *at = file->text; at < file->text + file->length;) {
        if (*at >= ' ' && *at <= '~') {
            at++;
            continue;
        }
        Span span = {file, (uint32_t)(at - file->text), 1};
        bool starts_line = span.offset == 0 || at[-1] == '\n';
        uint32_t code_point = utf8_next(&at);
        at += code_point == 0;
        *is_ascii &= code_point < 0x80;
        if (is_refused(code_point, starts_line)) {
            span.length = (uint32_t)(at - file->text) - span.offset;
            is_clean =
                diag_error(diag, "invisible-character", span,
                           "an invisible character, U+%04X, stands here", (unsigned)code_point);
            if (code_point == BYTE_ORDER_MARK) {
                diag_note(diag, "it is a byte order mark, left from joining two files; delete it");
            } else {
                diag_note(diag, "it may have come with pasted text; delete it");
            }
        }
    }
    return is_clean;
}

// A `---` with nothing after it does no harm.
static void refuse_second_document(Yaml *yaml, const yaml_event_t *event, yaml_mark_t divider) {
    if (event->type != YAML_SCALAR_EVENT || event->data.scalar.length > 0) {
        uint32_t offset = yaml_offset_of(yaml, divider);
        diag_error(yaml->diag, "several-documents",
                   yaml_span(yaml, offset, offset + (offset < yaml->file->length)),
                   "`---` starts a second document, but a file can hold only one");
        diag_note(yaml->diag, "delete this line, or move what follows it to a file of its own");
        yaml->is_lost = true;
    }
}

// Returns whether it came to the end of the text.
static bool take_events(Yaml *yaml, yaml_parser_t *parser) {
    yaml_mark_t divider = {0};
    while (!yaml->is_lost) {
        yaml_event_t event;
        if (!yaml_parser_parse(parser, &event)) {
            yaml_report_syntax(yaml, parser);
            return false;
        }
        switch (event.type) {
        case YAML_STREAM_END_EVENT:
            return true;
        case YAML_DOCUMENT_START_EVENT:
            divider = event.start_mark;
            break;
        case YAML_STREAM_START_EVENT:
        case YAML_DOCUMENT_END_EVENT:
            break;
        default:
            if (node_is_empty(yaml->root)) {
                yaml_take_event(yaml, &event);
            } else {
                refuse_second_document(yaml, &event, divider);
            }
        }
        yaml_event_delete(&event);
    }
    return false;
}

// Returns NULL if the text needs mending, or is past it.
static const Node *run_pass(Yaml *yaml) {
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) {
        abort();
    }
    yaml_parser_set_input_string(&parser, (const unsigned char *)yaml->text, yaml->file->length);
    bool is_whole = take_events(yaml, &parser) && yaml->mends.count == 0;
    yaml_parser_delete(&parser);
    if (!is_whole) {
        return NULL;
    }
    yaml_check_anchors_used(yaml);
    if (!node_is_empty(yaml->root)) {
        return yaml->root;
    }
    Node *empty = ARENA_NEW(yaml->arena, Node, 1);
    *empty = (Node){.kind = NODE_MAPPING, .span = {yaml->file}};
    return empty;
}

static void end_pass(Yaml *yaml) {
    ARRAY_FREE(&yaml->open);
    ARRAY_FREE(&yaml->children);
    ARRAY_FREE(&yaml->anchors);
    ARRAY_FREE(&yaml->mends);
    arena_free(&yaml->scratch);
}

static const Node *read_file(const SourceFile *file, bool is_as_written, Repeats *repeats,
                             Arena *arena, Diagnostics *diag) {
    if (strncmp(file->text, RICH_TEXT_START, strlen(RICH_TEXT_START)) == 0) {
        Span start = {file, 0, strlen(RICH_TEXT_START)};
        diag_error(diag, "rich-text", start, "this file is rich text");
        diag_note(diag, "save it as plain text; in TextEdit, choose Format > Make Plain Text");
        return NULL;
    }
    bool is_ascii;
    if (!check_characters(file, diag, &is_ascii)) {
        return NULL;
    }
    const Node *root = NULL;
    char *mended = NULL;
    bool goes_again = true;
    for (int64_t pass = 1; goes_again; pass++) {
        Yaml yaml = {file, mended ? mended : file->text, arena, diag, .is_ascii = is_ascii};
        yaml.repeats = *repeats;
        yaml.is_as_written = is_as_written;
        root = run_pass(&yaml);
        *repeats = root ? yaml.repeats : *repeats;

        goes_again = false;
        if (!yaml.is_lost && pass < MAX_PASSES && pass * file->length <= MAX_REPARSED_BYTES) {
            for (int32_t i = 0; i < yaml.mends.count; i++) {
                mended = mended ? mended : memory_copy_text(file->text);
                goes_again |= apply_mend(mended, yaml.mends.items[i]);
            }
        }
        end_pass(&yaml);
    }
    free(mended);
    return root;
}

const Node *yaml_read(const SourceFile *file, Arena *arena, Diagnostics *diag) {
    return read_file(file, false, &(Repeats){0}, arena, diag);
}

const Node *yaml_read_in_game(const SourceFile *file, Repeats *repeats, Arena *arena,
                              Diagnostics *diag) {
    return read_file(file, false, repeats, arena, diag);
}

const Node *yaml_read_as_written(const SourceFile *file, Arena *arena) {
    Diagnostics deaf = diag_deaf();
    return read_file(file, true, &(Repeats){0}, arena, &deaf);
}
