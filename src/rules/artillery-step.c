/* The fields and words of the artillery step. Its rule is in artillery.c. */
#include "rules/action.h"
#include "rules/artillery.h"

static const StValueType mission_type = {"mission", ST_STORE_CHOICE,
                                         .words = ST_WORDS("ranging", "effect", "smoke")};
static const StValueType scatter_type = {"scatter", ST_STORE_INT, 0, 360, ST_WORDS("hit")};
static const StValueType bearing_type = {"bearing", ST_STORE_INT, 0, 360, NULL};

static char *
dup_artillery_title(const StStep *order, const char *who, const char *target)
{
  static const char *const titles[] = {N_("%s fires a ranging round"), N_("%s fires for effect"),
                                       N_("%s fires smoke")};

  return g_strdup_printf(_(titles[MAX(order->mission, 0)]), who);
}

static void
tell_artillery(const StStory *story)
{
  static const char *const sentences[][2] = {
      /* Translators: a gun and a grid square, such as I8. */
      {N_("%s fires a ranging round at %s."), N_("Enemy guns fire a ranging round at %s.")},
      {N_("%s fires for effect at %s."), N_("Enemy guns fire for effect at %s.")},
      {N_("%s fires smoke at %s."), N_("Enemy guns fire smoke at %s.")}};
  const StStep *step = story->step;
  g_autofree char *square = st_story_dup_square(story, step->at);

  if (story->actor)
    st_story_add(story->text, _(sentences[step->mission][0]), story->actor_name, square);
  else
    st_story_add(story->text, _(sentences[step->mission][1]), square);
  if (step->spotter)
    st_story_add(story->text, _("%s spots for it."), story->partner_name);
  st_story_add_fall(story);
}

const StStepKind st_artillery_step = {
    ST_STEP_ELEMENT("artillery"),
    .element.doc = "A ranging round, one turn of fire for effect, or smoke.",
    .element.fields = ST_FIELDS(
        ST_DECISION(side, "side", st_id_type, ST_OPTIONAL, ST_NAMES_MAKER,
                    "In the enemy's copy, who fires.", .refers = ST_TO_SIDE),
        ST_DECISION(actor, "by", st_id_type, ST_OPTIONAL, ST_IF_OPEN,
                    "The battery or gun. Only the enemy's copy may lack it.", .refers = ST_TO_UNIT),
        ST_DECISION(spotter, "spotter", st_id_type, ST_OPTIONAL, ST_SECRET, "Who calls it. Secret.",
                    .refers = ST_TO_UNIT),
        ST_DECISION(mission, "mission", mission_type, ST_REQUIRED, ST_PUBLIC, "What is fired.",
                    .new_words_from = ST_MISSION_SMOKE),
        ST_DECISION(at, "aim", st_point_type, ST_REQUIRED, ST_PUBLIC, "The aim point."),
        ST_ROLLED(dice, "dice", st_dice_type, ST_OPTIONAL, ST_SECRET,
                  "Under hex accuracy: the accuracy die, then the error and direction dice. "
                  "Secret."),
        ST_FACES_FIELD(ST_SECRET),
        ST_ROLLED(scatter, "scatter", scatter_type, ST_OPTIONAL, ST_SECRET,
                  "Crosshairs, or the bearing of the error. Absent when not rolled. Secret."),
        ST_ROLLED(error_die, "error-die", st_error_die_type, ST_OPTIONAL, ST_SECRET,
                  "The faces of the error die. Secret."),
        ST_ROLLED(error, "error", st_count_type, ST_OPTIONAL, ST_SECRET,
                  "The steps of error rolled. Secret."),
        ST_RESULT(impact, "impact", st_point_type, ST_REQUIRED, ST_PUBLIC, "Where it fell."),
        ST_DECISION(facing, "facing", bearing_type, ST_OPTIONAL, ST_PUBLIC,
                    "An impact area that is not round lies across this bearing. By default 0."),
        ST_WORKING(area_length, "area-length", st_metres_type, ST_SECRET,
                   "Working: the impact area from end to end."),
        ST_WORKING(area_width, "area-width", st_metres_type, ST_SECRET,
                   "Working: the impact area from front to back."),
        ST_WORKING(greatest_error, "greatest-error", st_metres_type, ST_SECRET,
                   "Working: the farthest that it could have strayed. Secret."),
        ST_POINTS_LEFT_FIELD, ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(&st_attack_element, ST_EFFECTS, ST_ATTACHMENTS),
    .taker = ST_UNIT_ORDER,
    .traits = ST_TRAIT_ATTACKS | ST_TRAIT_SCATTERS,
    .category = ST_CATEGORY_ARTILLERY,
    .drawing = ST_DRAW_SHELL,
    .dup_title = dup_artillery_title,
    .tell = tell_artillery,
    .action = &st_artillery_action,
    .procedure = "shell",
};
