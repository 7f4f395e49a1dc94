// A map's events and their pages.
#include "engine/containers/memory.h"
#include "engine/text/tr.h"
#include "tools/wolf/write/writer.h"

enum { STILL, BY_ITS_STEPS, AT_RANDOM, TOWARD_HERO };

enum {
    TREADS = 0x01,
    MOVES_LEGS = 0x02,
    LOCKS_FACING = 0x04,
    PASSES = 0x08,
    IS_ON_TOP = 0x10,
    IS_HALF_UP = 0x40,
    IS_HALF_LEFT = 0x80,
};

static const char *const triggers[] = {"on_action", "auto", "parallel", "on_player_touch",
                                       "on_event_touch"};

typedef struct {
    Writer *writer;
    Translator t;
    const char *name;
    int32_t rows_below; // By which it is put lower than in WOLF, for its box to reach that far.
} EventWriter;

// `what` is in the tools' language.
static void warn(EventWriter *event, const char *what) {
    if (!event->writer->is_rehearsal) {
        wolf_warn(event->t.plan->project, "%s: `%s`: %s", event->t.path, event->name, what);
    }
    yaml_comment(event->t.out, arena_format(event->t.arena, tr("NOT TRANSLATED: %s."), what));
}

static bool is_seen(const WolfPage *page) {
    return page->chip >= 0 || *page->image;
}

static void write_condition(EventWriter *event, const WolfPage *page) {
    const char *all = NULL;
    for (int32_t i = 0; i < page->conditions.count; i++) {
        WolfTest test = page->conditions.items[i];
        const char *one = translate_condition(&event->t, test);
        if (!one) {
            warn(event,
                 arena_format(
                     event->t.arena,
                     tr("a `when` cannot test address %d against %d, so the page is never active"),
                     test.address, test.value));
        }
        one = one ? one : "false";
        all = all ? arena_format(event->t.arena, "%s and %s", all, one) : one;
    }
    if (all) {
        yaml_pair(event->t.out, "when", all);
    }
}

static void write_look(EventWriter *event, const WolfPage *page) {
    // A diagonal is a row of the sheet's second block.
    static const char *const facings[] = {"down", "down",  "down",  "left", "left",
                                          "down", "right", "right", "up",   "up"};
    Plan *plan = event->t.plan;
    Yaml *out = event->t.out;
    int32_t options = page->route.options;
    int32_t half = plan->project->settings.tile_px / 2;
    if (page->chip >= 0) {
        yaml_line(out, "sprite: %s",
                  chip_sprite(plan, tileset_of(plan, event->t.map->source), page->chip));
    } else if (*page->image) {
        Stance stance = {page->pattern,
                         page->facing % 2 == 1,
                         options & TREADS,
                         !(options & MOVES_LEGS),
                         {options & IS_HALF_LEFT ? -half : 0, options & IS_HALF_UP ? -half : 0}};
        yaml_line(out, "sprite: %s", walker_sprite(plan, plan_image(plan, page->image), stance));
        yaml_line(out, "facing: %s", facings[page->facing % COUNT_OF(facings)]);
    }
    if (options & PASSES) {
        yaml_line(out, "ghost: true");
    } else if (is_seen(page)) {
        yaml_line(out, "solid: true");
    }
    if (is_seen(page) && (options & (IS_ON_TOP | PASSES))) {
        yaml_line(out, "layer: %s", options & IS_ON_TOP ? "above" : "below");
    }
}

static void write_box(EventWriter *event, const WolfPage *page) {
    int32_t tile_px = event->t.plan->project->settings.tile_px;
    if (page->reach.x == 0 && page->reach.y == 0 && event->rows_below == 0) {
        return;
    }
    if (is_seen(page) && !(page->route.options & PASSES)) {
        warn(event, tr("its wider reach would also block the way, so it has none"));
        return;
    }
    int32_t rows = 1 + page->reach.y + event->rows_below;
    yaml_line(event->t.out, "box: [%d, %d]",
              (int)int_min((1 + 2 * page->reach.x) * tile_px, INT16_MAX),
              (int)int_min(rows * tile_px, INT16_MAX));
}

