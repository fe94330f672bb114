#include "rules/rulebook.h"

void
st_rulebook_add(StRulebook *book, const char *lead, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);

  g_autofree char *text = g_strdup_vprintf(format, arguments);

  va_end(arguments);
  book->paragraph(book, lead, text);
}
