/* An import goes into the scenario of the page that is on show, which may be NULL, or a new one. */
#pragma once

#include "app/page/page.h"

/* Takes the new scenario. */
typedef void (*StScenarioMade)(GtkWindow *window, StDocument *document);
