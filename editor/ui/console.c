#include "editor/ui/console.h"

#include "editor/script/script.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/file-links.h"
#include "editor/ui/layout.h"
#include "editor/ui/widgets.h"

/* A run holds up the window, so a runaway one must end soon. */
#define MAX_INSTRUCTIONS 200000000
#define MAX_SECONDS 20.0

enum {
  MAX_LINES = 5000,
  MAX_STEP_NAME_LENGTH = 40
};

/* Lives as long as its box. */
typedef struct {
  KilnSession *session;
  KilnEditorLua *script; /* Made on first use. */
  GtkTextView *output;
  GtkEditable *input;
  GPtrArray *entered;
  guint recalled; /* A place in `entered`, or its length for a new line. */
} Console;

static Console *get_console(gpointer box)
{
  return g_object_get_data(box, "console");
}

static void console_free(gpointer data)
{
  Console *console = data;
  kiln_editor_lua_free(console->script);
  g_ptr_array_unref(console->entered);
  g_free(console);
}

/* `tag` may be NULL. */
static void append_line(Console *console, const char *line, const char *tag)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(console->output);
  GtkTextIter start, end;
  gtk_text_buffer_get_start_iter(buffer, &start);
  gtk_text_buffer_get_iter_at_line(buffer, &end, MAX(gtk_text_buffer_get_line_count(buffer) - MAX_LINES, 0));
  gtk_text_buffer_delete(buffer, &start, &end);

  g_autofree char *valid = g_utf8_make_valid(line, -1);
  gtk_text_buffer_get_end_iter(buffer, &end);
  if (gtk_text_buffer_get_char_count(buffer) > 0)
    gtk_text_buffer_insert(buffer, &end, "\n", -1);
  int offset = gtk_text_iter_get_offset(&end);
  gtk_text_buffer_insert_with_tags_by_name(buffer, &end, valid, -1, tag, NULL);
  kiln_file_links_mark(console->output, offset, valid);
  gtk_text_buffer_get_end_iter(buffer, &end);
  gtk_text_buffer_place_cursor(buffer, &end);
  gtk_text_view_scroll_to_mark(console->output, gtk_text_buffer_get_insert(buffer), 0, TRUE, 0, 1);
}

static void on_log(GtkWidget *box, const char *line)
{
  append_line(get_console(box), line, NULL);
}

static void on_error_logged(GtkWidget *box, const char *line)
{
  append_line(get_console(box), line, "error");
}

static void run(Console *console, KilnEditorLuaRun run)
{
  const KilnSessionState *state = kiln_session_get_state(console->session);
  if (state->game != NULL || state->job_label != NULL || !kiln_session_prepare_command(console->session)) {
    append_line(console, state->game != NULL ? _("Stop the game first.") : _("The editor is still busy."),
                "error");
    return;
  }
  if (console->script == NULL)
    console->script = kiln_editor_lua_new(&(KilnEditorLuaDesc){state->project, MAX_INSTRUCTIONS, MAX_SECONDS,
                                                               kiln_session_log, console->session});

  g_autoptr(GError) error = NULL;
  run.toolbox = state->toolbox;
  if (!kiln_editor_lua_run(console->script, &run, &error))
    append_line(console, error->message, "error");
  if (run.last_map != NULL)
    kiln_session_open(console->session, run.last_map, 0);
  kiln_session_touch(console->session);
}

static void on_entered(Console *console)
{
  char *line = g_strstrip(g_strdup(gtk_editable_get_text(console->input)));
  if (*line == '\0') {
    g_free(line);
    return;
  }
  g_ptr_array_add(console->entered, line);
  console->recalled = console->entered->len;
  gtk_editable_set_text(console->input, "");

  g_autofree char *echo = g_strconcat("› ", line, NULL);
  g_autofree char *start = g_utf8_substring(line, 0, MIN(g_utf8_strlen(line, -1), MAX_STEP_NAME_LENGTH));
  g_autofree char *step_name = g_strdup_printf(_("Lua: %s"), g_strdelimit(start, "\n", ' '));
  append_line(console, echo, "echo");
  run(console, (KilnEditorLuaRun){line, "console.lua", step_name, .shows_values = TRUE});
}

static void run_file(gpointer box, const char *filename)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *source = kiln_editor_lua_read_file(filename, &error);
  g_autofree char *name = g_filename_display_basename(filename);
  g_autofree char *step_name = g_strdup_printf(_("Run %s"), name);
  append_line(get_console(box), source != NULL ? step_name : error->message,
              source != NULL ? "echo" : "error");
  if (source != NULL)
    run(get_console(box), (KilnEditorLuaRun){source, name, step_name});
}

static void ask_for_file(GtkWidget *box)
{
  KilnVfs *vfs = kiln_session_get_state(get_console(box)->session)->project->vfs;
  const KilnFileQuestion question = {_("Run a Script"),
                                     _("_Run"),
                                     GTK_FILE_CHOOSER_ACTION_OPEN,
                                     kiln_vfs_get_top(vfs)->location,
                                     NULL,
                                     _("Lua scripts"),
                                     (const char *const[]){"lua", NULL}};
  kiln_dialog_choose_file(box, &question, run_file);
}

