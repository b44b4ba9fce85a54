/* The commands for the selected steps, with their keys and their menu. */
#include "editor/ui/dialogue/designer-private.h"

#include "editor/dialogue/clipboard.h"
#include "editor/ui/menus.h"

#define PAN_PIXELS 60.0f

typedef KilnDialogueDesigner Designer;

void kiln_step_actions_add(KilnDialogueDesigner *self, int kind)
{
  KilnArtEdit edit;
  if (!kiln_art_page_begin_edit(self->page, _("Add Step"), &edit))
    return;
  const KilnCard *card = kiln_dialogue_designer_get_card(self), *start = kiln_cards_get(self->cards, 0);
  const char *id = card != NULL ? kiln_step_add_after(edit, kind, card->id)
                                : kiln_step_add(edit, kind, start->n_links == 0 ? start->id : NULL);
  kiln_dialogue_designer_select(self, id);
  kiln_dialogue_designer_end_edit(self, TRUE);
  kiln_step_form_start_typing(self->form);
}

static void start_typing(Designer *self, int unused)
{
  kiln_step_form_start_typing(self->form);
}

static void duplicate(Designer *self, int unused)
{
  KilnArtEdit edit;
  if (!kiln_art_page_begin_edit(self->page, _("Duplicate Steps"), &edit))
    return;
  g_autoptr(GPtrArray) originals = self->selection;
  self->selection = kiln_steps_duplicate(edit, originals);
  kiln_dialogue_designer_end_edit(self, TRUE);
}

static const char *find_leader(const Designer *self, const KilnCard *card)
{
  for (guint i = 0; i < self->cards->links->len; i++) {
    const KilnLink *link = kiln_cards_get_link(self->cards, i);
    const char *id = kiln_cards_get(self->cards, link->from)->id;
    if (kiln_cards_get(self->cards, link->to) == card && !kiln_dialogue_designer_is_selected(self, id))
      return id;
  }
  return NULL;
}

static void delete_selection(Designer *self, int unused)
{
  KilnArtEdit edit;
  gboolean is_link = self->chosen_to != NULL;
  if (!kiln_art_page_begin_edit(self->page, is_link ? _("Unlink Steps") : _("Delete Steps"), &edit))
    return;
  if (is_link)
    kiln_step_unlink(edit, self->chosen_from, self->chosen_to);
  for (guint i = 0; i < self->selection->len; i++)
    kiln_step_delete(edit, self->selection->pdata[i]);
  kiln_dialogue_designer_select(self, is_link ? self->chosen_from
                                              : find_leader(self, kiln_dialogue_designer_get_card(self)));
  kiln_dialogue_designer_end_edit(self, FALSE);
}

static void copy(Designer *self, int cuts)
{
  g_autofree char *source = kiln_steps_dup_source(self->document->xml, self->selection);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(self->canvas), source);
  if (cuts)
    delete_selection(self, 0);
}

static void on_clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr(GtkWidget) page = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  Designer *self = g_object_get_data(G_OBJECT(page), "designer");
  KilnArtEdit edit;
  if (text == NULL || !gtk_widget_get_mapped(page) || !kiln_dialogue_designer_prepare(self) ||
      !kiln_art_page_begin_edit(self->page, _("Paste Steps"), &edit))
    return;
  const KilnCard *card = kiln_dialogue_designer_get_card(self);
  g_autoptr(GPtrArray) ids = kiln_steps_paste(edit, text, card != NULL ? card->id : NULL);
  if (ids->len > 0) {
    kiln_dialogue_designer_select(self, NULL);
    g_ptr_array_extend(self->selection, ids, NULL, NULL);
  } else {
    kiln_session_notice(self->session, "%s", _("The clipboard holds neither steps nor lines of text"));
  }
  kiln_dialogue_designer_end_edit(self, TRUE);
}

static void paste(Designer *self, int unused)
{
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(self->canvas), NULL, on_clipboard_read,
                                g_object_ref(self->page));
}

