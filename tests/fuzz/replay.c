// Runs a fuzz target on files, with no libFuzzer: replay TARGET FILE...
#include "engine/system/disk.h"
#include "tests/fuzz/targets.h"

int main(int count, char **words) {
    Target *target = target_named(count > 1 ? words[1] : NULL);
    for (int i = 2; i < count; i++) {
        Buffer input = {0};
        fprintf(stderr, "%s\n", words[i]);
        REQUIRE(disk_read(words[i], FILE_MAX_BYTES, &input) == DISK_OK, "it cannot be read");
        target_run(target, input.bytes, input.length);
        buffer_free(&input);
    }
    return 0;
}
