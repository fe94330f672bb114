#include "app/game/step-card.h"

#include "app/game/follower.h"
#include "app/game/note-dialog.h"
#include "app/game/step-photo.h"
#include "app/kit/column-layout.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "base/text.h"
#include "review/working-rows.h"
#include "words/narration.h"

#include <glib/gi18n.h>

struct _StStepCard {
  AdwBin parent_instance;
  GtkLabel *place, *story, *finding;
  GtkImage *finding_icon;
  GtkWidget *column, *finding_box, *notes, *working, *photos;
  GtkAdjustment *scroll;
  StGameSession *session;
  guint step;
};

G_DEFINE_FINAL_TYPE(StStepCard, st_step_card, ADW_TYPE_BIN)

static GtkWidget *
label_new(const char *text, const char *style)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "yalign", 0.0F,
                                  "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", 6,
                                  "max-width-chars", 20, NULL);

  if (style)
    gtk_widget_add_css_class(label, style);
  return label;
}

static void
on_edit_note(StStepCard *self, GtkWidget *button)
{
  const StReplay *replay = st_game_session_get_replay(self->session);
  const StNote *note = st_replay_next_note(replay, self->step, NULL);

  for (GtkWidget *row = gtk_widget_get_parent(button);
       note && (row = gtk_widget_get_prev_sibling(row));)
    note = st_replay_next_note(replay, self->step, note);
  if (note)
    st_note_dialog_present(GTK_WIDGET(self), self->session, self->step, note);
}

static GtkWidget *
note_row_new(StStepCard *self, const StNote *note)
{
  g_autofree char *lead =
      st_note_dup_lead(note, st_game_session_get_shown(self->session)->scenario);
  g_autofree char *flowed = st_text_dup_flowed(note->text);
  g_autofree char *text = g_strconcat(lead, " ", flowed, NULL);
  GtkWidget *row = g_object_new(GTK_TYPE_GRID, "column-spacing", 6, NULL),
            *label = label_new(text, NULL);
  GtkWidget *edit =
      g_object_new(GTK_TYPE_BUTTON, "icon-name", "document-edit-symbolic", "has-frame", FALSE,
                   "valign", GTK_ALIGN_START, "tooltip-text", _("Edit Note"), NULL);

  st_set_accessible_label(edit, _("Edit Note"));
  g_signal_connect_swapped(edit, "clicked", G_CALLBACK(on_edit_note), self);
  g_object_set(label, "hexpand", TRUE, "yalign", 0.5F, NULL);
  gtk_widget_add_css_class(row, "step-note");
  gtk_grid_attach(GTK_GRID(row), label, 0, 0, 1, 1);
  gtk_grid_attach(GTK_GRID(row), edit, 1, 0, 1, 1);
  return row;
}

static void
show_finding(StStepCard *self, const StFinding *finding)
{
  g_autofree char *text =
      finding ? g_strdup_printf("%s (%s)", finding->message, st_rule_name(finding->rule)) : NULL;
  gboolean breach = finding && st_finding_is_breach(finding);

  gtk_label_set_text(self->finding, text);
  gtk_image_set_from_icon_name(self->finding_icon,
                               breach ? "dialog-warning-symbolic" : "dialog-information-symbolic");
  gtk_widget_set_css_classes(self->finding_box,
                             (const char *[]){breach ? "notice" : "step-remark", NULL});
  gtk_widget_set_visible(self->finding_box, finding != NULL);
}

/* Until it is measured, GTK 4.8 remembers that an empty widget has no text to wrap. */
static void
empty(GtkWidget *part)
{
  st_widget_remove_children(part);
  if (!gtk_widget_get_visible(part)) {
    gtk_widget_set_visible(part, TRUE);
    gtk_widget_measure(part, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  }
}

static void
show_working(StStepCard *self, StGameIndex *index)
{
  g_autoptr(GArray) rows = st_working_rows_new(index, self->step);

  empty(self->working);
  for (int i = 0; i < (int)rows->len; i++) {
    const StWorkingRow *row = &g_array_index(rows, StWorkingRow, i);
    GtkWidget *label = label_new(row->label, row->value ? "dim-label" : "heading");

    gtk_widget_set_margin_top(label, row->value || i == 0 ? 0 : 6);
    gtk_grid_attach(GTK_GRID(self->working), label, 0, i, row->value ? 1 : 2, 1);
    if (row->value)
      gtk_grid_attach(GTK_GRID(self->working), label_new(row->value, "numeric"), 1, i, 1, 1);
  }
  gtk_widget_set_visible(self->working, rows->len > 0);
}

static void
show_attachments(StStepCard *self, const StReplay *replay)
{
  const StStep *step = st_replay_step(replay, self->step);

  empty(self->notes);
  empty(self->photos);
  for (const StNote *note = NULL; (note = st_replay_next_note(replay, self->step, note));)
    gtk_box_append(GTK_BOX(self->notes), note_row_new(self, note));
  if (step)
    ST_EACH(const StText, photo, step, st_photo_element)
      gtk_box_append(GTK_BOX(self->photos), st_step_photo_new(photo->text));
  gtk_widget_set_visible(self->notes, gtk_widget_get_first_child(self->notes) != NULL);
  gtk_widget_set_visible(self->photos, gtk_widget_get_first_child(self->photos) != NULL);
}

static void
follow(GtkWidget *widget, StUpdates updates)
{
  StStepCard *self = ST_STEP_CARD(widget);
  const StReplay *replay = st_game_session_get_replay(self->session);
  StGameIndex *index = st_game_session_get_index(self->session);

  if (updates == ST_UPDATE_SELECTION)
    return;

  g_autofree char *story = st_game_index_dup_story(index, replay->step);
  g_autofree char *count = g_strdup_printf(_("Turn %d · Step %u of %u"), replay->after->turn,
                                           replay->step, replay->n_steps);
  const char *name =
      replay->after->phase_name ? replay->after->phase_name : replay->after->turn_name;
  g_autofree char *place = g_strjoin(" · ", count, name, NULL);

  if (self->step != replay->step)
    gtk_adjustment_set_value(self->scroll, 0);
  self->step = replay->step;
  gtk_label_set_text(self->place, place);
  gtk_label_set_text(self->story, story);
  show_finding(self, st_game_index_finding(index, self->step));
  show_working(self, index);
  show_attachments(self, replay);
}

void
st_step_card_attach(StStepCard *self, StGameSession *session)
{
  self->session = session;
  st_widget_follow(GTK_WIDGET(self), session, follow);
}

static void
st_step_card_class_init(StStepCardClass *class)
{
  ST_SET_TEMPLATE(class, "step-card.ui");
  ST_BIND_CHILDREN(class, StStepCard, place, story, finding, finding_icon, column, finding_box,
                   notes, working, photos, scroll);
}

static void
st_step_card_init(StStepCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  st_column_layout_attach(self->column);
}
