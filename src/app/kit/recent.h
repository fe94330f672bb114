/* The files that were last opened or saved, kept in the desktop's own list. */
#pragma once

#include "model/document.h"

#include <gtk/gtk.h>

void st_recent_add(const StDocument *document);

/* Of GtkRecentInfo, the latest first. Files that are gone are left out. */
GPtrArray *st_recent_dup_list(guint most);
