#include "editor/ui/item.h"

#include "editor/tools/matcher.h"

G_DEFINE_FINAL_TYPE(KilnItem, kiln_item, G_TYPE_OBJECT)

static void kiln_item_finalize(GObject *object)
{
  KilnItem *self = KILN_ITEM(object);
  g_free(self->title);
  g_free(self->detail);
  g_free(self->tooltip);
  g_free(self->key);
  g_free(self->folded);
  G_OBJECT_CLASS(kiln_item_parent_class)->finalize(object);
}

static void kiln_item_class_init(KilnItemClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_item_finalize;
}

static void kiln_item_init(KilnItem *self)
{
}

GPtrArray *kiln_items_new(void)
{
  return g_ptr_array_new_with_free_func(g_object_unref);
}

KilnItem *kiln_items_add(GPtrArray *items, const char *title, const char *detail, const char *key,
                         guint number)
{
  KilnItem *item = g_object_new(KILN_TYPE_ITEM, NULL);
  item->title = g_utf8_make_valid(title, -1);
  item->detail = g_utf8_make_valid(detail != NULL ? detail : "", -1);
  item->key = g_strdup(key);
  item->number = number;
  g_ptr_array_add(items, item);
  return item;
}

void kiln_items_replace(GListStore *store, const GPtrArray *items)
{
  g_list_store_splice(store, 0, g_list_model_get_n_items(G_LIST_MODEL(store)), items->pdata, items->len);
}

static gboolean matches(gpointer object, gpointer words)
{
  KilnItem *item = object;
  if (item->folded == NULL) {
    g_autofree char *joined = g_strjoin(" ", item->title, item->detail, item->key, NULL);
    item->folded = kiln_match_dup_folded(joined);
  }
  for (char **word = words; *word != NULL; word++)
    if (strstr(item->folded, *word) == NULL)
      return FALSE;
  return TRUE;
}

static void on_search_changed(GtkCustomFilter *filter, GtkEditable *search)
{
  g_autofree char *query = kiln_match_dup_folded(gtk_editable_get_text(search));
  gtk_custom_filter_set_filter_func(filter, matches, g_strsplit(query, " ", -1), (GDestroyNotify)g_strfreev);
}

static gboolean is_called(const KilnItem *item, const char *typed)
{
  return item->title != NULL && g_ascii_strcasecmp(item->title, typed) == 0;
}

static int compare_names(gconstpointer first, gconstpointer second, gpointer typed)
{
  return is_called(second, typed) - is_called(first, typed);
}

/* Enter takes the first item, so one whose very name was typed comes before those that only mention it. */
static void put_namesake_first(GtkCustomSorter *sorter, GtkEditable *search)
{
  const char *typed = gtk_editable_get_text(search);
  if (*typed == '\0')
    gtk_custom_sorter_set_sort_func(sorter, NULL, NULL, NULL);
  else
    gtk_custom_sorter_set_sort_func(sorter, compare_names, g_strstrip(g_strdup(typed)), g_free);
}

GListModel *kiln_items_filter_new(GListStore *store, GtkSearchEntry *search)
{
  GtkCustomFilter *filter = gtk_custom_filter_new(NULL, NULL, NULL);
  g_signal_connect_object(search, "search-changed", G_CALLBACK(on_search_changed), filter, G_CONNECT_SWAPPED);
  GtkCustomSorter *sorter = gtk_custom_sorter_new(NULL, NULL, NULL);
  g_signal_connect_object(search, "search-changed", G_CALLBACK(put_namesake_first), sorter,
                          G_CONNECT_SWAPPED);
  GtkFilterListModel *found =
      gtk_filter_list_model_new(g_object_ref(G_LIST_MODEL(store)), GTK_FILTER(filter));
  return G_LIST_MODEL(gtk_sort_list_model_new(G_LIST_MODEL(found), GTK_SORTER(sorter)));
}
