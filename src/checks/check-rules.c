#include "base/spelling.h"
#include "base/text.h"
#include "checks/check-procedures.h"
#include "checks/check.h"

#include <glib/gi18n.h>

#define FAIL(problems, node, ...) st_node_report(node, problems, ST_ERROR, __VA_ARGS__)

static char *
dup_length(StLength length)
{
  GString *text = g_string_new(NULL);

  st_length_append(text, length);
  return g_string_free(text, FALSE);
}

/* An inherited part that no longer fits is the fault of the file that changed its section. */
static const StNode *
blamed_for(const StNode *part)
{
  return part->file == part->parent->file ? part : part->parent;
}

/* Whether the node and all below it have the values that a mechanism needs. */
static gboolean
check_complete(gconstpointer section, StProblems *problems)
{
  const StNode *node = section;
  g_autoptr(GString) missing = g_string_new(NULL);
  gboolean complete = TRUE;

  for (const StField *field = node->element->fields; field->name; field++)
    if (field->use == ST_INHERITED && !st_node_states(node, field))
      st_list_add(missing, field->name);
  if (missing->len > 0)
    FAIL(problems, node,
         _("<%s> lacks these values: %s. Add them, or extend a ruleset that has them."),
         node->element->name, missing->str);
  ST_EACH_CHILD(child, node)
    complete &= check_complete(child, problems);
  return complete && missing->len == 0;
}

/* Bands may mix table and ground units; they are compared at the usual scale. */
static int
compare_bands(gconstpointer a, gconstpointer b)
{
  double first = st_usual_metres((*(StBand *const *)a)->from),
         second = st_usual_metres((*(StBand *const *)b)->from);

  return (first > second) - (first < second);
}

static void
check_band_joint(const StBand *before, const StBand *band, StProblems *problems)
{
  StLength end = before ? before->to : (StLength){0, ST_UNIT_METRE};
  double gap = isnan(end.amount) ? -INFINITY : st_usual_metres(band->from) - st_usual_metres(end);
  g_autofree char *from = dup_length(band->from);
  g_autofree char *to = isnan(end.amount) ? NULL : dup_length(end);

  if (gap > 1e-6)
    FAIL(problems, band,
         _("There is a gap between the bands: nothing covers %s to %s. Start this band at %s."), to,
         from, to);
  else if (gap < -1e-6)
    FAIL(problems, band,
         _("This band, from %s, overlaps the one on line %u. Start it where that one ends."), from,
         before ? before->node.line : 0);
  else if (before && (end.unit >= ST_UNIT_MILLIMETRE) != (band->from.unit >= ST_UNIT_MILLIMETRE))
    FAIL(problems, band,
         _("This band starts at %s and the one before ends at %s, which part at other scales. Use "
           "one unit for both."),
         from, to);
  if (!isnan(band->to.amount) && st_usual_metres(band->to) <= st_usual_metres(band->from))
    FAIL(problems, band, _("This band ends before it starts. Make “to” greater than %s."), from);
}

/* Returns the farthest band. */
static const StBand *
check_bands(gconstpointer section, const StElement *element, StProblems *problems)
{
  g_autoptr(GPtrArray) bands = g_ptr_array_new();

  ST_EACH(StBand, band, section, *element)
    g_ptr_array_add(bands, band);
  g_ptr_array_sort(bands, compare_bands);
  for (guint i = 0; i < bands->len; i++)
    check_band_joint(i > 0 ? bands->pdata[i - 1] : NULL, bands->pdata[i], problems);
  return bands->len > 0 ? bands->pdata[bands->len - 1] : NULL;
}

static int
harm(int cell)
{
  return cell == ST_CELL_ELIMINATED ? G_MAXINT : MAX(cell, 0);
}

static void
check_row(const StEffectRow *row, const StEffectRow *above, StProblems *problems)
{
  for (guint i = 0; i < row->cells.n; i++) {
    int cell = harm(row->cells.items[i]);

    if (i > 0 && cell < harm(row->cells.items[i - 1])) {
      FAIL(problems, row,
           _("The effect table is not monotonic: on a roll of %d, column %u does less harm than "
             "column %u. More firepower must never do less."),
           row->roll, i + 1, i);
      return;
    }
    if (above && cell > harm(above->cells.items[i])) {
      FAIL(problems, row->node.file == row->node.parent->file ? row : above,
           _("The effect table is not monotonic: in column %u, a roll of %d does more harm than a "
             "roll of %d. A lower roll must never do less."),
           i + 1, row->roll, above->roll);
      return;
    }
  }
}

