// One description of state, run in both directions. A `*_transfer` function names each part of its
// state once; with a writing Archive that makes a snapshot, and with a reading one it restores it.
// Saves, rewind, hot reload and the state hash all go through here.
//
// Everything goes by name. In reading, what the snapshot lacks keeps the value that it has, and
// what is of the wrong kind or out of range marks the archive as damaged and is left alone too. So
// a transfer function never checks for failure: its caller throws the half-read state away.
//
// archive_internal.h gives the encoding. It has no checksum: a file that holds a snapshot adds one.
#pragma once

#include "engine/containers/buffer.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Archive Archive;

// Things that state refers to by number, and a snapshot by name.
typedef enum {
    LINK_ACTOR, // The number is an ActorId.
    LINK_MAP,
    LINK_SPRITE,
    LINK_IMAGE,
    LINK_SOUND,
    LINK_FONT,
    LINK_ANIMATION,
    LINK_SKIN,
    LINK_LIGHT,
    LINK_PARTICLES,
    LINK_TAG,
} LinkKind;

// How the owner of the content turns numbers into names and back. What is gone, or was nothing, has
// the name "" and the number 0 if it is an actor, and -1 otherwise.
typedef struct {
    void *context;
    void (*name_of)(void *context, LinkKind kind, int64_t number, Buffer *name);
    int64_t (*number_of)(void *context, LinkKind kind, const char *name);
} Links;

typedef enum {
    FIELD_BOOL,
    FIELD_INT,      // Signed, of any size; from `low` to `high`.
    FIELD_UNSIGNED, // Of any size, with any value: colours, masks.
    FIELD_REAL,     // A float or a double; from `low` to `high`.
    FIELD_WORD,     // An enum of any size, stored as one of `words`.
    FIELD_TEXT,     // A `char *` from memory_copy_text(), or NULL; at most `high` bytes.
    FIELD_LINK,     // A signed number of any size, stored as a name.
} FieldKind;

// One member of a struct.
typedef struct {
    const char *name;
    size_t offset;
    size_t bytes;
    FieldKind kind;
    int64_t low;
    int64_t high;
    const char *const *words; // Ends with NULL.
    LinkKind link;
} Field;

// Starts a row: `{FIELD("x", Actor, position.x), FIELD_INT, -LIMIT, LIMIT}`.
#define FIELD(name, Type, member) name, offsetof(Type, member), sizeof(((Type *)0)->member)

Archive *archive_new_writer(Links links);

// Ends the writing, and adds the snapshot to `out`. Equal states give equal bytes.
void archive_finish(Archive *archive, Buffer *out);

// `bytes` may be anything at all, and must outlive the archive.
Archive *archive_new_reader(Links links, const void *bytes, size_t length);

void archive_free(Archive *archive);

bool archive_is_reading(const Archive *archive);

// What was first found to be wrong, or NULL. A writer is damaged by what could not be read back.
const char *archive_damage(const Archive *archive);

// Translates its format, as a reason: see reason.h. Returns false.
bool archive_mark_damaged(Archive *archive, const char *format, ...) PRINTF_LIKE(2, 3);

// Transfers the members of `object`. With `declared`, those that equal its members are not written,
// so that they take their newly declared value when they are read into a later version of the game:
// in reading, a member that the snapshot lacks is copied from `declared`.
void archive_fields(Archive *archive, const Field *fields, size_t count, void *object,
                    const void *declared);

// Single values. They return whether the value was transferred. In a list, `name` is NULL, and each
// call takes the next item.
bool archive_bool(Archive *archive, const char *name, bool *value);
bool archive_int(Archive *archive, const char *name, int64_t *value, int64_t low, int64_t high);
bool archive_real(Archive *archive, const char *name, double *value);
bool archive_link(Archive *archive, const char *name, LinkKind kind, int64_t *number);

// A text that is read is valid UTF-8, and lasts as long as the archive.
bool archive_text(Archive *archive, const char *name, const char **text);

// Goes into a group of named values, or a list of `*count` nameless ones (at most `limit`). If it
// returns true, end with archive_leave(). A reader indexes a group each time that it goes in, and
// then finds any name in constant time.
bool archive_enter(Archive *archive, const char *name);
bool archive_enter_list(Archive *archive, const char *name, int32_t *count, int32_t limit);
void archive_leave(Archive *archive);

// For readers that must look before they take.
typedef enum {
    STORED_NOTHING,
    STORED_BOOL,
    STORED_INT,
    STORED_REAL,
    STORED_TEXT,
    STORED_GROUP,
    STORED_LIST,
} Stored;

// What is under `name`, or is the next item of a list.
Stored archive_peek(const Archive *archive, const char *name);

// The names in the current group, as they were written; NULL past the last.
const char *archive_name_at(const Archive *archive, int32_t index);

// Passes over the next item of a list that is being read.
void archive_skip(Archive *archive);
