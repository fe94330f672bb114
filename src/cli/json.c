#include "cli/json.h"

#include <stdio.h>

void
st_json_end(StJson *json)
{
  st_json_close(json);
  if (json->depth == 0) {
    g_autofree char *text = st_json_steal(json);

    (void)fputs(text, stdout);
  }
}
