/* Keeps a draft of an editor's unsaved work, written off the main thread, for as long as there is
 * any. Pages that are neither editors nor labs are ignored. */
#pragma once

#include "app/page/page.h"
#include "io/draft.h"

char *st_autosave_dup_folder(void);

/* Takes `draft` to go on with, or NULL for a new one. It takes over from an earlier start. */
void st_autosave_start(StPage *page, StDraft *draft);
/* With `keep`, the draft is brought up to date and left to be claimed; otherwise it is erased. */
void st_autosave_stop(StPage *page, gboolean keep);

/* Returns once everything asked for so far is on disk. */
void st_autosave_wait(void);
