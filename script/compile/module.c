#include "script/compile/module.h"

#include "script/compile/read/parsed_files.h"
#include "script/source/outline.h"

#include <string.h>

enum { HARMLESS_GAP_ITEMS = 1024 };

static int64_t handle(Compiler *compiler, const Request *request) {
    Target outer = compiler_set_target(compiler, compiler_game_target(compiler));
    int64_t answer = request->handler(compiler, request);
    compiler_set_target(compiler, outer);
    return answer;
}

static void record(Module *module, Request request, int64_t answer) {
    for (size_t i = 0; i < COUNT_OF(request.texts); i++) {
        request.texts[i] = request.texts[i] ? arena_text(&module->arena, request.texts[i]) : NULL;
    }
    request.scalar = request.scalar ? node_copy_scalar(request.scalar, &module->arena) : NULL;
    ARRAY_PUSH(&module->requests, (RecordedRequest){request, answer, module->scripts.count});
}

int64_t module_request(Compiler *compiler, Request request) {
    if (compiler->target.is_dry && request.kind == REQUEST_CHANGE) {
        const char *text = request.texts[0] ? request.texts[0] : "";
        return (int64_t)(hash_bytes(HASH_START, text, strlen(text)) & INT32_MAX);
    }
    int64_t answer = handle(compiler, &request);
    Module *module = compiler->target.module;
    if (module && module->is_shareable) {
        record(module, request, answer);
    }
    return answer;
}

void module_depend(Compiler *compiler, Request request) {
    if (compiler->target.module && compiler->target.module->is_shareable) {
        module_request(compiler, request);
    }
}

static int64_t is_file_current(Compiler *compiler, const Request *request) {
    const GameFile *file = game_file_find(compiler, request->span.file->path);
    return file && file->parsed->source == request->span.file;
}

void module_depend_on_file(Compiler *compiler, const SourceFile *source) {
    Module *module = compiler->target.module;
    if (module && source &&
        !module_request(compiler,
                        (Request){REQUEST_DEFINITION, is_file_current, .span = {source}})) {
        module->is_shareable = false; // That file lasts only as long as this compile.
    }
}

static TableEnds table_ends(const Content *content) {
    return (TableEnds){{
        [TABLE_LITERALS] = content->literals.count,
        [TABLE_SITES] = content->program.sites.count,
        [TABLE_MATCHES] = content->matches.count,
        [TABLE_PHRASES] = content->translations.phrases.count,
    }};
}

// Inlining ties one file's code to another's, and the list of texts is made as they are checked.
static bool shares_modules(const Compiler *compiler) {
    return compiler->options.for_debugging && !compiler->options.keeps_texts;
}

void module_begin(Compiler *compiler, GameFile *file) {
    file->module = memory_new(1, sizeof(Module));
    *file->module = (Module){
        .holders = 1,
        .arena = {.starts_small = true},
        .is_shareable = shares_modules(compiler) && file->parsed,
        .has_code = compiler->definitions_are_sound,
        .before = table_ends(compiler->content),
        .state_bytes = -compiler->state_bytes,
    };
}

void module_add_script(Compiler *compiler, Module *module, const Script *script) {
    if (module->is_shareable) {
        ARRAY_PUSH_IN(&module->arena, &module->scripts,
                      (ModuleScript){script_identity(compiler, script),
                                     compiler->content->program.sites.count});
    }
}

void module_end(Compiler *compiler, Module *module) {
    module->after = table_ends(compiler->content);
    module->state_bytes += compiler->state_bytes;

    // An error's notes may draw on anything in the game.
    module->is_shareable &= module->problems.error_count == 0;
}

// Makes the requests about definitions again, or else all the others.
static bool answers_are_same(Compiler *compiler, const GameFile *file, bool of_definitions) {
    const Module *module = file->earlier->module;
    bool are_same = true;
    for (int32_t i = 0; are_same && i < module->requests.count; i++) {
        const RecordedRequest *recorded = &module->requests.items[i];
        if ((recorded->request.kind == REQUEST_DEFINITION) == of_definitions) {
            compiler->script = file->scripts.items[recorded->script];
            compiler->unit = compiler->script->unit;
            are_same = handle(compiler, &recorded->request) == recorded->answer;
        }
    }
    compiler->script = NULL;
    return are_same;
}

static int32_t range_length(const Module *module, TableId table) {
    return module->after.ends[table] - module->before.ends[table];
}

static bool fits_definitions(Compiler *compiler, const GameFile *file) {
    const Module *module = file->earlier->module;
    if (file->earlier->parsed != file->parsed || !module || !module->is_shareable ||
        (compiler->definitions_are_sound && !module->has_code) ||
        module->scripts.count != file->scripts.count) {
        return false;
    }
    if (range_length(module, TABLE_LITERALS) > 0 &&
        module->before.ends[TABLE_LITERALS] < compiler->content->literals.count) {
        return false; // The declared values have grown into its range.
    }
    for (int32_t i = 0; i < file->scripts.count; i++) {
        if (module->scripts.items[i].identity !=
            script_identity(compiler, file->scripts.items[i])) {
            return false;
        }
    }
    return answers_are_same(compiler, file, true);
}

