#include "export/setup-text.h"

#include "checks/returned-copy.h"
#include "fuzz/targets.h"
#include "io/document-file.h"
#include "view/view.h"

static StDocument *
dup_scenario(void)
{
  g_autoptr(GBytes) bytes = fuzz_dup_contents("docs/examples/causeway.scenario.xml");
  g_autoptr(StProblems) problems = st_problems_new();

  return st_document_open_bytes(bytes, NULL, problems);
}

void
fuzz_add_setup_texts(GPtrArray *seeds)
{
  g_autoptr(StDocument) scenario = dup_scenario();
  g_autoptr(StDocument) copy =
      st_view_setup(scenario, st_node_child(scenario->scenario, &st_side_element));
  g_autofree char *opening = st_setup_text_dup_opening(copy);
  GString *text = g_string_new(opening);

  g_string_append(text,
                  ";\nput us-lt 1250,700;\nput us-1 1160,640 15;\nhip 1 1150,500 us-gun;\n"
                  "> hip 7 1210,690 us-at;\nfake 1150,400;\nfake 1200.5,400;\ntake us-1;\nend\n");
  g_ptr_array_add(seeds, g_string_free_to_bytes(text));
}

void
fuzz_setup_text(const FuzzInput *input)
{
  gsize size;
  const char *bytes = g_bytes_get_data(input->bytes, &size);
  g_autofree char *text = g_strndup(size > 0 ? bytes : "", size);
  g_autoptr(StDocument) scenario = dup_scenario();
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StDocument) copy = st_setup_text_read(text, "text", scenario, problems);
  g_autoptr(StDocument) result = copy ? st_document_dup_with_setup(scenario, copy, problems) : NULL;

  fuzz_check_problems(problems, !result);
  if (result)
    fuzz_check_product(input, result);
}
