/* Says when the program has nothing left to do, so that whatever drives it need not guess.
 *
 * The application's object on the session bus gets the method org.sandtable.Idle.Wait(u, b). It
 * returns once all input has been handled, no frame is due, and no timer will go off within that
 * many milliseconds; with true, no other thread may be at work either. It watches the main loop
 * and the threads themselves, so new work needs no bookkeeping. */
#pragma once

#include <gio/gio.h>

void st_idle_export(GApplication *application);
