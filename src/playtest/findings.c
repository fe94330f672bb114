#include "playtest/findings.h"

#include "base/arrays.h"
#include "model/setup.h"
#include "playtest/wording.h"
#include "rules/action.h"
#include "words/goal-words.h"

#include <glib/gi18n.h>

#define SELDOM 0.05
#define TOO_OFTEN 0.65
#define LEAST_EDGE 0.2
/* Dozens of tactics are looked at, so one in twenty would pass the usual test by chance. */
#define STANDARD_ERRORS 3.5

enum {
  LEAST_GAMES = 30,
  LEAST_GAMES_EITHER_WAY = 15,
  MOST_IDLE_UNITS = 4, /* to name on a side */
  LEAST_FORCE = 4      /* in which one unit can be said to do too much */
};

typedef struct {
  StPlaytest *playtest;
  const StLedger *ledger;
  int index;
  const StSide *side;
} Reading;

static void
add(const Reading *reading, const char *kind, StId subject, double share, char *text)
{
  st_playtest_add_finding(reading->playtest,
                          (StPlaytestFinding){kind, reading->index, subject, share, text});
}

/* A leader matters by being near, and support that is seldom chosen is no burden. */
static gboolean
should_count(const Reading *reading, const StNode *node)
{
  return ST_IS(node, st_unit_element) && st_support(node) == ST_UNSET && st_takes_part(node) &&
         !st_unit_type(reading->playtest->rules, (const StUnit *)node)->leader;
}

static void
find_idle_units(const Reading *reading)
{
  guint n = 0;

  ST_EACH_BELOW(unit, reading->side) {
    double share =
        (double)st_ledger_find(reading->ledger, ST_DEED_COUNTS, reading->index, st_node_id(unit))
            .games /
        reading->playtest->games;

    if (!should_count(reading, unit) || share >= SELDOM || ++n > MOST_IDLE_UNITS)
      continue;

    g_autofree char *often = st_share_dup_text(share);

    add(reading, "idle-unit", st_node_id(unit), share,
        share > 0
            ? g_strdup_printf(_("“%s” (%s) hardly matters: it harms the enemy, helps a friend "
                                "or stands on an objective in only %s of the games."),
                              st_node_name(unit), st_node_name(reading->side), often)
            : g_strdup_printf(_("“%s” (%s) never matters: it does not once harm the enemy, "
                                "help a friend or stand on an objective."),
                              st_node_name(unit), st_node_name(reading->side)));
  }
  if (n > MOST_IDLE_UNITS)
    add(reading, "idle-unit", NULL, NAN,
        g_strdup_printf(ngettext("%u more unit (%s) hardly matters either.",
                                 "%u more units (%s) hardly matter either.", n - MOST_IDLE_UNITS),
                        n - MOST_IDLE_UNITS, st_node_name(reading->side)));
}

static void
find_key_unit(const Reading *reading)
{
  const StNode *key = NULL;
  double most = 0, all = 0;
  guint n = 0;

  ST_EACH_BELOW(unit, reading->side) {
    double harm =
        st_ledger_find(reading->ledger, ST_DEED_COUNTS, reading->index, st_node_id(unit)).harm;

    n += (guint)should_count(reading, unit);
    all += harm;
    if (harm > most) {
      most = harm;
      key = unit;
    }
  }
  if (n < LEAST_FORCE || all < reading->playtest->games || most <= all / 2)
    return;

  g_autofree char *share = st_share_dup_text(most / all);

  add(reading, "key-unit", st_node_id(key), most / all,
      g_strdup_printf(_("“%s” (%s) causes %s of the routs and losses that its side inflicts."),
                      st_node_name(key), st_node_name(reading->side), share));
}

/* What a side that is `with` the deed, or without it, does. NULL if that is no tactic. */
static char *
dup_tactic(const Reading *reading, const StDeed *deed, gboolean with)
{
  const StNode *objective =
      st_node_find(reading->playtest->scenario, &st_objective_element, deed->subject);

  switch (with ? deed->kind : ST_N_DEEDS) {
  case ST_DEED_RUSHES:
    return objective ? g_strdup_printf(_("Rushing “%s”"), st_node_name(objective)) : NULL;
  case ST_DEED_CHARGES:
    return g_strdup(_("Closing to melee"));
  case ST_DEED_SHELLS:
    return g_strdup(_("Firing for effect"));
  case ST_DEED_SMOKES:
    return g_strdup(_("Laying smoke"));
  case ST_DEED_RIDES:
    return g_strdup(_("Mounting up"));
  case ST_DEED_ACTS:
    return g_strdup_printf(
        _("Using “%s”"),
        st_step_procedure_name(reading->playtest->rules, &(StStep){.procedure = deed->subject}));
  default:
    return with                          ? NULL
           : deed->kind == ST_DEED_MOVES ? g_strdup(_("Sitting tight"))
           : deed->kind == ST_DEED_FIRES ? g_strdup(_("Holding fire"))
                                         : NULL;
  }
}

