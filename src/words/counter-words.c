#include "words/counter-words.h"

#include "base/text.h"
#include "model/grid.h"
#include "model/unit-type.h"
#include "model/value-text.h"
#include "words/effect-words.h"
#include "words/rule-words.h"
#include "words/setup-words.h"

#include <glib/gi18n.h>

const char *
st_status_name(StStatus status)
{
  const char *names[] = {C_("status", "fresh"), C_("status", "pinned"), C_("status", "routed"),
                         C_("status", "eliminated"), C_("status", "exited")};

  return names[status];
}

char *
st_status_dup_text(StStatus status, int suppression)
{
  /* Translators: a status and a number of suppression points, as in “pinned 6”. */
  return g_strdup_printf(C_("status", "%s %d"), st_status_name(status), suppression);
}

char *
st_counter_dup_name(const StPosition *position, const StCounter *counter)
{
  if (!counter)
    return g_strdup(_("An unseen unit"));
  if (counter->kind == ST_COUNTER_UNIT)
    return g_strdup(st_node_name(counter->piece));
  if (counter->kind == ST_COUNTER_HIP ||
      (counter->kind == ST_COUNTER_FAKE && !st_point_is_set(counter->at)))
    return st_piece_dup_setup_name(counter->piece);
  if (!st_point_is_set(counter->at))
    return g_strdup(C_("a counter that has no place", "Flag"));

  g_autofree char *square = st_grid_dup_square(st_scenario_map(position->scenario), counter->at);

  /* Translators: a counter's name. %s is a grid square, such as I8. */
  return g_strdup_printf(counter->kind == ST_COUNTER_FAKE ? _("Fake %s") : _("Flag %s"), square);
}

const char *
st_weapon_name(const StWeapon *weapon, const StRuleset *rules)
{
  const StType *type = st_ruleset_weapon_type(rules, weapon->type);

  if (weapon->name && *weapon->name)
    return weapon->name;
  return type ? st_rules_entry_name(type) : weapon->type;
}

char *
st_unit_dup_own_figures(const StUnit *unit, const StRuleset *rules)
{
  const StNode *stats = st_node_child(unit, &st_stats_element);
  GString *text = g_string_new(NULL);

  for (const StField *field = st_stats_element.fields; stats && field->name; field++) {
    const StField *read = st_stats_field_as_read(rules, field);
    gconstpointer slot = st_node_slot(stats, field);

    if (!st_node_states(stats, field))
      continue;
    if (field->type->storage == ST_STORE_TEXT) {
      st_list_add(text, *(char *const *)slot);
      continue;
    }
    st_list_add(text, st_figure_words(&st_unit_type_element, read).label);
    g_string_append_c(text, ' ');
    if (read == &st_revised_melee_power)
      g_string_append_printf(text, "%d", st_melee_power_revise(*(const int *)slot));
    else if (field->type->storage == ST_STORE_CHOICE)
      g_string_append(text, st_choice_name(field->type, *(const int *)slot));
    else if (field->type->storage == ST_STORE_LENGTH)
      g_string_append_printf(text, "%g %s", ((const StLength *)slot)->amount,
                             st_length_symbol(((const StLength *)slot)->unit));
    else
      st_value_append(field->type, slot, text);
  }
  return g_string_free(text, text->len == 0);
}

char *
st_cost_dup_text(gint64 points)
{
  return points == ST_UNSET
             ? NULL
             : g_strdup_printf(ngettext("%lu point", "%lu points", (gulong)points), (gulong)points);
}

char *
st_facing_dup_text(int degrees)
{
  const char *points[] = {_("North"), _("North-east"), _("East"), _("South-east"),
                          _("South"), _("South-west"), _("West"), _("North-west")};

  return degrees % 45 == 0 ? g_strdup(points[degrees / 45 % 8]) : g_strdup_printf("%d°", degrees);
}

char *
st_unit_dup_description(const StUnit *unit, const StRuleset *rules)
{
  GString *text = g_string_new(st_ruleset_type_name(rules, unit->type));
  g_autofree char *quality = g_strdup_printf(_("quality %d"), unit->quality);
  g_autofree char *rating = g_strdup_printf(_("rating %d"), unit->rating);

  if (st_unit_shows_quality(unit, rules))
    st_list_add(text, quality);
  if (unit->rating > 0)
    st_list_add(text, rating);
  if (unit->armament && *unit->armament)
    st_list_add(text, unit->armament);
  ST_EACH(const StWeapon, weapon, unit, st_weapon_element)
    st_list_add(text, st_weapon_name(weapon, rules));
  return g_string_free(text, FALSE);
}

