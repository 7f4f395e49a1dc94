#include "tools/rename/rename.h"
#include "engine/text/tr.h"
#include "tools/lsp/parts.h"

static const Mention *name_here(Question *question) {
    const Mention *here = index_at(question->game->compiler, question->source, question->offset);
    question->refusal = here ? NULL : tr("There is no name of the game's here.");
    return here;
}

cJSON *answer_may_rename(Question *question) {
    const Mention *here = name_here(question);
    return here ? json_range(here->span) : NULL;
}

cJSON *answer_rename(Question *question) {
    const Mention *here = name_here(question);
    Diagnostics deaf = diag_deaf();
    Files *files = here ? open_game_files(question->server, question->game, &deaf) : NULL;
    Files *changed = files ? open_game_files(question->server, question->game, &deaf) : NULL;
    Renaming renaming = {changed, question->game->compiler, question->arena};
    cJSON *edit = cJSON_CreateObject();
    if (changed && !rename_symbol(&renaming, here, json_text(question->params, "newName"))) {
        question->refusal = renaming.refusal;
    }
    for (int32_t i = 0; !question->refusal && i < renaming.texts.count; i++) {
        NewText fresh = renaming.texts.items[i];
        const SourceFile *old =
            files_read_source(files, fresh.path, question->arena, &deaf, (Span){0});
        if (old) {
            add_file_edits(question, edit, old, fresh.text);
        }
    }
    files_close(changed);
    files_close(files);
    return edit;
}
