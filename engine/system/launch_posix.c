#define _XOPEN_SOURCE 700

#include "engine/system/launch.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

// The program is a grandchild in a session of its own, so that it needs no waiting for and outlives
// a Ctrl+C. Only a failure writes to `report`.
static _Noreturn void become_detached(const char *const *words, int report) {
    pid_t grandchild = fork();
    if (grandchild > 0) {
        _exit(0);
    }
    if (grandchild == 0) {
        setsid();
        int nothing = open("/dev/null", O_RDWR);
        for (int stream = STDIN_FILENO; nothing >= 0 && stream <= STDERR_FILENO; stream++) {
            dup2(nothing, stream);
        }
        execvp(words[0], (char *const *)words);
    }
    int error = errno;
    _exit(write(report, &error, sizeof error) < 0);
}

DiskError launch_program(const char *const *words) {
    int report[2];
    if (pipe(report) != 0) {
        return errno;
    }
    fcntl(report[0], F_SETFD, FD_CLOEXEC);
    fcntl(report[1], F_SETFD, FD_CLOEXEC);
    pid_t child = fork();
    if (child == 0) {
        become_detached(words, report[1]);
    }
    int error = child < 0 ? errno : 0;
    close(report[1]);
    while (child > 0 && read(report[0], &error, sizeof error) < 0 && errno == EINTR) {
    }
    close(report[0]);
    if (child > 0) {
        waitpid(child, NULL, 0);
    }
    return error == ENOENT ? DISK_MISSING : error;
}

DiskError launch_document(const char *path) {
#ifdef __APPLE__
    return launch_program((const char *[]){"open", path, NULL});
#else
    return launch_program((const char *[]){"xdg-open", path, NULL});
#endif
}

DiskError launch_path(const char *path, Buffer *out) {
    return disk_real_path(path, out);
}
