#include "editor/ui/scatter-card.h"

#include "editor/tools/scatter.h"
#include "editor/tools/selection.h"
#include "editor/ui/command-actions.h"
#include "editor/ui/ground-chooser.h"
#include "editor/ui/number-slider.h"
#include "editor/ui/widgets.h"

enum {
  PICTURE_SIDE = 32
};

/* Lives as long as its box. */
typedef struct {
  KilnSession *session;
  KilnThumbnails *thumbnails;
  GtkWidget *sets, *rows, *clear;
  guint listing_revision;
  GPtrArray *shown; /* ItemRow. */
} Card;

typedef struct {
  Card *card;
  const char *template_name; /* Interned. */
  GtkWidget *share;
  KilnNumberSlider *weight;
} ItemRow;

static void card_free(gpointer data)
{
  g_ptr_array_unref(((Card *)data)->shown);
  g_free(data);
}

static KilnToolbox *get_toolbox(const Card *card)
{
  return kiln_session_get_state(card->session)->toolbox;
}

static void load_set(Card *card, const char *name)
{
  kiln_session_run_command(card->session, "load-scatter-set", (const char *const[]){"name", name, NULL}, NULL,
                           NULL);
}

static void on_set_clicked(GtkWidget *button, Card *card)
{
  load_set(card, g_object_get_data(G_OBJECT(button), "set"));
}

static void on_clear(Card *card)
{
  kiln_option_set(get_toolbox(card), &kiln_scatter_set, (KilnValue){.text = ""});
  kiln_session_touch(card->session);
}

static void change_item(ItemRow *row, gboolean removes)
{
  KilnToolbox *toolbox = get_toolbox(row->card);
  g_autoptr(GArray) items = kiln_scatter_get_items(toolbox);
  int number = kiln_scatter_find_item(items, row->template_name);
  if (number < 0)
    return;
  if (removes)
    g_array_remove_index(items, number);
  else
    g_array_index(items, KilnScatterItem, number).weight = kiln_number_slider_get_value(row->weight);
  kiln_scatter_set_items(toolbox, items);
  kiln_session_touch(row->card->session);
}

static void on_weight_moved(ItemRow *row)
{
  change_item(row, FALSE);
}

static void on_remove(ItemRow *row)
{
  change_item(row, TRUE);
}

