// The commands of the readable listing. Each reader starts after its command's name, fills in the
// numbers and texts that the editor would have saved, and says whether it understood the line.
#pragma once

#include "engine/containers/name_table.h"
#include "tools/wolf/read/line.h"

typedef bool ListedReader(Line *line, WolfCommand *command);

// listed_variables.c
ListedReader listed_set_number;
ListedReader listed_query;
ListedReader listed_set_text;
ListedReader listed_if_number;
ListedReader listed_if_text;
ListedReader listed_key_input;

// listed_data.c
ListedReader listed_read_database;
ListedReader listed_write_database;
ListedReader listed_call;
ListedReader listed_read_save;
ListedReader listed_write_save;

// listed_scene.c
ListedReader listed_choice;
ListedReader listed_show_picture;
ListedReader listed_move_picture;
ListedReader listed_erase_picture;
ListedReader listed_cancel_delays;
ListedReader listed_picture_effect;
ListedReader listed_character_effect;
ListedReader listed_sound;
ListedReader listed_tint;
ListedReader listed_shake;
ListedReader listed_transition;

// listed_world.c
ListedReader listed_transfer;
ListedReader listed_route;
ListedReader listed_erase_event;
ListedReader listed_ban_input;
ListedReader listed_party;
ListedReader listed_scroll;

// Sets all of a command's numbers, and gives true.
#define LISTED(line, command, ...)                                  \
    listed_arguments(line, command, (const int32_t[]){__VA_ARGS__}, \
                     (int32_t)(sizeof((const int32_t[]){__VA_ARGS__}) / sizeof(int32_t)))

bool listed_arguments(Line *line, WolfCommand *command, const int32_t *numbers, int32_t count);
bool listed_text(Line *line, WolfCommand *command, const char *text);

// The number of `=`, `+=` and so on; or NOT_FOUND.
int32_t listed_assignment(Line *line);

// The hero, this event, a follower or an event, as commands number them.
bool listed_character(Line *line, int32_t *character);

// A text in quotes that one of the words `followers` comes after, or else the end of the line.
bool listed_quotation(Line *line, const char *followers, const char **text);
