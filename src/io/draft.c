#include "io/draft.h"

#include "base/platform.h"
#include "io/safe-write.h"

#include <glib/gstdio.h>

#define ENDING ".draft"
#define GROUP "Draft"

struct StDraft {
  char *path;
  char *lock_path; /* a file apart, since each write replaces the draft's own */
  int lock;
};

void
st_draft_content_free(StDraftContent *content)
{
  if (!content)
    return;
  g_free(content->title);
  g_free(content->document);
  g_free(content->unparsed);
  g_free(content->path);
  g_free(content->fingerprint);
  g_free(content);
}

static StDraft *
draft_named(const char *folder, const char *name)
{
  StDraft *draft = g_new(StDraft, 1);

  draft->path = g_build_filename(folder, name, NULL);
  draft->lock_path = g_strconcat(draft->path, ".lock", NULL);
  draft->lock = -1;
  return draft;
}

StDraft *
st_draft_new(const char *folder)
{
  g_autofree char *name =
      g_strdup_printf("%" G_GINT64_FORMAT "-%08x" ENDING, g_get_real_time(), (guint)g_random_int());

  return draft_named(folder, name);
}

static void
unlock(StDraft *draft)
{
  if (draft->lock >= 0)
    st_fd_close(draft->lock);
  draft->lock = -1;
}

void
st_draft_free(StDraft *draft)
{
  if (!draft)
    return;
  unlock(draft);
  g_free(draft->path);
  g_free(draft->lock_path);
  g_free(draft);
}

/* FALSE only when someone else holds it: a file system without locks still gets drafts. */
static gboolean
lock(StDraft *draft)
{
  if (draft->lock < 0)
    draft->lock = st_fd_open_to_update(draft->lock_path, TRUE);
  return draft->lock < 0 || st_fd_lock(draft->lock);
}

static int
compare_latest_first(gconstpointer a, gconstpointer b)
{
  return g_strcmp0((*(StDraft *const *)b)->path, (*(StDraft *const *)a)->path);
}

GPtrArray *
st_draft_claim_abandoned(const char *folder)
{
  GPtrArray *drafts = g_ptr_array_new_with_free_func((GDestroyNotify)st_draft_free);
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);

  for (const char *name; listing && (name = g_dir_read_name(listing));) {
    StDraft *draft = g_str_has_suffix(name, ENDING) ? draft_named(folder, name) : NULL;

    if (draft && lock(draft))
      g_ptr_array_add(drafts, draft);
    else
      st_draft_free(draft);
  }
  g_ptr_array_sort(drafts, compare_latest_first);
  return drafts;
}

static void
set_if_given(GKeyFile *keys, const char *key, const char *value)
{
  if (value)
    g_key_file_set_string(keys, GROUP, key, value);
}

gboolean
st_draft_write(StDraft *draft, const StDraftContent *content, GError **error)
{
  g_autoptr(GKeyFile) keys = g_key_file_new();
  g_autofree char *folder = g_path_get_dirname(draft->path);
  /* A path need not be UTF-8, but a URI is. */
  g_autofree char *path = content->path ? g_canonicalize_filename(content->path, NULL) : NULL;
  g_autofree char *uri = path ? g_filename_to_uri(path, NULL, NULL) : NULL;
  gsize length;

  set_if_given(keys, "Title", content->title);
  set_if_given(keys, "File", uri);
  set_if_given(keys, "Fingerprint", content->fingerprint);
  set_if_given(keys, "Document", content->document);
  set_if_given(keys, "Unparsed", content->unparsed);

  char *text = g_key_file_to_data(keys, &length, NULL);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, length);

  /* If this fails, the write says why. */
  g_mkdir_with_parents(folder, 0700);
  lock(draft);
  return st_safe_write(draft->path, bytes, error);
}

StDraftContent *
st_draft_read(const StDraft *draft)
{
  g_autoptr(GKeyFile) keys = g_key_file_new();

  if (!g_file_test(draft->path, G_FILE_TEST_IS_REGULAR) ||
      !g_key_file_load_from_file(keys, draft->path, G_KEY_FILE_NONE, NULL))
    return NULL;

  g_autoptr(StDraftContent) content = g_new0(StDraftContent, 1);
  g_autofree char *uri = g_key_file_get_string(keys, GROUP, "File", NULL);

  content->title = g_key_file_get_string(keys, GROUP, "Title", NULL);
  content->path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
  content->fingerprint = g_key_file_get_string(keys, GROUP, "Fingerprint", NULL);
  content->document = g_key_file_get_string(keys, GROUP, "Document", NULL);
  content->unparsed = g_key_file_get_string(keys, GROUP, "Unparsed", NULL);
  return content->title && content->document ? g_steal_pointer(&content) : NULL;
}

void
st_draft_erase(StDraft *draft)
{
  g_unlink(draft->path);
  g_unlink(draft->lock_path);
  unlock(draft);
}
