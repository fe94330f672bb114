#include "model/setup.h"
#include "view/fingerprint.h"
#include "view/house-types.h"
#include "view/viewer-private.h"

/* It names a flag only to its owner and to whoever saw under it, and never what was there. */
static void
view_take_back(const StViewer *viewer, const StTakeBack *take_back, StGame *copy)
{
  StTakeBack *seen = st_game_add_take_back(copy, take_back->side);

  for (guint i = 0; i < take_back->revealed.n; i++) {
    const StCounter *counter = st_position_find(viewer->after, take_back->revealed.items[i]);
    StId name = NULL;

    if (counter && counter->side == viewer->side)
      name = st_counter_id(counter);
    else if (counter && take_back->side == viewer->side->id)
      name = st_aliases_peek(viewer->aliases, st_counter_id(counter));
    if (name)
      st_take_back_add_revealed(seen, name);
  }
}

static void
view_aftermath(const StGame *game, const StScenario *scenario, StScenario *setup)
{
  const StNode *aftermath = st_node_child(scenario, &st_aftermath_element);

  if (aftermath && st_node_child(game, &st_step_kind_with(ST_TRAIT_ENDS_GAME)->element))
    st_node_append(setup, st_node_copy_bare(aftermath));
}

static StGame *
view_game(const StGame *game, StScenario *setup, StViewer *viewer)
{
  StGame *copy = st_node_copy_values(game);

  copy->view = g_steal_pointer(&setup->view);
  g_clear_pointer(&copy->schema_location, g_free);
  /* A copy cannot be played on. */
  copy->entry = ST_UNSET;
  copy->curtain = FALSE;
  copy->temper = ST_TEMPER_BOLD;
  g_clear_pointer(&copy->seed, g_free);
  st_value_clear(&st_ids_type, &copy->computer);
  st_node_append(copy, setup);
  ST_EACH_CHILD(child, game) {
    const StNote *note = ST_IS(child, st_note_element) ? (const StNote *)child : NULL;
    StStep *seen = st_node_is_step(child) ? st_viewer_see(viewer, (const StStep *)child) : NULL;

    if (seen)
      st_node_append(copy, seen);
    else if (note && !note->umpire && (!note->side || note->side == copy->view))
      st_node_append(copy, st_node_copy_values(note));
    else if (ST_IS(child, st_take_back_element))
      view_take_back(viewer, (const StTakeBack *)child, copy);
  }
  return copy;
}

/* Takes `root`, which holds `setup`. The side knows the house types that `known` shows. */
static StDocument *
finish_view(const StDocument *document, StNode *root, StScenario *setup, const StNode *known)
{
  g_autoptr(StRuleset) rules =
      st_ruleset_dup_known(document->rules, known,
                           document->game && st_ruleset_embeds_only_what_is_used(document->rules));
  StDocument *view = st_document_new(root, rules);
  gboolean own_rules = st_node_child(document->scenario, &st_rules_element) ||
                       st_rules_reference_is_path(setup->rules);

  /* The player has neither the umpire's rules file nor any need to know where it is kept. */
  if (st_rules_reference_is_path(setup->rules))
    g_clear_pointer(&setup->rules, g_free);
  if (st_node_child(document->game, &st_rules_element) || own_rules)
    st_document_embed_rules(view);
  return view;
}

StDocument *
st_view_setup(const StDocument *document, const StSide *side)
{
  g_autoptr(StNode) onlooker = st_node_new(&st_side_element);
  StScenario *setup;

  st_viewer_free(st_viewer_start(document->scenario, side ? side : (const StSide *)onlooker,
                                 ST_VIEWER_TERRAIN | ST_VIEWER_SETTING_UP, &setup));
  if (side && st_side_has_choices(side))
    setup->fingerprint = st_document_view(document)
                             ? g_strdup(document->scenario->fingerprint)
                             : st_scenario_dup_fingerprint(document->scenario, side);
  return finish_view(document, &setup->node, setup,
                     side && st_document_view(document) ? document->file : &setup->node);
}

StScenario *
st_view_dup_forces_at_setup(const StScenario *scenario, const StSide *side)
{
  StScenario *setup;

  st_viewer_free(st_viewer_start(scenario, side, ST_VIEWER_SETTING_UP, &setup));
  return setup;
}

StDocument *
st_view_document(const StDocument *document, const StSide *side)
{
  if (st_document_view(document))
    return st_document_view(document) == side->id
               ? st_document_new(st_node_copy_bare(document->file), document->rules)
               : NULL;
  if (!document->game)
    return st_view_setup(document, side);

  StScenario *setup;
  g_autoptr(StViewer) viewer = st_viewer_start(
      document->scenario, side,
      ST_VIEWER_TERRAIN | (st_game_awaits_setup(document) ? ST_VIEWER_SETTING_UP : 0), &setup);

  viewer->rules = document->rules;

  StGame *game = view_game(document->game, setup, viewer);

  view_aftermath(document->game, document->scenario, setup);
  return finish_view(document, &game->node, setup, &game->node);
}
