// The page's questions: a line to type, or a list to pick from, with pictures where there are any.
#include "engine/text/utf8.h"
#include "script/assets/autotile.h"
#include "tools/watch/map/parts.h"

#include <string.h>

enum { PICTURE_ROW_PX = 36 };

static const char *const headings[] = {
    [ASK_NEW_MAP] = TR_LATER("The new map's name"),
    [ASK_MAP_NAME] = TR_LATER("The map's new name"),
    [ASK_COPY_NAME] = TR_LATER("The copy's name"),
    [ASK_MAP_SIZE] = TR_LATER("Its width and height in cells, as in 40 x 30"),
    [ASK_LAYER_NAME] = TR_LATER("The new layer's name"),
    [ASK_SHEET_CELL] = TR_LATER("The size of its cells in pixels, as in 32 x 32"),
    [ASK_EVENT_NAME] = TR_LATER("The event's new name"),
    [ASK_TEMPLATE] = TR_LATER("What to place"),
    [ASK_IMAGE] = TR_LATER("An image to paint from"),
    [ASK_SHEET_KIND] = TR_LATER("The kind of autotile"),
};

void stop_asking(Panel *panel) {
    Asking *asking = &panel->map.asking;
    asking->question = ASK_NOTHING;
    files_close(asking->files);
    asking->files = NULL;
    panel->ui.focus = &panel->map;
}

void ask(Panel *panel, Question question, const char *subject, const char *text) {
    Asking *asking = &panel->map.asking;
    stop_asking(panel);
    asking->question = question;
    asking->list = (UiList){0};
    buffer_set_text(&asking->subject, subject);
    ui_field_set(&asking->field, text);
    asking->field.is_all_selected = true;
    panel->ui.focus = &asking->field;
    if (question == ASK_IMAGE) {
        Diagnostics deaf = diag_deaf();
        asking->files = files_open(buffer_text(&panel->map.editor.folder), &deaf);
    }
}

void add_domain_picks(Panel *panel, const Domain *domain, Picks *picks) {
    const Content *content = editor_content(&panel->map.editor);
    const char *name;
    for (int32_t i = 0; (name = domain_name_at(domain, content, i)); i++) {
        Pick pick = {name, "", {NO_IMAGE}};
        if (domain == &sprite_domain) {
            pick.picture =
                sprite_pose_cel(&content->art.sprites.items[i], POSE_IDLE, DIRECTION_DOWN, 0);
        } else if (domain == &template_domain) {
            pick.picture = blueprint_picture(content, content->templates.items[i]);
            pick.label = content->templates.items[i]->is.title;
        } else if (domain == &color_domain) {
            pick.picture.area_px = (Rect){0, 0, 16, 16};
            color_parse(name, &pick.picture.color);
        }
        ARRAY_PUSH_IN(&panel->ui.arena, picks, pick);
    }
}

static bool is_image_path(const char *path) {
    static const char *const endings[] = {"png", "PNG", "jpg", "JPG", "jpeg",
                                          "gif", "GIF", "bmp", "BMP", NULL};
    const char *dot = strrchr(path, '.');
    return dot && word_find(endings, dot + 1) != NOT_FOUND;
}

static Picks picks_for(Panel *panel) {
    const Asking *asking = &panel->map.asking;
    Arena *arena = &panel->ui.arena;
    Picks picks = {0};
    if (asking->question == ASK_TEMPLATE) {
        ARRAY_PUSH_IN(arena, &picks, (Pick){"", tr("A blank event")});
        add_domain_picks(panel, &template_domain, &picks);
    } else if (asking->question == ASK_SHEET_KIND) {
        ARRAY_PUSH_IN(arena, &picks, (Pick){"", tr("Plain tiles")});
        add_domain_picks(panel, &(Domain){.words = autotile_names + BLOCK_WOLF}, &picks);
    } else if (asking->question == ASK_FORM_CHOICE) {
        add_form_picks(panel, &picks);
    }
    for (int32_t i = 0; asking->files && i < files_count(asking->files); i++) {
        if (is_image_path(files_path(asking->files, i))) {
            ARRAY_PUSH_IN(arena, &picks, (Pick){files_path(asking->files, i)});
        }
    }
    return picks;
}

// Two numbers with anything between them, or one for both.
static Point read_size(const char *text) {
    int32_t numbers[2] = {0, 0};
    int32_t count = 0;
    for (bool was_digit = false; *text;) {
        uint32_t digit = unicode_narrow(utf8_next(&text)) - '0';
        count += digit <= 9 && !was_digit;
        was_digit = digit <= 9;
        if (was_digit && count <= 2) {
            numbers[count - 1] =
                (int32_t)int_min((int64_t)numbers[count - 1] * 10 + digit, INT32_MAX);
        }
    }
    return (Point){numbers[0], numbers[count > 1]};
}

