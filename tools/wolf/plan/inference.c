// A lone file's commands use databases that it does not hold. Each command gives the names and the
// numbers of what it uses, though beside a name the number may be out of date; so each name takes
// the number that most of its uses give.
#include "engine/text/tr.h"
#include "tools/wolf/plan/plan.h"

#include <string.h>

typedef enum { PART_TABLE, PART_ROW, PART_FIELD } Part;

enum { FIRST_SPARE_NUMBER = 100, MOST_NUMBERS = 900 };

typedef struct {
    WolfDb db;
    int32_t table; // For a row or a field.
    const char *name;
    int32_t number;
    int32_t count;
    int32_t order;
    bool is_text;
} Vote;

typedef struct {
    Part part;
    Lookup votes;
} Poll;

static WolfTable *find_table(const Plan *plan, WolfDb db, const char *name, int32_t id) {
    const WolfDatabase *database = &plan->project->databases[db];
    for (int32_t i = 0; i < database->tables.count; i++) {
        WolfTable *table = &database->tables.items[i];
        if (name ? strcmp(table->name, name) == 0 : table->id == id) {
            return table;
        }
    }
    return NULL;
}

// NULL if the part goes by number.
static const char *name_in(const WolfCommand *command, Part part) {
    return wolf_bit(wolf_int(command->arguments, 3), 16 + (int)part)
               ? wolf_text(command->texts, 1 + (int32_t)part)
               : NULL;
}

static bool carries_text(const WolfCommand *command) {
    enum { INDIRECT_OR_LITERAL = 3 };
    return (wolf_int(command->arguments, 3) & INDIRECT_OR_LITERAL) != 0 ||
           address_is_string(wolf_int(command->arguments, 4));
}

static void cast_vote(Plan *plan, const WolfCommon *common, const WolfCommand *command,
                      void *context) {
    (void)common;
    Poll *poll = context;
    WolfInts arguments = command->arguments;
    int32_t db = wolf_bits(wolf_int(arguments, 3), 8, 4);
    if (command->id != WOLF_DATABASE || db >= DB_COUNT || plan->project->databases[db].is_present) {
        return;
    }
    const char *name = name_in(command, poll->part);
    Vote vote = {(WolfDb)db, 0, name ? name : "", wolf_int(arguments, (int32_t)poll->part)};
    bool has_number = vote.number >= 0 && vote.number < FIRST_SPARE_NUMBER;
    if (name ? !*name || has_substitution(name) : !has_number || poll->part == PART_ROW) {
        return;
    }
    if (poll->part != PART_TABLE) {
        const WolfTable *table =
            find_table(plan, vote.db, name_in(command, PART_TABLE), wolf_int(arguments, 0));
        bool is_cell = wolf_int(arguments, 1) >= 0 && wolf_int(arguments, 2) >= 0;
        if (!table || (!name && !is_cell)) {
            return;
        }
        vote.table = table->id;
        vote.is_text = is_cell && carries_text(command);
    }
    const char *key =
        arena_format(plan->arena, "%d %d %d %s", db, vote.table, vote.number, vote.name);
    Vote *cast = lookup_get(&poll->votes, key);
    if (!cast) {
        vote.order = poll->votes.values.count;
        cast = arena_copy(plan->arena, &vote, 1, sizeof vote);
        lookup_put(&poll->votes, plan->arena, key, cast);
    }
    cast->count++;
    cast->is_text |= vote.is_text;
}

// Names come first, as a number alone is content with whatever has it.
static int compare_votes(const void *a, const void *b) {
    const Vote *first = *(void *const *)a;
    const Vote *second = *(void *const *)b;
    if (!*first->name != !*second->name) {
        return *first->name ? -1 : 1;
    }
    return first->count != second->count ? second->count - first->count
                                         : first->order - second->order;
}

static void seat_table(Plan *plan, const Vote *vote) {
    if (find_table(plan, vote->db, *vote->name ? vote->name : NULL, vote->number)) {
        return;
    }
    int32_t id =
        vote->number >= 0 && vote->number < FIRST_SPARE_NUMBER ? vote->number : FIRST_SPARE_NUMBER;
    while (find_table(plan, vote->db, NULL, id)) {
        id = (int32_t)int_max(id + 1, FIRST_SPARE_NUMBER);
    }
    if (id < MOST_NUMBERS) {
        ARRAY_PUSH_IN(
            plan->arena, &plan->project->databases[vote->db].tables,
            (WolfTable){
                id, vote->name,
                tr("The source did not hold this table, so it has only what commands name.")});
    }
}

static void seat_field(Plan *plan, WolfTable *table, const Vote *vote) {
    int32_t place = vote->number;
    bool is_free =
        place >= 0 && place < FIRST_SPARE_NUMBER &&
        (!*vote->name || place >= table->fields.count || table->fields.items[place].is_absent);
    place = is_free ? place : (int32_t)int_max(table->fields.count, FIRST_SPARE_NUMBER);
    for (int32_t i = 0; *vote->name && i < table->fields.count; i++) {
        place = strcmp(table->fields.items[i].name, vote->name) == 0 ? i : place;
    }
    if (place >= MOST_NUMBERS) {
        return;
    }
    while (table->fields.count <= place) {
        ARRAY_PUSH_IN(plan->arena, &table->fields, (WolfField){"", .is_absent = true, .slot = -1});
    }
    WolfField *field = &table->fields.items[place];
    field->name = *vote->name ? vote->name : field->name;
    field->is_absent = false;
    field->is_text |= vote->is_text; // A text can hold a number, but not the other way round.
}

static void seat_row(Plan *plan, WolfTable *table, const Vote *vote) {
    for (int32_t i = 0; i < table->rows.count; i++) {
        if (strcmp(table->rows.items[i].name, vote->name) == 0) {
            return;
        }
    }
    bool is_free =
        vote->number >= 0 && vote->number < MOST_NUMBERS && !*wolf_row(table, vote->number).name;
    int32_t place = is_free ? vote->number : table->rows.count;
    while (table->rows.count <= place) {
        ARRAY_PUSH_IN(plan->arena, &table->rows, (WolfRow){""});
    }
    table->rows.items[place].name = vote->name;
}

void infer_tables(Plan *plan) {
    for (Part part = PART_TABLE; part <= PART_FIELD; part++) {
        Poll poll = {part};
        plan_visit_commands(plan, cast_vote, &poll);
        if (poll.votes.values.count == 0) {
            continue;
        }
        if (part == PART_TABLE) {
            wolf_warn(plan->project, "the source uses database tables that it does not hold; those "
                                     "in tables/ have their fields, but no values");
        }
        qsort(poll.votes.values.items, (size_t)poll.votes.values.count, sizeof(void *),
              compare_votes);
        for (int32_t i = 0; i < poll.votes.values.count; i++) {
            const Vote *vote = poll.votes.values.items[i];
            if (part == PART_TABLE) {
                seat_table(plan, vote);
            } else {
                WolfTable *table = find_table(plan, vote->db, NULL, vote->table);
                (part == PART_ROW ? seat_row : seat_field)(plan, table, vote);
            }
        }
    }
}
