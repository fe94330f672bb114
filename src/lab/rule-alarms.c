#include "lab/rule-alarms.h"

#include "base/text.h"
#include "lab/rule-odds.h"

#include <glib/gi18n.h>

#define ALARM(remarks, ...) st_remarks_add(remarks, ST_REMARK_ALARM, __VA_ARGS__)

/* A chance or a time that changes by this factor is no longer a matter of tuning. */
#define DRASTIC 3

typedef struct {
  const StType *target;
  int cover;
  StStatus at_least;
  gboolean small_arms; /* only squads and machine guns fire */
} Threat;

static gboolean
is_small_arm(const StType *type)
{
  return !type->vehicle &&
         (type->symbol == ST_SYMBOL_INFANTRY || type->symbol == ST_SYMBOL_MACHINE_GUN);
}

/* The mean over every attack that a type or a thrown weapon makes alone; NAN if there is none. */
static double
mean_chance(const StRuleset *rules, Threat threat)
{
  double sum = 0, n = 0;

  ST_EACH_CHILD(node, rules->tree) {
    const StType *type = (const StType *)node;

    if (!ST_IS(node, st_unit_type_element) && !ST_IS(node, st_weapon_type_element))
      continue;
    if (threat.small_arms && (!ST_IS(node, st_unit_type_element) || !is_small_arm(type)))
      continue;
    for (int barrage = FALSE; barrage <= !threat.small_arms; barrage++) {
      StAttack attack = {type, 0, barrage, threat.target, ST_AVERAGE_QUALITY, threat.cover};

      if (barrage ? st_attack_is_possible(rules, &attack) : type->range.amount > 0) {
        sum += st_attack_chance(rules, &attack, threat.at_least);
        n++;
      }
    }
  }
  return n > 0 ? sum / n : NAN;
}

static gboolean
never(const StRuleset *rules, Threat threat)
{
  return !(mean_chance(rules, threat) > 0);
}

static void
check_cover(StRemarks *remarks, const StRuleset *edited, const StRuleset *original, Threat kill,
            Threat old_kill)
{
  g_autoptr(GString) from_all = g_string_new(NULL);
  g_autoptr(GString) from_small_arms = g_string_new(NULL);

  ST_EACH(const StTerrain, terrain, edited->tree, st_terrain_element) {
    const StTerrain *before = st_ruleset_terrain(original, terrain->id);
    Threat now = {kill.target, terrain->cover, ST_ELIMINATED, FALSE};
    Threat then = {old_kill.target, before ? before->cover : 0, ST_ELIMINATED, FALSE};

    if (terrain->cover == 0)
      continue;
    if (never(edited, now)) {
      if (!never(original, then))
        st_list_add(from_all, st_rules_entry_name(terrain));
      continue;
    }
    now.small_arms = then.small_arms = TRUE;
    if (never(edited, now) && !never(original, then))
      st_list_add(from_small_arms, st_rules_entry_name(terrain));
  }
  if (from_all->len > 0)
    ALARM(remarks,
          _("Infantry is unkillable in some cover. No unit’s fire can eliminate it in: %s."),
          from_all->str);
  if (from_small_arms->len > 0)
    ALARM(remarks, _("Small arms can no longer eliminate infantry in: %s."), from_small_arms->str);
}

