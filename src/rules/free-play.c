/* Play under the players' own rules, and the step that stands for anything at all. */
#include "rules/action.h"
#include "rules/sequence.h"

static gboolean
allows(const StCase *c, GError **error)
{
  return TRUE;
}

static void
work_out(StCase *c)
{
}

static void
record(StBattle *battle, const StStep *step)
{
  if (st_step_has(step, ST_TRAIT_BEGINS_TURN))
    battle->acting = st_scenario_side(battle->scenario, step->side);
}

static StDue
due(const StBattle *battle, guint declined)
{
  return (StDue){.kind = ST_DUE_ORDERS};
}

const StSequence st_free_sequence = {.steps = ST_KINDS(&st_turn_step, &st_phase_step),
                                     .allows = allows,
                                     .work_out = work_out,
                                     .record = record,
                                     .due = due};

static char *
dup_action_title(const StStep *order, const char *who, const char *target)
{
  return g_strdup(st_step_name(order) ? st_step_name(order) : _("An unseen event"));
}

static void
tell_action(const StStory *story)
{
  const StStep *step = story->step;
  const char *who = story->actor ? story->actor_name : step->side ? story->side_name : NULL;
  g_autofree char *name = st_step_name(step) ? st_text_dup_sentence(st_step_name(step)) : NULL;

  if (name && who)
    /* Translators: a unit or a side, and what the player called its action. */
    st_story_add(story->text, C_("action", "%s: %s"), who, name);
  else
    st_story_add(story->text, "%s", name ? name : _("Something happens, from an unseen cause."));
  if (story->target)
    st_story_add(story->text, _("The target is %s."), story->target_name);
  if (st_point_is_set(step->at)) {
    g_autofree char *square = st_story_dup_square(story, step->at);

    /* Translators: a grid square, such as I8. */
    st_story_add(story->text, _("It is aimed at %s."), square);
    st_story_add_fall(story);
  }
}

static const StAction action_action = {
    .rule = ST_RULE_SEQUENCE, .timing = ST_AT_ANY_TIME, .is_sound = allows};

const StStepKind st_action_step = {
    ST_STEP_ELEMENT("action"),
    .element.doc = "A step of any kind. Under a ruleset it counts as the umpire's ruling.",
    .element.since = 2,
    .element.fields = ST_FIELDS(
        ST_DECISION(name, "name", st_text_type, ST_REQUIRED, ST_PUBLIC,
                    "What happens. In a side's copy it is empty if only the effects were seen."),
        ST_DECISION(side, "side", st_id_type, ST_OPTIONAL, ST_PUBLIC,
                    "Whose it is. By default the side of the counter that acts, or nobody's.",
                    .refers = ST_TO_SIDE),
        ST_DECISION(actor, "by", st_id_type, ST_OPTIONAL, ST_IF_OPEN, "The counter that acts."),
        ST_DECISION(target, "target", st_id_type, ST_OPTIONAL, ST_AS_SEEN, "A unit, hip or fake."),
        ST_DECISION(at, "aim", st_point_type, ST_OPTIONAL, ST_PUBLIC, "The aim point."),
        ST_RESULT(impact, "impact", st_point_type, ST_OPTIONAL, ST_PUBLIC,
                  "Where it fell. By default where it places a marker."),
        ST_ROLLED(dice, "dice", st_dice_type, ST_OPTIONAL, ST_PUBLIC, "As rolled."),
        ST_FACES_FIELD(ST_PUBLIC),
        ST_DECISION(secret, "secret", st_switch_type, ST_OPTIONAL, ST_SECRET,
                    "Other sides see only what it changes in the open."),
        ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(ST_EFFECTS, &st_score_element, ST_ATTACHMENTS),
    .taker = ST_SIDE_CHOICE,
    .traits = ST_TRAIT_BY_HAND,
    .category = ST_CATEGORY_ACTIONS,
    .drawing = ST_DRAW_ACTION,
    .dup_title = dup_action_title,
    .tell = tell_action,
    .action = &action_action,
};
