/* Themes, house colours and hills, told from a picture's pixels. */
#include "draw/counter-face.h"
#include "draw/terrain.h"
#include "support/fixture.h"

enum {
  SIDE = 300
};

/* At one metre to the pixel. */
static cairo_surface_t *
dup_picture(const char *attributes, const char *shapes)
{
  g_autofree char *xml = g_strdup_printf(
      "<scenario version='2'><map width='300' height='300' %s>%s</map><rules version='2' "
      "extends='suppression'><terrain id='paddy' name='Paddy' look='open' colour='blue'/><terrain "
      "id='vines' name='Vines' look='open' pattern='hatching'/></rules></scenario>",
      attributes, shapes);
  g_autoptr(StDocument) document = fixture_parse(xml);
  g_autoptr(StTerrainPlan) plan =
      st_terrain_plan_new_whole(st_scenario_map(document->scenario), document->rules);
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIDE, SIDE);
  g_autoptr(cairo_t) cr = cairo_create(image);

  st_paint_terrain(&(StPen){cr, 1}, plan);
  g_assert_false(st_pen_saves_ink(&(StPen){cr, 1}));
  g_assert_cmphex(st_pen_get_paper(&(StPen){cr, 1}), ==, ST_PAPER);
  cairo_surface_flush(image);
  return image;
}

static StColour
pixel(cairo_surface_t *image, int x, int y)
{
  return ((const guint32 *)(gpointer)cairo_image_surface_get_data(image))[y * SIDE + x] & 0xFFFFFF;
}

static int
blueness(StColour colour)
{
  return (int)(colour & 255) - (int)(colour >> 16);
}

static void
test_themes(void)
{
  const char *wood = "<area terrain='woods' points='100,100 200,100 200,200 100,200'/>";
  g_autoptr(cairo_surface_t) usual = dup_picture("", wood);
  g_autoptr(cairo_surface_t) winter = dup_picture("theme='winter'", wood);
  g_autoptr(cairo_surface_t) desert = dup_picture("theme='desert'", wood);
  g_autoptr(cairo_surface_t) ink = dup_picture("theme='ink'", wood);

  g_assert_cmphex(pixel(usual, 45, 45), ==, ST_PAPER);
  g_assert_cmpint(blueness(pixel(winter, 45, 45)), >, 0);
  g_assert_cmpint(blueness(pixel(desert, 45, 45)), <, blueness(ST_PAPER));
  g_assert_cmphex(pixel(ink, 45, 45), ==, 0xFFFFFF);
  for (int x = 105; x < 195; x++)
    g_assert_cmpint(blueness(pixel(ink, x, 155)), ==, 0);
}

static void
test_a_house_terrain_has_its_own_colour_and_pattern(void)
{
  g_autoptr(cairo_surface_t) image =
      dup_picture("", "<area terrain='paddy' points='0,0 90,0 90,90 0,90'/>"
                      "<area terrain='vines' points='110,0 190,0 190,90 110,90'/>");
  int changes = 0;

  g_assert_cmpint(blueness(pixel(image, 45, 45)), >, 40);
  for (int x = 120; x < 180; x++)
    changes += pixel(image, x, 45) != pixel(image, x + 1, 45);
  g_assert_cmpint(changes, >=, 10);
}

/* The same hill, once cut off by the table's south-east edges and once going on far beyond. */
static void
test_a_hill_runs_off_the_table_without_a_slope(void)
{
  g_autoptr(cairo_surface_t) cut =
      dup_picture("", "<area terrain='hill' points='100,100 300,100 300,300 100,300'/>");
  g_autoptr(cairo_surface_t) whole =
      dup_picture("", "<area terrain='hill' points='100,100 900,100 900,900 100,900'/>");

  for (int i = 270; i < SIDE; i++) {
    g_assert_cmphex(pixel(cut, i, 245), ==, pixel(whole, i, 245));
    g_assert_cmphex(pixel(cut, 245, i), ==, pixel(whole, 245, i));
  }
}

static void
test_equal_pictures_make_equal_faces(void)
{
#define PICTURE                                                                                    \
  "<picture>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5E"  \
  "rkJggg==</picture>"
  g_autoptr(StDocument) document = fixture_parse(
      "<scenario version='2' silhouettes='true'><map width='99' height='99'/><side id='s'>"
      "<unit id='a' type='tank'>" PICTURE "</unit><unit id='b' type='tank'>" PICTURE "</unit>"
      "<unit id='c' type='tank'><picture>bm8=</picture></unit></side></scenario>");
  const StSide *side = st_node_child(document->scenario, &st_side_element);
  StFace faces[3];
  guint n = 0;

  ST_EACH(const StPiece, unit, side, st_unit_element)
    faces[n++] = st_face_of_piece(unit, side, document->rules);
  g_assert_true(n == 3 && faces[0].picture && faces[0].picture == faces[1].picture);
  g_assert_true(n == 3 && !faces[2].picture && faces[2].silhouettes);
}

static void
test_sides_named_for_colours_get_them(void)
{
  const struct {
    const char *names[3], *palettes;
  } cases[] = {{{"Germans", "Redoubt", "Covert"}, "012"},
               {{"Red", "Blue", "Umpire"}, "102"},
               {{"Armée rouge", "Finns", "Grüne Armee"}, "103"},
               {{"Rebels", "Others", "BLUE FORCE"}, "120"},
               {{"Red North", "Red South", "Whites"}, "102"}};

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *xml = g_strdup_printf(
        "<scenario version='1'><map width='99' height='99'/><side id='a' name='%s'/>"
        "<side id='b' name='%s'/><side id='c' name='%s'/></scenario>",
        cases[i].names[0], cases[i].names[1], cases[i].names[2]);
    g_autoptr(StDocument) document = fixture_parse(xml);

    ST_EACH(const StSide, side, document->scenario, st_side_element)
      g_assert_cmpint(st_side_palette(side), ==, cases[i].palettes[st_side_index(side)] - '0');
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/themes/themes", test_themes);
  g_test_add_func("/themes/house-terrain", test_a_house_terrain_has_its_own_colour_and_pattern);
  g_test_add_func("/themes/hill", test_a_hill_runs_off_the_table_without_a_slope);
  g_test_add_func("/themes/pictures", test_equal_pictures_make_equal_faces);
  g_test_add_func("/themes/sides", test_sides_named_for_colours_get_them);
  return g_test_run();
}
