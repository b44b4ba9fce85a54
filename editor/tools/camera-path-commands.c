/* Commands on the camera path in hand. Their nodes count from 1. */
#include <json-glib/json-glib.h>

#include "editor/tools/camera-paths.h"
#include "editor/tools/catalogue.h"
#include "editor/tools/shapes.h"
#include "shared/base/number.h"

enum {
  SET_SECONDS,
  SET_TO_VIEW,
  REMOVE
};

static void show_paths(KilnToolbox *toolbox)
{
  kiln_toolbox_set_tool(toolbox, &kiln_shapes_tool);
  kiln_option_set(toolbox, &kiln_shapes_mode, (KilnValue){.choice = KILN_SHAPE_PATH});
}

static gboolean has_path(KilnToolbox *toolbox)
{
  g_auto(KilnCameraPaths) paths = kiln_camera_paths_read(toolbox);
  return paths.in_hand != NULL;
}

static gboolean can_fly(KilnToolbox *toolbox)
{
  g_auto(KilnCameraPaths) paths = kiln_camera_paths_read(toolbox);
  return paths.in_hand != NULL && kiln_camera_path_get_seconds(paths.in_hand) > 0;
}

static gboolean is_playing(KilnToolbox *toolbox)
{
  return kiln_shapes_get_state(toolbox)->is_playing;
}

static gboolean check_name(const KilnCameraPaths *paths, const char *name, GError **error)
{
  for (const char *letter = name; *letter != '\0'; letter++)
    if (g_ascii_iscntrl(*letter))
      return kiln_fail(error, NULL, 0, _("A name cannot hold control characters"));
  if (*name == '\0')
    return kiln_fail(error, NULL, 0, _("A camera path needs a name"));
  return kiln_camera_paths_find(paths->all, name) == NULL ||
         kiln_fail(error, NULL, 0, _("The name “%s” is taken"), name);
}

static gboolean add_path(KilnCall *call, GError **error)
{
  g_auto(KilnCameraPaths) paths = kiln_camera_paths_read(call->toolbox);
  const char *name = *call->arguments[0].text != '\0' ? call->arguments[0].text : NULL;
  if (name != NULL && !check_name(&paths, name, error))
    return FALSE;
  kiln_camera_preview_stop(call->toolbox);
  show_paths(call->toolbox);
  KilnTransaction *transaction = kiln_history_begin(call->project->history, _("Add Camera Path"));
  kiln_camera_path_add(transaction, call->toolbox, name);
  kiln_transaction_commit(transaction);
  call->result = g_strdup(kiln_option_get_name(call->toolbox, &kiln_shapes_path));
  return TRUE;
}

static gboolean rename_path(KilnCall *call, GError **error)
{
  g_auto(KilnCameraPaths) paths = kiln_camera_paths_read(call->toolbox);
  const char *name = call->arguments[0].text;
  if (g_str_equal(name, paths.in_hand->name))
    return TRUE;
  if (!check_name(&paths, name, error))
    return FALSE;
  KilnTransaction *transaction = kiln_history_begin(call->project->history, _("Rename Camera Path"));
  kiln_transaction_set_attribute(transaction, kiln_stage_get_map(call->stage), paths.in_hand->node, "name",
                                 name);
  kiln_transaction_commit(transaction);
  kiln_option_set(call->toolbox, &kiln_shapes_path, call->arguments[0]);
  return TRUE;
}

static gboolean delete_path(KilnCall *call, GError **error)
{
  g_auto(KilnCameraPaths) paths = kiln_camera_paths_read(call->toolbox);
  kiln_camera_preview_stop(call->toolbox);
  KilnTransaction *transaction = kiln_history_begin(call->project->history, _("Delete Camera Path"));
  kiln_transaction_remove(transaction, kiln_stage_get_map(call->stage), paths.in_hand->node);
  kiln_transaction_commit(transaction);
  return TRUE;
}

/* The target is on the ground in the middle of the view, or as far off if that is sky. */
static void take_view(KilnTransaction *transaction, KilnStage *stage, KilnNode node)
{
  const KilnView *view = kiln_stage_get_view(stage);
  KilnDocument *map = kiln_stage_get_map(stage);
  vec3s ground = kiln_view_find_ground(view, map->terrain, view->width / 2, view->height / 2);
  vec3s forward = kiln_camera_get_axes(&view->camera).forward, eye = view->camera.eye;
  float distance = fmaxf(kiln_view_get_distance(view, ground), 1);
  if (view->camera.span > 0)
    eye = glms_vec3_muladds(forward, -distance, ground);
  kiln_camera_node_set_point(transaction, map, node, "Position", eye);
  kiln_camera_node_set_point(transaction, map, node, "Target", glms_vec3_muladds(forward, distance, eye));
}

