/* A player's forces as he sets up: a row for each counter and marker, which he selects or drags
 * onto the map, and a check box for each piece of optional support. */
#pragma once

#include "session/session.h"

#include <adwaita.h>

#define ST_TYPE_SETUP_LIST (st_setup_list_get_type())
G_DECLARE_FINAL_TYPE(StSetupList, st_setup_list, ST, SETUP_LIST, AdwBin)

/* Once. What is dragged out of it is a counter's id. */
void st_setup_list_set_session(StSetupList *self, StSession *session);
