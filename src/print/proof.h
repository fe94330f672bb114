/* Pages kept as drawing commands, to show in a preview or send to a printer at any resolution.
 * Once the page writer has finished it, any thread may paint from it. Pages count from 0. */
#pragma once

#include "draw/pen.h"

typedef struct StProof StProof;

StProof *st_proof_new(void);
StProof *st_proof_ref(StProof *proof);
void st_proof_unref(StProof *proof);

/* For the page writer. The surface is borrowed. The name goes to the last page. */
cairo_surface_t *st_proof_add_page(StProof *proof, StPoint size);
void st_proof_name_page(StProof *proof, const char *name);

guint st_proof_count(const StProof *proof);
/* In points. */
StPoint st_proof_page_size(const StProof *proof, guint page);
/* The name of the part that starts on this page, or NULL. */
const char *st_proof_page_name(const StProof *proof, guint page);
/* A unit of `cr` is a point, and its origin the page's top left corner. */
void st_proof_paint(StProof *proof, guint page, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StProof, st_proof_unref)
