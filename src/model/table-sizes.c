#include "model/table-sizes.h"

#include <glib/gi18n.h>

const StTableSize st_table_sizes[] = {
    {N_("150 × 150 cm"), {150, ST_UNIT_CENTIMETRE}, {150, ST_UNIT_CENTIMETRE}},
    {N_("60 × 60 in"), {60, ST_UNIT_INCH}, {60, ST_UNIT_INCH}},
    {N_("6 × 4 ft"), {6, ST_UNIT_FOOT}, {4, ST_UNIT_FOOT}},
    {N_("4 × 4 ft"), {4, ST_UNIT_FOOT}, {4, ST_UNIT_FOOT}},
    {0},
};
