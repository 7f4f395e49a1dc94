#include "script/compile/compiler.h"

#include "script/content/types.h"

#include <string.h>

// Room that a game is sure to have for its scripts and the engine's own records.
enum { STATE_SPARE_BYTES = 16 * 1024 * 1024 };

Script *compiler_add_script(Compiler *compiler, ScriptKind kind, const char *name, Span span,
                            const Node *node) {
    Program *program = &compiler->content->program;
    Script *script = NEW(compiler, Script);
    *script = (Script){
        .kind = kind,
        .function = program->functions.count,
        .unit = compiler->unit,
        .node = node,
        .common = NOT_FOUND,
    };
    CONTENT_PUSH(compiler, &program->functions, (Function){.name = name, .span = span});
    COMPILER_PUSH(compiler, &compiler->scripts, script);
    return script;
}

bool compiler_count_state(Compiler *compiler, int64_t bytes, Span span) {
    int64_t limit = STATE_MAX_BYTES - STATE_SPARE_BYTES;
    if (compiler->state_bytes <= limit && compiler->state_bytes + bytes > limit) {
        diag_error(compiler->diag, span, "with this, the game's state passes its limit of 512 MiB");
    }
    compiler->state_bytes += bytes;
    return compiler->state_bytes <= limit;
}

int32_t compiler_add_literal(Compiler *compiler, Literal literal, Span span) {
    if (type_is_list(literal.type)) {
        compiler_count_state(compiler,
                             (int64_t)(sizeof(List) + (size_t)literal.size * sizeof(Value)), span);
    } else if (literal.type.kind == TYPE_TEXT) {
        size_t length = strlen(literal.text);
        if (length > TEXT_MAX_BYTES) {
            diag_error(compiler->diag, span, "this text passes the limit of 16 MiB");
        }
        compiler_count_state(compiler, (int64_t)(sizeof(Text) + length + 1), span);
    }
    CONTENT_PUSH(compiler, &compiler->content->literals, literal);
    return compiler->content->literals.count - 1;
}

int32_t compiler_text_literal(Compiler *compiler, const char *text, Span span) {
    int32_t known = name_table_find(&compiler->text_literal_names, text);
    if (known != NOT_FOUND) {
        return compiler->text_literals.items[known];
    }
    Literal literal = {TYPE(TYPE_TEXT), .text = arena_text(&compiler->content->arena, text)};
    int32_t index = compiler_add_literal(compiler, literal, span);
    name_table_add(&compiler->text_literal_names, &compiler->arena, literal.text);
    COMPILER_PUSH(compiler, &compiler->text_literals, index);
    return index;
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

void compiler_mention(Compiler *compiler, const char *owner, const char *name, Span span,
                      ReferenceKind kind) {
    if (compiler->keeps_mentions) {
        COMPILER_PUSH(compiler, &compiler->mentions, (Mention){owner, name, {span, kind}});
    }
}

static const char *keep_and_free(Compiler *compiler, Buffer *buffer) {
    const char *text = arena_text(&compiler->arena, buffer_text(buffer));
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
    span_format(span, &text);
    return keep_and_free(compiler, &text);
}
