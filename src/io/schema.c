#include "io/schema.h"

#include "base/decimal.h"
#include "model/game.h"
#include "model/rules.h"
#include "model/value-text.h"

#include <string.h>

#define NUMBER "([0-9]+(\\.[0-9]*)?|\\.[0-9]+)"
/* xs:NMTOKEN knows only the letters of 1996. */
#define ID "[^ -,/;-@\\[\\\\\\]\\^`{-~]+"
#define POINT "[+\\-]?" NUMBER " ?, ?[+\\-]?" NUMBER

const StElement *const st_root_elements[] = {&st_scenario_element, &st_rules_element,
                                             &st_game_element, NULL};

typedef struct {
  GString *out;
  int depth;
  GPtrArray *elements, *types; /* met so far, in order */
} Writer;

const StElement *
st_root_element_named(const char *name)
{
  for (guint i = 0; st_root_elements[i]; i++)
    if (g_str_equal(st_root_elements[i]->name, name))
      return st_root_elements[i];
  return NULL;
}

/* Writes one line, indented by what it opens or closes. */
G_GNUC_PRINTF(2, 3)
static void
line(Writer *writer, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  g_autofree char *text = g_markup_vprintf_escaped(format, args);
  va_end(args);

  writer->depth -= g_str_has_prefix(text, "</");
  g_string_append_printf(writer->out, "%*s%s\n", 2 * writer->depth, "", text);
  writer->depth += !strstr(text, "</") && !g_str_has_suffix(text, "/>");
}

static void
annotate(Writer *writer, const char *doc)
{
  g_autoptr(GString) text = g_string_new(doc);

  g_string_replace(text, "'", "’", 0);
  line(writer, "<xs:annotation><xs:documentation>%s</xs:documentation></xs:annotation>", text->str);
}

static void
meet(GPtrArray *met, gconstpointer item)
{
  if (!g_ptr_array_find(met, item, NULL))
    g_ptr_array_add(met, (gpointer)item);
}

static const char *
type_name(const StElement *element)
{
  return element->schema_type ? element->schema_type : element->name;
}

static void
write_child(Writer *writer, const StElement *child, gboolean optional)
{
  meet(writer->elements, child);
  if (optional)
    line(writer, "<xs:element name=\"%s\" type=\"%s-element\" minOccurs=\"0\"/>", child->name,
         type_name(child));
  else
    line(writer, "<xs:element name=\"%s\" type=\"%s-element\"/>", child->name, type_name(child));
}

static void
write_choice(Writer *writer, const StElement *element)
{
  line(writer, "<xs:choice minOccurs=\"0\" maxOccurs=\"unbounded\">");
  for (guint i = 0; element->children[i]; i++)
    write_child(writer, element->children[i], FALSE);
  line(writer, "</xs:choice>");
}

static void
write_children(Writer *writer, const StElement *element)
{
  line(writer, "<xs:sequence>");
  for (guint i = 0; element->leading && element->leading[i]; i++)
    write_child(writer, element->leading[i], TRUE);
  write_choice(writer, element);
  if (element->needed) {
    write_child(writer, element->needed, FALSE);
    write_choice(writer, element);
  }
  line(writer, "</xs:sequence>");
}

static void
write_attribute(Writer *writer, const StField *field)
{
  meet(writer->types, field->type);
  if (field->use == ST_REQUIRED)
    line(writer, "<xs:attribute name=\"%s\" type=\"%s\" use=\"required\">", field->name,
         field->type->name);
  else
    line(writer, "<xs:attribute name=\"%s\" type=\"%s\">", field->name, field->type->name);

  /* A default in the schema would hide whether a ruleset states a value or inherits it. */
  g_autoptr(GString) doc = g_string_new(field->doc);

  if (!isnan(field->fallback)) {
    union {
      int integer;
      double number;
    } fallback;

    st_value_init(field->type, &fallback, field->fallback);
    st_value_append(field->type, &fallback, g_string_append(doc, " By default "));
    g_string_append_c(doc, '.');
  }
  annotate(writer, doc->str);
  line(writer, "</xs:attribute>");
}

static void
write_element(Writer *writer, const StElement *element)
{
  gboolean has_text = st_element_content(element) != NULL;

  line(writer, "<xs:complexType name=\"%s-element\">", type_name(element));
  annotate(writer, element->doc);
  if (element->children) {
    write_children(writer, element);
  } else {
    /* Truly empty content would refuse the line break in a typed <fake>⏎</fake>. */
    line(writer, "<xs:simpleContent>");
    line(writer, "<xs:extension base=\"%s\">", has_text ? "xs:string" : "blank");
  }
  for (const StField *field = element->fields; field->name; field++)
    if (field->doc)
      write_attribute(writer, field);
  if (!element->children) {
    line(writer, "</xs:extension>");
    line(writer, "</xs:simpleContent>");
  }
  line(writer, "</xs:complexType>");
}

static void
write_facet(Writer *writer, const char *base, const char *facet, const char *value)
{
  line(writer, "<xs:restriction base=\"%s\">", base);
  line(writer, "<xs:%s value=\"%s\"/>", facet, value);
  line(writer, "</xs:restriction>");
}

