#include "app/editor/source/source-view.h"

#include "app/editor/source/cursor-scroll.h"
#include "app/editor/source/scroll-bar.h"
#include "app/editor/source/source-text.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "base/arrays.h"

#include <glib/gi18n.h>

struct _StSourceView {
  AdwBin parent_instance;
  GtkSourceView *view;
  GtkWidget *status, *unparsed;
  GtkScrollbar *scroll_bar;
  GtkLabel *message;
  StSession *session;
  StSourceText *text;
  guint problem_line; /* of the one that `message` tells */
  double height;      /* of the text in sight */
  gboolean seeking;   /* the cursor is to move once the text has caught up */
};

G_DEFINE_FINAL_TYPE(StSourceView, st_source_view, ADW_TYPE_BIN)

/* Each names a kind of mark in the margin and a tag in the text. */
static const struct {
  const char *name, *icon;
  GdkRGBA colour;
} kinds[] = {
    [ST_WARNING] = {"warning", "dialog-warning-symbolic", {0.9F, 0.65F, 0.04F, 1}},
    [ST_ERROR] = {"error", "dialog-error-symbolic", {0.88F, 0.11F, 0.14F, 1}},
};

static GtkTextBuffer *
buffer_of(StSourceView *self)
{
  return st_source_text_get_buffer(self->text);
}

/* Without its indentation. A line past the end is the last. */
static void
get_line(StSourceView *self, guint line, GtkTextIter *start, GtkTextIter *end)
{
  gtk_text_buffer_get_iter_at_line(
      buffer_of(self), start,
      CLAMP((int)line, 1, gtk_text_buffer_get_line_count(buffer_of(self))) - 1);
  while (!gtk_text_iter_ends_line(start) && g_unichar_isspace(gtk_text_iter_get_char(start)))
    gtk_text_iter_forward_char(start);
  *end = *start;
  if (!gtk_text_iter_ends_line(end))
    gtk_text_iter_forward_to_line_end(end);
}

static void
go_to_line(StSourceView *self, guint line)
{
  GtkTextIter start, end;

  get_line(self, line, &start, &end);
  gtk_text_buffer_place_cursor(buffer_of(self), &start);
  st_cursor_scroll_start(GTK_TEXT_VIEW(self->view));
}

static void
mark_problem(StSourceView *self, const StProblem *problem)
{
  const char *kind = kinds[MIN(problem->severity, ST_ERROR)].name;
  GtkTextIter start, end;

  get_line(self, problem->line, &start, &end);
  gtk_text_buffer_apply_tag_by_name(buffer_of(self), kind, &start, &end);
  gtk_text_iter_set_line_offset(&start, 0);
  g_object_set_data_full(G_OBJECT(gtk_source_buffer_create_source_mark(
                             GTK_SOURCE_BUFFER(buffer_of(self)), NULL, kind, &start)),
                         "message", g_strdup(problem->message), g_free);
}

/* Taking it off the whole text at once would have GTK lay out every line again. */
static void
remove_tag(StSourceView *self, const char *name)
{
  GtkTextTag *tag = gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(buffer_of(self)), name);
  GtkTextIter start, end;

  gtk_text_buffer_get_start_iter(buffer_of(self), &start);
  while (gtk_text_iter_starts_tag(&start, tag) ||
         gtk_text_iter_forward_to_tag_toggle(&start, tag)) {
    end = start;
    gtk_text_iter_forward_to_tag_toggle(&end, tag);
    gtk_text_buffer_remove_tag(buffer_of(self), tag, &start, &end);
    start = end;
  }
}

