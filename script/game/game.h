// A game in play. A frame reads nothing but the state, the content, its Input and the Storage, and
// says what it wants of the host in `output`: there is no clock, file or SDL in here.
#pragma once

#include "engine/input/buttons.h"
#include "engine/stage/stage.h"
#include "engine/world/world.h"
#include "script/content/content.h"
#include "script/game/cache.h"
#include "script/game/controls.h"
#include "script/game/event.h"
#include "script/game/fiber.h"
#include "script/game/language.h"
#include "script/game/observer.h"
#include "script/game/save/always.h"
#include "script/game/save/slots.h"
#include "script/game/sounds.h"
#include "script/game/storage.h"
#include "script/game/tweens.h"
#include "script/vm/vm.h"

enum { FRAME_MAX_WORK = 100 * 1000 * 1000, SCRIPT_MAX_COUNT = 1000000 };

typedef enum { NOTICE_LOG, NOTICE_SAY, NOTICE_CHOICE, NOTICE_SOUND, NOTICE_MUSIC } NoticeKind;

// Something that began in a frame, as plain text.
typedef struct {
    NoticeKind kind;
    const char *text;
} Notice;

// What one frame asks of the host, which may ignore it. The next frame replaces it.
typedef struct {
    Arena arena;
    ARRAY(Notice) notices;
    size_t log_bytes;
    SoundCues cues;
    Diagnostics problems; // Run-time errors and warnings.
} Output;

typedef struct {
    uint64_t seed;
    const Test *test;       // To run, from its own start; or NULL.
    const Storage *storage; // Must outlive the game. With NULL, nothing is kept.

    const FrameObserver *observer; // Or NULL.
} GameOptions;

// What scripts have asked for, to be carried out when the frame ends.
typedef struct {
    bool teleport;
    bool reenter;
    bool is_to_pixel;
    int32_t map;
    Point position; // In subpixels.
    int32_t facing; // A Direction, or NOT_FOUND to keep it.
    bool restart;
    bool quit;
} Requests;

enum { TEST_MAX_TYPED = 100 };

// What a test holds and types in the player's place.
typedef struct {
    Input input;
    int64_t frames_left;
    uint32_t typed[TEST_MAX_TYPED]; // None, or one for each frame.
    int32_t typed_count;
} TestHands;

// What they will do in the next frame.
static inline Input test_hands_input(const TestHands *hands) {
    if (hands->frames_left == 0) {
        return (Input){.mouse_px = hands->input.mouse_px};
    }
    Input input = hands->input;
    input.typed =
        hands->typed_count > 0 ? hands->typed[hands->typed_count - hands->frames_left] : 0;
    return input;
}

// The options of a `choice` that is about to open. No script waits while they are gathered.
typedef struct {
    Arena arena;
    ARRAY(ChoiceRow) rows;
    bool can_cancel;
    int64_t cancel_answer;
} GatheredOptions;

typedef enum { PHASE_BETWEEN_FRAMES, PHASE_FOREGROUND, PHASE_BACKGROUND } Phase;

typedef ARRAY(Fiber *) Fibers;

typedef struct {
    Fibers all;       // In the order of their turns.
    Fibers newcomers; // To be sorted into `all`.
    Fibers running;   // The last is running; each of the others has just started the next.
    Fiber *foreground;
    Fibers foreground_queue;
    Fiber *speaker; // Has the message window, until it waits for anything else.
    Fibers speaker_queue;
    Fiber *test;
    ActorIds autos; // The events whose active page has an `auto`.
    int64_t next_serial;
    bool needs_sweep; // Some have ended, or their page was left.

    // How far the frame has come, so that a debugger can pause it at any command.
    Phase phase;
    int32_t next_turn;
    int32_t next_leaver; // No `on_leave` before this turn has yet to begin.
    int32_t foreground_turns_left;
    bool foreground_ran;
    bool is_failing;   // The last of `running` has faulted, and ends when the frame goes on.
    bool ends_signals; // That fault was of signals without end, so all of their scripts end too.
    bool was_paused;   // When the frame began.
    bool had_window;   // Likewise. Nothing is to slip in between two messages.
    int64_t frame_work;
} Scheduler;

// Which events' `when`s are to be asked at the end of a frame.
typedef struct {
    ActorIds restless; // In every frame.
    ActorIds settled;  // When a global that they read has changed.
    ActorIds stirred;  // Once.
    Value *seen;       // Each of the content's watched globals, as it was.
    bool *has_faulted; // By function: a `when` that faults is reported once.
    int32_t fault_flag_count;
} Watchlist;

// An event that comes after the player. See travellers.h.
typedef struct {
    int64_t order;
    ActorId id;
    int32_t frames_left; // It arrives at the end of the last of these. With 0 it has arrived.
    int32_t page;        // The one that it set out with.
    ActorId leader;      // Whom it was following, or NO_ACTOR.
    int32_t gap_px;
} Traveller;

typedef ARRAY(Traveller) Travellers;

