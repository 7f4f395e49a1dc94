// The encoding of a snapshot, and what its writer and reader share. Saves hold these bytes, so a
// change needs a new version, and the old one must still be read.
//
//     snapshot = "WLFA", version (one byte, 1), count, text * count, body of a group
//     text     = length in bytes, UTF-8 with no NUL, a NUL
//     value    = name * 8 + tag, then by tag:
//         0 false, 1 true   nothing
//         2 int             twice the number, or for one below 0, twice its size less one
//         3 real            the 8 bytes of an IEEE double, lowest first
//         4 text            text
//         5 word            a name, standing for that text
//         6 group, 7 list   body
//     body     = count, length of the values in bytes, value * count
//
// The texts at the start are the names, numbered from 0 in order of first use. In a list the name
// of a value is 0, and means nothing. Every count, length and number takes 7 bits to a byte, lowest
// first, with the top bit set on all but the last byte.
#pragma once

#include "engine/archive/archive.h"
#include "engine/containers/name_table.h"

#define ARCHIVE_SIGNATURE "WLFA"

enum {
    ARCHIVE_VERSION = 1,
    ARCHIVE_MAX_DEPTH = 1024,
    ARCHIVE_MAX_NAMES = 16 * 1024 * 1024,
    TAG_BITS = 3,
    MAX_NUMBER_BYTES = 10,
    RECENT_NAME_COUNT = 1021, // A prime, since addresses share their low bits.
};

typedef enum {
    TAG_FALSE,
    TAG_TRUE,
    TAG_INT,
    TAG_REAL,
    TAG_TEXT,
    TAG_WORD,
    TAG_GROUP,
    TAG_LIST,
} Tag;

// One value, on its way in or out.
typedef struct {
    Tag tag;
    int64_t integer;
    double real;
    const char *text; // Of a word too.
    int32_t count;    // Of a group or list that is read,
    size_t start;     // and where its values are.
} Item;

// A group or list that has been entered.
typedef struct {
    int32_t name; // NOT_FOUND for the root, and for an item of a list.
    bool is_list;
    int32_t done;         // The values written, or the items taken.
    int32_t count;        // Reading: how many it has.
    size_t offset;        // Writing: where its body starts. Reading: the next item.
    int32_t first_member; // Reading: in `members`.
} Level;

// A value in a group that has been entered.
typedef struct {
    int32_t name;
    int32_t hidden; // What `member_by_name` had for the name before.
    size_t offset;
} Member;

struct Archive {
    bool is_reading;
    Links links;
    Arena arena;
    const char *damage;
    Buffer link_name;
    ARRAY(Level) levels;

    NameTable names;
    int32_t recent_names[RECENT_NAME_COUNT]; // A guess at a name's number, by its address.

    // Writing.
    uint8_t *written;
    size_t written_bytes;
    size_t capacity_bytes;

    // Reading.
    const uint8_t *bytes;
    ARRAY(Member) members;   // Of all the groups that have been entered.
    int32_t *member_by_name; // The innermost, plus one; or 0.
};

Archive *archive_new(Links links, bool is_reading);

// The number of a name, which a writer adds if it is new. For a reader it may be NOT_FOUND.
int32_t archive_name_number(Archive *archive, const char *name);

// Where a value is, such as `actors[2].x`, for archive_mark_damaged().
const char *archive_path(Archive *archive, const char *name);

// Marks the archive as damaged. Returns false.
bool archive_reject_number(Archive *archive, const char *name, int64_t low, int64_t high);

// A text that many values will share is stored once, as a word.
bool archive_word(Archive *archive, const char *name, const char **text);

void writer_put(Archive *archive, const char *name, const Item *item);
void writer_enter(Archive *archive, const char *name, Tag tag);
void writer_leave(Archive *archive);

// Whether the current group has a value of that name.
bool reader_has(Archive *archive, const char *name);

// Returns false if there is no such value.
bool reader_take(Archive *archive, const char *name, Item *item);
void reader_enter(Archive *archive, const char *name, const Item *item);
void reader_leave(Archive *archive);
