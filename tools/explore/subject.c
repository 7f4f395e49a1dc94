#include "tools/explore/subject.h"

#include "script/commands/builtin.h"
#include "script/commands/runtime.h"

#include <string.h>

extern const Family picture_family;
extern const Family sound_family;
extern const Family save_family;
extern const Family window_family;

static const struct {
    Use use;
    const char *const *natives;
} users[] = {
    {USES_BUTTON, (const char *const[]){"held", "pressed", "released", "repeated", NULL}},
    {USES_MOUSE, (const char *const[]){"mouse.x", "mouse.y", NULL}},
    {USES_CLOCK, (const char *const[]){"frame", "world_frame", NULL}},
    {USES_SURROUNDINGS, (const char *const[]){"touching", "actors_in", "can_move", NULL}},
    {USES_UNFOLLOWED,
     (const char *const[]){"rebind", "fullscreen", "key_name", "key_names", "language", NULL}},
    {USES_RESTART, (const char *const[]){"restart", "load", NULL}},
};

static bool reads_unfollowed(const Native *native) {
    static const Family *const families[] = {&picture_family, &sound_family, &save_family,
                                             &window_family};
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        for (int32_t j = 0; j < families[i]->count; j++) {
            const Builtin *row = &families[i]->rows[j];
            if (row->run == native->handler && row->kind != BUILTIN_COMMAND) {
                return true;
            }
        }
    }
    return false;
}

static uint8_t uses_of(const Native *native) {
    if (native->handler == runtime_compare.handler || native->handler == runtime_is_in.handler ||
        native->handler == runtime_match_int.handler ||
        native->handler == runtime_match_text.handler) {
        return USES_ANSWER;
    }
    for (size_t i = 0; i < COUNT_OF(users); i++) {
        if (word_find(users[i].natives, native->name) != NOT_FOUND) {
            return (uint8_t)users[i].use;
        }
    }
    return reads_unfollowed(native) ? USES_UNFOLLOWED : 0;
}

Author author_of(Span span) {
    if (span.file && !file_is_built_in(span.file)) {
        return AUTHOR_GAME;
    }
    bool is_ui = span.file && strncmp(span.file->path, "<ui>", strlen("<ui>")) == 0;
    return is_ui ? AUTHOR_UI : AUTHOR_LIBRARY;
}

static void count_sharers(Subject *subject) {
    for (int32_t map = 0; map < subject->content->maps.count; map++) {
        const GameMap *game_map = &subject->content->maps.items[map];
        for (int32_t i = 0; i < game_map->events.count; i++) {
            const Variables *self = &game_map->events.items[i].blueprint->self;
            for (int32_t j = 0; j < self->count; j++) {
                uint64_t family = self_family(&self->items[j]);
                key_map_set(&subject->sharers, family,
                            key_map_get(&subject->sharers, family, 0) + 1);
            }
        }
    }
}

static void mark_callees(const Program *program, int32_t first, bool *is_called) {
    ARRAY(int32_t) pending = {0};
    ARRAY_PUSH(&pending, first);
    is_called[first] = true;
    while (pending.count > 0) {
        const Function *function = &program->functions.items[pending.items[--pending.count]];
        for (const Instruction *at = function->code; at < function->code + function->code_count;
             at++) {
            if (at->op == OP_CALL && !is_called[at->c]) {
                is_called[at->c] = true;
                ARRAY_PUSH(&pending, at->c);
            }
        }
    }
    ARRAY_FREE(&pending);
}

// A `cast` has scripts that are only there to be checked.
static void find_played(Subject *subject) {
    const Content *content = subject->content;
    const Program *program = &content->program;
    bool *is_tested = memory_new((size_t)program->functions.count, sizeof(bool));
    subject->is_played = memory_new((size_t)program->functions.count, sizeof(bool));
    for (int32_t i = 0; i < content->tests.count; i++) {
        mark_callees(program, content->tests.items[i].function, is_tested);
    }
    for (int32_t i = 0; i < program->functions.count; i++) {
        if (!is_tested[i] && program->functions.items[i].code) {
            mark_callees(program, i, subject->is_played);
        }
    }
    for (int32_t i = 0; i < program->functions.count; i++) {
        const Function *function = &program->functions.items[i];
        subject->is_played[i] &=
            author_of(function->span) == AUTHOR_GAME &&
            (i < content->commons.count || strncmp(function->name, "cast.", strlen("cast.")) != 0);
    }
    free(is_tested);
}

static void find_globals_of_menus(Subject *subject) {
    const Content *content = subject->content;
    subject->is_menus = memory_new((size_t)content->globals.count, sizeof(bool));
    for (int32_t i = 0; i < content->globals.count; i++) {
        const Variable *global = &content->globals.items[i];
        subject->is_menus[i] =
            author_of(global->is.span) == AUTHOR_UI &&
            (global->lasts == LASTS_ALWAYS || strchr(global->is.name + strlen("ui."), '.'));
    }
    for (int32_t i = 0; i < content->program.functions.count; i++) {
        const Function *function = &content->program.functions.items[i];
        for (int32_t j = 0; subject->is_played[i] && j < function->code_count; j++) {
            if (opcode_info[function->code[j].op].roles[1] == ROLE_GLOBAL) {
                subject->is_menus[function->code[j].b] = false;
            }
        }
    }
}

void subject_init(Subject *subject, const Content *content, const InputLog *opening, int32_t goal) {
    const Program *program = &content->program;
    *subject = (Subject){content, opening, goal};
    subject->authors = memory_new((size_t)program->sites.count, 1);
    for (int32_t i = 0; i < program->sites.count; i++) {
        subject->authors[i] = (uint8_t)author_of(program->sites.items[i].span);
    }
    subject->uses = memory_new((size_t)program->natives.count, 1);
    for (int32_t i = 0; i < program->natives.count; i++) {
        subject->uses[i] = uses_of(&program->natives.items[i]);
    }
    for (int32_t button = 0; button < content->buttons.names.count; button++) {
        const Binding *binding = &content->bindings.of[button];
        for (int32_t i = 0; i < binding->count; i++) {
            ButtonSet pressed = bindings_buttons_of(&content->bindings, binding->keys[i]);
            subject->presses[button] = i == 0 ? pressed : subject->presses[button] & pressed;
        }
    }
    count_sharers(subject);
    find_played(subject);
    find_globals_of_menus(subject);
}

void subject_free(Subject *subject) {
    free(subject->authors);
    free(subject->is_played);
    free(subject->is_menus);
    free(subject->uses);
    key_map_free(&subject->sharers);
}
