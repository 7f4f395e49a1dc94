#include "engine/audio/cues.h"

#include "engine/containers/memory.h"

void sound_cues_add(SoundCues *cues, SoundCue cue) {
    if (cue.sound == NO_SOUND) {
        *cues = (SoundCues){.stops_all = true};
        return;
    }
    for (int32_t i = 0; i < cues->count; i++) {
        SoundCue *twin = &cues->items[i];
        if (twin->sound == cue.sound && twin->pitch_percent == cue.pitch_percent &&
            twin->pan_percent == cue.pan_percent) {
            twin->percent = cue.percent > twin->percent ? cue.percent : twin->percent;
            return;
        }
    }
    if (cues->count < SOUND_CUE_MAX_COUNT) {
        cues->items[cues->count++] = cue;
    }
}

void sound_cues_stop(SoundCues *cues, int32_t sound) {
    int32_t kept = 0;
    for (int32_t i = 0; i < cues->count; i++) {
        if (cues->items[i].sound != sound) {
            cues->items[kept++] = cues->items[i];
        }
    }
    cues->count = kept;
    for (int32_t i = 0; i < cues->stop_count; i++) {
        if (cues->stops[i] == sound) {
            return;
        }
    }
    if (cues->stop_count < MAX_EFFECTS) {
        cues->stops[cues->stop_count++] = sound;
    }
}

void sound_cues_append(SoundCues *cues, const SoundCues *later) {
    if (later->stops_all) {
        *cues = *later;
        return;
    }
    for (int32_t i = 0; i < later->stop_count; i++) {
        sound_cues_stop(cues, later->stops[i]);
    }
    for (int32_t i = 0; i < later->count; i++) {
        sound_cues_add(cues, later->items[i]);
    }
}

void volumes_transfer(Archive *archive, Volumes *volumes) {
    static const Field fields[] = {
        {FIELD("music", Volumes, music_percent), FIELD_INT, 0, 100},
        {FIELD("sound", Volumes, sound_percent), FIELD_INT, 0, 100},
    };
    archive_fields(archive, fields, COUNT_OF(fields), volumes, NULL);
}
