/* The page of a rules file: its figures and tables, beside their odds and playtests. */
#pragma once

#include "app/lab/lab.h"
#include "app/page/page.h"

#define ST_TYPE_LAB_PAGE (st_lab_page_get_type())
G_DECLARE_FINAL_TYPE(StLabPage, st_lab_page, ST, LAB_PAGE, StPage)

/* Takes the document, which is a rules file. */
StPage *st_lab_page_new(StDocument *document);
/* NULL for any other kind of page, and for NULL. */
StLab *st_lab_page_lab_of(StPage *page);

/* Has its playtests use the scenario of that page, and shows them if `show` is set. */
void st_lab_page_set_subject(StLabPage *self, StPage *subject, gboolean show);
