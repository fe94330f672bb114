#include "review/game-tables.h"

#include "base/arrays.h"
#include "base/csv-writer.h"
#include "base/text.h"
#include "model/replay.h"
#include "model/value-text.h"
#include "review/thrown-dice.h"
#include "words/counter-words.h"
#include "words/narration.h"

/* Columns that are a step's attributes, as its file spells them. */
static const char *const attributes[] = {"dice",        "firepower", "shift",   "points",
                                         "points-left", "mission",   "scatter", "error-die",
                                         "error",       "time"};

static void
add_counter(StCsvWriter *csv, const StPosition *position, StId id)
{
  const StCounter *counter = st_position_find(position, id);
  g_autofree char *name = counter ? st_counter_dup_name(position, counter) : NULL;

  st_csv_writer_add_text(csv, id);
  st_csv_writer_add_text(csv, name);
}

static void
add_moment(StCsvWriter *csv, const StReplay *replay, const StSide *side)
{
  st_csv_writer_add_number(csv, replay->step);
  st_csv_writer_add_number(csv, replay->after->turn);
  st_csv_writer_add_number(csv, replay->after->phase > 0 ? (double)replay->after->phase : NAN);
  st_csv_writer_add_text(csv, side ? side->id : NULL);
}

static void
add_attribute(StCsvWriter *csv, const StStep *step, const char *name)
{
  const StField *field = st_element_field(step->node.element, name);
  g_autoptr(GString) text = g_string_new(NULL);
  gint64 number = 0;

  if (field && st_node_states(step, field))
    st_value_append(field->type, st_node_slot(step, field), text);
  if (g_ascii_string_to_signed(text->str, 10, G_MININT, G_MAXINT, &number, NULL))
    st_csv_writer_add_number(csv, (double)number);
  else
    st_csv_writer_add_text(csv, text->str);
}

/* Where a counter ends up or a shell is aimed, then where it fell. */
static void
add_places(StCsvWriter *csv, const StStep *step)
{
  StPoint place = ST_STEP_USES(step, at) ? step->at : ST_NOWHERE;
  StPoint impact = ST_STEP_USES(step, impact) ? st_step_fall(step) : ST_NOWHERE;

  if (step->path.n > 0)
    place = step->path.points[step->path.n - 1];
  st_csv_writer_add_number(csv, place.x);
  st_csv_writer_add_number(csv, place.y);
  st_csv_writer_add_number(csv, impact.x);
  st_csv_writer_add_number(csv, impact.y);
}

static void
add_effects(StCsvWriter *csv, const StReplay *replay, const StStep *step)
{
  double suppression = 0, eliminated = 0;

  ST_EACH(const StCondition, condition, step, st_condition_element) {
    const StCounter *was = st_position_find(replay->before, condition->unit);
    const StCounter *unit = st_position_find(replay->after, condition->unit);

    if (!unit || st_step_condition(step, condition->unit) != condition)
      continue;
    if (unit->status != ST_ELIMINATED)
      suppression += unit->suppression - (was ? was->suppression : 0);
    else if (!was || was->status != ST_ELIMINATED)
      eliminated++;
  }
  st_csv_writer_add_number(csv, suppression);
  st_csv_writer_add_number(csv, eliminated);
}

static void
add_words(StCsvWriter *csv, const StReplay *replay, const StStep *step)
{
  g_autofree char *story =
      st_step_dup_story(step, replay->before, replay->after, replay->document->rules);
  g_autofree char *ruling = st_text_dup_flowed(st_step_ruling(step));
  g_autoptr(GString) notes = g_string_new(NULL);

  for (const StNote *note = NULL; (note = st_replay_next_note(replay, replay->step, note));) {
    g_autofree char *text = st_text_dup_flowed(note->text);

    g_string_append_printf(notes, "%s%s", notes->len > 0 ? "\n" : "", text);
  }
  st_csv_writer_add_text(csv, story);
  st_csv_writer_add_text(csv, notes->str);
  st_csv_writer_add_text(csv, ruling);
}

