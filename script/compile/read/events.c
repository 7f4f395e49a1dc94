// Templates, events and the player. Each is read into a draft, over a copy of its template's, and
// the finished draft becomes a blueprint. A script is compiled once, however many inherit it.
#include "script/compile/read/read.h"

#include "script/assets/light.h"
#include "script/assets/movement.h"
#include "script/compile/read/declarations.h"
#include "script/compile/read/page_scripts.h"
#include "script/compile/symbols.h"
#include "script/content/types.h"

#include <string.h>

// The scripts come first, in the order of Trigger. Each shape takes a longer run of these keys.
enum {
    PAGE_WHEN = PAGE_TRIGGER_COUNT,
    PAGE_SPRITE,
    PAGE_BOX,
    PAGE_HURT_BOX,
    PAGE_HURT_OFFSET,
    PAGE_SOLID,
    PAGE_GHOST,
    PAGE_FACING,
    PAGE_LAYER,
    PAGE_LIGHT,
    PAGE_MOVEMENT,
    PAGE_HITS,
    PAGE_TITLE,
    PAGE_KEY_COUNT,
    EVENT_TEMPLATE = PAGE_KEY_COUNT,
    EVENT_SELF,
    EVENT_TAGS,
    EVENT_WAS,
    PLAYER_KEY_COUNT,
    EVENT_PAGES = PLAYER_KEY_COUNT,
    EVENT_RULES,
    TEMPLATE_KEY_COUNT,
    EVENT_AT = TEMPLATE_KEY_COUNT,
    EVENT_KEY_COUNT,
};

enum {
    INHERITED_MAX_BYTES = 512 * 1024 * 1024,
    INHERITED_TAG_BYTES = 16, // More than one takes, for the time that it costs.
};

static const Shape page_shape;

static const Key keys[EVENT_KEY_COUNT] = {
    [TRIGGER_ACTION] = {"on_action", KEY_SCRIPT, NULL, "Runs when the player presses `ok` at it."},
    [TRIGGER_PLAYER_TOUCH] = {"on_player_touch", KEY_SCRIPT, NULL,
                              "Runs when the player walks into it."},
    [TRIGGER_EVENT_TOUCH] = {"on_event_touch", KEY_SCRIPT, NULL,
                             "Runs when it and the player meet, whoever moved."},
    [TRIGGER_AUTO] =
        {"auto", KEY_SCRIPT, NULL,
         "Runs again and again while the page is active, and the player has no control."},
    [TRIGGER_PARALLEL] =
        {"parallel", KEY_SCRIPTS, NULL,
         "Runs in the background while the page is active, again in the frame after it ends."},
    [TRIGGER_PAGE_START] =
        {"on_start", KEY_SCRIPTS, NULL,
         "Runs once in the background when the page turns active or its map is entered."},
    [TRIGGER_HIT] = {"on_hit", KEY_SCRIPTS, NULL,
                     "Runs in the background when contact with an actor, `other`, begins."},
    [TRIGGER_LEAVE] = {"on_leave", KEY_SCRIPTS, NULL,
                       "Runs in the background when contact with an actor, `other`, ends."},
    [TRIGGER_SIGNAL] = {"on_signal", KEY_SCRIPTS, NULL,
                        "For each signal that it hears, the commands that `emit` starts."},
    [PAGE_WHEN] = {"when", KEY_EXPRESSION, NULL, "The page can be active only while this holds."},
    [PAGE_SPRITE] = {"sprite", KEY_TEXT, NULL,
                     "A sprite's name, or a colour for a plain box. With none it is not drawn."},
    [PAGE_BOX] = {"box", KEY_PAIR, NULL,
                  "Its width and height, in pixels. The default is one tile.", .low = 1,
                  .high = BOX_MAX_PX},
    [PAGE_HURT_BOX] =
        {"hurt_box", KEY_PAIR, NULL,
         "The width and height with which it touches others. The default is its `box`.", .low = 1,
         .high = HURT_BOX_MAX_PX},
    [PAGE_HURT_OFFSET] = {"hurt_offset", KEY_PAIR, "[0, 0]",
                          "Moves its hurt box from its feet, in pixels right and down.",
                          .low = -HURT_BOX_MAX_PX, .high = HURT_BOX_MAX_PX},
    [PAGE_SOLID] = {"solid", KEY_BOOL, "false", "Whether it stops others."},
    [PAGE_GHOST] = {"ghost", KEY_BOOL, "false",
                    "Whether it passes through walls and solid events."},
    [PAGE_FACING] = {"facing", KEY_WORD, "down", "The way that it faces.",
                     .words = direction_names},
    [PAGE_LAYER] = {"layer", KEY_WORD, "with",
                    "Whether it is drawn below, with or above other actors.",
                    .words = look_layer_names},
    [PAGE_LIGHT] = {"light", KEY_TEXT, NULL, "The light that it carries, or `none`."},
    [PAGE_MOVEMENT] = {"movement", KEY_MAPPING, NULL, "How it moves.", .or_scalar = true,
                       .shape = &movement_shape},
    [PAGE_HITS] = {"hits", KEY_NAMES, NULL,
                   "`on_hit` and `on_leave` run only for actors with one of these tags."},
    [PAGE_TITLE] = TITLE_KEY,
    [EVENT_TEMPLATE] = {"template", KEY_TEXT, NULL, "Supplies every key that is left out here."},
    [EVENT_SELF] = {"self", KEY_DECLARATIONS, NULL, "Its own variables."},
    [EVENT_TAGS] = {"tags", KEY_NAMES, NULL, "Words that scripts and `hits` can pick it out by."},
    [EVENT_WAS] = WAS_KEY,
    [EVENT_PAGES] = {"pages", KEY_LIST, NULL, "Its pages. The last whose `when` holds is active.",
                     .shape = &page_shape},
    [EVENT_RULES] = {"rules", KEY_LIST, NULL,
                     "What the self variables of every event that uses it must start as.",
                     .shape = &rule_shape},
    [EVENT_AT] = {"at", KEY_PAIR, NULL, "Its cell: the column and the row, counted from 0."},
};

