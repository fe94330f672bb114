#include "app/game/list-row.h"

#include "app/game/ink.h"
#include "app/kit/widgets.h"

enum {
  STRIPE = 3,
  GAP = 7,
  ICON = 16,
  LEAST_NUMBER = 24
};

struct _StListRow {
  GtkWidget parent_instance;
  StRowContent content;
  gboolean filled;
  int height; /* 0 until it is measured */
};

G_DEFINE_FINAL_TYPE(StListRow, st_list_row, GTK_TYPE_WIDGET)

void
st_row_content_clear(StRowContent *content)
{
  g_free(content->number);
  g_free(content->text);
  g_free(content->aside);
  *content = (StRowContent){0};
}

void
st_list_row_fill(StListRow *self, StRowContent *content)
{
  if (!content && !self->filled)
    return;
  st_row_content_clear(&self->content);
  self->filled = content != NULL;
  if (content) {
    self->content = *content;
    *content = (StRowContent){0};
  }

  const char *parts[] = {self->content.number, self->content.text, self->content.aside,
                         self->content.state};
  g_autoptr(GString) spoken = g_string_new(NULL);

  for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
    if (parts[i])
      g_string_append(g_string_append(spoken, spoken->len > 0 ? " · " : ""), parts[i]);
  st_set_accessible_label(self, spoken->str);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

gboolean
st_list_row_is_filled(StListRow *self)
{
  return self->filled;
}

static void
put_text(GtkSnapshot *snapshot, PangoLayout *layout, int x, int height, GdkRGBA colour, float alpha)
{
  int own_height;

  pango_layout_get_pixel_size(layout, NULL, &own_height);
  colour.alpha *= alpha;
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot,
                         &GRAPHENE_POINT_INIT((float)x, floorf((float)(height - own_height) / 2)));
  gtk_snapshot_append_layout(snapshot, layout, &colour);
  gtk_snapshot_restore(snapshot);
}

static void
put_icon(GtkWidget *widget, GtkSnapshot *snapshot, const char *name, int x, GdkRGBA colour)
{
  g_autoptr(GtkIconPaintable) icon = gtk_icon_theme_lookup_icon(
      gtk_icon_theme_get_for_display(gtk_widget_get_display(widget)), name, NULL, ICON,
      gtk_widget_get_scale_factor(widget), GTK_TEXT_DIR_NONE, 0);

  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(
      snapshot,
      &GRAPHENE_POINT_INIT((float)x, floorf((float)(gtk_widget_get_height(widget) - ICON) / 2)));
  gtk_symbolic_paintable_snapshot_symbolic(GTK_SYMBOLIC_PAINTABLE(icon), snapshot, ICON, ICON,
                                           (GdkRGBA[]){colour, colour, colour, colour}, 4);
  gtk_snapshot_restore(snapshot);
}

static int
width_of(PangoLayout *layout)
{
  int width;

  pango_layout_get_pixel_size(layout, &width, NULL);
  return width;
}

static void
put_story(StListRow *self, GtkSnapshot *snapshot, int left, int right, GdkRGBA ink)
{
  GtkWidget *widget = GTK_WIDGET(self);
  g_autoptr(PangoLayout) text = gtk_widget_create_pango_layout(widget, self->content.text);
  g_autoptr(PangoAttrList) bold = pango_attr_list_new();

  pango_attr_list_insert(bold, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes(text, self->content.heading ? bold : NULL);
  pango_layout_set_width(text, MAX(right - left, 1) * PANGO_SCALE);
  pango_layout_set_height(text, (gtk_widget_get_height(widget) + 2) * PANGO_SCALE);
  pango_layout_set_wrap(text, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize(text, PANGO_ELLIPSIZE_END);
  put_text(snapshot, text, left, gtk_widget_get_height(widget), ink, self->content.dim ? 0.6F : 1);
}

static void
st_list_row_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  const StRowContent *content = &ST_LIST_ROW(widget)->content;
  int left = STRIPE + GAP, right = gtk_widget_get_width(widget),
      height = gtk_widget_get_height(widget);

  if (!content->text)
    return;

  GdkRGBA ink = st_style_ink();
  gboolean dark = adw_style_manager_get_dark(adw_style_manager_get_default());
  GdkRGBA stripe = st_colour_rgba(st_colour_tint(content->stripe, dark ? 0.65 : 1));

  if (content->stripe)
    gtk_snapshot_append_color(snapshot, &stripe, &GRAPHENE_RECT_INIT(0, 0, STRIPE, (float)height));
  if (content->number) {
    g_autoptr(PangoLayout) number = gtk_widget_create_pango_layout(widget, content->number);

    left += MAX(width_of(number), LEAST_NUMBER) - GAP / 2;
    put_text(snapshot, number, left - width_of(number), height, ink, 0.6F);
    left += GAP;
  }
  for (guint i = 0; i < G_N_ELEMENTS(content->icons); i++) {
    if (content->icons[i]) {
      put_icon(widget, snapshot, content->icons[i], right - ICON,
               i == 0 && content->warning ? st_colour_rgba(dark ? 0xF8E45C : 0x9C6E03) : ink);
      right -= ICON + GAP / 2;
    }
  }
  if (content->aside) {
    g_autoptr(PangoLayout) aside = gtk_widget_create_pango_layout(widget, content->aside);

    put_text(snapshot, aside, right - width_of(aside), height, ink, 0.6F);
    right -= width_of(aside) + GAP;
  }
  put_story(ST_LIST_ROW(widget), snapshot, left, right, ink);
}

static void
st_list_row_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  StListRow *self = ST_LIST_ROW(widget);

  if (self->height == 0) {
    PangoFontMetrics *metrics =
        pango_context_get_metrics(gtk_widget_get_pango_context(widget), NULL, NULL);

    self->height = 2 * PANGO_PIXELS_CEIL(pango_font_metrics_get_ascent(metrics) +
                                         pango_font_metrics_get_descent(metrics));
    pango_font_metrics_unref(metrics);
  }
  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL ? self->height : 0;
}

static void
st_list_row_system_setting_changed(GtkWidget *widget, GtkSystemSetting setting)
{
  ST_LIST_ROW(widget)->height = 0;
  gtk_widget_queue_resize(widget);
  GTK_WIDGET_CLASS(st_list_row_parent_class)->system_setting_changed(widget, setting);
}

static void
st_list_row_finalize(GObject *object)
{
  st_row_content_clear(&ST_LIST_ROW(object)->content);
  G_OBJECT_CLASS(st_list_row_parent_class)->finalize(object);
}

static void
st_list_row_class_init(StListRowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = st_list_row_finalize;
  widget_class->measure = st_list_row_measure;
  widget_class->snapshot = st_list_row_snapshot;
  widget_class->system_setting_changed = st_list_row_system_setting_changed;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
st_list_row_init(StListRow *self)
{
}
