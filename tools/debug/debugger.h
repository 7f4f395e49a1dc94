// The debugger: all that the watch window knows, with no SDL and no drawing. The host steps the
// Debugger in place of the game. Watching never changes the play; only an edit does.
//
// The other headers of this folder query it. They return plain rows and texts in the caller's
// arena, which stay valid whatever the game does next. A text is never NULL unless its comment says
// so. A function that takes `why` and fails has changed nothing, and adds the reason.
#pragma once

#include "engine/input/input_log.h"
#include "script/game/game.h"

typedef struct Debugger Debugger;

// A line of a game's file. `path` is from the game's root; it is "" for nowhere.
typedef struct {
    const char *path;
    int32_t line; // From 1.
} SourceLine;

typedef struct {
    const char *path; // Of the game's folder or zip.
    const Decoders *decoders;
    const Storage *storage; // Must outlive the debugger. May be NULL.
    InputLog *input_log;    // The play so far; the debugger adds to it. Must outlive the debugger.
    uint64_t seed;
    size_t rewind_bytes; // The most that rewind may keep; with 0, REWIND_DEFAULT_BYTES.

    // Called when a reload or a rewind has moved the game to other content. The former content is
    // still valid, so the host can release its images and sounds. May be NULL.
    void (*content_changed)(void *context, const Content *content);
    void *context;

    // A compile of the game to start from, as in CompileOptions; or NULL. It is used only to open.
    const struct Compiler *earlier;

    bool forgives_rules; // As in CompileOptions.
} DebugOptions;

// Compiles the game for debugging. With `playing`, which must be between frames and is left as it
// is, the play goes on from its state; with NULL a new game begins. Returns NULL if the game has
// errors, or cannot take that state.
Debugger *debugger_open(DebugOptions options, Game *playing, Buffer *why);

// Finishes a frame that is stopped midway, and makes a game of other `content` (compiled without
// `for_debugging`) that goes on from here; or returns NULL. Close the debugger afterwards.
Game *debugger_hand_over(Debugger *debugger, const Content *content, Buffer *why);

// Takes NULL too.
void debugger_close(Debugger *debugger);

// The game to draw and to hear. A rewind or a reload replaces it, so do not keep the pointer.
Game *debugger_game(const Debugger *debugger);

// Of the game's folder or zip.
const char *debugger_game_path(const Debugger *debugger);

// ---- The host's loop ----
//
//     int32_t due = debugger_frames_due(debugger, frames_due_by_the_clock);
//     for (; due > 0 && !debugger_is_paused(debugger); due--) {
//         Input input = debugger_is_mid_frame(debugger) ? (Input){0} : next_input();
//         if (debugger_step(debugger, input)) {
//             answer(&debugger_game(debugger)->output);
//         }
//     }

// Scales the clock's frames by the speed. It is 0 while paused, and at least 1 if a step is asked.
int32_t debugger_frames_due(Debugger *debugger, int32_t clock_frames);

// Runs a frame, or the rest of one, and returns whether it came to its end. If the game was
// rewound, this forgets what came after. While paused it does nothing, and returns false.
bool debugger_step(Debugger *debugger, Input input);

// Whether a frame has been stopped at a command. The step that goes on with it ignores its input.
bool debugger_is_mid_frame(const Debugger *debugger);

// ---- Stopping and going ----

typedef enum {
    PAUSE_NONE,       // It is running.
    PAUSE_ASKED,      // By debugger_pause(), or after one frame.
    PAUSE_STEPPED,    // Before the command that a step led to.
    PAUSE_BREAKPOINT, // Before a line; or after the command that met a condition or made a change.
    PAUSE_ERROR,      // At a run-time error. The script ends when the game goes on.
    PAUSE_REWOUND,
} PauseReason;

typedef struct {
    PauseReason reason;
    const char *text;  // Such as "`score` changed from 0 to 5".
    int64_t script;    // The id of the script that it stopped in, or NOT_FOUND between frames.
    SourceLine source; // Where that script is.
    int64_t serial;    // Rises with each pause, so that a window can turn to a new one.
} Pause;

typedef enum {
    GO_ON,
    GO_ONE_FRAME, // To the end of this frame, or of the next if it is between two.
    GO_INTO,      // To the script's next command, in any common that it calls or starts.
    GO_OVER,      // To its next command in this call or an outer one, however many frames away.
    GO_OUT,       // To its next command in an outer call.
} Go;

bool debugger_is_paused(const Debugger *debugger);
Pause debugger_pause_info(const Debugger *debugger, Arena *arena);
void debugger_pause(Debugger *debugger);

// Says how far the following steps are to go. The last three follow the script with the id
// `script`; with NOT_FOUND, the one that it stopped in, or else whichever runs next. If that script
// ends first, the game pauses when the frame ends.
void debugger_go(Debugger *debugger, Go how, int64_t script);

// Whether a step into, over or out is under way, which lasts for as long as its script waits.
bool debugger_is_stepping(const Debugger *debugger);

// Sets the speed, from 1 to 1,600 percent of the game's own.
void debugger_set_speed(Debugger *debugger, int32_t percent);
int32_t debugger_speed(const Debugger *debugger);

// Whether a run-time error pauses the game. By default it does.
void debugger_set_stops_at_errors(Debugger *debugger, bool stops);
bool debugger_stops_at_errors(const Debugger *debugger);
