#include "editor/ui/live/debugger-pane.h"

#include "editor/ui/live/live.h"
#include "editor/ui/live/reading-tree.h"
#include "editor/ui/shortcuts.h"
#include "editor/ui/widgets.h"

/* Lives as long as its widget. */
typedef struct {
  KilnSession *session;
  GtkWidget *hint, *steps, *frames, *breakpoints;
  KilnReadingTree *variables;
  char *shown; /* Changes when the lists must be made again. */
} Pane;

static void pane_free(gpointer pane)
{
  g_free(((Pane *)pane)->shown);
  g_free(pane);
}

static guint get_number(GtkWidget *button)
{
  return GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(button), "number"));
}

static void on_frame_clicked(Pane *pane, GtkWidget *button)
{
  kiln_live_show_frame(pane->session, get_number(button));
}

static void on_breakpoint_clicked(Pane *pane, GtkWidget *button)
{
  KilnOrigin origin =
      g_array_index(kiln_live_get(pane->session)->breakpoints, KilnOrigin, get_number(button));
  kiln_session_open(pane->session, origin.path, origin.line);
}

static void on_clear_clicked(Pane *pane)
{
  const GArray *breakpoints = kiln_live_get(pane->session)->breakpoints;
  while (breakpoints->len > 0)
    kiln_live_set_breakpoints(pane->session, g_array_index(breakpoints, KilnOrigin, 0).path, NULL);
}

static void on_only_toggled(Pane *pane, GtkCheckButton *tick)
{
  kiln_live_break_for_watched_only(pane->session, gtk_check_button_get_active(tick));
}

static GtkWidget *add_place(Pane *pane, GtkWidget *list, guint number, KilnOrigin origin,
                            const char *function)
{
  g_autofree char *text =
      g_strdup_printf("%s:%d  %s", kiln_path_get_name(origin.path), origin.line, function);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", kiln_label_new(text, "plain"), "tooltip-text",
                                   origin.path, "focus-on-click", FALSE, NULL);
  g_object_set_data(G_OBJECT(button), "number", GUINT_TO_POINTER(number));
  g_signal_connect_swapped(
      button, "clicked",
      list == pane->frames ? G_CALLBACK(on_frame_clicked) : G_CALLBACK(on_breakpoint_clicked), pane);
  gtk_box_append(GTK_BOX(list), kiln_styled(button, "flat code-place"));
  return button;
}

/* Lua has no name for a function that the runtime called, so it is read from where that begins. */
static char *dup_function_name(const Pane *pane, const KilnStackFrame *frame)
{
  KilnProject *project = kiln_session_get_state(pane->session)->project;
  const KilnDocument *script = kiln_project_get_document(project, frame->origin.path, NULL);
  g_autofree char *text = script != NULL ? kiln_document_dup_text(script, NULL) : NULL;
  g_auto(GStrv) lines = g_strsplit(text != NULL ? text : "", "\n", frame->first_line + 1);
  gboolean has_line = frame->first_line > 0 && (int)g_strv_length(lines) >= frame->first_line;
  const char *name = has_line ? strstr(lines[frame->first_line - 1], "function ") : NULL;
  if (name == NULL)
    return g_strdup(frame->values->name);
  name += strlen("function ");
  return g_strndup(name, strcspn(name, "("));
}

static void fill_lists(Pane *pane, const KilnLive *live)
{
  kiln_box_clear(pane->frames);
  for (guint i = 0; live->stack != NULL && i < live->stack->len; i++) {
    const KilnStackFrame *frame = &g_array_index(live->stack, KilnStackFrame, i);
    g_autofree char *function = dup_function_name(pane, frame);
    kiln_styled(add_place(pane, pane->frames, i, frame->origin, function), i == live->frame ? "current" : "");
  }
  kiln_box_clear(pane->breakpoints);
  for (guint i = 0; i < live->breakpoints->len; i++)
    add_place(pane, pane->breakpoints, i, g_array_index(live->breakpoints, KilnOrigin, i), "");
}

static char *dup_contents(const KilnLive *live)
{
  GString *contents = g_string_new(NULL);
  for (guint i = 0; live->stack != NULL && i < live->stack->len; i++) {
    KilnOrigin origin = g_array_index(live->stack, KilnStackFrame, i).origin;
    g_string_append_printf(contents, "%s:%d:%u>", origin.path, origin.line, live->frame);
  }
  for (guint i = 0; i < live->breakpoints->len; i++) {
    KilnOrigin origin = g_array_index(live->breakpoints, KilnOrigin, i);
    g_string_append_printf(contents, "%s:%d ", origin.path, origin.line);
  }
  return g_string_free(contents, FALSE);
}

