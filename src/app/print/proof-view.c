#include "app/print/proof-view.h"

#include "app/kit/fields.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"

#include <glib/gi18n.h>

enum {
  MARGIN = 14,
  MOST_PIXELS = 4000
};

struct _StProofView {
  AdwBin parent_instance;
  GtkDrawingArea *area;
  GtkAdjustment *page; /* from 1 */
  GtkDropDown *parts;
  GtkLabel *count;
  GtkToggleButton *closer;
  GtkScrolledWindow *scroller;
  StProof *proof;
  GArray *starts;           /* of guint: each part's first page */
  cairo_surface_t *picture; /* of the page on show, or NULL until it is painted */
  gboolean painting, following;
};

G_DEFINE_FINAL_TYPE(StProofView, st_proof_view, ADW_TYPE_BIN)

typedef struct {
  StProof *proof;
  guint page;
  int width; /* in pixels */
} Painting;

static void
painting_free(gpointer data)
{
  st_proof_unref(((Painting *)data)->proof);
  g_free(data);
}

static guint
page_on_show(StProofView *self)
{
  return (guint)MAX(lround(gtk_adjustment_get_value(self->page)) - 1, 0);
}

static void
paint_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Painting *painting = data;
  StPoint size = st_proof_page_size(painting->proof, painting->page);
  double scale = painting->width / size.x;
  cairo_surface_t *picture =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, painting->width, (int)ceil(size.y * scale));
  g_autoptr(cairo_t) cr = cairo_create(picture);

  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  cairo_scale(cr, scale, scale);
  st_proof_paint(painting->proof, painting->page, cr);
  g_task_return_pointer(task, picture, (GDestroyNotify)cairo_surface_destroy);
}

static void
on_painted(GObject *source, GAsyncResult *result, gpointer data)
{
  StProofView *self = ST_PROOF_VIEW(source);
  const Painting *painting = g_task_get_task_data(G_TASK(result));
  g_autoptr(cairo_surface_t) picture = g_task_propagate_pointer(G_TASK(result), NULL);

  self->painting = FALSE;
  if (!self->proof)
    return;
  if (painting->proof == self->proof && painting->page == page_on_show(self)) {
    g_clear_pointer(&self->picture, cairo_surface_destroy);
    self->picture = g_steal_pointer(&picture);
  }
  gtk_widget_queue_draw(GTK_WIDGET(self->area));
}

/* One at a time: the draw that follows asks again if it still lacks what it needs. */
static void
start_painting(StProofView *self, int width)
{
  g_autoptr(GTask) task = g_task_new(self, NULL, on_painted, NULL);
  Painting painting = {st_proof_ref(self->proof), page_on_show(self), width};

  self->painting = TRUE;
  g_task_set_task_data(task, g_memdup2(&painting, sizeof painting), painting_free);
  g_task_run_in_thread(task, paint_in_thread);
}

static void
draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  StProofView *self = data;

  if (!self->proof || MIN(width, height) <= 4 * MARGIN)
    return;

  StPoint size = st_proof_page_size(self->proof, page_on_show(self));
  double scale = MIN((width - 2 * MARGIN) / size.x, (height - 2 * MARGIN) / size.y);
  StPoint shown = {ceil(size.x * scale), ceil(size.y * scale)};
  /* Cairo puts letters on whole pixels, so small type is painted at twice the size. */
  int pixels = (int)ceil(MIN(shown.x * MAX(gtk_widget_get_scale_factor(GTK_WIDGET(area)), 2),
                             MOST_PIXELS * MIN(size.x / size.y, 1)));
  int painted = self->picture ? cairo_image_surface_get_width(self->picture) : 0;

  if (painted != pixels && !self->painting)
    start_painting(self, pixels);
  cairo_translate(cr, floor((width - shown.x) / 2), floor((height - shown.y) / 2));
  cairo_rectangle(cr, -1, -1, shown.x + 2, shown.y + 3);
  cairo_set_source_rgba(cr, 0, 0, 0, 0.3);
  cairo_fill(cr);
  cairo_rectangle(cr, 0, 0, shown.x, shown.y);
  cairo_clip(cr);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  if (painted > 0) {
    cairo_scale(cr, shown.x / painted, shown.x / painted);
    cairo_set_source_surface(cr, self->picture, 0, 0);
    cairo_paint(cr);
  }
}

