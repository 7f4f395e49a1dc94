// Which buttons a game shows on a touch screen. They are keys, so they follow its bindings.
#pragma once

#include "engine/containers/name_table.h"
#include "engine/input/bindings.h"

// Offers the page each usual pad key that works some button, and then a key for each button that
// those leave out.
void touch_offer_keys(const Bindings *bindings, const NameTable *buttons);
