/* The odds of the open part, which follow each keystroke. */
#pragma once

#include "app/lab/open-part.h"

#include <adwaita.h>

#define ST_TYPE_PART_ODDS (st_part_odds_get_type())
G_DECLARE_FINAL_TYPE(StPartOdds, st_part_odds, ST, PART_ODDS, AdwBin)

GtkWidget *st_part_odds_new(StOpenPart *part);
