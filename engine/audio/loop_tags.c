#include "engine/audio/loop_tags.h"

#include "engine/containers/memory.h"
#include "engine/containers/name_table.h"
#include "engine/text/utf8.h"

#include <math.h>
#include <string.h>

typedef enum { TAG_START, TAG_END, TAG_LENGTH, TAG_COUNT } Tag;

// Whether the text up to `end` is `name`, apart from letter case and the marks between words.
static bool is_spelling_of(const char *at, const char *end, const char *name) {
    for (; at < end; at++) {
        if (!strchr("_- ", *at) && unicode_fold((unsigned char)*at) != (unsigned char)*name++) {
            return false;
        }
    }
    return *name == '\0';
}

// Returns a Tag, or NOT_FOUND. The name is the word before the last `=`, because a tagger that has
// no fields of one's own leaves "COMMENT=LOOPSTART=44100".
static int32_t find_tag(const char *text, const char *equals) {
    static const struct {
        const char *name;
        Tag tag;
    } names[] = {
        {"loopstart", TAG_START},   {"loopbegin", TAG_START}, {"loopend", TAG_END},
        {"looplength", TAG_LENGTH}, {"looplen", TAG_LENGTH},
    };
    const char *name = equals;
    while (name > text && name[-1] != '=') {
        name--;
    }
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (is_spelling_of(name, equals, names[i].name)) {
            return (int32_t)names[i].tag;
        }
    }
    return NOT_FOUND;
}

// Appends the digits at `*at` to `*number`, and moves past them. Returns 10 to the power of their
// count. strtod() would depend on the locale.
static double read_digits(const char **at, double *number) {
    double scale = 1;
    for (; **at >= '0' && **at <= '9'; ++*at) {
        *number = *number * 10 + (**at - '0');
        scale *= 10;
    }
    return scale;
}

// Reads "44100", "1:02:03.5", "00:01.000" or "1.5". Returns -1 if it is none of those.
static int64_t read_samples(const char *at, int64_t samples_per_second, int64_t length_samples) {
    at += strspn(at, " \t+");
    double value = 0;
    bool is_number = read_digits(&at, &value) > 1 || *at == '.';
    bool is_time = *at == ':';
    while (is_number && *at == ':') {
        double part = 0;
        at++;
        is_number = read_digits(&at, &part) > 1;
        value = value * 60 + part;
    }
    if (*at == '.' || (is_time && *at == ',')) {
        at++;
        double scale = read_digits(&at, &value);
        value /= scale;
        // "44100.0" is too large to be seconds. The second to spare allows for rounding up.
        is_time |= (value - 1) * (double)samples_per_second <= (double)length_samples;
    }
    double samples = is_time ? value * (double)samples_per_second : value;
    bool has_ended = *at == '\0' || strchr(" \t\r\n", *at);
    return is_number && has_ended && samples <= INT32_MAX ? llround(samples) : -1;
}

LoopTags loop_tags_read(char *const *tags, int32_t count, int64_t samples_per_second,
                        int64_t length_samples) {
    LoopTags loop = {0};
    int64_t values[TAG_COUNT] = {0};
    for (int32_t i = 0; i < count; i++) {
        const char *equals = strrchr(tags[i], '=');
        int32_t tag = equals && equals[1] != '\0' ? find_tag(tags[i], equals) : NOT_FOUND;
        if (tag != NOT_FOUND && values[tag] == 0) {
            int64_t samples = read_samples(equals + 1, samples_per_second, length_samples);
            loop.is_tagged = true;
            loop.is_unreadable |= samples < 0;
            values[tag] = samples < 0 ? 0 : samples;
        }
    }
    loop.start = values[TAG_START];
    loop.end = values[TAG_LENGTH] > 0 ? loop.start + values[TAG_LENGTH] : values[TAG_END];
    return loop;
}
