#include "tools/wolf/report.h"

#include "engine/containers/memory.h"
#include "engine/text/tr.h"

#include <string.h>

static const struct {
    int32_t id;
    const char *name;
} command_names[] = {
    {WOLF_UNREAD, TR_LATER_IN("WOLF", "line of a listing")},
    {101, TR_LATER_IN("WOLF", "message")},
    {102, TR_LATER_IN("WOLF", "choice")},
    {104, TR_LATER_IN("WOLF", "abort choice")},
    {105, TR_LATER_IN("WOLF", "abort message")},
    {106, TR_LATER_IN("WOLF", "debug text")},
    {107, TR_LATER_IN("WOLF", "clear debug text")},
    {111, TR_LATER_IN("WOLF", "branch on numbers")},
    {112, TR_LATER_IN("WOLF", "branch on strings")},
    {121, TR_LATER_IN("WOLF", "set variable")},
    {122, TR_LATER_IN("WOLF", "set string")},
    {123, TR_LATER_IN("WOLF", "key input")},
    {124, TR_LATER_IN("WOLF", "set variable +")},
    {125, TR_LATER_IN("WOLF", "automatic input")},
    {126, TR_LATER_IN("WOLF", "allow or ban input")},
    {130, TR_LATER_IN("WOLF", "transfer")},
    {140, TR_LATER_IN("WOLF", "sound")},
    {141, TR_LATER_IN("WOLF", "speech")},
    {150, TR_LATER_IN("WOLF", "picture")},
    {151, TR_LATER_IN("WOLF", "screen tint")},
    {160, TR_LATER_IN("WOLF", "choose transition")},
    {161, TR_LATER_IN("WOLF", "prepare transition")},
    {162, TR_LATER_IN("WOLF", "run transition")},
    {170, TR_LATER_IN("WOLF", "loop")},
    {173, TR_LATER_IN("WOLF", "erase event")},
    {176, TR_LATER_IN("WOLF", "continue loop")},
    {177, TR_LATER_IN("WOLF", "freeze drawing")},
    {178, TR_LATER_IN("WOLF", "resume drawing")},
    {179, TR_LATER_IN("WOLF", "counted loop")},
    {180, TR_LATER_IN("WOLF", "wait")},
    {201, TR_LATER_IN("WOLF", "route")},
    {210, TR_LATER_IN("WOLF", "call by number")},
    {211, TR_LATER_IN("WOLF", "reserve event")},
    {212, TR_LATER_IN("WOLF", "label")},
    {213, TR_LATER_IN("WOLF", "jump to label")},
    {220, TR_LATER_IN("WOLF", "save or load")},
    {221, TR_LATER_IN("WOLF", "read from a save")},
    {222, TR_LATER_IN("WOLF", "write into a save")},
    {230, TR_LATER_IN("WOLF", "let events walk")},
    {231, TR_LATER_IN("WOLF", "stop events walking")},
    {240, TR_LATER_IN("WOLF", "chip settings")},
    {241, TR_LATER_IN("WOLF", "switch tileset")},
    {242, TR_LATER_IN("WOLF", "overwrite chips")},
    {250, TR_LATER_IN("WOLF", "database")},
    {251, TR_LATER_IN("WOLF", "database CSV")},
    {252, TR_LATER_IN("WOLF", "database rows")},
    {255, TR_LATER_IN("WOLF", "XY array")},
    {260, TR_LATER_IN("WOLF", "download")},
    {270, TR_LATER_IN("WOLF", "party images")},
    {280, TR_LATER_IN("WOLF", "shake")},
    {281, TR_LATER_IN("WOLF", "scroll")},
    {290, TR_LATER_IN("WOLF", "effect")},
    {300, TR_LATER_IN("WOLF", "call by name")},
    {401, TR_LATER_IN("WOLF", "arm")},
    {402, TR_LATER_IN("WOLF", "special arm")},
    {420, TR_LATER_IN("WOLF", "else arm")},
    {421, TR_LATER_IN("WOLF", "cancel arm")},
    {498, TR_LATER_IN("WOLF", "end of loop")},
    {499, TR_LATER_IN("WOLF", "end of branch")},
};

static const char *title_of(Arena *arena, int32_t id, const char *reason) {
    const char *name = TR_LATER_IN("WOLF", "command");
    for (size_t i = 0; i < COUNT_OF(command_names); i++) {
        name = command_names[i].id == id ? command_names[i].name : name;
    }
    name = tr_in("WOLF", name);
    return id == WOLF_UNREAD ? arena_format(arena, "%s: %s", name, reason)
                             : arena_format(arena, "%s (%d): %s", name, id, reason);
}

void report_miss(Report *report, Arena *arena, int32_t command_id, const char *reason,
                 const char *path, int32_t line) {
    const char *title = title_of(arena, command_id, reason);
    Shortfall *shortfall = lookup_get(&report->shortfalls, title);
    if (!shortfall) {
        shortfall = ARENA_NEW(arena, Shortfall, 1);
        shortfall->title = title;
        lookup_put(&report->shortfalls, arena, title, shortfall);
    }
    ARRAY_PUSH_IN(arena, &shortfall->places, arena_format(arena, "%s:%d", path, line));
    report->missed_count++;
}

static int compare_shortfalls(const void *a, const void *b) {
    const Shortfall *first = a;
    const Shortfall *second = b;
    int32_t difference = second->places.count - first->places.count;
    return difference != 0 ? difference : strcmp(first->title, second->title);
}

void report_format(const Report *report, bool with_places, Buffer *out) {
    size_t count = (size_t)report->shortfalls.values.count;
    Shortfall *sorted = memory_new(count, sizeof *sorted);
    for (size_t i = 0; i < count; i++) {
        sorted[i] = *(const Shortfall *)report->shortfalls.values.items[i];
    }
    qsort(sorted, count, sizeof *sorted, compare_shortfalls);
    for (size_t i = 0; i < count; i++) {
        buffer_format(out, "%5d  %s\n", sorted[i].places.count, sorted[i].title);
        for (int32_t j = 0; with_places && j < sorted[i].places.count; j++) {
            buffer_format(out, "         %s\n", sorted[i].places.items[j]);
        }
    }
    free(sorted);
}

void report_format_total(const Report *report, Buffer *out) {
    buffer_format(out, tr("%d of %d commands translated"),
                  report->command_count - report->missed_count, report->command_count);
}
