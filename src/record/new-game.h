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

/* The sides that the computer does not play. */
guint st_game_count_people(const StDocument *document);
/* The computer's sides set up in their turn, until it is a person's. The game has no errors. */
gboolean st_game_set_up_computers(StDocument *document, GError **error);

/* A new game, with no file, that has the first `n_steps` of this one and their notes. It leaves out
 * a last step that ends the game. */
StDocument *st_game_dup_beginning(const StDocument *document, guint n_steps);
