#include "tools/wolf/model.h"
#include "engine/text/tr.h"

void wolf_project_init(WolfProject *project, const char *title) {
    *project = (WolfProject){
        .settings = {.hero_image = "",
                     .screen_px = {320, 240},
                     .tile_px = 16,
                     .fps = 60,
                     .version = 300,
                     .walk_patterns = 3,
                     .line_gap_px = 3,
                     .has_diagonal_images = true,
                     .hero_speeds = {1, 2, 4, 8, 16, 32, 64},
                     .event_speeds = {1, 2, 4, 8, 16, 32, 64}},
        .data_path = "",
    };
    project->settings.title = arena_text(&project->arena, title);
}

void wolf_project_free(WolfProject *project) {
    files_close(project->files);
    arena_free(&project->arena);
}

void wolf_warn(WolfProject *project, const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&text, tr(format), arguments);
    va_end(arguments);
    ARRAY_PUSH_IN(&project->arena, &project->warnings,
                  arena_text(&project->arena, buffer_text(&text)));
    buffer_free(&text);
}

int32_t wolf_int(WolfInts ints, int32_t index) {
    return index >= 0 && index < ints.count ? ints.items[index] : 0;
}

const char *wolf_text(WolfTexts texts, int32_t index) {
    return index >= 0 && index < texts.count ? texts.items[index] : "";
}

bool address_is_string(int32_t address) {
    return (address >= ADDRESS_CSELF && self_is_text(address - ADDRESS_CSELF)) ||
           address / ADDRESS_FIRST == ADDRESS_STRING / ADDRESS_FIRST ||
           address / BANK_SIZE == ADDRESS_SYSTEM_STRING / BANK_SIZE;
}

const WolfTable *wolf_system_table(const WolfProject *project, int32_t id) {
    static const WolfTable none = {.name = "", .memo = ""};
    const WolfDatabase *database = &project->databases[DB_SYSTEM];
    return database->is_present && id < database->tables.count ? &database->tables.items[id]
                                                               : &none;
}

WolfRow wolf_row(const WolfTable *table, int32_t row) {
    return row >= 0 && row < table->rows.count ? table->rows.items[row] : (WolfRow){.name = ""};
}

static void format_text(const char *text, Buffer *out) {
    buffer_add_byte(out, '"');
    for (; *text; text++) {
        if (*text == '\n' || *text == '"') {
            buffer_add_text(out, *text == '\n' ? "<\\n>" : "<dqrt>");
        } else {
            buffer_add_byte(out, *text);
        }
    }
    buffer_add_byte(out, '"');
}

static void format_route(const WolfRoute *route, Buffer *out) {
    buffer_format(out, "(%d", route->flags);
    for (int32_t i = 0; i < route->steps.count; i++) {
        const WolfStep *step = &route->steps.items[i];
        buffer_format(out, ",[%d", step->code);
        for (int32_t j = 0; j < step->arguments.count; j++) {
            buffer_format(out, ",%d", step->arguments.items[j]);
        }
        buffer_add_byte(out, ']');
    }
    buffer_add_byte(out, ')');
}

void wolf_command_format(const WolfCommand *command, Buffer *out) {
    if (command->line) {
        buffer_add_text(out, command->line);
        return;
    }
    buffer_format(out, "[%d][%d,%d]<%d>(", command->id, command->arguments.count,
                  command->texts.count, command->depth);
    for (int32_t i = 0; i < command->arguments.count; i++) {
        buffer_format(out, "%s%d", i > 0 ? "," : "", command->arguments.items[i]);
    }
    buffer_add_text(out, ")(");
    for (int32_t i = 0; i < command->texts.count; i++) {
        buffer_add_text(out, i > 0 ? "," : "");
        format_text(command->texts.items[i], out);
    }
    buffer_add_byte(out, ')');
    if (command->route) {
        format_route(command->route, out);
    }
}
