#include "app/game/steps-panel.h"

#include "app/game/follower.h"
#include "app/game/step-card.h"
#include "app/game/step-list.h"
#include "app/game/verdict-bar.h"
#include "app/kit/problem-list.h"
#include "app/kit/template.h"

struct _StStepsPanel {
  AdwBin parent_instance;
  StStepCard *card;
  StStepList *steps;
  StVerdictBar *verdict;
  GtkWidget *problems_box;
  GtkListBox *problem_list;
  StGameSession *session;
};

G_DEFINE_FINAL_TYPE(StStepsPanel, st_steps_panel, ADW_TYPE_BIN)

static void
follow(GtkWidget *widget, StUpdates updates)
{
  StStepsPanel *self = ST_STEPS_PANEL(widget);
  const StProblems *problems = st_game_session_get_problems(self->session);

  if (!(updates & ST_UPDATE_GAME))
    return;
  st_problem_list_fill(self->problem_list, problems, TRUE);
  gtk_widget_set_visible(self->problems_box,
                         problems->len > 0 &&
                             !st_document_view(st_game_session_get_shown(self->session)));
}

/* There the arrow keys scroll a long working. */
static void
on_step_opened(StStepsPanel *self)
{
  gtk_widget_child_focus(GTK_WIDGET(self->card), GTK_DIR_TAB_FORWARD);
}

/* Left alone, it would follow the list's least height, and so jump when the filters appear. */
static void
pin_divider(GtkPaned *paned)
{
  gtk_paned_set_position(paned, gtk_paned_get_position(paned));
}

GtkWidget *
st_steps_panel_new(StGameSession *session)
{
  StStepsPanel *self = g_object_new(ST_TYPE_STEPS_PANEL, NULL);

  self->session = session;
  st_step_card_attach(self->card, session);
  st_step_list_attach(self->steps, session);
  st_verdict_bar_attach(self->verdict, session);
  st_widget_follow(GTK_WIDGET(self), session, follow);
  return GTK_WIDGET(self);
}

void
st_steps_panel_focus_list(StStepsPanel *self)
{
  st_step_list_focus_rows(self->steps);
}

void
st_steps_panel_focus_search(StStepsPanel *self)
{
  st_step_list_focus_search(self->steps);
}

void
st_steps_panel_offer_rules(StStepsPanel *self)
{
  st_verdict_bar_offer_rules(self->verdict);
}

static void
st_steps_panel_class_init(StStepsPanelClass *class)
{
  g_type_ensure(ST_TYPE_STEP_CARD);
  g_type_ensure(ST_TYPE_STEP_LIST);
  g_type_ensure(ST_TYPE_VERDICT_BAR);
  ST_SET_TEMPLATE(class, "steps-panel.ui");
  ST_BIND_CHILDREN(class, StStepsPanel, card, steps, verdict, problems_box, problem_list);
  ST_BIND_CALLBACKS(class, on_step_opened, pin_divider);
}

static void
st_steps_panel_init(StStepsPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