// Returns the call that walks the page's steps, if our own patrol cannot.
static const char *write_movement(EventWriter *event, const WolfPage *page) {
    enum { USUAL_SPEED = 3 };
    Translator *t = &event->t;
    const WolfSettings *settings = &t->plan->project->settings;
    const WolfRoute *route = &page->route;
    Buffer keys = {0};
    const char *call = NULL;
    if (route->speed != USUAL_SPEED) {
        buffer_format(
            &keys, ", speed: %s",
            speed_text(t->arena, settings->event_speeds[int_min(route->speed, SPEED_COUNT - 1)]));
    }
    buffer_add_text(&keys, route->options & LOCKS_FACING ? ", lock_facing: true" : "");
    if (route->mode == AT_RANDOM || route->mode == TOWARD_HERO) {
        buffer_format(&keys, ", behavior: %s, rest: %d",
                      route->mode == AT_RANDOM ? "wander" : "chase", rest_frames(route->frequency));
    } else if (route->mode == BY_ITS_STEPS && route->steps.count > 0) {
        const char *steps = route->flags == ROUTE_REPEATS && route->frequency == 0
                                ? own_route_steps(t, route)
                                : NULL;
        t->shortfall = NULL;
        call = steps ? NULL : own_route_call(t, route);
        buffer_add_text(&keys, steps ? arena_format(t->arena, ", route: %s", steps) : "");
        if (t->shortfall) {
            warn(event, arena_format(t->arena, tr("a part of its own route is left out: %s"),
                                     t->shortfall));
        }
    }
    if (keys.length > 0) {
        yaml_line(t->out, "movement: {%s}", keys.bytes + 2);
    }
    buffer_free(&keys);
    return call;
}

static void write_start(EventWriter *event, const WolfPage *page, const char *route_call) {
    enum { OPAQUE = 255 };
    Yaml *out = event->t.out;
    bool is_faint = is_seen(page) && page->opacity < OPAQUE;
    if (!is_faint && !route_call) {
        return;
    }
    YamlMark script = yaml_open(out, "on_start");
    if (is_faint) {
        yaml_line(out, "- set: this.opacity = %d", page->opacity * 100 / OPAQUE);
    }
    if (route_call) {
        yaml_pair(out, "- call", route_call);
    }
    yaml_close(out, script, "[]");
}

static void write_script(EventWriter *event, const WolfPage *page) {
    Translator *t = &event->t;
    bool is_blank = true;
    for (int32_t i = 0; i < page->script.count; i++) {
        is_blank &= page->script.items[i].id == WOLF_BLANK;
    }
    if (is_blank) {
        t->report->command_count += page->script.count;
        return;
    }
    int32_t trigger = page->trigger < (int32_t)COUNT_OF(triggers) ? page->trigger : 0;
    YamlMark script = yaml_open(t->out, triggers[trigger]);
    if (trigger == 0 && *page->image && page->chip < 0 && !(page->route.options & LOCKS_FACING)) {
        yaml_line(t->out, "- set: this.facing = direction_to(this, player)");
    }
    translate_script(t, page->script);
    yaml_close(t->out, script, "[]");
}

static void write_page(EventWriter *event, const WolfPage *page) {
    write_condition(event, page);
    write_look(event, page);
    write_box(event, page);
    write_start(event, page, write_movement(event, page));
    write_script(event, page);
}

// Our boxes grow upward from the feet, and WOLF's reach to all sides.
static int32_t find_rows_below(const WolfEvent *source) {
    int32_t rows = 0;
    for (int32_t i = 0; i < source->pages.count; i++) {
        if (is_seen(&source->pages.items[i])) {
            return 0;
        }
        rows = (int32_t)int_max(rows, source->pages.items[i].reach.y);
    }
    return rows;
}

static void write_event(EventWriter *event) {
    const WolfEvent *source = event->t.event;
    Yaml *out = event->t.out;
    Point size = event->t.map->source->size;
    Point cell = {(int32_t)int_clamp(source->cell.x, 0, size.x - 1),
                  (int32_t)int_clamp(source->cell.y, 0, size.y - 1)};
    event->rows_below = (int32_t)int_min(find_rows_below(source), size.y - 1 - cell.y);
    YamlMark entry = yaml_open(out, event->name);
    write_title(out, source->name, event->name);
    if (cell.x != source->cell.x || cell.y != source->cell.y) {
        warn(event, tr("it stood outside the map, and is now at its edge"));
    }
    yaml_line(out, "template: wolf_event");
    yaml_line(out, "at: [%d, %d]", cell.x, cell.y + event->rows_below);
    if (source->pages.count == 0) {
        yaml_line(out, "when: false");
    } else if (source->pages.count == 1) {
        write_page(event, &source->pages.items[0]);
    } else {
        yaml_open(out, "pages");
        for (int32_t i = 0; i < source->pages.count; i++) {
            yaml_line(out, "- title: Page %d", i + 1);
            out->indent += 2;
            write_page(event, &source->pages.items[i]);
            out->indent -= 2;
        }
    }
    yaml_close(out, entry, "{}");
}

void write_events(Writer *writer, Yaml *out, const MapPlan *map) {
    YamlMark list = yaml_open(out, "events");
    for (int32_t i = 0; i < map->source->events.count; i++) {
        Translator t = {writer->plan,
                        writer->arena,
                        &writer->game.report,
                        out,
                        map->path,
                        .map = map,
                        .event = &map->source->events.items[i]};
        if (i > 0) {
            yaml_gap(out);
        }
        write_event(&(EventWriter){writer, t, map->event_names[i]});
    }
    yaml_close(out, list, "{}");
}
