#include "tools/debug/core/build.h"

#include "engine/text/tr.h"
#include "script/compile/check/checker.h"
#include "script/game/rules.h"
#include "tools/debug/core/show.h"

#include <string.h>

bool opens_command(const Instruction *instruction) {
    return instruction->op == OP_TRACE && instruction->b == TRACE_COMMAND;
}

static void add_listing(Build *build, const SourceFile *file, bool is_library) {
    for (int32_t i = build->listings.count - 1; i >= 0; i--) {
        if (build->listings.items[i].file == file) {
            return;
        }
    }
    Listing listing = {file, ARENA_NEW(&build->arena, bool, (size_t)file->line_count + 1),
                       is_library};
    ARRAY_PUSH_IN(&build->arena, &build->listings, listing);
}

static void mark_commands(const Build *build, Listing *listing) {
    const Program *program = &build->content->program;
    for (int32_t i = 0; i < build->own_function_count; i++) {
        const Function *function = &program->functions.items[i];
        for (int32_t j = 0; function->span.file == listing->file && j < function->code_count; j++) {
            Span span = program->sites.items[function->code[j].site].span;
            if (opens_command(&function->code[j]) && span.file == listing->file) {
                listing->has_command[span_line(span)] = true;
            }
        }
    }
    listing->is_marked = true;
}

static int compare_listings(const void *first, const void *second) {
    const Listing *a = first;
    const Listing *b = second;
    return a->is_library != b->is_library ? a->is_library - b->is_library
                                          : strcmp(a->file->path, b->file->path);
}

static void list_sources(Build *build) {
    const Program *program = &build->content->program;
    for (int32_t i = 0; i < program->functions.count; i++) {
        if (program->functions.items[i].span.file) {
            add_listing(build, program->functions.items[i].span.file,
                        build->compiler->scripts.items[i]->unit->name[0] != '\0');
        }
    }
    if (build->listings.count > 1) {
        qsort(build->listings.items, (size_t)build->listings.count, sizeof(Listing),
              compare_listings);
    }
}

// A name with a dot is a library's, unless it is a static variable of one of the game's commons.
static void group_globals(Build *build) {
    const Content *content = build->content;
    Arena *arena = &build->arena;
    NameTable commons = {0};
    for (int32_t i = 0; i < content->commons.count; i++) {
        name_table_add(&commons, arena, content->commons.items[i].is.name);
    }
    NameTable libraries = {0};
    name_table_add(&libraries, arena, "");
    ARRAY_PUSH_IN(arena, &build->groups, (GlobalGroup){""});
    for (int32_t i = 0; i < content->globals.count; i++) {
        const char *name = content->globals.items[i].is.name;
        const char *dot = strchr(name, '.');
        const char *head = dot ? arena_slice(arena, name, (size_t)(dot - name)) : "";
        const char *library = name_table_find(&commons, head) == NOT_FOUND ? head : "";
        int32_t group = name_table_add(&libraries, arena, library);
        if (group == build->groups.count) {
            ARRAY_PUSH_IN(arena, &build->groups, (GlobalGroup){library});
        }
        ARRAY_PUSH_IN(arena, &build->groups.items[group].globals, i);
    }
}

static void list_properties(Build *build) {
    for (const Family *const *family = builtin_families; *family; family++) {
        for (int32_t i = 0; i < (*family)->count; i++) {
            if ((*family)->rows[i].kind == BUILTIN_PROPERTY) {
                ARRAY_PUSH_IN(&build->arena, &build->properties, &(*family)->rows[i]);
            }
        }
    }
}

Build *build_new(Files *files, CompileOptions options, Diagnostics *problems) {
    Build *build = memory_new(1, sizeof *build);
    *build = (Build){.problems = *problems, .holders = 1};
    *problems = (Diagnostics){0};
    if (files) {
        options.for_debugging = options.lints = true;
        build->compiler = compile_game(files, options, &build->problems);
        build->content = compiled_content(build->compiler);
    }
    if (build->content && !rules_hold(build->content, &build->problems) &&
        !options.forgives_rules) {
        build->content = NULL;
    }
    diag_sort(&build->problems);
    if (build->content) {
        build->own_function_count = build->content->program.functions.count;
        list_sources(build);
        group_globals(build);
        list_properties(build);
    }
    return build;
}

