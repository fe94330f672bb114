/* The targets for scenarios, rules and games. */
#include "checks/check.h"
#include "fuzz/targets.h"
#include "import/forces/export.h"
#include "io/document-file.h"
#include "player/computer-game.h"
#include "player/deployer.h"
#include "print/picture.h"
#include "print/report/report.h"
#include "print/sheets/pack.h"
#include "referee/referee.h"
#include "referee/working.h"
#include "review/game-tables.h"
#include "view/view.h"
#include "words/narration.h"

enum {
  PICTURE_WIDTH = 200,
  PLAYED_STEPS = 60
};

static void
require_no_errors(const StProblems *problems, const char *promise)
{
  for (guint i = 0; i < problems->len; i++)
    if (((const StProblem *)problems->pdata[i])->severity >= ST_ERROR)
      g_error("%s: %s", promise, st_problem_to_string(problems->pdata[i]));
}

static void
save_and_open(const StDocument *document, gboolean sound)
{
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) saved = st_document_dup_bytes(document, NULL, &error);

  g_assert_no_error(error);

  g_autoptr(StDocument) again = st_document_open_bytes(saved, document->path, problems);

  if (again && sound)
    st_check_document(again, problems);
  if (!again || sound)
    require_no_errors(problems, "What was saved must open as it was");

  g_autoptr(GBytes) saved_again = st_document_dup_bytes(again, NULL, NULL);

  g_assert_true(g_bytes_equal(saved, saved_again));
}

static void
draw(const FuzzInput *input, const StDocument *document)
{
  g_autoptr(StReplay) replay = st_replay_new(document);
  int width = MIN(PICTURE_WIDTH, st_picture_usual_width(st_scenario_map(document->scenario)));

  for (guint i = 1; i <= replay->n_steps; i++) {
    st_replay_seek(replay, i);
    g_free(st_step_dup_story(st_replay_step(replay, i), replay->before, replay->after,
                             document->rules));
  }
  st_replay_seek(replay, g_rand_int_range(input->choices, 0, (int)replay->n_steps + 1));
  g_bytes_unref(st_picture_dup_bytes(replay, NULL, ST_PICTURE_PNG, width, NULL));
  if (fuzz_sometimes(input, 10))
    g_bytes_unref(st_picture_dup_bytes(replay, NULL, ST_PICTURE_SVG, width, NULL));
  if (document->game && fuzz_sometimes(input, 10))
    g_bytes_unref(st_turn_picture_dup_bytes(replay, 1, NULL, ST_PICTURE_PDF, width, NULL));
}

static void
hand_out(const FuzzInput *input, const StDocument *document, const StFindings *findings)
{
  g_bytes_unref(st_forces_dup_csv(document->scenario));
  for (StSheetKinds kind = 1; !document->game && kind <= ST_SHEETS_RELIEF; kind <<= 1)
    if (fuzz_sometimes(input, 100))
      g_bytes_unref(st_pack_dup_pdf(
          document, &(StPackOptions){.kinds = kind, .poster = kind == ST_SHEETS_MAP}, NULL, NULL));
  if (document->game && fuzz_sometimes(input, 4)) {
    g_bytes_unref(st_game_dup_steps_csv(document));
    g_bytes_unref(st_game_dup_dice_csv(document));
  }
  if (document->game && fuzz_sometimes(input, 40))
    g_bytes_unref(st_report_dup_pdf(document, findings, 0, NULL, NULL));
}

static void
look_as_sides(const FuzzInput *input, const StDocument *document, gboolean sound)
{
  ST_EACH(const StSide, side, document->scenario, st_side_element) {
    g_autoptr(StDocument) view = fuzz_sometimes(input, 2) ? st_view_document(document, side) : NULL;

    if (view && sound)
      save_and_open(view, TRUE);
    if (view && fuzz_sometimes(input, 3)) {
      draw(input, view);
      if (sound)
        hand_out(input, view, NULL);
    }
  }
}

typedef struct {
  StDocument *game;
  guint steps_left;
  StProgress progress;
} Recording;

