// The readable listing, as the editor shows it and authors post it. Blocks are known by their own
// lines, since the bars that indent them are often lost.
#include "engine/containers/memory.h"
#include "tools/wolf/read/formats.h"
#include "tools/wolf/read/listed.h"

#include <string.h>

// Past this a line is not read, as each try at it would be slow.
enum { LINE_MAX_LETTERS = 16 * 1024 };

bool listed_arguments(Line *line, WolfCommand *command, const int32_t *numbers, int32_t count) {
    command->arguments =
        (WolfInts){arena_copy(line->arena, numbers, (size_t)count, sizeof *numbers), count, count};
    return true;
}

bool listed_text(Line *line, WolfCommand *command, const char *text) {
    ARRAY_PUSH_IN(line->arena, &command->texts, text);
    return true;
}

static bool listed_rest(Line *line, WolfCommand *command) {
    return listed_text(line, command, line_text(line, line->at, line->letters.count));
}

static bool listed_comment(Line *line, WolfCommand *command) {
    const char *text = line_text(line, line->at, line->letters.count);
    return listed_text(line, command, text + (*text == ' '));
}

static bool listed_blank(Line *line, WolfCommand *command) {
    (void)command;
    return line_peek(line, 0) == 0;
}

static bool listed_value(Line *line, WolfCommand *command) {
    int32_t value = 0;
    return line_take_value(line, &value) && LISTED(line, command, value);
}

static bool listed_arm(Line *line, WolfCommand *command) {
    int32_t number = 0;
    return line_match(line, "【%n】", &number) && LISTED(line, command, number);
}

static bool listed_choice_arm(Line *line, WolfCommand *command) {
    int32_t number = 0;
    return line_match(line, "【%n】", &number) && number < INT32_MAX &&
           LISTED(line, command, number + 1);
}

static bool listed_label(Line *line, WolfCommand *command) {
    const char *name = NULL;
    return (line_match(line, "【%T】", &name) || line_match(line, "「%T」", &name)) &&
           listed_text(line, command, name);
}

static bool listed_save(Line *line, WolfCommand *command) {
    int32_t loads = line_take_one_of(line, "セーブ:|ロード:");
    int32_t slot = 0;
    return loads != NOT_FOUND && line_take_value(line, &slot) && LISTED(line, command, loads, slot);
}

static const struct {
    const char *openings;
    int32_t id;
    ListedReader *read; // NULL if it has nothing to read.
} rows[] = {
    {"▼", WOLF_COMMENT, listed_comment},
    {"■", WOLF_BLANK, listed_blank},
    {"■変数操作:", WOLF_SET_NUMBER, listed_set_number},
    {"■変数操作+:", WOLF_QUERY, listed_query},
    {"◇分岐:", WOLF_ARM, listed_arm},
    {"◇選択肢:", WOLF_ARM, listed_choice_arm},
    {"◇上記以外", WOLF_ELSE_ARM},
    {"◇キャンセルの場合", WOLF_CANCEL_ARM},
    {"◇左キー,◇右キー,◇強制中断", WOLF_KEY_ARM},
    {"◇分岐終了", WOLF_BRANCH_END},
    {"◇ループここまで", WOLF_LOOP_END},
    {"■条件分岐(数値):,■条件分岐(変数):", WOLF_IF_NUMBER, listed_if_number},
    {"■条件分岐(文字):,■条件分岐(文字列):", WOLF_IF_TEXT, listed_if_text},
    {"■DB読込", WOLF_DATABASE, listed_read_database},
    {"■DB書込,■可変DB書込", WOLF_DATABASE, listed_write_database},
    {"■文字列操作:", WOLF_SET_TEXT, listed_set_text},
    {"■イベントの挿入", WOLF_CALL_BY_ID, listed_call},
    {"■次イベントの予約", WOLF_RESERVE, listed_call},
    {"■ループ開始へ戻る", WOLF_CONTINUE},
    {"■ループ開始", WOLF_LOOP},
    {"■ループ中断", WOLF_BREAK},
    {"■回数付きループ[", WOLF_REPEAT, listed_value},
    {"■イベント処理中断", WOLF_END_EVENT},
    {"■イベントの一時消去:", WOLF_ERASE_EVENT, listed_erase_event},
    {"■ウェイト:", WOLF_WAIT, listed_value},
    {"●ラベル地点", WOLF_LABEL, listed_label},
    {"●ラベルに飛ぶ,●ラベル", WOLF_GOTO, listed_label},
    {"■文章:", WOLF_MESSAGE, listed_rest},
    {"■文章選択肢:", WOLF_CHOICE, listed_choice},
    {"■デバッグ文:", WOLF_DEBUG_TEXT, listed_rest},
    {"■チェックポイント,■【特】チェックポイント", WOLF_BOOKMARK},
    {"■キー入力:", WOLF_KEY_INPUT, listed_key_input},
    {"■キー入力禁止/許可:", WOLF_BAN_INPUT, listed_ban_input},
    {"■ﾋﾟｸﾁｬ表示:", WOLF_PICTURE, listed_show_picture},
    {"■ﾋﾟｸﾁｬ移動:", WOLF_PICTURE, listed_move_picture},
    {"■ﾋﾟｸﾁｬ消去:", WOLF_PICTURE, listed_erase_picture},
    {"■ﾋﾟｸﾁｬ[ﾃﾞｨﾚｲ内容ﾘｾｯﾄ]:", WOLF_PICTURE, listed_cancel_delays},
    {"■ピクチャエフェクト:", WOLF_EFFECT, listed_picture_effect},
    {"■キャラエフェクト:", WOLF_EFFECT, listed_character_effect},
    {"■サウンド:", WOLF_SOUND, listed_sound},
    {"■色調変更:", WOLF_TINT, listed_tint},
    {"■マップエフェクト:[シェイク]", WOLF_SHAKE, listed_shake},
    {"■ﾄﾗﾝｼﾞｼｮﾝﾀｲﾌﾟ指定:", WOLF_SET_TRANSITION, listed_transition},
    {"■パーティ画像:", WOLF_PARTY, listed_party},
    {"■画面スクロール:", WOLF_SCROLL, listed_scroll},
    {"■ダウンロード:", WOLF_DOWNLOAD},
    {"■CSVﾌｧｲﾙから,■DBからCSV", WOLF_CSV},
    {"■場所移動:", WOLF_TRANSFER, listed_transfer},
    {"■動作指定:", WOLF_ROUTE, listed_route},
    {"■動作完了までウェイト", WOLF_WAIT_FOR_ROUTES},
    {"■データの", WOLF_SAVE_OR_LOAD, listed_save},
    {"■ｾｰﾌﾞﾃﾞｰﾀの内容読込:", WOLF_READ_SAVE, listed_read_save},
    {"■ｾｰﾌﾞﾃﾞｰﾀに書き込み:", WOLF_WRITE_SAVE, listed_write_save},
    {"■タイトル画面へ戻る", WOLF_TO_TITLE},
    {"■ゲーム終了", WOLF_QUIT},
};

