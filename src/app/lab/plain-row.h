#pragma once

#include <adwaita.h>

/* Appends a row whose texts are no markup. `subtitle` may be NULL. */
AdwActionRow *st_plain_row_add(GtkListBox *list, const char *title, const char *subtitle);
