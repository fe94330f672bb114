#include "lab/rules-document.h"

#include "edit/rules-difference.h"
#include "io/file-paths.h"
#include "io/rules-file.h"

#include <glib/gi18n.h>

StDocument *
st_rules_document_new(const char *shipped)
{
  StRules *own = st_node_new(&st_rules_element);

  own->version = 1;
  own->title = g_strdup(_("House Rules"));
  own->extends = g_strdup(shipped);
  return st_document_new(own, st_shipped_ruleset(shipped));
}

StDocument *
st_rules_document_new_like(const StDocument *document)
{
  const StRules *embedded = st_node_child(st_document_root(document), &st_rules_element);
  const char *name =
      embedded && embedded->extends ? embedded->extends : document->rules->tree->name;
  StDocument *like =
      st_rules_document_new(name && st_shipped_ruleset(name) ? name : ST_DEFAULT_RULESET);
  StRules *own = (StRules *)st_document_root(like);
  g_autoptr(StRules) whole = st_node_copy_bare(document->rules->tree);

  g_clear_pointer(&whole->name, g_free);
  /* A shipped ruleset's title and description would not be true of what is made from it. */
  if (g_strcmp0(whole->title, like->rules->tree->title) == 0) {
    st_value_assign(&st_text_type, &whole->title, &own->title);
    g_clear_pointer(&whole->revision, g_free);
    st_node_free(st_node_child(whole, &st_description_element));
  }
  st_rules_restate(own, like->rules, whole);
  return like;
}

char *
st_document_dup_rules_path(const StDocument *document)
{
  if (st_node_child(st_document_root(document), &st_rules_element) ||
      !st_rules_reference_is_path(document->scenario->rules))
    return NULL;
  return st_file_path_dup_beside(document->path, document->scenario->rules);
}
