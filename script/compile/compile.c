// The order of the compiler's steps. Each goes on after a mistake, so that one run finds them all.
#include "script/compile/compile.h"

#include "script/commands/tween.h"
#include "script/compile/computed_names.h"
#include "script/compile/index/record.h"
#include "script/compile/lint/lint.h"
#include "script/compile/module.h"
#include "script/compile/read/declarations.h"
#include "script/compile/read/formulas.h"
#include "script/compile/read/page_scripts.h"
#include "script/compile/read/parsed_files.h"
#include "script/compile/read/read.h"
#include "script/compile/scripts.h"
#include "script/compile/symbols.h"
#include "script/compile/translate/catalogs.h"
#include "script/source/yaml.h"

#include <string.h>

static void read_game_start(Compiler *compiler) {
    const Node *start = compiler->settings[SETTING_START].value;
    const Section *maps = &compiler->sections[SECTION_MAPS];
    compiler->unit = compiler->units.items[0];
    compiler->content->settings.start = read_start(compiler, start);
    if (!start && maps->items.count > 0 && !doubts_cover(compiler->doubts, "start")) {
        diag_warning(compiler->diag, "no-start", maps->items.items[0].key->span,
                     "the game has no `start`, so it begins on no map");
        diag_note(compiler->diag, "add `start: {map: %s, at: [0, 0]}` to game.yaml",
                  maps->items.items[0].name);
    }
}

static void read_definitions(Compiler *compiler) {
    Page *page = NULL;
    order_extensions(compiler);
    name_values(compiler);
    replace_assets(compiler);
    read_settings(compiler);
    read_assets(compiler);
    list_numerics(compiler->content);
    read_catalogs(compiler);
    read_values(compiler);
    read_commons(compiler);
    read_signals(compiler);
    read_extensions(compiler);
    read_templates(compiler);
    read_player(compiler);
    read_maps(compiler);
    check_hit_tags(compiler);
    read_game_start(compiler);
    read_cast(compiler);
    read_tests(compiler);
    compiler->content->outsider =
        stand_in_blueprint(compiler, (Definition){.name = "outside"}, &page);
}

static void compile_parsed_game(Compiler *compiler, int32_t errors_before) {
    read_definitions(compiler);
    check_common_uses(compiler);
    compiler->definitions_are_sound = compiler->diag->error_count == errors_before;
    compiler->is_watched =
        ARENA_NEW(&compiler->arena, bool, (size_t)compiler->content->globals.count);
    if (compiler->options.cursor_path) {
        check_script_at_cursor(compiler);
        return;
    }
    mention_definitions(compiler);
    if (compiler->definitions_are_sound && compiler->options.lints) {
        compiler->lint = lint_new(compiler);
    }
    compile_game_scripts(compiler);
    gather_conditions(compiler);
    compiler->is_sound = compiler->diag->error_count == errors_before;
    if (compiler->is_sound) {
        resolve_computed_names(compiler);
    }
    if (compiler->is_sound && compiler->lint) {
        lint_game(compiler->lint);
    }
    lint_free(compiler->lint);
    compiler->lint = NULL;
}

Compiler *compile_game(Files *files, CompileOptions options, Diagnostics *diag) {
    Compiler *compiler = memory_new(1, sizeof(Compiler));
    Content *content = memory_new(1, sizeof(Content));
    int32_t errors_before = diag->error_count;
    content->program.has_traces = options.for_debugging;
    content->program.has_probes = options.for_exploring;
    *compiler = (Compiler){
        .content = content,
        .options = options,
        .game_diag = diag,
        .reader = {diag, &content->arena, files, find_constant_node, compiler, find_in_current_unit,
                   note_not_color, formula_text, mention_for_reader},
    };
    compiler_set_target(compiler, compiler_game_target(compiler));
    if (read_sources(compiler)) {
        compile_parsed_game(compiler, errors_before);
    }
    arena_free(&compiler->trees);
    compiler->reader.files = NULL;
    compiler->options.earlier = NULL;
    diag->doubts = NULL;
    diag_sort(diag);
    return compiler;
}

const Content *compiled_content(const Compiler *compiler) {
    return compiler->is_sound ? compiler->content : NULL;
}

CompileWork compiler_work(const Compiler *compiler) {
    return compiler->work;
}

