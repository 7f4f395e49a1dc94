#include "script/compile/compiler.h"

#include "script/compile/module.h"
#include "script/compile/read/parsed_files.h"
#include "script/content/types.h"

#include <string.h>

// Room that a game is sure to have for its scripts and the engine's own records.
enum { STATE_SPARE_BYTES = 16 * 1024 * 1024 };

Target compiler_set_target(Compiler *compiler, Target target) {
    Target former = compiler->target;
    compiler->target = target;
    compiler->diag = compiler->reader.diag = target.diag;
    return former;
}

Target compiler_game_target(const Compiler *compiler) {
    return (Target){compiler->game_diag, &compiler->content->arena};
}

// A script that another adds, as for a live text, may be shared by several files.
static GameFile *file_for_script(Compiler *compiler, Span span) {
    GameFile *file = span.file ? game_file_find(compiler, span.file->path) : NULL;
    return file && file->parsed->source == span.file && !compiler->script ? file : &compiler->loose;
}

Script *compiler_add_script(Compiler *compiler, ScriptKind kind, const char *name, Span span,
                            const Node *node) {
    Program *program = &compiler->content->program;
    Script *script = NEW(compiler, Script);
    *script = (Script){
        .kind = kind,
        .function = program->functions.count,
        .file = file_for_script(compiler, span),
        .unit = compiler->unit,
        .node = node,
        .common = NOT_FOUND,
    };
    CONTENT_PUSH(compiler, &program->functions, (Function){.name = name, .span = span});
    COMPILER_PUSH(compiler, &compiler->scripts, script);
    COMPILER_PUSH(compiler, &script->file->scripts, script);
    return script;
}

bool compiler_has_room(const Compiler *compiler, int64_t state_bytes) {
    return compiler->state_bytes + state_bytes <= STATE_MAX_BYTES - STATE_SPARE_BYTES;
}

bool compiler_count_state(Compiler *compiler, int64_t bytes, Span span) {
    if (compiler_has_room(compiler, 0) && !compiler_has_room(compiler, bytes)) {
        diag_error(compiler->diag, "state-too-large", span,
                   "with this, the game's state passes its limit of 512 MiB");
    }
    compiler->state_bytes += bytes;
    return compiler_has_room(compiler, 0);
}

int32_t compiler_add_literal(Compiler *compiler, Literal literal, Span span) {
    if (type_is_list(literal.type)) {
        compiler_count_state(compiler,
                             (int64_t)(sizeof(List) + (size_t)literal.size * sizeof(Value)), span);
    } else if (literal.type.kind == TYPE_TEXT) {
        size_t length = strlen(literal.text);
        if (length > TEXT_MAX_BYTES) {
            diag_error(compiler->diag, "text-too-long", span,
                       "this text passes the limit of 16 MiB");
        }
        compiler_count_state(compiler, (int64_t)(sizeof(Text) + length + 1), span);
    }
    ARRAY_PUSH(&compiler->content->literals, literal);
    return compiler->content->literals.count - 1;
}

int32_t compiler_text_literal(Compiler *compiler, const char *text, Span span) {
    int32_t known = name_table_find(&compiler->text_literal_names, text);
    if (known != NOT_FOUND) {
        return compiler->text_literals.items[known];
    }
    Literal literal = {TYPE(TYPE_TEXT), .text = arena_text(compiler->target.kept, text)};
    int32_t index = compiler_add_literal(compiler, literal, span);
    if (!compiler->target.is_dry) {
        name_table_add(&compiler->text_literal_names, &compiler->text_index, literal.text);
        ARRAY_PUSH_IN(&compiler->text_index, &compiler->text_literals, index);
    }
    return index;
}

void compiler_forget_texts(Compiler *compiler) {
    arena_reuse(&compiler->text_index);
    compiler->text_literal_names = (NameTable){0};
    memset(&compiler->text_literals, 0, sizeof compiler->text_literals);
}

int32_t compiler_native(Compiler *compiler, Native native) {
    Program *program = &compiler->content->program;
    for (int32_t i = 0; i < program->natives.count; i++) {
        const Native *known = &program->natives.items[i];
        if (known->handler == native.handler && known->name == native.name &&
            known->argument_count == native.argument_count) {
            return i;
        }
    }
    CONTENT_PUSH(compiler, &program->natives, native);
    return program->natives.count - 1;
}

static const char *keep_and_free(Compiler *compiler, Buffer *buffer) {
    const char *text = arena_text(&compiler->trees, buffer_text(buffer));
    buffer_free(buffer);
    return text;
}

const char *type_text(Compiler *compiler, Type type) {
    Buffer text = {0};
    type_format(compiler->content, type, &text);
    return keep_and_free(compiler, &text);
}

const char *place_text(Compiler *compiler, Span span) {
    Buffer text = {0};
    module_depend_on_file(compiler, span.file);
    span_format(span, &text);
    return keep_and_free(compiler, &text);
}