static const Shape page_shape = {"a page", keys, PAGE_KEY_COUNT};
const Shape player_shape = {"the player", keys, PLAYER_KEY_COUNT};
const Shape template_shape = {"a template", keys, TEMPLATE_KEY_COUNT};
const Shape event_shape = SHAPE("an event", keys);

// The keys of a page, as far as they have been given.
typedef struct {
    uint32_t given; // A bit for each key.
    PageScripts scripts;
    int32_t when;
    Look look;
    Point box_px;
    Point hurt_box_px;
    Point hurt_offset_px;
    bool solid;
    bool ghost;
    Direction facing;
    LookLayer layer;
    int32_t light;
    Movement movement;
    TagList hits;
} PageDraft;

struct Draft {
    Progress progress;
    Blueprint *blueprint;
    PageDraft own;
    const PageDraft *pages;
    int32_t page_count;
    TagList tags;
    bool lacks_template; // It, or a template of its, names one that may be in a broken file.
};

enum { SCRIPT_AND_WHEN_BITS = (1 << (PAGE_WHEN + 1)) - 1 };

static bool gives(const PageDraft *page, int key) {
    return (page->given >> key) & 1;
}

static bool has_script(const PageDraft *page, Trigger trigger) {
    return page_scripts_first(&page->scripts, trigger) != NO_FUNCTION;
}

static int32_t tile_px(const Compiler *compiler) {
    return compiler->content->settings.tile_px;
}

static Look read_look(Compiler *compiler, Entry entry) {
    Look look = look_default();
    const char *name = entry_text(&compiler->reader, entry);
    name = name ? find_look(compiler, compiler->unit, name, entry.value->span) : NULL;
    if (name) {
        look_set_sprite(&look, &compiler->content->art, name);
    }
    return look;
}

