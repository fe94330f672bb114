/* The quick reference on the standard procedures. Their lines serve every mechanism at once, so
 * they are told more briefly than those would be. */
#include "base/text.h"
#include "print/sheets/reference.h"
#include "procedures/tables.h"
#include "rules/traits.h"

#include <glib/gi18n.h>

enum {
  MOST_COLUMNS = 11 /* a wider effect table goes on in a second one */
};

static const char *
name_cell(const StSheet *sheet, int cell)
{
  /* Translators: one letter for "eliminated" on the effect table. */
  return cell == ST_CELL_ELIMINATED ? C_("eliminated", "E")
         : cell > 0                 ? st_sheet_number(sheet, cell)
                                    : "–";
}

/* A ring round each E, so that it stands out from the numbers. */
static void
mark_eliminations(StTable *table, StRect first, const int *cells, guint n)
{
  for (guint i = 0; i < n; i++) {
    StPoint centre = st_rect_centre(st_table_cell(table, first, i + 1));

    if (cells[i] == ST_CELL_ELIMINATED)
      st_pen_circle(&table->flow->pen, centre, 5.2);
  }
  st_pen_stroke(&table->flow->pen, ST_FIRE, 1, 0.7);
}

static void
write_effect_columns(StFlow *flow, const StSheet *sheet, guint from, guint n)
{
  const StEffectTable *effects = sheet->rules->effect_table;
  StColumn columns[MOST_COLUMNS + 1] = {{_("2D6"), 0.1}};
  const char *cells[MOST_COLUMNS + 1];

  for (guint i = 0; i < n; i++) {
    int firepower = effects->columns.items[from + i];

    columns[i + 1] = (StColumn){firepower > 0 ? st_sheet_number(sheet, firepower) : "‹", 0.9 / n};
  }
  st_flow_need(flow, 12 * 13.2);

  StTable table = st_table_begin_styled(flow, columns, n + 1, "Cc");

  for (int roll = 2; roll <= 12; roll++) {
    ST_EACH(const StEffectRow, row, effects, st_effect_row_element) {
      if (row->roll != roll || row->cells.n < from + n)
        continue;
      cells[0] = st_sheet_number(sheet, roll);
      for (guint i = 0; i < n; i++)
        cells[i + 1] = name_cell(sheet, row->cells.items[from + i]);
      mark_eliminations(&table, st_table_row(&table, cells, 13), row->cells.items + from, n);
    }
  }
  flow->y += 4;
}

/* `use` may be empty. `lookup` is the designer's, or NULL. Gives whether this is the first place to
 * say that a number is suppression. */
static gboolean
write_effect_cells(StReference *r, const char *use, const StStatement *lookup)
{
  const StEffectTable *effects = r->sheet->rules->effect_table;
  const StRuleTable *own = st_node_find(r->sheet->rules->tree, &st_table_element,
                                        g_intern_static_string(st_effect_table_element.name));
  gboolean is_first = g_hash_table_add(r->written, (gpointer)effects);
  gboolean is_usual = !own && !st_table_read_cell(NULL, lookup, "1").result &&
                      g_hash_table_add(r->written, (gpointer)&effects->columns);
  g_autoptr(GString) text = g_string_new(use);

  if (is_usual)
    st_story_add(text, "%s", _("A number is suppression, and E eliminates."));
  else if (is_first && !own && !st_table_read_cell(NULL, lookup, "E").result)
    st_story_add(text, "%s", _("E eliminates."));
  if (is_first)
    st_story_add(text, "%s", _("Only shifts reach a column marked ‹."));
  if (text->len > 0)
    st_write_rule(r->flow, _("Effect table."), "%s", text->str);
  for (guint from = 0; is_first && !st_node_child(own, &st_table_row_element) &&
                       from < effects->columns.n && !st_flow_has_stopped(r->flow);
       from += MOST_COLUMNS)
    write_effect_columns(r->flow, r->sheet, from, MIN(MOST_COLUMNS, effects->columns.n - from));
  return is_usual;
}

