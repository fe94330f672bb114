/* Keeps a draft of a page's unsaved work, written off the main thread, for as long as there is
 * any. */
#pragma once

#include "app/page/page.h"
#include "io/draft.h"

char *st_autosave_dup_folder(void);

/* Takes `draft` to go on with, or NULL for a new one. It takes over from an earlier start. */
void st_autosave_start(StPage *page, StDraft *draft);
/* Erases the draft. */
void st_autosave_stop(StPage *page);
/* Brings the draft up to date and stops, leaving it to be claimed. After a failure it goes on. */
gboolean st_autosave_leave_draft(StPage *page, GError **error);

/* Returns once everything asked for so far is on disk. */
void st_autosave_wait(void);
