#include "record/deeds.h"

#include "record/orders.h"
#include "record/running-score.h"

/* In centimetres of table: how far from a step's aim or target its results may lie. */
#define BLAST_CM 10
#define WRECK_CM 2

static const StDeedKind kinds[ST_N_DEEDS] = {
    [ST_DEED_NONE] = {"none", 0, NULL, NULL},
    [ST_DEED_ACTION] = {"action", 0, NC_("step", "Action"), NULL},
    [ST_DEED_AIM] = {"aim", ST_NEEDS_PLACE, NULL,
                     N_("Click its target or aim point, if it has one.")},
    [ST_DEED_FALL] = {"fall", ST_NEEDS_PLACE, NULL,
                      N_("Click where it fell, or press M there for a marker.")},
    [ST_DEED_ELIMINATE] = {"eliminate", ST_NEEDS_COUNTER, NC_("step", "Losses"), NULL},
    [ST_DEED_REVEAL] = {"reveal", ST_NEEDS_COUNTER | ST_NEEDS_MARKER, NC_("step", "Sighting"),
                        NULL},
    [ST_DEED_PIN] = {"pin", ST_NEEDS_COUNTER, NC_("step", "Morale"), NULL},
    [ST_DEED_ROUT] = {"rout", ST_NEEDS_COUNTER, NC_("step", "Morale"), NULL},
    [ST_DEED_RECOVER] = {"recover", ST_NEEDS_COUNTER, NC_("step", "Morale"), NULL},
    [ST_DEED_LOSE_FIGURE] = {"lose-figure", ST_NEEDS_COUNTER, NC_("step", "Losses"), NULL},
    [ST_DEED_RAISE_TRACK] = {"raise-track", ST_NEEDS_COUNTER, NULL, NULL},
    [ST_DEED_LOWER_TRACK] = {"lower-track", ST_NEEDS_COUNTER, NULL, NULL},
    [ST_DEED_PLACE_MARKER] = {"place-marker", ST_NEEDS_PLACE, NC_("step", "New marker"),
                              N_("Click where the marker goes, or drag out a line.")},
    [ST_DEED_MOVE_MARKER] = {"move-marker", ST_NEEDS_MARKER | ST_NEEDS_PLACE,
                             NC_("step", "A marker moves"), N_("Click where it goes.")},
    [ST_DEED_REMOVE_MARKER] = {"remove-marker", ST_NEEDS_MARKER, NC_("step", "A marker goes"),
                               NULL},
    [ST_DEED_ADD_UNIT] = {"add-unit", ST_NEEDS_PLACE, NC_("step", "Reinforcement"),
                          N_("Click where the new unit comes on.")},
    [ST_DEED_SPLIT] = {"split", ST_NEEDS_COUNTER | ST_NEEDS_PLACE, NC_("step", "Regrouping"),
                       N_("Click where the new part goes.")},
    [ST_DEED_MERGE] = {"merge", ST_NEEDS_COUNTER | ST_NEEDS_FRIEND, NC_("step", "Regrouping"),
                       N_("Click the unit that it joins.")},
    [ST_DEED_TAKE_OFF] = {"take-off", ST_NEEDS_COUNTER, NC_("step", "Withdrawal"), NULL},
    [ST_DEED_EXIT] = {"exit", ST_NEEDS_COUNTER, NULL, NULL},
    [ST_DEED_NOTE] = {"note", ST_NEEDS_PLACE, NULL, N_("Click the place for the note.")},
    [ST_DEED_SCORE] = {"score", 0, NC_("step", "Score"), NULL},
    [ST_DEED_END] = {"end", 0, NULL, NULL},
};

const StDeedKind *
st_deed_kind(StDeed deed)
{
  return &kinds[deed];
}

StDeed
st_deed_find(const char *id)
{
  for (StDeed deed = 0; deed < ST_N_DEEDS; deed++)
    if (g_str_equal(kinds[deed].id, id))
      return deed;
  return ST_DEED_NONE;
}

char *
st_doing_dup_name(const StDoing *doing)
{
  if (kinds[doing->deed].name)
    return g_strdup(g_dpgettext2(NULL, "step", kinds[doing->deed].name));

  g_autofree char *initial =
      g_utf8_strup(doing->track, g_utf8_next_char(doing->track) - doing->track);

  return g_strconcat(initial, g_utf8_next_char(doing->track), NULL);
}

