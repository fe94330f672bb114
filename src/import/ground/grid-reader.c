/* Opens a grid of heights, and sees that it is one, within the limits, and has a place on Earth. */
#include "base/limits.h"
#include "import/ground/readers.h"

#include <glib/gi18n.h>

enum {
  BYTE = 1,    /* GDT_Byte */
  FLOAT32 = 6, /* GDT_Float32 */
  READ = 0,    /* GF_Read */
  PALETTE = 2, /* GCI_PaletteIndex, which the colours follow */
  LAST_COLOUR = 16
};

#define FAIL(source, ...) st_import_stream_report((source)->stream, ST_ERROR, 0, __VA_ARGS__)

static void
name_tile(const StSource *source, StDataset *dataset)
{
  g_autofree char *name = g_path_get_basename(st_import_stream_get_name(source->stream));
  g_autoptr(GRegex) regex =
      g_regex_new("[NS][0-8][0-9][EW][01][0-9][0-9]", G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  g_autofree char *stem =
      g_regex_match(regex, name, 0, &match) ? g_match_info_fetch(match, 0) : NULL;

  if (stem)
    st_dataset_set_stem(dataset, stem);
  else
    FAIL(source, _("This is an SRTM tile, which only its name gives a place. Name it for its "
                   "south-west corner, such as N50E011.hgt."));
}

static gboolean
add_companion(const StSource *source, StDataset *dataset, const char *ending)
{
  g_autoptr(GBytes) bytes = st_source_dup_companion(source, ending);

  if (bytes)
    st_dataset_add_companion(dataset, ending, bytes);
  return bytes != NULL;
}

static void
check_content(const StSource *source, gpointer handle, const char *kind)
{
  const StGdal *gdal = st_gdal();
  int columns = gdal->GDALGetRasterXSize(handle), rows = gdal->GDALGetRasterYSize(handle);
  int n_bands = gdal->GDALGetRasterCount(handle), block[2] = {0, 0};
  gpointer band = n_bands > 0 ? gdal->GDALGetRasterBand(handle, 1) : NULL;
  int colour = band ? gdal->GDALGetRasterColorInterpretation(band) : PALETTE;

  if (n_bands > 2 || (colour >= PALETTE && colour <= LAST_COLOUR)) {
    FAIL(source,
         _("This file (%s) is a picture in colour, not a grid of heights. To trace it, add "
           "it to a scenario in the editor."),
         kind);
    return;
  }
  gdal->GDALGetBlockSize(band, &block[0], &block[1]);
  if ((double)columns * rows > ST_MAX_GRID_CELLS)
    FAIL(source, _("This grid of %d × %d passes the limit of %d cells. Cut out a smaller part."),
         columns, rows, ST_MAX_GRID_CELLS);
  else if ((double)block[0] * block[1] > ST_MAX_GRID_BLOCK_CELLS)
    FAIL(source, _("This grid passes the limit of %d cells packed in one piece. Save it in tiles."),
         ST_MAX_GRID_BLOCK_CELLS);
}

/* Asked for a row that lies past a fault in the text, GDAL would search for ever. */
static void
read_rows_in_order(const StSource *source, StDataset *dataset, gpointer handle)
{
  const StGdal *gdal = st_gdal();
  int rows = gdal->GDALGetRasterYSize(handle);
  float cell;

  for (int row = 0; row < rows && !st_dataset_has_failed(dataset); row++) {
    if (!st_progress_report(st_import_stream_get_progress(source->stream), (double)row / rows,
                            NULL))
      return;
    gdal->GDALRasterIO(gdal->GDALGetRasterBand(handle, 1), READ, 0, row, 1, 1, &cell, 1, 1, FLOAT32,
                       0, 0);
  }
  st_dataset_has_failed(dataset);
}

/* Such as hill shading or a scanned map, whose shades would pass for metres. */
static gboolean
is_grey_picture(gpointer handle)
{
  gpointer band = st_gdal()->GDALGetRasterBand(handle, 1);

  return st_gdal()->GDALGetRasterDataType(band) == BYTE &&
         st_gdal()->GDALGetRasterScale(band, NULL) == 1 && !*st_gdal()->GDALGetRasterUnitType(band);
}

void
st_read_grid(const StSource *source, StDataFormat format)
{
  const char *kind = st_data_format_name(format);
  g_autoptr(StDataset) dataset = st_source_dup_dataset(source, format);
  double transform[6];

  if (dataset && format == ST_FORMAT_SRTM)
    name_tile(source, dataset);
  else if (dataset && format == ST_FORMAT_GEOTIFF)
    add_companion(source, dataset, "tfw");
  else if (dataset && (format == ST_FORMAT_ESRI_BINARY || format == ST_FORMAT_ESRI_FLOAT) &&
           !add_companion(source, dataset, "hdr"))
    FAIL(source, _("This ESRI grid lacks its .hdr file. Keep the two together."));

  gpointer handle = st_source_has_failed(source) ? NULL : st_dataset_open(dataset);

  if (handle)
    check_content(source, handle, kind);
  if (handle && format == ST_FORMAT_ESRI_ASCII && !st_source_has_failed(source))
    read_rows_in_order(source, dataset, handle);
  if (!handle || st_source_has_failed(source))
    return;
  if (st_gdal()->GDALGetGeoTransform(handle, transform) != 0) {
    FAIL(source, _("This is a plain TIFF picture, with no place on Earth. To trace it, add it to "
                   "a scenario in the editor."));
    return;
  }
  if (is_grey_picture(handle)) {
    FAIL(source,
         _("This file (%s) has 256 shades of grey, as hill shading or a scanned map does. If they "
           "are heights, save it with 16 bits to a cell."),
         kind);
    return;
  }

  StCrs *crs = st_source_dup_crs(source, st_gdal()->GDALGetSpatialRef(handle));
  StHeightGrid *grid =
      crs ? st_height_grid_new(g_steal_pointer(&dataset), handle, crs, transform) : NULL;

  if (grid) {
    g_ptr_array_add(source->geodata->grids, grid);
  } else if (!st_source_has_failed(source)) {
    source->options->lacks_crs = !crs || source->options->epsg > 0;
    if (crs)
      FAIL(source, _("The coordinates %.10g and %.10g lie outside the file’s coordinate system."),
           transform[0], transform[3]);
    else
      FAIL(source,
           _("This is a grid of heights (%s) that does not say its coordinate system, and "
             "no .prj file lies beside it."),
           kind);
  }
}