static gboolean add_node(KilnCall *call, GError **error)
{
  show_paths(call->toolbox);
  KilnTransaction *transaction = kiln_history_begin(call->project->history, _("Add Camera Node"));
  take_view(
      transaction, call->stage,
      kiln_camera_path_add_node(transaction, call->toolbox, kiln_stage_get_view(call->stage)->camera.eye));
  kiln_transaction_commit(transaction);
  return TRUE;
}

static gboolean change_node(KilnCall *call, GError **error)
{
  const char *const step_names[] = {[SET_SECONDS] = N_("Change Camera Timing"),
                                    [SET_TO_VIEW] = N_("Set Camera Node to View"),
                                    [REMOVE] = N_("Remove Camera Node")};
  g_auto(KilnCameraPaths) paths = kiln_camera_paths_read(call->toolbox);
  const KilnCameraPath *path = paths.in_hand;
  int variant = call->command->variant;
  guint number = (guint)call->arguments[0].number - 1;
  if (number >= path->nodes->len)
    return kiln_fail(error, NULL, 0, _("“%s” has no node %u"), path->name, number + 1);
  if (variant == SET_SECONDS && number == 0)
    return kiln_fail(error, NULL, 0, _("A path starts at its first node, so that takes no time to reach"));

  KilnDocument *map = kiln_stage_get_map(call->stage);
  KilnNode node = g_array_index(path->nodes, KilnPathNode, number).node;
  KilnTransaction *transaction = kiln_history_begin(call->project->history, _(step_names[variant]));
  if (variant == SET_SECONDS)
    kiln_transaction_set_attribute(
        transaction, map, node, "deltatime",
        kiln_number_format(fmin(call->arguments[1].number * path->timescale, KILN_MOST_NODE_SECONDS)).text);
  else if (variant == SET_TO_VIEW)
    take_view(transaction, call->stage, node);
  else
    kiln_camera_path_remove_node(transaction, map, path, number);
  kiln_transaction_commit(transaction);
  return TRUE;
}

static gboolean play(KilnCall *call, GError **error)
{
  KilnShapesState *state = kiln_shapes_get_state(call->toolbox);
  show_paths(call->toolbox);
  if (state->is_playing) {
    state->is_playing = FALSE;
    return TRUE;
  }
  g_auto(KilnCameraPaths) paths = kiln_camera_paths_read(call->toolbox);
  gboolean is_at_end = state->seconds >= kiln_camera_path_get_seconds(paths.in_hand);
  state->is_playing = kiln_camera_preview_seek(call->toolbox, is_at_end ? 0 : state->seconds);
  return TRUE;
}

static gboolean scrub(KilnCall *call, GError **error)
{
  show_paths(call->toolbox);
  kiln_shapes_get_state(call->toolbox)->is_playing = FALSE;
  return kiln_camera_preview_seek(call->toolbox, call->arguments[0].number) ||
         kiln_fail(error, NULL, 0, _("The path has no node to look from"));
}

static JsonArray *describe_point(vec3s point)
{
  JsonArray *array = json_array_new();
  for (gsize axis = 0; axis < G_N_ELEMENTS(point.raw); axis++)
    json_array_add_double_element(array, kiln_round_to_centimetres(point.raw[axis]));
  return array;
}

static JsonObject *describe_path(const KilnCameraPath *path)
{
  JsonArray *nodes = json_array_new();
  for (guint i = 0; i < path->nodes->len; i++) {
    const KilnPathNode *node = &g_array_index(path->nodes, KilnPathNode, i);
    JsonObject *object = json_object_new();
    json_object_set_double_member(object, "seconds", node->seconds);
    if (node->has_eye)
      json_object_set_array_member(object, "eye", describe_point(node->eye));
    if (node->has_target)
      json_object_set_array_member(object, "target", describe_point(node->target));
    json_array_add_object_element(nodes, object);
  }
  JsonObject *object = json_object_new();
  json_object_set_string_member(object, "name", path->name);
  json_object_set_array_member(object, "nodes", nodes);
  return object;
}

