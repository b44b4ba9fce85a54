#include "editor/ui/dialogue/suggester.h"

#include "editor/dialogue/fact-uses.h"
#include "editor/ui/widgets.h"

#define WORD_SEPARATORS " ,=+<>!"

enum {
  MOST_ROWS = 8
};

typedef struct {
  GtkEntry *entry;
  GtkWidget *popover;
  GtkListBox *list;
  gboolean is_by_word;
  KilnNameSource source;
  gpointer data;
  guint idle_source;
} Suggester;

static void close_list(Suggester *self)
{
  g_clear_handle_id(&self->idle_source, g_source_remove);
  gtk_widget_set_visible(self->popover, FALSE);
}

/* What has been typed of it. `start` is in characters. */
static char *dup_word(const Suggester *self, int *start)
{
  GtkEditable *editable = GTK_EDITABLE(self->entry);
  g_autofree char *before =
      gtk_editable_get_chars(editable, 0, self->is_by_word ? gtk_editable_get_position(editable) : -1);
  const char *word = self->is_by_word ? before + strlen(before) : before;
  while (word > before && strchr(WORD_SEPARATORS, word[-1]) == NULL)
    word--;
  *start = (int)g_utf8_pointer_to_offset(before, word);
  return g_strdup(word);
}

static void take(Suggester *self, GtkListBoxRow *row)
{
  GtkEditable *editable = GTK_EDITABLE(self->entry);
  int position;
  g_free(dup_word(self, &position));
  gtk_editable_delete_text(editable, position, self->is_by_word ? gtk_editable_get_position(editable) : -1);
  gtk_editable_insert_text(editable, gtk_label_get_text(GTK_LABEL(gtk_list_box_row_get_child(row))), -1,
                           &position);
  gtk_editable_set_position(editable, position);
  close_list(self);
}

/* Those that start with the word come before those that hold it. Gives how many there are. */
static guint fill(Suggester *self, const char *word)
{
  g_autoptr(GHashTable) set = g_hash_table_new(NULL, NULL);
  self->source(self->entry, set, self->data);
  g_hash_table_remove(set, g_intern_string(word));
  g_autoptr(GPtrArray) names = kiln_names_list(set);
  g_autofree char *wanted = g_utf8_casefold(word, -1);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0)) != NULL;)
    gtk_list_box_remove(self->list, GTK_WIDGET(row));

  guint count = 0;
  for (int round = 0; round < 2; round++) {
    for (guint i = 0; i < names->len && count < MOST_ROWS; i++) {
      g_autofree char *folded = g_utf8_casefold(names->pdata[i], -1);
      const char *found = strstr(folded, wanted);
      if (found == NULL || (found == folded) != (round == 0))
        continue;
      gtk_list_box_append(self->list, kiln_label_new(names->pdata[i], ""));
      count++;
    }
  }
  return count;
}

static gboolean is_finished(const char *word)
{
  const char *const keywords[] = {"", "and", "or", "not", NULL};
  return g_strv_contains(keywords, word) || g_ascii_isdigit(*word);
}

static void open_list(Suggester *self, gboolean is_asked_for)
{
  int start;
  g_autofree char *word = dup_word(self, &start);
  if ((!is_asked_for && is_finished(word)) || fill(self, word) == 0) {
    close_list(self);
    return;
  }
  graphene_rect_t bounds;
  if (!gtk_widget_compute_bounds(GTK_WIDGET(self->entry), gtk_widget_get_parent(self->popover), &bounds))
    return;
  gtk_widget_set_size_request(GTK_WIDGET(self->list), (int)bounds.size.width, -1);
  gtk_popover_set_pointing_to(GTK_POPOVER(self->popover),
                              &(GdkRectangle){(int)bounds.origin.x, (int)bounds.origin.y,
                                              (int)bounds.size.width, (int)bounds.size.height});
  gtk_widget_set_visible(self->popover, TRUE);
}

