#include "app/lab/scenario-chooser.h"

#include "app/kit/dialogs.h"
#include "app/kit/file-chooser.h"
#include "app/kit/job.h"
#include "app/kit/template.h"
#include "app/kit/toast.h"
#include "app/kit/widgets.h"
#include "app/page/saving.h"
#include "base/arrays.h"
#include "io/document-file.h"
#include "io/examples.h"

#include <glib/gi18n.h>

struct _StScenarioChooser {
  GtkBox parent_instance;
  GtkDropDown *list;
  GtkWidget *use;
  GPtrArray *pages;     /* borrowed while it is on show; they come first in the list */
  GPtrArray *documents; /* the examples, and the files that were chosen */
  GWeakRef page;        /* the choice, */
  guint document;       /* or else this one */
  gboolean updating, second;
};

G_DEFINE_FINAL_TYPE(StScenarioChooser, st_scenario_chooser, GTK_TYPE_BOX)

typedef struct {
  char *path;
  StDocument *document;
  StProblems *problems;
} Reading;

static gboolean
can_offer(StPage *page)
{
  return gtk_widget_get_root(GTK_WIDGET(page)) && st_page_get_document(page)->scenario &&
         !st_document_view(st_page_get_shown(page)) && !st_page_is_view_locked(page) &&
         !st_page_is_covered(page);
}

/* Borrowed, or NULL. */
static StPage *
chosen_page(StScenarioChooser *self)
{
  g_autoptr(StPage) page = g_weak_ref_get(&self->page);

  return page && can_offer(page) ? page : NULL;
}

StPage *
st_scenario_chooser_get_page(StScenarioChooser *self)
{
  return chosen_page(self);
}

void
st_scenario_chooser_make_second(StScenarioChooser *self, const char *name)
{
  self->second = TRUE;
  st_set_accessible_label(self->list, name);
}

const StScenario *
st_scenario_chooser_get_scenario(StScenarioChooser *self)
{
  if (chosen_page(self))
    return st_page_get_document(chosen_page(self))->scenario;
  return self->document < self->documents->len
             ? ((const StDocument *)self->documents->pdata[self->document])->scenario
             : NULL;
}

static void
load_examples(StScenarioChooser *self)
{
  g_autoptr(StProblems) problems = st_problems_new();

  for (const char *const *name = st_examples_scenario_names(); *name; name++)
    g_ptr_array_add(self->documents, st_example_open(*name, problems));
}

static void
update(StScenarioChooser *self)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) open = st_widget_dup_open_pages(GTK_WIDGET(self));
  guint selected;

  if (self->documents->len == 0)
    load_examples(self);
  g_ptr_array_set_size(self->pages, 0);
  for (guint i = 0; i < open->len; i++) {
    const StDocument *document = st_page_get_document(open->pdata[i]);

    if (can_offer(open->pdata[i]) && (!document->game || open->pdata[i] == chosen_page(self))) {
      g_ptr_array_add(self->pages, open->pdata[i]);
      g_ptr_array_add(names, document->game ? g_strdup_printf(_("Set-up of the game “%s”"),
                                                              st_document_title(document))
                                            : g_strdup(st_document_title(document)));
    }
  }
  for (ST_POINTERS(const StDocument, document, self->documents))
    g_ptr_array_add(names, document->path
                               ? g_filename_display_basename(document->path)
                               : g_strdup_printf(_("Example: %s"), st_document_title(document)));
  if (!g_ptr_array_find(self->pages, chosen_page(self), &selected))
    selected = self->pages->len + self->document;
  self->updating = TRUE;
  st_drop_down_set_items(self->list, (const char *const *)names->pdata, names->len, selected);
  self->updating = FALSE;
  gtk_widget_set_visible(self->use,
                         !self->second && st_page_get_session(chosen_page(self)) != NULL);
  g_signal_emit_by_name(self, "changed");
}

void
st_scenario_chooser_set_page(StScenarioChooser *self, StPage *page)
{
  g_weak_ref_set(&self->page, page);
  update(self);
}

static void
on_chosen(StScenarioChooser *self)
{
  guint chosen = gtk_drop_down_get_selected(self->list);

  if (self->updating || chosen == GTK_INVALID_LIST_POSITION)
    return;
  if (chosen >= self->pages->len)
    self->document = chosen - self->pages->len;
  st_scenario_chooser_set_page(self, chosen < self->pages->len ? self->pages->pdata[chosen] : NULL);
}