static void
show_problems(StSourceView *self)
{
  const StProblems *problems = st_source_text_get_problems(self->text);
  const StProblem *worst = NULL;
  GtkTextIter start, end;

  for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
    remove_tag(self, kinds[i].name);
  gtk_text_buffer_get_bounds(buffer_of(self), &start, &end);
  gtk_source_buffer_remove_source_marks(GTK_SOURCE_BUFFER(buffer_of(self)), &start, &end, NULL);
  for (ST_POINTERS(const StProblem, problem, problems)) {
    mark_problem(self, problem);
    if (!worst || problem->severity > worst->severity)
      worst = problem;
  }
  gtk_widget_set_visible(self->unparsed, st_session_get_unparsed(self->session) != NULL);
  gtk_widget_set_visible(self->status, worst != NULL);

  g_autofree char *text =
      worst ? g_strdup_printf(_("Line %u: %s"), MAX(worst->line, 1), worst->message) : NULL;

  gtk_label_set_text(self->message, text ? text : "");
  self->problem_line = worst ? worst->line : 0;
}

/* To what stops the text from parsing, or else to what was selected last. */
static void
seek(StSourceView *self)
{
  const GPtrArray *selection = st_session_get_selection(self->session);
  guint line = 0;

  self->seeking = st_source_text_is_behind(self->text);
  if (st_session_get_unparsed(self->session))
    line = MAX(self->problem_line, 1);
  else if (selection->len > 0)
    line = st_source_text_line_of(self->text, selection->pdata[selection->len - 1]);
  if (line > 0 && !self->seeking)
    go_to_line(self, line);
}

static void
on_checked(StSourceView *self)
{
  show_problems(self);
  if (self->seeking)
    seek(self);
}

static void
on_selection_changed(StSourceView *self)
{
  /* An edit of the text can change the selection, and must not move the cursor. */
  if (st_session_get_selection(self->session)->len == 0 ||
      !gtk_widget_get_mapped(GTK_WIDGET(self)) || gtk_widget_is_focus(GTK_WIDGET(self->view)))
    return;
  st_source_text_flush(self->text);
  if (!st_session_get_unparsed(self->session))
    seek(self);
}

/* Making the view read-only for that moment would have GTK lay out every line again. */
static void
refuse_while_behind(StSourceView *self)
{
  GtkTextBuffer *buffer = buffer_of(self);

  if (!st_source_text_is_behind(self->text))
    return;
  g_signal_stop_emission(buffer, g_signal_get_invocation_hint(buffer)->signal_id, 0);
  gtk_widget_error_bell(GTK_WIDGET(self));
}

