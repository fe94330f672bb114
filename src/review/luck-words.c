#include "review/luck-words.h"

#include "base/text.h"
#include "review/damage.h"
#include "review/game-charts.h"

#include <glib/gi18n.h>

int
st_damage_tally_percentile(const StDamageTally *damage_tally)
{
  double percentile = round(damage_tally->rank * 100);

  return (int)CLAMP(percentile, 1, 99);
}

const char *
st_damage_tally_verdict(const StDamageTally *damage_tally)
{
  int percentile = st_damage_tally_percentile(damage_tally);

  if (damage_tally->attacks == 0)
    return _("No attack to judge by");
  if (percentile <= 20)
    return percentile <= 5 ? _("Very unlucky") : _("Unlucky");
  if (percentile >= 80)
    return percentile >= 95 ? _("Very lucky") : _("Lucky");
  return _("Ordinary luck");
}

char *
st_luck_dup_damage_text(const StLuck *luck, guint step)
{
  StDamageTally damage_tally = st_luck_damage_at(luck, step);
  guint unrated = st_luck_unrated_at(luck, step);
  GString *text = g_string_new(NULL);

  if (damage_tally.attacks > 0) {
    st_story_add(text,
                 ngettext("%u attack did %.0f damage, where %.1f was expected.",
                          "%u attacks did %.0f damage, where %.1f was expected.",
                          damage_tally.attacks),
                 damage_tally.attacks, damage_tally.actual, damage_tally.expected);
    st_story_add(text, _("That is percentile %d; the usual range is %.0f to %.0f."),
                 st_damage_tally_percentile(&damage_tally), damage_tally.low, damage_tally.high);
  }
  if (unrated > 0)
    st_story_add(text,
                 ngettext("%u attack is left out, as its odds cannot be known.",
                          "%u attacks are left out, as their odds cannot be known.", unrated),
                 unrated);
  return g_string_free(text, FALSE);
}

static void
tell_dice(GString *text, const StLuck *luck, int faces, guint step)
{
  StDiceTally tally = st_luck_dice_at(luck, faces, step);

  if (tally.n == 0)
    return;
  if (faces != ST_D6 || luck->sizes.n > 1)
    /* Translators: a size of die, before what those dice showed. */
    st_story_add(text, _("D%d:"), faces);
  st_story_add(text,
               ngettext("%u die showed %.2f, against an average of %.1f.",
                        "%u dice averaged %.2f, against %.1f for fair ones.", tally.n),
               tally.n, tally.mean, (faces + 1) / 2.0);
  if (!isnan(tally.fairness))
    st_story_add(text, _("Fair dice fall this unevenly in %.0f of 100 games."),
                 tally.fairness * 100);
  if (tally.n_pairs > 0)
    st_story_add(text,
                 ngettext("%u attack roll came to %.1f, against an average of 7.",
                          "%u attack rolls averaged %.1f, against 7.", tally.n_pairs),
                 tally.n_pairs, tally.pair_mean);
}

char *
st_luck_dup_dice_text(const StLuck *luck, guint step)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < luck->sizes.n; i++)
    tell_dice(text, luck, luck->sizes.items[i], step);
  if (text->len == 0)
    g_string_append(text, _("No dice are recorded."));
  return g_string_free(text, FALSE);
}

/* Whether high is good is the players' own business, so this says only how the dice fell. */
static const char *
verdict_on_dice(const StLuck *luck, guint step)
{
  double excess = 0, variance = 0;

  for (guint i = 0; i < luck->sizes.n; i++) {
    int faces = luck->sizes.items[i];
    StDiceTally tally = st_luck_dice_at(luck, faces, step);

    excess += tally.n > 0
                  ? tally.n * (tally.mean - (faces + 1) / 2.0) / sqrt((faces * faces - 1) / 12.0)
                  : 0;
    variance += tally.n;
  }
  if (variance == 0)
    return _("No dice to judge by");
  if (fabs(excess) < ST_TAIL_DEVIATIONS * sqrt(variance))
    return _("Ordinary dice");
  return excess > 0 ? _("High dice") : _("Low dice");
}

const char *
st_luck_verdict(const StStatistics *statistics, guint side, guint step)
{
  const StLuck *luck = statistics->luck->pdata[side];
  StDamageTally damage_tally = st_luck_damage_at(luck, step);

  return st_ruleset_is_free(statistics->document->rules) ? verdict_on_dice(luck, step)
                                                         : st_damage_tally_verdict(&damage_tally);
}

char *
st_luck_dup_heading(const StStatistics *statistics, guint side, guint step)
{
  g_autofree char *name = st_statistics_dup_side_name(statistics, side);

  /* Translators: a side, and a verdict on its luck. */
  return g_strdup_printf(_("%s: %s"), name, st_luck_verdict(statistics, side, step));
}

static void
explain_damage(GString *text, const StDocument *document)
{
  int loss = st_damage_of_loss(document->rules);

  if (loss > 1)
    st_story_add(text, _("Damage is 1 for each point of suppression and %d for a unit eliminated."),
                 loss);
  else
    st_story_add(text, "%s", _("Damage is the number of units eliminated."));
  st_story_add(text, "%s",
               _("Expected damage is the average of the same attacks over every roll of the dice, "
                 "and nine games in ten lie in the shaded range. A side far from its expected "
                 "damage had good or bad dice. If the sides’ expected damage is far apart, look "
                 "at the forces, the ground and the play."));
}

char *
st_luck_dup_explanation(const StDocument *document)
{
  GString *text = g_string_new(NULL);

  if (st_ruleset_is_free(document->rules))
    st_story_add(text, "%s",
                 _("Under your own rules only the dice can be judged, each size by itself. With "
                   "fair dice, nine games in ten lie in the shaded range."));
  else
    explain_damage(text, document);
  if (st_document_view(document))
    st_story_add(text, "%s",
                 _("This view counts only the dice and units that its side could see."));
  return g_string_free(text, FALSE);
}

char *
st_swing_dup_text(const StDamageTally *swing)
{
  return g_strdup_printf(_("Step %u: %d damage, %.1f expected"), swing->step, swing->damage,
                         swing->due);
}