static void
free_reading(gpointer data)
{
  Reading *reading = data;

  g_free(reading->path);
  st_document_free(reading->document);
  g_ptr_array_unref(reading->problems);
  g_free(reading);
}

static gboolean
read_file(gpointer data, StProgress *progress, GError **error)
{
  Reading *reading = data;

  reading->document = st_document_open(reading->path, reading->problems);
  return TRUE;
}

static void
on_read(GtkWidget *widget, gpointer data)
{
  StScenarioChooser *self = ST_SCENARIO_CHOOSER(widget);
  Reading *reading = data;
  const StDocument *document = reading->document;

  if (!document) {
    st_show_error(widget, _("Could Not Open the Scenario"), NULL, reading->problems);
  } else if (!document->scenario || st_document_view(document)) {
    st_show_error(widget, _("Could Not Open the Scenario"),
                  _("A playtest needs the umpire’s copy of a scenario or a game."), NULL);
  } else {
    self->document = self->documents->len;
    g_ptr_array_add(self->documents, g_steal_pointer(&reading->document));
    st_scenario_chooser_set_page(self, NULL);
  }
}

static void
on_file_chosen(GObject *self, const char *path)
{
  if (path)
    st_job_start(
        GTK_WIDGET(self),
        &(StJob){_("Opening"), _("Could Not Open the Scenario"), read_file, on_read,
                 g_memdup2(&(Reading){g_strdup(path), NULL, st_problems_new()}, sizeof(Reading)),
                 free_reading});
}

static void
on_open(StScenarioChooser *self)
{
  st_choose_file_to_open(GTK_WIDGET(self), _("Open a Scenario to Playtest"), on_file_chosen, self);
}

static void
on_saved_for_use(StPage *lab, gboolean saved)
{
  StSession *session =
      st_page_get_session(chosen_page(g_object_get_data(G_OBJECT(lab), "chooser")));

  if (!saved || !session)
    return;

  g_autofree char *text = g_strdup_printf(_("“%s” now uses these rules"),
                                          st_document_title(st_session_get_document(session)));

  st_session_set_rules_file(session, st_page_get_document(lab)->path);
  st_page_changed(lab);
  st_widget_toast(GTK_WIDGET(lab), text);
}

static void
on_use(StScenarioChooser *self)
{
  GtkWidget *lab = gtk_widget_get_ancestor(GTK_WIDGET(self), ST_TYPE_PAGE);

  g_object_set_data(G_OBJECT(lab), "chooser", self);
  st_save_page(ST_PAGE(lab), FALSE, on_saved_for_use);
}

static void
st_scenario_chooser_map(GtkWidget *widget)
{
  GtkWidget *tabs = gtk_widget_get_ancestor(widget, ADW_TYPE_TAB_VIEW);

  GTK_WIDGET_CLASS(st_scenario_chooser_parent_class)->map(widget);
  ST_CONNECT(tabs, "page-detached", update, widget);
  update(ST_SCENARIO_CHOOSER(widget));
}

static void
st_scenario_chooser_unmap(GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data(gtk_widget_get_ancestor(widget, ADW_TYPE_TAB_VIEW), widget);
  GTK_WIDGET_CLASS(st_scenario_chooser_parent_class)->unmap(widget);
}

static void
st_scenario_chooser_finalize(GObject *object)
{
  StScenarioChooser *self = ST_SCENARIO_CHOOSER(object);

  g_ptr_array_unref(self->pages);
  g_ptr_array_unref(self->documents);
  g_weak_ref_clear(&self->page);
  G_OBJECT_CLASS(st_scenario_chooser_parent_class)->finalize(object);
}

static void
st_scenario_chooser_class_init(StScenarioChooserClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = st_scenario_chooser_finalize;
  widget_class->map = st_scenario_chooser_map;
  widget_class->unmap = st_scenario_chooser_unmap;
  g_signal_new("changed", ST_TYPE_SCENARIO_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  ST_SET_TEMPLATE(class, "scenario-chooser.ui");
  ST_BIND_CHILDREN(class, StScenarioChooser, list, use);
  ST_BIND_CALLBACKS(class, on_chosen, on_open, on_use);
}

static void
st_scenario_chooser_init(StScenarioChooser *self)
{
  self->pages = g_ptr_array_new();
  self->documents = g_ptr_array_new_with_free_func((GDestroyNotify)st_document_free);
  g_weak_ref_init(&self->page, NULL);
  gtk_widget_init_template(GTK_WIDGET(self));
  st_drop_down_make_narrow(self->list);
}
