/* Problems as rows of a list, one for each and in their order. */
#pragma once

#include "base/problems.h"

#include <gtk/gtk.h>

/* `places` adds each one's file and line. */
void st_problem_list_fill(GtkListBox *list, const StProblems *problems, gboolean places);
