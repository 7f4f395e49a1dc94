// wolfling: the author's tool.
#include "engine/containers/name_table.h"
#include "engine/system/disk.h"
#include "engine/text/suggest.h"
#include "engine/text/tr.h"
#include "tools/cli/commands.h"
#include "tools/host/console.h"
#include "tools/host/tool_language.h"

#include <string.h>

static const char program[] = "wolfling";

static void print_help(void) {
    console_say("usage: wolfling COMMAND [options]");
    printf("\n");
    for (const Command *const *command = cli_commands; *command; command++) {
        print_help_row((*command)->name, (*command)->operands, tr((*command)->summary));
    }
    printf("\n");
    print_help_paragraph(tr("GAME is a folder with a `game.yaml` in it, or a zip of one."));
    print_help_paragraph(tr("`wolfling COMMAND --help` shows a command's options, and "
                            "`wolfling --version` the version."));
}

static Status run_named(const char *name, char *const *words) {
    Suggestion suggestion = {.wrong = name};
    suggest_offer(&suggestion, "--help");
    suggest_offer(&suggestion, "--version");
    for (const Command *const *command = cli_commands; *command; command++) {
        if (strcmp((*command)->name, name) == 0) {
            Buffer title = {0};
            buffer_format(&title, "%s %s", program, name);
            Status status = command_run(*command, title.bytes, words);
            buffer_free(&title);
            return status;
        }
        suggest_offer(&suggestion, (*command)->name);
    }
    return refuse_call(program, suggestion.best, "there is no command `%s`", name);
}

static Status dispatch(char *const *words) {
    if (!words[0]) {
        return refuse_call(program, NULL, "say what to do, as in `%s play GAME`", program);
    }
    if (strcmp(words[0], "help") == 0 && words[1]) {
        return run_named(words[1], (char *const[]){"--help", NULL});
    }
    if (word_find((const char *const[]){"help", "--help", "-h", NULL}, words[0]) != NOT_FOUND) {
        print_help();
        return STATUS_OK;
    }
    if (strcmp(words[0], "--version") == 0) {
        print_version(program);
        return STATUS_OK;
    }
    return run_named(words[0], words + 1);
}

int main(int argc, char **argv) {
    tool_language_choose();
    return console_finish(dispatch(process_start(argc, argv)));
}
