// The few services of the operating system that the engine and its tools need. Paths are UTF-8.
// Each system has a disk_*.c and a process_*.c of its own.
#pragma once

#include "engine/containers/buffer.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

// DISK_OK, one of the others here, or a positive `errno`.
typedef int DiskError;
enum {
    DISK_OK = 0,
    DISK_MISSING = -1,
    DISK_TOO_LARGE = -2,
    DISK_NOT_A_FILE = -3,
    DISK_IN_USE = -4,
    DISK_BAD_NAME = -5
};

// Ends a sentence such as "cannot read `x`: ".
const char *disk_error_text(DiskError error);

// The same, for the cause of a failed save: see reason.h.
const char *disk_error_reason(DiskError error);

typedef enum { DISK_NOTHING, DISK_FILE, DISK_FOLDER, DISK_OTHER } DiskKind;

typedef struct {
    DiskKind kind; // Of what a link leads to.
    bool is_link;
    bool is_read_only;
    uint64_t bytes;
    uint64_t stamp; // Changes whenever the file is written or replaced.
} DiskInfo;

DiskInfo disk_info(const char *path);

// Adds the whole file to `out`, or on failure nothing. Takes a pipe too.
DiskError disk_read(const char *path, size_t max_bytes, Buffer *out);

// A file that is open for reading. Other programs can still write, replace and remove it.
typedef intptr_t DiskFile;
DiskError disk_open(const char *path, DiskFile *file);
DiskInfo disk_file_info(DiskFile file);
void disk_close(DiskFile file);

// Reads exactly `count` bytes. It is a failure if the file ends before them.
DiskError disk_read_at(DiskFile file, uint64_t offset, void *out, size_t count);

// Replaces the file in one step, so that a crash or a full disk leaves either the old one or the
// new, and returns once it is on the disk. A link is followed; a device or a pipe is just written.
DiskError disk_write(const char *path, const void *bytes, size_t length);

// The two halves of disk_write(), for a file that is too large to hold in memory. The first makes
// an empty, hidden file in the folder of `beside`, and adds its path to `temporary`. The second
// puts that file, once it is filled, in the place of `path`, which must not be a link or a device.
DiskError disk_make_temporary(const char *beside, Buffer *temporary);
DiskError disk_replace(const char *path, const char *temporary);

// Waits until no other program holds the folder, and then holds it until disk_release_folder() or
// this program's end. Where a folder cannot be held, it returns at once.
typedef intptr_t FolderHold;
FolderHold disk_hold_folder(const char *path);
void disk_release_folder(FolderHold hold);

// Removes the temporary files that a killed disk_write() has left in the folder. Hold the folder,
// and have its other writers do so too.
void disk_remove_temporaries(const char *path);

// Makes or empties a file that is to be written bit by bit. Close it with fclose().
DiskError disk_create_stream(const char *path, FILE **stream);

// Removes a file. It is no failure if there is none.
DiskError disk_remove(const char *path);

// Makes the folder and those above it. It is no failure if they are there already.
DiskError disk_make_folders(const char *path);

// Calls `visit` with each name in the folder, in no order, until it returns false.
DiskError disk_list(const char *path, bool (*visit)(void *context, const char *name),
                    void *context);

// Adds the absolute path of something that exists, with no link, `.` or `..` in it.
DiskError disk_real_path(const char *path, Buffer *out);

// Gives a path that a user or the system wrote the form that all other code expects, with `/`
// between its parts.
void disk_tidy_path(char *path);

// What ends the name of a program's file: ".exe", or nothing.
extern const char program_suffix[];

// The first thing that main() does. Readies the standard streams, and returns the words of the
// command line that follow the program's name, in UTF-8. The list ends with NULL.
char *const *process_start(int argc, char **argv);

// Replaces this program with the one whose path is `words[0]`; on Windows, waits for that and ends
// with its status. The list ends with NULL. It returns only on failure.
DiskError process_become(const char *const *words);

bool stream_is_terminal(FILE *stream);

// Has standard input give its bytes as they are, and read none ahead. Call it before any reading.
void input_take_bytes(void);

// Waits at most that long for standard input to have more to read, or to end.
bool input_arrives(int milliseconds);

// Whether it is a terminal that obeys the codes for colours.
bool stream_shows_color(FILE *stream);

// As fputs(). Only this way does a Windows console show text that is not ASCII.
void stream_write(FILE *stream, const char *text);

// Never goes back. Only the difference between two readings means anything.
int64_t clock_nanoseconds(void);

// The processor time that all of this program's threads have used.
int64_t process_busy_nanoseconds(void);