static void select_all(Designer *self, int unused)
{
  kiln_dialogue_designer_select(self, NULL);
  for (guint i = 0; i < self->cards->cards->len; i++)
    g_ptr_array_add(self->selection, (gpointer)kiln_cards_get(self->cards, i)->id);
  kiln_dialogue_designer_show_selection(self);
}

static void play(Designer *self, int unused)
{
  const KilnCard *card = kiln_dialogue_designer_get_card(self);
  kiln_play_pane_start(self->play, card != NULL && card->step != NULL ? card->id : NULL);
}

static void find(Designer *self, int unused)
{
  gtk_widget_grab_focus(self->search);
}

static void fit(Designer *self, int unused)
{
  kiln_card_canvas_fit(self);
}

static void tidy(Designer *self, int unused)
{
  KilnArtEdit edit;
  if (!kiln_art_page_begin_edit(self->page, _("Tidy Dialogue"), &edit))
    return;
  kiln_dialogue_tidy(edit);
  self->keeps_first_view = self->selection->len == 0;
  kiln_dialogue_designer_end_edit(self, TRUE);
}

typedef enum {
  NEEDS_NOTHING,
  NEEDS_STEP,
  NEEDS_STEP_OR_LINK
} Need;

typedef struct {
  const char *name, *label, *keys;
  void (*run)(Designer *self, int variant);
  Need need;
  int variant;
  gboolean starts_section;
} Action;

static const Action actions[] = {
    {"add-line", N_("Add Line"), "l", kiln_step_actions_add, .variant = KILN_STEP_LINE,
     .starts_section = TRUE},
    {"add-choice", N_("Add Choice"), "c", kiln_step_actions_add, .variant = KILN_STEP_CHOICE},
    {"add-branch", N_("Add Branch"), "b", kiln_step_actions_add, .variant = KILN_STEP_BRANCH},
    {"edit", N_("Edit Step"), "Return", start_typing, NEEDS_STEP, .starts_section = TRUE},
    {"cut", N_("Cut"), "<Control>x", copy, NEEDS_STEP, TRUE},
    {"copy", N_("Copy"), "<Control>c", copy, NEEDS_STEP, FALSE},
    {"paste", N_("Paste"), "<Control>v", paste},
    {"duplicate", N_("Duplicate"), "<Control>d", duplicate, NEEDS_STEP},
    {"delete", N_("Delete"), "Delete", delete_selection, NEEDS_STEP_OR_LINK},
    {"select-all", N_("Select All"), "<Control>a", select_all},
    {"play", N_("Play from Here"), "p", play, .starts_section = TRUE},
    {"find", N_("Find a Step"), "<Control>f", find},
    {"fit", N_("Show the Whole Graph"), "Home", fit},
    {"tidy", N_("Tidy Dialogue"), "t", tidy},
};

static gboolean applies(const Designer *self, const Action *action)
{
  const KilnCard *card = kiln_dialogue_designer_get_card(self);
  return action->need == NEEDS_NOTHING ||
         (card != NULL && (card->step != NULL || self->selection->len > 1)) ||
         (action->need == NEEDS_STEP_OR_LINK && self->chosen_to != NULL);
}

void kiln_step_actions_enable(KilnDialogueDesigner *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(self->actions, actions[i].name)),
                                applies(self, &actions[i]));
}

static void activate(GSimpleAction *simple, GVariant *parameter, gpointer designer)
{
  Designer *self = designer;
  const Action *action = g_object_get_data(G_OBJECT(simple), "action");
  if (self->drag == KILN_CARD_DRAG_NONE && kiln_dialogue_designer_prepare(self) && applies(self, action))
    action->run(self, action->variant);
}

GMenuModel *kiln_step_actions_new_menu(void)
{
  GMenu *menu = g_menu_new();
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
    g_autofree char *name = g_strconcat("dialogue.", actions[i].name, NULL);
    kiln_menu_append_command(menu, _(actions[i].label), name, actions[i].keys, actions[i].starts_section);
  }
  return G_MENU_MODEL(menu);
}

