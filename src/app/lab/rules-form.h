/* The mechanisms of a ruleset, and the figures and small tables of those that are chosen. */
#pragma once

#include "app/lab/lab.h"

#include <adwaita.h>

#define ST_TYPE_RULES_FORM (st_rules_form_get_type())
G_DECLARE_FINAL_TYPE(StRulesForm, st_rules_form, ST, RULES_FORM, AdwBin)

/* It holds a reference to the lab. */
GtkWidget *st_rules_form_new(StLab *lab);