static void
write_words(Writer *writer, const StValueType *type)
{
  line(writer, "<xs:restriction base=\"xs:token\">");
  for (guint i = 0; type->words[i]; i++)
    line(writer, "<xs:enumeration value=\"%s\"/>", type->words[i]);
  line(writer, "</xs:restriction>");
}

static void
write_range(Writer *writer, const StValueType *type)
{
  g_autoptr(GString) min = g_string_new(NULL);
  g_autoptr(GString) max = g_string_new(NULL);

  st_decimal_append(min, type->min);
  st_decimal_append(max, type->max);
  line(writer, "<xs:restriction base=\"%s\">",
       type->storage == ST_STORE_NUMBER ? "xs:decimal" : "xs:integer");
  line(writer, "<xs:minInclusive value=\"%s\"/>", min->str);
  line(writer, "<xs:maxInclusive value=\"%s\"/>", max->str);
  line(writer, "</xs:restriction>");
}

static void
write_number(Writer *writer, const StValueType *type)
{
  if (!type->words) {
    write_range(writer, type);
    return;
  }
  line(writer, "<xs:union>");
  line(writer, "<xs:simpleType>");
  write_range(writer, type);
  line(writer, "</xs:simpleType>");
  line(writer, "<xs:simpleType>");
  write_words(writer, type);
  line(writer, "</xs:simpleType>");
  line(writer, "</xs:union>");
}

static void
write_number_list(Writer *writer, const StValueType *type)
{
  line(writer, "<xs:restriction>");
  line(writer, "<xs:simpleType>");
  line(writer, "<xs:list>");
  line(writer, "<xs:simpleType>");
  write_number(writer, type);
  line(writer, "</xs:simpleType>");
  line(writer, "</xs:list>");
  line(writer, "</xs:simpleType>");
  line(writer, "<xs:minLength value=\"1\"/>");
  line(writer, "</xs:restriction>");
}

static void
write_value_type(Writer *writer, const StValueType *type)
{
  line(writer, "<xs:simpleType name=\"%s\">", type->name);
  switch (type->storage) {
  case ST_STORE_INT:
  case ST_STORE_NUMBER:
    write_number(writer, type);
    break;
  case ST_STORE_CHOICE:
    write_words(writer, type);
    break;
  case ST_STORE_LENGTH:
    annotate(writer, "A length on the table (mm, cm, in, ft) or on the ground (m, yd, km): 8in.");
    write_facet(writer, "xs:token", "pattern", "\\+?" NUMBER " ?(mm?|cm|in|ft|yd|km)");
    break;
  case ST_STORE_POINT:
    annotate(writer, "x,y in metres from the top left corner of the map.");
    write_facet(writer, "xs:token", "pattern", POINT);
    break;
  case ST_STORE_PATH:
    annotate(writer, "Points with spaces between them.");
    write_facet(writer, "xs:token", "pattern", POINT "( " POINT ")*");
    break;
  case ST_STORE_ID:
    annotate(writer, "Up to " G_STRINGIFY(
                         ST_LONGEST_ID) " bytes: letters of any script, digits, and - _ . :");
    write_facet(writer, "xs:token", "pattern", ID);
    break;
  case ST_STORE_IDS:
    write_facet(writer, "xs:token", "pattern", ID "( " ID ")*");
    break;
  case ST_STORE_PICTURE:
  case ST_STORE_TEXT:
    if (type == &st_time_type)
      write_facet(writer, "xs:dateTime", "pattern", "\\d{4}-\\d\\d-\\d\\dT[0-2]\\d:\\d\\d:\\d\\dZ");
    else
      line(writer, "<xs:restriction base=\"xs:string\"/>");
    break;
  case ST_STORE_INTS:
    write_number_list(writer, type);
    break;
  }
  line(writer, "</xs:simpleType>");
}

char *
st_schema_dup_text(const StElement *root)
{
  g_autoptr(GPtrArray) elements = g_ptr_array_new();
  g_autoptr(GPtrArray) types = g_ptr_array_new();
  Writer writer = {g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"), 0, elements,
                   types};

  g_string_append_printf(writer.out, "<!-- Written by: sandtable-cli schema %s -->\n", root->name);
  line(&writer, "<xs:schema xmlns:xs=\"http://www.w3.org/2001/XMLSchema\">");
  annotate(&writer, "Sandtable, format versions 1 and 2. Counts, bounds and references are left to "
                    "sandtable-cli validate, so that unfinished work still opens.");
  write_child(&writer, root, FALSE);
  for (guint i = 0; i < elements->len; i++) {
    g_string_append_c(writer.out, '\n');
    write_element(&writer, elements->pdata[i]);
  }
  g_string_append_c(writer.out, '\n');
  for (guint i = 0; i < types->len; i++)
    write_value_type(&writer, types->pdata[i]);
  line(&writer, "<xs:simpleType name=\"blank\">");
  write_facet(&writer, "xs:token", "maxLength", "0");
  line(&writer, "</xs:simpleType>");
  line(&writer, "</xs:schema>");
  return g_string_free(writer.out, FALSE);
}
