#include "rules/draws.h"

#include "base/arrays.h"
#include "rules/action.h"
#include "rules/command-dice.h"
#include "rules/rout.h"
#include "rules/sequence.h"

static const StDrawRules *
rules_of(const StBattle *battle)
{
  return battle->sequence == &st_deck_sequence ? battle->rules->deck : battle->rules->bag;
}

static const StStepKind *
draw_kind(const StBattle *battle)
{
  return battle->sequence == &st_deck_sequence ? &st_card_step : &st_chit_step;
}

/* A card is as likely to lie in any of the gaps that those which end the turn leave. */
double
st_draws_per_turn(const StRuleset *rules)
{
  const StSequence *sequence = st_sequence_of(rules);
  const StDrawRules *draws = sequence == &st_deck_sequence  ? rules->deck
                             : sequence == &st_bag_sequence ? rules->bag
                                                            : NULL;

  return draws ? draws->copies * fmin(draws->ends_after / (draws->enders + 1.0), 1) : 1;
}

/* Whether a card says who acts, which only its own side may read. */
static gboolean
cards_are_named(const StBattle *battle)
{
  return rules_of(battle)->named && rules_of(battle)->each != ST_EACH_SIDE;
}

static void
add_cards(StBattle *battle, const StSide *side, gconstpointer holder)
{
  GArray *cards = battle->cards;
  StCard card = {side, cards_are_named(battle) ? holder : NULL, rules_of(battle)->copies};
  StCard *last = cards->len > 0 ? &g_array_index(cards, StCard, cards->len - 1) : NULL;

  if (last && last->side == side && last->holder == card.holder)
    last->left += card.left;
  else
    g_array_append_val(cards, card);
}

/* Whose card the counter acts on. NULL is any card of its side: for a fake, a unit that is in no
 * platoon, and a unit that has yet to come onto the table. */
static gconstpointer
holder_for(const StBattle *battle, const StCounter *counter)
{
  StCardHolder each = rules_of(battle)->each;

  if (each == ST_EACH_UNIT)
    return st_counter_in_play(counter) ? st_position_top(battle->position, counter)->piece : NULL;
  if (each == ST_EACH_SIDE || !st_node_child(counter->side, &st_formation_element))
    return counter->side;
  return counter->kind == ST_COUNTER_UNIT ? st_node_find(counter->side, &st_formation_element,
                                                         st_counter_unit(counter)->formation)
                                          : NULL;
}

static void
add_cards_of_side(StBattle *battle, const StSide *side)
{
  StCardHolder each = rules_of(battle)->each;

  ST_EACH(const StGroup, platoon, each == ST_EACH_PLATOON ? side : NULL, st_formation_element)
    add_cards(battle, side, platoon);
  ST_EACH_COUNTER(counter, battle->position)
    if (each == ST_EACH_UNIT && counter->side == side && st_counter_shows(counter))
      add_cards(battle, side, counter->piece);
  if (st_cards_left(battle, side) == 0)
    add_cards(battle, side, side);
}

static void
begin_turn(StBattle *battle)
{
  g_array_set_size(battle->cards, 0);
  ST_EACH(const StSide, side, battle->scenario, st_side_element)
    add_cards_of_side(battle, side);
  g_array_append_vals(battle->cards, &(StCard){.left = rules_of(battle)->enders}, 1);
  ST_EACH_COUNTER(counter, battle->position)
    st_battle_counter_record(battle, counter)->holder = holder_for(battle, counter);
  battle->acting = NULL;
}

int
st_cards_left(const StBattle *battle, const StSide *side)
{
  int n = 0;

  for (ST_ITEMS(const StCard, card, battle->cards))
    n += card->side == side ? card->left : 0;
  return n;
}

static int
count_cards(const StBattle *battle)
{
  int n = 0;

  for (ST_ITEMS(const StCard, card, battle->cards))
    n += card->left;
  return n;
}

static gboolean
has_ended(const StBattle *battle)
{
  return rules_of(battle)->enders - st_cards_left(battle, NULL) >= rules_of(battle)->ends_after;
}

static gconstpointer
holder_named(const StBattle *battle, const StSide *side, const StStep *draw)
{
  const StCounter *counter = st_battle_find(battle, draw->actor);

  if (counter)
    return counter->piece;
  return side ? st_node_find(side, &st_formation_element, draw->formation) : NULL;
}

