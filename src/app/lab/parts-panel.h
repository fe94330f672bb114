/* A designer's own rules in the lab: their list and the gallery of ideas, or the form of the one
 * that is open. */
#pragma once

#include "app/lab/open-part.h"

#include <adwaita.h>

#define ST_TYPE_PARTS_PANEL (st_parts_panel_get_type())
G_DECLARE_FINAL_TYPE(StPartsPanel, st_parts_panel, ST, PARTS_PANEL, AdwBin)

GtkWidget *st_parts_panel_new(StOpenPart *part);
