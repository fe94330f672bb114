#include "app/game/record/other-steps.h"

#include "app/game/record/buttons.h"
#include "record/order-titles.h"
#include "record/verb-options.h"

#include <glib/gi18n.h>

gboolean
st_record_takes_other_steps(const StRecorder *live)
{
  return live && !st_ruleset_is_free(live->battle->rules) &&
         st_recorder_waits_for(live) != ST_WAIT_OTHER_SIDE &&
         st_recorder_waits_for(live) != ST_WAIT_CALL &&
         st_recorder_waits_for(live) != ST_WAIT_COMPUTER;
}

GMenuModel *
st_record_dup_other_steps(const StRecorder *live)
{
  GMenu *menu = g_menu_new();
  g_autoptr(GPtrArray) orders = st_sequence_orders_dup(live->battle);

  for (guint i = 0; i < orders->len; i++) {
    const StStep *order = orders->pdata[i];
    g_autofree char *title = st_order_dup_title(live->battle, order);

    if (!live->viewer || !order->side || order->side == live->viewer->id ||
        st_step_has(order, ST_TRAIT_BEGINS_TURN))
      st_menu_add_plain(menu, title, "record.other-step", g_variant_new_uint32(i));
  }
  ST_EACH(const StSide, side, live->battle->scenario, st_side_element) {
    g_autofree char *title = g_strdup_printf(_("Sniper of %s"), st_node_name(side));

    if (!live->viewer || live->viewer == side)
      st_menu_add_plain(menu, title, "record.sniper", g_variant_new_string(side->id));
  }
  return G_MENU_MODEL(menu);
}
