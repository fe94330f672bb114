#include "app/shell/export-dialog.h"

#include "app/shell/dialogs.h"
#include "app/shell/saving.h"
#include "app/shell/widgets.h"

#include <glib/gi18n.h>

struct _StExportDialog {
  AdwWindow parent_instance;
  GtkDropDown *reader, *paper;
  StPage *page;
  GPtrArray *readers; /* of StId; NULL is the umpire */
};

G_DEFINE_FINAL_TYPE(StExportDialog, st_export_dialog, ADW_TYPE_WINDOW)

static void
on_export(StExportDialog *self)
{
  g_autoptr(StPage) page = g_object_ref(self->page);
  const StSide *side =
      st_scenario_side(st_page_get_document(page)->scenario,
                       self->readers->pdata[gtk_drop_down_get_selected(self->reader)]);
  StPaper paper = gtk_drop_down_get_selected(self->paper);

  gtk_window_destroy(GTK_WINDOW(self));
  st_save_sheet(page, side, paper);
}

void
st_export_dialog_show(StPage *page)
{
  const StDocument *document = st_page_get_document(page);
  StId viewer = st_document_view(st_page_get_shown(page));

  if (st_problems_count(st_page_get_problems(page), ST_ERROR) > 0) {
    st_show_error(GTK_WIDGET(page), _("Mend the Errors First"),
                  _("Players could not set up from this sheet."),
                  viewer ? NULL : st_page_get_problems(page));
    return;
  }

  StExportDialog *self = g_object_new(ST_TYPE_EXPORT_DIALOG, "transient-for",
                                      gtk_widget_get_root(GTK_WIDGET(page)), NULL);
  g_autoptr(GPtrArray) names = g_ptr_array_new();

  self->page = g_object_ref(page);
  /* Whoever has a side's view on the screen gets that side's sheet and no other. */
  if (!viewer) {
    g_ptr_array_add(self->readers, NULL);
    g_ptr_array_add(names, _("Umpire"));
  }
  ST_EACH(const StSide, side, document->scenario, st_side_element) {
    if (!viewer || side->id == viewer) {
      g_ptr_array_add(self->readers, (gpointer)side->id);
      g_ptr_array_add(names, (gpointer)st_node_name(side));
    }
  }
  st_drop_down_make_narrow(self->reader);
  st_drop_down_set_items(self->reader, (const char *const *)names->pdata, names->len, 0);
  gtk_drop_down_set_selected(self->paper, st_paper_of_locale());
  gtk_window_present(GTK_WINDOW(self));
}

static void
st_export_dialog_finalize(GObject *object)
{
  StExportDialog *self = ST_EXPORT_DIALOG(object);

  g_clear_object(&self->page);
  g_ptr_array_unref(self->readers);
  G_OBJECT_CLASS(st_export_dialog_parent_class)->finalize(object);
}

static void
st_export_dialog_class_init(StExportDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = st_export_dialog_finalize;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/sandtable/Sandtable/export-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, StExportDialog, reader);
  gtk_widget_class_bind_template_child(widget_class, StExportDialog, paper);
  gtk_widget_class_bind_template_callback(widget_class, on_export);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
st_export_dialog_init(StExportDialog *self)
{
  self->readers = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
}
