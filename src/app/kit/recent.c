#include "app/kit/recent.h"

#include "config.h"

void
st_recent_add(const StDocument *document)
{
  g_autoptr(GFile) file = g_file_new_for_path(document->path);
  g_autofree char *uri = g_file_get_uri(file);
  GtkRecentData data = {.display_name = (char *)st_document_title(document),
                        .mime_type = (char *)"application/xml",
                        .app_name = (char *)APP_ID,
                        .app_exec = (char *)"sandtable %u"};

  /* GTK warns if it cannot write its list. */
  if (g_mkdir_with_parents(g_get_user_data_dir(), 0700) == 0)
    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

static int
compare_latest_first(gconstpointer a, gconstpointer b)
{
  return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                             gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

GPtrArray *
st_recent_dup_list(guint most)
{
  GList *all = g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()),
                           compare_latest_first);
  GPtrArray *own = g_ptr_array_new_with_free_func((GDestroyNotify)gtk_recent_info_unref);

  for (const GList *item = all; item && own->len < most; item = item->next)
    if (gtk_recent_info_has_application(item->data, APP_ID) && gtk_recent_info_exists(item->data))
      g_ptr_array_add(own, gtk_recent_info_ref(item->data));
  g_list_free_full(all, (GDestroyNotify)gtk_recent_info_unref);
  return own;
}
