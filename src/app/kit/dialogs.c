#include "app/kit/dialogs.h"

#include "config.h"

#include "app/kit/problem-list.h"
#include "app/kit/toast.h"
#include "app/kit/widgets.h"

#include <adwaita.h>
#include <glib/gi18n.h>

enum {
  LIST_WIDTH = 460,
  MOST_LIST_HEIGHT = 320,
};

typedef struct {
  GCallback callback;
  GObject *owner;
} Reply;

static Reply *
reply_new(GCallback callback, gpointer owner)
{
  return g_memdup2(&(Reply){callback, g_object_ref(owner)}, sizeof(Reply));
}

static void
reply_free(gpointer reply, GClosure *closure)
{
  g_object_unref(((Reply *)reply)->owner);
  g_free(reply);
}

static GtkWindow *
window_of(GtkWidget *widget)
{
  return GTK_WINDOW(gtk_widget_get_root(widget));
}

static AdwMessageDialog *
message_new(const char *heading, const char *body)
{
  return ADW_MESSAGE_DIALOG(adw_message_dialog_new(NULL, heading, body));
}

static void
present_over(GtkWindow *dialog, GtkWidget *window)
{
  gtk_window_set_transient_for(dialog, GTK_WINDOW(window));
  gtk_window_present(dialog);
}

static gboolean
present_if_laid_out(GtkWidget *window, GdkFrameClock *clock, gpointer dialog)
{
  if (gtk_widget_get_width(window) == 0)
    return G_SOURCE_CONTINUE;
  present_over(dialog, window);
  return G_SOURCE_REMOVE;
}

static void
destroy_unless_presented(gpointer dialog)
{
  if (!gtk_widget_get_visible(dialog))
    gtk_window_destroy(dialog);
}

/* A message fits itself to its window. Shown before that has a size, it would come up narrow and
 * widen later, moving its buttons from under the pointer. */
static void
present_message(AdwMessageDialog *dialog, GtkWidget *parent)
{
  GtkWidget *window = GTK_WIDGET(window_of(parent));

  if (window && gtk_widget_get_visible(window) && gtk_widget_get_width(window) == 0)
    gtk_widget_add_tick_callback(window, present_if_laid_out, dialog, destroy_unless_presented);
  else
    present_over(GTK_WINDOW(dialog), window);
}

static void
add_problems(AdwMessageDialog *dialog, const StProblems *problems)
{
  GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "valign",
                                 GTK_ALIGN_START, NULL);
  GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                     GTK_POLICY_NEVER, "width-request", LIST_WIDTH, NULL);
  int width, height;

  st_problem_list_fill(GTK_LIST_BOX(list), problems, TRUE);
  gtk_widget_add_css_class(list, "boxed-list");
  adw_message_dialog_set_extra_child(dialog, scroller);
  /* The scroller would take the rows' height at their narrowest. */
  gtk_widget_measure(list, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure(list, GTK_ORIENTATION_VERTICAL, MAX(width, LIST_WIDTH), NULL, &height, NULL,
                     NULL);
  gtk_scrolled_window_set_min_content_height(GTK_SCROLLED_WINDOW(scroller),
                                             MIN(height, MOST_LIST_HEIGHT));
}

void
st_show_error(GtkWidget *parent, const char *heading, const char *body, const StProblems *problems)
{
  AdwMessageDialog *dialog = message_new(heading, body);

  if (problems)
    add_problems(dialog, problems);
  adw_message_dialog_add_response(dialog, "close", _("_Close"));
  adw_message_dialog_set_default_response(dialog, "close");
  present_message(dialog, parent);
}

static void
copy_label(GtkLabel *label)
{
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(label)), gtk_label_get_text(label));
}

void
st_show_text_to_copy(GtkWidget *parent, const char *heading, const char *text)
{
  AdwMessageDialog *dialog = message_new(heading, NULL);
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "xalign", 0.0F, "yalign", 0.0F, NULL);
  int height;

  gtk_widget_measure(label, GTK_ORIENTATION_VERTICAL, LIST_WIDTH, NULL, &height, NULL, NULL);
  adw_message_dialog_set_extra_child(
      dialog, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy",
                           GTK_POLICY_NEVER, "min-content-height", MIN(height, MOST_LIST_HEIGHT),
                           "width-request", LIST_WIDTH, NULL));
  adw_message_dialog_add_responses(dialog, "close", _("_Close"), "copy", _("C_opy"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "copy", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, "copy");
  g_signal_connect_object(dialog, "response::copy", G_CALLBACK(copy_label), label,
                          G_CONNECT_SWAPPED);
  present_message(dialog, parent);
}

static void
on_answered(AdwMessageDialog *dialog, const char *response, Reply *reply)
{
  StAnswer answer = g_str_equal(response, "accept")    ? ST_ANSWER_ACCEPT
                    : g_str_equal(response, "discard") ? ST_ANSWER_DISCARD
                                                       : ST_ANSWER_CANCEL;

  /* The answer may close the parent, which the dialog would touch as it goes. */
  gtk_window_set_transient_for(GTK_WINDOW(dialog), NULL);
  ((void (*)(GObject *, StAnswer))reply->callback)(reply->owner, answer);
}

static void
ask(AdwMessageDialog *dialog, GtkWidget *parent, Reply *reply)
{
  g_signal_connect_data(dialog, "response", G_CALLBACK(on_answered), reply, reply_free, 0);
  present_message(dialog, parent);
}

