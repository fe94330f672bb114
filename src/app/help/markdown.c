#include "app/help/markdown.h"

#include "app/kit/widgets.h"

#include <md4c.h>
#include <string.h>

enum {
  LIST_INDENT = 18,
  GAP = 8
};

typedef struct {
  GtkBox *page;
  GCallback follow;
  gpointer owner;
  GString *markup; /* of the block that is being read */
  GArray *lists;   /* for each open list the next item's number, or 0 for bullets */
  char *bullet;    /* waits for the first text of its item */
  GtkGrid *table;
  int row, column;
  gboolean in_link;
} Page;

static GtkWidget *
take_label(Page *page, const char *style)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "yalign", 0.0F, "wrap", TRUE,
                                  "wrap-mode", PANGO_WRAP_WORD_CHAR, "selectable", TRUE, NULL);

  gtk_label_set_markup(GTK_LABEL(label), g_strchomp(page->markup->str));
  g_string_truncate(page->markup, 0);
  if (style)
    gtk_widget_add_css_class(label, style);
  g_signal_connect_swapped(label, "activate-link", page->follow, page->owner);
  return label;
}

static void
end_paragraph(Page *page)
{
  if (page->markup->len == 0)
    return;
  if (page->lists->len == 0) {
    gtk_box_append(page->page, take_label(page, NULL));
    return;
  }

  g_autofree char *bullet = g_steal_pointer(&page->bullet);
  GtkBox *item = g_object_new(GTK_TYPE_BOX, "spacing", GAP, "margin-start",
                              LIST_INDENT * ((int)page->lists->len - 1), NULL);

  gtk_box_append(item, g_object_new(GTK_TYPE_LABEL, "label", bullet ? bullet : "", "yalign", 0.0F,
                                    "xalign", 1.0F, "width-request", LIST_INDENT, NULL));
  gtk_box_append(item, take_label(page, NULL));
  gtk_box_append(page->page, GTK_WIDGET(item));
}

static void
end_heading(Page *page, unsigned level)
{
  GtkWidget *label = take_label(page, level == 1 ? "title-1" : level == 2 ? "title-3" : "heading");

  gtk_widget_add_css_class(label, "manual-heading");
  gtk_widget_set_margin_top(label, level == 1 ? 0 : 2 * GAP);
  gtk_box_append(page->page, label);
}

static void
begin_table(Page *page)
{
  page->table = g_object_new(GTK_TYPE_GRID, "column-spacing", 2 * GAP, "row-spacing", GAP, NULL);
  page->row = 0;
  gtk_widget_add_css_class(GTK_WIDGET(page->table), "manual-block");
  gtk_box_append(page->page, GTK_WIDGET(page->table));
}

static void
begin_item(Page *page)
{
  unsigned *number = &g_array_index(page->lists, unsigned, page->lists->len - 1);

  g_free(page->bullet);
  page->bullet = *number ? g_strdup_printf("%u.", (*number)++) : g_strdup("•");
}

static int
enter_block(MD_BLOCKTYPE type, void *detail, void *data)
{
  Page *page = data;

  /* An item of a tight list has no paragraph of its own. */
  end_paragraph(page);
  if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
    unsigned first = type == MD_BLOCK_OL ? ((MD_BLOCK_OL_DETAIL *)detail)->start : 0;

    g_array_append_val(page->lists, first);
  } else if (type == MD_BLOCK_LI) {
    begin_item(page);
  } else if (type == MD_BLOCK_TABLE) {
    begin_table(page);
  }
  return 0;
}

static int
leave_block(MD_BLOCKTYPE type, void *detail, void *data)
{
  Page *page = data;

  if (type == MD_BLOCK_H) {
    end_heading(page, ((MD_BLOCK_H_DETAIL *)detail)->level);
  } else if (type == MD_BLOCK_CODE) {
    GtkWidget *code = take_label(page, "monospace");

    gtk_widget_add_css_class(code, "manual-block");
    gtk_box_append(page->page, code);
  } else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
    gtk_grid_attach(page->table, take_label(page, type == MD_BLOCK_TH ? "heading" : NULL),
                    page->column++, page->row, 1, 1);
  } else if (type == MD_BLOCK_TR) {
    page->row++;
    page->column = 0;
  } else if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
    g_array_set_size(page->lists, page->lists->len - 1);
  } else {
    end_paragraph(page);
  }
  return 0;
}

