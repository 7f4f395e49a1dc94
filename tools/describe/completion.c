// Completion for bash. Where it offers nothing, bash offers file names.
#include "tools/cli/commands.h"
#include "tools/describe/documents.h"
#include "tools/player/options.h"

#include <stdio.h>

static void print_values_of(const Option *option) {
    printf("            %s) ", option->name);
    if (option->words) {
        printf("words='");
        for (const char *const *word = option->words; *word; word++) {
            printf("%s%s", *word, word[1] ? " " : "'");
        }
    } else if (option->kind == OPTION_FOLDER) {
        printf("compopt +o default -o dirnames");
    } else if (option->kind != OPTION_FILE) {
        printf("compopt +o default");
    }
    printf(" ;;\n");
}

static void print_case(const char *name, const Option *options) {
    printf("        %s) case $previous in\n", name);
    for (const Option *option = options; option && option->name; option++) {
        if (option->kind != OPTION_FLAG) {
            print_values_of(option);
        }
    }
    printf("            *) [[ $current != -* ]] || words='");
    for (const Option *option = options; option && option->name; option++) {
        printf("%s ", option->name);
    }
    printf("--help' ;;\n        esac ;;\n");
}

void print_completion(void) {
    printf("# shellcheck shell=bash\n"
           "_wolfling() {\n"
           "    local current=$2 previous=$3 command=${COMP_WORDS[1]} words=\n"
           "    if [[ $1 == *wolfling-player ]]; then\n"
           "        command=wolfling-player\n"
           "    elif ((COMP_CWORD == 1)); then\n"
           "        command=help\n"
           "    fi\n"
           "    case $command in\n"
           "        help) words='");
    for (const Command *const *command = cli_commands; *command; command++) {
        printf("%s ", (*command)->name);
    }
    printf("help --help --version' ;;\n");
    for (const Command *const *command = cli_commands; *command; command++) {
        print_case((*command)->name, (*command)->options);
    }
    print_case("wolfling-player", player_options);
    printf("    esac\n"
           "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
           "}\n"
           "complete -o default -F _wolfling wolfling wolfling-player\n");
}
