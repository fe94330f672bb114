#include "app/replay/step-list.h"

#include "model/narration.h"
#include "model/replay.h"

#include <glib/gi18n.h>

struct _StStepList {
  AdwBin parent_instance;
  GtkListView *view;
  GtkSingleSelection *selection;
  StReplay *cursor; /* of its own, so that scrolling does not move the map's */
  const StFindings *findings;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE(StStepList, st_step_list, ADW_TYPE_BIN)

static void
set_up_row(StStepList *self, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *number =
      g_object_new(GTK_TYPE_LABEL, "xalign", 1.0F, "yalign", 0.0F, "width-chars", 3, NULL);
  GtkWidget *mark = g_object_new(GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic", "valign",
                                 GTK_ALIGN_START, NULL);

  gtk_widget_set_css_classes(number, (const char *[]){"dim-label", "numeric", NULL});
  gtk_widget_add_css_class(mark, "warning");
  gtk_accessible_update_property(GTK_ACCESSIBLE(mark), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Disputed"),
                                 -1);
  gtk_box_append(GTK_BOX(row), number);
  gtk_box_append(GTK_BOX(row),
                 g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", TRUE, "wrap", TRUE,
                              "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 10, NULL));
  gtk_box_append(GTK_BOX(row), mark);
  gtk_list_item_set_child(item, row);
}

static void
bind_row(StStepList *self, GtkListItem *item)
{
  guint number = gtk_list_item_get_position(item);
  GtkWidget *row = gtk_list_item_get_child(item),
            *label = gtk_widget_get_next_sibling(gtk_widget_get_first_child(row));
  const StStep *step = st_replay_step(self->cursor, number);
  const StFinding *finding = self->findings ? st_findings_at(self->findings, number) : NULL;
  g_autofree char *digits = g_strdup_printf("%u", number);

  st_replay_seek(self->cursor, number);

  g_autofree char *story = st_step_dup_story(step, self->cursor->before, self->cursor->after,
                                             self->cursor->document->rules);

  gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(row)), digits);
  gtk_label_set_text(GTK_LABEL(label), story);
  (!step || st_step_kind(step) == ST_STEP_TURN ? gtk_widget_add_css_class
                                               : gtk_widget_remove_css_class)(label, "heading");
  gtk_widget_set_visible(gtk_widget_get_last_child(row), finding != NULL);
  gtk_widget_set_tooltip_text(gtk_widget_get_last_child(row), finding ? finding->message : NULL);
}

static void
on_selected(StStepList *self)
{
  guint step = gtk_single_selection_get_selected(self->selection);

  if (!self->updating && step != GTK_INVALID_LIST_POSITION)
    g_signal_emit_by_name(self, "step-chosen", step);
}

void
st_step_list_set_game(StStepList *self, const StDocument *game, const StFindings *findings)
{
  g_autoptr(GtkStringList) rows = gtk_string_list_new(NULL);

  self->updating = TRUE;
  gtk_single_selection_set_model(self->selection, NULL);
  g_clear_pointer(&self->cursor, st_replay_free);
  self->cursor = st_replay_new(game);
  self->findings = findings;
  /* The items only count the rows; a row's position is its step. */
  for (guint i = 0; i <= self->cursor->n_steps; i++)
    gtk_string_list_append(rows, "");
  gtk_single_selection_set_model(self->selection, G_LIST_MODEL(rows));
  self->updating = FALSE;
}

void
st_step_list_show_step(StStepList *self, guint step)
{
  self->updating = TRUE;
  gtk_single_selection_set_selected(self->selection, step);
  gtk_widget_activate_action(GTK_WIDGET(self->view), "list.scroll-to-item", "u", step);
  self->updating = FALSE;
}

static void
st_step_list_finalize(GObject *object)
{
  g_clear_pointer(&ST_STEP_LIST(object)->cursor, st_replay_free);
  G_OBJECT_CLASS(st_step_list_parent_class)->finalize(object);
}

static void
st_step_list_class_init(StStepListClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = st_step_list_finalize;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/sandtable/Sandtable/step-list.ui");
  gtk_widget_class_bind_template_child(widget_class, StStepList, view);
  gtk_widget_class_bind_template_child(widget_class, StStepList, selection);
  gtk_widget_class_bind_template_callback(widget_class, set_up_row);
  gtk_widget_class_bind_template_callback(widget_class, bind_row);
  gtk_widget_class_bind_template_callback(widget_class, on_selected);
  g_signal_new("step-chosen", ST_TYPE_STEP_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
st_step_list_init(StStepList *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
