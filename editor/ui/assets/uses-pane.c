#include "editor/ui/assets/uses-pane.h"

#include "editor/assets/mentions.h"
#include "editor/ui/list-pane.h"
#include "editor/ui/widgets.h"

/* More uses than this in one file share a row, as the trees of a map do. */
enum {
  MAX_ROWS_FOR_A_FILE = 5
};

/* Lives as long as its list. */
typedef struct {
  KilnBrowser *browser;
  GtkWidget *heading;
  GtkStackPage *page;
} Pane;

static Pane *get_pane(KilnListPane *list)
{
  return g_object_get_data(G_OBJECT(list), "pane");
}

static void add_use(GPtrArray *items, const KilnMention *use, guint count)
{
  gboolean is_doubtful = use->certainty == KILN_MENTION_DOUBTFUL;
  g_autofree char *title = use->origin.line > 0 ? g_strdup_printf("%s:%d", use->origin.path, use->origin.line)
                                                : g_strdup(use->origin.path);
  g_autoptr(GString) detail = g_string_new(NULL);
  g_string_printf(detail, is_doubtful ? _("perhaps, as “%s”") : "“%s”", use->name);
  if (count > 1)
    g_string_append_printf(detail, _(", and %u more in this file"), count - 1);
  kiln_items_add(items, title, detail->str, use->origin.path, use->origin.line)->icon =
      is_doubtful ? "dialog-question-symbolic"
                  : kiln_file_kind_get_icon(kiln_file_get_kind(use->origin.path));
}

static void show_uses(KilnListPane *list, const char *heading, const GArray *uses)
{
  g_autoptr(GPtrArray) items = kiln_items_new();
  for (guint first = 0, end = 0; first < uses->len; first = end) {
    const KilnMention *start = &g_array_index(uses, KilnMention, first);
    while (end < uses->len && g_array_index(uses, KilnMention, end).origin.path == start->origin.path)
      end++;
    gboolean shares_row = end - first > MAX_ROWS_FOR_A_FILE && kiln_path_is_map(start->origin.path);
    for (guint i = 0; i < (shares_row ? 1 : end - first); i++)
      add_use(items, start + i, shares_row ? end - first : 1);
  }

  Pane *pane = get_pane(list);
  g_autofree char *text = g_strdup_printf("%s: %u", heading, uses->len);
  gtk_label_set_text(GTK_LABEL(pane->heading), text);
  kiln_list_pane_set_items(list, items, _("Filter uses"));
  gtk_stack_page_set_visible(pane->page, TRUE);
  kiln_browser_show_page(pane->browser, "uses");
  kiln_list_pane_start_search(list);
}

static void jump(KilnListPane *list, KilnItem *item)
{
  kiln_session_open(kiln_browser_get_session(get_pane(list)->browser), g_intern_string(item->key),
                    (int)item->number);
}

static void put_away(KilnListPane *list)
{
  kiln_browser_show_page(get_pane(list)->browser, "assets");
  gtk_stack_page_set_visible(get_pane(list)->page, FALSE);
}

void kiln_uses_pane_add(KilnBrowser *browser, GtkStack *stack)
{
  KilnListPane *list = kiln_list_pane_new((KilnListStyle){"uses-search", _("No file names it")});
  Pane *pane = g_new(Pane, 1);
  *pane = (Pane){browser, kiln_label_new("", "heading"),
                 gtk_stack_add_titled(stack, GTK_WIDGET(list), "uses", _("Uses"))};
  g_object_set_data_full(G_OBJECT(list), "pane", pane, g_free);
  gtk_stack_page_set_visible(pane->page, FALSE);

  GtkWidget *close = kiln_icon_button_new("window-close-symbolic", _("Close the list of uses"));
  g_signal_connect_object(close, "clicked", G_CALLBACK(put_away), list, G_CONNECT_SWAPPED);
  kiln_list_pane_add_control(list, pane->heading);
  kiln_list_pane_add_control(list, close);
  g_signal_connect(list, "chosen", G_CALLBACK(jump), NULL);
  g_signal_connect_object(browser, "uses", G_CALLBACK(show_uses), list, G_CONNECT_SWAPPED);
}
