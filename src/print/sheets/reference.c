/* The quick reference: the rules in two columns, then tables of units, weapons and terrain. It
 * lists every usual type, so it gives away nothing about the scenario's forces. */
#include "print/sheets/reference.h"

#include "base/text.h"
#include "draw/roundels.h"
#include "draw/symbols.h"
#include "draw/terrain.h"
#include "print/sheets/blocks.h"
#include "print/sheets/marker-list.h"
#include "print/sheets/parts.h"
#include "rules/fire.h"
#include "words/narration.h"

#include <glib/gi18n.h>

enum {
  ROW = 13,
  FAIR_SHARE = 160
};

void
st_write_rule(StFlow *flow, const char *lead, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);

  g_autofree char *text = g_strdup_vprintf(format, arguments);

  va_end(arguments);
  st_flow_item(flow, lead, text, &(StFont){.size = 8.7, .colour = ST_INK});
}

typedef struct {
  StRulebook book;
  StFlow *flow;
  const StSheet *sheet;
} Page;

static void
write_paragraph(StRulebook *book, const char *lead, const char *text)
{
  st_write_rule(((Page *)book)->flow, lead, "%s", text);
}

static void
write_cells(StRulebook *book, const GPtrArray *cells, guint n_columns)
{
  StFlow *flow = ((Page *)book)->flow;
  const char **texts = (const char **)cells->pdata;
  g_autofree StColumn *columns = g_new(StColumn, n_columns);
  guint n_rows = cells->len / n_columns;

  for (guint i = 0; i < n_columns; i++)
    columns[i] = (StColumn){texts[i], 1.0 / n_columns};
  st_flow_need(flow, n_rows * ROW + 2);

  StTable table = st_table_begin_styled(flow, columns, n_columns, "lc");

  for (guint i = n_columns; i < cells->len; i += n_columns)
    st_table_row(&table, texts + i, 0);
  flow->y += 4;
}

static const char *
name_distance(StRulebook *book, StLength length)
{
  return st_sheet_distance(((Page *)book)->sheet, length);
}

static const char *
name_nation(StId id)
{
  for (const StNation *nation = st_nations; nation->id; nation++)
    if (g_str_equal(nation->id, id))
      return _(nation->name);
  return g_str_equal(id, "other") ? _("Any other") : id;
}

void
st_write_from_rulebook(StFlow *flow, const StSheet *sheet, void (*explain)(StRulebook *book))
{
  Page page = {
      {sheet->rules, write_paragraph, write_cells, name_distance, name_nation}, flow, sheet};

  explain(&page.book);
}

const char *
st_name_shift(const StSheet *sheet, int shift)
{
  if (shift == 0)
    return C_("shift", "none");
  return shift < 0 ? st_sheet_format(sheet, _("%d left"), -shift)
                   : st_sheet_format(sheet, _("%d right"), shift);
}

void
st_write_bands(StFlow *flow, const StSheet *sheet, gconstpointer section, const StElement *element,
               const StColumn columns[2], const char *format)
{
  st_flow_need(flow, (st_node_count(section, element) + 1) * ROW + 2);

  StTable table = st_table_begin_styled(flow, columns, 2, "lc");

  ST_EACH(const StBand, band, section, *element) {
    const char *span =
        isnan(band->to.amount)
            ? st_sheet_format(sheet, _("Over %s"), st_sheet_distance(sheet, band->from))
            : st_sheet_format(sheet, _("Up to %s"), st_sheet_distance(sheet, band->to));

    st_table_row(&table, (const char *[]){span, st_sheet_format(sheet, format, band->value)}, 0);
  }
  flow->y += 4;
}

static const char *
figure(const StSheet *sheet, int value)
{
  return value > 0 ? st_sheet_number(sheet, value) : "–";
}

static gboolean
rolls_to_hit(const StSheet *sheet)
{
  const StRoutine *fire = st_ruleset_routine(sheet->rules, ST_ROUTINE_FIRE);

  return fire && st_routine_find_fact(fire, ST_FACT_HITS_ON);
}

static const char *
fire_of(const StSheet *sheet, const StType *type)
{
  if (isnan(type->range.amount))
    return "–";
  if (rolls_to_hit(sheet))
    return st_sheet_keep(sheet, st_dice_dup_text(st_shot_hits_on(sheet->rules, type)));
  return st_sheet_format(sheet, "%s / %s", figure(sheet, type->firepower),
                         figure(sheet, type->armour_firepower));
}

