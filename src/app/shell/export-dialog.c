#include "app/shell/export-dialog.h"

#include "app/print/print-dialog.h"

void
st_export_dialog_show(StPage *page)
{
  st_print_dialog_show(page);
}
