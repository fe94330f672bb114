#include "app/game/record/result-dialog.h"

#include "app/kit/dialog-class.h"
#include "app/kit/fields.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "record/order-titles.h"
#include "words/counter-words.h"

#include <glib/gi18n.h>

enum {
  NAME,
  SUPPRESSION,
  STATUS,
  FIGURES,
  REVEALED
};

struct _StResultDialog {
  AdwWindow parent_instance;
  GtkLabel *title, *outcome_label;
  GtkWidget *outcome_row;
  GtkDropDown *outcome, *more;
  GtkSpinButton *points;
  GtkGrid *lines;
  GtkEditable *reason;
  StRecording *recording;
  StResult *result;
  StResultGiven given;
  guint n_rows;
  GPtrArray *candidates; /* the counter of each row of `more` */
};

G_DEFINE_FINAL_TYPE(StResultDialog, st_result_dialog, ADW_TYPE_WINDOW)

static gpointer
cell(StResultDialog *self, int column, guint line)
{
  return gtk_grid_get_child_at(self->lines, column, (int)line + 1);
}

static void
add_cell(StResultDialog *self, int column, guint line, GtkWidget *widget, const char *format)
{
  const char *const headings[] = {"", _("Suppression"), _("Status"), _("Figures"), _("Revealed")};
  const StResultLine *own = self->result->lines->pdata[line];
  g_autofree char *name = g_strdup_printf(format, st_battle_name(self->result->battle, own->was));

  if (!gtk_grid_get_child_at(self->lines, column, 0))
    gtk_grid_attach(self->lines, gtk_label_new(headings[column]), column, 0, 1, 1);
  st_set_accessible_label(widget, name);
  g_object_set_data(G_OBJECT(widget), "line", GUINT_TO_POINTER(line));
  gtk_grid_attach(self->lines, widget, column, (int)line + 1, 1, 1);
}

static void
on_suppression_changed(StResultDialog *self, GtkSpinButton *spin)
{
  guint index = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(spin), "line"));
  StResultLine *line = self->result->lines->pdata[index];
  gint64 typed;

  /* The status follows each digit, so it is right when Enter records the step. */
  if (!g_ascii_string_to_signed(gtk_editable_get_text(GTK_EDITABLE(spin)), 10, 0,
                                (gint64)st_count_type.max, &typed, NULL) ||
      typed == line->state.suppression)
    return;
  st_result_set_suppression(self->result, line, (int)typed);
  gtk_drop_down_set_selected(cell(self, STATUS, index), line->state.status);
}

static void
set_up_spin(gpointer spin)
{
  st_field_attach_spin(spin, NULL);
  g_object_set(gtk_editable_get_delegate(spin), "activates-default", TRUE, NULL);
}

static GtkWidget *
spin_new(int value, double most)
{
  GtkWidget *spin = gtk_spin_button_new_with_range(0, most, 1);

  gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), value);
  gtk_editable_set_width_chars(GTK_EDITABLE(spin), 2);
  gtk_editable_set_max_width_chars(GTK_EDITABLE(spin), 3);
  set_up_spin(spin);
  return spin;
}

static void
add_unit_cells(StResultDialog *self, guint index, const StResultLine *line)
{
  GtkWidget *suppression = spin_new(line->state.suppression, st_count_type.max);
  GtkWidget *status = gtk_drop_down_new_from_strings(
      ST_WORDS(st_status_name(ST_FRESH), st_status_name(ST_PINNED), st_status_name(ST_ROUTED),
               st_status_name(ST_ELIMINATED)));

  gtk_drop_down_set_selected(GTK_DROP_DOWN(status), line->state.status);
  add_cell(self, SUPPRESSION, index, suppression, _("Suppression of %s"));
  add_cell(self, STATUS, index, status, _("Status of %s"));
  if (line->state.figures != ST_UNSET)
    add_cell(self, FIGURES, index, spin_new(line->state.figures, st_count_type.max),
             _("Figures of %s"));
  ST_CONNECT(suppression, "changed", on_suppression_changed, self);
}

