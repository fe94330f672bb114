#include "rules/scatter.h"

#include "base/arrays.h"
#include "model/game.h"
#include "rules/bands.h"

#include <glib/gi18n.h>

static gboolean
uses_hexes(const StRuleset *rules)
{
  return rules->mechanisms->artillery == ST_ARTILLERY_HEX_ACCURACY;
}

const StScatterSystem *
st_scatter_system(const StRuleset *rules)
{
  static const StScatterSystem scatter_die = {
      1, FALSE, st_explain_scatter_die, N_("hit or bearing, error die; then two for each unit")};
  static const StScatterSystem hex_accuracy = {
      ST_HEX_DEGREES, TRUE, st_explain_hex_accuracy,
      N_("accuracy, error, direction; then two for each unit")};

  if (!rules->barrage)
    return NULL;
  return uses_hexes(rules) ? &hex_accuracy : &scatter_die;
}

const StNationAccuracy *
st_scatter_accuracy(const StRuleset *rules, StId nation)
{
  const StNationAccuracy *own = st_node_find(rules->hex_accuracy, &st_nation_element, nation);

  return own ? own
             : st_node_find(rules->hex_accuracy, &st_nation_element,
                            g_intern_static_string("other"));
}

static int
error_die(const StScatterDieRules *rules, const StAim *aim)
{
  const StBand *band =
      st_band_at(rules, &st_scatter_band_element, aim->distance, aim->metres_per_cm);
  guint stage = 0;

  while (rules->stages.items[stage] != band->value)
    stage++;
  stage += (guint)aim->rounds;
  return stage < rules->stages.n ? rules->stages.items[stage] : 0;
}

int
st_scatter_most_steps(const StRuleset *rules, const StAim *aim)
{
  if (!uses_hexes(rules))
    return error_die(rules->scatter_die, aim);

  StInts errors = st_scatter_accuracy(rules, aim->nation)->errors;
  int most = 0;

  for (guint i = 0; i < errors.n && aim->rounds < rules->hex_accuracy->spotting_rounds; i++)
    most = MAX(most, errors.items[i]);
  return most;
}

static int
roll_face(StScatter *scatter, StDice *dice)
{
  return scatter->faces[scatter->n_faces++] = st_dice_one(dice, &(StRoll){ST_ROLL_MAIN}, ST_D6);
}

static void
roll_hex_accuracy(StScatter *scatter, const StNationAccuracy *nation, StDice *dice,
                  gboolean with_bearing)
{
  if (roll_face(scatter, dice) <= nation->accurate)
    return;
  scatter->steps = nation->errors.items[roll_face(scatter, dice) - 1];
  if (with_bearing)
    scatter->bearing = (roll_face(scatter, dice) - 1) * ST_HEX_DEGREES;
}

static void
roll_scatter_die(StScatter *scatter, const StScatterDieRules *rules, int faces, StDice *dice,
                 gboolean with_bearing)
{
  if (st_dice_one(dice, &(StRoll){.purpose = ST_ROLL_CROSSHAIRS, .need = rules->hit_faces},
                  ST_D6) <= rules->hit_faces)
    return;
  if (with_bearing)
    scatter->bearing = st_dice_one(dice, &(StRoll){.purpose = ST_ROLL_BEARING}, 360) % 360;
  scatter->error_die = faces;
  scatter->steps = st_dice_one(dice, &(StRoll){.purpose = ST_ROLL_ERROR}, faces);
}

static StScatter
roll_scatter(const StRuleset *rules, const StAim *aim, StDice *dice, gboolean with_bearing)
{
  StScatter scatter = {.bearing = ST_UNSET, .error_die = ST_UNSET, .steps = ST_UNSET};
  int most = st_scatter_most_steps(rules, aim);

  if (most == 0)
    return scatter;
  scatter.bearing = ST_SCATTER_HIT;
  if (uses_hexes(rules))
    roll_hex_accuracy(&scatter, st_scatter_accuracy(rules, aim->nation), dice, with_bearing);
  else
    roll_scatter_die(&scatter, rules->scatter_die, most, dice, with_bearing);
  return scatter;
}

StScatter
st_scatter_roll(const StRuleset *rules, const StAim *aim, StDice *dice)
{
  return roll_scatter(rules, aim, dice, TRUE);
}

typedef struct {
  const StRuleset *rules;
  const StAim *aim;
} Round;

/* The steps and the bearing as one number, which is 0 on target. */
static int
roll_round(StDice *dice, gconstpointer data)
{
  const Round *round = data;
  StScatter scatter = st_scatter_roll(round->rules, round->aim, dice);

  return scatter.bearing >= 0 ? scatter.steps * 360 + scatter.bearing : 0;
}

StOdds *
st_scatter_odds(const StRuleset *rules, const StAim *aim)
{
  return st_exact_odds(roll_round, &(Round){rules, aim});
}

StPoint
st_scatter_impact(int outcome, StPoint aim, double step)
{
  int steps = outcome / 360;

  return st_point_at_bearing(aim, outcome % 360, steps * step);
}

/* Without a bearing, which spares the odds the 360 of an arrow. */
static int
roll_distance(StDice *dice, gconstpointer data)
{
  const Round *round = data;
  int steps = roll_scatter(round->rules, round->aim, dice, FALSE).steps;

  return MAX(steps, 0);
}

double
st_scatter_chance_within(const StRuleset *rules, const StAim *aim, int steps)
{
  g_autoptr(StOdds) odds = st_exact_odds(roll_distance, &(Round){rules, aim});
  double chance = 0;

  for (ST_ITEMS(const StChance, error, odds))
    chance += error->outcome <= steps ? mpq_get_d(error->chance) : 0;
  return chance;
}

StLanding
st_scatter_nearest(const StRuleset *rules, const StAim *aim, StPoint centre, StPoint at)
{
  double step = st_length_metres(rules->barrage->step, aim->metres_per_cm);
  gboolean hexes = uses_hexes(rules);
  int most = st_scatter_most_steps(rules, aim), bearing = (int)round(st_bearing(centre, at));
  int direction = (bearing + ST_HEX_DEGREES / 2) / ST_HEX_DEGREES % ST_D6;
  StLanding best = {centre, {1}, 1};

  if (st_distance(centre, at) > (most + 1) * step)
    return (StLanding){.impact = ST_NOWHERE};
  for (int face = 1; face <= (hexes ? ST_D6 : most); face++) {
    StLanding fall = {st_point_at_bearing(centre, bearing, face * step),
                      {ST_D6, bearing > 0 ? bearing : 360, face},
                      3};

    if (hexes) {
      int steps = st_scatter_accuracy(rules, aim->nation)->errors.items[face - 1];

      fall = (StLanding){st_point_at_bearing(centre, direction * ST_HEX_DEGREES, steps * step),
                         {ST_D6, face, direction + 1},
                         3};
    }
    if (st_distance(fall.impact, at) < st_distance(best.impact, at))
      best = fall;
  }
  return best;
}
