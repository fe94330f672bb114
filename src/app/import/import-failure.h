/* Says why a file could not be imported, in the same way for every kind. */
#pragma once

#include "base/problems.h"

#include <gtk/gtk.h>

void st_show_import_failure(GtkWidget *parent, const char *path, const StProblems *problems);
