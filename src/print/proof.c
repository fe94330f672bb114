#include "print/proof.h"

typedef struct {
  cairo_surface_t *recording;
  StPoint size;
  char *name;
} Page;

struct StProof {
  GArray *pages;
  GMutex lock; /* Cairo changes a recording as it replays it */
};

static void
clear_page(gpointer data)
{
  Page *page = data;

  cairo_surface_destroy(page->recording);
  g_free(page->name);
}

static Page *
page_at(const StProof *proof, guint page)
{
  return &g_array_index(proof->pages, Page, page);
}

StProof *
st_proof_new(void)
{
  StProof *proof = g_atomic_rc_box_new0(StProof);

  proof->pages = g_array_new(FALSE, FALSE, sizeof(Page));
  g_array_set_clear_func(proof->pages, clear_page);
  g_mutex_init(&proof->lock);
  return proof;
}

StProof *
st_proof_ref(StProof *proof)
{
  return g_atomic_rc_box_acquire(proof);
}

static void
clear_proof(gpointer data)
{
  StProof *proof = data;

  g_array_unref(proof->pages);
  g_mutex_clear(&proof->lock);
}

void
st_proof_unref(StProof *proof)
{
  g_atomic_rc_box_release_full(proof, clear_proof);
}

cairo_surface_t *
st_proof_add_page(StProof *proof, StPoint size)
{
  Page page = {cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA,
                                              &(cairo_rectangle_t){0, 0, size.x, size.y}),
               size, NULL};

  g_array_append_val(proof->pages, page);
  return page.recording;
}

void
st_proof_name_page(StProof *proof, const char *name)
{
  Page *page = page_at(proof, proof->pages->len - 1);

  g_free(page->name);
  page->name = g_strdup(name);
}

guint
st_proof_count(const StProof *proof)
{
  return proof->pages->len;
}

StPoint
st_proof_page_size(const StProof *proof, guint page)
{
  return page_at(proof, page)->size;
}

const char *
st_proof_page_name(const StProof *proof, guint page)
{
  return page_at(proof, page)->name;
}

void
st_proof_paint(StProof *proof, guint page, cairo_t *cr)
{
  g_mutex_lock(&proof->lock);
  cairo_save(cr);
  cairo_set_source_surface(cr, page_at(proof, page)->recording, 0, 0);
  cairo_paint(cr);
  cairo_restore(cr);
  g_mutex_unlock(&proof->lock);
}