static void
write_figures(StReference *r)
{
  st_write_rule(r->flow, _("Figures."),
                _("A squad with a number of figures loses one for each %d S from one attack. Its "
                  "FP falls in proportion."),
                r->sheet->rules->effect_table->suppression_per_figure);
}

static void
write_shifts(StReference *r)
{
  const StEffectTable *effects = r->sheet->rules->effect_table;

  st_write_rule(
      r->flow, _("Shifts."),
      /* Translators: each %s is a shift of columns, such as "2 left". */
      _("Cover: 1 left for each point. Armour, if better than cover: %s. Pinned firer: "
        "%s. Higher ground: %s. Each point of a directing leader’s rating: %s."),
      st_name_shift(r->sheet, effects->armour), st_name_shift(r->sheet, effects->pinned_firer),
      st_name_shift(r->sheet, effects->high_ground), st_name_shift(r->sheet, effects->per_rating));
}

static void
write_table_fire(StReference *r)
{
  gboolean costs_figures =
      write_effect_cells(r, _("Add up the FP, find its column, shift it and roll 2D6."), NULL);

  write_shifts(r);
  if (costs_figures)
    write_figures(r);
}

static void
write_shell(StReference *r)
{
  const StBarrageRules *rules = r->sheet->rules->barrage;
  g_autoptr(GString) text = g_string_new(NULL);

  if (!rules)
    return;
  if (!g_hash_table_contains(r->written, r->sheet->rules->effect_table) ||
      !st_routine_is_standard(st_ruleset_routine(r->sheet->rules, ST_ROUTINE_SHELL)))
    st_story_add(text,
                 _("Roll 2D6 on the effect table for each unit. Cover shifts 1 left for each "
                   "point, or armour %s."),
                 st_name_shift(r->sheet, r->sheet->rules->effect_table->armour));
  if (rules->first_roll != 0)
    st_story_add(text,
                 rules->first_roll < 0 ? _("The first turn has −%d on the attack roll.")
                                       : _("The first turn has +%d on the attack roll."),
                 ABS(rules->first_roll));
  if (rules->later_shift != 0 && rules->turns > 1)
    /* Translators: %s is a shift of columns, such as "2 left". */
    st_story_add(text, _("Later turns shift %s."), st_name_shift(r->sheet, rules->later_shift));
  if (text->len > 0)
    st_write_rule(r->flow, _("Shells."), "%s", text->str);
  if (write_effect_cells(r, "", NULL))
    write_figures(r);
}

static void
write_to_hit(StReference *r)
{
  st_write_rule(r->flow, _("To hit."),
                _("Roll a D6 at a target in range and sight. The table of units has the faces "
                  "that hit. A hit removes the target."));
}

static const char *
name_faces(StReference *r, int faces)
{
  return st_phrase(&r->wording, faces < 0 ? "−%d" : "+%d", ABS(faces));
}

static void
write_melee(StReference *r)
{
  const StRuleset *rules = r->sheet->rules;
  const StMeleeRules *melee = rules->melee;
  const StField *power = st_element_field(&st_unit_type_element, "melee-power");
  g_autoptr(GString) text = g_string_new(NULL);

  st_write_rule(r->flow, _("Melee."),
                st_rules_field_as_read(rules->tree, power) != power
                    ? _("Within %s, each unit rolls a D6. Its own Melee figure or more destroys "
                        "the other, so both may fall. If neither does, roll again.")
                    : _("Within %s, each unit rolls a D6. Its own Melee figure or less destroys "
                        "the other, so both may fall. If neither does, roll again."),
                st_sheet_distance(r->sheet, melee->reach));
  if (!st_fire_shakes(rules))
    return;
  if (melee->pinned != ST_UNSET && melee->pinned != 0)
    st_story_add(text, _("Pinned: %s."), name_faces(r, melee->pinned));
  if (melee->cover != ST_UNSET && melee->cover != 0)
    st_story_add(text, _("Attacking into cover of %d or more: %s."), MAX(melee->cover_from, 0),
                 name_faces(r, melee->cover));
  if (melee->quality != ST_UNSET && melee->quality != 0)
    st_story_add(text, _("Q higher by %d or more: %s."), MAX(melee->quality_lead, 0),
                 name_faces(r, melee->quality));
  if (text->len > 0)
    st_story_add(text, _("These leave from %d to %d."), MAX(melee->least, 0),
                 melee->most > 0 ? melee->most : 6);
  if (melee->routed_fails == TRUE)
    st_story_add(text, "%s", _("Routed: none."));
  if (text->len > 0)
    st_write_rule(r->flow, _("Faces that destroy."), "%s", text->str);
}

