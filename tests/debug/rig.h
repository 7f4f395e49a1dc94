// A debugger on a game in a scratch folder, and short ways to ask it things. Each fails the test if
// it cannot do as it says.
#pragma once

#include "tests/unit/unit.h"
#include "tools/debug/breakpoints.h"
#include "tools/debug/history.h"
#include "tools/debug/log.h"
#include "tools/debug/marks.h"
#include "tools/debug/record.h"
#include "tools/debug/reload.h"
#include "tools/debug/rewind.h"
#include "tools/debug/scripts.h"
#include "tools/debug/why.h"
#include "tools/host/store.h"

#include <string.h>

// These last until the test ends.
extern Debugger *debugger;
extern Arena *arena;
extern Store store;

// Every test has this as its teardown.
int rig_close(void **state);

#define RIG_TEST(name) cmocka_unit_test_teardown(name, rig_close)

void rig_open(const char *yaml);
void rig_open_with_room(const char *yaml, size_t rewind_bytes);

// Closes the debugger, and opens another on a new game of the same folder, with the same pins and
// breakpoints.
void rig_reopen(void);

// Writes game.yaml as it was last written, with `old` replaced.
void rewrite(const char *old, const char *replacement);

// Polls for half a second of a clock of the test's own.
Reload poll_files(void);

const char *read_game_file(const char *path);

// Plays until it pauses, or for that many frames.
void play(int frames);
void play_holding(Button button, int frames);

// Goes on in that way, for at most 100 frames.
Pause go(Go how);

// The row with that full name, found through the filter.
VariableRow row_named(const char *name);

// What the console answers; a failure starts with "! ".
const char *console(const char *text);

// "" or why not.
const char *edit(const char *key, const char *expression);

void break_at(int line);
uint64_t state_hash(void);

// Each on a line, with its columns between spaces. The history is oldest first.
const char *history_text(const char *key);
const char *rows_text(VariableRows rows);
const char *log_text(void);

#define assert_holds(text, part)                        \
    do {                                                \
        const char *whole = (text);                     \
        if (!strstr(whole, (part))) {                   \
            fail_msg("no `%s` in:\n%s", (part), whole); \
        }                                               \
    } while (0)