static const char *
melee_of(const StSheet *sheet, const StType *type)
{
  const StField *power = st_element_field(&st_unit_type_element, "melee-power");

  return figure(sheet, st_rules_field_as_read(sheet->rules->tree, power) != power
                           ? st_melee_power_revise(type->melee_power)
                           : type->melee_power);
}

static void
add_own_traits(GString *text, const StSheet *sheet, const StType *type)
{
  ST_EACH(const StDeclaration, trait, sheet->rules->tree, st_trait_element) {
    double value = st_type_trait(type, trait, sheet->map->metres_per_cm);
    const char *name = st_rule_part_name(trait);

    if (value == 0 && trait->value == 0)
      continue;
    st_list_add(text, trait->is_length
                          ? st_sheet_format(sheet, "%s %s", name, st_sheet_on_table(sheet, value))
                          : st_sheet_format(sheet, "%s %g", name, value));
  }
}

static const char *
weapon_notes(const StSheet *sheet, const StType *type)
{
  GString *text =
      g_string_new(type->thrown || rolls_to_hit(sheet) ? _("weapon: an attack of its own")
                                                       : _("weapon: adds to its holder’s FP"));

  add_own_traits(text, sheet, type);
  return st_sheet_keep(sheet, g_string_free(text, FALSE));
}

static const char *
traits_of(const StSheet *sheet, const StType *type)
{
  gboolean artillery = sheet->rules->barrage != NULL;
  const char *traits[] = {
      type->leader ? _("leader") : NULL,
      type->spotter && artillery ? _("spotter") : NULL,
      type->single ? _("one man") : NULL,
      type->vehicle ? _("vehicle") : NULL,
      type->armoured ? _("armoured") : NULL,
      type->carries > 0 ? st_sheet_format(sheet, _("carries %d"), type->carries) : NULL,
      type->tows > 0 ? st_sheet_format(sheet, _("tows %d"), type->tows) : NULL,
      type->off_table ? _("off the table") : NULL,
      type->barrage > 0 && artillery ? st_sheet_format(sheet, _("missions at FP %d"), type->barrage)
                                     : NULL};
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < G_N_ELEMENTS(traits); i++)
    if (traits[i])
      st_list_add(text, traits[i]);
  if (ST_IS(type, st_unit_type_element) && type->figures != ST_UNSET)
    st_list_add(text,
                st_sheet_format(sheet, ngettext("%d figure", "%d figures", (gulong)type->figures),
                                type->figures));
  add_own_traits(text, sheet, type);
  return st_sheet_keep(sheet, g_string_free(text, FALSE));
}

/* `other` may be NULL. */
static gboolean
is_missing_from(const StRuleset *other, const StType *type)
{
  return !other || !st_node_find(other->tree, type->node.element, type->id);
}

/* Those that `listed`, if given, lacks. */
static void
write_types(StFlow *flow, const StSheet *sheet, const StRuleset *listed)
{
  const StColumn columns[] = {{NULL, 0.04},
                              {_("Type"), 0.175},
                              {_("Move (road)"), 0.13},
                              {_("Range"), 0.09},
                              {rolls_to_hit(sheet) ? _("Hits on") : _("FP / armour"), 0.11},
                              {_("Melee"), 0.095},
                              {_("Value"), 0.06},
                              {_("Notes"), 0.3}};

  st_flow_heading_over(flow, _("Units and weapons"), 16 * ROW);

  StTable table = st_table_begin_styled(flow, columns, G_N_ELEMENTS(columns), "lLcccccl");

  ST_EACH(const StType, type, sheet->rules->tree, st_unit_type_element) {
    const char *move = st_sheet_length(sheet, type->move);

    if (!is_missing_from(listed, type))
      continue;
    if (!isnan(type->road_move.amount))
      move = st_sheet_format(sheet, "%s (%s)", move, st_sheet_length(sheet, type->road_move));

    StPoint at = st_rect_centre(st_table_row(
        &table,
        (const char *[]){NULL, st_rules_entry_name(type), move, st_sheet_length(sheet, type->range),
                         fire_of(sheet, type), melee_of(sheet, type), figure(sheet, type->value),
                         traits_of(sheet, type)},
        ROW));

    st_paint_symbol(&flow->pen, type->symbol,
                    (StRect){at.x - 6.6, at.y - 4.4, at.x + 6.6, at.y + 4.4}, ST_INK);
  }
  ST_EACH(const StType, type, sheet->rules->tree, st_weapon_type_element)
    if (is_missing_from(listed, type))
      st_table_row(&table,
                   (const char *[]){NULL, st_rules_entry_name(type), NULL,
                                    st_sheet_length(sheet, type->range), fire_of(sheet, type), NULL,
                                    NULL, weapon_notes(sheet, type)},
                   ROW);
  flow->y += 3;
}

