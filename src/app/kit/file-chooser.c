#include "app/kit/file-chooser.h"

#include <glib/gi18n.h>

enum {
  SETTLING_MS = 5000
};

typedef struct {
  StFileChosen chosen;
  GObject *owner;
  StFilesChosen several; /* in place of `chosen` */
} Reply;

static void
reply_with_several(const Reply *reply, GtkFileChooser *chooser)
{
  g_autoptr(GListModel) files = gtk_file_chooser_get_files(chooser);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

  for (guint i = 0; i < g_list_model_get_n_items(files); i++) {
    g_autoptr(GFile) file = g_list_model_get_item(files, i);

    if (g_file_peek_path(file))
      g_strv_builder_add(builder, g_file_peek_path(file));
  }

  g_auto(GStrv) paths = g_strv_builder_end(builder);

  if (*paths)
    reply->several(reply->owner, (const char *const *)paths);
}

static void
on_response(GtkFileChooserNative *chooser, int response, gpointer data)
{
  g_autofree Reply *reply = data;
  g_autoptr(GObject) owner = reply->owner;
  g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT && reply->chosen
                              ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser))
                              : NULL;

  if (reply->chosen)
    reply->chosen(owner, file ? g_file_peek_path(file) : NULL);
  else if (response == GTK_RESPONSE_ACCEPT)
    reply_with_several(reply, GTK_FILE_CHOOSER(chooser));
  /* GTK 4.22 crashes if a chooser is freed while it is still looking up its files. */
  g_timeout_add_once(SETTLING_MS, g_object_unref, chooser);
}

static void
show(GtkFileChooser *chooser, Reply reply)
{
  g_object_ref(reply.owner);
  g_signal_connect(chooser, "response", G_CALLBACK(on_response), g_memdup2(&reply, sizeof reply));
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static void
run(GtkFileChooser *chooser, StFileChosen chosen, gpointer owner)
{
  show(chooser, (Reply){chosen, owner, NULL});
}

static GtkFileChooser *
chooser_new(GtkWidget *parent, const char *title, GtkFileChooserAction action)
{
  return GTK_FILE_CHOOSER(gtk_file_chooser_native_new(
      title, GTK_WINDOW(gtk_widget_get_root(parent)), action, NULL, NULL));
}

static void
add_filter(GtkFileChooser *chooser, const char *name, const char *pattern)
{
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();

  gtk_file_filter_set_name(filter, name);
  gtk_file_filter_add_pattern(filter, pattern);
  gtk_file_chooser_add_filter(chooser, filter);
}

static GtkFileChooser *
document_chooser_new(GtkWidget *parent, const char *title)
{
  GtkFileChooser *chooser = chooser_new(parent, title, GTK_FILE_CHOOSER_ACTION_OPEN);

  add_filter(chooser, _("XML Files"), "*.[xX][mM][lL]");
  add_filter(chooser, _("All Files"), "*");
  return chooser;
}

void
st_choose_file_to_open(GtkWidget *parent, const char *title, StFileChosen chosen, gpointer owner)
{
  run(document_chooser_new(parent, title), chosen, owner);
}

void
st_choose_files_to_open(GtkWidget *parent, const char *title, StFilesChosen chosen, gpointer owner)
{
  GtkFileChooser *chooser = document_chooser_new(parent, title);

  gtk_file_chooser_set_select_multiple(chooser, TRUE);
  show(chooser, (Reply){NULL, owner, chosen});
}

void
st_choose_file_to_import(GtkWidget *parent, StFileChosen chosen, gpointer owner)
{
  static const char *const endings[] = {
      "osm", "xml",        "gz",   "geojson", "geojsonl", "pbf",  "kml",  "kmz", "gpx",
      "shp", "gpkg",       "zip",  "hgt",     "tif",      "tiff", "asc",  "flt", "bil",
      "xyz", "geojsonseq", "json", "csv",     "tsv",      "txt",  "xlsx", "ods", "md"};
  GtkFileChooser *chooser =
      chooser_new(parent, _("Import a Map or an Order of Battle"), GTK_FILE_CHOOSER_ACTION_OPEN);
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();

  gtk_file_filter_set_name(filter, _("Maps, Heights and Army Lists"));
  for (guint i = 0; i < G_N_ELEMENTS(endings); i++)
    gtk_file_filter_add_suffix(filter, endings[i]);
  gtk_file_chooser_add_filter(chooser, filter);
  add_filter(chooser, _("All Files"), "*");
  run(chooser, chosen, owner);
}

void
st_choose_table(GtkWidget *parent, StFileChosen chosen, gpointer owner)
{
  GtkFileChooser *chooser = chooser_new(parent, _("Open a Table"), GTK_FILE_CHOOSER_ACTION_OPEN);

  add_filter(chooser, _("CSV Files"), "*.[cCtT][sS][vV]");
  add_filter(chooser, _("All Files"), "*");
  run(chooser, chosen, owner);
}

void
st_choose_picture(GtkWidget *parent, const char *title, StFileChosen chosen, gpointer owner)
{
  static const char *const endings[] = {"png", "jpg", "jpeg", "webp", "heic", "heif", "avif"};
  GtkFileChooser *chooser = chooser_new(parent, title, GTK_FILE_CHOOSER_ACTION_OPEN);
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();

  gtk_file_filter_set_name(filter, _("Pictures"));
  for (guint i = 0; i < G_N_ELEMENTS(endings); i++)
    gtk_file_filter_add_suffix(filter, endings[i]);
  gtk_file_chooser_add_filter(chooser, filter);
  run(chooser, chosen, owner);
}

void
st_choose_file_to_save(GtkWidget *parent, const char *title, const char *name, const char *beside,
                       StFileChosen chosen, gpointer owner)
{
  GtkFileChooser *chooser = chooser_new(parent, title, GTK_FILE_CHOOSER_ACTION_SAVE);
  g_autoptr(GFile) neighbour = beside ? g_file_new_for_path(beside) : NULL;
  g_autoptr(GFile) folder = neighbour ? g_file_get_parent(neighbour) : NULL;

  if (folder)
    gtk_file_chooser_set_current_folder(chooser, folder, NULL);
  gtk_file_chooser_set_current_name(chooser, name);
  run(chooser, chosen, owner);
}
