#include "app/game/record/record-panel.h"

#include "app/game/goal-list.h"
#include "app/game/record/advice-pane.h"
#include "app/game/record/briefing-pane.h"
#include "app/game/record/buttons.h"
#include "app/game/record/call-tray.h"
#include "app/game/record/command-tray.h"
#include "app/game/record/dice-pad.h"
#include "app/game/record/draw-tray.h"
#include "app/game/record/hand-pane.h"
#include "app/game/record/order-pane.h"
#include "app/game/record/order-preview.h"
#include "app/game/record/other-steps.h"
#include "app/game/record/record-actions.h"
#include "app/game/record/record-keys.h"
#include "app/game/record/record-tool.h"
#include "app/game/record/state-of-play.h"
#include "app/game/record/step-form.h"
#include "app/kit/labels.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "record/running-score.h"
#include "words/narration.h"

#include <glib/gi18n.h>

enum {
  MOST_CONFLICTS = 5,
  MOST_EARLIER_STEPS = 8
};

struct _StRecordPanel {
  GtkBox parent_instance;
  GtkLabel *heading, *points, *prompt, *refusal, *forecast, *story, *conflict_count, *next_label;
  GtkWidget *refusal_box, *overruling, *reason, *overrule, *as_played, *step_tools, *idle_tools;
  GtkWidget *panes, *conflicts, *earlier, *bar, *next, *cut_off;
  GtkWidget *part_way, *rework, *briefing, *form;
  GtkLabel *score;
  GtkMenuButton *other_steps;
  StRecording *recording;
};

G_DEFINE_FINAL_TYPE(StRecordPanel, st_record_panel, GTK_TYPE_BOX)

static void
show_forecast(StRecordPanel *self)
{
  g_auto(StPreview) preview = gtk_widget_get_mapped(GTK_WIDGET(self))
                                  ? st_preview_at_pointer(self->recording)
                                  : (StPreview){0};
  const StRecorder *live = self->recording ? st_recording_get_live(self->recording) : NULL;

  /* A refusal is on show already, and its buttons need the room. */
  st_label_show_text(self->forecast,
                     live && live->refusal && !preview.allowed ? NULL : preview.text);
  /* A counter's tooltip would cover the odds. */
  if (self->recording && st_recording_get_page(self->recording))
    gtk_widget_set_has_tooltip(
        GTK_WIDGET(st_page_get_canvas(st_recording_get_page(self->recording))), !preview.order);
}

static void
show_refusal(StRecordPanel *self, const StRecorder *live)
{
  const char *refusal = live ? live->refusal : NULL;

  gtk_label_set_text(self->refusal, refusal);
  gtk_widget_set_visible(self->refusal_box, refusal != NULL);
  gtk_widget_set_visible(self->overruling, refusal && st_recorder_can_overrule(live));
  gtk_widget_set_visible(self->as_played, live && live->document->game->entry != ST_ENTRY_ROLLED);
  gtk_widget_set_visible(self->part_way, refusal && st_recorder_can_go_part_way(live));
  if (!refusal)
    gtk_editable_set_text(GTK_EDITABLE(self->reason), "");
}

static void
add_conflict(StRecordPanel *self, const StFinding *finding)
{
  g_autofree char *text = g_strdup_printf(_("Step %u. %s"), finding->step, finding->message);
  GtkWidget *button =
      st_action_button_new(text, "record.show-step", g_variant_new_uint32(finding->step));

  g_object_set(gtk_button_get_child(GTK_BUTTON(button)), "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap",
               TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "max-width-chars", 20, NULL);
  gtk_widget_add_css_class(button, "notice");
  gtk_widget_add_css_class(button, "conflict");
  gtk_box_append(GTK_BOX(self->conflicts), button);
}

