#include "tools/rewrite/line_diff.h"

#include "engine/containers/memory.h"
#include "engine/containers/name_table.h"
#include "engine/math/geometry.h"
#include "engine/math/random.h"
#include "tests/unit/unit.h"

enum { LONGEST = 24 };

// A letter is a line. `expected` has the new position of each old one, or `-`.
static void assert_aligns(const char *old_text, const char *new_text, const char *expected) {
    uint64_t old_hashes[LONGEST] = {0};
    uint64_t new_hashes[LONGEST] = {0};
    int32_t old_count = 0;
    int32_t new_count = 0;
    for (; old_text[old_count]; old_count++) {
        old_hashes[old_count] = (uint64_t)old_text[old_count];
    }
    for (; new_text[new_count]; new_count++) {
        new_hashes[new_count] = (uint64_t)new_text[new_count];
    }
    int32_t matches[LONGEST];
    char found[LONGEST + 1] = {0};
    line_diff(old_hashes, old_count, new_hashes, new_count, matches);
    for (int32_t i = 0; i < old_count; i++) {
        found[i] = (char)(matches[i] == NOT_FOUND ? '-' : '0' + matches[i]);
    }
    assert_string_equal(found, expected);
}

TEST(lines_are_found_past_insertions_and_deletions) {
    assert_aligns("abc", "abc", "012");
    assert_aligns("abc", "xaybzc", "135");
    assert_aligns("abcd", "bd", "-0-1");
    assert_aligns("abc", "", "---");
}

TEST(an_edited_line_is_matched_with_the_one_in_its_place) {
    assert_aligns("asz", "axz", "012");
}

static int32_t longest_common_run(const uint64_t *a, int32_t a_count, const uint64_t *b,
                                  int32_t b_count) {
    int64_t best[LONGEST + 1][LONGEST + 1] = {0};
    for (int32_t i = 0; i < a_count; i++) {
        for (int32_t j = 0; j < b_count; j++) {
            best[i + 1][j + 1] =
                a[i] == b[j] ? best[i][j] + 1 : int_max(best[i][j + 1], best[i + 1][j]);
        }
    }
    return (int32_t)best[a_count][b_count];
}

TEST(as_many_are_kept_as_can_be_and_all_stay_in_order) {
    Random random = {1};
    for (int round = 0; round < 5000; round++) {
        uint64_t hashes[2][LONGEST];
        int32_t counts[2];
        for (int side = 0; side < 2; side++) {
            counts[side] = (int32_t)random_between(&random, 0, LONGEST);
            for (int32_t i = 0; i < counts[side]; i++) {
                hashes[side][i] = (uint64_t)random_between(&random, 0, 1 + round % 8);
            }
        }
        int32_t matches[LONGEST];
        line_diff(hashes[0], counts[0], hashes[1], counts[1], matches);
        int32_t kept = 0;
        int32_t last = -1;
        for (int32_t i = 0; i < counts[0]; i++) {
            if (matches[i] != NOT_FOUND) {
                assert_in_range(matches[i], last + 1, counts[1] - 1);
                last = matches[i];
                kept += hashes[0][i] == hashes[1][last];
            }
        }
        assert_int_equal(kept, longest_common_run(hashes[0], counts[0], hashes[1], counts[1]));
    }
}

TEST(long_files_with_scattered_edits_are_aligned) {
    enum { COUNT = 200000, GAP = 1000 };
    uint64_t *old_hashes = memory_new(COUNT, sizeof(uint64_t));
    uint64_t *new_hashes = memory_new(COUNT + COUNT / GAP, sizeof(uint64_t));
    int32_t *matches = memory_new(COUNT, sizeof(int32_t));
    for (int32_t i = 0; i < COUNT; i++) {
        old_hashes[i] = (uint64_t)i + 1;
        new_hashes[i + i / GAP] = old_hashes[i];
    }
    line_diff(old_hashes, COUNT, new_hashes, COUNT + COUNT / GAP, matches);
    for (int32_t i = 0; i < COUNT; i++) {
        assert_int_equal(matches[i], i + i / GAP);
    }
    free(old_hashes);
    free(new_hashes);
    free(matches);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_found_past_insertions_and_deletions),
        cmocka_unit_test(an_edited_line_is_matched_with_the_one_in_its_place),
        cmocka_unit_test(as_many_are_kept_as_can_be_and_all_stay_in_order),
        cmocka_unit_test(long_files_with_scattered_edits_are_aligned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
