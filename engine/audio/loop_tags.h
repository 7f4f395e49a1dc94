// The tags by which an OGG file says what part of it repeats. No standard defines them, so every
// spelling that the usual tools write is taken.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// In samples. What no tag gives is 0.
typedef struct {
    int64_t start;
    int64_t end;
    bool is_tagged;     // There is at least one loop tag.
    bool is_unreadable; // One of them is neither a count of samples nor a time.
} LoopTags;

// Each of `tags` is "NAME=value". The rate and the length are those of the sound that has them.
LoopTags loop_tags_read(char *const *tags, int32_t count, int64_t samples_per_second,
                        int64_t length_samples);
