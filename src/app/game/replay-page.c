#include "app/game/replay-page.h"

#include "app/canvas/map-view.h"
#include "app/game/charts/statistics-panel.h"
#include "app/game/game-map.h"
#include "app/game/note-dialog.h"
#include "app/game/replay-keys.h"
#include "app/game/save-notice.h"
#include "app/game/steps-panel.h"
#include "app/game/transport.h"
#include "app/game/units-panel.h"
#include "app/kit/settings.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"

#include <glib/gi18n.h>

struct _StReplayPage {
  StPage parent_instance;
  GtkStack *stage, *sections;
  GtkWidget *table, *switcher;
  AdwBin *curtain;
  StSaveNotice *save_notice;
  StMapView *map_view;
  StTransport *transport;
  StStepsPanel *steps;
  StGameSession *session;
};

G_DEFINE_FINAL_TYPE(StReplayPage, st_replay_page, ST_TYPE_PAGE)

static StDocument *
get_document(StPage *page)
{
  return st_game_session_get_document(ST_REPLAY_PAGE(page)->session);
}

static const StProblems *
get_problems(StPage *page)
{
  return st_game_session_get_problems(ST_REPLAY_PAGE(page)->session);
}

static StCanvas *
get_canvas(StPage *page)
{
  return st_map_view_get_canvas(ST_REPLAY_PAGE(page)->map_view);
}

static guint
get_step(StPage *page)
{
  return st_game_session_get_replay(ST_REPLAY_PAGE(page)->session)->step;
}

static const StDocument *
get_shown(StPage *page)
{
  return st_game_session_get_shown(ST_REPLAY_PAGE(page)->session);
}

static gboolean
set_viewer(StPage *page, const StSide *side)
{
  return st_game_session_set_viewer(ST_REPLAY_PAGE(page)->session, side ? side->id : NULL);
}

/* The view is chosen outside the page, where its keys do not work. */
static gboolean
take_focus(gpointer page)
{
  GtkWidget *canvas = GTK_WIDGET(get_canvas(page));

  if (gtk_widget_get_mapped(canvas) &&
      !(gtk_widget_get_state_flags(page) & GTK_STATE_FLAG_FOCUS_WITHIN))
    gtk_widget_grab_focus(canvas);
  return G_SOURCE_REMOVE;
}

static void
on_game_changed(StPage *page, const StGameChange *change)
{
  if (change->kind == ST_GAME_VIEWED) {
    st_page_changed(page);
    g_idle_add_full(G_PRIORITY_DEFAULT, take_focus, g_object_ref(page), g_object_unref);
  }
}

static void
go_to_section(GtkWidget *widget, const char *action, GVariant *name)
{
  StReplayPage *self = ST_REPLAY_PAGE(widget);

  st_replay_page_show_section(self, g_variant_get_string(name, NULL));
  if (gtk_stack_get_visible_child(self->sections) == GTK_WIDGET(self->steps))
    st_steps_panel_focus_list(self->steps);
  else
    gtk_widget_child_focus(gtk_stack_get_visible_child(self->sections), GTK_DIR_TAB_FORWARD);
}

static void
search(GtkWidget *widget, const char *action, GVariant *value)
{
  st_replay_page_show_section(ST_REPLAY_PAGE(widget), "steps");
  st_steps_panel_focus_search(ST_REPLAY_PAGE(widget)->steps);
}

static void
judge(GtkWidget *widget, const char *action, GVariant *value)
{
  st_replay_page_show_section(ST_REPLAY_PAGE(widget), "steps");
  st_steps_panel_offer_rules(ST_REPLAY_PAGE(widget)->steps);
}

static void
add_note(GtkWidget *widget, const char *action, GVariant *value)
{
  st_note_dialog_present(widget, ST_REPLAY_PAGE(widget)->session, get_step(ST_PAGE(widget)), NULL);
}

