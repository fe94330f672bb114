/* Shared by the session's parts: game-session.c shows, game-changes.c changes, game-writing.c
 * writes, and game-audit.c judges. */
#pragma once

#include "io/file-counts.h"
#include "referee/working.h"
#include "session/game-session.h"
#include "view/view.h"

#include <gio/gio.h>

/* What one reader sees. */
typedef struct {
  StDocument *view; /* NULL when it is the worked game itself, and then so are the next two */
  StViewer *viewer;
  GArray *seen; /* for each true step, how many steps the side has seen */
  StReplay *replay;
  StGameIndex *index;
} StShownGame;

struct _StGameSession {
  GObject parent_instance;
  StDocument *document;
  StProblems *problems;
  StWorkedGame *worked;
  StId viewer;
  StShownGame shown;
  guint true_step;
  StId selected;

  StFindings *findings;
  StRuleset *other_rules;
  guint audit_source;
  gboolean auditing, audit_stale;

  gboolean file_trusted; /* it is as this session last wrote it, so a step can be appended */
  StFileCounts counts;   /* of the file, kept from one append to the next */
  gboolean save_wanted, saving;
  gboolean save_failed; /* so it is left to the user, as each try would end in a dialog */
  gboolean file_behind; /* there are changes that the copy being saved lacks */
  char *unsaved_reason;
};

/* Works everything that the change bears on out again from the document, and tells of it. */
void st_game_session_refresh(StGameSession *self, StGameChange change);

/* Brings the file up to date after a change, which may be just one step `appended`. */
void st_game_session_write(StGameSession *self, gboolean appended);

void st_game_session_audit_now(StGameSession *self);
/* The findings from that step on are out of date. */
void st_game_session_audit_from(StGameSession *self, guint step);
