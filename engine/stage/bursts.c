#include "engine/stage/bursts.h"

#include "engine/containers/memory.h"
#include "engine/stage/stage.h"

static const Field burst_fields[] = {
    {FIELD("particles", Burst, particles), FIELD_LINK, .link = LINK_PARTICLES},
    {FIELD("x", Burst, at_px.x), FIELD_INT, -2 * PICTURE_MAX_PX, 2 * PICTURE_MAX_PX},
    {FIELD("y", Burst, at_px.y), FIELD_INT, -2 * PICTURE_MAX_PX, 2 * PICTURE_MAX_PX},
    {FIELD("start", Burst, start_frame), FIELD_INT, 0, STAGE_MAX_FRAME},
};

void stage_burst(Stage *stage, int32_t particles, Point at_px) {
    if (stage->bursts.count == BURST_MAX_COUNT) {
        ARRAY_REMOVE(&stage->bursts, 0);
    }
    ARRAY_PUSH(&stage->bursts, (Burst){particles, at_px, stage->frame});
}

void bursts_step(Stage *stage) {
    int32_t kept = 0;
    for (int32_t i = 0; i < stage->bursts.count; i++) {
        Burst burst = stage->bursts.items[i];
        if (stage->frame - burst.start_frame <
            stage->art->particles.items[burst.particles].life_frames) {
            stage->bursts.items[kept++] = burst;
        }
    }
    stage->bursts.count = kept;
}

void bursts_transfer(Archive *archive, Bursts *bursts) {
    bool is_reading = archive_is_reading(archive);
    int32_t count = bursts->count;
    if ((!is_reading && count == 0) ||
        !archive_enter_list(archive, "bursts", &count, BURST_MAX_COUNT)) {
        return;
    }
    for (int32_t i = 0; i < count && archive_enter(archive, NULL); i++) {
        Burst burst = is_reading ? (Burst){NO_PARTICLES} : bursts->items[i];
        archive_fields(archive, burst_fields, COUNT_OF(burst_fields), &burst, NULL);
        archive_leave(archive);
        if (is_reading && burst.particles != NO_PARTICLES) {
            ARRAY_PUSH(bursts, burst);
        }
    }
    archive_leave(archive);
}
