/* Paragraphs that have been broken into lines. Fitting writes a part many times, and mostly at a
 * width that it has had before. */
#pragma once

#include "draw/lettering.h"

typedef struct StParagraphCache StParagraphCache;

/* It is for one thread, and forgets everything when it is full. */
StParagraphCache *st_paragraph_cache_new(void);
void st_paragraph_cache_free(StParagraphCache *cache);

/* Takes `layout`, in `font`. Returns a reference, which nobody may change, to it or to an earlier
 * one with the same text, attributes, size, alignment and ellipsis. `cache` may be NULL. */
PangoLayout *st_paragraph_cache_exchange(StParagraphCache *cache, PangoLayout *layout,
                                         const StFont *font);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StParagraphCache, st_paragraph_cache_free)
