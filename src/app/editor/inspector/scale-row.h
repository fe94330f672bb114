/* The field for the ground scale. A new one asks whether the table or the ground keeps its size. */
#pragma once

#include "app/editor/inspector/form.h"

void st_form_add_scale(StForm *form);
