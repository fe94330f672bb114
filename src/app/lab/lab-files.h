/* Opens, saves and reloads rules labs. */
#pragma once

#include "app/shell/window.h"

/* A lab for the rules of the window's present page, whose playtests use that page's scenario; or,
 * with no scenario, for new rules. `playtest` shows its playtests in place of its odds. */
void st_open_lab(StWindow *window, gboolean playtest);

/* Open scenarios that use the saved file take it up. */
extern const StSaver st_lab_saver;
/* FALSE unless the page is a lab and the document a rules file. */
gboolean st_lab_reload(StPage *page, const StDocument *fresh);
