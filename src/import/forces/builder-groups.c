/* What a side has besides counters: platoons, players, zones and its supply. */
#include "import/forces/builder-private.h"
#include "model/setup.h"

#include <glib/gi18n.h>

/* A platoon or a player; NULL for no name. */
static StGroup *
find_group(StBuilder *builder, StSide *side, const StElement *element, const char *name,
           const char *wished_id)
{
  StGroup *group = *name ? st_builder_look_up(builder, element->name, side, name) : NULL;

  if (group || !*name)
    return group;
  group = st_builder_add(builder, side, element, wished_id);
  group->name = g_str_equal(name, group->id) ? NULL : g_strdup(name);
  st_builder_register(builder, element->name, side, name, group);
  return group;
}

void
st_builder_set_player(StBuilder *builder, gpointer owned, StId *player, gboolean updates)
{
  StSide *side = st_node_enclosing(owned, &st_side_element);
  gboolean is_open = !*player && st_forces_plan_adds(builder->plan, owned) &&
                     !g_hash_table_contains(builder->declared, owned);

  if ((updates || is_open) && st_forces_row_has(&builder->row, ST_FORCES_PLAYER)) {
    const StGroup *found =
        find_group(builder, side, &st_player_element, CELL(builder, PLAYER), NULL);

    *player = found ? found->id : NULL;
  }
}

StGroup *
st_builder_find_platoon(StBuilder *builder, StSide *side, StId old)
{
  StGroup *platoon = find_group(builder, side, &st_formation_element, CELL(builder, PLATOON),
                                CELL(builder, PLATOON_ID));

  if (!platoon)
    return NULL;
  if (st_forces_plan_adds(builder->plan, platoon) ? platoon->command_dice == ST_UNSET
                                                  : platoon->id == old)
    st_builder_set_shared(builder, ST_FORCES_COMMAND_DICE, platoon);
  st_builder_set_player(builder, platoon, &platoon->player, FALSE);
  return platoon;
}

void
st_builder_set_zone(StBuilder *builder, StForcesColumn column, gpointer node)
{
  const char *text = builder->row.cells[column];
  const StField *field =
      st_element_field(((StNode *)node)->element, st_forces_column_heading(column));
  const StZone *zone =
      *text ? st_builder_look_up(builder, "zone", st_node_enclosing(node, &st_side_element), text)
            : NULL;

  if (*text && !zone)
    st_forces_row_refuse(&builder->row, column,
                         _("Write the id or name of a set-up zone of the side."));
  else if (st_forces_row_has(&builder->row, column))
    *(StId *)st_node_slot(node, field) = zone ? zone->id : NULL;
}

/* Where two have one name, an export numbers the second, and gives its real name in its own row. */
static void
describe_group(StBuilder *builder, StGroup *group, gboolean updates)
{
  const char *name = CELL(builder, NAME);

  if (!updates && !st_forces_plan_adds(builder->plan, group))
    return;
  if (*name)
    st_value_assign(&st_text_type, &group->name, &name);
  st_forces_row_set_other_attributes(&builder->row, group);
}

static void
read_platoon(StBuilder *builder, StSide *side)
{
  const StGroup *old = st_builder_find_old(builder, &st_formation_element, ST_FORCES_PLATOON_ID);
  StGroup *platoon = st_builder_find_platoon(builder, side, old ? old->id : NULL);

  if (!platoon)
    return;
  st_builder_set_player(builder, platoon, &platoon->player, platoon == old);
  describe_group(builder, platoon, platoon == old);
  g_hash_table_add(builder->declared, platoon);
}

static void
read_player(StBuilder *builder, StSide *side)
{
  StGroup *player =
      find_group(builder, side, &st_player_element, CELL(builder, PLAYER), CELL(builder, ID));

  if (player)
    describe_group(builder, player,
                   player == st_builder_find_old(builder, &st_player_element, ST_FORCES_ID));
}

static void
read_zone(StBuilder *builder, StSide *side)
{
  StZone *zone = st_builder_look_up(builder, "zone", side, CELL(builder, ID));

  if (zone && zone != st_builder_find_old(builder, &st_zone_element, ST_FORCES_ID))
    return;
  if (!zone)
    zone = st_builder_add(builder, side, &st_zone_element, CELL(builder, ID));
  st_builder_register(builder, "zone", side, CELL(builder, ID), zone);
  st_forces_row_set(&builder->row, ST_FORCES_NAME, zone);
  st_forces_row_set_other_attributes(&builder->row, zone);
  if (zone->shape.points.n < 3)
    st_forces_row_report(&builder->row, ST_ERROR,
                         _("This zone has no outline. Draw it in the editor, and remove the row."));
}

static void
read_supply(StBuilder *builder, StSide *side)
{
  StNode *supply = st_node_child(side, &st_supply_element);

  if (supply && builder->sheet->only_adds)
    return;
  if (!supply) {
    supply = st_node_add(side, &st_supply_element);
    g_hash_table_add(builder->plan->added, supply);
  }
  supply->line = builder->row.row->line;
  st_forces_row_set_other_attributes(&builder->row, supply);
}

static void
read_side(StBuilder *builder, StSide *side)
{
  if (builder->sheet->only_adds && !st_forces_plan_adds(builder->plan, side))
    return;
  st_builder_update_side(builder, side);
  st_forces_row_set_other_attributes(&builder->row, side);
}

gboolean
st_builder_read_group(StBuilder *builder, StSide *side)
{
  static const struct {
    const char *type;
    void (*read)(StBuilder *builder, StSide *side);
  } kinds[] = {
      {ST_FORCES_BARE_PLATOON, read_platoon}, {ST_FORCES_BARE_PLAYER, read_player},
      {ST_FORCES_BARE_ZONE, read_zone},       {ST_FORCES_BARE_SUPPLY, read_supply},
      {ST_FORCES_BARE_SIDE, read_side},
  };

  for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
    if (g_str_equal(CELL(builder, TYPE), kinds[i].type)) {
      kinds[i].read(builder, side);
      return TRUE;
    }
  }
  return FALSE;
}
