/* While a game goes on behind a curtain, this hides every other page that could give its secrets
 * away, and stands in for such a page until the user asks to see it. */
#pragma once

#include <adwaita.h>

#define ST_TYPE_TAB_COVER (st_tab_cover_get_type())
G_DECLARE_FINAL_TYPE(StTabCover, st_tab_cover, ST, TAB_COVER, AdwBin)

/* The cover lies over the tabs, each of which holds an StPage. */
void st_tab_cover_attach(StTabCover *self, AdwTabView *tabs);
/* Before the window is torn down. */
void st_tab_cover_detach(StTabCover *self);