Build *build_hold(Build *build) {
    build->holders++;
    return build;
}

void build_release(Build *build) {
    if (build && --build->holders == 0) {
        diag_free(&build->problems);
        diag_free(&build->losses);
        compiler_free(build->compiler);
        arena_free(&build->arena);
        free(build);
    }
}

void build_forget_reload(Build *build) {
    diag_free(&build->losses);
    build->offer_keys = (NameTable){0};
    build->offers.count = 0;
}

void problems_summarise(const Diagnostics *problems, int32_t first, Buffer *out) {
    for (int32_t i = first; i < problems->list.count; i++) {
        const Diagnostic *problem = &problems->list.items[i];
        if (problem->severity != SEVERITY_ERROR) {
            continue;
        }
        bool has_cure = problem->notes.count > 0 && !problem->has_no_cure;
        problem_format(problem->message, has_cure ? problem->notes.items[0] : "", out);
        return;
    }
    buffer_add_text(out, tr("it failed, as it did before"));
}

static CompiledQuery compile(Build *build, QueryKind kind, const char *origin, const char *text,
                             const QueryScope *scope) {
    CompiledQuery compiled = {0};
    Diagnostics problems = {0};
    bool is_sound = (kind == QUERY_COMMAND ? compile_command_query : compile_expression_query)(
        build->compiler, origin, text, scope, &problems, &compiled.query);
    if (!is_sound) {
        Buffer summary = {0};
        problems_summarise(&problems, 0, &summary);
        compiled.problem = arena_text(&build->arena, buffer_text(&summary));
        buffer_free(&summary);
    }
    diag_free(&problems);
    return compiled;
}

CompiledQuery build_query(Build *build, QueryKind kind, const char *origin, const char *text,
                          QueryScope scope) {
    Buffer key = {0};
    buffer_format(&key, "%d %p %d %p %d %d %d %s %s", (int)kind, (const void *)scope.blueprint,
                  scope.site ? scope.site->function : NO_FUNCTION,
                  scope.site ? (const void *)scope.site->locals : NULL, scope.wanted.kind,
                  scope.wanted.list_depth, scope.wanted.of, origin, text);
    int32_t number = name_table_find(&build->query_keys, key.bytes);
    if (number == NOT_FOUND) {
        Arena *arena = &build->arena;
        CompiledQuery compiled = compile(build, kind, origin, text, &scope);
        number = name_table_add(&build->query_keys, arena, arena_text(arena, key.bytes));
        ARRAY_PUSH_IN(arena, &build->queries, compiled);
    }
    buffer_free(&key);
    return build->queries.items[number];
}

bool build_has_command(const Build *build, const char *name) {
    return builtin_find(build->compiler, BUILTIN_COMMAND, name) != NULL;
}

const Listing *build_listing(const Build *build, const char *path) {
    for (int32_t i = 0; i < build->listings.count; i++) {
        Listing *listing = &build->listings.items[i];
        if (strcmp(listing->file->path, path) == 0) {
            if (!listing->is_marked) {
                mark_commands(build, listing);
            }
            return listing;
        }
    }
    return NULL;
}

SourceLine source_line_of(Span span, Arena *arena) {
    return (SourceLine){span.file ? arena_text(arena, span.file->path) : "", span_line(span)};
}

SourceLine build_line(const Build *build, int32_t site, Arena *arena) {
    const Site *sites = build->content->program.sites.items;
    bool is_own = site != NO_SITE && sites[site].function < build->own_function_count;
    return source_line_of(is_own ? sites[site].span : (Span){0}, arena);
}

Span source_file_line(const SourceFile *file, int32_t number) {
    return span_whole_line((Span){file, file->line_starts[number - 1], 0});
}
