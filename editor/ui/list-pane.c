#include "editor/ui/list-pane.h"

#include "editor/ui/widgets.h"

struct _KilnListPane {
  GtkBox parent;
  KilnListStyle style;
  GListStore *store;
  GtkSelectionModel *shown;
  GtkWidget *top_row, *search, *list, *empty;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE(KilnListPane, kiln_list_pane, GTK_TYPE_BOX)

static void on_button_clicked(GtkListItem *row)
{
  g_autoptr(KilnItem) item = g_object_ref(gtk_list_item_get_item(row));
  g_signal_emit_by_name(gtk_widget_get_ancestor(gtk_list_item_get_child(row), KILN_TYPE_LIST_PANE), "pressed",
                        item);
}

static void set_up_row(KilnListPane *self, GtkListItem *row)
{
  gboolean stacks = self->style.stacks_detail;
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *texts =
      gtk_box_new(stacks ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, stacks ? 0 : 8);
  GtkWidget *title = kiln_label_new("", ""), *detail = kiln_label_new("", "caption dim-label");
  GtkWidget *icon = gtk_image_new();
  if (self->style.wraps_title) {
    g_object_set(title, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", 3, NULL);
    g_object_set(icon, "valign", GTK_ALIGN_START, "margin-top", 1, NULL);
  }
  gtk_widget_set_hexpand(title, TRUE);
  gtk_box_append(GTK_BOX(texts), title);
  gtk_box_append(GTK_BOX(texts), detail);
  gtk_box_append(GTK_BOX(box), icon);
  gtk_box_append(GTK_BOX(box), texts);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "name", "row-button", "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_object(button, "clicked", G_CALLBACK(on_button_clicked), row, G_CONNECT_SWAPPED);
  gtk_box_append(GTK_BOX(box), kiln_styled(button, "row-button"));
  gtk_list_item_set_child(row, box);
}

static void bind_row(KilnListPane *self, GtkListItem *row)
{
  const KilnItem *item = gtk_list_item_get_item(row);
  GtkWidget *box = gtk_list_item_get_child(row), *icon = gtk_widget_get_first_child(box),
            *texts = gtk_widget_get_next_sibling(icon), *button = gtk_widget_get_last_child(box);
  gtk_widget_set_visible(button, item->button != NULL);
  if (item->button != NULL)
    gtk_button_set_label(GTK_BUTTON(button), item->button);
  gtk_image_set_from_icon_name(GTK_IMAGE(icon), item->icon);
  gtk_widget_set_visible(icon, item->icon != NULL);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(texts)), item->title);
  kiln_label_set_or_hide(gtk_widget_get_last_child(texts), *item->detail != '\0' ? item->detail : NULL);
  gtk_widget_set_opacity(box, item->is_dimmed ? 0.5 : 1);
  const char *name = item->key != NULL ? item->key : item->title;
  gtk_widget_set_tooltip_text(box, item->tooltip != NULL ? item->tooltip : name);
}

static void emit_for(KilnListPane *self, const char *signal, guint position)
{
  g_autoptr(KilnItem) item = g_list_model_get_item(G_LIST_MODEL(self->shown), position);
  if (item != NULL && !self->is_updating)
    g_signal_emit_by_name(self, signal, item);
}

static void on_activate(KilnListPane *self, guint position)
{
  emit_for(self, self->style.shows_selection ? "opened" : "chosen", position);
}

static void on_selection_changed(KilnListPane *self)
{
  emit_for(self, "chosen", gtk_single_selection_get_selected(GTK_SINGLE_SELECTION(self->shown)));
}

static void on_search_activate(KilnListPane *self)
{
  /* Filtering waits for a pause in typing, and Enter may come sooner. */
  g_signal_emit_by_name(self->search, "search-changed");
  emit_for(self, "chosen", 0);
}

static void update_empty_text(KilnListPane *self)
{
  const char *text = g_list_model_get_n_items(G_LIST_MODEL(self->store)) == 0 ? self->style.empty_text
                                                                              : _("Nothing matches");
  kiln_label_set_or_hide(self->empty, g_list_model_get_n_items(G_LIST_MODEL(self->shown)) == 0 ? text : NULL);
}

