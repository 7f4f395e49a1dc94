#include "script/game/language.h"

#include "script/content/language_codes.h"
#include "script/game/game.h"

#include <string.h>

void language_load(Game *game) {
    const Storage *storage = game->options.storage;
    const NameTable *languages = &game->content->translations.languages;
    int32_t stored = NOT_FOUND;
    Buffer code = {0};
    Buffer why = {0};
    if (storage && languages->names.count > 1 &&
        storage->read(storage->context, LANGUAGE_STORED_NAME, &code, &why)) {
        buffer_truncate(&code, strcspn(buffer_text(&code), " \r\n"));
        stored = language_nearest(languages, buffer_text(&code));
    }
    game->preferences.language = stored == NOT_FOUND ? SOURCE_LANGUAGE : stored;
    game->preferences.stored_language = game->preferences.language;
    buffer_free(&code);
    buffer_free(&why);
}

void language_store(Game *game) {
    const Storage *storage = game->options.storage;
    if (game->preferences.language == game->preferences.stored_language || !storage) {
        return;
    }
    game->preferences.stored_language = game->preferences.language;
    Buffer text = {0};
    Buffer why = {0};
    buffer_format(&text, "%s\n",
                  game->content->translations.languages.names.items[game->preferences.language]);
    if (!storage->write(storage->context, LANGUAGE_STORED_NAME, &text, &why)) {
        diag_warning(&game->output.problems, "language-not-kept", (Span){0},
                     "the player's language will last only until the game is closed: %s",
                     buffer_text(&why));
    }
    buffer_free(&text);
    buffer_free(&why);
}

const char *game_translated(const Game *game, const char *text) {
    return translated_data(&game->content->translations, game->preferences.language, text);
}
