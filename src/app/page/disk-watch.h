/* Notices when another program changes or removes a page's file. The page then emits "changed". */
#pragma once

#include "app/page/page.h"

typedef enum {
  ST_DISK_SAME,
  ST_DISK_CHANGED,
  ST_DISK_GONE
} StDiskState;

/* Takes the page's file, as it is now, for the one that the page knows, and watches it. */
void st_disk_watch_accept(StPage *page);
/* The same after the page has itself written to that file, at a cost that stays small. */
void st_disk_watch_note_own_write(StPage *page);
/* What stands for the content that the page knows, or NULL. A draft carries it over a crash. */
const char *st_disk_watch_get_fingerprint(StPage *page);
void st_disk_watch_set_fingerprint(StPage *page, const char *fingerprint);

/* While the page's own write is under way. */
void st_disk_watch_set_paused(StPage *page, gboolean paused);

/* As last seen. */
StDiskState st_disk_watch_get_state(StPage *page);
/* Looks again, since not every file system reports changes. */
StDiskState st_disk_watch_check(StPage *page);
