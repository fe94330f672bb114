/* Asks for a file, then makes its content and writes it, on a thread. A failure gets a dialog. */
#pragma once

#include "app/page/page.h"
#include "base/progress.h"

typedef struct {
  const char *title; /* of the file chooser */
  gboolean as_shown; /* from the page's chosen view, and not from the umpire's whole document */
  /* Runs on the thread, with a copy of the document as it is when the file has been chosen. */
  GBytes *(*make)(StDocument *document, const char *path, gconstpointer options,
                  StProgress *progress, GError **error);
  gconstpointer options; /* plain data, which is copied */
  gsize options_size;
  const char *const *endings; /* static; NULL for that of the name that is offered */
} StExport;

/* `name` is the file name to offer. */
void st_export(StPage *page, const char *name, const StExport *export);
/* The same for content that is ready, which it takes. The widget is in a page. */
void st_export_bytes(GtkWidget *widget, const char *title, const char *name, GBytes *bytes);
