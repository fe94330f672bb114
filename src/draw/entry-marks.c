#include "draw/entry-marks.h"

#include "base/arrays.h"
#include "draw/annotation-marks.h"
#include "draw/counter-face.h"
#include "model/setup.h"

#include <glib/gi18n.h>

enum {
  MOST_ENTRIES = 50
};

/* Of those that share an entry, the first to arrive. */
static GPtrArray *
dup_entering(const StPosition *position)
{
  GPtrArray *units = g_ptr_array_new();

  ST_EACH_COUNTER(counter, position) {
    const StUnit *unit = st_counter_unit(counter);
    guint i = 0;

    if (counter->kind != ST_COUNTER_UNIT || (unit->enters.n == 0 && !unit->entry_zone) ||
        st_point_is_set(counter->at) || counter->gone || st_support(unit) == ST_SUPPORT_DECLINED)
      continue;
    for (; i < units->len; i++) {
      const StUnit *other = units->pdata[i];

      if (other->entry_zone == unit->entry_zone &&
          st_value_compare(&st_path_type, &other->enters, &unit->enters) == 0)
        break;
    }
    if (i == units->len && i < MOST_ENTRIES)
      g_ptr_array_add(units, (gpointer)unit);
    else if (i < units->len && unit->arrives < ((const StUnit *)units->pdata[i])->arrives)
      units->pdata[i] = (gpointer)unit;
  }
  return units;
}

static StPath
path_of(const StUnit *unit)
{
  const StZone *zone = st_side_zone(st_node_enclosing(unit, &st_side_element), unit->entry_zone);

  return zone ? zone->shape.points : unit->enters;
}

static StAnnotation
arrow_of(const StUnit *unit)
{
  /* Through its parent it finds the edge of the table. */
  return (StAnnotation){
      .shape.node = {.element = &st_entry_mark_element, .parent = unit->piece.node.parent},
      .at = st_rect_centre(st_path_bounds(path_of(unit)))};
}

void
st_paint_entries(const StPen *pen, const StPosition *position)
{
  g_autoptr(GPtrArray) units = dup_entering(position);

  for (ST_POINTERS(const StUnit, unit, units)) {
    StColour colour = st_side_line_colour(st_node_enclosing(unit, &st_side_element));
    StAnnotation arrow = arrow_of(unit);

    if (path_of(unit).n > 1) {
      st_pen_path(pen, path_of(unit), unit->entry_zone != NULL);
      st_pen_stroke_cased(pen, colour, unit->entry_zone ? 1.5 : 7, unit->entry_zone ? 3 : 0);
    }
    if (unit->enters.n > 0)
      st_paint_annotation(pen, &arrow, colour, st_map_bounds(st_scenario_map(position->scenario)));
  }
}

void
st_paint_entry_names(const StPen *pen, const StPosition *position, StLabelSpace *space)
{
  g_autoptr(GPtrArray) units = dup_entering(position);

  for (ST_POINTERS(const StUnit, unit, units)) {
    StAnnotation arrow = arrow_of(unit);
    const StFont font = {10, st_side_line_colour(st_node_enclosing(unit, &st_side_element)),
                         .bold = TRUE, .halo = TRUE};
    g_autofree char *text =
        unit->arrival_roll == ST_UNSET
            ? g_strdup_printf(_("Turn %d"), unit->arrives)
            : g_strdup_printf(_("From turn %d, on %d+"), unit->arrives, unit->arrival_roll);

    if (path_of(unit).n > 0 && unit->arrives != ST_UNSET)
      st_pen_label(pen, space,
                   unit->entry_zone ? st_rect_spanning(arrow.at, arrow.at)
                                    : st_annotation_box(&arrow, pen->point),
                   text, &font);
  }
}