static void build_list(KilnListPane *self)
{
  GListModel *filtered = kiln_items_filter_new(self->store, GTK_SEARCH_ENTRY(self->search));
  if (self->style.shows_selection) {
    self->shown = g_object_new(GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect", TRUE, NULL);
    gtk_single_selection_set_model(GTK_SINGLE_SELECTION(self->shown), filtered);
    g_object_unref(filtered);
    g_signal_connect_object(self->shown, "selection-changed", G_CALLBACK(on_selection_changed), self,
                            G_CONNECT_SWAPPED);
  } else {
    self->shown = GTK_SELECTION_MODEL(gtk_no_selection_new(filtered));
  }

  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_signal_connect_object(factory, "setup", G_CALLBACK(set_up_row), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(factory, "bind", G_CALLBACK(bind_row), self, G_CONNECT_SWAPPED);
  self->list = kiln_styled(gtk_list_view_new(self->shown, factory), "navigation-sidebar");
  gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(self->list), !self->style.shows_selection);
  g_signal_connect_swapped(self->list, "activate", G_CALLBACK(on_activate), self);
  g_signal_connect_object(self->shown, "items-changed", G_CALLBACK(update_empty_text), self,
                          G_CONNECT_SWAPPED);
}

KilnListPane *kiln_list_pane_new(KilnListStyle style)
{
  KilnListPane *self = g_object_new(KILN_TYPE_LIST_PANE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  self->style = style;
  self->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "name", style.name, "hexpand", TRUE, NULL);
  g_signal_connect_swapped(self->search, "activate", G_CALLBACK(on_search_activate), self);
  kiln_search_close_popover_on_escape(self->search);
  self->top_row = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6), "search-row");
  gtk_box_append(GTK_BOX(self->top_row), self->search);
  build_list(self);

  self->empty = kiln_empty_text_new();
  GtkWidget *overlay = gtk_overlay_new();
  gtk_overlay_set_child(GTK_OVERLAY(overlay), kiln_scroller_new(self->list, GTK_POLICY_NEVER));
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->empty);
  gtk_box_append(GTK_BOX(self), self->top_row);
  gtk_box_append(GTK_BOX(self), overlay);
  update_empty_text(self);
  return self;
}

void kiln_list_pane_set_items(KilnListPane *self, const GPtrArray *items, const char *search_prompt)
{
  self->is_updating = TRUE;
  kiln_items_replace(self->store, items);
  self->is_updating = FALSE;
  g_object_set(self->search, "placeholder-text", search_prompt, NULL);
  update_empty_text(self);
}

void kiln_list_pane_drop_from(KilnListPane *self, GtkMenuButton *button, int width, int height)
{
  GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", self, "has-arrow", FALSE, NULL);
  gtk_widget_set_size_request(GTK_WIDGET(self), width, height);
  g_signal_connect_swapped(self, "chosen", G_CALLBACK(gtk_popover_popdown), popover);
  gtk_menu_button_set_popover(button, popover);
}

void kiln_list_pane_set_empty_text(KilnListPane *self, const char *text)
{
  self->style.empty_text = text;
  update_empty_text(self);
}

static guint find_position(KilnListPane *self, guint number)
{
  for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->shown)); i++) {
    g_autoptr(KilnItem) item = g_list_model_get_item(G_LIST_MODEL(self->shown), i);
    if (item->number == number)
      return i;
  }
  return GTK_INVALID_LIST_POSITION;
}

void kiln_list_pane_select(KilnListPane *self, guint number)
{
  const KilnItem *selected = gtk_single_selection_get_selected_item(GTK_SINGLE_SELECTION(self->shown));
  if (selected != NULL && selected->number == number)
    return;

  guint position = find_position(self, number);
  self->is_updating = TRUE;
  gtk_single_selection_set_selected(GTK_SINGLE_SELECTION(self->shown), position);
  self->is_updating = FALSE;
  if (position != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", position);
}

GtkEditable *kiln_list_pane_get_search(KilnListPane *self)
{
  return GTK_EDITABLE(self->search);
}

void kiln_list_pane_start_search(KilnListPane *self)
{
  gtk_editable_set_text(GTK_EDITABLE(self->search), "");
  gtk_widget_grab_focus(self->search);
}

void kiln_list_pane_add_control(KilnListPane *self, GtkWidget *control)
{
  gtk_box_append(GTK_BOX(self->top_row), control);
}

static void kiln_list_pane_finalize(GObject *object)
{
  g_object_unref(KILN_LIST_PANE(object)->store);
  G_OBJECT_CLASS(kiln_list_pane_parent_class)->finalize(object);
}

static void kiln_list_pane_class_init(KilnListPaneClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_list_pane_finalize;
  g_signal_new("chosen", KILN_TYPE_LIST_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               KILN_TYPE_ITEM);
  g_signal_new("pressed", KILN_TYPE_LIST_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               KILN_TYPE_ITEM);
  g_signal_new("opened", KILN_TYPE_LIST_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               KILN_TYPE_ITEM);
}

static void kiln_list_pane_init(KilnListPane *self)
{
  self->store = g_list_store_new(KILN_TYPE_ITEM);
}
