#include "engine/system/charset.h"

#include <iconv.h>
#include <stdint.h>

static const char *const iconv_names[] = {
    [ENCODING_UTF8] = "UTF-8",
    [ENCODING_UTF16_LITTLE] = "UTF-16LE",
    [ENCODING_UTF16_BIG] = "UTF-16BE",
    [ENCODING_SHIFT_JIS] = "CP932", // "SHIFT_JIS" lacks `①`, and reads `\` as `¥`.
};

bool charset_is_available(Encoding encoding) {
    char nothing[1] = "";
    size_t length;
    return charset_to_utf8(encoding, "", 0, nothing, &length);
}

static bool convert(Encoding source, Encoding target, const char *bytes, size_t length, char *out,
                    size_t *out_length) {
    *out_length = 0;
    iconv_t converter = iconv_open(iconv_names[target], iconv_names[source]);
    if ((intptr_t)converter == -1) {
        return false;
    }
    char *from = (char *)bytes;
    char *to = out;
    size_t room = length * CHARSET_MAX_GROWTH;
    bool is_whole = iconv(converter, &from, &length, &to, &room) != (size_t)-1;
    *out_length = (size_t)(to - out);
    iconv_close(converter);
    return is_whole;
}

bool charset_to_utf8(Encoding encoding, const char *bytes, size_t length, char *out,
                     size_t *out_length) {
    return convert(encoding, ENCODING_UTF8, bytes, length, out, out_length);
}

bool charset_from_utf8(Encoding encoding, const char *text, size_t length, char *out,
                       size_t *out_length) {
    return convert(ENCODING_UTF8, encoding, text, length, out, out_length);
}
