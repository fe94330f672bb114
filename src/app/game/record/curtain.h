/* What stands in for a game while the screen changes hands. */
#pragma once

#include "model/scenario.h"

#include <adwaita.h>

#define ST_TYPE_CURTAIN (st_curtain_get_type())
G_DECLARE_FINAL_TYPE(StCurtain, st_curtain, ST, CURTAIN, AdwBin)

/* `side` is to take over. Its button activates "record.lift". */
GtkWidget *st_curtain_new(const StSide *side);
