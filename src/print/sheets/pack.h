/* The print pack: everything for the table, or one kind of sheet from it.
 *
 * A side's pack is made from that side's view. The umpire's is made from the whole document, and
 * holds the public pages, each side's pages, which come from views too, and his own. Pages for
 * different readers never share a sheet of paper, however it is printed. */
#pragma once

#include "model/document.h"
#include "print/flow.h"

typedef enum {
  ST_SHEETS_SETUP,
  ST_SHEETS_MAP,
  ST_SHEETS_COUNTERS,
  ST_SHEETS_PLATOON,
  ST_SHEETS_RULES,
  ST_SHEETS_LOG,
  ST_SHEETS_ALL
} StSheetKind;

/* "setup", "map" and so on; NULL ends them. */
extern const char *const st_sheet_kind_names[];

typedef struct {
  StSheetKind kind;
  StPaper paper;
  StId player;     /* one of the viewing side's, or NULL for all of it */
  gboolean duplex; /* each part and tile starts a sheet; counters get a page of backs */
  gboolean poster; /* the map is one large page */
  gboolean save_ink;
} StPackOptions;

/* A printer shrinks every page of a job if one is too large, so the map as one large page never
 * shares a PDF or a job with other sheets. TRUE if the pack has both: then its PDF leaves the map
 * out, for a PDF of ST_SHEETS_MAP to hold, and its proof ends with the map. */
gboolean st_pack_has_separate_map(const StPackOptions *options);

/* The document has no validation errors. Any thread may call these. `progress` may be NULL. */
GBytes *st_pack_dup_pdf(const StDocument *document, const StPackOptions *options,
                        StProgress *progress, GError **error);
StProof *st_pack_dup_proof(const StDocument *document, const StPackOptions *options,
                           StProgress *progress, GError **error);
