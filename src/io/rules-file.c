#include "io/rules-file.h"

#include "base/limits.h"
#include "base/spelling.h"
#include "io/file-paths.h"
#include "io/reader.h"
#include "io/resources.h"
#include "io/trust.h"
#include "model/inheritance.h"

#include <glib/gi18n.h>
#include <string.h>

const char *const st_shipped_rulesets[] = {"suppression",
                                           "leader-roll",
                                           "hex-artillery",
                                           "command-dice",
                                           "morschauser",
                                           "morschauser-original",
                                           "suppression-draft",
                                           "buckets",
                                           "cards",
                                           "flanks",
                                           NULL};

/* The rules files that led to this one, latest first. */
typedef struct Chain {
  const StRules *rules;
  const struct Chain *previous;
  guint length;
} Chain;

static StRuleset *load(const char *reference, const StNode *referrer, const Chain *chain,
                       StProblems *problems);

static void
report_repeats(const StRules *own, StProblems *problems)
{
  ST_EACH_BELOW(node, own) {
    const StNode *first = st_node_repeated(node);

    if (first)
      st_problems_add(problems, ST_ERROR, node->file, node->line,
                      _("This <%s> repeats the one on line %u. Join the two."), node->element->name,
                      first->line);
  }
}

static void
check_without(const StNode *node, StId name, StProblems *problems)
{
  const StField *field = st_element_field(node->element, name);
  const StElement *const *children = node->element->children;

  if (field ? field->use != ST_REQUIRED && !st_field_takes_away(field)
            : children && !node->element->whole && g_str_equal(children[0]->name, name))
    return;
  st_problems_add(problems, ST_ERROR, node->file, node->line,
                  _("<%s> has no “%s” that it could be without. Name what it inherits."),
                  node->element->name, name);
}

static void
check_taking_away(const StNode *own, const StNode *base, StProblems *problems)
{
  ST_EACH_CHILD(node, own) {
    StIds without = st_node_without(node);
    const StNode *inherited = st_node_counterpart(base, node);

    for (guint i = 0; i < without.n; i++)
      check_without(node, without.items[i], problems);
    if (st_node_is_removal(node) && !inherited)
      st_problems_add(problems, ST_WARNING, node->file, node->line,
                      _("This <%s> removes an entry that is not inherited. Check its spelling."),
                      node->element->name);
    check_taking_away(node, inherited, problems);
  }
}

static StRuleset *
flatten(const StRules *own, const Chain *previous, StProblems *problems)
{
  Chain chain = {own, previous, previous ? previous->length + 1 : 1};
  g_autoptr(StRuleset) base =
      own->extends ? load(own->extends, &own->node, &chain, problems) : NULL;

  report_repeats(own, problems);
  if (own->extends && !base)
    return NULL;
  check_taking_away(&own->node, base ? &base->tree->node : NULL, problems);

  g_autoptr(StRuleset) rules = st_ruleset_new(own, base);
  guint n_elements = 0;

  /* A game embeds the whole of it, and must open again. */
  ST_EACH_BELOW(node, rules->tree)
    n_elements++;
  if (n_elements <= ST_MAX_RULE_ELEMENTS)
    return g_steal_pointer(&rules);
  st_problems_add(problems, ST_ERROR, own->node.file, own->node.line,
                  _("With what they inherit, these rules pass the limit of %d elements."),
                  ST_MAX_RULE_ELEMENTS);
  return NULL;
}

char *
st_rules_dup_name_of_file(const char *path)
{
  char *name = g_filename_display_basename(path);

  for (const char *const *ending = ST_WORDS(".xml", ".rules"); *ending; ending++)
    if (g_str_has_suffix(name, *ending))
      name[strlen(name) - strlen(*ending)] = '\0';
  return name;
}