static void skip_indentation(Line *line) {
    while (line_take_one_of(line, "-|│|┃|ー|‐|–") != NOT_FOUND || line_take(line, "|")) {
    }
}

static bool opens_block(int32_t id) {
    return id == WOLF_IF_NUMBER || id == WOLF_IF_TEXT || id == WOLF_CHOICE || id == WOLF_REPEAT;
}

static WolfCommand read_command(Line *line) {
    int32_t start = line->at;
    const char *raw = line->source + line->letters.items[start].start;
    for (size_t i = 0; i < COUNT_OF(rows) && line->letters.count <= LINE_MAX_LETTERS; i++) {
        WolfCommand command = {rows[i].id, .line = raw};
        line->at = start;
        if (line_take_one_of(line, rows[i].openings) == NOT_FOUND) {
            continue;
        }
        if (!rows[i].read || rows[i].read(line, &command)) {
            return command;
        }
        if (opens_block(command.id)) {
            // It keeps its block together, so that its arms do not all run.
            return (WolfCommand){command.id, .line = raw, .is_garbled = true};
        }
    }
    return (WolfCommand){WOLF_UNREAD, .line = raw};
}

bool is_listing(const char *text) {
    static const char *const marks[] = {"■", "●", "▼"};
    WolfProject scratch;
    wolf_project_init(&scratch, "");
    bool has_mark = false;
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        has_mark |= strstr(text, marks[i]) != NULL;
    }
    bool has_command = false;
    if (has_mark) {
        read_listing(&scratch, text, "");
        const WolfScript *script = &scratch.commons.items[0].script;
        for (int32_t i = 0; i < script->count; i++) {
            int32_t id = script->items[i].id;
            has_command |= id != WOLF_UNREAD && id != WOLF_BLANK && id != WOLF_COMMENT;
        }
    }
    wolf_project_free(&scratch);
    return has_command;
}

static bool is_marked(Line *line) {
    int32_t start = line->at;
    bool has_mark = line_take_one_of(line, "■|▼|◇|●|★仕様外") != NOT_FOUND;
    line->at = start;
    return has_mark;
}

// What a page has above and below the listing becomes the common's memo.
static void keep_as_memo(Buffer *memo, WolfScript *script, int32_t first) {
    for (int32_t i = first; i < script->count; i++) {
        buffer_format(memo, "%s%s", memo->length > 0 ? "\n" : "", script->items[i].line);
    }
    script->count = first;
}

void read_listing(WolfProject *project, const char *text, const char *name) {
    WolfCommon common = lone_common(name);
    WolfScript *script = &common.script;
    Line line = {project, &common, &project->arena};
    Buffer memo = {0};
    int32_t marked_count = 0; // Up to the last line that has a command's mark.
    while (*text) {
        size_t length = strcspn(text, "\n");
        line_open(&line, arena_slice(line.arena, text, length));
        text += length + (text[length] != '\0');
        skip_indentation(&line);
        if (line_peek(&line, 0) == 0) {
            continue;
        }
        bool has_mark = is_marked(&line);
        if (has_mark && marked_count == 0) {
            keep_as_memo(&memo, script, 0);
        }
        ARRAY_PUSH_IN(line.arena, script, read_command(&line));
        marked_count = has_mark ? script->count : marked_count;
    }
    keep_as_memo(&memo, script, marked_count);
    common.memo = arena_text(line.arena, buffer_text(&memo));
    ARRAY_PUSH_IN(line.arena, &project->commons, common);
    buffer_free(&memo);
    line_free(&line);
}