/* Tracks as "r1 shock=3; r2 ammunition=0", and then the ids of what came and went. */
static void
add_general_effects(StCsvWriter *csv, const StStep *step)
{
  g_autoptr(GString) tracks = g_string_new(NULL);
  g_autoptr(GString) placed = g_string_new(NULL);
  g_autoptr(GString) removed = g_string_new(NULL);

  ST_EACH(const StTrack, track, step, st_track_element)
    g_string_append_printf(tracks, "%s%s %s=%d", tracks->len > 0 ? "; " : "", track->unit,
                           track->name, track->value);
  ST_EACH(const StPlacing, placing, step, st_place_element)
    ST_EACH_CHILD(piece, placing)
      if (st_node_id(piece))
        g_string_append_printf(placed, " %s", st_node_id(piece));
  ST_EACH(const StRemove, removal, step, st_remove_element)
    g_string_append_printf(removed, " %s", removal->unit ? removal->unit : removal->marker);
  st_csv_writer_add_text(csv, step->name);
  add_attribute(csv, step, "faces");
  st_csv_writer_add_text(csv, tracks->str);
  st_csv_writer_add_text(csv, g_strchug(placed->str));
  st_csv_writer_add_text(csv, g_strchug(removed->str));
}

static void
add_titles(StCsvWriter *csv, const char *const *titles)
{
  for (; *titles; titles++)
    st_csv_writer_add_text(csv, *titles);
}

/* The set-up has a row only if play was taken back to it. */
static void
add_setup(StCsvWriter *csv, const StReplay *replay)
{
  g_autofree char *story = st_step_dup_story(NULL, replay->before, replay->after, NULL);

  add_moment(csv, replay, NULL);
  st_csv_writer_add_text(csv, st_take_back_element.name);
  for (guint i = 0; i < 10 + G_N_ELEMENTS(attributes); i++)
    st_csv_writer_add_text(csv, NULL);
  st_csv_writer_add_row(csv, ST_WORDS(story, "", "", "", "", "", "", ""));
}

GBytes *
st_game_dup_steps_csv(const StDocument *document)
{
  g_autoptr(StReplay) replay = st_replay_new(document);
  StCsvWriter *csv = st_csv_writer_new();

  add_titles(csv, ST_WORDS("step", "turn", "phase", "side", "kind", "actor", "actor-name", "target",
                           "target-name", "x", "y", "impact-x", "impact-y"));
  for (guint i = 0; i < G_N_ELEMENTS(attributes); i++)
    st_csv_writer_add_text(csv, attributes[i]);
  st_csv_writer_add_row(csv, ST_WORDS("suppression", "eliminated", "story", "notes", "ruling",
                                      "name", "faces", "tracks", "placed", "removed"));
  if (st_take_back_after(document->scenario))
    add_setup(csv, replay);
  for (guint number = 1; number <= replay->n_steps; number++) {
    const StStep *step = st_replay_step(replay, number);

    st_replay_seek(replay, number);
    add_moment(csv, replay, st_position_side_of(replay->after, step));
    st_csv_writer_add_text(csv, step->node.element->name);
    add_counter(csv, st_position_find(replay->before, step->actor) ? replay->before : replay->after,
                step->actor);
    add_counter(csv, replay->before, step->target);
    add_places(csv, step);
    for (guint i = 0; i < G_N_ELEMENTS(attributes); i++)
      add_attribute(csv, step, attributes[i]);
    add_effects(csv, replay, step);
    add_words(csv, replay, step);
    add_general_effects(csv, step);
    st_csv_writer_end_row(csv);
  }
  return st_csv_writer_finish(csv);
}

GBytes *
st_game_dup_dice_csv(const StDocument *document)
{
  g_autoptr(StReplay) replay = st_replay_new(document);
  g_autoptr(GArray) dice = g_array_new(FALSE, FALSE, sizeof(StThrownDie));
  StCsvWriter *csv = st_csv_writer_new();

  st_csv_writer_add_row(csv, ST_WORDS("step", "turn", "phase", "side", "kind", "purpose", "subject",
                                      "subject-name", "faces", "face", "total"));
  for (guint number = 1; number <= replay->n_steps; number++) {
    const StStep *step = st_replay_step(replay, number);

    st_replay_seek(replay, number);
    st_step_list_dice(step, replay->after, document->rules, dice);
    for (ST_ITEMS(const StThrownDie, die, dice)) {
      add_moment(csv, replay, die->side);
      st_csv_writer_add_text(csv, step->node.element->name);
      st_csv_writer_add_text(csv, die->purpose);
      add_counter(csv, replay->after, die->subject);
      st_csv_writer_add_number(csv, die->faces);
      st_csv_writer_add_number(csv, die->face);
      st_csv_writer_add_number(csv, die->total > 0 ? (double)die->total : NAN);
      st_csv_writer_end_row(csv);
    }
  }
  return st_csv_writer_finish(csv);
}