/* The step on show, and what the referee finds from there on. */
static void
show_step(StRecordPanel *self, gboolean wanted)
{
  StGameSession *session = st_recording_get_session(self->recording);
  const StReplay *replay = st_game_session_get_replay(session);
  const StFindings *findings = wanted ? st_game_session_get_shown_findings(session) : NULL;
  g_autofree char *story =
      wanted ? st_step_dup_story(st_replay_step(replay, replay->step), replay->before,
                                 replay->after, replay->document->rules)
             : NULL;
  guint later = 0, last_counted = 0;

  st_label_show_text(self->story, story);
  st_widget_remove_children(self->conflicts);
  for (guint i = 0; findings && i < findings->len; i++) {
    const StFinding *finding = &g_array_index(findings, StFinding, i);
    gboolean conflict = finding->step > replay->step && st_finding_is_breach(finding);

    if (conflict && finding->step != last_counted) {
      later++;
      last_counted = finding->step;
    }
    if (finding->step == replay->step || (conflict && later <= MOST_CONFLICTS))
      add_conflict(self, finding);
  }

  g_autofree char *count = g_strdup_printf(
      ngettext("%u later step does not fit", "%u later steps do not fit", later), later);

  st_label_show_text(self->conflict_count, later > 0 ? count : NULL);
  gtk_widget_set_visible(self->rework, later > 0 && st_recording_get_recorder(self->recording));
}

static void
show_score(StRecordPanel *self, const StRecorder *live)
{
  g_autofree char *standing =
      live && !live->battle->over ? st_battle_dup_running_score(live->known) : NULL;
  g_autofree char *text =
      standing ? g_strdup_printf(live->viewer ? _("Score, as far as you know: %s") : _("Score: %s"),
                                 standing)
               : NULL;

  st_label_show_text(self->score, text);
}

/* The latest first, so that a player can read what was done to him while he waited. */
static void
show_earlier_steps(StRecordPanel *self, gboolean wanted)
{
  StGameSession *session = st_recording_get_session(self->recording);
  guint step = wanted ? st_game_session_get_replay(session)->step : 0;

  st_widget_remove_children(self->earlier);
  for (guint back = 1; back < step && back <= MOST_EARLIER_STEPS; back++) {
    g_autofree char *story =
        st_game_index_dup_story(st_game_session_get_index(session), step - back);
    GtkWidget *label = st_wrapped_label_new(story);

    gtk_widget_add_css_class(label, "dim-label");
    gtk_box_append(GTK_BOX(self->earlier), label);
  }
}

static void
update(StRecordPanel *self)
{
  const StRecorder *recorder = st_recording_get_recorder(self->recording);
  const StRecorder *live = st_recording_get_live(self->recording);
  gboolean mapped = gtk_widget_get_mapped(GTK_WIDGET(self));
  g_auto(StStateOfPlay) state = st_state_of_play(self->recording);

  gtk_widget_set_visible(
      self->cut_off,
      st_game_session_get_document(st_recording_get_session(self->recording))->cut_off);
  st_label_show_text(self->heading, state.heading);
  st_label_show_text(self->points, state.points);
  st_label_show_text(self->prompt, state.prompt);
  gtk_label_set_text(self->next_label, state.next ? state.next : _("Go On"));
  st_set_accessible_label(self->next, gtk_label_get_text(self->next_label));
  gtk_widget_set_visible(self->bar, recorder != NULL);
  gtk_widget_set_sensitive(GTK_WIDGET(self->other_steps), st_record_takes_other_steps(live));
  gtk_widget_set_visible(self->step_tools, recorder && !recorder->viewer &&
                                               (!live || live->due.kind == ST_DUE_NOTHING));
  gtk_widget_set_visible(self->idle_tools, !recorder && st_recording_is_possible(self->recording));
  show_refusal(self, live);
  show_score(self, mapped ? live : NULL);
  show_step(self, mapped && (!live || live->edit == ST_EDIT_APPEND));
  show_earlier_steps(self, mapped && live && live->edit == ST_EDIT_APPEND);
  show_forecast(self);
  st_record_tool_update(self->recording, mapped);
}

