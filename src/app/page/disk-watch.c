#include "app/page/disk-watch.h"

#include "app/kit/widgets.h"
#include "base/platform.h"

#include <glib/gstdio.h>
#include <string.h>

enum {
  MOST_BYTES_READ = 16 << 20,
  MOST_BYTES_READ_BACK = 256 << 10
};

typedef struct {
  GFileMonitor *monitor;
  char *fingerprint;
  gboolean paused;
  StDiskState state;
} Watch;

static void
free_watch(gpointer data)
{
  Watch *watch = data;

  if (watch->monitor)
    g_file_monitor_cancel(watch->monitor);
  g_clear_object(&watch->monitor);
  g_free(watch->fingerprint);
  g_free(watch);
}

static Watch *
watch_of(StPage *page)
{
  return g_object_get_data(G_OBJECT(page), "disk-watch");
}

/* Of the content, so that a file which is only touched has not changed. */
static char *
dup_digest(const char *path)
{
  g_autofree char *content = NULL;
  gsize length;

  if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
      !g_file_get_contents(path, &content, &length, NULL))
    return NULL;
  return g_compute_checksum_for_data(G_CHECKSUM_SHA1, (const guchar *)content, length);
}

/* For a long file it is a stamp, which has spaces where a digest has none. */
static char *
dup_fingerprint(const char *path, goffset most_bytes_read)
{
  GStatBuf status;

  return g_stat(path, &status) == 0 && status.st_size > most_bytes_read ? st_dup_file_stamp(path)
                                                                        : dup_digest(path);
}

StDiskState
st_disk_watch_check(StPage *page)
{
  Watch *watch = watch_of(page);

  if (!watch)
    return ST_DISK_SAME;
  if (watch->paused)
    return watch->state;

  gboolean by_stamp = watch->fingerprint && strchr(watch->fingerprint, ' ');
  g_autofree char *now =
      (by_stamp ? st_dup_file_stamp : dup_digest)(st_page_get_document(page)->path);
  StDiskState state = g_strcmp0(now, watch->fingerprint) == 0 ? ST_DISK_SAME
                      : now                                   ? ST_DISK_CHANGED
                                                              : ST_DISK_GONE;

  if (state != watch->state) {
    watch->state = state;
    st_page_changed(page);
  }
  return state;
}

static void
on_file_event(StPage *page, GFile *file, GFile *other, GFileMonitorEvent event)
{
  /* A run of writes ends with a hint that it is done. */
  if (event != G_FILE_MONITOR_EVENT_CHANGED)
    st_disk_watch_check(page);
}

void
st_disk_watch_accept(StPage *page)
{
  const char *path = st_page_get_document(page)->path;

  if (!path)
    return;

  g_autoptr(GFile) file = g_file_new_for_path(path);
  Watch *watch = g_new0(Watch, 1);

  watch->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
  watch->fingerprint = dup_fingerprint(path, MOST_BYTES_READ);
  if (watch->monitor)
    ST_CONNECT(watch->monitor, "changed", on_file_event, page);
  g_object_set_data_full(G_OBJECT(page), "disk-watch", watch, free_watch);
}

void
st_disk_watch_note_own_write(StPage *page)
{
  Watch *watch = watch_of(page);
  const char *path = st_page_get_document(page)->path;

  if (!watch || !g_file_test(path, G_FILE_TEST_EXISTS))
    return;
  g_free(watch->fingerprint);
  watch->fingerprint = dup_fingerprint(path, MOST_BYTES_READ_BACK);
  if (watch->state != ST_DISK_SAME)
    st_disk_watch_check(page);
}

const char *
st_disk_watch_get_fingerprint(StPage *page)
{
  return watch_of(page) ? watch_of(page)->fingerprint : NULL;
}

void
st_disk_watch_set_fingerprint(StPage *page, const char *fingerprint)
{
  Watch *watch = watch_of(page);

  if (!watch)
    return;
  g_free(watch->fingerprint);
  watch->fingerprint = g_strdup(fingerprint);
  st_disk_watch_check(page);
}

StDiskState
st_disk_watch_get_state(StPage *page)
{
  return watch_of(page) ? watch_of(page)->state : ST_DISK_SAME;
}

void
st_disk_watch_set_paused(StPage *page, gboolean paused)
{
  if (watch_of(page))
    watch_of(page)->paused = paused;
}
