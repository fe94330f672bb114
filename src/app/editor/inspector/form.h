/* Labelled controls that edit a node's attributes. A text changes as one types, in one undo step; a
 * number or length only once it is whole (app/kit/fields.h). A form shows the values from when it
 * was built, so it is built anew after any other change. */
#pragma once

#include "session/session.h"

#include <gtk/gtk.h>

typedef struct {
  StSession *session;
  GtkGrid *grid;
  int rows;
  gboolean editing;  /* the change in progress is the form's own */
  gboolean for_many; /* all that is selected is of one kind, and each control sets them all */
  gboolean stale;    /* it takes no more input */
  GtkWidget *first;  /* the first control that takes text */
} StForm;

/* The value is a string: an id or a text, or NULL for none. */
typedef struct {
  const char *value, *name;
} StChoice;

/* An array of StChoice, which borrows its strings. `none`, if given, names a first one of NULL. */
GArray *st_choices_new(const char *none);
void st_choices_add(GArray *choices, const char *value, const char *name);

typedef void (*StChosen)(StForm *form, gpointer node, const char *attribute, const char *value);

StDocument *st_form_document(const StForm *form);
double st_form_metres_per_cm(const StForm *form);
StScale st_form_scale(const StForm *form);
/* As a field shows that ground in `unit`. NULL for NAN. */
char *st_form_dup_length(const StForm *form, double metres, StLengthUnit unit);

void st_form_add_row(StForm *form, const char *label, GtkWidget *control);
void st_form_add_wide(StForm *form, GtkWidget *widget);
/* These two edit nothing until the caller connects to them. The form owns what they return. */
GtkWidget *st_form_add_spin(StForm *form, const char *label, const StValueType *type, int value,
                            const char *absent);
GtkTextBuffer *st_form_add_text_area(StForm *form, const char *label, const char *text, int height,
                                     GtkWidget *button);

void st_form_add_text(StForm *form, gpointer node, const char *attribute, const char *label);
/* One below its least value stands for an optional attribute's absence, and reads `absent`. */
void st_form_add_int(StForm *form, gpointer node, const char *attribute, const char *label,
                     const char *absent);
/* A list of whole numbers, or empty for the usual ones. `advice` is static. */
void st_form_add_numbers(StForm *form, gpointer node, const char *attribute, const char *label,
                         const char *advice);
/* Metres, shown and by default typed in `unit`. Empty is absent, and then `usual` shows through. */
void st_form_add_length(StForm *form, gpointer node, const char *attribute, const char *label,
                        StLengthUnit unit, double usual);
/* The `at` of a node. */
void st_form_add_place(StForm *form, gpointer node);

/* `choices` is of StChoice; `current` is added to them if need be. By default a choice is stored in
 * the attribute. */
void st_form_add_choice(StForm *form, gpointer node, const char *attribute, const char *label,
                        GArray *choices, const char *current, StChosen chosen);
/* For an attribute that is one of some words. `names` has one for each, and `none`, if given,
 * stands for its absence. */
void st_form_add_words(StForm *form, gpointer node, const char *attribute, const char *label,
                       const char *const *names, const char *none, StChosen chosen);
/* What such an attribute stores for that word, which may be NULL. */
int st_form_word_index(gconstpointer node, const char *attribute, const char *word);
/* The form owns what it returns. */
GtkWidget *st_form_add_switch(StForm *form, gpointer node, const char *attribute,
                              const char *label);
