/* Random games between Red and Blue under rules="none", in all of the open vocabulary. */
#pragma once

#include <glib.h>

typedef struct {
  guint32 seed;        /* of all that happens in the open */
  guint32 secret_seed; /* of what Blue does unseen besides; 0 for nothing */
  guint n_steps;       /* in the open */
  guint n_markers;     /* about so many lie on the table throughout */
} FreeGame;

char *free_game_dup_xml(FreeGame game);