static void
add_picture(Page *page, const MD_ATTRIBUTE *source)
{
  g_autofree char *path =
      g_strdup_printf(ST_MANUAL_RESOURCES "docs/%.*s", (int)source->size, source->text);
  GtkWidget *picture = gtk_picture_new_for_resource(path);
  g_autofree char *description = NULL;

  pango_parse_markup(page->markup->str, -1, 0, NULL, &description, NULL, NULL);
  g_string_truncate(page->markup, 0);
  gtk_picture_set_alternative_text(GTK_PICTURE(picture), description);
  st_set_accessible_label(picture, description);
  gtk_box_append(page->page, picture);
}

static const char *
tag_of(MD_SPANTYPE type)
{
  return type == MD_SPAN_EM ? "i" : type == MD_SPAN_STRONG ? "b" : "tt";
}

/* The source tree is not installed, so a link into it is plain text. */
static void
begin_link(Page *page, const MD_ATTRIBUTE *target)
{
  g_autofree char *address = g_markup_escape_text(target->text, target->size);

  page->in_link = !g_str_has_prefix(address, "../");
  if (page->in_link)
    g_string_append_printf(page->markup, "<a href=\"%s\">", address);
}

static int
enter_span(MD_SPANTYPE type, void *detail, void *data)
{
  Page *page = data;

  if (type == MD_SPAN_IMG)
    end_paragraph(page);
  else if (type == MD_SPAN_A)
    begin_link(page, &((MD_SPAN_A_DETAIL *)detail)->href);
  else
    g_string_append_printf(page->markup, "<%s>", tag_of(type));
  return 0;
}

static int
leave_span(MD_SPANTYPE type, void *detail, void *data)
{
  Page *page = data;

  if (type == MD_SPAN_IMG)
    add_picture(page, &((MD_SPAN_IMG_DETAIL *)detail)->src);
  else if (type != MD_SPAN_A)
    g_string_append_printf(page->markup, "</%s>", tag_of(type));
  else if (page->in_link)
    g_string_append(page->markup, "</a>");
  return 0;
}

static int
add_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *data)
{
  g_autofree char *escaped = g_markup_escape_text(text, size);

  g_string_append(((Page *)data)->markup, type == MD_TEXT_SOFTBR ? " " : escaped);
  return 0;
}

void
st_markdown_fill(GtkBox *box, const char *markdown, GCallback follow, gpointer owner)
{
  g_autoptr(GString) markup = g_string_new(NULL);
  g_autoptr(GArray) lists = g_array_new(FALSE, FALSE, sizeof(unsigned));
  Page page = {.page = box, .follow = follow, .owner = owner, .markup = markup, .lists = lists};
  const MD_PARSER parser = {.flags = MD_FLAG_TABLES | MD_FLAG_NOHTML,
                            .enter_block = enter_block,
                            .leave_block = leave_block,
                            .enter_span = enter_span,
                            .leave_span = leave_span,
                            .text = add_text};

  md_parse(markdown, (MD_SIZE)strlen(markdown), &parser, &page);
  g_free(page.bullet);
}

/* As the usual Markdown viewers make them: "Reading speed" is "reading-speed". */
static char *
dup_anchor(const char *heading)
{
  GString *anchor = g_string_new(NULL);

  for (const char *c = heading; *c; c++)
    if (g_ascii_isalnum(*c) || *c == ' ' || *c == '-')
      g_string_append_c(anchor, *c == ' ' ? '-' : g_ascii_tolower(*c));
  return g_string_free(anchor, FALSE);
}

GtkWidget *
st_markdown_find_heading(GtkBox *page, const char *anchor)
{
  for (ST_WIDGETS_IN(block, page)) {
    g_autofree char *own = gtk_widget_has_css_class(block, "manual-heading")
                               ? dup_anchor(gtk_label_get_text(GTK_LABEL(block)))
                               : NULL;

    if (g_strcmp0(own, anchor) == 0)
      return block;
  }
  return NULL;
}

static gboolean
select_words(GtkLabel *label, const char *words)
{
  g_autofree char *text = g_ascii_strdown(gtk_label_get_text(label), -1);
  g_autofree char *wanted = g_ascii_strdown(words, -1);
  const char *found = strstr(text, wanted);
  int start = found ? (int)g_utf8_pointer_to_offset(text, found) : 0;

  if (found)
    gtk_label_select_region(label, start, start + (int)g_utf8_strlen(wanted, -1));
  return found != NULL;
}

GtkWidget *
st_markdown_find_words(GtkWidget *page, const char *words)
{
  if (GTK_IS_LABEL(page))
    return select_words(GTK_LABEL(page), words) ? page : NULL;
  for (ST_WIDGETS_IN(child, page)) {
    GtkWidget *found = st_markdown_find_words(child, words);

    if (found)
      return found;
  }
  return NULL;
}