static bool take_answer(Panel *panel, const char *answer) {
    MapPage *page = &panel->map;
    Editor *editor = &page->editor;
    const char *subject = buffer_text(&page->asking.subject);
    Point size = read_size(answer);
    switch (page->asking.question) {
    case ASK_NEW_MAP:
        page->layer = 0;
        return editor_new_map(editor, answer);
    case ASK_MAP_NAME:
        return editor_rename_map(editor, answer);
    case ASK_COPY_NAME:
        return editor_duplicate_map(editor, answer);
    case ASK_MAP_SIZE:
        return editor_resize_map(editor, size);
    case ASK_LAYER_NAME:
        page->layer = INT32_MAX;
        return editor_add_layer(editor, answer);
    case ASK_SHEET_CELL:
        return editor_set_sheet_key(editor, subject, "cell",
                                    size.x > 0 ? ui_format(&panel->ui, "[%d, %d]", size.x, size.y)
                                               : NULL);
    case ASK_SHEET_KIND:
        return editor_set_sheet_key(editor, subject, "autotile", *answer ? answer : NULL);
    case ASK_IMAGE:
        return editor_add_sheet(
            editor, ui_format(&panel->ui, "%s/%s", buffer_text(&editor->folder), answer));
    case ASK_EVENT_NAME:
        if (!editor_rename_event(editor, buffer_text(&page->event), answer)) {
            return false;
        }
        buffer_set_text(&page->event, answer);
        return true;
    case ASK_TEMPLATE:
        buffer_set_text(&page->template, answer);
        page->aim = AIM_PLACE;
        return true;
    default:
        return answer_form(panel, answer);
    }
}

// The pick that was clicked or, with `takes_first`, the first that fits what is typed; or NULL.
static const char *pick_list(Panel *panel, Rect area, bool takes_first) {
    Ui *ui = &panel->ui;
    Asking *asking = &panel->map.asking;
    const char *sought = buffer_text(&asking->field.text);
    Picks all = picks_for(panel);
    Picks picks = {0};
    int32_t row_px = ROW_PX;
    for (int32_t i = 0; i < all.count; i++) {
        Pick pick = all.items[i];
        pick.label = pick.label ? pick.label : "";
        if (strstr(pick.value, sought) || strstr(pick.label, sought)) {
            ARRAY_PUSH_IN(&ui->arena, &picks, pick);
        }
        row_px = pick.picture.area_px.width > 0 ? PICTURE_ROW_PX : row_px;
    }
    const char *picked = takes_first && picks.count > 0 ? picks.items[0].value : NULL;
    int32_t scroll_px = ui_scroll(ui, &asking->list, &area, picks.count * row_px);
    Rect former = ui_clip(ui, area);
    for (int32_t i = scroll_px / row_px;
         picks.items && i < picks.count && i * row_px < scroll_px + area.height; i++) {
        Rect row = {area.x, area.y + i * row_px - scroll_px, area.width, row_px};
        ui_fill(ui, row, ui_is_hovered(ui, row) ? FILL_HOVER : COLOR_CLEAR);
        picked = ui_take_click(ui, row) ? picks.items[i].value : picked;
        draw_fitted(ui, picks.items[i].picture,
                    rect_padded(cut_left(&row, row_px > ROW_PX ? row_px : 0), 2, 2));
        cut_left(&row, GAP_PX / 2);
        if (*picks.items[i].value) {
            ui_text_left(ui, &row, INK_PLAIN, picks.items[i].value);
        }
        ui_text(ui, row, INK_DIM, picks.items[i].label);
    }
    ui_unclip(ui, former);
    return picked;
}

void asking_pane(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    Asking *asking = &panel->map.asking;
    bool has_list = asking->question >= ASK_FIRST_LIST;
    bool is_of_form = asking->question == ASK_FORM_TEXT || asking->question == ASK_FORM_CHOICE;
    Rect heading = cut_top(&area, CONTROL_PX);
    bool is_closed =
        ui_icon_button(ui, cut_right(&heading, ROW_PX), INK_DIM, ICON_CROSS, tr("`Esc` Cancel"));
    ui_text(ui, heading, INK_PLAIN,
            is_of_form ? buffer_text(&asking->subject) : tr(headings[asking->question]));
    FieldNews news = ui_field(ui, &asking->field, cut_top(&area, CONTROL_PX),
                              has_list ? tr("Type to find") : "");
    cut_top(&area, GAP_PX / 2);
    ui->hint = tr("`Enter` done   `Esc` cancel");

    const char *answer = NULL;
    if (has_list) {
        answer = pick_list(panel, area, news == FIELD_ENTERED);
    } else {
        Rect row = cut_top(&area, CONTROL_PX);
        bool is_entered =
            row_button(ui, &row, (UiButton){ICON_TICK, tr("Done")}) || news == FIELD_ENTERED;
        answer = is_entered ? buffer_text(&asking->field.text) : NULL;
    }
    if (answer && !take_answer(panel, answer)) {
        buffer_set_text(&asking->field.problem, buffer_text(&panel->map.editor.why));
        ui->focus = &asking->field;
    } else if (answer || is_closed || news == FIELD_ESCAPED) {
        stop_asking(panel);
    }
}