static void
on_mapping_changed(StRecordPanel *self)
{
  if (self->recording)
    st_recording_go_on_soon(self->recording);
}

static void
on_reason_changed(StRecordPanel *self)
{
  gtk_widget_set_sensitive(self->overrule,
                           *gtk_editable_get_text(GTK_EDITABLE(self->reason)) != '\0');
}

static void
on_overrule(StRecordPanel *self)
{
  const char *reason = gtk_editable_get_text(GTK_EDITABLE(self->reason));

  if (*reason)
    gtk_widget_activate_action(GTK_WIDGET(self), "record.overrule", "s", reason);
}

static void
fill_other_steps(GtkMenuButton *button, gpointer data)
{
  const StRecorder *live = st_recording_get_live(ST_RECORD_PANEL(data)->recording);
  g_autoptr(GMenuModel) menu = live ? st_record_dup_other_steps(live) : NULL;

  gtk_menu_button_set_menu_model(button, menu);
}

void
st_record_panel_add_to(StReplayPage *page)
{
  StRecordPanel *self = g_object_new(ST_TYPE_RECORD_PANEL, NULL);
  StRecording *recording = st_recording_attach(page);
  const StRecorder *recorder = st_recording_get_recorder(recording);
  GtkWidget *pad = st_dice_pad_new(recording);

  g_set_weak_pointer(&self->recording, recording);
  gtk_box_append(GTK_BOX(self->panes), pad);
  gtk_box_append(GTK_BOX(self->panes), st_advice_pane_new(recording));
  gtk_box_append(GTK_BOX(self->panes), st_command_tray_new(recording));
  gtk_box_append(GTK_BOX(self->panes), st_call_tray_new(recording));
  gtk_box_append(GTK_BOX(self->panes), st_draw_tray_new(recording));
  gtk_box_append(GTK_BOX(self->panes), st_order_pane_new(recording));
  gtk_box_append(GTK_BOX(self->panes), st_hand_pane_new(recording));
  adw_bin_set_child(ADW_BIN(self->form), st_step_form_new(recording));
  adw_bin_set_child(ADW_BIN(self->briefing),
                    st_briefing_pane_new(st_recording_get_session(recording)));
  gtk_box_append(GTK_BOX(self->panes), st_goal_list_new(st_recording_get_session(recording)));
  st_record_actions_add(recording);
  st_record_keys_add(recording, GTK_WIDGET(self), ST_DICE_PAD(pad));
  ST_CONNECT(recording, "changed", update, self);
  ST_CONNECT(st_page_get_canvas(ST_PAGE(page)), "pointer-moved", show_forecast, self);
  st_replay_page_add_section(page, "play", C_("section", "Play"), GTK_WIDGET(self));
  if (recorder && !recorder->battle->over)
    st_replay_page_show_section(page, "play");
}

static void
st_record_panel_finalize(GObject *object)
{
  g_clear_weak_pointer(&ST_RECORD_PANEL(object)->recording);
  G_OBJECT_CLASS(st_record_panel_parent_class)->finalize(object);
}

static void
st_record_panel_class_init(StRecordPanelClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_record_panel_finalize;
  ST_SET_TEMPLATE(class, "record-panel.ui");
  ST_BIND_CHILDREN(class, StRecordPanel, heading, points, prompt, refusal, forecast, story,
                   conflict_count, next_label, refusal_box, overruling, reason, overrule, as_played,
                   step_tools, idle_tools, panes, conflicts, earlier, bar, cut_off, next,
                   other_steps, part_way, rework, briefing, score, form);
  ST_BIND_CALLBACKS(class, on_reason_changed, on_overrule);
}

static void
st_record_panel_init(StRecordPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_menu_button_set_create_popup_func(self->other_steps, fill_other_steps, self, NULL);
  for (ST_WIDGETS_IN(cell, self->step_tools))
    gtk_widget_set_focusable(cell, FALSE);
  g_signal_connect_after(self, "map", G_CALLBACK(on_mapping_changed), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(on_mapping_changed), NULL);
}
