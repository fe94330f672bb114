#include "words/annotation-words.h"

#include <glib/gi18n.h>

const char *
st_annotation_name(const StElement *element)
{
  static const StElement *const elements[] = {ST_ANNOTATION_ELEMENTS};
  const char *const names[G_N_ELEMENTS(elements)] = {_("Arrow"), _("Phase line"), _("Boundary"),
                                                     _("Entry"), _("Exit"),       _("Free text")};

  for (guint i = 0; i < G_N_ELEMENTS(elements); i++)
    if (elements[i] == element)
      return names[i];
  return NULL;
}
