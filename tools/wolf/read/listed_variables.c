// The listing's commands that set and test variables.
#include "tools/wolf/read/listed.h"

#include <string.h>

// Bytes of a string. The editor cuts a long one short with three dots.
enum { LONGEST_SURELY_WHOLE = 60 };

enum { ASSIGN_ANGLE = 9, OPERATOR_NONE = 15, MOST_TESTS = 15 };

int32_t listed_assignment(Line *line) {
    return line_take_one_of(line, "=|+=|-=|*=|/=|%=|引上げ=,引上げ,下限=,下限|"
                                  "引下げ=,引下げ,上限=,上限|絶対値=");
}

bool listed_character(Line *line, int32_t *character) {
    int32_t follower = 0;
    if (line_take_one_of(line, "このﾏｯﾌﾟｲﾍﾞﾝﾄ|呼出ﾏｯﾌﾟｲﾍﾞﾝﾄ|このイベント|このEv") != NOT_FOUND) {
        *character = CHARACTER_THIS;
    } else if (line_take(line, "主人公")) {
        *character = CHARACTER_HERO;
    } else if (line_match(line, "仲間%n", &follower) && follower >= 0 && follower < 100) {
        *character = CHARACTER_HERO - follower;
    } else {
        return line_match(line, "ｷｬﾗ[%v]", character) || line_match(line, "Ev[%v]", character) ||
               line_match(line, "Ev%v", character);
    }
    return true;
}

bool listed_quotation(Line *line, const char *followers, const char **text) {
    int32_t start = line->at;
    if (!line_take(line, "\"")) {
        return false;
    }
    while (line_skip_past(line, "\"")) {
        int32_t end = line->at;
        if (line_peek(line, 0) == 0 || line_take_one_of(line, followers) != NOT_FOUND) {
            *text = line_text(line, start + 1, end - 1);
            line->at = end;
            return true;
        }
    }
    line->at = start;
    return false;
}

// The bits for clamping and for real numbers.
static int32_t take_options(Line *line) {
    int32_t options = 0;
    for (int32_t more = 1; more > 0; options |= more) {
        more = line_take_one_of(line, "[リ]|[実]|[リ実],[実リ]") + 1;
    }
    return options;
}

// `side` is 0 for the left and 1 for the right. A large number that is shown as such is no address.
static bool take_side(Line *line, int32_t side, int32_t *value, int32_t *flags) {
    bool is_indirect = false;
    if (!line_take_operand(line, value, &is_indirect)) {
        return false;
    }
    *flags |= (line->was_number && *value >= ADDRESS_FIRST) << (2 + side) | is_indirect
                                                                                << (5 + side);
    return true;
}

static int32_t take_number_assignment(Line *line) {
    int32_t assignment = listed_assignment(line);
    int32_t function = line_take_one_of(line, "角度[x10]←傾き,角度x10←傾き|sin[x1000]←角度[x10]|"
                                              "cos[x1000]←角度[x10]|√[x1000],√x1000");
    if (function == NOT_FOUND) {
        return assignment;
    }
    line_take(line, "=");
    return ASSIGN_ANGLE + function;
}

bool listed_set_number(Line *line, WolfCommand *command) {
    int32_t flags = take_options(line);
    int32_t target = 0;
    bool is_indirect = false;
    if (!line_take_operand(line, &target, &is_indirect)) {
        return false;
    }
    int32_t last = target;
    if (line_take(line, "～") && (is_indirect || !line_take_value(line, &last) || last < target)) {
        return false;
    }
    int32_t assignment = take_number_assignment(line);
    int32_t left = 0;
    int32_t right = 0;
    int32_t sign = OPERATOR_NONE;
    bool is_whole = false;
    if (assignment == ASSIGN_ANGLE) {
        is_whole = line_take(line, "X:") && take_side(line, 0, &left, &flags) &&
                   line_take(line, "Y:") && take_side(line, 1, &right, &flags);
    } else if (assignment != NOT_FOUND && take_side(line, 0, &left, &flags)) {
        sign = line_take_one_of(line, "+|-|*,×|/,÷|%|論理積,ﾋﾞｯﾄ積,&|～");
        is_whole = sign != NOT_FOUND && take_side(line, 1, &right, &flags);
    }
    if (!is_whole || line_peek(line, 0) != 0 || target < 0) {
        return false;
    }
    flags |= is_indirect << 4 | assignment << 8 | sign << 12 | (last > target) << 16;
    return LISTED(line, command, target, left, right, flags, last - target);
}

