#include "tools/ship/instruments.h"

#include "engine/audio/layers.h"
#include "engine/containers/memory.h"
#include "tools/host/console.h"

#include <string.h>

static Status mark_recordings(ZipWriter *package, const SoundFont *font, const SoundFile *midi,
                              bool *is_played) {
    FileReader *file = file_open(&midi->file, &package->source_zip);
    MidiSong song;
    midi_song_read(&song, file, midi->start_offset); // It was found to be whole when it was named.
    for (int32_t i = 0; i < song.events.count; i++) {
        const MidiEvent *event = &song.events.items[i];
        Layer layers[MAX_LAYERS];
        int32_t count = event->kind == MIDI_NOTE ? layers_of_note(font, event, layers) : 0;
        for (int32_t j = 0; j < count; j++) {
            is_played[layers[j].settings[GEN_RECORDING]] = true;
        }
    }
    Status status = file_failure(file)
                        ? console_error("cannot read `%s`: %s", midi->file.path, file_failure(file))
                        : STATUS_OK;
    midi_song_free(&song);
    file_close(file);
    return status;
}

// Only a game's own files have an origin.
static const char *packed_path(const FileRef *sound_font) {
    return sound_font->origin ? sound_font->path : PACKED_INSTRUMENTS_FILE;
}

static Status add_cut_down(ZipWriter *package, const SoundBank *bank, const FileRef *ref,
                           const SoundFont *font) {
    bool *is_played = memory_new((size_t)sound_font_recording_count(font), sizeof *is_played);
    Status status = STATUS_OK;
    for (int32_t i = 0; status == STATUS_OK && i < bank->sounds.count; i++) {
        const SoundFile *sound_file = bank->sounds.items[i].sound_file;
        if (sound_file && sound_file->sound_font == ref) {
            status = mark_recordings(package, font, sound_file, is_played);
        }
    }
    Buffer bytes = {0};
    if (status == STATUS_OK && sound_font_write(font, is_played, &bytes)) {
        zip_writer_add(package, packed_path(ref), (Bytes){bytes.bytes, bytes.length}, false);
    }
    buffer_free(&bytes);
    free(is_played);
    return status;
}

Status instruments_add(ZipWriter *package, const SoundBank *bank) {
    Status status = STATUS_OK;
    for (int32_t i = 0; status == STATUS_OK && i < bank->sound_fonts.count; i++) {
        const FileRef *ref = bank->sound_fonts.items[i];
        FileReader *file = file_open(ref, &package->source_zip);
        SoundFont font;
        if (sound_font_open(&font, file)) {
            status = add_cut_down(package, bank, ref, &font);
        }
        if (file_failure(file)) {
            status = console_error("cannot read `%s`: %s", ref->path, file_failure(file));
        }
        sound_font_close(&font);
        file_close(file);
    }
    return status;
}

bool instruments_replace(const SoundBank *bank, const char *path) {
    for (int32_t i = 0; i < bank->sound_fonts.count; i++) {
        if (strcmp(packed_path(bank->sound_fonts.items[i]), path) == 0) {
            return true;
        }
    }
    return false;
}
