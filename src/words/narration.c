#include "words/narration.h"

#include "model/grid.h"
#include "model/setup.h"
#include "words/counter-words.h"
#include "words/effect-words.h"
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

char *
st_step_dup_dice_text(const StStep *step)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < step->dice.n; i++) {
    int faces = st_step_die_faces(step, i);

    g_string_append_printf(text, "%s%d", i > 0 ? ", " : "", step->dice.items[i]);
    if (step->faces.n > 0 && (i + 1 == step->dice.n || st_step_die_faces(step, i + 1) != faces))
      /* Translators: the size of the dice that stand before it, as in “7, 2 (D10)”. */
      g_string_append_printf(g_string_append_c(text, ' '), _("(D%d)"), faces);
  }
  return g_string_free(text, FALSE);
}

char *
st_story_dup_square(const StStory *story, StPoint at)
{
  return st_grid_dup_square(st_scenario_map(story->after->scenario), at);
}

static const StCounter *
find(const StStory *story, StId id)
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
dup_name(const StStory *story, const StCounter *counter)
{
  g_autofree char *name = st_counter_dup_name(story->before, counter);

  ST_EACH_COUNTER(other, story->after)
    if (counter && other->side != counter->side && is_called_alike(counter, other))
      return g_strdup_printf("%s (%s)", name, st_node_name(counter->side));
  return g_steal_pointer(&name);
}

char *
st_story_dup_name(const StStory *story, StId counter)
{
  return dup_name(story, find(story, counter));
}

void
st_story_add_fall(const StStory *story)
{
  const char *sentences[] = {
      _("It falls %s off, to the north."), _("It falls %s off, to the north-east."),
      _("It falls %s off, to the east."),  _("It falls %s off, to the south-east."),
      _("It falls %s off, to the south."), _("It falls %s off, to the south-west."),
      _("It falls %s off, to the west."),  _("It falls %s off, to the north-west."),
  };
  StPoint aim = story->step->at, fall = st_step_fall(story->step);
  double error = st_distance(aim, fall);

  if (error < 0.5)
    st_story_add(story->text, "%s", _("It falls on target."));
  else if (!isnan(error))
    st_story_add(story->text, sentences[lround(st_bearing(aim, fall) / 45) % 8],
                 ST_DISTANCE(error, story->after->scenario));
}

static void
tell_reveal(StStory *story, const StReveal *reveal)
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
tell_condition(StStory *story, const StCondition *condition)
{
  const StCounter *unit = st_position_find(story->after, condition->unit);
  const StCounter *was = st_position_find(story->before, condition->unit);
  g_autofree char *name = dup_name(story, unit);

  if (!unit)
    return;
  if (unit->status == ST_ELIMINATED)
    st_story_add(story->text, _("%s is eliminated."), name);
  else if (st_ruleset_is_free(story->rules) && unit->suppression == 0)
    /* Translators: a unit and its status, such as "pinned". */
    st_story_add(story->text, _("%s is %s."), name, st_status_name(unit->status));
  else if (unit->status == ST_ROUTED)
    st_story_add(story->text, _("%s is routed, with suppression %d."), name, unit->suppression);
  else if (unit->status == ST_PINNED)
    st_story_add(story->text, _("%s is pinned, with suppression %d."), name, unit->suppression);
  else if (unit->suppression == 0 && was && (was->status != ST_FRESH || was->suppression > 0))
    st_story_add(story->text, _("%s is fresh again."), name);
  else
    st_story_add(story->text, _("%s has suppression %d."), name, unit->suppression);
  if (st_point_is_set(condition->at) && unit->status != ST_ELIMINATED) {
    g_autofree char *square = st_story_dup_square(story, condition->at);

    /* Translators: a unit that was fired at as it moved, and a grid square. */
    st_story_add(story->text, _("Its move ends in %s."), square);
  }
  if (condition->figures != ST_UNSET && unit->status != ST_ELIMINATED)
    st_story_add(
        story->text,
        ngettext("It has %d figure left.", "It has %d figures left.", (gulong)unit->figures),
        unit->figures);
}

static void
tell_effects(StStory *story)
{
  const StStep *step = story->step;
  const StStepKind *kind = st_step_kind(step);

  if (step->dice.n > 0 && !st_step_has(step, ST_TRAIT_TELLS_DICE))
    st_story_add(story->text, ngettext("Die: %s.", "Dice: %s.", step->dice.n), story->dice);
  st_story_add_placings(story);
  ST_EACH(const StReveal, reveal, step, st_reveal_element)
    tell_reveal(story, reveal);
  ST_EACH(const StCondition, condition, step, st_condition_element)
    tell_condition(story, condition);
  st_story_add_changes(story);
  if (kind->no_effect && !st_step_has_effect(step))
    st_story_add(story->text, "%s", _(kind->no_effect));
}

char *
st_step_dup_story(const StStep *step, const StPosition *before, const StPosition *after,
                  const StRuleset *rules)
{
  if (!step) {
    const StSide *unready = st_scenario_next_to_set_up(after->scenario);
    GString *text = g_string_new(unready ? NULL : _("The forces are set up."));

    if (unready)
      g_string_printf(text, _("Still to set up: %s"), st_node_name(unready));
    st_story_add_take_backs(text, NULL, after);
    return g_string_free(text, FALSE);
  }

  const StSide *side = st_position_side_of(before, step);
  StStory story = {
      .text = g_string_new(NULL), .step = step, .before = before, .after = after, .rules = rules};

  story.actor = find(&story, step->actor);
  story.target = find(&story, step->target);

  StCounter met;

  if (story.target && st_point_is_set(st_step_meeting_place(step))) {
    met = *story.target;
    met.at = st_step_meeting_place(step);
    story.target = &met;
  }

  g_autofree char *actor = dup_name(&story, story.actor);
  g_autofree char *target = st_story_dup_name(&story, step->target);
  g_autofree char *partner = st_story_dup_name(&story, st_step_partner(step));
  g_autofree char *dice = st_step_dup_dice_text(step);

  story.side_name = side ? st_node_name(side) : "?";
  story.actor_name = actor;
  story.target_name = target;
  story.partner_name = partner;
  story.dice = dice;
  if (st_step_kind(step)->tell)
    st_step_kind(step)->tell(&story);
  else
    st_story_add(story.text, _(st_step_kind(step)->sentence),
                 ST_STEP_USES(step, actor) ? actor : story.side_name, target);
  tell_effects(&story);
  st_story_add_take_backs(story.text, step, after);
  return g_string_free(story.text, FALSE);
}

char *
st_note_dup_lead(const StNote *note, const StScenario *scenario)
{
  const StSide *side = st_scenario_side(scenario, note->side);
  g_autofree char *what = note->umpire ? g_strdup(_("Umpire’s note"))
                          : side       ? g_strdup_printf(_("Note for %s"), st_node_name(side))
                                       : g_strdup(_("Note"));
  g_autofree char *square =
      st_point_is_set(note->at) ? st_grid_dup_square(st_scenario_map(scenario), note->at) : NULL;

  /* Translators: “Note” or the like, and perhaps a grid square. Its text follows. */
  return g_strdup_printf(square ? _("%s at %s:") : C_("note", "%s:"), what, square);
}
