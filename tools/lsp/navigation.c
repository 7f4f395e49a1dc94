// Finding one's way: definitions, references, the outline, search, and what can be run from a line.
#include "engine/text/tr.h"
#include "engine/text/utf8.h"
#include "script/library/library.h"
#include "tools/lsp/parts.h"

#include <string.h>

// Of the name at the question's place, in order. Free the array.
static Mentions mentions_here(const Question *question) {
    Compiler *compiler = question->game->compiler;
    const Mention *here = index_at(compiler, question->source, question->offset);
    Mentions found = {0};
    if (here) {
        index_gather(compiler, here, &found);
    }
    mentions_sort(&found);
    return found;
}

static cJSON *locations_here(const Question *question, bool has_definitions, bool has_uses) {
    Mentions found = mentions_here(question);
    cJSON *locations = cJSON_CreateArray();
    for (int32_t i = 0; i < found.count; i++) {
        if (found.items[i].role == MENTION_DEFINITION ? has_definitions : has_uses) {
            cJSON_AddItemToArray(locations, json_location(question, found.items[i].span));
        }
    }
    ARRAY_FREE(&found);
    return locations;
}

cJSON *answer_definition(Question *question) {
    return locations_here(question, true, false);
}

cJSON *answer_references(Question *question) {
    const cJSON *context = json_get(question->params, "context");
    return locations_here(question, cJSON_IsTrue(json_get(context, "includeDeclaration")), true);
}

cJSON *answer_highlights(Question *question) {
    enum { LSP_TEXT = 1, LSP_READ, LSP_WRITE };
    Mentions found = mentions_here(question);
    cJSON *highlights = cJSON_CreateArray();
    for (int32_t i = 0; i < found.count; i++) {
        MentionRole role = found.items[i].role;
        if (found.items[i].span.file == question->source) {
            cJSON *highlight = json_push(highlights);
            cJSON_AddItemToObject(highlight, "range", json_range(found.items[i].span));
            cJSON_AddNumberToObject(highlight, "kind",
                                    role == MENTION_DEFINITION ? LSP_TEXT
                                    : role == MENTION_WRITE    ? LSP_WRITE
                                                               : LSP_READ);
        }
    }
    ARRAY_FREE(&found);
    return highlights;
}

static bool is_listed(const Mention *mention) {
    return mention->role == MENTION_DEFINITION && mention->span.length > 0 &&
           mention->kind != NAME_LOCAL && mention->kind != NAME_PARAMETER;
}

// An editor searches only in the name, so the title is part of that.
static const char *listed_name(Arena *arena, const Mention *definition) {
    return definition->title ? arena_format(arena, "%s  %s", definition->name, definition->title)
                             : definition->name;
}

// With the lines that are indented under it, if it starts its line.
static Span whole_definition(Span name) {
    const char *text = name.file->text;
    uint32_t indent = name.offset - span_whole_line(name).offset;
    const char *end = text + name.offset + name.length;
    if (strspn(text + name.offset - indent, " ") != indent) {
        return name;
    }
    for (const char *line = text + name.offset; *line; line += *line == '\n') {
        size_t spaces = strspn(line, " ");
        bool is_blank = line[spaces] == '\n' || line[spaces] == '#';
        if (line > text + name.offset && !is_blank && spaces <= indent) {
            break;
        }
        line += strcspn(line, "\n");
        end = is_blank ? end : line;
    }
    return (Span){name.file, name.offset, (uint32_t)(end - text) - name.offset};
}

static void add_symbol(const Question *question, cJSON *symbols, const Mention *definition) {
    cJSON *symbol = json_push(symbols);
    cJSON_AddStringToObject(symbol, "name", listed_name(question->arena, definition));
    cJSON_AddNumberToObject(symbol, "kind", name_looks[definition->kind].symbol_kind);
    cJSON_AddItemToObject(symbol, "location",
                          json_location(question, whole_definition(definition->span)));
}

