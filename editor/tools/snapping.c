#include "editor/tools/snapping.h"

#include "runtime/render/overlay.h"

const KilnOption kiln_snap = {
    .field = {"snap", N_("Snap to steps"), KILN_FIELD_BOOLEAN,
              .help = N_("Move, turn and scale by the steps below. Holding Ctrl does the opposite")},
    .heading = N_("Snapping")};

const KilnOption kiln_snap_grid = {.field = {"grid_step", N_("Grid"), KILN_FIELD_NUMBER, "1", 0.05, 16, "m",
                                             N_("The distance between the lines that things snap to")},
                                   .is_in_tiles = TRUE,
                                   .is_logarithmic = TRUE};

const KilnOption kiln_snap_angle = {.field = {"angle_step", N_("Angle"), KILN_FIELD_NUMBER, "15", 1, 90, "°",
                                              N_("The step that turning snaps to")}};

const KilnOption kiln_snap_scale = {.field = {"scale_step", N_("Scale"), KILN_FIELD_NUMBER, "0.1", 0.01, 1,
                                              "%", N_("The step that scaling snaps to")}};

const KilnOption kiln_snap_ground = {
    .field = {"follow_ground", N_("Follow ground"), KILN_FIELD_BOOLEAN, "true",
              .help = N_("Things keep their height above the ground. When off they move level, and are "
                         "placed level with the latest selected")}};

const KilnOption kiln_snap_slope = {
    .field = {"lean", N_("Lean with slope"), KILN_FIELD_BOOLEAN,
              .help = N_("What is moved, placed or dropped tilts to lie flat on the ground")}};

static gboolean is_snapping(KilnToolbox *toolbox)
{
  return !kiln_option_get(toolbox, &kiln_snap).boolean != !toolbox->pointer.control;
}

double kiln_snap_to(KilnToolbox *toolbox, const KilnOption *step, double value)
{
  gboolean snaps = is_snapping(toolbox);
  if (step != &kiln_snap_angle && !snaps)
    return kiln_round_to_centimetres(value);

  const double finest_degrees = 0.1;
  double size = snaps ? kiln_option_get(toolbox, step).number : finest_degrees;
  if (step == &kiln_snap_angle)
    size *= G_PI / 180;
  return round(value / size) * size;
}

void kiln_snap_draw_grid(KilnToolbox *toolbox, KilnDrawList *list, double x, double z)
{
  const int reach = 7; /* Steps. */
  const float width = 1.2f, most_alpha = 170;
  const guint32 white = 0xFFFFFF00U;
  if (!is_snapping(toolbox))
    return;

  const KilnTerrain *terrain = kiln_stage_get_map(toolbox->stage)->terrain;
  float step = (float)kiln_option_get(toolbox, &kiln_snap_grid).number;
  vec3s middle = kiln_vec3(roundf((float)x / step) * step, 0, roundf((float)z / step) * step);
  const vec3s ways[] = {kiln_vec3(step, 0, 0), kiln_vec3(0, 0, step)};
  for (int way = 0; way < 2; way++) {
    for (int line = -reach; line <= reach; line++) {
      vec3s crossing = glms_vec3_muladds(ways[1 - way], (float)line, middle);
      for (int along = -reach; along < reach; along++) {
        float nearness = 1 - hypotf((float)line, (float)along + 0.5f) / (float)reach;
        vec3s from = glms_vec3_muladds(ways[way], (float)along, crossing),
              to = glms_vec3_add(from, ways[way]);
        if (nearness > 0)
          kiln_overlay_add_line(list, kiln_overlay_drape(terrain, from), kiln_overlay_drape(terrain, to),
                                width, white | (guint32)(most_alpha * nearness));
      }
    }
  }
}

KilnVector kiln_snap_find_way(KilnToolbox *toolbox, double yaw, KilnWayInView way)
{
  double quarters_to_camera = round((kiln_stage_get_view(toolbox->stage)->camera.yaw - yaw) / G_PI_2);
  double heading = yaw + (quarters_to_camera + way) * G_PI_2;
  return (KilnVector){sin(heading), 0, cos(heading)};
}
