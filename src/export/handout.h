/* The files that are made to be passed on, as the command line and the window both make them. */
#pragma once

#include "print/flow.h"
#include "print/picture.h"

typedef enum {
  ST_HANDOUT_REPORT,
  ST_HANDOUT_REPLAY_PAGE,
  ST_HANDOUT_MARKDOWN,
  ST_HANDOUT_ANIMATION,
  ST_HANDOUT_TURN_PICTURE,
  ST_HANDOUT_STEPS,
  ST_HANDOUT_DICE, /* those so far need a game */
  ST_HANDOUT_COPY,
  ST_HANDOUT_SETUP_PAGE, /* needs a scenario and a side */
  ST_HANDOUT_VASSAL,
  ST_HANDOUT_VTT,
  ST_N_HANDOUT_KINDS
} StHandoutKind;

typedef struct {
  StHandoutKind kind;
  StId side; /* one of the document's, or NULL for all that it holds */
  StPaper paper;
  int turn, last_turn; /* a picture's; the first and last of an animation */
  StPictureFormat format;
  const char *path;       /* of the report in Markdown, after which its pictures are named */
  GHashTable *companions; /* receives the GBytes of each of those, by its path */
} StHandout;

/* For `companions`. */
GHashTable *st_companions_new(void);

/* `document` is as its file has it, with no validation errors. It gains its working, so do not save
 * it afterwards. */
GBytes *st_handout_dup_bytes(const StHandout *handout, StDocument *document, StProgress *progress,
                             GError **error);
