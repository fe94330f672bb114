/* Picks steps by their words, unit, side and kind. A step must meet every part that is set. */
#pragma once

#include "review/game-index.h"

typedef enum {
  ST_STEPS_ANY,
  ST_STEPS_TURNS,
  ST_STEPS_COMMAND,
  ST_STEPS_MOVES,
  ST_STEPS_SPOTTING,
  ST_STEPS_FIRE,
  ST_STEPS_ARTILLERY,
  ST_STEPS_MELEE,
  ST_STEPS_RALLIES,
  ST_STEPS_SNIPERS,
  ST_STEPS_ACTIONS,
  ST_STEPS_MARKERS,
  ST_STEPS_TRACKS,
  ST_STEPS_LOSSES,
  ST_STEPS_REVEALS,
  ST_STEPS_NOTES,
  ST_STEPS_PHOTOS,
  ST_STEPS_FINDINGS,
  ST_N_STEP_TOPICS
} StStepTopic;

const char *st_step_topic_name(StStepTopic topic);

/* All zero, it lets every step through. */
typedef struct {
  StId counter;
  StId side; /* that makes the step */
  StStepTopic topic;

  /*< private >*/
  GStrv words;
} StStepFilter;

/* Each word must be in the step's story, notes or finding, or be its number. Case and accents do
 * not matter. */
void st_step_filter_set_text(StStepFilter *filter, const char *text);
void st_step_filter_clear(StStepFilter *filter);

gboolean st_step_filter_is_empty(const StStepFilter *filter);
/* Whether the step only says who is next or has which die, and has nothing attached to it. */
gboolean st_step_is_foldable(const StGameIndex *index, guint number);
/* Quickest when asked about steps in their order. */
gboolean st_step_filter_passes(const StStepFilter *filter, StGameIndex *index, guint step);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StStepFilter, st_step_filter_clear)
