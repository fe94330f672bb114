/* Asks what a picture of the page's map shows and how large it is, beside a preview. */
#pragma once

#include "app/page/page.h"

void st_picture_dialog_show(StPage *page);
