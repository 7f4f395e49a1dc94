#include "tools/wolf/report.h"

#include "engine/containers/memory.h"

#include <string.h>

static const struct {
    int32_t id;
    const char *name;
} command_names[] = {
    {WOLF_UNREAD, "line of a listing"},
    {101, "message"},
    {102, "choice"},
    {104, "abort choice"},
    {105, "abort message"},
    {106, "debug text"},
    {107, "clear debug text"},
    {111, "branch on numbers"},
    {112, "branch on strings"},
    {121, "set variable"},
    {122, "set string"},
    {123, "key input"},
    {124, "set variable +"},
    {125, "automatic input"},
    {126, "allow or ban input"},
    {130, "transfer"},
    {140, "sound"},
    {141, "speech"},
    {150, "picture"},
    {151, "screen tint"},
    {160, "choose transition"},
    {161, "prepare transition"},
    {162, "run transition"},
    {170, "loop"},
    {173, "erase event"},
    {176, "continue loop"},
    {177, "freeze drawing"},
    {178, "resume drawing"},
    {179, "counted loop"},
    {180, "wait"},
    {201, "route"},
    {210, "call by number"},
    {211, "reserve event"},
    {212, "label"},
    {213, "jump to label"},
    {220, "save or load"},
    {221, "read from a save"},
    {222, "write into a save"},
    {230, "let events walk"},
    {231, "stop events walking"},
    {240, "chip settings"},
    {241, "switch tileset"},
    {242, "overwrite chips"},
    {250, "database"},
    {251, "database CSV"},
    {252, "database rows"},
    {255, "XY array"},
    {260, "download"},
    {270, "party images"},
    {280, "shake"},
    {281, "scroll"},
    {290, "effect"},
    {300, "call by name"},
    {401, "arm"},
    {402, "special arm"},
    {420, "else arm"},
    {421, "cancel arm"},
    {498, "end of loop"},
    {499, "end of branch"},
};

static const char *title_of(Arena *arena, int32_t id, const char *reason) {
    const char *name = "command";
    for (size_t i = 0; i < COUNT_OF(command_names); i++) {
        name = command_names[i].id == id ? command_names[i].name : name;
    }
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
    buffer_format(out, "%d of %d commands translated", report->command_count - report->missed_count,
                  report->command_count);
}
