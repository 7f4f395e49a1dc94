// The listing's commands that move characters.
#include "engine/containers/memory.h"
#include "tools/wolf/read/listed.h"

enum { HERO_IN_TRANSFER = -1, THIS_IN_TRANSFER = -2, TO_STORED_PLACE = -10001, SAME_MAP = -1 };

bool listed_transfer(Line *line, WolfCommand *command) {
    int32_t who = 0;
    if (!listed_character(line, &who)) {
        return false;
    }
    who = who == CHARACTER_HERO ? HERO_IN_TRANSFER : who == CHARACTER_THIS ? THIS_IN_TRANSFER : who;
    int32_t flags = line_has(line, "[精密]") | line_has(line, "暗転なし") << 4 |
                    line_has(line, "暗転有り") << 5;
    Point cell = {0, 0};
    if (line_match(line, "SysDB7-[%v]", &cell.x) || line_match(line, "SysDB7-%n", &cell.x)) {
        return LISTED(line, command, TO_STORED_PLACE, cell.x, 0, 0, flags);
    }
    int32_t map = SAME_MAP;
    if (!line_match(line, "▲マップIDXX<%v>", &map)) {
        line_match(line, "▲マップID%n", &map);
    }
    const char *name = NULL;
    line_take_brackets(line, &name);
    return line_match(line, "%_X:%vY:%v", &cell.x, &cell.y) &&
           LISTED(line, command, who, cell.x, cell.y, map, flags);
}

static bool take_step(Line *line, WolfStep *step) {
    static const struct {
        const char *pattern;
        int32_t code;
        int32_t count;
    } with_numbers[] = {
        {"ジャンプ-右:[%v]下:[%v]", 21, 2}, {"ジャンプ-右%v下%v", 21, 2},
        {"移動速度を設定=>%v", 29, 1},      {"移動頻度を設定=>%v", 30, 1},
        {"アニメ頻度を設定=>%v", 31, 1},    {"不透明度設定%v", 45, 1},
        {"ウェイト%vフレーム", 47, 1},      {"Ev%vに接近", 53, 1},
    };
    for (size_t i = 0; i < COUNT_OF(with_numbers); i++) {
        int32_t *numbers = ARENA_NEW(line->arena, int32_t, 2);
        if (line_match(line, with_numbers[i].pattern, &numbers[0], &numbers[1])) {
            *step = (WolfStep){with_numbers[i].code, {numbers, with_numbers[i].count}};
            return true;
        }
    }
    step->code = line_take_one_of(
        line, "下|左|右|上|左下|右下|左上|右上|下向|左向|右向|上向|左下向|右下向|左上向|右上向|"
              "ランダム移動|主人公に接近|主人公から離れる|一歩前進|一歩後退||右に1つ回転|"
              "左に1つ回転|左右ランダム回転|完全ランダム回転|主人公の方を向く|主人公の逆を向く|||||"
              "待機時アニメON|待機時アニメOFF|移動時アニメON|移動時アニメOFF|向き固定ON|"
              "向き固定OFF|すり抜けON|すり抜けOFF|最前面表示ON|最前面表示OFF|||||||"
              "半歩移動に設定|全歩移動に設定");
    return step->code != NOT_FOUND;
}

bool listed_route(Line *line, WolfCommand *command) {
    WolfRoute *route = ARENA_NEW(line->arena, WolfRoute, 1);
    for (int32_t flag = 0; flag != NOT_FOUND;) {
        flag = line_take_one_of(line, "[ﾘﾋﾟｰﾄ],[繰り返し]|[ｽｷｯﾌﾟ]|[ｳｪｲﾄ]");
        route->flags |= flag == NOT_FOUND ? 0 : 1 << flag;
    }
    int32_t character = 0;
    if (!listed_character(line, &character)) {
        return false;
    }
    WolfStep step = {0};
    while (line_take(line, "/") && take_step(line, &step)) {
        ARRAY_PUSH_IN(line->arena, &route->steps, step);
        step = (WolfStep){0};
    }
    command->route = route;
    return line_peek(line, 0) == 0 && LISTED(line, command, character);
}

bool listed_erase_event(Line *line, WolfCommand *command) {
    int32_t event = 0;
    int32_t frames = 0;
    return listed_character(line, &event) && line_match(line, "(%vフレーム)", &frames) &&
           LISTED(line, command, event == CHARACTER_THIS ? THIS_IN_TRANSFER : event, frames);
}

bool listed_ban_input(Line *line, WolfCommand *command) {
    static const char *const keys[] = {"決定", "ｷｬﾝｾﾙ", "ｻﾌﾞｷｰ", NULL, "↓", "←", "→", "↑"};
    int32_t bits = 0;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        bits |= (keys[i] && line_has(line, keys[i])) << i;
    }
    int32_t ban = line_has(line, "キー入力×") ? 2 : line_has(line, "移動時×");
    return line_has(line, "移動時") && LISTED(line, command, bits | ban << 8);
}

bool listed_party(Line *line, WolfCommand *command) {
    enum { REMOVE, INSERT, REMOVE_BY_IMAGE = 3, SPECIAL, FROM_VARIABLE = 1 << 8 };
    int32_t special = line_take_one_of(
        line,
        "ｷｬﾗ画像の隊列|パーティ全員の画像を消去|仲間全員を主人公|仲間と主人公の動き|"
        "仲間と主人公のシンクロ|パーティ全員を透明|パーティ全員の透明|パーティ全員の画像を記憶|"
        "記憶した|パーティの隊列をオン|パーティの隊列を解除");
    if (special != NOT_FOUND) {
        return LISTED(line, command, SPECIAL | special << 4);
    }
    int32_t member = 0;
    int32_t variable = 0;
    const char *image = "";
    if (line_match(line, "%v人目をPTから削除", &member)) {
        return LISTED(line, command, REMOVE, member);
    }
    if (line_match(line, "%v人目の前に[%v]を挿入", &member, &variable)) {
        return LISTED(line, command, INSERT | FROM_VARIABLE, member, variable);
    }
    bool inserts = line_match(line, "%v人目の前に[%T]を挿入", &member, &image);
    return (inserts || line_match(line, "PTから[%T]を全削除", &image)) &&
           listed_text(line, command, image) &&
           LISTED(line, command, inserts ? INSERT : REMOVE_BY_IMAGE, member);
}

bool listed_scroll(Line *line, WolfCommand *command) {
    enum { MOVE, LOCK = 2 };
    int32_t operation =
        line_take_one_of(line, "画面移動|主人公に戻す|スクロールロック|スクロールロック解除");
    int32_t speed = line_take_one_of(
        line, "1/8倍速|1/4倍速|1/2倍速|1倍速|2倍速|4倍速|8倍速|16倍速|瞬間倍速|32倍速|64倍速");
    Point by = {0, 0};
    if (operation == NOT_FOUND || (operation < LOCK && speed == NOT_FOUND) ||
        (operation == MOVE && !line_match(line, "右方向:%v下方向:%v", &by.x, &by.y))) {
        return false;
    }
    int32_t flags = operation | (int32_t)int_max(speed, 0) << 4 | line_take(line, "[ｳｪｲﾄ]") << 8;
    return line_peek(line, 0) == 0 && LISTED(line, command, flags, by.x, by.y);
}
