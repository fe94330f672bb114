/* The fields of the open part, or of one of its lines. They follow the rules by themselves. */
#pragma once

#include "app/lab/open-part.h"

#include <gtk/gtk.h>

/* It serves for as long as the line has that index. Rare fields are folded away unless one is used.
 */
GtkWidget *st_line_fields_new(StOpenPart *part, guint index);
/* For an open trait: a field for each unit and weapon type. */
GtkWidget *st_trait_fields_new(StOpenPart *part);
