/* What one side may know. This is the only way out for a side's output: pictures, sheets, JSON,
 * the window and computer players are handed the copy made here, which holds no secret at all.
 *
 * It works by listing what is public, so an attribute that is added to a format stays secret from
 * the enemy until it is named here. */
#pragma once

#include "model/document.h"
#include "model/position.h"

/* The side's copy of a scenario or game. `side` is one of the document's. A copy that is already
 * that side's is copied again; another side's cannot be viewed, and gives NULL. */
StDocument *st_view_document(const StDocument *document, const StSide *side);

/* The scenario alone, as the side knows it while it sets up: with the places of only those that set
 * up before it. NULL gives what everybody knows then. Of a copy, only its own side may ask. */
StDocument *st_view_setup(const StDocument *document, const StSide *side);
/* The same of a bare scenario, and without its terrain. */
StScenario *st_view_dup_forces_at_setup(const StScenario *scenario, const StSide *side);

/* A side's copy a step at a time, for a game that is still being played. */
typedef struct StViewer StViewer;

/* Borrows the scenario. `*setup` receives the side's copy of it at step 0, without terrain. */
StViewer *st_viewer_new(const StScenario *scenario, const StRuleset *rules, const StSide *side,
                        StScenario **setup);
void st_viewer_free(StViewer *viewer);

/* The side's copy of the next step, or NULL if it sees none of it. Borrows `step` for good. */
StStep *st_viewer_see(StViewer *viewer, const StStep *step);

/* The true id of what the side calls `id`. */
StId st_viewer_resolve(StViewer *viewer, StId id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StViewer, st_viewer_free)