/* The card that the step shows, if one is left. One that names only the side fits any of its. */
static StCard *
find_card(const StBattle *battle, const StStep *draw)
{
  const StSide *side = st_position_side_of(battle->position, draw);
  gconstpointer holder = cards_are_named(battle) ? holder_named(battle, side, draw) : NULL;

  for (ST_ITEMS(StCard, card, battle->cards))
    if (card->left > 0 && card->side == side && (!holder || card->holder == holder))
      return card;
  return NULL;
}

static void
show_card(StStep *draw, const StCard *card)
{
  draw->side = card->side ? card->side->id : NULL;
  draw->ends_turn = card->side ? ST_UNSET : TRUE;
  if (ST_IS(card->holder, st_formation_element))
    draw->formation = st_node_id(card->holder);
  else if (card->holder && st_node_is_piece(card->holder))
    draw->actor = st_node_id(card->holder);
}

GPtrArray *
st_draws_dup_outcomes(const StBattle *battle, const StStep *order)
{
  GPtrArray *draws = g_ptr_array_new_with_free_func(st_node_free);

  for (ST_ITEMS(const StCard, card, battle->cards)) {
    if (card->left > 0) {
      g_ptr_array_add(draws, st_step_new(st_step_kind(order)));
      show_card(draws->pdata[draws->len - 1], card);
    }
  }
  return draws;
}

static void
work_out(StCase *c)
{
  if (st_step_kind(c->step) != draw_kind(c->battle) || count_cards(c->battle) == 0 || c->as_played)
    return;

  int drawn = st_dice_one(c->dice, &(StRoll){ST_ROLL_MAIN}, count_cards(c->battle));

  for (ST_ITEMS(const StCard, card, c->battle->cards)) {
    drawn -= card->left;
    if (drawn <= 0) {
      show_card(c->step, card);
      return;
    }
  }
}

static gboolean
may_order(const StBattle *battle, const StCounter *counter)
{
  const StCounterRecord *record =
      st_battle_counter_record(battle, st_sequence_bearer(battle, counter));

  if (counter->side != battle->acting)
    return FALSE;
  return record->activated_by == battle->n_draws ||
         (record->turn.activations < rules_of(battle)->copies &&
          (!record->holder || !battle->holder));
}

gboolean
st_draws_would_unmask(const StBattle *battle, const StCounter *counter)
{
  if (counter->kind != ST_COUNTER_FAKE || !ST_IS(battle->holder, st_formation_element))
    return FALSE;

  gconstpointer platoon = st_platoon_of(battle, counter)->owner;

  return platoon != battle->holder && platoon != counter->side;
}

static gboolean
allows_order(const StCase *c, GError **error)
{
  const StBattle *battle = c->battle;
  const StCounter *payer = st_sequence_payer(battle, c->order);
  gboolean deck = battle->sequence == &st_deck_sequence;

  if (!battle->acting)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, "%s",
                     deck ? _("A side may act only when its card is drawn.")
                          : _("A side may act only when its chit is drawn."));
  if (!st_sequence_need_acting(c, error))
    return FALSE;
  if (!payer)
    return TRUE;
  if (may_order(battle, payer))
    return st_sequence_within_limits(c, error);
  if (st_battle_counter_record(battle, payer)->turn.activations >= rules_of(battle)->copies)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, _("%s has already acted in this turn."),
                     st_case_name(c, payer));
  return ST_REFUSE(error, ST_RULE_SEQUENCE,
                   deck ? _("This card is for another, so %s must wait.")
                        : _("This chit is for another, so %s must wait."),
                   st_case_name(c, payer));
}

static gboolean
allows_draw(const StCase *c, GError **error)
{
  const StStep *draw = c->order;
  gboolean shown = draw->ends_turn == TRUE || st_position_side_of(c->battle->position, draw);

  if (has_ended(c->battle) || count_cards(c->battle) == 0)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, "%s",
                     _("The turn is over, so nothing more is drawn in it."));
  if (shown && !find_card(c->battle, draw))
    return ST_REFUSE(error, ST_RULE_SEQUENCE, "%s",
                     c->battle->sequence == &st_deck_sequence
                         ? _("No such card is left in the deck.")
                         : _("No such chit is left in the bag."));
  return TRUE;
}

static gboolean
allows(const StCase *c, GError **error)
{
  if (st_step_kind(c->order) == draw_kind(c->battle))
    return allows_draw(c, error);
  if (!st_step_has(c->order, ST_TRAIT_BEGINS_TURN))
    return allows_order(c, error);
  if (c->order->turn == c->battle->turn)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, "%s", _("This turn has already begun."));
  return st_sequence_allows_turn_number(c, error);
}

