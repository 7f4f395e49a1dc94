// The listing's names for variables, back into addresses.
#include "engine/containers/name_table.h"
#include "tools/wolf/picture_arguments.h"
#include "tools/wolf/read/line.h"

#include <string.h>

static bool is_below(int32_t number, int32_t limit) {
    return number >= 0 && number < limit;
}

// "" if it has none. Brackets after a nameless variable may be the command's own.
static const char *take_name(Line *line) {
    static const char options[] =
        "[入力待ち|[通常入力]|[精密]|[ﾄﾗﾝｼﾞｼｮﾝ|[ｳｪｲﾄ]|[ｷｬﾝｾﾙ可]|[書き換え]";
    int32_t start = line->at;
    const char *name = "";
    bool is_option = line_take_one_of(line, options) != NOT_FOUND;
    line->at = start;
    if (is_option || !line_take_brackets(line, &name)) {
        return "";
    }
    int32_t end = line->at;
    bool is_anchor = line_take_one_of(line, "ﾌｧｲﾙ|文字列[|ｳｨﾝﾄﾞｳ") != NOT_FOUND;
    line->at = is_anchor ? start : end;
    name = is_anchor ? "" : name;
    return strcmp(name, "×NoData") == 0 ? "" : name;
}

static bool starts_value(Line *line) {
    int32_t start = line->at;
    int32_t number = 0;
    bool starts =
        line_take_number(line, &number) ||
        line_take_one_of(line, "V|S|CSelf|Ev|このEv|ｺﾓﾝEv|乱数|可変DB|ﾕｰｻﾞDB") != NOT_FOUND;
    line->at = start;
    return starts;
}

static bool ends_system_name(Line *line, int32_t name_start) {
    int32_t start = line->at;
    bool is_after_space = start > name_start && line_has_space_before(line, start);
    bool ends = line_take_one_of(line, "=|+=|-=|*=|/=|%=|が|と同じ|以上|以下|未満|以外|超|のﾋﾞｯﾄ|"
                                       "引上げ|引下げ|下限|上限|絶対値|]") != NOT_FOUND ||
                (is_after_space && line_take_one_of(line, "/|X:|Y:|フレーム|の|～") != NOT_FOUND) ||
                (line_take_one_of(line, "+|-|*|/|%|～|論理積") != NOT_FOUND && starts_value(line));
    line->at = start;
    return ends;
}

// A system variable's name has no brackets round it, and a long one is cut short with `..`.
static void skip_system_name(Line *line) {
    int32_t start = line->at;
    int32_t depth = 0;
    for (uint32_t letter = line_peek(line, 0); letter != 0; letter = line_peek(line, 0)) {
        bool is_cut = line_peek(line, -1) == '.' && line_peek(line, -2) == '.';
        if ((depth <= 0 || is_cut) && ends_system_name(line, start)) {
            return;
        }
        depth += (letter == '(' || letter == '[') - (letter == ')' || letter == ']');
        line->at++;
    }
}

static bool take_system_variable(Line *line, int32_t *address) {
    int32_t number = 0;
    bool is_string = line_match(line, "SysS%n", &number);
    if ((!is_string && !line_match(line, "Sys%n", &number)) || !is_below(number, BANK_SIZE)) {
        return false;
    }
    *address = (is_string ? ADDRESS_SYSTEM_STRING : ADDRESS_SYSTEM) + number;
    if (line_take(line, ":")) {
        skip_system_name(line);
    } else {
        take_name(line);
    }
    return true;
}

static bool take_global(Line *line, int32_t *address) {
    enum { BANK_COUNT = 10 };
    int32_t start = line->at;
    int32_t bank = 0;
    int32_t number = 0;
    if (line_match(line, "V%n-%n", &bank, &number) && line_peek(line, 0) == '[' &&
        is_below(bank, BANK_COUNT)) {
        *address = ADDRESS_VARIABLE + bank * BANK_SIZE;
    } else {
        line->at = start;
        *address = line_peek(line, 0) == 'S' ? ADDRESS_STRING : ADDRESS_VARIABLE;
        if (!line_match(line, "V%n", &number) && !line_match(line, "S%n", &number)) {
            return false;
        }
    }
    if (!is_below(number, ADDRESS_STRING + ADDRESS_FIRST - *address)) {
        return false;
    }
    *address += number;
    WolfVariableName named = {*address, take_name(line)};
    if (*named.name) {
        ARRAY_PUSH_IN(line->arena, &line->project->variable_names, named);
    }
    return true;
}

