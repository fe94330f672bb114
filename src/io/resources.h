/* The files that are compiled in: schemas/ and four folders of data/. */
#pragma once

#include <gio/gio.h>

/* `folder` is "schemas", "rules", "forces", "ground" or "examples". NULL if it lacks the file. */
GBytes *st_resources_dup(const char *folder, const char *name);
