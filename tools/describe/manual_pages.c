// The manual pages of the two programs.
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

static void print_head(const char *title, const char *summary, const char *synopsis) {
    printf(".TH %s 1 \"\" \"Wolfling %s\"\n.SH NAME\n%s\n.SH SYNOPSIS\n", title, program_version,
           summary);
    print_paragraph(synopsis);
}

static void print_foot(const char *other_program) {
    printf(".SH EXIT STATUS\n");
    print_term("0", NULL, "All went well.");
    print_term("1", NULL, "A fault in the game, or a file that could not be read or written.");
    print_term("2", NULL, "A wrong call.");
    printf(".SH ENVIRONMENT\n");
    print_term("NO_COLOR", NULL, "If it is set, messages on a terminal have no colour.");
    printf(".SH SEE ALSO\n.BR %s (1),\nand the manual in share/doc/wolfling.\n", other_program);
}

void print_tool_manual(void) {
    print_head("WOLFLING", "wolfling \\- make, check, test and pack games written in YAML",
               "`wolfling` COMMAND [options]");
    printf(".SH DESCRIPTION\n");
    print_paragraph("GAME is a folder with a `game.yaml` in it, or a zip of one.");
    print_paragraph("Every command takes `--help` and `--version`.");
    printf(".SH COMMANDS\n");
    for (const Command *const *command = cli_commands; *command; command++) {
        print_term((*command)->name, (*command)->operands, (*command)->summary);
        if ((*command)->options && (*command)->options->name) {
            printf(".RS\n");
            print_options((*command)->options);
            printf(".RE\n");
        }
    }
    print_foot("wolfling\\-player");
}

void print_player_manual(void) {
    print_head("WOLFLING\\-PLAYER", "wolfling\\-player \\- play a Wolfling game",
               "`wolfling-player` [GAME] [options]");
    printf(".SH DESCRIPTION\n");
    print_paragraph(PLAYER_SUMMARY);
    printf(".SH OPTIONS\n");
    print_options(player_options);
    printf(".SH KEYS\n");
    print_term("F9", NULL, "Open the watch window, unless the game is packed.");
    print_term("F11", NULL, "Fill the screen, or go back to a window.");
    print_term("F12", NULL, "Save a screenshot.");
    printf(".SH FILES\n");
    print_term("~/.local/share/wolfling/ID", NULL,
               "The saves and settings of the game with that `id`.");
    print_foot("wolfling");
}