static void update(GtkWidget *widget)
{
  Pane *pane = g_object_get_data(G_OBJECT(widget), "pane");
  const KilnLive *live = kiln_live_get(pane->session);
  gboolean has_stopped = live->stack != NULL;

  /* Between two steps, the lists stay as they were instead of flickering. */
  const KilnSimulatorStatus *status = &kiln_session_get_state(pane->session)->game_status;
  if (!has_stopped && live->debugger != NULL && !status->is_at_rest && !status->is_running)
    return;
  gtk_widget_set_visible(pane->hint, !has_stopped);
  gtk_widget_set_sensitive(pane->steps, has_stopped);
  gtk_widget_set_visible(gtk_widget_get_parent(pane->frames), has_stopped);
  gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(pane->variables)), has_stopped);
  gtk_widget_set_visible(gtk_widget_get_parent(pane->breakpoints), live->breakpoints->len > 0);
  if (has_stopped)
    kiln_reading_tree_show(pane->variables,
                           g_array_index(live->stack, KilnStackFrame, live->frame).values->children);

  g_autofree char *contents = dup_contents(live);
  if (g_strcmp0(contents, pane->shown) == 0)
    return;
  g_free(pane->shown);
  pane->shown = g_steal_pointer(&contents);
  fill_lists(pane, live);
}

static GtkWidget *build_steps(void)
{
  static const struct {
    const char *name, *action, *label, *help;
  } steps[] = {
      {"continue", "project.pause", N_("Run"), N_("Run on to the next breakpoint")},
      {"step-over", "project.step-over", N_("Over"), N_("Go to the next line")},
      {"step-into", "project.step-into", N_("Into"), N_("Go into the function that this line calls")},
      {"step-out", "project.step-out", N_("Out"), N_("Finish this function")},
  };
  GtkWidget *box = kiln_styled(g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL), "linked");
  for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "name", steps[i].name, "label", _(steps[i].label),
                                     "action-name", steps[i].action, "focus-on-click", FALSE, NULL);
    kiln_shortcuts_explain(button, _(steps[i].help), steps[i].action);
    gtk_box_append(GTK_BOX(box), button);
  }
  return box;
}

static GtkWidget *build_breakpoints_card(Pane *pane)
{
  GtkWidget *clear = kiln_icon_button_new("user-trash-symbolic", _("Remove all breakpoints"));
  gtk_widget_set_name(clear, "clear-breakpoints");
  g_signal_connect_swapped(clear, "clicked", G_CALLBACK(on_clear_clicked), pane);
  GtkWidget *only = g_object_new(GTK_TYPE_CHECK_BUTTON, "name", "break-for-watched", "label",
                                 _("Only for the watched entity"), NULL);
  g_signal_connect_swapped(only, "toggled", G_CALLBACK(on_only_toggled), pane);
  GtkWidget *card = kiln_card_new_with_buttons(_("Breakpoints"), (GtkWidget *const[]){clear, NULL});
  gtk_box_append(GTK_BOX(card), pane->breakpoints);
  gtk_box_append(GTK_BOX(card), only);
  return card;
}

static void add_card(GtkWidget *column, const char *heading, GtkWidget *content)
{
  GtkWidget *card = kiln_card_new(heading);
  gtk_box_append(GTK_BOX(card), content);
  gtk_box_append(GTK_BOX(column), card);
}

GtkWidget *kiln_debugger_pane_new(KilnSession *session)
{
  Pane *pane = g_new(Pane, 1);
  *pane = (Pane){
      session,
      kiln_paragraph_new(_("Click a line's number in a script to stop there. The stack and the variables "
                           "then show here."),
                         "dim-label empty-text"),
      build_steps(),
      gtk_box_new(GTK_ORIENTATION_VERTICAL, 0),
      gtk_box_new(GTK_ORIENTATION_VERTICAL, 0),
      kiln_reading_tree_new("variables", FALSE)};
  kiln_reading_tree_unfold(pane->variables, "variables/self");
  GtkWidget *column = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6), "form");
  gtk_box_append(GTK_BOX(column), pane->steps);
  gtk_box_append(GTK_BOX(column), pane->hint);
  add_card(column, _("Stack"), pane->frames);
  add_card(column, _("Variables"), GTK_WIDGET(pane->variables));
  gtk_box_append(GTK_BOX(column), build_breakpoints_card(pane));

  GtkWidget *widget = kiln_scroller_new(column, GTK_POLICY_NEVER);
  g_object_set_data_full(G_OBJECT(widget), "pane", pane, pane_free);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), widget, G_CONNECT_SWAPPED);
  return widget;
}
