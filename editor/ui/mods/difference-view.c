#include "editor/ui/mods/difference-view.h"

#include "editor/ui/widgets.h"
#include "shared/base/text.h"

/* Widgets for more would hold up the window, and nobody would read them. */
enum {
  MAX_LINES = 3000,
  MAX_LINE_CHARACTERS = 400,
  MAX_VALUES = 200
};

enum {
  LONG_VALUE_BYTES = 40
};

static GtkWidget *build_conflict(const KilnConflict *conflict)
{
  const KilnClaim *winner = kiln_conflict_get_winner(conflict);
  g_autofree char *heading =
      conflict->value != NULL
          ? g_strdup_printf(_("Conflict over %s: “%s” wins"), conflict->value, winner->label)
          : g_strdup_printf(_("Conflict over the whole file: “%s” wins"), winner->label);
  GtkWidget *card = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2), "conflict");
  gtk_box_append(GTK_BOX(card), kiln_label_new(heading, "heading"));
  for (guint i = 0; i < conflict->claims->len; i++) {
    const KilnClaim *claim = &g_array_index(conflict->claims, KilnClaim, i);
    g_autofree char *text = kiln_claim_dup_text(claim);
    gtk_box_append(GTK_BOX(card), kiln_label_new(text, claim == winner ? "" : "dim-label"));
  }
  return card;
}

/* It does not wrap: a scrolled window would then ask for the height that it has at its narrowest. */
static GtkWidget *cell_new(const char *text, const char *style)
{
  GtkWidget *label = kiln_label_new(text != NULL ? text : _("absent"), text != NULL ? style : "dim-label");
  gtk_widget_set_tooltip_text(label, text);
  return label;
}

static void add_cell(GtkGrid *grid, int column, int row, const char *text, const char *style)
{
  gtk_grid_attach(grid, cell_new(text, style), column, row, 1, 1);
}

/* A long list would be cut off before its difference, so the words that both start with go, but for one. */
static char *dup_from_difference(const char *text, const char *other)
{
  if (text == NULL || other == NULL || MAX(strlen(text), strlen(other)) < LONG_VALUE_BYTES)
    return g_strdup(text);
  gsize start = 0;
  for (gsize i = 0; text[i] != '\0' && text[i] == other[i]; i++)
    start = text[i] == ' ' ? i : start;
  return g_strconcat(start > 0 ? "…" : "", text + start, NULL);
}

static GtkWidget *build_values(const GArray *values)
{
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 28, "row-spacing", 4, NULL);
  const char *headings[] = {_("Value"), _("Original"), _("Now")};
  for (int column = 0; column < (int)G_N_ELEMENTS(headings); column++)
    add_cell(grid, column, 0, headings[column], "caption-heading dim-label");
  for (int row = 1; row <= (int)MIN(values->len, MAX_VALUES); row++) {
    const KilnValueChange *value = &g_array_index(values, KilnValueChange, row - 1);
    add_cell(grid, 0, row, value->name, "");
    g_autofree char *before = dup_from_difference(value->before, value->after);
    g_autofree char *after = dup_from_difference(value->after, value->before);
    add_cell(grid, 1, row, before, "error");
    add_cell(grid, 2, row, after, "success");
  }
  if (values->len > MAX_VALUES)
    add_cell(grid, 0, MAX_VALUES + 1, "…", "dim-label");
  return GTK_WIDGET(grid);
}

static void add_picture(GtkWidget *row, const KilnImage *image, const char *role)
{
  if (image == NULL)
    return;
  int width = image->levels[0].width, height = image->levels[0].height;
  g_autoptr(GdkTexture) texture =
      gdk_memory_texture_new(width, height, GDK_MEMORY_R8G8B8A8, image->storage, (gsize)width * 4);
  g_autofree char *caption = g_strdup_printf("%s · %d × %d", role, width, height);
  GtkWidget *picture = g_object_new(GTK_TYPE_PICTURE, "paintable", texture, "alternative-text", caption,
                                    "vexpand", TRUE, "height-request", 140, NULL);
  GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
  gtk_box_append(GTK_BOX(column), kiln_label_new(caption, "caption-heading dim-label"));
  gtk_box_append(GTK_BOX(column), kiln_styled(picture, "thumbnail"));
  gtk_box_append(GTK_BOX(row), column);
}

static GtkWidget *build_pictures(const KilnDifference *difference)
{
  GtkWidget *row = g_object_new(GTK_TYPE_BOX, "name", "pictures", "spacing", 12, "homogeneous", TRUE, NULL);
  add_picture(row, difference->old_picture, _("Original"));
  add_picture(row, difference->new_picture, _("Now"));
  return kiln_styled(row, "difference");
}