static void
check_effect_table(const StEffectTable *table, StProblems *problems)
{
  const StInts columns = table->columns;
  const StEffectRow *above = NULL;
  gboolean rising = columns.items[columns.n - 1] > 0;

  for (guint i = 1; i < columns.n; i++)
    rising &= columns.items[i - 1] < 0 || columns.items[i] > columns.items[i - 1];
  if (!rising)
    FAIL(problems, table,
         _("The effect table’s columns must rise in firepower from left to right, after any that "
           "are marked “-”."));
  for (int roll = 2; roll <= 12; roll++) {
    const StEffectRow *row = st_node_child(table, &st_effect_row_element);

    while (row && row->roll != roll)
      row = st_node_next_alike(row);
    if (!row) {
      FAIL(problems, table, _("The effect table has no row for a roll of %d. Add the missing row."),
           roll);
    } else if (row->cells.n != columns.n) {
      FAIL(problems, blamed_for(&row->node),
           ngettext("The row for a roll of %d has %u cell, but the table needs %u. Give it one for "
                    "each column.",
                    "The row for a roll of %d has %u cells, but the table needs %u. Give it one "
                    "for each column.",
                    row->cells.n),
           roll, row->cells.n, columns.n);
    } else {
      check_row(row, above, problems);
      above = row;
    }
  }
}

static void
check_scatter_die(const StScatterDieRules *scatter, StProblems *problems)
{
  const StBand *farthest = check_bands(scatter, &st_scatter_band_element, problems);

  if (!farthest || !isnan(farthest->to.amount))
    FAIL(problems, farthest ? (gconstpointer)farthest : scatter,
         _("There is a gap past the last band: every distance needs an error die. Give "
           "<scatter-die> a last band with no “to”."));
  ST_EACH(const StBand, band, scatter, st_scatter_band_element)
    if (!st_ints_contain(scatter->stages, band->value))
      FAIL(problems, blamed_for(&band->node),
           _("The error die D%d is not one of the stages. Add it to them, or use one that is."),
           band->value);
}

static void
check_hex_accuracy(const StHexAccuracyRules *hex, StProblems *problems)
{
  if (!st_node_find(hex, &st_nation_element, g_intern_static_string("other")))
    FAIL(problems, hex,
         _("<hex-accuracy> has no row for the nation “other”. Add the missing row."));
  ST_EACH(const StNationAccuracy, nation, hex, st_nation_element)
    if (nation->errors.n != 6)
      FAIL(problems, nation, _("The nation “%s” needs six errors, one for each face of the die."),
           nation->id);
}

static void
check_command_dice(const StCommandDiceRules *dice, StProblems *problems)
{
  if (!st_node_child(dice, &st_schedule_element))
    FAIL(problems, dice,
         _("<command-dice> has no <schedule>, so no squad is ever active. Add one."));
  ST_EACH(const StSchedule, schedule, dice, st_schedule_element)
    for (guint i = 0; i < schedule->phases.n; i++)
      if (schedule->phases.items[i] > dice->phases)
        FAIL(problems, blamed_for(&schedule->node),
             _("A schedule has phase %d, but a round has only %d. Remove it, or add phases."),
             schedule->phases.items[i], dice->phases);
}

static void
check_suppression(const StSuppressionRules *suppression, StProblems *problems)
{
  if (suppression->rout_factor < suppression->pin_factor)
    FAIL(problems, suppression,
         _("A unit would rout before it is pinned. Make rout-factor at least %d."),
         suppression->pin_factor);
}

static void
check_draws(const StDrawRules *draws, StProblems *problems)
{
  if (draws->enders > 0 && draws->ends_after > draws->enders)
    FAIL(problems, draws,
         _("<%s> ends the turn after more end-of-turn draws than it holds. Make ends-after at most "
           "%d."),
         draws->node.element->name, draws->enders);
}

