/* The quick reference on fire, artillery, melee and snipers. */
#include "print/sheets/reference.h"
#include "rules/fire-groups.h"
#include "rules/scatter.h"
#include "rules/traits.h"
#include "words/counter-words.h"

#include <glib/gi18n.h>

void
st_write_fire_rules(StReference *r)
{
  if (!st_ruleset_routine(r->sheet->rules, ST_ROUTINE_FIRE))
    return;
  st_flow_heading(r->flow, _("Fire"));
  st_write_role(r, ST_ROUTINE_FIRE);
  if (st_rules_have_fire_groups(r->sheet->rules))
    st_write_rule(r->flow, _("Groups."), "%s",
                  _("The units of a stack may add their FP in one shot. Each pays for its order."));
}

void
st_write_artillery_rules(StReference *r)
{
  StFlow *flow = r->flow;
  const StSheet *sheet = r->sheet;
  const StBarrageRules *rules = sheet->rules->barrage;

  if (!rules)
    return;
  st_flow_heading(flow, _("Artillery"));
  st_write_rule(
      flow, _("Calling fire."),
      ngettext("A gun fires %d mission a turn, at a point that its spotter sees. He stays hidden.",
               "A gun fires %d missions a turn, at points that its spotter sees. He stays hidden.",
               (gulong)sheet->rules->limits->missions),
      sheet->rules->limits->missions);
  st_write_from_rulebook(flow, sheet, st_scatter_system(sheet->rules)->explain);
  /* Translators: %s is a size, such as "12 cm across". */
  st_write_rule(flow, _("Impact area."), _("%s. All in it are attacked, friend or foe."),
                st_sheet_impact_size(sheet));
  st_write_rule(flow, _("Fire for effect."),
                ngettext("It scatters once, and lasts %d turn.",
                         "It scatters once, and lasts up to %d turns in a row.",
                         (gulong)rules->turns),
                rules->turns);
  st_write_role(r, ST_ROUTINE_SHELL);
}

static const char *
name_fate(const StSheet *sheet, int status)
{
  gboolean felt = st_fire_shakes(sheet->rules) || status == ST_ELIMINATED;

  return status != ST_FRESH && felt ? st_status_name(status) : _("revealed");
}

static void
write_snipers(StFlow *flow, const StSheet *sheet)
{
  const StColumn columns[] = {
      {_("D6"), 0.16}, {_("One man"), 0.28}, {_("Squad"), 0.28}, {_("Fakes"), 0.28}};

  if (!st_node_child(sheet->rules->tree, &st_sniper_result_element) ||
      !st_ruleset_uses(sheet->rules, &st_sniper_result_element))
    return;
  st_write_rule(flow, _("Snipers."),
                _("A side with a sniper number shoots when the enemy’s 2D6 for fire shows it. "
                  "Weapons get no selection die, hidden units share one, and armour is immune."));

  StTable table = st_table_begin_styled(flow, columns, G_N_ELEMENTS(columns), "Cc");

  ST_EACH(const StSniperResult, result, sheet->rules->tree, st_sniper_result_element)
    st_table_row(&table,
                 (const char *[]){st_sheet_number(sheet, result->roll),
                                  name_fate(sheet, result->single), name_fate(sheet, result->squad),
                                  _("removed")},
                 0);
  flow->y += 4;
}

void
st_write_close_rules(StReference *r)
{
  StFlow *flow = r->flow;
  const StSheet *sheet = r->sheet;
  const StRoutine *melee = st_ruleset_routine(sheet->rules, ST_ROUTINE_MELEE);

  st_flow_heading(flow, _("Melee, stacks and snipers"));
  if (melee && !st_routine_is_standard(melee))
    st_write_rule(flow, _("Reach."), _("A melee is fought within %s."),
                  st_sheet_distance(sheet, sheet->rules->melee->reach));
  st_write_role(r, ST_ROUTINE_MELEE);
  st_write_rule(
      flow, _("Stacks."),
      _("A side’s counters within %s are one. Each unit rolls a die, and the highest "
        "suffer, ties included. When hidden, weapons and fakes roll too: read down until a "
        "unit shows."),
      st_sheet_distance(sheet, sheet->rules->selection->stack));
  write_snipers(flow, sheet);
}
