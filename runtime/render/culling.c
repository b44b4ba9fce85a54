#include "runtime/render/culling.h"

#include "shared/terrain/surface.h"

/* Metres that models may stand out beyond the terrain. */
#define MARGIN 40.0f

/* A shader leaves a cascade at CASCADE_REACH (shadows.glsl) of its radius, and filters a little further. */
#define CASCADE_CORE 0.9f

#define NEAREST_CASCADE_METRES 12.0f
#define LEAST_SHADOW_METRES 200.0f

void kiln_draw_list_aim_main(KilnDrawList *list)
{
  vec3s eye = list->view.camera.eye;
  if (list->terrain == NULL) {
    float distance = fmaxf(glms_vec3_norm(eye), 0.01f);
    list->near = distance / 50;
    list->far = distance * 10;
  } else {
    KilnBox bounds = kiln_terrain_bounds(list->terrain);
    float clearance = eye.y - (float)kiln_terrain_height_at(list->terrain, eye.x, eye.z);
    list->near = glm_clamp(clearance / 25, 0.1f, 50);
    list->far = glms_vec3_distance(eye, kiln_box_centre(bounds)) + 2 * kiln_box_radius(bounds) + MARGIN;
  }

  /* An orthographic view has no apex, so it also shows what lies behind the camera's plane. */
  if (list->view.camera.span > 0)
    list->near = -list->far;

  KilnDrawPass *pass = &list->passes[KILN_PASS_MAIN];
  pass->is_active = TRUE;
  pass->eye = eye;
  pass->matrix = kiln_view_get_matrix(&list->view, list->near, list->far);
  pass->frustum = kiln_frustum_from_matrix(pass->matrix);
}

/* Makes `plane` the near plane, so that nothing behind it is drawn and no shader need test for that. */
static mat4s replace_near_plane(mat4s matrix, vec4s plane)
{
  vec4s in_clip_space = glms_mat4_mulv(glms_mat4_transpose(glms_mat4_inv(matrix)), plane);
  float at_farthest_corner =
      fabsf(in_clip_space.x) + fabsf(in_clip_space.y) + fabsf(in_clip_space.z) + in_clip_space.w;
  for (int column = 0; column < 4 && at_farthest_corner > 0; column++)
    matrix.raw[column][2] = 2 * plane.raw[column] / at_farthest_corner - matrix.raw[column][3];
  return matrix;
}

void kiln_draw_list_aim_mirror(KilnDrawList *list, float height, vec2s low, vec2s high)
{
  mat4s reflection = glms_mat4_identity();
  reflection.m11 = -1;
  reflection.m31 = 2 * height;
  mat4s matrix = glms_mat4_mul(list->passes[KILN_PASS_MAIN].matrix, reflection);
  vec4s surface = {{0, 1, 0, -height}};

  KilnDrawPass *pass = &list->passes[KILN_PASS_MIRROR];
  pass->is_active = TRUE;
  pass->eye = kiln_transform_point(reflection, list->view.camera.eye);
  pass->matrix = replace_near_plane(matrix, surface);
  pass->frustum =
      kiln_frustum_from_matrix(glms_mat4_mul(glms_ortho(low.x, high.x, low.y, high.y, 1, -1), matrix));
  pass->frustum.planes[KILN_PLANE_NEAR] = surface;
}

/* Cascades end on the rungs of one fixed ladder. Moving the camera may swap a rung for the next, but never
 * stretches one, so shadow edges hold still. */
static float round_up_to_rung(float metres)
{
  return exp2f(ceilf(2 * log2f(metres)) / 2);
}

/* How far along the view the ground is, at its nearest and its farthest. */
static vec2s find_ground_depths(const KilnDrawList *list)
{
  const KilnView *view = &list->view;
  vec3s forward = kiln_camera_get_axes(&view->camera).forward;
  vec2s depths = {{list->far, 0}};
  for (int i = 0; i < 9; i++) {
    int column = i % 3, row = i / 3;
    KilnRay ray = kiln_view_get_ray(view, view->width * (float)column / 2, view->height * (float)row / 2);
    vec3s hit;
    float depth = kiln_terrain_cast_ray(list->terrain, ray, &hit)
                      ? glms_vec3_dot(glms_vec3_sub(hit, view->camera.eye), forward)
                      : list->far;
    depths = (vec2s){{fminf(depths.x, depth), fmaxf(depths.y, depth)}};
  }

  /* The rays can all miss ground that is close by, as when looking at the sky or from beside the map. */
  KilnBox bounds = kiln_terrain_bounds(list->terrain);
  vec3s eye = view->camera.eye, closest = glms_vec3_minv(glms_vec3_maxv(eye, bounds.min), bounds.max);
  closest.y = (float)kiln_terrain_height_at(list->terrain, closest.x, closest.z);
  depths.x = fminf(depths.x, 4 * glms_vec3_distance(eye, closest));
  return depths;
}

