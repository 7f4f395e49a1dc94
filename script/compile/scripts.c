#include "script/compile/scripts.h"

#include "script/compile/check/checker.h"
#include "script/compile/computed_names.h"
#include "script/compile/emit/code.h"
#include "script/compile/lint/lint.h"
#include "script/compile/module.h"
#include "script/compile/read/declarations.h"
#include "script/compile/read/parsed_files.h"

#include <string.h>

// A chain of small commons is inlined from its far end, but only this far.
enum { INLINE_MAX_DEPTH = 8 };

void drop_trees(Compiler *compiler) {
    arena_reuse(&compiler->trees);
}

static const Script *check_dry(Compiler *compiler, int32_t function, bool *is_sound) {
    Content *content = compiler->content;
    int32_t literal_count = content->literals.count;
    int32_t match_count = content->matches.count;
    int64_t state_bytes = compiler->state_bytes;
    Diagnostics unheard = diag_deaf();
    Target outer = compiler_set_target(
        compiler, (Target){.diag = &unheard, .kept = &compiler->trees, .is_dry = true});
    const Script *script = check_script(compiler, compiler->scripts.items[function]);
    compiler->common_uses.count = 0;
    compiler->script = NULL;
    compiler_set_target(compiler, outer);
    content->literals.count = literal_count;
    content->matches.count = match_count;
    compiler->state_bytes = state_bytes;
    *is_sound = unheard.error_count == 0;
    return script;
}

const Script *script_with_tree(Compiler *compiler, int32_t function) {
    return check_dry(compiler, function, &(bool){false});
}

// What is still needed of a checked script once its tree is gone.
static Facts *gather_facts(Compiler *compiler, const Script *script, bool is_sound, Arena *arena) {
    Facts *facts = ARENA_NEW(arena, Facts, 1);
    *facts = (Facts){.reads = script->reads, .waits = script->waits, .changes = script->changes};
    int32_t *callees = ARENA_NEW(arena, int32_t, (size_t)script->calls.count);
    for (int32_t i = 0; i < script->calls.count; i++) {
        callees[facts->callee_count++] = script->calls.items[i].callee;
    }
    facts->callees = callees;
    if (is_sound && compiler->lint) {
        facts->summary = summarize_script(compiler->lint, script, arena);
    }
    return facts;
}

// A script's code and its warnings depend on what the commons that it calls can do, so those are
// all looked at first.
static void survey_commons(Compiler *compiler) {
    for (int32_t i = 0; i < compiler->content->commons.count; i++) {
        Script *script = compiler->scripts.items[i];
        if (!script->facts) {
            bool is_sound = false;
            const Script *checked = check_dry(compiler, i, &is_sound);
            script->facts = gather_facts(compiler, checked, is_sound, &compiler->arena);
            drop_trees(compiler);
        }
    }
    spread_waits(compiler);
    if (compiler->lint) {
        spread_effects(compiler->lint, compiler->content->commons.count);
    }
}

static void lint_into_module(Compiler *compiler, const Script *script) {
    Diagnostics warnings = diag_branch(compiler->game_diag);
    lint_script(compiler->lint, script, &warnings);
    diag_add_all(&compiler->target.module->lint_warnings, &warnings);
    diag_free(&warnings);
}

static void compile_script(Compiler *compiler, Script *written, int depth);

// Only a common that cannot wait can be inlined.
static void compile_callees(Compiler *compiler, const Facts *facts, int depth) {
    const Program *program = &compiler->content->program;
    for (int32_t i = 0; depth < INLINE_MAX_DEPTH && i < facts->callee_count; i++) {
        int32_t callee = facts->callees[i];
        if (callee != NOT_FOUND && !program->functions.items[callee].can_wait) {
            compile_script(compiler, compiler->scripts.items[callee], depth + 1);
        }
    }
}

