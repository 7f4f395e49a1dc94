// The order of the compiler's steps. Each goes on after a mistake, so that one run finds them all.
#include "script/compile/compile.h"

#include "script/compile/check/checker.h"
#include "script/compile/computed_names.h"
#include "script/compile/emit/code.h"
#include "script/compile/lint/lint.h"
#include "script/compile/read/declarations.h"
#include "script/compile/read/formulas.h"
#include "script/compile/read/read.h"
#include "script/compile/symbols.h"
#include "script/compile/translate/catalogs.h"
#include "script/source/yaml.h"

#include <string.h>

static void read_game_start(Compiler *compiler) {
    const Node *start = compiler->settings[SETTING_START].value;
    const Section *maps = &compiler->sections[SECTION_MAPS];
    compiler->unit = compiler->units.items[0];
    compiler->content->settings.start = read_start(compiler, start);
    if (!start && maps->items.count > 0) {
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
    read_catalogs(compiler);
    read_values(compiler);
    read_commons(compiler);
    read_extensions(compiler);
    read_templates(compiler);
    read_player(compiler);
    read_maps(compiler);
    check_hit_tags(compiler);
    read_game_start(compiler);
    read_tests(compiler);
    compiler->content->outsider =
        stand_in_blueprint(compiler, (Definition){.name = "outside"}, &page);
}

// Returns whether they were free of mistakes. Checking a script can add more, for its live texts.
static bool compile_scripts(Compiler *compiler, int32_t first, int32_t errors_before) {
    for (int32_t i = first; i < compiler->scripts.count; i++) {
        check_script(compiler, compiler->scripts.items[i]);
    }
    check_common_uses(compiler);
    check_waits(compiler, first);
    if (compiler->diag->error_count == errors_before) {
        emit_functions(compiler, first);
    }
    return compiler->diag->error_count == errors_before;
}

Compiler *compile_game(Files *files, CompileOptions options, Diagnostics *diag) {
    Compiler *compiler = memory_new(1, sizeof(Compiler));
    Content *content = memory_new(1, sizeof(Content));
    int32_t errors_before = diag->error_count;
    content->program.has_traces = options.for_debugging;
    *compiler = (Compiler){
        .content = content,
        .diag = diag,
        .decoders = options.decoders,
        .keeps_mentions = options.keeps_mentions,
        .reader = {diag, &content->arena, files, find_constant_node, compiler, find_in_current_unit,
                   note_not_color, formula_text},
    };
    if (read_sources(compiler)) {
        read_definitions(compiler);
        compiler->is_watched = ARENA_NEW(&compiler->arena, bool, (size_t)content->globals.count);
        compiler->is_sound = compile_scripts(compiler, 0, errors_before);
        gather_conditions(compiler);
    }
    if (compiler->is_sound) {
        resolve_computed_names(compiler);
    }
    if (compiler->is_sound && options.lints) {
        lint_game(compiler);
    }
    compiler->reader.files = NULL;
    diag_sort(diag);
    return compiler;
}

const Content *compiled_content(const Compiler *compiler) {
    return compiler->is_sound ? compiler->content : NULL;
}

void compiler_free(Compiler *compiler) {
    if (compiler) {
        content_free(compiler->content);
        arena_free(&compiler->arena);
        arena_free(&compiler->syntax);
        buffer_free(&compiler->scratch);
        free(compiler);
    }
}

size_t compiler_bytes(const Compiler *compiler) {
    const Content *content = compiler->content;
    return compiler->arena.held_bytes + content->arena.held_bytes + content->art.arena.held_bytes +
           content->sounds.arena.held_bytes +
           (size_t)content->program.sites.capacity * sizeof(Site);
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
    if (compile_scripts(compiler, first, errors_before)) {
        *query = (Query){first, content->program.functions.items[first].result, !script->changes};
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
    compiler->diag = diag;
    compiler->reader.diag = diag;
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
