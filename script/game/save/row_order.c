// Rows that have no names. A save calls each by its place in the table, and an update may move it,
// so the save lists the fingerprints of the table's rows as they were.
#include "script/game/save/parts.h"

#include "engine/containers/memory.h"

struct RowOrder {
    int32_t *new_rows; // By old row; NOT_FOUND if it is gone.
    bool *is_guess;
    int32_t count;
};

static bool is_nameless(const char *name) {
    return name[0] >= '0' && name[0] <= '9';
}

bool has_nameless_row(const Table *table) {
    for (int32_t i = 0; i < table->rows.count; i++) {
        if (is_nameless(table->rows.items[i].is.name)) {
            return true;
        }
    }
    return false;
}

void row_orders_write(Snapshot *snapshot) {
    archive_enter(snapshot->archive, "row_orders");
    for (int32_t i = 0; i < snapshot->content->tables.count; i++) {
        const Table *table = &snapshot->content->tables.items[i];
        if (has_nameless_row(table)) {
            archive_enter_list(snapshot->archive, table->is.name, &(int32_t){0}, INT32_MAX);
            for (int32_t row = 0; row < table->rows.count; row++) {
                write_int(snapshot, NULL, (int64_t)table->rows.items[row].fingerprint);
            }
            archive_leave(snapshot->archive);
        }
    }
    archive_leave(snapshot->archive);
}

typedef struct {
    RowOrder *order;
    const uint64_t *old_prints;
    const Table *table;
    bool *is_taken; // By new row.
} Matching;

static uint64_t new_print(const Matching *matching, int32_t row) {
    return matching->table->rows.items[row].fingerprint;
}

static void match_row(const Matching *matching, int32_t old_row, int32_t new_row) {
    matching->order->new_rows[old_row] = new_row;
    matching->is_taken[new_row] = true;
}

// Matches the rows that are alone, in both versions, in having those bits of their fingerprint.
static void match_unique(const Matching *matching, uint64_t mask) {
    enum { SHARED = -1 };
    typedef struct {
        int32_t rows[2]; // Old and new: the row plus one, 0 or SHARED.
    } Holders;
    Arena arena = {0};
    MatchTable prints = {0};
    int32_t counts[] = {matching->order->count, matching->table->rows.count};
    Holders *holders = ARENA_NEW(&arena, Holders, (size_t)counts[0] + (size_t)counts[1]);
    for (int side = 0; side < 2; side++) {
        for (int32_t row = 0; row < counts[side]; row++) {
            bool is_matched =
                side == 0 ? matching->order->new_rows[row] != NOT_FOUND : matching->is_taken[row];
            uint64_t print =
                (side == 0 ? matching->old_prints[row] : new_print(matching, row)) & mask;

            // Rows of numbers alone can be edited into one another, unless one was added or
            // removed.
            if (!is_matched && ((print & ROW_LABEL_BITS) || (print && counts[0] != counts[1]))) {
                int32_t *holder =
                    &holders[match_add_int(&prints, &arena, (int64_t)print)].rows[side];
                *holder = *holder == 0 ? row + 1 : SHARED;
            }
        }
    }
    for (int32_t i = 0; i < prints.names.count; i++) {
        if (holders[i].rows[0] > 0 && holders[i].rows[1] > 0) {
            match_row(matching, holders[i].rows[0] - 1, holders[i].rows[1] - 1);
        }
    }
    arena_free(&arena);
}

// Matches a run of old rows with the unmatched new ones that follow the same neighbour.
static void match_run(const Matching *matching, int32_t old_row, int32_t old_end) {
    RowOrder *order = matching->order;
    int32_t new_row = old_row == 0 ? 0 : order->new_rows[old_row - 1] + 1;
    int32_t new_end = new_row;
    while (new_end < matching->table->rows.count && !matching->is_taken[new_end]) {
        new_end++;
    }
    bool is_guess = old_end - old_row != new_end - new_row;
    while (is_guess && old_row < old_end && new_row < new_end) {
        if (matching->old_prints[old_row] == new_print(matching, new_row)) {
            match_row(matching, old_row++, new_row++);
        } else if (matching->old_prints[old_end - 1] == new_print(matching, new_end - 1)) {
            match_row(matching, --old_end, --new_end);
        } else {
            break;
        }
    }
    while (old_row < old_end && new_row < new_end) {
        order->is_guess[old_row] = is_guess;
        match_row(matching, old_row++, new_row++);
    }
}

static RowOrder *read_order(Snapshot *snapshot, const Table *table, int32_t count) {
    Arena *arena = &snapshot->arena;
    RowOrder *order = ARENA_NEW(arena, RowOrder, 1);
    *order = (RowOrder){ARENA_NEW(arena, int32_t, (size_t)count),
                        ARENA_NEW(arena, bool, (size_t)count), count};
    uint64_t *old_prints = ARENA_NEW(arena, uint64_t, (size_t)count);
    for (int32_t row = 0; row < count; row++) {
        old_prints[row] = (uint64_t)read_int(snapshot, NULL, INT64_MIN, INT64_MAX, 0);
        order->new_rows[row] = NOT_FOUND;
    }
    Matching matching = {order, old_prints, table,
                         ARENA_NEW(arena, bool, (size_t)table->rows.count)};
    match_unique(&matching, UINT64_MAX);
    match_unique(&matching, ROW_LABEL_BITS);
    for (int32_t row = 0, end = 0; row < count; row = end + 1) {
        for (end = row; end < count && order->new_rows[end] == NOT_FOUND;) {
            end++;
        }
        if (end > row) {
            match_run(&matching, row, end);
        }
    }
    return order;
}

void row_orders_read(Snapshot *snapshot) {
    Archive *archive = snapshot->archive;
    const Content *content = snapshot->content;
    snapshot->row_orders = ARENA_NEW(&snapshot->arena, RowOrder *, (size_t)content->tables.count);
    if (!archive_enter(archive, "row_orders")) {
        return;
    }
    for (int32_t i = 0; archive_name_at(archive, i); i++) {
        const char *name = archive_name_at(archive, i);
        int32_t table = find_table(snapshot, name);
        int32_t count;
        if (table != NOT_FOUND && !snapshot->row_orders[table] &&
            archive_enter_list(archive, name, &count, LIST_MAX_ITEMS)) {
            snapshot->row_orders[table] =
                read_order(snapshot, &content->tables.items[table], count);
            archive_leave(archive);
        }
    }
    archive_leave(archive);
}

int32_t row_order_find(const Snapshot *snapshot, const Table *table, const char *name,
                       bool *is_guess) {
    const RowOrder *order = snapshot->row_orders[table - snapshot->content->tables.items];
    if (!order || !is_nameless(name)) {
        return name_table_find(&table->row_names, name);
    }
    long old_row = strtol(name, NULL, 10);
    if (old_row >= order->count) {
        return NOT_FOUND;
    }
    *is_guess = order->is_guess[old_row];
    return order->new_rows[old_row];
}
