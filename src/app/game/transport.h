/* The bar under a game's map, which moves the cursor and plays the game. As it plays a step, it
 * emits "acting" with the milliseconds that the step's motion may take; pausing emits it with 0. */
#pragma once

#include "session/game-session.h"

#include <adwaita.h>

#define ST_TYPE_TRANSPORT (st_transport_get_type())
G_DECLARE_FINAL_TYPE(StTransport, st_transport, ST, TRANSPORT, AdwBin)

/* Gives `scope`, which holds the bar, the "replay" actions. */
void st_transport_attach(StTransport *self, StGameSession *session, GtkWidget *scope);
