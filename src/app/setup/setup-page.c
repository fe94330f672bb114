#include "app/setup/setup-page.h"

#include "app/game/record/curtain.h"
#include "app/kit/dialogs.h"
#include "app/kit/toast.h"
#include "app/kit/widgets.h"
#include "app/page/page-writing.h"
#include "app/page/saving.h"
#include "app/setup/setup-desk.h"
#include "checks/check.h"
#include "checks/returned-copy.h"
#include "edit/patch.h"
#include "io/document-file.h"
#include "model/setup.h"
#include "record/new-game.h"
#include "rules/setting-up.h"
#include "session/game-session.h"
#include "session/setting-up.h"
#include "view/view.h"
#include "words/setup-words.h"

#include <glib/gi18n.h>

struct _StSetupPage {
  StPage parent_instance;
  AdwBin *bin; /* of the desk or the curtain; a screen reader would reach a desk that was hidden */
  StSetupDesk *desk;
  StDocument *game; /* with what is on the desk so far; NULL for a player's copy */
  guint changes, changes_written, changes_saved;
};

G_DEFINE_FINAL_TYPE(StSetupPage, st_setup_page, ST_TYPE_PAGE)

static StSession *
session_of(StSetupPage *self)
{
  return st_setup_desk_get_session(self->desk);
}

StSession *
st_setup_page_session_of(StPage *page)
{
  return ST_IS_SETUP_PAGE(page) ? session_of(ST_SETUP_PAGE(page)) : NULL;
}

static const StDocument *
get_shown(StPage *page)
{
  return st_session_get_document(session_of(ST_SETUP_PAGE(page)));
}

static StDocument *
get_document(StPage *page)
{
  StSetupPage *self = ST_SETUP_PAGE(page);

  return self->game ? self->game : st_session_get_document(session_of(self));
}

static const StProblems *
get_problems(StPage *page)
{
  return st_session_get_problems(session_of(ST_SETUP_PAGE(page)));
}

static StCanvas *
get_canvas(StPage *page)
{
  return st_setup_desk_get_canvas(ST_SETUP_PAGE(page)->desk);
}

/* The desk keeps to the rules of setting up, so nothing should be refused here. */
static gboolean
take_from_desk(StSetupPage *self, StProblems *problems)
{
  const StSide *chosen = st_setup_side(session_of(self));

  return st_side_take_setup(st_scenario_side(self->game->scenario, chosen->id), chosen,
                            self->game->rules, problems) != NULL;
}

static void
on_changed(StSetupPage *self)
{
  g_autoptr(StProblems) problems = st_problems_new();

  if (self->game)
    take_from_desk(self, problems);
  self->changes++;
  st_page_changed(ST_PAGE(self));
}

static void
lift_curtain(GtkWidget *widget, const char *action, GVariant *parameter)
{
  StSetupPage *self = ST_SETUP_PAGE(widget);

  adw_bin_set_child(self->bin, GTK_WIDGET(self->desk));
  st_page_set_covered(ST_PAGE(self), FALSE);
  gtk_widget_grab_focus(GTK_WIDGET(get_canvas(ST_PAGE(self))));
}

static void on_done(StSetupPage *self);

/* `behind` is the side that the curtain is drawn for, or NULL. */
static void
show_desk(StSetupPage *self, StDocument *view, const char *done, const StSide *behind)
{
  g_autoptr(StSetupDesk) old = self->desk;

  self->desk = g_object_ref_sink(st_setup_desk_new(view, done));
  ST_CONNECT(self->desk, "done", on_done, self);
  ST_CONNECT(session_of(self), "changed", on_changed, self);
  adw_bin_set_child(self->bin, behind ? st_curtain_new(behind) : GTK_WIDGET(self->desk));
  st_page_set_covered(ST_PAGE(self), behind != NULL);
}

static void
call_side(StSetupPage *self, const StSide *side)
{
  show_desk(self, st_view_setup(self->game, side), _("Finish Setting Up"),
            st_game_passes_screen(self->game) ? side : NULL);
}

