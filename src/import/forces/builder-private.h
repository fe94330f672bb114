/* Shared by builder.c, which reads the rows, builder-names.c, which finds what they name, and
 * builder-sides.c, which finds their side. */
#pragma once

#include "import/forces/plan.h"
#include "import/forces/row.h"

typedef struct {
  StForcesPlan *plan;
  const StSpreadsheet *sheet;
  const StRuleset *rules;
  StForcesRow row;
  char *side_above;
  gboolean side_inherited; /* the user has been told */
  GHashTable *ids;         /* in use, as a set */
  GHashTable *counts;      /* the last number given, by the stem of an id */
  GHashTable *named;       /* platoons, players, hips and matches, by st_builder_dup_key() */
  GHashTable *declared;    /* platoons and hips that have a row of their own */
  guint n_pieces;
  GHashTable *carriers; /* what each passenger's row calls its carrier */
} StBuilder;

#define CELL(builder, column) ((builder)->row.cells[ST_FORCES_##column])

/* The register of what has a name. `kind` keeps names apart, and `side` may be NULL. The first item
 * to be registered under a name keeps it. */
char *st_builder_dup_key(const char *kind, const StSide *side, const char *name);
gpointer st_builder_look_up(const StBuilder *builder, const char *kind, const StSide *side,
                            const char *name);
void st_builder_register(StBuilder *builder, const char *kind, const StSide *side, const char *name,
                         gpointer item);

/* A new node for the present row. Its id is `wish` if that is valid and free. */
gpointer st_builder_add(StBuilder *builder, gpointer parent, const StElement *element,
                        const char *wish);
/* Counts the row towards the text's match. TRUE if that is new, and has yet to be settled. */
gboolean st_builder_count_match(StBuilder *builder, GPtrArray *matches, const char *text,
                                StForcesMatch **match);

/* Whether the sheet has sides' names apart from their ids, as an exported one does. */
gboolean st_builder_has_side_names(const StBuilder *builder);
/* Adds the side if there is none. */
StSide *st_builder_find_side(StBuilder *builder, const char *text);
