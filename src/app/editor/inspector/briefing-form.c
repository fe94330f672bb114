#include "app/editor/inspector/briefing-form.h"

#include "app/editor/inspector/prose-dialog.h"
#include "app/kit/file-chooser.h"
#include "app/kit/widgets.h"
#include "base/arrays.h"
#include "base/prose.h"
#include "base/text.h"
#include "draw/raster.h"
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

static void
on_open_editor(GtkWidget *button, const Term *term)
{
  if (!term->form->stale)
    st_prose_dialog_present(button, term->form->session, term->owner, term->element);
}

void
st_form_add_prose(StForm *form, gpointer owner, const StElement *element, const char *label)
{
  g_autofree char *text = st_prose_dup_flowed(st_prose_of(owner, element));
  g_autofree char *name = g_strdup_printf(_("Open in a Large Editor: %s"), label);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", "view-fullscreen-symbolic",
                                   "tooltip-text", name, "has-frame", FALSE, NULL);
  Term term = {form, owner, element, "text", 0};

  st_set_accessible_label(button, name);
  bind_term(button, "clicked", G_CALLBACK(on_open_editor), term);
  bind_term(
      st_form_add_text_area(form, label, text, element == &st_briefing_element ? 170 : 110, button),
      "changed", G_CALLBACK(on_prose_changed), term);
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

/* The selected units, or else the scenario. */
static GPtrArray *
dup_picture_owners(StSession *session)
{
  GPtrArray *owners = g_ptr_array_new();

  for (ST_POINTERS(StNode, node, st_session_get_selection(session)))
    if (ST_IS(node, st_unit_element))
      g_ptr_array_add(owners, node);
  if (owners->len == 0)
    g_ptr_array_add(owners, st_session_get_document(session)->scenario);
  return owners;
}

/* NULL removes it. */
static void
set_picture(StSession *session, const GPtrArray *owners, GRefString *data)
{
  StHistory *history =
      st_session_begin(session, data ? _("Add Picture") : _("Remove Picture"), NULL);

  for (ST_POINTERS(StNode, owner, owners)) {
    StNode *picture = st_node_child(owner, &st_illustration_element);

    if (!picture && data)
      st_history_insert(history, owner, owner->last,
                        picture = st_node_new(&st_illustration_element));
    if (data)
      st_edit_set(history, picture, st_element_content(&st_illustration_element), &data);
    else if (picture)
      st_history_remove(history, picture);
  }
  st_session_end(session);
}

static void
on_picture_chosen(GObject *object, const char *path)
{
  StSession *session = ST_SESSION(object);
  g_autoptr(GPtrArray) owners = dup_picture_owners(session);
  StRasterUse use = ST_IS(owners->pdata[0], st_unit_element) ? ST_RASTER_COUNTER : ST_RASTER_PHOTO;
  g_autoptr(GError) error = NULL;
  g_autoptr(GRefString) data = path ? st_picture_data_dup_from_file(path, use, &error) : NULL;

  if (error)
    st_session_notify(session, error->message);
  if (data)
    set_picture(session, owners, data);
}

static void
on_choose_picture(StSession *session, GtkWidget *button)
{
  st_choose_picture(button, _("Choose a Picture"), on_picture_chosen, session);
}

static void
on_remove_picture(StSession *session)
{
  g_autoptr(GPtrArray) owners = dup_picture_owners(session);

  set_picture(session, owners, NULL);
}

static GtkWidget *
add_button(StForm *form, const char *label)
{
  GtkWidget *button = gtk_button_new_with_label(label);

  gtk_label_set_wrap(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), TRUE);
  st_form_add_wide(form, button);
  return button;
}

void
st_form_add_card(StForm *form, StScenario *scenario)
{
  StIllustration *picture = st_node_child(scenario, &st_illustration_element);

  st_form_add_text(form, scenario, "author", _("Author"));
  st_form_add_text(form, scenario, "revision", _("Version"));
  bind_term(add_button(form, _("Aftermath, Sources and Notes…")), "clicked",
            G_CALLBACK(on_open_editor), (Term){form, scenario, &st_aftermath_element, "text", 0});
  ST_CONNECT(
      add_button(form, picture ? _("Change the Card’s Picture…") : _("Picture for the Card…")),
      "clicked", on_choose_picture, form->session);
  if (!picture)
    return;
  st_form_add_text(form, picture, "caption", _("Caption"));
  ST_CONNECT(add_button(form, _("Remove Picture")), "clicked", on_remove_picture, form->session);
}

void
st_form_add_counter_picture(StForm *form, const StUnit *unit)
{
  ST_CONNECT(add_button(form, _("Picture for the Counter…")), "clicked", on_choose_picture,
             form->session);
  if (st_node_child(unit, &st_illustration_element))
    ST_CONNECT(add_button(form, _("Remove Picture")), "clicked", on_remove_picture, form->session);
}