static void
add_new_rows(StResultDialog *self)
{
  for (; self->n_rows < self->result->lines->len; self->n_rows++) {
    const StResultLine *line = self->result->lines->pdata[self->n_rows];

    add_cell(self, NAME, self->n_rows,
             g_object_new(GTK_TYPE_LABEL, "label", st_battle_name(self->result->battle, line->was),
                          "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
             "%s");
    if (line->was->kind == ST_COUNTER_UNIT)
      add_unit_cells(self, self->n_rows, line);
    if (st_counter_is_concealed(line->was))
      add_cell(self, REVEALED, self->n_rows,
               g_object_new(GTK_TYPE_CHECK_BUTTON, "active", line->revealed, "halign",
                            GTK_ALIGN_CENTER, NULL),
               _("Reveal %s"));
  }
}

static void
on_more_chosen(StResultDialog *self)
{
  guint row = gtk_drop_down_get_selected(self->more);

  if (self->candidates && row > 0 && row < self->candidates->len) {
    st_result_line(self->result, self->candidates->pdata[row]);
    add_new_rows(self);
  }
}

static void
list_candidates(StResultDialog *self)
{
  const StBattle *battle = self->result->battle;
  g_autoptr(GPtrArray) names = g_ptr_array_new();

  self->candidates = g_ptr_array_new();
  g_ptr_array_add(self->candidates, NULL);
  g_ptr_array_add(names, _("Add a counter"));
  ST_EACH_COUNTER(counter, battle->position) {
    if (counter->kind != ST_COUNTER_HIP && !counter->gone) {
      g_ptr_array_add(self->candidates, (gpointer)counter);
      g_ptr_array_add(names, (gpointer)st_battle_name(battle, counter));
    }
  }
  st_drop_down_set_items(self->more, (const char *const *)names->pdata, names->len, 0);
}

/* A winner's row is his side's index, and a draw comes after them. */
static void
show_outcome(StResultDialog *self)
{
  const StStep *step = self->result->step;
  gboolean points = ST_STEP_USES(step, points), success = ST_STEP_USES(step, success);
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  guint selected = self->result->battle->side_records->len;

  ST_EACH(const StSide, side, self->result->battle->scenario, st_side_element) {
    selected = side->id == step->side ? names->len : selected;
    g_ptr_array_add(names, (gpointer)st_node_name(side));
  }
  if (st_step_has(step, ST_TRAIT_ENDS_GAME))
    g_ptr_array_add(names, _("Nobody"));
  if (success)
    st_drop_down_set_items(self->outcome, ST_WORDS(_("Fails"), _("Succeeds")), 2,
                           step->success != 0);
  else
    st_drop_down_set_items(self->outcome, (const char *const *)names->pdata, names->len,
                           MIN(selected, names->len - 1));
  gtk_spin_button_set_value(self->points, MAX(step->points, 0));
  gtk_widget_set_visible(GTK_WIDGET(self->points), points);
  gtk_widget_set_visible(GTK_WIDGET(self->outcome), !points);
  gtk_label_set_text(self->outcome_label, points    ? _("Command points")
                                          : success ? _("The roll")
                                                    : _("Winner"));
}

static void
read_outcome(StResultDialog *self)
{
  StStep *step = self->result->step;
  const GArray *sides = self->result->battle->side_records;
  guint row = gtk_drop_down_get_selected(self->outcome);

  if (ST_STEP_USES(step, points))
    step->points = gtk_spin_button_get_value_as_int(self->points);
  else if (ST_STEP_USES(step, success))
    step->success = (int)row;
  else
    step->side = row < sides->len ? g_array_index(sides, StSideRecord, row).side->id : NULL;
}

static void
on_accept(StResultDialog *self)
{
  if (!st_fields_finish(GTK_WIDGET(self)))
    return;

  g_autofree char *reason = g_strstrip(g_strdup(gtk_editable_get_text(self->reason)));
  g_autoptr(StRecording) recording = g_object_ref(self->recording);
  StResultGiven given = self->given;

  for (guint i = 0; i < self->n_rows; i++) {
    StResultLine *line = self->result->lines->pdata[i];

    if (cell(self, SUPPRESSION, i)) {
      line->state.suppression = gtk_spin_button_get_value_as_int(cell(self, SUPPRESSION, i));
      line->state.status = (StStatus)gtk_drop_down_get_selected(cell(self, STATUS, i));
    }
    if (cell(self, FIGURES, i))
      line->state.figures = gtk_spin_button_get_value_as_int(cell(self, FIGURES, i));
    if (cell(self, REVEALED, i))
      line->revealed = gtk_check_button_get_active(cell(self, REVEALED, i));
  }
  if (st_step_has_outcome(self->result->battle, self->result->step))
    read_outcome(self);

  StStep *step = st_result_dup_step(self->result, *reason ? reason : NULL);

  gtk_window_destroy(GTK_WINDOW(self));
  given(recording, step);
}

static gboolean
on_close_request(StResultDialog *self)
{
  self->given(self->recording, NULL);
  return GDK_EVENT_PROPAGATE;
}

static void
on_game_changed(StResultDialog *self, const StGameChange *change)
{
  if (change->kind != ST_GAME_JUDGED && gtk_widget_get_visible(GTK_WIDGET(self)))
    gtk_window_destroy(GTK_WINDOW(self));
}

void
st_result_dialog_show(StRecording *recording, StResult *result, StResultGiven given)
{
  StResultDialog *self =
      g_object_new(ST_TYPE_RESULT_DIALOG, "transient-for",
                   gtk_widget_get_root(GTK_WIDGET(st_recording_get_page(recording))), NULL);
  g_autofree char *title = st_order_dup_title(result->battle, result->step);
  gboolean outcome = st_step_has_outcome(result->battle, result->step);

  self->recording = g_object_ref(recording);
  self->result = result;
  self->given = given;
  gtk_label_set_text(self->title, title);
  gtk_editable_set_text(self->reason,
                        st_step_ruling(result->step) ? st_step_ruling(result->step) : "");
  gtk_widget_set_visible(self->outcome_row, outcome);
  gtk_widget_set_visible(GTK_WIDGET(self->more), !outcome);
  if (outcome)
    show_outcome(self);
  list_candidates(self);
  add_new_rows(self);
  g_signal_connect(self, "close-request", G_CALLBACK(on_close_request), NULL);
  ST_CONNECT(st_recording_get_session(recording), "changed", on_game_changed, self);
  if (cell(self, SUPPRESSION, 0))
    gtk_widget_grab_focus(cell(self, SUPPRESSION, 0));
  else if (outcome)
    gtk_widget_grab_focus(ST_STEP_USES(result->step, points) ? GTK_WIDGET(self->points)
                                                             : GTK_WIDGET(self->outcome));
  gtk_window_present(GTK_WINDOW(self));
}

static void
st_result_dialog_finalize(GObject *object)
{
  StResultDialog *self = ST_RESULT_DIALOG(object);

  st_result_free(self->result);
  g_ptr_array_unref(self->candidates);
  g_object_unref(self->recording);
  G_OBJECT_CLASS(st_result_dialog_parent_class)->finalize(object);
}

static void
st_result_dialog_class_init(StResultDialogClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_result_dialog_finalize;
  st_dialog_class_init(GTK_WIDGET_CLASS(class));
  ST_SET_TEMPLATE(class, "result-dialog.ui");
  ST_BIND_CHILDREN(class, StResultDialog, title, outcome_label, outcome_row, outcome, more, points,
                   lines, reason);
  ST_BIND_CALLBACKS(class, on_accept, on_more_chosen);
}

static void
st_result_dialog_init(StResultDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  set_up_spin(self->points);
}
