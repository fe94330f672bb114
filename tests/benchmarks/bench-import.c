/* Imports 100 MB of OpenStreetMap XML: a county of houses, lanes and fields, without the metadata
 * that would make it fewer objects. */
#include "benchmarks/timing.h"

#include <glib/gstdio.h>
#include <math.h>
#include <stdio.h>
#include <sys/resource.h>

enum {
  SIDE = 377, /* plots, of about 40 m */
  CORNERS = 8
};

static void
write_nodes(GString *xml, int plot)
{
  int row = plot / SIDE, column = plot % SIDE;
  double radius = plot % 5 == 0 ? 0.45 : 0.2;

  for (int i = 0; i < CORNERS; i++)
    g_string_append_printf(xml, " <node id=\"%d\" lat=\"%.7f\" lon=\"%.7f\"/>\n",
                           1000000 + plot * CORNERS + i,
                           49 + (row + radius * sin(i * 2 * G_PI / CORNERS)) * 0.00036,
                           1 + (column + radius * cos(i * 2 * G_PI / CORNERS)) * 0.00055);
}

static void
write_way(GString *xml, int plot)
{
  gboolean lane = plot % 5 == 1;

  g_string_append_printf(xml, " <way id=\"%d\">\n", plot + 1);
  for (int i = 0; i < (lane ? CORNERS / 2 : CORNERS + 1); i++)
    g_string_append_printf(xml, "  <nd ref=\"%d\"/>\n", 1000000 + plot * CORNERS + i % CORNERS);
  g_string_append_printf(xml, "  <tag %s/>\n  <tag k=\"source\" v=\"survey\"/>\n </way>\n",
                         lane            ? "k=\"highway\" v=\"residential\""
                         : plot % 5 == 0 ? "k=\"landuse\" v=\"farmland\""
                                         : "k=\"building\" v=\"yes\"");
}

/* A plot at a time, since a child's peak memory counts its parent's. Returns the megabytes. */
static double
write_county(const char *path)
{
  g_autoptr(GString) xml = g_string_new("<osm version=\"0.6\">\n");
  FILE *file = g_fopen(path, "w");
  gsize size = 0;

  g_assert_nonnull(file);
  for (int i = 0; i < 2 * SIDE * SIDE; i++) {
    (i < SIDE * SIDE ? write_nodes : write_way)(xml, i % (SIDE * SIDE));
    if (i == 2 * SIDE * SIDE - 1)
      g_string_append(xml, "</osm>\n");
    size += fwrite(xml->str, 1, xml->len, file);
    g_string_truncate(xml, 0);
  }
  if (fclose(file) != 0)
    g_error("Could not write %s", path);
  return (double)size / 1e6;
}

int
main(void)
{
  g_autofree char *folder = g_dir_make_tmp("sandtable-XXXXXX", NULL);
  g_autofree char *input = g_build_filename(folder, "county.osm", NULL);
  g_autofree char *output = g_build_filename(folder, "county.scenario.xml", NULL);
  g_autofree char *arguments = g_strdup_printf("import '%s' -o '%s'", input, output);
  g_autofree char *title =
      g_strdup_printf("import of %.0f MB, %d nodes", write_county(input), SIDE * SIDE * CORNERS);
  struct rusage usage;

  timing_report_cli(title, arguments);
  getrusage(RUSAGE_CHILDREN, &usage);
  g_print("peak memory: %ld MB\n", usage.ru_maxrss * 1024 / 1000000);
  return g_remove(input) != 0 || g_remove(output) != 0 || g_rmdir(folder) != 0;
}
