/* A side's players, platoons, units, weapons and hidden counters as a tree. */
#pragma once

#include "session/session.h"

#include <adwaita.h>

#define ST_TYPE_ORDER_OF_BATTLE (st_order_of_battle_get_type())
G_DECLARE_FINAL_TYPE(StOrderOfBattle, st_order_of_battle, ST, ORDER_OF_BATTLE, AdwBin)

/* Once. It holds a reference. */
void st_order_of_battle_set_session(StOrderOfBattle *self, StSession *session);
/* Shows the session's side and selection as they are now. Not from a row's own signal. */
void st_order_of_battle_refresh(StOrderOfBattle *self);