/* Of those that pass, the one that stands out most from chance. */
static void
find_tactic(const Reading *reading)
{
  double games = reading->playtest->games, wins = reading->playtest->sides[reading->index].wins;
  double variance = wins / games * (1 - wins / games), most = STANDARD_ERRORS, best[2] = {0};
  g_autofree char *name = NULL;
  StId subject = NULL;

  for (ST_POINTERS(const StLedgerEntry, entry, reading->ledger->entries)) {
    double without = games - entry->games;

    if (entry->deed.side != reading->index || MIN(entry->games, without) < LEAST_GAMES_EITHER_WAY)
      continue;

    double shares[] = {(wins - entry->wins) / without, (double)entry->wins / entry->games};
    gboolean with = shares[1] > shares[0];
    double edge = fabs(shares[1] - shares[0]);
    double errors = edge / sqrt(variance * (1 / without + 1.0 / entry->games));
    char *tactic = shares[with] >= TOO_OFTEN && edge >= LEAST_EDGE && errors > most
                       ? dup_tactic(reading, &entry->deed, with)
                       : NULL;

    if (tactic) {
      g_free(name);
      name = tactic;
      subject = entry->deed.subject;
      most = errors;
      best[0] = shares[with];
      best[1] = shares[!with];
    }
  }
  if (!name)
    return;

  g_autofree char *then = st_share_dup_text(best[0]), *otherwise = st_share_dup_text(best[1]);

  add(reading, "tactic", subject, best[0],
      /* Translators: a tactic, a side and two percentages. */
      g_strdup_printf(_("%s in the first half may be too strong: wins for %s are %s in the games "
                        "with it, and %s in the others."),
                      name, st_node_name(reading->side), then, otherwise));
}

static void
find_winning_goal(const Reading *reading)
{
  for (ST_POINTERS(const StLedgerEntry, entry, reading->ledger->entries)) {
    double share = (double)entry->games / reading->playtest->games;

    if (entry->deed.kind != ST_DEED_WINS_BY || entry->deed.side != reading->index ||
        share < TOO_OFTEN)
      continue;
    ST_EACH(const StGoal, goal, reading->side, st_goal_element) {
      if (st_goal_number(goal) != entry->deed.number)
        continue;

      g_autofree char *task = st_goal_dup_task(goal, reading->playtest->rules);
      g_autofree char *often = st_share_dup_text(share);

      add(reading, "winning-goal", goal->objective, share,
          g_strdup_printf(_("One goal wins %s of all games outright, for %s: %s."), often,
                          st_node_name(reading->side), task));
    }
  }
}

static void
judge_objective(StPlaytest *playtest, const StLedger *ledger, const StObjective *objective)
{
  double all = 0, most = 0;
  int holder = ST_WHOLE_GAME;

  for (int side = 0; side < (int)playtest->n_sides; side++) {
    double share =
        (double)st_ledger_find(ledger, ST_DEED_HOLDS, side, objective->id).games / playtest->games;

    all += share;
    if (share > most) {
      most = share;
      holder = side;
    }
  }
  if (all - most >= SELDOM)
    return;

  const char *name = st_node_name(objective);
  double share = most < SELDOM ? all : all - most;
  g_autofree char *often = st_share_dup_text(share);
  char *text;

  if (all == 0)
    text = g_strdup_printf(_("Nobody ever holds “%s”."), name);
  else if (most < SELDOM)
    text = g_strdup_printf(_("“%s” is held in only %s of the games."), name, often);
  else if (share == 0)
    text = g_strdup_printf(_("“%s” never changes hands: no side but %s ever holds it."), name,
                           st_node_name(playtest->sides[holder].side));
  else
    text = g_strdup_printf(_("“%s” hardly ever changes hands: a side other than %s holds it in "
                             "only %s of the games."),
                           name, st_node_name(playtest->sides[holder].side), often);
  st_playtest_add_finding(playtest, (StPlaytestFinding){"still-objective",
                                                        most < SELDOM ? ST_WHOLE_GAME : holder,
                                                        objective->id, share, text});
}

void
st_findings_draw(StPlaytest *playtest, const StLedger *ledger)
{
  if (playtest->games < LEAST_GAMES)
    return;
  for (guint i = 0; i < playtest->n_sides; i++) {
    Reading reading = {playtest, ledger, (int)i, playtest->sides[i].side};

    find_winning_goal(&reading);
    find_tactic(&reading);
    find_key_unit(&reading);
    find_idle_units(&reading);
  }
  ST_EACH(const StObjective, objective, playtest->scenario, st_objective_element)
    judge_objective(playtest, ledger, objective);
}
