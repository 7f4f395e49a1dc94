// The name of every warning that Wolfling gives, for `allow` and the manual.
#pragma once

typedef struct {
    const char *name; // Games name it in `allow`, so it can never change.
    const char *doc;  // One line, for authors.
} Warning;

// Ends with a row that has no name.
extern const Warning warnings[];
