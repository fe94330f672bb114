#include "app/editor/inspector/arranging-form.h"

#include "app/kit/widgets.h"
#include "edit/figure-text.h"
#include "session/arrange.h"

#include <glib/gi18n.h>

typedef enum {
  TO_EAST,
  TO_SOUTH,
  TURN_BY,
  SCALE_BY
} Placing;

static void
on_placing_given(GtkEditable *entry, StForm *form)
{
  Placing placing = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(entry), "placing"));
  g_autoptr(GString) text = g_string_new(gtk_editable_get_text(entry));
  StPoint middle = st_rect_centre(st_arrange_bounds(form->session));
  const StField any_place = {.type = &st_point_type};
  double value;

  if (placing >= TURN_BY)
    g_string_replace(text, placing == TURN_BY ? "°" : "%", "", 1);

  /* An angle or a share is a bare number, and no length of table or ground. */
  gboolean good = st_figure_read_metres(&any_place, text->str,
                                        placing >= TURN_BY ? ST_UNIT_METRE
                                                           : st_distance_unit(st_form_scale(form)),
                                        st_form_metres_per_cm(form), &value) &&
                  (placing < TURN_BY || text->len == strspn(text->str, "0123456789+-., ")) &&
                  (placing != SCALE_BY || value >= 1);

  st_widget_set_error(GTK_WIDGET(entry), good ? NULL : _("Type a number and press Enter"));
  if (good && !form->stale)
    st_arrange_transform(form->session,
                         (StPoint){placing == TO_EAST ? value - middle.x : 0,
                                   placing == TO_SOUTH ? value - middle.y : 0},
                         placing == TURN_BY ? value : 0, placing == SCALE_BY ? value / 100 : 1,
                         NULL);
}

static void
add_placing(StForm *form, Placing placing, const char *label, const char *text)
{
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", text, "width-chars", 6, "max-width-chars",
                                  6, "tooltip-text", _("Type a number and press Enter"), NULL);

  g_object_set_data(G_OBJECT(entry), "placing", GINT_TO_POINTER(placing));
  g_signal_connect(entry, "activate", G_CALLBACK(on_placing_given), form);
  st_form_add_row(form, label, entry);
}

static GtkWidget *
button_new(const char *label, const char *tooltip, const char *action)
{
  return g_object_new(GTK_TYPE_BUTTON, "label", label, "tooltip-text", tooltip, "action-name",
                      action, NULL);
}

static void
add_restacking(StForm *form)
{
  GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);

  gtk_box_append(box, button_new(_("Raise"), _("Put It on Top of Its Layer"), "editor.raise"));
  gtk_box_append(box,
                 button_new(_("Lower"), _("Put It at the Bottom of Its Layer"), "editor.lower"));
  st_form_add_wide(form, GTK_WIDGET(box));
}

void
st_form_add_arranging(StForm *form)
{
  const GPtrArray *selection = st_session_get_selection(form->session);
  const StNode *subject = st_session_get_selected(form->session);
  StRect bounds = st_arrange_bounds(form->session);
  gboolean stacks = FALSE;

  if (bounds.x0 > bounds.x1)
    return;
  if (bounds.x1 > bounds.x0 || bounds.y1 > bounds.y0) {
    StLengthUnit unit = st_distance_unit(st_form_scale(form));
    g_autofree char *east = st_form_dup_length(form, st_rect_centre(bounds).x, unit);
    g_autofree char *south = st_form_dup_length(form, st_rect_centre(bounds).y, unit);

    add_placing(form, TO_EAST, _("Middle from west"), east);
    add_placing(form, TO_SOUTH, _("Middle from north"), south);
    add_placing(form, TURN_BY, _("Turn by"), "0°");
    add_placing(form, SCALE_BY, _("Scale to"), "100%");
  }
  if (ST_IS(subject, st_hole_element) || ST_IS(subject, st_underlay_element))
    return;
  for (guint i = 0; i < selection->len; i++)
    stacks |= st_node_is_terrain(selection->pdata[i]);
  st_form_add_wide(form,
                   button_new(_("Duplicate"), _("Make a Copy Beside It"), "editor.duplicate"));
  if (!stacks)
    return;
  st_form_add_wide(form, button_new(_("Round Corners"), _("Turn Its Corners into Curves"),
                                    "editor.round-corners"));
  add_restacking(form);
}
