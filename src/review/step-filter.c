#include "review/step-filter.h"

#include "review/unit-history.h"

#include <glib/gi18n.h>
#include <string.h>

static const struct {
  const char *name;
  StCategory category;
} topics[ST_N_STEP_TOPICS] = {
    [ST_STEPS_ANY] = {N_("All Kinds"), 0},
    [ST_STEPS_TURNS] = {N_("Turns"), ST_CATEGORY_TURNS},
    [ST_STEPS_COMMAND] = {N_("Command"), ST_CATEGORY_COMMAND},
    [ST_STEPS_MOVES] = {N_("Moves"), ST_CATEGORY_MOVES},
    [ST_STEPS_SPOTTING] = {N_("Spotting"), ST_CATEGORY_SPOTTING},
    [ST_STEPS_FIRE] = {N_("Fire"), ST_CATEGORY_FIRE},
    [ST_STEPS_ARTILLERY] = {N_("Artillery"), ST_CATEGORY_ARTILLERY},
    [ST_STEPS_MELEE] = {N_("Melee"), ST_CATEGORY_MELEE},
    [ST_STEPS_RALLIES] = {N_("Rallies"), ST_CATEGORY_RALLIES},
    [ST_STEPS_SNIPERS] = {N_("Snipers"), ST_CATEGORY_SNIPERS},
    [ST_STEPS_ACTIONS] = {N_("Actions"), ST_CATEGORY_ACTIONS},
    [ST_STEPS_MARKERS] = {N_("Markers"), 0},
    [ST_STEPS_TRACKS] = {N_("Tracks"), 0},
    [ST_STEPS_LOSSES] = {N_("Losses"), 0},
    [ST_STEPS_REVEALS] = {N_("Reveals"), 0},
    [ST_STEPS_NOTES] = {N_("Notes"), 0},
    [ST_STEPS_PHOTOS] = {N_("Photos"), 0},
    [ST_STEPS_FINDINGS] = {N_("Findings"), 0},
};

const char *
st_step_topic_name(StStepTopic topic)
{
  return _(topics[topic].name);
}

static char *
dup_folded(const char *text)
{
  if (g_str_is_ascii(text))
    return g_ascii_strdown(text, -1);

  g_autofree char *folded = g_utf8_casefold(text, -1);
  g_autofree char *apart = g_utf8_normalize(folded, -1, G_NORMALIZE_NFKD);
  GString *plain = g_string_new(NULL);

  for (const char *at = apart; at && *at; at = g_utf8_next_char(at))
    if (!g_unichar_ismark(g_utf8_get_char(at)))
      g_string_append_unichar(plain, g_utf8_get_char(at));
  return g_string_free(plain, FALSE);
}

void
st_step_filter_set_text(StStepFilter *filter, const char *text)
{
  g_autofree char *folded = g_strstrip(dup_folded(text));

  g_strfreev(filter->words);
  filter->words = *folded ? g_strsplit_set(folded, " \t\n", -1) : NULL;
}

void
st_step_filter_clear(StStepFilter *filter)
{
  g_strfreev(filter->words);
  *filter = (StStepFilter){0};
}

gboolean
st_step_filter_is_empty(const StStepFilter *filter)
{
  return !filter->counter && !filter->side && filter->topic == ST_STEPS_ANY && !filter->words;
}

static gboolean
changes_markers(const StStep *step)
{
  ST_EACH_BELOW(part, step)
    if (ST_IS(part, st_marker_element) ||
        (ST_IS(part, st_remove_element) && ((const StRemove *)part)->marker))
      return TRUE;
  return FALSE;
}

static gboolean
is_on_topic(StStepTopic topic, const StGameIndex *index, guint number)
{
  const StStep *step = st_replay_step(index->replay, number);

  switch (topic) {
  case ST_STEPS_ANY:
    return TRUE;
  case ST_STEPS_LOSSES:
    return st_game_index_has(index, ST_MARK_LOSS, number);
  case ST_STEPS_REVEALS:
    return st_game_index_has(index, ST_MARK_REVEAL, number);
  case ST_STEPS_NOTES:
    return st_game_index_has(index, ST_MARK_NOTE, number);
  case ST_STEPS_FINDINGS:
    return st_game_index_has(index, ST_MARK_FINDING, number);
  case ST_STEPS_MARKERS:
    return step && changes_markers(step);
  case ST_STEPS_TRACKS:
    return st_node_child(step, &st_track_element) != NULL;
  case ST_STEPS_PHOTOS:
    return step && st_node_child(step, &st_photo_element);
  default:
    return step && topics[topic].category == st_step_kind(step)->category;
  }
}

static gboolean
matches_side_and_unit(const StStepFilter *filter, StReplay *replay, guint number)
{
  const StStep *step = st_replay_step(replay, number);

  if (!step)
    return FALSE;
  st_replay_seek(replay, number);

  const StSide *side = st_position_side_of(replay->before, step);

  return (!filter->side || (side && side->id == filter->side)) &&
         (!filter->counter || st_step_involves(step, replay->before, filter->counter));
}

static gboolean
has_the_words(GStrv words, StGameIndex *index, guint number)
{
  g_autofree char *story = st_game_index_dup_story(index, number);
  g_autoptr(GString) text = g_string_new(story);
  const StFinding *finding = st_game_index_finding(index, number);
  char digits[16];

  for (const StNote *note = NULL; (note = st_replay_next_note(index->replay, number, note));)
    g_string_append(g_string_append_c(text, '\n'), note->text ? note->text : "");
  if (finding)
    g_string_append(g_string_append_c(text, '\n'), finding->message);
  g_snprintf(digits, sizeof digits, "%u", number);

  g_autofree char *folded = dup_folded(text->str);

  for (; *words; words++)
    if (!strstr(folded, *words) && !g_str_equal(*words, digits))
      return FALSE;
  return TRUE;
}

gboolean
st_step_filter_passes(const StStepFilter *filter, StGameIndex *index, guint step)
{
  return is_on_topic(filter->topic, index, step) &&
         (!(filter->side || filter->counter) ||
          matches_side_and_unit(filter, index->replay, step)) &&
         (!filter->words || has_the_words(filter->words, index, step));
}

gboolean
st_step_is_foldable(const StGameIndex *index, guint number)
{
  const StStep *step = st_replay_step(index->replay, number);

  return step && (st_step_has(step, ST_TRAIT_BOOKKEEPING) || ST_STEP_USES(step, die)) &&
         !step->node.first && !st_step_name(step) && !st_take_back_after(step) &&
         !st_game_index_has(index, ST_MARK_NOTE, number) &&
         !st_game_index_has(index, ST_MARK_FINDING, number);
}
