/* GDAL, loaded when an import first needs it, so that nothing else starts slower and the program
 * builds without it. Only the drivers in import/dataset.c exist, and its network is shut off.
 *
 * The calls are those of GDAL's stable C interface, from 3.4 on, under their own names. Each handle
 * is a gpointer and each enumeration an int. Open files through import/dataset.h. */
#pragma once

#include "base/problems.h"

/* clang-format off */
#define ST_GDAL_CALLS(X) \
  X(void, CPLErrorReset, (void)) \
  X(const char *, CPLGetLastErrorMsg, (void)) \
  X(int, CPLGetLastErrorType, (void)) \
  X(void, CPLHTTPSetFetchCallback, (gpointer, gpointer)) \
  X(gpointer, CPLSetErrorHandler, (gpointer)) \
  X(void, CPLSetConfigOption, (const char *, const char *)) \
  X(gpointer, VSICalloc, (size_t, size_t)) \
  X(char *, VSIStrdup, (const char *)) \
  X(void, VSIFree, (gpointer)) \
  X(gpointer, VSIFileFromMemBuffer, (const char *, guchar *, guint64, int)) \
  X(int, VSIFCloseL, (gpointer)) \
  X(int, VSIUnlink, (const char *)) \
  X(gpointer, GDALOpenEx, \
    (const char *, unsigned, const char *const *, const char *const *, const char *const *)) \
  X(void, GDALClose, (gpointer)) \
  X(int, GDALGetRasterXSize, (gpointer)) \
  X(int, GDALGetRasterYSize, (gpointer)) \
  X(int, GDALGetRasterCount, (gpointer)) \
  X(gpointer, GDALGetRasterBand, (gpointer, int)) \
  X(int, GDALGetGeoTransform, (gpointer, double *)) \
  X(gpointer, GDALGetSpatialRef, (gpointer)) \
  X(void, GDALGetBlockSize, (gpointer, int *, int *)) \
  X(int, GDALGetRasterColorInterpretation, (gpointer)) \
  X(int, GDALGetRasterDataType, (gpointer)) \
  X(double, GDALGetRasterNoDataValue, (gpointer, int *)) \
  X(double, GDALGetRasterScale, (gpointer, int *)) \
  X(double, GDALGetRasterOffset, (gpointer, int *)) \
  X(const char *, GDALGetRasterUnitType, (gpointer)) \
  X(int, GDALRasterIO, (gpointer, int, int, int, int, int, gpointer, int, int, int, int, int)) \
  X(int, GDALDatasetGetLayerCount, (gpointer)) \
  X(gpointer, GDALDatasetGetLayer, (gpointer, int)) \
  X(gpointer, GDALDatasetGetNextFeature, (gpointer, gpointer *, double *, gpointer, gpointer)) \
  X(gpointer, GDALDatasetExecuteSQL, (gpointer, const char *, gpointer, const char *)) \
  X(void, GDALDatasetReleaseResultSet, (gpointer, gpointer)) \
  X(const char *, OGR_L_GetName, (gpointer)) \
  X(gpointer, OGR_L_GetLayerDefn, (gpointer)) \
  X(gpointer, OGR_L_GetSpatialRef, (gpointer)) \
  X(int, OGR_L_GetExtent, (gpointer, gpointer, int)) \
  X(int, OGR_FD_GetGeomFieldCount, (gpointer)) \
  X(gpointer, OGR_L_GetNextFeature, (gpointer)) \
  X(const char *, OGR_Fld_GetNameRef, (gpointer)) \
  X(void, OGR_F_Destroy, (gpointer)) \
  X(int, OGR_F_GetFieldCount, (gpointer)) \
  X(gpointer, OGR_F_GetFieldDefnRef, (gpointer, int)) \
  X(int, OGR_F_IsFieldSetAndNotNull, (gpointer, int)) \
  X(const char *, OGR_F_GetFieldAsString, (gpointer, int)) \
  X(gpointer, OGR_F_GetGeometryRef, (gpointer)) \
  X(void, OGR_G_DestroyGeometry, (gpointer)) \
  X(int, OGR_G_GetGeometryType, (gpointer)) \
  X(int, OGR_G_Is3D, (gpointer)) \
  X(int, OGR_GT_Flatten, (int)) \
  X(int, OGR_G_HasCurveGeometry, (gpointer, int)) \
  X(gpointer, OGR_G_GetLinearGeometry, (gpointer, double, char **)) \
  X(int, OGR_G_GetGeometryCount, (gpointer)) \
  X(gpointer, OGR_G_GetGeometryRef, (gpointer, int)) \
  X(int, OGR_G_GetPointCount, (gpointer)) \
  X(int, OGR_G_GetPoints, (gpointer, gpointer, int, gpointer, int, gpointer, int)) \
  X(gpointer, OSRNewSpatialReference, (const char *)) \
  X(gpointer, OSRClone, (gpointer)) \
  X(void, OSRRelease, (gpointer)) \
  X(int, OSRImportFromEPSG, (gpointer, int)) \
  X(int, OSRImportFromESRI, (gpointer, char **)) \
  X(int, OSRExportToWktEx, (gpointer, char **, const char *const *)) \
  X(int, OSRIsGeographic, (gpointer)) \
  X(int, OSRIsProjected, (gpointer)) \
  X(const char *, OSRGetName, (gpointer)) \
  X(void, OSRSetAxisMappingStrategy, (gpointer, int)) \
  X(void, OSRSetPROJEnableNetwork, (int)) \
  X(gpointer, OCTNewCoordinateTransformation, (gpointer, gpointer)) \
  X(void, OCTDestroyCoordinateTransformation, (gpointer)) \
  X(int, OCTTransformEx, (gpointer, int, double *, double *, double *, int *))

#define ST_GDAL_MEMBER(result, name, parameters) result (*name) parameters; /* NOLINT */
/* clang-format on */

typedef struct {
  ST_GDAL_CALLS(ST_GDAL_MEMBER)
} StGdal;

enum {
  ST_GDAL_FAILURE = 3 /* CE_Failure, as CPLGetLastErrorType() gives it */
};

/* For any thread. Without GDAL it gives NULL, after adding an error about the file `name` that says
 * what to install. `kind` is what that file is, such as _("GeoTIFF"). */
const StGdal *st_gdal_load(const char *name, const char *kind, StProblems *problems);
/* Only after st_gdal_load() has succeeded. */
const StGdal *st_gdal(void);
/* Makes a driver exist, given the name of the function that registers it, if this GDAL has it. */
void st_gdal_register(const char *function);
