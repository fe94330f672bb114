/* Shared by builder.c, which goes through the rows; builder-counters.c, -groups.c and -sides.c,
 * which make or update what a row describes; and builder-names.c, which finds what it names. */
#pragma once

#include "import/forces/plan.h"
#include "import/forces/row.h"

typedef struct {
  StForcesPlan *plan;
  const StSpreadsheet *sheet;
  const StRuleset *rules;
  StForcesRow row;
  char *side_above, *platoon_above;
  gboolean side_is_headed;  /* a heading row gave it */
  gboolean side_inherited;  /* the user has been told */
  gboolean platoon_is_used; /* by a row since its heading */
  gboolean platoons_run_down;
  GHashTable *ids;       /* in use, as a set */
  GHashTable *counts;    /* the last number given, by the stem of an id */
  GHashTable *named;     /* platoons, players, hips and matches, by st_builder_dup_key() */
  GHashTable *declared;  /* platoons and hips that have a row of their own */
  GHashTable *old_nodes; /* the plan's nodes that the target has too, by id */
  GHashTable *originals; /* and the target's own */
  GHashTable *deserted;  /* platoons and hips that a unit has left */
  GHashTable *carriers;  /* what each passenger's row calls its carrier */
  guint n_pieces;
  StUnit *last_unit;
  guint copy; /* which of the row's units is being made, from 0 */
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
/* Takes the side's name and attributes from a row of an export that updates something of it. */
void st_builder_update_side(StBuilder *builder, StSide *side);

/* The scenario's node of that element with the id in that column, if the row may update it. It may
 * be on any side. */
gpointer st_builder_find_old(const StBuilder *builder, const StElement *element,
                             StForcesColumn column);
/* As the target has it, or NULL if the sheet adds it. */
gconstpointer st_builder_original(const StBuilder *builder, gconstpointer node);
/* For an attribute that several rows repeat. Any one of them may change it. */
void st_builder_set_shared(StBuilder *builder, StForcesColumn column, gpointer node);

/* The row's, which is made if the side lacks it; or NULL. `old` is the id of the one that the unit
 * is in, and only that one's attributes are updated. */
StGroup *st_builder_find_platoon(StBuilder *builder, StSide *side, StId old);
/* Of a platoon, hip or fake. With `updates`, an old one's changes too. */
void st_builder_set_player(StBuilder *builder, gpointer owned, StId *player, gboolean updates);
/* ST_FORCES_DEPLOYS or ST_FORCES_ENTERS_IN. */
void st_builder_set_zone(StBuilder *builder, StForcesColumn column, gpointer node);
/* FALSE if the row's type is none of ST_FORCES_BARE_SIDE, _SUPPLY, _ZONE, _PLAYER and _PLATOON. */
gboolean st_builder_read_group(StBuilder *builder, StSide *side);

/* These add what the row describes, or update `old`, which may be NULL. */
void st_builder_put_unit(StBuilder *builder, StSide *side, StId type, StUnit *old);
void st_builder_put_fake(StBuilder *builder, StSide *side, StPiece *old);
void st_builder_put_bare_hip(StBuilder *builder, StSide *side);
/* Once all rows are read: numbers new hips, and seats passengers. */
void st_builder_finish_counters(StBuilder *builder);
