#include "support/copies.h"

#include "view/view.h"

static char *
dup_without(const char *text, const char *pattern)
{
  g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);

  return g_regex_replace(regex, text, -1, 0, "", 0, NULL);
}

char *
copy_dup_xml(const char *xml, const char *side)
{
  g_autoptr(StDocument) document = fixture_parse(xml);
  g_autoptr(StDocument) view =
      st_view_document(document, st_scenario_side(document->scenario, ID(side)));
  g_autofree char *text = fixture_dup_xml(view->file);

  st_document_free(fixture_parse(text));
  return g_strdelimit(dup_without(text, "\n *"), "\"", '\'');
}

char *
copy_dup_steps(const char *xml, const char *side)
{
  g_autofree char *text = copy_dup_xml(xml, side);

  return dup_without(text, "^.*</(scenario|rules)>|</game>$");
}
