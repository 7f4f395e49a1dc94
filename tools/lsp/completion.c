// What could stand at the cursor. The word there is swapped for CURSOR_WORD, which nothing is
// named, so the compiler offers all that it would have taken, just as it does for "did you mean".
#include "engine/sdl/decoders.h"
#include "engine/text/tr.h"
#include "script/compile/read/parsed_files.h"
#include "tools/lsp/parts.h"

#include <string.h>

enum { MOST_BLANKED_LINES = 3, MOST_CLOSERS = 32 };

static const char *line_before(Arena *arena, Span word) {
    uint32_t start = span_whole_line(word).offset;
    return span_text(arena, (Span){word.file, start, word.offset - start});
}

// What closes the quotes and brackets that are open at the end of the text.
static const char *closers_for(Arena *arena, const char *text) {
    static const char openers[] = "([{<\"'";
    static const char closers[] = ")]}>\"'";
    char *open = ARENA_NEW(arena, char, MOST_CLOSERS + 1);
    char *top = open + MOST_CLOSERS;
    for (; *text; text++) {
        const char *opener = strchr(openers, *text);
        if (*text == *top) {
            top++;
        } else if (opener && top > open && (*text != '<' || text[1] != ' ')) {
            *--top = closers[opener - openers];
        }
    }
    return top;
}

// Whether the word may be a key whose colon is yet to be typed: alone on its line, or inside `{}`.
static bool may_be_new_key(Arena *arena, Span word) {
    const char *before = line_before(arena, word);
    const char *after = word.file->text + word.offset + word.length;
    after += strspn(after, " ");
    size_t length = strlen(before);
    while (length > 0 && before[length - 1] == ' ') {
        length--;
    }
    bool is_in_braces =
        length > 0 && *closers_for(arena, before) == '}' &&
        (before[length - 1] == ',' || (before[length - 1] == '{' && !strstr(before, "${")));
    return (is_in_braces || !before[strspn(before, " -")]) && strchr("\n,}", *after);
}

// Returns the line at which the text cannot be parsed, or 0.
static int32_t try_text(const Question *question, Files *files, const char *text, Offers *offers) {
    Diagnostics problems = {0};
    files_add(files, question->path, text, strlen(text));
    offers_collect(offers);
    Compiler *probe = compile_game(files,
                                   (CompileOptions){&sdl_decoders, .cursor_path = question->path,
                                                    .earlier = question->game->compiler},
                                   &problems);
    offers_collect(NULL);
    const GameFile *file = game_file_find(probe, question->path);
    const Diagnostics *faults = file && !file->parsed->outline ? &file->parsed->problems : NULL;
    int32_t line = faults && faults->list.count > 0 ? span_line(ARRAY_LAST(&faults->list).span) : 0;
    diag_free(&problems);
    compiler_free(probe);
    return line;
}

// Tries each way in which the cursor's line may be meant to go on. Returns as try_text() does.
static int32_t try_endings(const Question *question, Files *files, Span word, Offers *offers) {
    Arena *arena = question->arena;
    Span line = span_whole_line(word);
    const char *before = line_before(arena, word);
    const char *closers = closers_for(arena, before);
    bool is_key = may_be_new_key(arena, word);
    int32_t broken_line = 0;
    if (!is_key || strchr(before, '-')) {
        broken_line = try_text(question, files, with_splice(arena, word, CURSOR_WORD), offers);
    }
    if (offers->names.names.count == 0 && (is_key || *closers)) {
        word.length = line.offset + line.length - word.offset;
        const char *ending = arena_format(arena, CURSOR_WORD "%s%s", is_key ? ": " : "", closers);
        broken_line = try_text(question, files, with_splice(arena, word, ending), offers);
    }
    return broken_line;
}

Offers offers_at(const Question *question) {
    const SourceFile *source = question->source;
    Offers offers = {0};
    Diagnostics deaf = diag_deaf();
    Files *files =
        file_is_built_in(source) ? NULL : open_game_files(question->server, question->game, &deaf);
    for (int blanked = 0; files && blanked <= MOST_BLANKED_LINES; blanked++) {
        Span word = span_of_word_at(source, question->offset);
        int32_t line = try_endings(question, files, word, &offers);
        if (offers.names.names.count > 0 || line == 0 || line > source->line_count ||
            line == span_line(word)) {
            break;
        }
        Span broken = span_whole_line((Span){source, source->line_starts[line - 1]});
        char *text = arena_text(question->arena, source->text);
        memset(text + broken.offset, ' ', broken.length);
        source = source_file_new(question->arena, source->path, text, source->length);
    }
    files_close(files);
    return offers;
}

// The definition of each offer, or NULL. One whose whole name it is goes before one that ends so.
static const Mention **find_definitions(const Question *question, const Offers *offers) {
    const Mention **found =
        ARENA_NEW(question->arena, const Mention *, (size_t)offers->names.names.count + 1);
    Compiler *compiler = question->game->compiler;
    const Mentions *all = compiler ? index_all(compiler) : &(Mentions){0};
    for (int32_t i = 0; i < all->count; i++) {
        const Mention *is = &all->items[i];
        if (is->role != MENTION_DEFINITION) {
            continue;
        }
        int32_t whole = name_table_find(&offers->names, is->name);
        int32_t ending = name_table_find(&offers->names, mention_word(is));
        if (whole != NOT_FOUND && (!found[whole] || found[whole]->kind >= NAME_ROW)) {
            found[whole] = is;
        } else if (ending != NOT_FOUND && !found[ending]) {
            found[ending] = is;
        }
    }
    return found;
}

cJSON *answer_completion(Question *question) {
    enum { LSP_VALUE = 12, LSP_KEYWORD = 14 };
    Offers offers = offers_at(question);
    const Mention **definitions = find_definitions(question, &offers);
    Span word = span_of_word_at(question->source, question->offset);
    bool is_key = may_be_new_key(question->arena, word);
    cJSON *items = cJSON_CreateArray();
    for (int32_t i = 0; i < offers.names.names.count; i++) {
        const char *name = offers.names.names.items[i];
        const char *doc = offers.docs.items[i];
        const Mention *is = doc ? NULL : definitions[i];
        const char *ending = strrchr(name, '.');
        if (ending && (strcmp(ending, ".yaml") == 0 || strcmp(ending, ".po") == 0)) {
            continue; // No key takes such a file.
        }
        cJSON *item = json_push(items);
        cJSON_AddStringToObject(item, "label", name);
        cJSON_AddNumberToObject(item, "kind",
                                is    ? name_looks[is->kind].completion_kind
                                : doc ? LSP_KEYWORD
                                      : LSP_VALUE);
        if (is || doc) {
            cJSON_AddStringToObject(
                item, "detail",
                is ? describe_definition(question->arena, question->game->compiler, is) : tr(doc));
        }
        cJSON *edit = cJSON_AddObjectToObject(item, "textEdit");
        cJSON_AddItemToObject(edit, "range", json_range(word));
        cJSON_AddStringToObject(edit, "newText",
                                is_key && doc ? arena_format(question->arena, "%s: ", name) : name);
    }
    arena_free(&offers.arena);
    return items;
}
