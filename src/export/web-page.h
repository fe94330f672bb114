/* What the replay page and the set-up page share: one file of HTML with its style, script and map,
 * which asks nothing of any server. */
#pragma once

#include "draw/scene.h"
#include "draw/svg-brush.h"
#include "draw/text-cache.h"

typedef struct {
  GString *html;
  StSvg *svg;
  StPoint size; /* of the map's picture, in pixels */
  double scale; /* pixels in a metre */
} StWebPage;

/* Writes up to the header's title, which says whose page it is, and leaves the header open.
 * `longer_side` is in points, so the smaller it is, the larger are the counters and names. */
StWebPage st_web_page_begin(const StDocument *document, const char *owner, int longer_side);
/* Adds the definitions and the scripts, and frees the rest. `script` is a file of data/web. */
GBytes *st_web_page_finish(StWebPage *page, const char *script);
void st_web_page_clear(StWebPage *page);

/* The format is HTML, and its arguments are text. */
void st_web_add(StWebPage *page, const char *format, ...) G_GNUC_PRINTF(2, 3);
void st_web_add_data_uri(StWebPage *page, const char *type, GBytes *bytes);
/* The situation, the victory conditions and the briefings that the document has. */
void st_html_add_briefings(GString *html, const StDocument *document);

/* A drawing that the map fills, for the page's definitions. */
cairo_t *st_web_page_begin_drawing(const StWebPage *page);
/* Its elements, one after another. */
void st_web_add_drawing(StWebPage *page, cairo_t *cr);
/* All that lies over the terrain at the replay's step. */
cairo_t *st_web_page_draw_step(const StWebPage *page, const StReplay *replay,
                               const StTerrainPlan *plan, StTextCache *texts);
/* Writes the terrain, and leaves the opening tag of the picture over it unclosed. */
void st_web_page_begin_map(StWebPage *page, const StTerrainPlan *plan);
void st_web_page_end_map(StWebPage *page);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StWebPage, st_web_page_clear)
