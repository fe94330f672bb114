#include "benchmarks/long-game.h"

#include "support/played.h"

enum {
  N_TURNS = 20000
};

/* Nobody dies or runs, so the fighting goes on to the last step. */
static const char endless_rules[] =
    "<rules version='1' extends='suppression'>"
    "<unit-type id='rifle' melee-power='0'/>"
    "<unit-type id='machine-gun' melee-power='0'/>"
    "<unit-type id='anti-tank' melee-power='0'/>"
    "<unit-type id='mortar' melee-power='0'/>"
    "<unit-type id='field-gun' melee-power='0'/>"
    "<unit-type id='howitzer' melee-power='0'/>"
    "<unit-type id='leader' melee-power='0'/>"
    "<unit-type id='observer' melee-power='0'/>"
    "<unit-type id='sniper' melee-power='0'/>"
    "<unit-type id='tank' melee-power='0'/>"
    "<unit-type id='scout-car' melee-power='0'/>"
    "<suppression rout-factor='999'/>"
    "<sniper-result roll='1' single='routed'/><effect-table suppression-per-figure='999'>"
    "<row roll='2' cells='1 2 3 4 5 6 7 8 9'/><row roll='3' cells='1 2 3 4 5 6 7 8 9'/>"
    "<row roll='4' cells='- 1 2 3 4 5 6 7 8'/><row roll='5' cells='- - 1 2 3 4 5 6 7'/>"
    "<row roll='6' cells='- - - 1 2 3 4 5 6'/><row roll='7' cells='- - - - 1 2 3 4 5'/>"
    "<row roll='8' cells='- - - - - 1 2 3 4'/><row roll='9' cells='- - - - - - 1 2 3'/>"
    "<row roll='10' cells='- - - - - - - 1 2'/><row roll='11' cells='- - - - - - - - 1'/>"
    "<row roll='12' cells='- - - - - - - - -'/></effect-table></rules>";

StDocument *
long_game_new(void)
{
  g_autoptr(StDocument) scenario = played_rich_scenario(), rules = fixture_parse(endless_rules);
  guint n_steps = 0;

  scenario->scenario->turns = N_TURNS;

  StDocument *game = played_game(scenario, rules->rules, 1, NULL);

  ST_EACH_CHILD(child, game->game)
    if (st_node_is_step(child) && ++n_steps == LONG_GAME_STEPS)
      while (child->next)
        st_node_free(child->next);
  g_assert_cmpuint(n_steps, ==, LONG_GAME_STEPS);
  return game;
}
