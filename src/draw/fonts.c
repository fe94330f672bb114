#include "draw/fonts.h"

static GPrivate own_context = G_PRIVATE_INIT(g_object_unref);
static _Thread_local GThread *loader;

static PangoContext *
context_new(void)
{
  PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  cairo_font_options_t *options = cairo_font_options_create();

  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context, options);
  pango_cairo_context_set_resolution(context, 72);
  pango_context_set_round_glyph_positions(context, FALSE);
  cairo_font_options_destroy(options);
  return context;
}

PangoLayout *
st_font_layout_new(const StFont *font)
{
  st_fonts_finish_loading();
  if (!g_private_get(&own_context))
    g_private_set(&own_context, context_new());

  PangoLayout *layout = pango_layout_new(g_private_get(&own_context));
  g_autoptr(PangoFontDescription) description = pango_font_description_new();

  pango_font_description_set_family_static(description,
                                           font->serif ? "Noto Serif,Serif" : "Noto Sans,Sans");
  pango_font_description_set_absolute_size(description, font->size * PANGO_SCALE);
  pango_font_description_set_weight(description,
                                    font->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_style(description,
                                   font->italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
  pango_layout_set_font_description(layout, description);
  return layout;
}

/* Returns its context. A font that is missing here only loads later. */
static gpointer
load_usual_fonts(gpointer unused)
{
  static const StFont on_every_map[] = {
      {.size = 9.5},
      {.size = 9.5, .bold = TRUE},
      {.size = 10.5, .bold = TRUE},
      {.size = 12, .bold = TRUE, .serif = TRUE},
  };

  for (guint i = 0; i < G_N_ELEMENTS(on_every_map); i++) {
    g_autoptr(PangoLayout) layout = st_font_layout_new(&on_every_map[i]);

    pango_layout_set_text(layout, "A1", -1);
    pango_layout_get_size(layout, NULL, NULL);
  }
  return g_object_ref(g_private_get(&own_context));
}

void
st_fonts_load_ahead(void)
{
  if (!loader && !g_private_get(&own_context))
    loader = g_thread_new("fonts", load_usual_fonts, NULL);
}

void
st_fonts_finish_loading(void)
{
  if (loader)
    g_private_set(&own_context, g_thread_join(g_steal_pointer(&loader)));
}
