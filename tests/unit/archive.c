#include "tests/unit/unit.h"

#include "engine/archive/archive.h"
#include "engine/containers/memory.h"
#include "engine/containers/name_table.h"
#include "engine/math/geometry.h"
#include "engine/math/random.h"
#include "tests/unit/archive_dump.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    bool alive;
    int8_t small;
    int64_t large;
    uint32_t color;
    uint64_t mask;
    float scale;
    Direction facing;
    char *label;
    int16_t map;
} Thing;

static const Field fields[] = {
    {FIELD("alive", Thing, alive), FIELD_BOOL},
    {FIELD("small", Thing, small), FIELD_INT, -100, 1000},
    {FIELD("large", Thing, large), FIELD_INT, INT64_MIN, INT64_MAX},
    {FIELD("color", Thing, color), FIELD_UNSIGNED},
    {FIELD("mask", Thing, mask), FIELD_UNSIGNED},
    {FIELD("scale", Thing, scale), FIELD_REAL, -8, 8},
    {FIELD("facing", Thing, facing), FIELD_WORD, .words = direction_names},
    {FIELD("label", Thing, label), FIELD_TEXT, 0, 6},
    {FIELD("map", Thing, map), FIELD_LINK, .link = LINK_MAP},
};

static const Thing sample = {true, -7,           INT64_MIN, 0xff0000ff, UINT64_MAX,
                             0.5F, DIRECTION_UP, "剣",      1};

static void name_of(void *maps, LinkKind kind, int64_t number, Buffer *name) {
    (void)kind;
    buffer_add_text(name, number < 0 ? "" : ((const char **)maps)[number]);
}

static int64_t number_of(void *maps, LinkKind kind, const char *name) {
    (void)kind;
    return word_find(maps, name);
}

static const char *const old_maps[] = {"town", "cave", NULL};
static const char *const new_maps[] = {"cave", NULL};
static const Links old_links = {(void *)old_maps, name_of, number_of};
static const Links new_links = {(void *)new_maps, name_of, number_of};

static void transfer_things(Archive *archive, Thing *things, int32_t *count,
                            const Thing *declared) {
    if (!archive_enter_list(archive, "things", count, 3)) {
        return;
    }
    for (int32_t i = 0; i < *count; i++) {
        if (archive_enter(archive, NULL)) {
            archive_fields(archive, fields, COUNT_OF(fields), &things[i], declared);
            archive_leave(archive);
        }
    }
    archive_leave(archive);
}

static Buffer finish(Archive *writer) {
    Buffer bytes = {0};
    archive_finish(writer, &bytes);
    archive_free(writer);
    return bytes;
}

static Buffer snapshot_of(Thing thing, const Thing *declared) {
    Archive *writer = archive_new_writer(old_links);
    transfer_things(writer, &thing, &(int32_t){1}, declared);
    assert_null(archive_damage(writer));
    return finish(writer);
}

// Frees `bytes`.
static Thing restore(Buffer bytes, Links links, const Thing *declared) {
    Thing things[3] = {{.small = 99, .label = memory_copy_text("old")}};
    Archive *reader = archive_new_reader(links, bytes.bytes, bytes.length);
    transfer_things(reader, things, &(int32_t){0}, declared);
    assert_null(archive_damage(reader));
    archive_free(reader);
    buffer_free(&bytes);
    return things[0];
}

TEST(every_kind_of_member_comes_back) {
    Thing thing = restore(snapshot_of(sample, NULL), old_links, NULL);
    Buffer again = snapshot_of(thing, NULL);
    Buffer text = {0};
    archive_dump(again.bytes, again.length, &text);
    assert_string_equal(text.bytes, "things:\n"
                                    "  -\n"
                                    "    alive: true\n"
                                    "    small: -7\n"
                                    "    large: -9223372036854775808\n"
                                    "    color: 4278190335\n"
                                    "    mask: -1\n"
                                    "    scale: real 0.5\n"
                                    "    facing: \"up\"\n"
                                    "    label: \"剣\"\n"
                                    "    map: \"cave\"\n");
    free(thing.label);
    buffer_free(&again);
    buffer_free(&text);
    assert_null(restore(snapshot_of((Thing){0}, NULL), old_links, NULL).label);
}

