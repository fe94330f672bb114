/* Keeps a canvas showing a game session at its cursor, with the overlays that the user has chosen.
 */
#pragma once

#include "app/canvas/canvas.h"
#include "session/game-session.h"

#define ST_TYPE_GAME_MAP (st_game_map_get_type())
G_DECLARE_FINAL_TYPE(StGameMap, st_game_map, ST, GAME_MAP, GObject)

/* The canvas owns it. `scope` gets the "overlay" actions. */
StGameMap *st_game_map_attach(StCanvas *canvas, StGameSession *session, GtkWidget *scope);

/* Acts the step at the cursor out, unless the desktop has animations turned off. */
void st_game_map_animate(StGameMap *self, guint milliseconds);
