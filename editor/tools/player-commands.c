#include "editor/tools/player-commands.h"

#include "editor/document/player-edit.h"
#include "editor/tools/catalogue.h"
#include "shared/base/number.h"

#define PLAYER_PARAMETER                                                                                     \
  {                                                                                                          \
    "player", N_("Player"), KILN_FIELD_INTEGER, "1", 1, KILN_MAX_PLAYERS, .help = N_("The player's number")  \
  }

enum {
  PLAYER,
  NAME,
  COLOUR,
  TEAM
};

static const KilnField player_parameters[] = {
    [PLAYER] = PLAYER_PARAMETER,
    [NAME] = {"name", N_("Name"), KILN_FIELD_TEXT, .help = N_("What the player is called")},
    [COLOUR] = {"colour", N_("Colour"), KILN_FIELD_TEXT,
                .help = N_("Red, green and blue from 0 to 1, with spaces between them")},
    [TEAM] = {"team", N_("Team"), KILN_FIELD_INTEGER, "0", 0, KILN_MAX_PLAYERS,
              .help = N_("Players of one team are allies; 0 is no team")},
};

static const KilnField count_parameters[] = {
    {"count", N_("Players"), KILN_FIELD_INTEGER, "2", 0, KILN_MAX_PLAYERS,
     .help = N_("How many players the map lists")},
};

char *kiln_player_dup_name(const char *given, int player)
{
  return given != NULL ? g_strdup(given) : g_strdup_printf(_("Player %d"), player);
}

static int get_player(const KilnCall *call)
{
  return (int)call->arguments[PLAYER].number;
}

static JsonObject *dup_settings(KilnCall *call, GError **error)
{
  return kiln_map_dup_script_settings(kiln_stage_get_map(call->stage)->xml, error);
}

static gboolean write_settings(KilnCall *call, JsonObject *settings, const char *step)
{
  KilnTransaction *transaction = kiln_history_begin(call->project->history, step);
  kiln_map_write_script_settings(transaction, kiln_stage_get_map(call->stage), settings);
  kiln_transaction_commit(transaction);
  return TRUE;
}

static gboolean set_count(KilnCall *call, GError **error)
{
  int count = (int)call->arguments[0].number;
  g_autoptr(JsonObject) settings = dup_settings(call, error);
  if (settings == NULL)
    return FALSE;
  int before = kiln_players_read(settings).count;
  if (count == before)
    return TRUE;
  kiln_script_settings_set_player_count(settings, count);
  return write_settings(call, settings, count > before ? _("Add Player") : _("Remove Player"));
}

static gboolean set_colour(JsonObject *player, const char *text, GError **error)
{
  double rgb[3];
  gboolean is_valid = kiln_numbers_parse(text, ' ', rgb, 3);
  for (int i = 0; is_valid && i < 3; i++)
    is_valid = rgb[i] >= 0 && rgb[i] <= 1;
  if (!is_valid)
    return kiln_fail(error, NULL, 0, _("colour: “%s” is not three numbers from 0 to 1"), text);
  kiln_player_set_colour(player, kiln_vec3((float)rgb[0], (float)rgb[1], (float)rgb[2]));
  return TRUE;
}

static char *dup_step_name(const KilnCall *call)
{
  const gboolean *is_given = call->is_given;
  if (is_given[NAME] + is_given[COLOUR] + is_given[TEAM] != 1)
    return g_strdup_printf(_("Change Player %d"), get_player(call));
  int changed = is_given[NAME] ? NAME : is_given[COLOUR] ? COLOUR : TEAM;
  return g_strdup_printf(_("Change Player %d: %s"), get_player(call), _(player_parameters[changed].label));
}

static gboolean set_player(KilnCall *call, GError **error)
{
  g_autoptr(JsonObject) settings = dup_settings(call, error);
  if (settings == NULL)
    return FALSE;
  JsonObject *player = kiln_script_settings_ensure_player(settings, get_player(call));
  if (call->is_given[NAME] && !g_utf8_validate(call->arguments[NAME].text, -1, NULL))
    return kiln_fail(error, NULL, 0, _("name: not UTF-8 text"));
  if (call->is_given[NAME])
    kiln_player_set_name(player, call->arguments[NAME].text);
  if (call->is_given[COLOUR] && !set_colour(player, call->arguments[COLOUR].text, error))
    return FALSE;
  if (call->is_given[TEAM])
    kiln_player_set_team(player, (int)call->arguments[TEAM].number);
  g_autofree char *step = dup_step_name(call);
  return write_settings(call, settings, step);
}

static KilnStartCamera capture_view(KilnStage *stage)
{
  const KilnView *view = kiln_stage_get_view(stage);
  const KilnCamera *camera = &view->camera;
  vec3s ground =
      kiln_view_find_ground(view, kiln_stage_get_map(stage)->terrain, view->width / 2, view->height / 2);
  KilnRay sight = {camera->eye, kiln_camera_get_axes(camera).forward};
  float distance = glms_vec3_distance(ground, camera->eye);
  return (KilnStartCamera){kiln_ray_at(sight, distance), camera->yaw, camera->pitch, distance, camera->span};
}

