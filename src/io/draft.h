/* Unsaved work, kept in a folder of its own so that it outlives a crash.
 *
 * A draft is locked by whoever holds it, and the system lifts the lock when that process dies. So a
 * draft that can be claimed is one that nobody is working on. One thread at a time may use it. */
#pragma once

#include <glib.h>

typedef struct StDraft StDraft;

typedef struct {
  char *title;
  char *document;    /* XML that opens */
  char *unparsed;    /* source text that does not, or NULL */
  char *path;        /* of the document's own file, or NULL */
  char *fingerprint; /* of that file as it was last seen, or NULL */
} StDraftContent;

void st_draft_content_free(StDraftContent *content);

/* Nothing is on disk until it is written. */
StDraft *st_draft_new(const char *folder);
/* Of StDraft: all that nobody holds, the latest first. The array frees those left in it. */
GPtrArray *st_draft_claim_abandoned(const char *folder);
/* Lets go of it. What was written stays, for someone to claim. */
void st_draft_free(StDraft *draft);

gboolean st_draft_write(StDraft *draft, const StDraftContent *content, GError **error);
/* NULL if it is damaged. */
StDraftContent *st_draft_read(const StDraft *draft);
/* It may be written again afterwards. */
void st_draft_erase(StDraft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StDraftContent, st_draft_content_free)
