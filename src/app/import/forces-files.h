/* An order of battle to and from a spreadsheet's file. */
#pragma once

#include "app/window/window.h"

/* Reads the file off the main thread, and then shows the preview or says what is wrong. */
void st_import_forces(StWindow *window, const char *path);
/* Asks for a file, and writes the forces as the page's present viewer knows them. */
void st_export_forces(StPage *page);
