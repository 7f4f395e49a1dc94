// wolfling sound
#include "engine/audio/stream.h"
#include "engine/audio/wav.h"
#include "engine/containers/memory.h"
#include "script/content/names.h"
#include "tools/cli/commands.h"
#include "tools/host/console.h"
#include "tools/host/output.h"

enum { MAX_SECONDS = 1800 };

static const Option options[] = {
    {"-o", OPTION_FILE, "FILE.wav", "Where to write it."},
    {"--seconds", OPTION_NUMBER, "N", "Play it as music for this long, to hear how it loops.",
     .low = 1, .high = MAX_SECONDS},
    {NULL},
};

static void render(const Sound *sound, int64_t seconds, AssetCache *assets, Buffer *file) {
    int64_t once = sound->length_samples * SAMPLES_PER_SECOND / sound->samples_per_second;
    int64_t limit = (int64_t)MAX_SECONDS * SAMPLES_PER_SECOND;
    size_t count = (size_t)(seconds > 0 ? seconds * SAMPLES_PER_SECOND : int_min(once, limit));
    Playback playback = {.speed = 1, .loops = seconds > 0 && sound->loops};
    Stream *stream = stream_open(sound, playback, asset_cache_sound_loader(assets));
    int16_t *pcm = memory_new(count, 2 * sizeof *pcm);
    for (size_t i = 0; i < count; i++) {
        Stereo sample;
        stream_read(stream, &sample, 1);
        pcm[2 * i] = sample_to_pcm(sample.left);
        pcm[2 * i + 1] = sample_to_pcm(sample.right);
    }
    wav_write(pcm, count, file);
    free(pcm);
    stream_close(stream);
}

static Status write_sound(const Call *call, const Project *project) {
    const Content *content = project->content;
    const char *name = call->operands.items[1];
    int32_t sound = name_table_find(&content->sounds.names, name);
    if (sound == NOT_FOUND) {
        return refuse_call(call->title, domain_suggest(&sound_domain, content, "", name),
                           "no sound is named `%s`", name);
    }
    Buffer file = {0};
    AssetCache *assets = asset_cache_new();
    int64_t seconds = (int64_t)call_number(call, "--seconds", 0);
    render(&content->sounds.sounds.items[sound], seconds, assets, &file);
    Status status = project_print_asset_problems(project, assets);
    if (status == STATUS_OK) {
        status = console_write_file(call_text(call, "-o"), file.bytes, file.length);
    }
    asset_cache_free(assets);
    buffer_free(&file);
    return status;
}

static Status sound(const Call *call) {
    if (!call_find(call, "-o")) {
        return refuse_call(call->title, NULL, "say where to write it, with `-o FILE.wav`");
    }
    Project project;
    Status status = project_open_aloud(&project, call->operands.items[0], false);
    if (status == STATUS_OK) {
        status = output_check((OutputFile){call_text(call, "-o"), OUTPUT_MARKED, &project});
    }
    if (status == STATUS_OK) {
        status = write_sound(call, &project);
    }
    project_close(&project);
    return status;
}

const Command sound_command = {
    .name = "sound",
    .operands = "GAME NAME -o FILE.wav",
    .summary = "Write one of a game's sounds to a WAV file, to hear it without playing.",
    .least_operands = 2,
    .most_operands = 2,
    .options = options,
    .run = sound,
};
