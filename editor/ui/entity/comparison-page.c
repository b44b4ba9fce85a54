#include "editor/ui/entity/comparison-page.h"

#include "editor/entity/family-columns.h"
#include "editor/entity/lineage.h"
#include "editor/project/definitions.h"
#include "editor/ui/entity/cell-words.h"
#include "editor/ui/entity/sheet-view.h"
#include "editor/ui/list-pane.h"
#include "editor/ui/widgets.h"
#include "shared/base/number.h"

enum {
  FIRST_COLUMNS = 6,
  LEAST_VARIETY = 4, /* The table starts with the nearest ancestor whose kinds differ so much in a value. */
  MAX_SAMPLES = 40   /* Of the rows, for listing the values that could be columns. */
};

struct _KilnComparisonPage {
  GtkBox parent;
  KilnSession *session;
  const char *name;
  KilnComparisonSheet *sheet;
  KilnSheetView *view;
  GtkDropDown *scope;
  GPtrArray *ancestors; /* Interned; one for each choice of scope but the last, which is all. */
  GtkWidget *search, *entry, *revert, *status, *error, *words;
  gboolean is_surveyed, is_updating;
};

G_DEFINE_FINAL_TYPE(KilnComparisonPage, kiln_comparison_page, GTK_TYPE_BOX)

static char *dup_cell_status(KilnComparisonPage *self, KilnCell cell)
{
  g_autoptr(KilnLineage) lineage =
      kiln_lineage_new(kiln_subject_of_template(self->sheet->project, cell.template_name));
  g_autofree char *note = kiln_lineage_dup_note(lineage, cell.path, "");
  return g_strjoin(" · ", cell.template_name, cell.path, note, NULL);
}

static char *dup_status(KilnComparisonPage *self, const GArray *cells)
{
  if (!self->is_surveyed)
    return g_strdup(_("Reading the templates…"));
  if (cells->len == 0)
    return g_strdup_printf(ngettext("%u template. Select cells to change them; Ctrl+A selects a column",
                                    "%u templates. Select cells to change them; Ctrl+A selects a column",
                                    self->sheet->rows->len),
                           self->sheet->rows->len);
  if (cells->len == 1)
    return dup_cell_status(self, g_array_index(cells, KilnCell, 0));

  double least = INFINITY, most = -INFINITY, sum = 0, number;
  for (guint i = 0; i < cells->len; i++) {
    if (!kiln_number_parse(kiln_cell_get_value(self->sheet->project, g_array_index(cells, KilnCell, i)),
                           &number))
      return g_strdup_printf(_("%u values"), cells->len);
    least = fmin(least, number);
    most = fmax(most, number);
    sum += number;
  }
  return g_strdup_printf(_("%u values, from %g to %g, with a mean of %.4g"), cells->len, least, most,
                         sum / cells->len);
}

static void show_selection(KilnComparisonPage *self)
{
  g_autoptr(GArray) cells = kiln_comparison_sheet_list_selected(self->sheet);
  g_autofree char *status = dup_status(self, cells);
  gtk_label_set_text(GTK_LABEL(self->status), status);
  kiln_cell_words_show(self->words, cells);
  gtk_widget_set_sensitive(self->revert, cells->len > 0);
  gtk_editable_set_editable(GTK_EDITABLE(self->entry), cells->len > 0);
  if (gtk_widget_get_focus_child(self->entry) == NULL)
    gtk_editable_set_text(
        GTK_EDITABLE(self->entry),
        cells->len == 1 ? kiln_cell_get_value(self->sheet->project, g_array_index(cells, KilnCell, 0)) : "");
}

void kiln_comparison_page_update(KilnComparisonPage *self)
{
  kiln_sheet_view_update(self->view);
  show_selection(self);
}

static void on_view_changed(KilnComparisonPage *self)
{
  kiln_label_set_or_hide(self->error, NULL);
  show_selection(self);
}

static void finish_edit(KilnComparisonPage *self, const GError *error)
{
  kiln_label_set_or_hide(self->error, error != NULL ? error->message : NULL);
  if (error == NULL)
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
  kiln_comparison_page_update(self);
}

static void on_entered(KilnComparisonPage *self)
{
  g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->entry))));
  g_autoptr(GArray) cells = kiln_comparison_sheet_list_selected(self->sheet);
  g_autoptr(GError) error = NULL;
  if (kiln_session_prepare_command(self->session))
    kiln_cells_change(self->sheet->project, (const KilnCell *)cells->data, cells->len, text, &error);
  finish_edit(self, error);
}

