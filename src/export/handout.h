/* The files that are made to be passed on, as the command line and the window both make them. */
#pragma once

#include "print/flow.h"
#include "print/picture.h"

typedef enum {
  ST_HANDOUT_REPORT,
  ST_HANDOUT_TURN_PICTURE,
  ST_HANDOUT_STEPS,
  ST_HANDOUT_DICE,
  ST_HANDOUT_COPY /* the only one that a scenario has */
} StHandoutKind;

typedef struct {
  StHandoutKind kind;
  StId side; /* one of the document's, or NULL for all that it holds */
  StPaper paper;
  int turn;
  StPictureFormat format;
} StHandout;

/* `document` is as its file has it, with no validation errors. It gains its working, so do not save
 * it afterwards. */
GBytes *st_handout_dup_bytes(const StHandout *handout, StDocument *document, StProgress *progress,
                             GError **error);