static void
on_problem_clicked(StSourceView *self)
{
  go_to_line(self, self->problem_line);
  gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

static void
on_revert_clicked(StSourceView *self)
{
  st_source_text_flush(self->text);
  st_session_set_unparsed(self->session, NULL);
  st_source_text_flush(self->text);
  gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

/* Typing must start from the present text, and makes a step of its own. */
static void
on_focus_entered(StSourceView *self)
{
  st_source_text_flush(self->text);
  st_history_stop_merging(st_session_get_history(self->session));
}

/* A message that appears under the text must not hide the line being typed. */
static void
on_height_changed(StSourceView *self, GParamSpec *spec, GtkAdjustment *scrolling)
{
  double before = self->height;

  self->height = gtk_adjustment_get_page_size(scrolling);
  /* When the pane first gets its height, this would cancel the scroll to the selection. */
  if (self->height < before && gtk_widget_is_focus(GTK_WIDGET(self->view)))
    gtk_text_view_scroll_mark_onscreen(GTK_TEXT_VIEW(self->view),
                                       gtk_text_buffer_get_insert(buffer_of(self)));
}

void
st_source_view_flush(StSourceView *self)
{
  st_source_text_flush(self->text);
}

gboolean
st_source_view_undo_typing(StSourceView *self)
{
  if (!gtk_widget_is_focus(GTK_WIDGET(self->view)) ||
      !gtk_text_buffer_get_can_undo(buffer_of(self)))
    return FALSE;
  gtk_text_buffer_undo(buffer_of(self));
  return TRUE;
}

static void
follow_style(StSourceView *self)
{
  gboolean dark = adw_style_manager_get_dark(adw_style_manager_get_default());

  gtk_source_buffer_set_style_scheme(
      GTK_SOURCE_BUFFER(buffer_of(self)),
      gtk_source_style_scheme_manager_get_scheme(gtk_source_style_scheme_manager_get_default(),
                                                 dark ? "Adwaita-dark" : "Adwaita"));
}

static char *
dup_tooltip(GtkSourceMarkAttributes *attributes, GObject *mark)
{
  return g_strdup(g_object_get_data(mark, "message"));
}

static void
define_marks(StSourceView *self)
{
  for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
    g_autoptr(GtkSourceMarkAttributes) attributes = gtk_source_mark_attributes_new();
    GdkRGBA wash = kinds[i].colour;

    wash.alpha = 0.15F;
    gtk_source_mark_attributes_set_icon_name(attributes, kinds[i].icon);
    gtk_source_mark_attributes_set_background(attributes, &wash);
    g_signal_connect(attributes, "query-tooltip-text", G_CALLBACK(dup_tooltip), NULL);
    gtk_source_view_set_mark_attributes(self->view, kinds[i].name, attributes, (int)i);
    gtk_text_buffer_create_tag(buffer_of(self), kinds[i].name, "underline", PANGO_UNDERLINE_ERROR,
                               "underline-rgba", &kinds[i].colour, NULL);
  }
}

StSourceView *
st_source_view_new(StSession *session)
{
  StSourceView *self = g_object_new(ST_TYPE_SOURCE_VIEW, NULL);

  self->session = g_object_ref(session);
  self->text = st_source_text_new(session);
  /* Before the view connects its own handlers, so that they never hear of what is refused. */
  for (const char *const *edit = ST_WORDS("insert-text", "delete-range"); *edit; edit++)
    ST_CONNECT(buffer_of(self), *edit, refuse_while_behind, self);
  gtk_text_view_set_buffer(GTK_TEXT_VIEW(self->view), buffer_of(self));
  define_marks(self);
  follow_style(self);
  ST_CONNECT(adw_style_manager_get_default(), "notify::dark", follow_style, self);
  ST_CONNECT(self->text, "checked", on_checked, self);
  ST_CONNECT(session, "selection-changed", on_selection_changed, self);
  ST_CONNECT(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view)), "notify::page-size",
             on_height_changed, self);
  return self;
}

static void
st_source_view_map(GtkWidget *widget)
{
  StSourceView *self = ST_SOURCE_VIEW(widget);

  GTK_WIDGET_CLASS(st_source_view_parent_class)->map(widget);
  st_source_text_set_active(self->text, TRUE);
  seek(self);
}

static void
st_source_view_unmap(GtkWidget *widget)
{
  st_source_text_set_active(ST_SOURCE_VIEW(widget)->text, FALSE);
  GTK_WIDGET_CLASS(st_source_view_parent_class)->unmap(widget);
}

static gboolean
st_source_view_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(ST_SOURCE_VIEW(widget)->view));
}

static void
st_source_view_finalize(GObject *object)
{
  g_clear_object(&ST_SOURCE_VIEW(object)->text);
  g_clear_object(&ST_SOURCE_VIEW(object)->session);
  G_OBJECT_CLASS(st_source_view_parent_class)->finalize(object);
}

static void
st_source_view_class_init(StSourceViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = st_source_view_finalize;
  widget_class->map = st_source_view_map;
  widget_class->unmap = st_source_view_unmap;
  widget_class->grab_focus = st_source_view_grab_focus;
  /* Not at start-up, which should not pay for a pane that may never be opened. */
  gtk_source_init();
  g_type_ensure(GTK_SOURCE_TYPE_VIEW);
  ST_SET_TEMPLATE(class, "source-view.ui");
  ST_BIND_CHILDREN(class, StSourceView, view, scroll_bar, status, unparsed, message);
  ST_BIND_CALLBACKS(class, on_problem_clicked, on_revert_clicked, on_focus_entered);
}

static void
st_source_view_init(StSourceView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  st_cursor_scroll_attach(GTK_TEXT_VIEW(self->view), GTK_WIDGET(self));
  st_scroll_bar_follow(self->scroll_bar,
                       gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view)));
}
