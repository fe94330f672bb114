#include "session/setting-up-private.h"

#include "edit/grab.h"
#include "edit/patch.h"
#include "model/markers.h"
#include "model/setup.h"
#include "model/supply.h"
#include "model/unit-type.h"
#include "player/deployer.h"
#include "rules/setting-up.h"
#include "words/setup-words.h"

#include <glib/gi18n.h>

enum {
  TURN_TO_FIT_DEGREES = 15,
  HALVINGS = 10
};

static const StRuleset *
rules_of(StSession *session)
{
  return st_session_get_document(session)->rules;
}

static void
notify(StSession *session, char *sentence)
{
  st_session_notify(session, sentence);
  g_free(sentence);
}

StSide *
st_setup_side(StSession *session)
{
  const StDocument *document = st_session_get_document(session);

  return st_scenario_side(document->scenario, st_document_view(document));
}

StPiece *
st_setup_find(StSession *session, const char *id)
{
  StSide *side = st_setup_side(session);

  ST_EACH_BELOW(node, side)
    if (st_node_is_placeable(node) && g_strcmp0(st_node_id(node), id) == 0)
      return (StPiece *)node;
  return NULL;
}

gboolean
st_setup_may_place(StSession *session, gconstpointer node)
{
  return st_deploys(node) && st_takes_part(node) &&
         st_node_enclosing(node, &st_side_element) == st_setup_side(session);
}

StPiece *
st_setup_in_hand(StSession *session)
{
  StNode *subject = st_session_get_selected(session);

  return subject && st_setup_may_place(session, subject) ? (StPiece *)subject : NULL;
}

StPiece *
st_setup_next_unplaced(StSession *session)
{
  ST_EACH_CHILD(child, st_setup_side(session))
    if (st_setup_may_place(session, child) && !st_is_placed(child))
      return (StPiece *)child;
  return NULL;
}

/* A fake, or a HIP counter that hides nothing: he need not use it. */
static gboolean
is_spare(gconstpointer node)
{
  return st_node_is_concealment(node) && !st_node_child(node, &st_unit_element) &&
         !st_node_child(node, &st_weapon_element);
}

/* `values` is `piece` at a new place. A fake may go to another zone. */
static gboolean
fits(StSession *session, const StPiece *piece, StPiece *values)
{
  const StSide *side = st_setup_side(session);
  const StZone *zone = ST_IS(piece, st_fake_element)
                           ? st_side_concealment_zone(side, piece->deploys, values->at)
                           : st_side_zone(side, piece->deploys);
  StPoint centre =
      ST_IS(piece, st_marker_element) ? st_marker_centre((const StMarker *)values) : values->at;

  if (!zone || !st_zone_holds(zone, values) ||
      !st_rect_contains(st_map_bounds(st_scenario_map(st_session_get_document(session)->scenario)),
                        centre))
    return FALSE;
  values->deploys = zone->id;
  ST_EACH(const StPiece, unit, piece, st_unit_element) {
    const StZone *own = st_side_zone(side, unit->deploys);

    if (own && !st_zone_contains(own, values->at))
      return FALSE;
  }
  return TRUE;
}

/* Takes `values`. */
static gboolean
change_if_it_fits(StSession *session, StPiece *piece, StPiece *values, const char *label,
                  gconstpointer merge)
{
  if (!fits(session, piece, values)) {
    st_node_free(values);
    return FALSE;
  }
  st_history_change(st_session_begin(session, label, merge), piece, values);
  st_session_end(session);
  return TRUE;
}

/* With its middle at `at`, and turned about that. A line that is not laid yet runs north. */
static StPiece *
dup_laid(const StMarker *marker, StPoint at, int degrees)
{
  StMarker *values = st_node_copy_values(marker);

  if (values->points.n == 0) {
    StPoint ends[] = {{at.x, at.y - marker->length / 2}, {at.x, at.y + marker->length / 2}};

    values->points = st_path_new(ends, G_N_ELEMENTS(ends));
  }

  StPoint centre = st_marker_centre(values);
  StTransform transform = {centre, {at.x - centre.x, at.y - centre.y}, degrees, 1};

  for (guint i = 0; i < values->points.n; i++)
    values->points.points[i] =
        st_point_round(st_transform_apply(transform, values->points.points[i]));
  return &values->piece;
}