static void
begin_game(StSetupPage *self)
{
  g_autoptr(StPage) page = g_object_ref(ST_PAGE(self));
  AdwTabView *tabs = ADW_TAB_VIEW(gtk_widget_get_ancestor(GTK_WIDGET(self), ADW_TYPE_TAB_VIEW));
  g_autoptr(StGameSession) game =
      st_game_session_new(st_document_copy(self->game), st_problems_new());

  st_page_lock_view(page, FALSE);
  g_signal_emit_by_name(page, "open-game", game);
  adw_tab_view_close_page(tabs, adw_tab_view_get_page(tabs, GTK_WIDGET(page)));
}

/* If the file could not be written, the side that has just ended keeps the desk. */
static void
on_side_saved(StPage *page, gboolean saved)
{
  StSetupPage *self = ST_SETUP_PAGE(page);
  const StSide *next = st_game_next_at_setup(self->game, st_setup_side(session_of(self))->id);

  gtk_widget_set_sensitive(GTK_WIDGET(self->bin), TRUE);
  if (saved && next)
    call_side(self, next);
  else if (saved)
    begin_game(self);
}

static void
go_on(StSetupPage *self)
{
  g_autoptr(GError) error = NULL;

  if (!st_game_set_up_computers(self->game, &error)) {
    st_show_error(GTK_WIDGET(self), _("Could Not Set Up"), error->message, NULL);
    return;
  }
  self->changes++;
  gtk_widget_set_sensitive(GTK_WIDGET(self->bin), FALSE);
  st_save_page(ST_PAGE(self), FALSE, on_side_saved);
}

static void
on_copy_saved(StPage *page, gboolean saved)
{
  if (saved)
    st_widget_toast(GTK_WIDGET(page), _("You are set up. Send this file back to the umpire"));
}

static void
on_done(StSetupPage *self)
{
  g_autoptr(StProblems) problems = st_problems_new();

  if (self->game ? !take_from_desk(self, problems)
                 : st_problems_first_error(get_problems(ST_PAGE(self))) != NULL)
    st_show_error(GTK_WIDGET(self), _("Could Not Set Up"), NULL,
                  self->game ? problems : get_problems(ST_PAGE(self)));
  else if (self->game)
    go_on(self);
  else
    st_save_page(ST_PAGE(self), FALSE, on_copy_saved);
}

gboolean
st_setup_page_suits(const StDocument *document, const StProblems *problems)
{
  if (!document->scenario)
    return FALSE;
  if (!document->game)
    return st_scenario_side(document->scenario, st_document_view(document)) != NULL;
  if (st_document_view(document) || !st_game_next_at_setup(document, NULL))
    return FALSE;

  g_autoptr(StProblems) found = st_problems_new();

  st_check_document(document, found);
  return !st_problems_first_error(found) && !(problems && st_problems_first_error(problems));
}

StPage *
st_setup_page_new(StDocument *document)
{
  StSetupPage *self = g_object_new(ST_TYPE_SETUP_PAGE, NULL);

  if (!document->game) {
    const StSide *own = st_scenario_side(document->scenario, st_document_view(document));

    show_desk(self, document, st_side_has_choices(own) ? _("Save to Send Back") : NULL, NULL);
    return ST_PAGE(self);
  }

  self->game = document;
  /* A failure shows once the next side has ended, when this is tried again. */
  st_game_set_up_computers(document, NULL);
  call_side(self, st_game_next_at_setup(document, NULL));
  st_page_lock_view(ST_PAGE(self), document->game->curtain);
  return ST_PAGE(self);
}

gboolean
st_page_takes_copies(StPage *page)
{
  const StDocument *document =
      st_page_get_session(page) || ST_IS_SETUP_PAGE(page) ? st_page_get_document(page) : NULL;

  ST_EACH(const StSide, side, document && !st_document_view(document) ? document->scenario : NULL,
          st_side_element)
    if (st_side_has_choices(side))
      return TRUE;
  return FALSE;
}

static void
take_into_game(StSetupPage *self, StDocument *result, StId side)
{
  st_document_free(self->game);
  self->game = result;
  if (st_setup_side(session_of(self))->id != side) {
    on_changed(self);
    return;
  }
  /* The desk has an older set-up of that side, and must not show the new one. */
  g_signal_handlers_disconnect_by_data(session_of(self), self);
  go_on(self);
}

static void take_copy(StPage *page, const StDocument *copy, gboolean even_in_part);

static void
on_unfinished_answered(GObject *page, StAnswer answer)
{
  g_autoptr(StDocument) copy = g_object_steal_data(page, "unfinished-copy");

  if (copy && answer != ST_ANSWER_CANCEL)
    take_copy(ST_PAGE(page), copy, TRUE);
}

