#include "script/commands/tween.h"

#include "script/commands/handler.h"
#include "script/commands/ranges.h"

static void add_numeric(Content *content, const Builtin *row) {
    Range range = row->range ? *row->range : (Range){-TWEEN_MAX, TWEEN_MAX};
    Numeric numeric = {
        .get = row->run,
        .set = row->set,
        .variant = row->variant,
        .is_property = row->kind == BUILTIN_PROPERTY,
        .is_real = row->result == IS_REAL,
        .low = (double)range.low,
        .high = (double)range.high,
    };
    name_table_add(&content->numeric_names, &content->arena, row->name);
    ARRAY_PUSH_IN(&content->arena, &content->numerics, numeric);
}

void list_numerics(Content *content) {
    for (const Family *const *family = builtin_families; *family; family++) {
        for (int32_t i = 0; i < (*family)->count; i++) {
            const Builtin *row = &(*family)->rows[i];
            if (row->set && (row->result == IS_INT || row->result == IS_REAL)) {
                add_numeric(content, row);
            }
        }
    }
}

static HANDLER(aim) {
    int32_t numeric = (int32_t)arguments[AIM_NUMERIC].integer;
    const Numeric *row = &game->content->numerics.items[numeric];
    ActorId actor = arguments[AIM_ACTOR].integer;
    double sign = (double)arguments[AIM_SIGN].integer;
    double now;
    if (!numeric_read(game, numeric, actor, &now)) {
        return false;
    }
    double to = sign == 0 ? arguments[AIM_NUMBER].real : now + sign * arguments[AIM_NUMBER].real;
    Pace pace = {(int32_t)arguments[AIM_FRAMES].integer, (Ease)arguments[AIM_EASE].integer};
    const char *name = game->content->numeric_names.names.items[numeric];
    bool fits = row->is_real
                    ? require_real(game, name, to, row->low, row->high)
                    : require_int(game, name, (int64_t)real_clamp(to, -TWEEN_MAX, TWEEN_MAX),
                                  (int64_t)row->low, (int64_t)row->high);
    return fits && spend_work(game, game->tweens.count / 8) &&
           tweens_start(game, numeric, actor, to, pace);
}

const Native runtime_tween = {aim, "tween", AIM_COUNT};

static HANDLER(await) {
    wait_if_asked(game, arguments[TWEEN_FRAMES], arguments[TWEEN_WAIT]);
    return true;
}

static const Builtin rows[] = {
    {"tween", BUILTIN_COMMAND, "Changes a property that is a number, little by little.",
     TAKES({"tween", IS_SPECIAL, NULL,
            "As in `this.rotation = 90`, or with `+=` or `-=`; or a list of those."},
           FRAMES_PARAMETER("30", TIMED_MAX_FRAMES), EASE_PARAMETER, WAIT_PARAMETER),
     .run = await, .flags = CHANGES | WAITS},
};

const Builtin *const tween_row = rows;
const Family tween_family = FAMILY("Tweens", rows);
