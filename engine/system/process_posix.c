#define _XOPEN_SOURCE 700

#include "engine/system/disk.h"

#include <errno.h>
#include <poll.h>
#include <time.h>
#include <unistd.h>

const char program_suffix[] = "";

char *const *process_start(int argc, char **argv) {
    return argv + (argc > 0);
}

DiskError process_become(const char *const *words) {
    execv(words[0], (char *const *)words);
    return errno == ENOENT ? DISK_MISSING : errno;
}

bool stream_is_terminal(FILE *stream) {
    return isatty(fileno(stream)) != 0;
}

void input_take_bytes(void) {
    setvbuf(stdin, NULL, _IONBF, 0);
}

bool input_arrives(int milliseconds) {
    return poll(&(struct pollfd){STDIN_FILENO, POLLIN}, 1, milliseconds) > 0;
}

bool stream_shows_color(FILE *stream) {
    return stream_is_terminal(stream);
}

void stream_write(FILE *stream, const char *text) {
    fputs(text, stream);
}

int64_t clock_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

int64_t process_busy_nanoseconds(void) {
    struct timespec used;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    return (int64_t)used.tv_sec * 1000000000 + used.tv_nsec;
}
