/* A game as an animated GIF: a frame for each step in which something happens, with its story. */
#pragma once

#include "base/progress.h"
#include "model/document.h"

/* `shown` is a game that is free of errors. Turn 0 is the set-up. A `first_turn` that the game
 * lacks gives G_IO_ERROR_NOT_FOUND; `last_turn` may be past its end. */
GBytes *st_animation_dup_bytes(const StDocument *shown, int first_turn, int last_turn,
                               StProgress *progress, GError **error);
