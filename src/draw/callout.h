/* A small card beside a counter: dice as they fell, then a few words. */
#pragma once

#include "draw/dice-faces.h"
#include "draw/lettering.h"
#include "model/game.h"

/* `dice` may be empty. A thread leads back to `anchor` when the card has to stand off. */
void st_paint_callout(const StPen *pen, StLabelSpace *space, StRect anchor, StInts dice,
                      const char *text, StColour accent);
/* The same with the dice of a step or an attack, in their sizes. */
void st_paint_roll_callout(const StPen *pen, StLabelSpace *space, StRect anchor, const StStep *roll,
                           const char *text, StColour accent);
/* A few lines of prose. */
void st_paint_note_callout(const StPen *pen, StLabelSpace *space, StRect anchor, const char *text,
                           StColour accent);
