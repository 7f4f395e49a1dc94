// The names of the databases' tables, fields and rows.
#include "tools/wolf/plan/plan.h"

const TablePlan *plan_table(const Plan *plan, WolfDb db, int32_t id) {
    return id >= 0 && id < DB_KEY_STEP ? lookup_get_number(&plan->tables_by_key, table_key(db, id))
                                       : NULL;
}

const TablePlan *plan_naming_table(const Plan *plan, const TablePlan *table) {
    enum { AS_TABLE_BEFORE = 2, TABLES_PER_DB = 10000, MOST_HOPS = 100 };
    static const WolfDb named_dbs[] = {DB_SYSTEM, DB_USER, DB_CHANGEABLE};
    for (int32_t hops = 0; hops < MOST_HOPS; hops++) {
        int32_t naming = table->source->row_naming;
        const TablePlan *next = NULL;
        if (naming == AS_TABLE_BEFORE) {
            next = plan_table(plan, table->db, table->source->id - 1);
        } else if (naming >= TABLES_PER_DB && naming < 4 * TABLES_PER_DB) {
            next = plan_table(plan, named_dbs[naming / TABLES_PER_DB - 1], naming % TABLES_PER_DB);
        }
        if (!next) {
            break;
        }
        table = next;
    }
    return table;
}

const char *plan_row_name(const Plan *plan, const TablePlan *table, int32_t row) {
    const WolfTable *naming = plan_naming_table(plan, table)->source;
    WolfRow named = wolf_row(naming, row);
    return naming->row_naming == 1 && named.texts.count > 0 ? named.texts.items[0] : named.name;
}

static const char *claim_beside(Plan *plan, const TablePlan *table, const char *ending) {
    const char *name = arena_format(plan->arena, "%s_%s", table->name, ending);
    return names_claim(&plan->names, plan->arena, name, name);
}

static void name_fields(Plan *plan, TablePlan *table) {
    static const char *const kept[] = {"id",   "index", "title", "was",  "row_name",
                                       "type", "value", "size",  "lasts"};
    Arena *arena = plan->arena;
    Names names = {0};
    names_reserve_keywords(&names, arena);
    for (size_t i = 0; i < sizeof kept / sizeof *kept; i++) {
        names_reserve(&names, arena, kept[i]);
    }
    const WolfTable *source = table->source;
    table->field_names = ARENA_NEW(arena, const char *, (size_t)source->fields.count);
    for (int32_t i = 0; i < source->fields.count; i++) {
        WolfField *field = &source->fields.items[i];
        table->field_names[i] =
            names_claim(&names, arena, field->name, arena_format(arena, "f%d", i));
        if (!field->is_absent && !lookup_get(&table->fields, field->name)) {
            lookup_put(&table->fields, arena, field->name, field);
        }
    }
}

static void name_rows(Plan *plan, TablePlan *table) {
    Arena *arena = plan->arena;
    Names names = {0};
    names_reserve_keywords(&names, arena);
    names_reserve(&names, arena, "blank");
    table->row_ids = ARENA_NEW(arena, const char *, (size_t)table->source->rows.count);
    for (int32_t i = 0; i < table->source->rows.count; i++) {
        table->row_ids[i] = names_claim(&names, arena, plan_row_name(plan, table, i),
                                        arena_format(arena, "r%d", i));
    }
}

static void add_table(Plan *plan, WolfDb db, WolfTable *source) {
    static const char *const plain_names[DB_COUNT] = {"cdb", "sdb", "udb"};
    Arena *arena = plan->arena;
    TablePlan *table = ARENA_NEW(arena, TablePlan, 1);
    *table = (TablePlan){source, db, table_key(db, source->id)};
    table->name = names_claim(&plan->names, arena, source->name,
                              arena_format(arena, "%s%d", plain_names[db], source->id));
    table->constant = claim_beside(plan, table, "table");
    table->reader = claim_beside(plan, table, "at");
    if (db == DB_CHANGEABLE) {
        table->writer = claim_beside(plan, table, "edit");
        table->changed = claim_beside(plan, table, "rows");
    }
    name_fields(plan, table);
    ARRAY_PUSH_IN(arena, &plan->tables, table);
    lookup_put_number(&plan->tables_by_key, arena, table->key, table);
    if (!lookup_get(&plan->tables_by_name[db], source->name)) {
        lookup_put(&plan->tables_by_name[db], arena, source->name, table);
    }
}

void plan_tables(Plan *plan) {
    static const WolfDb order[DB_COUNT] = {DB_USER, DB_CHANGEABLE, DB_SYSTEM};
    for (int32_t i = 0; i < DB_COUNT; i++) {
        WolfDatabase *database = &plan->project->databases[order[i]];
        for (int32_t j = 0; j < database->tables.count; j++) {
            add_table(plan, order[i], &database->tables.items[j]);
        }
    }
    for (int32_t i = 0; i < plan->tables.count; i++) {
        name_rows(plan, plan->tables.items[i]);
    }
}
