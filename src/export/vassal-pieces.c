#include "export/vassal-pieces.h"

#include "draw/counter-face.h"
#include "draw/counter-layout.h"
#include "draw/marker-marks.h"
#include "print/png.h"
#include "words/counter-words.h"

#include <glib/gi18n.h>

enum {
  LARGEST_MARKER = 4096 /* pixels a side */
};

/* VASSAL builds a piece from the inside out, and stores what it is apart from how it stands. */
typedef struct {
  char *name, *type, *state;
} Piece;

void
st_module_add(StModule *module, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  g_autofree char *text = g_markup_vprintf_escaped(format, args);
  va_end(args);

  g_string_append(module->xml, text);
}

static cairo_status_t
write_bytes(void *out, const unsigned char *bytes, unsigned length)
{
  g_byte_array_append(out, bytes, length);
  return CAIRO_STATUS_SUCCESS;
}

char *
st_module_dup_picture(StModule *module, cairo_surface_t *image)
{
  char *name = g_strdup_printf("%u.png", ++module->n_pictures);
  g_autofree char *path = g_strconcat("images/", name, NULL);
  GByteArray *png = g_byte_array_new();

  cairo_surface_flush(image);
  if (cairo_image_surface_get_format(image) == CAIRO_FORMAT_RGB24)
    st_png_append(png, image);
  else
    cairo_surface_write_to_png_stream(image, write_bytes, png);
  st_zip_add(module->zip, path, g_byte_array_free_to_bytes(png));
  return name;
}

char *
st_module_dup_label(const char *text)
{
  GString *label = g_string_new(text);

  /* A word joiner takes no room. A last backslash would escape the separator that follows it. */
  if (strchr("<{\\'", text[0]))
    g_string_prepend(label, "\u2060");
  if (g_str_has_suffix(text, "\\"))
    g_string_append(label, "\u2060");
  g_string_replace(label, "$", "$\u2060", 0);
  return g_strdelimit(g_string_free(label, FALSE), "\t\n", ' ');
}

char *
st_module_dup_side(const StModule *module, const StSide *side)
{
  guint namesakes = 0;

  ST_EACH(const StSide, other, module->document->scenario, st_side_element)
    namesakes += g_str_equal(st_node_name(other), st_node_name(side)) ? 1 : 0;

  g_autofree char *name = namesakes > 1 ? g_strdup_printf("%s (%s)", st_node_name(side), side->id)
                                        : g_strdup(st_node_name(side));

  return st_module_dup_label(name);
}

char *
st_module_dup_escaped(const char *text, char separator)
{
  GString *escaped = g_string_new(text);

  g_string_replace(escaped, (char[]){separator, 0}, (char[]){'\\', separator, 0}, 0);
  return g_string_free(escaped, FALSE);
}

/* Frees `*inner`, and puts `outer` before it. */
static void
join(const char *outer, char separator, char **inner)
{
  g_autofree char *first = st_module_dup_escaped(outer, separator);
  g_autofree char *second = st_module_dup_escaped(*inner, separator);

  g_free(*inner);
  *inner = g_strdup_printf("%s%c%s", first, separator, second);
}

/* `pattern` has a %s for each of the two texts. */
static void
add_trait(Piece *piece, const char *pattern, const char *first, const char *second,
          const char *state)
{
  g_autofree char *one = st_module_dup_escaped(first, ';');
  g_autofree char *two = st_module_dup_escaped(second, ';');
  g_autofree char *type = g_strdup_printf(pattern, one, two);

  join(type, '\t', &piece->type);
  join(state, '\t', &piece->state);
}

static Piece
piece_new(StModule *module, const char *picture, const char *name)
{
  Piece piece = {.name = st_module_dup_label(name)};
  g_autofree char *escaped = st_module_dup_escaped(piece.name, ';');

  piece.type = g_strdup_printf("piece;;;%s;%s", picture, escaped);
  piece.state = g_strdup_printf("null;0;0;%u;0", ++module->n_slots);
  /* The numbers are keys: Ctrl+Right and Ctrl+Left, Ctrl+L, Ctrl+D and Ctrl+M. */
  add_trait(&piece, "rotate;12;39,130;37,130;%s;%s", _("Turn Clockwise"), _("Turn Anticlockwise"),
            "0");
  add_trait(&piece, "label;76,130;%s;14;255,255,255;0,0,0;b;0;c;0;t;c;$pieceName$%s", _("Note"), "",
            "");
  add_trait(&piece, "delete;%s;68,130%s", _("Remove"), "", "");
  return piece;
}

/* Frees the piece. */
static void
add_slot(StModule *module, Piece piece)
{
  g_autofree char *type = st_module_dup_escaped(piece.type, '/');
  g_autofree char *state = st_module_dup_escaped(piece.state, '/');

  st_module_add(module,
                "<VASSAL.build.widget.PieceSlot entryName=\"%s\" gpid=\"%u\" height=\"0\" "
                "width=\"0\">+/null/%s/%s</VASSAL.build.widget.PieceSlot>\n",
                piece.name, module->n_slots, type, state);
  g_free(piece.name);
  g_free(piece.type);
  g_free(piece.state);
}

