#include "script/game/save/counterparts.h"

#include "engine/containers/memory.h"
#include "script/game/save/parts.h"

typedef struct {
    Snapshot former; // Only gives names to events.
    Snapshot reader;
    CounterpartVisitor visitor;
} Pairing;

// Variables with their values, and the owner that they share.
typedef struct {
    const Variables *variables;
    Value *values;
    VariablePlace owner;
} Block;

static VariablePlace place_in(const Game *game, Block block, int32_t index) {
    VariablePlace place = block.owner;
    place.variable = &block.variables->items[index];
    place.value = &block.values[index];
    place.declared =
        game_constant(game, place.row ? place.row->cells[index] : place.variable->first);
    return place;
}

static void visit_block(Pairing *pairing, Block former, Block now) {
    for (int32_t i = 0; i < former.variables->count; i++) {
        const char *name = former.variables->items[i].is.name;
        int32_t index = find_variable(&pairing->reader, now.variables, name);
        if (index != NOT_FOUND && (!now.owner.row || now.variables->items[index].is_writable)) {
            VariablePlace before = place_in(pairing->former.game, former, i);
            VariablePlace after = place_in(pairing->reader.game, now, index);
            pairing->visitor.variable(pairing->visitor.context, &before, &after);
        }
    }
}

static Block row_block(const Game *game, const Table *table, int32_t row) {
    Value *cells = game_constant(game, table->all_rows).list->items[row].row->fields;
    return (Block){&table->fields, cells, {.table = table, .row = &table->rows.items[row]}};
}

static void visit_table(Pairing *pairing, const Table *former) {
    int32_t number = find_table(&pairing->reader, former->is.name);
    for (int32_t i = 0; number != NOT_FOUND && i < former->rows.count; i++) {
        const Table *table = &pairing->reader.content->tables.items[number];
        int32_t row = find_row(&pairing->reader, table, former->rows.items[i].is.name);
        if (row != NOT_FOUND) {
            visit_block(pairing, row_block(pairing->former.game, former, i),
                        row_block(pairing->reader.game, table, row));
        }
    }
}

static Block self_block(const Game *game, ActorId id) {
    const Event *event = game_event(game, id);
    return (Block){&event->blueprint->self, event->self, {.event = id}};
}

static Block common_block(const Game *game, ActorId id, CommonSelf *copy) {
    const Common *common = &game->content->commons.items[copy->common];
    return (Block){&common->self, copy->values, {.event = id, .common = common}};
}

static void visit_common_selves(Pairing *pairing, ActorId former_id, ActorId id) {
    const Game *former = pairing->former.game;
    const Game *game = pairing->reader.game;
    for (CommonSelf *old = game_event(former, former_id)->common_selves; old; old = old->next) {
        Block block = common_block(former, former_id, old);
        int32_t common = find_common(&pairing->reader, block.owner.common->is.name);
        for (CommonSelf *copy = game_event(game, id)->common_selves; copy; copy = copy->next) {
            if (copy->common == common) {
                visit_block(pairing, block, common_block(game, id, copy));
            }
        }
    }
}

static void visit_event(Pairing *pairing, ActorId former_id) {
    const Game *former = pairing->former.game;
    if (!world_actor(&former->world, former_id)) {
        return;
    }
    Buffer name = {0};
    Links links = snapshot_links(&pairing->former);
    links.name_of(links.context, LINK_ACTOR, former_id, &name);
    ActorId id = find_event(&pairing->reader, buffer_text(&name));
    buffer_free(&name);
    if (id != NO_ACTOR) {
        visit_block(pairing, self_block(former, former_id), self_block(pairing->reader.game, id));
        visit_common_selves(pairing, former_id, id);
        pairing->visitor.event(pairing->visitor.context, former_id, id);
    }
}

static Block globals_block(const Game *game) {
    return (Block){&game->content->globals, game->vm.globals};
}

void counterparts_visit(Game *former, Game *game, const Buffer *state, CounterpartVisitor visitor) {
    Pairing pairing = {.former = {.game = former, .content = former->content}, .visitor = visitor};
    snapshot_begin_reading(&pairing.reader, game, state, RESTORE_ALL);
    pairing.reader.spawned = game->events.spawned;

    visit_block(&pairing, globals_block(former), globals_block(game));
    for (int32_t i = 0; i < former->content->tables.count; i++) {
        visit_table(&pairing, &former->content->tables.items[i]);
    }
    visit_event(&pairing, PLAYER_ID);
    const ActorIds *lists[] = {&former->events.stand_ins, &former->events.placed,
                               &former->events.elsewhere, &former->events.spawned};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (int32_t j = 0; j < lists[i]->count; j++) {
            visit_event(&pairing, lists[i]->items[j]);
        }
    }

    Buffer why = {0};
    snapshot_end(&pairing.reader, NULL, &why);
    buffer_free(&why);
}
