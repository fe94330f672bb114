/* A zip file in memory, through libarchive. The same files give the same bytes. */
#pragma once

#include <glib.h>

typedef struct StZip StZip;

StZip *st_zip_new(void);
/* Takes the bytes. */
void st_zip_add(StZip *zip, const char *name, GBytes *bytes);
/* No file may follow. */
GBytes *st_zip_finish(StZip *zip);
void st_zip_free(StZip *zip);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StZip, st_zip_free)
