/* One pack that has been asked for, in a form that a thread can make without the window. */
#pragma once

#include "print/sheets/pack.h"

/* A copy of a document's scenario and rules. It never changes, so threads may share it. */
typedef struct StPrintSource StPrintSource;

StPrintSource *st_print_source_new(const StDocument *document);
void st_print_source_unref(StPrintSource *source);
const StDocument *st_print_source_get_document(const StPrintSource *source);

typedef struct {
  StPrintSource *source;
  const StSide *side; /* one of the source's, or NULL for the umpire */
  StPackOptions options;
  char *path;          /* to export to, or NULL */
  StProgress progress; /* of the proof */
} StPrintRequest;

/* Adds a reference to the source. */
StPrintRequest *st_print_request_new(StPrintSource *source, const StSide *side,
                                     const StPackOptions *options);
void st_print_request_free(StPrintRequest *request);

/* These are for a worker thread. A failed or cancelled export leaves the file as it was. */
StProof *st_print_request_dup_proof(StPrintRequest *request, GError **error);
gboolean st_print_request_export(const StPrintRequest *request, StProgress *progress,
                                 GError **error);
