#include "engine/stage/dialog_layout.h"
#include "engine/stage/parts.h"

const char *const message_position_names[] = {"bottom", "middle", "top", NULL};

enum {
    // A line of more than about 40 kanji is hard to follow.
    WINDOW_MAX_LETTERS = 40,
    WINDOW_GAP_PX = 2,

    // An unhurried reader takes in about ten kanji a second, or twice as many Latin letters.
    READ_FRAMES_PER_EM = 6,
    READ_PAUSE_FRAMES = 45,

    BLIP_PERIOD_FRAMES = 4,
};

const Skin *stage_skin(const Stage *stage, int32_t skin) {
    return &stage->art->skins.items[skin == NO_SKIN ? SKIN_DEFAULT : skin];
}

TextOptions skin_text_options(const Stage *stage, const Skin *skin, int32_t width_px) {
    return (TextOptions){
        .art = stage->art,
        .font = skin_font(stage->art, skin),
        .width_px = width_px,
        .line_gap_px = skin->line_gap_px,
        .letters_per_second = skin->letters_per_second,
    };
}

Rect dialog_screen_area(const Stage *stage) {
    Point screen = stage->art->screen_px;
    int32_t margin = (int32_t)int_min(screen.x, screen.y) / 48;
    return (Rect){margin, margin, screen.x - 2 * margin, screen.y - 2 * margin};
}

void message_clear(MessageState *message) {
    free((char *)message->said.text);
    free((char *)message->said.speaker);
    *message = (MessageState){
        .said = {.face = NO_SPRITE, .face_animation = NO_ANIMATION, .blip = NOT_FOUND}};
}

const char *stage_say(Stage *stage, const Message *message) {
    const char *error = stage_check_text(message->text);
    error = error ? error : stage_check_text(message->speaker);
    if (error) {
        return error;
    }
    stage_dismiss(stage);
    dialog_open(stage, DIALOG_MESSAGE);
    Message *said = &stage->dialog.message.said;
    *said = *message;
    said->text = stage_copy_text(message->text ? message->text : "");
    said->speaker = stage_copy_text(message->speaker);
    backlog_add(&stage->backlog, (BacklogLine){said->speaker ? said->speaker : "", said->text});
    return NULL;
}

// A small face is enlarged by a whole number to suit the text, and a large one shrunk.
static Point face_size_px(const Sprite *sprite, int32_t text_height_px, Rect area) {
    Point size = {(int32_t)int_max(sprite->size_px.x, 1), (int32_t)int_max(sprite->size_px.y, 1)};
    Point limit = {area.width / 3, area.height / 3};
    if (size.x <= limit.x && size.y <= limit.y) {
        int32_t scale = (int32_t)int_clamp(text_height_px / size.y, 1, limit.x / size.x);
        return (Point){size.x * scale, size.y * scale};
    }
    if ((int64_t)size.x * limit.y > (int64_t)size.y * limit.x) {
        return (Point){limit.x, size.y * limit.x / size.x};
    }
    return (Point){size.x * limit.y / size.y, limit.y};
}

static Cel face_cel(const Stage *stage, const MessageState *message) {
    const Sprite *sprite = &stage->art->sprites.items[message->said.face];
    const Animation *animation = sprite_find_animation(sprite, message->said.face_animation);
    return animation ? animation_cel(animation, DIRECTION_DOWN, message->page_frames)
                     : sprite_pose_cel(sprite, POSE_IDLE, DIRECTION_DOWN, message->page_frames);
}

static int32_t lines_height_px(const TextLayout *text, int32_t first, int32_t end) {
    const TextLine *last = &text->lines.items[end - 1];
    return last->top_px + last->height_px - text->lines.items[first].top_px;
}

// Finds the lines of a page, or of the last page. Returns the height of the tallest page.
static int32_t find_page(MessageLayout *layout, int32_t page, int32_t max_lines,
                         int32_t max_height_px) {
    const TextLayout *text = &layout->text;
    int32_t tallest_px = 0;
    for (int32_t first = 0, number = 0; first < text->lines.count; number++) {
        int32_t end = first + 1;
        while (end < text->lines.count && end - first < max_lines &&
               !text->lines.items[end - 1].ends_page &&
               lines_height_px(text, first, end + 1) <= max_height_px) {
            end++;
        }
        if (number <= page) {
            layout->first_line = first;
            layout->end_line = end;
        }
        tallest_px = (int32_t)int_max(tallest_px, lines_height_px(text, first, end));
        first = end;
    }
    return tallest_px;
}

