#include "editor/ui/game-input.h"

#include "editor/ui/play.h"
#include "runtime/input/control.h"
#include "runtime/pads/pads.h"

#define PAD_POLL_MILLISECONDS 16

/* X11's and Wayland's codes for the keys from 1 to 0. */
enum {
  FIRST_DIGIT_CODE = 10,
  LAST_DIGIT_CODE = 19
};

typedef struct {
  KilnSession *session;
  GtkWidget *view;
  GHashTable *held; /* The code of each key that the game has been given, to its interned name. */
  GtkIMContext *composer;
  KilnPads *pads; /* These two only while a game plays. */
  guint pad_source;
} GameInput;

static const struct {
  guint symbol;
  const char *name;
} named_keys[] = {
    {GDK_KEY_Escape, "escape"},
    {GDK_KEY_Return, "return"},
    {GDK_KEY_KP_Enter, "return"},
    {GDK_KEY_Tab, "tab"},
    {GDK_KEY_BackSpace, "backspace"},
    {GDK_KEY_Delete, "delete"},
    {GDK_KEY_Insert, "insert"},
    {GDK_KEY_Home, "home"},
    {GDK_KEY_End, "end"},
    {GDK_KEY_Page_Up, "page_up"},
    {GDK_KEY_Page_Down, "page_down"},
    {GDK_KEY_Left, "left"},
    {GDK_KEY_Right, "right"},
    {GDK_KEY_Up, "up"},
    {GDK_KEY_Down, "down"},
    {GDK_KEY_Shift_L, "shift"},
    {GDK_KEY_Shift_R, "shift"},
    {GDK_KEY_Control_L, "control"},
    {GDK_KEY_Control_R, "control"},
    {GDK_KEY_Alt_L, "alt"},
    {GDK_KEY_Alt_R, "alt"},
    {GDK_KEY_Pause, "pause"},
    {GDK_KEY_Print, "print"},
};

/* With no modifier; and in the first layout that has Latin letters, if this one has none. */
static guint find_plain_symbol(GdkEvent *event)
{
  const int n_layouts = 4;
  GdkDisplay *display = gdk_event_get_display(event);
  guint code = gdk_key_event_get_keycode(event), own = 0, other = 0;
  gdk_display_translate_key(display, code, 0, (int)gdk_key_event_get_layout(event), &own, NULL, NULL, NULL);
  for (int layout = 0; layout < n_layouts && !kiln_character_is_latin(gdk_keyval_to_unicode(own)); layout++)
    if (gdk_display_translate_key(display, code, 0, layout, &other, NULL, NULL, NULL) &&
        kiln_character_is_latin(gdk_keyval_to_unicode(other)))
      return other;
  return own;
}

static const char *name_key(GdkEvent *event)
{
  guint code = gdk_key_event_get_keycode(event), symbol = find_plain_symbol(event);
  for (gsize i = 0; i < G_N_ELEMENTS(named_keys); i++)
    if (named_keys[i].symbol == symbol)
      return g_intern_static_string(named_keys[i].name);
  if (symbol >= GDK_KEY_F1 && symbol <= GDK_KEY_F12) {
    g_autofree char *name = g_strdup_printf("f%u", symbol - GDK_KEY_F1 + 1);
    return g_intern_string(name);
  }
  if (code >= FIRST_DIGIT_CODE && code <= LAST_DIGIT_CODE)
    return kiln_key_name_for_character('0' + (code - FIRST_DIGIT_CODE + 1) % 10);
  return kiln_key_name_for_character(gdk_keyval_to_unicode(symbol));
}

static KilnEvent translate_key(GdkEvent *from, const char *name, gboolean is_down)
{
  GdkModifierType modifiers = gdk_event_get_modifier_state(from);
  return (KilnEvent){KILN_EVENT_KEY,
                     .name = name,
                     .value = is_down ? 1 : 0,
                     .shift = (modifiers & GDK_SHIFT_MASK) != 0,
                     .control = (modifiers & GDK_CONTROL_MASK) != 0,
                     .alt = (modifiers & GDK_ALT_MASK) != 0};
}

/* Most function keys control playing and the window, also while they are disabled. */
static gboolean is_games(KilnShell *shell, const KilnEvent *event, guint symbol)
{
  gboolean is_function_key = symbol >= GDK_KEY_F4 && symbol <= GDK_KEY_F12;
  return !is_function_key && kiln_shell_wants_key(shell, event);
}

static void paste(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr(KilnSession) session = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  if (text != NULL && kiln_session_get_state(session)->shell != NULL)
    kiln_shell_paste(kiln_session_get_state(session)->shell, text);
}

