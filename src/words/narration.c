#include "words/narration.h"

#include "base/text.h"
#include "model/grid.h"
#include "words/counter-words.h"
#include "words/take-back-words.h"

#include <glib/gi18n.h>

char *
st_dice_dup_text(StInts dice)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < dice.n; i++)
    g_string_append_printf(text, "%s%d", i > 0 ? ", " : "", dice.items[i]);
  return g_string_free(text, FALSE);
}

static char *
dup_square(const StPosition *position, StPoint at)
{
  return st_grid_dup_square(st_scenario_map(position->scenario), at);
}

typedef struct {
  GString *text;
  const StStep *step;
  const StPosition *before, *after;
  const StRuleset *rules;
  const StCounter *actor, *target; /* as the step found them, or else as it showed them */
  const char *side, *actor_name, *target_name, *helper_name, *dice;
} Story;

static const StCounter *
find(const Story *story, StId id)
{
  const StCounter *counter = st_position_find(story->before, id);

  return counter ? counter : st_position_find(story->after, id);
}

static gboolean
is_called_alike(const StCounter *a, const StCounter *b)
{
  if (a->kind != b->kind)
    return FALSE;
  return a->kind == ST_COUNTER_UNIT
             ? g_str_equal(st_node_name(a->piece), st_node_name(b->piece))
             : a->kind == ST_COUNTER_HIP && a->piece->number == b->piece->number;
}

/* With its side, if another side has a counter of that name. */
static char *
dup_name(const Story *story, const StCounter *counter)
{
  g_autofree char *name = st_counter_dup_name(story->before, counter);

  ST_EACH_COUNTER(other, story->after)
    if (counter && other->side != counter->side && is_called_alike(counter, other))
      return g_strdup_printf("%s (%s)", name, st_node_name(counter->side));
  return g_steal_pointer(&name);
}

static void
tell_turn(Story *story)
{
  if (story->step->side)
    st_story_add(story->text, _("Turn %d begins for %s."), story->step->number, story->side);
  else
    st_story_add(story->text, _("Turn %d begins."), story->step->number);
}

static void
tell_command(Story *story)
{
  const StStep *step = story->step;
  const StGroup *formation = st_node_find(st_scenario_side(story->after->scenario, step->side),
                                          &st_formation_element, step->helper);

  if (step->number == ST_UNSET)
    st_story_add(story->text, _("Command dice for %s: %s."),
                 formation ? st_node_name(formation) : story->side, story->dice);
  else if (step->dice.n > 0)
    st_story_add(story->text,
                 ngettext("%s: a roll of %s gives %d command point.",
                          "%s: a roll of %s gives %d command points.", (gulong)step->number),
                 story->side, story->dice, step->number);
  else
    st_story_add(story->text,
                 ngettext("%s: %d command point.", "%s: %d command points.", (gulong)step->number),
                 story->side, step->number);
}

static void
tell_move(Story *story)
{
  const StStep *step = story->step;
  g_autofree char *square = dup_square(story->after, step->path.points[step->path.n - 1]);

  if (story->actor && st_point_is_set(story->actor->at))
    /* Translators: a counter, a distance and a grid square, such as I8. */
    st_story_add(story->text, _("%s moves %.0f m to %s."), story->actor_name,
                 st_path_length_from(story->actor->at, step->path), square);
  else
    st_story_add(story->text, _("%s moves to %s."), story->actor_name, square);
}

static void
tell_fire(Story *story)
{
  const StStep *step = story->step;
  const StType *weapon = st_ruleset_weapon_type(story->rules, step->weapon);
  double range =
      story->actor && story->target ? st_distance(story->actor->at, story->target->at) : NAN;

  if (isnan(range))
    st_story_add(story->text, _("%s fires at %s."), story->actor_name, story->target_name);
  else if (step->reaction == TRUE)
    st_story_add(story->text, _("%s reacts and fires at %s from %.0f m."), story->actor_name,
                 story->target_name, range);
  else
    st_story_add(story->text, _("%s fires at %s from %.0f m."), story->actor_name,
                 story->target_name, range);
  if (weapon)
    st_story_add(story->text, _("Weapon: %s."), st_rules_entry_name(weapon));
  if (step->helper)
    st_story_add(story->text, _("%s directs the fire."), story->helper_name);
}

static void
tell_miss(Story *story, double error, double bearing)
{
  const char *sentences[] = {
      _("It falls %.0f m off, to the north."), _("It falls %.0f m off, to the north-east."),
      _("It falls %.0f m off, to the east."),  _("It falls %.0f m off, to the south-east."),
      _("It falls %.0f m off, to the south."), _("It falls %.0f m off, to the south-west."),
      _("It falls %.0f m off, to the west."),  _("It falls %.0f m off, to the north-west."),
  };

  st_story_add(story->text, sentences[lround(bearing / 45) % 8], error);
}

