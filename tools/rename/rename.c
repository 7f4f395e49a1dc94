#include "tools/rename/parts.h"

#include "engine/sdl/decoders.h"
#include "engine/text/tr.h"
#include "script/compile/read/parsed_files.h"
#include "script/compile/symbols.h"
#include "script/game/rules.h"

#include <string.h>

typedef struct {
    Compiler *compiler;
    Diagnostics problems;
} Trial;

static bool refuse(Renaming *renaming, const char *format, ...) PRINTF_LIKE(2, 3);

static bool refuse(Renaming *renaming, const char *format, ...) {
    Buffer why = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&why, format, arguments);
    va_end(arguments);
    renaming->refusal = arena_text(renaming->arena, buffer_text(&why));
    buffer_free(&why);
    return false;
}

void set_new_text(Renaming *renaming, const char *path, const char *text) {
    NewText made = {arena_text(renaming->arena, path), arena_text(renaming->arena, text)};
    files_add(renaming->files, path, text, strlen(text));
    for (int32_t i = 0; i < renaming->texts.count; i++) {
        if (strcmp(renaming->texts.items[i].path, path) == 0) {
            renaming->texts.items[i] = made;
            return;
        }
    }
    ARRAY_PUSH_IN(renaming->arena, &renaming->texts, made);
}

static int compare_places(const void *first, const void *second) {
    return span_compare(((const Mention *)first)->span, ((const Mention *)second)->span);
}

void sort_by_place(Mentions *mentions) {
    if (mentions->count > 0) {
        qsort(mentions->items, (size_t)mentions->count, sizeof(Mention), compare_places);
    }
}

static void trial_free(Trial *trial) {
    diag_free(&trial->problems);
    compiler_free(trial->compiler);
}

// Compiles the files as they now are, in place of what the trial had.
static void try_files(const Renaming *renaming, Trial *trial, const Compiler *earlier) {
    Trial next = {0};
    CompileOptions options = {&sdl_decoders, .for_debugging = true, .keeps_index = true,
                              .keeps_texts = true, .earlier = earlier};
    next.compiler = compile_game(renaming->files, options, &next.problems);
    if (compiled_content(next.compiler)) {
        rules_hold(next.compiler->content, &next.problems);
    }
    trial_free(trial);
    *trial = next;
}

// A game's font or skin of such a name stands in for the engine's own.
static bool is_given_by_engine(NameKind kind, const char *name) {
    return (kind == NAME_FONT && strcmp(name, "small") == 0) ||
           ((kind == NAME_FONT || kind == NAME_SKIN) && strcmp(name, "default") == 0);
}

// All that must change, in order of place. A loose use ties together all that it could mean.
static bool gather(Renaming *renaming, Compiler *compiler, const Mention *symbol, Mentions *found) {
    const char *word = mention_word(symbol);
    found->count = 0;
    index_gather(compiler, symbol, found);
    Span pattern = find_pattern(compiler, symbol);
    if (pattern.file) {
        return refuse(renaming,
                      tr("`%s` may be part of the name that is put together at %s, so it must be "
                         "renamed by hand."),
                      word, place_text(compiler, pattern));
    }
    Span unsure = gather_texts(compiler, renaming->arena, symbol, found);
    if (unsure.file) {
        return refuse(renaming,
                      tr("`%s` is also a plain text at %s, which the game may take for this name "
                         "as it runs. Change that text for now, rename, and then put it right."),
                      word, place_text(compiler, unsure));
    }
    bool shares_words = symbol->kind == NAME_SELF || symbol->kind == NAME_EVENT;
    bool is_defined = false;
    for (int32_t i = 0; i < found->count; i++) {
        Mention use = found->items[i];
        if (use.is_loose && shares_words && !symbol->is_loose) {
            return gather(renaming, compiler, &use, found);
        }
        if (file_is_built_in(use.span.file)) {
            return refuse(renaming,
                          tr("`%s` cannot be renamed, because a built-in library has it, at %s."),
                          word, place_text(compiler, use.span));
        }
        is_defined |= use.role == MENTION_DEFINITION;
    }
    sort_by_place(found);
    return (is_defined && !is_given_by_engine(symbol->kind, word)) ||
           refuse(renaming, tr("`%s` is Wolfling's own name, so it cannot be renamed."), word);
}

// An event that is only an object in Tiled has nowhere to keep its old name. Gives the first such
// one an entry under its map's `events`, and returns whether it did.
static bool add_entry_for_object(Renaming *renaming, Compiler *compiler, const Mentions *found) {
    const Mention *object = NULL;
    for (int32_t i = 0; i < found->count; i++) {
        const Mention *is = &found->items[i];
        if (is->role == MENTION_DEFINITION && !game_file_find(compiler, is->span.file->path)) {
            object = is;
        }
    }
    if (!object) {
        return false;
    }
    const char *word = mention_word(object);
    Mention map = {
        .name = arena_slice(renaming->arena, object->name, (size_t)(word - object->name) - 1),
        .kind = NAME_MAP,
        .role = MENTION_USE};
    Span name = index_definition(compiler, &map)->span;
    Buffer why = {0};
    Document *document =
        document_new(name.file->path, (Bytes){name.file->text, name.file->length}, &why);
    YamlPath path = YAML_PATH("maps", span_text(renaming->arena, name), "events", word);
    bool is_added =
        document && !document_get(document, path) && document_set(document, path, "{}", &why);
    if (is_added) {
        set_new_text(renaming, name.file->path, document_bytes(document).bytes);
    } else {
        refuse(renaming, "%s", buffer_text(&why));
    }
    document_free(document);
    buffer_free(&why);
    return is_added;
}