// Every event that exists, and the lists that it can be in.
typedef struct {
    ARRAY(Event) by_slot; // By actor slot. A pointer to one lasts until the next is made.
    ActorIds placed;      // The current map's, in its order.
    ActorIds elsewhere;   // Those of other maps that exist, by map and then in order. See placed.h.
    ActorIds stand_ins;   // One for each of the content's.
    ActorId outsider;
    ActorIds spawned;      // Oldest first. Some may be gone or destroyed.
    ActorIds gone;         // Spawned events that wait to be destroyed.
    ActorIds fading;       // Erased, but still drawn.
    Travellers travellers; // In event order.
    int64_t spawn_count;
} Events;

// The player's own choices, which are kept in the Storage.
typedef struct {
    Controls controls;
    Volumes volumes;
    Volumes stored_volumes;
    int32_t language; // One of the content's.
    int32_t stored_language;
} Preferences;

// What a running test has, besides its fiber.
typedef struct {
    TestHands hands;
    CommonSelf *selves; // Its self variables, while the state is being replaced.
} TestRig;

// Room for work that is done before the running script next waits.
typedef struct {
    Buffer text; // For natives to build text in.
    Buffer assert_notes;
    GatheredOptions options;
    const char *warning_name; // Of what script_warn() has left to be reported; or NULL.
    Buffer warning;
    ActorId evaluated; // The event whose `when` is being asked.
} Scratch;

// The changed tiles of a map with `keep_tiles`, while the player is elsewhere.
typedef struct {
    int32_t map;
    Terrain terrain;
} KeptTiles;

// Its members are grouped by how long they last.
struct Game {
    // As long as the game: a restart or a load leaves these alone.
    const Content *content;
    GameCache *cache;
    GameOptions options;
    Preferences preferences;
    Always always;
    TestRig rig;
    int64_t error_count; // Run-time errors so far.

    // The state: all that a save holds.
    int64_t frame;
    int64_t paused_frames; // Those of them in which a pause held the world still.
    Random random;
    Buttons buttons;
    Vm vm;
    World world;
    Stage stage;
    Tweens tweens;
    Music music;
    int32_t map;                 // Or NOT_FOUND.
    ARRAY(KeptTiles) kept_tiles; // In order of `map`.
    Events events;
    Scheduler scheduler;
    Watchlist watchlist;
    Slots slots;
    int64_t entered_number; // `answer.number`.
    bool has_ended;         // By `quit`, or by passing a limit. Further frames do nothing.

    // One frame.
    Requests requests;
    Output output;
    Scratch scratch;
};

// Enters the start map. `content` must outlive the game. Look at `output` for problems.
Game *game_new(const Content *content, GameOptions options);

// Stores what `lasts: always` first. Takes NULL too.
void game_free(Game *game);

// Runs one frame, and returns true. Returns false if the VM's tracer paused it: the next call then
// goes on with that frame, and ignores `input`.
bool game_step(Game *game, Input input);

bool game_has_control(const Game *game);

static inline bool game_has_pausing_block(const Game *game) {
    return game->scheduler.foreground && game->scheduler.foreground->pause_depth > 0;
}

// Whether such a block, or an open window, holds the world still.
static inline bool game_is_paused(const Game *game) {
    return game_has_pausing_block(game) ||
           (game->stage.reading.pauses_world &&
            (game->scheduler.had_window || stage_is_open(&game->stage)));
}

void game_notice(Game *game, NoticeKind kind, const char *text);
void game_clear_output(Game *game);
void game_forget_gathered(Game *game);

// The first half of game_new(): all variables and events are as declared, and no map is entered.
Game *game_new_unbegun(const Content *content, GameOptions options);

// The same, but quicker, for the content of a game that exists.
Game *game_new_like(const Game *model, GameOptions options);

// Makes a game like that again, for `restart` or a load. What `lasts: always` is kept, and so is a
// running test, whose `wake_frame` then counts from frame 0.
void game_renew_state(Game *game);

// Starts a new game in place of this one. What `lasts: always` is kept.
void game_restart(Game *game);

static inline Event *game_event(const Game *game, ActorId id) {
    return &game->events.by_slot.items[actor_id_slot(id)];
}

// The actor, if the running script may use it; otherwise NULL, with the VM's fault set.
static inline Actor *event_use(Game *game, ActorId id) {
    Actor *actor = world_actor(&game->world, id);
    return actor && !game_event(game, id)->is_gone ? actor : event_use_absent(game, id);
}

// Whether the page that it belongs to was left, and nothing keeps it going.
static inline bool fiber_is_stale(const Game *game, const Fiber *fiber) {
    const Event *event = game_event(game, fiber->owner);
    return fiber->visit != event->visit && fiber->foreground_depth == 0 &&
           fiber->wait != WAIT_TELEPORT && fiber->trigger != TRIGGER_OUTSIDE &&
           fiber->outlasts != OUTLASTS_EVENT &&
           (fiber->outlasts != OUTLASTS_PAGE || event->page == NO_PAGE);
}

static inline void game_tell_ending(const Game *game, const Fiber *fiber, Ending ending) {
    const FrameObserver *observer = game->options.observer;
    if (observer) {
        observer->script_ends(observer->context, game, fiber, ending);
    }
}

// The script whose native is running; NULL in a `when`.
static inline Fiber *game_fiber(const Game *game) {
    const Fibers *running = &game->scheduler.running;
    return running->count > 0 ? ARRAY_LAST(running) : NULL;
}