void compiler_free(Compiler *compiler) {
    if (!compiler) {
        return;
    }
    for (int32_t i = 0; i < compiler->files.count; i++) {
        module_release(compiler->files.items[i]->module);
        parsed_file_release(compiler->files.items[i]->parsed);
    }
    module_release(compiler->loose.module);
    content_free(compiler->content);
    arena_free(&compiler->arena);
    arena_free(&compiler->trees);
    arena_free(&compiler->syntax);
    arena_free(&compiler->text_index);
    buffer_free(&compiler->scratch);
    ARRAY_FREE(&compiler->mentions);
    ARRAY_FREE(&compiler->all_mentions);
    free(compiler);
}

size_t compiler_bytes(const Compiler *compiler, const Compiler *other) {
    const Content *content = compiler->content;
    size_t bytes = compiler->arena.held_bytes + content->arena.held_bytes +
                   content->art.arena.held_bytes + content->sounds.arena.held_bytes +
                   (size_t)content->program.sites.count * sizeof(Site) +
                   (size_t)content->literals.count * sizeof(Literal);
    for (int32_t i = 0; i < compiler->files.count; i++) {
        const GameFile *file = compiler->files.items[i];
        const GameFile *twin = game_file_find(other, compiler->file_paths.names.items[i]);
        if (!twin || twin->parsed != file->parsed) {
            bytes += file->parsed->arena.held_bytes;
        }
        if (file->module && (!twin || twin->module != file->module)) {
            bytes += file->module->arena.held_bytes;
        }
    }
    return bytes;
}

static void set_scope(const Compiler *compiler, Script *script, const QueryScope *scope) {
    script->event_self = scope->blueprint ? &scope->blueprint->self : NULL;
    script->wanted = scope->wanted;
    if (scope->site) {
        const Script *host = compiler->scripts.items[scope->site->function];
        script->unit = host->unit;
        script->event_self = host->event_self;
        script->common = host->common;
        script->host_site = arena_copy(&compiler->content->arena, scope->site, 1, sizeof(Site));
    }
}

static bool compile_query(Compiler *compiler, ScriptKind kind, const Node *node,
                          const QueryScope *scope, int32_t errors_before, Query *query) {
    Content *content = compiler->content;
    int32_t first = compiler->scripts.count;
    int32_t literal_count = content->literals.count;
    compiler->unit = compiler->units.items[0];
    Script *script = compiler_add_script(compiler, kind, node->span.file->path, node->span, node);
    if (scope) {
        set_scope(compiler, script, scope);
    }
    compile_loose_scripts(compiler);
    if (compiler->diag->error_count == errors_before) {
        Type type = content->program.functions.items[first].result;
        *query = (Query){first, type, !script->facts->changes};
        return true;
    }

    // Games make a value of every literal, and call every live text, so none may be left half made.
    for (int32_t i = literal_count; i < content->literals.count; i++) {
        if (!type_is(content->literals.items[i].type, TYPE_TEXT)) {
            content->literals.items[i] = (Literal){TYPE(TYPE_INT)};
        }
    }
    for (int32_t i = 0; i < content->live_functions.count; i++) {
        int32_t *function = &content->live_functions.items[i];
        *function = *function >= first ? NO_FUNCTION : *function;
    }
    return false;
}

static const SourceFile *open_query(Compiler *compiler, const char *origin, const char *text,
                                    Diagnostics *diag) {
    compiler->game_diag = diag;
    compiler_set_target(compiler, compiler_game_target(compiler));
    return source_file_new(&compiler->content->arena, origin, text, strlen(text));
}

bool compile_expression_query(Compiler *compiler, const char *origin, const char *text,
                              const QueryScope *scope, Diagnostics *diag, Query *query) {
    const SourceFile *file = open_query(compiler, origin, text, diag);
    Node *node = NEW(compiler, Node);
    *node = (Node){.kind = NODE_SCALAR,
                   .count = (int32_t)file->length,
                   .span = {file, 0, file->length},
                   .text = file->text};
    return compile_query(compiler, SCRIPT_EXPRESSION, node, scope, diag->error_count, query);
}

bool compile_command_query(Compiler *compiler, const char *origin, const char *text,
                           const QueryScope *scope, Diagnostics *diag, Query *query) {
    int32_t errors_before = diag->error_count;
    const Node **item = NEW(compiler, const Node *);
    *item = yaml_read(open_query(compiler, origin, text, diag), &compiler->arena, diag);
    if (!*item) {
        return false;
    }
    Node *list = NEW(compiler, Node);
    *list = (*item)->kind == NODE_LIST
                ? **item
                : (Node){.kind = NODE_LIST, .count = 1, .span = (*item)->span, .items = item};
    return compile_query(compiler, SCRIPT_COMMANDS, list, scope, errors_before, query);
}
