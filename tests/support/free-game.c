#include "support/free-game.h"

enum {
  UNITS = 6, /* of each side in the open at the start */
  MOST_ADDED = 20
};

typedef struct {
  GString *xml;
  GRand *open, *secret;
  GArray *markers; /* the numbers of those in the open */
  guint n_markers, made, hidden, added[2], turn;
} Writer;

static const char *const sides[] = {"red", "blue"};
static const char *const types[] = {"smoke",  "wire",      "mines", "foxhole",
                                    "bunker", "roadblock", "wreck", "crater"};
static const char *const tracks[] = {"shock", "wounds", "ammunition"};

#define ADD(...) g_string_append_printf(writer->xml, __VA_ARGS__)

static guint
pick(GRand *dice, guint n)
{
  return (guint)g_rand_int_range(dice, 0, (int)n);
}

static void
add_point(Writer *writer, GRand *dice, const char *name)
{
  guint x = pick(dice, 1500);

  ADD(" %s='%u,%u'", name, x, pick(dice, 1500));
}

static void
add_unit(Writer *writer, const char *name, guint side)
{
  ADD(" %s='%s-%u'", name, sides[side], pick(writer->open, UNITS + writer->added[side]));
}

static void
add_dice(Writer *writer)
{
  static const guint sizes[] = {2, 4, 6, 8, 10, 12, 20, 100};
  guint faces = sizes[pick(writer->open, G_N_ELEMENTS(sizes))];

  ADD(" faces='%u' dice='", faces);
  for (guint n = 1 + pick(writer->open, 5); n > 0; n--)
    ADD("%u%s", 1 + pick(writer->open, faces), n > 1 ? " " : "'");
}

static void
add_track(Writer *writer, guint side)
{
  ADD("<track");
  add_unit(writer, "unit", side);
  ADD(" name='%s'", tracks[pick(writer->open, G_N_ELEMENTS(tracks))]);
  ADD(" value='%u'/>", pick(writer->open, 9));
}

static void
add_marker(Writer *writer, guint number)
{
  ADD("<marker id='m%u' type='%s'", number, types[number % G_N_ELEMENTS(types)]);
  add_point(writer, writer->open, "at");
  ADD("/>");
}

static void
add_new_marker(Writer *writer)
{
  g_array_append_val(writer->markers, writer->made);
  add_marker(writer, writer->made++);
}

static void
add_marker_step(Writer *writer, guint side)
{
  GArray *markers = writer->markers;
  guint index = markers->len > 0 ? pick(writer->open, markers->len) : 0;

  ADD("<action name='Marker' side='%s'", sides[side]);
  if (markers->len > writer->n_markers) {
    ADD("><remove marker='m%u'/></action>", g_array_index(markers, guint, index));
    g_array_remove_index_fast(markers, index);
    return;
  }
  add_point(writer, writer->open, "aim");
  add_dice(writer);
  ADD("><place>");
  if (markers->len > 0 && pick(writer->open, 3) == 0)
    add_marker(writer, g_array_index(markers, guint, index));
  else
    add_new_marker(writer);
  ADD("</place></action>");
}

static void
add_open_step(Writer *writer)
{
  guint side = pick(writer->open, 2), kind = pick(writer->open, 20);

  if (kind == 0) {
    ADD("<turn number='%u' side='%s' name='Hour'/>", ++writer->turn, sides[side]);
  } else if (kind == 1 && writer->added[side] < MOST_ADDED) {
    ADD("<action name='Split'><place");
    add_unit(writer, "from", side);
    ADD("><unit id='%s-%u' type='rifle'", sides[side], UNITS + writer->added[side]++);
    add_point(writer, writer->open, "at");
    ADD("/></place></action>");
  } else if (kind == 2) {
    ADD("<exit");
    add_unit(writer, "counter", side);
    ADD("/>");
  } else if (kind < 9) {
    ADD("<move");
    add_unit(writer, "counter", side);
    add_point(writer, writer->open, "path");
    ADD("/>");
  } else if (kind < 15) {
    ADD(kind < 12 ? "<fire" : "<action name='Taunt'");
    add_unit(writer, "by", side);
    add_unit(writer, "target", !side);
    add_dice(writer);
    ADD(">");
    add_track(writer, !side);
    ADD(kind < 12 ? "</fire>" : "</action>");
  } else {
    add_marker_step(writer, side);
  }
  ADD("\n");
}

/* Its ids are those that Red's aliases would have. */
static void
add_secret_step(Writer *writer)
{
  guint kind = pick(writer->secret, 8), value = pick(writer->secret, 9);

  if (kind == 0) {
    ADD("<action name='Lays mines' by='blue-0'><place>");
    ADD("<marker id='marker-%u' type='mines' hidden='true'", ++writer->hidden);
    add_point(writer, writer->secret, "at");
    ADD("/></place></action>");
  } else if (kind == 1 && writer->hidden > 0) {
    ADD("<action name='Lifts mines'><remove marker='marker-%u'/></action>", writer->hidden--);
  } else if (kind == 2) {
    ADD("<action name='Steadies' by='lurker' target='red-0' dice='%u' faces='12'>", value + 1);
    ADD("<track unit='lurker' name='nerve' value='%u'/></action>", value);
  } else if (kind == 3) {
    ADD("<action name='Rests'><track unit='reserve' name='shock' value='%u'/></action>", value);
  } else if (kind == 4) {
    ADD("<action name='Orders' side='blue' secret='true' dice='%u' faces='10'/>", value + 1);
  } else if (kind == 5) {
    ADD("<action name='Waves' by='blue-1' target='h'/>");
  } else if (kind == 6) {
    ADD("<note umpire='true' at='5,5'>A trap.</note>");
  }
}

char *
free_game_dup_xml(FreeGame game)
{
  g_autoptr(GRand) open = g_rand_new_with_seed(game.seed);
  g_autoptr(GRand) secret = g_rand_new_with_seed(game.secret_seed);
  g_autoptr(GArray) markers = g_array_new(FALSE, FALSE, sizeof(guint));
  Writer *writer = &(Writer){.xml = g_string_new(NULL),
                             .open = open,
                             .secret = secret,
                             .markers = markers,
                             .n_markers = game.n_markers};

  ADD("<game version='2'><scenario version='2' rules='none'><map width='1500' height='1500'/>");
  for (guint side = 0; side < 2; side++) {
    ADD("\n<side id='%s'>", sides[side]);
    for (guint i = 0; i < UNITS; i++)
      ADD("<unit id='%s-%u' type='rifle' at='%u,%u'/>", sides[side], i, 100 + 1300 * side, 200 * i);
    for (guint i = 0; i < game.n_markers / 2; i++)
      add_new_marker(writer);
    if (side == 1 && game.secret_seed)
      ADD("<marker id='old' type='bunker' hidden='true' at='%u,9'/>", game.secret_seed % 1000);
    if (side == 1)
      ADD("<hip id='h' number='1' at='900,900'><unit id='lurker' type='sniper'/></hip>"
          "<unit id='reserve' type='tank'/>");
    ADD("</side>");
  }
  ADD("</scenario>\n");
  for (guint i = 0; i < game.n_steps; i++) {
    add_open_step(writer);
    if (game.secret_seed)
      add_secret_step(writer);
  }
  ADD("</game>\n");
  return g_string_free(writer->xml, FALSE);
}
