#include "lab/rule-remarks.h"

#include "lab/rule-alarms.h"
#include "lab/rule-odds.h"
#include "rules/melee.h"

#include <glib/gi18n.h>

#define CHANGE(remarks, ...) st_remarks_add(remarks, ST_REMARK_CHANGE, __VA_ARGS__)

enum {
  MOST_COVER = 3
};

/* The least change that shows in a figure with one decimal. */
#define VISIBLE 0.05

/* The case in which a chance has changed most. */
typedef struct {
  double now, before;
  const StType *first, *second;
  int cover;
  gboolean barrage;
} Swing;

void
st_remarks_add(StRemarks *remarks, StRemarkKind kind, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  g_array_append_vals(remarks, &(StRemark){kind, g_strdup_vprintf(format, args)}, 1);
  va_end(args);
}

static void
keep_wider(Swing *widest, Swing swing)
{
  if (fabs(swing.now - swing.before) > fabs(widest->now - widest->before) + 1e-9)
    *widest = swing;
}

static Swing
widest_in_fire(const StRuleset *edited, const StRuleset *original, StStatus at_least)
{
  Swing widest = {0};

  for (int cover = 0; cover <= MOST_COVER; cover++) {
    ST_EACH(const StType, type, edited->tree, st_unit_type_element) {
      gboolean barrage = !(type->range.amount > 0) && type->barrage > 0;
      StAttack now = {type, 0, barrage, st_ruleset_infantry(edited), ST_AVERAGE_QUALITY, cover};
      StAttack then = {st_ruleset_unit_type(original, type->id),
                       0,
                       barrage,
                       st_ruleset_infantry(original),
                       ST_AVERAGE_QUALITY,
                       cover};

      if (then.firer && (!barrage || (edited->barrage && original->barrage)))
        keep_wider(&widest, (Swing){st_attack_chance(edited, &now, at_least),
                                    st_attack_chance(original, &then, at_least), .first = type,
                                    .cover = cover});
    }
  }
  return widest;
}

/* Only the gravest outcome that has changed, since each includes those that are worse. */
static gboolean
describe_fire(StRemarks *remarks, const StRuleset *edited, const StRuleset *original)
{
  for (StStatus status = ST_ELIMINATED; status > ST_FRESH; status--) {
    Swing swing = widest_in_fire(edited, original, status);

    if (!swing.first)
      continue;
    CHANGE(remarks,
           status == ST_ELIMINATED ? _("Fire changes most for “%s” against infantry with cover %d: "
                                       "it eliminates %.1f%% of the time, instead of %.1f%%.")
           : status == ST_ROUTED
               ? _("Fire changes most for “%s” against average infantry with cover %d: it routs or "
                   "eliminates %.1f%% of the time, instead of %.1f%%.")
               : _("Fire changes most for “%s” against average infantry with cover %d: it pins or "
                   "worse %.1f%% of the time, instead of %.1f%%."),
           st_rules_entry_name(swing.first), swing.cover, 100 * swing.now, 100 * swing.before);
    return TRUE;
  }
  return FALSE;
}

static void
describe_breaking(StRemarks *remarks, const StRuleset *edited, const StRuleset *original)
{
  StAttack now = {.firer = st_ruleset_infantry(edited), .quality = ST_AVERAGE_QUALITY};
  StAttack then = {.firer = st_ruleset_infantry(original), .quality = ST_AVERAGE_QUALITY};
  double attacks = st_attacks_to_rout(edited, &now), before = st_attacks_to_rout(original, &then);

  if (now.firer && then.firer && isfinite(attacks + before) && fabs(attacks - before) >= VISIBLE)
    CHANGE(remarks,
           _("One squad needs %.1f attacks to rout or eliminate an average one in the open, "
             "instead of %.1f."),
           attacks, before);
}

static void
describe_morale(StRemarks *remarks, const StRuleset *edited, const StRuleset *original)
{
  double turns = st_turns_to_rally(edited, ST_AVERAGE_QUALITY, ST_AVERAGE_QUALITY, 1);
  double before = st_turns_to_rally(original, ST_AVERAGE_QUALITY, ST_AVERAGE_QUALITY, 1);

  if (isnan(turns))
    CHANGE(remarks, "%s", _("Nothing is pinned or routed under these rules."));
  else if (isnan(before))
    CHANGE(remarks, "%s",
           _("Units can be pinned and routed under these rules, and not under the others."));
  else if (isinf(turns))
    CHANGE(remarks, "%s", _("Under these rules a routed squad may never be fresh again."));
  else if (isinf(before))
    CHANGE(remarks, "%s", _("Under the other rules a routed squad may never be fresh again."));
  else if (fabs(turns - before) >= VISIBLE)
    CHANGE(remarks,
           _("An average squad that routs beside a leader is fresh again in %.1f turns, instead of "
             "%.1f."),
           turns, before);
  else
    CHANGE(remarks, "%s",
           _("Suppression differs, but an average squad rallies from a rout about as fast."));
}

