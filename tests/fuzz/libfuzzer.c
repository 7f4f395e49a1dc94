// libFuzzer's way in. FUZZ_TARGET names the target, and FUZZ_SECONDS, unless it is 0, ends the
// search after that much processor time: libFuzzer's own limit goes by the clock, however busy the
// machine.
#define _POSIX_C_SOURCE 200809L

#include "tests/fuzz/targets.h"

#include <signal.h>
#include <stdlib.h>
#include <time.h>

static void stop_when_time_is_up(void) {
    const char *given = getenv("FUZZ_SECONDS");
    long seconds = given ? strtol(given, NULL, 10) : 0;
    if (seconds > 0 && clock() / CLOCKS_PER_SEC >= seconds) {
        raise(SIGUSR1); // libFuzzer takes this as a request to finish.
    }
}

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's own name.
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    target_run(target_named(getenv("FUZZ_TARGET")), bytes, length);
    stop_when_time_is_up();
    return 0;
}
// NOLINTEND(readability-identifier-naming)
