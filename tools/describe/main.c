// describe: prints a document for the build to install, or for docs/. It is not installed itself.
#include "engine/containers/memory.h"
#include "tools/describe/documents.h"
#include "tools/host/console.h"
#include "tools/host/tool_language.h"

#include <string.h>

static const struct {
    const char *name;
    void (*print)(void);
} documents[] = {
    {"reference.md", print_reference},          {"wolfling.1", print_tool_manual},
    {"wolfling-player.1", print_player_manual}, {"messages.pot", print_messages},
    {"completion", print_completion},
};

int main(int argc, char **argv) {
    for (size_t i = 0; (argc == 2 || argc == 3) && i < COUNT_OF(documents); i++) {
        if (strcmp(argv[1], documents[i].name) == 0) {
            tool_language_set(argc == 3 ? argv[2] : "en");
            documents[i].print();
            return console_finish(STATUS_OK);
        }
    }
    for (size_t i = 0; i < COUNT_OF(documents); i++) {
        fprintf(stderr, "usage: describe %s [LANGUAGE]\n", documents[i].name);
    }
    return STATUS_WRONG_CALL;
}
