// Changes to a folder that another program writes too.
#define _XOPEN_SOURCE 700

#include "tools/rewrite/workspace.h"
#include "engine/system/disk.h"
#include "tests/unit/unit.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static Workspace *workspace;
static Buffer why;
static Buffer read_back;
static char folder[32];

static int set_up(void **state MAYBE_UNUSED) {
    snprintf(folder, sizeof folder, "/tmp/wolfling-XXXXXX");
    workspace = workspace_new("game");
    return !mkdtemp(folder) || chdir(folder) != 0 || disk_make_folders("game") != DISK_OK;
}

static int remove_one(const char *path, const struct stat *status MAYBE_UNUSED,
                      int kind MAYBE_UNUSED, struct FTW *place MAYBE_UNUSED) {
    return remove(path);
}

static int tear_down(void **state MAYBE_UNUSED) {
    workspace_free(workspace);
    buffer_free(&why);
    buffer_free(&read_back);
    return chdir("/") != 0 || nftw(folder, remove_one, 8, FTW_DEPTH | FTW_PHYS) != 0;
}

static void save(const char *path, const char *text) {
    assert_int_equal(disk_write(path, text, strlen(text)), DISK_OK);
}

static const char *on_disk(const char *path) {
    buffer_truncate(&read_back, 0);
    return disk_read(path, FILE_MAX_BYTES, &read_back) == DISK_OK ? read_back.bytes : "(none)";
}

static void edit(const char *file, YamlPath path, const char *yaml) {
    assert_true(document_set(workspace_edit(workspace, file, &why), path, yaml, &why));
}

static void change(YamlPath path, const char *yaml) {
    edit("a.yaml", path, yaml);
    assert_true(workspace_commit(workspace, yaml, &why));
}

#define REFUSES(call, words)                                                                \
    do {                                                                                    \
        assert_false(call);                                                                 \
        assert_string_equal(strstr(buffer_text(&why), words) ? (words) : why.bytes, words); \
    } while (0)

TEST(a_change_of_many_files_is_undone_and_redone_as_one) {
    save("game/a.yaml", "a: 1\n");
    save("game/old.png", "old");
    edit("a.yaml", YAML_PATH("a"), "2");
    edit("maps/b.yaml", YAML_PATH("b"), "3");
    assert_non_null(workspace_edit(workspace, "untouched.yaml", &why));
    assert_true(workspace_add_file(workspace, "art/new.png", (Bytes){"new", 3}, &why));
    REFUSES(workspace_add_file(workspace, "old.png", (Bytes){"", 0}, &why), "already");
    assert_true(workspace_remove_file(workspace, "old.png", &why));
    assert_true(workspace_commit(workspace, "Many", &why));
    change(YAML_PATH("a"), "2");
    for (int round = 0; round < 2; round++) {
        assert_string_equal(workspace_undo_label(workspace), "Many");
        assert_string_equal(on_disk("game/maps/b.yaml"), "b: 3\n");
        assert_string_equal(on_disk("game/art/new.png"), "new");
        assert_string_equal(on_disk("game/old.png"), "(none)");
        assert_string_equal(on_disk("game/untouched.yaml"), "(none)");
        assert_true(workspace_undo(workspace, &why));
        assert_null(workspace_undo_label(workspace));
        assert_string_equal(on_disk("game/a.yaml"), "a: 1\n");
        assert_string_equal(on_disk("game/maps/b.yaml"), "(none)");
        assert_string_equal(on_disk("game/old.png"), "old");
        assert_true(workspace_redo(workspace, &why));
    }
    assert_true(workspace_undo(workspace, &why));
    change(YAML_PATH("a"), "5");
    assert_null(workspace_redo_label(workspace));
}

TEST(editing_follows_the_disk) {
    save("game/a.yaml", "a: [\n");
    REFUSES(workspace_edit(workspace, "a.yaml", &why), "a.yaml:");
    workspace_cancel(workspace);
    save("game/a.yaml", "a: 1\n");
    const Document *document = workspace_edit(workspace, "a.yaml", &why);
    assert_string_equal(document_get(document, YAML_PATH("a"))->text, "1");
}

