/* Messages, questions, and the Shortcuts and About windows: their API differs between the oldest
 * GTK that we support and the newest. */
#pragma once

#include "base/problems.h"

#include <gtk/gtk.h>

/* Texts are plain. `problems` may be NULL. */
void st_show_error(GtkWidget *parent, const char *heading, const char *body,
                   const StProblems *problems);

/* A long text, with a button that copies it. */
void st_show_text_to_copy(GtkWidget *parent, const char *heading, const char *text);

typedef enum {
  ST_ANSWER_CANCEL,
  ST_ANSWER_DISCARD,
  ST_ANSWER_ACCEPT
} StAnswer;

void st_ask_to_save(GtkWidget *parent, const char *title,
                    void (*answered)(GObject *owner, StAnswer answer), gpointer owner);
/* The same, where the source text does not parse and saving keeps it as a draft. */
void st_ask_to_keep_draft(GtkWidget *parent, const char *title,
                          void (*answered)(GObject *owner, StAnswer answer), gpointer owner);
/* Whether to save over what another program wrote. */
void st_ask_to_overwrite(GtkWidget *parent, const char *name,
                         void (*answered)(GObject *owner, StAnswer answer), gpointer owner);
/* Whether the file `name` may use `wanted`, from another folder. */
void st_ask_for_consent(GtkWidget *parent, const char *name, const char *wanted,
                        void (*answered)(GObject *owner, StAnswer answer), gpointer owner);

/* Whether the table keeps its size at a new scale (ST_ANSWER_ACCEPT), or the ground does
 * (ST_ANSWER_DISCARD). Without `table_may` only the second is open. */
void st_ask_what_keeps_its_size(GtkWidget *parent, const char *body, gboolean table_may,
                                void (*answered)(GObject *owner, StAnswer answer), gpointer owner);

/* Whether to do what cannot be undone. */
void st_ask_to_destroy(GtkWidget *parent, const char *heading, const char *body, const char *button,
                       void (*answered)(GObject *owner, StAnswer answer), gpointer owner);

/* An error, with a button that does something else instead. */
void st_offer_instead(GtkWidget *parent, const char *heading, const char *body, const char *button,
                      void (*answered)(GObject *owner, StAnswer answer), gpointer owner);

void st_show_shortcuts(GtkWindow *parent, const char *section);
void st_show_about(GtkWindow *parent);
