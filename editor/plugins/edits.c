#include "editor/plugins/edits.h"

#include "editor/document/nesting.h"
#include "editor/import/delivery.h"
#include "editor/plugins/registry.h"
#include "editor/tools/extensions.h"

static struct {
  KilnPluginAudience audience;
  GHashTable *guests; /* KilnPlugin to KilnGuest. */
  guint revision;     /* Of the plugins, when the guests were last looked over. */
  gboolean is_calling;
} editing;

static const KilnTool *find_tool(const char *name)
{
  const KilnFeature *feature = kiln_plugins_find_feature(editing.audience.project->vfs, name);
  return feature != NULL && feature->tool.name != NULL ? &feature->tool : NULL;
}

static const GError *find_failure(const char *id)
{
  const GPtrArray *plugins = kiln_plugins_get(editing.audience.project->vfs);
  for (guint i = 0; i < plugins->len; i++) {
    const KilnPlugin *plugin = plugins->pdata[i];
    if (g_str_has_prefix(id, plugin->name) && id[strlen(plugin->name)] == '.')
      return kiln_plugin_get_failure(plugin);
  }
  return NULL;
}

static gboolean run_named(const char *name, KilnToolbox *toolbox, const char *const *arguments,
                          GError **error)
{
  const KilnFeature *feature = kiln_plugins_find_feature(editing.audience.project->vfs, name);
  if (feature != NULL && feature->kind == KILN_FEATURE_COMMAND)
    return kiln_plugin_run_command(feature, toolbox, arguments, NULL, error);
  if (find_failure(name) != NULL)
    return kiln_fail(error, NULL, 0, _("the plugin of “%s” is disabled: %s"), name,
                     find_failure(name)->message);
  return kiln_fail(error, NULL, 0, _("no enabled plugin has a command called “%s”"), name);
}

void kiln_plugin_edits_begin(const KilnPluginAudience *audience)
{
  static const KilnExtensions extensions = {find_tool, run_named};
  kiln_plugin_edits_end(editing.audience.project);
  editing.audience = *audience;
  editing.guests = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)kiln_guest_free);
  kiln_catalogue_set_extensions(&extensions);
}

void kiln_plugin_edits_end(const KilnProject *project)
{
  if (project != editing.audience.project)
    return;
  kiln_catalogue_set_extensions(NULL);
  g_clear_pointer(&editing.guests, g_hash_table_unref);
  editing.audience = (KilnPluginAudience){0};
}

const KilnPluginAudience *kiln_plugin_edits_get_audience(void)
{
  return &editing.audience;
}

static gboolean is_outdated(gpointer plugin, gpointer guest, gpointer plugins)
{
  return !kiln_plugin_is_enabled(plugin) || !g_ptr_array_find(plugins, plugin, NULL);
}

static KilnGuest *get_guest(KilnPlugin *plugin, GError **error)
{
  const KilnPluginAudience *audience = &editing.audience;
  if (editing.revision != kiln_plugins_get_revision())
    g_hash_table_foreach_remove(editing.guests, is_outdated,
                                (gpointer)kiln_plugins_get(audience->project->vfs));
  editing.revision = kiln_plugins_get_revision();

  KilnGuest *guest = g_hash_table_lookup(editing.guests, plugin);
  if (guest != NULL)
    return guest;
  guest = kiln_guest_new(plugin, audience->project, audience->print, audience->data, error);
  if (guest != NULL)
    g_hash_table_insert(editing.guests, plugin, guest);
  return guest;
}

gboolean kiln_plugin_edits_call(KilnGuestCall *call, GError **error)
{
  KilnPlugin *plugin = call->feature->plugin;
  if (editing.is_calling)
    return kiln_fail(error, NULL, 0, _("a plugin cannot use the tool of a plugin"));
  if (kiln_plugin_get_failure(plugin) != NULL) {
    g_propagate_error(error, g_error_copy(kiln_plugin_get_failure(plugin)));
    return FALSE;
  }
  KilnGuest *guest = get_guest(plugin, error);
  editing.is_calling = TRUE;
  gboolean has_worked = guest != NULL && kiln_guest_call(guest, call, error);
  editing.is_calling = FALSE;
  if (has_worked && call->notice != NULL)
    editing.audience.notice(call->notice, editing.audience.data);
  g_clear_pointer(&call->notice, g_free);
  return has_worked;
}

