// The listing's commands for what is seen and heard.
#include "engine/text/utf8.h"
#include "tools/wolf/picture_arguments.h"
#include "tools/wolf/read/listed.h"

bool listed_choice(Line *line, WolfCommand *command) {
    int32_t number = 0;
    while (line_match(line, "/【%n】", &number)) {
        int32_t first = line->at;
        int32_t end = line_skip_past(line, "/【") ? line->at - 2 : line->letters.count;
        listed_text(line, command, line_trimmed_text(line, first, end));
        line->at = end;
    }
    // It does not show what the cancel key does, but for an arm of its own.
    return command->texts.count > 0 && command->texts.count < 16 &&
           LISTED(line, command, command->texts.count);
}

static bool take_picture_range(Line *line, int32_t *numbers, int32_t last_place) {
    if (!line_take_value(line, &numbers[PICTURE_NUMBER])) {
        return false;
    }
    numbers[PICTURE_FLAGS] |= line_match(line, "～%v", &numbers[last_place]) << PICTURE_RANGE_BIT;
    return true;
}

static bool take_picture_look(Line *line, int32_t *numbers) {
    int32_t *flags = &numbers[PICTURE_FLAGS];
    *flags |= line_take(line, "相対") << PICTURE_RELATIVE_BIT;
    if (!line_match(line, "X:%vY:%v/%v(%v)ﾌﾚｰﾑ/ﾊﾟﾀｰﾝ%v/透%v/", &numbers[PICTURE_X],
                    &numbers[PICTURE_Y], &numbers[PICTURE_FRAMES], &numbers[PICTURE_DELAY],
                    &numbers[PICTURE_PATTERN], &numbers[PICTURE_OPACITY])) {
        return false;
    }
    int32_t blend = line_take_one_of(line, "通常|加算|減算|乗算");
    *flags |= (blend == NOT_FOUND ? PICTURE_BLEND_KEPT : blend) << 8;
    if (!line_match(line, "%_/角%v/拡%v", &numbers[PICTURE_ANGLE], &numbers[PICTURE_ZOOM])) {
        return false;
    }
    *flags |= line_match(line, "x%v", &numbers[PICTURE_ZOOM_Y]) ? PICTURE_TWO_ZOOMS << 20 : 0;
    bool has_colors = line_match(line, "%_R[%v]G[%v]B[%v]", &numbers[PICTURE_RED],
                                 &numbers[PICTURE_RED + 1], &numbers[PICTURE_RED + 2]);
    numbers[PICTURE_COLORING] = (has_colors ? PICTURE_COLORS_GIVEN : PICTURE_COLORS_KEPT) << 24;
    return true;
}

// Returns the number of what it shows; or NOT_FOUND.
static int32_t take_picture_source(Line *line, WolfCommand *command, int32_t *numbers) {
    enum { SHOWN_BYTES = 16 }; // Of a text, in Shift-JIS.
    const char *text = "";
    int32_t source = NOT_FOUND;
    if (line_match(line, "ﾌｧｲﾙ｢%t｣", &text)) {
        source = SOURCE_FILE;
    } else if (line_match(line, "ﾌｧｲﾙ(%v)", &numbers[PICTURE_VARIABLE])) {
        source = SOURCE_FILE_IN_VARIABLE;
    } else if (line_match(line, "文字列[%T]X:", &text) ||
               line_match(line, "文字列[%T]相対X:", &text)) {
        while (line_peek(line, -1) != ']') {
            line->at--;
        }
        source = SOURCE_TEXT;
        int32_t width = 0;
        for (const char *at = text; *at;) {
            width += unicode_width(utf8_next(&at));
        }
        command->is_cut = width >= SHOWN_BYTES - 1;
    } else if (line_match(line, "ｳｨﾝﾄﾞｳ「%t」", &text)) {
        source = SOURCE_WINDOW;
    } else if (line_match(line, "ｳｨﾝﾄﾞｳ(%v)", &numbers[PICTURE_VARIABLE])) {
        source = SOURCE_WINDOW_IN_VARIABLE;
    }
    line_match(line, "ｻｲｽﾞ[%v,%v]", &numbers[PICTURE_COLUMNS], &numbers[PICTURE_ROWS]);
    listed_text(line, command, text);
    return source;
}