// The end of the letters that are typed in the page's first `frames` frames.
static int32_t typed_after(const Stage *stage, const MessageLayout *layout, int64_t frames) {
    const TextLayout *text = &layout->text;
    int32_t end = text->lines.items[layout->end_line - 1].end_letter;
    int32_t percent = stage->reading.speed_percent;
    int32_t typed = percent == 0 ? end : text->lines.items[layout->first_line].first_letter;
    int64_t ticks = frames * TICKS_PER_FRAME * percent / 100;
    while (typed < end && text->letters.items[typed].delay_ticks <= ticks) {
        ticks -= text->letters.items[typed++].delay_ticks;
    }
    return typed;
}

static void find_typed(const Stage *stage, MessageLayout *layout, const MessageState *message) {
    int32_t end = layout->text.lines.items[layout->end_line - 1].end_letter;
    layout->end_letter = message->page_complete
                             ? end
                             : typed_after(stage, layout, (int64_t)message->page_frames + 1);
    layout->complete = layout->end_letter == end;
}

static void place_speaker(const Stage *stage, MessageLayout *layout, const char *speaker) {
    if (!speaker || speaker[0] == '\0') {
        return;
    }
    Rect window = layout->window;
    Point padding = {layout->skin->padding_px.x, (layout->skin->padding_px.y + 2) / 2};
    if (layout->skin->frame.image != NO_IMAGE) {
        padding = layout->skin->padding_px; // An author's frame may be thick.
    }
    int32_t width_px = (int32_t)int_max(window.width - 2 * padding.x, 1);
    layout->speaker = text_layout(speaker, skin_text_options(stage, layout->skin, width_px));
    Point size = {layout->speaker.size_px.x + 2 * padding.x,
                  layout->speaker.size_px.y + 2 * padding.y};
    int32_t y =
        layout->position == POSITION_TOP ? window.y + window.height + 1 : window.y - size.y - 1;
    layout->plate = (Rect){window.x, y, size.x, size.y};
    layout->speaker_at = (Point){window.x + padding.x, y + padding.y};
}

static void place_window(const Stage *stage, MessageLayout *layout, Point size) {
    Rect area = dialog_screen_area(stage);
    int32_t spare = area.height - size.y;
    bool crowds_another = stage->dialog.open != DIALOG_MESSAGE && spare / 2 < size.y * 5 / 4;
    if (layout->position == POSITION_MIDDLE && crowds_another) {
        layout->position = POSITION_BOTTOM;
    }
    int32_t y = area.y + spare * (POSITION_TOP - (int32_t)layout->position) / 2;
    layout->window = (Rect){area.x + (area.width - size.x) / 2, y, size.x, size.y};
}

// The font, made smaller until all of the text has room or it would be hard to read.
static Font font_to_fit(const char *text, TextOptions options, int32_t height_px) {
    Font own = options.font;
    while (options.font.size_px > SHRUNK_MIN_SIZE_PX && text_size_px(text, options).y > height_px) {
        int64_t size_px = int_max(options.font.size_px * 9 / 10, SHRUNK_MIN_SIZE_PX);
        Font smaller = font_sized(&own, (int32_t)size_px);
        if (smaller.size_px == options.font.size_px) {
            break; // A bitmap face has no smaller size.
        }
        options.font = smaller;
    }
    return options.font;
}

// Lays out a message. The help of a choice's row cannot be paged, so its window grows instead, and
// then its letters shrink.
static MessageLayout lay_out(const Stage *stage, const MessageState *message, bool is_help) {
    const Message *said = &message->said;
    const Skin *skin = stage_skin(stage, said->skin);
    MessageLayout layout = {.skin = skin, .position = said->position, .face = {NO_IMAGE}};
    TextOptions options = skin_text_options(stage, skin, 0);
    Point padding = skin->padding_px;
    Rect area = dialog_screen_area(stage);
    int32_t width =
        (int32_t)int_min(area.width, (int64_t)WINDOW_MAX_LETTERS * options.font.height_px);
    if (said->placed) {
        width = (int32_t)int_clamp(area.x + area.width - said->at_px.x, 1, area.width);
    }
    int32_t max_height = area.height / 2;
    int32_t height = (int32_t)int_min(
        skin->lines * (options.font.height_px + skin->line_gap_px) - skin->line_gap_px, max_height);

    Point face = {0, 0};
    int32_t indent = padding.x;
    if (said->face != NO_SPRITE) {
        face = face_size_px(&stage->art->sprites.items[said->face], height, area);
        layout.face = face_cel(stage, message);
        indent += face.x + padding.x * 3 / 4;
    }
    options.width_px = (int32_t)int_max(width - indent - padding.x, 1);
    options.hang_px = padding.x * 2 / 3;
    if (is_help) {
        options.font = font_to_fit(said->text, options, max_height);
    }
    layout.text = text_layout(said->text, options);
    int32_t page_px =
        find_page(&layout, message->page, is_help ? INT32_MAX : skin->lines, max_height);
    height = (int32_t)int_max(height, int_max(face.y, page_px));
    find_typed(stage, &layout, message);

    place_window(stage, &layout, (Point){width, height + 2 * padding.y});
    if (said->placed) {
        layout.window.x = said->at_px.x;
        layout.window.y = said->at_px.y;
        bool is_high = 2 * said->at_px.y + layout.window.height < stage->art->screen_px.y;
        layout.position = is_high ? POSITION_TOP : POSITION_BOTTOM;
    }
    int32_t x = layout.window.x;
    int32_t y = layout.window.y;
    layout.face_area = (Rect){x + padding.x, y + padding.y + (height - face.y) / 2, face.x, face.y};
    layout.text_at = (Point){x + indent, y + padding.y};
    place_speaker(stage, &layout, said->speaker);
    return layout;
}

