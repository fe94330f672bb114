#include "support/desk.h"

#include "record/take-back.h"
#include "referee/referee.h"

void
desk_clear(Desk *desk)
{
  g_clear_pointer(&desk->opponents, st_opponents_free);
  st_recorder_free(desk->recorder);
  st_document_free(desk->game);
}

static void
let_computer_choose(Desk *desk)
{
  if (!desk->opponents)
    desk->opponents = st_opponents_new(desk->game, (StTempers){0}, 1);

  g_autoptr(StStep) order = st_opponents_choose(desk->opponents, &desk->recorder->due);

  st_recorder_take_computers_order(desk->recorder, order);
}

const StStep *
desk_store(Desk *desk)
{
  const StStep *first = NULL;

  for (StWait wait; (wait = st_recorder_waits_for(desk->recorder)) == ST_WAIT_STORING ||
                    wait == ST_WAIT_COMPUTER;) {
    StStep *step = st_recorder_take_step(desk->recorder, NOON);

    if (!step) {
      let_computer_choose(desk);
      continue;
    }
    first = first ? first : step;
    if (desk->recorder->amends) {
      StNode *old = desk->game->game->node.last;

      st_node_append(desk->game->game, step);
      st_node_detach(old);
      st_recorder_restart(desk->recorder);
      st_node_free(old);
    } else {
      st_node_append(desk->game->game, step);
      st_recorder_follow(desk->recorder, step);
    }
  }
  return first;
}

Desk
desk_at(StDocument *game, guint64 seed)
{
  Desk desk = {.game = game, .recorder = st_recorder_new(game, seed)};

  desk_store(&desk);
  return desk;
}

Desk
desk_new(const Setup *setup, const char *attributes)
{
  Setup own = *setup;

  own.game_attributes = attributes;

  g_autofree char *xml =
      setup_dup_game(&own, "<turn number='1' side='us'/><command side='us' dice='6' points='6'/>");

  return desk_at(fixture_parse(xml), 1);
}

const StStep *
desk_click(Desk *desk, const char *counter, double x, double y)
{
  st_recorder_point(desk->recorder, (StPointing){{x, y}, g_intern_string(counter), 5});
  return desk_store(desk);
}

const StStep *
desk_drag(Desk *desk, const char *counter, const char *onto, double x, double y)
{
  st_recorder_grab(desk->recorder, (StPointing){.counter = g_intern_string(counter)});
  st_recorder_let_go(desk->recorder, (StPointing){{x, y}, g_intern_string(onto), 5});
  return desk_store(desk);
}

const StStep *
desk_type(Desk *desk, const char *faces)
{
  for (; *faces; faces++)
    g_assert_true(st_dice_prompt_answer(desk->recorder->prompt, *faces - '0'));
  return desk_store(desk);
}

void
desk_assert_findings(const Desk *desk, guint n_breaches, guint n_rulings)
{
  g_autoptr(StFindings) findings =
      st_referee_audit(desk->game, desk->game->rules, st_game_tolerance(desk->game));
  guint rulings = 0;

  for (guint i = 0; i < findings->len; i++) {
    rulings += g_array_index(findings, StFinding, i).ruling;
    g_test_message("%s", g_array_index(findings, StFinding, i).message);
  }
  g_assert_cmpuint(rulings, ==, n_rulings);
  g_assert_cmpuint(findings->len - rulings, ==, n_breaches);
}

void
desk_take_back(Desk *desk)
{
  const StSide *viewer = desk->recorder->viewer;

  st_game_take_back(desk->game, st_recorder_find_take_back(desk->recorder),
                    viewer ? viewer->id : NULL);
  g_clear_pointer(&desk->opponents, st_opponents_free);
  st_recorder_restart(desk->recorder);
  desk_store(desk);
}

const StStep *
desk_give(Desk *desk, const char *order)
{
  st_recorder_give(desk->recorder, table_parse_order(order));
  g_assert_cmpstr(desk->recorder->refusal, ==, NULL);
  return desk_store(desk);
}

double
chance_of(const StForecast *forecast, const char *outcome)
{
  for (guint i = 0; i < forecast->n_outcomes; i++)
    if (g_str_equal(forecast->outcomes[i].outcome, outcome))
      return forecast->outcomes[i].chance;
  return 0;
}
