/* The keys that work all over a game's page, except where the focus has a use for them. */
#pragma once

#include "app/canvas/canvas.h"

/* `scope` has the "replay", "review" and "overlay" actions, and holds the canvas. */
void st_replay_keys_add(GtkWidget *scope, StCanvas *canvas);
