/* Offers the drafts that were left behind, to be recovered or discarded. */
#pragma once

#include <gtk/gtk.h>

/* Adds a notice to `box`, which is in an StWindow, for each draft that nobody holds. */
void st_recovery_offer_drafts(GtkBox *box);
