/* The links of the selected card, in the order in which they are tried. */
#include "editor/ui/dialogue/designer-private.h"

#include "editor/ui/list-pane.h"
#include "editor/ui/widgets.h"

typedef struct {
  KilnDialogueDesigner *designer;
  GtkWidget *rows, *adder;
  char *signature; /* Of what the rows show. */
} LinkList;

static void link_list_free(gpointer list)
{
  g_free(((LinkList *)list)->signature);
  g_free(list);
}

/* A negative `position` takes the link away. */
static void change_link(LinkList *list, const char *name, const char *to, int position)
{
  KilnArtEdit edit;
  if (!kiln_art_page_begin_edit(list->designer->page, name, &edit))
    return;
  const KilnCard *card = kiln_dialogue_designer_get_card(list->designer);
  if (card != NULL && position < 0)
    kiln_step_unlink(edit, card->id, to);
  else if (card != NULL)
    kiln_step_link(edit, card->id, to, (guint)position);
  kiln_dialogue_designer_end_edit(list->designer, FALSE);
}

static const char *get_id(GtkWidget *button)
{
  return g_object_get_data(G_OBJECT(gtk_widget_get_parent(button)), "id");
}

static void on_change_clicked(LinkList *list, GtkWidget *button)
{
  int position = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "position"));
  change_link(list, position < 0 ? _("Unlink Steps") : _("Reorder Links"), get_id(button), position);
}

static void on_step_clicked(LinkList *list, GtkWidget *button)
{
  const char *id = get_id(button);
  if (!kiln_dialogue_designer_prepare(list->designer))
    return;
  kiln_dialogue_designer_select(list->designer, id);
  kiln_dialogue_designer_show_selection(list->designer);
  kiln_card_canvas_reveal(list->designer, id);
}

static GtkWidget *add_button(LinkList *list, GtkWidget *row, GtkWidget *button, const char *verb,
                             int position)
{
  g_autofree char *name = g_strconcat(verb, ":", (const char *)g_object_get_data(G_OBJECT(row), "id"), NULL);
  gtk_widget_set_name(button, name);
  g_object_set_data(G_OBJECT(button), "position", GINT_TO_POINTER(position));
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_change_clicked), list);
  gtk_box_append(GTK_BOX(row), button);
  return button;
}

/* `position` is among the ids in the file. `step` is NULL for a link that leads nowhere. */
static void add_row(LinkList *list, const char *id, const KilnStep *step, int position, gboolean is_last)
{
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  g_object_set_data(G_OBJECT(row), "id", (gpointer)g_intern_string(id));
  g_autofree char *summary =
      step != NULL ? kiln_step_dup_summary(step) : g_strdup_printf(_("%s (missing)"), id);
  g_autofree char *text = g_strdup_printf("%d  %s", position + 1, summary);
  GtkWidget *label = kiln_label_new(text, step != NULL ? "" : "error");
  gtk_label_set_max_width_chars(GTK_LABEL(label), 1);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE, "hexpand", TRUE,
                                   "sensitive", step != NULL, "tooltip-text", summary, NULL);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_step_clicked), list);
  gtk_box_append(GTK_BOX(row), kiln_styled(button, "plain"));

  GtkWidget *up = kiln_icon_button_new("go-up-symbolic", _("Try it earlier"));
  GtkWidget *down = kiln_icon_button_new("go-down-symbolic", _("Try it later"));
  gtk_widget_set_sensitive(add_button(list, row, up, "earlier", position - 1), position > 0);
  gtk_widget_set_sensitive(add_button(list, row, down, "later", position + 1), !is_last);
  add_button(list, row, kiln_icon_button_new("window-close-symbolic", _("Unlink")), "unlink", -1);
  gtk_box_append(GTK_BOX(list->rows), row);
}

void kiln_link_list_show(GtkWidget *widget)
{
  LinkList *list = g_object_get_data(G_OBJECT(widget), "list");
  const KilnDialogueDesigner *designer = list->designer;
  const KilnCard *card = kiln_dialogue_designer_get_card(designer);
  gtk_widget_set_visible(widget, card != NULL);
  if (card == NULL || designer->document->xml == NULL)
    return;

  g_auto(GStrv) ids = kiln_step_dup_links(designer->document->xml, card->id);
  GHashTable *steps = designer->cards->dialogue->by_id;
  g_autoptr(GString) signature = g_string_new(card->id);
  for (char **id = ids; *id != NULL; id++) {
    const KilnStep *step = g_hash_table_lookup(steps, *id);
    g_autofree char *summary = step != NULL ? kiln_step_dup_summary(step) : g_strdup("");
    g_string_append_printf(signature, "\n%s %s", *id, summary);
  }
  if (g_strcmp0(signature->str, list->signature) == 0)
    return;
  g_free(list->signature);
  list->signature = g_strdup(signature->str);

  if (gtk_widget_get_focus_child(list->rows) != NULL)
    gtk_widget_grab_focus(list->adder);
  kiln_box_clear(list->rows);
  for (int i = 0; ids[i] != NULL; i++)
    add_row(list, ids[i], g_hash_table_lookup(steps, ids[i]), i, ids[i + 1] == NULL);
  if (ids[0] == NULL)
    gtk_box_append(GTK_BOX(list->rows), kiln_label_new(_("The dialogue ends"), "dim-label"));
}

static void on_step_chosen(LinkList *list, KilnItem *item)
{
  change_link(list, _("Link Steps"), item->key, G_MAXINT);
}

static void fill_adder(GtkMenuButton *button, gpointer data)
{
  LinkList *list = data;
  const GPtrArray *steps = list->designer->cards->dialogue->steps;
  g_autoptr(GPtrArray) items = kiln_items_new();
  for (guint i = 0; i < steps->len; i++) {
    const KilnStep *step = steps->pdata[i];
    g_autofree char *summary = kiln_step_dup_summary(step);
    kiln_items_add(items, summary, step->id, step->id, 0);
  }
  KilnListPane *pane = kiln_list_pane_new((KilnListStyle){"link-search", _("The dialogue has no steps")});
  kiln_list_pane_set_items(pane, items, _("Find a step"));
  kiln_list_pane_drop_from(pane, button, 380, 260);
  g_signal_connect_swapped(pane, "chosen", G_CALLBACK(on_step_chosen), list);
}

GtkWidget *kiln_link_list_new(KilnDialogueDesigner *designer)
{
  LinkList *list = g_new(LinkList, 1);
  *list = (LinkList){designer, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0),
                     g_object_new(GTK_TYPE_MENU_BUTTON, "name", "add-link", "icon-name", "list-add-symbolic",
                                  "tooltip-text", _("Link to a step"), "has-frame", FALSE, NULL)};
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(list->adder), fill_adder, list, NULL);
  GtkWidget *card =
      kiln_card_new_with_buttons(_("Next, in the Order Tried"), (GtkWidget *[]){list->adder, NULL});
  gtk_box_append(GTK_BOX(card), kiln_styled(list->rows, "link-rows"));
  g_object_set_data_full(G_OBJECT(card), "list", list, link_list_free);
  return card;
}
