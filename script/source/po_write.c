#include "script/source/po.h"

#include "engine/text/utf8.h"

#include <stdio.h>
#include <string.h>

enum { REFERENCE_COLUMNS = 79 };

void po_write_field(const char *prefix, const char *keyword, const char *text, Buffer *out) {
    static const char escaped_bytes[] = PO_ESCAPED_BYTES;
    const char *first_break = strchr(text, '\n');
    buffer_format(out, "%s%s \"", prefix, keyword);
    if (first_break && first_break[1]) {
        buffer_format(out, "\"\n%s\"", prefix);
    }
    for (const char *at = text; *at; at++) {
        const char *escaped = strchr(escaped_bytes, *at);
        if (escaped) {
            buffer_format(out, "\\%c", PO_ESCAPE_LETTERS[escaped - escaped_bytes]);
        } else if ((unsigned char)*at < ' ' || *at == '\x7f') {
            buffer_format(out, "\\%03o", (unsigned)*at);
        } else {
            buffer_add_byte(out, *at);
        }
        if (*at == '\n' && at[1]) {
            buffer_format(out, "\"\n%s\"", prefix);
        }
    }
    buffer_add_text(out, "\"\n");
}

static void write_each_line(const char *lines, const char *before, const char *after, Buffer *out) {
    for (const char *at = lines; *at; at = strchr(at, '\n') + 1) {
        buffer_format(out, "%s%.*s%s", before, (int)strcspn(at, "\n"), at, after);
    }
}

// Gettext keeps a path that has a space in one piece between two isolating marks.
static void write_reference(const char *reference, size_t length, Buffer *out) {
    int path_bytes = (int)length;
    while (path_bytes > 0 && reference[path_bytes] != ':') {
        path_bytes--;
    }
    enum { FIRST_STRONG_ISOLATE = 0x2068, POP_ISOLATE = 0x2069 };
    buffer_add_byte(out, ' ');
    if (memchr(reference, ' ', length)) {
        utf8_add(out, FIRST_STRONG_ISOLATE);
        buffer_add(out, reference, (size_t)path_bytes);
        utf8_add(out, POP_ISOLATE);
        buffer_add(out, reference + path_bytes, length - (size_t)path_bytes);
    } else {
        buffer_add(out, reference, length);
    }
}

static void write_references(const char *references, Buffer *out) {
    for (const char *at = references; *at;) {
        size_t line_start = out->length;
        buffer_add_text(out, "#:");
        do {
            size_t length = strcspn(at, "\n");
            write_reference(at, length, out);
            at += length + 1;
        } while (*at && out->length - line_start + strcspn(at, "\n") < REFERENCE_COLUMNS);
        buffer_add_byte(out, '\n');
    }
}

static void write_entry(const PoEntry *entry, Buffer *out) {
    const char *prefix = entry->is_obsolete ? "#~ " : "";
    buffer_add_text(out, entry->comments);
    write_references(entry->references, out);
    if (entry->is_fuzzy || *entry->flags) {
        buffer_add_text(out, entry->is_fuzzy ? "#, fuzzy" : "#");
        write_each_line(entry->flags, ", ", "", out);
        buffer_add_byte(out, '\n');
    }
    write_each_line(entry->previous, entry->is_obsolete ? "#~| " : "#| ", "\n", out);
    if (entry->context) {
        po_write_field(prefix, "msgctxt", entry->context, out);
    }
    po_write_field(prefix, "msgid", entry->original, out);
    if (!entry->plural) {
        po_write_field(prefix, "msgstr", entry->forms[0].text, out);
        return;
    }
    po_write_field(prefix, "msgid_plural", entry->plural, out);
    for (int32_t i = 0; i < entry->form_count; i++) {
        char keyword[32];
        snprintf(keyword, sizeof keyword, "msgstr[%d]", i);
        po_write_field(prefix, keyword, entry->forms[i].text, out);
    }
}

void po_write(const PoFile *po, Buffer *out) {
    for (int32_t i = 0; i < po->entries.count; i++) {
        buffer_add_text(out, i > 0 ? "\n" : "");
        write_entry(&po->entries.items[i], out);
    }
}
