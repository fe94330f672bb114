#include "base/limits.h"
#include "print/flow.h"

static const StPoint size = {200, 100};

static void
test_the_limit_on_pages(void)
{
  for (guint pages = ST_MAX_PAGES; pages <= ST_MAX_PAGES + 1; pages++) {
    g_autoptr(StPageWriter) writer = st_page_writer_new_proof(NULL);
    g_autoptr(GError) error = NULL;

    for (guint i = 0; i < pages; i++)
      st_page_writer_start_page(writer, size);

    g_autoptr(StProof) proof = st_page_writer_finish_proof(writer, &error);

    if (pages == ST_MAX_PAGES)
      g_assert_cmpuint(st_proof_count(proof), ==, pages);
    else
      g_assert_true(!proof && strstr(error->message, "2000 pages"));
  }
}

static void
test_progress_and_cancelling(void)
{
  StProgress progress = {0};
  g_autoptr(StPageWriter) writer = st_page_writer_new_pdf("Title", &progress);
  g_autoptr(GError) error = NULL;

  st_page_writer_expect(writer, 9);
  for (int i = 0; i < 5; i++)
    st_page_writer_start_page(writer, size);
  g_assert_cmpfloat_with_epsilon(st_progress_get_fraction(&progress), 0.5, 0.001);
  st_progress_cancel(&progress);

  StFlow flow = st_flow_open(writer, st_paper_size(ST_PAPER_A4), &(StMargins){.title = "Title"});

  g_assert_true(st_flow_has_stopped(&flow));
  st_flow_text(&flow, "It goes nowhere.", &(StFont){.size = 10});
  g_assert_null(st_page_writer_finish_pdf(writer, &error));
  g_assert_error(error, ST_CANCELLED_ERROR, 0);
}

static void
test_a_proof_replays_at_any_size(void)
{
  g_autoptr(StPageWriter) writer = st_page_writer_new_proof(NULL);

  st_page_writer_start_page(writer, size);

  StPen pen = {st_page_writer_start_page(writer, size), 1};

  st_page_writer_bookmark(writer, "Second");
  cairo_rectangle(pen.cr, 10.25, 0, 20, 100);
  st_pen_fill(&pen, ST_INK, 1);

  g_autoptr(StProof) proof = st_page_writer_finish_proof(writer, NULL);
  g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_A8, 800, 1);
  g_autoptr(cairo_t) cr = cairo_create(image);

  g_assert_null(st_proof_page_name(proof, 0));
  g_assert_cmpstr(st_proof_page_name(proof, 1), ==, "Second");
  cairo_scale(cr, 4, 4);
  st_proof_paint(proof, 1, cr);
  cairo_surface_flush(image);
  for (int x = 0; x < 800; x++)
    g_assert_cmpint(cairo_image_surface_get_data(image)[x], ==, x >= 41 && x < 121 ? 255 : 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/press/limit", test_the_limit_on_pages);
  g_test_add_func("/press/progress", test_progress_and_cancelling);
  g_test_add_func("/press/proof", test_a_proof_replays_at_any_size);
  return g_test_run();
}
