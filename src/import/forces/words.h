/* The words that designers use for unit types and qualities, and how typed words are compared. */
#pragma once

#include "model/ruleset.h"

/* Folded, for st_word_find(). Those for "shown" may also head a column, where "no" then hides. */
#define ST_WORDS_FOR_HIDDEN                                                                        \
  "hidden hip concealed ambush inambush camouflaged verdeckt versteckt getarnt cache cachee "      \
  "dissimule dissimulee embuscade"
#define ST_WORDS_FOR_SHOWN "visible revealed sichtbar"
#define ST_WORDS_FOR_OPEN "open intheopen shown ontable deployed normal offen"

/* Only its letters and digits, in lower case and without accents: "Anti-Tank" is "antitank". */
char *st_word_dup_folded(const char *text);
/* Its first few words, each folded. */
char **st_text_dup_words(const char *text);
/* The first of those that is in `list`, which has spaces between its words; or NULL. */
const char *st_words_find_any(char *const *words, const char *list);
/* `text` may be NULL. */
gboolean st_text_folds_to(const char *text, const char *folded);
/* Where `folded` stands in `words`, a list with spaces between them, or -1. */
int st_word_find(const char *words, const char *folded);
/* Equal for two names that differ only in letter case or spacing. */
char *st_name_dup_key(const char *name);
/* A valid id that resembles it, or NULL if it has no letter or digit. */
StId st_name_to_id(const char *name);

/* Goes by id, name, plural and common synonyms. `element` is st_unit_type_element or
 * st_weapon_type_element. NULL if the rules have no such type. */
StId st_forces_find_type(const StRuleset *rules, const StElement *element, const char *text);
/* A unit type, or ST_FORCES_FAKE for a word such as "dummy". */
StId st_forces_find_counter_type(const StRuleset *rules, const char *text);
/* The same for a phrase with such words in it: "Medium Mortar", "2 pdr AT gun". */
StId st_forces_guess_counter_type(const StRuleset *rules, const char *text);
/* The unit types, as a list for people. */
char *st_forces_dup_type_ids(const StRuleset *rules);
/* The type of a unit whose row gives none. */
StId st_forces_usual_type(const StRuleset *rules);

/* ST_UNSET if it is not a word for a quality. */
int st_forces_find_quality(const char *text);
/* TRUE or FALSE for a word or a mark such as "yes", "FAUX" or "✓"; else ST_UNSET. */
int st_forces_find_truth(const char *text);
/* Takes the number out of "3 × Rifle squad" or "Rifle squad (x3)". ST_UNSET if it has none. */
int st_forces_take_quantity(char *text);