TEST(a_commit_writes_all_or_nothing) {
    save("game/a.yaml", "a: 1\n");
    edit("a.yaml", YAML_PATH("a"), "2");
    edit("b.yaml", YAML_PATH("b"), "2");
    save("game/b.yaml", "theirs: 1\n");
    REFUSES(workspace_commit(workspace, "", &why), "another program has just saved `b.yaml`");
    assert_string_equal(on_disk("game/a.yaml"), "a: 1\n");
    assert_string_equal(on_disk("game/b.yaml"), "theirs: 1\n");
    assert_null(workspace_undo_label(workspace));
}

TEST(links_and_permissions_stay_and_the_folder_is_never_left) {
    save("game/real.yaml", "a: 1\n");
    save("outside.yaml", "a: 1\n");
    assert_false(chmod("game/real.yaml", 0640) || symlink("real.yaml", "game/a.yaml") ||
                 symlink("..", "game/up"));
    change(YAML_PATH("a"), "2");
    struct stat status;
    assert_false(stat("game/real.yaml", &status));
    assert_int_equal(status.st_mode & 0777, 0640);
    assert_string_equal(on_disk("game/real.yaml"), "a: 2\n");

    const char *paths[] = {"../outside.yaml", "up/outside.yaml", "up/new.yaml", "/x", "C:/x", ""};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        REFUSES(workspace_edit(workspace, paths[i], &why), "outside the game's folder");
    }
    assert_false(chmod("game/real.yaml", 0444));
    REFUSES(workspace_undo(workspace, &why), "read-only");

    Workspace *zip = workspace_new("outside.yaml");
    REFUSES(workspace_edit(zip, "game.yaml", &why), "unpack it first");
    workspace_free(zip);
}

TEST(a_name_from_macos_is_found_by_its_composed_form) {
    save("game/か\u3099.yaml", "a: 1\n");
    edit("が.yaml", YAML_PATH("b"), "2");
    assert_true(workspace_commit(workspace, "", &why));
    assert_string_equal(on_disk("game/か\u3099.yaml"), "a: 1\nb: 2\n");
}

TEST(undo_keeps_what_was_changed_outside) {
    save("game/a.yaml", "a: 1\nb: 1\n");
    change(YAML_PATH("a"), "2");
    change(YAML_PATH("a"), "3");
    save("game/a.yaml", "# new\r\na: 3\r\nb: 9\r\n");
    assert_null(workspace_overwritten(workspace));
    assert_true(workspace_undo(workspace, &why) && workspace_undo(workspace, &why));
    assert_string_equal(on_disk("game/a.yaml"), "# new\r\na: 1\r\nb: 9\r\n");
    assert_true(workspace_redo(workspace, &why));
    save("game/a.yaml", "\na: 7\nb: 9\n");
    REFUSES(workspace_redo(workspace, &why), "a.yaml:2: another program has changed this");
    assert_string_equal(on_disk("game/a.yaml"), "\na: 7\nb: 9\n");
}

TEST(undo_never_hands_a_script_to_another_event) {
    save("game/a.yaml", "a:\n  at: 1\n");
    change(YAML_PATH("b", "at"), "2");
    save("game/a.yaml", "a:\n  at: 1\nb:\n  at: 2\n  do: quit\n");
    REFUSES(workspace_undo(workspace, &why), "another program has changed this");
}

TEST(rows_that_are_alike_merge_by_their_place) {
    save("game/a.yaml", "rows: |\n  ..\n  ..\n  ..\n  ..\n  ..\n  ..\n");
    change(YAML_PATH("rows"), "|\n  #.\n  ..\n  ..\n  ..\n  #.\n  ..\n");
    save("game/a.yaml", "rows: |\n  ..\n  ..\n  .o\n  ..\n  ..\n  .o\n");
    assert_non_null(workspace_overwritten(workspace));
    assert_true(workspace_restore(workspace, &why));
    assert_string_equal(on_disk("game/a.yaml"), "rows: |\n  #.\n  ..\n  .o\n  ..\n  #.\n  .o\n");
}

