/* Sets up the locale and gettext. Each program calls it first. */
#pragma once

void st_translation_init(void);
