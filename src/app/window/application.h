/* The application object. It is libadwaita's, but starts sooner. */
#pragma once

#include <adwaita.h>

#define ST_TYPE_APPLICATION (st_application_get_type())
G_DECLARE_FINAL_TYPE(StApplication, st_application, ST, APPLICATION, AdwApplication)

/* It sets an environment variable until start-up, so call it before there is any other thread. */
StApplication *st_application_new(void);
