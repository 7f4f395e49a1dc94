// Finds the old text that each new one was edited from.
#pragma once

#include <stdint.h>

typedef struct {
    const char *text;
    int32_t number; // The caller's own.
} NumberedText;

// Sets `matches[i]` to the number of the old text that is most like `news[i]`, or to NOT_FOUND. Two
// texts are alike if their common start and common end make up over two thirds of the longer one.
// Of equals, the lowest number wins. The time grows with the size of the texts, not with the number
// of pairs; the price is that the best match may be missed among hundreds that are nearly alike.
void similar_find(const NumberedText *news, int32_t new_count, const NumberedText *olds,
                  int32_t old_count, int32_t *matches);
