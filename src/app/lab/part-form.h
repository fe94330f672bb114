/* The form of the open part: its own fields, and a card for each of its lines. */
#pragma once

#include "app/lab/open-part.h"

#include <adwaita.h>

#define ST_TYPE_PART_FORM (st_part_form_get_type())
G_DECLARE_FINAL_TYPE(StPartForm, st_part_form, ST, PART_FORM, AdwBin)

GtkWidget *st_part_form_new(StOpenPart *part);
