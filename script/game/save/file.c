#include "script/game/save/file.h"

#include "engine/containers/memory.h"
#include "engine/text/reason.h"
#include "script/game/save/snapshot.h"

#include <inttypes.h>
#include <string.h>
#include <zlib.h>

#define SIGNATURE "WOLFSAVE"

enum { SAVE_FORMAT = 1, NUMBER_BYTES = 4 };

// Where each part of the header is.
enum {
    AT_FORMAT = sizeof SIGNATURE - 1,
    AT_HEAD_BYTES = AT_FORMAT + NUMBER_BYTES,
    AT_PACKED_BYTES = AT_HEAD_BYTES + NUMBER_BYTES,
    AT_BODY_BYTES = AT_PACKED_BYTES + NUMBER_BYTES,
    AT_HEAD = AT_BODY_BYTES + NUMBER_BYTES,
};

static void add_number(Buffer *out, size_t number) {
    for (int i = 0; i < NUMBER_BYTES; i++) {
        buffer_add_byte(out, (char)(number >> 8 * i));
    }
}

static uint32_t number_at(const Buffer *bytes, size_t offset) {
    uint32_t number = 0;
    for (int i = 0; i < NUMBER_BYTES; i++) {
        number |= (uint32_t)(uint8_t)bytes->bytes[offset + i] << 8 * i;
    }
    return number;
}

static uint32_t checksum(const char *bytes, size_t length) {
    return (uint32_t)crc32_z(0, (const Bytef *)bytes, length);
}

static void transfer_head(Archive *archive, const char **game_id, SaveLabel *label) {
    archive_text(archive, "game", game_id);
    archive_text(archive, "place", &label->place);
    archive_text(archive, "summary", &label->summary);
    archive_int(archive, "seconds", &label->seconds, 0, INT64_MAX);
}

static const char *id_in_saves(const Game *game) {
    const Storage *storage = game->options.storage;
    return storage && storage->game_id ? storage->game_id : game->content->settings.id;
}

static void make_head(const Game *game, SaveLabel label, Buffer *head) {
    Archive *archive = archive_new_writer((Links){0});
    const char *game_id = id_in_saves(game);
    transfer_head(archive, &game_id, &label);
    archive_finish(archive, head);
    archive_free(archive);
}

// The game stands still while it saves, so speed counts for more than size.
static void pack(const Buffer *head, const Buffer *body, Buffer *out) {
    uLongf packed_bytes = compressBound(body->length);
    Bytef *packed = memory_resize(NULL, packed_bytes, 1);
    if (compress2(packed, &packed_bytes, (const Bytef *)body->bytes, body->length, Z_BEST_SPEED) !=
        Z_OK) {
        abort(); // Only for want of memory, as in memory.h.
    }
    buffer_add_text(out, SIGNATURE);
    add_number(out, SAVE_FORMAT);
    add_number(out, head->length);
    add_number(out, packed_bytes);
    add_number(out, body->length);
    buffer_add(out, head->bytes, head->length);
    buffer_add(out, packed, packed_bytes);
    add_number(out, checksum(out->bytes, out->length));
    free(packed);
}

bool save_file_write(const Game *game, const char *name, SaveLabel label, const Buffer *body,
                     Buffer *why) {
    const Storage *storage = game->options.storage;
    if (!storage) {
        reason_add(why, "this game has nowhere to keep saves");
        return false;
    }
    Buffer head = {0};
    Buffer bytes = {0};
    make_head(game, label, &head);
    pack(&head, body, &bytes);
    bool succeeded = storage->write(storage->context, name, &bytes, why);
    buffer_free(&head);
    buffer_free(&bytes);
    return succeeded;
}

static bool refuse_save(SaveFile *file, const char *format, ...) PRINTF_LIKE(2, 3);

static bool refuse_save(SaveFile *file, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    reason_add_list(&file->why, format, arguments);
    va_end(arguments);
    file->status = SAVE_REFUSED;
    return false;
}

// The format comes before all else, since a newer one may lay the rest out in another way.
static bool check_frame(SaveFile *file) {
    const Buffer *bytes = &file->bytes;
    if (memcmp(buffer_text(bytes), SIGNATURE, (size_t)int_min((int64_t)bytes->length, AT_FORMAT)) !=
        0) {
        return refuse_save(file, "it is not a Wolfling save");
    }
    if (bytes->length >= AT_HEAD_BYTES && number_at(bytes, AT_FORMAT) > SAVE_FORMAT) {
        return refuse_save(file, "it was made by a newer version of Wolfling, in format %" PRIu32,
                           number_at(bytes, AT_FORMAT));
    }
    uint64_t end = AT_HEAD;
    if (bytes->length >= AT_HEAD) {
        end += (uint64_t)number_at(bytes, AT_HEAD_BYTES) + number_at(bytes, AT_PACKED_BYTES);
    }
    if (bytes->length < end + NUMBER_BYTES) {
        return refuse_save(file, "it is damaged: the file is cut short");
    }
    if (bytes->length > end + NUMBER_BYTES ||
        number_at(bytes, (size_t)end) != checksum(bytes->bytes, (size_t)end)) {
        return refuse_save(file, "it is damaged: the file was altered, and fails its checksum");
    }
    return true;
}

static void read_head(SaveFile *file, const char *own_id) {
    Archive *archive = archive_new_reader((Links){0}, file->bytes.bytes + AT_HEAD,
                                          number_at(&file->bytes, AT_HEAD_BYTES));
    const char *game_id = "";
    SaveLabel label = file->label;
    transfer_head(archive, &game_id, &label);
    if (archive_damage(archive)) {
        reason_add_caused(&file->why, archive_damage(archive), "it is damaged");
    } else if (strcmp(game_id, own_id) != 0) {
        refuse_save(file, "it belongs to the game with the id `%s`, and this is `%s`", game_id,
                    own_id);
    } else {
        file->status = SAVE_WHOLE;
        file->label = (SaveLabel){arena_text(&file->arena, label.place),
                                  arena_text(&file->arena, label.summary), label.seconds};
    }
    archive_free(archive);
}

SaveFile save_file_open(const Game *game, const char *name) {
    const Storage *storage = game->options.storage;
    SaveFile file = {SAVE_REFUSED, .label = {"", ""}};
    if (!storage || !storage->has(storage->context, name)) {
        file.status = SAVE_MISSING;
        reason_add(&file.why, "it is empty");
    } else if (!storage->read(storage->context, name, &file.bytes, &file.why)) {
        file.is_unread = true;
    } else if (check_frame(&file)) {
        read_head(&file, id_in_saves(game));
    }
    return file;
}

void save_file_close(SaveFile *file) {
    buffer_free(&file->bytes);
    buffer_free(&file->why);
    arena_free(&file->arena);
}

bool save_file_unpack(SaveFile *file, Buffer *body) {
    const Buffer *bytes = &file->bytes;
    const char *packed = bytes->bytes + AT_HEAD + number_at(bytes, AT_HEAD_BYTES);
    uLongf length = number_at(bytes, AT_BODY_BYTES);
    if (length > SNAPSHOT_MAX_BYTES) {
        return refuse_save(file, "it would pass the limit of 512 MiB once unpacked");
    }
    *body = (Buffer){memory_new(length + 1, 1), length, length + 1};
    if (uncompress((Bytef *)body->bytes, &length, (const Bytef *)packed,
                   number_at(bytes, AT_PACKED_BYTES)) != Z_OK ||
        length != body->length) {
        return refuse_save(file, "it is damaged: it cannot be unpacked");
    }
    return true;
}
