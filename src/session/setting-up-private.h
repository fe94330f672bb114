/* Shared by setting-up.c and concealing.c. */
#pragma once

#include "session/setting-up.h"

/* Puts a unit under `hip`, or for NULL in the open where it stood. Its passengers stay aboard.
 * Returns the node in its place. */
StPiece *st_setup_transfer(StHistory *history, StPiece *unit, StPiece *hip);
