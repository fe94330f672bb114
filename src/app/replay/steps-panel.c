#include "app/replay/steps-panel.h"

#include "app/replay/step-list.h"
#include "app/shell/problem-list.h"
#include "model/narration.h"
#include "model/value-text.h"

#include <glib/gi18n.h>

struct _StStepsPanel {
  AdwBin parent_instance;
  StStepList *steps;
  GtkLabel *place, *story, *notes, *finding, *verdict;
  GtkWidget *finding_box, *verdict_box, *problems_box;
  GtkListBox *problem_list;
  StGameSession *session;
};

G_DEFINE_FINAL_TYPE(StStepsPanel, st_steps_panel, ADW_TYPE_BIN)

static void
show_notes(StStepsPanel *self)
{
  g_autoptr(GString) notes = g_string_new(NULL);

  for (const StNote *note = NULL;
       (note = st_replay_next_note(st_game_session_get_replay(self->session),
                                   st_game_session_get_replay(self->session)->step, note));) {
    const StSide *side =
        st_scenario_side(st_game_session_get_replay(self->session)->document->scenario, note->side);
    g_autofree char *text = st_text_dup_flowed(note->text);

    if (side)
      st_story_add(notes, _("Note for %s: %s"), st_node_name(side), text);
    else
      st_story_add(notes, _("Note: %s"), text);
  }
  gtk_label_set_text(self->notes, notes->str);
  gtk_widget_set_visible(GTK_WIDGET(self->notes), notes->len > 0);
}

static void
show_words(StStepsPanel *self)
{
  const StReplay *replay = st_game_session_get_replay(self->session);
  const StFinding *finding =
      st_game_session_get_shown_findings(self->session)
          ? st_findings_at(st_game_session_get_findings(self->session), replay->step)
          : NULL;
  g_autofree char *story = st_step_dup_story(st_replay_step(replay, replay->step), replay->before,
                                             replay->after, replay->document->rules);
  g_autofree char *place = g_strdup_printf(_("Turn %d · Step %u of %u"), replay->after->turn,
                                           replay->step, replay->n_steps);
  g_autofree char *dispute =
      finding ? g_strdup_printf("%s (%s)", finding->message, st_rule_name(finding->rule)) : NULL;

  gtk_label_set_text(self->place, place);
  gtk_label_set_text(self->story, story);
  gtk_label_set_text(self->finding, dispute);
  gtk_widget_set_visible(self->finding_box, finding != NULL);
  show_notes(self);
}

static void
show_verdict(StStepsPanel *self)
{
  const StFindings *findings = st_game_session_get_shown_findings(self->session);
  guint n = findings ? findings->len : 0;
  g_autofree char *text =
      g_strdup_printf(ngettext("%u step is disputed", "%u steps are disputed", n), n);

  gtk_label_set_text(self->verdict, n > 0 ? text : _("Every step follows the rules"));
  gtk_widget_set_visible(self->verdict_box, findings != NULL);
  gtk_widget_set_visible(
      self->problems_box,
      st_game_session_get_problems(self->session)->len > 0 &&
          !st_document_view(st_game_session_get_replay(self->session)->document));
}

static void
on_cursor_moved(StStepsPanel *self)
{
  st_step_list_show_step(self->steps, st_game_session_get_replay(self->session)->step);
  show_words(self);
}

static void
on_changed(StStepsPanel *self)
{
  st_step_list_set_game(self->steps, st_game_session_get_shown(self->session),
                        st_game_session_get_shown_findings(self->session));
  st_problem_list_fill(self->problem_list, st_game_session_get_problems(self->session), TRUE);
  show_verdict(self);
}

static void
on_step_chosen(StStepsPanel *self, guint step)
{
  st_game_session_go_to(self->session, step);
}

GtkWidget *
st_steps_panel_new(StGameSession *session)
{
  StStepsPanel *self = g_object_new(ST_TYPE_STEPS_PANEL, NULL);

  self->session = g_object_ref(session);
  g_signal_connect_object(session, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "cursor-moved", G_CALLBACK(on_cursor_moved), self,
                          G_CONNECT_SWAPPED);
  on_changed(self);
  on_cursor_moved(self);
  return GTK_WIDGET(self);
}

static void
st_steps_panel_finalize(GObject *object)
{
  g_clear_object(&ST_STEPS_PANEL(object)->session);
  G_OBJECT_CLASS(st_steps_panel_parent_class)->finalize(object);
}

static void
st_steps_panel_class_init(StStepsPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = st_steps_panel_finalize;
  g_type_ensure(ST_TYPE_STEP_LIST);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/sandtable/Sandtable/steps-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, StStepsPanel, steps);
  gtk_widget_class_bind_template_child(widget_class, StStepsPanel, place);
  gtk_widget_class_bind_template_child(widget_class, StStepsPanel, story);
  gtk_widget_class_bind_template_child(widget_class, StStepsPanel, notes);
  gtk_widget_class_bind_template_child(widget_class, StStepsPanel, finding);
  gtk_widget_class_bind_template_child(widget_class, StStepsPanel, verdict);
  gtk_widget_class_bind_template_child(widget_class, StStepsPanel, finding_box);
  gtk_widget_class_bind_template_child(widget_class, StStepsPanel, verdict_box);
  gtk_widget_class_bind_template_child(widget_class, StStepsPanel, problems_box);
  gtk_widget_class_bind_template_child(widget_class, StStepsPanel, problem_list);
  gtk_widget_class_bind_template_callback(widget_class, on_step_chosen);
}

static void
st_steps_panel_init(StStepsPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
