#include "edit/forces.h"

#include "edit/passengers.h"
#include "edit/zones.h"
#include "model/setup.h"
#include "view/unit-names.h"

#include <glib/gi18n.h>

enum {
  UNITS_ABREAST = 3
};

static void
set(StHistory *history, gpointer node, const char *attribute, gconstpointer value)
{
  st_edit_set(history, node, st_element_field(((StNode *)node)->element, attribute), value);
}

char *
st_side_dup_free_name(const StSide *side, const char *stem)
{
  g_autoptr(GHashTable) used = g_hash_table_new(g_str_hash, g_str_equal);

  ST_EACH_BELOW(node, side)
    if (st_node_id(node))
      g_hash_table_add(used, (gpointer)st_node_name(node));
  for (guint number = 1;; number++) {
    g_autofree char *name = g_strdup_printf("%s %u", stem, number);

    if (!g_hash_table_contains(used, name))
      return g_steal_pointer(&name);
  }
}

GPtrArray *
st_platoon_dup_units(const StGroup *platoon)
{
  GPtrArray *units = g_ptr_array_new();

  ST_EACH_BELOW(node, platoon->node.parent)
    if (ST_IS(node, st_unit_element) && ((StUnit *)node)->formation == platoon->id)
      g_ptr_array_add(units, node);
  return units;
}

/* The user's own name stays as it is until the side has it already. */
static char *
dup_own_name(const StSide *side, const char *name)
{
  g_autofree char *stem = st_unit_dup_name_stem(&(StUnit){.name = (char *)name, .type = ""});

  ST_EACH_BELOW(node, side)
    if (st_node_id(node) && g_str_equal(st_node_name(node), name))
      return st_side_dup_free_name(side, stem ? stem : name);
  return g_strdup(name);
}

static StGroup *
add_platoon(StHistory *history, StSide *side, const StGroup *pattern, gboolean is_own, StId player,
            const StRuleset *rules)
{
  StGroup *platoon = st_node_new(&st_formation_element);
  g_autoptr(GPtrArray) units = pattern ? st_platoon_dup_units(pattern) : g_ptr_array_new();
  g_autoptr(GHashTable) copies = g_hash_table_new(NULL, NULL);

  platoon->name =
      is_own ? dup_own_name(side, st_node_name(pattern))
             : st_side_dup_free_name(side, pattern ? _(st_node_name(pattern)) : _("Platoon"));
  platoon->command_dice = pattern ? pattern->command_dice : ST_UNSET;
  platoon->player = player;
  st_edit_add(history, side, platoon);
  for (guint i = 0; i < units->len; i++) {
    StUnit *unit = st_node_copy_bare(units->pdata[i]);
    g_autofree char *stem = unit->name;

    unit->name =
        is_own && stem
            ? dup_own_name(side, stem)
            : st_side_dup_free_name(side, stem ? _(stem) : st_ruleset_type_name(rules, unit->type));
    g_hash_table_insert(copies, (gpointer)g_steal_pointer(&unit->piece.id), unit);
    unit->piece.at = ST_NOWHERE;
    unit->piece.deploys = unit->entry_zone = NULL;
    unit->formation = platoon->id;
    st_edit_add(history, side, unit);
  }
  st_edit_reseat_copies(history, copies);
  return platoon;
}

StGroup *
st_edit_add_platoon(StHistory *history, StSide *side, const StGroup *pattern, StId player,
                    const StRuleset *rules)
{
  return add_platoon(history, side, pattern, FALSE, player, rules);
}

StGroup *
st_edit_add_own_platoon(StHistory *history, StSide *side, const StGroup *pattern, StId player,
                        const StRuleset *rules)
{
  return add_platoon(history, side, pattern, TRUE, player, rules);
}

StGroup *
st_edit_add_player(StHistory *history, StSide *side)
{
  StGroup *player;

  do {
    player = st_node_new(&st_player_element);
    player->name = st_side_dup_free_name(side, _("Player"));
    st_edit_add(history, side, player);
  } while (st_node_count(side, &st_player_element) < 2);
  return player;
}

gboolean
st_can_reassign(gconstpointer member, gconstpointer group)
{
  const StNode *node = member;

  if (!node || !group ||
      st_node_enclosing(node, &st_side_element) != st_node_enclosing(group, &st_side_element))
    return FALSE;
  if (ST_IS(node, st_unit_element)) {
    StId platoon = ((const StUnit *)member)->formation;

    if (ST_IS(group, st_formation_element))
      return platoon != st_node_id(group);
    return ST_IS(group, st_side_element) ? platoon != NULL
                                         : ST_IS(group, st_hip_element) && node->parent != group;
  }

  const StField *player = st_element_field(node->element, "player");

  return player && ST_IS(group, st_player_element) &&
         *(StId *)st_node_slot(node, player) != st_node_id(group);
}

