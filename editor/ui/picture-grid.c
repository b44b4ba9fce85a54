#include "editor/ui/picture-grid.h"

#include "editor/tools/selection.h"
#include "editor/ui/widgets.h"

enum {
  PICTURE_SIDE = 56,

  MAX_COLUMNS = 6,
  MAX_HEIGHT = 270,
  SEARCHED_FROM = 10 /* Fewer items need no search field. */
};

struct _KilnPictureGrid {
  GtkBox parent;
  KilnThumbnails *thumbnails;
  GListStore *store;
  GtkSingleSelection *shown; /* The grid owns it. */
  GtkWidget *search, *tiles;
  const char *marked; /* Interned. */
};

G_DEFINE_FINAL_TYPE(KilnPictureGrid, kiln_picture_grid, GTK_TYPE_BOX)

static void show_mark(KilnPictureGrid *self)
{
  guint found = GTK_INVALID_LIST_POSITION;
  for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->shown)); i++) {
    g_autoptr(KilnItem) item = g_list_model_get_item(G_LIST_MODEL(self->shown), i);
    if (g_strcmp0(item->detail, self->marked) == 0)
      found = i;
  }
  gtk_single_selection_set_selected(self->shown, found);
}

/* A grid cannot scroll before it has a size, which it gets in the frame after it is mapped. */
static gboolean scroll_to_mark(GtkWidget *tiles, GdkFrameClock *clock, gpointer data)
{
  guint position = gtk_single_selection_get_selected(KILN_PICTURE_GRID(data)->shown);
  if (gtk_widget_get_height(tiles) == 0)
    return G_SOURCE_CONTINUE;
  if (position != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action(tiles, "list.scroll-to-item", "u", position);
  return G_SOURCE_REMOVE;
}

static void on_mapped(KilnPictureGrid *self)
{
  gtk_widget_add_tick_callback(self->tiles, scroll_to_mark, self, NULL);
}

static void choose(KilnPictureGrid *self, guint position)
{
  g_autoptr(KilnItem) item = g_list_model_get_item(G_LIST_MODEL(self->shown), position);
  if (item != NULL)
    g_signal_emit_by_name(self, "chosen", item);
}

static void on_tile_clicked(GtkListItem *tile)
{
  GtkWidget *self = gtk_widget_get_ancestor(gtk_list_item_get_child(tile), KILN_TYPE_PICTURE_GRID);
  choose(KILN_PICTURE_GRID(self), gtk_list_item_get_position(tile));
}

static void on_search_activate(KilnPictureGrid *self)
{
  g_signal_emit_by_name(self->search, "search-changed");
  choose(self, 0);
}

static void set_up_tile(KilnPictureGrid *self, GtkListItem *tile)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *picture = g_object_new(GTK_TYPE_IMAGE, "pixel-size", PICTURE_SIDE, "halign", GTK_ALIGN_CENTER,
                                    "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  GtkWidget *title = kiln_label_new("", "caption");
  g_object_set(title, "xalign", 0.5, "width-chars", 9, "max-width-chars", 9, "wrap", TRUE, "wrap-mode",
               PANGO_WRAP_WORD_CHAR, "lines", 2, "justify", GTK_JUSTIFY_CENTER, "ellipsize",
               PANGO_ELLIPSIZE_MIDDLE, NULL);
  gtk_box_append(GTK_BOX(box), kiln_styled(picture, "thumbnail"));
  gtk_box_append(GTK_BOX(box), title);
  gtk_list_item_set_child(tile, box);
  gtk_list_item_set_selectable(tile, FALSE);

  GtkGesture *click = gtk_gesture_click_new();
  g_signal_connect_object(click, "released", G_CALLBACK(on_tile_clicked), tile, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(box, GTK_EVENT_CONTROLLER(click));
}

static void bind_tile(KilnPictureGrid *self, GtkListItem *tile)
{
  const KilnItem *item = gtk_list_item_get_item(tile);
  GtkWidget *box = gtk_list_item_get_child(tile);
  g_autofree char *name = g_strconcat(gtk_widget_get_name(self->search), "/", item->detail, NULL);
  gtk_widget_set_name(box, name);
  gtk_widget_set_tooltip_text(box, item->detail);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(box)), item->title);
  kiln_thumbnails_show(self->thumbnails, GTK_IMAGE(gtk_widget_get_first_child(box)), item->key);
}

