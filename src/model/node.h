/* The tree that all three formats are held in. Each element is a plain struct that starts with an
 * StNode, and its StElement describes the rest. Reading, writing, copying, undo, `extends` and the
 * schemas are all driven by those descriptions, so a new attribute is one line in one table.
 *
 * A parent owns its children. Comments are children too, which is how they keep their place.
 * Functions take and return void pointers so that typed structs pass without casts. */
#pragma once

#include "base/problems.h"
#include "model/value.h"

#include <stddef.h>

typedef struct StElement StElement;
typedef struct StNode StNode;

struct StNode {
  const StElement *element;
  StNode *parent, *first, *last, *previous, *next;
  const char *file; /* interned; where it was read from, or NULL */
  guint line;
  guint32 stated; /* a bit for each field that the file spelt out, even at its default */
};

typedef enum {
  ST_OPTIONAL,
  ST_REQUIRED,
  ST_INHERITED, /* of a ruleset: required, but it may come through `extends` */
  ST_CONTENT,   /* the element's text, not an attribute */
} StUse;

typedef struct {
  const char *name;
  const StValueType *type;
  gsize offset;
  StUse use;
  double fallback;              /* NAN when there is no default */
  const char *doc;              /* NULL for what a schema does not declare as an attribute */
  int since;                    /* the format version that brought it, if later than the first */
  int new_words_from;           /* of a choice: the first that came with version 2, or 0 */
  guint8 role, secrecy, refers; /* in a game: see step-kind.h */
} StField;

/* How an element is matched with its counterpart in the ruleset that it extends. */
typedef enum {
  ST_MANY,   /* any number; together they replace the inherited ones */
  ST_SINGLE, /* at most one in its parent */
  ST_KEYED,  /* at most one for each value of its first field */
} StIdentity;

struct StElement {
  const char *name;
  const char *schema_type; /* when the name alone is ambiguous */
  const char *doc;
  gsize size;
  StIdentity identity;
  int since;                          /* as in StField */
  gboolean whole;                     /* its children replace the inherited ones all together */
  int (*version)(gconstpointer node); /* where what an attribute names may need a later one */
  gboolean is_step;                   /* it starts an StStepKind */
  const StField *fields;              /* a NULL name ends them */
  const StElement *const *leading;    /* optional children that come first, in this order */
  const StElement *const *children;   /* in any order */
  const StElement *needed;            /* a child that occurs exactly once, anywhere */
};

#define ST_FIELDS(...) ((const StField[]){__VA_ARGS__, {0}})
#define ST_ELEMENTS(...) ((const StElement *const[]){__VA_ARGS__, NULL})
/* The last argument is the doc, which further members may follow: `"Its name.", .since = 2`. */
#define ST_FIELD(Struct, member, xml_name, value_type, how, ...)                                   \
  {                                                                                                \
    .name = (xml_name), .type = &(value_type), .offset = offsetof(Struct, member), .use = (how),   \
    .fallback = NAN, .doc = __VA_ARGS__                                                            \
  }
#define ST_DEFAULT(Struct, member, xml_name, value_type, value, ...)                               \
  {                                                                                                \
    .name = (xml_name), .type = &(value_type), .offset = offsetof(Struct, member),                 \
    .fallback = (value), .doc = __VA_ARGS__                                                        \
  }

/* Any root element may point other XML editors at its schema. */
#define ST_SCHEMA_LOCATION "xsi:noNamespaceSchemaLocation"
#define ST_SCHEMA_NAMESPACE "http://www.w3.org/2001/XMLSchema-instance"
#define ST_ROOT_FIELDS(Struct)                                                                     \
  ST_FIELD(Struct, version, "version", st_version_type, ST_REQUIRED, "Of the file format."),       \
      ST_FIELD(Struct, schema_location, ST_SCHEMA_LOCATION, st_text_type, ST_OPTIONAL, NULL)

/* A comment, a processing instruction, or an element that holds only text. */
typedef struct {
  StNode node;
  char *text;
} StText;

/* A file holds one root element and the comments around it. */
extern const StElement st_file_element, st_comment_element, st_instruction_element;

