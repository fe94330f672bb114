#include "base/translation.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

void
st_translation_init(void)
{
  (void)setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}
