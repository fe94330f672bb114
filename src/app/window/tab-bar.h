/* Keeps from the tab bar the input that libadwaita would go wrong on: a tab is moved within the
 * bar but never torn out of it, as there is no other window for it to go to. */
#pragma once

#include <adwaita.h>

void st_tab_bar_guard(AdwTabBar *bar);
