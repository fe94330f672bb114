#include "print/paper.h"

#include <langinfo.h>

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
#ifdef __GLIBC__
  /* This item is a number in a pointer's place. */
  union {
    const char *text;
    unsigned int millimetres;
  } width = {nl_langinfo(_NL_PAPER_WIDTH)};

  if (width.millimetres == 216)
    return ST_PAPER_LETTER;
#endif
  return ST_PAPER_A4;
}