static void
add_stack(StModule *module, Piece piece, StPoint pixel)
{
  st_module_add(module,
                "<VASSAL.build.module.map.SetupStack name=\"%s\" useGridLocation=\"false\" "
                "x=\"%ld\" y=\"%ld\">",
                piece.name, lround(pixel.x), lround(pixel.y));
  add_slot(module, piece);
  st_module_add(module, "</VASSAL.build.module.map.SetupStack>\n");
}

/* It is in metres, with `ground` filling a clear image. */
static cairo_t *
drawing_new(const StModule *module, StRect ground)
{
  int width = (int)CLAMP(ceil((ground.x1 - ground.x0) * module->scale), 1, LARGEST_MARKER);
  int height = (int)CLAMP(ceil((ground.y1 - ground.y0) * module->scale), 1, LARGEST_MARKER);
  g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create(image);

  cairo_translate(cr, width / 2.0, height / 2.0);
  cairo_scale(cr, module->scale, module->scale);
  cairo_translate(cr, -(ground.x0 + ground.x1) / 2, -(ground.y0 + ground.y1) / 2);
  return cr;
}

static double
counter_size(const StModule *module)
{
  return st_counter_size(st_scenario_map(module->document->scenario), module->point);
}

static const char *
picture_of(StModule *module, StFace face)
{
  g_autoptr(GBytes) key = g_bytes_new(&face, sizeof face);

  if (!g_hash_table_contains(module->faces, key)) {
    double size = counter_size(module);
    g_autoptr(cairo_t) cr = drawing_new(module, st_rect_grow((StRect){0}, ST_FACE_REACH * size));

    st_paint_face(&(StPen){cr, module->point}, &face, (StPoint){0, 0}, size);
    g_hash_table_insert(module->faces, g_bytes_ref(key),
                        st_module_dup_picture(module, cairo_get_target(cr)));
  }
  return g_hash_table_lookup(module->faces, key);
}

void
st_module_add_counter(StModule *module, const StCounter *counter, StPoint pixel)
{
  StFace face = st_face_of_counter(module->position, counter, module->document->rules);
  g_autofree char *name = st_counter_dup_name(module->position, counter);
  Piece piece = piece_new(module, picture_of(module, face), name);
  g_autofree char *side = st_module_dup_side(module, counter->side);
  g_autofree char *owner = st_module_dup_escaped(side, ';');
  g_autofree char *masked = g_strconcat(owner, ";", NULL);
  gboolean secret = counter->kind == ST_COUNTER_HIP || counter->kind == ST_COUNTER_FAKE;

  /* A unit has the same mask, so that its player can hide it again. */
  if (counter->kind != ST_COUNTER_FLAG) {
    StFace flag = {.nation = face.nation, .palette = face.palette, .kind = ST_COUNTER_FLAG};
    g_autofree char *pattern =
        g_strdup_printf("obs;77,130;%s;%%s;I;%%s;side:", picture_of(module, flag));

    add_trait(&piece, pattern, _("Hide or Reveal"), _("Flag"), secret ? masked : "null;");
  }
  add_stack(module, piece, pixel);
}

void
st_module_add_marker(StModule *module, const StPlacedMarker *placed)
{
  double metres_per_cm = st_scenario_map(module->document->scenario)->metres_per_cm;
  StRect box =
      st_rect_grow(st_marker_box(placed->marker, metres_per_cm, module->point), 6 * module->point);
  g_autoptr(cairo_t) cr = drawing_new(module, box);

  st_paint_marker(&(StPen){cr, module->point}, placed->marker, placed->side, metres_per_cm);

  g_autofree char *picture = st_module_dup_picture(module, cairo_get_target(cr));
  Piece piece = piece_new(module, picture, st_marker_type_name(placed->marker->type));

  /* Counters do not stack with it, and it moves only with Shift. */
  add_trait(&piece, "immob;i;V%s%s", "", "", "");
  if (placed->marker->hidden && placed->side) {
    g_autofree char *side = st_module_dup_side(module, placed->side);

    add_trait(&piece, "hide;77,130;%s;;side:%s", _("Hide or Reveal"), "", side);
  }
  add_stack(
      module, piece,
      (StPoint){(box.x0 + box.x1) / 2 * module->scale, (box.y0 + box.y1) / 2 * module->scale});
}

void
st_module_add_spare_marker(StModule *module, StId type)
{
  double size = 1.4 * counter_size(module);
  g_autoptr(cairo_t) cr = drawing_new(module, st_rect_grow((StRect){0}, 0.6 * size));

  st_paint_marker_icon(&(StPen){cr, module->point}, type, (StPoint){0, 0}, size);

  g_autofree char *picture = st_module_dup_picture(module, cairo_get_target(cr));

  add_slot(module, piece_new(module, picture, st_marker_type_name(type)));
}
