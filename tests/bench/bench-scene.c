/* bench-scene PROJECT MAP [OPTION…]: builds a map's draw list at 60 frames to the second, and draws none.
 * Prints the median processor time for one, in microseconds. */
#include "runtime/game/level.h"
#include "runtime/game/options.h"

enum {
  N_FRAMES = 101
};

static int compare_times(const void *first, const void *second)
{
  gint64 a = *(const gint64 *)first, b = *(const gint64 *)second;
  return (a > b) - (a < b);
}

static gint64 measure(KilnScene *scene, KilnFrame frame)
{
  g_autoptr(KilnDrawList) list = kiln_draw_list_new();
  do {
    kiln_scene_build(scene, &frame, list);
    kiln_scene_wait_for_assets(scene);
  } while (list->n_loading > 0);

  gint64 times[N_FRAMES];
  for (int i = 0; i < N_FRAMES; i++) {
    frame.seconds += 1.0 / 60;
    kiln_scene_build(scene, &frame, list);
    times[i] = list->build_microseconds;
  }
  qsort(times, N_FRAMES, sizeof times[0], compare_times);
  return times[N_FRAMES / 2];
}

int main(int argc, char **argv)
{
  g_auto(KilnFrameOptions) options = {0};
  g_autoptr(GError) error = NULL;
  g_autoptr(GOptionContext) context = g_option_context_new("PROJECT MAP");
  KilnFrame frame = {0};
  kiln_frame_options_add(&options, context);
  if (!g_option_context_parse(context, &argc, &argv, &error) ||
      !kiln_frame_options_apply(&options, &frame, &error))
    return kiln_report_failure(error, KILN_EXIT_USAGE);
  g_return_val_if_fail(argc == 3, KILN_EXIT_USAGE);

  g_autoptr(KilnProblems) problems = kiln_problems_new();
  g_autoptr(KilnVfs) vfs = kiln_vfs_open(argv[1], NULL, &error);
  g_autoptr(KilnLevel) level = vfs != NULL ? kiln_level_load(vfs, argv[2], 0, problems, &error) : NULL;
  if (level == NULL)
    return kiln_report_failure(error, KILN_EXIT_INPUT);

  g_autoptr(KilnAssets) assets = kiln_assets_new(vfs, problems);
  g_autoptr(KilnScene) scene = kiln_level_new_scene(level, level->map, assets);
  g_autoptr(KilnOutput) visuals = kiln_output_new();
  kiln_world_publish(level->world, visuals);
  kiln_scene_apply(scene, visuals, 0, 0);
  g_print("%" G_GINT64_FORMAT "\n", measure(scene, frame));
  return EXIT_SUCCESS;
}
