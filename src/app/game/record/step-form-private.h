/* Shared by step-form.c, which has the step's own fields, and effect-rows.c. */
#pragma once

#include "app/game/record/step-form.h"
#include "app/kit/fields.h"

struct _StStepForm {
  GtkGrid parent_instance;
  StRecording *recording;
  StStep *draft; /* a copy of the saved step, which the fields change; or NULL */
  guint number;
  int n_rows;
  GtkWidget *first, *dice;
  GtkDropDown *winner;
  gboolean building;
};

const StRecorder *st_step_form_recorder(StStepForm *self);
/* Stores the draft. Returns NULL, or advice for the caller to free. */
char *st_step_form_store(StStepForm *self);

/* `field` may be NULL. With an `effect`, the row has a button that removes it. */
void st_step_form_add_row(StStepForm *self, const char *label, GtkWidget *field, gpointer effect);
/* `store` is given `slot`, and finds the form with st_step_form_of(). */
GtkWidget *st_step_form_entry_new(StStepForm *self, const char *text, StFieldStore store,
                                  gpointer slot);
/* These change what `slot` points at, within the draft. */
GtkWidget *st_step_form_text_new(StStepForm *self, char **slot);
GtkWidget *st_step_form_number_new(StStepForm *self, int *slot, const StValueType *type);
/* Takes the ids, one for each name. */
GtkWidget *st_step_form_choice_new(StStepForm *self, StId *slot, const GPtrArray *names,
                                   GPtrArray *ids);
/* NULL while the form is being built or taken down. */
StStepForm *st_step_form_of(gpointer field);

void st_step_form_add_effects(StStepForm *self);
