#include "app/editor/forces/force-actions.h"

#include "edit/forces.h"
#include "io/own-platoons.h"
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
    st_session_notify(
        session,
        _("Drag the platoon onto the map, leave it to its player, or give it a turn to arrive"));
  else
    gtk_widget_activate_action(widget, "editor.rename", NULL);
}

/* The parameter of these two is the name of a saved platoon's file. */
static void
add_own_platoon(GSimpleAction *action, GVariant *value, gpointer widget)
{
  StSession *session = session_of(widget);
  StSide *side = st_session_get_side(session);
  const StGroup *pattern;
  g_autoptr(StNode) file = st_own_platoon_read(g_variant_get_string(value, NULL), &pattern);

  if (!side || !file) {
    st_session_notify(session, _("The file of that platoon cannot be read"));
    return;
  }
  if (!st_ready_platoon_suits(pattern, st_session_get_document(session)->rules)) {
    st_session_notify(session, _("That platoon has types which these rules lack"));
    return;
  }

  StGroup *platoon = st_edit_add_own_platoon(st_session_begin(session, _("Add Platoon"), NULL),
                                             side, pattern, st_session_get_player(session),
                                             st_session_get_document(session)->rules);

  st_session_end(session);
  st_session_select(session, platoon);
  st_session_notify(
      session,
      _("Drag the platoon onto the map, leave it to its player, or give it a turn to arrive"));
}

static void
remove_own_platoon(GSimpleAction *action, GVariant *value, gpointer widget)
{
  g_autoptr(GError) error = NULL;

  st_own_platoon_remove(g_variant_get_string(value, NULL), &error);
  st_session_notify(session_of(widget),
                    error ? error->message : _("The platoon’s file is in the trash"));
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
      {.name = "add-own-platoon", .activate = add_own_platoon, .parameter_type = "s"},
      {.name = "remove-own-platoon", .activate = remove_own_platoon, .parameter_type = "s"},
      {.name = "add-player", .activate = add_player},
      {.name = "renumber", .activate = renumber},
      {.name = "shuffle", .activate = shuffle},
  };
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();

  g_object_set_data_full(G_OBJECT(widget), "session", g_object_ref(session), g_object_unref);
  g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), widget);
  gtk_widget_insert_action_group(widget, "forces", G_ACTION_GROUP(actions));
}

static GMenu *
dup_own_platoons_menu(const char *const *names, const char *action)
{
  GMenu *menu = g_menu_new();

  for (; *names; names++) {
    g_autofree char *title = st_own_platoon_dup_title(*names);
    g_autoptr(GString) label = g_string_new(title);

    g_string_replace(label, "_", "__", 0);

    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);

    g_menu_item_set_action_and_target(item, action, "s", *names);
    g_menu_append_item(menu, item);
  }
  return menu;
}

static void
add_own_platoons(GMenu *ready)
{
  g_auto(GStrv) names = st_own_platoons_dup_names();
  g_autoptr(GMenu) adding =
      dup_own_platoons_menu((const char *const *)names, "forces.add-own-platoon");
  g_autoptr(GMenu) removing =
      dup_own_platoons_menu((const char *const *)names, "forces.remove-own-platoon");
  g_autoptr(GMenu) last = g_menu_new();

  if (!names[0])
    return;
  g_menu_append_submenu(last, _("Move to Trash"), G_MENU_MODEL(removing));
  g_menu_append_section(adding, NULL, G_MENU_MODEL(last));
  g_menu_append_submenu(ready, _("My Platoons"), G_MENU_MODEL(adding));
}

GMenuModel *
st_force_actions_dup_add_menu(const StRuleset *rules)
{
  GMenu *menu = g_menu_new();
  g_autoptr(GMenu) ready = g_menu_new();

  g_menu_append(menu, _("_Empty Platoon"), "forces.add-platoon('')");
  g_menu_append(menu, _("_Player"), "forces.add-player");
  add_own_platoons(ready);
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
