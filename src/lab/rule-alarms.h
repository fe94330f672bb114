/* The part of rule-remarks.h that looks for what has become impossible. */
#pragma once

#include "lab/rule-remarks.h"

enum {
  ST_AVERAGE_QUALITY = 4
};

void st_remarks_add(StRemarks *remarks, StRemarkKind kind, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
void st_remarks_add_alarms(StRemarks *remarks, const StRuleset *edited, const StRuleset *original);
