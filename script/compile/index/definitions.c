// The index's entries for what a game defines outside its scripts.
#include "script/compile/index/record.h"

#include "script/compile/symbols.h"

static void define(Compiler *compiler, NameKind kind, const char *owner, const Definition *is,
                   Type type) {
    Mention *made = mention(compiler, kind, owner, is->name, is->span, MENTION_DEFINITION);
    if (made) {
        made->title = is->title;
        made->type = type;
    }
}

static void define_all(Compiler *compiler, NameKind kind, const char *owner,
                       const Variables *variables) {
    for (int32_t i = 0; i < variables->count; i++) {
        define(compiler, kind, owner, &variables->items[i].is, variables->items[i].type);
    }
}

static void define_sections(Compiler *compiler) {
    const Content *content = compiler->content;
    for (SectionId id = SECTION_CONSTANTS; id < SECTION_COUNT; id++) {
        for (int32_t i = 0; i < compiler->sections[id].items.count; i++) {
            const Written *written = &compiler->sections[id].items.items[i];
            const Node *title = node_get(written->node, id == SECTION_CAST ? "name" : "title");
            Definition is = {written->name,
                             title && title->kind == NODE_SCALAR ? title->text : NULL,
                             .span = written->key->span};
            Type type = id == SECTION_COMMONS ? content->commons.items[i].result
                        : id == SECTION_CONSTANTS
                            ? content->literals.items[compiler->constants[i].literal].type
                            : TYPE(TYPE_VOID);
            define(compiler, (NameKind)id, NULL, &is, type);
        }
    }
}

static void define_events(Compiler *compiler) {
    const Content *content = compiler->content;
    for (int32_t i = 0; i < compiler->blueprints.count; i++) {
        const Blueprint *blueprint = compiler->blueprints.items[i];
        int32_t inherited = blueprint->template ? blueprint->template->self.count : 0;
        for (int32_t j = inherited; j < blueprint->self.count; j++) {
            const Variable *variable = &blueprint->self.items[j];
            define(compiler, NAME_SELF, variable->owner, &variable->is, variable->type);
        }
    }
    for (int32_t i = 0; i < content->maps.count; i++) {
        const GameMap *map = &content->maps.items[i];
        for (int32_t j = 0; j < map->events.count; j++) {
            const Placement *event = &map->events.items[j];
            Definition is = {event->name, event->blueprint->is.title, .span = event->span};
            if (!event->is_tile) {
                define(compiler, NAME_EVENT, map->is.name, &is, TYPE(TYPE_VOID));
            }
        }
    }
}

void mention_definitions(Compiler *compiler) {
    const Content *content = compiler->content;
    if (!compiler->options.keeps_index) {
        return;
    }
    define_all(compiler, NAME_VARIABLE, NULL, &content->globals);
    define_sections(compiler);
    for (int32_t i = 0; i < content->commons.count; i++) {
        const Common *common = &content->commons.items[i];
        define_all(compiler, NAME_PARAMETER, common->is.name, &common->parameters);
        for (int32_t j = 0; j < common->self.count; j++) {
            const Variable *variable = &common->self.items[j];
            define(compiler, NAME_COMMON_SELF, variable->owner, &variable->is, variable->type);
        }
    }
    for (int32_t i = 0; i < content->signals.count; i++) {
        const Signal *signal = &content->signals.items[i];
        define_all(compiler, NAME_PARAMETER, signal->is.name, &signal->parameters);
    }
    for (int32_t i = 0; i < content->records.count; i++) {
        const RecordType *record = &content->records.items[i];
        define_all(compiler, NAME_FIELD, record->is.name, &record->fields);
    }
    for (int32_t i = 0; i < content->tables.count; i++) {
        const Table *table = &content->tables.items[i];
        define_all(compiler, NAME_FIELD, table->is.name, &table->fields);
        for (int32_t j = 0; j < table->rows.count; j++) {
            const Definition *is = &table->rows.items[j].is;
            if (is_spelt_as_name(is->name)) {
                define(compiler, NAME_ROW, table->is.name, is, TYPE(TYPE_VOID));
            }
        }
    }
    define_events(compiler);
}