// `path` names the page in the names of its functions.
static PageDraft read_page(Compiler *compiler, const Entry *entries, const Draft *owner,
                           const char *path) {
    const Reader *reader = &compiler->reader;
    PageDraft page = {
        .look = read_look(compiler, entries[PAGE_SPRITE]),
        .box_px = entries[PAGE_BOX].value ? entry_pair(reader, entries[PAGE_BOX]) : (Point){0},
        .hurt_box_px =
            entries[PAGE_HURT_BOX].value ? entry_pair(reader, entries[PAGE_HURT_BOX]) : (Point){0},
        .hurt_offset_px = entry_pair(reader, entries[PAGE_HURT_OFFSET]),
        .solid = entry_bool(reader, entries[PAGE_SOLID]),
        .ghost = entry_bool(reader, entries[PAGE_GHOST]),
        .facing = (Direction)entry_word(reader, entries[PAGE_FACING]),
        .layer = (LookLayer)entry_word(reader, entries[PAGE_LAYER]),
        .light = assets_find_light(reader, &compiler->content->art, entries[PAGE_LIGHT]),
        .movement = assets_read_movement(reader, entries[PAGE_MOVEMENT].value,
                                         movement_default(MOVEMENT_FREE, tile_px(compiler)),
                                         tile_px(compiler)),
    };
    NodeList hits = entry_names(reader, &entries[PAGE_HITS]);
    for (int32_t i = 0; i < hits.count; i++) {
        COMPILER_PUSH(compiler, &compiler->hit_tags,
                      (Written){compiler->unit, hits.items[i]->text, hits.items[i]});
    }
    page.hits =
        assets_read_tags(reader, &compiler->content->tags, entries[PAGE_HITS], (TagList){0});

    ScriptOwner script_owner = {path, &owner->blueprint->self, owner->lacks_template};
    for (int key = 0; key < PAGE_KEY_COUNT; key++) {
        page.given |= (uint32_t)(entries[key].value != NULL) << key;
        if (key < PAGE_TRIGGER_COUNT && entries[key].value) {
            read_page_scripts(compiler, &script_owner, (Trigger)key, entries[key], &page.scripts);
        }
    }
    if (entries[PAGE_WHEN].value) {
        Script *when = compiler_add_script(compiler, SCRIPT_CONDITION,
                                           arena_format(&compiler->content->arena, "%s.when", path),
                                           entries[PAGE_WHEN].name->span, entries[PAGE_WHEN].value);
        when->event_self = script_owner.event_self;
        when->lacks_template = owner->lacks_template;
        page.when = when->function;
    }
    return page;
}

static PageDraft laid_over(Compiler *compiler, PageDraft page, const PageDraft *over) {
    page.scripts = page_scripts_merge(compiler, page.scripts, over->scripts);
    page.when = gives(over, PAGE_WHEN) ? over->when : page.when;
    page.look = gives(over, PAGE_SPRITE) ? over->look : page.look;
    page.box_px = gives(over, PAGE_BOX) ? over->box_px : page.box_px;
    page.hurt_box_px = gives(over, PAGE_HURT_BOX) ? over->hurt_box_px : page.hurt_box_px;
    page.hurt_offset_px =
        gives(over, PAGE_HURT_OFFSET) ? over->hurt_offset_px : page.hurt_offset_px;
    page.solid = gives(over, PAGE_SOLID) ? over->solid : page.solid;
    page.ghost = gives(over, PAGE_GHOST) ? over->ghost : page.ghost;
    page.facing = gives(over, PAGE_FACING) ? over->facing : page.facing;
    page.layer = gives(over, PAGE_LAYER) ? over->layer : page.layer;
    page.light = gives(over, PAGE_LIGHT) ? over->light : page.light;
    page.hits = gives(over, PAGE_HITS) ? over->hits : page.hits;
    page.movement = movement_merge(page.movement, &over->movement, tile_px(compiler));
    page.given |= over->given;
    return page;
}

static PageDraft blank_page(const Compiler *compiler, MovementKind kind) {
    return (PageDraft){
        .look = look_default(),
        .box_px = {tile_px(compiler), tile_px(compiler)},
        .layer = LOOK_WITH,
        .light = NO_LIGHT,
        .movement = movement_default(kind, tile_px(compiler)),
    };
}

static void finish_page(Page *page, const PageDraft *draft, TagList tags) {
    page->when = gives(draft, PAGE_WHEN) ? draft->when : NO_FUNCTION;
    page->scripts = draft->scripts;
    page->movement = draft->movement;
    page->gives_facing = gives(draft, PAGE_FACING);
    page->traits = (Traits){
        .tags = tags,
        .hit_tags = draft->hits,
        .feels_hits = has_script(draft, TRIGGER_HIT) || has_script(draft, TRIGGER_LEAVE),
        .feels_leave = has_script(draft, TRIGGER_LEAVE),
        .feels_touch = gives(draft, TRIGGER_PLAYER_TOUCH) || gives(draft, TRIGGER_EVENT_TOUCH),
        .answers = gives(draft, TRIGGER_ACTION),
    };
    page->actor = actor_blank(draft->box_px, &page->movement);
    page->actor.hurt =
        (HurtBox){(int16_t)draft->hurt_box_px.x, (int16_t)draft->hurt_box_px.y,
                  (int16_t)draft->hurt_offset_px.x, (int16_t)draft->hurt_offset_px.y};
    page->actor.traits = &page->traits;
    page->actor.look = draft->look;
    page->actor.look.layer = (uint8_t)draft->layer;
    page->actor.look.light = (int16_t)draft->light;
    page->actor.solid = draft->solid;
    page->actor.ghost = draft->ghost;
    page->actor.facing = (uint8_t)draft->facing;
}

