#include "rules/setting-up.h"

#include "base/arrays.h"
#include "base/limits.h"
#include "model/markers.h"
#include "model/setup.h"
#include "model/supply.h"
#include "model/unit-type.h"
#include "words/setup-words.h"

#include <glib/gi18n.h>

/* In metres: how much a marker's shape may seem to change as it is turned and rounded. */
#define SHAPE_SLACK 0.5

typedef struct {
  const StSide *given, *chosen;
  StSide *side; /* a copy of the given one, which is being set up */
  const StRuleset *rules;
  StProblems *problems;
  GHashTable *theirs, *ours; /* the chosen side's nodes by id, and those that `side` began with */
  GHashTable *covers;        /* from the player's hips and fakes to ours */
  gboolean failed;
} Take;

/* `format` takes the name of `piece` first. */
#define REFUSE(take, piece, format, ...)                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *name = st_piece_dup_setup_name(piece);                                        \
                                                                                                   \
    st_node_report(piece, (take)->problems, ST_ERROR, format, name, ##__VA_ARGS__);                \
    (take)->failed = TRUE;                                                                         \
  }                                                                                                \
  G_STMT_END

static GHashTable *
dup_index(const StSide *side)
{
  GHashTable *index = g_hash_table_new(NULL, NULL);

  ST_EACH_BELOW(node, side)
    if (st_node_is_placeable(node))
      g_hash_table_insert(index, (gpointer)st_node_id(node), node);
  return index;
}

static StPiece *
counterpart(GHashTable *index, const StPiece *piece)
{
  StPiece *found = g_hash_table_lookup(index, piece->id);

  return found && found->node.element == piece->node.element ? found : NULL;
}

static void
copy_place(StPiece *to, const StPiece *from)
{
  for (const StField *field = to->node.element->fields; field->name; field++)
    if (st_field_is_of_place(field))
      st_value_assign(field->type, st_node_slot(to, field), st_node_slot(from, field));
}

static gboolean
has_same_place(const StPiece *a, const StPiece *b)
{
  for (const StField *field = a->node.element->fields; field->name; field++)
    if (st_field_is_of_place(field) &&
        st_value_compare(field->type, st_node_slot(a, field), st_node_slot(b, field)) != 0)
      return FALSE;
  return st_node_id(a->node.parent) == st_node_id(b->node.parent) ||
         (ST_IS(a, st_unit_element) && ((const StUnit *)a)->aboard);
}

static void
check_place(Take *take, const StPiece *theirs, const StZone *zone)
{
  const StMap *map = st_scenario_map(st_node_enclosing(take->given, &st_scenario_element));
  StPoint at = st_piece_place(theirs);

  if (zone && !st_zone_holds(zone, theirs))
    REFUSE(take, theirs, _("“%s” is outside its zone, “%s”. Move it in."), st_zone_name(zone));
  else if (st_point_is_set(at) && !st_rect_contains(st_map_bounds(map), st_point_round(at)))
    REFUSE(take, theirs, _("“%s” is off the table. Move it on."));
}

static gboolean
is_congruent(StPath a, StPath b)
{
  if (a.n != b.n)
    return FALSE;
  for (guint i = 1; i < a.n; i++) {
    const guint others[] = {0, i / 2, i - 1};

    for (guint k = 0; k < G_N_ELEMENTS(others); k++)
      if (fabs(st_distance(a.points[i], a.points[others[k]]) -
               st_distance(b.points[i], b.points[others[k]])) > SHAPE_SLACK)
        return FALSE;
  }
  return TRUE;
}

static gboolean
keeps_size(const StMarker *given, const StMarker *theirs)
{
  StPath line = theirs->points;

  if (line.n == 0)
    return given->points.n == 0 && isnan(given->length);
  if (st_point_is_set(theirs->piece.at))
    return FALSE;
  if (isnan(given->length))
    return is_congruent(given->points, line);
  return line.n >= 2 && st_marker_is_line(&(StMarker){.type = given->type, .points = line}) &&
         st_path_length_from(line.points[0], line) <= given->length + SHAPE_SLACK;
}

static void
take_cover(Take *take, const StPiece *theirs)
{
  const StPiece *same_id = g_hash_table_lookup(take->ours, theirs->id);

  if (same_id && !st_deploys(same_id) && same_id->node.element == theirs->node.element)
    return;

  StPiece *cover = counterpart(take->ours, theirs);

  if (!cover || g_hash_table_lookup(take->theirs, theirs->id) != theirs) {
    cover = st_node_add(take->side, theirs->node.element);
    cover->id =
        st_scenario_free_id(take->given->node.parent, take->side, cover->node.element, theirs->id);
  }
  copy_place(cover, theirs);
  cover->number = theirs->number;
  cover->player = theirs->player;
  if (cover->player && !st_node_find(take->side, &st_player_element, cover->player))
    REFUSE(take, theirs, _("“%s” belongs to “%s”, who is not one of the side’s players."),
           cover->player);
  g_hash_table_insert(take->covers, (gpointer)theirs, cover);
}

