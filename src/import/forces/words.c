#include "import/forces/words.h"

#include "base/text.h"
#include "import/forces/spreadsheet.h"

#include <string.h>

enum {
  LONGEST_STEM = 20, /* characters, which leaves room for a suffix within ST_LONGEST_ID bytes */
  MOST_WORDS = 40,
  LONGEST_PHRASE = 4, /* words */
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

char **
st_text_dup_words(const char *text)
{
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();

  for (guint n = 0; *text && n < MOST_WORDS;) {
    const char *end = text;

    while (g_unichar_isalnum(g_utf8_get_char(end)) || g_unichar_ismark(g_utf8_get_char(end)))
      end = g_utf8_next_char(end);
    if (end > text) {
      g_autofree char *word = g_strndup(text, (gsize)(end - text));
      g_autofree char *folded = st_word_dup_folded(word);

      g_strv_builder_add(words, folded);
      n++;
    }
    text = *end ? g_utf8_next_char(end) : end;
  }
  return g_strv_builder_end(words);
}

const char *
st_words_find_any(char *const *words, const char *list)
{
  while (*words && st_word_find(list, *words) < 0)
    words++;
  return *words;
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
      {"rifle", "infantry inf squad riflemen infantrysquad infanterie section fireteam gruppe"},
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

/* Of two that match as many words, the earlier wins: "Command tank" is a tank, and "Rifle platoon
 * HQ" a leader. The rules' other types come before the last. */
static const char *const phrases[][2] = {
    {ST_FORCES_FAKE, "fake dummy decoy attrappe leurre"},
    {"half-track", "halftrack apc carrier hanomag sdkfz251 sdkfz250 spw halbkette semichenille "
                   "brencarrier universalcarrier mortarcarrier"},
    {"scout-car", "scoutcar armouredcar armoredcar reccecar greyhound spahwagen panzerspahwagen "
                  "automitrailleuse"},
    {"truck", "truck lorry jeep transport softskin tractor kubelwagen lkw camion"},
    {"observer", "observer fo foo spotter beobachter observateur"},
    {"sniper", "sniper marksman sharpshooter scharfschutze tireurdelite"},
    {"anti-tank", "antitank at atr bazooka piat panzerschreck panzerfaust antitankrifle atrifle "
                  "tankhunter panzerabwehr antichar"},
    {"tank", "tank afv panzer char tankdestroyer assaultgun selfpropelledgun spg stug sherman "
             "panther tiger t34 cromwell churchill stuart armour armor"},
    {"battery", "battery batterie offtableartillery offboardartillery"},
    {"howitzer", "howitzer artillery haubitze obusier"},
    {"mortar", "mortar morser granatwerfer mortier"},
    {"machine-gun", "machinegun mg lmg mmg hmg gpmg mg34 mg42 vickers maschinengewehr "
                    "mitrailleuse"},
    {"field-gun", "gun cannon fieldgun atgun atg antitankgun infantrygun pak flak geschutz kanone "
                  "canon canonantichar"},
    {"leader", "leader hq headquarters command commander officer nco lieutenant lt captain capt "
               "sergeant sgt zugtrupp zugfuhrer offizier officier commandement"},
    {"rifle", "rifle riflemen infantry inf smg submachinegun grenadier panzergrenadier paratrooper "
              "engineer pioneer commando ranger infanterie schutzen schutzengruppe fusilier"},
};

/* Lower for the likelier. */
static guint
rank_phrase(const StRuleset *rules, const char *phrase, StId *type)
{
  guint last = G_N_ELEMENTS(phrases) - 1;

  for (guint i = 0; i <= last; i++) {
    *type = g_intern_static_string(phrases[i][0]);
    if (st_word_find(phrases[i][1], phrase) >= 0 && (i == 0 || st_ruleset_unit_type(rules, *type)))
      return i + (i == last);
  }
  ST_EACH(const StType, own, rules->tree, st_unit_type_element) {
    *type = own->id;
    if (st_text_folds_to(own->id, phrase) ||
        (!g_str_equal(own->id, phrases[last][0]) && st_text_folds_to(own->name, phrase)))
      return last;
  }
  return G_MAXUINT;
}

StId
st_forces_guess_counter_type(const StRuleset *rules, const char *text)
{
  g_auto(GStrv) words = st_text_dup_words(text);
  guint n = g_strv_length(words), best_rank = G_MAXUINT;
  StId best = st_forces_find_counter_type(rules, text), type;

  /* "Infantry squad with LMG" is what it is before that word. */
  for (guint i = n; i-- > 1;)
    if (st_word_find("with w mit avec in", words[i]) >= 0)
      n = i;
  for (guint length = LONGEST_PHRASE; length > 0 && !best; length--) {
    for (guint start = 0; start + length <= n; start++) {
      g_autoptr(GString) phrase = g_string_new(NULL);

      for (guint i = start; i < start + length; i++)
        g_string_append(phrase, words[i]);

      guint rank = rank_phrase(rules, phrase->str, &type);

      if (rank == G_MAXUINT && phrase->len > 2 && g_str_has_suffix(phrase->str, "s"))
        rank = rank_phrase(rules, g_string_truncate(phrase, phrase->len - 1)->str, &type);
      if (rank < best_rank) {
        best_rank = rank;
        best = type;
      }
    }
  }
  return best;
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

static int
find_quality_word(const char *folded)
{
  static const char *const from_green[] = {
      "q3 green grn raw conscript conscripts recruit recruits militia poor inexperienced inexp "
      "untrained untried rookie novice secondline 2ndline grun unerfahren rekrut rekruten "
      "inexperimente conscrit conscrits recrue recrues",
      "q4 average avg regular regulars reg regs trained line normal standard std durchschnittlich "
      "ausgebildet regulier reguliers moyen moyenne entraine",
      "q5 hardened veteran veterans vet vets experienced seasoned erfahren veteranen aguerri "
      "experimente",
      "q6 elite crack guard guards garde delite",
  };

  for (guint i = 0; i < G_N_ELEMENTS(from_green); i++)
    if (st_word_find(from_green[i], folded) >= 0)
      return GREEN + (int)i;
  return ST_UNSET;
}

int
st_forces_find_quality(const char *text)
{
  g_autofree char *folded = st_word_dup_folded(text);
  g_auto(GStrv) words = st_text_dup_words(text);
  int quality = find_quality_word(folded);

  if (quality != ST_UNSET || st_words_find_any(words, "not non no semi half above below nicht pas"))
    return quality;
  /* "Confident Veteran" has one such word, and "Green to Regular" is in doubt. */
  for (char **word = words; *word; word++) {
    int found = find_quality_word(*word);

    if (found != ST_UNSET && quality != ST_UNSET && found != quality)
      return ST_UNSET;
    quality = MAX(quality, found);
  }
  return quality;
}

int
st_forces_find_truth(const char *text)
{
  g_autofree char *word = st_word_dup_folded(text);

  if (!*word)
    return !*text                                                    ? ST_UNSET
           : g_utf8_strchr("✓✔☑☒✅√×●•*+", -1, g_utf8_get_char(text)) ? TRUE
           : g_utf8_strchr("✗✘❌☐○", -1, g_utf8_get_char(text))       ? FALSE
                                                                     : ST_UNSET;
  if (st_word_find(
          "yes y x true t ja j wahr oui vrai si sim verdadero vero waar tak prawda да истина",
          word) >= 0)
    return TRUE;
  return st_word_find("no n false f nein falsch non faux falso nao nee onwaar nie fałsz нет ложь",
                      word) >= 0
             ? FALSE
             : ST_UNSET;
}

int
st_forces_take_quantity(char *text)
{
  /* "2 rifle squads" has one, but not "4x4 truck", "3 Xylophones" or "6 pdr guns". */
  static const char *const pattern =
      "(?|^(?![468]\\s?[x×]\\s?[2468]\\b(?!\\s*(?:pdr|pounder|in|cm|[.,\"])))(\\d{1,6})\\s*(?:×\\s*"
      "|[xX]\\s+|x(?=[\\p{Lu}\\d]))(?=\\S)"
      "|(?<![\\d\\s])\\s+[x×]\\s?(\\d{1,6})$|(?<!\\s)\\s*\\([x×]\\s?(\\d{1,6})\\)$|(?<!\\s)\\s*\\(("
      "\\d{1,6})\\s?[x×]\\)$"
      "|(?<=\\d)\\s+[x×](\\d{1,6})$"
      "|(?i)^([2-9])\\s+(?!(?:pdr|pounder|in|inch|cm|ton|platoon|troop|company|coy|battery)s?\\b)"
      "(?=(?:\\p{L}.*\\b)?(?:squads|teams|sections|tanks|guns|mortars|trucks|jeeps)$))";
  static GRegex *regex;
  g_autoptr(GMatchInfo) match = NULL;
  int start, end;

  if (g_once_init_enter(&regex))
    g_once_init_leave(&regex, g_regex_new(pattern, 0, 0, NULL));
  if (!g_regex_match(regex, text, 0, &match))
    return ST_UNSET;

  g_autofree char *digits = g_match_info_fetch(match, 1);

  g_match_info_fetch_pos(match, 0, &start, &end);
  memmove(text + start, text + end, strlen(text + end) + 1);
  return (int)g_ascii_strtoll(digits, NULL, 10);
}