static void
check_mechanisms(const StRuleset *rules, StProblems *problems)
{
  const StMechanisms *uses = rules->mechanisms;

  if (uses->sequence == ST_SEQUENCE_COMMAND_POINTS)
    check_complete(rules->command_points, problems);
  else if (uses->sequence == ST_SEQUENCE_LEADER_ROLL)
    check_complete(rules->leader_roll, problems);
  else if (uses->sequence == ST_SEQUENCE_COMMAND_DICE &&
           check_complete(rules->command_dice, problems))
    check_command_dice(rules->command_dice, problems);
  check_draws(rules->deck, problems);
  check_draws(rules->bag, problems);

  if (uses->fire == ST_FIRE_TO_HIT)
    check_complete(rules->to_hit, problems);
  /* Shells attack on the effect table whatever direct fire uses. */
  if (st_ruleset_uses(rules, &st_effect_table_element) &&
      check_complete(rules->effect_table, problems))
    check_effect_table(rules->effect_table, problems);

  if (uses->artillery == ST_ARTILLERY_SCATTER_DIE && check_complete(rules->scatter_die, problems))
    check_scatter_die(rules->scatter_die, problems);
  else if (uses->artillery == ST_ARTILLERY_HEX_ACCURACY &&
           check_complete(rules->hex_accuracy, problems))
    check_hex_accuracy(rules->hex_accuracy, problems);

  if (uses->morale != ST_MORALE_NONE && check_complete(rules->suppression, problems))
    check_suppression(rules->suppression, problems);
}

/* An entry with no name was most likely meant to change an inherited one. */
static void
check_entry(const StRuleset *rules, const StNode *entry, const char *name, StId like,
            StProblems *problems)
{
  StId unknown = like ? like : st_node_id(entry);
  StSpelling spelling = {.typed = unknown};

  if (name && !like)
    return;
  ST_EACH(const StNode, other, rules->tree, *entry->element)
    if (other != entry && st_node_id(other) != unknown)
      st_spelling_offer(&spelling, st_node_id(other));

  g_autofree char *hint = st_spelling_dup_hint(
      &spelling, like ? _("A new entry can be like one that is inherited or stands before it.")
                      : _("To add a new one, give it a name."));

  FAIL(problems, entry, _("<%s> names the unknown type “%s”. %s"), entry->element->name, unknown,
       hint);
}

static void
check_types(const StRuleset *rules, StProblems *problems)
{
  ST_EACH(const StType, type, rules->tree, st_unit_type_element)
    check_entry(rules, &type->node, type->name, type->like, problems);
  ST_EACH(const StType, type, rules->tree, st_weapon_type_element)
    check_entry(rules, &type->node, type->name, type->like, problems);
  ST_EACH(const StTerrain, terrain, rules->tree, st_terrain_element)
    check_entry(rules, &terrain->node, terrain->name, terrain->like, problems);
  ST_EACH(const StTerrain, marker, rules->tree, st_marker_type_element)
    check_entry(rules, &marker->node, marker->name, marker->like, problems);
  if (!st_node_child(rules->tree, &st_unit_type_element) ||
      !st_node_child(rules->tree, &st_terrain_element))
    FAIL(problems, rules->tree,
         _("The rules need at least one <unit-type> and one <terrain>. Add them, or extend a "
           "ruleset that has them."));
}

void
st_check_rules(const StRuleset *rules, StProblems *problems)
{
  gconstpointer always[] = {rules->limits, rules->hidden, rules->selection,
                            rules->melee,  rules->ground, rules->victory};
  guint errors = st_problems_count(problems, ST_ERROR);

  if (st_ruleset_is_free(rules)) {
    check_complete(rules->ground, problems);
    check_complete(rules->selection, problems);
    check_complete(rules->victory, problems);
    check_types(rules, problems);
    return;
  }
  for (guint i = 0; i < G_N_ELEMENTS(always); i++)
    check_complete(always[i], problems);
  ST_EACH(const StNode, result, rules->tree, st_sniper_result_element)
    check_complete(result, problems);
  if (check_complete(rules->spotting, problems))
    check_bands(rules->spotting, &st_spotting_band_element, problems);
  if (check_complete(rules->mechanisms, problems))
    check_mechanisms(rules, problems);
  check_types(rules, problems);
  /* The standard procedures would repeat what is wrong with the sections that they read. */
  if (st_problems_count(problems, ST_ERROR) == errors)
    st_check_procedures(rules, problems);
}
