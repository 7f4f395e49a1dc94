#include "tools/debug/core/edition.h"

#include "script/compile/check/checker.h"
#include "script/game/rules.h"

#include <string.h>

bool opens_command(const Instruction *instruction) {
    return instruction->op == OP_TRACE && instruction->b == TRACE_COMMAND;
}

static Listing *listing_of(Edition *edition, const SourceFile *file) {
    for (int32_t i = edition->listings.count - 1; i >= 0; i--) {
        if (edition->listings.items[i].file == file) {
            return &edition->listings.items[i];
        }
    }
    Listing listing = {file, ARENA_NEW(&edition->arena, bool, (size_t)file->line_count + 1)};
    ARRAY_PUSH_IN(&edition->arena, &edition->listings, listing);
    return &ARRAY_LAST(&edition->listings);
}

static int compare_listings(const void *a, const void *b) {
    return strcmp(((const Listing *)a)->file->path, ((const Listing *)b)->file->path);
}

static void list_sources(Edition *edition) {
    const Program *program = &edition->content->program;
    for (int32_t i = 0; i < program->functions.count; i++) {
        const Function *function = &program->functions.items[i];
        if (function->span.file) {
            listing_of(edition, function->span.file);
        }
        for (int32_t j = 0; j < function->code_count; j++) {
            Span span = program->sites.items[function->code[j].site].span;
            if (opens_command(&function->code[j]) && span.file) {
                listing_of(edition, span.file)->has_command[span_line(span)] = true;
            }
        }
    }
    if (edition->listings.count > 1) {
        qsort(edition->listings.items, (size_t)edition->listings.count, sizeof(Listing),
              compare_listings);
    }
}

// A name with a dot is a library's, unless it is a static variable of one of the game's commons.
static void group_globals(Edition *edition) {
    const Content *content = edition->content;
    Arena *arena = &edition->arena;
    NameTable commons = {0};
    for (int32_t i = 0; i < content->commons.count; i++) {
        name_table_add(&commons, arena, content->commons.items[i].is.name);
    }
    NameTable libraries = {0};
    name_table_add(&libraries, arena, "");
    ARRAY_PUSH_IN(arena, &edition->groups, (GlobalGroup){""});
    for (int32_t i = 0; i < content->globals.count; i++) {
        const char *name = content->globals.items[i].is.name;
        const char *dot = strchr(name, '.');
        const char *head = dot ? arena_slice(arena, name, (size_t)(dot - name)) : "";
        const char *library = name_table_find(&commons, head) == NOT_FOUND ? head : "";
        int32_t group = name_table_add(&libraries, arena, library);
        if (group == edition->groups.count) {
            ARRAY_PUSH_IN(arena, &edition->groups, (GlobalGroup){library});
        }
        ARRAY_PUSH_IN(arena, &edition->groups.items[group].globals, i);
    }
}

static void list_properties(Edition *edition) {
    for (const Family *const *family = builtin_families; *family; family++) {
        for (int32_t i = 0; i < (*family)->count; i++) {
            if ((*family)->rows[i].kind == BUILTIN_PROPERTY) {
                ARRAY_PUSH_IN(&edition->arena, &edition->properties, &(*family)->rows[i]);
            }
        }
    }
}

Edition *edition_new(Files *files, const Decoders *decoders, Diagnostics *problems) {
    Edition *edition = memory_new(1, sizeof *edition);
    *edition = (Edition){.problems = *problems, .holders = 1};
    *problems = (Diagnostics){0};
    if (files) {
        CompileOptions options = {.decoders = decoders, .for_debugging = true};
        edition->compiler = compile_game(files, options, &edition->problems);
        edition->content = compiled_content(edition->compiler);
    }
    if (edition->content && !rules_hold(edition->content, &edition->problems)) {
        edition->content = NULL;
    }
    diag_sort(&edition->problems);
    if (edition->content) {
        edition->own_function_count = edition->content->program.functions.count;
        list_sources(edition);
        group_globals(edition);
        list_properties(edition);
    }
    return edition;
}

