/* The buttons of the palette and the tray, whose pictures are by the map's own painters. */
#pragma once

#include "draw/counter-face.h"

#include <gtk/gtk.h>

GtkWidget *st_face_picture_new(StFace face, int size);
GtkWidget *st_marker_picture_new(StId type, int size);
GtkWidget *st_terrain_picture_new(const StTerrain *terrain);
GtkWidget *st_annotation_picture_new(const StElement *element);

/* A button that takes up a tool. `name` is for tooltips and screen readers. */
GtkWidget *st_tool_button_new(const char *spec, GtkWidget *picture, const char *caption,
                              const char *name);
