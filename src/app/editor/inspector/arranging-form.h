#pragma once

#include "app/editor/inspector/form.h"

/* Moving, turning, scaling, restacking and duplicating, as far as they apply to the selection. */
void st_form_add_arranging(StForm *form);
