/* Whether two rulesets give the same odds, decided on exact fractions over every case that either
 * tells apart. Both must be free of validation errors. */
#pragma once

#include "model/ruleset.h"

typedef enum {
  ST_TOPIC_FIRE,
  ST_TOPIC_MORALE,
  ST_TOPIC_SCATTER,
  ST_TOPIC_MELEE,
  ST_TOPIC_REST, /* all that odds do not cover: the sequence, moves, ranges, the ground */
  ST_N_TOPICS
} StTopic;

/* From most alike to least. */
typedef enum {
  ST_IDENTICAL,
  ST_EQUIVALENT, /* written differently, with the same odds in every case */
  ST_DIFFERENT
} StEquivalence;

/* Names, looks and the figures of mechanisms that are not in use do not count. Types that only one
 * of the two has are a difference in the rest. */
StEquivalence st_rules_equivalence(const StRuleset *first, const StRuleset *second, StTopic topic);