/* The keyboard stays among the chips. */
static void change_words(gpointer data, const char *text)
{
  KilnComparisonPage *self = data;
  g_autoptr(GArray) cells = kiln_comparison_sheet_list_selected(self->sheet);
  g_autoptr(GError) error = NULL;
  if (kiln_session_prepare_command(self->session))
    kiln_cells_change(self->sheet->project, (const KilnCell *)cells->data, cells->len, text, &error);
  kiln_label_set_or_hide(self->error, error != NULL ? error->message : NULL);
}

static void on_cleared(KilnComparisonPage *self)
{
  g_autoptr(GArray) cells = kiln_comparison_sheet_list_selected(self->sheet);
  g_autoptr(GError) error = NULL;
  if (kiln_session_prepare_command(self->session))
    kiln_cells_revert(self->sheet->project, (const KilnCell *)cells->data, cells->len, &error);
  finish_edit(self, error);
}

static void on_typed(KilnComparisonPage *self, const char *text)
{
  if (!gtk_editable_get_editable(GTK_EDITABLE(self->entry)))
    return;
  gtk_widget_grab_focus(self->entry);
  if (*text == '\0')
    return;
  gtk_editable_set_text(GTK_EDITABLE(self->entry), text);
  gtk_editable_set_position(GTK_EDITABLE(self->entry), -1);
}

static gboolean on_entry_key(KilnComparisonPage *self, guint key)
{
  if (key == GDK_KEY_Escape)
    finish_edit(self, NULL);
  return key == GDK_KEY_Escape;
}

static void on_opened(KilnComparisonPage *self, const char *name)
{
  g_autofree char *path = g_strconcat(KILN_TEMPLATE_FOLDER, name, ".xml", NULL);
  kiln_session_open(self->session, path, 0);
}

static void on_search_changed(KilnComparisonPage *self)
{
  kiln_comparison_sheet_search(self->sheet, gtk_editable_get_text(GTK_EDITABLE(self->search)));
  kiln_comparison_page_update(self);
}

static const char *get_scope(KilnComparisonPage *self)
{
  guint chosen = gtk_drop_down_get_selected(self->scope);
  return chosen < self->ancestors->len ? self->ancestors->pdata[chosen] : NULL;
}

static gboolean are_same(const GPtrArray *first, const GPtrArray *second)
{
  return first->len == second->len &&
         (first->len == 0 || memcmp(first->pdata, second->pdata, first->len * sizeof(gpointer)) == 0);
}

/* Unless templates came or went, the rows stay where they are, though an edit may have put them out of order.
 */
static void list_members(KilnComparisonPage *self)
{
  if (self->is_updating)
    return;
  g_autoptr(GPtrArray) members = kiln_templates_list_family(self->sheet->project, get_scope(self));
  if (are_same(members, self->sheet->members))
    kiln_comparison_sheet_measure(self->sheet);
  else
    kiln_comparison_sheet_set_members(self->sheet, g_steal_pointer(&members));
  kiln_comparison_page_update(self);
}

/* The template itself first. */
static GPtrArray *list_ancestors(KilnComparisonPage *self)
{
  const GArray *layers =
      kiln_templates_get_layers(kiln_project_get_templates(self->sheet->project), self->name, NULL);
  GPtrArray *ancestors = g_ptr_array_new();
  for (guint i = layers->len; i > 0; i--) {
    g_autofree char *name = kiln_template_dup_name(g_array_index(layers, KilnTemplateLayer, i - 1).path);
    if (name != NULL)
      g_ptr_array_add(ancestors, (gpointer)g_intern_string(name));
  }
  return ancestors;
}

/* Empty without a family of that ancestor, or if it adds no rules of its own. */
static GPtrArray *list_family_columns(KilnComparisonPage *self, const char *ancestor)
{
  g_autoptr(GPtrArray) family =
      ancestor != NULL ? kiln_templates_list_family(self->sheet->project, ancestor) : NULL;
  if (family == NULL || family->len < 2)
    return g_ptr_array_new();
  return kiln_family_list_columns(self->sheet->project, ancestor, family);
}

static guint choose_first_scope(KilnComparisonPage *self)
{
  g_autoptr(GPtrArray) own_columns = list_family_columns(self, self->name);
  if (own_columns->len > 0)
    return 0;
  for (guint i = 0; i < self->ancestors->len; i++) {
    g_autoptr(GPtrArray) family = kiln_templates_list_family(self->sheet->project, self->ancestors->pdata[i]);
    g_autoptr(GPtrArray) best = kiln_template_suggest_columns(self->sheet->project, self->name, family, 1);
    gboolean is_varied = best->len > 0 && kiln_templates_count_variety(self->sheet->project, family,
                                                                       best->pdata[0]) >= LEAST_VARIETY;
    if (is_varied && (i == 0 || !g_str_has_prefix(self->ancestors->pdata[i], "mixins/")))
      return i;
  }
  return self->ancestors->len;
}

