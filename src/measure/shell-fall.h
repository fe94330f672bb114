/* Where one artillery round may fall, from every way that the rules' scatter dice can come up. To
 * be "hit" is to lie in the impact area; what the attack then does is for analysis/odds.h. */
#pragma once

#include "measure/lattice.h"
#include "rules/battle.h"

typedef struct {
  const StBattle *battle; /* borrowed */
  StPoint aim;
  int facing;            /* of the impact area: along the spotter's line */
  double greatest_error; /* in metres; 0 once the gun is ranged in */
  GArray *impacts;       /* private */
} StShellFall;

/* Whether it is on the table and could direct a mission: a spotter, or a gun for itself. */
gboolean st_can_direct_fire(const StRuleset *rules, const StCounter *counter);

/* After `rounds` ranging rounds. The rules must have artillery, and the spotter a place. */
StShellFall *st_shell_fall_new(const StBattle *battle, const StCounter *spotter, StPoint aim,
                               int rounds);
void st_shell_fall_free(StShellFall *fall);

double st_shell_fall_chance_at(const StShellFall *fall, StPoint at);
/* That at least one of the side's units is hit, hidden or not. */
double st_shell_fall_risk(const StShellFall *fall, const StSide *side);
/* The chance at the middle of each cell, over all the ground that can be hit. */
StLattice st_shell_fall_dup_lattice(const StShellFall *fall, guint most_cells);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StShellFall, st_shell_fall_free)
