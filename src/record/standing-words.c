#include "record/standing-words.h"

#include "base/arrays.h"
#include "rules/command-dice.h"
#include "rules/draws.h"
#include "rules/reinforcements.h"
#include "rules/rout.h"

static gboolean
may_know(const StRecorder *recorder, const StSide *side)
{
  return !recorder->viewer || recorder->viewer == side;
}

static void
add_points(GString *text, const StRecorder *recorder)
{
  const StBattle *battle = recorder->battle;
  const StCounter *active = st_battle_find(battle, recorder->due.active);

  if (active && may_know(recorder, active->side))
    st_story_add(text,
                 ngettext("%s has %d AP left.", "%s has %d AP left.",
                          (gulong)st_action_points(battle, active)),
                 st_battle_name(battle, active), st_action_points(battle, active));
  for (ST_ITEMS(const StSideRecord, command, battle->side_records)) {
    gulong points = (gulong)command->points;

    if (command->commanded && !command->uncounted && may_know(recorder, command->side))
      st_story_add(text,
                   command->side == battle->acting
                       ? ngettext("%s: %lu point left.", "%s: %lu points left.", points)
                       : ngettext("%s: %lu point kept.", "%s: %lu points kept.", points),
                   st_node_name(command->side), points);
  }
}

/* Anyone could count these from the table and the draws so far. */
static void
add_cards(GString *text, const StBattle *battle)
{
  g_autoptr(GString) list = g_string_new(NULL);

  if (battle->cards->len == 0)
    return;
  ST_EACH(const StSide, side, battle->scenario, st_side_element) {
    g_autofree char *item =
        g_strdup_printf("%s %d", st_node_name(side), st_cards_left(battle, side));

    st_list_add(list, item);
  }
  if (st_cards_left(battle, NULL) > 0) {
    g_autofree char *item = g_strdup_printf(_("end of turn %d"), st_cards_left(battle, NULL));

    st_list_add(list, item);
  }
  /* Translators: cards or chits, as in "Americans 2, Germans 1, end of turn 1". */
  st_story_add(text, _("Still to draw: %s."), list->str);
}

typedef gboolean (*Test)(const StBattle *battle, const StCounter *counter);

/* `format` takes the names of the due side's counters that pass the test. */
static void
add_names(GString *text, const StRecorder *recorder, Test test, const char *format)
{
  g_autoptr(GString) names = g_string_new(NULL);

  ST_EACH_COUNTER(counter, recorder->battle->position)
    if (counter->side == recorder->due.side && test(recorder->battle, counter))
      st_list_add(names, st_battle_name(recorder->battle, counter));
  if (names->len > 0)
    st_story_add(text, format, names->str);
}

static gboolean
may_use_card(const StBattle *battle, const StCounter *counter)
{
  return (st_counter_shows(counter) ||
          (st_battle_is_awaited(counter) && !st_battle_type(battle, counter)->off_table)) &&
         st_sequence_may_order(battle, counter) && st_sequence_has_action_left(battle, counter);
}

static gboolean
is_ready_to_enter(const StBattle *battle, const StCounter *counter)
{
  return st_battle_is_awaited(counter) && !st_battle_type(battle, counter)->off_table &&
         st_battle_has_arrived(battle, counter) && st_sequence_may_order(battle, counter);
}

static gboolean
is_on_overwatch(const StBattle *battle, const StCounter *counter)
{
  return st_battle_is_steady(counter) && st_battle_counter_record(battle, counter)->overwatch > 0;
}

char *
st_recorder_dup_standing(const StRecorder *recorder)
{
  const StDue *due = &recorder->due;
  GString *text = g_string_new(NULL);

  add_points(text, recorder);
  add_cards(text, recorder->battle);
  if (due->side && may_know(recorder, due->side)) {
    if (due->kind == ST_DUE_ORDERS && recorder->battle->cards->len > 0)
      add_names(text, recorder, may_use_card, _("May act: %s."));
    else if (due->kind == ST_DUE_ORDERS)
      add_names(text, recorder, is_ready_to_enter, _("Ready to enter: %s."));
    add_names(text, recorder, is_on_overwatch, _("On overwatch: %s."));
    if (due->kind == ST_DUE_ORDERS || due->kind == ST_DUE_RALLY)
      add_names(text, recorder, st_must_run, _("Must run, at no cost: %s."));
  }
  return g_string_free(text, text->len == 0);
}
