// The manual pages of the two programs.
#include "engine/text/tr.h"
#include "tools/cli/commands.h"
#include "tools/describe/documents.h"
#include "tools/player/options.h"

#include <stdio.h>

// What stands between backquotes is set in bold.
static void print_roff(const char *text) {
    bool is_bold = false;
    printf("\\&");
    for (; *text; text++) {
        if (*text == '`') {
            is_bold = !is_bold;
            printf(is_bold ? "\\fB" : "\\fR");
        } else if (*text == '-' || *text == '\\') {
            printf(*text == '-' ? "\\-" : "\\e");
        } else {
            printf("%c", *text);
        }
    }
}

static void print_paragraph(const char *text) {
    print_roff(text);
    printf("\n");
}

static void print_term(const char *name, const char *operands, const char *doc) {
    printf(".TP\n\\fB");
    print_roff(name);
    printf("\\fR%s", operands && *operands ? " " : "");
    print_paragraph(operands ? operands : "");
    print_paragraph(doc);
}

static void print_options(const Option *option) {
    for (; option && option->name; option++) {
        Buffer doc = {0};
        option_describe(option, &doc);
        print_term(option->name, option->value_name, doc.bytes);
        buffer_free(&doc);
    }
}

static void print_heading(const char *heading) {
    printf(".SH %s\n", heading);
}

static void print_head(const char *title, const char *program, const char *summary) {
    printf(".TH %s 1 \"\" \"Wolfling %s\"\n", title, program_version);
    printf(".ad l\n"); // Japanese has no spaces to stretch to the right margin.
    print_heading(tr_in("manual page", "NAME"));
    printf("%s \\- %s\n", program, summary);
    print_heading(tr_in("manual page", "SYNOPSIS"));
}

static void print_foot(const char *other_program) {
    print_heading(tr_in("manual page", "EXIT STATUS"));
    print_term("0", NULL, tr("All went well."));
    print_term("1", NULL, tr("A fault in the game, or a file that could not be read or written."));
    print_term("2", NULL, tr("A wrong call."));
    print_heading(tr_in("manual page", "ENVIRONMENT"));
    print_term("LANGUAGE, LC_ALL, LC_MESSAGES, LANG", NULL,
               tr("Messages are in the first of these languages that Wolfling speaks."));
    print_term("NO_COLOR", NULL, tr("If it is set, messages on a terminal have no colour."));
    print_heading(tr_in("manual page", "SEE ALSO"));
    printf(".BR %s (1)\n.PP\n", other_program);
    print_paragraph(tr("The manual is in share/doc/wolfling."));
}

void print_tool_manual(void) {
    print_head("WOLFLING", "wolfling", tr("make, check, test and pack games written in YAML"));
    print_paragraph(tr("`wolfling` COMMAND [options]"));
    print_heading(tr_in("manual page", "DESCRIPTION"));
    print_paragraph(tr("GAME is a folder with a `game.yaml` in it, or a zip of one."));
    print_paragraph(tr("Every command takes `--help` and `--version`."));
    print_heading(tr_in("manual page", "COMMANDS"));
    for (const Command *const *command = cli_commands; *command; command++) {
        print_term((*command)->name, (*command)->operands, tr((*command)->summary));
        if ((*command)->options && (*command)->options->name) {
            printf(".RS\n");
            print_options((*command)->options);
            printf(".RE\n");
        }
    }
    print_foot("wolfling\\-player");
}

void print_player_manual(void) {
    print_head("WOLFLING\\-PLAYER", "wolfling\\-player", tr("play a Wolfling game"));
    print_paragraph(tr("`wolfling-player` [GAME] [options]"));
    print_heading(tr_in("manual page", "DESCRIPTION"));
    print_paragraph(tr(PLAYER_SUMMARY));
    print_heading(tr_in("manual page", "OPTIONS"));
    print_options(player_options);
    print_heading(tr_in("manual page", "KEYS"));
    print_term("F9", NULL, tr("Open the watch window, unless the game is packed."));
    print_term("F11", NULL, tr("Fill the screen, or go back to a window."));
    print_term("F12", NULL, tr("Save a screenshot."));
    print_heading(tr_in("manual page", "FILES"));
    print_term("~/.local/share/wolfling/ID", NULL,
               tr("The saves and settings of the game with that `id`."));
    print_foot("wolfling");
}
