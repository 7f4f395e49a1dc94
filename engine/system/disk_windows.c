#include "engine/system/disk.h"

#include "engine/containers/memory.h"
#include "engine/containers/name_table.h"
#include "engine/system/wide_windows.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum {
    CHUNK_BYTES = 32 * 1024,
    TEMPORARY_NAME_TRIES = 100,
    RENAME_TRIES = 20,
    RENAME_WAIT_MS = 10
};

// Opens a folder too. Sharing everything lets an editor save a file while it is being read.
static DiskError open_path(const char *path, DWORD access, DWORD creation, HANDLE *file) {
    wchar_t *wide = wide_from_path(path);
    *file = CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                        creation, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    DiskError error = *file == INVALID_HANDLE_VALUE ? windows_last_error() : DISK_OK;
    free(wide);
    return error;
}

static bool is_link(const char *path) {
    wchar_t *wide = wide_from_path(path);
    DWORD attributes = GetFileAttributesW(wide);
    free(wide);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT);
}

static DiskInfo info_of(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION status;
    if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &status)) {
        return (DiskInfo){.kind = DISK_OTHER};
    }
    DWORD marks[] = {status.ftLastWriteTime.dwHighDateTime, status.ftLastWriteTime.dwLowDateTime,
                     status.nFileSizeLow, status.nFileIndexHigh, status.nFileIndexLow};
    return (DiskInfo){
        .kind = status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? DISK_FOLDER : DISK_FILE,
        .is_read_only = status.dwFileAttributes & FILE_ATTRIBUTE_READONLY,
        .bytes = (uint64_t)status.nFileSizeHigh << 32 | status.nFileSizeLow,
        .stamp = hash_bytes(HASH_START, marks, sizeof marks),
    };
}

DiskInfo disk_info(const char *path) {
    DiskInfo info = {.kind = DISK_NOTHING};
    HANDLE file;
    if (open_path(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, &file) == DISK_OK) {
        info = info_of(file);
        CloseHandle(file);
    }
    info.is_link = is_link(path);
    return info;
}

static HANDLE handle_of(DiskFile file) {
    return (HANDLE)file; // NOLINT(performance-no-int-to-ptr): it was a handle.
}

DiskError disk_open(const char *path, DiskFile *file) {
    HANDLE handle;
    DiskError error = open_path(path, GENERIC_READ, OPEN_EXISTING, &handle);
    *file = (DiskFile)handle;
    return error;
}

DiskInfo disk_file_info(DiskFile file) {
    return info_of(handle_of(file));
}

void disk_close(DiskFile file) {
    CloseHandle(handle_of(file));
}

DiskError disk_read_at(DiskFile file, uint64_t offset, void *out, size_t count) {
    for (size_t done = 0; done < count;) {
        uint64_t at = offset + done;
        OVERLAPPED place = {.Offset = (DWORD)at, .OffsetHigh = (DWORD)(at >> 32)};
        DWORD wanted = count - done < MAXLONG ? (DWORD)(count - done) : MAXLONG;
        DWORD got = 0;
        if (!ReadFile(handle_of(file), (char *)out + done, wanted, &got, &place)) {
            return windows_last_error();
        }
        if (got == 0) {
            return EIO;
        }
        done += got;
    }
    return DISK_OK;
}

static DiskError read_all(HANDLE file, size_t max_bytes, Buffer *out) {
    DiskInfo info = info_of(file);
    if (info.kind == DISK_FOLDER) {
        return DISK_NOT_A_FILE;
    }
    if (info.bytes > max_bytes) {
        return DISK_TOO_LARGE;
    }
    for (;;) {
        char chunk[CHUNK_BYTES];
        DWORD got = 0;
        if (!ReadFile(file, chunk, sizeof chunk, &got, NULL)) {
            return GetLastError() == ERROR_BROKEN_PIPE ? DISK_OK : windows_last_error();
        }
        if (got == 0) {
            return DISK_OK;
        }
        if (got > max_bytes) {
            return DISK_TOO_LARGE;
        }
        max_bytes -= got;
        buffer_add(out, chunk, got);
    }
}

DiskError disk_read(const char *path, size_t max_bytes, Buffer *out) {
    HANDLE file;
    DiskError error = open_path(path, GENERIC_READ, OPEN_EXISTING, &file);
    if (error) {
        return error;
    }
    size_t old_length = out->length;
    buffer_add_text(out, "");
    error = read_all(file, max_bytes, out);
    CloseHandle(file);
    if (error) {
        buffer_truncate(out, old_length);
    }
    return error;
}

