#include "engine/art/paint.h"
#include "engine/containers/memory.h"
#include "engine/text/utf8.h"
#include "engine/view/parts.h"

// One layer of a text: its shadow, a side of its outline, or its face.
typedef struct {
    const TextLayout *text;
    TextRun run;
    Color color;
    bool is_face;
} Coat;

static Color letter_color(const Coat *coat, const Letter *letter) {
    return coat->is_face && letter->colored ? letter->color : coat->color;
}

static void draw_icon(DrawList *list, const Stage *stage, const Letter *letter, Point line_middle) {
    const Sprite *sprite = &stage->art->sprites.items[letter->icon];
    Cel cel = sprite_pose_cel(sprite, POSE_IDLE, DIRECTION_DOWN, stage->frame);
    Rect area = cel.area_px;
    draw_cel(list, &cel,
             (Rect){line_middle.x + (sprite->size_px.x - area.width) / 2,
                    line_middle.y - area.height / 2, area.width, area.height});
}

static void draw_ruby(DrawList *list, const Coat *coat, const Ruby *ruby, const TextLine *line,
                      Point line_at) {
    const Letter *first = &coat->text->letters.items[ruby->first_letter];
    int32_t end = (int32_t)int_min(ruby->first_letter + ruby->letter_count, line->end_letter);
    if (end > coat->run.end_letter) {
        return;
    }
    const Letter *last = &coat->text->letters.items[end - 1];
    Point pen = {line_at.x + (first->x_px + last->x_px + last->advance_px - ruby->width_px) / 2,
                 line_at.y};
    for (const char *at = ruby->text; at < ruby->text + ruby->bytes;) {
        pen.x += draw_character(list, coat->text->ruby_font, pen, letter_color(coat, first),
                                utf8_next(&at));
    }
}

static void draw_coat(DrawList *list, const Stage *stage, Coat coat, Point shift) {
    const TextLayout *text = coat.text;
    int32_t top_px = coat.run.at.y + shift.y - text->lines.items[coat.run.first_line].top_px;
    int32_t next_ruby = 0;
    for (int32_t i = coat.run.first_line; i < text->lines.count; i++) {
        const TextLine *line = &text->lines.items[i];
        Point line_at = {coat.run.at.x + shift.x, top_px + line->top_px};
        for (int32_t j = line->first_letter; j < int_min(line->end_letter, coat.run.end_letter);
             j++) {
            const Letter *letter = &text->letters.items[j];
            Point at = {line_at.x + letter->x_px + letter->inset_px, line_at.y + line->text_top_px};
            if (letter->icon == NO_SPRITE) {
                draw_character(list, &text->font, at, letter_color(&coat, letter),
                               letter->code_point);
            } else if (coat.is_face) {
                draw_icon(list, stage, letter, (Point){at.x, at.y + text->font.height_px / 2});
            }
        }
        for (; next_ruby < text->rubies.count; next_ruby++) {
            const Ruby *ruby = &text->rubies.items[next_ruby];
            if (ruby->first_letter >= line->end_letter) {
                break;
            }
            if (ruby->first_letter >= line->first_letter) {
                draw_ruby(list, &coat, ruby, line, line_at);
            }
        }
    }
}

void view_text_run(DrawList *list, const Stage *stage, const TextLayout *text, TextRun run) {
    static const Point around[] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0},
                                   {1, 0},   {-1, 1}, {0, 1},  {1, 1}};
    if (color_alpha(run.ink.outline) > 0) {
        for (size_t i = 0; i < COUNT_OF(around); i++) {
            draw_coat(list, stage, (Coat){text, run, run.ink.outline}, around[i]);
        }
    } else if (color_alpha(run.ink.shadow) > 0) {
        draw_coat(list, stage, (Coat){text, run, run.ink.shadow}, (Point){1, 1});
    }
    draw_coat(list, stage, (Coat){text, run, run.ink.color, true}, (Point){0, 0});
}

void view_text(DrawList *list, const Stage *stage, const TextLayout *text, Point at, Ink ink) {
    view_text_run(list, stage, text, (TextRun){at, ink, 0, text->letters.count});
}
