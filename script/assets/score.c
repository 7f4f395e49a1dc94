// See notes.c for the reading of notes.
#include "script/assets/score.h"

#include "engine/text/utf8.h"
#include "script/assets/note_names.h"

bool score_has_room(const Score *score, double more, Span blame) {
    return score->notes.count + more <= SCORE_MAX_NOTES ||
           diag_error(score->reader->diag, "sound-too-long", blame,
                      "a sound can have at most %d notes", SCORE_MAX_NOTES);
}

bool score_repeat(Score *score, int32_t first, double length, double times, Span blame) {
    int32_t count = score->notes.count - first;
    if (!score_has_room(score, count * (times - 1), blame)) {
        return false;
    }
    for (int32_t time = 1; count > 0 && time < times; time++) {
        for (int32_t i = first; i < first + count; i++) {
            ScoreNote copy = score->notes.items[i];
            copy.start += time * length;
            ARRAY_PUSH(&score->notes, copy);
        }
    }
    return true;
}

static bool check_phrase_name(const Score *score, const Node *name) {
    Diagnostics *diag = score->reader->diag;
    int32_t octave = 0;
    int32_t pitch = 0;
    if (note_name_parse(name->text, &octave, &pitch)) {
        diag_error(diag, "bad-name", name->span, "`%s` is a note, so it cannot name a phrase",
                   name->text);
        diag_note(diag, "call it `part_%s`", name->text);
        return false;
    }
    for (const char *at = name->text; *at != '\0';) {
        if (!unicode_is_name_part(utf8_next(&at))) {
            return diag_error(diag, "bad-name", name->span,
                              "a phrase's name is letters, digits and `_`");
        }
    }
    return true;
}

bool score_check_phrases(Score *score) {
    bool is_good = true;
    for (int32_t i = 0; i < score->phrases.count && score->work <= SCORE_MAX_WORK; i++) {
        Pair phrase = score->phrases.items[i];
        int32_t count = score->notes.count;
        double length = 0;
        is_good &= check_phrase_name(score, phrase.key) && score_read(score, phrase.value, &length);
        score->notes.count = count;
    }
    return is_good;
}
