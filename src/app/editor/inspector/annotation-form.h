/* The inspector's form for arrows and their like, and for a label's letters. */
#pragma once

#include "app/editor/inspector/form.h"
#include "model/annotations.h"

/* Returns its title. */
const char *st_annotation_form_fill(StForm *form, StAnnotation *annotation);
/* The size and the angle of a label or of free text. */
void st_form_add_lettering(StForm *form, gpointer node);
