#include "app/kit/settings.h"

#include "config.h"

#include "base/install-paths.h"

/* The program's own schema comes first, since a prefix need not be one that the desktop searches.
 */
static GSettingsSchema *
dup_schema(void)
{
  g_autofree char *folder = st_dup_install_path("data/desktop", DATADIR "/glib-2.0/schemas");
  GSettingsSchemaSource *usual = g_settings_schema_source_get_default();
  g_autoptr(GSettingsSchemaSource) own =
      g_settings_schema_source_new_from_directory(folder, usual, TRUE, NULL);
  GSettingsSchemaSource *source = own ? own : usual;
  GSettingsSchema *schema = source ? g_settings_schema_source_lookup(source, APP_ID, TRUE) : NULL;

  if (!schema)
    g_error("The settings schema is missing. Run: glib-compile-schemas %s", folder);
  return schema;
}

static void
apply_units(GSettings *settings)
{
  g_autofree char *units = g_settings_get_string(settings, "units");

  if (g_str_equal(units, "scenario"))
    st_unset_distance_unit();
  else
    st_set_distance_unit(g_str_equal(units, "metres") ? ST_UNIT_METRE
                                                      : st_settings_get_table_unit());
}

static GSettings *
get_settings(void)
{
  static GSettings *settings;

  if (!settings) {
    g_autoptr(GSettingsSchema) schema = dup_schema();

    settings = g_settings_new_full(schema, NULL, NULL);
    g_signal_connect(settings, "changed::units", G_CALLBACK(apply_units), NULL);
    apply_units(settings);
  }
  return settings;
}

static void
remember_size(GtkWindow *window)
{
  int width, height;

  gtk_window_get_default_size(window, &width, &height);
  g_settings_set_int(get_settings(), "window-width", CLAMP(width, 0, G_MAXINT16));
  g_settings_set_int(get_settings(), "window-height", CLAMP(height, 0, G_MAXINT16));
  g_settings_set_boolean(get_settings(), "window-maximized", gtk_window_is_maximized(window));
}

void
st_settings_attach(GtkApplicationWindow *window)
{
  GSettings *settings = get_settings();
  g_autoptr(GAction) units = g_settings_create_action(settings, "units");

  g_action_map_add_action(G_ACTION_MAP(window), units);
  g_object_set(window, "default-width", g_settings_get_int(settings, "window-width"),
               "default-height", g_settings_get_int(settings, "window-height"), "maximized",
               g_settings_get_boolean(settings, "window-maximized"), NULL);
  g_signal_connect(window, "unmap", G_CALLBACK(remember_size), NULL);
}

StLengthUnit
st_settings_get_table_unit(void)
{
  g_autofree char *units = g_settings_get_string(get_settings(), "units");

  if (g_str_equal(units, "centimetres"))
    return ST_UNIT_CENTIMETRE;
  return g_str_equal(units, "inches") || st_paper_of_locale() == ST_PAPER_LETTER
             ? ST_UNIT_INCH
             : ST_UNIT_CENTIMETRE;
}

void
st_settings_watch_table_unit(GCallback changed, gpointer widget)
{
  g_signal_connect_object(get_settings(), "changed::units", changed, widget, G_CONNECT_SWAPPED);
}

StPaper
st_settings_get_paper(void)
{
  g_autofree char *name = g_settings_get_string(get_settings(), "paper");

  for (guint i = 0; st_paper_names[i]; i++)
    if (g_str_equal(name, st_paper_names[i]))
      return (StPaper)i;
  return st_paper_of_locale();
}

void
st_settings_set_paper(StPaper paper)
{
  g_settings_set_string(get_settings(), "paper", st_paper_names[paper]);
}

StSheetKinds
st_settings_get_sheets(void)
{
  g_auto(GStrv) names = g_settings_get_strv(get_settings(), "sheets");
  StSheetKinds kinds = 0;

  for (int i = 0; i < ST_N_SHEET_KINDS; i++)
    if (g_strv_contains((const char *const *)names, st_sheet_kind_names[i]))
      kinds |= st_sheet_kinds_named(i);
  return kinds;
}

void
st_settings_set_sheets(StSheetKinds kinds)
{
  const char *names[ST_N_SHEET_KINDS + 1] = {NULL};

  for (int i = 0, n = 0; i < ST_N_SHEET_KINDS; i++)
    if (kinds & st_sheet_kinds_named(i))
      names[n++] = st_sheet_kind_names[i];
  g_settings_set_strv(get_settings(), "sheets", names);
}