char *
st_counter_dup_type_names(const StPosition *position, const StCounter *counter,
                          const StRuleset *rules)
{
  StIds types = st_position_dup_types(position, counter);
  GString *names = g_string_new(NULL);

  for (guint i = 0; i < types.n; i++)
    st_list_add(names, st_ruleset_type_name(rules, types.items[i]));
  g_free(types.items);
  return g_string_free(names, FALSE);
}

static void
append_tracks(GString *text, const char *separator, const StPosition *position,
              const StCounter *unit)
{
  g_autofree char *tracks = st_tracks_dup_text(st_position_tracks(position, unit));

  if (tracks)
    g_string_append(g_string_append(text, separator), tracks);
}

static void
add_line(GString *text, const char *format, const char *value)
{
  g_string_append_printf(g_string_append_c(text, '\n'), format, value);
}

static void
add_stance(GString *text, const StPosition *position, const StCounter *counter,
           const StRuleset *rules)
{
  const StType *type =
      counter->kind == ST_COUNTER_UNIT ? st_unit_type(rules, st_counter_unit(counter)) : NULL;
  const StCounter *carrier = st_position_carrier(position, counter);
  g_autoptr(GString) names = g_string_new(NULL);

  if (carrier) {
    add_line(text, _("Aboard %s"), st_node_name(carrier->piece));
  } else if (type && st_type_has_facing(type) && counter->facing != ST_UNSET) {
    g_autofree char *facing = st_facing_dup_text(counter->facing);

    add_line(text, _("Facing: %s"), facing);
  }
  for (const StCounter *unit = NULL; (unit = st_position_next_aboard(position, counter, unit));)
    st_list_add(names, st_node_name(unit->piece));
  if (names->len > 0)
    add_line(text, _("Aboard: %s"), names->str);
  if (counter->storey > 1)
    g_string_append_printf(g_string_append_c(text, '\n'), _("On storey %d"), counter->storey);
}

char *
st_counter_dup_summary(const StPosition *position, const StCounter *counter, const StRuleset *rules)
{
  g_autofree char *name = st_counter_dup_name(position, counter);
  GString *text = g_string_new(NULL);

  g_string_printf(text, "%s (%s)", name, st_node_name(counter->side));
  if (counter->kind == ST_COUNTER_UNIT) {
    g_autofree char *description = st_unit_dup_description(st_counter_unit(counter), rules);
    g_autofree char *own = st_unit_dup_own_figures(st_counter_unit(counter), rules);

    g_string_append_printf(text, "\n%s", description);
    if (own)
      g_string_append_printf(text, "\n%s", own);
    if (st_counter_unit(counter)->note)
      g_string_append_printf(text, "\n%s", st_counter_unit(counter)->note);
    if (counter->status == ST_EXITED ||
        (counter->status != ST_FRESH && st_ruleset_is_free(rules) && counter->suppression == 0))
      g_string_append_printf(text, "\n%s", st_status_name(counter->status));
    else if (counter->status != ST_FRESH || counter->suppression > 0)
      g_string_append_printf(g_string_append_c(text, '\n'), _("Suppression %d, %s"),
                             counter->suppression, st_status_name(counter->status));
    if (counter->figures != ST_UNSET)
      g_string_append_printf(g_string_append_c(text, '\n'),
                             ngettext("%d figure", "%d figures", (gulong)counter->figures),
                             counter->figures);
    append_tracks(text, "\n", position, counter);
  }
  add_stance(text, position, counter, rules);
  for (const StCounter *unit = NULL; (unit = st_position_next_under(position, counter, unit));) {
    g_autofree char *description = st_unit_dup_description(st_counter_unit(unit), rules);

    g_string_append_printf(g_string_append_c(text, '\n'), _("%s: %s"), st_node_name(unit->piece),
                           description);
    append_tracks(text, ", ", position, unit);
  }
  if (counter->typed) {
    g_autofree char *types = st_counter_dup_type_names(position, counter, rules);

    g_string_append_printf(g_string_append_c(text, '\n'), _("Given away: %s"), types);
  }
  return g_string_free(text, FALSE);
}

gboolean
st_unit_shows_quality(const StUnit *unit, const StRuleset *rules)
{
  return !st_ruleset_is_free(rules) ||
         unit->quality != st_element_field(&st_unit_element, "quality")->fallback;
}
