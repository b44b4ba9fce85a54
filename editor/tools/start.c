#include "editor/tools/start.h"

#include "editor/document/map-edit.h"
#include "editor/project/manifest.h"
#include "editor/tools/catalogue.h"
#include "editor/tools/player-commands.h"

gboolean kiln_start_set_to_view(KilnStage *stage, GError **error)
{
  KilnProject *project = kiln_stage_get_project(stage);
  KilnDocument *map = kiln_stage_get_map(stage);
  g_autoptr(JsonObject) manifest = kiln_manifest_read(project, error);
  if (manifest == NULL)
    return FALSE;
  JsonObject *settings = kiln_json_get_object(manifest, "kiln");
  if (settings == NULL)
    return kiln_fail(error, KILN_MANIFEST, 0, _("only a project that Kiln made has a start map"));
  json_object_set_string_member(settings, "start_map", map->path);

  KilnTransaction *transaction = kiln_history_begin(project->history, _("Start the Game Here"));
  kiln_manifest_write(transaction, project, manifest);
  kiln_map_set_camera(transaction, map, &kiln_stage_get_view(stage)->camera);
  kiln_players_follow_start_view(transaction, stage);
  kiln_transaction_commit(transaction);
  return TRUE;
}

static gboolean start_here(KilnCall *call, GError **error)
{
  if (!kiln_start_set_to_view(call->stage, error))
    return FALSE;
  call->notice = g_strdup(_("The game now starts on this map, with this view"));
  return TRUE;
}

const KilnCommand kiln_start_commands[] = {
    {.name = "start-here",
     .label = N_("Start the Game Here"),
     .help = N_("Make this map and this view the ones that the game starts with"),
     .section = KILN_SECTION_MAP,
     .run = start_here},
    {NULL},
};