TEST(a_stale_save_is_noticed_and_merged_as_often_as_it_comes) {
    save("game/a.yaml", "a:\n  at: 1\n");
    change(YAML_PATH("a", "at"), "2");
    change(YAML_PATH("b", "at"), "3");
    assert_null(workspace_overwritten(workspace));
    const char *stale[] = {"a:\n  at: 1\n  do: x\n", "a:\n  at: 1\n  do: x\nc: 1\n"};
    const char *merged[] = {"a:\n  at: 2\n  do: x\nb:\n  at: 3\n",
                            "a:\n  at: 2\n  do: x\nc: 1\nb:\n  at: 3\n"};
    for (size_t i = 0; i < COUNT_OF(stale); i++) {
        save("game/a.yaml", "");
        assert_null(workspace_overwritten(workspace));
        save("game/a.yaml", stale[i]);
        assert_string_equal(workspace_overwritten(workspace), "a.yaml");
        assert_true(workspace_restore(workspace, &why));
        assert_string_equal(on_disk("game/a.yaml"), merged[i]);
        assert_null(workspace_overwritten(workspace));
    }
    save("game/a.yaml", stale[1]);
    assert_non_null(workspace_overwritten(workspace));
    workspace_dismiss(workspace);
    assert_null(workspace_overwritten(workspace));
    assert_string_equal(on_disk("game/a.yaml"), stale[1]);
}

TEST(where_a_stale_save_collides_ours_is_kept_beside_it) {
    save("game/a.yaml", "a: 1\nb: 1\nc: 1\n");
    save("game/a.yaml.bak", "older");
    change(YAML_PATH("a"), "2");
    change(YAML_PATH("c"), "2");
    save("game/a.yaml", "a: 1\nb: 1\nc: 9\n");
    assert_non_null(workspace_overwritten(workspace));
    REFUSES(workspace_restore(workspace, &why), "a.yaml:3: both programs changed this");
    assert_string_equal(on_disk("game/a.yaml"), "a: 2\nb: 1\nc: 9\n");
    assert_string_equal(on_disk("game/a.yaml.2.bak"), "a: 2\nb: 1\nc: 2\n");
    assert_string_equal(on_disk("game/a.yaml.bak"), "older");
    assert_null(workspace_overwritten(workspace));
}

TEST(the_oldest_changes_are_forgotten_past_the_limit) {
    enum { LENGTH = HISTORY_MAX_BYTES / 3 };
    char *bytes = memory_new(LENGTH, 1);
    const char *paths[] = {"1.png", "2.png", "3.png", "4.png"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        assert_true(workspace_add_file(workspace, paths[i], (Bytes){bytes, LENGTH}, &why) &&
                    workspace_commit(workspace, paths[i], &why));
    }
    free(bytes);
    while (workspace_undo(workspace, &why)) {
    }
    assert_int_equal(disk_info("game/1.png").kind, DISK_FILE);
    assert_int_equal(disk_info("game/4.png").kind, DISK_NOTHING);
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FOLDER(a_change_of_many_files_is_undone_and_redone_as_one),
        IN_FOLDER(editing_follows_the_disk),
        IN_FOLDER(a_commit_writes_all_or_nothing),
        IN_FOLDER(links_and_permissions_stay_and_the_folder_is_never_left),
        IN_FOLDER(a_name_from_macos_is_found_by_its_composed_form),
        IN_FOLDER(undo_keeps_what_was_changed_outside),
        IN_FOLDER(undo_never_hands_a_script_to_another_event),
        IN_FOLDER(rows_that_are_alike_merge_by_their_place),
        IN_FOLDER(a_stale_save_is_noticed_and_merged_as_often_as_it_comes),
        IN_FOLDER(where_a_stale_save_collides_ours_is_kept_beside_it),
        IN_FOLDER(the_oldest_changes_are_forgotten_past_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
