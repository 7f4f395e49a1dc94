#include "tools/describe/rows.h"

#include "script/commands/message.h"

static void add_shape(Shapes *shapes, const Shape *shape) {
    for (int32_t i = 0; i < shapes->count; i++) {
        if (shapes->items[i] == shape) {
            return;
        }
    }
    ARRAY_PUSH(shapes, shape);
    for (int32_t i = 0; i < shape->count; i++) {
        if (shape->keys[i].shape) {
            add_shape(shapes, shape->keys[i].shape);
        }
    }
}

Shapes all_shapes(void) {
    Shapes shapes = {0};
    add_shape(&shapes, &game_file_shape);
    add_shape(&shapes, &declaration_shape);
    return shapes;
}

const Builtin *command_as_written(const Builtin *row) {
    bool is_choice = row->parameter_count > 0 && row->parameters[0].form == IS_OPTIONS;
    return is_choice ? &choice_open_row : row;
}

Builtins all_commands(void) {
    Builtins commands = {0};
    for (int32_t i = 0; family_at(i); i++) {
        const Family *family = family_at(i);
        for (int32_t j = 0; j < family->count; j++) {
            if (family->rows[j].kind == BUILTIN_COMMAND) {
                ARRAY_PUSH(&commands, command_as_written(&family->rows[j]));
            }
        }
    }
    return commands;
}

bool key_has_range(const Key *key) {
    return key->low != 0 || key->high != 0;
}

bool parameter_is_field(const Parameter *parameter) {
    return parameter->form != IS_NOTHING && parameter->doc;
}

bool command_can_be_bare(const Builtin *command) {
    for (int32_t i = 0; i < command->parameter_count; i++) {
        const Parameter *parameter = &command->parameters[i];
        if (parameter_is_field(parameter) && !parameter->fallback) {
            return false;
        }
    }
    return true;
}
