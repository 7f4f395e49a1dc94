#include "engine/system/wide_windows.h"

#include "engine/containers/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

// A folder's path must leave room for a short name inside it.
enum { LONGEST_PLAIN_PATH = MAX_PATH - 13 };

wchar_t *wide_from_text(const char *text) {
    int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = memory_new((size_t)count + 1, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    return wide;
}

void wide_add_text(Buffer *out, const wchar_t *wide) {
    int bytes = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = memory_new((size_t)bytes + 1, 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, bytes, NULL, NULL);
    buffer_add_text(out, text);
    free(text);
}

// A long path has to be absolute, and to start with a mark.
static wchar_t *mark_as_long(const wchar_t *path, DWORD count) {
    wchar_t *absolute = memory_new(count, sizeof *absolute);
    GetFullPathNameW(path, count, absolute, NULL);
    Buffer marked = {0};
    if (wcsncmp(absolute, L"\\\\?\\", 4) == 0) {
        wide_add_text(&marked, absolute);
    } else if (wcsncmp(absolute, L"\\\\", 2) == 0) {
        buffer_add_text(&marked, "\\\\?\\UNC");
        wide_add_text(&marked, absolute + 1);
    } else {
        buffer_add_text(&marked, "\\\\?\\");
        wide_add_text(&marked, absolute);
    }
    wchar_t *wide = wide_from_text(marked.bytes);
    buffer_free(&marked);
    free(absolute);
    return wide;
}

wchar_t *wide_from_path(const char *path) {
    wchar_t *plain = wide_from_text(path);
    DWORD count = GetFullPathNameW(plain, 0, NULL, NULL);
    if (count <= LONGEST_PLAIN_PATH) {
        return plain;
    }
    wchar_t *marked = mark_as_long(plain, count);
    free(plain);
    return marked;
}

DiskError windows_last_error(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return DISK_MISSING;
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
        return DISK_BAD_NAME;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_USER_MAPPED_FILE:
        return DISK_IN_USE;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    default:
        return EIO;
    }
}

// As CommandLineToArgvW() reads it: backslashes are doubled only where they stand before a quote.
static void add_quoted(Buffer *line, const char *word) {
    buffer_add_byte(line, '"');
    size_t backslashes = 0;
    for (const char *at = word;; at++) {
        size_t escapes = *at == '"' || *at == '\0' ? backslashes + (*at == '"') : 0;
        for (size_t i = 0; i < escapes; i++) {
            buffer_add_byte(line, '\\');
        }
        if (*at == '\0') {
            break;
        }
        backslashes = *at == '\\' ? backslashes + 1 : 0;
        buffer_add_byte(line, *at);
    }
    buffer_add_text(line, "\" ");
}

wchar_t *wide_command_line(const char *const *words) {
    Buffer line = {0};
    for (const char *const *word = words; *word; word++) {
        // A program that splits its own command line may take a quoted option for a file.
        if (**word != '\0' && !strpbrk(*word, " \t\"")) {
            buffer_format(&line, "%s ", *word);
        } else {
            add_quoted(&line, *word);
        }
    }
    wchar_t *wide = wide_from_text(buffer_text(&line));
    buffer_free(&line);
    return wide;
}
