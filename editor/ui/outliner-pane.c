#include "editor/ui/outliner-pane.h"

#include "editor/tools/catalogue.h"
#include "editor/tools/selection.h"
#include "editor/ui/layout.h"
#include "editor/ui/outliner-line.h"
#include "editor/ui/rename-popover.h"
#include "editor/ui/shortcuts.h"
#include "editor/ui/widgets.h"

struct _KilnOutlinerPane {
  GtkBox parent;
  KilnSession *session;
  KilnOutlinerModel *model;
  GtkWidget *search, *list, *empty, *menu, *renamer;
  guint selection_revision;
};

G_DEFINE_FINAL_TYPE(KilnOutlinerPane, kiln_outliner_pane, GTK_TYPE_BOX)

static void scroll_to(KilnOutlinerPane *self, guint position)
{
  if (position != KILN_NO_ROW)
    gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", position);
}

static void show_count(KilnOutlinerPane *self, guint count)
{
  g_autofree char *prompt = g_strdup_printf(ngettext("Filter %u entity", "Filter %u entities", count), count);
  g_object_set(self->search, "placeholder-text", prompt, NULL);
  const char *text =
      count == 0 ? _("Drag assets onto a map, and they are listed here") : _("Nothing matches");
  kiln_label_set_or_hide(self->empty, g_list_model_get_n_items(G_LIST_MODEL(self->model)) == 0 ? text : NULL);
}

/* One entity that was picked in the view is brought into sight. A gesture is not followed until it ends. */
static void update(KilnOutlinerPane *self)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  KilnOutliner *outliner = kiln_outliner_model_get_outliner(self->model);
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)) ||
      (outliner != NULL && kiln_toolbox_is_in_gesture(state->toolbox)))
    return;

  guint revealed = KILN_NO_ROW;
  if (outliner != NULL) {
    kiln_outliner_follow(outliner);
    kiln_outliner_filter(outliner, gtk_editable_get_text(GTK_EDITABLE(self->search)));
    guint revision = kiln_stage_get_selection_revision(state->stage);
    gboolean is_single = kiln_stage_get_selection(state->stage)->len == 1;
    if (revision != self->selection_revision && kiln_outliner_model_get_chosen(self->model) == KILN_NO_ROW)
      revealed = kiln_outliner_reveal(outliner, is_single ? kiln_stage_get_last_selected(state->stage) : 0);
    self->selection_revision = revision;
  }
  kiln_outliner_model_refresh(self->model);
  scroll_to(self, revealed);
  show_count(self, outliner != NULL ? kiln_stage_count_entities(state->stage) : 0);
}

static void on_search_changed(KilnOutlinerPane *self)
{
  update(self);
  if (g_list_model_get_n_items(G_LIST_MODEL(self->model)) > 0)
    scroll_to(self, 0);
}

static void select_first_found(KilnOutlinerPane *self)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  if (state->stage == NULL || !kiln_session_prepare_command(self->session))
    return;
  update(self);
  kiln_toolbox_set_tool(state->toolbox, &kiln_select_tool);
  kiln_stage_select(state->stage, kiln_outliner_find_first(kiln_outliner_model_get_outliner(self->model)));
  kiln_session_touch(self->session);
}

static void frame_row(KilnOutlinerPane *self, guint position)
{
  if (gtk_selection_model_select_item(GTK_SELECTION_MODEL(self->model), position, TRUE))
    kiln_selection_frame(kiln_session_get_state(self->session)->stage);
}

static KilnOutlinerLine *get_line_in(GtkWidget *list_row)
{
  GtkWidget *child = list_row != NULL ? gtk_widget_get_first_child(list_row) : NULL;
  return KILN_IS_OUTLINER_LINE(child) ? KILN_OUTLINER_LINE(child) : NULL;
}

static gboolean on_key(KilnOutlinerPane *self, guint key)
{
  KilnOutlinerLine *line = get_line_in(gtk_widget_get_focus_child(self->list));
  if (line == NULL || (key != GDK_KEY_Left && key != GDK_KEY_Right))
    return GDK_EVENT_PROPAGATE;
  kiln_outliner_model_set_open(self->model, kiln_outliner_line_get_position(line), key == GDK_KEY_Right);
  return GDK_EVENT_STOP;
}

static void show_menu(KilnOutlinerPane *self, int n_presses, double x, double y)
{
  GtkWidget *line = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
  line = line != NULL ? gtk_widget_get_ancestor(line, KILN_TYPE_OUTLINER_LINE) : NULL;
  if (line == NULL)
    return;
  guint position = kiln_outliner_line_get_position(KILN_OUTLINER_LINE(line));
  if (!gtk_selection_model_is_selected(GTK_SELECTION_MODEL(self->model), position))
    gtk_selection_model_select_item(GTK_SELECTION_MODEL(self->model), position, TRUE);

  g_autoptr(GMenu) menu = g_menu_new();
  kiln_menu_add_actions(menu, "rename frame");
  kiln_menu_add_actions(menu, "hide lock");
  kiln_menu_add_actions(menu, "group ungroup move-to-top-level");
  kiln_menu_add_actions(menu, "clipboard-cut clipboard-copy duplicate delete");
  gtk_popover_menu_set_menu_model(GTK_POPOVER_MENU(self->menu), G_MENU_MODEL(menu));
  gtk_popover_set_pointing_to(GTK_POPOVER(self->menu), &(GdkRectangle){(int)x, (int)y, 1, 1});
  gtk_popover_popup(GTK_POPOVER(self->menu));
}