static void
check_killing(StRemarks *remarks, const StRuleset *edited, const StRuleset *original)
{
  Threat now = {st_ruleset_infantry(edited), 0, ST_ELIMINATED, FALSE};
  Threat then = {st_ruleset_infantry(original), 0, ST_ELIMINATED, FALSE};
  double chance = mean_chance(edited, now), before = mean_chance(original, then);

  if (!(chance > 0)) {
    ALARM(remarks, "%s",
          _("Infantry is unkillable: no unit’s fire can eliminate it, even in the open."));
    return;
  }
  now.small_arms = then.small_arms = TRUE;
  if (mean_chance(edited, now) == 0 && !never(original, then)) {
    ALARM(remarks, "%s",
          _("Infantry is unkillable by small arms: no squad or machine gun can eliminate it, even "
            "in the open."));
    return;
  }
  if (chance * DRASTIC <= before)
    ALARM(remarks,
          _("Infantry is nearly unkillable: the average attack eliminates it in the open %.1f%% of "
            "the time, down from %.1f%%."),
          100 * chance, 100 * before);
  else if (chance >= before * DRASTIC)
    ALARM(remarks,
          _("Fire is far deadlier: the average attack eliminates infantry in the open %.1f%% of "
            "the time, up from %.1f%%."),
          100 * chance, 100 * before);
  check_cover(remarks, edited, original, now, then);
}

static void
check_armour(StRemarks *remarks, const StRuleset *edited)
{
  g_autoptr(GString) names = g_string_new(NULL);

  ST_EACH(const StType, type, edited->tree, st_unit_type_element)
    if (type->armoured && !type->off_table &&
        never(edited, (Threat){type, 0, ST_ELIMINATED, FALSE}))
      st_list_add(names, st_rules_entry_name(type));
  if (names->len > 0)
    ALARM(remarks, _("Armour is unkillable. No unit’s fire can eliminate: %s."), names->str);
}

static void
check_firers(StRemarks *remarks, const StRuleset *edited, const StRuleset *original)
{
  g_autoptr(GString) names = g_string_new(NULL);

  ST_EACH(const StType, type, edited->tree, st_unit_type_element) {
    StAttack now = {
        .firer = type, .target = st_ruleset_infantry(edited), .quality = ST_AVERAGE_QUALITY};
    StAttack then = {.firer = st_ruleset_unit_type(original, type->id),
                     .target = st_ruleset_infantry(original),
                     .quality = ST_AVERAGE_QUALITY};

    if (then.firer && isinf(st_attacks_to_rout(edited, &now)) &&
        !isinf(st_attacks_to_rout(original, &then)))
      st_list_add(names, st_rules_entry_name(type));
  }
  if (names->len > 0)
    ALARM(remarks, _("The fire of these types no longer does anything to infantry: %s."),
          names->str);
}

static void
check_morale(StRemarks *remarks, const StRuleset *edited, const StRuleset *original)
{
  StAttack now = {.firer = st_ruleset_infantry(edited), .quality = ST_AVERAGE_QUALITY};
  StAttack then = {.firer = st_ruleset_infantry(original), .quality = ST_AVERAGE_QUALITY};
  double attacks = st_attacks_to_rout(edited, &now),
         attacks_before = st_attacks_to_rout(original, &then);
  double turns = st_turns_to_rally(edited, ST_AVERAGE_QUALITY, ST_AVERAGE_QUALITY, 1);
  double turns_before = st_turns_to_rally(original, ST_AVERAGE_QUALITY, ST_AVERAGE_QUALITY, 1);

  if (now.firer && then.firer && isfinite(attacks) && attacks >= attacks_before * DRASTIC)
    ALARM(remarks,
          _("Infantry hardly breaks: one squad needs %.1f attacks to rout or eliminate another in "
            "the open, up from %.1f."),
          attacks, attacks_before);
  if (isinf(turns) && isfinite(turns_before))
    ALARM(remarks, "%s", _("A rout may be final, even beside a leader."));
  else if (isfinite(turns) && turns >= turns_before * DRASTIC)
    ALARM(remarks,
          _("A rout is nearly final: even beside a leader, a squad needs %.1f turns to rally, up "
            "from %.1f."),
          turns, turns_before);
}

void
st_remarks_add_alarms(StRemarks *remarks, const StRuleset *edited, const StRuleset *original)
{
  if (st_ruleset_infantry(edited)) {
    check_killing(remarks, edited, original);
    check_firers(remarks, edited, original);
    check_morale(remarks, edited, original);
  }
  check_armour(remarks, edited);
}
