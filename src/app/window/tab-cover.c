#include "app/window/tab-cover.h"

#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "app/page/page.h"
#include "record/curtained-games.h"

struct _StTabCover {
  AdwBin parent_instance;
  GtkWidget *back;
  AdwTabView *tabs;
  StPage *shown;  /* at the user's request, until another tab is chosen; only compared */
  char *lab_game; /* a lab can show any scenario, so the latest curtained game covers them all */
};

G_DEFINE_FINAL_TYPE(StTabCover, st_tab_cover, ADW_TYPE_BIN)

static StPage *
page_at(StTabCover *self, int index)
{
  return index < adw_tab_view_get_n_pages(self->tabs)
             ? ST_PAGE(adw_tab_page_get_child(adw_tab_view_get_nth_page(self->tabs, index)))
             : NULL;
}

static StPage *
selected_page(StTabCover *self)
{
  AdwTabPage *tab = adw_tab_view_get_selected_page(self->tabs);

  return tab ? ST_PAGE(adw_tab_page_get_child(tab)) : NULL;
}

/* A game with errors cannot be shown as one side sees it, so its view is never locked. */
static gboolean
is_curtained_game(StPage *page)
{
  const StGame *game = st_page_get_document(page)->game;

  return st_page_is_view_locked(page) ||
         (game && game->curtain && st_problems_count(st_page_get_problems(page), ST_ERROR) > 0);
}

/* The open game whose secrets the page could give away, or NULL. */
static StPage *
find_open_game(StTabCover *self, StPage *page)
{
  const StScenario *scenario = st_page_get_document(page)->scenario;
  StPage *game;

  for (int i = 0; (game = page_at(self, i)); i++)
    if (is_curtained_game(game) && !(game == page && st_page_is_view_locked(page)) &&
        (!scenario || st_scenarios_share_secrets(scenario, st_page_get_document(game)->scenario)))
      break;
  return game;
}

/* The path of such a game, even if it has been closed, or NULL. */
static char *
dup_remembered_game(StTabCover *self, StPage *page)
{
  const StScenario *scenario = st_page_get_document(page)->scenario;

  if (st_page_is_view_locked(page))
    return NULL;
  return scenario ? st_curtained_game_dup_path_for(scenario) : g_strdup(self->lab_game);
}

static void
cover_page(StTabCover *self, StPage *page)
{
  g_autofree char *remembered = dup_remembered_game(self, page);
  gboolean covered = page != self->shown && (remembered || find_open_game(self, page));

  if (covered && !st_page_is_hidden(page) && !self->lab_game)
    self->lab_game = g_steal_pointer(&remembered);
  st_page_set_hidden(page, covered);
}

static void
update(StTabCover *self)
{
  StPage *page;

  if (self->shown != selected_page(self))
    self->shown = NULL;
  for (int i = 0; (page = page_at(self, i)); i++)
    cover_page(self, page);
  page = selected_page(self);

  gboolean covered = page && st_page_is_hidden(page);
  gboolean was_covered = gtk_widget_get_visible(GTK_WIDGET(self));

  gtk_widget_set_visible(GTK_WIDGET(self), covered);
  if (covered) {
    gtk_widget_set_visible(self->back, find_open_game(self, page) != page);
    /* Players press Enter out of habit, which must not show anything. */
    gtk_widget_grab_focus(self->back);
  } else if (was_covered && page && st_page_get_canvas(page) && !st_page_is_covered(page)) {
    gtk_widget_grab_focus(GTK_WIDGET(st_page_get_canvas(page)));
  }
}

static void
forget_game(StTabCover *self, const char *path)
{
  st_curtained_game_forget(path);
  if (g_strcmp0(path, self->lab_game) == 0)
    g_clear_pointer(&self->lab_game, g_free);
}

/* Keeps the list of curtained games true to the page. Returns whether anything has changed. */
static gboolean
note_page(StTabCover *self, StPage *page)
{
  const StDocument *document = st_page_get_document(page);
  const char *was = g_object_get_data(G_OBJECT(page), "curtained-file");
  const char *file = !is_curtained_game(page) ? NULL : document->path ? document->path : "";

  if (g_strcmp0(was, file) == 0)
    return FALSE;
  if (was && *was)
    forget_game(self, was);
  if (file && *file) {
    st_curtained_game_remember(file, document->scenario);
    g_free(self->lab_game);
    self->lab_game = g_strdup(file);
  }
  g_object_set_data_full(G_OBJECT(page), "curtained-file", g_strdup(file), g_free);
  return TRUE;
}

static void
on_page_changed(StTabCover *self, StPage *page)
{
  if (note_page(self, page))
    update(self);
}

static void
on_page_attached(StTabCover *self, AdwTabPage *tab)
{
  StPage *page = ST_PAGE(adw_tab_page_get_child(tab));
  const StDocument *document = st_page_get_document(page);

  /* It may have been finished elsewhere. */
  if (!note_page(self, page) && document->game && document->path)
    forget_game(self, document->path);
  ST_CONNECT(page, "changed", on_page_changed, self);
  update(self);
}

static void
on_page_detached(StTabCover *self, AdwTabPage *tab)
{
  g_signal_handlers_disconnect_by_data(adw_tab_page_get_child(tab), self);
  update(self);
}

static void
on_back(StTabCover *self)
{
  StPage *game = find_open_game(self, selected_page(self));
  g_autofree char *closed = game ? NULL : dup_remembered_game(self, selected_page(self));

  if (game)
    adw_tab_view_set_selected_page(self->tabs, adw_tab_view_get_page(self->tabs, GTK_WIDGET(game)));
  else if (closed)
    gtk_widget_activate_action(GTK_WIDGET(self), "win.open-path", "^ay", closed);
}

/* A game that is closed is taken to be given up, until it is opened again. */
static void
on_show(StTabCover *self)
{
  StPage *page = self->shown = selected_page(self);
  g_autofree char *closed = find_open_game(self, page) ? NULL : dup_remembered_game(self, page);

  if (closed && st_page_get_document(page)->scenario)
    forget_game(self, closed);
  else if (closed)
    g_clear_pointer(&self->lab_game, g_free);
  update(self);
}

void
st_tab_cover_attach(StTabCover *self, AdwTabView *tabs)
{
  self->tabs = tabs;
  g_signal_connect_swapped(tabs, "page-attached", G_CALLBACK(on_page_attached), self);
  g_signal_connect_swapped(tabs, "page-detached", G_CALLBACK(on_page_detached), self);
  g_signal_connect_swapped(tabs, "notify::selected-page", G_CALLBACK(update), self);
}

void
st_tab_cover_detach(StTabCover *self)
{
  StPage *page;

  for (int i = 0; (page = page_at(self, i)); i++)
    g_signal_handlers_disconnect_by_data(page, self);
  g_signal_handlers_disconnect_by_data(self->tabs, self);
}

static void
st_tab_cover_finalize(GObject *object)
{
  g_free(ST_TAB_COVER(object)->lab_game);
  G_OBJECT_CLASS(st_tab_cover_parent_class)->finalize(object);
}

static void
st_tab_cover_class_init(StTabCoverClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_tab_cover_finalize;
  ST_SET_TEMPLATE(class, "tab-cover.ui");
  ST_BIND_CHILDREN(class, StTabCover, back);
  ST_BIND_CALLBACKS(class, on_back, on_show);
}

static void
st_tab_cover_init(StTabCover *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
