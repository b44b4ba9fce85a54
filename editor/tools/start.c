#include "editor/tools/start.h"

#include "editor/document/map-edit.h"
#include "editor/tools/catalogue.h"
#include "editor/tools/player-commands.h"

static GBytes *rewrite_manifest(const KilnDocument *manifest, const char *map_path, GError **error)
{
  g_autofree char *text = kiln_document_dup_text(manifest, error);
  g_autoptr(JsonObject) root =
      text != NULL ? kiln_json_parse_object(manifest->path, 1, text, strlen(text), error) : NULL;
  if (root == NULL)
    return NULL;

  JsonObject *settings = kiln_json_get_object(root, "kiln");
  if (settings == NULL) {
    kiln_fail(error, manifest->path, 0, _("only a project that Kiln made has a start map"));
    return NULL;
  }
  if (g_strcmp0(kiln_json_get_string(settings, "start_map", NULL), map_path) == 0)
    return kiln_document_dup_bytes(manifest);
  json_object_set_string_member(settings, "start_map", map_path);
  g_autofree char *changed = kiln_json_format(root);
  return kiln_document_encode_text(manifest, changed);
}

gboolean kiln_start_set_to_view(KilnStage *stage, GError **error)
{
  KilnProject *project = kiln_stage_get_project(stage);
  KilnDocument *map = kiln_stage_get_map(stage),
               *manifest = kiln_project_get_document(project, "mod.json", error);
  g_autoptr(GBytes) bytes = manifest != NULL ? rewrite_manifest(manifest, map->path, error) : NULL;
  if (bytes == NULL)
    return FALSE;

  KilnTransaction *transaction = kiln_history_begin(project->history, _("Start the Game Here"));
  kiln_transaction_write_file(transaction, manifest, bytes);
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