gpointer
st_edit_reassign(StHistory *history, gpointer member, gpointer group)
{
  g_return_val_if_fail(st_can_reassign(member, group), member);

  if (ST_IS(group, st_hip_element))
    return st_edit_transfer_unit(history, member, group, ST_NOWHERE);
  set(history, member, ST_IS(group, st_player_element) ? "player" : "formation",
      &(StId){ST_IS(group, st_side_element) ? NULL : st_node_id(group)});
  return member;
}

static gboolean
stays_off_table(const StUnit *unit, const StRuleset *rules)
{
  const StType *type = st_ruleset_unit_type(rules, unit->type);

  return unit->aboard || (type && type->off_table);
}

StUnit *
st_edit_place_unit(StHistory *history, StUnit *unit, StPiece *hip, StPoint at)
{
  if (hip || ST_IS(unit->piece.node.parent, st_hip_element))
    return st_edit_transfer_unit(history, unit, hip, at);

  const StMap *map = st_scenario_map(st_node_enclosing(unit, &st_scenario_element));
  StUnit *values = st_node_copy_values(unit);

  values->piece.at = st_point_round(st_point_clamp(at, st_map_bounds(map)));
  values->piece.storey = 1;
  values->aboard = NULL;
  values->piece.deploys = NULL;
  values->support = ST_UNSET;
  st_unit_clear_arrival(values);
  st_history_change(history, unit, values);
  return unit;
}

/* Where a span of `length` starts if it is centred as near to `centre` as `room` allows. */
static double
start_within(double centre, double length, double room)
{
  return MAX(MIN(centre - length / 2, room - length), 0);
}

guint
st_edit_deploy_platoon(StHistory *history, const StGroup *platoon, StPoint at, double spacing,
                       const StRuleset *rules)
{
  const StMap *map = st_scenario_map(st_node_enclosing(platoon, &st_scenario_element));
  g_autoptr(GPtrArray) units = st_platoon_dup_units(platoon);

  for (guint i = units->len; i-- > 0;)
    if (ST_IS(((StNode *)units->pdata[i])->parent, st_hip_element) ||
        stays_off_table(units->pdata[i], rules))
      g_ptr_array_remove_index(units, i);

  guint columns = MIN(units->len, UNITS_ABREAST),
        rows = (units->len + UNITS_ABREAST - 1) / UNITS_ABREAST;
  double west = start_within(at.x, columns * spacing, map->width);
  double north = start_within(at.y, rows * spacing, map->height);

  for (guint i = 0; i < units->len; i++) {
    guint column = i % UNITS_ABREAST, row = i / UNITS_ABREAST;
    StPoint place = {west + (column + 0.5) * spacing, north + (row + 0.5) * spacing};

    st_edit_place_unit(history, units->pdata[i], NULL, place);
  }
  return units->len;
}

void
st_edit_set_platoon_arrival(StHistory *history, const StGroup *platoon, int turn,
                            const StRuleset *rules)
{
  g_autoptr(GPtrArray) units = st_platoon_dup_units(platoon);

  for (guint i = 0; i < units->len; i++) {
    StUnit *unit = units->pdata[i];

    if (turn == ST_UNSET)
      st_edit_set_entry(history, unit, (StEntryPlace){.edge = ST_UNSET});
    else if (stays_off_table(unit, rules))
      continue;
    else if (st_is_placed(unit) || st_deploys(unit))
      unit = st_edit_transfer_unit(history, unit, NULL, ST_NOWHERE);
    set(history, unit, "arrives", &turn);
  }
}

static GPtrArray *
dup_hips(const StSide *side)
{
  GPtrArray *hips = g_ptr_array_new();

  ST_EACH(StPiece, hip, side, st_hip_element)
    g_ptr_array_add(hips, hip);
  return hips;
}

/* Returns whether any number changed. */
static gboolean
number_in_order(StHistory *history, const GPtrArray *hips)
{
  gboolean changed = FALSE;

  for (guint i = 0; i < hips->len; i++) {
    int number = (int)i + 1;

    if (((StPiece *)hips->pdata[i])->number != number) {
      set(history, hips->pdata[i], "number", &number);
      changed = TRUE;
    }
  }
  return changed;
}

static int
compare_places(gconstpointer a, gconstpointer b)
{
  StPoint p = (*(StPiece *const *)a)->at, q = (*(StPiece *const *)b)->at;

  return p.y != q.y ? (p.y > q.y) - (p.y < q.y) : (p.x > q.x) - (p.x < q.x);
}

void
st_edit_renumber_hips(StHistory *history, const StSide *side)
{
  g_autoptr(GPtrArray) hips = dup_hips(side);

  g_ptr_array_sort(hips, compare_places);
  number_in_order(history, hips);
}

void
st_edit_shuffle_hips(StHistory *history, const StSide *side, GRand *random)
{
  g_autoptr(GPtrArray) hips = dup_hips(side);

  do {
    for (guint i = hips->len; i > 1; i--) {
      int drawn = g_rand_int_range(random, 0, (gint32)i);
      gpointer hip = hips->pdata[drawn];

      hips->pdata[drawn] = hips->pdata[i - 1];
      hips->pdata[i - 1] = hip;
    }
  } while (!number_in_order(history, hips) && hips->len > 1);
}
