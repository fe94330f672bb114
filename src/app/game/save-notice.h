/* Joins a game session to its page's file: it keeps the disk watch informed, asks for a file when
 * there is none, and shows a bar for as long as changes are only in memory. */
#pragma once

#include "app/page/page.h"
#include "session/game-session.h"

#define ST_TYPE_SAVE_NOTICE (st_save_notice_get_type())
G_DECLARE_FINAL_TYPE(StSaveNotice, st_save_notice, ST, SAVE_NOTICE, AdwBin)

/* Borrows the page, which holds it. */
void st_save_notice_attach(StSaveNotice *self, StPage *page, StGameSession *session);

extern const StSaver st_game_saver;
