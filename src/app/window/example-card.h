/* One shipped scenario on the start page: its ground, its name and a way to its recorded game. The
 * "example" property is what the names of its two files start with. */
#pragma once

#include <adwaita.h>

#define ST_TYPE_EXAMPLE_CARD (st_example_card_get_type())
G_DECLARE_FINAL_TYPE(StExampleCard, st_example_card, ST, EXAMPLE_CARD, AdwBin)
