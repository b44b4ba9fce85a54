#include "editor/ui/art/property-rows.h"

#include "editor/ui/art/property-controls.h"
#include "editor/ui/widgets.h"

enum {
  LABEL_WIDTH = 94
};

/* These two live as long as their box. */
typedef struct {
  KilnArtPage *page;
  const KilnArtSection *section;
  char *scope; /* NULL until it is first shown. */
  GPtrArray *rows;
  gboolean is_updating;
} Rows;

typedef struct {
  KilnPropertyControl control;
  Rows *owner;
  GtkWidget *widget, *revert, *fault;
} Row;

static void rows_free(gpointer data)
{
  Rows *rows = data;
  g_ptr_array_unref(rows->rows);
  g_free(rows->scope);
  g_free(rows);
}

static char *dup_step_name(const Row *row, gboolean resets)
{
  g_autofree char *file = kiln_path_dup_stem(kiln_art_page_get_design(row->owner->page)->document->path);
  return g_strdup_printf(resets ? _("Reset %s of %s") : _("Set %s of %s"), _(row->control.property->label),
                         file);
}

static void write_value(KilnPropertyControl *control, const char *value)
{
  Row *row = (Row *)control;
  if (row->owner->is_updating || row->owner->scope == NULL)
    return;
  g_autofree char *step_name = dup_step_name(row, value == NULL);
  KilnArtEdit edit;
  if (!kiln_art_page_begin_edit(control->page, step_name, &edit))
    return;
  KilnArtPlace place = kiln_art_page_get_place(control->page, row->owner->scope);
  if ((value != NULL || !control->property->is_required) && kiln_address_find(place.xml, place.scope) != 0)
    kiln_property_write(control->property, place, edit, value);
  kiln_art_page_end_edit(control->page);
}

static void revert(Row *row)
{
  write_value(&row->control, NULL);
}

static GtkWidget *build_revert_button(Row *row)
{
  const KilnArtProperty *property = row->control.property;
  g_autofree char *tooltip = g_strdup_printf(_("Reset %s"), _(property->label));
  g_autofree char *name = g_strconcat("art-", property->key, "-reset", NULL);
  row->revert = kiln_styled(kiln_icon_button_new("edit-undo-symbolic", tooltip), "revert");
  gtk_widget_set_name(row->revert, name);
  g_signal_connect_swapped(row->revert, "clicked", G_CALLBACK(revert), row);
  return row->revert;
}

/* A curve takes the whole width, below its label. */
static GtkWidget *build_row(Row *row)
{
  const KilnArtProperty *property = row->control.property;
  gboolean is_wide = property->type == KILN_ART_CURVE || property->type == KILN_ART_GRADIENT;
  kiln_property_control_build(&row->control);
  GtkWidget *label = kiln_label_new(_(property->label), "");
  g_object_set(label, "width-request", LABEL_WIDTH, "max-width-chars", 1, "hexpand", is_wide, "tooltip-text",
               _(property->help), NULL);

  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
  row->widget = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), is_wide ? "property wide" : "property");
  gtk_box_append(GTK_BOX(line), label);
  gtk_box_append(GTK_BOX(row->widget), line);
  gtk_box_append(GTK_BOX(is_wide ? row->widget : line), row->control.widget);
  gtk_box_append(GTK_BOX(line), build_revert_button(row));
  row->fault = kiln_paragraph_new("", "error caption");
  gtk_box_append(GTK_BOX(row->widget), row->fault);
  return row->widget;
}

GtkWidget *kiln_property_rows_new(KilnArtPage *page, const KilnArtSection *section)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
  Rows *rows = g_new(Rows, 1);
  *rows = (Rows){page, section, .rows = g_ptr_array_new_with_free_func(g_free), .is_updating = TRUE};
  g_object_set_data_full(G_OBJECT(box), "rows", rows, rows_free);
  for (const KilnArtProperty *property = section->properties; property->key != NULL; property++) {
    Row *row = g_new(Row, 1);
    *row = (Row){{page, property, write_value}, rows};
    g_ptr_array_add(rows->rows, row);
    gtk_box_append(GTK_BOX(box), build_row(row));
  }
  return box;
}

static void show_row(Row *row, KilnArtPlace place)
{
  const KilnArtProperty *property = row->control.property;
  gtk_widget_set_visible(row->widget, kiln_section_shows(row->owner->section, property, place));
  g_autofree char *own = kiln_property_dup_own(property, place);
  g_autofree char *initial = own == NULL ? kiln_property_dup_initial(property, place) : NULL;
  g_autofree char *fault = own != NULL ? kiln_property_dup_fault(property, own) : NULL;
  kiln_property_control_show(&row->control, own != NULL ? own : initial);
  kiln_label_set_or_hide(row->fault, fault);

  /* It keeps its room, so that the controls stay in line. */
  gboolean is_plain_switch = property->type == KILN_ART_SWITCH && property->codec != NULL;
  gtk_widget_set_sensitive(row->revert, own != NULL && !property->is_required && !is_plain_switch);
}

void kiln_property_rows_show(GtkWidget *box, const char *scope)
{
  Rows *rows = g_object_get_data(G_OBJECT(box), "rows");
  if (g_strcmp0(rows->scope, scope) != 0) {
    g_free(rows->scope);
    rows->scope = g_strdup(scope);
  }
  rows->is_updating = TRUE;
  for (guint i = 0; i < rows->rows->len; i++)
    show_row(rows->rows->pdata[i], kiln_art_page_get_place(rows->page, rows->scope));
  rows->is_updating = FALSE;
}
