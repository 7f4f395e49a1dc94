#include "tools/explore/trail.h"

typedef ARRAY(const Waypoint *) Lineage;

static size_t waypoint_bytes(int32_t run_count) {
    return sizeof(Waypoint) + (size_t)run_count * sizeof(InputRun);
}

static size_t checkpoint_bytes(const Checkpoint *checkpoint) {
    return sizeof(Checkpoint) + checkpoint->snapshot.capacity + checkpoint->files.capacity;
}

Waypoint *waypoint_new(Trails *trails, Waypoint *parent, const InputLog *input, int64_t first,
                       int64_t end) {
    InputLog stretch = {0};
    input_log_add_stretch(&stretch, input, first, end);
    Waypoint *waypoint = memory_new(1, waypoint_bytes(stretch.runs.count));
    *waypoint = (Waypoint){waypoint_hold(parent), .holders = 1, .run_count = stretch.runs.count,
                           .frames = (parent ? parent->frames : 0) + stretch.frames};
    for (int32_t i = 0; i < stretch.runs.count; i++) {
        waypoint->runs[i] = stretch.runs.items[i];
    }
    trails->waypoint_bytes += waypoint_bytes(waypoint->run_count);
    input_log_free(&stretch);
    return waypoint;
}

Waypoint *waypoint_hold(Waypoint *waypoint) {
    if (waypoint) {
        waypoint->holders++;
    }
    return waypoint;
}

void waypoint_release(Trails *trails, Waypoint *waypoint) {
    while (waypoint && --waypoint->holders == 0) {
        Waypoint *parent = waypoint->parent;
        trails->waypoint_bytes -= waypoint_bytes(waypoint->run_count);
        free(waypoint);
        waypoint = parent;
    }
}

void waypoint_keep_checkpoint(Trails *trails, Waypoint *waypoint, Checkpoint *checkpoint) {
    if (waypoint->checkpoint || checkpoint->snapshot.length == 0) {
        checkpoint_free(checkpoint);
        return;
    }
    waypoint->checkpoint = memory_copy(checkpoint, 1, sizeof(Checkpoint));
    trails->checkpoint_bytes += checkpoint_bytes(checkpoint);
    ARRAY_PUSH(&trails->checkpointed, waypoint_hold(waypoint));
    *checkpoint = (Checkpoint){0};
}

void trails_trim(Trails *trails, size_t most_bytes) {
    while (trails->checkpoint_bytes > most_bytes) {
        int64_t mean_round = 0;
        for (int32_t i = 0; i < trails->checkpointed.count; i++) {
            mean_round += trails->checkpointed.items[i]->used_round;
        }
        mean_round /= int_max(trails->checkpointed.count, 1);
        int32_t kept = 0;
        for (int32_t i = 0; i < trails->checkpointed.count; i++) {
            Waypoint *waypoint = trails->checkpointed.items[i];
            if (waypoint->used_round > mean_round) {
                trails->checkpointed.items[kept++] = waypoint;
                continue;
            }
            trails->checkpoint_bytes -= checkpoint_bytes(waypoint->checkpoint);
            checkpoint_free(waypoint->checkpoint);
            free(waypoint->checkpoint);
            waypoint->checkpoint = NULL;
            waypoint_release(trails, waypoint);
        }
        trails->checkpointed.count = kept;
    }
}

void waypoint_visit(const Waypoint *waypoint, Tester *tester) {
    Lineage lineage = {0};
    for (; waypoint && !waypoint->checkpoint; waypoint = waypoint->parent) {
        ARRAY_PUSH(&lineage, waypoint);
    }
    tester->observer = (Observer){0};
    tester_load(tester, waypoint ? waypoint->checkpoint : &(Checkpoint){0});
    for (int32_t i = lineage.count - 1; i >= 0; i--) {
        tester_play(tester, lineage.items[i]->runs, lineage.items[i]->run_count);
    }
    ARRAY_FREE(&lineage);

    // So that what follows is the same whether or not there was a checkpoint.
    Game *game = tester->game;
    tester->game = NULL;
    tester_take(tester, game);
}

void waypoint_list_input(const Waypoint *waypoint, InputLog *input) {
    Lineage lineage = {0};
    for (; waypoint; waypoint = waypoint->parent) {
        ARRAY_PUSH(&lineage, waypoint);
    }
    for (int32_t i = lineage.count - 1; i >= 0; i--) {
        for (int32_t j = 0; j < lineage.items[i]->run_count; j++) {
            input_log_add_run(input, lineage.items[i]->runs[j]);
        }
    }
    ARRAY_FREE(&lineage);
}
