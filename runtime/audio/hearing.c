#include "runtime/audio/hearing.h"

#include "shared/terrain/surface.h"

#define LEAST_NEAR_RANGE 20.0f /* Metres. */
#define NEAR_SHARE_OF_VIEW 0.4f

/* In near ranges: sound starts to die away at the first, and is gone at the second. */
#define FAR_RANGE 2.5f
#define SILENT_RANGE 5.0f

/* From further away than this many metres, the whole world grows quieter. */
#define LOUD_VIEW_DISTANCE 70.0f

/* The focus of a camera that looks along the ground stays this near, in heights of the camera. */
#define FURTHEST_FOCUS 2.5f

void kiln_hearing_aim(KilnHearing *hearing, const KilnCamera *camera, const KilnTerrain *terrain)
{
  hearing->eye = camera->eye;
  hearing->axes = kiln_camera_get_axes(camera);
  KilnRay ray = {camera->eye, hearing->axes.forward};
  float ground = terrain != NULL ? (float)kiln_terrain_height_at(terrain, camera->eye.x, camera->eye.z) : 0;
  float height = fmaxf(camera->eye.y - ground, 0);
  float distance = height / fmaxf(-ray.direction.y, 1 / FURTHEST_FOCUS);
  vec3s hit;
  if (terrain != NULL && kiln_terrain_cast_ray(terrain, ray, &hit))
    distance =
        fminf(glms_vec3_distance(hit, camera->eye), camera->span > 0 ? INFINITY : height * FURTHEST_FOCUS);
  hearing->focus = kiln_ray_at(ray, distance);
  hearing->view_distance = kiln_view_get_distance(&(KilnView){*camera}, hearing->focus);
}

void kiln_hearing_set_fog(KilnHearing *hearing, const KilnFog *fog)
{
  GBytes *old = hearing->fog.cells;
  hearing->fog = fog != NULL ? *fog : (KilnFog){0};
  if (hearing->fog.cells != NULL)
    g_bytes_ref(hearing->fog.cells);
  g_bytes_unref(old);
}

KilnSighting kiln_hearing_get_sighting(const KilnHearing *hearing, vec3s place)
{
  const KilnFog *fog = &hearing->fog;
  if (fog->cells == NULL)
    return KILN_VISIBLE;
  int x = (int)fminf(fmaxf(place.x / fog->cell_size, 0), (float)fog->width - 1);
  int z = (int)fminf(fmaxf(place.z / fog->cell_size, 0), (float)fog->depth - 1);
  const guint8 *cells = g_bytes_get_data(fog->cells, NULL);
  return cells[z * fog->width + x];
}

float kiln_hearing_get_near_range(const KilnHearing *hearing)
{
  return fmaxf(LEAST_NEAR_RANGE, NEAR_SHARE_OF_VIEW * hearing->view_distance);
}

float kiln_hearing_get_gain(const KilnHearing *hearing, vec3s place)
{
  float along = glms_vec3_dot(glms_vec3_sub(place, hearing->eye), hearing->axes.forward);
  along = glm_clamp(along, 0, glms_vec3_distance(hearing->eye, hearing->focus));
  vec3s ear = kiln_ray_at((KilnRay){hearing->eye, hearing->axes.forward}, along);
  float ranges = glms_vec3_distance(place, ear) / kiln_hearing_get_near_range(hearing);
  float height_gain = LOUD_VIEW_DISTANCE / fmaxf(hearing->view_distance, LOUD_VIEW_DISTANCE);
  return height_gain * (1 - glm_smoothstep(FAR_RANGE, SILENT_RANGE, ranges)) / fmaxf(ranges, 1);
}

float kiln_hearing_get_region_gain(const KilnHearing *hearing, vec3s centre, const KilnSoundRegion *region)
{
  vec2s offset = {{hearing->focus.x - centre.x, hearing->focus.z - centre.z}};
  offset = glms_vec2_rotate(offset, region->yaw);
  float outside =
      hypotf(fmaxf(fabsf(offset.x) - region->half_width, 0), fmaxf(fabsf(offset.y) - region->half_depth, 0));
  return region->gain * (1 - glm_smoothstep(0, fmaxf(region->fade, 0.01f), outside - region->radius));
}

/* Always ahead, and never wholly to one side, since what is heard is mostly what is on the screen. */
vec3s kiln_hearing_get_bearing(const KilnHearing *hearing, vec3s place)
{
  vec3s offset = glms_vec3_sub(place, hearing->eye);
  float right = glms_vec3_dot(offset, hearing->axes.right);
  float ahead = fmaxf(hearing->view_distance, 5);
  return kiln_vec3(right / (fabsf(right) + ahead) * 1.2f, 0, -1);
}
