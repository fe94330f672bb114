#include "view/view.h"

static StGame *
view_game(const StGame *game, StScenario *setup, StViewer *viewer)
{
  StGame *copy = st_node_copy_values(game);

  copy->view = g_steal_pointer(&setup->view);
  g_clear_pointer(&copy->schema_location, g_free);
  /* A copy cannot be played on. */
  copy->entry = ST_UNSET;
  copy->curtain = FALSE;
  st_value_clear(&st_ids_type, &copy->computer);
  st_node_append(copy, setup);
  ST_EACH_CHILD(child, game) {
    const StNote *note = ST_IS(child, st_note_element) ? (const StNote *)child : NULL;
    StStep *seen = st_node_is_step(child) ? st_viewer_see(viewer, (const StStep *)child) : NULL;

    if (seen)
      st_node_append(copy, seen);
    else if (note && (!note->side || note->side == copy->view))
      st_node_append(copy, st_node_copy_values(note));
  }
  return copy;
}

StDocument *
st_view_document(const StDocument *document, const StSide *side)
{
  if (st_document_view(document))
    return st_document_view(document) == side->id
               ? st_document_new(st_node_copy_bare(document->file), document->rules)
               : NULL;

  StScenario *setup;
  g_autoptr(StViewer) viewer = st_viewer_new(document->scenario, side, TRUE, &setup);
  gboolean own_rules = st_node_child(document->scenario, &st_rules_element) ||
                       st_rules_reference_is_path(setup->rules);
  StDocument *view = st_document_new(
      document->game ? (gpointer)view_game(document->game, setup, viewer) : setup, document->rules);

  /* The player has neither the umpire's rules file nor any need to know where it is kept. */
  if (st_rules_reference_is_path(setup->rules))
    g_clear_pointer(&setup->rules, g_free);
  if (document->game || own_rules)
    st_document_embed_rules(view);
  return view;
}
