/* Which other files a file may name. What is exported can contain them, so a stranger's file must
 * not be able to pick out one of the user's own. Safe to call from any thread.
 *
 * A file may name those in its own folder or below. If it lies loose where files of all origins
 * land, such as the home folder, it may name none below, and in Downloads none at all. Beyond that
 * it needs the user's consent, except for rules in the same project, which only get a warning. */
#pragma once

#include "model/node.h"

typedef enum {
  ST_TRUST_BY_CONSENT,
  ST_TRUST_WITH_WARNING, /* for a process that saves and exports nothing */
  ST_TRUST_ALL,          /* the user has consented for this process */
} StTrustPolicy;

/* For the whole process, before it reads any file. The default is the first. */
void st_trust_set_policy(StTrustPolicy policy);

/* Whether the file that `referrer` was read from may use the existing file at `path`. A problem
 * that these add has the real path in `needs_consent`. */
gboolean st_trust_admits_rules(const StNode *referrer, const char *path, StProblems *problems);
gboolean st_trust_admits_scenario(const StNode *referrer, const char *path, StProblems *problems);

/* Lets `file` name `target` from now on, in later runs too if the user's state folder can be
 * written. Does nothing where no consent is needed, as when `file` is NULL. */
void st_trust_consent(const char *file, const char *target);
