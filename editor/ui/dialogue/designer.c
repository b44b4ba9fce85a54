#include "editor/ui/dialogue/designer-private.h"

#include "editor/project/definitions.h"
#include "editor/ui/widgets.h"

enum {
  SIDE_WIDTH = 320
};

static void forget_index(KilnDialogueDesigner *self)
{
  g_clear_pointer(&self->index, kiln_story_index_free);
}

static void designer_free(gpointer data)
{
  KilnDialogueDesigner *self = data;
  forget_index(self);
  kiln_cards_free(self->cards);
  g_ptr_array_unref(self->selection);
  g_object_unref(self->actions);
  g_free(self->owner);
  g_free(self);
}

const KilnStoryIndex *kiln_dialogue_designer_get_index(KilnDialogueDesigner *self)
{
  KilnProject *project = kiln_art_page_get_project(self->page);
  if (self->index == NULL)
    self->index =
        kiln_story_index_new(project->vfs, kiln_project_get_described_world(project), self->document->path);
  return self->index;
}

const KilnCard *kiln_dialogue_designer_get_card(const KilnDialogueDesigner *self)
{
  if (self->cards == NULL || self->selection->len == 0)
    return NULL;
  return kiln_cards_find(self->cards, self->selection->pdata[self->selection->len - 1]);
}

gboolean kiln_dialogue_designer_is_selected(const KilnDialogueDesigner *self, const char *id)
{
  return g_ptr_array_find(self->selection, id, NULL);
}

void kiln_dialogue_designer_select(KilnDialogueDesigner *self, const char *id)
{
  self->chosen_to = NULL;
  self->keeps_first_view = FALSE;
  g_ptr_array_set_size(self->selection, 0);
  if (id != NULL)
    g_ptr_array_add(self->selection, (gpointer)g_intern_string(id));
}

void kiln_dialogue_designer_show_selection(KilnDialogueDesigner *self)
{
  kiln_step_form_show(self->form);
  kiln_step_actions_enable(self);
  gtk_widget_queue_draw(self->canvas);
}

/* While the layout is the editor's, the view moves with the card that is being worked on. */
static void replace_cards(KilnDialogueDesigner *self)
{
  const KilnCard *anchor = kiln_dialogue_designer_get_card(self);
  g_autoptr(KilnCards) old = self->cards;
  self->cards = kiln_cards_new(self->document->xml, kiln_card_canvas_measure, self);
  const KilnCard *same = anchor != NULL ? kiln_cards_find(self->cards, anchor->id) : NULL;
  if (same != NULL && !same->is_placed && !anchor->is_placed && self->drag == KILN_CARD_DRAG_NONE)
    self->view.origin =
        glms_vec2_muladds(glms_vec2_sub(anchor->place, same->place), self->view.zoom, self->view.origin);
  self->drag = KILN_CARD_DRAG_NONE;
  self->hovered = (KilnSpot){0};
}

static void refresh(KilnDialogueDesigner *self)
{
  self->shown_revision = kiln_art_page_get_project(self->page)->content_revision;
  replace_cards(self);
  for (guint i = self->selection->len; i > 0; i--)
    if (kiln_cards_find(self->cards, self->selection->pdata[i - 1]) == NULL)
      g_ptr_array_remove_index(self->selection, i - 1);
  if (self->keeps_first_view)
    kiln_card_canvas_show_start(self);
  kiln_dialogue_designer_show_selection(self);
  kiln_play_pane_show(self->play);
}

gboolean kiln_dialogue_designer_prepare(KilnDialogueDesigner *self)
{
  if (!kiln_session_prepare_command(self->session) || kiln_art_page_get_place(self->page, "").xml == NULL)
    return FALSE;
  if (self->cards == NULL || self->shown_revision != kiln_art_page_get_project(self->page)->content_revision)
    kiln_art_page_refresh(self->page);
  return TRUE;
}

void kiln_dialogue_designer_end_edit(KilnDialogueDesigner *self, gboolean reveals)
{
  kiln_art_page_end_edit(self->page);
  kiln_art_page_refresh(self->page);
  if (reveals && kiln_dialogue_designer_get_card(self) != NULL)
    kiln_card_canvas_reveal(self, kiln_dialogue_designer_get_card(self)->id);
}

/* `first` is the number of the card to start looking at. */
static void select_match(KilnDialogueDesigner *self, guint first)
{
  const char *text = gtk_editable_get_text(GTK_EDITABLE(self->search));
  gtk_widget_queue_draw(self->canvas);
  gtk_widget_remove_css_class(self->search, "error");
  if (*text == '\0' || !kiln_dialogue_designer_prepare(self))
    return;
  for (guint i = 0; i < self->cards->cards->len; i++) {
    const KilnCard *card = kiln_cards_get(self->cards, (first + i) % self->cards->cards->len);
    if (kiln_card_matches(card, text)) {
      kiln_dialogue_designer_select(self, card->id);
      kiln_dialogue_designer_show_selection(self);
      kiln_card_canvas_reveal(self, card->id);
      return;
    }
  }
  gtk_widget_add_css_class(self->search, "error");
}

static void on_search_changed(KilnDialogueDesigner *self)
{
  select_match(self, 0);
}