static void
record(const StBattle *battle, const StStep *step, gpointer data)
{
  Recording *recording = data;

  st_node_append(recording->game->game, st_node_copy(step));
  if (--recording->steps_left == 0)
    st_progress_cancel(&recording->progress);
}

static gboolean
fits(const StScenario *scenario, const StRuleset *rules)
{
  g_autoptr(StProblems) problems = st_problems_new();

  st_check_scenario(scenario, rules, FALSE, problems);
  return st_problems_count(problems, ST_ERROR) == 0;
}

StDocument *
fuzz_dup_short_game(const StScenario *scenario, StRuleset *rules, guint n_steps)
{
  g_autoptr(GError) error = NULL;

  if (!fits(scenario, rules) || st_ruleset_is_free(rules) ||
      st_node_count(scenario, &st_side_element) < 2)
    return NULL;

  Recording recording = {.game = st_document_new_game(scenario, rules), .steps_left = n_steps};

  /* A zone may have no room. */
  if (!st_computer_set_up(recording.game, NULL, 1, NULL)) {
    st_document_free(recording.game);
    return NULL;
  }

  g_autoptr(StMatch) match = st_match_new(recording.game->scenario, rules, (StTempers){0});

  if (!st_match_play(match, 1, record, &recording, &recording.progress, &error) &&
      error->domain != ST_CANCELLED_ERROR)
    g_error("The computer gave an order that the rules refuse: %s", error->message);
  return recording.game;
}

static void
play(const FuzzInput *input, const StScenario *scenario, StRuleset *rules)
{
  g_autoptr(StDocument) game = fuzz_dup_short_game(scenario, rules, PLAYED_STEPS);
  g_autoptr(StFindings) findings = game ? st_referee_audit(game, rules, 0) : NULL;

  if (findings && findings->len > 0)
    g_error("The referee disputes the computer's game: %s",
            g_array_index(findings, StFinding, 0).message);
  if (game)
    fuzz_check_product(input, game);
}

static void
use_rules(const FuzzInput *input, StRuleset *rules)
{
  g_autoptr(StDocument) skirmish = fuzz_dup_skirmish();

  fuzz_ask_odds(input, rules);
  st_ruleset_unref(skirmish->rules);
  skirmish->rules = st_ruleset_ref(rules);
  if (fuzz_sometimes(input, 30) && fits(skirmish->scenario, rules))
    g_bytes_unref(
        st_pack_dup_pdf(skirmish, &(StPackOptions){.kinds = ST_SHEETS_RULES}, NULL, NULL));
  play(input, skirmish->scenario, rules);
}

/* The window also shows a file that has validation errors. */
static void
use_table(const FuzzInput *input, StDocument *document, gboolean sound)
{
  gboolean playable = sound && !st_document_view(document);
  g_autoptr(StFindings) findings =
      playable && document->game
          ? st_referee_audit(document, document->rules, st_game_tolerance(document))
          : NULL;

  if (sound)
    st_derive_working(document);
  draw(input, document);
  look_as_sides(input, document, sound);
  if (sound)
    hand_out(input, document, findings);
  if (playable && !document->game && fuzz_sometimes(input, 3))
    play(input, document->scenario, document->rules);
}

void
fuzz_check_product(const FuzzInput *input, const StDocument *document)
{
  save_and_open(document, TRUE);
  draw(input, document);
}

void
fuzz_document(const FuzzInput *input)
{
  g_autofree char *path =
      g_build_filename(g_getenv("G_TEST_SRCDIR"), "data/examples/input.xml", NULL);
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StDocument) document = st_document_open_bytes(input->bytes, path, problems);

  if (document)
    st_check_document(document, problems);
  fuzz_check_problems(problems, !document);
  if (!document)
    return;

  gboolean sound = st_problems_count(problems, ST_ERROR) == 0;

  save_and_open(document, sound);
  if (document->scenario)
    use_table(input, document, sound);
  else if (sound)
    use_rules(input, document->rules);
}
