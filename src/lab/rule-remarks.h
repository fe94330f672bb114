/* What a change of rules does, in sentences. Both rulesets must be free of validation errors. */
#pragma once

#include "lab/rule-equivalence.h"

/* From most urgent to least. */
typedef enum {
  ST_REMARK_ALARM, /* something that a game needs has become impossible, or nearly so */
  ST_REMARK_EQUIVALENCE,
  ST_REMARK_CHANGE
} StRemarkKind;

typedef struct {
  StRemarkKind kind;
  char *text;
} StRemark;

/* Of StRemark, in that order, and never empty. It owns the texts. */
typedef GArray StRemarks;

StRemarks *st_rules_remarks(const StRuleset *edited, const StRuleset *original);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StRemarks, g_array_unref)
