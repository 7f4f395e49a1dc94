// The section `sounds`, and the keys that name a sound.
#pragma once

#include "engine/audio/bank.h"
#include "script/source/shape.h"

extern const Shape sound_shape;

// Reads one definition, and returns the sound's number. After a fault the sound is there all the
// same, so that its uses draw no more errors.
int32_t assets_define_sound(const Reader *reader, SoundBank *bank, const char *name,
                            const Node *node);
