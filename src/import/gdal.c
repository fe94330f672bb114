#include "import/gdal.h"

#include <glib/gi18n.h>
#include <gmodule.h>

/* Of the library's name: 30 is GDAL 3.4, and each release adds one. */
enum {
  OLDEST_ABI = 30,
  NEWEST_ABI = 50
};

static StGdal calls;
static GModule *library;

/* The first members of CPLHTTPResult. GDAL frees it, so the rest must be there, and zero. */
typedef struct {
  int status;
  char *content_type, *error;
  gpointer rest[16];
} Reply;

static gpointer
refuse_to_fetch(void)
{
  Reply *reply = calls.VSICalloc(1, sizeof *reply);

  reply->status = 1;
  reply->error = calls.VSIStrdup("no network");
  return reply;
}

static void
say_nothing(int severity, int number, const char *message)
{
}

static void
shut_in(void)
{
  static const char *const options[][2] = {
      {"CPL_VSIL_CURL_ALLOWED_FILENAME", "none"},
      {"GDAL_PAM_ENABLED", "NO"},
      {"LIBKML_EXTERNAL_STYLE", "NO"},
      {"LIBKML_RESOLVE_STYLE", "NO"},
      {"LIBKML_READ_GROUND_OVERLAY", "NO"},
      /* Its virtual tables read other files. */
      {"SPATIALITE_LOAD", "NO"},
      {"OGR_SQLITE_LOAD_EXTENSIONS", ""},
      {"GDAL_CACHEMAX", "64"},
      /* JOSM's new objects have negative ids, which the faster index cannot hold. */
      {"OSM_USE_CUSTOM_INDEXING", "NO"},
  };

  calls.CPLSetErrorHandler(say_nothing);
  calls.CPLHTTPSetFetchCallback(refuse_to_fetch, NULL);
  /* For the index of a large PBF file, which would go in the current folder. */
  calls.CPLSetConfigOption("CPL_TMPDIR", g_get_tmp_dir());
  calls.OSRSetPROJEnableNetwork(FALSE);
  for (guint i = 0; i < G_N_ELEMENTS(options); i++)
    calls.CPLSetConfigOption(options[i][0], options[i][1]);
}

static GModule *
open_library(void)
{
  const GModuleFlags flags = G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL;
  const char *chosen = g_getenv("SANDTABLE_GDAL");
  GModule *module = chosen ? g_module_open(chosen, flags) : NULL;

  for (int abi = NEWEST_ABI; !chosen && !module && abi >= OLDEST_ABI; abi--) {
    g_autofree char *name = g_strdup_printf("libgdal.so.%d", abi);

    module = g_module_open(name, flags);
  }
  return module;
}

static gpointer
load(gpointer unused)
{
#define ENTRY(result, name, parameters) {#name, (gpointer *)&calls.name},
  const struct {
    const char *name;
    gpointer *address;
  } entries[] = {ST_GDAL_CALLS(ENTRY)};

  if (!(library = open_library()))
    return NULL;
  for (guint i = 0; i < G_N_ELEMENTS(entries); i++)
    if (!g_module_symbol(library, entries[i].name, entries[i].address))
      return NULL;
  shut_in();
  return &calls;
}

const StGdal *
st_gdal_load(const char *name, const char *kind, StProblems *problems)
{
  static GOnce once = G_ONCE_INIT;
  const StGdal *gdal = g_once(&once, load, NULL);

  if (!gdal)
    st_problems_add(problems, ST_ERROR, name, 0,
                    _("This kind of file (%s) is read through GDAL 3.4 or later, which is not "
                      "installed. On Debian and Ubuntu, install the package gdal-bin."),
                    kind);
  return gdal;
}

const StGdal *
st_gdal(void)
{
  return &calls;
}

void
st_gdal_register(const char *function)
{
  static GMutex mutex;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
  void (*call)(void);

  if (g_module_symbol(library, function, (gpointer *)&call))
    call();
}