Edition *edition_hold(Edition *edition) {
    edition->holders++;
    return edition;
}

void edition_release(Edition *edition) {
    if (edition && --edition->holders == 0) {
        diag_free(&edition->problems);
        diag_free(&edition->losses);
        compiler_free(edition->compiler);
        arena_free(&edition->arena);
        free(edition);
    }
}

void edition_forget_reload(Edition *edition) {
    diag_free(&edition->losses);
    edition->offer_keys = (NameTable){0};
    edition->offers.count = 0;
}

void problems_summarise(const Diagnostics *problems, int32_t first, Buffer *out) {
    for (int32_t i = first; i < problems->list.count; i++) {
        const Diagnostic *problem = &problems->list.items[i];
        if (problem->severity != SEVERITY_ERROR) {
            continue;
        }
        buffer_add_text(out, problem->message);
        if (problem->notes.count > 0 && strncmp(problem->notes.items[0], "in frame", 8) != 0) {
            buffer_format(out, "; %s", problem->notes.items[0]);
        }
        return;
    }
    buffer_add_text(out, "it failed, as it did before");
}

static Asked compile(Edition *edition, AskKind kind, const char *origin, const char *text,
                     const QueryScope *scope) {
    Asked asked = {0};
    Diagnostics problems = {0};
    bool is_sound = (kind == ASK_COMMAND ? compile_command_query : compile_expression_query)(
        edition->compiler, origin, text, scope, &problems, &asked.query);
    if (!is_sound) {
        Buffer summary = {0};
        problems_summarise(&problems, 0, &summary);
        asked.problem = arena_text(&edition->arena, buffer_text(&summary));
        buffer_free(&summary);
    }
    diag_free(&problems);
    return asked;
}

Asked edition_ask(Edition *edition, AskKind kind, const char *origin, const char *text,
                  QueryScope scope) {
    Buffer key = {0};
    buffer_format(&key, "%d %p %d %p %d %d %d %s %s", (int)kind, (const void *)scope.blueprint,
                  scope.site ? scope.site->function : NO_FUNCTION,
                  scope.site ? (const void *)scope.site->locals : NULL, scope.wanted.kind,
                  scope.wanted.list_depth, scope.wanted.of, origin, text);
    int32_t number = name_table_find(&edition->asked_keys, key.bytes);
    if (number == NOT_FOUND) {
        Arena *arena = &edition->arena;
        Asked asked = compile(edition, kind, origin, text, &scope);
        number = name_table_add(&edition->asked_keys, arena, arena_text(arena, key.bytes));
        ARRAY_PUSH_IN(arena, &edition->asked, asked);
    }
    buffer_free(&key);
    return edition->asked.items[number];
}

bool edition_has_command(const Edition *edition, const char *name) {
    return builtin_find(edition->compiler, BUILTIN_COMMAND, name) != NULL;
}

const Listing *edition_listing(const Edition *edition, const char *path) {
    for (int32_t i = 0; i < edition->listings.count; i++) {
        if (strcmp(edition->listings.items[i].file->path, path) == 0) {
            return &edition->listings.items[i];
        }
    }
    return NULL;
}

SourceLine source_line_of(Span span, Arena *arena) {
    return (SourceLine){span.file ? arena_text(arena, span.file->path) : "", span_line(span)};
}

SourceLine edition_line(const Edition *edition, int32_t site, Arena *arena) {
    const Site *sites = edition->content->program.sites.items;
    bool is_own = site != NO_SITE && sites[site].function < edition->own_function_count;
    return source_line_of(is_own ? sites[site].span : (Span){0}, arena);
}

Span source_file_line(const SourceFile *file, int32_t number) {
    return span_whole_line((Span){file, file->line_starts[number - 1], 0});
}
