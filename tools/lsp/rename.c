// Renaming. The result is compiled before it is offered, and refused unless it means the same.
#include "engine/sdl/decoders.h"
#include "engine/text/tr.h"
#include "script/compile/read/parsed_files.h"
#include "script/compile/symbols.h"
#include "script/game/rules.h"
#include "tools/lsp/parts.h"

#include <string.h>

typedef struct {
    Question *question;
    const char *old;
    const char *name;
    Mentions mentions;
    NewTexts texts;
} Renaming;

static bool refuse(Question *question, const char *format, ...) PRINTF_LIKE(2, 3);

static bool refuse(Question *question, const char *format, ...) {
    Buffer why = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&why, format, arguments);
    va_end(arguments);
    question->refusal = arena_text(question->arena, buffer_text(&why));
    buffer_free(&why);
    return false;
}

static const char *place_of(Arena *arena, Span span) {
    return span.file ? arena_format(arena, "%s:%d", span.file->path, span_line(span)) : "game.yaml";
}

// A game's font or skin of such a name stands in for the engine's own.
static bool is_given_by_engine(NameKind kind, const char *name) {
    return (kind == NAME_FONT && strcmp(name, "small") == 0) ||
           ((kind == NAME_FONT || kind == NAME_SKIN) && strcmp(name, "default") == 0);
}

// All that must change, in order of place. A loose use ties together all that it could mean.
static bool gather(Question *question, const Mention *here, Mentions *found) {
    Compiler *compiler = question->game->compiler;
    index_gather(compiler, here, found);
    Span pattern = find_pattern(compiler, question->arena, here);
    if (pattern.file) {
        return refuse(question,
                      tr("`%s` may be part of the name that is put together at %s, so it must be "
                         "renamed by hand."),
                      mention_word(here), place_of(question->arena, pattern));
    }
    Span unsure = gather_texts(compiler, question->arena, here, found);
    if (unsure.file) {
        return refuse(question,
                      tr("`%s` is also a plain text at %s, which the game may take for this name "
                         "as it runs. Change that text for now, rename, and then put it right."),
                      mention_word(here), place_of(question->arena, unsure));
    }
    bool shares_words = here->kind == NAME_SELF || here->kind == NAME_EVENT;
    for (int32_t i = 0; i < found->count && shares_words && !here->is_loose; i++) {
        if (found->items[i].is_loose) {
            Mention loose = found->items[i];
            found->count = 0;
            return gather(question, &loose, found);
        }
    }
    qsort(found->items, (size_t)found->count, sizeof(Mention), compare_places);
    bool is_defined = false;
    for (int32_t i = 0; i < found->count; i++) {
        is_defined |= found->items[i].role == MENTION_DEFINITION;
        if (found->items[i].role == MENTION_DEFINITION &&
            !game_file_find(compiler, found->items[i].span.file->path)) {
            return refuse(question,
                          tr("`%s` is only an object in Tiled, at %s. Give it an entry under "
                             "`events` first, which can keep its old name for saves."),
                          mention_word(here), place_of(question->arena, found->items[i].span));
        }
        if (is_built_in(found->items[i].span.file)) {
            return refuse(question,
                          tr("`%s` cannot be renamed, because a built-in library has it, at %s."),
                          mention_word(here), place_of(question->arena, found->items[i].span));
        }
    }
    return (is_defined && !is_given_by_engine(here->kind, mention_word(here))) ||
           refuse(question, tr("`%s` is Wolfling's own name, so it cannot be renamed."),
                  mention_word(here));
}

static const Mention *name_to_change(Question *question, Mentions *found) {
    const Mention *here = index_at(question->game->compiler, question->source, question->offset);
    if (question->game->problems.error_count > 0) {
        refuse(question, "%s",
               tr("Mend the game's errors first, so that every use of the name can be found."));
    } else if (!here) {
        refuse(question, "%s", tr("There is no name of the game's here."));
    }
    return here && !question->refusal && gather(question, here, found) ? here : NULL;
}

cJSON *answer_may_rename(Question *question) {
    Mentions found = {0};
    const Mention *here = name_to_change(question, &found);
    ARRAY_FREE(&found);
    return here ? json_range(here->span) : NULL;
}

// Rewrites the file of the mention at `*next`, and moves past all that are in it.
static bool rewrite_file(Renaming *renaming, int32_t *next) {
    const SourceFile *file = renaming->mentions.items[*next].span.file;
    Buffer text = {0};
    Buffer why = {0};
    Mentions definitions = {0};
    uint32_t copied = 0;
    for (; *next < renaming->mentions.count; ++*next) {
        Mention mention = renaming->mentions.items[*next];
        if (strcmp(mention.span.file->path, file->path) != 0) {
            break;
        }
        if (mention.span.offset >= copied) {
            buffer_add(&text, file->text + copied, mention.span.offset - copied);
            buffer_add_text(&text, renaming->name);
            copied = mention.span.offset + mention.span.length;
        }
        mention.name = renaming->name;
        mention.span.offset = (uint32_t)(text.length - strlen(renaming->name));
        if (mention.role == MENTION_DEFINITION) {
            ARRAY_PUSH(&definitions, mention);
        }
    }
    buffer_add_text(&text, file->text + copied);
    Bytes bytes = {text.bytes, text.length};
    bool has_definitions =
        definitions.count > 0 && game_file_find(renaming->question->game->compiler, file->path);
    Document *document = has_definitions ? document_new(file->path, bytes, &why) : NULL;
    bool is_done = !has_definitions ||
                   (document && keep_old_names(document, &definitions, renaming->old, &why));
    bytes = document ? document_bytes(document) : bytes;
    ARRAY_PUSH(&renaming->texts,
               (NewText){file, arena_slice(renaming->question->arena, bytes.bytes, bytes.length)});
    if (!is_done) {
        refuse(renaming->question, "%s", buffer_text(&why));
    }
    document_free(document);
    ARRAY_FREE(&definitions);
    buffer_free(&why);
    buffer_free(&text);
    return is_done;
}

