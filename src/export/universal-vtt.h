/* The table as a Universal VTT map: its picture, and walls round whatever blocks sight. A cell of
 * its grid is an inch of table, or several on a very large one. It holds nothing of any side. */
#pragma once

#include "model/document.h"

/* `shown` is free of errors. */
GBytes *st_universal_vtt_dup_bytes(const StDocument *shown, GError **error);
