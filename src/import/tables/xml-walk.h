/* Goes through the XML of a workbook. It expands no entity and follows no reference. */
#pragma once

#include "import/tables/collector.h"

typedef struct StXmlWalk StXmlWalk;

/* A reader's state starts with this. Names come without their prefixes. */
struct StXmlWalk {
  StCollector *collector;
  void (*open)(StXmlWalk *walk, const char *name);
  void (*close)(StXmlWalk *walk, const char *name); /* may be NULL */
  GString *text;                                    /* while this is set, text is added to it */

  /*< private >*/
  const char **names, **values;
  guint depth, skipped_depth;
};

/* FALSE if the collector has failed, or the work was cancelled. */
gboolean st_xml_walk(StXmlWalk *walk, GBytes *xml);

/* These are for `open`. An attribute that is absent is "", and a count that is not one is 1. */
const char *st_xml_walk_get(const StXmlWalk *walk, const char *name);
guint st_xml_walk_get_count(const StXmlWalk *walk, const char *name);
/* Passes over what is in the element, and its end. */
void st_xml_walk_skip(StXmlWalk *walk);
