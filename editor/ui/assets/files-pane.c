#include "editor/ui/assets/files-pane.h"

#include "editor/tools/matcher.h"
#include "editor/ui/assets/entry-view.h"
#include "editor/ui/assets/file-menu.h"
#include "editor/ui/layout.h"
#include "editor/ui/widgets.h"

enum {
  MAX_MATCHES = 300
};

/* Lives as long as its box. */
typedef struct {
  KilnBrowser *browser;
  GHashTable *open_folders; /* Interned. */
  GPtrArray *folded_paths;  /* The browser's paths as a search compares them; NULL until there is one. */
  GListStore *store;        /* The list owns it. */
  GtkWidget *box, *search, *empty;
  gboolean is_current;
} Pane;

static Pane *get_pane(gpointer box)
{
  return g_object_get_data(box, "pane");
}

static void pane_free(gpointer data)
{
  Pane *pane = data;
  g_hash_table_unref(pane->open_folders);
  g_clear_pointer(&pane->folded_paths, g_ptr_array_unref);
  g_free(pane);
}

static void add_tree(Pane *pane, GPtrArray *items, const char *folder, guint depth)
{
  g_autoptr(GPtrArray) entries = kiln_folder_list_entries(kiln_browser_get_paths(pane->browser), folder);
  for (guint i = 0; i < entries->len; i++) {
    const char *path = entries->pdata[i];
    KilnItem *item = kiln_items_add_entry(items, path);
    item->number = depth;
    if (!kiln_entry_is_folder(path))
      continue;
    gboolean is_open = g_hash_table_contains(pane->open_folders, g_intern_string(path));
    item->icon = g_intern_static_string(is_open ? "pan-down-symbolic" : "pan-end-symbolic");
    if (is_open)
      add_tree(pane, items, path, depth + 1);
  }
}

typedef struct {
  const char *path;
  int rank; /* Lowest first. */
} Match;

static int compare_matches(gconstpointer first, gconstpointer second)
{
  return ((const Match *)first)->rank - ((const Match *)second)->rank;
}

/* What opens in a tab comes first, with maps and scripts ahead of the rest; and names before folders. */
static int rank(const char *path, const char *folded, char **words)
{
  KilnFileKind kind = kiln_file_get_kind(path);
  int by_kind = kind == KILN_FILE_MAP ? 0 : kind == KILN_FILE_SCRIPT ? 1 : 2 + (int)kind;
  gboolean is_in_name = words[0] == NULL || strstr(kiln_path_get_name(folded), words[0]) != NULL;
  return by_kind + (2 * !kiln_file_is_text(path) + !is_in_name) * (KILN_N_FILE_KINDS + 2);
}

static gboolean holds_all(const char *folded, char **words)
{
  for (char **word = words; *word != NULL; word++)
    if (strstr(folded, *word) == NULL)
      return FALSE;
  return TRUE;
}

static void add_matches(Pane *pane, GPtrArray *items, const char *typed)
{
  const GPtrArray *paths = kiln_browser_get_paths(pane->browser);
  if (pane->folded_paths == NULL) {
    pane->folded_paths = g_ptr_array_new_full(paths->len, g_free);
    for (guint i = 0; i < paths->len; i++)
      g_ptr_array_add(pane->folded_paths, kiln_match_dup_folded(paths->pdata[i]));
  }
  g_autofree char *query = kiln_match_dup_folded(typed);
  g_auto(GStrv) words = g_strsplit(query, " ", -1);
  g_autoptr(GArray) matches = g_array_new(FALSE, FALSE, sizeof(Match));
  for (guint i = 0; i < paths->len; i++)
    if (holds_all(pane->folded_paths->pdata[i], words))
      g_array_append_val(
          matches, ((Match){paths->pdata[i], rank(paths->pdata[i], pane->folded_paths->pdata[i], words)}));
  g_array_sort(matches, compare_matches);

  for (guint i = 0; i < MIN(matches->len, MAX_MATCHES); i++) {
    KilnItem *item = kiln_items_add_entry(items, g_array_index(matches, Match, i).path);
    g_free(item->detail);
    item->detail = g_path_get_dirname(item->tooltip);
    item->number = G_MAXUINT8; /* Unlike any row of the tree. */
  }
}

static void refill(GtkWidget *box)
{
  Pane *pane = get_pane(box);
  const char *typed = gtk_editable_get_text(GTK_EDITABLE(pane->search));
  g_autoptr(GPtrArray) items = kiln_items_new();
  if (*typed != '\0')
    add_matches(pane, items, typed);
  else
    add_tree(pane, items, "", 0);
  kiln_items_update(pane->store, items);
  kiln_label_set_or_hide(pane->empty, items->len == 0 ? _("Nothing matches") : NULL);
  pane->is_current = TRUE;
}

