#include "editor/tools/transform.h"

#include "editor/document/map-edit.h"
#include "shared/terrain/surface.h"

#define STEPS_PER_METRE 1e4
#define STEPS_PER_RADIAN 1e9

static const KilnVector up = {0, 1, 0};

static double tidy(double value, double steps)
{
  return round(value * steps) / steps + 0.0; /* Adding 0 turns −0 into 0. */
}

static double tidy_change(double old, double value)
{
  return fabs(value - old) < 0.5 / STEPS_PER_METRE ? old : tidy(value, STEPS_PER_METRE);
}

static KilnVector rotate(KilnVector vector, KilnVector axis, double angle)
{
  KilnVector along = kiln_vector_scale(axis, kiln_vector_dot(axis, vector) * (1 - cos(angle)));
  KilnVector across = kiln_vector_scale(kiln_vector_cross(axis, vector), sin(angle));
  return kiln_vector_add(kiln_vector_scale(vector, cos(angle)), kiln_vector_add(along, across));
}

static KilnVector get_level_right(double yaw)
{
  return (KilnVector){cos(yaw), 0, -sin(yaw)};
}

static KilnVector get_ahead(const KilnPlacement *placement)
{
  double level = cos(placement->pitch);
  return (KilnVector){sin(placement->yaw) * level, sin(placement->pitch), cos(placement->yaw) * level};
}

double kiln_placement_get_angle(const KilnPlacement *placement, KilnAngle angle)
{
  const double angles[] = {placement->yaw, placement->pitch, placement->roll};
  return angles[angle];
}

KilnVector kiln_placement_get_axis(const KilnPlacement *placement, KilnAngle angle)
{
  if (angle == KILN_YAW)
    return up;
  return kiln_vector_scale(angle == KILN_PITCH ? get_level_right(placement->yaw) : get_ahead(placement), -1);
}

static void turn(KilnPlacement *placement, KilnVector axis, double angle)
{
  if (axis.y == 1) {
    placement->yaw += angle;
    return;
  }

  KilnVector right =
      rotate(get_level_right(placement->yaw), kiln_placement_get_axis(placement, KILN_ROLL), placement->roll);
  KilnVector ahead = rotate(get_ahead(placement), axis, angle);
  right = rotate(right, axis, angle);

  /* What points straight up has no facing of its own, and keeps the one it had. */
  double level = hypot(ahead.x, ahead.z), yaw = atan2(ahead.x, ahead.z);
  if (level > 1e-6 && fabs(remainder(yaw - placement->yaw, 2 * G_PI)) > 1 / STEPS_PER_RADIAN)
    placement->yaw = tidy(yaw, STEPS_PER_RADIAN);
  KilnVector level_right = get_level_right(placement->yaw), level_up = kiln_vector_cross(ahead, level_right);
  placement->pitch = tidy(atan2(ahead.y, level), STEPS_PER_RADIAN / 1000);
  placement->roll = tidy(atan2(-kiln_vector_dot(right, level_up), kiln_vector_dot(right, level_right)),
                         STEPS_PER_RADIAN / 1000);
}

static void lean(KilnPlacement *placement, const KilnTerrain *terrain)
{
  vec3s slope = kiln_terrain_normal_at(terrain, placement->x, placement->z);
  KilnVector normal = {slope.x, slope.y, slope.z}, ahead = {sin(placement->yaw), 0, cos(placement->yaw)};
  placement->pitch = tidy(atan2(-kiln_vector_dot(normal, ahead), normal.y), STEPS_PER_METRE);
  placement->roll = tidy(asin(kiln_vector_dot(normal, get_level_right(placement->yaw))), STEPS_PER_METRE);
}

