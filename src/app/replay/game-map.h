/* Keeps a canvas showing a game session at its cursor. */
#pragma once

#include "app/canvas/canvas.h"
#include "app/replay/game-session.h"

/* It lasts as long as the canvas. */
void st_game_map_attach(StCanvas *canvas, StGameSession *session);
