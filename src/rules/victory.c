#include "rules/victory.h"

#include "rules/action.h"

static const StSide *
holder_within(const StBattle *battle, const StObjective *objective, double slack)
{
  const StSide *holder = NULL;

  ST_EACH_COUNTER(unit, battle->position) {
    if (!st_battle_is_steady(unit) ||
        st_distance(unit->at, st_point_round(objective->at)) >= objective->radius + slack + 0.005)
      continue;
    if (holder && holder != unit->side)
      return NULL;
    holder = unit->side;
  }
  return holder;
}

const StSide *
st_objective_holder(const StBattle *battle, const StObjective *objective)
{
  return holder_within(battle, objective, 0);
}

static gboolean
fights_on(const StBattle *battle, const StCounter *counter)
{
  return counter->kind == ST_COUNTER_UNIT &&
         (st_counter_in_play(counter) ||
          (st_battle_is_awaited(counter) && !st_battle_type(battle, counter)->off_table));
}

gboolean
st_battle_is_decided(const StBattle *battle)
{
  const StSide *seen = NULL;

  ST_EACH_COUNTER(counter, battle->position) {
    if (!fights_on(battle, counter))
      continue;
    if (seen && seen != counter->side)
      return FALSE;
    seen = counter->side;
  }
  return TRUE;
}

/* The last side on the table has the field, and so every objective. */
static const StSide *
sole_survivor(const StBattle *battle)
{
  ST_EACH_COUNTER(counter, battle->position)
    if (fights_on(battle, counter))
      return st_battle_is_decided(battle) ? counter->side : NULL;
  return NULL;
}

static void
add_score(StCase *c, const StSide *side)
{
  const StBattle *battle = c->battle;
  StVictoryRules scoring = st_scenario_scoring(battle->scenario, battle->rules->victory);
  const StSide *survivor = sole_survivor(battle);
  StScore *score = st_node_add(c->step, &st_score_element);
  double points = 0;

  score->side = side->id;
  ST_EACH(const StObjective, objective, battle->scenario, st_objective_element) {
    if ((survivor ? survivor : holder_within(battle, objective, c->slack)) == side) {
      points += (double)scoring.per_objective_value * objective->value;
      st_ids_append(&score->objectives, objective->id);
    }
  }
  ST_EACH_COUNTER(unit, battle->position)
    if (unit->side != side && unit->status == ST_ELIMINATED)
      points += (double)scoring.per_loss_value * st_battle_type(battle, unit)->value;
  score->points = (int)MIN(points, st_count_type.max);
}

static gboolean
end_is_sound(const StCase *c, GError **error)
{
  return TRUE; /* Players may stop when they like. */
}

static void
work_out_end(StCase *c)
{
  int best = -1, second = 0;

  ST_EACH(const StSide, side, c->battle->scenario, st_side_element)
    add_score(c, side);
  ST_EACH(const StScore, score, c->step, st_score_element) {
    second = MAX(second, MIN(best, score->points));
    if (score->points > best) {
      best = score->points;
      c->step->side = score->side;
    }
  }
  if (best - second < st_scenario_scoring(c->battle->scenario, c->battle->rules->victory).margin)
    c->step->side = NULL;
}

static void
tell_end(const StStory *story)
{
  if (story->step->side)
    st_story_add(story->text, _("The game is over. Victory for %s."), story->side_name);
  else
    st_story_add(story->text, "%s",
                 st_node_child(story->step, &st_score_element) ? _("The game ends in a draw.")
                                                               : _("The game is over."));
}

static const StAction end_action = {
    .rule = ST_RULE_VICTORY,
    .timing = ST_AT_ANY_TIME,
    .is_sound = end_is_sound,
    .work_out = work_out_end,
};

const StStepKind st_end_step = {
    ST_STEP_ELEMENT("end"),
    .element.doc = "The game is over.",
    .element.fields = ST_FIELDS(ST_RESULT(side, "winner", st_id_type, ST_OPTIONAL, ST_PUBLIC,
                                          "The winner. Absent in a draw.", .refers = ST_TO_SIDE),
                                ST_TIME_FIELD(ST_PUBLIC)),
    .element.children = ST_ELEMENTS(&st_score_element, ST_ATTACHMENTS),
    .traits = ST_TRAIT_ENDS_GAME,
    .category = ST_CATEGORY_TURNS,
    .title = N_("End of the game"),
    .tell = tell_end,
    .action = &end_action,
};
