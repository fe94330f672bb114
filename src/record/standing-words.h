/* What a player should bear in mind just now: points, cards, arrivals, overwatch and routs. */
#pragma once

#include "record/recorder.h"

/* A few sentences, of what the viewer may know. NULL if there is nothing to say. */
char *st_recorder_dup_standing(const StRecorder *recorder);
