#include "io/file-counts.h"

#include "base/limits.h"
#include "model/game.h"
#include "model/rules.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

static gboolean
refuse(const char *message, guint most, GError **error)
{
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _(message), most);
  return FALSE;
}

static gboolean
add(guint *count, guint n, guint most, const char *message, GError **error)
{
  return (*count += n) <= most || refuse(message, most, error);
}

static guint
count_points(const StNode *node)
{
  guint n = 0;

  for (const StField *field = node->element->fields; field->name; field++) {
    if (field->type->storage == ST_STORE_PATH)
      n += ((const StPath *)st_node_slot(node, field))->n;
    else if (field->type->storage == ST_STORE_POINT)
      n += st_point_is_set(*(const StPoint *)st_node_slot(node, field));
  }
  return n;
}

static gboolean
add_by_kind(StFileCounts *counts, const StNode *node, GError **error)
{
  if (st_node_is_piece(node))
    return add(&counts->counters, 1, ST_MAX_COUNTERS,
               N_("This file passes the limit of %u counters."), error);
  if (ST_IS(node, st_side_element))
    return add(&counts->sides, 1, ST_MAX_SIDES, N_("This file passes the limit of %u sides."),
               error);
  if (ST_IS(node, st_objective_element))
    return add(&counts->objectives, 1, ST_MAX_OBJECTIVES,
               N_("This file passes the limit of %u objectives."), error);
  if (!st_node_is_remark(node) && st_node_enclosing(node->parent, &st_rules_element))
    return add(&counts->rule_elements, 1, ST_MAX_RULE_ELEMENTS,
               N_("These rules pass the limit of %u elements."), error);
  return TRUE;
}

gboolean
st_file_counts_add_many(StFileCounts *counts, const StFileCounts *more, GError **error)
{
  return add(&counts->elements, more->elements, ST_MAX_ELEMENTS,
             N_("This file passes the limit of %u elements and comments."), error) &&
         add(&counts->steps, more->steps, ST_MAX_STEPS,
             N_("This file passes the limit of %u steps."), error) &&
         add(&counts->features, more->features, ST_MAX_FEATURES,
             N_("This file passes the limit of %u areas, lines and labels."), error) &&
         add(&counts->points, more->points, ST_MAX_POINTS,
             N_("This file passes the limit of %u points in all."), error);
}

gboolean
st_file_counts_add(StFileCounts *counts, const StNode *node, GError **error)
{
  StFileCounts more = {.elements = 1};

  if (node) {
    more.steps = st_node_is_step(node);
    more.features = ST_IS(node, st_area_element) || ST_IS(node, st_line_element) ||
                    ST_IS(node, st_label_element);
    more.points = count_points(node);
  }
  return st_file_counts_add_many(counts, &more, error) &&
         (!node || more.steps || more.features || add_by_kind(counts, node, error));
}

gboolean
st_file_counts_allow_size(const StFileCounts *counts, gsize size, GError **error)
{
  if (size > (guint64)ST_MAX_MEGABYTES_WITH_PICTURES << 20)
    return refuse(N_("This file passes the limit of %u MB, pictures included."),
                  ST_MAX_MEGABYTES_WITH_PICTURES, error);
  return size <= counts->picture_bytes + ((gsize)ST_MAX_FILE_MEGABYTES << 20) ||
         refuse(N_("This file passes the limit of %u MB, pictures aside."), ST_MAX_FILE_MEGABYTES,
                error);
}
