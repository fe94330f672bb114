#include "print/paper.h"

#include "base/platform.h"

const char *const st_paper_names[] = {"a4", "letter", "a3", NULL};

StPoint
st_paper_size(StPaper paper)
{
  static const StPoint millimetres[] = {{210, 297}, {215.9, 279.4}, {297, 420}};

  return (StPoint){millimetres[paper].x * ST_MM, millimetres[paper].y * ST_MM};
}

StPaper
st_paper_of_locale(void)
{
  return st_locale_paper_width() == 216 ? ST_PAPER_LETTER : ST_PAPER_A4;
}
