#include "script/assets/sound_font.h"

#include "engine/audio/sound_font.h"

#include <string.h>

// A SoundFont is large, so it is read only once however many sounds name it.
static const FileRef *read_sound_font(const Reader *reader, SoundBank *bank, const char *path,
                                      Span blame) {
    const char *listed = files_listed_path(reader->files, path);
    for (int32_t i = 0; listed && i < bank->sound_fonts.count; i++) {
        if (strcmp(bank->sound_fonts.items[i]->path, listed) == 0) {
            return bank->sound_fonts.items[i];
        }
    }
    FileRef *ref = ARENA_NEW(&bank->arena, FileRef, 1);
    FileReader *file =
        files_open_reader(reader->files, path, &bank->arena, ref, reader->diag, blame);
    if (!file) {
        return NULL;
    }
    if (!sound_font_check(file, bank->decoders && bank->decoders->verifies)) {
        diag_error(reader->diag, "unreadable-file", blame, "cannot read `%s`: %s", path,
                   file_failure(file));
    }
    file_close(file);
    ARRAY_PUSH_IN(&bank->arena, &bank->sound_fonts, ref);
    return ref;
}

static const FileRef *read_named(const Reader *reader, SoundBank *bank, const Node *node) {
    return expect_scalar(reader, node, "soundfont")
               ? read_sound_font(reader, bank, node->text, node->span)
               : NULL;
}

void assets_read_game_sound_font(const Reader *reader, SoundBank *bank, const Node *node) {
    if (node) {
        bank->default_sound_font = read_named(reader, bank, node);
    }
}

// A pack has only what its own songs need, so in a folder, where songs may have been added since,
// the whole set comes first.
static const FileRef *find_built_in(const Reader *reader, SoundBank *bank, Span blame) {
    FileRef *ref = ARENA_NEW(&bank->arena, FileRef, 1);
    bool is_installed = bank->decoders->find_instruments(&bank->arena, ref);
    bool is_zipped = files_zip(reader->files)->archive != NULL;
    if ((is_zipped || !is_installed) && files_exist(reader->files, PACKED_INSTRUMENTS_FILE)) {
        return read_sound_font(reader, bank, PACKED_INSTRUMENTS_FILE, blame);
    }
    if (!is_installed) {
        diag_error(reader->diag, "no-instruments", blame,
                   "the built-in instruments that play MIDI files are missing");
        diag_note(reader->diag, "put Wolfling's `instruments.sf3` beside this program, or name a "
                                "SoundFont of your own with `soundfont` in game.yaml");
        return NULL;
    }
    ref->named_at = blame;
    ARRAY_PUSH_IN(&bank->arena, &bank->sound_fonts, ref);
    return ref;
}

const FileRef *assets_find_sound_font(const Reader *reader, SoundBank *bank, const Node *node,
                                      const Node *midi_path) {
    if (node) {
        return read_named(reader, bank, node);
    }
    if (!bank->default_sound_font) {
        bank->default_sound_font = find_built_in(reader, bank, midi_path->span);
    }
    return bank->default_sound_font;
}
