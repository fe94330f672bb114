/* Saves and reloads a rules lab. */
#pragma once

#include "app/page/page.h"

/* Open scenarios that use the saved file take it up. */
extern const StSaver st_lab_saver;
