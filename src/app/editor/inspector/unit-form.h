/* The inspector's controls for how a counter stands, and for what sets one unit apart. */
#pragma once

#include "app/editor/inspector/form.h"

/* Its storey, in a building that has several, and the facing of a vehicle or gun. */
void st_form_add_stance(StForm *form, StPiece *piece);
/* Its cost, note, armament and own figures, folded away until it has any. */
void st_form_add_particulars(StForm *form, StUnit *unit);
