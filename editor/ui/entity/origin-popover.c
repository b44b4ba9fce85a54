/* The whole chain behind a value: each file that touches it, what that does, and what the value then is. */
#include "editor/entity/inference.h"
#include "editor/ui/entity/form-private.h"
#include "editor/ui/widgets.h"

enum {
  MAX_CHARACTERS = 28
};

static void close_popover(GtkWidget *inner)
{
  gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(inner, GTK_TYPE_POPOVER)));
}

static void on_link_clicked(KilnForm *self, GtkWidget *button)
{
  close_popover(button);
  kiln_session_open(self->session, kiln_form_button_get_path(button),
                    GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "line")));
}

static void on_compare_clicked(KilnForm *self, GtkWidget *button)
{
  close_popover(button);
  g_signal_emit_by_name(self, "compare", kiln_form_button_get_path(button));
}

static GtkWidget *build_source(KilnForm *self, const KilnContribution *contribution)
{
  KilnOrigin origin = contribution->origin;
  if (kiln_path_is_map(origin.path))
    return kiln_label_new(contribution->source, "origin-source");
  g_autofree char *place = g_strdup_printf(_("Open %s at line %d"), origin.path, origin.line);
  GtkWidget *link = g_object_new(GTK_TYPE_BUTTON, "label", contribution->source, "tooltip-text", place,
                                 "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_CENTER, NULL);
  g_object_set_data(G_OBJECT(link), "line", GINT_TO_POINTER(origin.line));
  return kiln_form_wire_button(self, kiln_styled(link, "link origin-source"), "origin-", origin.path,
                               on_link_clicked);
}

static void attach_text(GtkGrid *grid, int column, int row, const char *text, const char *style)
{
  GtkWidget *label = kiln_paragraph_new(text, style);
  g_object_set(label, "max-width-chars", MAX_CHARACTERS, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  gtk_grid_attach(grid, label, column, row, 1, 1);
}

static GtkWidget *build_chain(KilnForm *self, const char *path, const KilnField *field, gboolean has_default)
{
  g_autoptr(KilnLineage) lineage = kiln_lineage_new(self->subject);
  g_autoptr(GArray) trace = kiln_lineage_trace(lineage, path);
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 14, "row-spacing", 2, NULL);
  if (has_default) {
    const char *initial = kiln_field_get_initial(field);
    g_autofree char *text = g_strconcat("= ", initial, NULL);
    gtk_grid_attach(grid, kiln_label_new(_("default"), "origin-source dim-label"), 0, 0, 1, 1);
    attach_text(grid, 1, 0, *initial != '\0' ? text : _("empty"), "dim-label");
  }

  for (guint i = 0; i < trace->len; i++) {
    const KilnContribution *contribution = &g_array_index(trace, KilnContribution, i);
    g_autofree char *operation = kiln_contribution_dup_operation(contribution);
    g_autofree char *result = g_strconcat("→ ", contribution->result, NULL);
    gtk_grid_attach(grid, build_source(self, contribution), 0, (int)i + 1, 1, 1);
    attach_text(grid, 1, (int)i + 1, operation, "");
    if (contribution->operation != KILN_OPERATION_SET && contribution->operation < KILN_OPERATION_TOKENS)
      attach_text(grid, 2, (int)i + 1, result, "heading");
  }
  return GTK_WIDGET(grid);
}

static gboolean unparent(gpointer popover)
{
  gtk_widget_unparent(popover);
  return G_SOURCE_REMOVE;
}

/* The click that closed it is still being handled. */
static void on_closed(GtkWidget *popover)
{
  g_idle_add_full(G_PRIORITY_DEFAULT, unparent, g_object_ref(popover), g_object_unref);
}

void kiln_form_explain(KilnForm *self, KilnFieldRow *row)
{
  if (!kiln_session_prepare_command(self->session) || !kiln_form_can_edit(self))
    return;
  const char *whole = kiln_field_row_get_path(row);
  const KilnDescription *description = kiln_subject_find_description(self->subject, whole);
  g_autofree char *red = g_strconcat(whole, "/@r", NULL);
  gboolean is_colour = kiln_is_colour(kiln_param_find(kiln_subject_get_values(self->subject), whole)) ||
                       kiln_description_find_field(description, strchr(red, '/') + 1) != NULL;
  const char *path = is_colour ? g_intern_string(red) : whole, *key = strchr(path, '/') + 1;
  KilnField field = kiln_subject_describe_value(self->subject, path);
  gboolean is_described = kiln_description_find_field(description, key) != NULL ||
                          kiln_description_find_entry_field(description, key) != NULL;

  GtkBox *box = GTK_BOX(kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8), "small-popover"));
  g_autofree char *heading = kiln_field_dup_label(path);
  gtk_box_append(box, kiln_label_new(heading, "heading"));
  if (field.help != NULL) {
    GtkWidget *help = kiln_paragraph_new(_(field.help), "dim-label");
    gtk_label_set_max_width_chars(GTK_LABEL(help), 2 * MAX_CHARACTERS);
    gtk_box_append(box, help);
  }
  gtk_box_append(box, build_chain(self, path, &field, is_described));
  if (g_signal_has_handler_pending(self, g_signal_lookup("compare", KILN_TYPE_FORM), 0, FALSE))
    gtk_box_append(box, kiln_form_wire_button(self, gtk_button_new_with_label(_("Compare Across Templates")),
                                              "compare-", path, on_compare_clicked));

  GtkWidget *popover =
      g_object_new(GTK_TYPE_POPOVER, "child", box, "name", "origins", "has-arrow", FALSE, NULL);
  gtk_widget_set_parent(popover, GTK_WIDGET(row));
  g_signal_connect(popover, "closed", G_CALLBACK(on_closed), NULL);
  gtk_popover_popup(GTK_POPOVER(popover));
}
