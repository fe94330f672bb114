/* The files that are compiled in: schemas/ and the folders of data/. */
#pragma once

#include <gio/gio.h>

/* `folder` is "schemas" or one of those, such as "rules". NULL if it lacks the file. */
GBytes *st_resources_dup(const char *folder, const char *name);
