#include "script/source/po.h"

#include <string.h>

// As in gettext's own catalogs, a control character joins the context to the original.
static const char *key_of(const char *context, const char *original, Buffer *joined) {
    if (!context) {
        return original;
    }
    buffer_format(joined, "%s\x04%s", context, original);
    return joined->bytes;
}

int32_t po_find(const PoFile *po, const char *context, const char *original) {
    Buffer joined = {0};
    int32_t number = name_table_find(&po->keys, key_of(context, original, &joined));
    buffer_free(&joined);
    return number;
}

int32_t po_add(PoFile *po, Arena *arena, PoEntry entry) {
    Buffer joined = {0};
    const char *key = arena_text(arena, key_of(entry.context, entry.original, &joined));
    buffer_free(&joined);
    int32_t number = name_table_add(&po->keys, arena, key);
    if (number == po->entries.count) {
        ARRAY_PUSH_IN(arena, &po->entries, entry);
    }
    return number;
}

PoEntry po_entry_new(const char *context, const char *original) {
    static const PoText empty = {""};
    return (PoEntry){"", "", "", "", context, original, .forms = &empty, .form_count = 1};
}

int32_t po_entry_filled_count(const PoEntry *entry) {
    int32_t count = 0;
    for (int32_t i = 0; i < entry->form_count; i++) {
        count += *entry->forms[i].text != '\0';
    }
    return count;
}

const PoText *po_entry_form(const PoEntry *entry, PluralRule rule, int64_t count) {
    int32_t form = entry->plural ? plural_rule_choose(rule, count) : 0;
    return &entry->forms[form < entry->form_count ? form : 0];
}

const char *po_header_field(const char *header, const char *name) {
    size_t length = strlen(name);
    for (const char *line = header; *line; line += strspn(line, "\n")) {
        if (strncmp(line, name, length) == 0 && line[length] == ':') {
            return line + length + 1;
        }
        line += strcspn(line, "\n");
    }
    return NULL;
}