bool listed_show_picture(Line *line, WolfCommand *command) {
    int32_t numbers[PICTURE_ARGUMENT_COUNT] = {[PICTURE_COLUMNS] = 1, [PICTURE_ROWS] = 1};
    if (!take_picture_range(line, numbers, PICTURE_LAST)) {
        return false;
    }
    int32_t anchor = line_take_one_of(line, "[左上]|[中心]|[左下]|[右上]|[右下]|[中央上]|[中央下]");
    int32_t source = take_picture_source(line, command, numbers);
    if (anchor == NOT_FOUND || source == NOT_FOUND) {
        return false;
    }
    numbers[PICTURE_FLAGS] |= source << 4 | anchor << 12;
    if (!take_picture_look(line, numbers)) {
        return false;
    }

    // It does not show how a sheet is cut up.
    int32_t pattern = numbers[PICTURE_PATTERN];
    command->is_cut |= source <= SOURCE_FILE_IN_VARIABLE && pattern != 1 && pattern != PICTURE_KEPT;
    return listed_arguments(line, command, numbers, PICTURE_ARGUMENT_COUNT);
}

bool listed_move_picture(Line *line, WolfCommand *command) {
    int32_t numbers[PICTURE_ARGUMENT_COUNT] = {PICTURE_MOVE};
    return take_picture_range(line, numbers, PICTURE_LAST) && take_picture_look(line, numbers) &&
           listed_arguments(line, command, numbers, PICTURE_ARGUMENT_COUNT);
}

bool listed_erase_picture(Line *line, WolfCommand *command) {
    int32_t numbers[ERASE_LAST + 1] = {PICTURE_ERASE};
    return take_picture_range(line, numbers, ERASE_LAST) &&
           line_match(line, "/%v(%v)", &numbers[PICTURE_FRAMES], &numbers[ERASE_DELAY]) &&
           listed_arguments(line, command, numbers, ERASE_LAST + 1);
}

bool listed_cancel_delays(Line *line, WolfCommand *command) {
    int32_t numbers[CANCEL_LAST + 1] = {PICTURE_CANCEL_DELAYS};
    return take_picture_range(line, numbers, CANCEL_LAST) &&
           listed_arguments(line, command, numbers, CANCEL_LAST + 1);
}

static bool take_effect_values(Line *line, int32_t values[3], int32_t *frames) {
    if (!line_match(line, "R%v/G%v/B%v", &values[0], &values[1], &values[2]) &&
        !line_match(line, "Xｼﾌﾄ%v/Yｼﾌﾄ%v", &values[0], &values[1]) &&
        !line_match(line, "Xｼｪｲｸ%v/Yｼｪｲｸ%v/%v回", &values[0], &values[1], &values[2])) {
        return false;
    }
    line_take_one_of(line, "明滅間隔|間隔");
    return line_match(line, "[%v]", frames) || line_match(line, "(%v)", frames);
}

// The brackets that name the effect could be taken for a variable's name.
static bool take_before_brackets(Line *line, bool (*take)(Line *, int32_t *), int32_t *value,
                                 const char *effects) {
    int32_t start = line->at;
    int32_t count = line->letters.count;
    while (line_peek(line, 0) != 0) {
        int32_t end = line->at;
        if (line_take_one_of(line, effects) != NOT_FOUND) {
            line->letters.count = end;
            break;
        }
        line->at++;
    }
    line->at = start;
    bool is_taken = take(line, value);
    line->letters.count = count;
    return is_taken;
}

