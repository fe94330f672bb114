/* Form controls for briefings, special rules and victory conditions, whose elements come and go as
 * one types. */
#pragma once

#include "app/editor/inspector/form.h"

/* The text of the owner's one child of `element`. */
void st_form_add_prose(StForm *form, gpointer owner, const StElement *element, const char *label);
/* Their text and their scoring. A number that equals the ruleset's is left to follow it. */
void st_form_add_victory_conditions(StForm *form, StScenario *scenario);
/* The author, the version, the picture and the texts that only the cards print. */
void st_form_add_card(StForm *form, StScenario *scenario);
/* For all the units that are selected. */
void st_form_add_counter_picture(StForm *form, const StUnit *unit);
