#include "app/lab/proposal-list.h"

#include "app/kit/labels.h"
#include "app/kit/toast.h"
#include "app/kit/widgets.h"
#include "app/lab/plain-row.h"
#include "base/arrays.h"
#include "playtest/kept-runs.h"
#include "playtest/scenario-changes.h"
#include "playtest/wording.h"

#include <glib/gi18n.h>

#define UNDO_LABEL _("Balance the Scenario")

typedef struct {
  const StProposal *proposal;
  GtkButton *button;
} Offer;

struct _StProposalList {
  GtkBox parent_instance;
  StExperiment *experiment;
  GWeakRef subject;
  GArray *offers;
  GtkWidget *outdated;
};

G_DEFINE_FINAL_TYPE(StProposalList, st_proposal_list, GTK_TYPE_BOX)

/* Borrowed; NULL unless the scenario is open in an editor. */
static StSession *
session_of(StProposalList *self)
{
  g_autoptr(StPage) page = g_weak_ref_get(&self->subject);

  return page && gtk_widget_get_root(GTK_WIDGET(page)) ? st_page_get_session(page) : NULL;
}

/* The offer that the next undo would take back, or NULL. */
static const Offer *
offer_taken(StProposalList *self)
{
  StSession *session = session_of(self);

  if (!session ||
      g_strcmp0(st_history_undo_label(st_session_get_history(session)), UNDO_LABEL) != 0)
    return NULL;
  for (ST_ITEMS(const Offer, offer, self->offers)) {
    g_autoptr(StNode) changed =
        &st_scenario_dup_tweaked(st_experiment_original(self->experiment), offer->proposal->tweaks,
                                 self->experiment->rules)
             ->node;

    if (st_scenarios_are_alike((StScenario *)changed, st_session_get_document(session)->scenario))
      return offer;
  }
  return NULL;
}

static gboolean
is_as_played(StProposalList *self)
{
  return !session_of(self) ||
         st_scenarios_are_alike(st_experiment_original(self->experiment),
                                st_session_get_document(session_of(self))->scenario);
}

static void
update(StProposalList *self)
{
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;

  const Offer *taken = offer_taken(self);
  gboolean usable = taken || is_as_played(self);

  for (ST_ITEMS(const Offer, offer, self->offers)) {
    g_autofree char *name =
        g_strdup_printf(offer == taken ? _("Undo: %s") : _("Apply: %s"), offer->proposal->text);

    gtk_button_set_label(offer->button, offer == taken ? _("Undo") : _("Apply"));
    st_set_accessible_label(offer->button, name);
    gtk_widget_set_sensitive(GTK_WIDGET(offer->button), usable);
  }
  gtk_widget_set_visible(self->outdated, !usable);
}

static void
follow(StProposalList *self, StPage *subject)
{
  g_weak_ref_set(&self->subject, subject);
  if (session_of(self))
    ST_CONNECT(session_of(self), "changed", update, self);
}

static void
apply(StProposalList *self, const StProposal *proposal)
{
  const StExperiment *experiment = self->experiment;

  if (!session_of(self))
    follow(self, st_widget_open_scenario(GTK_WIDGET(self), st_subject_dup_document((StSubject){
                                                               st_experiment_original(experiment),
                                                               experiment->rules})));

  StSession *session = session_of(self);
  const StDocument *document = st_session_get_document(session);
  g_autofree char *text = g_strdup_printf(_("“%s” has been changed"), st_document_title(document));

  st_edit_tweak(st_session_begin(session, UNDO_LABEL, NULL), document->scenario, proposal->tweaks,
                experiment->rules);
  st_session_end(session);
  st_widget_toast(GTK_WIDGET(self), text);
}

/* The proposals are alternatives, so one replaces another. */
static void
on_clicked(StProposalList *self, GtkButton *button)
{
  const Offer *taken = offer_taken(self);

  if (taken)
    st_session_undo(session_of(self));
  for (ST_ITEMS(const Offer, offer, self->offers))
    if (offer->button == button && offer != taken && is_as_played(self))
      apply(self, offer->proposal);
  update(self);
}

static void
add_offer(StProposalList *self, GtkListBox *list, const StProposal *proposal)
{
  g_autofree char *wins = st_playtest_dup_wins_and_intervals(proposal->playtest);
  g_autofree char *title = g_strdup_printf(
      _("%s: %s"), st_experiment_name(self->experiment, self->offers->len + 1), proposal->text);
  AdwActionRow *row = st_plain_row_add(list, title, wins);
  Offer offer = {proposal, g_object_new(GTK_TYPE_BUTTON, "label", _("Apply"), "valign",
                                        GTK_ALIGN_CENTER, NULL)};

  ST_CONNECT(offer.button, "clicked", on_clicked, self);
  adw_action_row_add_suffix(row, GTK_WIDGET(offer.button));
  g_array_append_val(self->offers, offer);
}

GtkWidget *
st_proposal_list_new(StExperiment *experiment, StPage *subject)
{
  StProposalList *self = g_object_new(ST_TYPE_PROPOSAL_LIST, "orientation",
                                      GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  GtkListBox *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  self->experiment = st_experiment_ref(experiment);
  self->outdated = st_wrapped_label_new(
      _("The scenario has been edited since, so these changes may no longer fit it."));
  gtk_widget_add_css_class(self->outdated, "notice");
  gtk_widget_add_css_class(GTK_WIDGET(list), "boxed-list");
  st_set_accessible_label(list, _("Proposed changes"));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(list));
  gtk_box_append(GTK_BOX(self), self->outdated);
  for (ST_POINTERS(const StProposal, proposal, experiment->balance->proposals))
    add_offer(self, list, proposal);
  if (experiment->balance->nearest)
    add_offer(self, list, experiment->balance->nearest);
  follow(self, subject);
  g_signal_connect_after(self, "map", G_CALLBACK(update), NULL);
  return GTK_WIDGET(self);
}

static void
st_proposal_list_finalize(GObject *object)
{
  StProposalList *self = ST_PROPOSAL_LIST(object);

  st_experiment_unref(self->experiment);
  g_weak_ref_clear(&self->subject);
  g_array_unref(self->offers);
  G_OBJECT_CLASS(st_proposal_list_parent_class)->finalize(object);
}

static void
st_proposal_list_class_init(StProposalListClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_proposal_list_finalize;
}

static void
st_proposal_list_init(StProposalList *self)
{
  self->offers = g_array_new(FALSE, FALSE, sizeof(Offer));
  g_weak_ref_init(&self->subject, NULL);
}