static gboolean check_map(const KilnFeature *feature, const KilnToolbox *toolbox, GError **error)
{
  return toolbox != NULL || feature->needs_no_map || feature->kind != KILN_FEATURE_COMMAND ||
         kiln_fail(error, NULL, 0, _("%s needs an open map"), _(feature->label));
}

KilnPluginJob *kiln_plugin_prepare_job(const KilnFeature *feature, KilnToolbox *toolbox,
                                       const char *const *arguments, GError **error)
{
  KilnProject *project = editing.audience.project;
  GHashTable *values = check_map(feature, toolbox, error)
                           ? kiln_feature_dup_values(feature, project->vfs, arguments, error)
                           : NULL;
  if (values == NULL)
    return NULL;
  g_autoptr(KilnVfs) snapshot = kiln_project_snapshot(project);
  KilnPluginJob *job = kiln_plugin_job_new(feature, snapshot, values);
  if (toolbox == NULL)
    return job;
  const KilnDocument *map = kiln_stage_get_map(kiln_toolbox_get_stage(toolbox));
  kiln_plugin_job_set_text(job, "map", map->path);
  if (feature->kind == KILN_FEATURE_COMMAND)
    job->heights =
        kiln_grid_new_of_heights(map->terrain, kiln_terrain_plane_rect(map->terrain, KILN_PLANE_HEIGHTS));
  return job;
}

static gboolean change_ground(KilnPluginJob *job, KilnTransaction *transaction, GError **error)
{
  const char *path = kiln_plugin_job_get_text(job, "map");
  KilnDocument *map = kiln_project_find_document(editing.audience.project, path);
  KilnRect all = job->heights->rect;
  if (map == NULL || map->is_absent || map->terrain->shape.tiles_x + 1 != all.width ||
      map->terrain->shape.tiles_z + 1 != all.depth)
    return kiln_fail(error, path, 0, _("it was resized or removed in the meantime, so nothing was changed"));

  if (job->new_heights != NULL) {
    g_autoptr(KilnGrid) present = kiln_grid_new_of_heights(map->terrain, all);
    for (gsize i = 0; i < kiln_grid_count(present); i++)
      present->values[i] += job->new_heights->values[i] - job->heights->values[i];
    kiln_grid_set_heights(present, transaction, map);
  }
  for (guint i = 0; i < job->coats->len; i++) {
    const KilnPluginCoat *coat = &g_array_index(job->coats, KilnPluginCoat, i);
    kiln_grid_paint(coat->weights, coat->ground, transaction, map);
  }
  return TRUE;
}

gboolean kiln_plugin_apply_job(KilnPluginJob *job, GError **error)
{
  KilnProject *project = editing.audience.project;
  KilnTransaction *transaction = kiln_history_begin(project->history, _(job->feature->label));
  kiln_transaction_enter(transaction);
  gboolean is_delivered = kiln_project_deliver(project, "", job->files, error);
  kiln_transaction_leave(transaction);
  gboolean changes_ground = job->new_heights != NULL || job->coats->len > 0;
  return kiln_transaction_end(transaction,
                              is_delivered && (!changes_ground || change_ground(job, transaction, error)));
}

gboolean kiln_plugin_run_command(const KilnFeature *command, KilnToolbox *toolbox,
                                 const char *const *arguments, const char **map_to_show, GError **error)
{
  if (toolbox != NULL)
    kiln_toolbox_finish(toolbox);
  if (command->run_native != NULL) {
    g_autoptr(KilnPluginJob) job = kiln_plugin_prepare_job(command, toolbox, arguments, error);
    return job != NULL && kiln_plugin_job_run(job, error) && kiln_plugin_apply_job(job, error);
  }

  KilnProject *project = editing.audience.project;
  g_autoptr(GHashTable) values = check_map(command, toolbox, error)
                                     ? kiln_feature_dup_values(command, project->vfs, arguments, error)
                                     : NULL;
  if (values == NULL)
    return FALSE;
  KilnGuestCall call = {command, "run", toolbox, kiln_history_begin(project->history, command->label),
                        values};
  gboolean has_worked = kiln_plugin_edits_call(&call, error);
  if (map_to_show != NULL)
    *map_to_show = call.last_map;
  return kiln_transaction_end(call.transaction, has_worked);
}
