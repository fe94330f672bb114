#include "app/replay/replay-page.h"

#include "app/canvas/map-view.h"
#include "app/replay/step-list.h"
#include "app/shell/problem-list.h"
#include "draw/overlay.h"
#include "model/narration.h"
#include "model/value-text.h"
#include "model/view.h"

#include <glib/gi18n.h>

enum {
  ACTION_MS = 1400,
  PAPERWORK_MS = 600,
  MOST_TURN_MARKS = 60
};

struct _StReplayPage {
  StPage parent_instance;
  StMapView *map_view;
  StStepList *steps;
  GtkScale *slider;
  GtkAdjustment *adjustment; /* its value is the step */
  GtkLabel *place, *story, *notes, *finding, *verdict;
  GtkWidget *play, *finding_box, *verdict_box, *problems_box;
  GtkListBox *problem_list;

  StDocument *document;
  StProblems *problems;
  StFindings *findings;
  StReplay *replay; /* of what is shown */
  GArray *seen;     /* in a side's view: for each true step, how many steps the side has seen */
  guint true_step;  /* keeps the place across a change of view */
  guint play_source;
};

G_DEFINE_FINAL_TYPE(StReplayPage, st_replay_page, ST_TYPE_PAGE)

/* A finding can give secrets away, so only the umpire has them. */
static const StFindings *
shown_findings(StReplayPage *self)
{
  return st_document_view(self->replay->document) ? NULL : self->findings;
}

