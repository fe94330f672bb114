#include "cli/handout.h"
#include "cli/input.h"
#include "io/file-paths.h"

#include <glib/gi18n.h>

/* In the order of StHandoutKind. */
static const char *const endings[] = {".pdf", ".html", ".md", ".gif", NULL};

static StExit
read_turns(const StCall *call, StHandout *handout)
{
  const char *text = st_call_flag(call, "turns");
  g_auto(GStrv) parts = g_strsplit(text ? text : "", "-", 2);
  gint64 first = 0, last = G_MAXINT;

  if (text && handout->kind != ST_HANDOUT_ANIMATION)
    return st_call_misuse(call, "%s", _("--turns is for an animation, whose name ends in .gif."));
  if (text &&
      (!parts[0] || !g_ascii_string_to_signed(parts[0], 10, 0, G_MAXINT, &first, NULL) ||
       !g_ascii_string_to_signed(parts[parts[1] ? 1 : 0], 10, first, G_MAXINT, &last, NULL)))
    return st_call_misuse(call, _("--turns takes a turn or a range, such as 3 or 2-5, not “%s”."),
                          text);
  handout->turn = (int)first;
  handout->last_turn = (int)last;
  return ST_EXIT_FINE;
}

static StExit
run(const StCall *call)
{
  int found = st_file_path_find_ending(st_call_flag(call, "output"), endings);
  int paper = st_paper_of_locale();

  if (!st_call_choice(call, "paper", st_paper_names, &paper))
    return ST_EXIT_USAGE;

  StHandout handout = {.kind = MAX(found, 0), .paper = paper};
  StExit status = read_turns(call, &handout);

  return status == ST_EXIT_FINE ? st_write_handout(call, handout) : status;
}

const StCommand st_report_command = {
    .name = "report",
    .operands = N_("GAME"),
    .summary = N_("Write a game’s report as PDF or Markdown, its replay as HTML, or a GIF of it"),
    .example = "mill.game.xml --side us -o replay.html",
    .flags = ST_FLAGS(ST_OUTPUT_FLAGS, ST_SIDE_FLAG, ST_UNITS_FLAG,
                      {"paper", "P", N_("a4, letter or a3; by default the locale’s"), FALSE},
                      {"turns", "N[-M]", N_("Only these turns, in a GIF"), FALSE}),
    .endings = endings,
    .run = run,
};