static AdwMessageDialog *
save_dialog_new(void)
{
  AdwMessageDialog *dialog = message_new(_("Save Changes?"), NULL);

  adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "discard", _("_Discard"),
                                   "accept", _("_Save"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance(dialog, "accept", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, "accept");
  return dialog;
}

void
st_ask_to_save(GtkWidget *parent, const char *title,
               void (*answered)(GObject *owner, StAnswer answer), gpointer owner)
{
  AdwMessageDialog *dialog = save_dialog_new();

  adw_message_dialog_format_body(dialog, _("“%s” has changes that are not saved."), title);
  ask(dialog, parent, reply_new(G_CALLBACK(answered), owner));
}

void
st_ask_to_keep_draft(GtkWidget *parent, const char *title,
                     void (*answered)(GObject *owner, StAnswer answer), gpointer owner)
{
  AdwMessageDialog *dialog = save_dialog_new();

  adw_message_dialog_format_body(dialog,
                                 _("The source text of “%s” has errors. Saving writes what the map "
                                   "shows, and keeps the text as a draft."),
                                 title);
  ask(dialog, parent, reply_new(G_CALLBACK(answered), owner));
}

void
st_ask_to_overwrite(GtkWidget *parent, const char *name,
                    void (*answered)(GObject *owner, StAnswer answer), gpointer owner)
{
  AdwMessageDialog *dialog = message_new(_("Overwrite the File?"), NULL);

  adw_message_dialog_format_body(
      dialog, _("Another program has changed “%s”. Saving loses those changes."), name);
  adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "accept", _("_Overwrite"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "accept", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response(dialog, "cancel");
  ask(dialog, parent, reply_new(G_CALLBACK(answered), owner));
}

void
st_ask_what_keeps_its_size(GtkWidget *parent, const char *body, gboolean table_may,
                           void (*answered)(GObject *owner, StAnswer answer), gpointer owner)
{
  AdwMessageDialog *dialog = message_new(_("What Keeps Its Size?"), body);

  adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "discard", _("The _Ground"),
                                   "accept", _("The _Table"), NULL);
  adw_message_dialog_set_response_enabled(dialog, "accept", table_may);
  adw_message_dialog_set_default_response(dialog, table_may ? "accept" : "discard");
  ask(dialog, parent, reply_new(G_CALLBACK(answered), owner));
}

void
st_ask_for_consent(GtkWidget *parent, const char *name, const char *wanted,
                   void (*answered)(GObject *owner, StAnswer answer), gpointer owner)
{
  AdwMessageDialog *dialog = message_new(_("Use Another File?"), NULL);

  adw_message_dialog_format_body(dialog,
                                 _("“%s” wants to use “%s”. Games, sheets and copies that you make "
                                   "from it will contain that file."),
                                 name, wanted);
  adw_message_dialog_add_responses(dialog, "cancel", _("_Deny"), "accept", _("_Allow"), NULL);
  adw_message_dialog_set_default_response(dialog, "cancel");
  ask(dialog, parent, reply_new(G_CALLBACK(answered), owner));
}

static AdwMessageDialog *
proposal_new(const char *heading, const char *body, const char *decline, const char *accept,
             AdwResponseAppearance appearance)
{
  AdwMessageDialog *dialog = message_new(heading, body);

  adw_message_dialog_add_responses(dialog, "cancel", decline, "accept", accept, NULL);
  adw_message_dialog_set_response_appearance(dialog, "accept", appearance);
  adw_message_dialog_set_default_response(dialog, "cancel");
  return dialog;
}

void
st_ask_to_destroy(GtkWidget *parent, const char *heading, const char *body, const char *button,
                  void (*answered)(GObject *owner, StAnswer answer), gpointer owner)
{
  ask(proposal_new(heading, body, _("_Cancel"), button, ADW_RESPONSE_DESTRUCTIVE), parent,
      reply_new(G_CALLBACK(answered), owner));
}

void
st_offer_instead(GtkWidget *parent, const char *heading, const char *body, const char *button,
                 void (*answered)(GObject *owner, StAnswer answer), gpointer owner)
{
  ask(proposal_new(heading, body, _("_Close"), button, ADW_RESPONSE_SUGGESTED), parent,
      reply_new(G_CALLBACK(answered), owner));
}

void
st_show_shortcuts(GtkWindow *parent, const char *section)
{
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource("/org/sandtable/Sandtable/shortcuts.ui");
  GObject *window = gtk_builder_get_object(builder, "shortcuts");

  g_object_set(window, "transient-for", parent, "destroy-with-parent", TRUE, "section-name",
               section, NULL);
  gtk_window_present(GTK_WINDOW(window));
}

void
st_show_about(GtkWindow *parent)
{
  GtkWindow *about = g_object_new(
      ADW_TYPE_ABOUT_WINDOW, "transient-for", parent, "destroy-with-parent", TRUE,
      "application-name", "Sandtable", "application-icon", APP_ID, "version", PACKAGE_VERSION,
      "developer-name", _("The Sandtable contributors"), "license-type", GTK_LICENSE_MIT_X11,
      /* Translators: who made this translation, one to a line. */
      "translator-credits", _("translator-credits"), NULL);
  GtkWidget *pages = st_widget_find(GTK_WIDGET(about), "AdwNavigationView");

  /* In later versions, a row that is still sliding away would open its page a second time. */
  if (pages)
    g_object_set(pages, "animate-transitions", FALSE, NULL);
  st_toasts_ignore_escape(GTK_WIDGET(about));
  gtk_window_present(about);
}
