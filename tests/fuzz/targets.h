/* What the fuzzers and the property tests run. A target hands its input to one reader, takes what
 * opens through all that the programs would do with it, and aborts if a promise is broken. */
#pragma once

#include "model/document.h"
#include "procedures/routine.h"

typedef struct {
  GBytes *bytes;
  GRand *choices; /* seeded by the bytes, so that a case fails the same way again */
  gboolean whole; /* do all the slow work, not a share of it */
} FuzzInput;

typedef struct {
  const char *name; /* also that of its folders in seeds/ and cases/ */
  void (*run)(const FuzzInput *input);
  void (*add_examples)(GPtrArray *seeds); /* may be NULL */
  gboolean is_document;
} FuzzTarget;

/* A NULL name ends them. */
extern const FuzzTarget fuzz_targets[];

void fuzz_run(const FuzzTarget *target, GBytes *bytes, gboolean whole);
/* Of GBytes: good inputs to start from. */
GPtrArray *fuzz_dup_seeds(const FuzzTarget *target);
/* The paths of the target's files in "seeds" or "cases", in order. */
GPtrArray *fuzz_dup_files(const FuzzTarget *target, const char *folder);
/* A relative path starts from the root of the source tree. */
GBytes *fuzz_dup_contents(const char *path);

/* For the targets themselves. */

void fuzz_document(const FuzzInput *input);
void fuzz_osm(const FuzzInput *input);
void fuzz_geojson(const FuzzInput *input);
void fuzz_gdal(const FuzzInput *input);
void fuzz_csv(const FuzzInput *input);
void fuzz_setup_text(const FuzzInput *input);
void fuzz_add_setup_texts(GPtrArray *seeds);
void fuzz_workbook(const FuzzInput *input);
void fuzz_results(const FuzzInput *input);
void fuzz_add_results(GPtrArray *seeds);
void fuzz_length(const FuzzInput *input);
void fuzz_expressions(const FuzzInput *input);

/* TRUE for one input in `n`. */
gboolean fuzz_sometimes(const FuzzInput *input, int n);
/* Each can be shown, and a refusal has a reason. */
void fuzz_check_problems(const StProblems *problems, gboolean refused);
/* The program made it, so it must save, open again without errors, and be drawn. */
void fuzz_check_product(const FuzzInput *input, const StDocument *document);
/* The rules have no validation errors. */
void fuzz_ask_odds(const FuzzInput *input, const StRuleset *rules);
void fuzz_ask_procedure(const FuzzInput *input, const StRuleset *rules, const StRoutine *routine);
/* A small scenario with a little of everything. */
StDocument *fuzz_dup_skirmish(void);
/* The first steps of a computer's game, or NULL if the rules do not fit the scenario. */
StDocument *fuzz_dup_short_game(const StScenario *scenario, StRuleset *rules, guint n_steps);
