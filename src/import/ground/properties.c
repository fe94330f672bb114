#include "import/ground/properties.h"

#include "base/limits.h"
#include "base/text.h"

enum {
  LONGEST_TEXT = 200
};

typedef struct {
  guint16 property, value;
} Given;

static void
free_property(gpointer data)
{
  StProperty *property = data;

  g_free(property->name);
  g_clear_pointer(&property->numbers, g_hash_table_unref);
  g_ptr_array_unref(property->values);
  g_free(property);
}

StProperties *
st_properties_new(void)
{
  StProperties properties = {g_ptr_array_new_with_free_func(free_property),
                             g_array_new(FALSE, FALSE, sizeof(Given))};

  return g_memdup2(&properties, sizeof properties);
}

void
st_properties_free(StProperties *properties)
{
  g_ptr_array_unref(properties->all);
  g_array_unref(properties->given);
  g_free(properties);
}

static guint
number_of(const StProperties *properties, const char *name)
{
  guint i = 0;

  while (i < properties->all->len &&
         g_ascii_strcasecmp(((const StProperty *)properties->all->pdata[i])->name, name) != 0)
    i++;
  return i;
}

static char *
dup_one_line(const char *text)
{
  return g_strstrip(g_strdelimit(st_text_dup_clean(text), "\t\r\n", ' '));
}

void
st_properties_add(StProperties *properties, const char *name, const char *value)
{
  if (strlen(name) > LONGEST_TEXT || strlen(value) > LONGEST_TEXT)
    return;

  g_autofree char *clean_name = dup_one_line(name);
  guint number = number_of(properties, clean_name);

  if (number >= ST_MAX_IMPORT_PROPERTIES)
    return;
  if (number == properties->all->len) {
    StProperty made = {g_steal_pointer(&clean_name), g_ptr_array_new_with_free_func(g_free),
                       g_hash_table_new(g_str_hash, g_str_equal)};

    g_ptr_array_add(properties->all, g_memdup2(&made, sizeof made));
  }

  StProperty *property = properties->all->pdata[number];

  if (!property->numbers)
    return;

  g_autofree char *clean = dup_one_line(value);
  guint place = GPOINTER_TO_UINT(g_hash_table_lookup(property->numbers, clean));

  if (place == 0 && property->values->len == ST_MAX_PROPERTY_VALUES) {
    g_clear_pointer(&property->numbers, g_hash_table_unref);
    g_ptr_array_set_size(property->values, 0);
    return;
  }
  if (place == 0) {
    place = property->values->len + 1;
    g_hash_table_insert(property->numbers, clean, GUINT_TO_POINTER(place));
    g_ptr_array_add(property->values, g_steal_pointer(&clean));
  }
  g_array_append_vals(properties->given, &(Given){(guint16)number, (guint16)(place - 1)}, 1);
}

const StProperty *
st_properties_find(const StProperties *properties, const char *name)
{
  guint number = number_of(properties, name);
  const StProperty *property =
      number < properties->all->len ? properties->all->pdata[number] : NULL;

  return property && property->numbers ? property : NULL;
}

const char *
st_properties_value(const StProperties *properties, StIndexRange values, const StProperty *property)
{
  for (guint i = values.first; i < values.first + values.n; i++) {
    Given given = g_array_index(properties->given, Given, i);

    if (properties->all->pdata[given.property] == property && property->numbers)
      return property->values->pdata[given.value];
  }
  return NULL;
}
