// Bytes -> values. The whole snapshot is checked once, when it is opened; the rest trusts that.
#include "engine/archive/archive_internal.h"

#include "engine/text/utf8.h"

#include <assert.h>
#include <string.h>

enum { TAG_MASK = (1 << TAG_BITS) - 1, REAL_BYTES = 8 };

// What is left of bytes that have not been checked.
typedef struct {
    const uint8_t *at;
    const uint8_t *end;
} Rest;

static bool check_number(Rest *rest, uint64_t limit, uint64_t *number) {
    *number = 0;
    for (int shift = 0; shift < 64 && rest->at < rest->end; shift += 7) {
        uint8_t byte = *rest->at++;
        *number |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80) {
            return *number <= limit;
        }
    }
    return false;
}

// Moves the next `bytes` of `rest` to `part`.
static bool split(Rest *rest, uint64_t bytes, Rest *part) {
    if (bytes > (uint64_t)(rest->end - rest->at)) {
        return false;
    }
    *part = (Rest){rest->at, rest->at + bytes};
    rest->at = part->end;
    return true;
}

// Returns the text, or NULL.
static const char *check_text(Rest *rest) {
    uint64_t length;
    Rest text;
    bool is_good = check_number(rest, INT32_MAX, &length) && split(rest, length + 1, &text) &&
                   text.at[length] == '\0' && utf8_is_valid((const char *)text.at, length);
    return is_good ? (const char *)text.at : NULL;
}

static bool check_body(Rest *rest, bool is_list, uint64_t name_count, int depth);

static bool check_value(Rest *rest, bool is_item, uint64_t name_count, int depth) {
    uint64_t number;
    if (!check_number(rest, UINT64_MAX, &number) ||
        number >> TAG_BITS >= (is_item ? 1 : name_count)) {
        return false;
    }
    Rest real;
    switch (number & TAG_MASK) {
    case TAG_INT:
        return check_number(rest, UINT64_MAX, &number);
    case TAG_REAL:
        return split(rest, REAL_BYTES, &real);
    case TAG_TEXT:
        return check_text(rest) != NULL;
    case TAG_WORD:
        return check_number(rest, UINT64_MAX, &number) && number < name_count;
    case TAG_GROUP:
    case TAG_LIST:
        return check_body(rest, (number & TAG_MASK) == TAG_LIST, name_count, depth + 1);
    default:
        return true;
    }
}

static bool check_body(Rest *rest, bool is_list, uint64_t name_count, int depth) {
    uint64_t count;
    uint64_t length;
    Rest values;
    if (depth > ARCHIVE_MAX_DEPTH ||
        !check_number(rest, is_list ? INT32_MAX : name_count, &count) ||
        !check_number(rest, UINT64_MAX, &length) || !split(rest, length, &values)) {
        return false;
    }
    for (; count > 0; count--) {
        if (!check_value(&values, is_list, name_count, depth)) {
            return false;
        }
    }
    return values.at == values.end;
}

static bool take_names(Archive *archive, Rest *rest) {
    uint64_t count;
    if (!check_number(rest, ARCHIVE_MAX_NAMES, &count)) {
        return false;
    }
    for (int32_t i = 0; i < (int32_t)count; i++) {
        const char *name = check_text(rest);
        if (!name || name_table_add(&archive->names, &archive->arena, name) != i) {
            return false;
        }
    }
    return true;
}

// Returns where the body of the root is, or NULL.
static const uint8_t *check_snapshot(Archive *archive, size_t length) {
    size_t signature_bytes = strlen(ARCHIVE_SIGNATURE);
    if (length <= signature_bytes ||
        memcmp(archive->bytes, ARCHIVE_SIGNATURE, signature_bytes) != 0) {
        archive_mark_damaged(archive, "it is not the state of a game");
        return NULL;
    }
    if (archive->bytes[signature_bytes] > ARCHIVE_VERSION) {
        archive_mark_damaged(archive, "it was written by a newer Wolfling");
        return NULL;
    }
    Rest rest = {archive->bytes + signature_bytes + 1, archive->bytes + length};
    if (archive->bytes[signature_bytes] == ARCHIVE_VERSION && take_names(archive, &rest)) {
        const uint8_t *root = rest.at;
        if (check_body(&rest, false, (uint64_t)archive->names.names.count, 0) &&
            rest.at == rest.end) {
            return root;
        }
    }
    archive_mark_damaged(archive, "it is cut short or garbled");
    return NULL;
}

static uint64_t get_number(const uint8_t **at) {
    uint64_t number = 0;
    for (int shift = 0;; shift += 7) {
        uint8_t byte = *(*at)++;
        number |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80) {
            return number;
        }
    }
}

static double get_real(const uint8_t **at) {
    uint64_t bits = 0;
    for (int shift = 0; shift < 64; shift += 8) {
        uint64_t byte = *(*at)++;
        bits |= byte << shift;
    }
    double real;
    memcpy(&real, &bits, sizeof real);
    return real;
}

static void get_body(const Archive *archive, const uint8_t **at, Item *item) {
    item->count = (int32_t)get_number(at);
    size_t length = get_number(at);
    item->start = (size_t)(*at - archive->bytes);
    *at += length;
}

