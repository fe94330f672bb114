/* Lets a window close while it is being dragged.
 *
 * Under X11, GTK moves a window itself if a finger drags it or the window manager cannot. It goes
 * on moving it after it has closed, and the server's error would end the program. */
#pragma once

/* Once, for the whole program. */
void st_window_drags_watch(void);