static bool take_query_source(Line *line, int32_t *flags, int32_t *subject, int32_t *item) {
    enum { CHARACTER = 1 << 12, POSITION = 2 << 12, OTHER = 3 << 12, PICTURE = 4 << 12 };
    if (line_match(line, "ﾋﾟｸﾁｬ:%vの", subject)) {
        *flags |= PICTURE;
        *item = line_take_one_of(line, "X座標|Y座標|画像サイズ(横)|画像サイズ(縦)|パターン番号|"
                                       "不透明度|角度|拡大率|マウス重なって|ピクチャが使用中|"
                                       "文字列、表示完了|拡大率(横)|拡大率(縦)");
        return *item != NOT_FOUND;
    }
    if (line_match(line, "X:%vY:%vの", subject, item)) {
        int32_t asked = line_take_one_of(line, "最も上にあるﾀｲﾙのﾀｸﾞ|ｲﾍﾞﾝﾄID|通行判定:タイル(|"
                                               "通行判定:タイル＆");
        *flags |= asked == NOT_FOUND ? 0 : POSITION | asked << 16;
        return asked != NOT_FOUND;
    }
    if (listed_character(line, subject) && line_take(line, "の")) {
        *flags |= CHARACTER;
        *item =
            line_take_one_of(line, "X座標|Y座標|X座標(精密)|Y座標(精密)|高さ|向き|画面X座標|"
                                   "画面Y座標|影|現在地点|イベントID|画面内にいる|現在の起動|"
                                   "起動条件|接触範囲拡張X|接触範囲拡張Y|アニメパターン|移動中");
        return *item != NOT_FOUND;
    }
    const char *group = NULL;
    line_take_brackets(line, &group);
    *flags |= OTHER;
    *subject =
        line_take_one_of(line, "現在のマップID|再生中のBGM番号||||||ﾏｳｽ左ｸﾘｯｸ|ﾏｳｽ右ｸﾘｯｸ||||||"
                               "ﾏｯﾌﾟｲﾍﾞﾝﾄID|マップサイズ[横]|マップサイズ[縦]|このｺﾓﾝｲﾍﾞﾝﾄID|||"
                               "マウスX座標|マウスY座標");
    return *subject != NOT_FOUND && !line_take(line, "の変化");
}

bool listed_query(Line *line, WolfCommand *command) {
    int32_t flags = take_options(line) & 1;
    int32_t target = 0;
    bool is_indirect = false;
    int32_t assignment =
        line_take_operand(line, &target, &is_indirect) ? listed_assignment(line) : NOT_FOUND;
    int32_t subject = 0;
    int32_t item = 0;
    return assignment != NOT_FOUND && take_query_source(line, &flags, &subject, &item) &&
           LISTED(line, command, target, flags | is_indirect << 4 | assignment << 8, subject, item);
}

// The number of where the text comes from; or NOT_FOUND.
static int32_t take_text_source(Line *line, WolfCommand *command, int32_t *value) {
    const char *text = NULL;
    if (listed_quotation(line, "→\"", &text)) {
        command->is_cut =
            strlen(text) > LONGEST_SURELY_WHOLE && strcmp(text + strlen(text) - 3, "...") == 0;
        listed_text(line, command, text);
        if (line_match(line, "→\"%T\"", &text)) {
            listed_text(line, command, text);
        }
        return 0;
    }
    if (line_match(line, "位置[%v]の文字列", value)) {
        return 2;
    }
    if (line_match(line, "ｷｰﾎﾞｰﾄﾞ入力%v", value)) {
        return 3 | line_has(line, "[ｷｬﾝｾﾙ可]") << 12 | line_has(line, "[書き換え]") << 13;
    }
    return line_take_value(line, value) ? 1 : NOT_FOUND;
}

