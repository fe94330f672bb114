#include "app/editor/forces/force-actions.h"

#include "edit/forces.h"
#include "io/platoons.h"

#include <glib/gi18n.h>

static StSession *
session_of(gpointer widget)
{
  return g_object_get_data(widget, "session");
}

/* The parameter is the id of a ready-made platoon. Any other gives an empty one. */
static void
add_platoon(GSimpleAction *action, GVariant *value, gpointer widget)
{
  StSession *session = session_of(widget);
  StSide *side = st_session_get_side(session);
  const StGroup *pattern = st_ready_platoon(g_intern_string(g_variant_get_string(value, NULL)));

  if (!side)
    return;

  StGroup *platoon =
      st_edit_add_platoon(st_session_begin(session, _("Add Platoon"), NULL), side, pattern,
                          st_session_get_player(session), st_session_get_document(session)->rules);

  st_session_end(session);
  st_session_select(session, platoon);
  if (pattern)
    st_session_notify(session, _("Drag the platoon onto the map, or give it a turn to arrive"));
  else
    gtk_widget_activate_action(widget, "editor.rename", NULL);
}

static void
add_player(GSimpleAction *action, GVariant *value, gpointer widget)
{
  StSession *session = session_of(widget);
  StSide *side = st_session_get_side(session);

  if (!side)
    return;

  StGroup *player = st_edit_add_player(st_session_begin(session, _("Add Player"), NULL), side);

  st_session_end(session);
  st_session_set_side(session, side, player->id);
  st_session_select(session, player);
  gtk_widget_activate_action(widget, "editor.rename", NULL);
}

static void
renumber(GSimpleAction *action, GVariant *value, gpointer widget)
{
  StSession *session = session_of(widget);

  st_edit_renumber_hips(st_session_begin(session, _("Renumber HIP Counters"), NULL),
                        st_session_get_side(session));
  st_session_end(session);
}

static void
shuffle(GSimpleAction *action, GVariant *value, gpointer widget)
{
  StSession *session = session_of(widget);
  g_autoptr(GRand) random = g_rand_new();

  st_edit_shuffle_hips(st_session_begin(session, _("Shuffle HIP Numbers"), NULL),
                       st_session_get_side(session), random);
  st_session_end(session);
}

void
st_force_actions_install(GtkWidget *widget, StSession *session)
{
  static const GActionEntry entries[] = {
      {.name = "add-platoon", .activate = add_platoon, .parameter_type = "s"},
      {.name = "add-player", .activate = add_player},
      {.name = "renumber", .activate = renumber},
      {.name = "shuffle", .activate = shuffle},
  };
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();

  g_object_set_data_full(G_OBJECT(widget), "session", g_object_ref(session), g_object_unref);
  g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), widget);
  gtk_widget_insert_action_group(widget, "forces", G_ACTION_GROUP(actions));
}

GMenuModel *
st_force_actions_dup_add_menu(const StRuleset *rules)
{
  GMenu *menu = g_menu_new();
  g_autoptr(GMenu) ready = g_menu_new();

  g_menu_append(menu, _("_Empty Platoon"), "forces.add-platoon('')");
  g_menu_append(menu, _("_Player"), "forces.add-player");
  ST_EACH(const StSide, heading, st_ready_platoons(), st_side_element) {
    g_autoptr(GMenu) platoons = g_menu_new();

    ST_EACH(const StGroup, platoon, heading, st_formation_element) {
      g_autofree char *action = g_strconcat("forces.add-platoon::", platoon->id, NULL);

      if (st_ready_platoon_suits(platoon, rules))
        g_menu_append(platoons, _(st_node_name(platoon)), action);
    }
    if (g_menu_model_get_n_items(G_MENU_MODEL(platoons)) > 0)
      g_menu_append_submenu(ready, _(st_node_name(heading)), G_MENU_MODEL(platoons));
  }
  g_menu_append_section(menu, _("Ready-made Platoons"), G_MENU_MODEL(ready));
  return G_MENU_MODEL(menu);
}