static void
move_to(gpointer node, gpointer parent)
{
  if (((StNode *)node)->parent != parent) {
    st_node_detach(node);
    st_node_append(parent, node);
  }
}

/* He takes what he places or hides, and declines what he deletes. */
static StSupport
read_support(const StPiece *piece, const StPiece *theirs)
{
  if (!theirs)
    return ST_SUPPORT_DECLINED;
  if (st_support(theirs) == ST_UNSET || ST_IS(theirs->node.parent, st_hip_element) ||
      (piece->deploys && st_is_placed(theirs)))
    return ST_SUPPORT_CHOSEN;
  return (StSupport)st_support(theirs);
}

static void
take_piece(Take *take, StPiece *piece)
{
  const StPiece *theirs = counterpart(take->theirs, piece);

  if (st_support(piece) != ST_UNSET)
    st_set_support(piece, read_support(piece, theirs));
  if (!st_deploys(piece)) {
    if (theirs && !has_same_place(piece, theirs))
      REFUSE(take, theirs, _("The scenario says where “%s” starts, so it cannot be moved."));
    return;
  }
  if (!theirs || (ST_IS(piece, st_marker_element) && !st_is_placed(theirs))) {
    move_to(piece, take->side);
    st_clear_place(piece);
    return;
  }

  StPiece *hip = g_hash_table_lookup(take->covers, theirs->node.parent);

  if (!hip && theirs->node.parent != &take->chosen->node)
    REFUSE(take, theirs,
           _("“%s” is under a HIP counter that the scenario has filled. Use another."));
  else if (ST_IS(piece, st_marker_element) &&
           !keeps_size((const StMarker *)piece, (const StMarker *)theirs))
    REFUSE(take, theirs, _("“%s” does not have the size and shape that the scenario gives it."));
  else
    check_place(take, theirs, st_side_zone(take->side, piece->deploys));
  move_to(piece, hip ? (gpointer)hip : take->side);
  copy_place(piece, theirs);
  if (hip)
    piece->at = ST_NOWHERE;
}

/* A hip takes the zone of its first unit, which then need not name it. */
static void
settle_cover(Take *take, const StPiece *theirs, StPiece *cover)
{
  const StPiece *first = st_node_child(cover, &st_unit_element);
  const StZone *zone = st_side_concealment_zone(take->given, theirs->deploys, theirs->at);

  while (first && !first->deploys)
    first = st_node_next_alike(first);
  if (!zone)
    zone = st_side_concealment_zone(take->given, theirs->deploys, ST_NOWHERE);
  cover->deploys = first ? first->deploys : zone ? zone->id : NULL;
  ST_EACH(StPiece, unit, cover, st_unit_element)
    if (unit->deploys == cover->deploys)
      unit->deploys = NULL;
  if (!cover->deploys)
    REFUSE(take, theirs, _("The side has no zone in which to put “%s”."));
  else if (!first)
    check_place(take, theirs, zone);
  if (ST_IS(cover, st_hip_element) && !first && st_is_placed(cover) &&
      !st_node_child(cover, &st_weapon_element))
    REFUSE(take, theirs, _("“%s” hides no unit. Put one under it, or use a fake."));
}

static void
drop_unused_covers(Take *take, const GPtrArray *pieces)
{
  g_autoptr(GList) kept = g_hash_table_get_values(take->covers);

  for (ST_POINTERS(StPiece, piece, pieces)) {
    const StUnit *carrier = ST_IS(piece, st_unit_element) ? st_unit_carrier((StUnit *)piece) : NULL;

    if (carrier && piece->node.parent != carrier->piece.node.parent)
      move_to(piece, take->side);
  }
  for (StNode *node = take->side->node.first, *next; node; node = next) {
    next = node->next;
    if (!st_node_is_concealment(node) || !st_deploys(node) || g_list_find(kept, node))
      continue;
    if (st_node_child(node, &st_weapon_element))
      REFUSE(take, (StPiece *)st_node_find(take->given, node->element, st_node_id(node)),
             _("“%s” hides a weapon, so it must be set up. Put it back."));
    else
      st_node_free(node);
  }
}

