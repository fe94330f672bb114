#include "app/editor/inspector/briefing-form.h"

#include "base/prose.h"
#include "base/text.h"
#include "edit/changes.h"
#include "edit/terms.h"

#include <glib/gi18n.h>

/* What one control edits. */
typedef struct {
  StForm *form;
  gpointer owner;
  const StElement *element;
  const char *attribute;
  int usual;
} Term;

static void
bind_term(gpointer control, const char *signal, GCallback changed, Term term)
{
  Term *kept = g_memdup2(&term, sizeof term);

  g_object_set_data_full(control, "term", kept, g_free);
  g_signal_connect(control, signal, changed, kept);
}

static void
store(const Term *term, gconstpointer value)
{
  StForm *form = term->form;

  if (form->stale)
    return;
  form->editing = TRUE;
  if (term->element == &st_briefing_element)
    st_edit_set_briefing(st_session_begin(form->session, _("Edit Briefing"), term), term->owner,
                         *(const char *const *)value);
  else
    st_edit_set_term(st_session_begin(form->session, _("Edit"), term), term->owner, term->element,
                     term->attribute, value);
  st_session_end(form->session);
  form->editing = FALSE;
}

static void
on_prose_changed(GtkTextBuffer *buffer, const Term *term)
{
  g_autofree char *typed = NULL;

  g_object_get(buffer, "text", &typed, NULL);

  g_autofree char *text = st_text_dup_clean(typed);

  store(term, &text);
}

void
st_form_add_prose(StForm *form, gpointer owner, const StElement *element, const char *label)
{
  g_autofree char *text = st_prose_dup_flowed(st_prose_of(owner, element));

  bind_term(st_form_add_text_area(form, label, text, element == &st_briefing_element ? 140 : 80),
            "changed", G_CALLBACK(on_prose_changed), (Term){form, owner, element, "text", 0});
}

static void
on_score_changed(GtkSpinButton *spin, const Term *term)
{
  int value = gtk_spin_button_get_value_as_int(spin);

  store(term, &(int){value == term->usual ? ST_UNSET : value});
}

static void
add_score(StForm *form, StScenario *scenario, const char *attribute, const char *label, int value,
          int usual)
{
  const StValueType *type = st_element_field(&st_victory_conditions_element, attribute)->type;

  bind_term(st_form_add_spin(form, label, type, value, NULL), "value-changed",
            G_CALLBACK(on_score_changed),
            (Term){form, scenario, &st_victory_conditions_element, attribute, usual});
}

void
st_form_add_victory_conditions(StForm *form, StScenario *scenario)
{
  const StVictoryRules *usual = st_form_document(form)->rules->victory;
  StVictoryRules own = st_scenario_scoring(scenario, usual);

  st_form_add_prose(form, scenario, &st_victory_conditions_element, _("Victory conditions"));
  add_score(form, scenario, "per-objective-value", _("Objectives ×"), own.per_objective_value,
            usual->per_objective_value);
  add_score(form, scenario, "per-loss-value", _("Losses ×"), own.per_loss_value,
            usual->per_loss_value);
  add_score(form, scenario, "margin", _("Lead to win"), own.margin, usual->margin);
}
