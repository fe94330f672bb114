/* Takes pages one after another, and makes a PDF of them or keeps them as a proof. It counts them
 * against ST_MAX_PAGES and reports progress. Once it has stopped, what is painted goes nowhere, so
 * those who paint need not check after every page. Sizes are in points. */
#pragma once

#include "base/progress.h"
#include "print/proof.h"

typedef struct StPress StPress;

/* `progress` is borrowed, and may be NULL. */
StPress *st_press_new_pdf(const char *title, StProgress *progress);
StPress *st_press_new_proof(StProgress *progress);
void st_press_free(StPress *press);

/* For all pages from now on; see st_pen_save_ink(). */
void st_press_save_ink(StPress *press);
/* About how many pages there will be in all. */
void st_press_expect(StPress *press, guint pages);

/* Ends the page before. The result is borrowed until the next page starts. */
cairo_t *st_press_start_page(StPress *press, StPoint size);
/* Lists the present page in the table of contents. */
void st_press_bookmark(StPress *press, const char *name);
guint st_press_count(const StPress *press);

/* Only the first reason counts. */
void st_press_stop(StPress *press, const char *format, ...) G_GNUC_PRINTF(2, 3);
gboolean st_press_has_stopped(const StPress *press);

/* Call the one that matches how it was made, once. NULL if it stopped. */
GBytes *st_press_finish_pdf(StPress *press, GError **error);
StProof *st_press_finish_proof(StPress *press, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StPress, st_press_free)
