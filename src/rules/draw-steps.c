/* The steps that draw a card or a chit. Their rules are in draws.c. */
#include "rules/action.h"
#include "rules/draws.h"

/* Untranslated. The formats take a side, and the last also its platoon or counter. */
typedef struct {
  const char *unknown, *ends, *of_side, *of_holder;
} Sentences;

static void
tell_draw(const StStory *story, const Sentences *sentences)
{
  const StStep *step = story->step;
  const StSide *side = st_position_side_of(story->before, step);
  const StGroup *platoon = side ? st_node_find(side, &st_formation_element, step->formation) : NULL;

  if (!side)
    st_story_add(story->text, "%s",
                 _(step->ends_turn == TRUE ? sentences->ends : sentences->unknown));
  else if (platoon || story->actor)
    st_story_add(story->text, _(sentences->of_holder), story->side_name,
                 platoon ? st_node_name(platoon) : story->actor_name);
  else
    st_story_add(story->text, _(sentences->of_side), story->side_name);
}

static void
tell_card(const StStory *story)
{
  tell_draw(story, &(Sentences){N_("A card is drawn."), N_("An end-of-turn card is drawn."),
                                N_("A card is drawn for %s."),
                                /* Translators: a side, and its platoon or counter. */
                                N_("A card is drawn for %s: %s.")});
}

static void
tell_chit(const StStory *story)
{
  tell_draw(story, &(Sentences){N_("A chit is drawn."), N_("An end-of-turn chit is drawn."),
                                N_("A chit is drawn for %s."),
                                /* Translators: a side, and its platoon or counter. */
                                N_("A chit is drawn for %s: %s.")});
}

static const StAction draw_action = {.rule = ST_RULE_SEQUENCE,
                                     .dup_outcomes = st_draws_dup_outcomes,
                                     .has_secret_outcomes = st_draws_are_named};

#define DRAW_STEP(xml_name, description)                                                           \
  ST_STEP_ELEMENT(xml_name),                                                                       \
      .element.doc = (description), .element.since = 2,                                            \
      .element.fields =                                                                            \
          ST_FIELDS(ST_ROLLED(side, "side", st_id_type, ST_OPTIONAL, ST_PUBLIC, "Whose it is.",    \
                              .refers = ST_TO_SIDE),                                               \
                    ST_ROLLED(formation, "formation", st_id_type, ST_OPTIONAL, ST_SECRET,          \
                              "The platoon that it names. Secret.", .refers = ST_TO_FORMATION),    \
                    ST_ROLLED(actor, "counter", st_id_type, ST_OPTIONAL, ST_SECRET,                \
                              "The unit, hip or fake that it names. Secret."),                     \
                    ST_ROLLED(ends_turn, "end-of-turn", st_switch_type, ST_OPTIONAL, ST_PUBLIC,    \
                              "It is one of those that end the turn, and has no side."),           \
                    ST_TIME_FIELD(ST_UMPIRE_ONLY)),                                                \
      .element.children = ST_ELEMENTS(ST_ATTACHMENTS), .traits = ST_TRAIT_BOOKKEEPING,             \
      .category = ST_CATEGORY_COMMAND, .action = &draw_action

const StStepKind st_card_step = {
    DRAW_STEP("card", "A card is drawn from the deck."),
    .title = N_("Draw a Card"),
    .tell = tell_card,
};

const StStepKind st_chit_step = {
    DRAW_STEP("chit", "A chit is drawn from the bag."),
    .title = N_("Draw a Chit"),
    .tell = tell_chit,
};
