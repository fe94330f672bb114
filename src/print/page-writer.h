/* Takes pages one after another, and makes a PDF of them or keeps them as a proof. It counts them
 * against ST_MAX_PAGES and reports progress. Once it has stopped, what is painted goes nowhere, so
 * those who paint need not check after every page. Sizes are in points. */
#pragma once

#include "base/progress.h"
#include "print/proof.h"

typedef struct StPageWriter StPageWriter;

/* `progress` is borrowed, and may be NULL. */
StPageWriter *st_page_writer_new_pdf(const char *title, StProgress *progress);
StPageWriter *st_page_writer_new_proof(StProgress *progress);
/* One that only counts, and stops after `most_pages`. It has no finish. */
StPageWriter *st_page_writer_new_trial(guint most_pages);
void st_page_writer_free(StPageWriter *writer);

/* For all pages from now on; see st_pen_save_ink(). */
void st_page_writer_save_ink(StPageWriter *writer);
/* About how many pages there will be in all. */
void st_page_writer_expect(StPageWriter *writer, guint pages);

/* Ends the page before. The result is borrowed until the next page starts. */
cairo_t *st_page_writer_start_page(StPageWriter *writer, StPoint size);
/* Lists the present page in the table of contents. */
void st_page_writer_bookmark(StPageWriter *writer, const char *name);
guint st_page_writer_count(const StPageWriter *writer);
gboolean st_page_writer_is_trial(const StPageWriter *writer);
/* How far down content has come on the last page that has any, from 0 to 1. */
void st_page_writer_note_fill(StPageWriter *writer, double fill);
double st_page_writer_get_fill(const StPageWriter *writer);

/* Only the first reason counts. */
void st_page_writer_stop(StPageWriter *writer, const char *format, ...) G_GNUC_PRINTF(2, 3);
gboolean st_page_writer_has_stopped(const StPageWriter *writer);

/* Call the one that matches how it was made, once. NULL if it stopped. */
GBytes *st_page_writer_finish_pdf(StPageWriter *writer, GError **error);
StProof *st_page_writer_finish_proof(StPageWriter *writer, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StPageWriter, st_page_writer_free)