static void
describe_scatter(StRemarks *remarks, const StRuleset *edited, const StRuleset *original)
{
  static const double distances[] = {300, 600, 900, 1500};
  Swing widest = {0};

  for (guint i = 0; i < G_N_ELEMENTS(distances); i++) {
    StShell shell = {.distance = distances[i], .round = 1};

    keep_wider(&widest, (Swing){st_shell_mean_error(edited, &shell),
                                st_shell_mean_error(original, &shell), .cover = (int)distances[i]});
  }
  if (!edited->barrage)
    CHANGE(remarks, "%s", _("These rules allow direct fire only, and the others have artillery."));
  else if (!original->barrage)
    CHANGE(remarks, "%s", _("These rules have artillery, and the others allow direct fire only."));
  else if (fabs(widest.now - widest.before) >= VISIBLE)
    CHANGE(remarks,
           _("A first round called from %d m misses by %.1f m on average, instead of %.1f m."),
           widest.cover, widest.now, widest.before);
  else
    CHANGE(remarks, "%s",
           _("Shells scatter differently at some distances, in later rounds or for some nations."));
}

static void
describe_melee(StRemarks *remarks, const StRuleset *edited, const StRuleset *original)
{
  Swing widest = {0};

  ST_EACH(const StType, attacker, edited->tree, st_unit_type_element) {
    ST_EACH(const StType, defender, edited->tree, st_unit_type_element) {
      g_autoptr(StOdds) now = st_melee_odds(edited, attacker, defender);
      g_autoptr(StOdds) then = st_melee_odds(original, st_ruleset_unit_type(original, attacker->id),
                                             st_ruleset_unit_type(original, defender->id));

      keep_wider(&widest, (Swing){st_odds_chance_of(now, ST_MELEE_ATTACKER),
                                  st_odds_chance_of(then, ST_MELEE_ATTACKER), .first = attacker,
                                  .second = defender});
    }
  }
  if (widest.first)
    CHANGE(remarks,
           _("Melee changes most for “%s” against “%s”: it alone survives %.1f%% of the time, "
             "instead of %.1f%%."),
           st_rules_entry_name(widest.first), st_rules_entry_name(widest.second), 100 * widest.now,
           100 * widest.before);
  else
    CHANGE(remarks, "%s", _("The two rulesets differ in which types can fight a melee."));
}

static void
describe_equivalence(StRemarks *remarks, const StEquivalence *equivalence)
{
  static const char *const sentences[ST_N_TOPICS] = {
      [ST_TOPIC_FIRE] =
          N_("The two fire rules are equivalent: every shot has exactly the same odds."),
      [ST_TOPIC_SCATTER] = N_("The two artillery rules are equivalent: every round scatters with "
                              "exactly the same odds."),
      [ST_TOPIC_MELEE] =
          N_("The two melee rules are equivalent: every pair of types has exactly the same odds."),
  };
  StEquivalence least = ST_IDENTICAL;

  for (StTopic topic = 0; topic < ST_N_TOPICS; topic++)
    least = MAX(least, equivalence[topic]);
  if (least != ST_DIFFERENT)
    st_remarks_add(remarks, ST_REMARK_EQUIVALENCE, "%s",
                   least == ST_IDENTICAL
                       ? _("These two rulesets play the same: no number that is in use differs.")
                       : _("These two rulesets are equivalent: they are written differently, but "
                           "all their odds are the same."));
  for (StTopic topic = 0; topic < ST_N_TOPICS; topic++)
    if (equivalence[topic] == ST_EQUIVALENT)
      st_remarks_add(remarks, ST_REMARK_EQUIVALENCE, "%s", _(sentences[topic]));
}

static void
clear_remark(gpointer remark)
{
  g_free(((StRemark *)remark)->text);
}

StRemarks *
st_rules_remarks(const StRuleset *edited, const StRuleset *original)
{
  StRemarks *remarks = g_array_new(FALSE, FALSE, sizeof(StRemark));
  StEquivalence equivalence[ST_N_TOPICS];

  g_array_set_clear_func(remarks, clear_remark);
  for (StTopic topic = 0; topic < ST_N_TOPICS; topic++)
    equivalence[topic] = st_rules_equivalence(edited, original, topic);
  st_remarks_add_alarms(remarks, edited, original);
  describe_equivalence(remarks, equivalence);
  if (!describe_fire(remarks, edited, original) && equivalence[ST_TOPIC_FIRE] == ST_DIFFERENT)
    CHANGE(remarks, "%s",
           _("Fire differs, but no unit’s first shot at average infantry with that much cover is "
             "more or less likely to pin, rout or eliminate it."));
  describe_breaking(remarks, edited, original);
  if (equivalence[ST_TOPIC_MORALE] == ST_DIFFERENT)
    describe_morale(remarks, edited, original);
  if (equivalence[ST_TOPIC_SCATTER] == ST_DIFFERENT)
    describe_scatter(remarks, edited, original);
  if (equivalence[ST_TOPIC_MELEE] == ST_DIFFERENT)
    describe_melee(remarks, edited, original);
  if (equivalence[ST_TOPIC_REST] == ST_DIFFERENT)
    CHANGE(remarks, "%s",
           _("Some differences, such as in the turn sequence, moves, ranges or the impact area, do "
             "not show in odds. A playtest shows what they do."));
  return remarks;
}
