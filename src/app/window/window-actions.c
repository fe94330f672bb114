#include "app/window/window-actions.h"

#include "app/editor/source/source-pane.h"
#include "app/game/record/play-dialog.h"
#include "app/help/help-topics.h"
#include "app/kit/dialogs.h"
#include "app/kit/file-chooser.h"
#include "app/kit/widgets.h"
#include "app/lab/lab-page.h"
#include "app/page/disk-watch.h"
#include "app/page/saving.h"
#include "app/print/print-dialog.h"
#include "app/setup/setup-page.h"
#include "app/share/forces-csv.h"
#include "app/share/map-picture.h"
#include "app/share/picture-dialog.h"
#include "app/share/share-dialog.h"
#include "app/window/importing.h"
#include "app/window/lab-opening.h"
#include "app/window/new-scenario-dialog.h"
#include "app/window/opening.h"

#include <glib/gi18n.h>

#define ZOOM_STEP 1.5

static StSession *
session_of(gpointer window)
{
  return st_page_get_session(st_window_get_page(window));
}

static StSession *
setup_of(gpointer window)
{
  return st_setup_page_session_of(st_window_get_page(window));
}

static StLab *
lab_of(gpointer window)
{
  return st_lab_page_lab_of(st_window_get_page(window));
}

static void
on_file_chosen(GObject *window, const char *path)
{
  if (path)
    st_open_file(ST_WINDOW(window), path);
}

static void
new_scenario(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_new_scenario_dialog_show(window);
}

static void
choose_and_open(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_choose_file_to_open(window, _("Open a Scenario, a Game or Rules"), on_file_chosen, window);
}

static void
open_path(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_open_file(window, g_variant_get_bytestring(value));
}

static void
choose_and_import(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_choose_and_import(window);
}

static void
paste_forces(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_paste_forces(window);
}

static void
import_path(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_import_file(window, g_variant_get_bytestring(value));
}

static void
open_example(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_open_example(window, g_variant_get_string(value, NULL));
}

static void
save(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_save_page(st_window_get_page(window), FALSE, NULL);
}

static void
save_as(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_save_page(st_window_get_page(window), TRUE, NULL);
}

static void
export_sheet(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_print_dialog_show(st_window_get_page(window));
}

static void
export_picture(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_picture_dialog_show(st_window_get_page(window));
}

static void
copy_picture(GSimpleAction *action, GVariant *value, gpointer window)
{
  g_autofree StShowing *showing = st_showing_new(st_window_get_page(window));

  st_showing_copy(showing, st_window_get_page(window));
}

static void
take_setup(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_take_setup_text(window, g_variant_get_string(value, NULL), _("Pasted text"));
}

static void
export_forces(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_export_forces(st_window_get_page(window));
}

static void
share(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_share_dialog_show(st_window_get_page(window));
}

static void
open_lab(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_open_lab(window, FALSE);
}

static void
playtest(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_page_flush(st_window_get_page(window));
  st_open_lab(window, TRUE);
}

static void
play(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_page_flush(st_window_get_page(window));
  st_play_dialog_show(st_window_get_page(window));
}

static void
close_page(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_window_close_page(window);
}

static void
undo(GSimpleAction *action, GVariant *value, gpointer window)
{
  StPage *page = st_window_get_page(window);

  if (lab_of(window)) {
    st_lab_undo(lab_of(window));
    return;
  }
  if (setup_of(window)) {
    st_session_undo(setup_of(window));
    return;
  }
  st_page_flush(page);
  if (st_source_undo_unparsed(page) ||
      !st_history_undo_label(st_session_get_history(session_of(window))))
    return;
  st_session_undo(session_of(window));
  st_page_flush(page);
}

static void
redo(GSimpleAction *action, GVariant *value, gpointer window)
{
  StPage *page = st_window_get_page(window);

  if (lab_of(window)) {
    st_lab_redo(lab_of(window));
    return;
  }
  if (setup_of(window)) {
    st_session_redo(setup_of(window));
    return;
  }
  /* Typing that was still waiting leaves nothing to redo. */
  st_page_flush(page);
  if (!st_history_redo_label(st_session_get_history(session_of(window))))
    return;
  st_session_redo(session_of(window));
  st_page_flush(page);
}

static void
show_source(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_source_set_open(st_window_get_page(window), g_variant_get_boolean(value));
}

static void
reload(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_reload_page(window);
}

static void
keep_version(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_disk_watch_accept(st_window_get_page(window));
  st_page_mark_unsaved(st_window_get_page(window));
}

static void
shortcuts(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_show_shortcuts(window, session_of(window)           ? "editor"
                            : lab_of(window)             ? "lab"
                            : st_window_get_page(window) ? "replay"
                                                         : "general");
}

static void
help(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_help_show_for(window);
}

static void
go_to_map(GSimpleAction *action, GVariant *value, gpointer window)
{
  gtk_widget_grab_focus(GTK_WIDGET(st_page_get_canvas(st_window_get_page(window))));
}

static void
zoom_in(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_canvas_zoom(st_page_get_canvas(st_window_get_page(window)), ZOOM_STEP);
}

static void
zoom_out(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_canvas_zoom(st_page_get_canvas(st_window_get_page(window)), 1 / ZOOM_STEP);
}

static void
zoom_fit(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_canvas_fit(st_page_get_canvas(st_window_get_page(window)));
}

static void
about(GSimpleAction *action, GVariant *value, gpointer window)
{
  st_show_about(window);
}

typedef enum {
  ALWAYS,
  ANY_PAGE,
  HAS_MAP,
  WHOLE_SCENARIO,
  EDITABLE,
  FILE_DIFFERS,
  CAN_UNDO,
  CAN_REDO
} Need;

