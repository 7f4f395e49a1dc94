#include "engine/system/disk.h"

#include "engine/containers/memory.h"
#include "engine/system/wide_windows.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

#include <shellapi.h> // It needs windows.h before it.

enum { CONSOLE_CHUNK_UNITS = 4096, SECOND_NS = 1000 * 1000 * 1000 };

const char program_suffix[] = ".exe";

static HANDLE handle_of(FILE *stream) {
    return _fileno(stream) < 0 ? INVALID_HANDLE_VALUE : (HANDLE)_get_osfhandle(_fileno(stream));
}

static bool leads_somewhere(FILE *stream) {
    return GetFileType(handle_of(stream)) != FILE_TYPE_UNKNOWN;
}

// Lines end as on every other system.
static void open_stream(FILE *stream, bool has_console) {
    if (!leads_somewhere(stream)) {
        // Only with the right to read can it be asked whether it is a console.
        freopen(has_console ? "CONOUT$" : "NUL", "w+", stream);
    }
    if (!stream_is_terminal(stream)) {
        _setmode(_fileno(stream), _O_BINARY);
    }
}

// `argv` is in the system's code page, which may lack the characters of a path.
char *const *process_start(int argc, char **argv) {
    (void)argv;

    // The player has no console of its own, since a double click would open one. What it prints
    // goes to the one that it was started from, if any. `wolfling` is refused, having one already.
    bool has_console =
        AttachConsole(ATTACH_PARENT_PROCESS) || GetLastError() == ERROR_ACCESS_DENIED;
    open_stream(stdout, has_console);
    open_stream(stderr, has_console);

    wchar_t **wide_words = CommandLineToArgvW(GetCommandLineW(), &argc);
    char **words = memory_new((size_t)argc + 1, sizeof *words);
    for (int i = 1; i < argc; i++) {
        Buffer word = {0};
        wide_add_text(&word, wide_words[i]);
        words[i - 1] = word.bytes;
    }
    LocalFree(wide_words);
    return words;
}

// The other program ends with this one, so that Ctrl+C stops both.
static void tie_to_this_process(HANDLE process) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_BREAKAWAY_OK,
    };
    HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, process);
}

DiskError process_become(const char *const *words) {
    wchar_t *program = wide_from_path(words[0]);
    wchar_t *wide_line = wide_command_line(words);
    STARTUPINFOW start = {
        .cb = sizeof start,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdOutput = handle_of(stdout),
        .hStdError = handle_of(stderr),
    };
    PROCESS_INFORMATION other;
    if (CreateProcessW(program, wide_line, NULL, NULL, TRUE, 0, NULL, NULL, &start, &other)) {
        tie_to_this_process(other.hProcess);
        WaitForSingleObject(other.hProcess, INFINITE);
        DWORD status = EXIT_FAILURE;
        GetExitCodeProcess(other.hProcess, &status);
        exit((int)status);
    }
    DiskError error = windows_last_error();
    free(wide_line);
    free(program);
    return error;
}

bool stream_is_terminal(FILE *stream) {
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode);
}

// Consoles have known the codes since Windows 10, but obey them only when asked to.
void input_take_bytes(void) {
    _setmode(_fileno(stdin), _O_BINARY);
    setvbuf(stdin, NULL, _IONBF, 0);
}

// A pipe cannot be waited for, only looked into.
bool input_arrives(int milliseconds) {
    DWORD waiting = 0;
    ULONGLONG end = GetTickCount64() + (ULONGLONG)milliseconds;
    while (PeekNamedPipe(handle_of(stdin), NULL, 0, NULL, &waiting, NULL) && waiting == 0 &&
           GetTickCount64() < end) {
        Sleep(1);
    }
    return waiting > 0;
}

bool stream_shows_color(FILE *stream) {
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode) &&
           SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void stream_write(FILE *stream, const char *text) {
    if (!stream_is_terminal(stream)) {
        fputs(text, stream);
        return;
    }
    fflush(stream);
    wchar_t *wide = wide_from_text(text);
    for (const wchar_t *rest = wide; *rest != L'\0';) {
        DWORD count = (DWORD)wcsnlen(rest, CONSOLE_CHUNK_UNITS);
        count += IS_LOW_SURROGATE(rest[count]);
        DWORD written;
        WriteConsoleW(handle_of(stream), rest, count, &written, NULL);
        rest += count;
    }
    free(wide);
}

int64_t clock_nanoseconds(void) {
    LARGE_INTEGER ticks;
    LARGE_INTEGER ticks_per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&ticks_per_second);
    int64_t rate = ticks_per_second.QuadPart;
    return ticks.QuadPart / rate * SECOND_NS + ticks.QuadPart % rate * SECOND_NS / rate;
}

static int64_t nanoseconds_of(FILETIME time) {
    return ((int64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) * 100;
}

int64_t process_busy_nanoseconds(void) {
    FILETIME created;
    FILETIME ended;
    FILETIME kernel = {0};
    FILETIME user = {0};
    GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
    return nanoseconds_of(kernel) + nanoseconds_of(user);
}
