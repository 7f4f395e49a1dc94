// "Did you mean": finds the known name that a wrong one was most likely meant to be.
#pragma once

// Start with `{.wrong = name}`, offer every known name, then read `best`.
typedef struct {
    const char *wrong;
    const char *best; // NULL while nothing offered is near enough to be worth saying.
    int best_distance;
} Suggestion;

// Counts in code points. A swap of neighbours is one slip; letter case and width are less.
void suggest_offer(Suggestion *suggestion, const char *known);

// Offers each of a list that ends with NULL.
void suggest_offer_words(Suggestion *suggestion, const char *const *words);
