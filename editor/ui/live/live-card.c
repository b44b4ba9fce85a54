#include "editor/ui/live/live-card.h"

#include "editor/tools/placement-fields.h"
#include "editor/ui/entity/value-rows.h"
#include "editor/ui/field-row.h"
#include "editor/ui/live/live.h"
#include "editor/ui/live/reading-tree.h"
#include "editor/ui/widgets.h"

#define PLAYER_PATH KILN_LIVE_PLACEMENT "/Owner"

/* Lives as long as its widget. */
typedef struct {
  KilnSession *session;
  KilnEntityId entity;
  const char *component; /* Interned. */
  GPtrArray *rows;       /* KilnFieldRow. */
  KilnReadingTree *state;
} Card;

static void card_free(gpointer card)
{
  g_ptr_array_unref(((Card *)card)->rows);
  g_free(card);
}

/* The edited map's world has the same content as the game, unless a script is broken at present. */
static const KilnDescription *describe(const Card *card)
{
  KilnStage *stage = kiln_session_get_state(card->session)->stage;
  if (g_str_equal(card->component, KILN_LIVE_PLACEMENT))
    return &kiln_placement_description;
  return kiln_world_find_description(kiln_stage_get_world(stage), card->component);
}

static const char *const *get_players(void)
{
  return kiln_description_find_field(&kiln_placement_description, "Owner")->choices;
}

static void on_state_entered(Card *card, const char *path, const char *text)
{
  kiln_live_edit(card->session, (KilnLiveEdit){KILN_LIVE_SET, card->entity, path, text});
}

static void on_field_entered(Card *card, const char *text, KilnFieldRow *row)
{
  /* A half-typed value is entered when its row loses the focus, which may be after the game and its map went.
   */
  if (kiln_session_get_state(card->session)->game == NULL)
    return;
  const char *path = kiln_field_row_get_path(row);
  const KilnField *field = kiln_description_find_field(describe(card), strchr(path, '/') + 1);
  KilnValue value = {0};
  g_autoptr(GError) error = NULL;
  if (field != NULL && !kiln_field_parse(field, text, &value, &error)) {
    kiln_field_row_show_error(row, error->message);
    return;
  }
  g_autofree char *player = g_strdup_printf("%d", value.choice);
  on_state_entered(card, path, g_str_equal(path, PLAYER_PATH) ? player : text);
  if (GTK_IS_TEXT(gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(row)))) &&
      gtk_widget_get_focus_child(GTK_WIDGET(row)) != NULL)
    gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(row)), NULL);
}

static void add_rows(Card *card, GtkWidget *box, const KilnReading *component)
{
  const KilnDescription *description = describe(card);
  for (guint i = 0; description != NULL && i < description->n_fields; i++) {
    const KilnField *field = &description->fields[i];
    if (kiln_reading_find(component, field->key) == NULL)
      continue;
    g_autofree char *path = g_strconcat(card->component, "/", field->key, NULL);
    KilnVfs *vfs = kiln_session_get_state(card->session)->project->vfs;
    KilnFieldRow *row =
        field->is_colour ? kiln_colour_row_new(field, path) : kiln_field_row_new(field, path, vfs);
    g_signal_connect_swapped(row, "entered", G_CALLBACK(on_field_entered), card);
    g_ptr_array_add(card->rows, row);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(row));
  }
}

GtkWidget *kiln_live_card_new(KilnSession *session, KilnEntityId entity, const KilnReading *component)
{
  Card *card = g_new(Card, 1);
  *card = (Card){session, entity, g_intern_string(component->name), g_ptr_array_new(),
                 kiln_reading_tree_new(component->name, TRUE)};
  GtkWidget *box = kiln_card_new(component->name[0] == '@' ? _("Placement") : component->name);
  add_rows(card, box, component);
  g_signal_connect_swapped(card->state, "entered", G_CALLBACK(on_state_entered), card);
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(card->state));
  g_object_set_data_full(G_OBJECT(box), "card", card, card_free);
  return box;
}

/* Lua has a field of words as a list. */
static char *dup_field_text(const KilnReading *value)
{
  if (value->kind != KILN_READING_TABLE)
    return g_strdup(value->text);
  GString *words = g_string_new(NULL);
  for (guint i = 0; i < value->children->len; i++)
    g_string_append_printf(words, i > 0 ? " %s" : "%s",
                           ((const KilnReading *)value->children->pdata[i])->text);
  return g_string_free(words, FALSE);
}

/* A value that the user is about to replace holds still. */
static void update_row(KilnFieldRow *row, const KilnReading *value)
{
  GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(row));
  if (gtk_widget_get_focus_child(GTK_WIDGET(row)) != NULL && GTK_IS_TEXT(gtk_root_get_focus(root)))
    return;
  g_autofree char *text = dup_field_text(value);
  gboolean is_player = g_str_equal(kiln_field_row_get_path(row), PLAYER_PATH);
  kiln_field_row_set_value(row, is_player ? get_players()[(int)g_ascii_strtod(text, NULL)] : text, FALSE,
                           NULL);
}

static KilnFieldRow *find_row(const Card *card, const char *key)
{
  for (guint i = 0; i < card->rows->len; i++)
    if (g_str_equal(strchr(kiln_field_row_get_path(card->rows->pdata[i]), '/') + 1, key))
      return card->rows->pdata[i];
  return NULL;
}

void kiln_live_card_update(GtkWidget *widget, const KilnReading *component)
{
  const Card *card = g_object_get_data(G_OBJECT(widget), "card");
  g_autoptr(GPtrArray) state = g_ptr_array_new();
  for (guint i = 0; i < component->children->len; i++) {
    KilnReading *member = component->children->pdata[i];
    if (find_row(card, member->name) != NULL)
      update_row(find_row(card, member->name), member);
    else if (!g_str_equal(member->name, "entity"))
      g_ptr_array_add(state, member);
  }
  kiln_reading_tree_show(card->state, state);
  gtk_widget_set_visible(GTK_WIDGET(card->state), state->len > 0);
  gtk_widget_set_visible(widget, state->len + card->rows->len > 0);
}
