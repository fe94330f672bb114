#include "io/document-file.h"

#include "io/file-paths.h"
#include "io/reader.h"
#include "io/rules-file.h"
#include "io/trust.h"
#include "io/writer.h"

#include <glib/gi18n.h>

/* Moves a typed game's scenario, with the comments around it, into the game. */
static gboolean
embed_scenario(StGame *game, StProblems *problems)
{
  const StNode *place = &game->node;

  if (st_node_child(game, &st_scenario_element)) {
    if (game->scenario)
      st_problems_add(
          problems, ST_ERROR, place->file, place->line,
          _("The game both embeds a scenario and points at one. Remove the scenario attribute."));
    return TRUE;
  }
  if (!game->scenario) {
    st_problems_add(
        problems, ST_ERROR, place->file, place->line,
        _("The game has no scenario. Name its file in a scenario attribute, or embed it."));
    return FALSE;
  }

  g_autofree char *path = st_file_path_dup_beside(place->file, game->scenario);
  gboolean exists = g_file_test(path, G_FILE_TEST_IS_REGULAR);

  if (exists && !st_trust_admits_scenario(place, path, problems))
    return FALSE;

  g_autoptr(StNode) file =
      exists ? st_read_file(path, &(StReadOptions){.name = path}, problems) : NULL;

  if (!file || !st_node_child(file, &st_scenario_element)) {
    if (file || !exists)
      st_problems_add(problems, ST_ERROR, place->file, place->line,
                      _("There is no scenario in “%s”. Its path is relative to this file."),
                      game->scenario);
    return FALSE;
  }
  while (file->last) {
    StNode *part = file->last;

    st_node_detach(part);
    if (ST_IS(part, st_instruction_element))
      st_node_free(part); /* It was about the scenario's own file. */
    else
      st_node_insert(game, NULL, part);
  }
  g_clear_pointer(&game->scenario, g_free);
  g_clear_pointer(&((StScenario *)st_node_child(game, &st_scenario_element))->schema_location,
                  g_free);
  return TRUE;
}

void
st_document_load_rules(StDocument *document, StProblems *problems)
{
  const StScenario *scenario = document->scenario;
  const StRules *own =
      st_node_child(scenario ? st_document_root(document) : document->file, &st_rules_element);
  StRuleset *rules;

  if (!own)
    own = st_node_child(scenario, &st_rules_element);
  if (own)
    rules = st_rules_flatten(own, problems);
  else
    rules = st_rules_load(scenario && scenario->rules ? scenario->rules : ST_DEFAULT_RULESET,
                          scenario, problems);
  g_clear_pointer(&document->rules, st_ruleset_unref);
  document->rules = rules ? rules : st_ruleset_ref(st_shipped_ruleset(ST_DEFAULT_RULESET));
  document->rules_missing = rules == NULL;
}

static StDocument *
finish_opening(StNode *file, const StReadOptions *options, StProblems *problems)
{
  StGame *game = st_node_child(file, &st_game_element);

  if (!file || (game && !embed_scenario(game, problems))) {
    st_node_free(file);
    return NULL;
  }

  StDocument *document = st_document_new(file, NULL);

  document->path = g_strdup(options->name);
  document->cut_off = options->cut_off;
  st_document_load_rules(document, problems);
  if (game && !document->rules_missing)
    st_document_embed_rules(document);
  return document;
}

StDocument *
st_document_open(const char *path, StProblems *problems)
{
  StReadOptions options = {.name = path};

  return finish_opening(st_read_file(path, &options, problems), &options, problems);
}

StDocument *
st_document_open_bytes(GBytes *bytes, const char *path, StProblems *problems)
{
  StReadOptions options = {.name = path};

  return finish_opening(st_read_bytes(bytes, &options, problems), &options, problems);
}

gboolean
st_document_was_read_from(const StDocument *document, const char *path)
{
  const char *scenario = document->scenario ? document->scenario->node.file : NULL;

  return (document->path && st_same_file(document->path, path)) ||
         (scenario && st_same_file(scenario, path)) ||
         (document->rules && st_rules_were_read_from(document->rules, path));
}

/* The attribute that holds a relative path, or NULL. */
static char **
relative_reference(const StDocument *document)
{
  StNode *root = st_document_root(document);
  StRules *rules =
      ST_IS(root, st_rules_element) ? (StRules *)root : st_node_child(root, &st_rules_element);
  char **reference = rules ? &rules->extends : &document->scenario->rules;

  return document->path && st_rules_reference_is_path(*reference) && !g_path_is_absolute(*reference)
             ? reference
             : NULL;
}

void
st_document_relocate(StDocument *document, const char *path)
{
  StNode *root = st_document_root(document), *embedded = st_node_child(root, &st_rules_element);
  char **reference = relative_reference(document);
  g_autofree char *old_folder = g_path_get_dirname(document->path ? document->path : "");
  g_autofree char *new_folder = g_path_get_dirname(path);
  char *own_path = g_strdup(path);

  if (reference && !g_str_equal(old_folder, new_folder)) {
    g_autofree char *target = st_file_path_dup_beside(document->path, *reference);

    g_free(*reference);
    *reference = st_file_path_dup_relative(path, target);
  }
  root->file = g_intern_string(path);
  /* Their `extends` is looked up from the file that they stand in. */
  if (embedded)
    embedded->file = root->file;
  g_free(document->path);
  document->path = own_path;
}

GBytes *
st_document_dup_bytes(const StDocument *document, const char *path, GError **error)
{
  g_autoptr(StDocument) moved =
      path && relative_reference(document) ? st_document_copy(document) : NULL;

  if (moved)
    st_document_relocate(moved, path);
  return st_write_file(moved ? moved->file : document->file, error);
}

void
st_document_trust_copy(const StDocument *document, const char *path)
{
  if (document->game || st_document_view(document) || document->rules_missing ||
      document->rules->files.n == 0 || (document->path && st_same_file(document->path, path)))
    return;
  st_trust_consent(path, document->rules->files.items[document->rules->files.n - 1]);
}
