#include "engine/text/tr.h"

#include <stddef.h>

static MessageLookup *lookup_in_use;

static const char *look_up(const char *context, const char *english, const char *many,
                           int64_t count) {
    const char *found =
        lookup_in_use && *english ? lookup_in_use(context, english, many, count) : NULL;
    if (found) {
        return found;
    }
    return count == 1 ? english : many;
}

const char *tr(const char *english) {
    return look_up(NULL, english, NULL, 1);
}

const char *tr_in(const char *context, const char *english) {
    return look_up(context, english, NULL, 1);
}

const char *tr_count(const char *one, const char *many, int64_t count) {
    return look_up(NULL, one, many, count);
}

MessageLookup *tr_use(MessageLookup *lookup) {
    MessageLookup *former = lookup_in_use;
    lookup_in_use = lookup;
    return former;
}
