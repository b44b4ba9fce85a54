/* What the pointer, keys and drops do in the page designer's view. */
#include "editor/ui/asset-drag.h"
#include "editor/ui/gui/page-designer-private.h"

enum {
  GRAINS_WITH_SHIFT = 10
};

/* With no script to call, it says what would have been. */
static void report_signals(KilnPageDesigner *designer)
{
  for (KilnSignal *signal; (signal = g_queue_pop_head(&designer->board->easel->page->signals)) != NULL;) {
    g_autofree char *text =
        g_strdup_printf(_("%s would call %s"), kiln_gui_attributes[signal->attribute].name,
                        kiln_widget_get_text(signal->widget, signal->attribute));
    kiln_page_frame_say(designer->frame, text);
    kiln_signal_free(signal);
  }
  kiln_page_view_redraw(designer->view);
}

static void show_cursor(KilnPageDesigner *designer, const KilnPointerEvent *event)
{
  static const char *const cursors[3][3] = {{"nw-resize", "n-resize", "ne-resize"},
                                            {"w-resize", NULL, "e-resize"},
                                            {"sw-resize", "s-resize", "se-resize"}};
  const KilnDrag *drag = &designer->board->drag;
  KilnGrip grip = drag->kind != KILN_DRAG_NONE
                      ? drag->grip
                      : kiln_board_find_grip(designer->board, (vec2s){{event->x, event->y}});
  gtk_widget_set_cursor_from_name(GTK_WIDGET(designer->view), cursors[grip.down + 1][grip.across + 1]);
}

static void on_pointer(KilnPageDesigner *designer, const KilnPointerEvent *event)
{
  KilnBoard *board = designer->board;
  if (kiln_page_designer_is_trying(designer) && board->easel->page != NULL) {
    kiln_page_handle(board->easel->page, &(KilnEvent){KILN_EVENT_POINTER, *event});
    report_signals(designer);
    return;
  }
  gboolean is_press = event->action == KILN_POINTER_PRESS;
  if (is_press ? !kiln_page_designer_prepare(designer) : !kiln_page_designer_is_current(designer))
    return;
  if (event->button == KILN_BUTTON_RIGHT && is_press) {
    kiln_page_designer_select(designer, kiln_board_pick(board, (vec2s){{event->x, event->y}}));
    kiln_page_actions_show_menu(designer, GTK_WIDGET(designer->view), event->x / board->easel->pixel_ratio,
                                event->y / board->easel->pixel_ratio);
  }
  if (event->button > KILN_BUTTON_LEFT)
    return;

  KilnNode hovered = board->hovered;
  kiln_board_point(board, event);
  show_cursor(designer, event);
  if (event->action != KILN_POINTER_MOVE)
    kiln_page_designer_show(designer);
  else if (board->hovered != hovered || board->drag.kind > KILN_DRAG_PENDING)
    kiln_page_view_redraw(designer->view);
  if (!event->is_double)
    return;
  gtk_stack_set_visible_child(GTK_STACK(designer->inspector), designer->widget_form);
  kiln_attribute_form_focus(designer->widget_form, KILN_GUI_TEXT);
}

static void on_left(KilnPageDesigner *designer)
{
  designer->board->hovered = 0;
  kiln_page_view_redraw(designer->view);
}

static gboolean try_key(KilnPageDesigner *designer, guint key, GdkModifierType modifiers)
{
  static const guint navigation_keys[] = {
      [KILN_NAVIGATE_UP] = GDK_KEY_Up,         [KILN_NAVIGATE_DOWN] = GDK_KEY_Down,
      [KILN_NAVIGATE_LEFT] = GDK_KEY_Left,     [KILN_NAVIGATE_RIGHT] = GDK_KEY_Right,
      [KILN_NAVIGATE_NEXT] = GDK_KEY_Tab,      [KILN_NAVIGATE_PREVIOUS] = GDK_KEY_ISO_Left_Tab,
      [KILN_NAVIGATE_ACCEPT] = GDK_KEY_Return,
  };
  KilnPage *page = designer->board->easel->page;
  if (key == GDK_KEY_Escape || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0 ||
      gdk_keyval_name(key) == NULL) {
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(designer->try_button), key != GDK_KEY_Escape);
    return key == GDK_KEY_Escape;
  }
  char typed[8] = {0};
  gunichar character = gdk_keyval_to_unicode(key);
  g_unichar_to_utf8(character, typed);
  g_autofree char *name = g_ascii_strdown(gdk_keyval_name(key), -1);
  KilnEvent event = {g_unichar_isprint(character) ? KILN_EVENT_TEXT : KILN_EVENT_KEY, .value = 1,
                     .shift = (modifiers & GDK_SHIFT_MASK) != 0};
  event.name = g_intern_string(event.kind == KILN_EVENT_TEXT ? typed : name);
  gboolean is_taken = key != GDK_KEY_ISO_Left_Tab && kiln_page_handle(page, &event);
  for (gsize i = 0; !is_taken && i < G_N_ELEMENTS(navigation_keys); i++)
    if (navigation_keys[i] == key)
      kiln_page_navigate(page, i);
  report_signals(designer);
  return TRUE;
}

