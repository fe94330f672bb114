/* What the rules' own statuses forbid. */
#pragma once

#include "rules/resolver.h"

gboolean st_statuses_allow(const StCase *c, GError **error);
