/* The words in which a prompt asks for dice. */
#include "record/dice-prompt.h"

#include "base/text.h"
#include "rules/action.h"

const char *
st_dice_prompt_name(const StDicePrompt *prompt, StId id)
{
  const StSide *side = st_scenario_side(prompt->battle->scenario, id);

  if (side)
    return st_node_name(side);
  if (!prompt->known)
    return st_battle_name(prompt->battle, st_battle_find(prompt->battle, id));
  ST_EACH_COUNTER(counter, prompt->known->battle->position)
    if (st_viewer_resolve(prompt->known->viewer, st_counter_id(counter)) == id)
      return st_battle_name(prompt->known->battle, counter);
  return st_battle_name(prompt->known->battle, NULL);
}

static char *
dup_main_request(const StDicePrompt *prompt)
{
  const StStep *order = prompt->order;
  const StStepKind *kind = st_step_kind(order);
  StInts roll = st_dice_prompt_dup_roll(prompt);
  guint index = 0;

  while (index < roll.n && roll.items[index] > 0)
    index++;
  g_free(roll.items);
  if (kind->action->ask_for_die)
    return g_strdup(kind->action->ask_for_die(index));
  if (kind->thrower)
    return g_strdup_printf(
        _("Type the die for %s."),
        st_dice_prompt_name(prompt, kind->thrower(order, prompt->battle->scenario, index)));
  return g_strdup_printf(ngettext("Type %u die.", "Type %u dice.", roll.n), roll.n);
}

static char *
dup_named_request(const StDicePrompt *prompt, const StDiceQuestion *open)
{
  StInts roll = st_dice_prompt_dup_roll(prompt);
  g_autoptr(GString) text = g_string_new(NULL);

  g_free(roll.items);
  if (open->subject)
    g_string_printf(text, _("Against %s"), st_dice_prompt_name(prompt, open->subject));
  st_list_add(text, st_rule_part_name(open->line));
  if (open->stage == ST_DIE_FIRST)
    /* Translators: the name of a roll, a number of dice and their size. */
    return g_strdup_printf(_("%s: type %uD%d."), text->str, roll.n, open->faces);
  return g_strdup_printf(open->stage == ST_DIE_REROLLED
                             ? _("%s: type each D%d that is rolled again.")
                             : _("%s: type each further D%d."),
                         text->str, open->faces);
}

char *
st_dice_prompt_dup_request(const StDicePrompt *prompt)
{
  const StDiceQuestion *open = st_dice_prompt_question(prompt);

  if (open->line)
    return dup_named_request(prompt, open);
  switch (open->purpose) {
  case ST_ROLL_CROSSHAIRS:
  case ST_ROLL_BEARING:
    return g_strdup(_("Click where the shell fell, or type the arrow’s bearing."));
  case ST_ROLL_ERROR:
    return g_strdup_printf(_("Type the error die, a D%d."), open->faces);
  case ST_ROLL_ATTACK:
    return g_strdup_printf(_("Type the roll against %s."),
                           st_dice_prompt_name(prompt, open->subject));
  case ST_ROLL_SELECT:
    return g_strdup_printf(_("Random selection: type the die for %s."),
                           st_dice_prompt_name(prompt, open->subject));
  case ST_ROLL_PICK:
    return g_strdup(_("These units tie. Pick the sniper’s victim."));
  default:
    return dup_main_request(prompt);
  }
}