static void recall(Console *console, int direction)
{
  console->recalled = CLAMP((int)console->recalled + direction, 0, (int)console->entered->len);
  gtk_editable_set_text(console->input, console->recalled < console->entered->len
                                            ? console->entered->pdata[console->recalled]
                                            : "");
  gtk_editable_set_position(console->input, -1);
}

static void describe_command(Console *console, const KilnCommand *command)
{
  g_autofree char *signature = kiln_editor_lua_dup_signature(command);
  g_autofree char *line =
      g_strdup_printf("%s  %s", signature, _(command->help != NULL ? command->help : command->label));
  append_line(console, line, "echo");
}

/* Finishes the name after a last "editor.", as far as all matches agree, and lists them. FALSE if the line
 * does not end in such a name, so that Tab still moves the focus. */
static gboolean complete(Console *console)
{
  g_autofree char *line = g_strdup(gtk_editable_get_text(console->input));
  const char *typed = g_strrstr(line, "editor.");
  if (typed == NULL)
    return FALSE;
  typed += strlen("editor.");

  g_autoptr(GString) agreed = NULL;
  g_autoptr(GPtrArray) commands = kiln_editor_lua_list_commands();
  for (guint i = 0; i < commands->len; i++) {
    g_autofree char *name = kiln_editor_lua_dup_function_name(commands->pdata[i]);
    if (!g_str_has_prefix(name, typed))
      continue;
    describe_command(console, commands->pdata[i]);
    if (agreed == NULL)
      agreed = g_string_new(name);
    while (!g_str_has_prefix(name, agreed->str))
      g_string_truncate(agreed, agreed->len - 1);
  }
  if (agreed == NULL)
    return FALSE;

  g_autofree char *completed = g_strconcat(line, agreed->str + strlen(typed), NULL);
  gtk_editable_set_text(console->input, completed);
  gtk_editable_set_position(console->input, -1);
  return TRUE;
}

static gboolean on_key_pressed(Console *console, guint key)
{
  if (key == GDK_KEY_Tab)
    return complete(console);
  if (key != GDK_KEY_Up && key != GDK_KEY_Down)
    return FALSE;
  recall(console, key == GDK_KEY_Up ? -1 : 1);
  return TRUE;
}

static GtkWidget *build_output(Console *console)
{
  console->output =
      g_object_new(GTK_TYPE_TEXT_VIEW, "name", "console-output", "editable", FALSE, "accepts-tab", FALSE,
                   "cursor-visible", FALSE, "monospace", TRUE, "wrap-mode", GTK_WRAP_WORD_CHAR, "left-margin",
                   12, "top-margin", 6, "bottom-margin", 4, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(console->output), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Console output"), -1);

  /* Both colours can be read on light and on dark. */
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(console->output);
  gtk_text_buffer_create_tag(buffer, "echo", "foreground", "#85858c", NULL);
  gtk_text_buffer_create_tag(buffer, "error", "foreground", "#e5484d", NULL);
  kiln_file_links_attach(console->output, console->session);
  append_line(console,
              _("What scripts print appears here. Type Lua below; “editor.” and Tab lists what it can do."),
              "echo");
  return kiln_scroller_new(GTK_WIDGET(console->output), GTK_POLICY_NEVER);
}

static GtkWidget *build_input(Console *console, GtkWidget *box)
{
  console->input = g_object_new(GTK_TYPE_ENTRY, "name", "console-input", "hexpand", TRUE, "placeholder-text",
                                "editor.add_entity(\"nature/oak\", 60, 50)", "enable-undo", FALSE, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(console->input), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Lua"), -1);
  g_signal_connect_swapped(console->input, "activate", G_CALLBACK(on_entered), console);
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), console);
  gtk_widget_add_controller(GTK_WIDGET(console->input), keys);

  GtkWidget *button = gtk_button_new_with_label(_("Run File…"));
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(ask_for_file), box);
  GtkWidget *row = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6), "pane-header");
  gtk_box_append(GTK_BOX(row), kiln_styled(GTK_WIDGET(console->input), "monospace"));
  gtk_box_append(GTK_BOX(row), button);
  return row;
}

GtkWidget *kiln_console_new(KilnSession *session)
{
  Console *console = g_new(Console, 1);
  *console = (Console){session, .entered = g_ptr_array_new_with_free_func(g_free)};
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  g_object_set_data_full(G_OBJECT(box), "console", console, console_free);
  gtk_box_append(GTK_BOX(box), build_output(console));
  gtk_box_append(GTK_BOX(box), build_input(console, box));
  g_object_set_data(G_OBJECT(box), KILN_FIRST_FOCUS, console->input);
  g_signal_connect_object(session, "log", G_CALLBACK(on_log), box, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "log-error", G_CALLBACK(on_error_logged), box, G_CONNECT_SWAPPED);
  return box;
}