static DiskError write_and_close(HANDLE file, const char *bytes, size_t length, bool durable) {
    DiskError error = DISK_OK;
    while (length > 0 && !error) {
        DWORD put = 0;
        if (!WriteFile(file, bytes, length < MAXLONG ? (DWORD)length : MAXLONG, &put, NULL)) {
            error = windows_last_error();
        }
        bytes += put;
        length -= put;
    }
    if (!error && durable && !FlushFileBuffers(file)) {
        error = windows_last_error();
    }
    if (!CloseHandle(file) && !error) {
        error = windows_last_error();
    }
    return error;
}

static size_t folder_length(const char *path) {
    size_t length = strlen(path);
    while (length > 0 && !strchr("/\\", path[length - 1])) {
        length--;
    }
    return length;
}

// The name starts with a dot, so that what a crash leaves behind is no part of a game.
static DiskError open_temporary(const char *beside, Buffer *path, HANDLE *file) {
    DiskError error = EEXIST;
    for (int i = 0; i < TEMPORARY_NAME_TRIES && error == EEXIST; i++) {
        buffer_truncate(path, 0);
        buffer_add(path, beside, folder_length(beside));
        buffer_format(path, ".wolfling-%lu-%d.tmp", GetCurrentProcessId(), i);
        error = open_path(path->bytes, GENERIC_WRITE, CREATE_NEW, file);
    }
    return error;
}

// A virus scanner holds each new file for a moment, and nothing can be renamed meanwhile.
static DiskError rename_over(const char *from, const char *to) {
    wchar_t *wide_from = wide_from_path(from);
    wchar_t *wide_to = wide_from_path(to);
    DiskError error = DISK_IN_USE;
    for (int i = 0; i < RENAME_TRIES && (error == DISK_IN_USE || error == EACCES); i++) {
        Sleep(i > 0 ? RENAME_WAIT_MS : 0);
        DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
        error = MoveFileExW(wide_from, wide_to, flags) ? DISK_OK : windows_last_error();
    }
    free(wide_from);
    free(wide_to);
    return error;
}

static DiskError replace_file(const char *path, const void *bytes, size_t length) {
    Buffer temporary = {0};
    HANDLE file;
    DiskError error = open_temporary(path, &temporary, &file);
    if (!error) {
        error = write_and_close(file, bytes, length, true);
        error = error ? error : rename_over(temporary.bytes, path);
        if (error) {
            disk_remove(temporary.bytes);
        }
    }
    buffer_free(&temporary);
    return error;
}

DiskError disk_make_temporary(const char *beside, Buffer *temporary) {
    HANDLE file;
    DiskError error = open_temporary(beside, temporary, &file);
    return error ? error : write_and_close(file, NULL, 0, false);
}

DiskError disk_replace(const char *path, const char *temporary) {
    HANDLE file;
    DiskError error = open_path(temporary, GENERIC_WRITE, OPEN_EXISTING, &file);
    error = error ? error : write_and_close(file, NULL, 0, true);
    return error ? error : rename_over(temporary, path);
}

DiskError disk_write(const char *path, const void *bytes, size_t length) {
    DiskKind kind = disk_info(path).kind;
    if (kind == DISK_FOLDER) {
        return DISK_NOT_A_FILE;
    }
    if (kind == DISK_OTHER) {
        HANDLE file;
        DiskError error = open_path(path, GENERIC_WRITE, OPEN_EXISTING, &file);
        return error ? error : write_and_close(file, bytes, length, false);
    }
    Buffer real = {0};
    bool exists = disk_real_path(path, &real) == DISK_OK;
    DiskError error = replace_file(exists ? buffer_text(&real) : path, bytes, length);
    buffer_free(&real);
    return error;
}

// A mutex that is named after the folder.
FolderHold disk_hold_folder(const char *path) {
    Buffer real = {0};
    Buffer name = {0};
    disk_real_path(path, &real);
    uint64_t hash = hash_bytes(HASH_START, buffer_text(&real), real.length);
    buffer_format(&name, "wolfling-%08lx%08lx", (unsigned long)(hash >> 32), (unsigned long)hash);
    HANDLE mutex = CreateMutexA(NULL, FALSE, name.bytes);
    if (mutex) {
        WaitForSingleObject(mutex, INFINITE);
    }
    buffer_free(&real);
    buffer_free(&name);
    return (FolderHold)mutex;
}

