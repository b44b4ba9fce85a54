#include "editor/ui/entity/cell-words.h"

#include "editor/entity/tokens.h"
#include "editor/ui/entity/token-list.h"
#include "editor/ui/list-pane.h"
#include "editor/ui/widgets.h"

typedef struct {
  KilnProject *project;
  void (*change)(gpointer data, const char *text);
  gpointer data;
  KilnCell cell;
  KilnTokenList *chips;
  GtkWidget *adder;
} CellWords;

static GStrv dup_words(const CellWords *self)
{
  const char *text = kiln_cell_get_value(self->project, self->cell);
  return kiln_tokens_split(text != NULL ? text : "");
}

static void on_edited(CellWords *self, const char *words)
{
  self->change(self->data, words);
}

static void on_template_chosen(CellWords *self, KilnItem *item)
{
  g_autofree char *addition = g_strconcat("+", item->title, NULL);
  self->change(self->data, addition);
}

/* Those from the folder of the first word. */
static void fill_adder(GtkMenuButton *button, gpointer data)
{
  CellWords *self = data;
  g_auto(GStrv) words = dup_words(self);
  g_autofree char *folder =
      words[0] != NULL ? g_strndup(words[0], (gsize)(kiln_path_get_name(words[0]) - words[0])) : g_strdup("");
  g_autoptr(GPtrArray) names = kiln_templates_list(self->project->vfs, FALSE), items = kiln_items_new();
  for (guint i = 0; i < names->len; i++)
    if (g_str_has_prefix(names->pdata[i], folder) &&
        !g_strv_contains((const char *const *)words, names->pdata[i]))
      kiln_items_add(items, names->pdata[i], NULL, NULL, 0);
  KilnListPane *list = kiln_list_pane_new((KilnListStyle){"word-search", _("There are no more to add")});
  kiln_list_pane_set_items(list, items, _("Filter templates"));
  kiln_list_pane_drop_from(list, button, 320, 260);
  g_signal_connect_swapped(list, "chosen", G_CALLBACK(on_template_chosen), self);
}

void kiln_cell_words_show(GtkWidget *widget, const GArray *cells)
{
  CellWords *self = g_object_get_data(G_OBJECT(widget), "words");
  gboolean is_words =
      cells->len == 1 && kiln_cell_has_words(self->project, g_array_index(cells, KilnCell, 0));
  gtk_widget_set_visible(widget, is_words);
  if (!is_words)
    return;
  self->cell = g_array_index(cells, KilnCell, 0);
  g_auto(GStrv) words = dup_words(self);
  g_autofree char *path = words[0] != NULL ? kiln_template_dup_path(self->project->vfs, words[0]) : NULL;
  gtk_widget_set_visible(self->adder, path == NULL || kiln_vfs_exists(self->project->vfs, path));
  kiln_token_list_set_words(self->chips, kiln_cell_get_value(self->project, self->cell));
}

GtkWidget *kiln_cell_words_new(KilnProject *project, void (*change)(gpointer data, const char *text),
                               gpointer data)
{
  CellWords *self = g_new(CellWords, 1);
  *self = (CellWords){project, change, data, .chips = kiln_token_list_new("sheet-words")};
  self->adder = g_object_new(GTK_TYPE_MENU_BUTTON, "name", "add-word", "icon-name", "list-add-symbolic",
                             "tooltip-text", _("Add a template to the list"), "direction", GTK_ARROW_UP,
                             "valign", GTK_ALIGN_START, NULL);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->adder), fill_adder, self, NULL);
  gtk_widget_set_hexpand(GTK_WIDGET(self->chips), TRUE);
  g_signal_connect_swapped(self->chips, "edited", G_CALLBACK(on_edited), self);

  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 6, "visible", FALSE, NULL);
  gtk_box_append(GTK_BOX(box), self->adder);
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->chips));
  g_object_set_data_full(G_OBJECT(box), "words", self, g_free);
  return kiln_styled(box, "form");
}
