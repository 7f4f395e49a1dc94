// What `wolfling explore` leaves behind: its files, and its report in words or as JSON.
#pragma once

#include "tools/explore/search.h"
#include "tools/host/project.h"

typedef struct {
    Project *project;
    const Subject *subject;
    const Exploration *exploration;
    const char *game;       // As it was typed.
    const char *folder;     // For the files.
    const char *input_path; // Of the opening, or NULL.
    double seconds;         // Of processor time, as is the next.
    double goal_seconds;
    bool was_interrupted;
    bool is_json;
} Report;

// STATUS_FAULT if there is a finding, the goal was not reached, or a file cannot be written.
Status report_give(const Report *report);