static void list_scopes(KilnComparisonPage *self)
{
  g_autoptr(GPtrArray) ancestors = list_ancestors(self);
  if (self->is_surveyed && are_same(ancestors, self->ancestors))
    return;
  g_ptr_array_unref(self->ancestors);
  self->ancestors = g_steal_pointer(&ancestors);
  g_autoptr(GtkStringList) choices = gtk_string_list_new(NULL);
  for (guint i = 0; i < self->ancestors->len; i++)
    gtk_string_list_take(choices, g_strdup_printf(_("Kinds of %s"), (const char *)self->ancestors->pdata[i]));
  gtk_string_list_append(choices, _("All templates"));
  self->is_updating = TRUE;
  gtk_drop_down_set_model(self->scope, G_LIST_MODEL(choices));
  gtk_drop_down_set_selected(self->scope, choose_first_scope(self));
  self->is_updating = FALSE;
}

static void select_own_row(KilnComparisonPage *self, int column)
{
  guint row = 0;
  g_ptr_array_find(self->sheet->rows, self->name, &row);
  kiln_comparison_sheet_select(self->sheet, (int)row, column, KILN_SELECT_ONLY);
  kiln_comparison_page_update(self);
  kiln_sheet_view_show_cursor(self->view);
}

void kiln_comparison_page_survey(KilnComparisonPage *self)
{
  gboolean is_first = !self->is_surveyed;
  list_scopes(self);
  self->is_surveyed = TRUE;
  list_members(self);
  if (!is_first)
    return;
  g_autoptr(GPtrArray) columns = list_family_columns(self, get_scope(self));
  for (guint i = 0; i < columns->len; i++)
    kiln_comparison_sheet_add_column(self->sheet, columns->pdata[i]);
  g_autoptr(GPtrArray) paths =
      kiln_template_suggest_columns(self->sheet->project, self->name, self->sheet->members, FIRST_COLUMNS);
  for (guint i = 0; columns->len == 0 && i < paths->len && self->sheet->columns->len < FIRST_COLUMNS; i++)
    kiln_comparison_sheet_add_column(self->sheet, paths->pdata[i]);
  if (columns->len > 0 && get_scope(self) == self->name)
    kiln_comparison_page_update(self);
  else
    select_own_row(self, 0);
}

void kiln_comparison_page_show_column(KilnComparisonPage *self, const char *path)
{
  select_own_row(self, kiln_comparison_sheet_add_column(self->sheet, path));
  gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

static void on_column_chosen(KilnComparisonPage *self, KilnItem *item)
{
  kiln_comparison_page_show_column(self, item->title);
}

static void offer_values(KilnComparisonPage *self, const char *name, GPtrArray *items, GHashTable *offered)
{
  g_autoptr(GPtrArray) paths = kiln_template_list_values(self->sheet->project, name);
  for (guint i = 0; i < paths->len; i++)
    if (g_hash_table_add(offered, paths->pdata[i]))
      kiln_items_add(items, paths->pdata[i],
                     kiln_cell_get_value(self->sheet->project, (KilnCell){self->name, paths->pdata[i]}), NULL,
                     0);
}

static void fill_column_chooser(GtkMenuButton *button, gpointer data)
{
  KilnComparisonPage *self = data;
  const GPtrArray *members = self->sheet->members;
  g_autoptr(GPtrArray) items = kiln_items_new();
  g_autoptr(GHashTable) offered = g_hash_table_new(NULL, NULL);
  offer_values(self, self->name, items, offered);
  for (guint i = 0; i < members->len; i += members->len / MAX_SAMPLES + 1)
    offer_values(self, members->pdata[i], items, offered);

  KilnListPane *list =
      kiln_list_pane_new((KilnListStyle){"column-search", _("These templates have no values")});
  kiln_list_pane_set_items(list, items, _("Find a value"));
  kiln_list_pane_drop_from(list, button, 400, 340);
  g_signal_connect_swapped(list, "chosen", G_CALLBACK(on_column_chosen), self);
}

static void set_up_scope(GtkSignalListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = kiln_label_new("", "");
  gtk_label_set_max_width_chars(GTK_LABEL(label), 44);
  gtk_list_item_set_child(item, label);
}

static void bind_scope(GtkSignalListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                     gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static GtkWidget *build_choices(KilnComparisonPage *self)
{
  g_autoptr(GtkListItemFactory) shortening = gtk_signal_list_item_factory_new();
  g_signal_connect(shortening, "setup", G_CALLBACK(set_up_scope), NULL);
  g_signal_connect(shortening, "bind", G_CALLBACK(bind_scope), NULL);
  self->scope = g_object_new(GTK_TYPE_DROP_DOWN, "name", "sheet-scope", "factory", shortening, "tooltip-text",
                             _("Which templates to compare"), NULL);
  self->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "name", "sheet-search", "placeholder-text",
                              _("Filter templates"), "hexpand", TRUE, NULL);
  GtkWidget *content =
      g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name", "list-add-symbolic", "label", _("Add Column"), NULL);
  GtkWidget *adder = g_object_new(GTK_TYPE_MENU_BUTTON, "name", "add-column", "child", content, NULL);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(adder), fill_column_chooser, self, NULL);
  g_signal_connect_swapped(self->scope, "notify::selected", G_CALLBACK(list_members), self);
  g_signal_connect_swapped(self->search, "changed", G_CALLBACK(on_search_changed), self);

  GtkBox *bar = GTK_BOX(kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6), "page-bar"));
  gtk_box_append(bar, GTK_WIDGET(self->scope));
  gtk_box_append(bar, self->search);
  gtk_box_append(bar, adder);
  return GTK_WIDGET(bar);
}