static const struct {
  GActionEntry entry;
  Need need;
  const char *shortcuts[3];
} actions[] = {
    {{.name = "new", .activate = new_scenario}, ALWAYS, {"<Control>n"}},
    {{.name = "open", .activate = choose_and_open}, ALWAYS, {"<Control>o"}},
    {{.name = "open-path", .activate = open_path, .parameter_type = "ay"}, ALWAYS, {NULL}},
    {{.name = "open-example", .activate = open_example, .parameter_type = "s"}, ALWAYS, {NULL}},
    {{.name = "import", .activate = choose_and_import}, ALWAYS, {"<Control>i"}},
    {{.name = "paste-forces", .activate = paste_forces}, ALWAYS, {"<Control><Shift>v"}},
    {{.name = "import-path", .activate = import_path, .parameter_type = "ay"}, ALWAYS, {NULL}},
    {{.name = "take-setup", .activate = take_setup, .parameter_type = "s"}, HAS_MAP, {NULL}},
    {{.name = "save", .activate = save}, ANY_PAGE, {"<Control>s"}},
    {{.name = "save-as", .activate = save_as}, ANY_PAGE, {"<Control><Shift>s"}},
    {{.name = "export-sheet", .activate = export_sheet}, HAS_MAP, {"<Control>p", "<Control>e"}},
    {{.name = "export-picture", .activate = export_picture}, HAS_MAP, {"<Control><Shift>e"}},
    {{.name = "copy-picture", .activate = copy_picture}, HAS_MAP, {"<Control><Shift>c"}},
    {{.name = "export-forces", .activate = export_forces}, HAS_MAP, {NULL}},
    {{.name = "share", .activate = share}, HAS_MAP, {"<Control><Shift>r"}},
    {{.name = "lab", .activate = open_lab}, ALWAYS, {"<Control>l"}},
    {{.name = "playtest", .activate = playtest}, WHOLE_SCENARIO, {"<Control>t"}},
    {{.name = "play", .activate = play}, WHOLE_SCENARIO, {"<Control>g"}},
    {{.name = "close-page", .activate = close_page}, ANY_PAGE, {"<Control>w"}},
    {{.name = "undo", .activate = undo}, CAN_UNDO, {"<Control>z"}},
    {{.name = "redo", .activate = redo}, CAN_REDO, {"<Control><Shift>z", "<Control>y"}},
    {{.name = "map", .activate = go_to_map}, HAS_MAP, {"F6"}},
    {{.name = "zoom-in", .activate = zoom_in}, HAS_MAP, {"<Control>plus", "<Control>equal"}},
    {{.name = "zoom-out", .activate = zoom_out}, HAS_MAP, {"<Control>minus"}},
    {{.name = "zoom-fit", .activate = zoom_fit}, HAS_MAP, {"<Control>0"}},
    {{.name = "source", .state = "false", .change_state = show_source}, EDITABLE, {"<Control>u"}},
    {{.name = "reload", .activate = reload}, FILE_DIFFERS, {NULL}},
    {{.name = "keep-version", .activate = keep_version}, FILE_DIFFERS, {NULL}},
    {{.name = "shortcuts", .activate = shortcuts}, ALWAYS, {"<Control>question"}},
    {{.name = "help", .activate = help}, ALWAYS, {"F1"}},
    {{.name = "about", .activate = about}, ALWAYS, {NULL}},
};

void
st_window_add_actions(StWindow *window)
{
  for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
    g_action_map_add_action_entries(G_ACTION_MAP(window), &actions[i].entry, 1, window);
}

const StHistory *
st_page_history_on_show(StPage *page)
{
  StSession *session = st_page_get_session(page);

  if (!page || st_page_is_covered(page))
    return NULL;
  if (st_lab_page_lab_of(page))
    return st_rule_editor_get_history(st_lab_get_editor(st_lab_page_lab_of(page)));
  if (st_setup_page_session_of(page))
    return st_session_get_history(st_setup_page_session_of(page));
  return session && !st_document_view(st_page_get_shown(page)) ? st_session_get_history(session)
                                                               : NULL;
}

void
st_window_update_actions(StWindow *window)
{
  StPage *page = st_window_get_page(window);
  StSession *session = st_page_get_session(page);
  const StHistory *history = st_page_history_on_show(page);
  gboolean has_map = page && st_page_get_canvas(page) && !st_page_is_covered(page);
  const gboolean met[] = {
      [ALWAYS] = TRUE,
      [ANY_PAGE] = page != NULL,
      [HAS_MAP] = has_map,
      [WHOLE_SCENARIO] =
          has_map && !st_document_view(st_page_get_shown(page)) && !st_page_is_view_locked(page),
      [EDITABLE] = session && history,
      [FILE_DIFFERS] = page && st_disk_watch_get_state(page) != ST_DISK_SAME,
      [CAN_UNDO] = history && (st_history_undo_label(history) ||
                               (session && st_session_get_unparsed(session))),
      [CAN_REDO] = history && st_history_redo_label(history),
  };

  for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
    st_action_set_enabled(window, actions[i].entry.name, met[actions[i].need]);
  g_simple_action_set_state(
      G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), "source")),
      g_variant_new_boolean(st_source_is_open(page)));
}

void
st_window_set_shortcuts(GtkApplication *application)
{
  for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
    g_autofree char *name = g_strconcat("win.", actions[i].entry.name, NULL);

    if (actions[i].shortcuts[0])
      gtk_application_set_accels_for_action(application, name, actions[i].shortcuts);
  }
  gtk_application_set_accels_for_action(application, "window.close", ST_WORDS("<Control>q"));
}
