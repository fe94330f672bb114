#include "import/ground/terrain-words.h"

enum {
  LONGEST_NAME = 100
};

/* Without accents, and each between spaces. */
static const struct {
  const char *terrain, *words;
} terrains[] = {
    {"open", " open open_ground "},
    {"field", " field meadow crop feld acker wiese champ pre "},
    {"orchard", " orchard vineyard obstgarten weinberg verger vigne "},
    {"woods", " wood woodland forest trees wald bois foret "},
    {"marsh", " marsh marshes swamp bog sumpf moor marais "},
    {"water", " water lake pond river see teich fluss lac etang riviere "},
    {"rough", " rough rough_ground scrub "},
    {"hill", " hill hugel colline "},
    {"building", " building house barn gebaude haus batiment maison "},
    {"stone-building", " stone_building church castle kirche eglise "},
    {"ruin", " ruin ruine "},
    {"road", " road street strasse route rue "},
    {"track", " track lane path trail weg chemin sentier "},
    {"railway", " railway railroad eisenbahn "},
    {"stream", " stream brook creek bach ruisseau "},
    {"bridge", " bridge brucke pont "},
    {"hedge", " hedge hedgerow hecke haie "},
    {"wall", " wall mauer mur "},
    {"ditch", " ditch ditches graben fosse "},
    {"trench", " trench trenches tranchee "},
    {"fence", " fence zaun cloture "},
};

/* In small ASCII letters, without numbers. */
static GStrv
dup_words(const char *text)
{
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();

  if (strlen(text) <= LONGEST_NAME && g_utf8_validate(text, -1, NULL)) {
    g_autofree char *folded = g_utf8_casefold(text, -1);
    g_autofree char *ascii = g_str_to_ascii(folded, "C");
    g_auto(GStrv) all = g_strsplit(g_strcanon(ascii, G_CSET_a_2_z, ' '), " ", -1);

    for (char **word = all; *word; word++)
      if (**word)
        g_strv_builder_add(words, *word);
  }
  return g_strv_builder_end(words);
}

static StId
look_up(const char *word)
{
  int length = (int)strlen(word);
  g_autofree char *whole = g_strdup_printf(" %s ", word);
  g_autofree char *singular = g_strdup_printf(" %.*s ", length - g_str_has_suffix(word, "s"), word);

  for (guint i = 0; i < G_N_ELEMENTS(terrains); i++)
    if (strstr(terrains[i].words, whole) || strstr(terrains[i].words, singular))
      return g_intern_static_string(terrains[i].terrain);
  return NULL;
}

StId
st_terrain_named_by(const char *text)
{
  g_auto(GStrv) words = dup_words(text);
  g_autofree char *joined = g_strjoinv("_", words);

  return look_up(joined);
}

StId
st_terrain_hinted_by(const char *text)
{
  g_auto(GStrv) words = dup_words(text);
  guint n = g_strv_length(words);
  StId last = n > 0 ? look_up(words[n - 1]) : NULL;

  return last || n == 0 ? last : look_up(words[0]);
}
