/* The kinds of step that only command dice have. Their rules are in command-dice.c. */
#include "rules/action.h"

static char *
dup_assign_title(const StStep *order, const char *who, const char *target)
{
  return g_strdup_printf(_("%s gets the %d"), who, order->die);
}

static void
tell_assign(const StStory *story)
{
  st_story_add(story->text, _("%s gets a command die of %d."), story->actor_name, story->step->die);
}

static const StAction assign_action = {.rule = ST_RULE_COMMAND};

const StStepKind st_assign_step = {
    ST_STEP_ELEMENT("assign"),
    .element.doc = "A squad gets one of its platoon's command dice. Secret.",
    .element.fields =
        ST_FIELDS(ST_DECISION(actor, "unit", st_id_type, ST_REQUIRED, ST_SECRET,
                              "The squad or fake.", .refers = ST_TO_SQUAD),
                  ST_DECISION(die, "die", st_face_type, ST_REQUIRED, ST_SECRET, "The die's face."),
                  ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(ST_ATTACHMENTS),
    .taker = ST_SIDE_CHOICE,
    .traits = ST_TRAIT_SECRET,
    .category = ST_CATEGORY_COMMAND,
    .drawing = ST_DRAW_RING,
    .dup_title = dup_assign_title,
    .tell = tell_assign,
    .action = &assign_action,
};

static char *
dup_phase_title(const StStep *order, const char *who, const char *target)
{
  return st_step_name(order) ? g_strdup(order->name) : g_strdup_printf(_("Phase %d"), order->phase);
}

static void
tell_phase(const StStory *story)
{
  if (st_step_name(story->step))
    st_story_add(story->text, _("A phase begins: %s."), story->step->name);
  else
    st_story_add(story->text, _("Combat phase %d begins."), story->after->phase);
}

static const StAction phase_action = {.rule = ST_RULE_SEQUENCE};

const StStepKind st_phase_step = {
    ST_STEP_ELEMENT("phase"),
    .element.doc = "A combat phase begins.",
    .element.fields =
        ST_FIELDS(ST_DECISION(phase, "number", st_ordinal_type, ST_OPTIONAL, ST_PUBLIC,
                              "Counted from 1 in each round. One with a name may lack it."),
                  ST_NAME_FIELD, ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(ST_ATTACHMENTS),
    .traits = ST_TRAIT_BEGINS_PHASE | ST_TRAIT_BOOKKEEPING,
    .category = ST_CATEGORY_TURNS,
    .dup_title = dup_phase_title,
    .tell = tell_phase,
    .action = &phase_action,
};

static void
tell_tie_break(const StStory *story)
{
  g_autoptr(GString) names = g_string_new(NULL);

  for (guint i = 0; i < story->step->tied.n; i++) {
    const StSide *side = st_scenario_side(story->after->scenario, story->step->tied.items[i]);
    g_autofree char *name = st_story_dup_name(story, story->step->tied.items[i]);

    st_list_add(names, side ? st_node_name(side) : name);
  }
  st_story_add(story->text, _("These roll for their order: %s."), names->str);
}

static StId
tie_break_thrower(const StStep *step, const StScenario *scenario, guint die)
{
  return die < step->tied.n ? step->tied.items[die] : NULL;
}

static const StAction tie_break_action = {.rule = ST_RULE_SEQUENCE};

const StStepKind st_tie_break_step = {
    ST_STEP_ELEMENT("tie-break"),
    .element.doc = "A roll among those whose squads have the same activation; the highest acts "
                   "first. Only the umpire sees it.",
    .element.fields =
        ST_FIELDS(ST_DECISION(tied, "among", st_ids_type, ST_REQUIRED, ST_SECRET,
                              "The sides, or where the rules say so the squads and fakes.",
                              .refers = ST_TO_SIDE_OR_COUNTER),
                  ST_ROLLED(dice, "dice", st_d6s_type, ST_REQUIRED, ST_SECRET, "One die for each."),
                  ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(ST_ATTACHMENTS),
    .traits = ST_TRAIT_SECRET | ST_TRAIT_BOOKKEEPING,
    .category = ST_CATEGORY_COMMAND,
    .title = N_("Tie-break"),
    .tell = tell_tie_break,
    .thrower = tie_break_thrower,
    .action = &tie_break_action,
};

static const StAction activate_action = {.rule = ST_RULE_SEQUENCE};

const StStepKind st_activate_step = {
    ST_STEP_ELEMENT("activate"),
    .element.doc = "A squad's turn in a combat phase begins. Secret.",
    .element.fields = ST_FIELDS(
        ST_DECISION(actor, "counter", st_id_type, ST_REQUIRED, ST_SECRET, "The squad or fake."),
        ST_POINTS_LEFT_FIELD, ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(ST_ATTACHMENTS),
    .traits = ST_TRAIT_SECRET | ST_TRAIT_BOOKKEEPING,
    .category = ST_CATEGORY_COMMAND,
    .drawing = ST_DRAW_RING,
    .title = N_("%s is activated"),
    .sentence = N_("%s is active."),
    .action = &activate_action,
};
