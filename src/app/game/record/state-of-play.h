/* Where play stands, in words: whose turn it is, what he has to spend and what he can do next. */
#pragma once

#include "app/game/record/recording.h"

/* It owns all but `prompt`. */
typedef struct {
  char *heading;
  char *points; /* may be NULL, as may the rest */
  const char *prompt;
  char *next; /* the label of the button that goes on */
} StStateOfPlay;

StStateOfPlay st_state_of_play(StRecording *recording);
void st_state_of_play_clear(StStateOfPlay *state);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StStateOfPlay, st_state_of_play_clear)
