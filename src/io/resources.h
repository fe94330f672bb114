/* The files that are compiled in: schemas/ and three folders of data/. */
#pragma once

#include <gio/gio.h>

/* `folder` is "schemas", "rules", "forces" or "examples". NULL if there is no such file. */
GBytes *st_resources_dup(const char *folder, const char *name);
