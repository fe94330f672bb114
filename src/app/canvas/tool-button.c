#include "app/canvas/tool-button.h"

#include "app/kit/widgets.h"
#include "draw/annotation-marks.h"
#include "draw/marker-marks.h"
#include "draw/terrain.h"

static GtkWidget *
picture_new(int width, int height, GtkDrawingAreaDrawFunc draw, gpointer data,
            GDestroyNotify destroy)
{
  GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height",
                                 height, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, data, destroy);
  return area;
}

static void
draw_face(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer face)
{
  st_paint_face(&(StPen){cr, 1}, face, (StPoint){width * 0.46, height * 0.46}, width * 0.78);
}

GtkWidget *
st_face_picture_new(StFace face, int size)
{
  return picture_new(size, size, draw_face, g_memdup2(&face, sizeof face), g_free);
}

static void
draw_marker(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer type)
{
  st_paint_marker_icon(&(StPen){cr, 1}, type, (StPoint){width / 2.0, height / 2.0}, width * 0.85);
}

GtkWidget *
st_marker_picture_new(StId type, int size)
{
  return picture_new(size, size, draw_marker, (gpointer)type, NULL);
}

static void
draw_terrain(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer terrain)
{
  StPen pen = {cr, 1.4};

  st_pen_box(&pen, (StRect){0, 0, width, height}, 4);
  cairo_clip(cr);
  cairo_scale(cr, 1 / pen.point, 1 / pen.point);
  st_paint_terrain_swatch(&pen, terrain, NULL,
                          (StRect){0, 0, width * pen.point, height * pen.point});
}

GtkWidget *
st_terrain_picture_new(const StTerrain *terrain)
{
  return picture_new(52, 28, draw_terrain, st_node_copy_values(terrain), st_node_free);
}

static void
draw_annotation(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer element)
{
  StPen pen = {cr, 0.75};

  st_pen_box(&pen, (StRect){0, 0, width, height}, 4);
  st_pen_fill(&pen, ST_PAPER, 1);
  st_paint_annotation_sample(&pen, element, (StRect){5, 0, width - 5, height});
}

GtkWidget *
st_annotation_picture_new(const StElement *element)
{
  return picture_new(52, 28, draw_annotation, (gpointer)element, NULL);
}

GtkWidget *
st_tool_button_new(const char *spec, GtkWidget *picture, const char *caption, const char *name)
{
  GtkWidget *button = gtk_toggle_button_new();
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", caption, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER,
                                  "max-width-chars", 11, NULL);

  gtk_widget_add_css_class(label, "caption");
  gtk_box_append(GTK_BOX(box), picture);
  gtk_box_append(GTK_BOX(box), label);
  gtk_button_set_child(GTK_BUTTON(button), box);
  gtk_widget_add_css_class(button, "flat");
  gtk_widget_add_css_class(button, "tool");
  gtk_widget_set_tooltip_text(button, name);
  st_set_accessible_label(button, name);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", spec);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "editor.tool");
  return button;
}
