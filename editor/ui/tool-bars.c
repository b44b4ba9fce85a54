#include "editor/ui/tool-bars.h"

#include "editor/plugins/registry.h"
#include "editor/tools/catalogue.h"
#include "editor/ui/command-actions.h"
#include "editor/ui/shortcuts.h"
#include "editor/ui/widgets.h"

#include <adwaita.h>

enum {
  MOST_PLUGIN_TOOLS = 3
};

static const KilnTool *get_tool_in_hand(KilnSession *session)
{
  const KilnSessionState *state = kiln_session_get_state(session);
  return state->toolbox != NULL && state->game == NULL ? kiln_toolbox_get_tool(state->toolbox) : NULL;
}

static GtkWidget *build_bar(GtkAlign across, GtkAlign down)
{
  return kiln_styled(
      g_object_new(GTK_TYPE_BOX, "halign", across, "valign", down, "spacing", 2, "visible", FALSE, NULL),
      "view-bar");
}

static GtkWidget *add_toggle(GtkWidget *bar, const char *name, const char *action, const char *label,
                             const char *help)
{
  GtkWidget *button =
      g_object_new(GTK_TYPE_TOGGLE_BUTTON, "name", name, "label", label, "focus-on-click", FALSE, NULL);
  gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  kiln_shortcuts_explain(button, help, action);
  gtk_box_append(GTK_BOX(bar), kiln_styled(button, "flat"));
  return button;
}

static void add_tool(GtkWidget *bar, const KilnTool *tool)
{
  g_autofree char *name = g_strconcat("tool-", tool->name, NULL);
  g_autofree char *action = g_strconcat("project.tool::", tool->name, NULL);
  g_autofree char *help = g_strdup_printf("%s: %s", _(tool->label), _(tool->help));
  GtkWidget *button = add_toggle(bar, name, action, _(tool->label), help);
  gtk_button_set_child(GTK_BUTTON(button),
                       g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name", tool->icon, NULL));
  g_object_set_data(G_OBJECT(button), "tool", (gpointer)tool);
}

/* The plugins' tools that do not fit are in the Plugins menu, as all of them are. */
static void fill_tool_bar(KilnSession *session, GtkWidget *bar)
{
  g_object_set_data(G_OBJECT(bar), "revision", GUINT_TO_POINTER(kiln_plugins_get_revision()));
  kiln_box_clear(bar);
  for (const KilnTool *const *tool = kiln_tools; *tool != NULL; tool++)
    add_tool(bar, *tool);
  g_autoptr(GPtrArray) features = kiln_plugins_list_features(kiln_session_get_state(session)->project->vfs);
  for (guint i = 0, count = 0; i < features->len && count < MOST_PLUGIN_TOOLS; i++) {
    const KilnFeature *feature = features->pdata[i];
    if (feature->tool.name != NULL) {
      add_tool(bar, &feature->tool);
      count++;
    }
  }
}

/* Only the tool in hand shows its name, so that the bar fits a small view. */
static void update_tools(KilnSession *session, GtkWidget *bar)
{
  if (gtk_widget_get_first_child(bar) == NULL ||
      GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(bar), "revision")) != kiln_plugins_get_revision())
    fill_tool_bar(session, bar);
  const KilnTool *in_hand = get_tool_in_hand(session);
  gtk_widget_set_visible(bar, in_hand != NULL);
  for (GtkWidget *button = gtk_widget_get_first_child(bar); button != NULL;
       button = gtk_widget_get_next_sibling(button)) {
    gboolean is_in_hand = in_hand != NULL && g_object_get_data(G_OBJECT(button), "tool") == in_hand;
    adw_button_content_set_label(ADW_BUTTON_CONTENT(gtk_button_get_child(GTK_BUTTON(button))),
                                 is_in_hand ? _(in_hand->label) : "");
  }
}

GtkWidget *kiln_tool_bar_new(KilnSession *session)
{
  GtkWidget *bar = build_bar(GTK_ALIGN_START, GTK_ALIGN_START);

  /* After the plugins' keys have been listed, for the tooltips. */
  g_signal_connect_object(session, "changed", G_CALLBACK(update_tools), bar, G_CONNECT_AFTER);
  return bar;
}

static void fill_mode_bar(GtkWidget *bar, const KilnTool *tool)
{
  const KilnOption *mode = kiln_tool_get_mode(tool);
  for (int i = 0; mode != NULL && mode->field.choices[i] != NULL; i++) {
    g_autofree char *name = g_strdup_printf("%s-%s", tool->name, mode->field.choices[i]);
    g_autofree char *action = g_strdup_printf("project.mode(%d)", i);
    add_toggle(bar, name, action, _(mode->choice_labels[i]), _(mode->choice_labels[i]));
  }
  for (const char *const *name = tool->commands; name != NULL && *name != NULL; name++) {
    GtkWidget *button = kiln_command_button_new(*name);
    gtk_box_append(GTK_BOX(bar), button);
    g_object_bind_property(button, "sensitive", button, "visible", G_BINDING_SYNC_CREATE);
  }
}

static void update_modes(KilnSession *session, GtkWidget *bar)
{
  const KilnTool *tool = get_tool_in_hand(session);
  if (tool != NULL && tool != g_object_get_data(G_OBJECT(bar), "tool")) {
    g_object_set_data(G_OBJECT(bar), "tool", (gpointer)tool);
    kiln_box_clear(bar);
    fill_mode_bar(bar, tool);
  }

  GtkWidget *button = gtk_widget_get_first_child(bar);
  while (button != NULL && !gtk_widget_get_visible(button))
    button = gtk_widget_get_next_sibling(button);
  gtk_widget_set_visible(bar, tool != NULL && button != NULL);
}

GtkWidget *kiln_mode_bar_new(KilnSession *session)
{
  GtkWidget *bar = build_bar(GTK_ALIGN_CENTER, GTK_ALIGN_END);

  /* After the actions, which decide which commands show. */
  g_signal_connect_object(session, "changed", G_CALLBACK(update_modes), bar, G_CONNECT_AFTER);
  return bar;
}