/* Blames the last that he added. */
static void
check_supply(Take *take, const StElement *element)
{
  g_autoptr(GHashTable) blamed = g_hash_table_new(NULL, NULL);

  for (const StNode *node = take->chosen->node.last; node; node = node->previous) {
    const StPiece *cover =
        node->element == element ? g_hash_table_lookup(take->covers, node) : NULL;

    if (!cover || !g_hash_table_add(blamed, (gpointer)st_hip_owner(cover)) ||
        st_hip_supply_left(take->rules, take->side, cover->player, element) >= 0)
      continue;
    REFUSE(take, (const StPiece *)node,
           element == &st_hip_element
               ? _("“%s” is over the supply of HIP counters: a player has %d. Use fewer.")
               : _("“%s” is over the supply of fakes: a player has %d. Use fewer."),
           st_side_supply(take->side, take->rules, element));
  }
}

static void
check_numbers(Take *take)
{
  g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);

  ST_EACH(const StPiece, hip, take->given, st_hip_element)
    if (!hip->deploys)
      g_hash_table_add(used, GINT_TO_POINTER(hip->number));
  ST_EACH(const StPiece, hip, take->chosen, st_hip_element)
    if (g_hash_table_contains(take->covers, hip) &&
        !g_hash_table_add(used, GINT_TO_POINTER(hip->number)))
      REFUSE(take, hip, _("Two counters are “%s”. Give one a free number, such as %d."),
             st_hip_free_number(take->side));
}

static void
check_budget(Take *take)
{
  int budget = st_side_budget(take->side);
  gint64 spent = st_side_spent(take->side);

  if (budget == ST_UNSET || spent <= budget)
    return;
  st_node_report(take->chosen, take->problems, ST_ERROR,
                 _("The support chosen costs %d, and the budget is %d. Leave something out."),
                 (int)MIN(spent, G_MAXINT), budget);
  take->failed = TRUE;
}

static void
take_all(Take *take)
{
  g_autoptr(GPtrArray) pieces = g_ptr_array_new();

  ST_EACH_BELOW(node, take->side) {
    if (!st_node_is_placeable(node) || (st_node_is_concealment(node) && st_deploys(node)))
      continue;
    ((StPiece *)node)->deploys = st_deploys(node);
    g_ptr_array_add(pieces, node);
  }
  ST_EACH_CHILD(child, take->chosen)
    if (st_node_is_concealment(child))
      take_cover(take, (const StPiece *)child);
  for (ST_POINTERS(StPiece, piece, pieces))
    take_piece(take, piece);
  drop_unused_covers(take, pieces);
  ST_EACH_CHILD(child, take->chosen)
    if (g_hash_table_contains(take->covers, child))
      settle_cover(take, (const StPiece *)child, g_hash_table_lookup(take->covers, child));
  check_supply(take, &st_hip_element);
  check_supply(take, &st_fake_element);
  check_numbers(take);
  check_budget(take);
}

StSide *
st_side_take_setup(StSide *side, const StSide *chosen, const StRuleset *rules, StProblems *problems)
{
  if (st_node_count(chosen, &st_hip_element) + st_node_count(chosen, &st_fake_element) >
      ST_MAX_COUNTERS) {
    st_node_report(chosen, problems, ST_ERROR, _("The scenario passes the limit of %d counters."),
                   ST_MAX_COUNTERS);
    return NULL;
  }

  StSide *copy = st_node_copy(side);
  g_autoptr(GHashTable) theirs = dup_index(chosen), ours = dup_index(copy),
                        covers = g_hash_table_new(NULL, NULL);
  Take take = {side, chosen, copy, rules, problems, theirs, ours, covers, FALSE};

  take_all(&take);
  if (take.failed) {
    st_node_free(copy);
    return NULL;
  }
  st_node_insert(side->node.parent, side, copy);
  st_node_free(side);
  return copy;
}

static gboolean
is_or_hides_vehicle(const StPiece *piece, const StRuleset *rules)
{
  const StType *type =
      ST_IS(piece, st_unit_element) ? st_unit_type(rules, (const StUnit *)piece) : NULL;

  ST_EACH(const StPiece, unit, piece, st_unit_element)
    if (is_or_hides_vehicle(unit, rules))
      return TRUE;
  return type && type->vehicle;
}

char *
st_piece_dup_ground_warning(const StPiece *piece, const StRuleset *rules, StGround **ground)
{
  if (!st_node_is_piece(piece) || !piece->deploys || !st_point_is_set(piece->at))
    return NULL;
  if (!*ground)
    *ground = st_ground_new(st_scenario_map(st_node_enclosing(piece, &st_scenario_element)), rules);

  const StTerrain *terrain = st_ground_terrain(*ground, st_ground_footing(*ground, piece->at));

  if (!isinf(st_terrain_cost(terrain, is_or_hides_vehicle(piece, rules))))
    return NULL;

  g_autofree char *name = st_piece_dup_setup_name(piece);

  /* Translators: a counter, and a terrain such as “Water”. */
  return g_strdup_printf(_("“%s” stands on ground that it could not enter: %s."), name,
                         st_rules_entry_name(terrain));
}
