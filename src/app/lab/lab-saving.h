/* Saves and reloads a rules lab. */
#pragma once

#include "app/window/window.h"

/* Open scenarios that use the saved file take it up. */
extern const StSaver st_lab_saver;
/* FALSE unless the page is a lab and the document a rules file. */
gboolean st_lab_reload(StPage *page, const StDocument *fresh);
