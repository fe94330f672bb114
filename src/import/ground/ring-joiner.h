/* Joins the ways of a multipolygon, in any order and direction, into rings. */
#pragma once

#include "import/ground/geodata.h"

typedef struct StRingJoiner StRingJoiner;

StRingJoiner *st_ring_joiner_new(void);
void st_ring_joiner_free(StRingJoiner *joiner);

/* Copies a way. Unset fixes are passed over. */
void st_ring_joiner_add(StRingJoiner *joiner, const StFixedPlace *fixes, guint n, gboolean inner);

/* Adds each ring to the geodata as a part. A ring that is open is closed with a straight edge if
 * that is short beside the rest, and is otherwise dropped with its holes. FALSE if any was open. */
gboolean st_ring_joiner_finish(StRingJoiner *joiner, StGeodata *geodata);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StRingJoiner, st_ring_joiner_free)
