/* The platoons that the user has saved to use again. Each is a small scenario file in the folder
 * sandtable/platoons of his data directory, so it can be passed on like any file. */
#pragma once

#include "model/scenario.h"

/* The names of the files, sorted. */
GStrv st_own_platoons_dup_names(void);
/* For a menu: one of those without its ending. */
char *st_own_platoon_dup_title(const char *name);
/* The file, with `platoon` set to the one in it. NULL if it cannot be read, or holds none. */
StNode *st_own_platoon_read(const char *name, const StGroup **platoon);

/* Keeps the units, but nothing of where or when they come on. It replaces no file. */
gboolean st_own_platoon_save(const StGroup *platoon, GError **error);
/* Moves its file to the trash. */
gboolean st_own_platoon_remove(const char *name, GError **error);