static void catch_up(GtkWidget *box)
{
  if (!get_pane(box)->is_current && gtk_widget_get_mapped(box))
    refill(box);
}

static void on_listing_changed(GtkWidget *box)
{
  g_clear_pointer(&get_pane(box)->folded_paths, g_ptr_array_unref);
  get_pane(box)->is_current = FALSE;
  catch_up(box);
}

static void choose(GtkWidget *box, const char *chosen)
{
  Pane *pane = get_pane(box);
  const char *path = g_intern_string(chosen);
  if (kiln_file_is_text(path)) {
    kiln_browser_open(pane->browser, path);
  } else if (!kiln_entry_is_folder(path)) {
    kiln_browser_show_page(pane->browser, "assets");
    kiln_browser_show(pane->browser, path);
  } else {
    if (!g_hash_table_remove(pane->open_folders, path))
      g_hash_table_add(pane->open_folders, (gpointer)path);
    refill(box);
    g_signal_emit_by_name(pane->browser, "folder-visited", path);
  }
}

static void on_activate(GtkWidget *box, guint position)
{
  g_autoptr(KilnItem) item = g_list_model_get_item(G_LIST_MODEL(get_pane(box)->store), position);
  if (item != NULL)
    choose(box, item->tooltip);
}

/* Filtering waits for a pause in typing, and Enter may come sooner. */
static void on_search_activate(GtkWidget *box)
{
  refill(box);
  on_activate(box, 0);
}

static void on_row_clicked(GtkWidget *box, KilnEntryView *row)
{
  choose(box, kiln_entry_view_get_path(row));
}

static void set_up_row(GtkWidget *box, GtkListItem *row)
{
  GtkWidget *view = kiln_entry_row_new(get_pane(box)->browser);
  g_signal_connect_object(view, "clicked", G_CALLBACK(on_row_clicked), box, G_CONNECT_SWAPPED);
  gtk_list_item_set_child(row, view);
}

static void bind_row(GtkListItemFactory *factory, GtkListItem *row)
{
  kiln_entry_view_bind(KILN_ENTRY_VIEW(gtk_list_item_get_child(row)), gtk_list_item_get_item(row));
}

static GtkWidget *build_list(Pane *pane)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_signal_connect_object(factory, "setup", G_CALLBACK(set_up_row), pane->box, G_CONNECT_SWAPPED);
  g_signal_connect(factory, "bind", G_CALLBACK(bind_row), NULL);
  GtkWidget *list =
      gtk_list_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(pane->store))), factory);
  gtk_accessible_update_property(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Files"), -1);
  g_signal_connect_object(list, "activate", G_CALLBACK(on_activate), pane->box, G_CONNECT_SWAPPED);

  GtkWidget *scroller = kiln_thumbnails_scroller_new(kiln_browser_get_thumbnails(pane->browser),
                                                     kiln_styled(list, "navigation-sidebar file-tree"), -1);
  g_object_set(scroller, "vexpand", TRUE, "propagate-natural-height", FALSE, NULL);
  GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", scroller, NULL);
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), pane->empty);
  return overlay;
}

GtkWidget *kiln_files_pane_new(KilnBrowser *browser)
{
  Pane *pane = g_new(Pane, 1);
  *pane = (Pane){browser, g_hash_table_new(NULL, NULL), .store = g_list_store_new(KILN_TYPE_ITEM),
                 .box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), .empty = kiln_empty_text_new()};
  GtkWidget *box = pane->box;
  g_object_set_data_full(G_OBJECT(box), "pane", pane, pane_free);
  g_hash_table_add(pane->open_folders, (gpointer)g_intern_static_string("maps/"));
  g_hash_table_add(pane->open_folders, (gpointer)g_intern_static_string("maps/scenarios/"));

  pane->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "name", "files-search", "hexpand", TRUE,
                              "placeholder-text", _("Find a map or a file"), NULL);
  g_signal_connect_object(pane->search, "search-changed", G_CALLBACK(refill), box, G_CONNECT_SWAPPED);
  g_signal_connect_object(pane->search, "activate", G_CALLBACK(on_search_activate), box, G_CONNECT_SWAPPED);
  GtkWidget *top_row = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6), "search-row");
  gtk_box_append(GTK_BOX(top_row), pane->search);
  gtk_box_append(GTK_BOX(box), top_row);
  gtk_box_append(GTK_BOX(box), build_list(pane));
  kiln_file_menu_attach(browser, box);
  g_object_set_data(G_OBJECT(box), KILN_FIRST_FOCUS, pane->search);

  g_signal_connect(box, "map", G_CALLBACK(catch_up), NULL);
  g_signal_connect_object(browser, "listing-changed", G_CALLBACK(on_listing_changed), box, G_CONNECT_SWAPPED);
  return box;
}
