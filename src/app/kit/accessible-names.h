/* Mends the names that GTK 4.8 gives screen readers. It says a label that has a mnemonic twice, and
 * with its underscore, and gives the parts that take the focus for a drop-down, an expander or a
 * list's item no name at all. Later versions leave a menu's items without one, and send Tab into
 * a folded expander. */
#pragma once

/* Call it once GTK has started. From then on, each widget is mended when it is first shown. */
void st_accessible_names_watch(void);
