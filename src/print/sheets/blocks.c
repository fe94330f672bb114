#include "print/sheets/blocks.h"

#include "base/prose.h"
#include "draw/counter-face.h"
#include "draw/roundels.h"
#include "words/goal-words.h"
#include "words/setup-words.h"

#include <glib/gi18n.h>

enum {
  FLAG = 34
};

void
st_write_title(StFlow *flow, const char *title, const char *subtitle, const StSide *side)
{
  double size = g_utf8_strlen(title, -1) > 60 ? 16 : flow->compact ? 18 : 23;
  StColour colour = side ? st_side_colours(st_side_palette(side))->line : ST_INK;

  if (side)
    st_paint_roundel(&flow->pen, side->nation,
                     st_rect_centre(st_flow_set_aside(flow, (StPoint){FLAG, FLAG + 6})), FLAG / 2.0,
                     colour);
  st_flow_text(flow, title, &(StFont){size, ST_INK, .bold = TRUE, .serif = TRUE});
  flow->y -= flow->compact ? 2 : 5;
  if (subtitle && *subtitle)
    st_flow_text(flow, subtitle,
                 &(StFont){flow->compact ? 9 : 12, ST_FADED_INK, .italic = TRUE, .serif = TRUE});
  st_flow_pass_aside(flow);
  flow->y += 2;
  st_flow_rule(flow, colour, st_pen_saves_ink(&flow->pen) ? 0.8 : 2.2);
  flow->y += flow->compact ? 5 : 8;
}

void
st_write_prose(StFlow *flow, const char *heading, gconstpointer owner, const StElement *element)
{
  g_autofree char *text = st_prose_dup_flowed(st_prose_of(owner, element));

  if (*text && heading)
    st_flow_heading_over(flow, heading, 30);
  if (*text)
    st_flow_prose(flow, text, &st_prose_font);
}

void
st_write_victory(StFlow *flow, const StSheet *sheet, const StFont *font)
{
  g_auto(GStrv) paragraphs = st_victory_dup_paragraphs(sheet->scenario, sheet->rules);

  st_flow_heading_over(flow, _("Victory conditions"), 24);
  for (guint i = 0; paragraphs[i]; i++) {
    /* All but the last start by saying whose goals they are. */
    char *colon = paragraphs[i + 1] ? strstr(paragraphs[i], ": ") : NULL;

    if (colon) {
      colon[1] = '\0';
      st_flow_item(flow, paragraphs[i], colon + 2, font);
    } else {
      st_flow_text(flow, paragraphs[i], font);
    }
  }
  st_flow_prose(flow, st_prose_of(sheet->scenario, &st_victory_conditions_element), font);
}

void
st_write_choices(StFlow *flow, const StSheet *sheet, const StFont *font)
{
  g_auto(GStrv) paragraphs = st_side_dup_setup_paragraphs(sheet->side, sheet->rules);

  for (guint i = 0; paragraphs[i]; i++)
    st_flow_text(flow, paragraphs[i], font);
}
