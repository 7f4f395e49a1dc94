#include "engine/text/suggest.h"

#include "engine/containers/memory.h"
#include "engine/math/geometry.h"
#include "engine/text/utf8.h"

#include <string.h>

enum {
    MAX_LETTERS = 128, // Longer words are not compared.
    MAX_SLIPS = 3,
    LETTERS_PER_SLIP = 3,
};

typedef struct {
    uint32_t letters[MAX_LETTERS];
    int count;
} Word;

// No slip of the fingers, but what people bring from other languages and makers: {theirs, ours}.
static const char *const synonyms[][2] = {
    {"null", "none"},
    {"nil", "none"},
    {"yes", "true"},
    {"no", "false"},
    {"print", "log"},
    {"echo", "log"},
    {"message", "say"},
    {"talk", "say"},
    {"else if", "elif"},
    {"elseif", "elif"},
    {"else_if", "elif"},
    {"switch", "match"},
    {"foreach", "for"},
    {"sleep", "wait"},
    {"delay", "wait"},
    {"exit", "quit"},
    {"destroy", "erase"},
    {"delete", "erase"},
    {"warp", "teleport"},
    {"transfer", "teleport"},
    {"var", "let"},
    {"then", "do"},
    {"do", "then"},
    {"int", "floor"},
    {"str", "text"},
    {"string", "text"},
    {"length", "len"},
    {"size", "len"},
    {"rand", "random"},
    {"append", "push"},
    {"wall", "solid"},
    {"condition", "when"},
    {"if", "when"},
    {"position", "at"},
    {"pos", "at"},
    {"args", "params"},
    {"vars", "variables"},
    {"functions", "commons"},
    {"on_touch", "on_player_touch"},
    {"on_talk", "on_action"},
    {"direction", "facing"},
};

static bool is_synonym(const char *wrong, const char *known) {
    for (size_t i = 0; i < COUNT_OF(synonyms); i++) {
        if (synonyms[i][0][0] == wrong[0] && strcmp(synonyms[i][0], wrong) == 0 &&
            strcmp(synonyms[i][1], known) == 0) {
            return true;
        }
    }
    return false;
}

static bool fold(const char *text, Word *word) {
    word->count = 0;
    word->letters[0] = 0;
    while (*text != '\0' && word->count < MAX_LETTERS) {
        word->letters[word->count++] = unicode_fold(utf8_next(&text));
    }
    return *text == '\0';
}

// The fewest insertions, deletions, changes and swaps of neighbours that turn `a` into `b`; or just
// some number over `limit`.
static int count_slips(const Word *a, const Word *b, int limit) {
    int rows[3][MAX_LETTERS + 1] = {0};
    for (int j = 0; j <= b->count; j++) {
        rows[0][j] = j;
    }
    for (int i = 1; i <= a->count; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3];
        const int *two_above = rows[(i + 1) % 3];
        int least = i;
        row[0] = i;
        for (int j = 1; j <= b->count; j++) {
            int changed = above[j - 1] + (a->letters[i - 1] != b->letters[j - 1]);
            row[j] = (int)int_min(changed, int_min(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && a->letters[i - 1] == b->letters[j - 2] &&
                a->letters[i - 2] == b->letters[j - 1]) {
                row[j] = (int)int_min(row[j], two_above[j - 2] + 1);
            }
            least = (int)int_min(least, row[j]);
        }
        if (least > limit) {
            return least;
        }
    }
    return rows[a->count % 3][b->count];
}

static void drop_letters(Word *word, int count) {
    word->count -= count;
    memmove(word->letters, word->letters + count, (size_t)word->count * sizeof *word->letters);
}

// It costs no slips, and long names that are much alike would take most of the time over it.
static void drop_common_start(Word *a, Word *b) {
    int count = 0;
    while (count < a->count && count < b->count && a->letters[count] == b->letters[count]) {
        count++;
    }
    drop_letters(a, count);
    drop_letters(b, count);
}

static Offers *collected;

void offers_collect(Offers *offers) {
    collected = offers;
}

void offers_forget(void) {
    if (collected) {
        *collected = (Offers){collected->arena};
    }
}

bool is_cursor(const char *name) {
    return collected && strstr(name, CURSOR_WORD);
}

static void collect(const char *wrong, const char *known, const char *doc) {
    size_t typed = (size_t)(strstr(wrong, CURSOR_WORD) - wrong);
    if (strncmp(wrong, known, typed) == 0 && !strstr(known, CURSOR_WORD) &&
        name_table_find(&collected->names, known + typed) == NOT_FOUND) {
        name_table_add(&collected->names, &collected->arena,
                       arena_text(&collected->arena, known + typed));
        ARRAY_PUSH_IN(&collected->arena, &collected->docs, doc);
    }
}

void suggest_offer(Suggestion *suggestion, const char *known) {
    suggest_offer_with(suggestion, known, NULL);
}

void suggest_offer_with(Suggestion *suggestion, const char *known, const char *doc) {
    if (is_cursor(suggestion->wrong)) {
        collect(suggestion->wrong, known, doc);
        return;
    }
    if (is_synonym(suggestion->wrong, known)) {
        suggestion->best = known;
        suggestion->best_distance = 0;
        return;
    }
    Word wrong;
    Word right;
    if (strcmp(suggestion->wrong, known) == 0 || !fold(suggestion->wrong, &wrong) ||
        !fold(known, &right)) {
        return;
    }
    int longer = (int)int_max(wrong.count, right.count);
    int shorter = (int)int_min(wrong.count, right.count);

    // Something must be left of the word: `y` is no guess at `x`.
    int limit = (int)int_min(int_clamp(longer / LETTERS_PER_SLIP, 1, MAX_SLIPS), longer - 1);
    if (longer - shorter > limit) {
        return;
    }
    bool starts_alike = wrong.letters[0] == right.letters[0];
    drop_common_start(&wrong, &right);
    int slips = count_slips(&wrong, &right, limit);
    if (slips > limit) {
        return;
    }

    // People seldom get the first letter wrong, so that breaks a tie.
    int distance = slips * 2 + !starts_alike;
    if (!suggestion->best || distance < suggestion->best_distance) {
        suggestion->best = known;
        suggestion->best_distance = distance;
    }
}

void suggest_offer_words(Suggestion *suggestion, const char *const *words) {
    for (; *words; words++) {
        suggest_offer(suggestion, *words);
    }
}
