#include "app/share/picture-dialog.h"

#include "app/kit/dialog-class.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "app/share/map-picture.h"

#include <glib/gi18n.h>

enum {
  PREVIEW_SIDE = 900 /* pixels */
};

#define ST_TYPE_PICTURE_DIALOG (st_picture_dialog_get_type())
G_DECLARE_FINAL_TYPE(StPictureDialog, st_picture_dialog, ST, PICTURE_DIALOG, AdwWindow)

struct _StPictureDialog {
  AdwWindow parent_instance;
  GtkDropDown *area, *format;
  GtkSpinButton *width, *dpi;
  GtkWidget *parts;
  GtkPicture *preview;
  GtkLabel *size;
  StPage *page;
  StDocument *shown; /* a copy, which only the preview's thread paints */
  StShowing *showing;
  StRect screen;
  gboolean filling, painting, stale;
};

G_DEFINE_FINAL_TYPE(StPictureDialog, st_picture_dialog, ADW_TYPE_WINDOW)

/* In the order of their bits. */
static const char *const part_names[] = {N_("Counters"), N_("Grid"),     N_("Zones"),
                                         N_("Labels"),   N_("Markers"),  N_("Objectives"),
                                         N_("Overlays"), N_("Scale bar")};

static void update_preview(StPictureDialog *self);

static StPoint
ground_size(StPictureDialog *self)
{
  StRect ground = self->showing->layers.crop;

  return (StPoint){ground.x1 - ground.x0, ground.y1 - ground.y0};
}

static void
paint_preview(GTask *task, gpointer self, gpointer showing, GCancellable *cancellable)
{
  g_task_return_pointer(task, st_showing_dup_texture(showing, ST_PICTURE_DIALOG(self)->shown, NULL),
                        g_object_unref);
}

static void
on_preview_painted(GObject *object, GAsyncResult *result, gpointer data)
{
  StPictureDialog *self = ST_PICTURE_DIALOG(object);
  g_autoptr(GdkTexture) texture = g_task_propagate_pointer(G_TASK(result), NULL);

  self->painting = FALSE;
  if (!self->page)
    return;
  gtk_picture_set_paintable(self->preview, GDK_PAINTABLE(texture));
  if (self->stale)
    update_preview(self);
}

static void
update_preview(StPictureDialog *self)
{
  self->stale = self->painting;
  if (self->painting)
    return;

  g_autoptr(GTask) task = g_task_new(self, NULL, on_preview_painted, NULL);
  StShowing *small = g_memdup2(self->showing, self->showing->size);
  StPoint ground = ground_size(self);

  small->width = (int)CLAMP(PREVIEW_SIDE * ground.x / ground.y, 1, PREVIEW_SIDE);
  self->painting = TRUE;
  g_task_set_task_data(task, small, g_free);
  g_task_run_in_thread(task, paint_preview);
}

/* Both fields say the same thing, so the one that was not typed in follows. */
static void
set_width(StPictureDialog *self, int width, GtkSpinButton *typed)
{
  StPoint ground = ground_size(self);
  double inches = ground.x / st_scenario_map(self->shown->scenario)->metres_per_cm / ST_CM_PER_INCH;

  self->filling = TRUE;
  gtk_spin_button_set_value(self->width, width);
  self->showing->width = gtk_spin_button_get_value_as_int(self->width);
  if (typed != self->dpi || self->showing->width != width)
    gtk_spin_button_set_value(self->dpi, self->showing->width / inches);
  self->filling = FALSE;

  g_autofree char *size = g_strdup_printf(_("%d × %.0f pixels"), self->showing->width,
                                          fmax(self->showing->width * ground.y / ground.x, 1));

  gtk_label_set_text(self->size, size);
}

static void
on_width_set(StPictureDialog *self)
{
  if (self->page && !self->filling)
    set_width(self, gtk_spin_button_get_value_as_int(self->width), self->width);
}