static gboolean list_paths(KilnCall *call, GError **error)
{
  g_auto(KilnCameraPaths) paths = kiln_camera_paths_read(call->toolbox);
  g_autoptr(JsonNode) root = json_node_new(JSON_NODE_ARRAY);
  json_node_take_array(root, json_array_new());
  for (guint i = 0; i < paths.all->len; i++)
    json_array_add_object_element(json_node_get_array(root), describe_path(paths.all->pdata[i]));
  call->result = json_to_string(root, FALSE);
  return TRUE;
}

static const KilnField name_parameter = {"name", N_("Name"), KILN_FIELD_TEXT,
                                         .help = N_("What kiln.play_camera_path knows it by")};
static const KilnField node_parameters[] = {
    {"node", N_("Node"), KILN_FIELD_INTEGER, "1", 1, 100000, .help = N_("Its number, from 1")},
    {"seconds", N_("Time"), KILN_FIELD_NUMBER, "3", 0, KILN_MOST_NODE_SECONDS, "s",
     N_("From the node before; 0 is a cut")}};
static const KilnField moment_parameter = {"seconds", N_("Time"),  KILN_FIELD_NUMBER,
                                           "0",       .unit = "s", .help = N_("Since the path began")};

const KilnCommand kiln_camera_path_commands[] = {
    {.name = "add-camera-node",
     .label = N_("Add View to Camera Path"),
     .help = N_("Add this view to the end of the camera path, starting one if the map has none"),
     .icon = "camera-photo-symbolic",
     .keys = "k",
     .section = KILN_SECTION_TOOLS,
     .run = add_node},
    {.name = "preview-camera-path",
     .label = N_("Preview Camera Path"),
     .help = N_("Fly along the camera path and come back, or pause"),
     .icon = "media-playback-start-symbolic",
     .keys = "p",
     .section = KILN_SECTION_TOOLS,
     .is_enabled = can_fly,
     .is_on = is_playing,
     .run = play},
    {.name = "scrub-camera-path",
     .label = N_("Look Through Camera Path"),
     .help = N_("Show one moment of the camera path, until Escape"),
     .section = KILN_SECTION_TOOLS,
     .is_unlisted = TRUE,
     .parameters = &moment_parameter,
     .n_parameters = 1,
     .is_enabled = has_path,
     .run = scrub},
    {.name = "add-camera-path",
     .label = N_("Add Camera Path"),
     .help = N_("Start another camera path, and take it in hand"),
     .icon = "list-add-symbolic",
     .section = KILN_SECTION_TOOLS,
     .parameters = &name_parameter,
     .n_parameters = 1,
     .run = add_path},
    {.name = "rename-camera-path",
     .label = N_("Rename Camera Path"),
     .help = N_("Give the camera path another name"),
     .icon = "document-edit-symbolic",
     .section = KILN_SECTION_TOOLS,
     .parameters = &name_parameter,
     .n_parameters = 1,
     .is_enabled = has_path,
     .run = rename_path},
    {.name = "delete-camera-path",
     .label = N_("Delete Camera Path"),
     .help = N_("Delete the camera path"),
     .icon = "user-trash-symbolic",
     .section = KILN_SECTION_TOOLS,
     .is_enabled = has_path,
     .run = delete_path},
    {.name = "time-camera-node",
     .label = N_("Time Camera Node"),
     .help = N_("Set how long the camera takes to reach a node"),
     .section = KILN_SECTION_TOOLS,
     .is_unlisted = TRUE,
     .parameters = node_parameters,
     .n_parameters = 2,
     .is_enabled = has_path,
     .run = change_node,
     .variant = SET_SECONDS},
    {.name = "set-camera-node",
     .label = N_("Set Camera Node to View"),
     .help = N_("Give a node the eye and the target of this view"),
     .section = KILN_SECTION_TOOLS,
     .is_unlisted = TRUE,
     .parameters = node_parameters,
     .n_parameters = 1,
     .is_enabled = has_path,
     .run = change_node,
     .variant = SET_TO_VIEW},
    {.name = "remove-camera-node",
     .label = N_("Remove Camera Node"),
     .help = N_("Take a node out of the camera path"),
     .section = KILN_SECTION_TOOLS,
     .is_unlisted = TRUE,
     .parameters = node_parameters,
     .n_parameters = 1,
     .is_enabled = has_path,
     .run = change_node,
     .variant = REMOVE},
    {.name = "list-camera-paths",
     .label = N_("List Camera Paths"),
     .help =
         N_("Give each path's name and nodes. A node has its seconds from the start, and any eye and target"),
     .section = KILN_SECTION_TOOLS,
     .is_unlisted = TRUE,
     .run = list_paths},
    {NULL},
};