static GtkWidget *build_editor(KilnComparisonPage *self)
{
  self->entry = g_object_new(GTK_TYPE_ENTRY, "name", "sheet-value", "placeholder-text",
                             _("A value, or *1.1, +5, -10%"), "width-chars", 24, "enable-undo", FALSE, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Value of the selected cells"), -1);
  self->revert = kiln_icon_button_new("edit-undo-symbolic", _("Go back to the inherited values (Delete)"));
  self->status = kiln_label_new("", "dim-label");
  gtk_label_set_ellipsize(GTK_LABEL(self->status), PANGO_ELLIPSIZE_START);
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_entry_key), self);
  gtk_widget_add_controller(self->entry, keys);
  g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(on_entered), self);
  g_signal_connect_swapped(self->revert, "clicked", G_CALLBACK(on_cleared), self);

  GtkBox *bar = GTK_BOX(kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6), "page-bar"));
  gtk_box_append(bar, self->entry);
  gtk_box_append(bar, self->revert);
  gtk_box_append(bar, self->status);
  return GTK_WIDGET(bar);
}

KilnComparisonPage *kiln_comparison_page_new(KilnSession *session, const char *name)
{
  KilnComparisonPage *self =
      g_object_new(KILN_TYPE_COMPARISON_PAGE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  self->session = session;
  self->name = name;
  self->ancestors = g_ptr_array_new();
  self->sheet = kiln_comparison_sheet_new(kiln_session_get_state(session)->project);
  self->view = kiln_sheet_view_new(self->sheet, name);
  self->error = kiln_paragraph_new("", "code-message");
  gtk_widget_set_visible(self->error, FALSE);
  gtk_box_append(GTK_BOX(self), build_choices(self));
  gtk_box_append(GTK_BOX(self), build_editor(self));
  gtk_box_append(GTK_BOX(self), self->error);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->view));
  self->words = kiln_cell_words_new(self->sheet->project, change_words, self);
  gtk_box_append(GTK_BOX(self), self->words);
  g_signal_connect_swapped(self->view, "changed", G_CALLBACK(on_view_changed), self);
  g_signal_connect_swapped(self->view, "typed", G_CALLBACK(on_typed), self);
  g_signal_connect_swapped(self->view, "cleared", G_CALLBACK(on_cleared), self);
  g_signal_connect_swapped(self->view, "opened", G_CALLBACK(on_opened), self);
  return self;
}

static gboolean kiln_comparison_page_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(KILN_COMPARISON_PAGE(widget)->view));
}

static void kiln_comparison_page_dispose(GObject *object)
{
  KILN_COMPARISON_PAGE(object)->is_updating = TRUE;
  G_OBJECT_CLASS(kiln_comparison_page_parent_class)->dispose(object);
}

static void kiln_comparison_page_finalize(GObject *object)
{
  kiln_comparison_sheet_free(KILN_COMPARISON_PAGE(object)->sheet);
  g_ptr_array_unref(KILN_COMPARISON_PAGE(object)->ancestors);
  G_OBJECT_CLASS(kiln_comparison_page_parent_class)->finalize(object);
}

static void kiln_comparison_page_class_init(KilnComparisonPageClass *class)
{
  GTK_WIDGET_CLASS(class)->grab_focus = kiln_comparison_page_grab_focus;
  G_OBJECT_CLASS(class)->dispose = kiln_comparison_page_dispose;
  G_OBJECT_CLASS(class)->finalize = kiln_comparison_page_finalize;
}

static void kiln_comparison_page_init(KilnComparisonPage *self)
{
}