StPage *
st_replay_page_new(StGameSession *session)
{
  StReplayPage *self = g_object_new(ST_TYPE_REPLAY_PAGE, NULL);
  StPage *page = ST_PAGE(self);
  GtkWidget *charts, *luck;

  self->session = g_object_ref(session);
  ST_CONNECT(session, "changed", on_game_changed, self);
  st_settings_watch_table_unit(G_CALLBACK(st_game_session_reword), session);
  st_save_notice_attach(self->save_notice, page, session);
  ST_CONNECT(self->transport, "acting", st_game_map_animate,
             st_game_map_attach(get_canvas(page), session, self->table));
  st_transport_attach(self->transport, session, self->table);
  st_replay_keys_add(self->table, get_canvas(page));
  st_replay_page_set_tool(self, NULL, NULL, NULL);
  self->steps = ST_STEPS_PANEL(st_steps_panel_new(session));
  st_replay_page_add_section(self, "steps", _("Steps"), GTK_WIDGET(self->steps));
  st_replay_page_add_section(self, "units", _("Units"), st_units_panel_new(session));
  st_statistics_panels_new(session, &charts, &luck);
  st_replay_page_add_section(self, "charts", _("Charts"), charts);
  st_replay_page_add_section(self, "luck", _("Luck"), luck);
  return page;
}

StGameSession *
st_replay_page_session_of(StPage *page)
{
  return ST_IS_REPLAY_PAGE(page) ? ST_REPLAY_PAGE(page)->session : NULL;
}

void
st_replay_page_add_section(StReplayPage *self, const char *name, const char *title,
                           GtkWidget *section)
{
  gtk_stack_add_titled(self->sections, section, name, title);

  /* However many tabs there are, and in any language, they must not take the map's room. */
  GtkWidget *tab = gtk_widget_get_last_child(self->switcher);

  gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(tab))), PANGO_ELLIPSIZE_END);
  gtk_widget_set_tooltip_text(tab, title);
}

void
st_replay_page_show_section(StReplayPage *self, const char *name)
{
  gtk_stack_set_visible_child_name(self->sections, name);
}

void
st_replay_page_set_tool(StReplayPage *self, const StCanvasHandler *handler, gpointer data,
                        const char *hint)
{
  st_canvas_set_handler(get_canvas(ST_PAGE(self)), handler, data);
  st_map_view_set_hint(
      self->map_view,
      hint ? hint : _("← and → step, Page Up and Page Down go by turns, and Space plays."));
}

void
st_replay_page_set_curtain(StReplayPage *self, GtkWidget *curtain)
{
  /* A screen reader is given every page of a stack that is not hidden as well. */
  gtk_widget_set_visible(self->table, !curtain);
  gtk_stack_set_visible_child(self->stage, curtain ? GTK_WIDGET(self->curtain) : self->table);
  adw_bin_set_child(self->curtain, curtain);
  st_page_set_covered(ST_PAGE(self), curtain != NULL);
}

static void
st_replay_page_finalize(GObject *object)
{
  g_clear_object(&ST_REPLAY_PAGE(object)->session);
  G_OBJECT_CLASS(st_replay_page_parent_class)->finalize(object);
}

static void
st_replay_page_class_init(StReplayPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  StPageClass *page_class = ST_PAGE_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = st_replay_page_finalize;
  page_class->get_document = get_document;
  page_class->get_problems = get_problems;
  page_class->get_canvas = get_canvas;
  page_class->get_step = get_step;
  page_class->get_shown = get_shown;
  page_class->set_viewer = set_viewer;
  page_class->saver = &st_game_saver;

  gtk_widget_class_install_action(widget_class, "review.section", "s", go_to_section);
  gtk_widget_class_install_action(widget_class, "review.search", NULL, search);
  gtk_widget_class_install_action(widget_class, "review.judge", NULL, judge);
  gtk_widget_class_install_action(widget_class, "review.add-note", NULL, add_note);

  g_type_ensure(ST_TYPE_MAP_VIEW);
  g_type_ensure(ST_TYPE_SAVE_NOTICE);
  g_type_ensure(ST_TYPE_TRANSPORT);
  ST_SET_TEMPLATE(class, "replay-page.ui");
  ST_BIND_CHILDREN(class, StReplayPage, stage, sections, table, switcher, curtain, save_notice,
                   map_view, transport);
}

static void
st_replay_page_init(StReplayPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
