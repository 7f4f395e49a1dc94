// `always.save` is shared by every version of a game, and by every copy that is open. So what a
// writer has not changed passes from the old file to the new as it is, whether it is known or not.
#include "script/game/save/parts.h"

#include "script/content/types.h"

#include <string.h>

typedef struct {
    Archive *from;
    Archive *to;
    int64_t copy_count; // One more than the highest copy that is referred to.
} Carrier;

static void carry_value(Carrier *carrier, const char *name, bool is_row);

static void carry_group(Carrier *carrier) {
    const char *kind = "";
    if (archive_peek(carrier->from, "kind") == STORED_TEXT) {
        archive_text(carrier->from, "kind", &kind);
    }
    const char *name;
    for (int32_t i = 0; (name = archive_name_at(carrier->from, i)); i++) {
        carry_value(carrier, name, strcmp(kind, "row") == 0 && strcmp(name, "value") == 0);
    }
}

// With `is_row`, an int is the number of a copy.
static void carry_value(Carrier *carrier, const char *name, bool is_row) {
    Archive *from = carrier->from;
    Archive *to = carrier->to;
    Stored stored = archive_peek(from, name);
    bool flag = false;
    int32_t count = 0;
    int64_t integer = 0;
    double real = 0;
    const char *text = "";
    if (stored == STORED_BOOL && archive_bool(from, name, &flag)) {
        archive_bool(to, name, &flag);
    } else if (stored == STORED_INT && archive_int(from, name, &integer, INT64_MIN, INT64_MAX)) {
        archive_int(to, name, &integer, INT64_MIN, INT64_MAX);
        if (is_row && integer >= carrier->copy_count && integer < INT32_MAX) {
            carrier->copy_count = integer + 1;
        }
    } else if (stored == STORED_REAL && archive_real(from, name, &real)) {
        archive_real(to, name, &real);
    } else if (stored == STORED_TEXT && archive_text(from, name, &text)) {
        archive_text(to, name, &text);
    } else if (stored == STORED_GROUP && archive_enter(from, name)) {
        archive_enter(to, name);
        carry_group(carrier);
        archive_leave(to);
        archive_leave(from);
    } else if (stored == STORED_LIST && archive_enter_list(from, name, &count, INT32_MAX)) {
        archive_enter_list(to, name, &count, INT32_MAX);
        for (int32_t i = 0; i < count; i++) {
            carry_value(carrier, NULL, is_row);
        }
        archive_leave(to);
        archive_leave(from);
    }
}

// Carries the copies from the first on, until none that is referred to is left. They keep their
// numbers. Returns how many it has carried.
static int32_t carry_copies(Carrier *carrier) {
    int32_t count = 0;
    int32_t carried = 0;
    if (archive_enter_list(carrier->from, "copies", &count, INT32_MAX)) {
        for (; carried < count && carried < carrier->copy_count; carried++) {
            carry_value(carrier, NULL, false);
        }
        archive_leave(carrier->from);
    }
    return carried;
}

// A name that was changed is left for older versions, unless it has been given to something else.
static bool is_carried(Snapshot *reader, const char *name, const bool *is_replaced) {
    const Variables *globals = &reader->content->globals;
    int32_t namesake = find_namesake(reader, globals, name);
    return namesake == NOT_FOUND ||
           (!is_replaced[namesake] && find_variable(reader, globals, name) == namesake);
}

void variables_carry(Snapshot *reader, Snapshot *writer, const bool *is_replaced) {
    Carrier carrier = {reader->archive, writer->archive};
    if (archive_enter(reader->archive, "variables")) {
        const char *name;
        for (int32_t i = 0; (name = archive_name_at(reader->archive, i)); i++) {
            if (is_carried(reader, name, is_replaced)) {
                carry_value(&carrier, name, false);
            }
        }
        archive_leave(reader->archive);
    }

    // The writer's own copies are numbered after these, so they are counted now.
    carrier.to = archive_new_writer((Links){0});
    archive_enter_list(carrier.to, "copies", &(int32_t){0}, INT32_MAX);
    writer->carried_copy_count = carry_copies(&carrier);
    archive_free(carrier.to);
}

void copies_carry(Snapshot *reader, Snapshot *writer) {
    archive_enter_list(writer->archive, "copies", &(int32_t){0}, INT32_MAX);
    carry_copies(&(Carrier){reader->archive, writer->archive, writer->carried_copy_count});
    for (int32_t i = 0; i < writer->copies.count; i++) {
        copy_write(writer, writer->copies.items[i]);
    }
    archive_leave(writer->archive);
}
