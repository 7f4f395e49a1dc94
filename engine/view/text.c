#include "engine/art/paint.h"
#include "engine/containers/memory.h"
#include "engine/math/random.h"
#include "engine/math/trigonometry.h"
#include "engine/view/parts.h"

enum {
    SIZE_PER_EDGE_PX = 18, // Outlines and shadows grow with their letters.
    SIZE_PER_SHAKE_PX = 14,
    SIZE_PER_WAVE_PX = 7,
    SHAKE_FRAMES = 3,
    WAVE_FRAMES = 45,
    WAVE_LETTERS = 9,
};

// One layer of a text: its shadow, a side of its outline, or its face.
typedef struct {
    const Stage *stage;
    const TextLayout *text;
    TextRun run;
    Color color;
    Point side; // Which way it is moved; 0, 0 for the face.
} Coat;

static bool is_face(const Coat *coat) {
    return coat->side.x == 0 && coat->side.y == 0;
}

static void draw_letter(DrawList *list, const Coat *coat, const Letter *letter, Point pen,
                        const Letter *colored_as) {
    if (!letter->glyph.glyph) {
        return;
    }
    int32_t edge_px = (int32_t)int_max(letter->font.size_px / SIZE_PER_EDGE_PX, 1);
    if (coat->side.x != 0 && coat->side.y != 0) {
        edge_px = (edge_px * 3 + 2) / 4; // Rounds the corners.
    }
    draw_glyph(list, letter->glyph,
               (Point){pen.x + coat->side.x * edge_px, pen.y + coat->side.y * edge_px},
               is_face(coat) && colored_as->colored ? colored_as->color : coat->color);
}

// How far a letter that shakes or waves is from its place in this frame.
static Point motion_px(const Letter *letter, int32_t number, int64_t frame) {
    Point moved = {0, 0};
    if (letter->shakes) {
        Random random = {(uint64_t)(frame / SHAKE_FRAMES) << 16 ^ (uint64_t)number};
        int64_t reach_px = int_max(letter->font.size_px / SIZE_PER_SHAKE_PX, 1);
        moved.x = (int32_t)random_between(&random, -reach_px, reach_px);
        moved.y = (int32_t)random_between(&random, -reach_px, reach_px);
    }
    if (letter->waves) {
        double turns = (double)(frame % WAVE_FRAMES) / WAVE_FRAMES - (double)number / WAVE_LETTERS;
        moved.y +=
            real_round(sine_of_degrees(360 * turns) * letter->font.size_px / SIZE_PER_WAVE_PX);
    }
    return moved;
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
    int64_t left_px = INT32_MAX;
    int64_t right_px = INT32_MIN;
    for (const Letter *letter = first; letter < coat->text->letters.items + end; letter++) {
        left_px = int_min(left_px, letter->x_px);
        right_px = int_max(right_px, letter->x_px + letter->advance_px);
    }
    Point at = {line_at.x + (int32_t)(left_px + right_px - ruby->width_px) / 2,
                line_at.y + line->readings_px - ruby->height_px};
    for (int32_t i = ruby->first_reading; i < ruby->end_reading; i++) {
        const Letter *letter = &coat->text->readings.items[i];
        draw_letter(list, coat, letter, (Point){at.x + letter->x_px, at.y + letter->font.ascent_px},
                    first);
    }
}

static void draw_line(DrawList *list, const Coat *coat, const TextLine *line, Point line_at) {
    int32_t number = line->first_letter; // A mark moves with its letter.
    for (int32_t i = line->first_letter; i < int_min(line->end_letter, coat->run.end_letter); i++) {
        const Letter *letter = &coat->text->letters.items[i];
        number += letter->advance_px > 0;
        Point moved = motion_px(letter, number, coat->stage->frame);
        Point at = {line_at.x + letter->x_px + letter->inset_px + moved.x, line_at.y + moved.y};
        if (letter->icon == NO_SPRITE) {
            draw_letter(list, coat, letter, (Point){at.x, at.y + line->baseline_px}, letter);
        } else if (is_face(coat)) {
            draw_icon(list, coat->stage, letter, (Point){at.x, at.y + line->middle_px});
        }
    }
}

static void draw_coat(DrawList *list, Coat coat) {
    const TextLayout *text = coat.text;
    int32_t top_px = coat.run.at.y - text->lines.items[coat.run.first_line].top_px;
    int32_t next_ruby = 0;
    for (int32_t i = coat.run.first_line; i < text->lines.count; i++) {
        const TextLine *line = &text->lines.items[i];
        Point line_at = {coat.run.at.x, top_px + line->top_px};
        draw_line(list, &coat, line, line_at);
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
            draw_coat(list, (Coat){stage, text, run, run.ink.outline, around[i]});
        }
    } else if (color_alpha(run.ink.shadow) > 0) {
        draw_coat(list, (Coat){stage, text, run, run.ink.shadow, {1, 1}});
    }
    draw_coat(list, (Coat){stage, text, run, run.ink.color});
}

void view_text(DrawList *list, const Stage *stage, const TextLayout *text, Point at, Ink ink) {
    view_text_run(list, stage, text, (TextRun){at, ink, 0, text->letters.count});
}