// Rewrites the file of the mention at `*next`, and moves past all that are in it.
static bool rewrite_file(Renaming *renaming, const Mentions *found, int32_t *next,
                         const char *name) {
    const char *old = mention_word(&found->items[*next]);
    const SourceFile *file = found->items[*next].span.file;
    Buffer text = {0};
    Buffer why = {0};
    Mentions definitions = {0};
    uint32_t copied = 0;
    for (; *next < found->count && strcmp(found->items[*next].span.file->path, file->path) == 0;
         ++*next) {
        Mention mention = found->items[*next];
        if (mention.span.offset >= copied) {
            buffer_add(&text, file->text + copied, mention.span.offset - copied);
            buffer_add_text(&text, name);
            copied = mention.span.offset + mention.span.length;
        }
        mention.name = name;
        mention.span.offset = (uint32_t)(text.length - strlen(name));
        if (mention.role == MENTION_DEFINITION) {
            ARRAY_PUSH(&definitions, mention);
        }
    }
    buffer_add_text(&text, file->text + copied);
    Document *document = definitions.count > 0
                             ? document_new(file->path, (Bytes){text.bytes, text.length}, &why)
                             : NULL;
    bool is_done = definitions.count == 0 ||
                   (document && keep_old_names(document, &definitions, old, &why)) ||
                   refuse(renaming, "%s", buffer_text(&why));
    set_new_text(renaming, file->path, document ? document_bytes(document).bytes : text.bytes);
    document_free(document);
    ARRAY_FREE(&definitions);
    buffer_free(&why);
    buffer_free(&text);
    return is_done;
}

static bool refuse_change_of_meaning(Renaming *renaming, const char *name) {
    return refuse(
        renaming,
        tr("With the name `%s`, something in the game would change its meaning. Choose another."),
        name);
}

// A number for what each mention means. Symbols are numbered in the order in which they are first
// met, and one that nothing defines has no number.
static const int32_t *number_symbols(Arena *arena, const Mentions *all) {
    NameTable words = {0};
    NameTable symbols = {0};
    for (int32_t i = 0; i < all->count; i++) {
        const Mention *is = &all->items[i];
        if (is->role == MENTION_DEFINITION) {
            name_table_add(&words, arena, arena_format(arena, "%d %s", is->kind, mention_word(is)));
        }
    }
    int32_t *numbers = ARENA_NEW(arena, int32_t, (size_t)all->count + 1);
    for (int32_t i = 0; i < all->count; i++) {
        const Mention *use = &all->items[i];
        const char *key =
            use->kind < NAME_EXPRESSION ? arena_format(arena, "%d %s", use->kind, use->name) : NULL;
        bool is_defined = key && (!use->is_loose || name_table_find(&words, key) != NOT_FOUND);
        numbers[i] = is_defined ? name_table_add(&symbols, arena, key) : NOT_FOUND;
    }
    return numbers;
}

// Each place must still name the same symbol: none is hidden by the new name, or left behind.
static bool means_the_same(Renaming *renaming, Trial *before, Trial *after, const char *name) {
    for (int32_t i = 0; i < after->problems.list.count; i++) {
        const Diagnostic *problem = &after->problems.list.items[i];
        if (problem->severity == SEVERITY_ERROR) {
            return refuse(renaming, tr("With that name the game would have an error, at %s: %s"),
                          problem->span.file ? place_text(after->compiler, problem->span)
                                             : "game.yaml",
                          problem->message);
        }
    }
    const Mentions *old = index_all(before->compiler);
    const Mentions *fresh = index_all(after->compiler);
    return (old->count == fresh->count &&
            count_translated(before->compiler) == count_translated(after->compiler) &&
            memcmp(number_symbols(renaming->arena, old), number_symbols(renaming->arena, fresh),
                   (size_t)old->count * sizeof(int32_t)) == 0) ||
           refuse_change_of_meaning(renaming, name);
}

static bool change_files(Renaming *renaming, Trial *before, const Mentions *found,
                         const char *name) {
    for (int32_t next = 0; next < found->count;) {
        if (!rewrite_file(renaming, found, &next, name)) {
            return false;
        }
    }
    Trial after = {0};
    try_files(renaming, &after, before->compiler);
    if (follow_in_catalogs(renaming, before->compiler, after.compiler)) {
        try_files(renaming, &after, before->compiler);
    }
    bool is_safe = means_the_same(renaming, before, &after, name);
    trial_free(&after);
    return is_safe;
}

bool rename_symbol(Renaming *renaming, const Mention *symbol, const char *name) {
    if (!is_spelt_as_name(name)) {
        return refuse(renaming, "%s",
                      tr("a name is letters, digits and `_`, and does not start with a digit"));
    }
    if (is_given_by_engine(symbol->kind, name)) {
        return refuse_change_of_meaning(renaming, name);
    }
    if (strcmp(mention_word(symbol), name) == 0) {
        return true;
    }
    Trial before = {0};
    Mentions found = {0};
    do {
        try_files(renaming, &before, renaming->earlier);
        if (before.problems.error_count > 0) {
            refuse(renaming, "%s",
                   tr("Mend the game's errors first, so that every use of the name can be found."));
        }
    } while (!renaming->refusal && gather(renaming, before.compiler, symbol, &found) &&
             add_entry_for_object(renaming, before.compiler, &found));
    bool is_done = !renaming->refusal && change_files(renaming, &before, &found, name);
    ARRAY_FREE(&found);
    trial_free(&before);
    return is_done;
}
