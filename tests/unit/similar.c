#include "tests/unit/assert_diagnostics.h"

#include "engine/math/random.h"
#include "script/compile/translate/similar.h"

enum { TEXT_COUNT = 200, LONGEST_TEXT = 14 };

// The plain rule, which compares every pair.
static int32_t likest(const char *text, const NumberedText *olds, int32_t count) {
    int32_t match = NOT_FOUND;
    size_t best_percent = 66;
    for (int32_t i = 0; i < count; i++) {
        const char *old = olds[i].text;
        size_t a = strlen(text);
        size_t b = strlen(old);
        size_t shorter = a < b ? a : b;
        size_t start = 0;
        size_t end = 0;
        while (start < shorter && text[start] == old[start]) {
            start++;
        }
        while (start + end < shorter && text[a - end - 1] == old[b - end - 1]) {
            end++;
        }
        size_t percent = shorter > 0 ? (start + end) * 100 / (a + b - shorter) : 0;
        if (percent > best_percent) {
            best_percent = percent;
            match = olds[i].number;
        }
    }
    return match;
}

// Of so few letters that many are alike, equal or the start of another.
static NumberedText *random_texts(Arena *arena, Random *random, int32_t count) {
    NumberedText *texts = ARENA_NEW(arena, NumberedText, (size_t)count);
    for (int32_t i = 0; i < count; i++) {
        char *text = ARENA_NEW(arena, char, LONGEST_TEXT + 1);
        for (int64_t left = random_between(random, 0, LONGEST_TEXT); left > 0; left--) {
            text[left - 1] = "aab\xe3"[random_between(random, 0, 3)];
        }
        texts[i] = (NumberedText){text, i * 2};
    }
    return texts;
}

TEST(the_matches_are_those_of_comparing_every_pair) {
    Random random = {1};
    int32_t found_count = 0;
    for (int32_t old_count = 0; old_count <= TEXT_COUNT; old_count += 10) {
        Arena arena = {0};
        const NumberedText *olds = random_texts(&arena, &random, old_count);
        const NumberedText *news = random_texts(&arena, &random, TEXT_COUNT);
        int32_t matches[TEXT_COUNT];
        similar_find(news, TEXT_COUNT, olds, old_count, matches);
        for (int32_t i = 0; i < TEXT_COUNT; i++) {
            assert_int_equal(matches[i], likest(news[i].text, olds, old_count));
            found_count += matches[i] != NOT_FOUND;
        }
        arena_free(&arena);
    }
    assert_true(found_count > TEXT_COUNT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_matches_are_those_of_comparing_every_pair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