static void add_row(Card *card, const char *template_name)
{
  static const KilnField weight = {"weight", N_("Weight"), KILN_FIELD_NUMBER};
  g_autofree char *title = kiln_template_dup_title(template_name);
  g_autofree char *weight_name = g_strdup_printf("scatter-weight-%u", card->shown->len + 1);
  g_autofree char *remove_name = g_strdup_printf("scatter-remove-%u", card->shown->len + 1);
  ItemRow *row = g_new(ItemRow, 1);
  *row = (ItemRow){card, template_name, kiln_label_new("", "dim-label caption numeric"),
                   kiln_number_slider_new(&weight, FALSE, weight_name)};
  g_ptr_array_add(card->shown, row);

  GtkWidget *picture =
      g_object_new(GTK_TYPE_IMAGE, "pixel-size", PICTURE_SIDE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  GtkWidget *label = kiln_label_new(title, "");
  GtkWidget *remove = kiln_icon_button_new("list-remove-symbolic", _("Take it out of the set"));
  kiln_thumbnails_show(card->thumbnails, GTK_IMAGE(picture), template_name);
  g_object_set(label, "hexpand", TRUE, "tooltip-text", template_name, NULL);
  g_object_set(row->weight, "hexpand", FALSE, "tooltip-text",
               _("Weight: how often it is chosen, beside the others"), NULL);
  g_object_set(remove, "name", remove_name, "focus-on-click", FALSE, NULL);
  g_signal_connect_swapped(row->weight, "moved", G_CALLBACK(on_weight_moved), row);
  g_signal_connect_swapped(remove, "clicked", G_CALLBACK(on_remove), row);

  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
  gtk_box_append(box, kiln_styled(picture, "thumbnail"));
  gtk_box_append(box, label);
  gtk_box_append(box, row->share);
  gtk_box_append(box, GTK_WIDGET(row->weight));
  gtk_box_append(box, remove);
  gtk_box_append(GTK_BOX(card->rows), GTK_WIDGET(box));
}

static gboolean shows(const Card *card, const GArray *items)
{
  if (items->len != card->shown->len || gtk_widget_get_first_child(card->rows) == NULL)
    return FALSE;
  for (guint i = 0; i < items->len; i++)
    if (g_array_index(items, KilnScatterItem, i).template_name !=
        ((ItemRow *)card->shown->pdata[i])->template_name)
      return FALSE;
  return TRUE;
}

static void show_items(Card *card, const GArray *items)
{
  if (!shows(card, items)) {
    kiln_box_clear(card->rows);
    g_ptr_array_set_size(card->shown, 0);
    for (guint i = 0; i < items->len; i++)
      add_row(card, g_array_index(items, KilnScatterItem, i).template_name);
    if (items->len == 0)
      gtk_box_append(
          GTK_BOX(card->rows),
          kiln_paragraph_new(_("Click entities or actors in Assets to add them."), "dim-label caption"));
  }

  double total = 0;
  for (guint i = 0; i < items->len; i++)
    total += g_array_index(items, KilnScatterItem, i).weight;
  for (guint i = 0; i < items->len; i++) {
    const ItemRow *row = card->shown->pdata[i];
    double weight = g_array_index(items, KilnScatterItem, i).weight;
    g_autofree char *share = g_strdup_printf("%.0f%%", total > 0 ? 100 * weight / total : 0);
    gtk_label_set_text(GTK_LABEL(row->share), share);
    kiln_number_slider_set_value(row->weight, weight);
  }
  gtk_widget_set_sensitive(card->clear, items->len > 0);
}

static void list_sets(Card *card)
{
  const KilnProject *project = kiln_session_get_state(card->session)->project;
  g_autoptr(GPtrArray) names = kiln_scatter_list_sets(project->vfs);
  card->listing_revision = project->listing_revision;
  while (gtk_widget_get_first_child(card->sets) != NULL)
    gtk_flow_box_remove(GTK_FLOW_BOX(card->sets), gtk_widget_get_first_child(card->sets));
  for (guint i = 0; i < names->len; i++) {
    const char *set = names->pdata[i];
    g_autofree char *title = kiln_template_dup_title(set), *name = g_strconcat("scatter-set-", set, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "name", name, "child", kiln_label_new(title, "caption"), "tooltip-text",
                     _("Use this saved set, with its spread"), "focus-on-click", FALSE, NULL);
    gtk_label_set_xalign(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), 0.5f);
    g_object_set_data_full(G_OBJECT(button), "set", g_strdup(set), g_free);
    g_signal_connect(button, "clicked", G_CALLBACK(on_set_clicked), card);
    gtk_flow_box_append(GTK_FLOW_BOX(card->sets), button);
    gtk_widget_set_focusable(gtk_widget_get_parent(button), FALSE);
  }
  gtk_widget_set_visible(card->sets, names->len > 0);
  if (kiln_scatter_needs_first_set(get_toolbox(card)) && names->len > 0)
    load_set(card, names->pdata[0]);
}

static void update(GtkWidget *box)
{
  Card *card = g_object_get_data(G_OBJECT(box), "card");
  if (get_toolbox(card) == NULL)
    return;
  if (card->listing_revision != kiln_session_get_state(card->session)->project->listing_revision)
    list_sets(card);
  g_autoptr(GArray) items = kiln_scatter_get_items(get_toolbox(card));
  show_items(card, items);
}

GtkWidget *kiln_scatter_card_new(KilnSession *session, KilnThumbnails *thumbnails)
{
  Card *card = g_new(Card, 1);
  *card = (Card){.session = session,
                 .thumbnails = thumbnails,
                 .sets = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                                      TRUE, NULL),
                 .rows = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2),
                 .clear = kiln_icon_button_new("edit-clear-all-symbolic", _("Empty the set")),
                 .shown = g_ptr_array_new_with_free_func(g_free)};
  g_object_set(card->clear, "name", "scatter-clear", "focus-on-click", FALSE, NULL);
  g_signal_connect_swapped(card->clear, "clicked", G_CALLBACK(on_clear), card);

  GtkWidget *box = kiln_card_new_with_buttons(
      _("Set"), (GtkWidget *[]){kiln_command_button_new("save-scatter-set"), card->clear, NULL});
  g_autoptr(GtkSizeGroup) labels = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
  gtk_box_append(GTK_BOX(box), kiln_styled(card->sets, "chips"));
  gtk_box_append(GTK_BOX(box), card->rows);
  gtk_box_append(GTK_BOX(box),
                 kiln_ground_chooser_new(session, &kiln_scatter_only_on, _("Any ground"), labels));
  gtk_box_append(GTK_BOX(box), kiln_ground_chooser_new(session, &kiln_scatter_never_on, _("None"), labels));
  g_object_set_data_full(G_OBJECT(box), "card", card, card_free);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), box, G_CONNECT_SWAPPED);
  list_sets(card);
  update(box);
  return box;
}