static gboolean on_pressed(GtkEventController *keys, guint symbol, guint code, GdkModifierType modifiers,
                           GameInput *input)
{
  KilnShell *shell = kiln_session_get_state(input->session)->shell;
  GdkEvent *from = gtk_event_controller_get_current_event(keys);
  const char *name = shell != NULL ? name_key(from) : NULL;
  if (shell != NULL && name == NULL && kiln_shell_is_typing(shell))
    return gtk_im_context_filter_keypress(input->composer, from);
  KilnEvent event = translate_key(from, name, TRUE);
  event.is_repeat = g_hash_table_contains(input->held, GUINT_TO_POINTER(code));
  if (name == NULL || !(event.is_repeat || is_games(shell, &event, symbol)))
    return GDK_EVENT_PROPAGATE;

  g_hash_table_insert(input->held, GUINT_TO_POINTER(code), (gpointer)name);
  kiln_play_give(input->session, &event);
  if (kiln_shell_wants_clipboard(shell, &event))
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(input->view), NULL, paste,
                                  g_object_ref(input->session));
  else if (kiln_shell_is_typing(shell))
    gtk_im_context_filter_keypress(input->composer, from);
  return GDK_EVENT_STOP;
}

static void on_released(GtkEventController *keys, guint symbol, guint code, GdkModifierType modifiers,
                        GameInput *input)
{
  gpointer name = NULL;
  if (!g_hash_table_steal_extended(input->held, GUINT_TO_POINTER(code), NULL, &name))
    return;
  KilnEvent event = translate_key(gtk_event_controller_get_current_event(keys), name, FALSE);
  kiln_play_give(input->session, &event);
}

static void on_typed(GameInput *input, const char *text)
{
  kiln_play_give(input->session, &(KilnEvent){KILN_EVENT_TEXT, .name = g_intern_string(text)});
}

static void on_focus_left(GameInput *input)
{
  g_hash_table_remove_all(input->held);
  kiln_play_give(input->session, &(KilnEvent){KILN_EVENT_FOCUS_LOST});
}

/* A pad keeps working while a script is being edited beside the game, but not behind another program. */
static gboolean poll_pads(gpointer data)
{
  const GameInput *input = data;
  GtkRoot *root = gtk_widget_get_root(input->view);
  KilnEvent event;
  while (kiln_pads_poll(input->pads, &event))
    if (event.kind != KILN_EVENT_PAD || event.value == 0 ||
        (root != NULL && gtk_window_is_active(GTK_WINDOW(root))))
      kiln_play_give(input->session, &event);
  return G_SOURCE_CONTINUE;
}

static void close_pads(GameInput *input)
{
  g_clear_handle_id(&input->pad_source, g_source_remove);
  g_clear_pointer(&input->pads, kiln_pads_free);
}

static GameInput *get_input(KilnViewport *viewport)
{
  return g_object_get_data(G_OBJECT(viewport), "game-input");
}

static void on_play_began(KilnViewport *viewport)
{
  GameInput *input = get_input(viewport);
  close_pads(input);
  g_hash_table_remove_all(input->held);
  input->pads = kiln_pads_new();
  input->pad_source = g_timeout_add(PAD_POLL_MILLISECONDS, poll_pads, input);
}

static void on_game_ended(KilnViewport *viewport)
{
  if (kiln_session_get_state(get_input(viewport)->session)->shell == NULL)
    close_pads(get_input(viewport));
}

static void game_input_free(gpointer data)
{
  GameInput *input = data;
  close_pads(input);
  g_object_unref(input->composer);
  g_hash_table_unref(input->held);
  g_free(input);
}

void kiln_game_input_attach(KilnViewport *viewport, KilnSession *session)
{
  GameInput *input = g_new(GameInput, 1);
  *input =
      (GameInput){session, GTK_WIDGET(viewport), g_hash_table_new(NULL, NULL), gtk_im_context_simple_new()};
  g_object_set_data_full(G_OBJECT(viewport), "game-input", input, game_input_free);
  g_signal_connect_swapped(input->composer, "commit", G_CALLBACK(on_typed), input);
  g_signal_connect_object(session, "play-began", G_CALLBACK(on_play_began), viewport, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "game-ended", G_CALLBACK(on_game_ended), viewport, G_CONNECT_SWAPPED);

  GtkEventController *keys = gtk_event_controller_key_new(), *focus = gtk_event_controller_focus_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect(keys, "key-pressed", G_CALLBACK(on_pressed), input);
  g_signal_connect(keys, "key-released", G_CALLBACK(on_released), input);
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_left), input);
  gtk_widget_add_controller(input->view, keys);
  gtk_widget_add_controller(input->view, focus);
}
