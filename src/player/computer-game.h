/* Whole games, computer against computer. Each player is handed only its own side's view. What the
 * scenario leaves unplaced is set up afresh for each seed. */
#pragma once

#include "base/progress.h"
#include "model/document.h"
#include "player/temper.h"
#include "rules/sequence.h"

/* A scenario under one ruleset, with what is worth remembering from game to game. Threads may
 * share it, and no game depends on those before it. */
typedef struct StMatch StMatch;

/* What one match leaves to the next, so that it gets up to speed at once. No game depends on it. */
typedef struct StMapAnalysis StMatchMemory;

/* Borrows the scenario. It and the rules must be free of validation errors. */
StMatch *st_match_new(const StScenario *scenario, StRuleset *rules, StTempers tempers);
/* The same for one of several in turn. `*memory` starts as NULL, and serves one match at a time. */
StMatch *st_match_new_remembering(const StScenario *scenario, StRuleset *rules, StTempers tempers,
                                  StMatchMemory **memory);
void st_match_memory_free(StMatchMemory *memory);
void st_match_free(StMatch *match);

/* Is shown each step just before the battle records it. */
typedef void (*StStepObserver)(const StBattle *battle, const StStep *step, gpointer data);

/* Plays a game and keeps nothing of it. `progress` is only asked whether to stop. */
gboolean st_match_play(StMatch *match, guint64 seed, StStepObserver observer, gpointer data,
                       const StProgress *progress, GError **error);

/* The same game as a document, which embeds the scenario and the rules. */
StDocument *st_match_dup_game(StMatch *match, guint64 seed, const StProgress *progress,
                              GError **error);

/* One game between bold players. `*reached`, if asked for, gets the engine's last position. */
StDocument *st_computer_game_play(const StScenario *scenario, StRuleset *rules, guint64 seed,
                                  StPosition **reached, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StMatch, st_match_free)
