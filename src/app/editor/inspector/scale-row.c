#include "app/editor/inspector/scale-row.h"

#include "app/kit/dialogs.h"
#include "app/kit/fields.h"
#include "app/kit/toast.h"
#include "edit/figure-text.h"
#include "edit/rescale.h"

#include <glib/gi18n.h>

static StMap *
map_of(StSession *session)
{
  return st_scenario_map(st_session_get_document(session)->scenario);
}

static void
set_scale(StSession *session, StScale scale, gboolean table_stays)
{
  StHistory *history = st_session_begin(session, _("Change Scale"), NULL);

  if (table_stays)
    st_edit_stretch_to_scale(history, st_session_get_document(session)->scenario,
                             st_session_get_document(session)->rules, scale.metres_per_cm);

  StMap *values = st_node_copy_values(map_of(session));

  values->metres_per_cm = scale.metres_per_cm;
  st_map_set_unit(values, scale.unit);
  st_history_change(history, map_of(session), values);
  st_session_end(session);
}

static void
on_answered(GObject *session, StAnswer answer)
{
  g_autofree StScale *scale = g_object_steal_data(session, "asked-scale");

  if (scale && answer != ST_ANSWER_CANCEL)
    set_scale(ST_SESSION(session), *scale, answer == ST_ANSWER_ACCEPT);
}

static char *
dup_size(const StMap *map, StScale scale, double factor, StLengthUnit unit)
{
  int decimals = unit == scale.unit;

  return g_strdup_printf(
      "%g × %s", st_scale_length(scale, map->width * factor, unit, decimals).amount,
      st_length_text(st_scale_length(scale, map->height * factor, unit, decimals)).text);
}

static void
ask(GtkWidget *window, StSession *session, StScale scale)
{
  const StMap *map = map_of(session);
  double factor = scale.metres_per_cm / map->metres_per_cm;
  g_autofree char *same_table = dup_size(map, scale, factor, scale.unit);
  g_autofree char *new_ground = dup_size(map, scale, factor, st_scale_ground_unit(scale));
  g_autofree char *same_ground = dup_size(map, scale, 1, st_scale_ground_unit(scale));
  g_autofree char *new_table = dup_size(map, scale, 1, scale.unit);
  g_autofree char *body = g_strdup_printf(
      _("If the table stays %s, everything keeps its place on it, and it stands for %s.\n\nIf the "
        "ground stays %s, it needs a table of %s."),
      same_table, new_ground, same_ground, new_table);

  g_object_set_data_full(G_OBJECT(session), "asked-scale", g_memdup2(&scale, sizeof scale), g_free);
  st_ask_what_keeps_its_size(window, body, st_table_fits_scale(map, scale.metres_per_cm),
                             on_answered, session);
}

typedef struct {
  StSession *session;
  StScale scale;
  guint calm_frames;
} Question;

static void
free_question(gpointer question)
{
  g_object_unref(((Question *)question)->session);
  g_free(question);
}

/* The field may have been left by a click, whose release a dialog would swallow. */
static gboolean
ask_once_released(GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  Question *question = data;
  GdkSeat *seat = gdk_display_get_default_seat(gtk_widget_get_display(window));
  GdkModifierType held = 0;

  if (seat && gdk_seat_get_pointer(seat))
    gdk_surface_get_device_position(gtk_native_get_surface(GTK_NATIVE(window)),
                                    gdk_seat_get_pointer(seat), NULL, NULL, &held);
  if (held & (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK))
    question->calm_frames = 0;
  if (++question->calm_frames < 3)
    return G_SOURCE_CONTINUE;
  ask(window, question->session, question->scale);
  return G_SOURCE_REMOVE;
}

static char *
store_scale(GtkEditable *entry, const char *text, gpointer data)
{
  StForm *form = data;
  StScale before = st_map_scale(map_of(form->session)), scale = before;

  if (form->stale)
    return NULL;
  if (!st_figure_read_scale(text, &scale)) {
    st_widget_toast(GTK_WIDGET(entry), st_scale_advice());
    return g_strdup(st_scale_advice());
  }
  st_field_show(entry, st_scale_text(before).text);
  if (fabs(scale.metres_per_cm / before.metres_per_cm - 1) > 1e-8)
    gtk_widget_add_tick_callback(
        GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(entry))), ask_once_released,
        g_memdup2(&(Question){g_object_ref(form->session), scale, 0}, sizeof(Question)),
        free_question);
  else
    set_scale(form->session, (StScale){before.metres_per_cm, scale.unit}, FALSE);
  return NULL;
}

void
st_form_add_scale(StForm *form)
{
  GtkWidget *entry =
      g_object_new(GTK_TYPE_ENTRY, "text", st_scale_text(st_map_scale(map_of(form->session))).text,
                   "width-chars", 6, "max-width-chars", 6, "enable-undo", FALSE, NULL);

  st_form_add_row(form, C_("of a map", "Scale"), entry);
  st_field_attach(GTK_EDITABLE(entry), store_scale, form);
}
