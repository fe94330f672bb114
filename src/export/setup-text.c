#include "export/setup-text.h"

#include "base/encoding.h"
#include "base/limits.h"
#include "base/text.h"
#include "model/setup.h"
#include "model/supply.h"
#include "model/value-text.h"
#include "view/view.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#define OPENING "SANDTABLE-SETUP"

enum {
  MOST_BYTES = 1 << 20
};

typedef struct {
  const char *name; /* interned */
  guint line;
  StProblems *problems;
  StDocument *copy;
  StSide *side;
  GHashTable *pieces; /* by id: the units and markers that are his to place or choose */
  GPtrArray *covers;  /* the hips and fakes that he has not used yet */
} Reader;

#define FAIL(reader, ...)                                                                          \
  (st_problems_add((reader)->problems, ST_ERROR, (reader)->name, (reader)->line, __VA_ARGS__),     \
   FALSE)

char *
st_setup_text_dup_opening(const StDocument *copy)
{
  return g_strdup_printf(OPENING " 1 %s %s", st_document_view(copy),
                         copy->scenario->fingerprint ? copy->scenario->fingerprint : "-");
}

gboolean
st_is_setup_text(const char *text)
{
  return strstr(text, OPENING) && !strstr(text, "<scenario") && !strstr(text, "<!DOCTYPE html");
}

char *
st_setup_text_dup_from_file(const char *path)
{
  g_autofree char *bytes = NULL;
  GStatBuf status;
  gsize size = 0;

  if (g_stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size > MOST_BYTES ||
      !g_file_get_contents(path, &bytes, &size, NULL))
    return NULL;

  guint line;
  g_autofree char *text = st_encoding_convert(bytes, size, st_encoding_guess(bytes, size), &line);

  return text && st_is_setup_text(text) ? g_steal_pointer(&text) : NULL;
}

void
st_marker_put(StMarker *marker, StPoint centre, int degrees)
{
  StPoint turn = st_point_at_bearing((StPoint){0, 0}, 90 + degrees, 1);

  if (marker->points.n == 0 && !isnan(marker->length))
    marker->points = st_path_new((StPoint[]){{0, 0}, {marker->length, 0}}, 2);

  StPoint was = st_marker_centre(marker);

  for (guint i = 0; i < marker->points.n; i++) {
    double x = marker->points.points[i].x - was.x, y = marker->points.points[i].y - was.y;

    marker->points.points[i] = st_point_round(
        (StPoint){centre.x + x * turn.x - y * turn.y, centre.y + x * turn.y + y * turn.x});
  }
  marker->piece.at = marker->points.n > 0 ? ST_NOWHERE : centre;
}

static void
move_to(gpointer node, gpointer parent)
{
  st_node_detach(node);
  st_node_append(parent, node);
}

/* The text says all that he chose, so the copy starts with nothing placed, hidden or taken. */
static void
clear_side(Reader *reader)
{
  g_autoptr(GPtrArray) pieces = g_ptr_array_new();

  ST_EACH_BELOW(node, reader->side) {
    if (!st_node_is_placeable(node) || (!st_deploys(node) && st_support(node) == ST_UNSET))
      continue;
    ((StPiece *)node)->deploys = st_deploys(node);
    g_ptr_array_add(st_node_is_concealment(node) ? reader->covers : pieces, node);
  }
  for (guint i = 0; i < pieces->len; i++) {
    g_hash_table_insert(reader->pieces, (gpointer)st_node_id(pieces->pdata[i]), pieces->pdata[i]);
    if (((StPiece *)pieces->pdata[i])->deploys)
      move_to(pieces->pdata[i], reader->side);
    if (st_support(pieces->pdata[i]) != ST_UNSET)
      st_set_support(pieces->pdata[i], ST_SUPPORT_DECLINED);
  }
  st_side_clear_setup(reader->side);
}

static gboolean
read_opening(Reader *reader, char **words, const StDocument *document)
{
  if (g_strv_length(words) != 4 || !g_str_equal(words[1], "1"))
    return FAIL(reader, "%s",
                _("This set-up does not start as the set-up page writes it. Copy it again."));

  const StSide *side = st_scenario_side(document->scenario, g_intern_string(words[2]));

  reader->copy = side ? st_view_setup(document, side) : NULL;
  if (!side || g_strcmp0(reader->copy->scenario->fingerprint, words[3]) != 0)
    return FAIL(reader,
                _("This set-up is for another scenario, or another revision of “%s”. Send the "
                  "player a new page."),
                st_document_title(document));
  reader->side = st_scenario_side(reader->copy->scenario, side->id);
  reader->copy->scenario->node.file = reader->side->node.file = reader->name;
  reader->copy->scenario->node.line = reader->side->node.line = reader->line;
  clear_side(reader);
  return TRUE;
}

static gboolean
read_value(Reader *reader, const char *word, const StValueType *type, gpointer slot)
{
  g_autofree char *excerpt = st_text_dup_excerpt(word);

  return st_value_parse(type, slot, word) ||
         FAIL(reader, _("“%s” is not a place or number that belongs here."), excerpt);
}

static void
mark_line(const Reader *reader, StPiece *piece)
{
  piece->node.file = reader->name;
  piece->node.line = reader->line;
}

/* Naming it takes it, if it is support. */
static StPiece *
take(Reader *reader, const char *id)
{
  StPiece *piece = g_hash_table_lookup(reader->pieces, g_intern_string(id));
  g_autofree char *excerpt = st_text_dup_excerpt(id);

  if (!piece) {
    (void)FAIL(reader, _("The side has no “%s” to set up."), excerpt);
    return NULL;
  }
  mark_line(reader, piece);
  if (st_support(piece) != ST_UNSET)
    st_set_support(piece, ST_SUPPORT_CHOSEN);
  return piece;
}

