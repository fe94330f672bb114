#include "print/paragraph-cache.h"

typedef struct {
  const char *text;
  StFont font;
  int width;
  int height;
  const char *styles;
  PangoAlignment alignment;
  PangoEllipsizeMode ellipsis;
} Paragraph;

static PangoLayout *
dup_through(StParagraphCache *cache, const Paragraph *paragraph)
{
  PangoLayout *layout = st_layout_new(paragraph->text, &paragraph->font);
  g_autoptr(PangoAttrList) styles = pango_attr_list_from_string(paragraph->styles);

  pango_layout_set_width(layout, paragraph->width * PANGO_SCALE);
  pango_layout_set_height(layout, paragraph->height * PANGO_SCALE);
  pango_layout_set_alignment(layout, paragraph->alignment);
  pango_layout_set_ellipsize(layout, paragraph->ellipsis);
  pango_layout_set_attributes(layout, styles);
  return st_paragraph_cache_exchange(cache, layout, &paragraph->font);
}

static void
test_only_the_very_same_is_shared(void)
{
  static const Paragraph paragraphs[] = {
      {"Hold on", {.size = 9}, 100, .styles = ""},
      {"Hold it", {.size = 9}, 100, .styles = ""},
      {"Hold on", {.size = 9.001}, 100, .styles = ""},
      {"Hold on", {.size = 9, .bold = TRUE}, 100, .styles = ""},
      {"Hold on", {.size = 9, .italic = TRUE}, 100, .styles = ""},
      {"Hold on", {.size = 9, .serif = TRUE}, 100, .styles = ""},
      {"Hold on", {.size = 9}, 101, .styles = ""},
      {"Hold on", {.size = 9}, 100, .styles = "0 4 weight bold"},
      {"Hold on", {.size = 9}, 100, .styles = "5 7 weight bold"},
      {"Hold on", {.size = 9}, 100, .styles = "", .height = 30},
      {"Hold on", {.size = 9}, 100, .styles = "", .alignment = PANGO_ALIGN_CENTER},
      {"Hold on", {.size = 9}, 100, .styles = "", .ellipsis = PANGO_ELLIPSIZE_END},
  };
  g_autoptr(StParagraphCache) cache = st_paragraph_cache_new();
  g_autoptr(GHashTable) seen = g_hash_table_new_full(NULL, NULL, g_object_unref, NULL);

  for (guint i = 0; i < G_N_ELEMENTS(paragraphs); i++) {
    PangoLayout *first = dup_through(cache, &paragraphs[i]);
    g_autoptr(PangoLayout) again = dup_through(cache, &paragraphs[i]);

    g_assert_true(again == first);
    g_assert_true(g_hash_table_add(seen, first));
  }
}

static void
test_a_full_cache_forgets(void)
{
  g_autoptr(StParagraphCache) cache = st_paragraph_cache_new();
  g_autofree char *text = g_strnfill(4000, 'x');
  g_autoptr(PangoLayout) first =
      dup_through(cache, &(Paragraph){text, {.size = 9}, 1, .styles = ""});

  for (int width = 2; width < 250; width++)
    g_object_unref(dup_through(cache, &(Paragraph){text, {.size = 9}, width, .styles = ""}));

  g_autoptr(PangoLayout) again =
      dup_through(cache, &(Paragraph){text, {.size = 9}, 1, .styles = ""});

  g_assert_true(again != first);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/paragraph-cache/same", test_only_the_very_same_is_shared);
  g_test_add_func("/paragraph-cache/full", test_a_full_cache_forgets);
  return g_test_run();
}