static void finish(Compiler *compiler, const Draft *draft, MovementKind kind) {
    PageDraft defaults = laid_over(compiler, blank_page(compiler, kind), &draft->own);
    int32_t count = (int32_t)int_max(draft->page_count, 1);
    Page *pages = KEEP(compiler, Page, count);
    if (draft->page_count == 0) {
        finish_page(&pages[0], &defaults, draft->tags);
    }
    for (int32_t i = 0; i < draft->page_count; i++) {
        PageDraft page = laid_over(compiler, defaults, &draft->pages[i]);
        finish_page(&pages[i], &page, draft->tags);
    }
    draft->blueprint->pages = pages;
    draft->blueprint->page_count = count;
}

static Blueprint *blueprint_new(Compiler *compiler, Definition is) {
    Blueprint *blueprint = KEEP(compiler, Blueprint, 1);
    *blueprint = (Blueprint){.is = is, .common = NOT_FOUND};
    COMPILER_PUSH(compiler, &compiler->blueprints, blueprint);
    return blueprint;
}

Blueprint *stand_in_blueprint(Compiler *compiler, Definition is, Page **page) {
    Blueprint *blueprint = blueprint_new(compiler, is);
    PageDraft blank = blank_page(compiler, MOVEMENT_NONE);
    *page = KEEP(compiler, Page, 1);
    finish_page(*page, &blank, (TagList){0});
    blueprint->pages = *page;
    blueprint->page_count = 1;
    return blueprint;
}

static void read_pages(Compiler *compiler, Draft *draft, const Entry *entries, const char *path) {
    NodeList nodes = entry_list(&compiler->reader, entries[EVENT_PAGES]);
    if (nodes.count > 0) {
        // Only a template's draft is needed once it is finished.
        Arena *arena = compiler->reading_depth > 0 ? &compiler->arena : &compiler->trees;
        PageDraft *pages = ARENA_NEW(arena, PageDraft, (size_t)nodes.count);
        for (int32_t i = 0; i < nodes.count; i++) {
            Entry page_entries[PAGE_KEY_COUNT];
            shape_read(&compiler->reader, nodes.items[i], &page_shape, page_entries);
            pages[i] = read_page(compiler, page_entries, draft,
                                 arena_format(&compiler->trees, "%s.page%d", path, i + 1));
        }
        draft->pages = pages;
        draft->page_count = nodes.count;
        COMPILER_PUSH(compiler, &compiler->written_pages,
                      (WrittenPages){compiler->unit, draft->blueprint, nodes});
    }
    for (int key = 0; draft->page_count > 0 && key <= PAGE_WHEN; key++) {
        if (entries[key].name) {
            diag_error(compiler->diag, "unused-key", entries[key].name->span,
                       "beside `pages`, this `%s` would never be used", keys[key].name);
            if (nodes.count > 0) {
                diag_note(compiler->diag, "move it into a page");
            } else {
                diag_note(compiler->diag, "its template has `pages`: give it `pages` of its own");
            }
        } else if (gives(&draft->own, key)) {
            diag_warning(compiler->diag, "lost-to-pages", entries[EVENT_PAGES].name->span,
                         "with these `pages`, the `%s` of its template is never used",
                         keys[key].name);
            diag_note(compiler->diag, "give each page that needs it its own `%s`", keys[key].name);
        }
    }
    if (draft->page_count > 0) {
        draft->own.given &= ~(uint32_t)SCRIPT_AND_WHEN_BITS;
        draft->own.scripts = (PageScripts){0};
    }
}

static const Draft *template_draft(Compiler *compiler, int32_t index);