#define ST_EACH(Type, item, parent, element)                                                       \
  for (Type *item = st_node_child(parent, &(element)); item; item = st_node_next_alike(item))
#define ST_EACH_CHILD(item, parent)                                                                \
  for (StNode *item = ((const StNode *)(parent))->first; item; item = item->next)
#define ST_EACH_BELOW(item, top)                                                                   \
  for (StNode *item = ((const StNode *)(top))->first; item; item = st_node_following(item, top))

#define ST_IS(node, kind) ((node) && ((const StNode *)(node))->element == &(kind))

/* Every field starts at its default. */
gpointer st_node_new(const StElement *element);
/* The same in the caller's memory, which needs no clearing as long as it only borrows its values.
 */
void st_node_init(gpointer node, const StElement *element);
/* Makes a node and appends it to `parent`. */
gpointer st_node_add(gpointer parent, const StElement *element);
/* Takes it out of its parent and frees it with all below it. */
void st_node_free(gpointer node);

gpointer st_node_copy(gconstpointer node);
/* A copy with the same values but no children and no trace of the file that it came from. */
gpointer st_node_copy_values(gconstpointer node) __attribute__((returns_nonnull));
/* A deep copy without comments, and likewise without a trace. */
gpointer st_node_copy_bare(gconstpointer node);
/* Exchanges the values of two nodes of one element; each keeps its place and children. */
void st_node_swap_values(gpointer first, gpointer second);
/* Orders by element name, then values, then children. */
int st_node_compare(gconstpointer first, gconstpointer second);
int st_node_compare_values(gconstpointer first, gconstpointer second);

/* The parent takes `child`, which has no parent yet. `after` NULL puts it first. */
void st_node_insert(gpointer parent, gpointer after, gpointer child);
void st_node_append(gpointer parent, gpointer child);
/* The caller owns it afterwards. */
void st_node_detach(gpointer node);

/* For st_node_child(). */
gpointer st_node_search_children(gconstpointer parent, const StElement *element);

/* These borrow, and give NULL when there is none. */
static inline gpointer
st_node_child(gconstpointer parent, const StElement *element)
{
  StNode *first = parent ? ((const StNode *)parent)->first : NULL;

  return !first || first->element == element ? first : st_node_search_children(parent, element);
}

static inline gpointer
st_node_next_alike(gconstpointer node)
{
  StNode *next = ((const StNode *)node)->next;

  while (next && next->element != ((const StNode *)node)->element)
    next = next->next;
  return next;
}

/* The next below `top` in document order. */
StNode *st_node_following(const StNode *node, gconstpointer top);
/* The node itself or its nearest ancestor of that element. */
gpointer st_node_enclosing(gconstpointer node, const StElement *element);
/* The child whose first field is the id `id`. */
gpointer st_node_find(gconstpointer parent, const StElement *element, StId id);
/* Its `id` attribute. */
StId st_node_id(gconstpointer node);
/* The same, or NULL if the editor made it up, as it does "side-1-hip-1". */
StId st_node_chosen_id(gconstpointer node);

guint st_node_count(gconstpointer parent, const StElement *element);
gboolean st_node_is_remark(gconstpointer node);

const StField *st_element_field(const StElement *element, const char *name);
/* The field for the text between its tags, or NULL. */
const StField *st_element_content(const StElement *element);

static inline gpointer
st_node_slot(gconstpointer node, const StField *field)
{
  return (char *)node + field->offset;
}

/* Gives the field its default, or leaves it absent. */
void st_node_reset(gpointer node, const StField *field);
/* Whether a file must spell the field out to give the node as it is. */
gboolean st_node_states(gconstpointer node, const StField *field);
/* The lowest format version that can hold it and all below it. That is what a writer states. */
int st_node_version(gconstpointer node);

/* Adds a problem at the node's place in its file. */
void st_node_report(gconstpointer node, StProblems *problems, StSeverity severity,
                    const char *format, ...) G_GNUC_PRINTF(4, 5);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StNode, st_node_free)
