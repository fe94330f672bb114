#include "base/translation.h"

#include "config.h"

#include "base/install-paths.h"

#include <glib/gi18n.h>
#include <locale.h>

void
st_translation_init(void)
{
  g_autofree char *folder = st_dup_install_path("po", LOCALEDIR);

  (void)setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}