void disk_release_folder(FolderHold hold) {
    HANDLE mutex = (HANDLE)hold; // NOLINT(performance-no-int-to-ptr): it was a handle.
    if (mutex) {
        ReleaseMutex(mutex);
        CloseHandle(mutex);
    }
}

DiskError disk_create_stream(const char *path, FILE **stream) {
    wchar_t *wide = wide_from_path(path);
    *stream = _wfopen(wide, L"wb");
    DiskError error = *stream ? DISK_OK : errno;
    free(wide);
    return error == ENOENT ? DISK_MISSING : error;
}

DiskError disk_remove(const char *path) {
    wchar_t *wide = wide_from_path(path);
    DiskError error = DeleteFileW(wide) ? DISK_OK : windows_last_error();
    free(wide);
    return error == DISK_MISSING ? DISK_OK : error;
}

static DiskError make_folder(const char *path) {
    wchar_t *wide = wide_from_path(path);
    DiskError error = CreateDirectoryW(wide, NULL) ? DISK_OK : windows_last_error();
    free(wide);
    if (error && disk_info(path).kind == DISK_FOLDER) {
        return DISK_OK;
    }
    return error == EEXIST ? ENOTDIR : error;
}

// It works back from the end, because the start of a path, as in `//server`, may be no folder.
DiskError disk_make_folders(const char *path) {
    DiskError error = make_folder(path);
    size_t above_length = folder_length(path);
    if (error != DISK_MISSING || above_length < 2) {
        return error;
    }
    Buffer above = {0};
    buffer_add(&above, path, above_length - 1);
    error = disk_make_folders(above.bytes);
    buffer_free(&above);
    return error ? error : make_folder(path);
}

DiskError disk_list(const char *path, bool (*visit)(void *context, const char *name),
                    void *context) {
    Buffer text = {0};
    buffer_format(&text, "%s/*", path);
    wchar_t *pattern = wide_from_path(text.bytes);
    WIN32_FIND_DATAW entry;
    HANDLE folder = FindFirstFileW(pattern, &entry);
    bool goes_on = folder != INVALID_HANDLE_VALUE;

    // The top of an empty disk has not even a `.` in it.
    DiskError error =
        goes_on || GetLastError() == ERROR_FILE_NOT_FOUND ? DISK_OK : windows_last_error();
    while (goes_on) {
        buffer_truncate(&text, 0);
        wide_add_text(&text, entry.cFileName);
        bool is_dots = strcmp(text.bytes, ".") == 0 || strcmp(text.bytes, "..") == 0;
        goes_on = (is_dots || visit(context, text.bytes)) && FindNextFileW(folder, &entry);
    }
    if (folder != INVALID_HANDLE_VALUE) {
        FindClose(folder);
    }
    free(pattern);
    buffer_free(&text);
    return error;
}

// Some drivers, such as those of RAM disks, cannot tell where a link leads. They have no links.
static wchar_t *final_path_of(HANDLE file, const char *path) {
    DWORD count = GetFinalPathNameByHandleW(file, NULL, 0, 0);
    if (count > 0) {
        wchar_t *final = memory_new((size_t)count + 1, sizeof *final);
        GetFinalPathNameByHandleW(file, final, count + 1, 0);
        return final;
    }
    wchar_t *given = wide_from_path(path);
    count = GetFullPathNameW(given, 0, NULL, NULL);
    wchar_t *absolute = memory_new((size_t)count + 1, sizeof *absolute);
    GetFullPathNameW(given, count, absolute, NULL);
    free(given);
    return absolute;
}

DiskError disk_real_path(const char *path, Buffer *out) {
    HANDLE file;
    DiskError error = open_path(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, &file);
    if (error) {
        return error;
    }
    wchar_t *real = final_path_of(file, path);
    size_t start = out->length;
    if (wcsncmp(real, L"\\\\?\\UNC\\", 8) == 0) {
        buffer_add_text(out, "//");
        wide_add_text(out, real + 8);
    } else {
        wide_add_text(out, wcsncmp(real, L"\\\\?\\", 4) == 0 ? real + 4 : real);
    }
    disk_tidy_path(out->bytes + start);
    free(real);
    CloseHandle(file);
    return DISK_OK;
}

// PowerShell completes a folder's name as '.\my game\', which reaches a program as `.\my game"`.
void disk_tidy_path(char *path) {
    for (char *at = path; *at != '\0'; at++) {
        if (*at == '\\' || (*at == '"' && at[1] == '\0')) {
            *at = '/';
        }
    }
}