static gboolean follow_typing(gpointer data)
{
  Suggester *self = data;
  self->idle_source = 0;
  open_list(self, FALSE);
  return G_SOURCE_REMOVE;
}

static void move_highlight(Suggester *self, int step)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
  int index = row != NULL ? gtk_list_box_row_get_index(row) + step : 0;
  if (index >= 0 && gtk_list_box_get_row_at_index(self->list, index) != NULL)
    gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, index));
}

static gboolean on_key_in_list(Suggester *self, guint key)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
  gboolean is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
  if (key == GDK_KEY_Down || key == GDK_KEY_Up)
    move_highlight(self, key == GDK_KEY_Down ? 1 : -1);
  else if (key == GDK_KEY_Tab || (is_enter && row != NULL))
    take(self, row != NULL ? row : gtk_list_box_get_row_at_index(self->list, 0));
  else if (key == GDK_KEY_Escape)
    close_list(self);
  else
    return FALSE;
  return TRUE;
}

/* The text and the cursor change after the key has passed. */
static gboolean on_key(Suggester *self, guint key, guint code, GdkModifierType modifiers)
{
  if (gtk_widget_get_visible(self->popover) && on_key_in_list(self, key))
    return TRUE;
  if (key == GDK_KEY_Down) {
    open_list(self, TRUE);
    move_highlight(self, 1);
    return TRUE;
  }
  gboolean types = g_unichar_isprint(gdk_keyval_to_unicode(key)) || key == GDK_KEY_BackSpace;
  if (!types || (modifiers & GDK_CONTROL_MASK) != 0)
    close_list(self);
  else if (self->idle_source == 0)
    self->idle_source = g_idle_add(follow_typing, self);
  return FALSE;
}

static void on_icon_released(Suggester *self)
{
  gtk_entry_grab_focus_without_selecting(self->entry);
  gtk_editable_set_position(GTK_EDITABLE(self->entry), -1);
  if (gtk_widget_get_visible(self->popover))
    close_list(self);
  else
    open_list(self, TRUE);
}

static void suggester_free(gpointer data)
{
  Suggester *self = data;
  g_clear_handle_id(&self->idle_source, g_source_remove);
  g_object_unref(self->popover);
  g_free(self);
}

void kiln_suggester_attach(GtkEntry *entry, gboolean is_by_word, KilnNameSource source, gpointer data)
{
  Suggester *self = g_new(Suggester, 1);
  *self = (Suggester){entry, .is_by_word = is_by_word, .source = source, .data = data};
  self->list = g_object_new(GTK_TYPE_LIST_BOX, "name", "suggestions", "can-focus", FALSE, NULL);
  self->popover = g_object_ref_sink(g_object_new(GTK_TYPE_POPOVER, "child", self->list, "autohide", FALSE,
                                                 "has-arrow", FALSE, "can-focus", FALSE, NULL));
  kiln_styled(GTK_WIDGET(self->list), "navigation-sidebar");
  gtk_widget_set_parent(kiln_styled(self->popover, "suggester"), gtk_widget_get_parent(GTK_WIDGET(entry)));
  g_object_set_data_full(G_OBJECT(entry), "suggester", self, suggester_free);
  g_object_set(entry, "secondary-icon-name", "pan-down-symbolic", "secondary-icon-tooltip-text",
               _("Suggestions (Down)"), NULL);

  GtkEventController *keys = gtk_event_controller_key_new(), *focus = gtk_event_controller_focus_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(close_list), self);
  g_signal_connect_swapped(entry, "unmap", G_CALLBACK(close_list), self);
  g_signal_connect_swapped(entry, "icon-release", G_CALLBACK(on_icon_released), self);
  g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(take), self);
  gtk_widget_add_controller(GTK_WIDGET(entry), keys);
  gtk_widget_add_controller(GTK_WIDGET(entry), focus);
}