static void
show_notes(StReplayPage *self)
{
  g_autoptr(GString) notes = g_string_new(NULL);

  for (const StNote *note = NULL;
       (note = st_replay_next_note(self->replay, self->replay->step, note));) {
    const StSide *side = st_scenario_side(self->replay->document->scenario, note->side);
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
show_words(StReplayPage *self)
{
  const StReplay *replay = self->replay;
  const StFinding *finding =
      shown_findings(self) ? st_findings_at(self->findings, replay->step) : NULL;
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

static guint
shown_step_at(StReplayPage *self, guint true_step)
{
  return self->seen ? g_array_index(self->seen, guint, true_step) : true_step;
}

static void
on_step_changed(StReplayPage *self)
{
  StCanvas *canvas = st_map_view_get_canvas(self->map_view);
  GtkWidget *widget = GTK_WIDGET(self);
  StReplay *replay = self->replay;

  if (!replay)
    return;
  st_replay_seek(replay, (guint)lround(gtk_adjustment_get_value(self->adjustment)));
  while (shown_step_at(self, self->true_step) > replay->step)
    self->true_step--;
  while (shown_step_at(self, self->true_step) < replay->step)
    self->true_step++;
  st_canvas_set_position(canvas, replay->after, replay->document->rules, replay);
  st_canvas_reveal(canvas, st_overlay_bounds(replay));
  st_step_list_show_step(self->steps, replay->step);
  show_words(self);
  gtk_widget_action_set_enabled(widget, "replay.previous-step", replay->step > 0);
  gtk_widget_action_set_enabled(widget, "replay.previous-turn", replay->step > 0);
  gtk_widget_action_set_enabled(widget, "replay.next-step", replay->step < replay->n_steps);
  gtk_widget_action_set_enabled(widget, "replay.next-turn", replay->step < replay->n_steps);
}

static void
go_to(StReplayPage *self, guint step)
{
  gtk_adjustment_set_value(self->adjustment, step);
}

static void
show_playing(StReplayPage *self)
{
  const char *name = self->play_source ? _("Pause") : _("Play");

  gtk_button_set_icon_name(GTK_BUTTON(self->play), self->play_source
                                                       ? "media-playback-pause-symbolic"
                                                       : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text(self->play, name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->play), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                 -1);
}

static void
pause_play(StReplayPage *self)
{
  g_clear_handle_id(&self->play_source, g_source_remove);
  show_playing(self);
}

static gboolean
play_next(gpointer data)
{
  StReplayPage *self = data;

  go_to(self, self->replay->step + 1);

  const StStep *step = st_replay_step(self->replay, self->replay->step);

  self->play_source =
      self->replay->step < self->replay->n_steps
          ? g_timeout_add(st_step_kind(step) >= ST_STEP_ENTER ? ACTION_MS : PAPERWORK_MS, play_next,
                          self)
          : 0;
  show_playing(self);
  return G_SOURCE_REMOVE;
}

static void
toggle_play(GtkWidget *widget, const char *name, GVariant *value)
{
  StReplayPage *self = ST_REPLAY_PAGE(widget);

  if (self->play_source) {
    pause_play(self);
    return;
  }
  if (self->replay->step == self->replay->n_steps)
    go_to(self, 0);
  play_next(self);
}

static void
on_step_chosen(StReplayPage *self, guint step)
{
  pause_play(self);
  go_to(self, step);
}

/* The first after the cursor, or else the first of all. */
static guint
next_disputed(StReplayPage *self)
{
  const StFindings *findings = shown_findings(self);

  for (guint i = 0; findings && i < findings->len; i++)
    if (g_array_index(findings, StFinding, i).step > self->replay->step)
      return g_array_index(findings, StFinding, i).step;
  return findings && findings->len > 0 ? g_array_index(findings, StFinding, 0).step
                                       : self->replay->step;
}

static void
navigate(GtkWidget *widget, const char *name, GVariant *value)
{
  StReplayPage *self = ST_REPLAY_PAGE(widget);
  gboolean forward = g_str_has_prefix(name, "replay.next");
  guint step = self->replay->step;

  if (g_str_has_suffix(name, "-step"))
    step = forward ? step + 1 : MAX(step, 1) - 1;
  else if (g_str_has_suffix(name, "-turn"))
    step = st_replay_find_turn(self->replay, forward);
  else if (g_str_has_suffix(name, "-finding"))
    step = next_disputed(self);
  else
    step = g_str_equal(name, "replay.end") ? self->replay->n_steps : 0;
  on_step_chosen(self, step);
}

static GArray *
dup_seen_counts(const StDocument *document, StId side)
{
  StScenario *setup;
  g_autoptr(StViewer) viewer =
      st_viewer_new(document->scenario, st_scenario_side(document->scenario, side), FALSE, &setup);
  GArray *counts = g_array_new(FALSE, FALSE, sizeof(guint));
  guint count = 0;

  g_array_append_val(counts, count);
  ST_EACH_CHILD(child, document->game) {
    if (st_node_is_step(child)) {
      g_autoptr(StStep) seen = st_viewer_see(viewer, (const StStep *)child);

      count += seen != NULL;
      g_array_append_val(counts, count);
    }
  }
  st_node_free(setup);
  return counts;
}

static void
mark_turns(StReplayPage *self)
{
  int marked = 0;

  gtk_scale_clear_marks(self->slider);
  for (guint number = 1; number <= self->replay->n_steps && marked < MOST_TURN_MARKS; number++) {
    const StStep *step = st_replay_step(self->replay, number);

    if (st_step_kind(step) == ST_STEP_TURN && step->number > marked) {
      marked = step->number;
      gtk_scale_add_mark(self->slider, number, GTK_POS_BOTTOM, NULL);
    }
  }
  /* In a very long game the first few would only mislead. */
  if (marked >= MOST_TURN_MARKS)
    gtk_scale_clear_marks(self->slider);
}

static void
show_verdict(StReplayPage *self)
{
  const StFindings *findings = shown_findings(self);
  guint n = findings ? findings->len : 0;
  g_autofree char *text =
      g_strdup_printf(ngettext("%u step is disputed", "%u steps are disputed", n), n);

  gtk_label_set_text(self->verdict, n > 0 ? text : _("Every step follows the rules"));
  gtk_widget_set_visible(self->verdict_box, findings != NULL);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "replay.next-finding", n > 0);
  gtk_widget_set_visible(self->problems_box,
                         self->problems->len > 0 && self->replay->document == self->document);
}

static void
show_view(StPage *page)
{
  StReplayPage *self = ST_REPLAY_PAGE(page);
  const StDocument *shown = st_page_get_shown(page);
  StReplay *replay = st_replay_new(shown);

  g_clear_pointer(&self->replay, st_replay_free);
  g_clear_pointer(&self->seen, g_array_unref);
  if (st_document_view(shown) != st_document_view(self->document))
    self->seen = dup_seen_counts(self->document, st_document_view(shown));
  gtk_adjustment_configure(self->adjustment, shown_step_at(self, self->true_step), 0,
                           replay->n_steps, 1, 1, 0);
  self->replay = replay;
  st_step_list_set_game(self->steps, shown, shown_findings(self));
  mark_turns(self);
  show_verdict(self);
  on_step_changed(self);
}

static StDocument *
get_document(StPage *page)
{
  return ST_REPLAY_PAGE(page)->document;
}

static const StProblems *
get_problems(StPage *page)
{
  return ST_REPLAY_PAGE(page)->problems;
}

static StCanvas *
get_canvas(StPage *page)
{
  return st_map_view_get_canvas(ST_REPLAY_PAGE(page)->map_view);
}

static guint
get_step(StPage *page)
{
  return ST_REPLAY_PAGE(page)->replay->step;
}

StPage *
st_replay_page_new(StDocument *document, StProblems *problems, StFindings *findings)
{
  StReplayPage *self = g_object_new(ST_TYPE_REPLAY_PAGE, NULL);

  self->document = document;
  self->problems = problems;
  self->findings = findings;
  st_problem_list_fill(self->problem_list, problems, TRUE);
  st_map_view_set_hint(self->map_view,
                       _("← and → step, Page Up and Page Down go by turns, and Space plays."));
  show_view(ST_PAGE(self));
  /* The ground is the same in every view. */
  st_canvas_set_terrain(get_canvas(ST_PAGE(self)), st_scenario_map(document->scenario),
                        document->rules, ST_WHOLE_MAP);
  show_playing(self);
  return ST_PAGE(self);
}

static void
st_replay_page_unmap(GtkWidget *widget)
{
  pause_play(ST_REPLAY_PAGE(widget));
  GTK_WIDGET_CLASS(st_replay_page_parent_class)->unmap(widget);
}

static void
st_replay_page_finalize(GObject *object)
{
  StReplayPage *self = ST_REPLAY_PAGE(object);

  g_clear_handle_id(&self->play_source, g_source_remove);
  g_clear_pointer(&self->replay, st_replay_free);
  g_clear_pointer(&self->seen, g_array_unref);
  g_clear_pointer(&self->findings, g_array_unref);
  g_clear_pointer(&self->problems, g_ptr_array_unref);
  st_document_free(self->document);
  G_OBJECT_CLASS(st_replay_page_parent_class)->finalize(object);
}

static void
st_replay_page_class_init(StReplayPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  StPageClass *page_class = ST_PAGE_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = st_replay_page_finalize;
  widget_class->unmap = st_replay_page_unmap;
  page_class->get_document = get_document;
  page_class->get_problems = get_problems;
  page_class->get_canvas = get_canvas;
  page_class->get_step = get_step;
  page_class->show_view = show_view;
  for (const char *const *name =
           ST_WORDS("replay.previous-step", "replay.next-step", "replay.previous-turn",
                    "replay.next-turn", "replay.start", "replay.end", "replay.next-finding");
       *name; name++)
    gtk_widget_class_install_action(widget_class, *name, NULL, navigate);
  gtk_widget_class_install_action(widget_class, "replay.play", NULL, toggle_play);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_space, 0, "replay.play", NULL);

  g_type_ensure(ST_TYPE_MAP_VIEW);
  g_type_ensure(ST_TYPE_STEP_LIST);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/sandtable/Sandtable/replay-page.ui");
  gtk_widget_class_bind_template_child(widget_class, StReplayPage, map_view);
  gtk_widget_class_bind_template_child(widget_class, StReplayPage, steps);
  gtk_widget_class_bind_template_child(widget_class, StReplayPage, slider);
  gtk_widget_class_bind_template_child(widget_class, StReplayPage, adjustment);
  gtk_widget_class_bind_template_child(widget_class, StReplayPage, place);
  gtk_widget_class_bind_template_child(widget_class, StReplayPage, story);
  gtk_widget_class_bind_template_child(widget_class, StReplayPage, notes);
  gtk_widget_class_bind_template_child(widget_class, StReplayPage, finding);
  gtk_widget_class_bind_template_child(widget_class, StReplayPage, finding_box);
  gtk_widget_class_bind_template_child(widget_class, StReplayPage, verdict);
  gtk_widget_class_bind_template_child(widget_class, StReplayPage, verdict_box);
  gtk_widget_class_bind_template_child(widget_class, StReplayPage, problems_box);
  gtk_widget_class_bind_template_child(widget_class, StReplayPage, problem_list);
  gtk_widget_class_bind_template_child(widget_class, StReplayPage, play);
  gtk_widget_class_bind_template_callback(widget_class, on_step_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_step_chosen);
}

static void
st_replay_page_init(StReplayPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