static gboolean
has_shape(const StPiece *piece)
{
  const StMarker *marker = (const StMarker *)piece;

  return ST_IS(piece, st_marker_element) && (marker->points.n > 0 || !isnan(marker->length));
}

gboolean
st_setup_move(StSession *session, StPiece *piece, StPoint at, gconstpointer merge)
{
  const char *label = st_is_placed(piece) ? C_("an edit", "Move") : C_("an edit", "Set Up");

  piece = st_piece_top(piece);
  if (!has_shape(piece)) {
    StPiece *values = st_node_copy_values(piece);

    values->at = st_point_round(at);
    values->storey =
        MIN(values->storey,
            st_map_storeys_at(st_scenario_map(st_session_get_document(session)->scenario),
                              rules_of(session), values->at));
    return change_if_it_fits(session, piece, values, label, merge);
  }
  for (int degrees = 0; degrees < (st_is_placed(piece) ? 1 : 180); degrees += TURN_TO_FIT_DEGREES)
    if (change_if_it_fits(session, piece, dup_laid((StMarker *)piece, at, degrees), label, merge))
      return TRUE;
  return FALSE;
}

/* A little inside, or rounding might put it out again. */
static StPoint
nearest_within(const StZone *zone, StPoint at)
{
  StPath ring = zone->shape.points;
  StPoint best = ring.points[0];

  for (guint i = 0; i < ring.n; i++) {
    StPoint on = st_segment_nearest(ring.points[i], ring.points[(i + 1) % ring.n], at);

    best = st_distance(on, at) < st_distance(best, at) ? on : best;
  }
  return st_point_between(at, best, 1 + 0.2 / fmax(st_distance(at, best), 0.01));
}

void
st_setup_move_towards(StSession *session, StPiece *piece, StPoint at, gconstpointer merge)
{
  const StZone *zone = st_side_zone(st_setup_side(session), st_deploys(piece));

  if (st_setup_move(session, piece, at, merge) || !zone || zone->shape.points.n == 0 ||
      st_setup_move(session, piece, nearest_within(zone, at), merge))
    return;
  /* A line reaches the edge before its middle does, and a zone may run off the table. */
  for (int i = 0; i < HALVINGS; i++) {
    StPoint from = ST_IS(piece, st_marker_element) ? st_marker_centre((const StMarker *)piece)
                                                   : st_piece_place(piece);
    StPoint half = st_point_between(from, at, 0.5);

    at = st_setup_move(session, piece, half, merge) ? at : half;
  }
}

void
st_setup_warn_of_ground(StSession *session, const StPiece *piece)
{
  g_autoptr(StGround) ground = NULL;
  char *warning =
      st_problems_first_error(st_session_get_problems(session))
          ? NULL
          : st_piece_dup_ground_warning(st_piece_top(piece), rules_of(session), &ground);

  if (warning)
    notify(session, warning);
}

static void
say_outside(StSession *session, const StPiece *piece)
{
  g_autofree char *name = st_piece_dup_setup_name(piece);
  const StZone *zone = st_side_zone(st_setup_side(session), st_deploys(piece));

  notify(session, g_strdup_printf(_("“%s” must be within “%s”"), name,
                                  zone ? st_zone_name(zone) : st_deploys(piece)));
}

void
st_setup_put(StSession *session, StPiece *piece, StPoint at, const StPiece *under)
{
  gboolean was_placed = st_is_placed(piece);

  if (ST_IS(under, st_hip_element) && st_setup_may_place(session, under) &&
      st_setup_may_hide(session, piece, under->number)) {
    st_setup_hide(session, piece, under->number);
  } else if (st_setup_move(session, piece, at, NULL)) {
    st_session_select(session, piece);
    st_setup_warn_of_ground(session, piece);
  } else {
    say_outside(session, piece);
    return;
  }
  if (!was_placed && st_setup_next_unplaced(session))
    st_session_select(session, st_setup_next_unplaced(session));
}

static gboolean
has_facing(StSession *session, const StNode *node)
{
  const StUnit *unit = ST_IS(node, st_unit_element) ? (const StUnit *)node : NULL;
  const StType *type = unit && !unit->aboard ? st_unit_type(rules_of(session), unit) : NULL;

  return type && st_type_has_facing(type);
}

gboolean
st_setup_may_turn(StSession *session, const StPiece *piece)
{
  gboolean turns = has_shape(piece) || has_facing(session, &piece->node);

  ST_EACH_CHILD(child, piece)
    turns |= has_facing(session, child);
  return turns && st_setup_may_place(session, piece) && st_is_placed(piece);
}

