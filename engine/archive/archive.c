// Single values, groups and lists, in either direction.
#include "engine/archive/archive_internal.h"

#include "engine/containers/memory.h"
#include "engine/text/reason.h"
#include "engine/text/utf8.h"

#include <assert.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

Archive *archive_new(Links links, bool is_reading) {
    Archive *archive = memory_new(1, sizeof(Archive));
    archive->links = links;
    archive->is_reading = is_reading;
    return archive;
}

void archive_free(Archive *archive) {
    if (archive) {
        ARRAY_FREE(&archive->levels);
        ARRAY_FREE(&archive->members);
        buffer_free(&archive->link_name);
        arena_free(&archive->arena);
        free(archive->written);
        free(archive);
    }
}

bool archive_is_reading(const Archive *archive) {
    return archive->is_reading;
}

const char *archive_damage(const Archive *archive) {
    return archive->damage;
}

bool archive_mark_damaged(Archive *archive, const char *format, ...) {
    if (archive->damage) {
        return false;
    }
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    reason_add_list(&text, format, arguments);
    va_end(arguments);
    archive->damage = arena_text(&archive->arena, buffer_text(&text));
    buffer_free(&text);
    return false;
}

const char *archive_path(Archive *archive, const char *name) {
    if (archive->damage) {
        return "";
    }
    Buffer path = {0};
    for (int32_t i = 0; i < archive->levels.count; i++) {
        const Level *level = &archive->levels.items[i];
        if (level->is_list) {
            buffer_format(&path, "[%d]", (int)level->done - 1);
        } else {
            bool is_last = i == archive->levels.count - 1;
            buffer_format(&path, "%s%s", i > 0 ? "." : "",
                          is_last ? name : archive->names.names.items[level[1].name]);
        }
    }
    const char *kept = arena_text(&archive->arena, buffer_text(&path));
    buffer_free(&path);
    return kept;
}

// The same few names come again and again from the same addresses, which saves hashing them.
int32_t archive_name_number(Archive *archive, const char *name) {
    assert(name);
    NameTable *names = &archive->names;
    int32_t *guess = &archive->recent_names[(uintptr_t)name % RECENT_NAME_COUNT];
    if (*guess < names->names.count && strcmp(names->names.items[*guess], name) == 0) {
        return *guess;
    }
    int32_t number = name_table_find(names, name);
    if (number == NOT_FOUND && !archive->is_reading) {
        if (!utf8_is_valid(name, strlen(name))) {
            archive_mark_damaged(archive, "a name is not UTF-8");
        }
        number = name_table_add(names, &archive->arena, arena_text(&archive->arena, name));
    }
    if (number != NOT_FOUND) {
        *guess = number;
    }
    return number;
}

// Writes `*item`, or reads into it. A value that is read has one of the two tags.
static bool transfer(Archive *archive, const char *name, Item *item, Tag tag, Tag other_tag) {
    if (!archive->is_reading) {
        writer_put(archive, name, item);
        return true;
    }
    if (!reader_take(archive, name, item)) {
        return false;
    }
    return item->tag == tag || item->tag == other_tag ||
           archive_mark_damaged(archive, "`%s` is of the wrong kind", archive_path(archive, name));
}

bool archive_bool(Archive *archive, const char *name, bool *value) {
    Item item = {.tag = !archive->is_reading && *value ? TAG_TRUE : TAG_FALSE};
    if (!transfer(archive, name, &item, TAG_FALSE, TAG_TRUE)) {
        return false;
    }
    if (archive->is_reading) {
        *value = item.tag == TAG_TRUE;
    }
    return true;
}

bool archive_reject_number(Archive *archive, const char *name, int64_t low, int64_t high) {
    return archive_mark_damaged(archive, "`%s` is outside its limits of %" PRId64 " and %" PRId64,
                                archive_path(archive, name), low, high);
}

bool archive_int(Archive *archive, const char *name, int64_t *value, int64_t low, int64_t high) {
    Item item = {TAG_INT, .integer = archive->is_reading ? 0 : *value};
    if (!transfer(archive, name, &item, TAG_INT, TAG_INT)) {
        return false;
    }
    if (item.integer < low || item.integer > high) {
        return archive_reject_number(archive, name, low, high);
    }
    if (archive->is_reading) {
        *value = item.integer;
    }
    return true;
}

bool archive_real(Archive *archive, const char *name, double *value) {
    Item item = {TAG_REAL, .real = archive->is_reading ? 0 : *value};
    if (!transfer(archive, name, &item, TAG_REAL, TAG_INT)) {
        return false;
    }
    double real = item.tag == TAG_INT ? (double)item.integer : item.real;
    if (!isfinite(real)) {
        return archive_mark_damaged(archive, "`%s` is not a finite number",
                                    archive_path(archive, name));
    }
    if (archive->is_reading) {
        *value = real;
    }
    return true;
}

static bool transfer_text(Archive *archive, const char *name, Tag tag, const char **text) {
    Item item = {tag, .text = archive->is_reading ? NULL : *text};
    if (!transfer(archive, name, &item, TAG_TEXT, TAG_WORD)) {
        return false;
    }
    if (archive->is_reading) {
        *text = item.text;
    }
    return true;
}

bool archive_text(Archive *archive, const char *name, const char **text) {
    return transfer_text(archive, name, TAG_TEXT, text);
}

bool archive_word(Archive *archive, const char *name, const char **text) {
    return transfer_text(archive, name, TAG_WORD, text);
}

bool archive_link(Archive *archive, const char *name, LinkKind kind, int64_t *number) {
    const Links *links = &archive->links;
    const char *target = NULL;
    if (!archive->is_reading) {
        buffer_truncate(&archive->link_name, 0);
        links->name_of(links->context, kind, *number, &archive->link_name);
        target = buffer_text(&archive->link_name);
    }

    // Actors are many, and seldom named twice.
    if (!transfer_text(archive, name, kind == LINK_ACTOR ? TAG_TEXT : TAG_WORD, &target)) {
        return false;
    }
    if (archive->is_reading) {
        *number = links->number_of(links->context, kind, target);
    }
    return true;
}

bool archive_enter(Archive *archive, const char *name) {
    if (!archive->is_reading) {
        writer_enter(archive, name, TAG_GROUP);
        return true;
    }
    Item item;
    if (!transfer(archive, name, &item, TAG_GROUP, TAG_GROUP)) {
        return false;
    }
    reader_enter(archive, name, &item);
    return true;
}

static bool reject_count(Archive *archive, const char *name, int32_t limit) {
    return archive_mark_damaged(archive, "`%s` passes the limit of %d items",
                                archive_path(archive, name), (int)limit);
}

bool archive_enter_list(Archive *archive, const char *name, int32_t *count, int32_t limit) {
    if (!archive->is_reading) {
        if (*count > limit) {
            reject_count(archive, name, limit);
        }
        writer_enter(archive, name, TAG_LIST);
        return true;
    }
    Item item;
    if (!transfer(archive, name, &item, TAG_LIST, TAG_LIST)) {
        return false;
    }
    if (item.count > limit) {
        return reject_count(archive, name, limit);
    }
    *count = item.count;
    reader_enter(archive, name, &item);
    return true;
}

void archive_leave(Archive *archive) {
    assert(archive->levels.count > 1);
    if (archive->is_reading) {
        reader_leave(archive);
    } else {
        writer_leave(archive);
    }
}
