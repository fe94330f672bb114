/* Shows a proof a page at a time, with controls to turn the pages and to look closer. */
#pragma once

#include "print/proof.h"

#include <adwaita.h>

#define ST_TYPE_PROOF_VIEW (st_proof_view_get_type())
G_DECLARE_FINAL_TYPE(StProofView, st_proof_view, ST, PROOF_VIEW, AdwBin)

/* Adds a reference, and shows the first page. NULL shows nothing. */
void st_proof_view_set_proof(StProofView *self, StProof *proof);
/* Borrowed, or NULL. */
StProof *st_proof_view_get_proof(StProofView *self);
/* By this many pages. */
void st_proof_view_turn(StProofView *self, int pages);