static void append_line(GtkTextBuffer *buffer, const KilnDiffLine *line, int digits)
{
  const char *const tags[] = {"kept", "removed", "added", "gap"}, *const marks[] = {" ", "−", "+", "⋯"};
  g_autoptr(GString) margin = g_string_new(NULL);
  const guint numbers[] = {line->old_number, line->new_number};
  for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
    g_string_append_printf(margin, "%*.0u ", digits, numbers[i]);
  g_string_append_printf(margin, "%s ", marks[line->fate]);
  g_autofree char *text = g_strdup(line->text != NULL ? line->text : "");
  gboolean is_long = g_utf8_strlen(text, -1) > MAX_LINE_CHARACTERS;
  if (is_long)
    *g_utf8_offset_to_pointer(text, MAX_LINE_CHARACTERS) = '\0';
  g_autoptr(GString) shown = g_string_append(g_string_new(text), is_long ? "…\n" : "\n");
  kiln_string_replace(shown, "\t", "  ");

  GtkTextIter end;
  gtk_text_buffer_get_end_iter(buffer, &end);
  gtk_text_buffer_insert_with_tags_by_name(buffer, &end, margin->str, -1, tags[line->fate], "margin", NULL);
  gtk_text_buffer_insert_with_tags_by_name(buffer, &end, shown->str, -1, tags[line->fate], NULL);
}

/* The colours are translucent, so that they suit a light and a dark style alike. */
static GtkWidget *build_lines(const GArray *lines)
{
  GtkWidget *view = g_object_new(GTK_TYPE_TEXT_VIEW, "name", "lines", "editable", FALSE, "cursor-visible",
                                 FALSE, "monospace", TRUE, "top-margin", 6, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(view), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Changed lines"), -1);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
  gtk_text_buffer_create_tag(buffer, "kept", NULL, NULL);
  gtk_text_buffer_create_tag(buffer, "removed", "paragraph-background", "rgba(237,51,59,0.2)", NULL);
  gtk_text_buffer_create_tag(buffer, "added", "paragraph-background", "rgba(46,194,126,0.2)", NULL);
  gtk_text_buffer_create_tag(buffer, "gap", "paragraph-background", "rgba(128,128,128,0.12)", NULL);
  gtk_text_buffer_create_tag(buffer, "margin", "foreground", "rgb(140,140,140)", NULL);

  guint count = MIN(lines->len, MAX_LINES), highest = 1;
  for (const KilnDiffLine *line = (KilnDiffLine *)lines->data; line < (KilnDiffLine *)lines->data + count;
       line++)
    highest = MAX(highest, MAX(line->old_number, line->new_number));
  for (guint i = 0; i < count; i++)
    append_line(buffer, &g_array_index(lines, KilnDiffLine, i), (int)log10(highest) + 2);
  g_autofree char *rest = g_strdup_printf(
      ngettext("%u more line is not shown.", "%u more lines are not shown.", lines->len - count),
      lines->len - count);
  if (lines->len > count)
    append_line(buffer, &(KilnDiffLine){KILN_LINE_GAP, .text = rest}, (int)log10(highest) + 2);
  return kiln_styled(kiln_scroller_new(view, GTK_POLICY_AUTOMATIC), "difference-lines");
}

GtkWidget *kiln_difference_view_new(const KilnDifference *difference, const GPtrArray *conflicts)
{
  GtkWidget *summary = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8), "difference");
  for (guint i = 0; i < conflicts->len; i++)
    gtk_box_append(GTK_BOX(summary), build_conflict(conflicts->pdata[i]));
  for (guint i = 0; difference != NULL && i < difference->notes->len; i++)
    gtk_box_append(GTK_BOX(summary), cell_new(difference->notes->pdata[i], ""));
  if (difference != NULL && difference->values->len > 0)
    gtk_box_append(GTK_BOX(summary), build_values(difference->values));

  GtkWidget *view = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(view), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", summary, "hscrollbar-policy",
                                             GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "visible",
                                             gtk_widget_get_first_child(summary) != NULL, NULL));
  if (difference != NULL && difference->lines != NULL && difference->lines->len > 0)
    gtk_box_append(GTK_BOX(view), build_lines(difference->lines));
  else if (difference != NULL && (difference->old_picture != NULL || difference->new_picture != NULL))
    gtk_box_append(GTK_BOX(view), build_pictures(difference));
  return view;
}
