#include "tools/rewrite/why.h"

#include "engine/text/tr.h"

bool refuse_edit(Buffer *why, const char *format, ...) {
    if (why) {
        va_list arguments;
        va_start(arguments, format);
        buffer_truncate(why, 0);
        buffer_format_list(why, tr(format), arguments);
        va_end(arguments);
    }
    return false;
}