static void
on_dpi_set(StPictureDialog *self)
{
  if (self->page && !self->filling)
    set_width(self,
              st_picture_width_for(st_scenario_map(self->shown->scenario),
                                   self->showing->layers.crop,
                                   gtk_spin_button_get_value_as_int(self->dpi)),
              self->dpi);
}

static void
on_area_chosen(StPictureDialog *self)
{
  if (!self->page)
    return;
  self->showing->layers.crop = gtk_drop_down_get_selected(self->area) == 0
                                   ? self->screen
                                   : st_map_bounds(st_scenario_map(self->shown->scenario));
  set_width(self, self->showing->width, NULL);
  update_preview(self);
}

static void
on_part_toggled(StPictureDialog *self)
{
  guint bit = 1;

  self->showing->layers.hidden = 0;
  for (ST_WIDGETS_IN(box, self->parts)) {
    self->showing->layers.hidden |= gtk_check_button_get_active(GTK_CHECK_BUTTON(box)) ? 0 : bit;
    bit <<= 1;
  }
  update_preview(self);
}

static void
finish(StPictureDialog *self, void (*send)(const StShowing *showing, StPage *page))
{
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
  GtkWidget *typed = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  if (typed)
    gtk_spin_button_update(GTK_SPIN_BUTTON(typed));
  self->showing->format = gtk_drop_down_get_selected(self->format);

  g_autoptr(StPage) page = g_object_ref(self->page);
  g_autofree StShowing *showing = g_memdup2(self->showing, self->showing->size);

  gtk_window_destroy(GTK_WINDOW(self));
  send(showing, page);
}

static void
on_export(StPictureDialog *self)
{
  finish(self, st_showing_export);
}

static void
on_copy(StPictureDialog *self)
{
  finish(self, st_showing_copy);
}

void
st_picture_dialog_show(StPage *page)
{
  StPictureDialog *self = g_object_new(ST_TYPE_PICTURE_DIALOG, "transient-for",
                                       gtk_widget_get_root(GTK_WIDGET(page)), NULL);

  self->showing = st_showing_new(page);
  self->screen = self->showing->layers.crop;
  self->shown = st_document_copy(st_page_get_shown(page));
  self->page = g_object_ref(page);
  for (int i = 0; i < (int)G_N_ELEMENTS(part_names); i++) {
    GtkWidget *box = gtk_check_button_new_with_label(_(part_names[i]));

    gtk_check_button_set_active(GTK_CHECK_BUTTON(box), !(self->showing->layers.hidden & 1U << i));
    ST_CONNECT(box, "toggled", on_part_toggled, self);
    gtk_grid_attach(GTK_GRID(self->parts), box, i % 2, i / 2, 1, 1);
  }
  on_area_chosen(self);
  gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->area));
  gtk_window_present(GTK_WINDOW(self));
}

static void
st_picture_dialog_dispose(GObject *object)
{
  g_clear_object(&ST_PICTURE_DIALOG(object)->page);
  G_OBJECT_CLASS(st_picture_dialog_parent_class)->dispose(object);
}

static void
st_picture_dialog_finalize(GObject *object)
{
  st_document_free(ST_PICTURE_DIALOG(object)->shown);
  g_free(ST_PICTURE_DIALOG(object)->showing);
  G_OBJECT_CLASS(st_picture_dialog_parent_class)->finalize(object);
}

static void
st_picture_dialog_class_init(StPictureDialogClass *class)
{
  G_OBJECT_CLASS(class)->dispose = st_picture_dialog_dispose;
  G_OBJECT_CLASS(class)->finalize = st_picture_dialog_finalize;
  ST_SET_TEMPLATE(class, "picture-dialog.ui");
  ST_BIND_CHILDREN(class, StPictureDialog, area, format, width, dpi, parts, preview, size);
  ST_BIND_CALLBACKS(class, on_export, on_copy, on_area_chosen, on_width_set, on_dpi_set);
  st_dialog_class_init(GTK_WIDGET_CLASS(class));
}

static void
st_picture_dialog_init(StPictureDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
