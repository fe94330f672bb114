#include "io/resources.h"

#include "st-data-resources.h"

GBytes *
st_resources_dup(const char *folder, const char *name)
{
  g_autofree char *path = g_strdup_printf("/org/sandtable/Sandtable/%s/%s", folder, name);

  return g_resource_lookup_data(st_data_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}
