#include "app/editor/inspector/unit-form.h"

#include "app/editor/inspector/briefing-form.h"
#include "app/kit/fields.h"
#include "app/kit/toast.h"
#include "edit/figure-text.h"
#include "edit/own-figures.h"
#include "model/procedure.h"
#include "words/counter-words.h"
#include "words/rule-words.h"

#include <glib/gi18n.h>

/* The designer has opened the particulars, so they stay open from one unit to the next. */
static gboolean unfolded;

static void
choose_facing(StForm *form, gpointer node, const char *attribute, const char *value)
{
  int facing = value ? (int)g_ascii_strtoll(value, NULL, 10) : ST_UNSET;

  st_edit_set(st_session_begin(form->session, _("Rotate"), NULL), node,
              st_element_field(&st_unit_element, attribute), &facing);
  st_session_end(form->session);
}

static void
add_facing(StForm *form, StUnit *unit)
{
  g_autoptr(GArray) facings = st_choices_new(_("None"));
  g_autoptr(GPtrArray) values = g_ptr_array_new_with_free_func(g_free);
  const char *current = NULL;

  for (int degrees = 0; degrees < 360; degrees++) {
    if (degrees % 45 != 0 && degrees != unit->facing)
      continue;

    char *value = g_strdup_printf("%d", degrees), *name = st_facing_dup_text(degrees);

    g_ptr_array_add(values, value);
    g_ptr_array_add(values, name);
    st_choices_add(facings, value, name);
    current = degrees == unit->facing ? value : current;
  }
  st_form_add_choice(form, unit, "facing", _("Facing"), facings, current, choose_facing);
}

void
st_form_add_stance(StForm *form, StPiece *piece)
{
  const StDocument *document = st_form_document(form);
  StUnit *unit = ST_IS(piece, st_unit_element) ? (StUnit *)piece : NULL;
  const StType *type = unit ? st_unit_type(document->rules, unit) : NULL;
  int storeys = st_point_is_set(piece->at) ? st_map_storeys_at(st_scenario_map(document->scenario),
                                                               document->rules, piece->at)
                                           : 1;

  if (type && st_type_has_facing(type) && !unit->aboard)
    add_facing(form, unit);
  if (!form->for_many &&
      (piece->storey > 1 || (storeys > 1 && !(type && st_type_has_facing(type)))))
    st_form_add_int(form, piece, "storey", _("Storey"), NULL);
}

static char *
store_figure(GtkEditable *entry, const char *text, gpointer data)
{
  StForm *form = data;
  const GPtrArray *units = st_session_get_selection(form->session);
  const StRuleset *rules = st_form_document(form)->rules;
  g_autoptr(GError) error = NULL;

  if (form->stale)
    return NULL;

  StHistory *history = st_session_begin(form->session, _("Edit"), NULL);

  form->editing = TRUE;
  for (guint i = 0; i < units->len && !error; i++)
    if (st_unit_type(rules, units->pdata[i]))
      st_edit_set_own_figure(history, units->pdata[i], g_object_get_data(G_OBJECT(entry), "field"),
                             text, rules, &error);
  st_session_end(form->session);
  form->editing = FALSE;
  if (error)
    st_widget_toast(GTK_WIDGET(entry), error->message);
  return error ? g_strdup(error->message) : NULL;
}

static void
add_figures(StForm *form, const StUnit *unit)
{
  const StRuleset *rules = st_form_document(form)->rules;
  const StType *usual = st_ruleset_unit_type(rules, unit->type);
  const StNode *stats = st_node_child(unit, &st_stats_element);

  for (const StField *field = st_stats_element.fields; usual && field->name; field++) {
    if (field->offset == offsetof(StType, traits) && !st_node_child(rules->tree, &st_trait_element))
      continue;

    const StField *read = st_stats_field_as_read(rules, field);
    StWords words = st_figure_words(&st_unit_type_element, read);
    g_autofree char *own = stats ? st_figure_dup_as_typed(stats, read) : g_strdup("");
    g_autofree char *placeholder = st_figure_dup_as_typed(usual, read);
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "text", own, "placeholder-text", placeholder, "width-chars", 6,
                     "max-width-chars", 6, "enable-undo", FALSE, NULL);

    g_object_set_data(G_OBJECT(entry), "field", (gpointer)field);
    st_form_add_row(form, words.label ? words.label : _("Traits"), entry);
    st_field_attach(GTK_EDITABLE(entry), store_figure, form);
  }
}

static gboolean
has_particulars(const StUnit *unit)
{
  ST_EACH(const StWeapon, weapon, unit, st_weapon_element)
    if (weapon->name)
      return TRUE;
  return (unit->cost != ST_UNSET && unit->support == ST_UNSET) || unit->note || unit->armament ||
         st_node_child(unit, &st_stats_element) || st_node_child(unit, &st_illustration_element);
}

static void
on_expanded(GtkExpander *expander)
{
  unfolded = gtk_expander_get_expanded(expander);
}

void
st_form_add_particulars(StForm *form, StUnit *unit)
{
  GtkGrid *outer = form->grid;
  GtkGrid *inner =
      g_object_new(GTK_TYPE_GRID, "row-spacing", gtk_grid_get_row_spacing(outer), "column-spacing",
                   gtk_grid_get_column_spacing(outer), "margin-top", 6, NULL);
  GtkWidget *expander =
      g_object_new(GTK_TYPE_EXPANDER, "label", _("Cost, Note and Own Figures"), "child", inner,
                   "expanded", unfolded || has_particulars(unit), NULL);
  const StRuleset *rules = st_form_document(form)->rules;
  int rows = form->rows;

  gtk_label_set_ellipsize(GTK_LABEL(gtk_expander_get_label_widget(GTK_EXPANDER(expander))),
                          PANGO_ELLIPSIZE_END);
  g_signal_connect(expander, "notify::expanded", G_CALLBACK(on_expanded), NULL);
  form->grid = inner;
  form->rows = 0;
  /* Optional support has its cost beside that choice. */
  if (unit->support == ST_UNSET)
    st_form_add_int(form, unit, "cost", _("Cost in points"), _("None"));
  st_form_add_text(form, unit, "note", _("Note"));
  st_form_add_text(form, unit, "armament", _("Armament"));
  ST_EACH(StWeapon, weapon, unit, st_weapon_element) {
    const StType *type = st_ruleset_weapon_type(rules, weapon->type);
    /* Translators: %s is a type of weapon, and the answer a name such as MG 42. */
    g_autofree char *label =
        g_strdup_printf(_("%s is called"), type ? st_rules_entry_name(type) : weapon->type);

    st_form_add_text(form, weapon, "name", label);
  }
  add_figures(form, unit);
  st_form_add_counter_picture(form, unit);
  form->grid = outer;
  form->rows = rows;
  st_form_add_wide(form, expander);
}