TEST(a_later_version_gets_its_own_numbers_and_declared_values) {
    Thing changed = sample;
    changed.color = 5;
    Thing later = {.small = 42, .color = 6, .label = "new"};
    Thing thing = restore(snapshot_of(changed, &sample), new_links, &later);
    assert_int_equal(thing.color, 5);
    assert_int_equal(thing.small, 42);
    assert_string_equal(thing.label, "new");
    free(thing.label);

    thing = restore(snapshot_of(sample, NULL), new_links, NULL);
    assert_int_equal(thing.map, 0);
    free(thing.label);
}

TEST(the_encoding_never_changes) {
    static const char wanted[] = "WLFA\1\2\1a\0\1b\0"
                                 "\2\x15"
                                 "\2\xd7\4"
                                 "\x0f\3\x0f\1\3\0\0\0\0\0\0\xf0\x3f\4\2hi";
    Archive *writer = archive_new_writer(old_links);
    archive_int(writer, "a", &(int64_t){-300}, -300, 0);
    archive_enter_list(writer, "b", &(int32_t){3}, 3);
    archive_bool(writer, NULL, &(bool){true});
    archive_real(writer, NULL, &(double){1});
    archive_text(writer, NULL, &(const char *){"hi"});
    archive_leave(writer);
    Buffer bytes = finish(writer);
    assert_int_equal(bytes.length, sizeof wanted);
    assert_memory_equal(bytes.bytes, wanted, sizeof wanted);
    buffer_free(&bytes);
}

// Frees `writer`.
static void assert_damages(Archive *writer, const char *damage) {
    Buffer bytes = finish(writer);
    Thing thing = {.small = 99};
    Archive *reader = archive_new_reader(old_links, bytes.bytes, bytes.length);
    archive_fields(reader, fields, COUNT_OF(fields), &thing, NULL);
    assert_string_equal(archive_damage(reader), damage);
    assert_true(thing.small == 99 && thing.scale == 0 && !thing.label && !thing.alive);
    archive_free(reader);
    buffer_free(&bytes);
}

