#include "model/scenario.h"

#include <string.h>

enum {
  N_COLOURS = 4
};

/* In all our languages at once, since a file must look the same to every reader. */
static const struct {
  const char *word;
  int colour;
} words[] = {{"blue", 0},  {"blues", 0}, {"blau", 0},   {"blaue", 0},  {"bleu", 0},
             {"bleue", 0}, {"bleus", 0}, {"red", 1},    {"reds", 1},   {"rot", 1},
             {"rote", 1},  {"rouge", 1}, {"rouges", 1}, {"yellow", 2}, {"gelb", 2},
             {"gelbe", 2}, {"jaune", 2}, {"jaunes", 2}, {"green", 3},  {"greens", 3},
             {"grün", 3},  {"grüne", 3}, {"vert", 3},   {"verte", 3},  {"verts", 3}};

/* Or -1. */
static int
colour_named_in(const char *name)
{
  while (name && *name) {
    gsize length = strcspn(name, " -_(),.'");

    for (guint i = 0; i < G_N_ELEMENTS(words); i++)
      if (g_ascii_tolower(*name) == words[i].word[0] && strlen(words[i].word) == length &&
          g_ascii_strncasecmp(name, words[i].word, length) == 0)
        return words[i].colour;
    name += length + (name[length] != '\0');
  }
  return -1;
}

guint
st_side_palette(const StSide *side)
{
  guint index = st_side_index(side), taken = 0, unnamed_before = 0;

  if (index >= N_COLOURS || !side->node.parent)
    return index;

  const StSide *other = st_node_child(side->node.parent, &st_side_element);

  for (guint i = 0; other && i < N_COLOURS; i++, other = st_node_next_alike(other)) {
    int colour = colour_named_in(other->name ? other->name : other->id);

    if (colour < 0 || taken & 1U << colour)
      unnamed_before += i < index;
    else if (other == side)
      return (guint)colour;
    else
      taken |= 1U << colour;
  }

  guint left = 0;

  while (taken & 1U << left || unnamed_before-- > 0)
    left++;
  return left;
}
