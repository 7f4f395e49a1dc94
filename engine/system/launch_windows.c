#include "engine/system/launch.h"

#include "engine/containers/memory.h"
#include "engine/system/wide_windows.h"

#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include <shellapi.h> // It needs windows.h before it.

enum { PROGRAM_PATH_UNITS = 1024 };

static bool find_registered(const char *file, wchar_t *found) {
    Buffer key = {0};
    buffer_format(&key, "Software\\Microsoft\\Windows\\CurrentVersion\\App Paths\\%s", file);
    wchar_t *wide = wide_from_text(key.bytes);
    const HKEY roots[] = {HKEY_CURRENT_USER, HKEY_LOCAL_MACHINE};
    bool is_found = false;
    for (size_t i = 0; i < COUNT_OF(roots) && !is_found; i++) {
        DWORD bytes = PROGRAM_PATH_UNITS * sizeof *found;
        is_found = RegGetValueW(roots[i], wide, NULL, RRF_RT_REG_SZ, NULL, found, &bytes) ==
                       ERROR_SUCCESS &&
                   GetFileAttributesW(found) != INVALID_FILE_ATTRIBUTES;
    }
    free(wide);
    buffer_free(&key);
    return is_found;
}

// Many installers leave PATH alone, and make a folder that is named after the program. The current
// folder is left out, since it may be that of somebody else's game.
static bool find_in_folders(const char *file, wchar_t *found) {
    static const wchar_t *const homes[] = {L"ProgramFiles", L"ProgramFiles(x86)"};
    Buffer folders = {0};
    for (size_t i = 0; i < COUNT_OF(homes); i++) {
        const wchar_t *home = _wgetenv(homes[i]);
        if (home) {
            wide_add_text(&folders, home);
            buffer_format(&folders, "\\%.*s;", (int)(strlen(file) - strlen(program_suffix)), file);
        }
    }
    const wchar_t *path = _wgetenv(L"PATH");
    wide_add_text(&folders, path ? path : L"");
    wchar_t *wide_folders = wide_from_text(buffer_text(&folders));
    wchar_t *wide_file = wide_from_text(file);
    DWORD length = SearchPathW(wide_folders, wide_file, NULL, PROGRAM_PATH_UNITS, found, NULL);
    free(wide_file);
    free(wide_folders);
    buffer_free(&folders);
    return length > 0 && length < PROGRAM_PATH_UNITS;
}

// Only an .exe is looked for: Windows would run a .cmd or a .bat through cmd.exe.
static bool find_program(const char *name, wchar_t *found) {
    const char *dot = strrchr(name, '.');
    Buffer file = {0};
    buffer_format(&file, "%s%s", name,
                  dot && _stricmp(dot, program_suffix) == 0 ? "" : program_suffix);
    bool is_found = find_registered(file.bytes, found) || find_in_folders(file.bytes, found);
    buffer_free(&file);
    const wchar_t *ending = is_found ? wcsrchr(found, L'.') : NULL;
    return ending && _wcsicmp(ending, L".exe") == 0;
}

DiskError launch_program(const char *const *words) {
    wchar_t program[PROGRAM_PATH_UNITS];
    if (!find_program(words[0], program)) {
        return DISK_MISSING;
    }
    wchar_t *line = wide_command_line(words);
    STARTUPINFOW start = {.cb = sizeof start};
    PROCESS_INFORMATION other;
    DiskError error = DISK_OK;
    // The program leaves our job, where that allows it, so as not to end with us.
    if (CreateProcessW(program, line, NULL, NULL, FALSE,
                       DETACHED_PROCESS | CREATE_BREAKAWAY_FROM_JOB, NULL, NULL, &start, &other) ||
        CreateProcessW(program, line, NULL, NULL, FALSE, DETACHED_PROCESS, NULL, NULL, &start,
                       &other)) {
        CloseHandle(other.hThread);
        CloseHandle(other.hProcess);
    } else {
        error = windows_last_error();
    }
    free(line);
    return error;
}

DiskError launch_document(const char *path) {
    enum { LAST_FAILURE = 32 };
    wchar_t *wide = wide_from_text(path);
    INT_PTR result = (INT_PTR)ShellExecuteW(NULL, NULL, wide, NULL, NULL, SW_SHOWNORMAL);
    free(wide);
    return result > LAST_FAILURE ? DISK_OK : DISK_MISSING;
}

DiskError launch_path(const char *path, Buffer *out) {
    size_t start = out->length;
    DiskError error = disk_real_path(path, out);
    for (size_t i = start; i < out->length; i++) {
        out->bytes[i] = out->bytes[i] == '/' ? '\\' : out->bytes[i];
    }
    return error;
}