/* Overwatch lasts from one of its cards to the next. */
static void
activate(const StBattle *battle, StCounterRecord *record)
{
  record->activated_by = battle->n_draws;
  record->turn.activations++;
  record->overwatch = 0;
}

/* With several cards each, the limits of a turn count for each of them. */
static void
renew_limits(const StBattle *battle)
{
  for (ST_ITEMS(StCounterRecord, record, battle->counter_records)) {
    if (record->turn.activations < rules_of(battle)->copies) {
      record->turn.moves = record->turn.attacks = 0;
      record->turn.watches = FALSE;
    }
  }
}

static void
give_card_to(StBattle *battle, gconstpointer holder)
{
  battle->holder = holder;
  for (ST_ITEMS(StCounterRecord, record, battle->counter_records))
    if (holder && record->holder == holder)
      activate(battle, record);
}

static void
record_draw(StBattle *battle, const StStep *draw)
{
  const StSide *side = st_position_side_of(battle->position, draw);
  StCard *card = side || draw->ends_turn == TRUE ? find_card(battle, draw) : NULL;
  gboolean whole_side = rules_of(battle)->each == ST_EACH_SIDE || (card && card->holder == side);

  if (card)
    card->left--;
  if (rules_of(battle)->copies > 1)
    renew_limits(battle);
  battle->n_draws++;
  battle->acting = side;
  give_card_to(battle, whole_side                ? side
                       : cards_are_named(battle) ? holder_named(battle, side, draw)
                                                 : NULL);
}

/* An order out of turn is one mistake, after which the card counts as that counter's. */
static void
record_order(StBattle *battle, const StCounter *payer)
{
  StCounterRecord *record = st_battle_counter_record(battle, payer);

  if (payer->side != battle->acting) {
    battle->n_draws++;
    battle->acting = payer->side;
    battle->holder = NULL;
  }
  if (record->activated_by == battle->n_draws)
    return;
  if (record->holder)
    give_card_to(battle, record->holder);
  else
    activate(battle, record);
}

static void
record(StBattle *battle, const StStep *step)
{
  const StCounter *payer = st_step_is_order(step) ? st_sequence_payer(battle, step) : NULL;

  if (st_step_has(step, ST_TRAIT_BEGINS_TURN))
    begin_turn(battle);
  else if (st_step_kind(step) == draw_kind(battle))
    record_draw(battle, step);
  else if (payer)
    record_order(battle, payer);
}

/* A side with a flag is always asked, since passing over it would tell what the flag is not. */
static gboolean
has_use_for_card(const StBattle *battle)
{
  ST_EACH_COUNTER(counter, battle->position) {
    gboolean in_play = st_counter_in_play(counter);

    if (counter->side != battle->acting || !(in_play || st_battle_is_awaited(counter)))
      continue;
    if ((in_play && st_counter_is_concealed(counter)) || st_rout_pursuer(battle, counter))
      return TRUE;
    if (may_order(battle, counter) &&
        (st_battle_counter_record(battle, counter)->activated_by != battle->n_draws
             ? in_play || st_sequence_has_action_left(battle, counter)
             : st_battle_type(battle, counter)->spotter ||
                   st_sequence_has_action_left(battle, counter)))
      return TRUE;
  }
  return battle->asks_idle_sides;
}

static StDue
due(const StBattle *battle, guint declined)
{
  if (battle->acting && declined == 0 && has_use_for_card(battle))
    return (StDue){.kind = ST_DUE_ORDERS, .side = battle->acting};
  if (has_ended(battle) || count_cards(battle) == st_cards_left(battle, NULL))
    return st_due_next_turn(battle, NULL);
  return st_due_step(draw_kind(battle), NULL);
}

#define DRAWS(kind, label, explanation, line)                                                      \
  {                                                                                                \
    .steps = ST_KINDS(&st_turn_step, &(kind)), .allows = allows, .work_out = work_out,             \
    .record = record, .due = due, .may_order = may_order, .start = ST_NOBODY_STARTS,               \
    .done = (label), .explain = (explanation),                                                     \
    .log = ST_LOG_LINES({line, N_("the side, or nobody"), .with = N_("whom it names")})            \
  }

const StSequence st_deck_sequence =
    DRAWS(st_card_step, N_("Next Card"), st_explain_deck, N_("Card drawn"));
const StSequence st_bag_sequence =
    DRAWS(st_chit_step, N_("Next Chit"), st_explain_bag, N_("Chit drawn"));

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
                                     .has_secret_outcomes = cards_are_named};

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