void
st_marker_set_type_by_name(StMarker *marker, const char *name)
{
  g_autofree char *folded = g_utf8_casefold(name, -1);
  g_autofree char *plain = g_str_to_ascii(folded, "C");

  g_clear_pointer(&marker->name, g_free);
  for (const char *const *type = st_usual_marker_types; *type; type++) {
    g_autofree char *usual = g_utf8_casefold(st_marker_type_name(*type), -1);

    marker->type = g_intern_static_string(*type);
    if (g_str_equal(folded, usual) || g_str_equal(folded, *type))
      return;
  }
  g_strcanon(plain, G_CSET_a_2_z G_CSET_DIGITS, '-');
  marker->type = g_intern_string(g_ascii_isalpha(*plain) ? plain : "other");
  marker->name = g_strdup(name);
}

/* The step's own, which is added if it has none. */
static StCondition *
condition_of(StStep *step, const StCounter *unit)
{
  StCondition *condition = st_step_condition(step, st_counter_id(unit));

  if (!condition) {
    condition = st_node_add(step, &st_condition_element);
    condition->unit = st_counter_id(unit);
  }
  return condition;
}

static void
change_track(const StBattle *battle, StStep *step, const StCounter *unit, const char *name, int by)
{
  int value = st_position_track(battle->position, unit, name);
  StTrack *own = NULL;

  ST_EACH(StTrack, track, step, st_track_element)
    if (track->unit == st_counter_id(unit) && g_str_equal(track->name, name))
      own = track;
  if (!own) {
    own = st_node_add(step, &st_track_element);
    own->unit = st_counter_id(unit);
    own->name = g_strdup(name);
  }
  own->value = CLAMP((value == ST_UNSET ? 0 : value) + by, -999999, 999999);
}

static gpointer
add_placed(StStep *step, gpointer piece)
{
  st_node_append(st_node_add(step, &st_place_element), piece);
  return piece;
}

static void
place_marker(const StDoing *doing, StStep *step)
{
  StMarker *marker = add_placed(step, st_node_copy_values(doing->model));

  marker->piece.id = doing->new_id;
  if (st_point_is_set(doing->from))
    marker->points = st_path_new((StPoint[]){doing->from, doing->at}, 2);
  else
    marker->piece.at = doing->at;
}

/* A marker that is placed again takes the place of the one on the table. */
static StMarker *
place_again(const StDoing *doing, StStep *step)
{
  StMarker *marker = add_placed(step, st_node_copy_values(doing->marker->marker));

  marker->piece.deploys = NULL;
  return marker;
}

static void
move_marker(const StDoing *doing, StStep *step)
{
  StMarker *marker = place_again(doing, step);
  StPoint from = st_point_is_set(doing->from) ? doing->from : st_marker_centre(marker);
  StPath path = marker->points.n > 0 ? marker->points : (StPath){&marker->piece.at, 1};

  for (StPoint *at = path.points; at < path.points + path.n; at++)
    *at = st_point_round((StPoint){at->x + doing->at.x - from.x, at->y + doing->at.y - from.y});
}

static void
add_unit(const StDoing *doing, const StBattle *battle, StStep *step)
{
  StUnit *unit = add_placed(step, st_node_new(&st_unit_element));

  unit->piece.id = doing->new_id;
  unit->piece.at = doing->at;
  unit->type = st_node_id(st_node_child(battle->rules->tree, &st_unit_type_element));
  unit->name = g_strdup(_("New unit"));
}

static void
split(const StDoing *doing, const StBattle *battle, const StCounter *whole, StStep *step)
{
  const StUnit *origin = st_counter_unit(whole);
  StUnit *part = add_placed(step, st_node_new(&st_unit_element));

  ((StPlacing *)part->piece.node.parent)->from = origin->piece.id;
  part->piece.id = doing->new_id;
  part->piece.at = doing->at;
  /* Translators: the part that splits off from the unit with that name. */
  part->name = g_strdup_printf(_("%s (detached)"), st_battle_name(battle, whole));
  part->type = origin->type;
  part->quality = origin->quality;
  part->formation = origin->formation;
  if (whole->figures > 1) {
    part->figures = whole->figures / 2;
    condition_of(step, whole)->figures = whole->figures - part->figures;
  }
}

