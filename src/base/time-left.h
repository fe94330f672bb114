/* For whoever shows the progress of long work. */
#pragma once

#include <glib.h>

/* "42%", and once the pace is known and it is worth saying, "42%, about 3 minutes left". */
char *st_dup_progress_text(double fraction, double seconds_so_far);