cJSON *answer_outline(Question *question) {
    const Mentions *all = index_all(question->game->compiler);
    cJSON *symbols = cJSON_CreateArray();
    for (int32_t i = 0; i < all->count; i++) {
        if (all->items[i].span.file == question->source && is_listed(&all->items[i])) {
            add_symbol(question, symbols, &all->items[i]);
        }
    }
    return symbols;
}

// Whether its letters are there in that order, whatever their case and width.
static bool fits_search(const char *name, const char *sought) {
    while (*name && *sought) {
        const char *rest = sought;
        sought = unicode_fold(utf8_next(&name)) == unicode_fold(utf8_next(&rest)) ? rest : sought;
    }
    return !*sought;
}

cJSON *answer_search(Question *question) {
    cJSON *symbols = cJSON_CreateArray();
    for (int32_t i = 0; i < question->server->games.count; i++) {
        OpenGame *game = question->game = question->server->games.items[i];
        refresh_game(question->server, game);
        const Mentions *all = game->compiler ? index_all(game->compiler) : &(Mentions){0};
        for (int32_t j = 0; j < all->count; j++) {
            if (is_listed(&all->items[j]) &&
                fits_search(listed_name(question->arena, &all->items[j]),
                            json_text(question->params, "query"))) {
                add_symbol(question, symbols, &all->items[j]);
            }
        }
    }
    return symbols;
}

// `words` follow the game's folder, and end with NULL.
static void add_lens(const Question *question, cJSON *lenses, Span span, const char *title,
                     const char *name, const char *const *words) {
    cJSON *lens = json_push(lenses);
    cJSON_AddItemToObject(lens, "range", json_range(span));
    cJSON *command = cJSON_AddObjectToObject(lens, "command");
    cJSON_AddStringToObject(command, "title", title);
    cJSON_AddStringToObject(command, "command", name);
    cJSON *arguments = cJSON_AddArrayToObject(command, "arguments");
    cJSON_AddItemToArray(arguments, cJSON_CreateString(question->game->folder));
    for (; *words; words++) {
        cJSON_AddItemToArray(arguments, cJSON_CreateString(*words));
    }
}

cJSON *answer_lenses(Question *question) {
    const Mentions *all = index_all(question->game->compiler);
    cJSON *lenses = cJSON_CreateArray();
    if (strcmp(question->path, "game.yaml") == 0) {
        add_lens(question, lenses, (Span){0}, tr_in("command of a text editor", "Play"),
                 "wolfling.play", (const char *[]){NULL});
    }
    for (int32_t i = 0; i < all->count && !file_is_built_in(question->source); i++) {
        const Mention *is = &all->items[i];
        if (is->span.file != question->source || !is_listed(is)) {
            continue;
        }
        if (is->kind == NAME_MAP) {
            add_lens(question, lenses, is->span, tr("Edit this map"), "wolfling.editMap",
                     (const char *[]){is->name, NULL});
        } else if (is->kind == NAME_TEST) {
            add_lens(question, lenses, is->span, tr("Run this test"), "wolfling.runTest",
                     (const char *[]){is->name, NULL});
        } else if (is->kind == NAME_EVENT) {
            const char *event = mention_word(is);
            const char *map =
                arena_slice(question->arena, is->name, (size_t)(event - is->name - 1));
            add_lens(question, lenses, is->span, tr("Play from this event"), "wolfling.playFrom",
                     (const char *[]){map, event, NULL});
        }
    }
    return lenses;
}

cJSON *answer_library_text(Question *question) {
    const char *path = library_path_of_uri(question->arena, json_text(question->params, "uri"));
    for (const ShippedFile *file = shipped_files; path && file->library; file++) {
        if (strcmp(file->path, path) == 0) {
            return cJSON_CreateString(arena_slice(question->arena, file->text, file->length));
        }
    }
    return NULL;
}