void kiln_players_follow_start_view(KilnTransaction *transaction, KilnStage *stage)
{
  KilnDocument *map = kiln_stage_get_map(stage);
  g_autoptr(JsonObject) settings = kiln_map_dup_script_settings(map->xml, NULL);
  if (!kiln_players_read(settings).each[1].has_camera)
    return;
  KilnStartCamera camera = capture_view(stage);
  kiln_player_set_camera(kiln_script_settings_ensure_player(settings, 1), &camera);
  kiln_map_write_script_settings(transaction, map, settings);
}

/* The command's variant says whether it sets or clears. */
static gboolean write_camera(KilnCall *call, GError **error)
{
  g_autoptr(JsonObject) settings = dup_settings(call, error);
  if (settings == NULL)
    return FALSE;
  gboolean sets = call->command->variant;
  if (!sets && !kiln_players_read(settings).each[get_player(call)].has_camera)
    return TRUE;
  KilnStartCamera camera = capture_view(call->stage);
  kiln_player_set_camera(kiln_script_settings_ensure_player(settings, get_player(call)),
                         sets ? &camera : NULL);
  g_autofree char *step = g_strdup_printf(
      sets ? _("Set Start Camera of Player %d") : _("Clear Start Camera of Player %d"), get_player(call));
  return write_settings(call, settings, step);
}

static gboolean go_to_camera(KilnCall *call, GError **error)
{
  KilnPlayer player = kiln_map_read_players(kiln_stage_get_map(call->stage)->xml).each[get_player(call)];
  if (!player.has_camera)
    return kiln_fail(error, NULL, 0, _("Player %d has no start camera"), get_player(call));
  kiln_stage_get_view(call->stage)->camera = kiln_start_camera_to_camera(&player.camera);
  return TRUE;
}

static gboolean list_players(KilnCall *call, GError **error)
{
  g_autoptr(JsonObject) settings = dup_settings(call, error);
  if (settings == NULL)
    return FALSE;
  KilnPlayers players = kiln_players_read(settings);
  g_autoptr(JsonNode) list = json_node_new(JSON_NODE_ARRAY);
  json_node_take_array(list, json_array_new());
  for (int number = 1; number <= players.count; number++) {
    g_autofree char *name = kiln_player_dup_name(players.each[number].name, number);
    JsonObject *player = json_object_new();
    JsonArray *colour = json_array_new();
    for (int i = 0; i < 3; i++)
      json_array_add_double_element(colour,
                                    kiln_stage_get_environment(call->stage)->player_colours[number].raw[i]);
    json_object_set_string_member(player, "name", name);
    json_object_set_array_member(player, "colour", colour);
    json_object_set_int_member(player, "team", players.each[number].team);
    json_object_set_boolean_member(player, "has_camera", players.each[number].has_camera);
    json_array_add_object_element(json_node_get_array(list), player);
  }
  call->result = json_to_string(list, FALSE);
  return TRUE;
}

const KilnCommand kiln_player_commands[] = {
    {.name = "list-players",
     .label = N_("List Players"),
     .help = N_("Give the name, colour, team and has_camera of each of the map's players"),
     .section = KILN_SECTION_MAP,
     .is_unlisted = TRUE,
     .run = list_players},
    {.name = "set-player-count",
     .label = N_("Set Number of Players"),
     .help = N_("Add players at the end of the list, or remove them. Their entities stay"),
     .section = KILN_SECTION_MAP,
     .is_unlisted = TRUE,
     .parameters = count_parameters,
     .n_parameters = G_N_ELEMENTS(count_parameters),
     .run = set_count},
    {.name = "set-player",
     .label = N_("Change Player"),
     .help = N_("Set those of a player's name, colour and team that are given"),
     .section = KILN_SECTION_MAP,
     .is_unlisted = TRUE,
     .parameters = player_parameters,
     .n_parameters = G_N_ELEMENTS(player_parameters),
     .run = set_player},
    {.name = "set-start-camera",
     .label = N_("Set Start Camera"),
     .help = N_("Make this view the one that the player starts with"),
     .section = KILN_SECTION_MAP,
     .is_unlisted = TRUE,
     .parameters = player_parameters,
     .n_parameters = 1,
     .run = write_camera,
     .variant = TRUE},
    {.name = "clear-start-camera",
     .label = N_("Clear Start Camera"),
     .help = N_("Let the player start with the map's own camera"),
     .section = KILN_SECTION_MAP,
     .is_unlisted = TRUE,
     .parameters = player_parameters,
     .n_parameters = 1,
     .run = write_camera},
    {.name = "go-to-start-camera",
     .label = N_("Go to Start Camera"),
     .help = N_("Show what the player sees first"),
     .section = KILN_SECTION_VIEW,
     .is_unlisted = TRUE,
     .parameters = player_parameters,
     .n_parameters = 1,
     .run = go_to_camera},
    {NULL},
};