TEST(a_wrong_value_is_named_and_left_alone) {
    static const struct {
        const char *name;
        int64_t number;
        const char *text;
        const char *damage;
    } rows[] = {
        {"small", -101, NULL, "`small` is outside its limits of -100 and 127"},
        {"small", 128, NULL, "`small` is outside its limits of -100 and 127"},
        {"color", -1, NULL, "`color` is outside its limits of 0 and 4294967295"},
        {"scale", 9, NULL, "`scale` is outside its limits of -8 and 8"},
        {"alive", 1, NULL, "`alive` is of the wrong kind"},
        {"facing", 0, "north", "`facing` is a word that is not known"},
        {"label", 0, "too long", "`label` is too long"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Archive *writer = archive_new_writer(old_links);
        if (rows[i].text) {
            archive_text(writer, rows[i].name, &(const char *){rows[i].text});
        } else {
            archive_int(writer, rows[i].name, &(int64_t){rows[i].number}, INT64_MIN, INT64_MAX);
        }
        assert_damages(writer, rows[i].damage);
    }

    Archive *writer = archive_new_writer(old_links);
    archive_real(writer, "scale", &(double){NAN});
    assert_damages(writer, "`scale` is not a finite number");
}

TEST(a_writer_names_what_could_not_be_read_back) {
    Archive *writer = archive_new_writer(old_links);
    transfer_things(writer, (Thing[]){{0}, {.small = -128}}, &(int32_t){2}, NULL);
    assert_string_equal(archive_damage(writer),
                        "`things[1].small` is outside its limits of -100 and 127");
    archive_free(writer);
}

TEST(names_are_found_in_any_order_and_only_in_their_own_group) {
    enum { COUNT = 100000 };
    char name[16];
    Archive *writer = archive_new_writer(old_links);
    for (int64_t i = 0; i < COUNT; i++) {
        snprintf(name, sizeof name, "n%d", (int)i);
        archive_enter(writer, name);
        archive_int(writer, "n0", &i, 0, COUNT);
        archive_leave(writer);
    }
    Buffer bytes = finish(writer);

    Archive *reader = archive_new_reader(old_links, bytes.bytes, bytes.length);
    for (int i = COUNT - 1; i >= 0; i--) {
        int64_t value = -1;
        snprintf(name, sizeof name, "n%d", i);
        assert_string_equal(archive_name_at(reader, i), name);
        assert_true(archive_enter(reader, name));
        assert_int_equal(archive_peek(reader, "n1"), STORED_NOTHING);
        assert_true(archive_int(reader, "n0", &value, 0, COUNT));
        assert_int_equal(value, i);
        archive_leave(reader);
    }
    assert_null(archive_name_at(reader, COUNT));
    assert_int_equal(archive_peek(reader, "n0"), STORED_GROUP);
    assert_false(archive_enter(reader, "absent"));
    assert_null(archive_damage(reader));
    archive_free(reader);
    buffer_free(&bytes);
}

// Reads from a block of just that size, so that a sanitizer sees any step past it.
static bool is_damaged(const char *bytes, size_t length) {
    char *copy = memcpy(memory_new(length, 1), bytes, length);
    Thing things[3] = {0};
    Archive *reader = archive_new_reader(old_links, copy, length);
    transfer_things(reader, things, &(int32_t){0}, NULL);
    bool damaged = archive_damage(reader) != NULL;
    for (size_t i = 0; i < COUNT_OF(things); i++) {
        assert_true(things[i].small >= -100 && things[i].facing < DIRECTION_COUNT);
        free(things[i].label);
    }
    archive_free(reader);

    Buffer text = {0};
    archive_dump(copy, length, &text);
    buffer_free(&text);
    free(copy);
    return damaged;
}

TEST(any_bytes_can_be_read) {
    Buffer bytes = snapshot_of(sample, NULL);
    for (size_t length = 0; length <= bytes.length; length++) {
        assert_int_equal(is_damaged(bytes.bytes, length), length < bytes.length);
    }
    Random random = {1};
    int damaged_count = 0;
    for (int round = 0; round < 20000; round++) {
        Buffer garbled = {0};
        buffer_add(&garbled, bytes.bytes, bytes.length);
        for (int i = 0; i <= round % 3; i++) {
            int64_t at = random_between(&random, 0, (int64_t)bytes.length - 1);
            garbled.bytes[at] = (char)random_next(&random);
        }
        damaged_count += is_damaged(garbled.bytes, garbled.length);
        buffer_free(&garbled);
    }
    assert_in_range(damaged_count, 10000, 19999);
    buffer_free(&bytes);
}

TEST(endless_nesting_is_damage) {
    Archive *writer = archive_new_writer(old_links);
    for (int i = 0; i < 4000; i++) {
        if (i < 2000) {
            archive_enter(writer, "in");
        } else {
            archive_leave(writer);
        }
    }
    assert_damages(writer, "it is cut short or garbled");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_member_comes_back),
        cmocka_unit_test(a_later_version_gets_its_own_numbers_and_declared_values),
        cmocka_unit_test(the_encoding_never_changes),
        cmocka_unit_test(a_wrong_value_is_named_and_left_alone),
        cmocka_unit_test(a_writer_names_what_could_not_be_read_back),
        cmocka_unit_test(names_are_found_in_any_order_and_only_in_their_own_group),
        cmocka_unit_test(any_bytes_can_be_read),
        cmocka_unit_test(endless_nesting_is_damage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
