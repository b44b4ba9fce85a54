#include "editor/ui/plugins/actions.h"

#include "editor/plugins/edits.h"
#include "editor/plugins/registry.h"
#include "editor/plugins/tools.h"
#include "editor/tools/catalogue.h"
#include "editor/ui/action-list.h"
#include "editor/ui/keymap.h"
#include "editor/ui/plugins/manager.h"
#include "editor/ui/plugins/panel-pane.h"
#include "editor/ui/plugins/running.h"

/* Lives as long as the workspace. */
typedef struct {
  KilnWorkspace *workspace;
  KilnSession *session;
  const KilnProject *project;
  KilnThumbnails *thumbnails;
  GActionMap *actions;
  GtkWidget *panel_pane;
  guint revision; /* Of the plugins that the menus show. */
} Hook;

static void hook_free(gpointer data)
{
  kiln_plugin_edits_end(((Hook *)data)->project);
  g_free(data);
}

static KilnActionInfo describe_action(const KilnFeature *feature)
{
  gboolean is_tool = feature->tool.name != NULL;
  g_autofree char *action = g_strconcat(is_tool ? "project.tool::" : "project.plugin::", feature->id, NULL);
  gboolean asks = feature->kind == KILN_FEATURE_EXPORTER ||
                  (feature->kind == KILN_FEATURE_COMMAND && feature->options->len > 0);
  return (KilnActionInfo){g_intern_string(action),
                          feature->label,
                          feature->keys,
                          KILN_SECTION_PLUGINS,
                          asks,
                          .icon = is_tool ? feature->tool.icon : "application-x-addon-symbolic"};
}

static void list_actions(Hook *hook)
{
  hook->revision = kiln_plugins_get_revision();
  g_autoptr(GPtrArray) features = kiln_plugins_list_features(hook->project->vfs);
  g_autoptr(GArray) infos = g_array_new(FALSE, FALSE, sizeof(KilnActionInfo));
  for (guint i = 0; i < features->len; i++) {
    const KilnFeature *feature = features->pdata[i];
    if (feature->kind == KILN_FEATURE_CHECK || feature->kind == KILN_FEATURE_IMPORTER ||
        feature->panel != NULL)
      continue;
    KilnActionInfo info = describe_action(feature);
    g_array_append_val(infos, info);
  }
  kiln_action_list_set_plugins(infos);
  g_signal_emit_by_name(kiln_keymap_get(), "changed");
}

/* A tool that has been reloaded gives way to its successor, and one that has gone to Select. */
static void replace_outdated_tool(KilnToolbox *toolbox)
{
  const KilnTool *tool = kiln_toolbox_get_tool(toolbox);
  const KilnTool *successor = kiln_tool_get_feature(tool) != NULL ? kiln_tool_find(tool->name) : tool;
  if (successor != tool)
    kiln_toolbox_set_tool(toolbox, successor != NULL ? successor : &kiln_select_tool);
}

static void update(GtkWidget *workspace)
{
  Hook *hook = g_object_get_data(G_OBJECT(workspace), "plugins");
  const KilnSessionState *state = kiln_session_get_state(hook->session);
  if (hook->revision != kiln_plugins_get_revision())
    list_actions(hook);
  if (state->toolbox != NULL)
    replace_outdated_tool(state->toolbox);
  g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(hook->actions, "plugin")),
                              state->game == NULL && !state->is_loading_map);
}

static void use_feature(GSimpleAction *action, GVariant *id, gpointer data)
{
  const Hook *hook = data;
  const KilnFeature *feature = kiln_plugins_find_feature(hook->project->vfs, g_variant_get_string(id, NULL));
  if (feature == NULL)
    return;
  if (feature->kind == KILN_FEATURE_PANEL) {
    kiln_panel_pane_show(hook->panel_pane, feature);
    kiln_workspace_show_page(hook->workspace, "plugin");
  } else {
    kiln_plugin_ask_and_run(hook->workspace, hook->thumbnails, feature);
  }
}

static void manage(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Hook *hook = data;
  kiln_session_prepare_command(hook->session);
  kiln_plugin_manager_show(GTK_WIDGET(hook->workspace), hook->session);
}

static void reload(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Hook *hook = data;
  kiln_session_prepare_command(hook->session);
  kiln_plugins_reload();
  kiln_session_touch(hook->session);

  const GPtrArray *plugins = kiln_plugins_get(hook->project->vfs);
  for (guint i = 0; i < plugins->len; i++) {
    if (kiln_plugin_get_failure(plugins->pdata[i]) != NULL) {
      kiln_plugin_manager_show(GTK_WIDGET(hook->workspace), hook->session);
      return;
    }
  }
  kiln_session_notice(hook->session, _("The plugins have been reloaded"));
}

static void notice(const char *text, gpointer session)
{
  kiln_session_notice(session, "%s", text);
}

static void report(const KilnFeature *feature, const GError *error, gpointer session)
{
  if (kiln_plugin_get_failure(feature->plugin) != NULL)
    kiln_plugin_show_failure(session, feature, error);
  else
    notice(error->message, session);
}

void kiln_plugin_actions_install(KilnWorkspace *workspace, GActionMap *actions, KilnThumbnails *thumbnails,
                                 GtkStack *right_pages)
{
  KilnSession *session = kiln_workspace_get_session(workspace);
  KilnProject *project = kiln_session_get_state(session)->project;
  Hook *hook = g_new(Hook, 1);
  *hook = (Hook){workspace,  session, project,
                 thumbnails, actions, kiln_panel_pane_add(session, thumbnails, right_pages)};
  g_object_set_data_full(G_OBJECT(workspace), "plugins", hook, hook_free);
  kiln_plugin_edits_begin(&(KilnPluginAudience){project, kiln_session_log, notice, report, session});

  const GActionEntry entries[] = {
      {"plugin", use_feature, "s"}, {"plugins", manage}, {"reload-plugins", reload}};
  g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), hook);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), workspace, G_CONNECT_SWAPPED);
  list_actions(hook);
}