/* From close up the page fills the width, and scrolls. */
static void
fit_page(StProofView *self)
{
  int height = 0;

  if (self->proof && gtk_toggle_button_get_active(self->closer)) {
    StPoint size = st_proof_page_size(self->proof, page_on_show(self));

    height = (int)MIN((gtk_widget_get_width(GTK_WIDGET(self->area)) - 2 * MARGIN) * size.y / size.x,
                      MOST_PIXELS) +
             2 * MARGIN;
  }
  gtk_drawing_area_set_content_height(self->area, MAX(height, 0));
}

static gboolean
fit_later(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  fit_page(ST_PROOF_VIEW(widget));
  return G_SOURCE_REMOVE;
}

/* A size may not be asked for while one is being given. */
static void
on_resized(StProofView *self)
{
  gtk_widget_add_tick_callback(GTK_WIDGET(self), fit_later, NULL, NULL);
}

static void
on_page_changed(StProofView *self)
{
  guint page = page_on_show(self), n = self->proof ? st_proof_count(self->proof) : 0, part = 0;
  g_autofree char *name = g_strdup_printf(_("Preview of page %u of %u"), page + 1, n);

  while (part + 1 < self->starts->len && g_array_index(self->starts, guint, part + 1) <= page)
    part++;
  self->following = TRUE;
  gtk_drop_down_set_selected(self->parts, part);
  self->following = FALSE;
  g_clear_pointer(&self->picture, cairo_surface_destroy);
  st_set_accessible_label(self->area, self->proof ? name : _("Preview"));
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
  fit_page(self);
  gtk_widget_queue_draw(GTK_WIDGET(self->area));
}

static void
on_part_chosen(StProofView *self)
{
  guint part = gtk_drop_down_get_selected(self->parts);

  if (!self->following && part < self->starts->len)
    gtk_adjustment_set_value(self->page, g_array_index(self->starts, guint, part) + 1);
}

void
st_proof_view_set_proof(StProofView *self, StProof *proof)
{
  guint n = proof ? st_proof_count(proof) : 0;
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  /* Translators: this follows the number of the page on show. */
  g_autofree char *count = g_strdup_printf(_("of %u"), n);

  g_clear_pointer(&self->proof, st_proof_unref);
  g_array_set_size(self->starts, 0);
  gtk_adjustment_configure(self->page, 1, 1, MAX(n, 1), 1, 10, 0);
  for (guint page = 0; page < n; page++)
    if (st_proof_page_name(proof, page))
      g_ptr_array_add(names, (gpointer)st_proof_page_name(proof, page));
  st_drop_down_set_items(self->parts, (const char *const *)names->pdata, names->len, 0);
  for (guint page = 0; page < n; page++)
    if (st_proof_page_name(proof, page))
      g_array_append_val(self->starts, page);
  self->proof = proof ? st_proof_ref(proof) : NULL;
  gtk_label_set_text(self->count, count);
  on_page_changed(self);
}

StProof *
st_proof_view_get_proof(StProofView *self)
{
  return self->proof;
}

void
st_proof_view_turn(StProofView *self, int pages)
{
  gtk_adjustment_set_value(self->page, gtk_adjustment_get_value(self->page) + pages);
}

static void
st_proof_view_dispose(GObject *object)
{
  StProofView *self = ST_PROOF_VIEW(object);

  g_clear_pointer(&self->proof, st_proof_unref);
  g_clear_pointer(&self->picture, cairo_surface_destroy);
  g_array_set_size(self->starts, 0);
  G_OBJECT_CLASS(st_proof_view_parent_class)->dispose(object);
}

static void
st_proof_view_finalize(GObject *object)
{
  g_array_unref(ST_PROOF_VIEW(object)->starts);
  G_OBJECT_CLASS(st_proof_view_parent_class)->finalize(object);
}

static void
st_proof_view_class_init(StProofViewClass *class)
{
  G_OBJECT_CLASS(class)->dispose = st_proof_view_dispose;
  G_OBJECT_CLASS(class)->finalize = st_proof_view_finalize;
  ST_SET_TEMPLATE(class, "proof-view.ui");
  ST_BIND_CHILDREN(class, StProofView, area, page, parts, count, closer, scroller);
  ST_BIND_CALLBACKS(class, on_page_changed, on_part_chosen, on_resized, fit_page);
}

static void
st_proof_view_init(StProofView *self)
{
  self->starts = g_array_new(FALSE, FALSE, sizeof(guint));
  gtk_widget_init_template(GTK_WIDGET(self));
  st_field_attach_spin(GTK_SPIN_BUTTON(st_widget_find(GTK_WIDGET(self), "GtkSpinButton")), NULL);
  st_drop_down_make_narrow(self->parts);
  gtk_drawing_area_set_draw_func(self->area, draw, self, NULL);
}