// A line of YAML can ask for a copy of a huge template, so the copies have a limit of their own.
static bool count_inherited(Compiler *compiler, const Draft *template, const Entry *entries) {
    size_t variables = entries[EVENT_SELF].value ? (size_t) template->blueprint->self.count : 0;
    size_t script_count = 0;
    for (int32_t i = 0; i < template->page_count; i++) {
        script_count += (size_t) template->pages[i].scripts.count;
    }
    size_t bytes = (size_t) template->page_count * sizeof(Page) +
                   script_count * sizeof(PageScript) + variables * sizeof(Variable) +
                   (size_t) template->tags.count * INHERITED_TAG_BYTES;
    bool was_within = compiler->inherited_bytes <= INHERITED_MAX_BYTES;
    compiler->inherited_bytes += (int64_t)bytes;
    if (was_within && compiler->inherited_bytes > INHERITED_MAX_BYTES) {
        diag_error(compiler->diag, "state-too-large", entries[EVENT_TEMPLATE].value->span,
                   "with this, what is copied from templates passes the limit of 512 MiB");
    }
    return compiler->inherited_bytes <= INHERITED_MAX_BYTES;
}

// Reads what templates, events and the player share. `entries` has EVENT_KEY_COUNT entries.
static void read_draft(Compiler *compiler, Draft *draft, const Entry *entries, Definition is,
                       const char *path) {
    const Node *name = entries[EVENT_TEMPLATE].value;
    int32_t index = name ? section_find(compiler, SECTION_TEMPLATES, name) : NOT_FOUND;
    const Draft *template = index == NOT_FOUND ? NULL : template_draft(compiler, index);
    Entry self = entries[EVENT_SELF];
    if (template && !count_inherited(compiler, template, entries)) {
        template = NULL;
        self.value = NULL;
    }
    *draft = template ? *template : (Draft){.own = blank_page(compiler, MOVEMENT_FREE)};
    draft->progress = PROGRESS_READING;
    draft->lacks_template |= name && !template && name->kind == NODE_SCALAR &&
                             doubts_cover(compiler->doubts, name->text);
    if (draft->lacks_template) {
        self.value = NULL; // Their types are the template's to give.
    }
    draft->blueprint = blueprint_new(compiler, is);
    draft->blueprint->template = template ? template->blueprint : NULL;
    draft->blueprint->self =
        read_self_variables(compiler, template ? template->blueprint : NULL, self, path);
    draft->blueprint->rules =
        read_rules(compiler, entries[EVENT_RULES], template ? template->blueprint->rules : NULL,
                   TYPE(TYPE_VOID), &draft->blueprint->self);
    draft->tags = assets_read_tags(&compiler->reader, &compiler->content->tags, entries[EVENT_TAGS],
                                   draft->tags);
    int32_t inherited = template ? template->tags.count : 0;
    if (draft->tags.count > inherited) {
        note_tags_as_given(compiler,
                           (TagList){draft->tags.items + inherited, draft->tags.count - inherited});
    }

    PageDraft own = read_page(compiler, entries, draft, path);
    draft->own = laid_over(compiler, draft->own, &own);
    read_pages(compiler, draft, entries, path);
}

static Definition read_entries(Compiler *compiler, const Shape *shape, const char *name, Pair pair,
                               const char *was_scope, Entry *entries) {
    for (int key = 0; key < EVENT_KEY_COUNT; key++) {
        entries[key] = (Entry){&keys[key]};
    }
    shape_read(&compiler->reader, pair.value, shape, entries);
    return definition_read(compiler, name, pair.key ? pair.key->span : (Span){0},
                           entries[PAGE_TITLE].value, entries[EVENT_WAS].value, was_scope);
}

static const Draft *template_draft(Compiler *compiler, int32_t index) {
    const Written *written = &compiler->sections[SECTION_TEMPLATES].items.items[index];
    Draft *draft = &compiler->templates[index];
    if (draft->progress == PROGRESS_DONE) {
        return draft;
    }
    if (!reading_begin(compiler, &draft->progress, written)) {
        return NULL;
    }
    Unit *unit = compiler->unit;
    compiler->unit = written->unit;
    Entry entries[EVENT_KEY_COUNT];
    Definition is = read_entries(compiler, &template_shape, written->name,
                                 (Pair){written->key, written->node}, written->unit->name, entries);
    read_draft(compiler, draft, entries, is, written->name);
    finish(compiler, draft, MOVEMENT_FREE);
    compiler->unit = unit;
    reading_end(compiler, &draft->progress);
    return draft;
}

