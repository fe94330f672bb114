/* The selected counter and what it may do. It shows itself only while orders can be given. */
#pragma once

#include "app/game/record/recording.h"

#define ST_TYPE_ORDER_PANE (st_order_pane_get_type())
G_DECLARE_FINAL_TYPE(StOrderPane, st_order_pane, ST, ORDER_PANE, GtkBox)

/* Borrows the recording, whose page it must stay in. */
GtkWidget *st_order_pane_new(StRecording *recording);