/* All that one press of a key does, however long it repeats, is one step. */
static void nudge(KilnPageDesigner *designer, int right, int down)
{
  KilnHistory *history = kiln_art_page_get_project(designer->page)->history;
  if (!kiln_page_designer_prepare(designer))
    return;
  if (designer->first_nudge < 0)
    designer->first_nudge = (int)kiln_history_get_position(history);
  kiln_board_nudge(designer->board, right, down);
  if ((int)kiln_history_get_position(history) <= designer->first_nudge + 1)
    return;
  g_autofree char *name = g_strdup(kiln_history_get_name(history, designer->first_nudge));
  kiln_history_merge(history, designer->first_nudge, name);
}

static gboolean on_key(KilnPageDesigner *designer, guint key, guint code, GdkModifierType modifiers)
{
  KilnBoard *board = designer->board;
  if (!kiln_page_designer_is_current(designer) && !kiln_page_designer_prepare(designer))
    return GDK_EVENT_PROPAGATE;
  if (kiln_page_designer_is_trying(designer))
    return try_key(designer, key, modifiers);
  if (key == GDK_KEY_Escape) {
    KilnNode selection = kiln_board_get_selection(board);
    kiln_page_designer_select(designer, board->drag.kind != KILN_DRAG_NONE
                                            ? selection
                                            : kiln_xml_parent(board->document->xml, selection));
    return GDK_EVENT_STOP;
  }
  int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
      down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  if ((right == 0 && down == 0) || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;
  int grains = (modifiers & GDK_SHIFT_MASK) != 0 ? GRAINS_WITH_SHIFT : 1;
  nudge(designer, right * grains, down * grains);
  return GDK_EVENT_STOP;
}

static void end_nudging(KilnPageDesigner *designer)
{
  designer->first_nudge = -1;
}

static gboolean carry(KilnPageDesigner *designer, const GValue *value, KilnPointerAction action, double x,
                      double y)
{
  KilnBoard *board = designer->board;
  if (board->drag.source == NULL) {
    g_autofree char *source =
        kiln_page_designer_prepare(designer) ? kiln_page_designer_dup_dragged(designer, value) : NULL;
    int kind = source != NULL ? kiln_widget_source_get_kind(source) : -1;
    if (kind >= KILN_WIDGET_OPTION)
      return action == KILN_POINTER_MOVE || kiln_board_add_near_selection(board, source);
    if (source == NULL || !kiln_board_bring(board, source))
      return FALSE;
  }
  float ratio = board->easel->pixel_ratio;
  kiln_board_point(board, &(KilnPointerEvent){action, KILN_BUTTON_LEFT, (float)x * ratio, (float)y * ratio});
  kiln_page_view_redraw(designer->view);
  return TRUE;
}

static GdkDragAction on_drop_motion(KilnPageDesigner *designer, double x, double y, GtkDropTarget *target)
{
  const GValue *value = gtk_drop_target_get_value(target);
  return value == NULL || carry(designer, value, KILN_POINTER_MOVE, x, y) ? GDK_ACTION_COPY : 0;
}

static gboolean on_drop(KilnPageDesigner *designer, const GValue *value, double x, double y)
{
  gtk_widget_grab_focus(GTK_WIDGET(designer->view));
  return carry(designer, value, KILN_POINTER_RELEASE, x, y);
}

static void on_drop_left(KilnPageDesigner *designer)
{
  if (kiln_page_designer_is_current(designer))
    kiln_board_cancel(designer->board);
  kiln_page_view_redraw(designer->view);
}

void kiln_page_input_attach(KilnPageDesigner *designer)
{
  GtkWidget *view = GTK_WIDGET(designer->view);
  g_signal_connect_swapped(view, "pointer", G_CALLBACK(on_pointer), designer);
  g_signal_connect_swapped(view, "left", G_CALLBACK(on_left), designer);
  GtkEventController *keys = gtk_event_controller_key_new(), *focus = gtk_event_controller_focus_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), designer);
  g_signal_connect_swapped(keys, "key-released", G_CALLBACK(end_nudging), designer);
  g_signal_connect_swapped(focus, "enter", G_CALLBACK(end_nudging), designer);
  gtk_widget_add_controller(view, keys);
  gtk_widget_add_controller(view, focus);

  GtkDropTarget *target = kiln_asset_drop_target_new();
  g_signal_connect_swapped(target, "motion", G_CALLBACK(on_drop_motion), designer);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), designer);
  g_signal_connect_swapped(target, "leave", G_CALLBACK(on_drop_left), designer);
  gtk_widget_add_controller(view, GTK_EVENT_CONTROLLER(target));
}
