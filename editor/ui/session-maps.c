/* The maps that a session has open. Each keeps its stage and toolbox, and so its camera, selection and tool,
 * and follows the history while another is shown. */
#include "editor/tools/outliner.h"
#include "editor/tools/selection.h"
#include "editor/ui/session-private.h"

void kiln_open_map_free(gpointer toolbox)
{
  KilnStage *stage = kiln_toolbox_get_stage(toolbox);
  kiln_toolbox_free(toolbox);
  kiln_stage_free(stage);
}

static KilnToolbox *find_open(KilnSession *self, const char *path)
{
  return g_hash_table_lookup(self->open_maps, g_intern_string(path));
}

/* `toolbox` may be NULL. */
static void make_current(KilnSession *self, KilnToolbox *toolbox)
{
  KilnSessionState *state = &self->state;
  if (state->toolbox != NULL)
    kiln_toolbox_handle_leave(state->toolbox);
  kiln_session_end_game(self);
  state->toolbox = toolbox;
  state->stage = toolbox != NULL ? kiln_toolbox_get_stage(toolbox) : NULL;
  state->map_path = toolbox != NULL ? kiln_stage_get_map(state->stage)->path : NULL;
  state->stage_serial++;
  kiln_session_touch(self);
}

KilnStage *kiln_session_find_stage(KilnSession *self, const char *path)
{
  return find_open(self, path) != NULL ? kiln_toolbox_get_stage(find_open(self, path)) : NULL;
}

const KilnCamera *kiln_session_get_camera(KilnSession *self, const char *path)
{
  KilnToolbox *toolbox = find_open(self, path);
  return toolbox != NULL ? &kiln_stage_get_view(kiln_toolbox_get_stage(toolbox))->camera
                         : g_hash_table_lookup(self->cameras, g_intern_string(path));
}

void kiln_session_plan_camera(KilnSession *self, const char *path, const KilnCamera *camera)
{
  g_hash_table_replace(self->cameras, (gpointer)g_intern_string(path), g_memdup2(camera, sizeof *camera));
}

gboolean kiln_session_close_map(KilnSession *self, const char *path)
{
  if (kiln_session_refuse_if_busy(self) || !kiln_session_prepare_command(self))
    return FALSE;
  if (find_open(self, path) == NULL)
    return TRUE;
  kiln_session_plan_camera(self, path, kiln_session_get_camera(self, path));
  if (find_open(self, path) == self->state.toolbox)
    make_current(self, NULL);
  g_hash_table_remove(self->open_maps, g_intern_string(path));
  kiln_project_release_map(self->state.project, path);
  if (g_hash_table_size(self->open_maps) == 0)
    g_signal_emit_by_name(self, "last-map-closed");
  return TRUE;
}

/* The last entity that starts on or before the line. */
static void select_at_line(KilnStage *stage, int line)
{
  const KilnXml *xml = kiln_stage_get_map(stage)->xml;
  KilnNode found = 0;
  KILN_XML_FOREACH (node, xml, kiln_map_get_entities(xml))
    if (kiln_xml_origin(xml, node).line <= line)
      found = node;
  kiln_stage_select(stage, kiln_map_read_id(xml, found));
  if (found != 0)
    kiln_selection_frame(stage);
}

typedef struct {
  KilnProject *project;
  const char *path;
  int line;
  KilnToolbox *toolbox; /* With its stage. */
} MapLoad;

static void map_load_free(gpointer data)
{
  MapLoad *load = data;
  g_clear_pointer(&load->toolbox, kiln_open_map_free);
  g_free(load);
}

static void load_map(gpointer data, KilnProgress progress, GError **error)
{
  MapLoad *load = data;
  KilnStage *stage = kiln_stage_load(load->project, load->path, error);
  if (stage == NULL)
    return;

  /* Sorting a large map's entities would hold up the window. */
  load->toolbox = kiln_toolbox_new(stage);
  kiln_toolbox_get_outliner(load->toolbox);
}

static void take_up_map(KilnSession *self, gpointer data, const GError *error)
{
  MapLoad *load = data;
  self->state.is_loading_map = FALSE;
  if (error != NULL) {
    make_current(self, NULL);
    g_signal_emit_by_name(self, "map-failed", load->path);
    kiln_session_fail(self, _("The Map Could Not Be Opened"), error);
    return;
  }

  KilnToolbox *toolbox = g_steal_pointer(&load->toolbox);
  KilnStage *stage = kiln_toolbox_get_stage(toolbox);
  const KilnCamera *camera = kiln_session_get_camera(self, load->path);
  kiln_stage_attach(stage);
  if (camera != NULL)
    kiln_stage_get_view(stage)->camera = *camera;
  if (load->line > 0)
    select_at_line(stage, load->line);

  g_hash_table_insert(self->open_maps, (gpointer)load->path, toolbox);
  make_current(self, toolbox);
}

static void start_loading(KilnSession *self, const char *path, int line)
{
  KilnProject *project = self->state.project;
  MapLoad load = {project, g_intern_string(path), line};
  make_current(self, NULL);
  self->state.map_path = load.path;
  self->state.is_loading_map =
      kiln_session_start_job(self, (KilnJob){_("Opening the map…"), load_map, take_up_map,
                                             g_memdup2(&load, sizeof load), map_load_free});
}

/* A job may count on the map that it was started with. */
gboolean kiln_session_show_map(KilnSession *self, const char *path, int line)
{
  KilnToolbox *toolbox = find_open(self, path);
  gboolean is_current = toolbox != NULL && toolbox == self->state.toolbox;
  if (!is_current && kiln_session_refuse_if_busy(self))
    return FALSE;
  if (toolbox == NULL)
    start_loading(self, path, line);
  else if (!is_current)
    make_current(self, toolbox);
  if (toolbox != NULL && line > 0)
    select_at_line(self->state.stage, line);
  return TRUE;
}

void kiln_session_open(KilnSession *self, const char *path, int line)
{
  if (self->state.is_loading_map)
    kiln_session_refuse_if_busy(self);
  if (!kiln_session_prepare_command(self) ||
      (kiln_path_is_map(path) && !kiln_session_show_map(self, path, line)))
    return;
  g_signal_emit_by_name(self, "show-file", path, line);
  kiln_session_touch(self);
}