KilnPlacement kiln_transform_place(const KilnTransform *transform, const KilnPlacement *start,
                                   const KilnTerrain *terrain)
{
  KilnPlacement end = *start;
  double factor = transform->factor > 0 ? transform->factor : 1;
  KilnVector offset =
      kiln_vector_scale(kiln_vector_sub(kiln_placement_get_foot(start), transform->pivot), factor);
  if (transform->angle != 0) {
    offset = rotate(offset, transform->axis, transform->angle);
    turn(&end, transform->axis, transform->angle);
  }

  KilnVector foot = kiln_vector_add(kiln_vector_add(transform->pivot, offset), transform->shift);
  end.x = tidy_change(start->x, CLAMP(foot.x, -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE));
  end.z = tidy_change(start->z, CLAMP(foot.z, -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE));
  if (transform->keeps_level)
    foot.y +=
        kiln_terrain_height_at(terrain, start->x, start->z) - kiln_terrain_height_at(terrain, end.x, end.z);
  end.height = tidy_change(start->height, foot.y);
  double scale = kiln_placement_get_scale(start);
  end.scale = tidy_change(scale, CLAMP(scale * factor, KILN_LEAST_SCALE, KILN_MOST_SCALE));
  if (transform->leans)
    lean(&end, terrain);
  return end;
}

/* Only what differs is written, so the rest keeps its spelling. */
static void write_place(KilnTransaction *transaction, KilnDocument *map, const KilnPlacement *place)
{
  KilnPlacement now = kiln_map_read_placement(map->xml, place->node, NULL);
  if (now.x != place->x || now.z != place->z)
    kiln_map_move_entity(transaction, map, place->node, place->x, place->z);
  if (now.height != place->height)
    kiln_map_raise_entity(transaction, map, place->node, place->height);
  if (now.scale != place->scale)
    kiln_map_scale_entity(transaction, map, place->node, place->scale);
  if (now.yaw != place->yaw)
    kiln_map_turn_entity(transaction, map, place->node, place->yaw);
  if (now.pitch != place->pitch || now.roll != place->roll)
    kiln_map_tilt_entity(transaction, map, place->node, place->pitch, place->roll);
}

void kiln_transform_family(KilnTransaction *transaction, KilnDocument *map, const GArray *family,
                           KilnTransform transform)
{
  if (transform.is_about_heads)
    transform.pivot = kiln_placement_get_foot(kiln_family_get_head(family));
  for (guint i = 0; i < family->len; i++) {
    KilnPlacement place =
        kiln_transform_place(&transform, &g_array_index(family, KilnPlacement, i), map->terrain);
    write_place(transaction, map, &place);
  }
}

void kiln_transform_families(KilnTransaction *transaction, KilnDocument *map, const GPtrArray *families,
                             KilnTransform transform)
{
  for (guint i = 0; i < families->len; i++)
    kiln_transform_family(transaction, map, families->pdata[i], transform);
}

void kiln_family_set_angle(KilnTransaction *transaction, KilnStage *stage, KilnEntityId id, KilnAngle angle,
                           double radians)
{
  KilnDocument *map = kiln_stage_get_map(stage);
  g_autoptr(GArray) family = kiln_family_gather(stage, id);
  KilnPlacement head = *kiln_family_get_head(family);
  KilnTransform swing = {.is_about_heads = TRUE,
                         .axis = kiln_placement_get_axis(&head, angle),
                         .angle = radians - kiln_placement_get_angle(&head, angle)};
  kiln_transform_family(transaction, map, family, swing);

  /* The swing rounds, and may spell the same attitude with other angles. */
  double *angles[] = {&head.yaw, &head.pitch, &head.roll};
  *angles[angle] = radians;
  write_place(transaction, map, &head);
}

KilnVector kiln_families_find_centre(const GPtrArray *families)
{
  KilnVector sum = {0};
  for (guint i = 0; i < families->len; i++)
    sum = kiln_vector_add(sum, kiln_placement_get_foot(kiln_family_get_head(families->pdata[i])));
  return kiln_vector_scale(sum, 1.0 / MAX(families->len, 1));
}

GPtrArray *kiln_families_gather_movable(KilnStage *stage)
{
  g_autoptr(GPtrArray) all = kiln_family_gather_selection(stage);
  GPtrArray *movable = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  for (guint i = 0; i < all->len; i++)
    if (!kiln_stage_is_locked(stage, kiln_family_get_head(all->pdata[i])->id))
      g_ptr_array_add(movable, g_array_ref(all->pdata[i]));
  return movable;
}
