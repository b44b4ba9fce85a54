#include "editor/ui/dialogue/fact-list.h"

#include "editor/dialogue/fact-uses.h"
#include "editor/ui/widgets.h"
#include "shared/formats/facts.h"

enum {
  NAME_COLUMN,
  FIRST_COLUMN,
  NOW_COLUMN
};

typedef struct {
  GtkGrid *grid;
  KilnWalk *walk;
  GPtrArray *names; /* Interned; one for each row below the headings. */
  void (*changed)(gpointer data);
  gpointer data;
  gboolean is_updating;
} FactList;

static void fact_list_free(gpointer list)
{
  g_ptr_array_unref(((FactList *)list)->names);
  g_free(list);
}

/* An empty field is 0. */
static gboolean read_field(GtkEditable *field, int *value)
{
  const char *text = gtk_editable_get_text(field);
  gint64 number = 0;
  gboolean is_sound =
      *text == '\0' || g_ascii_string_to_signed(text, 10, -KILN_MOST_FACT, KILN_MOST_FACT, &number, NULL);
  *value = (int)number;
  return is_sound;
}

static void on_changed(FactList *list, GtkEditable *field)
{
  int value;
  gboolean is_sound = read_field(field, &value);
  gtk_widget_set_css_classes(GTK_WIDGET(field), (const char *[]){is_sound ? NULL : "error", NULL});
  if (list->is_updating || !is_sound)
    return;
  g_hash_table_insert(list->walk->first_facts, g_object_get_data(G_OBJECT(field), "fact"),
                      GINT_TO_POINTER(value));
  list->changed(list->data);
}

static void insert_row(FactList *list, guint index, const char *name)
{
  int row = (int)index + 1;
  g_autofree char *widget_name = g_strconcat("fact:", name, NULL);
  GtkWidget *label = kiln_label_new(name, ""), *now = kiln_label_new("", "numeric");
  GtkWidget *field = g_object_new(GTK_TYPE_ENTRY, "name", widget_name, "width-chars", 5, "max-width-chars", 5,
                                  "xalign", 1.0, "placeholder-text", "0", "enable-undo", FALSE, NULL);
  g_object_set(label, "hexpand", TRUE, "max-width-chars", 1, "tooltip-text", name, NULL);
  gtk_label_set_xalign(GTK_LABEL(now), 1);
  gtk_accessible_update_property(GTK_ACCESSIBLE(field), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_object_set_data(G_OBJECT(field), "fact", (gpointer)name);
  g_signal_connect_swapped(field, "changed", G_CALLBACK(on_changed), list);
  g_ptr_array_insert(list->names, (int)index, (gpointer)name);
  gtk_grid_insert_row(list->grid, row);
  gtk_grid_attach(list->grid, label, NAME_COLUMN, row, 1, 1);
  gtk_grid_attach(list->grid, field, FIRST_COLUMN, row, 1, 1);
  gtk_grid_attach(list->grid, now, NOW_COLUMN, row, 1, 1);
}

static void show_row(FactList *list, guint index)
{
  int first = GPOINTER_TO_INT(g_hash_table_lookup(list->walk->first_facts, list->names->pdata[index])), shown;
  int now = GPOINTER_TO_INT(g_hash_table_lookup(list->walk->facts, list->names->pdata[index]));
  GtkEditable *field = GTK_EDITABLE(gtk_grid_get_child_at(list->grid, FIRST_COLUMN, (int)index + 1));
  g_autofree char *first_text = g_strdup_printf("%d", first), *now_text = g_strdup_printf("%d", now);
  if (read_field(field, &shown) && shown != first)
    gtk_editable_set_text(field, first_text);
  GtkWidget *label = gtk_grid_get_child_at(list->grid, NOW_COLUMN, (int)index + 1);
  gtk_label_set_text(GTK_LABEL(label), now_text);
  gtk_widget_set_css_classes(label, (const char *[]){"numeric", now != first ? "accent" : "dim-label", NULL});
}

/* Rows that stay are left alone, since one may be typed in. */
void kiln_fact_list_show(GtkWidget *widget, const KilnDialogue *dialogue)
{
  FactList *list = g_object_get_data(G_OBJECT(widget), "list");
  g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);
  kiln_dialogue_collect_facts(dialogue, KILN_FACTS_ALL, wanted);
  for (guint i = list->names->len; i > 0; i--) {
    if (g_hash_table_contains(wanted, list->names->pdata[i - 1]))
      continue;
    g_ptr_array_remove_index(list->names, i - 1);
    gtk_grid_remove_row(list->grid, (int)i);
  }

  g_autoptr(GPtrArray) names = kiln_names_list(wanted);
  list->is_updating = TRUE;
  for (guint i = 0; i < names->len; i++) {
    if (i == list->names->len || list->names->pdata[i] != names->pdata[i])
      insert_row(list, i, names->pdata[i]);
    show_row(list, i);
  }
  list->is_updating = FALSE;
  gtk_widget_set_visible(widget, names->len > 0);
}

GtkWidget *kiln_fact_list_new(KilnWalk *walk, void (*changed)(gpointer data), gpointer data)
{
  FactList *list = g_new(FactList, 1);
  *list = (FactList){g_object_new(GTK_TYPE_GRID, "column-spacing", 10, "row-spacing", 2, NULL), walk,
                     g_ptr_array_new(), changed, data};
  const char *const headings[] = {
      [NAME_COLUMN] = _("Fact"), [FIRST_COLUMN] = _("At first"), [NOW_COLUMN] = _("Now")};
  for (int column = NAME_COLUMN; column <= NOW_COLUMN; column++) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", headings[column], "xalign",
                                    column == NAME_COLUMN ? 0.0 : 1.0, NULL);
    gtk_grid_attach(list->grid, kiln_styled(label, "caption-heading dim-label"), column, 0, 1, 1);
  }
  GtkWidget *scroller = kiln_scroller_new(kiln_styled(GTK_WIDGET(list->grid), "fact-list"), GTK_POLICY_NEVER);
  g_object_set_data_full(G_OBJECT(scroller), "list", list, fact_list_free);
  return scroller;
}
