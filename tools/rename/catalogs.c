// A text is found in a PO file by its words, so a rename inside its `${...}` or its tags must be
// made there too.
#include "script/compile/translate/catalogs.h"
#include "tools/rename/parts.h"

#include <string.h>

// Moves past the next `${...}` or tag, and returns it as a PO file spells it; or NULL.
static const char *next_insertion(Arena *arena, const char **text) {
    const char *start = strpbrk(*text, "{<");
    if (!start) {
        return NULL;
    }
    size_t length = 1 + strcspn(start + 1, *start == '{' ? "}|" : "<>{");
    length += start[length] && strchr("}|>", start[length]);
    *text = start + length;
    char *spelt = ARENA_NEW(arena, char, 2 * length + 1);
    for (size_t i = 0, at = 0; i < length; i++) {
        if (start[i] == '"' || start[i] == '\\') {
            spelt[at++] = '\\';
        }
        spelt[at++] = start[i];
    }
    return spelt;
}

static const char *replace_all(Arena *arena, const char *text, const char *old, const char *fresh) {
    Buffer out = {0};
    for (const char *found; (found = strstr(text, old)); text = found + strlen(old)) {
        buffer_format(&out, "%.*s%s", (int)(found - text), text, fresh);
    }
    const char *kept = arena_format(arena, "%s%s", buffer_text(&out), text);
    buffer_free(&out);
    return kept;
}

static const char *follow(Arena *arena, const char *entry, const char *old, const char *fresh) {
    for (const char *a, *b;
         (a = next_insertion(arena, &old)) && (b = next_insertion(arena, &fresh));) {
        entry = strcmp(a, b) == 0 ? entry : replace_all(arena, entry, a, b);
    }
    return entry;
}

static bool follow_in_file(Renaming *renaming, const PoFile *po, const Catalogs *before,
                           const Catalogs *after) {
    Arena *arena = renaming->arena;
    int32_t *changes = ARENA_NEW(arena, int32_t, (size_t)po->entries.count); // An original, plus 1.
    bool has_changes = false;
    for (int32_t i = 0; i < before->originals.count; i++) {
        const Original *old = &before->originals.items[i];
        int32_t entry = po_find(po, old->context, old->text);
        if (entry != NOT_FOUND && strcmp(old->text, after->originals.items[i].text) != 0) {
            changes[entry] = i + 1;
            has_changes = true;
        }
    }
    const SourceFile *file = po->entries.items[0].forms[0].span.file;
    Buffer text = {0};
    uint32_t copied = 0;
    for (int32_t i = 0; has_changes && i < po->entries.count; i++) {
        const PoEntry *entry = &po->entries.items[i];
        Span last = entry->forms[entry->form_count - 1].span;
        if (last.file != file || last.offset < copied) {
            continue;
        }
        const char *written =
            span_text(arena, (Span){file, copied, last.offset + last.length - copied});
        int32_t original = changes[i] - 1;
        buffer_add_text(&text, original == NOT_FOUND
                                   ? written
                                   : follow(arena, written, before->originals.items[original].text,
                                            after->originals.items[original].text));
        copied = last.offset + last.length;
    }
    if (has_changes) {
        set_new_text(renaming, file->path,
                     arena_format(arena, "%s%s", buffer_text(&text), file->text + copied));
    }
    buffer_free(&text);
    return has_changes;
}

bool follow_in_catalogs(Renaming *renaming, const Compiler *before, const Compiler *after) {
    const Catalogs *old = before->catalogs;
    if (!old || !after->catalogs || old->originals.count != after->catalogs->originals.count) {
        return false;
    }
    bool has_changes = false;
    for (int32_t i = 0; i < old->by_language.count; i++) {
        const PoFile *po = &old->by_language.items[i].own;
        has_changes |= po->entries.count > 0 && follow_in_file(renaming, po, old, after->catalogs);
    }
    return has_changes;
}

int32_t count_translated(const Compiler *compiler) {
    const Catalogs *catalogs = compiler->catalogs;
    int32_t count = 0;
    for (int32_t i = 0; catalogs && i < catalogs->by_language.count; i++) {
        for (int32_t j = 0; j < catalogs->originals.count; j++) {
            count += catalog_find(&catalogs->by_language.items[i], &catalogs->originals.items[j]) !=
                     NULL;
        }
    }
    return count;
}
