// One line of text to type in, with a caret and with what an input method is composing.
#pragma once

#include "tools/watch/ui/ui.h"

enum { FIELD_MAX_BYTES = 64 * 1024 };

// A zeroed UiField is empty.
typedef struct {
    Buffer text;
    Buffer problem; // Shown beside the field while it has the focus, until the text changes.
    size_t caret;   // In bytes.
    bool is_all_selected;
    int32_t scroll_px;
} UiField;

typedef enum { FIELD_IDLE, FIELD_CHANGED, FIELD_ENTERED, FIELD_ESCAPED } FieldNews;

// `prompt` shows while it is empty.
FieldNews ui_field(Ui *ui, UiField *field, Rect area, const char *prompt);

// Replaces the text, with the caret at its end.
void ui_field_set(UiField *field, const char *text);

void ui_field_free(UiField *field);