static bool take_self(Line *line, int32_t *address) {
    int32_t owner = 0;
    int32_t self = 0;
    if (line_match(line, "CSelf%n", &self) && is_below(self, CSELF_COUNT)) {
        const char *name = take_name(line);
        line->common->self_names[self] = *name ? name : line->common->self_names[self];
        *address = ADDRESS_CSELF + self;
        return true;
    }
    if (line_match(line, "ｺﾓﾝEv%nｾﾙﾌ%n", &owner, &self)) {
        take_name(line);
        bool fits = is_below(owner, COMMON_MAX_COUNT) && is_below(self, CSELF_COUNT);
        *address = fits ? ADDRESS_COMMON_SELF + owner * CSELF_COUNT + self : 0;
        return fits;
    }
    bool is_own = line_take(line, "このEvの");
    if ((!is_own && !line_match(line, "Ev%nの", &owner)) ||
        line_take_one_of(line, "Self|ｾﾙﾌ|ｾﾙﾌ変数") == NOT_FOUND || !line_take_number(line, &self) ||
        !is_below(self, 10) || !is_below(owner, BANK_SIZE / 10)) {
        return false;
    }
    *address = (is_own ? ADDRESS_OWN_SELF : ADDRESS_EVENT_SELF + 10 * owner) + self;
    return true;
}

static bool take_place(Line *line, int32_t *address) {
    int32_t event = 0;
    if (line_take(line, "このEvの")) {
        *address = ADDRESS_OWN_PLACE;
    } else if (line_take(line, "主人公の")) {
        *address = ADDRESS_PARTY_PLACE;
    } else if (line_match(line, "Ev%nの", &event) && is_below(event, 8000)) {
        *address = ADDRESS_EVENT_PLACE + 10 * event;
    } else {
        return false;
    }
    int32_t property = line_take_one_of(
        line, "X座標(ﾏｯﾌﾟ)|Y座標(ﾏｯﾌﾟ)|X座標(精密)|Y座標(精密)|高さ|影番号|向き,方向");
    *address += property;
    return property != NOT_FOUND;
}

static bool take_cell(Line *line, int32_t *address) {
    static const int32_t firsts[DB_COUNT] = {ADDRESS_CHANGEABLE_CELL, ADDRESS_SYSTEM_CELL,
                                             ADDRESS_USER_CELL};
    int32_t db = line_take_one_of(line, "可変DB|ｼｽﾃﾑDB|ﾕｰｻﾞDB");
    int32_t table = 0;
    int32_t row = 0;
    int32_t field = 0;
    if (db == NOT_FOUND || !line_match(line, "(%n,%n,%n)", &table, &row, &field) ||
        !is_below(table, 100) || !is_below(row, TABLE_MAX_ROWS) || !is_below(field, 100)) {
        return false;
    }
    take_name(line);
    *address = firsts[db] + table * 1000000 + row * 100 + field;
    return true;
}

static bool take_random(Line *line, int32_t *address) {
    int32_t most = 0;
    bool is_random =
        (line_match(line, "乱数(0～%n)", &most) || line_match(line, "乱数0～%n", &most)) &&
        is_below(most, ADDRESS_FIRST);
    *address = is_random ? ADDRESS_RANDOM + most : 0;
    return is_random;
}

bool line_take_value(Line *line, int32_t *value) {
    static bool (*const takers[])(Line *, int32_t *) = {
        take_self, take_system_variable, take_global, take_place, take_cell, take_random,
    };
    line->was_number = line_take_number(line, value);
    if (line->was_number) {
        return true;
    }
    if (line_take(line, "同値")) {
        *value = PICTURE_KEPT;
        return true;
    }
    int32_t start = line->at;
    for (size_t i = 0; i < sizeof takers / sizeof *takers; i++) {
        int32_t address = 0;
        if (takers[i](line, &address)) {
            *value = address;
            return true;
        }
        line->at = start;
    }
    return false;
}

bool line_take_operand(Line *line, int32_t *value, bool *is_indirect) {
    *is_indirect = line_match(line, "V[%v]", value);
    return *is_indirect || line_take_value(line, value);
}
