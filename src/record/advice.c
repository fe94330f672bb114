#include "record/advice.h"

#include "base/text.h"
#include "player/reasons.h"
#include "record/order-titles.h"

#include <glib/gi18n.h>

static void
tell_runner_up(GString *text, const StBattle *battle, const StCounsel *counsel)
{
  g_autofree char *best = counsel->order ? st_order_dup_title(battle, counsel->order) : NULL;
  g_autofree char *next =
      counsel->runner_up ? st_order_dup_title(battle, counsel->runner_up) : NULL;

  if (!next)
    st_story_add(text, "%s", _("The next best was to do no more."));
  else if (g_strcmp0(next, best) == 0)
    st_story_add(text, "%s", _("The next best was much the same."));
  else
    st_story_add(text, _("The next best was “%s”."), next);
}

static char *
dup_trials(const StBattle *battle, const StCounsel *counsel)
{
  GString *text = g_string_new(NULL);

  if (counsel->others > 0) {
    st_story_add(text,
                 ngettext("It came first of %u choices in %u trial.",
                          "It came first of %u choices in %u trials.", counsel->trials),
                 counsel->others + 1, counsel->trials);
    tell_runner_up(text, battle, counsel);
  }
  if (counsel->games > 0)
    st_story_add(text,
                 ngettext("Played on to the end with the enemy’s secrets guessed, your side won %u "
                          "of %u game.",
                          "Played on to the end with the enemy’s secrets guessed, your side won %u "
                          "of %u games.",
                          counsel->games),
                 counsel->wins, counsel->games);
  if (text->len == 0)
    st_story_add(text, "%s", _("This is by rule of thumb, with no trials."));
  return g_string_free(text, FALSE);
}

StAdvice *
st_advice_new(StSeat *seat, const StDue *due)
{
  g_auto(StCounsel) counsel = st_seat_advise(seat, due);
  const StSituation *situation = st_seat_situation(seat);
  StAdvice *advice = g_new(StAdvice, 1);

  advice->reasons = st_order_dup_reasons(situation, due->kind, counsel.order);
  advice->trials = dup_trials(situation->battle, &counsel);
  advice->true_target = counsel.order ? st_seat_resolve(seat, counsel.order->target) : NULL;
  advice->order = g_steal_pointer(&counsel.order);
  return advice;
}

void
st_advice_free(StAdvice *advice)
{
  st_node_free(advice->order);
  g_free(advice->reasons);
  g_free(advice->trials);
  g_free(advice);
}

StStep *
st_advice_dup_order(const StAdvice *advice, gboolean for_umpire)
{
  StStep *order = advice->order ? st_node_copy(advice->order) : NULL;

  if (order && for_umpire)
    order->target = advice->true_target;
  return order;
}
