#include "session/tab-tags.h"

#include "base/arrays.h"

#include <glib/gi18n.h>
#include <string.h>

#define SEPARATORS "-_. /"

static const char *
kind_of(const StDocument *document)
{
  return document->game ? _("Game") : document->scenario ? _("Scenario") : _("Rules");
}

/* Without its extensions. */
static char *
dup_stem(const StDocument *document)
{
  char *stem = g_filename_display_name(document->path);

  for (const char *const *end = ST_WORDS(".xml", ".game", ".scenario", ".rules"); *end; end++)
    if (g_str_has_suffix(stem, *end))
      stem[strlen(stem) - strlen(*end)] = '\0';
  return stem;
}

/* The length of the whole words that both start with. */
static gsize
shared_length(const char *a, const char *b)
{
  gsize shared = 0;

  for (gsize i = 0;; i++) {
    if (strchr(SEPARATORS, a[i]) && strchr(SEPARATORS, b[i]))
      shared = i;
    if (a[i] != b[i] || !a[i])
      return shared;
  }
}

/* Its path from the first word in which it differs from any of theirs. */
static char *
dup_difference(const GPtrArray *others, const StDocument *document)
{
  g_autofree char *stem = dup_stem(document);
  gsize shared = G_MAXSIZE;

  for (ST_POINTERS(const StDocument, other, others)) {
    g_autofree char *theirs = other->path ? dup_stem(other) : NULL;

    if (theirs)
      shared = MIN(shared, shared_length(stem, theirs));
  }
  if (shared == G_MAXSIZE)
    return g_path_get_basename(stem);
  return g_strdup(stem + shared + strspn(stem + shared, SEPARATORS));
}

char *
st_documents_dup_tag(const GPtrArray *documents, const StDocument *document)
{
  g_autoptr(GPtrArray) alike = g_ptr_array_new();
  const char *kind = kind_of(document);
  gboolean has_namesake = FALSE;
  guint place = 0;

  for (ST_POINTERS(const StDocument, other, documents)) {
    if (other == document) {
      place = alike->len + 1;
    } else if (g_str_equal(st_document_title(other), st_document_title(document))) {
      has_namesake = TRUE;
      if (g_str_equal(kind_of(other), kind))
        g_ptr_array_add(alike, (gpointer)other);
    }
  }
  if (alike->len == 0)
    return has_namesake ? g_strdup(kind) : NULL;
  if (!document->path)
    return g_strdup_printf("%s (%u)", kind, place);

  g_autofree char *difference = dup_difference(alike, document);

  return g_strchomp(g_strjoin(" ", kind, difference, NULL));
}