static void
take_off(const StCounter *unit, const StCounter *into, StStep *step)
{
  StRemove *removal = st_node_add(step, &st_remove_element);

  removal->unit = st_counter_id(unit);
  removal->into = into ? st_counter_id(into) : NULL;
  if (into && into->figures > 0 && unit->figures > 0)
    condition_of(step, into)->figures = MIN(into->figures + unit->figures, (int)st_count_type.max);
}

/* The counter itself, or the first under a hip. NULL for a fake. */
static const StCounter *
unit_in(const StBattle *battle, const StCounter *counter)
{
  return !counter || counter->kind == ST_COUNTER_UNIT
             ? counter
             : st_position_next_under(battle->position, counter, NULL);
}

static void
reveal(StCase *c, const StCounter *counter)
{
  if (counter->kind == ST_COUNTER_UNIT)
    st_case_reveal_unit(c, counter);
  else
    st_case_reveal_counter(c, counter);
}

/* What is harmed comes into the open, and a fake goes. */
static void
set_status(StCase *c, const StCounter *counter, StStatus status)
{
  StIds members = st_counter_dup_members(c->battle, counter);

  if (status != ST_FRESH)
    reveal(c, counter);
  for (guint i = 0; i < members.n && counter->kind != ST_COUNTER_FAKE; i++) {
    const StCounter *unit = st_battle_find(c->battle, members.items[i]);
    StCondition *condition = condition_of(c->step, unit);

    condition->status = status;
    if (status == ST_FRESH && unit->suppression > 0)
      condition->suppression = 0;
  }
  g_free(members.items);
}

static gboolean
apply_to_unit(const StDoing *doing, StCase *c, const StCounter *unit, GError **error)
{
  const StCounter *friend = unit_in(c->battle, doing->friend);

  if (!unit)
    return ST_REFUSE(error, ST_RULE_HIDDEN, _("%s is not a unit."), doing->name);
  switch (doing->deed) {
  case ST_DEED_LOSE_FIGURE:
    if (unit->figures == ST_UNSET)
      return ST_REFUSE(error, ST_RULE_FIRE,
                       _("%s counts no figures. A track can count its losses."), doing->name);
    reveal(c, unit);
    condition_of(c->step, unit)->figures = MAX(unit->figures - 1, 0);
    if (unit->figures <= 1)
      condition_of(c->step, unit)->status = ST_ELIMINATED;
    break;
  case ST_DEED_SPLIT:
    split(doing, c->battle, unit, c->step);
    break;
  case ST_DEED_MERGE:
    if (!friend || friend == unit || friend->side != unit->side)
      return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s can join only another unit of its side."),
                       doing->name);
    G_GNUC_FALLTHROUGH;
  case ST_DEED_TAKE_OFF:
    /* A hip with nothing under it would stay on the table. */
    if (unit->hip >= 0)
      reveal(c, unit);
    take_off(unit, friend, c->step);
    break;
  default:
    change_track(c->battle, c->step, unit, doing->track,
                 doing->deed == ST_DEED_RAISE_TRACK ? 1 : -1);
  }
  return TRUE;
}

static gboolean
apply_reveal(const StDoing *doing, StCase *c, GError **error)
{
  if (doing->counter && st_counter_is_concealed(doing->counter))
    reveal(c, doing->counter);
  else if (doing->marker && doing->marker->marker->hidden)
    place_again(doing, c->step)->hidden = FALSE;
  else
    return ST_REFUSE(error, ST_RULE_HIDDEN, _("%s is in the open already."),
                     doing->marker && !doing->counter ? st_marker_name(doing->marker->marker)
                                                      : doing->name);
  return TRUE;
}

