/* The three XSDs. They are written from the model's tables; schemas/ holds the result, which is
 * compiled in, and a test keeps it current. */
#pragma once

#include "model/node.h"

/* The root elements of the three formats. NULL ends them. */
extern const StElement *const st_root_elements[];

/* NULL if no format has that root. */
const StElement *st_root_element_named(const char *name);

/* The annotated XSD for a root element. */
char *st_schema_dup_text(const StElement *root);