static void
tell_artillery(Story *story)
{
  const StStep *step = story->step;
  gboolean ranging = step->mission == ST_MISSION_RANGING;
  g_autofree char *square = dup_square(story->after, step->at);
  double error = st_distance(step->at, step->impact);

  if (story->actor)
    st_story_add(story->text,
                 /* Translators: a gun and a grid square, such as I8. */
                 ranging ? _("%s fires a ranging round at %s.") : _("%s fires for effect at %s."),
                 story->actor_name, square);
  else
    st_story_add(story->text,
                 ranging ? _("Enemy guns fire a ranging round at %s.")
                         : _("Enemy guns fire for effect at %s."),
                 square);
  if (step->helper)
    st_story_add(story->text, _("%s spots for it."), story->helper_name);
  if (error < 0.5)
    st_story_add(story->text, "%s", _("It falls on target."));
  else
    tell_miss(story, error, st_bearing(step->at, step->impact));
}

static void
tell_end(Story *story)
{
  if (story->step->side)
    st_story_add(story->text, _("The game is over. Victory for %s."), story->side);
  else
    st_story_add(story->text, "%s",
                 st_node_child(story->step, &st_score_element) ? _("The game ends in a draw.")
                                                               : _("The game is over."));
  ST_EACH(const StScore, score, story->step, st_score_element) {
    const StSide *side = st_scenario_side(story->after->scenario, score->side);

    st_story_add(story->text, ngettext("%s: %d point.", "%s: %d points.", (gulong)score->points),
                 side ? st_node_name(side) : score->side, score->points);
  }
}

static void
tell_tie_break(Story *story)
{
  g_autoptr(GString) names = g_string_new(NULL);

  for (guint i = 0; i < story->step->tied.n; i++) {
    const StSide *side = st_scenario_side(story->after->scenario, story->step->tied.items[i]);
    g_autofree char *name = dup_name(story, find(story, story->step->tied.items[i]));

    st_list_add(names, side ? st_node_name(side) : name);
  }
  st_story_add(story->text, _("These roll for their order: %s."), names->str);
}

static void
tell_action(Story *story)
{
  const StStep *step = story->step;
  GString *text = story->text;
  g_autofree char *square =
      st_step_kind(step) == ST_STEP_ENTER ? dup_square(story->after, step->at) : NULL;

  switch (st_step_kind(step)) {
  case ST_STEP_TURN:
    tell_turn(story);
    break;
  case ST_STEP_INITIATIVE:
    st_story_add(text, _("The initiative goes to %s."), story->side);
    break;
  case ST_STEP_COMMAND:
    tell_command(story);
    break;
  case ST_STEP_LEADER_ROLL:
    st_story_add(text,
                 step->number == FALSE ? _("%s: the leader roll fails, and play passes.")
                                       : _("%s: the leader roll allows another action."),
                 story->side);
    break;
  case ST_STEP_PASS:
    /* Translators: a side lets the other one play. */
    st_story_add(text, _("%s: pass."), story->side);
    break;
  case ST_STEP_ASSIGN:
    st_story_add(text, _("%s gets a command die of %d."), story->actor_name, step->number);
    break;
  case ST_STEP_PHASE:
    st_story_add(text, _("Combat phase %d begins."), step->number);
    break;
  case ST_STEP_TIE_BREAK:
    tell_tie_break(story);
    break;
  case ST_STEP_ACTIVATE:
    st_story_add(text, _("%s is active."), story->actor_name);
    break;
  case ST_STEP_ENTER:
    /* Translators: a reinforcement and a grid square. */
    st_story_add(text, _("%s enters at %s."), story->actor_name, square);
    break;
  case ST_STEP_MOVE:
    tell_move(story);
    break;
  case ST_STEP_SPOT:
    /* Translators: a unit tries to spot what is under a flag. */
    st_story_add(text, _("%s looks at %s."), story->actor_name, story->target_name);
    break;
  case ST_STEP_FIRE:
    tell_fire(story);
    break;
  case ST_STEP_ARTILLERY:
    tell_artillery(story);
    break;
  case ST_STEP_MELEE:
    st_story_add(text, _("%s attacks %s in melee."), story->actor_name, story->target_name);
    break;
  case ST_STEP_RALLY:
    if (step->helper)
      /* Translators: a unit and its leader. */
      st_story_add(text, _("%s rallies under %s."), story->actor_name, story->helper_name);
    else
      st_story_add(text, _("%s rallies."), story->actor_name);
    break;
  case ST_STEP_SNIPER:
    st_story_add(text, _("A sniper shoots at %s."), story->target_name);
    break;
  default:
    tell_end(story);
  }
}

