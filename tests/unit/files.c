#define _XOPEN_SOURCE 700

#include "tests/unit/assert_diagnostics.h"

#include "engine/files/files.h"
#include "engine/system/disk.h"

#include <ftw.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zip.h>

// Each test runs in a fresh folder of its own.
static int enter_scratch(void **state) {
    char *folder = strdup("/tmp/wolfling-test-XXXXXX");
    *state = folder;
    return mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static int leave_scratch(void **state) {
    int failed = chdir("/") || nftw(*state, remove_one, 16, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return failed;
}

static void put(const char *path, const char *text) {
    char *folder = strdup(path);
    if (strrchr(folder, '/')) {
        *strrchr(folder, '/') = '\0';
        assert_int_equal(disk_make_folders(folder), DISK_OK);
    }
    free(folder);
    assert_int_equal(disk_write(path, text, strlen(text)), DISK_OK);
}

// Each file holds its own name.
static void put_zip(const char *path, const char *const *names) {
    zip_t *zip = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    for (; *names; names++) {
        zip_source_t *source = zip_source_buffer(zip, *names, strlen(*names), 0);
        assert_true(zip_file_add(zip, *names, source, ZIP_FL_ENC_GUESS) >= 0);
    }
    assert_int_equal(zip_close(zip), 0);
}

static Files *open_game(const char *path, const char *listing) {
    Diagnostics diag = {0};
    Files *files = files_open(path, &diag);
    assert_non_null(files);
    Buffer paths = {0};
    for (int32_t i = 0; i < files_count(files); i++) {
        buffer_format(&paths, "%s%s", i > 0 ? " " : "", files_path(files, i));
    }
    assert_string_equal(buffer_text(&paths), listing);
    buffer_free(&paths);
    diag_free(&diag);
    return files;
}

static void assert_holds(Files *files, const char *path, const char *text) {
    Arena arena = {0};
    Diagnostics diag = {0};
    Bytes bytes = {0};
    files_read(files, path, &arena, &bytes, &diag, (Span){0});
    assert_nothing_reported(&diag);
    assert_string_equal(bytes.bytes, text);
    arena_free(&arena);
}

static void assert_refused(Files *files, const char *path, const char *reason) {
    Arena arena = {0};
    Diagnostics diag = {0};
    assert_false(files_read(files, path, &arena, &(Bytes){0}, &diag, (Span){0}));
    assert_reported(&diag, path, reason);
    arena_free(&arena);
}

static void assert_unopened(const char *path, const char *reason) {
    Diagnostics diag = {0};
    assert_null(files_open(path, &diag));
    assert_reported(&diag, path, reason);
}

TEST(a_folder_is_listed_in_byte_order_without_dot_names) {
    put("g/game.yaml", "");
    put("g/a/b.yaml", "");
    put("g/a.yaml", "");
    put("g/Z z.png", "");
    put("g/.git/x.yaml", "");
    put("g/a/.swap", "");
    files_close(open_game("g", "Z z.png a.yaml a/b.yaml game.yaml"));

    Files *files = open_game("g/game.yaml", "Z z.png a.yaml a/b.yaml game.yaml");
    files_add(files, "a.yaml", "new", 3);
    files_add(files, "A", "", 0);
    assert_holds(files, "a.yaml", "new");
    assert_string_equal(files_path(files, 0), "A");
    assert_int_equal(files_count(files), 5);
    files_close(files);
    assert_unopened("nowhere", "no such");
    assert_unopened("g/a.yaml", "game.yaml");
}

TEST(a_wrong_path_gets_the_near_match) {
    put("g/art/Hero.png", "hero");
    put("g/か\u3099.png", "voiced");
    put("g/\x95\x5c.png", "table");
    Files *files = open_game("g", "art/Hero.png が.png 表.png");
    assert_holds(files, "./maps/../art//Hero.png", "hero");
    assert_holds(files, "が.png", "voiced");
    assert_holds(files, "か\u3099.png", "voiced");
    assert_holds(files, "表.png", "table");
    assert_refused(files, "ART/hero.PNG", "`art/Hero.png`? Letter case");
    assert_refused(files, "Hero.png", "`art/Hero.png`");
    assert_refused(files, "art\\Hero.png", "write `/`");
    assert_false(files_exist(files, "art"));
    files_close(files);
}

TEST(no_path_or_link_leaves_the_game) {
    put("g/real.txt", "inside");
    put("g2/other.txt", "outside");
    assert_int_equal(symlink("real.txt", "g/in.txt"), 0);
    assert_int_equal(symlink("../g2/other.txt", "g/out.txt"), 0);
    assert_int_equal(symlink("../g2", "g/far"), 0);
    assert_int_equal(symlink(".", "g/loop"), 0);
    assert_int_equal(symlink("gone", "g/lost.txt"), 0);
    assert_int_equal(mkfifo("g/pipe", 0600), 0);

    Files *files = open_game("g", "in.txt lost.txt out.txt pipe real.txt");
    assert_holds(files, "in.txt", "inside");
    assert_refused(files, "out.txt", "leaves");
    assert_refused(files, "far/other.txt", "leaves");
    assert_refused(files, "../g2/other.txt", "leaves");
    assert_refused(files, "/real.txt", "leaves");
    assert_refused(files, "C:\\real.txt", "leaves");
    assert_refused(files, "lost.txt", "nowhere");
    assert_refused(files, "pipe", "not a file");

    assert_int_equal(rename("g/out.txt", "g/real.txt"), 0);
    assert_refused(files, "real.txt", "leaves");
    files_close(files);
}

TEST(a_change_on_disk_is_seen) {
    put("g/a", "1");
    put("g/b", "1");
    Files *before = open_game("g", "a b");
    put("g/.swap", "1");
    assert_false(files_changed(before));
    put("g/b", "2");
    assert_true(files_changed(before));

    Files *after = open_game("g", "a b");
    assert_int_equal(files_stamp(before, 0), files_stamp(after, 0));
    assert_int_not_equal(files_stamp(before, 1), files_stamp(after, 1));
    assert_int_equal(rename("g/a", "g/c"), 0);
    assert_true(files_changed(after));
    files_close(before);
    files_close(after);
}

TEST(zips_from_macos_and_windows_open) {
    put_zip("mac.zip", (const char *[]){"My Game/game.yaml", "My Game/か\u3099.png",
                                        "My Game/.DS_Store", "__MACOSX/My Game/._game.yaml",
                                        "My Game/old/game.yaml", "read me.txt", NULL});
    Files *files = open_game("mac.zip", "game.yaml old/game.yaml が.png");
    assert_holds(files, "が.png", "My Game/か\u3099.png");
    assert_false(files_changed(files));
    files_close(files);

    put_zip("win.zip", (const char *[]){"game.yaml", "\x95\x5c\\\x83\x5c.png", "caf\x82.png",
                                        "../up.yaml", NULL});
    files = open_game("win.zip", "café.png game.yaml 表/ソ.png");
    assert_holds(files, "表/ソ.png", "\x95\x5c\\\x83\x5c.png");
    files_close(files);
}

TEST(a_zip_that_is_unclear_or_damaged_is_refused) {
    put_zip("two.zip", (const char *[]){"a/game.yaml", "b/game.yaml", NULL});
    assert_unopened("two.zip", "more than one game");

    put_zip("twice.zip", (const char *[]){"a/b", "a\\b", NULL});
    Files *files = open_game("twice.zip", "a/b");
    assert_refused(files, "a/b", "two files");
    files_close(files);

    enum { HEADER_BYTES = 30 };
    put_zip("bad.zip", (const char *[]){"game.yaml", NULL});
    Buffer zip = {0};
    assert_int_equal(disk_read("bad.zip", 1000, &zip), DISK_OK);
    zip.bytes[HEADER_BYTES + strlen("game.yaml") + 2] ^= 1;
    disk_write("bad.zip", zip.bytes, zip.length);
    files = open_game("bad.zip", "game.yaml");
    assert_refused(files, "game.yaml", "damaged");
    files_close(files);

    disk_write("cut.zip", zip.bytes, zip.length - 30);
    assert_unopened("cut.zip", "whole zip");
    buffer_free(&zip);
}

// Makes every entry of a zip's directory state that size.
static void claim_size(const char *path, uint32_t bytes) {
    enum { SIZE_OFFSET = 24 };
    Buffer zip = {0};
    assert_int_equal(disk_read(path, 10000, &zip), DISK_OK);
    for (size_t at = 0; at + SIZE_OFFSET + 4 < zip.length; at++) {
        for (int i = 0; i < 4 && memcmp(zip.bytes + at, "PK\1\2", 4) == 0; i++) {
            zip.bytes[at + SIZE_OFFSET + i] = (char)(bytes >> (8 * i));
        }
    }
    disk_write(path, zip.bytes, zip.length);
    buffer_free(&zip);
}

TEST(sizes_are_limited) {
    put("g/big", "");
    assert_int_equal(truncate("g/big", FILE_MAX_BYTES + 1), 0);
    Files *files = open_game("g", "big");
    assert_refused(files, "big", "64 MiB");
    files_close(files);

    put_zip("z.zip", (const char *[]){"aa", "b", "c", "d", "e", NULL});
    claim_size("z.zip", FILE_MAX_BYTES);
    assert_unopened("z.zip", "limit");

    claim_size("z.zip", FILE_MAX_BYTES + 1);
    files = open_game("z.zip", "aa b c d e");
    assert_refused(files, "aa", "64 MiB");
    files_close(files);

    claim_size("z.zip", 1);
    files = open_game("z.zip", "aa b c d e");
    assert_refused(files, "aa", "damaged");
    files_close(files);
}

static bool count_name(void *count, const char *name) {
    (void)name;
    *(int *)count += 1;
    return true;
}

TEST(a_write_replaces_the_file_and_leaves_nothing_else) {
    put("d/e/file", "old");
    assert_int_equal(chmod("d/e/file", 0640), 0);
    assert_int_equal(symlink("d/e/file", "link"), 0);
    put("link", "newer");

    Buffer text = {0};
    assert_int_equal(disk_read("d/e/file", 4, &text), DISK_TOO_LARGE);
    assert_int_equal(disk_read("d/e/file", 5, &text), DISK_OK);
    assert_string_equal(text.bytes, "newer");
    struct stat status;
    assert_int_equal(stat("d/e/file", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    int count = 0;
    assert_int_equal(disk_list("d/e", count_name, &count), DISK_OK);
    assert_int_equal(count, 1);

    assert_int_equal(disk_read("d", 5, &text), DISK_NOT_A_FILE);
    assert_int_equal(disk_write("d", "", 0), DISK_NOT_A_FILE);
    assert_int_equal(disk_write("none/file", "", 0), DISK_MISSING);
    assert_int_not_equal(disk_make_folders("d/e/file/f"), DISK_OK);
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_folder_is_listed_in_byte_order_without_dot_names,
                                        enter_scratch, leave_scratch),
        cmocka_unit_test_setup_teardown(a_wrong_path_gets_the_near_match, enter_scratch,
                                        leave_scratch),
        cmocka_unit_test_setup_teardown(no_path_or_link_leaves_the_game, enter_scratch,
                                        leave_scratch),
        cmocka_unit_test_setup_teardown(a_change_on_disk_is_seen, enter_scratch, leave_scratch),
        cmocka_unit_test_setup_teardown(zips_from_macos_and_windows_open, enter_scratch,
                                        leave_scratch),
        cmocka_unit_test_setup_teardown(a_zip_that_is_unclear_or_damaged_is_refused, enter_scratch,
                                        leave_scratch),
        cmocka_unit_test_setup_teardown(sizes_are_limited, enter_scratch, leave_scratch),
        cmocka_unit_test_setup_teardown(a_write_replaces_the_file_and_leaves_nothing_else,
                                        enter_scratch, leave_scratch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
