/* What the files that muster a sheet's rows share. */
#pragma once

#include "import/forces-plan.h"
#include "import/forces-row.h"

typedef struct {
  StForcesPlan *plan;
  const StForcesSheet *sheet;
  const StRuleset *rules;
  StForcesRow row;
  char *side_above;
  gboolean side_inherited; /* the user has been told */
  GHashTable *ids;         /* in use, as a set */
  GHashTable *counts;      /* the last number given, by the stem of an id */
  GHashTable *named;       /* platoons, players, hips and matches, by st_muster_dup_key() */
  GHashTable *declared;    /* platoons and hips that have a row of their own */
  guint n_pieces;
} StMuster;

#define CELL(muster, column) ((muster)->row.cells[ST_FORCES_##column])

/* The register of what has a name. `kind` keeps names apart, and `side` may be NULL. The first item
 * to be enrolled under a name keeps it. */
char *st_muster_dup_key(const char *kind, const StSide *side, const char *name);
gpointer st_muster_look_up(const StMuster *muster, const char *kind, const StSide *side,
                           const char *name);
void st_muster_enrol(StMuster *muster, const char *kind, const StSide *side, const char *name,
                     gpointer item);

/* A new node for the present row. Its id is `wish` if that is valid and free. */
gpointer st_muster_add(StMuster *muster, gpointer parent, const StElement *element,
                       const char *wish);
/* Counts the row towards the text's match. TRUE if that is new, and has yet to be settled. */
gboolean st_muster_meet(StMuster *muster, GPtrArray *matches, const char *text,
                        StForcesMatch **match);

/* Whether the sheet has sides' names apart from their ids, as an exported one does. */
gboolean st_muster_has_side_names(const StMuster *muster);
/* Adds the side if there is none. */
StSide *st_muster_find_side(StMuster *muster, const char *text);
