#include "editor/ui/live/live-pane.h"

#include "editor/document/map-edit.h"
#include "editor/tools/selection.h"
#include "editor/ui/list-pane.h"
#include "editor/ui/live/live-card.h"
#include "editor/ui/live/live.h"
#include "editor/ui/live/queues-card.h"
#include "editor/ui/widgets.h"
#include "runtime/sim/entity.h"

/* Lives as long as its stack. */
typedef struct {
  KilnSession *session;
  KilnThumbnails *thumbnails;
  GtkStack *stack;
  KilnListPane *list;
  GtkWidget *picture, *title, *subtitle, *filter, *queues, *cards;
  const char *search; /* Interned. */
  GArray *listed;     /* KilnRosterLine, or NULL. */
  char *layout;       /* Changes when the cards must be made again. */
} Pane;

static void pane_free(gpointer data)
{
  Pane *pane = data;
  g_clear_pointer(&pane->listed, g_array_unref);
  g_object_unref(pane->thumbnails);
  g_free(pane->layout);
  g_free(pane);
}

static char *dup_title(KilnEntityId id, const char *name, const char *template_name)
{
  if (id == KILN_SYSTEM_ENTITY)
    return g_strdup(_("System"));
  return kiln_placement_dup_title(&(KilnPlacement){.id = id, .name = name, .template_name = template_name});
}

static gboolean is_listed(const Pane *pane, const GArray *found)
{
  if (pane->listed == NULL || pane->listed->len != found->len)
    return FALSE;
  for (guint i = 0; i < found->len; i++)
    if (g_array_index(found, KilnRosterLine, i).id != g_array_index(pane->listed, KilnRosterLine, i).id)
      return FALSE;
  return TRUE;
}

static void show_found(Pane *pane, GArray *found)
{
  if (is_listed(pane, found))
    return;
  g_clear_pointer(&pane->listed, g_array_unref);
  pane->listed = g_array_ref(found);
  g_autoptr(GPtrArray) items = kiln_items_new();
  for (guint i = 0; i < found->len; i++) {
    const KilnRosterLine *line = &g_array_index(found, KilnRosterLine, i);
    g_autofree char *title = dup_title(line->id, line->name, line->template_name);
    g_autofree char *key = g_strdup_printf("%s · %u", line->template_name, line->id);
    kiln_items_add(items, title, line->template_name, key, line->id);
  }
  kiln_list_pane_set_items(pane->list, items, _("Find an entity in the game"));
}

static gboolean mentions(const KilnReading *component, const char *text)
{
  gboolean is_found = *text == '\0' || g_str_match_string(text, component->name, TRUE);
  for (guint i = 0; i < component->children->len && !is_found; i++) {
    g_autofree char *label = kiln_field_dup_label(((const KilnReading *)component->children->pdata[i])->name);
    is_found = g_str_match_string(text, label, TRUE);
  }
  return is_found;
}

static void show_cards(Pane *pane, KilnEntityId id, const KilnReading *entity)
{
  const KilnSessionState *state = kiln_session_get_state(pane->session);
  g_autoptr(GString) layout = g_string_new(NULL);
  g_string_printf(layout, "%u %u", id, state->game_status.extent.n_reloads);
  for (guint i = 0; i < entity->children->len; i++)
    g_string_append_printf(layout, " %s", ((const KilnReading *)entity->children->pdata[i])->name);

  if (g_strcmp0(layout->str, pane->layout) != 0) {
    g_free(pane->layout);
    pane->layout = g_strdup(layout->str);
    if (gtk_widget_get_focus_child(pane->cards) != NULL)
      gtk_root_set_focus(gtk_widget_get_root(pane->cards), NULL);
    kiln_box_clear(pane->cards);
    for (guint i = 0; i < entity->children->len; i++)
      gtk_box_append(GTK_BOX(pane->cards), kiln_live_card_new(pane->session, id, entity->children->pdata[i]));
  }
  GtkWidget *card = gtk_widget_get_first_child(pane->cards);
  for (guint i = 0; card != NULL; i++, card = gtk_widget_get_next_sibling(card)) {
    if (mentions(entity->children->pdata[i], gtk_editable_get_text(GTK_EDITABLE(pane->filter))))
      kiln_live_card_update(card, entity->children->pdata[i]);
    else
      gtk_widget_set_visible(card, FALSE);
  }

  /* A change would have to wait for the tick to end. */
  gtk_widget_set_sensitive(pane->cards, !state->is_at_breakpoint);
}

static void show_entity(Pane *pane, KilnEntityId id, const KilnReading *entity)
{
  g_autofree char *title = dup_title(id, entity->name, entity->text);
  g_autofree char *subtitle = id >= KILN_SYSTEM_ENTITY ? g_strdup_printf(_("%s · made in play"), entity->text)
                                                       : g_strdup_printf(_("%s · uid %u"), entity->text, id);
  if (!g_str_equal(gtk_label_get_text(GTK_LABEL(pane->title)), title) ||
      !g_str_equal(gtk_label_get_text(GTK_LABEL(pane->subtitle)), subtitle)) {
    gtk_label_set_text(GTK_LABEL(pane->title), title);
    gtk_label_set_text(GTK_LABEL(pane->subtitle), subtitle);
    gtk_widget_set_visible(pane->subtitle, id != KILN_SYSTEM_ENTITY);
    gtk_widget_set_visible(pane->picture, id != KILN_SYSTEM_ENTITY);
    kiln_thumbnails_show(pane->thumbnails, GTK_IMAGE(pane->picture),
                         id != KILN_SYSTEM_ENTITY ? entity->text : NULL);
  }
  kiln_queues_card_update(pane->queues, entity);
  show_cards(pane, id, entity);
}

