// The listing's commands for databases, calls and saves.
#include "tools/wolf/read/listed.h"

enum { TABLE, ROW, FIELD, PART_COUNT };
enum { COUNT_OF_THEM = -1, RESET = -2, NAME_OR_NUMBER = -3 };

typedef struct {
    int32_t numbers[PART_COUNT];
    const char *names[PART_COUNT]; // NULL where it goes by number.
    int32_t flags;
} Cell;

// One of `enders` comes next. Editor 2 puts no quotes round a name.
static bool take_part(Line *line, Cell *cell, int32_t part, const char *enders) {
    int32_t start = line->at;
    if (listed_quotation(line, enders, &cell->names[part])) {
        return true;
    }
    bool is_value = line_take_value(line, &cell->numbers[part]);
    int32_t end = line->at;
    if (is_value && line_take_one_of(line, enders) != NOT_FOUND) {
        line->at = end;
        return true;
    }
    cell->numbers[part] = 0;
    for (line->at = start; line_peek(line, 0) != 0; line->at++) {
        const char *inner = NULL;
        line_take_brackets(line, &inner);
        end = line->at;
        if (line_take_one_of(line, enders) != NOT_FOUND) {
            line->at = end;
            cell->names[part] = line_trimmed_text(line, start, end);
            return true;
        }
    }
    return false;
}

// After a name the editor gives its number, and after a number its name.
static void take_hint(Line *line, Cell *cell, int32_t part, uint32_t ender) {
    int32_t start = line->at;
    int32_t number = 0;
    if (cell->names[part] && line_take_number(line, &number) && line_peek(line, 0) == ender) {
        cell->numbers[part] = number;
    }
    line->at = start;
    for (int32_t depth = 0; line_peek(line, 0) != 0;) {
        uint32_t letter = line_peek(line, 0);
        line->at++;
        if (depth == 0 && (letter == ender || letter == ')')) {
            line->at -= letter != ender;
            return;
        }
        depth += (letter == '(') - (letter == ')');
    }
}

static bool take_plain_cell(Line *line, Cell *cell) {
    if (!take_part(line, cell, TABLE, ":") || !line_take(line, ":") ||
        !take_part(line, cell, ROW, ":") || !line_take(line, ":") ||
        !take_part(line, cell, FIELD, "]") || !line_take(line, "]")) {
        return false;
    }
    if (line_take(line, "(")) {
        for (int32_t part = TABLE; part < PART_COUNT; part++) {
            take_hint(line, cell, part, part == FIELD ? ')' : ':');
        }
    }
    return true;
}

static bool take_hinted_part(Line *line, Cell *cell, int32_t part) {
    if (!take_part(line, cell, part, "(|を初期化|のデータ")) {
        return false;
    }
    if (line_take(line, "(")) {
        take_hint(line, cell, part, ')');
    }
    return true;
}

// A count, a name, a number or a reset.
static bool take_special_cell(Line *line, Cell *cell) {
    if (!take_hinted_part(line, cell, TABLE)) {
        return false;
    }
    line_take(line, ":");
    int32_t inner = line_take_one_of(line, "|ﾃﾞｰﾀ|項目");
    if (inner != NOT_FOUND && !take_hinted_part(line, cell, inner)) {
        return false;
    }
    switch (
        line_take_one_of(line, "のデータ数|の項目数,の内容数|を初期化|のタイプ|のデータ|の項目")) {
    case 0:
        cell->numbers[ROW] = COUNT_OF_THEM;
        return true;
    case 1:
        cell->numbers[FIELD] = COUNT_OF_THEM;
        return true;
    case 2:
        cell->numbers[inner == ROW ? FIELD : ROW] = RESET;
        return true;
    case NOT_FOUND:
        return false;
    default:
        cell->numbers[ROW] = inner == ROW ? cell->numbers[ROW] : NAME_OR_NUMBER;
        cell->numbers[FIELD] = inner == FIELD ? cell->numbers[FIELD] : NAME_OR_NUMBER;
        return true;
    }
}

static bool take_cell(Line *line, Cell *cell) {
    int32_t db = line_take_one_of(line, "可変DB[,DB[,[|ｼｽﾃﾑDB[|ﾕｰｻﾞDB[");
    if (db == NOT_FOUND) {
        return false;
    }
    cell->flags |= db << 8;
    return line_take(line, "ﾀｲﾌﾟ") ? take_special_cell(line, cell) : take_plain_cell(line, cell);
}

static bool finish(Line *line, WolfCommand *command, Cell cell, int32_t value, const char *text) {
    listed_text(line, command, text);
    for (int32_t part = TABLE; part < PART_COUNT; part++) {
        listed_text(line, command, cell.names[part] ? cell.names[part] : "");
        cell.flags |= (cell.names[part] != NULL) << (16 + part);
    }
    return LISTED(line, command, cell.numbers[TABLE], cell.numbers[ROW], cell.numbers[FIELD],
                  cell.flags, value);
}

bool listed_read_database(Line *line, WolfCommand *command) {
    int32_t target = 0;
    bool is_indirect = false;
    if (!line_skip_past(line, ":") || !line_take_operand(line, &target, &is_indirect)) {
        return false;
    }
    int32_t assignment = listed_assignment(line);
    if (assignment == NOT_FOUND) {
        return false;
    }
    Cell cell = {.flags = is_indirect | assignment << 4 | 1 << 12};
    return take_cell(line, &cell) && finish(line, command, cell, target, "");
}

