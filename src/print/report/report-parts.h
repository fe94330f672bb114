/* What the parts of a report share. */
#pragma once

#include "draw/scene.h"
#include "print/flow.h"
#include "print/terrain-print.h"
#include "referee/referee.h"
#include "review/statistics.h"

typedef struct {
  const StDocument *document;
  const StFindings *findings; /* NULL in a side's report */
  const StStatistics *statistics;
  const StTerrainPlan *plan;
  StTerrainPrint *terrain;
  StReplay *replay; /* any part may move it */
  StPageWriter *writer;
  StFlow flow;
} StReport;

extern const StFont st_report_body_font, st_report_caption_font;

/* Starts a part on a new page, or else on this one if it has `room` points left. */
void st_report_begin_part(StReport *report, const char *title, double room);
/* The size of the map in that much room. */
StPoint st_report_fit_map(const StReport *report, StPoint room);
/* The position after a run of steps, with what they left. */
void st_report_paint_map(StReport *report, StRect box, StStepRange steps, StTraceLayers layers);

void st_report_write_cover(StReport *report);
void st_report_write_turn(StReport *report, const StTurnStatistics *turn);
void st_report_write_charts(StReport *report);
void st_report_write_luck(StReport *report);
void st_report_write_remarks(StReport *report);