static gboolean
read_put(Reader *reader, char **words)
{
  static const StValueType degrees_type = {"degrees", ST_STORE_INT, 0, 360, NULL};
  StPiece *piece = take(reader, words[1]);
  StPoint at;
  int degrees = 0;

  if (!piece || !read_value(reader, words[2], &st_point_type, &at) ||
      (words[3] && !read_value(reader, words[3], &degrees_type, &degrees)))
    return FALSE;
  if (ST_IS(piece, st_marker_element))
    st_marker_put((StMarker *)piece, at, degrees);
  else
    piece->at = at;
  return TRUE;
}

static gboolean
read_face(Reader *reader, char **words)
{
  StPiece *unit = take(reader, words[1]);

  if (unit && !ST_IS(unit, st_unit_element))
    return FAIL(reader, _("%s is not a unit."), words[1]);
  return unit && read_value(reader, words[2], &st_facing_type, &((StUnit *)unit)->facing);
}

/* One that the scenario gave him, or else a new one from the first player who has some left. */
static StPiece *
use_cover(Reader *reader, const StElement *element, int number)
{
  for (guint i = 0; i < reader->covers->len; i++) {
    const StPiece *given = reader->covers->pdata[i];

    if (given->node.element == element && (element != &st_hip_element || given->number == number))
      return g_ptr_array_steal_index(reader->covers, i);
  }

  StPiece *cover = st_node_new(element);

  ST_EACH(const StGroup, player, reader->side, st_player_element)
    if (!cover->player &&
        st_hip_supply_left(reader->copy->rules, reader->side, player->id, element) > 0)
      cover->player = player->id;
  cover->id = st_scenario_free_id(reader->copy->scenario, reader->side, element, NULL);
  cover->number = number;
  st_node_append(reader->side, cover);
  return cover;
}

static gboolean
read_cover(Reader *reader, char **words, const StElement *element)
{
  gboolean hip = element == &st_hip_element;
  int number = 0;
  StPoint at;

  if (st_node_count(reader->side, element) >= ST_MAX_SETUP_FLAGS)
    return FAIL(reader, _("This passes the limit of %d flags."), ST_MAX_SETUP_FLAGS);
  if ((hip && !read_value(reader, words[1], &st_ordinal_type, &number)) ||
      !read_value(reader, words[hip ? 2 : 1], &st_point_type, &at))
    return FALSE;

  StPiece *cover = use_cover(reader, element, number);

  cover->at = at;
  mark_line(reader, cover);
  for (guint i = 3; hip && words[i]; i++) {
    StPiece *unit = take(reader, words[i]);

    if (!unit)
      return FALSE;
    if (!ST_IS(unit, st_unit_element))
      return FAIL(reader, _("%s is not a unit."), words[i]);
    move_to(unit, cover);
  }
  return TRUE;
}

static gboolean
read_clause(Reader *reader, char **words)
{
  guint n = g_strv_length(words);

  if (n == 0)
    return TRUE;
  if (g_str_equal(words[0], "put") && (n == 3 || n == 4))
    return read_put(reader, words);
  if (g_str_equal(words[0], "face") && n == 3)
    return read_face(reader, words);
  if (g_str_equal(words[0], "hip") && n > 3)
    return read_cover(reader, words, &st_hip_element);
  if (g_str_equal(words[0], "fake") && n == 2)
    return read_cover(reader, words, &st_fake_element);
  if (g_str_equal(words[0], "take") && n == 2)
    return take(reader, words[1]) != NULL;

  g_autofree char *clause = g_strjoinv(" ", words);
  g_autofree char *excerpt = st_text_dup_excerpt(clause);

  return FAIL(reader, _("“%s” is not part of a set-up. Copy the text again."), excerpt);
}

/* Mail and chat wrap lines, quote them with > and put in other kinds of space. */
static GStrv
dup_words(const char *clause, gsize length)
{
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  g_autoptr(GString) word = g_string_new(NULL);

  for (const char *at = clause; at <= clause + length; at = g_utf8_next_char(at)) {
    gunichar letter = at < clause + length ? g_utf8_get_char(at) : ' ';

    if (letter != '>' && !g_unichar_isspace(letter)) {
      g_string_append_unichar(word, letter);
    } else if (word->len > 0) {
      g_strv_builder_add(words, word->str);
      g_string_truncate(word, 0);
    }
  }
  return g_strv_builder_end(words);
}

static gboolean
read_clauses(Reader *reader, const char *text, const StDocument *document)
{
  const char *counted = text;

  for (const char *clause = strstr(text, OPENING); clause; clause = strchr(clause, ';')) {
    clause += strspn(clause, "; \t\r\n>");

    g_auto(GStrv) words = dup_words(clause, strcspn(clause, ";"));

    for (; counted < clause; counted++)
      reader->line += *counted == '\n';
    if (reader->copy && words[0] && g_str_has_prefix(words[0], "end"))
      return TRUE;
    if (!strchr(clause, ';'))
      break;
    if (!(reader->copy ? read_clause(reader, words) : read_opening(reader, words, document)))
      return FALSE;
  }
  return FAIL(reader, "%s",
              _("This set-up is cut off: it should finish with “end”. Copy all of it."));
}

StDocument *
st_setup_text_read(const char *text, const char *name, const StDocument *document,
                   StProblems *problems)
{
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autoptr(GHashTable) pieces = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) covers = g_ptr_array_new();
  Reader reader = {g_intern_string(name), 1, problems, .pieces = pieces, .covers = covers};

  if (!read_clauses(&reader, valid, document)) {
    st_document_free(reader.copy);
    return NULL;
  }
  for (guint i = 0; i < covers->len; i++)
    st_node_free(covers->pdata[i]);
  return reader.copy;
}
