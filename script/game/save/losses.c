// The warnings for what a snapshot loses to a change in the game, each with its cure.
#include "script/game/save/parts.h"

#include "engine/text/tr.h"
#include "script/content/types.h"

#include <string.h>

static Diagnostics *problems_of(const Snapshot *snapshot) {
    return &snapshot->game->output.problems;
}

#define WARN_OF_LOSS(snapshot, span, ...) \
    diag_warning(problems_of(snapshot), OLD_SAVE_WARNING, span, __VA_ARGS__)

static void note_was(const Snapshot *snapshot, const char *name) {
    diag_note(problems_of(snapshot), "if it has a new name, give that `was: %s`", name);
}

void warn_of_lost_variable(const Snapshot *snapshot, const Definition *owner, const char *name) {
    if (owner) {
        WARN_OF_LOSS(snapshot, owner->span, "`%s` no longer has `%s`, so its saved value is lost",
                     owner->name, name);
    } else {
        WARN_OF_LOSS(snapshot, (Span){0}, "the game no longer has `%s`, so its saved value is lost",
                     name);
    }
    note_was(snapshot, name);
}

void warn_of_new_type(const Snapshot *snapshot, const Variable *variable) {
    Buffer type = {0};
    type_format(snapshot->content, variable->type, &type);
    WARN_OF_LOSS(snapshot, variable->is.span,
                 "`%s` was saved with another type, so it takes its declared value",
                 variable->is.name);
    diag_note(problems_of(snapshot),
              "it is now %s; a value is kept only if an int becomes a real, a text a row, or a "
              "copied row a record",
              type.bytes);
    buffer_free(&type);
}

void warn_of_fixed_field(const Snapshot *snapshot, const Variable *field) {
    WARN_OF_LOSS(snapshot, field->is.span,
                 "`%s` is no longer writable, so its saved values are lost", field->is.name);
    diag_note(problems_of(snapshot), "to keep them, list it under `writable` again");
}

void warn_of_newer_always(const Snapshot *snapshot, const Variable *global) {
    WARN_OF_LOSS(
        snapshot, global->is.span,
        "`%s` now lasts always and has a value already, so the save's own value is not used",
        global->is.name);
}

void warn_of_lost_thing(const Snapshot *snapshot, const char *name) {
    WARN_OF_LOSS(snapshot, (Span){0},
                 "the game no longer has `%s`, so a save loses it and all that it held", name);
    note_was(snapshot, name);
}

// The length of `chest` in `chest_3_4`; or 0 if the name does not end in a cell.
static int template_length(const char *name) {
    const char *end = name + strlen(name);
    for (int part = 0; part < 2; part++) {
        const char *digits_end = end;
        while (end > name && end[-1] >= '0' && end[-1] <= '9') {
            end--;
        }
        if (end == digits_end || end == name || *--end != '_') {
            return 0;
        }
    }
    return (int)(end - name);
}

// A redrawn map can lose hundreds of the events that its tiles place, so those share a warning.
void warn_of_lost_event(const Snapshot *snapshot, const char *map, const char *name) {
    if (template_length(name) > 0) {
        WARN_OF_LOSS(
            snapshot, (Span){0},
            "the map `%s` no longer has a `%.*s` on every cell that had one, so a save loses all "
            "that those held",
            map, template_length(name), name);
    } else {
        WARN_OF_LOSS(
            snapshot, (Span){0},
            "the game no longer has the event `%s` on the map `%s`, so a save loses all that it "
            "held",
            name, map);
    }
    note_was(snapshot, name);
}

void warn_of_lost_map(const Snapshot *snapshot, const char *name) {
    WARN_OF_LOSS(snapshot, (Span){0},
                 "the game no longer has the map `%s`, so a save that was made there is refused",
                 name);
    note_was(snapshot, name);
}

void warn_of_lost_row(const Snapshot *snapshot, const Table *table, const char *name) {
    WARN_OF_LOSS(
        snapshot, table->is.span,
        "`%s` no longer has the row `%s`, so a save loses its cells, and has `none` in its place",
        table->is.name, name);
    note_was(snapshot, name);
}

void warn_of_unclear_row(const Snapshot *snapshot, const Table *table, const char *name,
                         int32_t row) {
    const Definition *is = &table->rows.items[row].is;
    WARN_OF_LOSS(
        snapshot, is->span,
        "rows of `%s` were both edited and added or removed, so it is a guess that the saved row "
        "%s is this one",
        table->is.name, name);
    diag_note(problems_of(snapshot), "give the row that it was `was: %s`", name);
}

