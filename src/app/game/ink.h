/* Colours for widgets that paint themselves. */
#pragma once

#include "draw/pen.h"

#include <adwaita.h>

static inline GdkRGBA
st_colour_rgba(StColour colour)
{
  return (GdkRGBA){(float)(colour >> 16) / 255, (float)(colour >> 8 & 255) / 255,
                   (float)(colour & 255) / 255, 1};
}

/* Of text in the light or the dark style. No call that asks a widget is current in every GTK. */
static inline GdkRGBA
st_style_ink(void)
{
  return adw_style_manager_get_dark(adw_style_manager_get_default()) ? (GdkRGBA){1, 1, 1, 1}
                                                                     : (GdkRGBA){0, 0, 0, 0.8F};
}
