#include "import/forces/words.h"

#include "base/text.h"
#include "import/forces/spreadsheet.h"

#include <string.h>

enum {
  LONGEST_STEM = 20, /* characters, which leaves room for a suffix within ST_LONGEST_ID bytes */
  GREEN = 3
};

char *
st_word_dup_folded(const char *text)
{
  g_autofree char *lower = g_utf8_casefold(text, -1);
  g_autofree char *split = g_utf8_normalize(lower, -1, G_NORMALIZE_NFKD);
  GString *folded = g_string_new(NULL);

  for (const char *p = split; *p; p = g_utf8_next_char(p))
    if (g_unichar_isalnum(g_utf8_get_char(p)))
      g_string_append_unichar(folded, g_utf8_get_char(p));
  return g_string_free(folded, FALSE);
}

int
st_word_find(const char *words, const char *folded)
{
  gsize length = strlen(folded);

  for (int i = 0; *words; i++) {
    gsize span = strcspn(words, " ");

    if (span == length && strncmp(words, folded, length) == 0)
      return i;
    words += span + (words[span] == ' ');
  }
  return -1;
}

char *
st_name_dup_key(const char *name)
{
  g_autofree char *lower = g_utf8_casefold(name, -1);
  g_autofree char *normal = g_utf8_normalize(lower, -1, G_NORMALIZE_NFKC);
  GString *key = g_string_new(NULL);

  for (const char *p = g_strstrip(normal); *p; p++)
    if (!g_ascii_isspace(p[0]) || !g_ascii_isspace(p[1]))
      g_string_append_c(key, g_ascii_isspace(*p) ? ' ' : *p);
  return g_string_free(key, FALSE);
}

StId
st_name_to_id(const char *name)
{
  g_autofree char *key = st_name_dup_key(name);
  g_autoptr(GString) id = g_string_new(NULL);
  gboolean gap = FALSE;
  guint length = 0;

  for (const char *p = key; *p && length < LONGEST_STEM; p = g_utf8_next_char(p)) {
    gboolean kept = g_ascii_isdigit(*p) || g_unichar_isalpha(g_utf8_get_char(p));

    if (kept) {
      g_string_append(id, gap && id->len > 0 ? "-" : "");
      g_string_append_unichar(id, g_utf8_get_char(p));
      length++;
    }
    gap = !kept;
  }
  return id->len > 0 ? g_intern_string(id->str) : NULL;
}

gboolean
st_text_folds_to(const char *text, const char *folded)
{
  g_autofree char *own = text ? st_word_dup_folded(text) : NULL;

  return g_strcmp0(own, folded) == 0;
}

static StId
find_folded(const StRuleset *rules, const StElement *element, const char *folded)
{
  static const char *const synonyms[][2] = {
      {"rifle", "infantry inf squad riflemen infantrysquad infanterie"},
      {"machine-gun", "mg lmg mmg hmg mgteam"},
      {"anti-tank", "at atteam bazooka piat panzerschreck"},
      {"field-gun", "gun cannon"},
      {"leader", "hq headquarters commander officer"},
      {"observer", "fo foo forwardobserver spotter"},
      {"tank", "armour armor afv panzer"},
      {"scout-car", "armouredcar armoredcar"},
      {"truck", "lorry transport"},
      {"half-track", "apc carrier hanomag"},
  };

  ST_EACH(const StType, type, rules->tree, *element)
    if (st_text_folds_to(type->id, folded))
      return type->id;
  ST_EACH(const StType, type, rules->tree, *element)
    if (st_text_folds_to(type->name, folded) || st_text_folds_to(st_rules_entry_name(type), folded))
      return type->id;
  for (guint i = 0; i < G_N_ELEMENTS(synonyms); i++) {
    StId id = g_intern_static_string(synonyms[i][0]);

    if (st_word_find(synonyms[i][1], folded) >= 0 && st_node_find(rules->tree, element, id))
      return id;
  }
  return NULL;
}

StId
st_forces_find_type(const StRuleset *rules, const StElement *element, const char *text)
{
  ST_EACH(const StType, type, rules->tree, *element)
    if (g_str_equal(type->id, text))
      return type->id;

  g_autofree char *folded = st_word_dup_folded(text);
  StId id = *folded ? find_folded(rules, element, folded) : NULL;

  if (id || strlen(folded) < 2 || !g_str_has_suffix(folded, "s"))
    return id;
  folded[strlen(folded) - 1] = '\0';
  return find_folded(rules, element, folded);
}

StId
st_forces_find_counter_type(const StRuleset *rules, const char *text)
{
  g_autofree char *word = st_word_dup_folded(text);
  StId id = st_forces_find_type(rules, &st_unit_type_element, text);

  return id || st_word_find("fake dummy decoy blind", word) < 0
             ? id
             : g_intern_static_string(ST_FORCES_FAKE);
}

char *
st_forces_dup_type_ids(const StRuleset *rules)
{
  GString *list = g_string_new(NULL);

  ST_EACH(const StType, type, rules->tree, st_unit_type_element)
    st_list_add(list, type->id);
  return g_string_free(list, FALSE);
}

StId
st_forces_usual_type(const StRuleset *rules)
{
  const StType *first = st_node_child(rules->tree, &st_unit_type_element);
  StId rifle = g_intern_static_string("rifle");

  return first && !st_ruleset_unit_type(rules, rifle) ? first->id : rifle;
}

int
st_forces_find_quality(const char *text)
{
  static const char *const from_green[] = {
      "q3 green raw conscript conscripts recruit recruits militia poor inexperienced grun",
      "q4 average regular regulars trained line normal standard durchschnittlich",
      "q5 hardened veteran veterans vet experienced seasoned erfahren",
      "q6 elite crack guard guards",
  };
  g_autofree char *folded = st_word_dup_folded(text);

  for (guint i = 0; i < G_N_ELEMENTS(from_green); i++)
    if (st_word_find(from_green[i], folded) >= 0)
      return GREEN + (int)i;
  return ST_UNSET;
}