/* The row that was clicked; else a group that is selected whole; else the entity that was selected last. */
static guint find_row_to_rename(KilnOutlinerPane *self, KilnStage *stage)
{
  KilnOutlinerRow row;
  guint position = kiln_outliner_model_get_chosen(self->model);
  if (kiln_outliner_model_get_row(self->model, position, &row) && row.is_selected &&
      row.kind != KILN_ROW_FOLD)
    return position;
  for (position = 0;
       kiln_stage_get_selection(stage)->len > 1 && kiln_outliner_model_get_row(self->model, position, &row);
       position++)
    if (row.kind == KILN_ROW_GROUP && row.is_selected)
      return position;
  return kiln_outliner_reveal(kiln_outliner_model_get_outliner(self->model),
                              kiln_stage_get_last_selected(stage));
}

/* The search field stands in for a row that has not yet been scrolled into sight. */
static GdkRectangle locate_row(KilnOutlinerPane *self, guint position)
{
  GtkWidget *found = self->search;
  for (GtkWidget *row = gtk_widget_get_first_child(self->list); row != NULL;
       row = gtk_widget_get_next_sibling(row))
    if (get_line_in(row) != NULL && kiln_outliner_line_get_position(get_line_in(row)) == position)
      found = row;
  graphene_rect_t bounds;
  if (!gtk_widget_compute_bounds(found, GTK_WIDGET(self), &bounds))
    return (GdkRectangle){0, 0, 1, 1};
  int top = CLAMP((int)bounds.origin.y, 0, gtk_widget_get_height(GTK_WIDGET(self)) - (int)bounds.size.height);
  return (GdkRectangle){(int)bounds.origin.x, top, (int)bounds.size.width, (int)bounds.size.height};
}

void kiln_outliner_pane_rename(KilnOutlinerPane *self)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  if (state->stage == NULL || state->game != NULL || !kiln_session_prepare_command(self->session))
    return;
  update(self);
  guint position = find_row_to_rename(self, state->stage);
  KilnOutlinerRow row;
  if (!kiln_outliner_model_get_row(self->model, position, &row)) {
    kiln_session_notice(self->session, _("Select an entity or a group of the list to rename it"));
    return;
  }
  kiln_outliner_model_refresh(self->model);
  scroll_to(self, position);
  GdkRectangle place = locate_row(self, position);
  gtk_popover_set_pointing_to(GTK_POPOVER(self->renamer), &place);
  kiln_rename_popover_show(self->renamer, &row);
}

static void set_up_row(KilnOutlinerPane *self, GtkListItem *item)
{
  gtk_list_item_set_child(item, kiln_outliner_line_new(self->model, item));
}

static GtkWidget *build_list(KilnOutlinerPane *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_signal_connect_object(factory, "setup", G_CALLBACK(set_up_row), self, G_CONNECT_SWAPPED);
  self->list = kiln_styled(gtk_list_view_new(GTK_SELECTION_MODEL(self->model), factory),
                           "navigation-sidebar outliner");
  gtk_widget_set_name(self->list, "outliner");
  g_signal_connect_swapped(self->list, "activate", G_CALLBACK(frame_row), self);
  kiln_outliner_accept_drops(self->list, self->model);
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(self->list, keys);

  self->empty = kiln_empty_text_new();
  GtkWidget *overlay = gtk_overlay_new();
  gtk_overlay_set_child(GTK_OVERLAY(overlay), kiln_scroller_new(self->list, GTK_POLICY_NEVER));
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->empty);
  return overlay;
}

KilnOutlinerPane *kiln_outliner_pane_new(KilnSession *session)
{
  KilnOutlinerPane *self =
      g_object_new(KILN_TYPE_OUTLINER_PANE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  self->session = session;
  self->model = kiln_outliner_model_new(session);
  self->search =
      g_object_new(GTK_TYPE_SEARCH_ENTRY, "name", "scene-search", "margin-start", 6, "margin-end", 6, NULL);
  g_signal_connect_swapped(self->search, "search-changed", G_CALLBACK(on_search_changed), self);
  g_signal_connect_swapped(self->search, "activate", G_CALLBACK(select_first_found), self);
  gtk_box_append(GTK_BOX(self), self->search);
  gtk_box_append(GTK_BOX(self), build_list(self));

  self->renamer = kiln_rename_popover_new(session);
  self->menu = g_object_new(GTK_TYPE_POPOVER_MENU, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
  g_object_set_data(G_OBJECT(self), KILN_FIRST_FOCUS, self->search);
  gtk_box_append(GTK_BOX(self), self->renamer);
  gtk_box_append(GTK_BOX(self), self->menu);
  GtkEventController *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
  g_signal_connect_swapped(click, "released", G_CALLBACK(show_menu), self);
  gtk_widget_add_controller(GTK_WIDGET(self), click);

  g_signal_connect_object(session, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect(self, "map", G_CALLBACK(update), NULL);
  return self;
}

static void kiln_outliner_pane_class_init(KilnOutlinerPaneClass *class)
{
}

static void kiln_outliner_pane_init(KilnOutlinerPane *self)
{
}
