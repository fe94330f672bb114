/* The words in which a prompt asks for dice. */
#include "record/dice-prompt.h"

#include "rules/action.h"

static const char *
name_of(const StDicePrompt *prompt, StId id)
{
  const StSide *side = st_scenario_side(prompt->battle->scenario, id);

  return side ? st_node_name(side)
              : st_battle_name(prompt->battle, st_battle_find(prompt->battle, id));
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
    return g_strdup_printf(_("Type the die for %s."),
                           name_of(prompt, kind->thrower(order, prompt->battle->scenario, index)));
  return g_strdup_printf(ngettext("Type %u die.", "Type %u dice.", roll.n), roll.n);
}

char *
st_dice_prompt_dup_request(const StDicePrompt *prompt)
{
  const StDiceQuestion *open = st_dice_prompt_question(prompt);

  switch (open->purpose) {
  case ST_ROLL_CROSSHAIRS:
  case ST_ROLL_BEARING:
    return g_strdup(_("Click where the shell fell, or type the arrow’s bearing."));
  case ST_ROLL_ERROR:
    return g_strdup_printf(_("Type the error die, a D%d."), open->faces);
  case ST_ROLL_ATTACK:
    return g_strdup_printf(_("Type the roll against %s."), name_of(prompt, open->subject));
  case ST_ROLL_SELECT:
    return g_strdup_printf(_("Random selection: type the die for %s."),
                           name_of(prompt, open->subject));
  case ST_ROLL_PICK:
    return g_strdup(_("These units tie. Pick the sniper’s victim."));
  default:
    return dup_main_request(prompt);
  }
}