gboolean
st_doing_apply(const StDoing *doing, const StBattle *battle, StStep *step, GError **error)
{
  StCase c = {.battle = battle, .order = step, .step = step};

  switch (doing->deed) {
  case ST_DEED_ACTION:
    step->actor = doing->counter ? st_counter_id(doing->counter) : NULL;
    break;
  case ST_DEED_AIM:
    step->target = doing->counter ? st_counter_id(doing->counter) : NULL;
    step->at = doing->counter ? ST_NOWHERE : doing->at;
    break;
  case ST_DEED_FALL:
    step->impact = doing->at;
    break;
  case ST_DEED_REVEAL:
    return apply_reveal(doing, &c, error);
  case ST_DEED_ELIMINATE:
    set_status(&c, doing->counter, ST_ELIMINATED);
    break;
  case ST_DEED_PIN:
    set_status(&c, doing->counter, ST_PINNED);
    break;
  case ST_DEED_ROUT:
    set_status(&c, doing->counter, ST_ROUTED);
    break;
  case ST_DEED_RECOVER:
    set_status(&c, doing->counter, ST_FRESH);
    break;
  case ST_DEED_PLACE_MARKER:
    place_marker(doing, step);
    break;
  case ST_DEED_MOVE_MARKER:
    move_marker(doing, step);
    break;
  case ST_DEED_REMOVE_MARKER:
    ((StRemove *)st_node_add(step, &st_remove_element))->marker = doing->marker->id;
    break;
  case ST_DEED_ADD_UNIT:
    add_unit(doing, battle, step);
    break;
  case ST_DEED_SCORE:
  case ST_DEED_END:
    st_step_add_running_score(step, battle);
    break;
  default:
    return apply_to_unit(doing, &c, unit_in(battle, doing->counter), error);
  }
  return TRUE;
}

/* Also where the id is that of the hip that the counter is or was under. */
static gboolean
is_named(const StCounter *counter, StId id)
{
  const StNode *holder = counter->piece->node.parent;

  return id &&
         (st_counter_id(counter) == id ||
          (ST_IS(holder, st_hip_element) && st_node_id(holder) == id) ||
          (counter->kind == ST_COUNTER_HIP && st_node_find(counter->piece, &st_unit_element, id)));
}

static gboolean
takes_part(const StCounter *counter, const StStep *step)
{
  ST_EACH(const StTrack, track, step, st_track_element)
    if (is_named(counter, track->unit))
      return TRUE;
  ST_EACH(const StReveal, reveal, step, st_reveal_element)
    if (is_named(counter, reveal->counter))
      return TRUE;
  return is_named(counter, step->actor) || is_named(counter, step->target) ||
         st_step_condition(step, st_counter_id(counter));
}

static gboolean
is_within_blast(const StBattle *battle, const StStep *step, StPoint at)
{
  return st_step_has(step, ST_TRAIT_BY_HAND) &&
         fmin(st_distance(step->at, at), st_distance(st_step_fall(step), at)) <
             BLAST_CM * battle->scale;
}

gboolean
st_doing_follows_from(const StDoing *doing, const StBattle *battle, const StStep *step)
{
  const StCounter *target = st_battle_find(battle, step->target);
  /* An action that has neither aim nor effect yet is waiting for one. */
  gboolean blank = st_step_has(step, ST_TRAIT_BY_HAND) && !st_step_has_effect(step) &&
                   !st_node_child(step, &st_score_element);

  if (!st_step_takes_effects(step) ||
      st_step_has(step, ST_TRAIT_MOVES | ST_TRAIT_ARRIVES | ST_TRAIT_LEAVES | ST_TRAIT_BEGINS_TURN))
    return FALSE;
  switch (doing->deed) {
  case ST_DEED_ACTION:
  case ST_DEED_SCORE:
  case ST_DEED_END:
  case ST_DEED_ADD_UNIT:
    return FALSE;
  case ST_DEED_PLACE_MARKER:
    return blank || is_within_blast(battle, step, doing->at) ||
           (target && st_distance(target->at, doing->at) < WRECK_CM * battle->scale);
  case ST_DEED_MOVE_MARKER:
  case ST_DEED_REMOVE_MARKER:
  case ST_DEED_SPLIT:
  case ST_DEED_MERGE:
    return blank;
  default:
    return blank || (doing->counter && (takes_part(doing->counter, step) ||
                                        is_within_blast(battle, step, doing->counter->at)));
  }
}
