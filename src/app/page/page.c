#include "app/page/page.h"

#include "app/kit/fields.h"
#include "io/file-paths.h"
#include "view/view.h"

typedef struct {
  StDocument *view;
  gboolean view_locked, covered, hidden;
} StPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(StPage, st_page, ADW_TYPE_BIN)

StDocument *
st_page_get_document(StPage *self)
{
  return ST_PAGE_GET_CLASS(self)->get_document(self);
}

const StProblems *
st_page_get_problems(StPage *self)
{
  return ST_PAGE_GET_CLASS(self)->get_problems(self);
}

StCanvas *
st_page_get_canvas(StPage *self)
{
  return ST_PAGE_GET_CLASS(self)->get_canvas(self);
}

guint
st_page_get_step(StPage *self)
{
  return ST_PAGE_GET_CLASS(self)->get_step ? ST_PAGE_GET_CLASS(self)->get_step(self) : 0;
}

StSession *
st_page_get_session(StPage *self)
{
  const StSaver *saver = self ? ST_PAGE_GET_CLASS(self)->saver : NULL;
  gpointer model = saver && saver->get_model ? saver->get_model(self) : NULL;

  return ST_IS_SESSION(model) ? model : NULL;
}

const StDocument *
st_page_get_shown(StPage *self)
{
  const StPagePrivate *private = st_page_get_instance_private(self);

  if (ST_PAGE_GET_CLASS(self)->get_shown)
    return ST_PAGE_GET_CLASS(self)->get_shown(self);
  return private->view ? private->view : st_page_get_document(self);
}

gboolean
st_page_set_viewer(StPage *self, const StSide *side)
{
  StPagePrivate *private = st_page_get_instance_private(self);

  if (ST_PAGE_GET_CLASS(self)->set_viewer)
    return ST_PAGE_GET_CLASS(self)->set_viewer(self, side);
  if (side && st_problems_count(st_page_get_problems(self), ST_ERROR) > 0)
    return FALSE;

  StDocument *old = private->view;

  private->view = side ? st_view_document(st_page_get_document(self), side) : NULL;
  ST_PAGE_GET_CLASS(self)->show_view(self);
  st_document_free(old);
  st_page_changed(self);
  return TRUE;
}

void
st_page_lock_view(StPage *self, gboolean locked)
{
  StPagePrivate *private = st_page_get_instance_private(self);

  private->view_locked = locked;
  st_page_changed(self);
}

gboolean
st_page_is_view_locked(StPage *self)
{
  const StPagePrivate *private = st_page_get_instance_private(self);

  return private->view_locked;
}

void
st_page_set_covered(StPage *self, gboolean covered)
{
  StPagePrivate *private = st_page_get_instance_private(self);

  private->covered = covered;
  st_page_changed(self);
}

gboolean
st_page_is_covered(StPage *self)
{
  const StPagePrivate *private = st_page_get_instance_private(self);

  return private->covered || private->hidden;
}

/* The page itself stays visible, or the tab view would show another in its place. */
void
st_page_set_hidden(StPage *self, gboolean hidden)
{
  StPagePrivate *private = st_page_get_instance_private(self);

  if (hidden == private->hidden)
    return;
  private->hidden = hidden;
  gtk_widget_set_visible(adw_bin_get_child(ADW_BIN(self)), !hidden);
  gtk_widget_set_sensitive(GTK_WIDGET(self), !hidden);
  st_page_changed(self);
}

gboolean
st_page_is_hidden(StPage *self)
{
  const StPagePrivate *private = st_page_get_instance_private(self);

  return private->hidden;
}

static const StSaver *
saver_of(StPage *self)
{
  return ST_PAGE_GET_CLASS(self)->saver;
}

void
st_page_flush(StPage *self)
{
  if (!self)
    return;
  st_fields_finish(GTK_WIDGET(self));
  if (saver_of(self)->flush)
    saver_of(self)->flush(self);
}

gboolean
st_page_has_unsaved_work(StPage *self)
{
  return self && saver_of(self)->is_unsaved(self);
}

void
st_page_mark_unsaved(StPage *self)
{
  saver_of(self)->mark_unsaved(self);
  st_page_changed(self);
}

const char *
st_page_get_unparsed(StPage *self)
{
  return saver_of(self)->get_unparsed ? saver_of(self)->get_unparsed(self) : NULL;
}

void
st_page_restore_unparsed(StPage *self, const char *text)
{
  if (text && saver_of(self)->restore_unparsed)
    saver_of(self)->restore_unparsed(self, text);
}

gboolean
st_page_reload(StPage *self, const StDocument *fresh)
{
  return saver_of(self)->reload && saver_of(self)->reload(self, fresh);
}

gboolean
st_page_has_file(StPage *self, const char *path)
{
  const char *own = st_page_get_document(self)->path;

  if (!own)
    return FALSE;

  g_autoptr(GFile) first = g_file_new_for_path(own), second = g_file_new_for_path(path);

  return st_same_file(own, path) || g_file_equal(first, second);
}

void
st_page_changed(StPage *self)
{
  g_signal_emit_by_name(self, "changed");
}

StPage *
st_widget_open_scenario(GtkWidget *widget, StDocument *document)
{
  StPage *page = NULL;

  g_signal_emit_by_name(gtk_widget_get_ancestor(widget, ST_TYPE_PAGE), "open-scenario", document,
                        &page);
  return page;
}

GPtrArray *
st_widget_dup_open_pages(GtkWidget *widget)
{
  GtkWidget *tabs = gtk_widget_get_ancestor(widget, ADW_TYPE_TAB_VIEW);
  GPtrArray *pages = g_ptr_array_new();

  for (int i = 0; tabs && i < adw_tab_view_get_n_pages(ADW_TAB_VIEW(tabs)); i++)
    g_ptr_array_add(pages,
                    adw_tab_page_get_child(adw_tab_view_get_nth_page(ADW_TAB_VIEW(tabs), i)));
  return pages;
}

/* A text view may ask for room while it is being given some. GTK 4.8 then loses the request, and
 * stops drawing the page, unless everything around it is being laid out too. */
static void
st_page_map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(st_page_parent_class)->map(widget);
  gtk_widget_queue_resize(widget);
}

static void
st_page_finalize(GObject *object)
{
  const StPagePrivate *private = st_page_get_instance_private(ST_PAGE(object));

  st_document_free(private->view);
  G_OBJECT_CLASS(st_page_parent_class)->finalize(object);
}

static void
st_page_class_init(StPageClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_page_finalize;
  GTK_WIDGET_CLASS(class)->map = st_page_map;
  g_signal_new("changed", ST_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("open-game", ST_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_OBJECT);
  g_signal_new("open-scenario", ST_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_POINTER, 1, G_TYPE_POINTER);
}

static void
st_page_init(StPage *self)
{
}
