/* Refuses a drop that no widget takes.
 *
 * GTK decides to drop by what lay under the pointer a moment before. If that is no longer so, as
 * after a flick past the map's edge, nobody answers, and the picture that the pointer carried stays
 * on top of every window. */
#pragma once

/* Once, for the whole program. */
void st_stray_drops_watch(void);
