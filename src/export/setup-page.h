/* The web page on which a player reads his briefing and sets up. It gives him a short text, which
 * export/setup-text.h reads. */
#pragma once

#include "model/document.h"

/* `copy` is a side's copy of a scenario, free of errors. */
GBytes *st_setup_page_dup_bytes(const StDocument *copy);
