// The changes that `run --history` lists.
#pragma once

#include "tools/debug/change.h"
#include "tools/host/project.h"

// A zeroed one follows nothing.
typedef struct {
    const Project *project;
    Query query;
    Game *game;
    Cause running;
    SeenValue seen;
    Buffer lines;
} ChangeList;

// `name` is a global, or any expression that only reads. Prints what is wrong with it.
bool change_list_compile(ChangeList *list, Project *project, const char *name);

// The game must be of debugging code, and the list must not move afterwards.
void change_list_follow(ChangeList *list, Game *game);

void change_list_end_frame(ChangeList *list);
void change_list_print(ChangeList *list);
void change_list_free(ChangeList *list);