bool listed_picture_effect(Line *line, WolfCommand *command) {
    static const char effects[] =
        "[フラッシュ]|[色調整],[色調補正]|[描画座標ｼﾌﾄ(最終値)]|[シェイク]||"
        "[点滅A(明滅)]|[点滅B(自動ﾌﾗｯｼｭ)]";
    int32_t first = 0;
    if (!take_before_brackets(line, line_take_value, &first, effects)) {
        return false;
    }
    int32_t last = first;
    if (line_take(line, "～") && !take_before_brackets(line, line_take_value, &last, effects)) {
        return false;
    }
    int32_t effect = line_take_one_of(line, effects);
    int32_t values[3] = {0};
    int32_t frames = 0;
    return effect != NOT_FOUND && take_effect_values(line, values, &frames) &&
           LISTED(line, command, effect << 4, frames, first, last, values[0], values[1], values[2]);
}

bool listed_character_effect(Line *line, WolfCommand *command) {
    enum { ON_CHARACTER = 1, MOVE_BY_PIXELS = 7, FORCED_WALK = 8, FACING_LOCK = 12 };
    int32_t character = 0;
    if (!listed_character(line, &character)) {
        return false;
    }
    int32_t values[3] = {0};
    int32_t frames = 0;
    int32_t effect = line_take_one_of(
        line, "[フラッシュ]|||||||[ピクセル移動|[移動アニメ強制]=>||||[向き固定ON/OFF]=>");
    if (effect == FORCED_WALK || effect == FACING_LOCK) {
        values[0] = line_take_one_of(line, "OFF|ON");
    } else if (effect == MOVE_BY_PIXELS) {
        if (!line_match(line, "%_=>X%vY%v", &values[0], &values[1])) {
            return false;
        }
    } else if (effect == NOT_FOUND || !take_effect_values(line, values, &frames)) {
        return false;
    }
    return LISTED(line, command, ON_CHARACTER | effect << 4, frames, character, 0, values[0],
                  values[1], values[2]);
}

bool listed_sound(Line *line, WolfCommand *command) {
    enum { STOP = 0xffff << 8, FROM_VARIABLE = 1 << 24, FROM_FILE = 2 << 24 };
    int32_t channel = line_take_one_of(line, "BGM|BGS|SE");
    int32_t source = 0;
    int32_t row = 0;
    int32_t volume = 0;
    int32_t pitch = 0;
    const char *file = "";
    if (line_take(line, "停止")) {
        source = STOP;
    } else if (line_match(line, "変数[%v]", &row)) {
        source = FROM_VARIABLE;
    } else if (line_match(line, "ﾌｧｲﾙ[%T]音%v％周%v％", &file, &volume, &pitch)) {
        source = FROM_FILE;
    } else if (line_match(line, "%n「%_」", &row) && row >= 0 && row < TABLE_MAX_ROWS) {
        source = row << 8;
    } else {
        return false;
    }
    int32_t frames = 0;
    return channel != NOT_FOUND &&
           (line_match(line, "%_処理時間:%v", &frames) || line_match(line, "%_遅延:%v", &frames)) &&
           listed_text(line, command, file) &&
           LISTED(line, command, channel << 4 | source, frames, row, 0, volume, pitch);
}

bool listed_tint(Line *line, WolfCommand *command) {
    bool flashes = line_take(line, "(フラッシュ)");
    int32_t colors[3];
    int32_t frames = 0;
    return line_match(line, "R%vG%vB%v/%v", &colors[0], &colors[1], &colors[2], &frames) &&
           LISTED(line, command, flashes << 24, frames, colors[0], colors[1], colors[2]);
}

bool listed_shake(Line *line, WolfCommand *command) {
    int32_t strength = 0;
    int32_t frames = 0;
    return line_match(line, "強さ%n", &strength) && strength >= 1 && strength <= 16 &&
           (line_match(line, "%_[%v]", &frames) || line_match(line, "%_(%v)", &frames)) &&
           LISTED(line, command, strength - 1, frames);
}

bool listed_transition(Line *line, WolfCommand *command) {
    int32_t row = line_take_one_of(line, "[単純切替]|[瞬間表示]") == NOT_FOUND ? 0 : -1;
    const char *name = NULL;
    int32_t frames = 0;
    line_take_brackets(line, &name);
    return line_match(line, "%nﾌﾚｰﾑ", &frames) && LISTED(line, command, row, frames);
}
