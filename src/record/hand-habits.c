/* The words and dice that a game by hand has used so far, so that nothing is typed twice. */
#include "base/limits.h"
#include "base/text.h"
#include "record/dice-text.h"
#include "record/hand.h"
#include "record/recorder-private.h"

#include <glib/gi18n.h>

enum {
  STEPS_RECALLED = 2000,
  MOST_NAMES = 40
};

/* The step that many before the last, or NULL if it is out of reach or not the viewer's own. */
static const StStep *
own_step(const StRecorder *recorder, guint back)
{
  const StStep *step = recorder->steps->pdata[recorder->steps->len - 1 - back];

  return !recorder->viewer ||
                 st_position_side_of(recorder->battle->position, step) == recorder->viewer
             ? step
             : NULL;
}

/* Of the viewer's own steps, the latest first. Counting only his own hides how many others there
 * were. */
static GPtrArray *
dup_own_steps(const StRecorder *recorder)
{
  GPtrArray *steps = g_ptr_array_new();

  for (guint back = 0; back < recorder->steps->len && steps->len < STEPS_RECALLED; back++)
    if (own_step(recorder, back))
      g_ptr_array_add(steps, (gpointer)own_step(recorder, back));
  return steps;
}

static void
add_name(GPtrArray *names, const char *name)
{
  if (name && names->len < MOST_NAMES &&
      !g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
    g_ptr_array_add(names, g_strdup(name));
}

GPtrArray *
st_hand_dup_tracks(const StRecorder *recorder)
{
  g_autoptr(GPtrArray) steps = dup_own_steps(recorder);
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);

  for (guint i = 0; i < steps->len; i++)
    ST_EACH(const StTrack, track, steps->pdata[i], st_track_element)
      add_name(names, track->name);
  ST_EACH_COUNTER(unit, recorder->known->position) {
    StTracks tracks = st_position_tracks(recorder->known->position, unit);

    for (guint i = 0; i < tracks.n; i++)
      add_name(names, tracks.items[i].name);
  }
  /* Translators: three numbers that players often keep for a unit. */
  add_name(names, C_("track", "shock"));
  add_name(names, C_("track", "wounds"));
  add_name(names, C_("track", "ammunition"));
  return names;
}

GPtrArray *
st_hand_dup_marker_names(const StRecorder *recorder)
{
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
  const StPosition *position = recorder->known->position;

  for (const char *const *type = st_usual_marker_types; *type; type++)
    add_name(names, st_marker_type_name(*type));
  ST_EACH_MARKER(placed, position)
    if (!g_strv_contains(st_usual_marker_types, placed->marker->type))
      add_name(names, st_marker_name(placed->marker));
  return names;
}

static gboolean
is_name_of_a_deed(const char *name)
{
  for (StDeed deed = 0; deed < ST_N_DEEDS; deed++)
    if (st_deed_kind(deed)->name &&
        g_str_equal(name, g_dpgettext2(NULL, "step", st_deed_kind(deed)->name)))
      return TRUE;
  return g_str_equal(name, C_("step", "Dice roll"));
}

GPtrArray *
st_hand_dup_action_names(const StRecorder *recorder)
{
  g_autoptr(GPtrArray) steps = dup_own_steps(recorder);
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);

  for (guint i = 0; i < steps->len; i++) {
    const StStep *step = steps->pdata[i];

    if (st_step_has(step, ST_TRAIT_BY_HAND) && step->actor && st_step_name(step) &&
        !is_name_of_a_deed(step->name))
      add_name(names, step->name);
  }
  return names;
}

/* NULL if nothing is left of it. */
static char *
dup_clean_name(const char *text)
{
  g_autofree char *clean = g_strstrip(g_strdelimit(st_text_dup_clean(text), "\n\t", ' '));

  return *clean ? g_utf8_substring(clean, 0, MIN(g_utf8_strlen(clean, -1), ST_MAX_TRACK_NAME))
                : NULL;
}

void
st_hand_choose_track(StRecorder *recorder, const char *name)
{
  char *clean = dup_clean_name(name);

  if (clean) {
    g_free(recorder->hand.track);
    recorder->hand.track = clean;
  }
}

void
st_hand_choose_marker(StRecorder *recorder, const char *name)
{
  g_autofree char *clean = dup_clean_name(name);

  if (!clean)
    return;
  st_marker_set_type_by_name(recorder->hand.marker, clean);
  recorder->hand.marker->radius = NAN;
  ST_EACH_MARKER(placed, recorder->known->position)
    if (placed->marker->type == recorder->hand.marker->type && placed->marker->points.n == 0)
      recorder->hand.marker->radius = placed->marker->radius;
}

void
st_hand_clear(StHand *hand)
{
  g_free(hand->track);
  st_node_free(hand->marker);
}

void
st_hand_start_afresh(StRecorder *recorder)
{
  g_autoptr(GPtrArray) tracks = st_hand_dup_tracks(recorder);

  st_hand_clear(&recorder->hand);
  recorder->hand = (StHand){.track = g_strdup(tracks->pdata[0]),
                            .marker = st_node_new(&st_marker_element),
                            .from = ST_NOWHERE,
                            .closed = recorder->steps->len};
  st_hand_choose_marker(recorder, st_usual_marker_types[0]);
}

int
st_hand_usual_faces(const StRecorder *recorder, const StStep *step)
{
  g_autoptr(GPtrArray) steps = dup_own_steps(recorder);
  const StStep *last = NULL;

  for (guint i = 0; i < steps->len; i++) {
    const StStep *earlier = steps->pdata[i];
    gboolean alike =
        earlier->node.element == step->node.element && g_strcmp0(earlier->name, step->name) == 0;

    if (earlier->dice.n > 0 && alike)
      return st_step_die_faces(earlier, 0);
    last = !last && earlier->dice.n > 0 ? earlier : last;
  }
  return last ? st_step_die_faces(last, 0) : ST_D6;
}

char *
st_hand_read_dice(StRecorder *recorder, StStep *step, guint number, const char *text)
{
  g_autoptr(GPtrArray) before = g_ptr_array_copy(recorder->steps, NULL, NULL);

  g_ptr_array_set_size(before, (int)number - 1);

  StSeededDice dice = st_seeded_dice(st_recorder_seed_for(recorder, before, step));

  /* The dice that it has already use up the start of the seed, so more dice are other dice. */
  for (guint i = 0; i < step->dice.n; i++)
    st_dice_one(&dice.dice, NULL, ST_D6);
  return st_step_read_dice(step, text, st_hand_usual_faces(recorder, step), &dice.dice);
}