typedef struct {
    Compiler *compiler;
    Diagnostics problems;
} Trial;

static Trial compile_with(const Renaming *renaming, int32_t text_count) {
    const Question *question = renaming->question;
    Trial trial = {0};
    Files *files = open_game_files(question->server, question->game, &trial.problems);
    files = files ? files : files_new();
    for (int32_t i = 0; i < text_count; i++) {
        const NewText *text = &renaming->texts.items[i];
        files_add(files, text->file->path, text->text, strlen(text->text));
    }
    CompileOptions options = {&sdl_decoders, .for_debugging = true, .keeps_index = true,
                              .keeps_texts = true, .earlier = question->game->compiler};
    trial.compiler = compile_game(files, options, &trial.problems);
    if (compiled_content(trial.compiler)) {
        rules_hold(trial.compiler->content, &trial.problems);
    }
    files_close(files);
    return trial;
}

static void trial_free(Trial *trial) {
    diag_free(&trial->problems);
    compiler_free(trial->compiler);
}

static bool refuse_change_of_meaning(const Renaming *renaming) {
    return refuse(
        renaming->question,
        tr("With the name `%s`, something in the game would change its meaning. Choose another."),
        renaming->name);
}

// Symbols are numbered in the order in which they are first met.
static int32_t symbol_number(Arena *arena, NameTable *symbols, const Mention *mention) {
    if (mention->kind >= NAME_EXPRESSION) {
        return NOT_FOUND;
    }
    return name_table_add(symbols, arena,
                          arena_format(arena, "%d %s", mention->kind, mention->name));
}

// Each place must still name the same symbol: none is hidden by the new name, or left behind.
static bool means_the_same(const Renaming *renaming, Trial *before, Trial *after) {
    Question *question = renaming->question;
    for (int32_t i = 0; i < after->problems.list.count; i++) {
        const Diagnostic *problem = &after->problems.list.items[i];
        if (problem->severity == SEVERITY_ERROR) {
            return refuse(question, tr("With that name the game would have an error, at %s: %s"),
                          place_of(question->arena, problem->span), problem->message);
        }
    }
    const Mentions *old = index_all(before->compiler);
    const Mentions *fresh = index_all(after->compiler);
    bool is_same = old->count == fresh->count &&
                   count_translated(before->compiler) == count_translated(after->compiler);
    NameTable old_symbols = {0};
    NameTable new_symbols = {0};
    for (int32_t i = 0; is_same && i < old->count; i++) {
        is_same = symbol_number(question->arena, &old_symbols, &old->items[i]) ==
                  symbol_number(question->arena, &new_symbols, &fresh->items[i]);
    }
    return is_same || refuse_change_of_meaning(renaming);
}

static bool try_renaming(Renaming *renaming) {
    for (int32_t next = 0; next < renaming->mentions.count;) {
        if (!rewrite_file(renaming, &next)) {
            return false;
        }
    }
    Trial before = compile_with(renaming, 0);
    Trial after = compile_with(renaming, renaming->texts.count);
    int32_t text_count = renaming->texts.count;
    follow_in_catalogs(renaming->question, before.compiler, after.compiler, &renaming->texts);
    if (renaming->texts.count > text_count) {
        trial_free(&after);
        after = compile_with(renaming, renaming->texts.count);
    }
    bool is_safe = means_the_same(renaming, &before, &after);
    trial_free(&after);
    trial_free(&before);
    return is_safe;
}

cJSON *answer_rename(Question *question) {
    Renaming renaming = {question, .name = json_text(question->params, "newName")};
    const Mention *here = name_to_change(question, &renaming.mentions);
    renaming.old = here ? mention_word(here) : "";
    cJSON *edit = cJSON_CreateObject();
    if (here && !is_spelt_as_name(renaming.name)) {
        refuse(question, "%s",
               tr("a name is letters, digits and `_`, and does not start with a digit"));
    } else if (here && is_given_by_engine(here->kind, renaming.name)) {
        refuse_change_of_meaning(&renaming);
    } else if (here && strcmp(renaming.old, renaming.name) != 0 && try_renaming(&renaming)) {
        for (int32_t i = 0; i < renaming.texts.count; i++) {
            add_file_edits(question, edit, renaming.texts.items[i].file,
                           renaming.texts.items[i].text);
        }
    }
    ARRAY_FREE(&renaming.mentions);
    ARRAY_FREE(&renaming.texts);
    return edit;
}
