#include "app/editor/inspector/annotation-form.h"

#include "app/editor/inspector/map-properties.h"
#include "app/editor/inspector/properties.h"
#include "words/annotation-words.h"

#include <glib/gi18n.h>

static void
on_turned(GtkSpinButton *spin, StForm *form)
{
  const GPtrArray *selection = st_session_get_selection(form->session);
  double angle = gtk_spin_button_get_value(spin);

  if (form->stale)
    return;
  form->editing = TRUE;

  StHistory *history = st_session_begin(form->session, _("Rotate"), spin);

  for (guint i = 0; i < selection->len; i++) {
    StNode *node = selection->pdata[i];

    st_edit_set(history, node, st_element_field(node->element, "angle"), &angle);
  }
  st_session_end(form->session);
  form->editing = FALSE;
}

void
st_form_add_lettering(StForm *form, gpointer node)
{
  const StChoice sizes[] = {{"small", C_("of letters", "Small")},
                            {"medium", C_("of letters", "Medium")},
                            {"large", C_("of letters", "Large")}};
  const double *angle = st_node_slot(node, st_element_field(((StNode *)node)->element, "angle"));

  st_form_add_spelt_choice(form, node, "size", _("Size"), sizes, G_N_ELEMENTS(sizes));
  g_signal_connect(st_form_add_spin(form, _("Angle"), &st_turn_type, (int)lround(*angle), NULL),
                   "value-changed", G_CALLBACK(on_turned), form);
}

static void
choose_reader(StForm *form, gpointer node, const char *attribute, const char *value)
{
  StSession *session = form->session;
  StScenario *scenario = st_form_document(form)->scenario;
  gpointer owner = value ? (gpointer)st_scenario_side(scenario, g_intern_string(value)) : scenario;

  if (!owner || owner == ((StNode *)node)->parent)
    return;

  StAnnotation *moved = st_node_copy(node);
  StHistory *history = st_session_begin(session, _("Edit"), NULL);

  /* What a side's becomes public keeps its colour. */
  moved->side = value ? NULL : st_node_id(((StNode *)node)->parent);
  st_history_remove(history, node);
  st_edit_add(history, owner, moved);
  st_session_end(session);
  st_session_select(session, moved);
}

static void
add_reader(StForm *form, StAnnotation *annotation)
{
  const StScenario *scenario = st_form_document(form)->scenario;
  g_autoptr(GArray) readers = st_choices_new(_("Everyone"));
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  gboolean secret = st_annotation_is_secret(annotation);

  ST_EACH(const StSide, side, scenario, st_side_element) {
    g_ptr_array_add(names, g_strdup_printf(_("%s and the umpire"), st_node_name(side)));
    st_choices_add(readers, side->id, names->pdata[names->len - 1]);
  }
  st_form_add_choice(form, annotation, "reader", _("Seen by"), readers,
                     secret ? st_annotation_side(annotation)->id : NULL, choose_reader);
  if (!secret)
    st_properties_add_reference(form, annotation, "side", _("Colour"), scenario, &st_side_element,
                                _("Black"));
}

const char *
st_annotation_form_fill(StForm *form, StAnnotation *annotation)
{
  st_form_add_text(form, annotation, "text", _("Text"));
  if (!form->for_many)
    add_reader(form, annotation);
  if (ST_IS(annotation, st_free_text_element))
    st_form_add_lettering(form, annotation);
  if (st_point_is_set(annotation->at) && !st_edit_points(annotation))
    st_form_add_place(form, annotation);
  return st_annotation_name(annotation->shape.node.element);
}