void warn_of_unclear_shift(const Snapshot *snapshot, const GameMap *game_map) {
    WARN_OF_LOSS(
        snapshot, game_map->is.span,
        "`%s` has changed its size, and it is a guess which of the events that its tiles place "
        "are the saved ones",
        game_map->is.name);
    diag_note(problems_of(snapshot), "to be sure of one, write it under `events`, with its old "
                                     "name as `was`, as in `was: chest_3_4`");
}

void warn_of_unshifted_map(const Snapshot *snapshot, const GameMap *game_map) {
    WARN_OF_LOSS(
        snapshot, game_map->is.span,
        "the cells of `%s` have moved, so events that had walked and tiles that had changed may "
        "not be where they were",
        game_map->is.name);
    diag_note(problems_of(snapshot), "they are put right when the map is next entered");
}

void warn_of_lost_tiles(const Snapshot *snapshot, const GameMap *game_map) {
    WARN_OF_LOSS(
        snapshot, game_map->is.span,
        "a tile that a script had changed is lost, since `%s` no longer has its layer, its cell "
        "or that tile",
        game_map->is.name);
}

void warn_of_frozen_picture(const Snapshot *snapshot, const char *picture) {
    WARN_OF_LOSS(
        snapshot, (Span){0},
        "a `live` field of the picture `%s` was edited, so the saved picture no longer changes",
        picture);
    diag_note(problems_of(snapshot), "`show` it again when `just_loaded` is true");
}

void warn_of_lost_script(const Snapshot *snapshot, const char *script, Span span, ScriptLoss loss) {
    static const char *const reasons[] = {
        [LOST_WITH_SCRIPT] = TR_LATER("it is no longer in the game"),
        [LOST_WITH_COMMAND] = TR_LATER("the command that it waited at is gone"),
        [LOST_BY_MOVE] = TR_LATER("the command that it waited at was moved past others"),
        [LOST_WITH_BRANCH] =
            TR_LATER("the branch that it waited in is gone, or was changed too much"),
        [LOST_IN_NEW_LOOP] = TR_LATER("it is now inside another loop"),
        [LOST_IN_FOREGROUND] =
            TR_LATER("it is now inside a `foreground`, and another script has that"),
    };
    WARN_OF_LOSS(snapshot, span, "a script that was waiting in `%s` has ended: %s", script,
                 tr(reasons[loss]));
    if (loss == LOST_WITH_SCRIPT) {
        diag_note(problems_of(snapshot), "if its common or its event has a new name, give that "
                                         "a `was`");
    }
}

void warn_of_lost_wait(const Snapshot *snapshot, const Function *function, WaitFate fate) {
    ScriptLoss loss = fate == WAIT_HAS_MOVED ? LOST_BY_MOVE : LOST_WITH_BRANCH;
    warn_of_lost_script(snapshot, function->name, function->span,
                        fate == WAIT_IS_GONE ? LOST_WITH_COMMAND : loss);
}

void warn_of_missing_local(const Snapshot *snapshot, const Site *site, const Local *local) {
    const char *script = snapshot->content->program.functions.items[site->function].name;
    if (local->kind != LOCAL_NAMED) {
        warn_of_lost_script(snapshot, script, site->span, LOST_IN_NEW_LOOP);
        return;
    }
    WARN_OF_LOSS(
        snapshot, site->span,
        "a script that was waiting in `%s` has ended: the save has no value of the right type for "
        "`%s`",
        script, local->name);
    diag_note(problems_of(snapshot),
              "a new `let` is worked out again only if it calls no common, changes nothing and "
              "takes the place of no other");
}

void warn_of_passed_test(const Snapshot *snapshot, const Function *function, Span span) {
    WARN_OF_LOSS(
        snapshot, span,
        "an `if`, `match` or `let` of `%s` was moved below this command, so a script that waited "
        "here comes to it a second time",
        function->name);
}

void warn_of_replaced_call(const Snapshot *snapshot, const char *old_callee, Span span) {
    WARN_OF_LOSS(
        snapshot, span,
        "a script was waiting in `%s`, which this command no longer calls, so it starts this "
        "command anew",
        old_callee);
}
