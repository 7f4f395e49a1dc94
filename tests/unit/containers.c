#include "tests/unit/unit.h"

#include "engine/containers/name_table.h"
#include "engine/math/random.h"

TEST(names_keep_their_numbers_as_the_table_grows) {
    Arena arena = {0};
    NameTable table = {0};
    for (int i = 0; i < 5000; i++) {
        assert_int_equal(name_table_add(&table, &arena, arena_format(&arena, "名%d", i)), i);
    }
    assert_int_equal(name_table_add(&table, &arena, "名7"), 7);
    assert_int_equal(name_table_find(&table, "名4999"), 4999);
    assert_int_equal(name_table_find(&table, "名5000"), NOT_FOUND);
    arena_free(&arena);
}

// The published first outputs of SplitMix64 for the seed 0.
TEST(the_random_sequence_never_changes) {
    Random random = {0};
    assert_int_equal(random_next(&random), UINT64_C(0xe220a8397b1dcdaf));
    assert_int_equal(random_next(&random), UINT64_C(0x6e789e6aa1b965f4));
}

TEST(a_random_range_includes_both_ends) {
    Random random = {1};
    int seen[3] = {0};
    for (int i = 0; i < 300; i++) {
        int64_t drawn = random_between(&random, -1, 1);
        assert_in_range(drawn + 1, 0, 2);
        seen[drawn + 1]++;
    }
    assert_true(seen[0] > 70 && seen[1] > 70 && seen[2] > 70);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_keep_their_numbers_as_the_table_grows),
        cmocka_unit_test(the_random_sequence_never_changes),
        cmocka_unit_test(a_random_range_includes_both_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
