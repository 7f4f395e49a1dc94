// Why touching an event, or pressing the action button at it, does nothing.
#include "engine/text/tr.h"
#include "engine/world/query.h"
#include "engine/world/trace.h"
#include "tools/debug/core/build.h"
#include "tools/debug/variables.h"
#include "tools/debug/why.h"

// An event, and the player as it stands to it.
typedef struct {
    Debugger *debugger;
    const Game *game;
    ActorId id;
    const Actor *actor;
    const Actor *player;
    bool is_in_contact;
    Hit contact; // As the player sees it.
} Meeting;

static bool is_met_trigger(Trigger trigger) {
    return trigger <= TRIGGER_EVENT_TOUCH || trigger == TRIGGER_HIT || trigger == TRIGGER_LEAVE;
}

static SourceLine line_of(const Game *game, const PageScript *script, Arena *arena) {
    return source_line_of(game->content->program.functions.items[script->function].span, arena);
}

static bool takes_hits_from(const Actor *actor, const Actor *other) {
    TagList wanted = actor->traits->hit_tags;
    bool is_wanted = wanted.count == 0;
    for (int32_t i = 0; i < wanted.count; i++) {
        is_wanted |= tags_have(other->traits->tags, wanted.items[i]);
    }
    return is_wanted;
}

static const char *action_obstacle(const Meeting *meeting, Arena *arena) {
    ActorId target = world_action_target(&meeting->game->world);
    if (target == NO_ACTOR) {
        return tr("A touch is not enough: the player must face it and press `ok`.");
    }
    return target == meeting->id
               ? NULL
               : arena_format(arena, tr("`%s` is nearer, and would answer in its place."),
                              event_name(game_event(meeting->game, target)));
}

// The first thing that keeps the player from setting off the trigger, or NULL.
static const char *obstacle_of(const Meeting *meeting, Trigger trigger, Arena *arena) {
    bool is_hit = trigger == TRIGGER_HIT || trigger == TRIGGER_LEAVE;
    if (!levels_meet(meeting->actor->level, meeting->player->level)) {
        return tr("It is on another `level` than the player.");
    }
    if (is_hit && !takes_hits_from(meeting->actor, meeting->player)) {
        return tr("Its `hits` names none of the player's tags.");
    }
    if (is_hit ? game_is_paused(meeting->game) : !game_has_control(meeting->game)) {
        return is_hit ? tr("A pause holds the world still.")
                      : tr("The player does not have control.");
    }
    if (trigger == TRIGGER_ACTION) {
        return action_obstacle(meeting, arena);
    }
    if (!meeting->is_in_contact) {
        return tr("Their boxes do not meet just now. `F2` shows the boxes.");
    }
    if (!is_hit && meeting->contact.on_arrival) {
        return tr("The player arrived on it, which is no touch. Step off it and back.");
    }
    if (trigger == TRIGGER_PLAYER_TOUCH && !meeting->contact.actor_moved) {
        return tr("The player did not walk into it. `on_event_touch` takes that too.");
    }
    return NULL;
}

static const char *readiness_of(Trigger trigger) {
    if (trigger == TRIGGER_ACTION) {
        return tr("It runs if `ok` is pressed now.");
    }
    return trigger == TRIGGER_LEAVE ? tr("They are in contact. It runs when they part.")
                                    : tr("They are in contact. It runs once as that begins, and "
                                         "not again until they have parted.");
}

static void add_script(const Meeting *meeting, const PageScript *script, Reasons *reasons,
                       Arena *arena) {
    const char *obstacle = obstacle_of(meeting, script->trigger, arena);
    ARRAY_PUSH_IN(
        arena, reasons,
        (Reason){arena_format(arena, tr("It has an `%s`."), trigger_names[script->trigger]), 0,
                 VERDICT_NONE, line_of(meeting->game, script, arena), NOT_FOUND});
    ARRAY_PUSH_IN(arena, reasons,
                  (Reason){obstacle ? obstacle : readiness_of(script->trigger),
                           1,
                           obstacle ? VERDICT_FALSE : VERDICT_TRUE,
                           {""},
                           NOT_FOUND});
    Reason ending = debugger_last_ending(meeting->debugger, script->function, arena);
    ending.depth = 1;
    if (ending.text) {
        ARRAY_PUSH_IN(arena, reasons, ending);
    }
}

static void add_other_pages(const Game *game, const Event *event, Reasons *reasons, Arena *arena) {
    for (int32_t page = 0; page < event->blueprint->page_count; page++) {
        const PageScripts *scripts = &event->blueprint->pages[page].scripts;
        for (int32_t i = 0; page != event->page && i < scripts->count; i++) {
            const PageScript *script = &scripts->items[i];
            if (is_met_trigger(script->trigger)) {
                const char *text =
                    arena_format(arena, tr("Page %d has an `%s`, but is not active."), page + 1,
                                 trigger_names[script->trigger]);
                ARRAY_PUSH_IN(
                    arena, reasons,
                    (Reason){text, 0, VERDICT_FALSE, line_of(game, script, arena), NOT_FOUND});
            }
        }
    }
}

Reasons debugger_why_no_touch(Debugger *debugger, const char *event, Arena *arena) {
    const Game *game = debugger_game(debugger);
    ActorId id = debugger_event_of(debugger, event);
    Reasons reasons = {0};
    if (id == NO_ACTOR || id == PLAYER_ID) {
        return reasons;
    }
    Meeting meeting = {debugger, game, id, world_actor(&game->world, id),
                       world_actor(&game->world, PLAYER_ID)};
    meeting.is_in_contact =
        world_contact_between(&game->world, meeting.player, meeting.actor, &meeting.contact);
    const PageScripts *scripts = event_scripts(game_event(game, id));
    for (int32_t i = 0; meeting.actor->on_map && i < scripts->count; i++) {
        if (is_met_trigger(scripts->items[i].trigger)) {
            add_script(&meeting, &scripts->items[i], &reasons, arena);
        }
    }
    if (reasons.count == 0) {
        const char *text = meeting.actor->on_map
                               ? tr("Its active page has no `on_player_touch`, `on_event_touch`, "
                                    "`on_hit` or `on_action`.")
                               : tr("It is not on the map, so nothing can touch it.");
        ARRAY_PUSH_IN(arena, &reasons, (Reason){text, 0, VERDICT_FALSE, {""}, NOT_FOUND});
    }
    add_other_pages(game, game_event(game, id), &reasons, arena);
    return reasons;
}
