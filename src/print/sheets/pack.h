/* The print pack: everything for the table, or some kinds of sheet from it.
 *
 * A side's pack is made from that side's view. The umpire's is made from the whole document, and
 * holds the public pages, each side's pages, which come from views too, and his own. Pages for
 * different readers never share a sheet of paper, however it is printed. */
#pragma once

#include "model/document.h"
#include "print/flow.h"

typedef enum {
  ST_SHEETS_CARD = 1 << 0,
  ST_SHEETS_BRIEFINGS = 1 << 1, /* with the umpire's key */
  ST_SHEETS_PLATOON = 1 << 2,
  ST_SHEETS_RULES = 1 << 3,
  ST_SHEETS_COUNTERS = 1 << 4,
  ST_SHEETS_LOG = 1 << 5,
  ST_SHEETS_TERRAIN = 1 << 6,
  ST_SHEETS_MAP = 1 << 7,
  ST_SHEETS_PUBLISHED = 1 << 8,
  ST_SHEETS_RELIEF = 1 << 9,

  ST_SHEETS_SETUP = ST_SHEETS_CARD | ST_SHEETS_BRIEFINGS | ST_SHEETS_TERRAIN,
  ST_SHEETS_ALL = ST_SHEETS_PUBLISHED - 1, /* that are for the table */
  /* A side's pack has none of these. */
  ST_SHEETS_OF_UMPIRE = ST_SHEETS_TERRAIN | ST_SHEETS_PUBLISHED,
} StSheetKinds;

enum {
  ST_N_SHEET_KINDS = 10
};

/* "card", "briefings" and so on, bit by bit, and then "setup" and "all". NULL ends them. */
extern const char *const st_sheet_kind_names[];
/* What the name with that index stands for. */
StSheetKinds st_sheet_kinds_named(int index);

typedef struct {
  StSheetKinds kinds;
  StPaper paper;
  StId player;     /* one of the viewing side's, or NULL for all of it */
  gboolean duplex; /* each part and tile starts a sheet; counters get a page of backs */
  gboolean poster; /* the map is one large page */
  gboolean save_ink;
  StLength thickness; /* of the relief's layers; 0 chooses one */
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