bool listed_write_database(Line *line, WolfCommand *command) {
    Cell cell = {0};
    if (!line_skip_past(line, ":") || !take_cell(line, &cell)) {
        return false;
    }
    if (cell.numbers[ROW] == RESET || cell.numbers[FIELD] == RESET) {
        return finish(line, command, cell, 0, "");
    }
    int32_t assignment = listed_assignment(line);
    if (assignment == NOT_FOUND) {
        return false;
    }
    cell.flags |= assignment << 4;
    int32_t start = line->at;
    int32_t value = 0;
    bool is_indirect = false;
    if (line_take_operand(line, &value, &is_indirect) && line_peek(line, 0) == 0) {
        cell.flags |= is_indirect;
        return finish(line, command, cell, value, "");
    }
    cell.flags |= 1 << 1;
    return finish(line, command, cell, 0, line_trimmed_text(line, start, line->letters.count));
}

static bool take_callee(Line *line, WolfCommand *command, int32_t *target) {
    const char *name = "";
    int32_t number = 0;
    if (line_match(line, "[\"%t\"]", &name)) {
        line_match(line, "<コモンEv%_>");
    } else if (line_match(line, "変数[%v]のEv", target)) {
        line->at = line->letters.count; // Only a page may follow.
    } else {
        line_match(line, "[このｺﾓﾝから%_]");
        if (!line_match(line, "コモン%n:", &number) || number < 0 || number >= COMMON_MAX_COUNT) {
            return false;
        }
        line_take_brackets(line, &name);
        *target = TARGET_COMMON + number;
    }

    // Another project has other numbers, so the name is the better guide.
    if (command->id == WOLF_CALL_BY_ID && *name) {
        command->id = WOLF_CALL_BY_NAME;
    }
    return listed_text(line, command, name);
}

// The slash before the next input, or the end. A text or a label may hold a slash of its own, so
// where the line has kept its spaces, only one that has a space before it counts.
static int32_t find_input_end(const Line *line, bool has_spaces) {
    int32_t depth = 0;
    for (int32_t i = line->at; i < line->letters.count; i++) {
        uint32_t letter = line->letters.items[i].code_point;
        if (letter == '/' && (has_spaces ? line_has_space_before(line, i) : depth <= 0)) {
            return i;
        }
        depth += (letter == '[') - (letter == ']');
    }
    return line->letters.count;
}

// Returns the bits that count them; or NOT_FOUND. A number that was picked from a list has its
// label after a colon, and a text has no quotes.
static int32_t take_inputs(Line *line, WolfCommand *command) {
    bool has_spaces = line_has_space_before(line, line->at);
    int32_t numbers = 0;
    int32_t texts = 0;
    int32_t literal_bits = 0;
    while (texts < INPUT_COUNT && line_take(line, "/")) {
        int32_t start = line->at;
        int32_t end = find_input_end(line, has_spaces);
        int32_t value = 0;
        bool is_value = line_take_value(line, &value) && (line->at >= end || line_take(line, ":"));
        bool is_string = is_value && !line->was_number && address_is_string(value);
        end = is_value ? find_input_end(line, has_spaces) : end;
        ARRAY_PUSH_IN(line->arena, &command->arguments, value);
        if (is_value && !is_string && texts == 0 && numbers < INPUT_COUNT) {
            numbers++;
        } else {
            literal_bits |= !is_string << (12 + texts++);
            listed_text(line, command, is_string ? "" : line_trimmed_text(line, start, end));
        }
        line->at = end;
    }
    return line_peek(line, 0) == 0 ? numbers | texts << 4 | literal_bits : NOT_FOUND;
}

bool listed_call(Line *line, WolfCommand *command) {
    int32_t result = 0;
    int32_t target = 0;
    line_take(line, "[名]");
    bool has_result = line_take(line, ":") && line_match(line, "%v=", &result);
    if (!take_callee(line, command, &target)) {
        return false;
    }
    LISTED(line, command, target, 0);
    int32_t inputs = take_inputs(line, command);
    if (inputs == NOT_FOUND) {
        return false;
    }
    command->arguments.items[1] = inputs | has_result << 24;
    ARRAY_PUSH_IN(line->arena, &command->arguments, result);
    return true;
}

// Editor 3 leaves out closing brackets here.
static bool take_saved_variable(Line *line, int32_t numbers[3]) {
    if (!line_match(line, "ｾｰﾌﾞﾃﾞｰﾀ[%v", &numbers[0])) {
        return false;
    }
    line_take(line, "]");
    numbers[2] = line_take(line, "のV[");
    if ((!numbers[2] && !line_take(line, "の")) || !line_take_value(line, &numbers[1])) {
        return false;
    }
    line_take(line, "]");
    return true;
}

bool listed_read_save(Line *line, WolfCommand *command) {
    int32_t target = 0;
    int32_t saved[3];
    return line_match(line, "%v=", &target) && take_saved_variable(line, saved) &&
           LISTED(line, command, target, saved[0], saved[1], saved[2]);
}

bool listed_write_save(Line *line, WolfCommand *command) {
    int32_t value = 0;
    int32_t saved[3];
    return take_saved_variable(line, saved) && line_match(line, "=%v", &value) &&
           LISTED(line, command, value, saved[0], saved[1], saved[2]);
}
