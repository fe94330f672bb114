/* Shared by the viewer's parts: viewer.c knows which counters the side sees and by what names,
 * viewer-steps.c what it learns of a step, and viewer-effects.c of a step's effects. */
#pragma once

#include "view/aliases.h"
#include "view/view.h"

struct StViewer {
  const StRuleset *rules; /* needed to see steps */
  const StSide *side;
  StPosition *before, *after; /* the truth, around the step being seen */
  StAliases *aliases;
};

typedef enum {
  ST_VIEWER_TERRAIN = 1 << 0,
  ST_VIEWER_SETTING_UP = 1 << 1, /* the game has not begun, so no step may follow */
} StViewerFlags;

StViewer *st_viewer_start(const StScenario *scenario, const StSide *side, StViewerFlags flags,
                          StScenario **setup);

/* Only what the enemy may know of it, still under its true id. */
StPiece *st_unit_dup_public(const StUnit *unit, StPoint at);
StPiece *st_marker_dup_public(const StMarker *marker);
/* The same for a unit that comes into sight, as it is after the step. The copy holds its
 * passengers, so that it sorts by them too, until it is named. */
StPiece *st_viewer_dup_shown(const StViewer *viewer, const StCounter *unit, StPoint at);
/* Gives such copies their aliases, and adds their passengers to the array. */
void st_viewer_name(StViewer *viewer, GPtrArray *pieces);
/* Whether the unit was aboard a carrier in the open as the step began. */
gboolean st_viewer_saw_aboard(const StViewer *viewer, const StCounter *unit);
/* Names such copies, and hands them to `parent`. */
void st_viewer_introduce(StViewer *viewer, gpointer parent, GPtrArray *pieces);
/* The counter that the side sees for `id` once the step is over, or NULL. */
const StCounter *st_viewer_visible(const StViewer *viewer, StId id);
/* The same, but NULL for anything that is still concealed from the side. */
const StCounter *st_viewer_visible_unit(const StViewer *viewer, StId id);
/* Its own id or its alias, which this settles. NULL for NULL. */
StId st_viewer_known_as(StViewer *viewer, const StCounter *counter);
/* A target goes by what the side saw when the step began: for a hidden enemy, its flag. */
StId st_viewer_target_known_as(StViewer *viewer, StId id);
gboolean st_viewer_was_concealed(const StViewer *viewer, StId id);
/* The enemy unit that the step brings onto the table, or NULL. A typed game may just move it on. */
const StCounter *st_viewer_arriving_enemy(const StViewer *viewer, const StStep *step);

/* Gives each side of `copy`, the set-up, the goals that the viewer may read. */
void st_viewer_see_goals(StViewer *viewer, StScenario *copy);
/* It lists and numbers only those. */
StScore *st_viewer_dup_score(const StViewer *viewer, const StScore *score);

void st_viewer_see_reveals(StViewer *viewer, const StStep *step, StStep *seen);
/* The attribute of an effect or an attack that names its counter. */
StId *st_effect_subject(StNode *node);
/* Its attacks, conditions and tracks. */
void st_viewer_see_effects(StViewer *viewer, const StStep *step, gboolean own, StStep *seen);
void st_viewer_see_placings(StViewer *viewer, const StStep *step, StStep *seen);
void st_viewer_see_removals(StViewer *viewer, const StStep *step, StStep *seen);
/* Keeps aliases clear of what the side will place later in the game. It precedes any alias. */
void st_viewer_reserve_own_ids(StViewer *viewer, const StGame *game);

/* Leaves `seen`, the copy of `holder`, only the dice that the side may read, where a procedure of
 * the rules' own threw them. `holder` is the step or an attack in it. */
void st_viewer_see_dice(const StViewer *viewer, const StStep *step, const StStep *holder,
                        gboolean own, StStep *seen);

/* Sorts pointers to nodes, or structs that start with one, so that their order tells nothing. */
int st_compare_by_first_node(gconstpointer a, gconstpointer b);