static void
turn_unit(StSession *session, StHistory *history, StNode *node, int degrees)
{
  if (!has_facing(session, node))
    return;

  StUnit *values = st_node_copy_values(node);

  values->facing = values->facing == ST_UNSET ? 0 : (values->facing + degrees + 360) % 360;
  st_history_change(history, node, values);
}

void
st_setup_turn(StSession *session, StPiece *piece, int degrees)
{
  if (!st_setup_may_turn(session, piece))
    return;
  if (has_shape(piece)) {
    const StMarker *marker = (const StMarker *)piece;

    if (!change_if_it_fits(session, piece, dup_laid(marker, st_marker_centre(marker), degrees),
                           _("Rotate"), piece))
      say_outside(session, piece);
    return;
  }

  StHistory *history = st_session_begin(session, _("Rotate"), piece);

  turn_unit(session, history, &piece->node, degrees);
  ST_EACH_CHILD(child, piece)
    turn_unit(session, history, child, degrees);
  st_session_end(session);
}

static void
clear_place(StHistory *history, StPiece *piece)
{
  StPiece *values = st_node_copy_values(piece);

  st_clear_place(values);
  st_history_change(history, piece, values);
}

void
st_setup_lift(StSession *session, StPiece *piece)
{
  StHistory *history = st_session_begin(session, _("Take Off the Table"), NULL);

  if (is_spare(piece))
    st_history_remove(history, piece);
  else
    clear_place(history, st_piece_top(piece));
  st_session_end(session);
}

gboolean
st_setup_may_choose(StSession *session, gconstpointer support)
{
  const StSide *side = st_setup_side(session);

  return st_support(support) == ST_SUPPORT_CHOSEN || st_side_budget(side) == ST_UNSET ||
         st_side_spent(side) + st_support_cost(support) <= st_side_budget(side);
}

static void
set_support(StHistory *history, gpointer node, int support)
{
  st_edit_set(history, node, st_element_field(((StNode *)node)->element, "support"), &support);
}

void
st_setup_choose(StSession *session, StPiece *support, gboolean chosen)
{
  if (chosen == st_takes_part(support) || !st_setup_may_choose(session, support))
    return;

  StHistory *history = st_session_begin(session, _("Choose Support"), NULL);

  if (st_piece_top(support) != support)
    support = st_setup_transfer(history, support, NULL);
  if (support->deploys && !chosen)
    clear_place(history, support);
  set_support(history, support, chosen ? ST_SUPPORT_CHOSEN : ST_SUPPORT_DECLINED);
  st_session_end(session);
  st_session_select(session, chosen ? support : NULL);
}

void
st_setup_suggest(StSession *session, guint64 seed)
{
  StDocument *document = st_session_get_document(session);
  g_autoptr(StDocument) copy = st_document_copy(document);
  StSide *side = st_scenario_side(copy->scenario, st_document_view(copy));
  g_autoptr(GError) error = NULL;

  if (!st_side_must_set_up(side))
    st_side_clear_setup(side);
  if (!st_computer_set_up(copy, side->id, seed, &error)) {
    st_session_notify(session, error->message);
    return;
  }
  st_session_select(session, NULL);
  st_patch_file(st_session_begin(session, C_("an edit", "Set Up"), NULL), document->file,
                copy->file);
  st_session_end(session);
}

gboolean
st_setup_finish(StSession *session)
{
  StSide *side = st_setup_side(session);

  ST_EACH_CHILD(child, side) {
    if (st_setup_may_place(session, child) && !st_is_placed(child) && !is_spare(child)) {
      g_autofree char *name = st_piece_dup_setup_name((StPiece *)child);

      notify(session, g_strdup_printf(_("“%s” has no place yet"), name));
      st_session_select(session, child);
      return FALSE;
    }
  }

  StHistory *history = st_session_begin(session, C_("an edit", "Set Up"), NULL);

  for (StNode *child = side->node.first, *next; child; child = next) {
    next = child->next;
    if (st_support(child) == ST_SUPPORT_OFFERED)
      set_support(history, child, ST_SUPPORT_DECLINED);
    else if (st_awaits_player(child) ||
             (st_deploys(child) && ST_IS(child, st_hip_element) && is_spare(child)))
      st_history_remove(history, child);
  }
  st_session_end(session);
  return TRUE;
}