// Reads the value at `*offset`, moves past it, and returns the number of its name.
static int32_t get_value(const Archive *archive, size_t *offset, Item *item) {
    const uint8_t *at = archive->bytes + *offset;
    uint64_t head = get_number(&at);
    item->tag = (Tag)(head & TAG_MASK);
    switch (item->tag) {
    case TAG_INT: {
        uint64_t number = get_number(&at);
        item->integer = number & 1 ? ~(int64_t)(number >> 1) : (int64_t)(number >> 1);
        break;
    }
    case TAG_REAL:
        item->real = get_real(&at);
        break;
    case TAG_TEXT: {
        size_t length = get_number(&at);
        item->text = (const char *)at;
        at += length + 1;
        break;
    }
    case TAG_WORD:
        item->text = archive->names.names.items[get_number(&at)];
        break;
    case TAG_GROUP:
    case TAG_LIST:
        get_body(archive, &at, item);
        break;
    default:
        break;
    }
    *offset = (size_t)(at - archive->bytes);
    return (int32_t)(head >> TAG_BITS);
}

// Each name leads straight to its value in the innermost group that has it, as a compiler's names
// lead to the innermost variable.
static void enter(Archive *archive, int32_t name, const Item *body) {
    Level level = {name, body->tag == TAG_LIST, .count = body->count, .offset = body->start,
                   .first_member = archive->members.count};
    ARRAY_PUSH(&archive->levels, level);

    size_t offset = body->start;
    for (int32_t i = 0; i < body->count && !level.is_list; i++) {
        Item item;
        Member member = {.offset = offset};
        member.name = get_value(archive, &offset, &item);
        member.hidden = archive->member_by_name[member.name];
        if (member.hidden > level.first_member) {
            archive_mark_damaged(archive, "`%s` is stored twice",
                                 archive_path(archive, archive->names.names.items[member.name]));
        }
        ARRAY_PUSH(&archive->members, member);
        archive->member_by_name[member.name] = archive->members.count;
    }
}

Archive *archive_new_reader(Links links, const void *bytes, size_t length) {
    Archive *archive = archive_new(links, true);
    archive->bytes = bytes;
    Item root = {TAG_GROUP};
    const uint8_t *at = check_snapshot(archive, length);
    if (at) {
        get_body(archive, &at, &root);
    }
    archive->member_by_name =
        ARENA_NEW(&archive->arena, int32_t, (size_t)archive->names.names.count);
    enter(archive, NOT_FOUND, &root);
    return archive;
}

void reader_enter(Archive *archive, const char *name, const Item *item) {
    bool is_item = ARRAY_LAST(&archive->levels).is_list;
    enter(archive, is_item ? NOT_FOUND : archive_name_number(archive, name), item);
}

void reader_leave(Archive *archive) {
    int32_t first_member = archive->levels.items[--archive->levels.count].first_member;
    while (archive->members.count > first_member) {
        Member member = archive->members.items[--archive->members.count];
        archive->member_by_name[member.name] = member.hidden;
    }
}

static int32_t find_member(const Archive *archive, int32_t name) {
    int32_t index = name == NOT_FOUND ? NOT_FOUND : archive->member_by_name[name] - 1;
    return index < ARRAY_LAST(&archive->levels).first_member ? NOT_FOUND : index;
}

static bool get_member(const Archive *archive, int32_t name, Item *item) {
    int32_t index = find_member(archive, name);
    if (index == NOT_FOUND) {
        return false;
    }
    size_t offset = archive->members.items[index].offset;
    get_value(archive, &offset, item);
    return true;
}

bool reader_has(Archive *archive, const char *name) {
    return find_member(archive, archive_name_number(archive, name)) != NOT_FOUND;
}

bool reader_take(Archive *archive, const char *name, Item *item) {
    Level *level = &ARRAY_LAST(&archive->levels);
    if (!level->is_list) {
        return get_member(archive, archive_name_number(archive, name), item);
    }
    if (level->done == level->count) {
        return false;
    }
    level->done++;
    get_value(archive, &level->offset, item);
    return true;
}

void archive_skip(Archive *archive) {
    assert(archive->is_reading && ARRAY_LAST(&archive->levels).is_list);
    Item item;
    reader_take(archive, NULL, &item);
}

Stored archive_peek(const Archive *archive, const char *name) {
    static const Stored kinds[] = {
        [TAG_FALSE] = STORED_BOOL,  [TAG_TRUE] = STORED_BOOL, [TAG_INT] = STORED_INT,
        [TAG_REAL] = STORED_REAL,   [TAG_TEXT] = STORED_TEXT, [TAG_WORD] = STORED_TEXT,
        [TAG_GROUP] = STORED_GROUP, [TAG_LIST] = STORED_LIST,
    };
    if (!archive->is_reading) {
        return STORED_NOTHING;
    }
    Level level = ARRAY_LAST(&archive->levels);
    Item item;
    if (level.is_list && level.done < level.count) {
        get_value(archive, &level.offset, &item);
    } else if (level.is_list ||
               !get_member(archive, name_table_find(&archive->names, name), &item)) {
        return STORED_NOTHING;
    }
    return kinds[item.tag];
}

const char *archive_name_at(const Archive *archive, int32_t index) {
    const Level *level = &ARRAY_LAST(&archive->levels);
    if (level->is_list || index < 0 || index >= level->count) {
        return NULL;
    }
    return archive->names.names.items[archive->members.items[level->first_member + index].name];
}
