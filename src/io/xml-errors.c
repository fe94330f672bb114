#include "io/xml-errors.h"

#include "model/value-text.h"

#include <glib/gi18n.h>

gboolean
st_xml_error_is_local(const xmlError *error)
{
  return error->code == XML_ERR_ENTITYREF_SEMICOL_MISSING ||
         error->code == XML_ERR_UNDECLARED_ENTITY ||
         (error->code == XML_ERR_NAME_REQUIRED && g_strstr_len(error->message, -1, "EntityRef"));
}

static gboolean
starts_with_curly_quote(const char *text)
{
  return text && g_utf8_strchr("“”„‘’«»", -1, g_utf8_get_char_validated(text, -1) & 0xFFFF) &&
         *text;
}

static const char *
advice_for(const xmlError *error, const char *rest)
{
  if (st_xml_error_is_local(error))
    return _("Write a bare & as &amp;, and other characters as themselves.");
  switch (error->code) {
  case XML_ERR_ATTRIBUTE_NOT_STARTED:
    return starts_with_curly_quote(rest) ? _("Replace the curly quotes with straight ones: \".")
                                         : _("Put the attribute’s value in straight quotes: \".");
  case XML_ERR_LT_IN_ATTRIBUTE:
    return _("Close the attribute before this with a straight quote, or write < as &lt;.");
  case XML_ERR_TAG_NAME_MISMATCH:
    return _("Close each element before its parent, with an end tag or with />.");
  case XML_ERR_TAG_NOT_FINISHED:
    return _("The file ends too soon: add the missing end tags.");
  case XML_ERR_INVALID_CHAR:
  case XML_ERR_INVALID_ENCODING:
  case XML_ERR_UNSUPPORTED_ENCODING:
    return _("Save the file as UTF-8, or name its encoding in the first line, and remove any "
             "control characters.");
  case XML_ERR_DOCUMENT_EMPTY:
    return _("A Sandtable file is XML that starts with <scenario>, <rules> or <game>.");
  case XML_ERR_DOCUMENT_END:
    return _("Move this inside the root element, or remove it.");
  case XML_ERR_RESERVED_XML_NAME:
    return _("Remove everything before <?xml, blank lines too.");
  case XML_ERR_ATTRIBUTE_REDEFINED:
    return _("Remove one of the two.");
  case XML_NS_ERR_UNDEFINED_NAMESPACE:
    return _("Remove the prefix or, for xsi, add "
             "xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\".");
  case XML_ERR_COMMENT_NOT_FINISHED:
    return _("Close the last comment with -->.");
  case XML_ERR_HYPHEN_IN_COMMENT:
    return _("A comment may not hold two hyphens in a row.");
  default:
    return _("Check the brackets, quotes and spaces here. In text, write < as &lt;.");
  }
}

char *
st_xml_error_dup_message(const xmlError *error, const char *rest)
{
  g_autofree char *cause =
      g_strstrip(g_strdelimit(st_text_dup_clean(error->message ? error->message : ""), "\n", ' '));

  if (error->domain == XML_FROM_SCHEMASV)
    return g_strdup_printf(_("This breaks the schema: %s"), cause);
  return g_strdup_printf(_("This is not well-formed XML (%s). %s"), cause, advice_for(error, rest));
}
