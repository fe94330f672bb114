/* Opens and saves whole documents. Safe to call from any thread. */
#pragma once

#include "model/document.h"

/* These give NULL when the file cannot open. A document may still come with errors, such as a
 * ruleset that is not found; checks/check.h looks for the other validation errors. A file that
 * io/trust.h does not admit is treated as missing. */
StDocument *st_document_open(const char *path, StProblems *problems);
/* References are relative to `path`, which may be NULL. */
StDocument *st_document_open_bytes(GBytes *bytes, const char *path, StProblems *problems);

/* Loads the rules that the document names again, after a change to that name. */
void st_document_load_rules(StDocument *document, StProblems *problems);

/* The file as it would be saved at `path`: a relative reference to a rules file is made to lead to
 * the same file from there. With a NULL path, references stay as they are. NULL if it would not
 * open again. */
GBytes *st_document_dup_bytes(const StDocument *document, const char *path, GError **error);

/* Call once it is saved at a new `path`. The way from there to its rules file is our own writing,
 * so it needs no further consent. */
void st_document_trust_copy(const StDocument *document, const char *path);

/* Makes `path` the document's own, and mends that reference for good. */
void st_document_relocate(StDocument *document, const char *path);

/* Whether `path` leads to its file, its scenario's or one of its rules files. No export may go
 * there. */
gboolean st_document_was_read_from(const StDocument *document, const char *path);
