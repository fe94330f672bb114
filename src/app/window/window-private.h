/* Shared by the window's parts: window.c holds the pages, window-header.c shows what is above them,
 * and window-closing.c asks about unsaved work. */
#pragma once

#include "app/window/tab-cover.h"
#include "app/window/window.h"

struct _StWindow {
  AdwApplicationWindow parent_instance;
  AdwWindowTitle *title;
  AdwTabView *tabs;
  AdwTabBar *tab_bar;
  StTabCover *cover;
  GtkStack *stack;
  AdwBin *start;
  GtkDropDown *viewers;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  GtkWidget *undo, *redo, *editing_buttons, *source, *save, *viewing_buttons;
  GtkSpinner *spinner;
  GtkBox *drafts;
  GtkWidget *disk_notice, *reload;
  GtkLabel *disk_label;
  int busy;
  gboolean updating, closing, setting_aside;
};

static inline StPage *
st_page_in(AdwTabPage *tab)
{
  return tab ? ST_PAGE(adw_tab_page_get_child(tab)) : NULL;
}

/* The header bar, the tabs' titles and the notice of a changed file. */
void st_window_update_header(StWindow *self);

/* Handles the tab view's "close-page". */
gboolean st_window_on_close_tab(StWindow *self, AdwTabPage *tab);
/* Starts to close the first tab with unsaved work, after which the window tries to close again.
 * FALSE if there is none. */
gboolean st_window_close_unsaved_tab(StWindow *self);
