#include "tools/ship/starter_language.h"

#include "engine/text/utf8.h"
#include "script/content/language_codes.h"
#include "script/source/yaml.h"
#include "tools/ship/embedded.h"

#include <assert.h>
#include <string.h>

typedef struct {
    const PoFile *po;
    const char *yaml;
    const char *at; // All before this has been added to `out`.
    Buffer *out;
} Rewriter;

bool starter_language_open(StarterLanguage *language, const char *code) {
    Arena *arena = &language->arena;
    name_table_add(&language->codes, arena, "en");
    for (const ShippedFile *file = starter_catalogs; file->path; file++) {
        const char *name = strchr(file->path, '/') + 1;
        name_table_add(&language->codes, arena, arena_slice(arena, name, strcspn(name, ".")));
    }
    int32_t nearest = language_nearest(&language->codes, code);
    if (nearest > 0) {
        const ShippedFile *file = &starter_catalogs[nearest - 1];
        Diagnostics unused = {0}; // The tests have seen to it that the file is sound.
        po_read(source_file_new(arena, file->path, file->text, file->length), arena, &unused,
                &language->po);
        diag_free(&unused);
        language->number = nearest;
    }
    return nearest != NOT_FOUND;
}

void starter_add_quoted(Buffer *out, const char *text) {
    buffer_add_byte(out, '"');
    while (*text != '\0') {
        uint32_t letter = utf8_next(&text);
        bool is_line_break = letter == 0x2028 || letter == 0x2029;
        if (unicode_is_control(letter) || is_line_break || (letter & 0xfffe) == 0xfffe) {
            letter = ' ';
        }
        buffer_add_text(out, letter == '"' || letter == '\\' ? "\\" : "");
        utf8_add(out, letter);
    }
    buffer_add_byte(out, '"');
}

static const char *translation_of(const PoFile *po, const char *context, const char *original) {
    int32_t number = *original ? po_find(po, context, original) : NOT_FOUND;
    const PoEntry *entry = number == NOT_FOUND ? NULL : &po->entries.items[number];
    return entry && po_entry_is_done(entry) ? entry->forms[0].text : NULL;
}

static void copy_up_to(Rewriter *rewriter, const char *end) {
    buffer_add(rewriter->out, rewriter->at, (size_t)(end - rewriter->at));
    rewriter->at = end;
}

// Adds each line of `text` after `start`, and all but the first on a new line after `indent`
// spaces.
static void add_lines(Buffer *out, const char *text, int indent, const char *start) {
    for (bool is_first = true; is_first || *text++; is_first = false) {
        int length = (int)strcspn(text, "\n");
        buffer_format(out, "%s%*s%s%.*s", is_first ? "" : "\n", is_first ? 0 : indent, "", start,
                      length, text);
        text += length;
    }
}

static const char *line_start(const Rewriter *rewriter, const char *at) {
    while (at > rewriter->yaml && at[-1] != '\n') {
        at--;
    }
    return at;
}

// The rewriter is at a `#`.
static void rewrite_comment(Rewriter *rewriter) {
    const char *line = line_start(rewriter, rewriter->at);
    size_t indent = (size_t)(rewriter->at - line);
    bool has_own_line = strspn(line, " ") == indent;
    Buffer english = {0};
    const char *end = rewriter->at;
    for (bool goes_on = true; goes_on;) {
        const char *words = end + 1 + (end[1] == ' ');
        end = words + strcspn(words, "\n");
        goes_on = has_own_line && *end && strncmp(end + 1, line, indent + 1) == 0;
        buffer_add(&english, words, (size_t)(end - words) + goes_on);
        end += goes_on ? 1 + indent : 0;
    }
    const char *translation = translation_of(rewriter->po, "comment", buffer_text(&english));
    if (translation) {
        add_lines(rewriter->out, translation, (int)indent, "# ");
        rewriter->at = end;
    }
    copy_up_to(rewriter, end);
    buffer_free(&english);
}

// There is no scalar before `end`, so each `#` begins a comment.
static void rewrite_comments(Rewriter *rewriter, const char *end) {
    while (rewriter->at < end) {
        const char *mark = memchr(rewriter->at, '#', (size_t)(end - rewriter->at));
        copy_up_to(rewriter, mark ? mark : end);
        if (mark) {
            rewrite_comment(rewriter);
        }
    }
}

static bool needs_quotes(const Node *scalar, const char *text) {
    return strchr("-?:,[]{}#&*!|>'\"%@` ", *text) || strstr(text, ": ") || strstr(text, " #") ||
           strchr(": ", text[strlen(text) - 1]) || (scalar->in_flow && strpbrk(text, ",?[]{}"));
}

// A block keeps its heading and its indentation.
static void rewrite_scalar(Rewriter *rewriter, const Node *scalar, const char *translation) {
    const char *start = rewriter->yaml + scalar->span.offset;
    const char *end = start + scalar->span.length;
    if (start < rewriter->at) { // An alias of one that has been passed.
        return;
    }
    rewrite_comments(rewriter, start);
    if (!translation) {
        copy_up_to(rewriter, end);
        return;
    }
    if (scalar->style == STYLE_BLOCK) {
        const char *body = strchr(start, '\n') + 1;
        size_t indent = strspn(body, " ");
        copy_up_to(rewriter, body + indent);
        add_lines(rewriter->out, translation, (int)indent, "");
        Buffer *out = rewriter->out;
        while (strchr(" \n", out->bytes[out->length - 1])) {
            buffer_truncate(out, out->length - 1);
        }
        while (strchr(" \n", end[-1])) {
            end--;
        }
    } else if (needs_quotes(scalar, translation)) {
        starter_add_quoted(rewriter->out, translation);
    } else {
        buffer_add_text(rewriter->out, translation);
    }
    rewriter->at = end;
}

static void rewrite_node(Rewriter *rewriter, const Node *node) {
    if (node->kind == NODE_SCALAR) {
        rewrite_scalar(rewriter, node, translation_of(rewriter->po, NULL, node->text));
        return;
    }
    for (int32_t i = 0; i < node->count; i++) {
        if (node->kind == NODE_MAPPING) {
            rewrite_scalar(rewriter, node->pairs[i].key, NULL);
        }
        rewrite_node(rewriter, node->kind == NODE_LIST ? node->items[i] : node->pairs[i].value);
    }
}

void starter_translate(StarterLanguage *language, const char *yaml, Buffer *out) {
    Diagnostics unused = {0};
    const SourceFile *file = source_file_new(&language->arena, "", yaml, strlen(yaml));
    const Node *root = yaml_read(file, &language->arena, &unused);
    assert(root);
    Rewriter rewriter = {&language->po, file->text, file->text, out};
    rewrite_node(&rewriter, root);
    rewrite_comments(&rewriter, file->text + file->length);
    diag_free(&unused);
}