static void
ask_about_unfinished(StPage *page, const StDocument *copy, const StSide *side)
{
  g_autofree char *missing = st_side_dup_unplaced_names(side);
  g_autofree char *body = g_strdup_printf(
      _("These have no place yet: %s. If you take it in, it replaces any earlier set-up of %s."),
      missing, st_node_name(side));

  g_object_set_data_full(G_OBJECT(page), "unfinished-copy", st_document_copy(copy),
                         (GDestroyNotify)st_document_free);
  st_ask_to_destroy(GTK_WIDGET(page), _("The Set-up Is Not Finished"), body,
                    _("_Take It In Anyway"), on_unfinished_answered, page);
}

static void
take_copy(StPage *page, const StDocument *copy, gboolean even_in_part)
{
  g_autoptr(StProblems) problems = st_problems_new();
  StSession *session = st_page_get_session(page);

  st_page_flush(page);
  if (st_page_is_being_written(page))
    return;
  if (session && st_problems_first_error(st_page_get_problems(page))) {
    st_show_error(GTK_WIDGET(page), _("Fix the Errors First"), NULL, st_page_get_problems(page));
    return;
  }

  StDocument *document = st_page_get_document(page);
  g_autoptr(StDocument) result = st_document_dup_with_setup(document, copy, problems);

  if (!result) {
    st_show_error(GTK_WIDGET(page), _("Could Not Take In the Set-up"),
                  _("Nothing has been changed."), problems);
    return;
  }

  const StSide *side = st_scenario_side(result->scenario, st_document_view(copy));

  if (st_side_must_set_up(side) && !even_in_part) {
    ask_about_unfinished(page, copy, side);
    return;
  }

  g_autofree char *news =
      g_strdup_printf(st_side_must_set_up(side) ? _("Took in part of the set-up of %s")
                                                : _("Took in the set-up of %s"),
                      st_node_name(side));

  st_widget_toast(GTK_WIDGET(page), news);
  if (session) {
    st_patch_file(st_session_begin(session, _("Take In Set-up"), NULL), document->file,
                  result->file);
    st_session_end(session);
  } else {
    take_into_game(ST_SETUP_PAGE(page), g_steal_pointer(&result), st_document_view(copy));
  }
}

void
st_page_take_copy(StPage *page, const StDocument *copy)
{
  take_copy(page, copy, FALSE);
}

static gboolean
is_unsaved(StPage *page)
{
  const StSetupPage *self = ST_SETUP_PAGE(page);

  return self->changes != self->changes_saved;
}

static void
mark_unsaved(StPage *page)
{
  ST_SETUP_PAGE(page)->changes++;
}

static gboolean
begin_saving(StPage *page, const char *path, GError **error)
{
  ST_SETUP_PAGE(page)->changes_written = ST_SETUP_PAGE(page)->changes;
  return TRUE;
}

static void
take_as_saved(StPage *page, const char *path, gboolean edited_since)
{
  ST_SETUP_PAGE(page)->changes_saved = ST_SETUP_PAGE(page)->changes_written;
  if (g_strcmp0(get_document(page)->path, path) != 0)
    st_document_relocate(get_document(page), path);
}

static void
st_setup_page_finalize(GObject *object)
{
  g_clear_object(&ST_SETUP_PAGE(object)->desk);
  st_document_free(ST_SETUP_PAGE(object)->game);
  G_OBJECT_CLASS(st_setup_page_parent_class)->finalize(object);
}

static void
st_setup_page_class_init(StSetupPageClass *class)
{
  static const StSaver saver = {.title = N_("Save the Set-up"),
                                .ending = ".xml",
                                .is_unsaved = is_unsaved,
                                .mark_unsaved = mark_unsaved,
                                .take_as_saved = take_as_saved,
                                .begin = begin_saving};
  StPageClass *page_class = ST_PAGE_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = st_setup_page_finalize;
  page_class->get_document = get_document;
  page_class->get_problems = get_problems;
  page_class->get_canvas = get_canvas;
  page_class->get_shown = get_shown;
  page_class->saver = &saver;
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "record.lift", NULL, lift_curtain);
}

static void
st_setup_page_init(StSetupPage *self)
{
  self->bin = ADW_BIN(adw_bin_new());
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->bin));
}