/* The nearest that lies that way. One that is linked with the selected card counts as nearer. */
static const KilnCard *find_neighbour(const Designer *self, const KilnCard *from, vec2s way)
{
  g_autoptr(GHashTable) linked = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < self->cards->links->len && way.y != 0; i++) {
    const KilnLink *link = kiln_cards_get_link(self->cards, i);
    if (kiln_cards_get(self->cards, way.y > 0 ? link->from : link->to) == from)
      g_hash_table_add(linked, kiln_cards_get(self->cards, way.y > 0 ? link->to : link->from));
  }
  const KilnCard *best = from;
  float least_cost = INFINITY;
  for (guint i = 0; i < self->cards->cards->len; i++) {
    const KilnCard *card = kiln_cards_get(self->cards, i);
    vec2s offset = glms_vec2_sub(card->place, from->place);
    float ahead = glms_vec2_dot(offset, way), aside = fabsf(glms_vec2_cross(offset, way));
    float cost = (ahead + 4 * aside) * (g_hash_table_contains(linked, card) ? 0.01f : 1);
    if (ahead > KILN_CARD_HEADER && cost < least_cost) {
      best = card;
      least_cost = cost;
    }
  }
  return best;
}

static void move_selection(Designer *self, vec2s way)
{
  const KilnCard *card = kiln_dialogue_designer_get_card(self);
  const char *id = card != NULL ? find_neighbour(self, card, way)->id : KILN_START_ID;
  kiln_dialogue_designer_select(self, id);
  kiln_dialogue_designer_show_selection(self);
  kiln_card_canvas_reveal(self, id);
}

static void back_out(Designer *self)
{
  if (self->drag == KILN_CARD_DRAG_NONE)
    kiln_dialogue_designer_select(self, NULL);
  kiln_art_page_refresh(self->page);
}

static gboolean on_key(Designer *self, guint key, guint code, GdkModifierType modifiers)
{
  vec2s way = {{(float)((key == GDK_KEY_Right) - (key == GDK_KEY_Left)),
                (float)((key == GDK_KEY_Down) - (key == GDK_KEY_Up))}};
  int notches = (key == GDK_KEY_plus || key == GDK_KEY_equal) - (key == GDK_KEY_minus);
  if (self->cards == NULL || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return FALSE;
  if (key == GDK_KEY_Escape)
    back_out(self);
  else if (notches != 0)
    kiln_graph_view_zoom(&self->view, (float)notches, glms_vec2_scale(kiln_card_canvas_get_size(self), 0.5f));
  else if (glms_vec2_norm2(way) == 0 || self->drag != KILN_CARD_DRAG_NONE)
    return FALSE;
  else if ((modifiers & GDK_SHIFT_MASK) != 0)
    self->view.origin = glms_vec2_muladds(way, -PAN_PIXELS, self->view.origin);
  else
    move_selection(self, way);
  self->keeps_first_view = FALSE;
  gtk_widget_queue_draw(self->canvas);
  return TRUE;
}

void kiln_step_actions_install(KilnDialogueDesigner *self, GtkWidget *scope)
{
  self->actions = G_ACTION_MAP(g_simple_action_group_new());
  GtkEventController *shortcuts = gtk_shortcut_controller_new(), *keys = gtk_event_controller_key_new();
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
    g_autoptr(GSimpleAction) simple = g_simple_action_new(actions[i].name, NULL);
    g_autofree char *name = g_strconcat("dialogue.", actions[i].name, NULL);
    g_object_set_data(G_OBJECT(simple), "action", (gpointer)&actions[i]);
    g_signal_connect(simple, "activate", G_CALLBACK(activate), self);
    g_action_map_add_action(self->actions, G_ACTION(simple));
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(shortcuts),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(actions[i].keys), gtk_named_action_new(name)));
  }
  gtk_widget_insert_action_group(scope, "dialogue", G_ACTION_GROUP(self->actions));
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(self->canvas, shortcuts);
  gtk_widget_add_controller(self->canvas, keys);

  /* A box presents the popovers among its children. */
  g_autoptr(GMenuModel) model = kiln_step_actions_new_menu();
  self->menu = g_object_new(GTK_TYPE_POPOVER_MENU, "menu-model", model, "has-arrow", FALSE, "halign",
                            GTK_ALIGN_START, NULL);
  gtk_widget_set_parent(self->menu, scope);
}