bool listed_set_text(Line *line, WolfCommand *command) {
    int32_t target = 0;
    bool is_indirect = false;
    if (!line_take_operand(line, &target, &is_indirect)) {
        return false;
    }
    int32_t operation = line_take_one_of(
        line, "=|+=|=<上1行ｺﾋﾟｰ|=<上1行切出|=<1文字切出|=<ﾌｧｲﾙ内容読込|=<を→のﾌｧｲﾙに出力|"
              "=<→のﾌｫﾙﾀﾞ|=<から→の文字列を全消去|=<から文字列を置換|=<から指定文字まで切り出し|"
              "=<の指定文字以降を切り出し");
    if (operation == NOT_FOUND || (operation > 1 && !line_skip_past(line, ">"))) {
        return false;
    }
    int32_t value = 0;
    int32_t source = take_text_source(line, command, &value);
    return source != NOT_FOUND &&
           LISTED(line, command, target, source | is_indirect << 4 | operation << 8, value);
}

bool listed_if_number(Line *line, WolfCommand *command) {
    int32_t count = 0;
    ARRAY_PUSH_IN(line->arena, &command->arguments, 0);
    for (int32_t number = 0; count < MOST_TESTS && line_match(line, "【%n】", &number); count++) {
        int32_t left = 0;
        int32_t right = 0;
        if (!line_match(line, "%vが%v", &left, &right)) {
            return false;
        }
        int32_t comparison = line_take_one_of(line, "超|以上|と同じ|以下|未満|以外|のﾋﾞｯﾄを満たす");
        if (comparison == NOT_FOUND) {
            return false;
        }
        ARRAY_PUSH_IN(line->arena, &command->arguments, left);
        ARRAY_PUSH_IN(line->arena, &command->arguments, right);
        ARRAY_PUSH_IN(line->arena, &command->arguments, comparison | line->was_number << 4);
    }
    command->arguments.items[0] = count;
    return count > 0 && line_peek(line, 0) == 0;
}

bool listed_if_text(Line *line, WolfCommand *command) {
    static const char comparisons[] = "と同じ|以外|を含む|が先頭にある|が最後にある,が末尾にある";
    int32_t lefts[MOST_TESTS];
    int32_t rights[MOST_TESTS] = {0};
    int32_t count = 0;
    for (int32_t number = 0; count < MOST_TESTS && line_match(line, "【%n】", &number); count++) {
        const char *text = "";
        if (!line_match(line, "%vが", &lefts[count])) {
            return false;
        }
        bool is_variable = !listed_quotation(line, comparisons, &text);
        if (is_variable && !line_take_value(line, &rights[count])) {
            return false;
        }
        int32_t comparison = line_take_one_of(line, comparisons);
        if (comparison == NOT_FOUND || wolf_bits(lefts[count], 24, 8) != 0) {
            return false;
        }
        lefts[count] |= is_variable << 24 | comparison << 28;
        listed_text(line, command, text);
    }
    ARRAY_PUSH_IN(line->arena, &command->arguments, count);
    for (int32_t i = 0; i < 2 * count; i++) {
        ARRAY_PUSH_IN(line->arena, &command->arguments, i < count ? lefts[i] : rights[i - count]);
    }
    return count > 0 && line_peek(line, 0) == 0;
}

bool listed_key_input(Line *line, WolfCommand *command) {
    enum { KEYBOARD = 1 << 8, PAD = 2 << 8, MOUSE = 3 << 8, ONE_CODE = 1 << 12 };
    int32_t target = 0;
    line_take(line, "変数");
    if (!line_take_value(line, &target)) {
        return false;
    }
    int32_t flags = line_has(line, "[入力待ち") << 7;
    int32_t code = 0;
    if (line_has(line, "(100～)") || line_has(line, "(300～)")) {
        flags |= line_has(line, "(100～)") ? KEYBOARD : PAD;
        flags |= line_match(line, "%_ｷｰｺｰﾄﾞ[%v]", &code) ? ONE_CODE : 0;
    } else if (line_has(line, "マウス")) {
        flags |= MOUSE | line_has(line, "(20)") << 4 | line_has(line, "(21)") << 5 |
                 line_has(line, "(22)") << 6 | line_has(line, "X座標") |
                 line_has(line, "Y座標") << 1 | (line_has(line, "ホイール") ? 3 : 0);
    } else {
        static const char *const ways[] = {"4方向", "8方向", "(8)",  "(2)",
                                           "(4)",   "(6)",   "上下", "左右"};
        for (int32_t i = 0; i < 8; i++) {
            flags = line_has(line, ways[i]) ? (flags & ~15) | (i + 1) : flags;
        }
        flags |=
            line_has(line, "(10)") << 4 | line_has(line, "(11)") << 5 | line_has(line, "(12)") << 6;
    }
    return LISTED(line, command, target, flags, code);
}
