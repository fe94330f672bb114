/* What arrows and their like are called. */
#pragma once

#include "model/annotations.h"

const char *st_annotation_name(const StElement *element);