static void on_search_activated(KilnDialogueDesigner *self)
{
  const KilnCard *card = kiln_dialogue_designer_get_card(self);
  select_match(self, card != NULL ? (guint)(card - kiln_cards_get(self->cards, 0)) + 1 : 0);
}

static void on_search_stopped(KilnDialogueDesigner *self)
{
  gtk_editable_set_text(GTK_EDITABLE(self->search), "");
  gtk_widget_grab_focus(self->canvas);
}

static void add_button(GtkWidget *bar, GtkWidget *button, const char *action)
{
  g_autofree char *detailed = g_strconcat("dialogue.", action, NULL);
  g_object_set(button, "name", action, "action-name", detailed, "focus-on-click", FALSE, NULL);
  gtk_box_append(GTK_BOX(bar), button);
}

static void add_kind_button(GtkWidget *bar, KilnStepKind kind, const char *action, const char *tooltip)
{
  GtkWidget *content = g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name", "list-add-symbolic", "label",
                                    kiln_step_kind_get_label(kind), NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", content, "tooltip-text", tooltip, NULL);
  add_button(bar, kiln_styled(button, action), action);
}

static GtkWidget *build_bar(KilnDialogueDesigner *self)
{
  GtkWidget *bar = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4), "dialogue-bar");
  add_kind_button(bar, KILN_STEP_LINE, "add-line",
                  _("Add something that is said, after the selected step (L)"));
  add_kind_button(bar, KILN_STEP_CHOICE, "add-choice", _("Add something that the player may say (C)"));
  add_kind_button(bar, KILN_STEP_BRANCH, "add-branch",
                  _("Add a step that says nothing, to test or to set facts (B)"));

  self->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "name", "step-search", "placeholder-text",
                              _("Find a step"), "hexpand", TRUE, NULL);
  g_signal_connect_swapped(self->search, "changed", G_CALLBACK(on_search_changed), self);
  g_signal_connect_swapped(self->search, "activate", G_CALLBACK(on_search_activated), self);
  g_signal_connect_swapped(self->search, "stop-search", G_CALLBACK(on_search_stopped), self);
  gtk_box_append(GTK_BOX(bar), self->search);

  add_button(bar, kiln_icon_button_new("zoom-fit-best-symbolic", _("Show the whole graph (Home)")), "fit");
  add_button(bar, kiln_icon_button_new("view-grid-symbolic", _("Lay the graph out afresh")), "tidy");
  g_autoptr(GMenuModel) model = kiln_step_actions_new_menu();
  gtk_box_append(GTK_BOX(bar),
                 g_object_new(GTK_TYPE_MENU_BUTTON, "name", "step-menu", "icon-name", "view-more-symbolic",
                              "tooltip-text", _("Commands for the Selected Steps"), "has-frame", FALSE,
                              "menu-model", model, NULL));
  return bar;
}

static GtkWidget *build_side(KilnDialogueDesigner *self)
{
  GtkWidget *form, *play;
  self->form = kiln_step_form_new(self, &form);
  self->play = kiln_play_pane_new(self, &play);
  self->side = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, NULL);
  gtk_stack_add_titled(self->side, form, "step", C_("dialogue", "Step"));
  gtk_stack_add_titled(self->side, play, "play", _("Play-Through"));

  GtkWidget *switcher = g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->side, "hexpand", TRUE, NULL);
  gtk_widget_set_name(gtk_widget_get_first_child(switcher), "show-step");
  gtk_widget_set_name(gtk_widget_get_last_child(switcher), "show-play");
  GtkWidget *header = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), "pane-header");
  GtkWidget *side = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(header), switcher);
  gtk_box_append(GTK_BOX(side), header);
  gtk_box_append(GTK_BOX(side), GTK_WIDGET(self->side));
  return side;
}

/* A dialogue is mostly named after whoever has it. */
static char *dup_owner(const char *path)
{
  char *name = g_strdelimit(kiln_path_dup_stem(path), "_", ' ');
  name[0] = g_ascii_toupper(name[0]);
  return name;
}

GtkWidget *kiln_dialogue_designer_new(const KilnDesign *design)
{
  static const char *const roots[] = {"Dialogue", NULL};
  KilnDialogueDesigner *self = g_new(KilnDialogueDesigner, 1);
  *self = (KilnDialogueDesigner){.page = kiln_art_page_new(design, roots),
                                 .session = design->session,
                                 .document = design->document,
                                 .owner = dup_owner(design->document->path),
                                 .selection = g_ptr_array_new(),
                                 .view.zoom = 1,
                                 .keeps_first_view = TRUE};
  g_object_set_data_full(G_OBJECT(self->page), "designer", self, designer_free);

  GtkWidget *main = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  self->canvas = kiln_card_canvas_new(self);
  kiln_card_canvas_attach_pointer(self);
  gtk_box_append(GTK_BOX(main), build_bar(self));
  gtk_box_append(GTK_BOX(main), self->canvas);
  kiln_step_actions_install(self, main);
  GtkWidget *side = build_side(self);
  kiln_art_page_set_content(self->page, main, side, self->canvas);
  gtk_widget_set_size_request(side, SIDE_WIDTH, -1);
  g_signal_connect_swapped(self->page, "refresh", G_CALLBACK(refresh), self);

  /* Other files are edited in other tabs. */
  g_signal_connect_swapped(self->page, "unmap", G_CALLBACK(forget_index), self);
  return GTK_WIDGET(self->page);
}
