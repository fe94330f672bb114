#include "rules/step-kinds.h"

#define KIND(name) &st_##name##_step,
#define ELEMENT(name) &st_##name##_step.element,

const StStepKind *const st_step_kinds[] = {ST_EACH_STEP_KIND(KIND) NULL};
const StElement *const st_game_children[] = {&st_note_element, &st_take_back_element,
                                             ST_EACH_STEP_KIND(ELEMENT) NULL};
