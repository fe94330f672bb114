#include "model/document.h"

#include "model/usual-types.h"

StDocument *
st_document_new(gpointer file_or_root, StRuleset *rules)
{
  StDocument *document = g_new0(StDocument, 1);

  document->file = file_or_root;
  if (!ST_IS(file_or_root, st_file_element)) {
    document->file = st_node_new(&st_file_element);
    st_node_append(document->file, file_or_root);
  }
  document->game = st_node_child(document->file, &st_game_element);
  document->scenario =
      st_node_child(document->game ? &document->game->node : document->file, &st_scenario_element);
  document->rules = rules ? st_ruleset_ref(rules) : NULL;
  return document;
}

/* Takes out the unit types and terrains that need a later format, unless `root` has some. */
static void
drop_unused_entries(StRules *tree, const StNode *root)
{
  for (StNode *entry = tree->node.first, *next; entry; entry = next) {
    next = entry->next;
    if (st_entry_is_later(entry) && !st_entry_is_used_in(entry, root))
      st_node_free(entry);
  }
}

static void
drop_later_values(StNode *section)
{
  for (const StField *field = section ? section->element->fields : NULL; field && field->name;
       field++)
    if (field->since > 1)
      st_node_reset(section, field);
}

/* What only a later format can say is left out where these rules never read it, so that the file
 * keeps the lowest version that fits. */
static StRules *
dup_rules_in_use(const StRuleset *rules)
{
  StRules *tree = st_node_copy_bare(rules->tree);

  if (!st_rules_have_reactions(rules))
    st_node_free(st_node_child(tree, &st_reactions_element));
  for (StNode *section = tree->node.first, *next; section; section = next) {
    next = section->next;
    if (section->element->since > 1 && !st_ruleset_uses(rules, section->element))
      st_node_free(section);
  }
  ST_EACH_CHILD(section, tree)
    if (!st_ruleset_uses(rules, section->element))
      drop_later_values(section);
  if (rules->mechanisms->morale == ST_MORALE_NONE)
    drop_later_values(st_node_child(tree, &st_melee_rules_element));
  if (rules->mechanisms->fire == ST_FIRE_TO_HIT)
    drop_later_values(st_node_child(tree, &st_selection_element));
  return tree;
}

gboolean
st_ruleset_embeds_only_what_is_used(const StRuleset *rules)
{
  g_autoptr(StRules) tree = dup_rules_in_use(rules);
  g_autoptr(StNode) nothing = st_node_new(&st_file_element);

  drop_unused_entries(tree, nothing);
  return st_node_version(tree) == 1;
}

static StRules *
dup_rules_to_embed(const StRuleset *rules, const StNode *root, gboolean is_copy)
{
  StRules *tree = dup_rules_in_use(rules);

  /* A side's copy does not go by its version, since a secret may make the umpire's file newer. */
  if ((is_copy || st_node_version(root) == 1) && st_ruleset_embeds_only_what_is_used(rules))
    drop_unused_entries(tree, root);
  tree->version = st_node_version(tree);
  return tree;
}

/* It has no figure that a later release could change, so a game need only name it. */
static gboolean
is_no_ruleset(const StRuleset *rules)
{
  return g_strcmp0(rules->tree->node.file, ST_NO_RULESET ".rules.xml") == 0 &&
         rules->files.n == 0 && g_strcmp0(rules->tree->name, ST_NO_RULESET) == 0;
}

StDocument *
st_document_new_game(const StScenario *scenario, StRuleset *rules)
{
  StGame *game = st_node_new(&st_game_element);
  StScenario *embedded = st_node_copy(scenario);

  game->version = 1;
  st_node_free(st_node_child(embedded, &st_rules_element));
  g_free(embedded->rules);
  embedded->rules = g_strdup(rules->tree->name);
  st_node_append(game, embedded);
  if (!is_no_ruleset(rules))
    st_node_append(game, dup_rules_to_embed(rules, &game->node, FALSE));
  return st_document_new(game, rules);
}

StDocument *
st_document_copy(const StDocument *document)
{
  StDocument *copy = st_document_new(st_node_copy(document->file), document->rules);

  copy->path = g_strdup(document->path);
  copy->cut_off = document->cut_off;
  copy->rules_missing = document->rules_missing;
  return copy;
}

void
st_document_free(StDocument *document)
{
  if (!document)
    return;
  g_free(document->path);
  st_node_free(document->file);
  g_clear_pointer(&document->rules, st_ruleset_unref);
  g_free(document);
}

StNode *
st_document_root(const StDocument *document)
{
  StNode *root = document->file->first;

  while (st_node_is_remark(root))
    root = root->next;
  return root;
}

StId
st_document_view(const StDocument *document)
{
  if (document->game && document->game->view)
    return document->game->view;
  return document->scenario ? document->scenario->view : NULL;
}

const char *
st_document_title(const StDocument *document)
{
  return document->scenario ? st_scenario_title(document->scenario)
                            : st_ruleset_title(document->rules);
}

void
st_document_embed_rules(StDocument *document)
{
  StNode *root = st_document_root(document);
  StRules *present = st_node_child(root, &st_rules_element);
  StNode *after = document->game ? &document->scenario->node : root->last;

  if (present ? !present->extends
              : is_no_ruleset(document->rules) && document->scenario->rules &&
                    g_str_equal(document->scenario->rules, ST_NO_RULESET))
    return;
  st_node_insert(root, present ? &present->node : after,
                 dup_rules_to_embed(document->rules, root, st_document_view(document) != NULL));
  st_node_free(present);
}