StRuleset *
st_shipped_ruleset(const char *name)
{
  static GRecMutex mutex;
  static StRuleset *loaded[G_N_ELEMENTS(st_shipped_rulesets)];
  G_GNUC_UNUSED g_autoptr(GRecMutexLocker) lock = g_rec_mutex_locker_new(&mutex);
  guint i = 0;

  while (st_shipped_rulesets[i] && !g_str_equal(st_shipped_rulesets[i], name))
    i++;
  /* The last place is for the one that is no ruleset, and so is not listed. */
  if (!st_shipped_rulesets[i] && !g_str_equal(name, ST_NO_RULESET))
    return NULL;
  if (!loaded[i]) {
    g_autofree char *file_name = g_strconcat(name, ".rules.xml", NULL);
    g_autoptr(GBytes) text = st_resources_dup("rules", file_name);
    g_autoptr(StProblems) problems = st_problems_new();
    g_autoptr(StNode) file =
        st_read_bytes(text, &(StReadOptions){.name = file_name, .trusted = TRUE}, problems);

    g_assert(problems->len == 0);
    loaded[i] = flatten(st_node_child(file, &st_rules_element), NULL, problems);
  }
  return loaded[i];
}

#define REPORT(problems, referrer, ...)                                                            \
  st_problems_add(problems, ST_ERROR, (referrer) ? (referrer)->file : NULL,                        \
                  (referrer) ? (referrer)->line : 0, __VA_ARGS__)

static StRuleset *
load_shipped(const char *name, const StNode *referrer, StProblems *problems)
{
  StRuleset *rules = st_shipped_ruleset(name);
  StSpelling spelling = {.typed = name};

  if (rules)
    return st_ruleset_ref(rules);
  st_spelling_offer(&spelling, ST_NO_RULESET);
  for (guint i = 0; st_shipped_rulesets[i]; i++)
    st_spelling_offer(&spelling, st_shipped_rulesets[i]);

  g_autofree char *names = g_strjoinv(", ", (char **)st_shipped_rulesets);
  g_autofree char *advice =
      g_strdup_printf(_("Give a path that ends in .xml, or one of these: %s."), names);
  g_autofree char *hint = st_spelling_dup_hint(&spelling, advice);

  REPORT(problems, referrer, _("There is no ruleset called “%s”. %s"), name, hint);
  return NULL;
}

static gboolean
closes_circle(const char *path, const Chain *chain)
{
  for (; chain; chain = chain->previous)
    if (chain->rules->node.file && st_same_file(chain->rules->node.file, path))
      return TRUE;
  return FALSE;
}

static StRuleset *
load(const char *reference, const StNode *referrer, const Chain *chain, StProblems *problems)
{
  if (!st_rules_reference_is_path(reference))
    return load_shipped(reference, referrer, problems);

  g_autofree char *path = st_file_path_dup_beside(referrer ? referrer->file : NULL, reference);

  if (closes_circle(path, chain)) {
    REPORT(problems, referrer,
           _("extends=\"%s\" leads in a circle back to this file. Make one of the files extend a "
             "shipped ruleset."),
           reference);
    return NULL;
  }
  if (chain && chain->length > ST_MAX_EXTENDS) {
    REPORT(problems, referrer, _("This passes the limit of %d rules files that extend each other."),
           ST_MAX_EXTENDS);
    return NULL;
  }
  if (referrer && !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
    REPORT(problems, referrer, _("There is no rules file “%s”. Its path is relative to this file."),
           reference);
    return NULL;
  }
  if (referrer && !st_trust_admits_rules(referrer, path, problems))
    return NULL;

  g_autoptr(StNode) file = st_read_file(path, &(StReadOptions){.name = path}, problems);
  StRules *own = st_node_child(file, &st_rules_element);

  if (file && !own)
    REPORT(problems, referrer, _("“%s” is not a rules file."), reference);
  if (own && !own->name)
    own->name = st_rules_dup_name_of_file(path);

  StRuleset *rules = own ? flatten(own, chain, problems) : NULL;

  if (rules)
    st_ids_append(&rules->files, g_intern_string(path));
  return rules;
}

StRuleset *
st_rules_load(const char *reference, gconstpointer referrer, StProblems *problems)
{
  return load(reference, referrer, NULL, problems);
}

StRuleset *
st_rules_flatten(const StRules *own, StProblems *problems)
{
  return flatten(own, NULL, problems);
}

gboolean
st_rules_were_read_from(const StRuleset *rules, const char *path)
{
  for (guint i = 0; i < rules->files.n; i++)
    if (st_same_file(rules->files.items[i], path))
      return TRUE;
  return FALSE;
}