static GtkWidget *build_grid(KilnPictureGrid *self, const char *label, int min_columns)
{
  g_autoptr(GListModel) filtered = kiln_items_filter_new(self->store, GTK_SEARCH_ENTRY(self->search));
  self->shown = g_object_new(GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect", TRUE, NULL);
  gtk_single_selection_set_model(self->shown, filtered);

  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_signal_connect_object(factory, "setup", G_CALLBACK(set_up_tile), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(factory, "bind", G_CALLBACK(bind_tile), self, G_CONNECT_SWAPPED);
  GtkWidget *grid = kiln_styled(gtk_grid_view_new(GTK_SELECTION_MODEL(self->shown), factory), "palette");
  g_object_set(grid, "min-columns", min_columns, "max-columns", MAX_COLUMNS, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(grid), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  g_signal_connect_object(grid, "activate", G_CALLBACK(choose), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->shown, "items-changed", G_CALLBACK(show_mark), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return grid;
}

KilnPictureGrid *kiln_picture_grid_new(KilnThumbnails *thumbnails, const char *name, const char *label,
                                       int min_columns)
{
  KilnPictureGrid *self =
      g_object_new(KILN_TYPE_PICTURE_GRID, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  self->thumbnails = g_object_ref(thumbnails);
  self->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "name", name, "placeholder-text", _("Search"), NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->search), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  g_signal_connect_object(self->search, "activate", G_CALLBACK(on_search_activate), self, G_CONNECT_SWAPPED);
  kiln_search_close_popover_on_escape(self->search);
  gtk_box_append(GTK_BOX(self), self->search);
  self->tiles = build_grid(self, label, min_columns);
  gtk_box_append(GTK_BOX(self), kiln_thumbnails_scroller_new(thumbnails, self->tiles, MAX_HEIGHT));
  g_signal_connect_after(self, "map", G_CALLBACK(on_mapped), NULL);
  return self;
}

void kiln_picture_grid_set_names(KilnPictureGrid *self, const char *prefix, const GPtrArray *names)
{
  g_autoptr(GPtrArray) items = kiln_items_new();
  for (guint i = 0; i < names->len; i++) {
    const char *name = names->pdata[i];
    g_autofree char *key = g_strconcat(prefix, name, NULL), *title = kiln_template_dup_title(name);
    kiln_items_add(items, title, name, key, 0);
  }
  kiln_picture_grid_set_items(self, items);
}

void kiln_picture_grid_set_items(KilnPictureGrid *self, const GPtrArray *items)
{
  gtk_editable_set_text(GTK_EDITABLE(self->search), "");
  gtk_widget_set_visible(self->search, items->len >= SEARCHED_FROM);
  kiln_items_replace(self->store, items);
}

void kiln_picture_grid_mark(KilnPictureGrid *self, const char *name)
{
  if (g_intern_string(name) == self->marked)
    return;
  self->marked = g_intern_string(name);
  show_mark(self);
}

static void kiln_picture_grid_finalize(GObject *object)
{
  g_object_unref(KILN_PICTURE_GRID(object)->store);
  g_object_unref(KILN_PICTURE_GRID(object)->thumbnails);
  G_OBJECT_CLASS(kiln_picture_grid_parent_class)->finalize(object);
}

static void kiln_picture_grid_class_init(KilnPictureGridClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_picture_grid_finalize;
  g_signal_new("chosen", KILN_TYPE_PICTURE_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               KILN_TYPE_ITEM);
}

static void kiln_picture_grid_init(KilnPictureGrid *self)
{
  self->store = g_list_store_new(KILN_TYPE_ITEM);
}