/* Spheres (centre and radius) that each hold the view from the camera to some depth. Returns how many. */
static int choose_spheres(const KilnDrawList *list, vec4s *spheres)
{
  const KilnView *view = &list->view;
  vec3s forward = kiln_camera_get_axes(&view->camera).forward;
  float spread = hypotf(view->width, view->height) / 2 / kiln_view_get_focal_length(view);
  if (list->terrain == NULL) {
    spheres[0] = glms_vec4(glms_vec3_zero(), round_up_to_rung(list->far / 10));
    return 1;
  }
  if (view->camera.span > 0) {
    vec3s focus = kiln_view_find_ground(view, list->terrain, view->width / 2, view->height / 2);
    float radius = view->camera.span * hypotf(view->width / view->height, 1 / fmaxf(-forward.y, 0.3f)) * 0.6f;
    spheres[0] = glms_vec4(focus, round_up_to_rung(radius));
    return 1;
  }

  vec2s depths = find_ground_depths(list);
  float first = round_up_to_rung(fmaxf(1.3f * depths.x, NEAREST_CASCADE_METRES));
  float last = round_up_to_rung(glm_clamp(1.2f * depths.y, first, fmaxf(5 * first, LEAST_SHADOW_METRES)));
  int most = list->quality == KILN_QUALITY_HIGH ? KILN_MAX_CASCADES : 2;
  int count = MIN((int)(log2f(last / first) + 1.25f), most);
  for (int i = 0; i < count; i++) {
    float depth = i == count - 1
                      ? last
                      : round_up_to_rung(0.99f * first * powf(last / first, (float)i / (float)(count - 1)));
    float along = fminf(depth * (1 + spread * spread) / 2, depth);
    spheres[i] =
        glms_vec4(glms_vec3_muladds(forward, along, view->camera.eye), hypotf(depth - along, depth * spread));
  }
  return count;
}

/* A small picture cannot show a large map's detail, and is often small in order to be quick. */
static int choose_side(const KilnDrawList *list)
{
  float wanted = list->view.height * (list->quality == KILN_QUALITY_HIGH ? 2.2f : 1.4f);
  return 1 << (int)glm_clamp(ceilf(log2f(wanted)), 9, 12);
}

void kiln_draw_list_aim_cascades(KilnDrawList *list, vec4s focus)
{
  if ((list->effects & KILN_WITH(SHADOWS)) == 0)
    return;
  KilnCascades *cascades = &list->cascades;
  vec4s spheres[KILN_MAX_CASCADES] = {focus};
  cascades->count = focus.w > 0 ? 1 : choose_spheres(list, spheres);
  cascades->side = choose_side(list);
  cascades->floor = list->terrain != NULL ? kiln_terrain_bounds(list->terrain).min.y : -list->far;

  /* All share one range of depth, so a point can use any that it lies across. Casters nearer the sun are
   * flattened onto its start. */
  vec3s sun = list->environment.sun_direction;
  vec4s widest = spheres[MAX(cascades->count - 1, 0)];
  mat4s turn =
      glms_look(glms_vec3_zero(), sun, fabsf(sun.y) > 0.99f ? kiln_vec3(0, 0, 1) : kiln_vec3(0, 1, 0));
  float middle = glms_vec3_dot(glms_vec3(widest), sun), depth = 1.5f * widest.w;
  cascades->to_sun = glms_mat4_mul(glms_ortho(-1, 1, -1, 1, middle - depth, middle + depth), turn);

  for (int i = 0; i < cascades->count; i++) {
    float radius = spheres[i].w, texel = 2 * radius / (float)cascades->side;
    vec3s centre = kiln_transform_point(cascades->to_sun, glms_vec3(spheres[i]));
    float x = roundf(centre.x / texel) * texel, y = roundf(centre.y / texel) * texel;
    cascades->centres[i] = (vec2s){{x, y}};
    cascades->radii[i] = radius;

    KilnDrawPass *pass = &list->passes[KILN_PASS_CASCADE + i];
    pass->is_active = TRUE;
    pass->eye = list->view.camera.eye;
    pass->matrix =
        glms_mat4_mul(glms_ortho(x - radius, x + radius, y - radius, y + radius, 1, -1), cascades->to_sun);
  }
}

static gboolean shadow_reaches_view(const KilnDrawList *list, vec3s centre, float radius)
{
  const float lowest_sun = 0.05f;
  vec3s sun = list->environment.sun_direction;
  float length = (centre.y + radius - list->cascades.floor) / MAX(-sun.y, lowest_sun);
  vec3s end = glms_vec3_muladds(sun, length, centre);
  const vec4s *planes = list->passes[KILN_PASS_MAIN].frustum.planes;
  for (int i = 0; i < KILN_N_PLANES; i++)
    if (kiln_plane_distance(planes[i], centre) < -radius && kiln_plane_distance(planes[i], end) < -radius)
      return FALSE;
  return TRUE;
}

KilnPasses kiln_draw_list_find_cascades(const KilnDrawList *list, vec3s centre, float radius,
                                        gboolean is_in_view)
{
  const KilnCascades *cascades = &list->cascades;
  const mat4s *to_sun = &cascades->to_sun;
  vec2s seen = {{to_sun->m00 * centre.x + to_sun->m10 * centre.y + to_sun->m20 * centre.z + to_sun->m30,
                 to_sun->m01 * centre.x + to_sun->m11 * centre.y + to_sun->m21 * centre.z + to_sun->m31}};
  KilnPasses passes = 0;
  for (int i = 0; i < cascades->count; i++) {
    float outwards = MAX(fabsf(seen.x - cascades->centres[i].x), fabsf(seen.y - cascades->centres[i].y));
    if (outwards - radius < cascades->radii[i])
      passes |= 1U << (KILN_PASS_CASCADE + i);
    if (outwards + radius < CASCADE_CORE * cascades->radii[i])
      break;
  }
  return passes != 0 && (is_in_view || shadow_reaches_view(list, centre, radius)) ? passes : 0;
}

KilnPasses kiln_draw_list_find_box_passes(const KilnDrawList *list, KilnBox box)
{
  KilnPasses passes = kiln_draw_list_find_cascades(list, kiln_box_centre(box), kiln_box_radius(box), FALSE);
  for (int i = KILN_PASS_MAIN; i < KILN_PASS_CASCADE; i++)
    if (list->passes[i].is_active && kiln_frustum_touches_box(&list->passes[i].frustum, box))
      passes |= 1U << i;
  return passes;
}