static const char *
cost_of(const StSheet *sheet, double cost)
{
  return cost < 0 ? _("impassable") : st_sheet_format(sheet, "× %g", cost);
}

static const char *
sight_of(const StSheet *sheet, const StTerrain *terrain)
{
  if (terrain->road)
    return _("overrides the ground under it");
  if (!terrain->blocks_sight)
    return NULL;
  if (isnan(terrain->sight_depth.amount))
    return st_sheet_format(sheet, _("blocks sight up to %s"),
                           st_sheet_height(sheet, terrain->height));
  return st_sheet_format(sheet, _("blocks sight up to %s; seen into %s"),
                         st_sheet_height(sheet, terrain->height),
                         st_sheet_distance(sheet, terrain->sight_depth));
}

static void
write_terrains(StFlow *flow, const StSheet *sheet)
{
  const StColumn columns[] = {{NULL, 0.04},
                              {_("Terrain"), 0.19},
                              {_("Cost on foot"), 0.13},
                              {_("For a vehicle"), 0.13},
                              {_("Cover"), 0.08},
                              {_("Notes"), 0.43}};

  st_flow_heading_over(flow, _("Terrain"), 23 * ROW);

  StTable table = st_table_begin_styled(flow, columns, G_N_ELEMENTS(columns), "lLcccl");

  ST_EACH(const StTerrain, terrain, sheet->rules->tree, st_terrain_element) {
    StRect cell = st_table_row(
        &table,
        (const char *[]){
            NULL, st_rules_entry_name(terrain), cost_of(sheet, terrain->cost),
            cost_of(sheet, isnan(terrain->vehicle_cost) ? terrain->cost : terrain->vehicle_cost),
            figure(sheet, terrain->cover), sight_of(sheet, terrain)},
        ROW);

    st_paint_terrain_swatch(&(StPen){flow->pen.cr, 0.4}, terrain, sheet->map,
                            st_rect_grow(cell, -1));
  }
}

/* Once the first column has a fair share, the rest goes in the second. */
static void
balance(StFlow *flow)
{
  if (flow->column == 0 && flow->y - flow->body.y0 > FAIR_SHARE)
    st_flow_new_column(flow);
}

void
st_write_reference(const StSheet *sheet)
{
  StFlow flow = st_sheet_open(sheet, _("Quick reference"), 0);
  g_auto(StReference) reference = st_reference_begin(&flow, sheet);

  flow.compact = TRUE;
  st_write_title(
      &flow, st_sheet_format(sheet, _("Quick reference: %s"), st_ruleset_title(sheet->rules)),
      st_sheet_format(sheet, _("Q is quality, S is suppression and FP is firepower. %s."),
                      st_sheet_scale(sheet)),
      NULL);
  st_flow_set_columns(&flow, 2);
  st_write_sequence_rules(&flow, sheet);
  st_write_fire_rules(&reference);
  st_write_morale_rules(&reference);
  balance(&flow);
  st_write_artillery_rules(&reference);
  st_write_hidden_rules(&reference);
  balance(&flow);
  st_write_close_rules(&reference);
  balance(&flow);
  st_write_own_rules(&reference);
  st_flow_set_columns(&flow, 1);
  write_types(&flow, sheet, NULL);
  write_terrains(&flow, sheet);
  flow.y += 3;
  st_write_marker_rules(&flow, sheet);
  st_write_ground_rules(&flow, sheet);
}

static guint
count_types(const StRuleset *rules)
{
  return st_node_count(rules->tree, &st_unit_type_element) +
         st_node_count(rules->tree, &st_weapon_type_element);
}

void
st_write_house_types(const StSheet *sheet)
{
  const StRuleset *listed = sheet->pack->public_rules;

  if (sheet->rules == listed || count_types(sheet->rules) == count_types(listed))
    return;

  StFlow flow = st_sheet_open(sheet, _("Quick reference"), 0);

  flow.compact = TRUE;
  st_write_title(&flow, _("House types"),
                 _("The quick reference leaves these out, since not every side knows of them."),
                 sheet->side);
  write_types(&flow, sheet, listed);
}