static void compile_script(Compiler *compiler, Script *written, int depth) {
    if (written->is_compiled) {
        return;
    }
    written->is_compiled = true;
    if (!written->file->module) {
        module_begin(compiler, written->file);
    }
    Module *module = written->file->module;
    Diagnostics problems = diag_branch(compiler->game_diag);
    Target outer = compiler_set_target(compiler, (Target){&problems, &module->arena, module});

    const Script *script = check_script(compiler, written);
    check_common_uses(compiler);
    check_waits(compiler, script);
    bool is_sound = module->has_code && problems.error_count == 0;
    Facts *facts = gather_facts(compiler, script, is_sound, &module->arena);
    written->facts = facts;
    Code code = {0};
    if (is_sound) {
        facts->names = find_computed_names(compiler, script, &module->arena);
        if (compiler->lint) {
            lint_into_module(compiler, script);
        }
        code = emit_script(compiler, script);
    }
    drop_trees(compiler);
    if (is_sound && compiler->inlinable) {
        compile_callees(compiler, facts, depth);
    }
    if (is_sound) {
        finish_function(compiler, written, code);
    }

    compiler->script = NULL;
    compiler_set_target(compiler, outer);
    module_add_script(compiler, module, written);
    diag_add_all(compiler->game_diag, &problems);
    if (module->is_shareable) {
        diag_add_all(&module->problems, &problems);
    }
    diag_free(&problems);
}

// Checking a script can add more, for its live texts.
static void compile_scripts_of(Compiler *compiler, const GameFile *file) {
    for (int32_t i = 0; i < file->scripts.count; i++) {
        compile_script(compiler, file->scripts.items[i], 0);
    }
}

void compile_loose_scripts(Compiler *compiler) {
    compiler_forget_texts(compiler);
    compile_scripts_of(compiler, &compiler->loose);
    compiler->loose.scripts.count = 0;
}

static void compile_file(Compiler *compiler, GameFile *file) {
    if (file->earlier && module_share(compiler, file)) {
        return;
    }
    compiler->work.files_compiled++;
    compiler_forget_texts(compiler);
    compile_scripts_of(compiler, file);
    module_end(compiler, file->module);
}

void compile_game_scripts(Compiler *compiler) {
    modules_find_earlier(compiler);
    for (int32_t i = 0; i < compiler->files.count; i++) {
        const GameFile *file = compiler->files.items[i];
        for (int32_t j = 0; file->earlier && j < file->scripts.count; j++) {
            file->scripts.items[j]->facts = file->earlier->scripts.items[j]->facts;
        }
    }
    survey_commons(compiler);
    if (!compiler->options.for_debugging) {
        compiler->inlinable =
            memory_new((size_t)compiler->content->commons.count + 1, sizeof(Code));
    }

    // Libraries come first: the game may name a tag that only a library's script has asked for.
    for (int is_games = 0; is_games <= 1; is_games++) {
        for (int32_t i = 0; i < compiler->files.count; i++) {
            GameFile *file = compiler->files.items[i];
            if (file->scripts.count > 0 &&
                (file->scripts.items[0]->unit == compiler->units.items[0]) == is_games) {
                compile_file(compiler, file);
            }
        }
    }
    compile_loose_scripts(compiler);
    forget_inlinable_code(compiler);
    for (int32_t i = 0; i < compiler->files.count; i++) {
        compiler->files.items[i]->earlier = NULL;
    }
}

void check_script_at_cursor(Compiler *compiler) {
    const GameFile *file = game_file_find(compiler, compiler->options.cursor_path);
    const SourceFile *source = file ? file->parsed->source : NULL;
    const char *cursor = source ? strstr(source->text, CURSOR_WORD) : NULL;
    for (int32_t i = 0; cursor && i < compiler->scripts.count; i++) {
        const Script *script = compiler->scripts.items[i];
        Span span = script->node ? script->node->span : (Span){0};
        const char *start = source->text + (span.file == source ? span.offset : 0);
        if (span.file == source &&
            (script->made_from || (start <= cursor && cursor < start + span.length))) {
            check_script(compiler, script);
            compiler->script = NULL;
        }
    }
}
