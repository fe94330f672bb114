/* A playtest's results as a key file, all but its scenario and rules. */
#pragma once

#include "playtest/playtest.h"

void st_results_write(GKeyFile *keys, const StPlaytest *playtest);
/* The keys are not trusted. NULL, with a G_KEY_FILE_ERROR, unless they are whole and suit the
 * subject. */
StPlaytest *st_results_read(GKeyFile *keys, StSubject subject, GError **error);
