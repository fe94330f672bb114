/* Games that are about to be recorded. */
#pragma once

#include "model/document.h"

/* Who plays, and how. */
typedef struct {
  StEntry entry;
  gboolean curtain;
  StIds computer; /* borrowed */
  StTemper temper;
} StPlayOptions;

/* Dice from a real table also mark the game as measured. */
void st_game_set_play_options(StGame *game, const StPlayOptions *options);

/* Whether several people share a screen behind the curtain. */
gboolean st_game_passes_screen(const StDocument *document);
/* The person who gets the set-up page after the side `last`, which is NULL at the start. NULL if
 * play can begin. Behind the curtain each has a turn, since to skip one would tell that he has
 * nothing to place. */
const StSide *st_game_next_at_setup(const StDocument *document, StId last);
/* The computer's sides set up in their turn, until it is a person's. The game has no errors. */
gboolean st_game_set_up_computers(StDocument *document, GError **error);

/* A new game, with no file, that has the first `n_steps` of this one and their notes. It leaves out
 * a last step that ends the game. */
StDocument *st_game_dup_beginning(const StDocument *document, guint n_steps);