MessageLayout message_layout(const Stage *stage) {
    const Dialog *dialog = &stage->dialog;
    MessageState message = dialog->message;
    bool is_help = false;
    if (dialog->open == DIALOG_CHOICE && dialog->choice.has_help) {
        const Choice *choice = &dialog->choice.asked;
        const char *help = choice->rows[choice->cursor].help;
        if (!message.said.text) {
            message.said.skin = choice->skin;
            message.said.text = "";
        }
        is_help = help && help[0] != '\0';
        if (is_help) {
            message.said.text = help;
            message.page = 0;
        }
        message.page_complete = true;
    }
    return stage_is_open(stage) && message.said.text ? lay_out(stage, &message, is_help)
                                                     : (MessageLayout){0};
}

void message_layout_free(MessageLayout *layout) {
    text_layout_free(&layout->speaker);
    text_layout_free(&layout->text);
}

Rect message_room_beside(const Stage *stage, const MessageLayout *message, int32_t width_px) {
    Rect area = dialog_screen_area(stage);
    if (!message->skin) {
        return area;
    }
    Rect window = message->window;
    bool meets_plate = message->plate.width > 0 && message->plate.width + width_px >= window.width;
    Rect nearest = meets_plate ? message->plate : window;
    if (message->position == POSITION_TOP) {
        int32_t top = nearest.y + nearest.height + WINDOW_GAP_PX;
        return (Rect){window.x, top, window.width, area.y + area.height - top};
    }
    return (Rect){window.x, area.y, window.width, nearest.y - WINDOW_GAP_PX - area.y};
}

// How long a typed page stays before it turns by itself; 0 if it does not.
static int64_t stay_frames(const Stage *stage, const MessageLayout *layout) {
    int32_t given = stage->dialog.message.said.stay_frames;
    if (given > 0 || !stage->reading.is_automatic) {
        return given;
    }
    int64_t width_px = 0;
    for (int32_t i = layout->first_line; i < layout->end_line; i++) {
        width_px += layout->text.lines.items[i].width_px;
    }
    int32_t em_px = skin_font(stage->art, layout->skin).size_px;
    return READ_PAUSE_FRAMES + width_px * READ_FRAMES_PER_EM / int_max(em_px, 1);
}

// It is silent through a `<wait>`.
static bool is_time_to_blip(const Stage *stage, const MessageLayout *layout) {
    const MessageState *message = &stage->dialog.message;
    int64_t frames = message->page_frames;
    return message->said.blips && !message->page_complete && frames % BLIP_PERIOD_FRAMES == 0 &&
           typed_after(stage, layout, frames + BLIP_PERIOD_FRAMES) >
               typed_after(stage, layout, frames);
}

static Cue turn_page(Stage *stage, const MessageLayout *layout, Cue cue) {
    MessageState *message = &stage->dialog.message;
    if (!layout->complete || layout->end_line == layout->text.lines.count) {
        message->page_complete = true;
        return layout->complete ? dialog_close(stage, 0, cue) : CUE_NONE;
    }
    *message = (MessageState){message->said, message->page + 1, .is_skipped = message->is_skipped};
    return cue;
}

Cue message_step(Stage *stage, Presses presses) {
    MessageState *message = &stage->dialog.message;
    bool is_pressed = presses.ok || presses.click;
    bool turns = is_pressed || message->is_skipped;
    Cue cue = CUE_NONE;

    // Laying out is slow, and most frames have no need of it.
    if (turns || message->said.blips || message->said.stay_frames > 0 ||
        stage->reading.is_automatic) {
        MessageLayout layout = lay_out(stage, message, false);
        int64_t stay = layout.complete ? stay_frames(stage, &layout) : 0;
        turns = turns || (stay > 0 && ++message->stayed_frames >= stay);
        if (turns) {
            cue = turn_page(stage, &layout, is_pressed ? CUE_ACCEPTED : CUE_NONE);
        } else if (is_time_to_blip(stage, &layout)) {
            cue = CUE_TYPED;
        }
        message_layout_free(&layout);
    }
    message->page_frames += !turns && message->page_frames < INT32_MAX;
    return cue;
}
