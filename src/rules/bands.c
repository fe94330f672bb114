#include "rules/bands.h"

const StBand *
st_band_at(gconstpointer section, const StElement *element, double distance, double metres_per_cm)
{
  const StBand *found = NULL;
  double nearest_end = INFINITY;

  /* The bands are checked to leave no gap, so their ends alone decide. */
  ST_EACH(const StBand, band, section, *element) {
    double end = isnan(band->to.amount) ? INFINITY : st_length_metres(band->to, metres_per_cm);

    if (distance < end + 0.005 && end <= nearest_end) {
      nearest_end = end;
      found = band;
    }
  }
  return found;
}