// A table asks for the same room in one compile after another, so that the heap can use it again.
static int32_t room_for(int32_t count) {
    int32_t room = 1;
    while (room <= count) {
        room *= 2;
    }
    return room;
}

// Lengthens a table with zeroed items.
#define EXTEND(arena, array, end)                                       \
    (ARRAY_RESERVE_IN(arena, array, room_for(end)),                     \
     memset((array)->items + (array)->count, 0,                         \
            (size_t)((end) - (array)->count) * sizeof *(array)->items), \
     (array)->count = (end))

// New modules go after the last shared range, and leave a gap where their old ones were. Returns
// false if a table would be more gap than not: compiling everything again closes the gaps.
static bool reserve_ranges(Compiler *compiler) {
    Content *content = compiler->content;
    TableEnds used = table_ends(content);
    TableEnds last = used;
    for (int32_t i = 0; i < compiler->files.count; i++) {
        const GameFile *earlier = compiler->files.items[i]->earlier;
        for (TableId table = 0; earlier && table < TABLE_COUNT; table++) {
            if (range_length(earlier->module, table) > 0) {
                used.ends[table] += range_length(earlier->module, table);
                last.ends[table] =
                    (int32_t)int_max(last.ends[table], earlier->module->after.ends[table]);
            }
        }
    }
    for (TableId table = 0; table < TABLE_COUNT; table++) {
        if (last.ends[table] - used.ends[table] > used.ends[table] + HARMLESS_GAP_ITEMS) {
            return false;
        }
    }
    EXTEND(NULL, &content->literals, last.ends[TABLE_LITERALS]);
    EXTEND(NULL, &content->program.sites, last.ends[TABLE_SITES]);
    EXTEND(&content->arena, &content->matches, last.ends[TABLE_MATCHES]);
    EXTEND(&content->arena, &content->translations.phrases, last.ends[TABLE_PHRASES]);
    return true;
}

void modules_find_earlier(Compiler *compiler) {
    const Compiler *earlier = compiler->options.earlier;
    if (!shares_modules(compiler)) {
        return;
    }
    compiler->interface = interface_hash(compiler);
    if (!earlier || earlier->interface != compiler->interface) {
        return;
    }
    for (int32_t i = 0; i < compiler->files.count; i++) {
        GameFile *file = compiler->files.items[i];
        file->earlier = game_file_find(earlier, compiler->file_paths.names.items[i]);
        file->earlier = file->earlier && fits_definitions(compiler, file) ? file->earlier : NULL;
    }
    if (!reserve_ranges(compiler)) {
        for (int32_t i = 0; i < compiler->files.count; i++) {
            compiler->files.items[i]->earlier = NULL;
        }
    }

    // There are only so many natives, so each simply keeps its number.
    const Program *program = &earlier->content->program;
    for (int32_t i = 0; i < program->natives.count; i++) {
        CONTENT_PUSH(compiler, &compiler->content->program.natives, program->natives.items[i]);
    }
}

#define COPY_RANGE(to, from, module, table)                                                   \
    for (int32_t at = (module)->before.ends[table]; at < (module)->after.ends[table]; at++) { \
        (to).items[at] = (from).items[at];                                                    \
    }

// A function's number is not in its code, so it may differ between two compiles.
static void share_functions(Compiler *compiler, const GameFile *file) {
    Program *program = &compiler->content->program;
    const Program *earlier = &compiler->options.earlier->content->program;
    int32_t site = file->module->before.ends[TABLE_SITES];
    for (int32_t i = 0; i < file->scripts.count; i++) {
        Script *script = file->scripts.items[i];
        const Script *old = file->earlier->scripts.items[i];
        Function *function = &program->functions.items[script->function];
        const char *name = function->name;
        *function = earlier->functions.items[old->function];
        function->name = name;
        script->facts = old->facts;
        script->is_compiled = true;
        for (; site < file->module->scripts.items[i].sites_end; site++) {
            program->sites.items[site] = earlier->sites.items[site];
            program->sites.items[site].function = script->function;
        }
    }
}

bool module_share(Compiler *compiler, GameFile *file) {
    Module *module = file->earlier->module;
    if (!compiler_has_room(compiler, module->state_bytes) ||
        !answers_are_same(compiler, file, false)) {
        return false;
    }
    file->module = module;
    module->holders++;
    compiler->state_bytes += module->state_bytes;

    Content *content = compiler->content;
    const Content *earlier = compiler->options.earlier->content;
    COPY_RANGE(content->literals, earlier->literals, module, TABLE_LITERALS)
    COPY_RANGE(content->matches, earlier->matches, module, TABLE_MATCHES)
    COPY_RANGE(content->translations.phrases, earlier->translations.phrases, module, TABLE_PHRASES)
    content->program.most_registers =
        (int32_t)int_max(content->program.most_registers, module->most_registers);
    share_functions(compiler, file);
    diag_add_all(compiler->diag, &module->problems);
    return true;
}

void module_release(Module *module) {
    if (module && --module->holders == 0) {
        ARRAY_FREE(&module->requests);
        ARRAY_FREE(&module->mentions);
        diag_free(&module->problems);
        diag_free(&module->lint_warnings);
        arena_free(&module->arena);
        free(module);
    }
}