/* Searching walks every entity, so it is asked for only while the list is in sight. */
static void ask_for_list(Pane *pane, gboolean is_wanted)
{
  KilnInterest interest = kiln_live_get(pane->session)->interest;
  if (interest.search == (is_wanted ? pane->search : NULL))
    return;
  interest.search = is_wanted ? pane->search : NULL;
  kiln_live_set_interest(pane->session, interest);
}

/* An entity that has gone stays the watched one, so that it is back after a rewind. */
static void update(GtkWidget *stack)
{
  Pane *pane = g_object_get_data(G_OBJECT(stack), "pane");
  const KilnLive *live = kiln_live_get(pane->session);
  const KilnReport *report = live->report;
  gboolean has_entity = report != NULL && report->entity != NULL && live->interest.entity != 0;
  ask_for_list(pane, gtk_widget_get_mapped(stack) && !has_entity);
  if (!gtk_widget_get_mapped(stack))
    return;
  gtk_stack_set_visible_child_name(pane->stack, has_entity ? "entity" : "list");
  if (has_entity)
    show_entity(pane, report->interest.entity, report->entity);
  else if (report != NULL && report->found != NULL)
    show_found(pane, report->found);
}

static void on_searched(Pane *pane, GtkEditable *search)
{
  pane->search = g_intern_string(gtk_editable_get_text(search));
  update(GTK_WIDGET(pane->stack));
}

static void on_chosen(Pane *pane, KilnItem *item)
{
  kiln_live_watch(pane->session, item->number);
}

static void on_back_clicked(Pane *pane)
{
  kiln_live_watch(pane->session, 0);
}

static GtkWidget *build_list_page(Pane *pane)
{
  pane->list = kiln_list_pane_new((KilnListStyle){"live-search", _("The game has no such entity")});
  g_signal_connect_swapped(pane->list, "chosen", G_CALLBACK(on_chosen), pane);
  g_signal_connect_swapped(kiln_list_pane_get_search(pane->list), "changed", G_CALLBACK(on_searched), pane);
  GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(
      GTK_BOX(page),
      kiln_paragraph_new(_("Choose an entity to watch and change it, or pick one in the view with the "
                           "arrow beside the timeline."),
                         "caption dim-label inspector-header"));
  gtk_widget_set_vexpand(GTK_WIDGET(pane->list), TRUE);
  gtk_box_append(GTK_BOX(page), GTK_WIDGET(pane->list));
  return page;
}

static GtkWidget *build_header(Pane *pane)
{
  GtkWidget *back = kiln_icon_button_new("view-list-symbolic", _("Choose another entity"));
  g_object_set(back, "name", "live-list", "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_swapped(back, "clicked", G_CALLBACK(on_back_clicked), pane);
  pane->picture = kiln_styled(g_object_new(GTK_TYPE_IMAGE, "pixel-size", 40, NULL), "thumbnail");
  pane->title = kiln_label_new("", "heading");
  pane->subtitle = kiln_label_new("", "caption dim-label");
  GtkWidget *names = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE,
                                  "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append(GTK_BOX(names), pane->title);
  gtk_box_append(GTK_BOX(names), pane->subtitle);

  GtkWidget *header = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8), "inspector-header");
  gtk_box_append(GTK_BOX(header), pane->picture);
  gtk_box_append(GTK_BOX(header), names);
  gtk_box_append(GTK_BOX(header), back);
  return header;
}

static GtkWidget *build_entity_page(Pane *pane)
{
  GtkWidget *column = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6), "form");
  pane->queues = kiln_queues_card_new();
  pane->cards = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  gtk_box_append(GTK_BOX(column), pane->queues);
  gtk_box_append(GTK_BOX(column), pane->cards);
  GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  pane->filter = g_object_new(GTK_TYPE_SEARCH_ENTRY, "name", "live-filter", "placeholder-text",
                              _("Find a component or a value"), "margin-start", 8, "margin-end", 8,
                              "margin-bottom", 6, NULL);
  g_signal_connect_swapped(pane->filter, "search-changed", G_CALLBACK(update), pane->stack);
  gtk_box_append(GTK_BOX(page), build_header(pane));
  gtk_box_append(GTK_BOX(page), pane->filter);
  gtk_box_append(GTK_BOX(page), kiln_scroller_new(column, GTK_POLICY_NEVER));
  return page;
}

GtkWidget *kiln_live_pane_new(KilnSession *session, KilnThumbnails *thumbnails)
{
  Pane *pane = g_new(Pane, 1);
  *pane = (Pane){session, g_object_ref(thumbnails), GTK_STACK(gtk_stack_new()),
                 .search = g_intern_static_string("")};
  g_object_set_data_full(G_OBJECT(pane->stack), "pane", pane, pane_free);
  gtk_stack_add_named(pane->stack, build_list_page(pane), "list");
  gtk_stack_add_named(pane->stack, build_entity_page(pane), "entity");
  g_signal_connect_object(session, "changed", G_CALLBACK(update), pane->stack, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "reported", G_CALLBACK(update), pane->stack, G_CONNECT_SWAPPED);
  g_signal_connect(pane->stack, "map", G_CALLBACK(update), NULL);
  return GTK_WIDGET(pane->stack);
}