void read_templates(Compiler *compiler) {
    Content *content = compiler->content;
    const Section *section = &compiler->sections[SECTION_TEMPLATES];
    compiler->templates = ARENA_NEW(&compiler->arena, Draft, (size_t)section->items.count);
    for (int32_t i = 0; i < section->items.count; i++) {
        name_table_add(&content->template_names, &content->arena, section->items.items[i].name);
        Blueprint *blueprint = template_draft(compiler, i)->blueprint;
        blueprint->is_template = true;
        CONTENT_PUSH(compiler, &content->templates, blueprint);
    }
}

const Blueprint *template_blueprint(Compiler *compiler, const Node *name) {
    int32_t index = section_find(compiler, SECTION_TEMPLATES, name);
    if (index == NOT_FOUND) {
        return NULL;
    }
    note_self_names(compiler, &compiler->content->templates.items[index]->self);
    return compiler->content->templates.items[index];
}

void require_dash_button(Compiler *compiler, const Movement *movement, const Node *blame) {
    if (movement->dash_speed > 0 &&
        name_table_find(&compiler->content->buttons, DASH_BUTTON_NAME) == NOT_FOUND) {
        diag_error(compiler->diag, "missing-button", blame->span,
                   "the player has a `dash_speed`, but the game has no button `dash`");
        diag_note(compiler->diag,
                  "give it keys in game.yaml, as in `buttons: {dash: [left_shift, pad_y]}`");
    }
}

void read_player(Compiler *compiler) {
    Content *content = compiler->content;
    Entry setting = compiler->settings[SETTING_PLAYER];
    Entry entries[EVENT_KEY_COUNT];
    Draft draft;
    compiler->unit = compiler->units.items[0];
    Definition is = read_entries(compiler, &player_shape, "player",
                                 (Pair){setting.name, setting.value}, "", entries);
    read_draft(compiler, &draft, entries, is, "player");
    if (draft.page_count > 0 || gives(&draft.own, PAGE_WHEN)) {
        const Node *blame =
            entries[PAGE_WHEN].name ? entries[PAGE_WHEN].name : entries[EVENT_TEMPLATE].value;
        diag_error(compiler->diag, "conflicting-keys", blame->span,
                   "the player is always there, so it can have neither `when` nor `pages`");
    }

    int32_t *tags = KEEP(compiler, int32_t, draft.tags.count + 1);
    tags[0] = name_table_add(&content->tags, &content->arena, "player");
    for (int32_t i = 0; i < draft.tags.count; i++) {
        tags[i + 1] = draft.tags.items[i];
    }
    draft.tags = (TagList){tags, draft.tags.count + 1};
    note_tags_as_given(compiler, draft.tags);
    finish(compiler, &draft, MOVEMENT_GRID);
    content->player = draft.blueprint;
    const Node *movement = entries[PAGE_MOVEMENT].value;
    require_dash_button(compiler, &draft.own.movement, movement ? movement : setting.name);
}

const Blueprint *read_event(Compiler *compiler, const char *map, Pair pair, Entry *at) {
    Entry entries[EVENT_KEY_COUNT];
    Draft draft;
    const char *name = arena_text(&compiler->content->arena, pair.key->text);
    Definition is = read_entries(compiler, &event_shape, name, pair, "", entries);
    read_draft(compiler, &draft, entries, is, arena_format(&compiler->trees, "%s.%s", map, name));
    finish(compiler, &draft, MOVEMENT_FREE);
    *at = entries[EVENT_AT];
    return draft.blueprint;
}

void gather_conditions(Compiler *compiler) {
    for (int32_t i = 0; i < compiler->blueprints.count; i++) {
        Blueprint *blueprint = compiler->blueprints.items[i];
        Conditions *all = &blueprint->conditions;
        for (int32_t j = 0; j < blueprint->page_count; j++) {
            if (blueprint->pages[j].when != NO_FUNCTION) {
                const Conditions *one =
                    &compiler->scripts.items[blueprint->pages[j].when]->facts->reads;
                all->any = true;
                all->reads_self |= one->reads_self;
                all->reads_more |= one->reads_more;
                all->read_bits |= one->read_bits;
            }
        }
    }
}
