/* The targets for maps and grids of heights. */
#include "fuzz/targets.h"
#include "import/ground/into-scenario.h"
#include "import/ground/placing.h"
#include "import/ground/readers.h"
#include "import/ground/summary.h"
#include "io/rules-file.h"

static void
cut(const FuzzInput *input, const StGeodata *geodata, const StExtractOptions *order)
{
  g_autoptr(StExtract) extract = st_extract_new(geodata, order, NULL);
  g_autofree char *fault = st_extract_dup_fault(extract, geodata);

  g_strfreev(st_extract_dup_taken(extract, order->rules));
  g_strfreev(st_extract_dup_omitted(extract, geodata));
  if (fault)
    return;

  g_autoptr(StDocument) document = st_document_new(st_extract_new_scenario(extract, "input"),
                                                   st_shipped_ruleset(ST_DEFAULT_RULESET));

  fuzz_check_product(input, document);
}

static void
import(const FuzzInput *input, int epsg)
{
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StTagTable) table = st_tag_table_open(NULL, problems);
  g_autoptr(StImportStream) stream = st_import_stream_new(input->bytes, "input", NULL, problems);
  StReadOptions options = {table, .epsg = epsg};
  g_autoptr(StGeodata) geodata = stream ? st_geodata_read(stream, &options) : NULL;

  fuzz_check_problems(problems, !geodata);
  if (!geodata)
    return;

  StExtractOptions order = {.frame = st_frame_suggest(geodata, NULL),
                            .metres_per_cm = 10,
                            .rules = st_shipped_ruleset(ST_DEFAULT_RULESET),
                            .untagged = g_intern_static_string("woods")};

  if (fuzz_sometimes(input, 2))
    cut(input, geodata, &order);
  order.frame.centre = st_geodata_busy_place(geodata, order.frame);
  order.frame.angle = g_rand_int_range(input->choices, 0, 360);
  order.frame.width = g_rand_int_range(input->choices, 1, 2000);
  cut(input, geodata, &order);
}

/* The first character decides which reader runs, so each fuzzer is kept to its own. */
static gboolean
starts_with_brace(const FuzzInput *input)
{
  gsize size;
  const char *text = g_bytes_get_data(input->bytes, &size);

  return size > 0 && text[0] == '{';
}

void
fuzz_osm(const FuzzInput *input)
{
  if (!starts_with_brace(input))
    import(input, 0);
}

void
fuzz_geojson(const FuzzInput *input)
{
  if (starts_with_brace(input))
    import(input, 0);
}

void
fuzz_gdal(const FuzzInput *input)
{
  import(input, 4326);
}
