// What windows have in common with pictures.
#pragma once

#include "script/commands/builtin.h"

extern const Domain anchor_domain;

// Returns false, with the VM's fault set, if both are given and the sprite lacks the animation.
bool require_sprite_animation(Game *game, int32_t sprite, int32_t animation);

// Whether a picture of that name belongs to the event that shows it.
bool is_own_picture_name(const char *name);
