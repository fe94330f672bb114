/* Reads OpenStreetMap XML or GeoJSON in the background, and opens the preview or says why not. */
#pragma once

#include "app/window/window.h"

void st_import_ground_file(StWindow *window, const char *path);
