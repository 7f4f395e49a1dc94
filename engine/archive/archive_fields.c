// The members of a struct, transferred by their rows.
#include "engine/archive/archive_internal.h"

#include "engine/containers/memory.h"
#include "engine/math/geometry.h"

#include <assert.h>
#include <string.h>

// A member is copied through here, since its row gives only its size.
typedef union {
    uint8_t u8;
    uint16_t u16;
    uint32_t u32;
    uint64_t u64;
    float f32;
    double f64;
} Cell;

static uint64_t load_bits(const void *member, size_t bytes) {
    Cell cell;
    switch (bytes) {
    case sizeof cell.u8:
        memcpy(&cell.u8, member, sizeof cell.u8);
        return cell.u8;
    case sizeof cell.u16:
        memcpy(&cell.u16, member, sizeof cell.u16);
        return cell.u16;
    case sizeof cell.u32:
        memcpy(&cell.u32, member, sizeof cell.u32);
        return cell.u32;
    default:
        assert(bytes == sizeof cell.u64);
        memcpy(&cell.u64, member, sizeof cell.u64);
        return cell.u64;
    }
}

static void store_bits(void *member, size_t bytes, uint64_t bits) {
    Cell cell;
    switch (bytes) {
    case sizeof cell.u8:
        cell.u8 = (uint8_t)bits;
        break;
    case sizeof cell.u16:
        cell.u16 = (uint16_t)bits;
        break;
    case sizeof cell.u32:
        cell.u32 = (uint32_t)bits;
        break;
    default:
        cell.u64 = bits;
    }
    memcpy(member, &cell, bytes);
}

static int64_t highest_signed(size_t bytes) {
    return INT64_MAX >> (64 - 8 * bytes);
}

static int64_t load_signed(const void *member, size_t bytes) {
    uint64_t sign = (uint64_t)highest_signed(bytes) + 1;
    return (int64_t)((load_bits(member, bytes) ^ sign) - sign);
}

static void transfer_int(Archive *archive, const Field *field, void *member) {
    int64_t highest = highest_signed(field->bytes);
    int64_t value = load_signed(member, field->bytes);
    if (archive_int(archive, field->name, &value, int_max(field->low, -highest - 1),
                    int_min(field->high, highest)) &&
        archive->is_reading) {
        store_bits(member, field->bytes, (uint64_t)value);
    }
}

// One of 64 bits is stored as the signed number that has the same bits.
static void transfer_unsigned(Archive *archive, const Field *field, void *member) {
    bool is_full = field->bytes == sizeof(uint64_t);
    int64_t value = (int64_t)load_bits(member, field->bytes);
    if (archive_int(archive, field->name, &value, is_full ? INT64_MIN : 0,
                    is_full ? INT64_MAX : highest_signed(field->bytes) * 2 + 1) &&
        archive->is_reading) {
        store_bits(member, field->bytes, (uint64_t)value);
    }
}

static void transfer_real(Archive *archive, const Field *field, void *member) {
    bool is_float = field->bytes == sizeof(float);
    double value = is_float ? *(float *)member : *(double *)member;
    if (!archive_real(archive, field->name, &value)) {
        return;
    }
    if (value < (double)field->low || value > (double)field->high) {
        archive_reject_number(archive, field->name, field->low, field->high);
    } else if (archive->is_reading && is_float) {
        *(float *)member = (float)value;
    } else if (archive->is_reading) {
        *(double *)member = value;
    }
}

static void transfer_word(Archive *archive, const Field *field, void *member) {
    const char *word = archive->is_reading ? NULL : field->words[load_bits(member, field->bytes)];
    if (!archive_word(archive, field->name, &word) || !archive->is_reading) {
        return;
    }
    int32_t index = word_find(field->words, word);
    if (index == NOT_FOUND) {
        archive_mark_damaged(archive, "`%s` is a word that is not known",
                             archive_path(archive, field->name));
    } else {
        store_bits(member, field->bytes, (uint64_t)index);
    }
}

static void replace_text(char **member, const char *text) {
    char *copy = text ? memory_copy_text(text) : NULL;
    free(*member);
    *member = copy;
}

// NULL is stored as false.
static void transfer_text(Archive *archive, const Field *field, char **member) {
    const char *text = *member;
    if (archive->is_reading ? archive_peek(archive, field->name) == STORED_BOOL : !text) {
        archive_bool(archive, field->name, &(bool){false});
        text = NULL;
    } else if (!archive_text(archive, field->name, &text)) {
        return;
    }
    if (text && strlen(text) > (uint64_t)field->high) {
        archive_mark_damaged(archive, "`%s` is too long", archive_path(archive, field->name));
    } else if (archive->is_reading) {
        replace_text(member, text);
    }
}

static void transfer_link(Archive *archive, const Field *field, void *member) {
    int64_t number = load_signed(member, field->bytes);
    if (archive_link(archive, field->name, field->link, &number) && archive->is_reading) {
        store_bits(member, field->bytes, (uint64_t)number);
    }
}

static void transfer_member(Archive *archive, const Field *field, void *member) {
    switch (field->kind) {
    case FIELD_BOOL:
        archive_bool(archive, field->name, member);
        break;
    case FIELD_INT:
        transfer_int(archive, field, member);
        break;
    case FIELD_UNSIGNED:
        transfer_unsigned(archive, field, member);
        break;
    case FIELD_REAL:
        transfer_real(archive, field, member);
        break;
    case FIELD_WORD:
        transfer_word(archive, field, member);
        break;
    case FIELD_TEXT:
        transfer_text(archive, field, member);
        break;
    case FIELD_LINK:
        transfer_link(archive, field, member);
        break;
    }
}

static bool is_same(const Field *field, const void *member, const void *declared) {
    if (field->kind != FIELD_TEXT) {
        return load_bits(member, field->bytes) == load_bits(declared, field->bytes);
    }
    const char *a = *(char *const *)member;
    const char *b = *(char *const *)declared;
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static void take_declared(const Field *field, void *member, const void *declared) {
    if (field->kind == FIELD_TEXT) {
        replace_text(member, *(char *const *)declared);
    } else {
        memcpy(member, declared, field->bytes);
    }
}

void archive_fields(Archive *archive, const Field *fields, size_t count, void *object,
                    const void *declared) {
    for (const Field *field = fields; field < fields + count; field++) {
        void *member = (char *)object + field->offset;
        const void *first_value = declared ? (const char *)declared + field->offset : NULL;
        bool is_left_out =
            first_value && (archive->is_reading ? !reader_has(archive, field->name)
                                                : is_same(field, member, first_value));
        if (!is_left_out) {
            transfer_member(archive, field, member);
        } else if (archive->is_reading && !is_same(field, member, first_value)) {
            take_declared(field, member, first_value);
        }
    }
}