static void
write_spotting_bands(StReference *r)
{
  const StColumn columns[] = {{_("Distance"), 0.55}, {_("Spots on"), 0.45}};

  if (g_hash_table_add(r->written, (gpointer)r->sheet->rules->spotting))
    st_write_bands(r->flow, r->sheet, r->sheet->rules->spotting, &st_spotting_band_element, columns,
                   _("%d or less"));
}

static void
write_spotting(StReference *r)
{
  const StSpottingRules *spotting = r->sheet->rules->spotting;

  st_write_rule(
      r->flow, _("Spotting."),
      _("It needs sight, and is certain within %s. Otherwise roll a D6 and add %d for each "
        "point of cover."),
      st_sheet_distance(r->sheet, spotting->automatic), spotting->per_cover);
  write_spotting_bands(r);
}

static void
write_thresholds(StReference *r)
{
  const StSuppressionRules *rules = r->sheet->rules->suppression;

  st_write_rule(r->flow, _("Pinned:"), _("S over %d × Q. It cannot move or start a melee."),
                rules->pin_factor);
  st_write_rule(r->flow, _("Routed:"),
                _("S over %d × Q. It cannot attack, or end a move closer to any enemy than it was "
                  "to the nearest."),
                rules->rout_factor);
  st_write_rule(r->flow, _("Leaders."),
                _("The best one within %s who is not routed adds his rating to Q for both."),
                st_sheet_distance(r->sheet, rules->leader_range));
}

static void
write_rally(StReference *r)
{
  const StSuppressionRules *rules = r->sheet->rules->suppression;

  st_write_rule(r->flow, _("Rally."),
                _("Once a turn, take off the leader’s rating, then the leader’s Q + the unit’s Q − "
                  "D6. With no leader his numbers are 0."));
  st_write_rule(
      r->flow, _("At S 0."),
      rules->second_step_after_rout
          ? _("Pinned becomes fresh, and routed becomes pinned with S = %d × Q. Nothing carries "
              "over. If the leader’s rating alone ended the rout, the unit still rolls.")
          : _("Pinned becomes fresh, and routed becomes pinned with S = %d × Q. That ends "
              "the rally."),
      rules->recovery_factor);
}

gboolean
st_write_standard_procedure(StReference *r, const StProcedure *procedure)
{
  static const struct {
    const char *id;
    void (*write)(StReference *r);
  } standard[] = {
      {"effect-table-fire", write_table_fire}, {"effect-table-shifts", write_shifts},
      {"effect-table-shell", write_shell},     {"to-hit-fire", write_to_hit},
      {"standard-melee", write_melee},         {"standard-spot", write_spotting},
      {"standard-rally", write_rally},         {"standard-thresholds", write_thresholds}};

  for (guint i = 0; i < G_N_ELEMENTS(standard); i++) {
    if (procedure->node.parent == &st_standard_procedures()->node &&
        g_str_equal(procedure->id, standard[i].id)) {
      standard[i].write(r);
      return TRUE;
    }
  }
  return FALSE;
}

void
st_write_standard_table(StReference *r, const StStatement *lookup)
{
  if (g_str_equal(lookup->subject, st_spotting_element.name))
    write_spotting_bands(r);
  else if (write_effect_cells(r, "", lookup))
    write_figures(r);
}
