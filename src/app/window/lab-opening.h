/* Finds or makes the lab for a page's rules. */
#pragma once

#include "app/window/window.h"

/* A lab for the rules of the window's present page, whose playtests use that page's scenario; or,
 * with no scenario, for new rules. `playtest` shows its playtests in place of its odds. */
void st_open_lab(StWindow *window, gboolean playtest);