static void
tell_reveal(Story *story, const StReveal *reveal)
{
  const StCounter *counter = find(story, reveal->counter);
  g_autofree char *name = dup_name(story, counter);
  g_autoptr(GString) shown = g_string_new(NULL);

  if (!counter)
    return;
  if (reveal->extent == ST_EXTENT_TYPE) {
    g_autofree char *types = st_counter_dup_type_names(
        story->after, st_position_find(story->after, reveal->counter), story->rules);

    st_story_add(story->text, _("It gives away its type: %s."),
                 *types ? types : C_("no type", "none"));
    return;
  }
  ST_EACH(const StUnit, unit, reveal, st_unit_element)
    st_list_add(shown, st_node_name(unit));
  for (const StCounter *unit = NULL; (unit = st_position_next_under(story->before, counter, unit));)
    if (!reveal->unit || reveal->unit == st_counter_id(unit))
      st_list_add(shown, st_node_name(unit->piece));
  if (shown->len > 0)
    /* Translators: a HIP counter and the unit that was under it. */
    st_story_add(story->text, _("%s reveals %s."), name, shown->str);
  else
    st_story_add(story->text, _("%s hid nothing and leaves the table."), name);
}

static void
tell_condition(Story *story, const StCondition *condition)
{
  const StCounter *unit = st_position_find(story->after, condition->unit);
  const StCounter *was = st_position_find(story->before, condition->unit);
  g_autofree char *name = dup_name(story, unit);

  if (!unit)
    return;
  if (unit->status == ST_ELIMINATED)
    st_story_add(story->text, _("%s is eliminated."), name);
  else if (unit->status == ST_ROUTED)
    st_story_add(story->text, _("%s is routed, with suppression %d."), name, unit->suppression);
  else if (unit->status == ST_PINNED)
    st_story_add(story->text, _("%s is pinned, with suppression %d."), name, unit->suppression);
  else if (unit->suppression == 0 && was && (was->status != ST_FRESH || was->suppression > 0))
    st_story_add(story->text, _("%s is fresh again."), name);
  else
    st_story_add(story->text, _("%s has suppression %d."), name, unit->suppression);
  if (condition->figures != ST_UNSET && unit->status != ST_ELIMINATED)
    st_story_add(
        story->text,
        ngettext("It has %d figure left.", "It has %d figures left.", (gulong)unit->figures),
        unit->figures);
}

static void
tell_effects(Story *story)
{
  const StStep *step = story->step;
  StStepKind kind = st_step_kind(step);

  if (step->dice.n > 0 && kind != ST_STEP_COMMAND)
    st_story_add(story->text, ngettext("Die: %s.", "Dice: %s.", step->dice.n), story->dice);
  ST_EACH(const StReveal, reveal, step, st_reveal_element)
    tell_reveal(story, reveal);
  ST_EACH(const StCondition, condition, step, st_condition_element)
    tell_condition(story, condition);
  if (st_step_has_effect(step))
    return;
  if (kind == ST_STEP_SPOT)
    st_story_add(story->text, "%s", _("Nothing is seen."));
  else if (kind == ST_STEP_FIRE || kind == ST_STEP_SNIPER || kind == ST_STEP_RALLY)
    st_story_add(story->text, "%s", _("It has no effect."));
}

char *
st_step_dup_story(const StStep *step, const StPosition *before, const StPosition *after,
                  const StRuleset *rules)
{
  if (!step) {
    GString *text = g_string_new(_("The forces are set up."));

    st_story_add_take_backs(text, NULL, after);
    return g_string_free(text, FALSE);
  }

  const StSide *side = st_position_side_of(before, step);
  Story story = {
      .text = g_string_new(NULL), .step = step, .before = before, .after = after, .rules = rules};

  story.actor = find(&story, step->actor);
  story.target = find(&story, step->target);

  g_autofree char *actor = dup_name(&story, story.actor);
  g_autofree char *target = dup_name(&story, story.target);
  g_autofree char *helper = dup_name(&story, find(&story, step->helper));
  g_autofree char *dice = st_dice_dup_text(step->dice);

  story.side = side ? st_node_name(side) : "?";
  story.actor_name = actor;
  story.target_name = target;
  story.helper_name = helper;
  story.dice = dice;
  tell_action(&story);
  tell_effects(&story);
  st_story_add_take_backs(story.text, step, after);
  return g_string_free(story.text, FALSE);
}
