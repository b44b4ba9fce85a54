/* kiln render: a picture of a map, an actor or a template, with no window. */
#include "editor/cli/cli.h"
#include "runtime/game/level.h"
#include "runtime/gl/offscreen.h"
#include "runtime/mapgen/mapgen.h"
#include "runtime/render/portrait.h"
#include "shared/base/number.h"

/* A year. */
#define MAX_SECONDS 31536000

typedef struct {
  KilnFrameOptions options;
  double seconds;
  const char *output;
} Shot;

static gboolean photograph(KilnScene *scene, KilnCamera camera, const Shot *shot, GError **error)
{
  KilnFrame frame = {.view.camera = camera, .quality = KILN_QUALITY_HIGH, .seconds = shot->seconds};
  kiln_frame_options_apply(&shot->options, &frame, NULL);
  g_autoptr(KilnOffscreen) offscreen = kiln_offscreen_new(error);
  return offscreen != NULL &&
         kiln_photograph_to_file(kiln_offscreen_get_renderer(offscreen), scene, &frame, shot->output, error);
}

static gboolean render_map(KilnProject *project, const char *path, guint64 seed, const Shot *shot,
                           GError **error)
{
  g_autoptr(KilnLevel) level = kiln_level_load(project->vfs, path, seed, project->art_problems, error);
  if (level == NULL)
    return FALSE;
  g_autoptr(KilnScene) scene = kiln_level_new_scene(level, level->map, project->assets);
  g_autoptr(KilnOutput) visuals = kiln_output_new();
  kiln_world_publish(level->world, visuals);
  kiln_scene_apply(scene, visuals, 0, 0);
  if (visuals->has_new_environment)
    kiln_scene_set_environment(scene, &visuals->environment);
  return photograph(scene, level->map->camera, shot, error);
}

static gboolean render_portrait(KilnProject *project, const char *path, const Shot *shot, GError **error)
{
  g_autofree char *name = kiln_cli_dup_portrait_name(project->vfs, path, error);
  if (name == NULL)
    return FALSE;

  g_autoptr(KilnWorld) world =
      kiln_world_new(&(KilnWorldDesc){.vfs = project->vfs, .problems = project->art_problems});
  g_autoptr(KilnScene) scene = kiln_portrait_scene_new(
      world, (KilnSceneDesc){project->vfs, project->assets, project->art_problems}, name);
  KilnFrame frame = {0};
  kiln_frame_options_apply(&shot->options, &frame, NULL);
  while (!kiln_portrait_aim(scene, &frame.view))
    kiln_scene_wait_for_assets(scene);
  return photograph(scene, frame.view.camera, shot, error);
}

int kiln_cli_render(int argc, char **argv)
{
  g_autofree char *output = NULL, *seed_text = NULL, *time_text = NULL;
  g_auto(KilnFrameOptions) options = {0};
  const GOptionEntry entries[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, _("The picture to write"), "PNG"},
      {"seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, _("Seed of a random-map script (0)"), "N"},
      {"time", 0, 0, G_OPTION_ARG_STRING, &time_text, _("The clock of animations, weather and the day (0)"),
       "SECONDS"},
      {NULL},
  };
  g_autoptr(GOptionContext) context = kiln_cli_context_new(
      "render", "PROJECT PATH -o PNG", _("Draws a map, an actor or a template."), entries);
  kiln_frame_options_add(&options, context);

  g_autoptr(GError) error = NULL;
  guint64 seed;
  if (!kiln_cli_parse(context, &argc, &argv, 2, 2) || !kiln_cli_parse_seed(seed_text, &seed))
    return KILN_EXIT_USAGE;
  if (output == NULL)
    return kiln_cli_wrong_call(_("render needs -o PNG"));
  if (!kiln_frame_options_apply(&options, &(KilnFrame){0}, &error))
    return kiln_cli_wrong_call(error->message);

  Shot shot = {.options = options, .output = output};
  if (time_text != NULL &&
      !(kiln_number_parse(time_text, &shot.seconds) && shot.seconds >= 0 && shot.seconds <= MAX_SECONDS))
    return kiln_cli_wrong_call(_("--time takes seconds, from 0 to a year"));

  g_autoptr(KilnProject) project = kiln_project_open(argv[1], &error);
  gboolean is_map = kiln_path_is_map(argv[2]) || kiln_path_is_map_script(argv[2]);
  if (project == NULL || !(is_map ? render_map(project, argv[2], seed, &shot, &error)
                                  : render_portrait(project, argv[2], &shot, &error)))
    return kiln_report_failure(error, KILN_EXIT_INPUT);

  /* What is broken has been drawn as a placeholder, so there is a picture and the command has succeeded. */
  kiln_problems_print(project->art_problems);
  return EXIT_SUCCESS;
}
