/* The most that a file may hold. Each is far above real use; docs/limits.md lists them. */
#pragma once

enum {
  ST_MAX_FILE_MEGABYTES = 128,
  ST_MAX_ELEMENTS = 2000000,
  ST_MAX_NESTING = 32,
  ST_MAX_LIST_ITEMS = 100000,
  ST_MAX_COORDINATE = 1000000,
  ST_MAX_COUNTERS = 10000,
  ST_MAX_PLAYED_STEPS = 300000,
  ST_MAX_EXTENDS = 32,
  ST_MAX_PROBLEMS = 1000,
  ST_MAX_PICTURE_SIDE = 12000,
  ST_MAX_ODDS_UNITS = 40,
};
