#include "editor/ui/art/art-form.h"

#include "editor/ui/art/property-rows.h"
#include "editor/ui/widgets.h"

typedef struct {
  KilnArtPage *page;
  const KilnArtSection *section;
  GtkWidget *widget;
  KilnItemList *list; /* A list has only this. */
  GtkWidget *rows;
  GtkWidget *toggle, *help; /* Of an optional section. */
  char *element;            /* Likewise: its address. */
} Card;

/* Lives as long as its scroller. */
typedef struct {
  GPtrArray *cards;
  GtkWidget *column;
} Form;

static void card_free(gpointer card)
{
  g_free(((Card *)card)->element);
  g_free(card);
}

static void form_free(gpointer form)
{
  g_ptr_array_unref(((Form *)form)->cards);
  g_free(form);
}

static Form *get_form(GtkWidget *scroller)
{
  return g_object_get_data(G_OBJECT(scroller), "form");
}

static void toggle_element(Card *card)
{
  gboolean is_present = gtk_widget_get_visible(card->rows);
  g_autofree char *step_name =
      g_strdup_printf(is_present ? _("Remove %s") : _("Add %s"), _(card->section->noun));
  KilnArtEdit edit;
  if (!kiln_art_page_begin_edit(card->page, step_name, &edit))
    return;
  if (is_present)
    kiln_address_remove(edit, card->element);
  else
    kiln_address_append(edit, card->element, card->section->starter);
  kiln_art_page_end_edit(card->page);
}

static GtkWidget *build_optional_card(Card *card)
{
  g_autofree char *name = g_strdup_printf("art-%s-toggle", card->section->key);
  card->toggle = kiln_icon_button_new("list-add-symbolic", "");
  gtk_widget_set_name(card->toggle, name);
  g_signal_connect_swapped(card->toggle, "clicked", G_CALLBACK(toggle_element), card);
  GtkWidget *widget =
      kiln_card_new_with_buttons(_(card->section->heading), (GtkWidget *[]){card->toggle, NULL});
  card->help = kiln_paragraph_new(_(card->section->help), "dim-label");
  gtk_label_set_max_width_chars(GTK_LABEL(card->help), 1);
  gtk_box_append(GTK_BOX(widget), card->help);
  return widget;
}

static void build_card(Card *card)
{
  const KilnArtSection *section = card->section;
  if (section->kind == KILN_SECTION_LIST) {
    card->list = kiln_item_list_new(card->page, section);
    card->widget = kiln_styled(GTK_WIDGET(card->list), "card settings");
    return;
  }
  card->widget =
      section->kind == KILN_SECTION_OPTIONAL ? build_optional_card(card) : kiln_card_new(_(section->heading));
  card->rows = kiln_property_rows_new(card->page, section);
  gtk_box_append(GTK_BOX(card->widget), card->rows);
}

GtkWidget *kiln_art_form_new(KilnArtPage *page, const KilnArtSection *sections)
{
  Form *form = g_new(Form, 1);
  *form = (Form){g_ptr_array_new_with_free_func(card_free),
                 kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6), "art-form")};
  for (const KilnArtSection *section = sections; section->key != NULL; section++) {
    Card *card = g_new(Card, 1);
    *card = (Card){page, section};
    build_card(card);
    g_ptr_array_add(form->cards, card);
    gtk_box_append(GTK_BOX(form->column), card->widget);
  }

  GtkWidget *scroller = kiln_scroller_new(form->column, GTK_POLICY_NEVER);
  gtk_widget_set_name(scroller, "art-form");
  gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(gtk_widget_get_parent(form->column)), TRUE);
  g_signal_connect_object(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)), "value-changed",
                          G_CALLBACK(kiln_thumbnails_wake), kiln_art_page_get_design(page)->thumbnails,
                          G_CONNECT_SWAPPED);
  g_object_set_data_full(G_OBJECT(scroller), "form", form, form_free);
  return scroller;
}

static void show_optional_card(Card *card, const char *scope)
{
  g_free(card->element);
  card->element = kiln_address_join(scope, card->section->element);
  gboolean is_present = kiln_address_find(kiln_art_page_get_place(card->page, "").xml, card->element) != 0;
  g_autofree char *tooltip =
      g_strdup_printf(is_present ? _("Remove %s") : _("Add %s"), _(card->section->noun));
  gtk_button_set_icon_name(GTK_BUTTON(card->toggle),
                           is_present ? "user-trash-symbolic" : "list-add-symbolic");
  gtk_widget_set_tooltip_text(card->toggle, tooltip);
  gtk_accessible_update_property(GTK_ACCESSIBLE(card->toggle), GTK_ACCESSIBLE_PROPERTY_LABEL, tooltip, -1);
  gtk_widget_set_visible(card->help, !is_present);
  gtk_widget_set_visible(card->rows, is_present);

  /* With its number, the element stays when the last of its values is reset. */
  g_autofree char *numbered = kiln_address_dup_item(card->element, 0);
  if (is_present)
    kiln_property_rows_show(card->rows, numbered);
}

void kiln_art_form_show(GtkWidget *scroller, const char *scope, const char *general_scope)
{
  const GPtrArray *cards = get_form(scroller)->cards;
  for (guint i = 0; i < cards->len; i++) {
    Card *card = cards->pdata[i];
    const char *own_scope = card->section->is_general ? general_scope : scope;
    gtk_widget_set_visible(card->widget, own_scope != NULL);
    if (own_scope == NULL)
      continue;
    if (card->list != NULL)
      kiln_item_list_show(card->list, own_scope);
    else if (card->toggle != NULL)
      show_optional_card(card, own_scope);
    else
      kiln_property_rows_show(card->rows, own_scope);
  }
}

KilnItemList *kiln_art_form_get_list(GtkWidget *scroller, const char *key)
{
  const GPtrArray *cards = get_form(scroller)->cards;
  for (guint i = 0; i < cards->len; i++)
    if (g_str_equal(((Card *)cards->pdata[i])->section->key, key))
      return ((Card *)cards->pdata[i])->list;
  g_return_val_if_reached(NULL);
}
